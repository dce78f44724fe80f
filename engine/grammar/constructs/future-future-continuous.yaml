category: Future
subcategory: future continuous

define:
  will_be_doing: "@modal&@continuous&!@perfect&!@semi_modal&aux(will/shall)&!@shared"
  may_be_doing: "@modal&@continuous&!@perfect&aux(may/might)&!wondering/thinking/asking/feeling&!clause(now&!prev(from) | already/currently)"

constructs:
  - id: 353
    level: A2
    type: FORM
    name: "Future continuous: affirmative with 'will'"
    explanation: "Use will be + -ing for something that will be going on at a future time."
    topics: [future continuous]
    pattern: "<$will_be_doing&aux(will)&@affirmative>group"
    examples:
      - "I [will be waiting] at the gate."
      - "They[’ll be sleeping] when we get home."
      - "Mum [will probably be working] late."
    near_misses:
      - "I will wait at the gate."
      - "The trip will be exciting."
    openers: ["{I|We|You|They|It|People} will be <VBG>", "{I will|We'll|You will} be {using|looking}"]

  - id: 354
    level: A2
    type: USE
    name: "Future continuous with a future time"
    explanation: "Use will be + -ing with a time to say what you will be in the middle of doing then."
    topics: [future continuous]
    pattern:
      - "<$will_be_doing&sent($future_time | at/from/until/till/by NUM/noon/midnight | this/that time | on $weekday/NUM | in $month | then/when/before/while | all $time_noun)>group"
      - "<$will_be_doing&@affirmative&waiting>group"
    unless:
      - "when/if/until/before/after $person <will be>"
      - "<will be VBG> ... as soon as"
    examples:
      - "At ten tomorrow I [will be taking] my test."
      - "This time next week we[’ll be lying] on a beach."
      - "She [will be travelling] all day."
    near_misses:
      - "At ten yesterday I was taking my test."
      - "I will take my test at ten."
    openers: ["{Tomorrow|Soon|Next week} {I|we|you} will be <VBG>", "This time tomorrow {I|we} will be <VBG>", "Soon {you|we} will be {using|doing}"]

  - id: 355
    level: B1
    type: FORM
    name: "Future continuous: affirmative with 'will' and 'shall'"
    explanation: "Form the future continuous with will be + -ing or, more formally after I and we, shall be + -ing."
    topics: [future continuous]
    pattern: "<$will_be_doing&@affirmative>group"
    unless: "^ (!%B1&!shall){1,12} $"
    examples:
      - "We [shall be arriving] in York shortly."
      - "I [shall be thinking] of you."
      - "The band [will be performing] two new songs at the opening ceremony."
    near_misses:
      - "We shall arrive in York shortly."
      - "The band might be performing."
    openers: ["{I|We} shall be <VBG>", "{I|We} shall be {looking|using|thinking|working}"]

  - id: 356
    level: B1
    type: FORM
    name: "Future continuous: negative"
    explanation: "Use won't be + -ing to say that something will not be happening, often because plans have changed."
    topics: [future continuous, negation]
    pattern: "<$will_be_doing&@negative>group"
    examples:
      - "I [won't be playing] on Saturday."
      - "The buses [will not be running] tomorrow."
      - "She [won’t be needing] her coat."
    near_misses:
      - "I won't play on Saturday."
      - "It won't be boring."
    openers: ["{I|We|You|They|It} won't be <VBG>", "{I won't|We will not} be {using|going}", "You won't be needing"]

  - id: 357
    level: B2
    type: FORM
    name: "Future continuous: questions"
    explanation: "Put will before the subject, then be + -ing, to ask what will be happening."
    topics: [future continuous, questions]
    pattern: "<$will_be_doing&@question>group"
    examples:
      - "Where [will you be living] next year?"
      - "[Will the choir be singing] tonight?"
      - "Who [will be looking] after the dog?"
    near_misses:
      - "Where will you live next year?"
      - "I wonder where you will be living."
    openers: ["Will {you|we|they|it} be <VBG>", "{What|How|When} will you be <VBG>", "What will {you|we} be doing", "Will they be using"]

  - id: 358
    level: B2
    type: USE
    name: "'Will you be …?': future continuous for polite questions"
    explanation: "Ask Will you be + -ing to find out about plans without seeming to make a request or put on pressure."
    topics: [future continuous, questions]
    pattern: "<$will_be_doing&@question&subj(you/i/we)&!doing>group"
    examples:
      - "[Will you be joining] us for dinner?"
      - "How [will you be paying], madam?"
      - "[Will we be needing] our passports?"
    near_misses:
      - "Will you join us for dinner?"
      - "Will it be raining at six?"
    openers: ["Will {you|we} be <VBG>", "{When|How} will you be <VBG>", "Will you be {needing|joining|using|staying}"]

  - id: 359
    level: C1
    type: USE
    name: "'Might be + -ing' and 'may be + -ing' for future possibilities"
    explanation: "Replace will with may or might in the future continuous when you only half expect the activity to be under way."
    topics: [future continuous, modal verbs]
    pattern: "<$may_be_doing&(sent($future_time | future | at NUM | this time)/coming/moving/leaving/arriving/visiting/staying/travelling/traveling/starting/returning/joining/(working&subj(you/i/we)&next(with/in/abroad))/attending/heading/(going&next(to !work | away/back | on holiday)))>group"
    unless:
      - "may/might not yet be"
      - "<may/might not? be going> to work/school"
    examples:
      - "We [might be moving] to Wales next year."
      - "Don't ring at eight, as I [may be driving]."
      - "In the future, robots [may well be doing] these jobs."
    near_misses:
      - "We might move to Wales next year."
      - "You may be wondering why I called."
    openers: ["{Soon|Next year} {I|we|you} {may|might} be <VBG>", "In the future, {we|people} may be <VBG>", "Soon {we|you} may be using", "{They|We} might be starting"]
