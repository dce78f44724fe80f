category: Verbs
subcategory: phrasal-prepositional verbs

define:
  common: >-
    ~catch up with/on | ~get away/back from | ~get on/along well? with | ~run out of | ~get out of | ~hang out/around with |
    ~go out with | ~break/~meet up with | ~keep up with | ~run away from | ~get back to | ~find out about | ~move in with
  idiomatic: >-
    ~look/~face/~live/~stand/~own/~add/~lead/~measure up to | ~put/~come/~end/~team/~make up with | ~look down on/upon | ~look/~watch out for |
    ~cut down/back on | ~get/~do away with | ~make/~stand/~stick/~sign up for | ~come/~go down with | ~come up against |
    ~get down/round/around/through to | ~go along/ahead/through with | ~drop/~grow/~back/~opt out of | ~miss out on | ~look back on |
    ~fall out with | ~fall back on | ~give in to | ~give/~check/~brush/~read up on | ~carry on with | ~keep/~stay away from |
    ~come/~boil down to | ~hold on to | ~fit in with | ~get by on/with | ~reach out to | ~break out of | ~walk out on
  object: "PDT/DT/PRP/PRP$/NOUN/PROPN/PRON/ADJ/NUM/VBG/$wh"

constructs:
  - id: 1043
    level: A2
    type: FORM/USE
    name: "'Look forward to'"
    explanation: "Use look forward to with a noun or an -ing word to say you are happy about something that is coming."
    topics: [phrasal verbs]
    pattern: "<~look $adverb* forward to> !PUNCT"
    examples: ["We are [looking forward to] the holidays.", "The children [look forward to] meeting your family.", "[looking forward to] it!"]
    near_misses: ["Look forward and keep walking.", "We are looking for the hotel."]
    openers: ["{I|We} look forward to", "{I'm|We're|I was|We were|Everyone was|Are you} looking forward to"]

  - id: 1044
    level: B1
    type: FORM
    name: "Common three-part verbs: 'get on with', 'run out of'"
    explanation: "Some verbs have two small words after them, and the object comes last."
    topics: [phrasal verbs]
    pattern: "<$common> $object"
    family: {name: three-part verbs, word: "@verb"}
    examples: ["We have [run out of] milk.", "I [get on with] all my cousins.", "it's hard to [keep up with] her"]
    near_misses: ["We have run out.", "I get on the bus here."]
    openers: ["{I|We} {ran out of|found out about|caught up with}", "It {is|was} hard to {keep up with|get out of}", "You can {find out about|get back to}"]

  - id: 1045
    level: B2
    type: FORM
    name: "Idiomatic three-part verbs: 'put up with', 'come up with'"
    explanation: "In verbs like put up with and cut down on, the three words make one meaning and cannot be split."
    topics: [phrasal verbs]
    pattern: "<$idiomatic> $object"
    family: {name: three-part verbs, word: "@verb"}
    unless: "~live/~add/~stand/~measure <up to> about/around/over? NUM"
    examples: ["I can't [put up with] this noise.", "She [came up with] a clever plan.", "You should [cut down on] sugar."]
    near_misses:
      - "They put up a tent."
      - "She came up the stairs."
      - "Tortoises live up to 150 years."
    openers: ["{I|We|They} came up with", "{We|You} {can come up with|have to put up with|should watch out for}", "It {comes|came} down to", "{I|We} ended up with", "It {makes|made} up for"]

  - id: 1046
    level: C1
    type: FORM
    name: "Three-part verbs with the preposition left at the end"
    explanation: "When the object is moved forward, both particle and preposition stay behind with the verb."
    topics: [phrasal verbs]
    pattern:
      - "<$common | $idiomatic | ~look forward to> ($ | ,/CC/is/are/was/were/MD/in/at/during/because/when/if/@finite)"
      - "<VERB&:relcl RP with/to/for/on/of/against> ($ | ,)"
    examples: ["That is the best plan we could [come up with].", "He has a great deal to [live up to].", "Rudeness is something I won't [put up with]."]
    near_misses: ["We came up with a good plan.", "I won't put up with rudeness."]
    openers: ["{It's|It was} {something to look forward to|a lot to put up with|a lot to keep up with}", "The idea {I|we|they} came up with {is|was}", "One thing to watch out for is"]

  - id: 1047
    level: C2
    type: FORM
    name: "Three-part verbs with two objects: 'put it down to'"
    explanation: "A few verbs take one object before the particle and another after the preposition."
    topics: [phrasal verbs]
    pattern:
      - "<~put ($noun_phrase | this/that) down to> !VB"
      - "<~take ($noun_phrase) (up on | up with)> PRP/PRP$/that/this/the"
      - "<~take (it | PRP$ anger/frustration/frustrations/stress/feelings) out on>"
      - "<~let/~fill ($noun_phrase) in on>"
      - "<~talk/~trick/~cheat ($noun_phrase) out of>"
      - "<~fix/~set/~hook ($noun_phrase) up with>"
      - "<~play ($noun_phrase) off against>"
      - "<~set ($noun_phrase) apart from>"
    examples: ["She [puts her success down to] luck.", "I may [take you up on] that offer.", "They [let me in on] the secret."]
    near_misses: ["She put her bag down to rest.", "I took the dog out on Sunday."]
    openers: ["{I|We|They|Many people} put {it|this} down to", "What {sets|set} {it|them} apart from", "Let me fill you in on", "I'll take you up on"]
