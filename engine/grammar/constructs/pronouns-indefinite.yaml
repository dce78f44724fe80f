category: Pronouns
subcategory: indefinite pronouns

define:
  subject: "(:nsubj/:nsubjpass)&!head(!@finite)"
  object: ":dobj/:pobj/:attr/:dative"
  place: "somewhere/anywhere/nowhere/everywhere"
  quality: "ADJ&!next(NOUN)&!else/more/much/due/such/next/last/other/able"

constructs:
  - id: 982
    level: A1
    type: FORM
    name: "'Something' and 'everything' as objects"
    explanation: "Use something or everything after a verb when you do not name the thing."
    topics: [indefinite pronouns, pronouns]
    pattern: "something/everything&$object"
    family: {name: indefinite pronouns as objects, word: PRON}
    unless:
      - "or <something> ($ | PUNCT | like)"
      - "~be&!prev(there) not? $adverb? <something/everything&:attr>"
    examples: ["I can see [something] in the tree.", "My dog eats [everything].", "thank you for [everything]"]
    near_misses:
      - "Everything is ready."
      - "I can see some birds."
      - "Is it a toy or something?"
    openers: ["… {something|everything}", "{I|We} {want|wanted|need|found} something", "{It has|It had|You can see} everything", "We can do something"]

  - id: 983
    level: A1
    type: FORM
    name: "'Everything' as the subject"
    explanation: "Everything means all things, but it takes is, not are."
    topics: [indefinite pronouns, pronouns]
    pattern: ["everything&$subject", "<everything> is/was"]
    examples: ["[Everything] is ready.", "Is [everything] OK?", "[everything] looks clean"]
    near_misses: ["I ate everything.", "Every room is clean."]
    openers: ["Everything {is|was|has|looks|looked}", "I think everything is"]

  - id: 984
    level: A2
    type: FORM
    name: "'Someone', 'everyone' and 'anything' as objects"
    explanation: "Put someone, everyone or anything after a verb or a preposition when you don't say who or what."
    topics: [indefinite pronouns, pronouns]
    pattern: "someone/somebody/everyone/everybody/anything&$object"
    family: {name: indefinite pronouns as objects, word: PRON}
    examples: ["Let's ask [someone].", "She made cards for [everyone].", "do you need [anything]"]
    near_misses: ["Someone is at the door.", "Let's ask the teacher."]
    openers: ["… {everyone|someone}", "{It is|It was} good for everyone", "For everyone,", "{You can ask|I know|We asked} someone", "Do you need anything"]

  - id: 985
    level: A2
    type: FORM
    name: "'Someone' and 'everyone' as the subject"
    explanation: "After someone and everyone, use the same verb form as after he or she."
    topics: [indefinite pronouns, pronouns]
    pattern: "someone/somebody/everyone/everybody&$subject"
    family: {name: indefinite pronouns as subjects, word: PRON}
    unless: "<$indefinite> (ADP $noun_phrase)? $adverb? VBP&!prev(do/does/did _)"
    examples: ["[Someone] is at the door.", "[Everyone] likes our new teacher.", "i think [somebody] took my pen"]
    near_misses: ["I saw someone at the door.", "Some people are at the door."]
    openers: ["Everyone {is|was|has|had|can}", "Everyone <VBD>", "Someone <VBD>", "{When|If} someone {is|has}"]

  - id: 986
    level: A2
    type: FORM
    name: "'Not … anything'"
    explanation: "After a verb with not, use anything, not something or nothing."
    topics: [indefinite pronouns, negation, pronouns]
    pattern: "not/never !PUNCT/CC/if/because/when{0,6} <anything>"
    examples: ["I didn't buy [anything].", "There isn't [anything] in the box.", "she never says [anything]"]
    near_misses: ["Did you buy anything?", "I bought nothing."]
    openers: ["{I|We} {don't|didn't} {know|see|need} anything", "You don't need anything", "There {isn't|wasn't} anything", "{I didn't|We didn't|You don't} <VB> … anything"]

  - id: 987
    level: A2
    type: FORM/USE
    name: "'Something' or 'anything' + adjective"
    explanation: "The adjective goes after something or anything: something cold."
    topics: [indefinite pronouns, pronouns]
    pattern: "<something/anything (a bit/little | very/really/so/more/quite/completely/totally/too)? $quality/fun>"
    examples: ["I want [something cold].", "Did you do [anything special]?", "he said [something really funny]"]
    near_misses: ["I want a cold drink.", "I want something else."]
    openers: ["{It is|It was|There is|There was|I want|We wanted} something <JJ>", "{Try|It was} something {new|different}", "Is there anything special"]

  - id: 988
    level: A2
    type: FORM/USE
    name: "'Something' or 'anything' + to-infinitive"
    explanation: "Add to and a verb after something or anything to say what it is for."
    topics: [indefinite pronouns, pronouns]
    pattern: "<something/anything ADJ/else? to VB>"
    unless:
      - "~do/~give/~cost <anything> to"
      - "~do <something> to !do"
      - "not need <anything> to !eat/drink/read/wear/do"
      - "it is/was <something> to"
    examples: ["Take [something to read] on the train.", "Is there [anything to eat]?", "i have [something important to tell] you"]
    near_misses:
      - "Give something to Grandma."
      - "Take a book to read."
      - "I would do anything to win."
    openers: ["There {is|was} {always |}something to <VB>", "{I|We} {need|needed} something to <VB>", "There {is|was} always something to do", "Is there anything to do"]

  - id: 989
    level: A2
    type: FORM
    name: "'Something else', 'anyone else'"
    explanation: "Put else after words like something or anyone to mean 'other' or 'more'."
    topics: [indefinite pronouns, pronouns]
    pattern: "<($indefinite/$place | no one) else>"
    examples: ["Do you want [anything else]?", "Let's ask [someone else].", "[nobody else] came"]
    near_misses: ["Do you want anything?", "Hurry, or else we'll be late."]
    openers: ["… something else", "{Everyone|Everything|Nobody} else", "There {is|was} {something|nothing} else", "Is there anything else"]

  - id: 990
    level: A2
    type: USE
    name: "'Or something' when you are not exact"
    explanation: "Say 'or something' or 'something like that' when the exact thing is not important."
    topics: [indefinite pronouns, pronouns]
    pattern: ["<or something (else/similar | like that/this)?> ($ | ,/CC/ADP/`)`)", "<something like that/this>", "<something like> NUM"]
    examples: ["We could watch a film [or something].", "He's a doctor [or something like that].", "it costs [something like] ten euros"]
    near_misses: ["We could watch something.", "Do you want tea or something cold?"]
    openers: ["… or something", "Something like {that|this}", "{I|We} {need|needed|want} something like that", "It {is|was} something like that"]

  - id: 991
    level: B1
    type: FORM
    name: "'Something' and 'nobody' as the subject"
    explanation: "Something, nobody and no one take a singular verb, and nobody needs no extra not."
    topics: [indefinite pronouns, pronouns]
    pattern: ["something/nobody/noone&$subject", "<no HYPH? one> else? $adverb? @finite/@auxiliary"]
    family: {name: indefinite pronouns as subjects, word: PRON}
    examples: ["[Something] smells good.", "[Nobody] knows the answer.", "[no one] was at home"]
    near_misses: ["I can smell something.", "There was nobody at home."]
    openers: ["{Nobody|No one|Something} <VBD>", "{Nobody|No one} {knows|can|wants}", "Something {is|was}"]

  - id: 992
    level: B1
    type: FORM
    name: "'Nothing', 'nobody' and 'anyone' as objects or complements"
    explanation: "Use nothing or nobody after a positive verb, and anyone after a negative verb or in a question."
    topics: [indefinite pronouns, pronouns]
    pattern: ["nothing/nobody/anyone/anybody&$object", "<no one&$object>", "there ~be not? ADV? <nothing/nobody/anyone/anybody>", "~have <nowhere/somewhere/anywhere> to"]
    family: {name: indefinite pronouns as objects, word: PRON}
    examples: ["She said [nothing].", "I didn't speak to [anyone].", "there was [nobody] in the shop"]
    near_misses: ["Nothing happened.", "I didn't speak to the driver."]
    openers: ["There {is|was} {nothing|nobody}", "{I|We} {have|had} nothing", "I {don't|didn't} know anyone", "You can ask anyone", "… nothing"]

  - id: 993
    level: B1
    type: FORM/USE
    name: "'Absolutely nothing', 'almost everyone'"
    explanation: "Put absolutely, almost or hardly before words like nothing and everyone to make them stronger or more exact."
    topics: [indefinite pronouns, pronouns]
    pattern: "<(absolutely/almost/nearly/hardly/practically/virtually/literally/barely/scarcely | just about | pretty much) ($indefinite/$place&!something/someone/somebody | no one)>"
    examples: ["We saw [absolutely nothing] in the fog.", "[Almost everyone] passed the test.", "i ate [hardly anything]"]
    near_misses: ["We saw nothing in the fog.", "Almost all the pupils passed."]
    openers: ["{Almost|Nearly} {everyone|everything}", "There {is|was} {absolutely nothing|almost nothing|hardly anything}", "You can find almost anything"]

  - id: 994
    level: B2
    type: FORM
    name: "'Nothing', 'anyone', 'anything' and 'everywhere' as the subject"
    explanation: "Any indefinite pronoun, including nothing, anyone and everywhere, can be a subject with a singular verb."
    topics: [indefinite pronouns, pronouns]
    pattern: ["nothing/anything/anyone/anybody&$subject", "$clause_start <$place> is/was/seems/seemed/looks/looked/feels/felt/has/had !there/it"]
    family: {name: indefinite pronouns as subjects, word: PRON}
    unless:
      - "if anything ,"
      - "<$indefinite> (ADP $noun_phrase)? $adverb? VBP&!prev(do/does/did _)"
    examples: ["[Nothing] surprises her any more.", "[Anyone] can learn to juggle.", "[Everywhere] was covered in snow."]
    near_misses: ["She noticed nothing.", "We looked everywhere."]
    openers: ["Nothing {is|was|can|could}", "Nothing <VBD>", "{Anyone|Anything} {can|could}"]

  - id: 995
    level: B2
    type: FORM/USE
    name: "'Something that …' at the front, for focus"
    explanation: "Start with an indefinite pronoun and a relative clause to build up to your main point."
    topics: [indefinite pronouns, emphasis, pronouns]
    pattern:
      - ",/but/because/that <$indefinite&:nsubj (ADV? ADJ/else)? that/which/who/i/you/we> ... is/was/MD/VBZ&!:relcl&!head(:relcl)"
      - "^ CC? <$indefinite (ADV? ADJ/else)? ,? that/which/who/i/you/we> ... @finite&@main"
      - "^ <something ADV? ADJ about> ... is/was"
    examples: ["[Something that] worries me is the cost.", "[Anyone who] has kept a puppy knows the problem.", "[Something I] have always wanted is a telescope."]
    near_misses: ["The cost is something that worries me.", "Something worries me."]
    openers: ["{Anyone|Everyone} who", "{Something|Everything} that", "Something {I|we} <VBD>", "Everything {I|we|you}"]

  - id: 996
    level: B2
    type: USE
    name: "'Or anything' and 'and everything' as vague endings"
    explanation: "Round off a list loosely with 'or anything', 'and everything' or 'or somewhere like that'."
    topics: [indefinite pronouns, pronouns]
    pattern:
      - "<or/and anything/somewhere/someone/somebody/anywhere/everything/something (like that/this | of the/that kind/sort)>"
      - "<or anything/somewhere/someone/somebody | and everything> ($ | ,/but)"
      - "<anything/nothing like that>"
    examples: ["He wasn't rude [or anything], just quiet.", "They have a pool, a gym [and everything].", "She moved to Leeds [or somewhere like that]."]
    near_misses: ["He didn't say anything.", "We tidied up and everything was fine."]
    openers: ["It {isn't|wasn't} <JJ> … or anything", "It {isn't|wasn't} {difficult|perfect} or anything,", "{I've|I had} never seen anything like that", "There {is|was} nothing like that"]

  - id: 997
    level: C1
    type: FORM/USE
    name: "'Anything' + modifier as the subject"
    explanation: "A subject built on anything and a following phrase or clause covers every possible case of that kind."
    topics: [indefinite pronouns, emphasis, pronouns]
    pattern: "(^ | ,/but/:mark/almost) <anything&!:dobj/:pobj> else/that/which/to/ADJ/ADP/VBN/VBG/$person/less/more !,{0,12} MD/VBZ/was&!:relcl&!head(:relcl)&!prev(that/which)"
    unless: ["anything ... , please/just", "anything ... `?`"]
    examples: ["[Anything] that saves time is welcome.", "[Anything] left in the lockers will be thrown away.", "[Anything] less would be an insult."]
    near_misses: ["I welcome anything that saves time.", "Anything can happen."]
    openers: ["Anything {that|you|we}", "Anything {else|less|more} would", "Anything worth <VBG>"]

  - id: 998
    level: C1
    type: FORM/USE
    name: "'Anything you need, just ask': a shortened condition"
    explanation: "Drop 'if there is' and begin with anything to make a brisk, friendly offer."
    topics: [indefinite pronouns, ellipsis, pronouns]
    pattern: "^ CC? <anything else? that? $person !,/is/will{1,10}> (,? please/just | , VB/do | let/feel)"
    examples: ["[Anything you want to know], just ask.", "[Anything else I can do], let me know.", "[Anything you don't understand], please ring the office."]
    near_misses: ["If there is anything you want, just ask.", "Anything you want is fine."]
    openers: ["Anything you need, just", "Anything else you want to know, just", "Anything I can do, let", "Anything you want, just"]
