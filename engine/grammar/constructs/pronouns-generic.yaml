category: Pronouns
subcategory: generic pronouns

define:
  anybody: "someone/somebody/anyone/anybody/everyone/everybody/nobody/(one&prev(no))"
  general: "nowadays/society/world/planet/humans/human/humanity/technology/nature/environment/lives/everyone/modern/earth | these days"

constructs:
  - id: 999
    level: A2
    type: USE
    name: "'You' for people in general"
    explanation: "You can mean any person, not only the one you are talking to."
    topics: [personal pronouns, pronouns]
    pattern:
      - "where <you> can"
      - "<you> can ADV? see/find/buy/get/play/learn/eat/visit/do/watch/take/meet/enjoy/swim/walk/use/hear/listen/relax/make/read"
      - "<you> never know"
      - "when/whenever <you> $adverb? VBP ... you $adverb? VBP/can"
    unless:
      - "you ... me/us/`?`/tomorrow/tonight"
      - "(if you want/like | i think/hope | maybe) ... you"
    examples: ["In my town [you] can see an old castle.", "It's a shop where [you] can buy anything.", "When [you] run, you get hot."]
    near_misses: ["You can visit me tomorrow.", "You look happy today."]
    openers: ["You can {find|see|get|make|use|learn|do}", "It's a place where you can", "You never know"]

  - id: 1000
    level: B1
    type: FORM
    name: "Formal 'one' for people in general"
    explanation: "In formal English, one means any person: One can see the sea from here."
    topics: [pronouns]
    pattern:
      - "<one&!prev(DT/ADJ/PRP$/WDT/no/only/ADP/POS/NUM&!:mark)&!child(:det/:amod/:prep)&!sent(other/another/two/both)> $adverb? (MD | ~do not | has to | needs/wants/thinks/feels/knows/gets/learns/sees/finds/lives)"
      - "oneself"
      - "<one&!prev(DT/ADJ/no) POS> NOUN/ADJ"
    examples: ["From the tower [one] can see the sea.", "[One] should always be polite.", "It is good to do [one's] best."]
    near_misses: ["The red one can go faster.", "No one can see us."]
    openers: ["One {can|could|should|might|must} <VB>", "One {can see|might say}"]

  - id: 1001
    level: B2
    type: USE
    name: "'We' and 'us' for people in general"
    explanation: "Writers use we and us to mean everybody, which draws the reader into a general claim."
    topics: [personal pronouns, pronouns]
    pattern:
      - "<we> all (know/need/make/feel | want/have/like/love&sent(%B1))"
      - "(many/most/some/few/each of) <us&verb(@present)>"
      - "<we&head(@present/@modal&!aux(will/would/could))&sent($general)>"
      - "<us&verb(@present/@modal/@infinitive)&!@contracted&sent($general)>"
      - "<we> (live in a/an ADJ? world/age/society/era/time | can see&sent(life/people/that/how/%B1) | tend to | as humans/people/human/a)"
    unless: ["@past ... we/us", "i/my/you/your ... we/us&!before(i think/believe | my opinion/view)"]
    examples: ["Nowadays [we] depend on machines for everything.", "Most of [us] eat too much sugar.", "[We] all make mistakes."]
    near_misses: ["We went to Spain last year.", "Our neighbours gave us a plant."]
    openers: ["{Most|Many|Some} of us {are|have}", "We all {know|need|make}", "Nowadays we <VB>", "We tend to", "We live in a world"]

  - id: 1002
    level: B2
    type: FORM/USE
    name: "'They' after 'someone' or 'everyone'"
    explanation: "Refer back to someone, anyone or everyone with they, them or their, since the gender is unknown."
    topics: [personal pronouns, indefinite pronouns, pronouns]
    pattern: "$anybody&!before(NNS/NNPS/they/them) !NNS/NNPS/they/them/their{0,14} <they/them/their/themselves>"
    unless: "among/between/of them"
    examples: ["If anyone calls, tell [them] I'm out.", "Somebody has left [their] scarf here.", "Everyone thinks [they] are right."]
    near_misses: ["If the neighbours call, tell them I'm out.", "Somebody has left a scarf here."]
    openers: ["Everyone {has|had|did} their", "{Everyone|Anyone} can <VB> … their", "{If|When} someone … they", "Everyone {knows|knew} what they", "Anyone can find their"]

  - id: 1003
    level: B2
    type: FORM/USE
    name: "'He or she' and singular 'they'"
    explanation: "Use he or she, he/she or they for one person who could be of any gender."
    topics: [personal pronouns, pronouns]
    pattern:
      - "<he `(`? or/`/` she | she or/`/` he | him or/`/` her | his `(`? or/`/` her/hers | himself or/`/` herself | s `/` he>"
      - "`he/she`/`his/her`/`him/her`/`s/he`"
      - "a/each/every/any&!before(NNS/they) ADJ? person/child/student/teenager/customer/user/individual/pupil/reader/learner/employee !NNS/NNPS/and/they/them/their{0,10} <they/their/themselves>"
    examples: ["A pilot must rest before [he or she] flies.", "Each child brings [his or her] own lunch.", "When a person is tired, [they] make mistakes."]
    near_misses: ["The pilot rested before she flew.", "When people are tired, they make mistakes."]
    openers: ["{Each|Every} person {has|had} {his or her|their}", "Everyone {should do|did} his or her", "{If|When} a person … he or she", "Each person can <VB> … his or her"]
