category: Modality
subcategory: dare

define:
  dare: "dare/dares/dared"

constructs:
  - id: 457
    level: B2
    type: FORM
    name: "'Dare' + verb: affirmative"
    explanation: "Dare can be followed by a verb without to, meaning to be brave enough to do it."
    topics: [dare]
    pattern: "<$dare&!prev(not $person? $adverb? | how) VB/VBP>"
    unless: "i dare say"
    examples:
      - "Only Tom [dared open] the box."
      - "Come in if you [dare face] the dragon."
      - "Nobody [dare tell] her."
    near_misses:
      - "I dare you to jump."
      - "I dare not tell her."
    openers: ["{Few people dare|Nobody dared|Few dared} {ask|say|try}", "{Few people dare|Nobody dared|Those who dare} <VB>"]

  - id: 458
    level: B2
    type: FORM
    name: "'Dare not' and 'daren't' + verb"
    explanation: "Use dare not or daren't + a verb without to when someone is too afraid to do it."
    topics: [dare, negation]
    pattern: "<($dare not | darent) $adverb? VB/VBP/NN/JJ>"
    examples:
      - "I [daren't look] down."
      - "They [dare not tell] the truth."
      - "She [dared not move]."
    near_misses:
      - "I didn't dare to look down."
      - "They do not tell the truth."
    openers: ["{I|We|They|Many people} {dare|dared} not"]

  - id: 459
    level: B2
    type: USE
    name: "'Dare' for being brave enough"
    explanation: "If you dare to do something, you do it even though it is frightening or risky."
    topics: [dare]
    pattern:
      - "<$dare&!prev(how/DT) not? $adverb? to? VB/VBP>"
      - "$person/not/never <$dare> $"
    unless: "i dare say"
    examples:
      - "Would you [dare jump] from there?"
      - "He never [dared to ask]."
      - "We [daren't wake] the baby."
    near_misses:
      - "How dare you say that!"
      - "He did it for a dare."
    openers: ["{I|We} {wouldn't|didn't} dare to", "Few people {dare|dared} to", "{Would you|We must} dare to", "Nobody dared to"]

  - id: 460
    level: C1
    type: FORM/USE
    name: "'I dare say' for what is probably true"
    explanation: "I dare say is a slightly formal way of saying that you think something is probable."
    topics: [dare, certainty and possibility]
    pattern: "<i would/even? (dare to? say | daresay)>"
    examples:
      - "[I dare say] you are right."
      - "The bus, [I dare say], will be late again."
      - "[I daresay] they have forgotten."
    near_misses:
      - "I dare not say anything."
      - "I would say you are right."
    openers: ["I dare say", "I dare say {that|you|it|they|we}"]

  - id: 461
    level: C1
    type: FORM
    name: "'Dare we …?': questions"
    explanation: "In formal style, dare goes before the subject to ask whether someone has the courage to act."
    topics: [dare, questions]
    pattern:
      - "($clause_start | how) <dare not? $person/anyone/one VB/VBP>"
      - "<~do/would not? $person dare> ... `?`"
    examples:
      - "[Dare we hope] for a dry weekend?"
      - "[Dare I ask] what happened?"
      - "[Do you dare] open it?"
    near_misses:
      - "I dare you to open it."
      - "We dare not hope."
    openers: ["Dare {we|I|you} <VB>", "Dare I {ask|say}", "Dare we hope", "Would you dare"]

  - id: 462
    level: C1
    type: USE
    name: "'How dare …!' for outrage"
    explanation: "How dare + subject + verb shows that you are shocked and offended by someone's behaviour."
    topics: [dare, exclamations]
    pattern: "<how $dare>"
    examples:
      - "[How dare] you read my diary!"
      - "[How dare] they treat animals like that!"
      - "Oh, [how dare] he!"
    near_misses:
      - "How did you dare to jump?"
      - "How do they treat animals?"
    openers: ["How dare they", "How dare you", "How dare anyone", "How dare he"]

  - id: 463
    level: C2
    type: FORM/USE
    name: "'Didn't dare' + verb without 'to'"
    explanation: "Didn't dare followed directly by a verb tells us that fear held someone back."
    topics: [dare, negation]
    pattern: "<did not $adverb? dare $adverb? VB/VBP/NN/JJ>"
    examples:
      - "I [didn't dare breathe]."
      - "They [did not dare contradict] her."
      - "He [didn’t even dare look] up."
    near_misses:
      - "I didn't dare to breathe."
      - "I dare not breathe."
    openers: ["{I|We|They|People} didn't dare <VB>", "{I|We|They} didn't dare {ask|say|look}"]
