category: Future
subcategory: future expressions with be

define:
  is: "am/is/are"
  # In "my aim is to win", the infinitive says what the subject is.
  agent: >-
    i/you/he/she/we/they/PROPN/who/~student/~pupil/~visitor/~guest/~passenger/~candidate/~child/~member/staff/~employee/
    ~president/~minister/queen/king/~government/~company/everyone/nobody/~player/~driver/~worker/police/mayor/council
  event: "~meeting/conference/seminar/event/show/concert/festival/exhibition/~course/~factory/~store/~shop/~office/~branch/~flight/~train/ceremony/election/trial"
  is_to: "$is&(subj($agent)/prev(i/you/he/she/we/they))&!prev(there)&!@relative&!child(how)&!before(what/all/thing/things $noun_phrase)"

constructs:
  - id: 360
    level: B2
    type: FORM
    name: "'Be about to': present forms"
    explanation: "Form this future expression with am, is or are + about to + the base form of the verb."
    topics: [future expressions]
    pattern: "<$is not? PRP? $adverb? about to> $adverb? VB/VBP/NN"
    examples:
      - "Hurry, the show [is about to] start!"
      - "We[’re just about to] have lunch."
      - "[Are you about to] leave?"
    near_misses:
      - "The show was about to start."
      - "The show is about two sisters."
    openers: ["{I am|We are|It is|They are|You are|Things are} about to", "{I'm|We're} just about to"]

  - id: 361
    level: B2
    type: FORM
    name: "'Be due to': present forms"
    explanation: "Follow am, is or are with due to and a verb to say when something should happen."
    topics: [future expressions]
    pattern: &due_to "<$is not? PRP? $adverb? due to> $adverb? VB/(open/start/arrive/begin/finish/end/leave/land/close/return&!next(of/NOUN))"
    unless: "<due to> ~require/~need/~want/~like/~know/~lack/~cause"
    examples:
      - "The ferry [is due to] leave at noon."
      - "We [are due to] meet the mayor on Friday."
      - "The museum [is not due to] reopen until May."
    near_misses:
      - "The delay is due to fog."
      - "The ferry was due to leave at noon."
    openers: ["{It is|They are|We are|I am} due to {start|finish}", "{It is|They are} due to {arrive|be}", "{We are|I am} due to <VB>"]

  - id: 362
    level: B2
    type: FORM
    name: "'Be to' + verb: present forms"
    explanation: "Am, is or are + to + verb is a formal way to speak of what has been decided for the future."
    topics: [future expressions]
    pattern:
      - "<$is_to not? to> $adverb? VB&!blame&!next(believed)&!before(goal/aim/purpose/objective)"
      - "<$is&!subj(aim/goal/dream/plan/idea/purpose/thing/way/wish/ambition/what/key/solution/secret/point/option/step/it/objective/hope/alternative/advice/VERB)&!child(how) not? to> be VBN&!believed/blamed/expected"
      - "<$is&subj($event) not? to> take/start/begin/open/close/end/finish/arrive/leave/reopen/continue"
    unless:
      - "~goal/~aim/~purpose/~objective/~task/~job/~role/~mission/~idea/~way/~challenge/~key/~step (!@finite/,)* <is/are/was/were to>"
      - "as ADJ as $person <am/is/are to>"
      - "i <am to> say/tell/write"
      - "(what a/an ADJ? NOUN | DT ADJ? NOUN&!$time_noun) $person <am/is/are/was/were to>"
      - "^ the? first/second/third/next/last/another/other/one one? <is to>"
    examples:
      - "The president [is to] visit Japan in March."
      - "We [are to] meet at the town hall."
      - "A new bridge [is to] be built next year."
    near_misses:
      - "My dream is to visit Japan."
      - "We are going to meet at the town hall."
    openers: ["{We are|They are|You are|I am} to <VB>", "{We|They} are to {begin|meet|make}"]

  - id: 363
    level: B2
    type: USE
    name: "'Be about to' for the immediate future"
    explanation: "Use be about to, often with just, for something that will happen in the next few moments."
    topics: [future expressions]
    pattern: "<$is PRP? $adverb? about to> $adverb? VB/VBP/NN"
    examples:
      - "Take an umbrella: it [is about to] rain."
      - "I[’m just about to] ring her."
      - "The runners [are about to] cross the line."
    near_misses:
      - "I was just about to ring her."
      - "I am not about to apologise."
    openers: ["{I'm|We're} just about to", "{You are|Something is|We are|It is|Things are|They are} about to"]

  - id: 364
    level: B2
    type: USE
    name: "'Be to' for obligations and instructions"
    explanation: "People in authority use be to + verb to state what others must or must not do."
    topics: [future expressions, obligation and permission]
    pattern:
      - "<$is_to&subj(you/they/~student/~pupil/~visitor/~guest/~passenger/~candidate/~child/staff/~employee/everyone/nobody/~member/~player)&!child(if) not? to> $adverb? VB&!blame"
      - "<$is_to&!child(if) not to> VB&!blame"
      - "<$is&!child(if/how) not? to> be kept/returned/handed/worn/taken/left/used/completed/submitted/switched/respected/followed/paid/treated/removed/obeyed/avoided/signed/sent/delivered/informed/given/made"
      - "all? ~visitor/~student/~pupil/~guest/~passenger/~candidate/~employee/staff <are not? to> VB/report"
    examples:
      - "You [are to] stay here until I return."
      - "Pupils [are not to] run in the corridors."
      - "All forms [are to] be returned by Monday."
    near_misses:
      - "Your job is to stay here."
      - "The president is to visit Japan."
    openers: ["You are {to|not to}", "{They are|Everyone is} to <VB>", "You are to {keep|wait}", "It is to be {kept|used|completed}", "Nobody is to"]

  - id: 365
    level: B2
    type: USE
    name: "'Be due to' and 'be to' for schedules"
    explanation: "News reports and notices give the date of a coming event with is due to or is to + verb."
    topics: [future expressions]
    pattern:
      - *due_to
      - "<$is_to&!child(if)&after($future_time | on $weekday/NUM | in $month | at NUM) to> VB"
      - "<$is to> (be held/opened/built/published/released/launched/announced | take place)"
      - "<$is&subj($event) to> start/begin/open/close/end/finish/arrive/leave/reopen"
    unless:
      - "<due to> ~require/~need/~want/~like/~know/~lack/~cause"
      - "~goal/~aim/~purpose/~objective/~task/~job/~role/~mission/~idea/~way/~challenge/~key/~step (!@finite/,)* <is/are/was/were to>"
      - "as ADJ as $person <am/is/are to>"
      - "i <am to> say/tell/write"
    examples:
      - "Our plane [is due to] land at six."
      - "The king [is to] open the hospital next week."
      - "The festival [is to] be held in June."
    near_misses:
      - "Her success is due to hard work."
      - "My plan is to leave next week."
    openers: ["{It is|They are|We are} due to {start|finish}", "{It is|They are|The next one is} due to <VB>", "It is to {be held|take place}"]
