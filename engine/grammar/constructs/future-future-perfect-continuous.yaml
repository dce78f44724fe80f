category: Future
subcategory: future perfect continuous

define:
  will_have_been_doing: "@perfect&@continuous&!@shared&aux(will/shall)"
  point_ahead: "$future_time | by/when | this $time_noun | in $month/NUM | on $weekday"

constructs:
  - id: 371
    level: B2
    type: FORM
    name: "Future perfect continuous: affirmative"
    explanation: "Form this tense with will have been + -ing for an activity that continues up to a future moment."
    topics: [future perfect continuous]
    pattern: "<$will_have_been_doing&!@negative>group"
    examples:
      - "By June I [will have been learning] French for five years."
      - "They[’ll have been driving] all night."
      - "Soon she [will have been teaching] here for a decade."
    near_misses:
      - "By June I will have learned the whole poem."
      - "I have been learning French for five years."
    openers: ["{I|We|You|They} will have been <VBG>", "By then, {I|we|they|it} will have been <VBG>", "{I|We} will have been {working|doing}"]

  - id: 372
    level: B2
    type: FORM
    name: "Future perfect continuous: negative"
    explanation: "Use won't have been + -ing to say that an activity will not have lasted long, or happened at all, by a future time."
    topics: [future perfect continuous, negation]
    pattern: "<$will_have_been_doing&@negative>group"
    examples:
      - "We [won't have been waiting] long by the time it opens."
      - "He [will not have been working] there for a full year until May."
      - "They [won’t have been sleeping] much."
    near_misses:
      - "We haven't been waiting long."
      - "We won't be waiting long."
    openers: ["{I|We|You|They|It} won't have been <VBG>", "{I|We|They} won't have been {working|doing}"]

  - id: 373
    level: B2
    type: USE
    name: "Future perfect continuous for duration up to a future point"
    explanation: "Imagine a future date and use will have been + -ing with for to stress how long an activity will have lasted."
    topics: [future perfect continuous]
    pattern: "<$will_have_been_doing&sent($point_ahead | for&obj($time_noun))>group"
    examples:
      - "Next month we [will have been living] here for ten years."
      - "By midnight it [will have been snowing] for twelve hours."
      - "When she retires, she [will have been nursing] since 1990."
    near_misses:
      - "You will have been wondering about the noise."
      - "Next month we will be living here."
    openers: ["{By then|By next year|Soon}, {I|we|they} will have been <VBG>", "By next year, {I|we} will have been doing this for", "By then, it will have been going on for"]

  - id: 374
    level: C2
    type: USE
    name: "Future perfect continuous for assumptions"
    explanation: "Will have been + -ing can express a confident guess about what someone has been doing up to now."
    topics: [future perfect continuous, modals of deduction]
    pattern: "<$will_have_been_doing&!subj(i/we)&!sent($point_ahead | for&obj($time_noun))>group"
    examples:
      - "You [will have been wondering] why I haven't written."
      - "No doubt they [will have been following] the news."
      - "Let her rest; she[’ll have been working] hard."
    near_misses:
      - "By May they will have been working here for a year."
      - "You have been working hard."
    openers: ["{You|They|Many people|No doubt you} will have been <VBG>", "You will have been {wondering|thinking}", "They will have been expecting"]
