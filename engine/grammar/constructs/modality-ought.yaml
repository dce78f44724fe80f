category: Modality
subcategory: ought

define:
  likely_state: "simple/enough/ready/easy/fine/fun/here/there/home/back/hungry/tired/able/possible/interesting/sufficient/over/finished/good"

constructs:
  - id: 556
    level: B1
    type: FORM
    name: "'Ought to': affirmative"
    explanation: "Ought to means nearly the same as should, but it always has to before the verb."
    topics: [ought to, modal verbs]
    pattern: "<ought $adverb? to $adverb? VB/VBP>"
    examples:
      - "We [ought to leave] soon."
      - "She [ought to be] more careful."
      - "you [ought to call] him"
    near_misses:
      - "We should leave soon."
      - "We ought not to leave."
    openers: ["{I|We|You|People|They|It} ought to", "{It|That|There} ought to be"]

  - id: 557
    level: B1
    type: USE
    name: "'You ought to' for advice"
    explanation: "Say you ought to when you tell someone what you think is best for them."
    topics: [ought to, advice and suggestions, modal verbs]
    pattern: "you $adverb? <ought not? $adverb? to $adverb? VB/VBP&!(have&next(VBN))>"
    examples:
      - "You [ought to see] a dentist."
      - "I think you [ought to tell] her."
      - "You really [ought to rest]."
    near_misses:
      - "They ought to build a bridge."
      - "You ought to have told her."
    openers: ["{You|I think you|Maybe you|Perhaps you|You really|First you} ought to", "You ought to try"]

  - id: 558
    level: B2
    type: FORM
    name: "'Ought to' with the main verb left out"
    explanation: "You can end with ought to when the listener already knows which verb you mean."
    topics: [ought to, ellipsis, modal verbs]
    pattern: "<ought not? to> ($ | ,/but/and/because/though)"
    examples:
      - "I don't practise as much as I [ought to]."
      - "He hasn't apologised, but he [ought to]."
      - "I know I [ought to], but I'm too tired."
    near_misses:
      - "I ought to practise more."
      - "I don't practise as much as I should."
    openers: ["I know {I|we|you|they} ought to, but", "Perhaps {I|we|it} ought to, but", "Yes, {you|we} ought to."]

  - id: 559
    level: B2
    type: USE
    name: "'Ought to' for how things should be"
    explanation: "Use ought to to describe what would be right or ideal in general."
    topics: [ought to, modal verbs]
    pattern: "!you/i/really <ought not? $adverb? to $adverb? VB&!(have&next(VBN))>"
    unless:
      - "it/that/this ought to (be $adverb? $likely_state | do/work/take/help)"
      - "<ought to be> quite/rather a/an"
    examples:
      - "Schools [ought to teach] first aid."
      - "Buses [ought to be] free for children."
      - "We [ought to waste] less food."
    near_misses:
      - "You ought to see a dentist."
      - "That ought to be enough."
    openers: ["{Everyone|We|People|They|Nobody|I think we|I think people} ought to", "{Things|Life} ought to be"]

  - id: 560
    level: C1
    type: FORM/USE
    name: "'There ought to be' for what is lacking"
    explanation: "There ought to be names something that does not exist but that you believe should."
    topics: [ought to, there is and there are, modal verbs]
    pattern: "<there $adverb? ought not? $adverb? to $adverb? be>"
    examples:
      - "[There ought to be] a crossing outside the school."
      - "I feel [there ought to be] stricter rules."
      - "[There really ought to be] more benches."
    near_misses:
      - "There should be a crossing."
      - "They ought to be there."
    openers: ["{There|I think there|Perhaps there} ought to {be|be a|be more}", "There really ought to be"]

  - id: 561
    level: C1
    type: FORM/USE
    name: "'Really ought to' for emphasis"
    explanation: "Really before or after ought makes the advice or obligation more pressing."
    topics: [ought to, emphasis, modal verbs]
    pattern: "<(really ought not? | ought really) to>"
    examples:
      - "You [really ought to] back up your files."
      - "I [ought really to] be going."
      - "The council [really ought to] repair this road."
    near_misses:
      - "You ought to back up your files."
      - "You really should go."
    openers: ["{I|We|You|They|It|People|Someone} really ought to"]

  - id: 562
    level: C1
    type: FORM/USE
    name: "'Ought to have' + past participle"
    explanation: "Ought to have + past participle points to the right course of action that was not taken."
    topics: [ought to, past modals, modal verbs]
    pattern: "<ought $adverb? to $adverb? have $adverb? been? $adverb? VBN/VBD/been/come&!:amod>"
    examples:
      - "We [ought to have booked] a table."
      - "The guests [ought to have been warned]."
      - "You [ought to have known] better."
    near_misses:
      - "We ought to have a break."
      - "We should have booked a table."
    openers: ["{I|We|You|They|It|Someone} ought to have <VBN>", "{It|That} ought to have been", "{I|We} ought to have known"]

  - id: 563
    level: C1
    type: USE
    name: "'Ought to' for what is probable"
    explanation: "Ought to can express a reasonable expectation that something is or will be the case."
    topics: [ought to, certainty and possibility, modal verbs]
    pattern:
      - "<ought not? to be> $adverb? $likely_state"
      - "it/that/this/which <ought not? to $adverb? VB&!be/have>"
      - "<ought not? to arrive/suffice/fit/cost/win/pass/last/excel/succeed>"
      - "NOUN&!people/~government/~school/~parent/~teacher/~student/~company/~authority/~child/~citizen/~council <ought to $adverb? help/work/reduce/improve/enhance/increase/solve/boost>"
      - "^ (given | based on | with | considering | judging) ... <ought not? to $adverb? VB>"
      - "<ought to feel> better"
      - "<ought to VB> _{0,5} by now/then"
    examples:
      - "Two loaves [ought to be] enough."
      - "The train [ought to arrive] soon."
      - "That [ought to keep] them busy."
    near_misses:
      - "You ought to be more polite."
      - "We ought to recycle more."
    openers: ["{That|This|It} ought to {help|work|make|be enough|be easy}", "{You|We|They} ought to be able to"]

  - id: 564
    level: C2
    type: FORM
    name: "'Oughtn't' + verb"
    explanation: "The rare contraction oughtn't is sometimes followed directly by the verb, without to."
    topics: [ought to, negation, modal verbs]
    pattern: "<ought not $adverb? VB/VBP>"
    examples:
      - "You [oughtn't speak] to her like that."
      - "We [oughtn’t stay] long."
      - "One [oughtn't complain]."
    near_misses:
      - "We ought not to stay long."
      - "We shouldn't stay long."
    openers: ["{We|You|One|I|People} oughtn't <VB>", "We oughtn't forget", "You oughtn't worry", "It oughtn't be"]

  - id: 565
    level: C2
    type: FORM
    name: "'Ought not to': negative"
    explanation: "Ought not to is a formal way of saying that something is wrong or unwise."
    topics: [ought to, negation, modal verbs]
    pattern: "<ought not $adverb? to>"
    examples:
      - "We [ought not to] judge by appearances."
      - "Cost [ought not to] be the only concern."
      - "You [oughtn't to] lift that."
    near_misses:
      - "We ought to judge fairly."
      - "We should not judge by appearances."
    openers: ["{I|We|You|One|People|They|It|This} ought not to"]

  - id: 566
    level: C2
    type: FORM
    name: "'Ought we not to …?': negative questions"
    explanation: "Ought + subject + not to frames a formal rhetorical question that expects agreement."
    topics: [ought to, negative questions, questions, modal verbs]
    pattern: "<ought ($noun_phrase not | not $noun_phrase) to?> $adverb? VB"
    examples:
      - "[Ought we not to] ask the children themselves?"
      - "[Ought the government not to] act?"
      - "[Oughtn't you to] be in bed?"
    near_misses:
      - "We ought not to ask."
      - "Ought we to ask?"
    openers: ["Ought {we|one|they|I|it|you} not to", "Oughtn't {we|you} to"]
