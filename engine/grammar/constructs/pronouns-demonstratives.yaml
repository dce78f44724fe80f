category: Pronouns
subcategory: demonstrative pronouns

define:
  alone: "!:det/:mark/:advmod/:amod/:nummod&!next(one/ones)"
  this: "this&$alone"
  that: "that&$alone&!WDT/(IN&!:dobj/:pobj)&!head(:relcl)"
  these: "these&$alone"
  those: "those&$alone&!next(who/that/which/whose/of/VBN/VBG)"
  occasion: "day/time/year/week/moment/holiday/letter/note/email/message/lesson/visit/trip/party/chance/postcard/summer/night/evening/morning"

constructs:
  - id: 938
    level: A2
    type: FORM
    name: "'This' as a pronoun"
    explanation: "This can stand alone, with no noun, for one thing or idea."
    topics: [demonstratives, pronouns]
    pattern: "$this"
    examples: ["[This] is my favourite song.", "Who made [this]?", "look at [this]"]
    near_misses: ["This song is my favourite.", "I like this one."]
    openers: ["This {is|was|means|meant|can|makes|made}", "Is this a"]

  - id: 939
    level: A2
    type: USE
    name: "'This' to show or introduce something"
    explanation: "Say 'This is …' when you show someone a person or thing, or give details next."
    topics: [demonstratives, pronouns]
    pattern:
      - "<$this> is (PROPN&!next(POS) | my/our/your ADJ? NOUN? (number/address/email/phone/name/plan/list/story/idea/photo/picture/friend/brother/sister/mum/mother/dad/father/family/room/house | NOUN PROPN) | the address/number/way/plan/list/story | a picture/photo/list/map/story)"
      - "<$this> (is (the/my/our/what/how/why (!PUNCT){0,6})?)? `:`&!`-`/`--`/`–`/`—`/`;`/`...`"
      - "~look/~listen at/to <$this>"
    unless:
      - "if/whether <this>"
    examples: ["[This] is my cousin Ben.", "Remember [this]: always wear a helmet.", "listen to [this]"]
    near_misses: ["I was sad about this.", "This boy is my cousin."]
    openers: ["This is {my|our} {idea|plan|story}", "This is the {way|plan}", "Remember this:", "{Listen to|Look at} this"]

  - id: 940
    level: A2
    type: USE
    name: "'This' for something just mentioned"
    explanation: "Use this to talk again about a thing you have just said."
    topics: [demonstratives, pronouns]
    pattern: "<$this&:dobj/:pobj> !`:`"
    unless: "~look/~listen at/to this"
    examples: ["I got a new kite, and I paid ten euros for [this].", "We need eggs, milk and flour, so please buy all [this].", "Bats can't walk well, and I learned [this] at school."]
    near_misses: ["This is my cousin Ben.", "I paid for this kite."]
    openers: ["{I|We} {like|liked|do|did} this because", "You can do this by", "{I|We} learned this from", "{After|Because of|With} this,"]

  - id: 941
    level: A2
    type: USE
    name: "'This' for what is happening now"
    explanation: "Use this to talk about the time or the thing you are in right now."
    topics: [demonstratives, pronouns]
    pattern:
      - "<$this> is not? ADV* a/an/the/my/our ADV? ADJ{0,2} $occasion"
      - "<$this> is ADV* (fun/boring/exciting | to inform/tell/let/say/thank/ask/invite/confirm/apply/remind/certify)"
    examples: ["[This] is my first day at school.", "Wow, [this] is fun!", "[this] is a great party"]
    near_misses: ["That was my first day at school.", "This is a good pen."]
    openers: ["This is {a good|a great|the best} {time|day|chance} to", "This is {my|our} first time", "This is {fun|exciting},"]

  - id: 942
    level: A2
    type: FORM
    name: "'That' as a pronoun"
    explanation: "That can be a subject or an object by itself, for one thing or idea."
    topics: [demonstratives, pronouns]
    pattern: ["$that", "^ <that> is/was"]
    examples: ["[That] is my coat.", "Who said [that]?", "[that] sounds nice"]
    near_misses: ["That coat is mine.", "I know that you are busy."]
    openers: ["That {is|was|sounds|means|would|can|made}"]

  - id: 943
    level: A2
    type: USE
    name: "'That' for something just mentioned"
    explanation: "Use that to point back to what you or another person said before."
    topics: [demonstratives, pronouns]
    pattern: ["$that&:dobj/:pobj", "@verb ... ,/CC <$that>", "<$that> is/was why/because/how/what", "<$that> means/sounds/makes/would"]
    unless: ["~look at that", ", that is ,"]
    examples: ["We can go by train, if you prefer [that].", "He plays the drums, and [that] is very noisy.", "i didn't know [that]"]
    near_misses: ["Look at that!", "I prefer that train."]
    openers: ["That {is|was} {why|because|how|what}", "After that,", "That {means|sounds|makes|would}"]

  - id: 944
    level: A2
    type: FORM/USE
    name: "Replies with 'That's …'"
    explanation: "Answer someone's news with that's and a word for your feeling: That's wonderful!"
    topics: [demonstratives, pronouns]
    pattern: "(^ | ,/UH/`\"`/oh/well/wow) <that is (ADV* ADJ/ok/okay/right/fun/(kind&next(of you))&!next(NOUN/ADJ) | ADV? such? a pity/shame/relief/surprise | ADV? a? ADV? good/great/bad/nice/wonderful idea/news)>"
    unless: "@finite _{8,40} , <that is> ADV* ADJ because/for/to"
    examples: ["You won? [That's wonderful]!", "Oh, [that's a shame].", "[that’s really kind] of you"]
    near_misses: ["That's my brother.", "It's a film that is funny."]
    openers: ["That's {so|really|very} <JJ>", "That's {great|true|interesting|a good idea|a pity}", "Oh, that's nice"]

  - id: 945
    level: A2
    type: USE
    name: "'That's all' to finish a message"
    explanation: "Write 'That's all' to show that your letter or talk is at its end."
    topics: [demonstratives, pronouns]
    pattern:
      - "<that is about? all> ($ | , | for/from/folks/then | i can/have/wanted)"
      - "<that is it> for now/today"
      - "<that will be all> $"
    unless: "@finite ... ,/and <that is all> ($ | ,)"
    examples: ["Well, [that's all] from me, write soon!", "Well, [that's all] from me.", "ok [that is all]"]
    near_misses:
      - "That's all right."
      - "That's all the milk we have."
      - "I am a little tired, that's all."
    openers: ["{That's|Well, that's} all {for now|for today|from me}"]

  - id: 946
    level: B1
    type: USE
    name: "'This' for a whole idea just mentioned"
    explanation: "This can stand for a whole sentence, so you can go on to its reason or result."
    topics: [demonstratives, pronouns]
    pattern:
      - "<$this> (MD not? | ~do not | ~have)? $adverb? VERB&@verb&!~look/~taste/~smell/~cost/~belong/~fit"
      - "<$this> MD/is/was not? be? ADV* because/why/how/due/true/important/possible/necessary/useful/(ADJ&%B1)&!:amod"
      - "(because/spite/result/instead of | despite/besides/after/about | due/addition to | apart from | ~do/~change/~avoid/~solve/~achieve/~prevent/~know/~say/~think/~understand/~believe/~explain) all? <$this>"
    examples: ["The bus broke down, and [this] made us late.", "Prices have gone up. [This] means we must save.", "He lied, and because of [this] nobody trusts him."]
    near_misses: ["This is my bus.", "This delay made us late."]
    openers: ["This {means|meant} that", "This {is|was} {because|why}", "Because of this,", "This {can|will|could} <VB>", "This {makes|made}"]

  - id: 947
    level: B1
    type: FORM
    name: "'These' as a pronoun"
    explanation: "These can stand without a noun for several things that are near or in your mind."
    topics: [demonstratives, pronouns]
    pattern: ["$these", "<these> are/were"]
    unless: "<these> `]`? NNS"
    examples: ["[These] are my new glasses.", "How much are [these]?", "try one of [these]"]
    near_misses: ["These glasses are new.", "This is my new hat."]
    openers: ["These {are|were|can be|include}", "I think these are"]

  - id: 948
    level: B1
    type: USE
    name: "'These' for things just mentioned"
    explanation: "After naming several things, use these to say more about them."
    topics: [demonstratives, pronouns]
    pattern: ["NNS/CC ... <$these>", "of <$these>", "<these> (are/were ADV* the/all/some/just/ADJ | include/MD)"]
    unless: "these ... `:`"
    examples: ["I grow beans and peas, and [these] need a lot of water.", "There are six lakes, and two of [these] are frozen.", "Be calm and kind; [these] are the only rules."]
    near_misses: ["These are my parents.", "These beans need water."]
    openers: ["{All|Some|Many} of these {are|were}", "These include", "One of these {is|was}", "These {are|were} the"]

  - id: 949
    level: B1
    type: FORM
    name: "'Those' as a pronoun"
    explanation: "Those can stand without a noun for several things further away in place or time."
    topics: [demonstratives, pronouns]
    pattern: ["those&$alone", "<those> are/were"]
    examples: ["[Those] are my boots by the door.", "Where did you buy [those]?", "[those] were happy days"]
    near_misses: ["Those boots are mine.", "That is my boot."]
    openers: ["Those {are|were|can be|sound}", "I think those are"]

  - id: 950
    level: B1
    type: USE
    name: "'Those' for things mentioned earlier"
    explanation: "Use those to look back at several things that someone has already named."
    topics: [demonstratives, pronouns]
    pattern:
      - "<$those&:dobj/:pobj> ($ | ,/CC/too/@finite/@auxiliary)"
      - "<those> are/were/sound/MD"
      - "NNS ... <those&!:det> from/in/with/on/at/that/which/VBN/$person"
    unless:
      - "~look at those"
      - "those ... over there"
      - "of <those> VBN by"
    examples: ["You mentioned chess and tennis, and [those] are my hobbies too.", "Mangoes? I love [those]!", "I have never had problems like [those]."]
    near_misses: ["Look at those!", "Those who came had fun."]
    openers: ["Those {are|were} {the|all|some}", "Those {sound|can be}", "Both of those are"]

  - id: 951
    level: B1
    type: FORM
    name: "'Some of these', 'all of that': quantity + demonstrative pronoun"
    explanation: "Put a quantity word and of before this, that, these or those to talk about a part or the whole."
    topics: [demonstratives, quantifiers, pronouns]
    pattern: "<all/some/any/none/both/each/either/neither/many/much/most/few/several/half/lot/lots/NUM of $this/$that/$these/(those&$alone)>"
    examples: ["Would you like [some of these]?", "[None of this] is your fault.", "i need [two of those]"]
    near_misses: ["Would you like some of these grapes?", "None of it is your fault."]
    openers: ["{All|None|Some} of {this|that} {is|was}", "{Some|Many} of these {are|were}", "One of {these|those} {is|was}"]

  - id: 952
    level: B1
    type: FORM/USE
    name: "'This one' and 'that one' in place of a noun"
    explanation: "When choosing or comparing, say this one or that one instead of repeating the noun."
    topics: [one and ones, demonstratives, pronouns]
    pattern: "<this/that&!:mark one&!:nummod> !of"
    unless: "NOUN <that one> $adverb? MD/VBZ"
    examples: ["That cup is dirty, so take [this one].", "I've read [that one] already.", "[this one] is cheaper"]
    near_misses: ["Take this cup.", "I know that one of them is dirty."]
    openers: ["{This|That} one {is|was|has}", "I {like|liked} {this|that} one"]

  - id: 953
    level: B2
    type: FORM/USE
    name: "'These ones' and 'those ones' in place of a noun"
    explanation: "In speech, these ones and those ones pick out a group without naming the plural noun again."
    topics: [one and ones, demonstratives, pronouns]
    pattern: "<these/those ones>"
    examples: ["My gloves are wet, so I'll wear [these ones].", "[Those ones] aren't ripe yet.", "Are [these ones] on sale?"]
    near_misses: ["I'll wear these gloves.", "The green ones aren't ripe."]
    openers: ["{These|Those} ones {are|were|have}", "I {prefer|liked} {these|those} ones"]

  - id: 954
    level: B2
    type: FORM/USE
    name: "'Those who …' and 'those' + participle"
    explanation: "To mean 'the people' or 'the ones' in a general statement, say those who… or those taking part."
    topics: [demonstratives, pronouns]
    pattern: ["<those who/whom/whose/which/that/where>", "<those&!:det $adverb? VBN/VBG/VBD/interested>", "<those VBN/VBG> ADP/to"]
    examples: ["[Those who] arrive late must wait outside.", "Certificates go to all [those taking] part.", "Half of [those questioned] said yes."]
    near_misses: ["Those boys arrived late.", "Those painted chairs are wet."]
    openers: ["… those who", "{Those|For those|Even those} who", "Those who <VBD>", "Those {interested|involved} in"]

  - id: 955
    level: C1
    type: FORM
    name: "'That of' and 'those of'"
    explanation: "In formal comparisons, that of and those of stand in for a noun that you would otherwise repeat."
    topics: [demonstratives, pronouns]
    pattern: "_ <that/those&!:mark of> !course/us/you/them/all"
    examples: ["Its climate resembles [that of] Portugal.", "Our results were better than [those of] our rivals.", "The hardest role is [that of] the narrator."]
    near_misses: ["Those of you who are ready may start.", "I know that of course it takes time."]
    openers: ["{It is|It was|The effect is|The result was} similar to that of", "{They are|They were} similar to those of", "Its role {is|was} that of", "… {than that of|to those of}"]
