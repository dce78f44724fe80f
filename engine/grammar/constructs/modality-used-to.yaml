category: Modality
subcategory: used to

define:
  used: "used&!prev(~be/~get/~become/~grow not? $adverb*)&!:acl&!@passive"
  past_habit: "$used&prev(PRP/@noun/WP/WDT/EX/CC/DT/PRON/never $adverb*) to $adverb? VB/VBP"
  negative_habit: "did not $adverb? use/used to $adverb? VB/VBP"

constructs:
  - id: 596
    level: B1
    type: FORM
    name: "'Used to': affirmative"
    explanation: "Put used to before the base verb; it is the same for every person and is only about the past."
    topics: [used to]
    pattern: "<$past_habit>"
    examples:
      - "I [used to live] in a village."
      - "There [used to be] a cinema here."
      - "My aunt always [used to bring] us sweets."
    near_misses:
      - "I am used to living in a village."
      - "This knife is used to cut bread."
    openers: ["{I|We|You|People|They|It|She|He} used to", "{There|It} used to be"]

  - id: 597
    level: B1
    type: FORM
    name: "'Didn't use to': negative"
    explanation: "Use didn't use to + verb for something that was not true before but is true now."
    topics: [used to, negation]
    pattern: "<$negative_habit>"
    examples:
      - "I [didn't use to like] olives."
      - "There [didn’t use to be] so much traffic."
      - "She [did not use to wear] glasses."
    near_misses:
      - "I wasn't used to the noise."
      - "I didn't use the oven."
    openers: ["{I|We|You|People|They|It|She|He} didn't use to", "There didn't use to be"]

  - id: 598
    level: B1
    type: USE
    name: "'Used to' for what is no longer true"
    explanation: "Use used to for past habits and situations that have now changed."
    topics: [used to]
    pattern:
      - "<$negative_habit>"
      - "<$past_habit>"
      - "<did not? $person $adverb? use/used to VB>"
    examples:
      - "We [used to walk] to school, but now we cycle."
      - "He [used to be] afraid of dogs."
      - "I [didn't use to read] much."
    near_misses:
      - "We usually walk to school."
      - "He got used to the dog."
    openers: ["{I|We|People|They|It|She|He} used to", "In the past, {we|people} used to", "{It|There} used to be"]

  - id: 599
    level: B2
    type: FORM
    name: "'Used to' with the main verb left out"
    explanation: "You can end with used to when it is clear which verb you mean."
    topics: [used to, ellipsis]
    pattern: "$person/@noun $adverb? <($used | did not use/used) to> ($ | ,/but/and/when/before/because/though/years)"
    examples:
      - "I don't swim as often as I [used to]."
      - "He doesn't play now, but he [used to]."
      - "I [used to], but I gave it up."
    near_misses:
      - "It is colder than I am used to."
      - "I used to swim."
    openers: ["{I|We|They|It|People} used to, but", "Not as much as {I|we|it|they} used to."]

  - id: 600
    level: C1
    type: FORM
    name: "'Did you use to …?': questions"
    explanation: "Questions about past habits take did + subject + use to, without the final d."
    topics: [used to, questions]
    pattern: "<did not? $noun_phrase not? $adverb? use/used to $adverb? VB>"
    unless: "what/which _{0,2} did $person use to VB DT/PRP$/it/them"
    examples:
      - "[Did you use to have] long hair?"
      - "Where [did your family use to go] on holiday?"
      - "[Didn't she use to live] here?"
    near_misses:
      - "Are you used to the cold?"
      - "What did you use to open the tin?"
    openers: ["Did {you|people|they|it} use to", "{What|Where|How} did {you|people} use to"]

  - id: 601
    level: C2
    type: FORM/USE
    name: "'As she used to …' for background in a story"
    explanation: "An aside with as + pronoun + used to recalls a character's old habit, colouring the main events."
    topics: [used to]
    pattern: "<as&!prev((as/so | the same) _{0,3}) (he/she/they/we/i | my/his/her/our NOUN) $adverb? used to VB&!be&(do/say/call/put/tell/describe/refer/name/joke/remind/prev(just as _{1,3} to)/next($ | ,/every/when))>"
    unless:
      - "<as&!sent(@past&!used)> _{1,3} used to !say/call/put/tell/joke/describe/remind"
    examples:
      - "He sat by the window, [as he used to do] as a boy."
      - "The Palace, [as we used to call] it, was only a shed."
      - "[As my grandmother used to say], haste makes waste."
    near_misses:
      - "He is not as fit as he used to be."
      - "He used to sit by the window."
    openers: ["As {I|we|they|she|he} used to say,", "As {we|they} used to call it,"]

  - id: 602
    level: C2
    type: FORM
    name: "'Used not to': formal negative"
    explanation: "Used not to is a formal, rather old-fashioned alternative to didn't use to."
    topics: [used to, negation]
    pattern: "<$used (not to | to not) $adverb? VB>"
    examples:
      - "People [used not to lock] their doors."
      - "I [used not to enjoy] poetry."
      - "There [used not to be] a road here."
    near_misses:
      - "People didn't use to lock their doors."
      - "I am not used to poetry."
    openers: ["{I|We|People|They|It} used not to", "{There|It} used not to be"]
