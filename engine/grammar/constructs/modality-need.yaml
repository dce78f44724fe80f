category: Modality
subcategory: need

constructs:
  - id: 551
    level: B2
    type: FORM
    name: "'Needn't' and 'need not'"
    explanation: "As a modal verb, need takes not directly and is followed by a verb without to."
    topics: [need, negation, modal verbs]
    pattern:
      - "<need not $adverb? VB/VBP>"
      - "$person <need not> $"
    examples:
      - "You [needn't shout]."
      - "It [need not cost] much."
      - "She [needn’t come] if she is busy."
    near_misses:
      - "You don't need to shout."
      - "We need not only food but also water."
    openers: ["{I|We|You|They|It|That} needn't", "{We|You|It|This} need not"]

  - id: 552
    level: B2
    type: USE
    name: "'Needn't' for what is not necessary"
    explanation: "Use needn't to tell someone that they are free not to do something."
    topics: [need, obligation and permission, modal verbs]
    pattern: "<need not $adverb? VB/VBP&!(have&next(VBN))>"
    examples:
      - "You [needn't bring] any food."
      - "We [needn't hurry], as there is plenty of time."
      - "Members [need not pay]."
    near_misses:
      - "You mustn't bring any food."
      - "You needn't have hurried."
    openers: ["{I|We|You|They} needn't <VB>", "{People|You|We} need not", "{You|We} needn't worry", "It need not be"]

  - id: 553
    level: C1
    type: FORM
    name: "'Needn't have' + past participle"
    explanation: "Needn't have + past participle means that something was done but turned out to be unnecessary."
    topics: [need, past modals, negation, modal verbs]
    pattern: "<need not $adverb? have $adverb? VBN/VBD/come/run/put>"
    examples:
      - "I [needn't have worried] about the test."
      - "You [need not have waited]."
      - "We [needn’t have brought] umbrellas."
    near_misses:
      - "I didn't need to worry."
      - "You needn't have a ticket."
    openers: ["{I|We|You|They} needn't have <VBN>", "{I|We|You|They} needn't have worried", "It need not have been"]

  - id: 554
    level: C2
    type: FORM
    name: "'Need I …?': questions"
    explanation: "In formal English, modal need goes before the subject to ask whether something is really necessary."
    topics: [need, questions, modal verbs]
    pattern: "($clause_start | why/what/more) <need i/we/you/he/she/they/one/it/anyone $adverb? VB/VBP>"
    unless:
      - "CC/, <need&!after(`?`)> !i/we"
    examples:
      - "[Need we go] so early?"
      - "[Need I remind] you of the rules?"
      - "But [need it be] so complicated?"
    near_misses:
      - "Do we need to go so early?"
      - "If you need it, take it."
    openers: ["Need {I|we|it} <VB>", "Need {I say|I remind you|we|we really|it be|you ask}"]

  - id: 555
    level: C2
    type: USE
    name: "'Need I say more?' as a rhetorical question"
    explanation: "A question such as Need I say more? implies that the point is already too obvious to labour."
    topics: [need, questions, modal verbs]
    pattern: "($clause_start | more) <need i/we/one $adverb? say/go/add/mention/remind/continue/explain/point/elaborate/repeat/ask/look/tell/stress>"
    examples:
      - "Sun, sea and no homework: [need I say] more?"
      - "[Need I mention] the cost?"
      - "[Need we look] any further?"
    near_misses:
      - "Do I need to say more?"
      - "Need you leave so soon?"
    openers: ["Need I {say more|mention|add that|remind you|explain|point out}", "Need we {say more|look any further}"]
