category: Determiners
subcategory: demonstratives

define:
  modifiers: "(ADJ/NUM/:amod/:compound/HYPH/(ADV&head(:amod))){0,4}"
  singular: "NN/NNP&!:compound"
  plural: "(NNS/NNPS/people)&!:compound"
  that: "that&DT&:det"
  place: >-
    ~place/~area/~city/~town/~village/~country/~street/~house/~room/~school/~college/~building/~park/~neighbourhood/~region/
    ~island/~world/~planet/~flat/~road/~shop/~restaurant/~hotel/~class/~office
  at_hand: >-
    ~letter/~email/~message/~note/~postcard/~card/~essay/~report/~article/~photo/~picture/~book/~page/~number/~address/~bag/
    ~box/~chair/~table/~seat/~shirt/~dress/~key/~pen/~phone/~car/~bus/~train/~cake/~map/~shoe/~flower/~door/~computer/~watch/
    ~hat/~coat/~jacket/~song/~sentence/~word/~form/~ticket/~apple/~glass/~toy/~cup/~bike/~sock/~boot/trousers/jeans
  visible: "$at_hand/~man/~woman/~boy/~girl/~tree/~bird/~dog/~cat/~house/~building/~mountain/~hill/~cloud/~star/~tower/~guy/~lady/~child"

constructs:
  - id: 298
    level: A1
    type: FORM
    name: "'This' + singular noun"
    explanation: "Use 'this' before one thing: this book."
    topics: [demonstratives]
    family: {name: this with a noun, word: "NOUN"}
    pattern: "this&:det $modifiers ($singular&!$uncountable)/one/time"
    unless: "^ <this NN> (`\"` DT | DT/PRP$/$object_pronoun&!you/it)"
    examples:
      - "[This book] is funny."
      - "I like [this red hat]."
      - "Is [this seat] free?"
    near_misses:
      - "This is my book."
      - "These books are funny."
    openers: ["This {idea|place|part|problem|question|kind of}", "{I like|I liked|Look at} this {part|idea}", "This time,"]

  - id: 299
    level: A1
    type: USE
    name: "'This' for the place where you are"
    explanation: "Say 'this town' or 'this room' for the place you are in now."
    topics: [demonstratives]
    family: {name: this for pointing, word: "NOUN"}
    pattern: "this ADJ? $place&!:compound"
    unless:
      - "~work/~research/~expert/~study/~progress/~experience/~knowledge/~specialise/~specialize/~job/~skill/~career/~development in <this area>"
      - "because/since/as in <this area/place/region>"
    examples:
      - "I love [this town]."
      - "[This room] is very cold."
      - "There are two parks in [this area]."
    near_misses:
      - "I love that town."
      - "This is a town."
    openers: ["This {place|area|town|room} {is|was}", "In this {place|town|country|world},", "{I like|We love} this place"]

  - id: 300
    level: A1
    type: USE
    name: "'This' for a time that is coming: 'this weekend'"
    explanation: "Say 'this Friday' or 'this summer' for the one that comes next."
    topics: [demonstratives]
    pattern: "this coming? $time_noun&!~time/~moment/~age/~second/~minute/~century/~day&!verb(@past/@perfect)&!(morning&!verb(@modal/@going_to))"
    unless:
      - "<this $time_noun> of VBG/NOUN"
      - "<this&!sent(i/we/my/will/shall/going/would/may/might/can/could/must/should/let/~want/~plan/~hope/~need/~like/~intend/~come/~invite/later/@present_continuous/@question/@imperative) year/month/week/term>"
      - "earlier <this>"
      - "<this $time_noun> POS/job/camp"
    examples:
      - "We are going camping [this weekend]."
      - "Can you come [this Friday]?"
      - "[This summer] I will learn to swim."
    near_misses:
      - "I got up late this morning."
      - "We are going camping next weekend."
    openers: ["This {weekend|week|year|evening} {I will|we can|I want to}", "Are you free this weekend", "{I will|We can} … this weekend"]

  - id: 301
    level: A2
    type: FORM
    name: "'This' + uncountable noun"
    explanation: "Use 'this', not 'these', with nouns you cannot count, like water and music."
    topics: [demonstratives, countable and uncountable nouns]
    family: {name: this with a noun, word: "NOUN"}
    pattern: "this&:det $modifiers $uncountable&NOUN&!time&!:compound"
    unless:
      - "in/with <this respect>"
      - "<this help/work/support/damage/love&next($object_pronoun/DT/PRP$ | to VB)&!:dobj/:pobj>"
    examples:
      - "[This music] is too loud."
      - "Thank you for [this advice]."
      - "Who made [this lovely bread]?"
    near_misses:
      - "This song is too loud."
      - "This is good advice."
    openers: ["This {information|advice|work|stuff}", "{All this|I like this|We needed this} {information|work|stuff}"]

  - id: 302
    level: A2
    type: USE
    name: "'This' for something close to you"
    explanation: "Use 'this' for a thing that you are holding or that is near you."
    topics: [demonstratives]
    family: {name: this for pointing, word: "NOUN"}
    pattern: "this ADJ{0,2} ($at_hand&!~letter/~email/~message/~note/~postcard/~essay/~report/~article&NN&!:compound&!verb(@past))"
    unless:
      - "<this> _? form/number/picture/page of"
      - "<this ADJ? form> !and/please/PUNCT"
      - "^ on <this picture> ,"
    examples:
      - "Look at [this photo]."
      - "[This bag] is heavy."
      - "Can I try on [this blue jacket]?"
    near_misses:
      - "Look at that photo."
      - "This idea is good."
    openers: ["{Look at|I like} this {picture|book|map}", "This {picture|book|photo|box} is"]

  - id: 303
    level: A2
    type: USE
    name: "'This' for the text you are writing: 'this letter'"
    explanation: "Say 'this letter' or 'this email' to point to the thing in front of you and your reader."
    topics: [demonstratives]
    family: {name: this for pointing, word: "NOUN"}
    pattern: "this ADJ? letter/email/mail/message/note/postcard/card/essay/report/article/text/proposal/review/page/lesson/chapter"
    examples:
      - "I am sending [this postcard] from Rome."
      - "Please answer [this email] soon."
      - "[This short note] is to say thank you."
    near_misses:
      - "Thank you for your letter."
      - "This is a postcard from Rome."
    openers: ["I am writing this {message|email|letter}", "In this {article|text|message|lesson},", "This {text|message|article}"]

  - id: 304
    level: A2
    type: USE
    name: "'This' + noun for something just mentioned"
    explanation: "Use 'this' with a noun to talk again about something you have just said."
    topics: [demonstratives]
    pattern: "this&:det $modifiers $singular&!$time_noun/$at_hand/$place/world/way | this ADJ? $at_hand/$place&NN&!:compound&verb(@past)/prev(of this)"
    unless: "<this ADJ? ~diagram/~chart/~graph/~table/~figure/~essay/~report/~letter&verb(@present)>"
    examples:
      - "The bus is often late, and [this problem] is getting worse."
      - "I play chess. [This game] helps me think."
      - "Lee wants to sell cakes, and I like [this idea]."
    near_misses:
      - "I am busy this week."
      - "Look at this photo."
    openers: ["This {idea|problem|question|change|plan|kind of}", "{I like|I liked|We need} this {idea|kind of}"]

  - id: 305
    level: A2
    type: FORM
    name: "'That' + singular noun"
    explanation: "Use 'that' before one person or thing: that house."
    topics: [demonstratives]
    pattern: "$that $modifiers $singular/one"
    examples:
      - "Who is [that man]?"
      - "I remember [that day] well."
      - "[That old bridge] is not safe."
    near_misses:
      - "I think that people are kind."
      - "That is my house."
    openers: ["That {idea|part|question|kind of|problem}", "{I like|I liked} that {idea|part}", "{At that time|For that reason|On that day},"]

  - id: 306
    level: A2
    type: USE
    name: "'That' for something far away in place or time"
    explanation: "Use 'that' for a thing over there, or for a time in the past."
    topics: [demonstratives]
    pattern:
      - "$that ADJ? $time_noun&!:compound"
      - "$that ADJ{0,2} $visible&!:compound&!verb(@past)"
      - "<$that $modifiers $singular/one> over? there"
    examples:
      - "Can you see [that tower] over there?"
      - "It snowed a lot [that winter]."
      - "Please pass me [that box]."
    near_misses:
      - "Please take this box."
      - "I like that idea."
    openers: ["At that {time|moment},", "That {day|night|year|morning},", "{On that day|After that day|Since that time},", "Look at that {picture|building}"]

  - id: 307
    level: A2
    type: USE
    name: "'That' for something mentioned before"
    explanation: "Use 'that' with a noun to go back to something that you or another person said."
    topics: [demonstratives]
    pattern: "$that $modifiers $singular&!$time_noun&(!$visible)/verb(@past)&!next(over? there)"
    examples:
      - "You said we could walk, and I like [that plan]."
      - "We saw Frozen. I loved [that film]."
      - "I can't answer [that question]."
    near_misses:
      - "Look at that tower over there."
      - "I know that maths is hard."
    openers: ["That {idea|question|part|problem|plan|kind of}", "{I like|I liked} that {idea|part}", "{For that reason|In that case},"]

  - id: 308
    level: A2
    type: FORM
    name: "'These' + plural noun"
    explanation: "Use 'these' before more than one thing: these shoes."
    topics: [demonstratives]
    pattern: "these $modifiers $plural"
    examples:
      - "[These apples] are sweet."
      - "I made [these two cards] for you."
      - "Do you like [these new shoes]?"
    near_misses:
      - "These are my apples."
      - "This apple is sweet."
    openers: ["These {things|ideas|people|problems|changes}", "{All|Some of|One of|I like|We need} these", "These days,"]

  - id: 309
    level: A2
    type: USE
    name: "'These' for things close to you"
    explanation: "Use 'these' for things that are here, near you."
    topics: [demonstratives]
    pattern: "these NUM? ADJ{0,2} ($at_hand/$place/clothes/days)&!:compound&!verb(@past) | these $modifiers $plural&next(here)"
    unreliable: "One sentence seldom shows whether 'these' points at things nearby or refers back to things already named."
    examples:
      - "Look at [these pictures]."
      - "[These boots] are too small for me."
      - "Whose are [these keys]?"
    near_misses:
      - "Look at those pictures."
      - "These reasons are clear."
    openers: ["Look at these {pictures|words|photos}", "These {words|pictures|books} are", "These things here", "These days,"]

  - id: 310
    level: A2
    type: USE
    name: "'These' + noun for things just mentioned"
    explanation: "Use 'these' with a plural noun to talk again about things you have just named."
    topics: [demonstratives]
    pattern: "these $modifiers $plural&!days&(!$at_hand)/verb(@past)&!next(here)"
    examples:
      - "I swim and run. [These sports] keep me fit."
      - "Lions and tigers hunt, and [these animals] need space."
      - "For [these reasons], I stayed at home."
    near_misses:
      - "I am busy these days."
      - "Look at these pictures."
    openers: ["These {things|ideas|people|problems|changes}", "{All|Some of} these {things|ideas}", "For these reasons,"]

  - id: 311
    level: A2
    type: FORM
    name: "'Those' + plural noun"
    explanation: "Those is the plural of that: those trees."
    topics: [demonstratives]
    pattern: "those $modifiers $plural"
    examples:
      - "[Those trees] are very old."
      - "Where did you buy [those green socks]?"
      - "I don't know [those people]."
    near_misses:
      - "Those are my socks."
      - "That tree is very old."
    openers: ["Those {things|ideas|people|moments}", "{All|Some of|One of|I like} those", "In those days,"]

  - id: 312
    level: A2
    type: USE
    name: "'Those' for things mentioned before"
    explanation: "Use 'those' with a plural noun to go back to things that were named earlier."
    topics: [demonstratives]
    pattern: "those $modifiers $plural&!$time_noun&(!$visible)/verb(@past)&!next(over? there | who/that/which)"
    examples:
      - "You mentioned chess and golf, but I don't know [those games]."
      - "She asked about my age and my job, and I answered [those questions]."
      - "I like both of [those ideas]."
    near_misses:
      - "Look at those birds over there."
      - "Life was hard in those days."
    openers: ["Those {things|ideas|problems|questions|changes}", "{All|Some of} those {things|ideas}", "For those reasons,"]

  - id: 313
    level: A2
    type: USE
    name: "'Those' for things far away in place or time"
    explanation: "Use 'those' for things over there, or for times long ago."
    topics: [demonstratives]
    pattern:
      - "those NUM? ADJ{0,2} ($time_noun/($visible&!verb(@past)))&!:compound&!next(who/that/which)"
      - "<those $modifiers $plural> over? there"
    unreliable: "One sentence seldom shows whether 'those' points at something far away or refers back to things already named."
    examples:
      - "Look at [those clouds]!"
      - "In [those days] there were no phones."
      - "Who are [those people] over there?"
    near_misses:
      - "Look at these clouds!"
      - "I like those ideas."
    openers: ["In those {days|years|times|moments},", "During those {years|days|weeks},", "Those {days|years} were", "Look at those {people|things} over there"]

  - id: 314
    level: B1
    type: USE
    name: "'This' for a time that has just passed: 'this morning'"
    explanation: "With a past verb, 'this morning' or 'this summer' means the most recent one."
    topics: [demonstratives]
    pattern: "this past? $time_noun&!~time/~moment/~age/~second/~minute/~century/~day&verb(@past/@present_perfect)"
    examples:
      - "I missed the bus [this morning]."
      - "We went to Wales [this summer]."
      - "[This week] I have read two books."
    near_misses:
      - "We are going to Wales this summer."
      - "I missed the bus that morning."
    openers: ["This {morning|week|year} {I|we} <VBD>", "Earlier this {week|year}, {I|we|they} <VBD>", "This {morning|week} I {was|had}"]

  - id: 315
    level: C2
    type: USE
    name: "'This' to bring something new into a story"
    explanation: "Storytellers use 'this' in place of 'a' so that a new person or thing feels vividly present."
    topics: [demonstratives]
    pattern:
      - "there&EX was/(is&@contracted) <this $modifiers $singular&!$time_noun/$uncountable/difference/problem/possibility/option/kind/type/issue/advantage/disadvantage>"
      - "suddenly ,? _{0,3} <this ADJ+ $singular&!$time_noun>"
      - "~meet/~hear/~feel/~have&@past <this strange/weird/odd/sudden/overwhelming/funny/huge/enormous/terrible ADJ? $singular&!experience/problem/evening/night/day/situation/opportunity/show>"
    examples:
      - "So I open the door and there's [this enormous dog] on the step."
      - "There was [this girl] in my class who could draw anything."
      - "All evening I had [this strange feeling] of being watched."
    near_misses:
      - "There was a girl in my class who could draw."
      - "This dog belongs to my neighbour."
    openers: ["{There was|Suddenly there was|Then there was|So there's|Once there was} this", "{I|We} had this {strange|sudden}", "There was this one"]

  - id: 316
    level: C2
    type: FORM/USE
    name: "'This … of yours'"
    explanation: "This + noun + of + a possessive pronoun singles something out, often with warmth or admiration."
    topics: [demonstratives, possessives]
    pattern: "this/these $modifiers NOUN of (mine/yours/ours/theirs/hers | his&!next(NOUN/ADJ))"
    examples:
      - "Tell me more about [this wonderful plan of yours]."
      - "[This little town of ours] has a long history."
      - "[This habit of hers] once saved the whole team."
    near_misses:
      - "She is a friend of mine."
      - "I like this photo of his sister."
    openers: ["This {idea|plan} of {yours|mine|ours|theirs}", "This {world|life} of ours", "This question of yours", "This habit of mine"]

  - id: 317
    level: C2
    type: USE
    name: "'That' and 'those' to show disapproval"
    explanation: "That and those can hold something at arm's length, signalling dislike or scorn."
    topics: [demonstratives]
    pattern:
      - "that/those&DT (so HYPH? called | awful/dreadful/wretched/ridiculous/stupid/silly/horrible/horrid/annoying/ghastly/disgusting/nasty/useless/pathetic/irritating/absurd) ADJ? NOUN"
      - "that/those&DT ~sort/~kind/~type of ADJ? behaviour/behavior/attitude/nonsense/language/rubbish/treatment/talk/rudeness"
      - "not/never ... ~tolerate/~stand/~accept/~approve/~put _{0,2} <that/those&DT ~sort/~kind/~type of ADJ? NOUN>"
    examples:
      - "Turn off [that dreadful noise]!"
      - "[Those so-called experts] got everything wrong."
      - "There is no excuse for [that kind of attitude]."
    near_misses:
      - "I like that kind of music."
      - "Those experts were very helpful."
    openers: ["{Those|That} so-called", "{Those|That} {ridiculous|awful|annoying}", "I {can't|couldn't} stand that {awful|dreadful}", "That sort of {behaviour|attitude}"]
