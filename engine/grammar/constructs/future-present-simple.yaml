category: Future
subcategory: present simple for future use

define:
  subject: "!@finite/PUNCT{1,6}"
  looks_ahead: "will/shall/(going&@semi_modal&@present)/@imperative/please/(~plan/~hope/~want/~intend/like&next(to))"
  future_main: "aux(will/shall)/@going_to/@semi_modal/@imperative/(aux(can/could)&@question)/(:xcomp&head(~plan/~hope/~want/~intend/(like&aux(would))))/(~want/~plan/~hope/~intend&next(to))"
  timetabled: "~start/~begin/~finish/~end/~leave/~arrive/~depart/~open/~close/~land/(~take&next(place/off))"

constructs:
  - id: 418
    level: A2
    type: FORM
    name: "'When' + present simple for the future"
    explanation: "Don't put will after when: say when I get home, even if you mean tomorrow."
    topics: [present simple for the future, time clauses]
    pattern:
      - "<when $subject @present_simple&!@question&:advcl&head($future_main)>"
      - "<when&sent(will/shall)&!prev(~know/~ask) $person $adverb? @present_simple&!:relcl/:ccomp&!head(@present_simple)>"
      - "<when&sent(would like/love to | can/could you | you can !@finite{1,5} me/us) $person $adverb? @present_simple&~come/~arrive/~finish/~get/~return/~grow/~meet/~see/~find/~leave/~visit>"
    unless:
      - "<when> someone/somebody/people/one/everyone/anyone"
      - "<when> a/an NOUN"
      - "<when> you/we/they want/need/like/love/think/feel/know"
      - "<when> you have a/an/DT _{0,2} NOUN&!~moment/~minute/~chance/~time/~day/~second/~break/~holiday"
      - "<when $subject @present_simple&head(@have_to&!aux(will))>"
      - "<when $subject @present_simple&head(@semi_modal&~have&!aux(will))>"
      - "<when $subject @present_simple> (!will/please)* you may/can&!after(will)"
      - "<when&!sent(will/shall/going/please/me/us/~want/~plan/~hope/like/love)> it/he/she/they @present_simple"
      - "<when&!sent(will/shall/going/please/me/us/~want/~plan/~hope/like/love)> you are/drive/go/travel/use"
      - "<when> he/she/they/it VBZ/VBP&!sent(will/shall/going/@imperative/would/can/could/i/we)"
      - "<when it comes> to"
    examples:
      - "I will text you [when the train arrives]."
      - "[When I grow] up, I want to be a pilot."
      - "Please lock the door [when you leave]."
    near_misses:
      - "I feel happy when the sun shines."
      - "When does the train arrive?"
    openers: ["When {I|we|you} <VB> … will", "When {I have time, I|we finish, we|you try it, you|it is ready, we|that happens, we} will", "I will tell you when {I|it}"]

  - id: 419
    level: A2
    type: USE
    name: "'I hope' + present simple"
    explanation: "Use I hope with the present simple for something good that you want to happen."
    topics: [present simple for the future]
    pattern: "<hope&!NOUN that? !@verb/@auxiliary/PUNCT/to{1,4} (do/does not)? $adverb? @present_simple&!(~be&!after($future_time)&!subj(weather))&!~understand/~know/~mind>"
    examples:
      - "I [hope you have] a good trip."
      - "We [hope it doesn't rain] tomorrow."
      - "I [hope that our team wins]."
    near_misses:
      - "I hope to have a good trip."
      - "I hope you had a good trip."
    openers: ["{I|We} hope {you|they} <VB>", "I hope {it|this|that} {helps|works|goes}", "I hope you {have|like|find}"]

  - id: 420
    level: A2
    type: USE
    name: "Present simple for timetables"
    explanation: "Use the present simple for future events on a timetable, like trains, lessons and films."
    topics: [present simple for the future]
    pattern:
      - "<$timetabled&@present_simple&!@conditional&!child(when)&!@passive&!subj(NNS/NNPS&!lessons/classes/holidays/exams)&!subj(i/you/we/they/he/she)&clause($future_time | at NUM/noon/midnight | on $weekday/NUM&!NNS/NNPS | what time)&!next(to VB)&!clause($repeated_time)>group"
      - "<$timetabled&@present_simple&@main&!next(to VB)&clause($future_time)>group"
      - "<~be&@present_simple&@main&subj(party/concert/match/exam/test/meeting/class/lesson/wedding/flight/game/appointment/birthday/show)&clause($future_time | on $weekday&!NNS/NNPS | at NUM)>group"
    unless:
      - "<_&@present_simple&sent(as soon as)&subj(i/we/you)>"
      - "<takes/starts/begins/ends&sent(annual/annually/festival/traditional/celebrate/celebrated/celebration | new year | every year)&!sent($future_time)>"
    examples:
      - "Our train [leaves] at 9.40 tomorrow."
      - "The new term [starts] next week."
      - "The concert [is] on Friday."
    near_misses:
      - "I leave home at eight every day."
      - "Our train left at 9.40."
    openers: ["{Tomorrow|Next week} it {starts|begins|ends}", "{It|The next one} {starts|ends} {at|tomorrow}", "What time does it start"]

  - id: 421
    level: B1
    type: FORM
    name: "'As soon as' + present simple for the future"
    explanation: "Use as soon as with the present simple when one future event will come straight after another."
    topics: [present simple for the future, time clauses]
    pattern: "<as&sent($looks_ahead/can/could/must/should) soon as&!next(possible) $subject @present_simple>"
    unless:
      - "<as&!sent(will/shall/going) soon as> $subject @present_simple&head(@present_simple&@main&!~plan/~hope/~want/~intend)"
      - "<as&!sent(will/shall/going/would/please/must/should/can/could) soon as> ... , (!@finite)+ @present_simple&!@imperative&!~plan/~hope/~want/~intend"
    examples:
      - "We will eat [as soon as Dad gets] home."
      - "[As soon as the rain stops], we are going to plant the seeds."
      - "Ring me [as soon as you know]."
    near_misses:
      - "Ring me as soon as possible."
      - "We ate as soon as Dad got home."
    openers: ["As soon as {I know, I|we finish, we|it is ready, we|you start, you|that happens, we} will", "As soon as {I|we|you} <VB> … will", "I will start as soon as I", "Tell me as soon as you"]

  - id: 422
    level: C1
    type: FORM
    name: "'By the time' + present simple for the future"
    explanation: "By the time takes the present simple to set a future deadline, while the main clause says what will be true by then."
    topics: [present simple for the future, time clauses]
    pattern: "<by&sent(will/shall/going/should/((may/might)&!next(already))/@imperative/~hope/~want) the time that? $subject @present_simple/VBZ/VBP>"
    examples:
      - "[By the time you read] this, I will be in Lisbon."
      - "The shops will have shut [by the time we get] there."
      - "[By the time the guests arrive], the room should be ready."
    near_misses:
      - "By the time we got there, the shops had shut."
      - "I was surprised by the time it took."
    openers: ["By the time {you finish, you|we finish, we|it ends, we|that happens, it|it is ready, you} will", "By the time {I|we|you|they} <VB> … will"]

  - id: 423
    level: C1
    type: USE
    name: "'I suggest that …' + present simple"
    explanation: "After suggest, recommend or insist, a present simple clause can name the future action that you are calling for."
    topics: [present simple for the future, advice and suggestions]
    pattern:
      - "<suggest/recommend/propose/insist/demand/request/advise/urge&VERB&(subj(i/we)/aux(would)) that !@verb/@auxiliary/PUNCT{1,5} (do/does not)? $adverb? VBZ/VBP/VB&!be&!(~have&@auxiliary)&!@relative&!next(to&prev(~have))>"
      - "<suggest/recommend/propose/insist&VERB&subj(i/we) we/they/he/she (do/does not)? $adverb? VBZ/VBP/VB>"
      - "<~recommend/~insist/~demand/~propose/~request&VERB&!@past that !@verb/@auxiliary/PUNCT{1,5} $adverb? VBZ/VBP&!$state_verb>"
    unless:
      - "<that> before/after/if/when/while"
      - "<insist that i>"
      - "people/some/others would? <suggest>"
    examples:
      - "I [suggest that the club buys] new nets."
      - "We [recommend that everyone arrives] early."
      - "I [insist that you stay] for dinner."
    near_misses:
      - "The figures suggest that prices are high."
      - "I suggest buying new nets."
    openers: ["I {suggest|recommend} that {we|you|everyone|they}", "I would propose that we", "We recommend that you"]

  - id: 424
    level: C2
    type: FORM
    name: "'Only when … will …': inversion about the future"
    explanation: "Open with only when and a present simple clause, then invert will and its subject, to insist on the one necessary condition."
    topics: [present simple for the future, inversion, emphasis]
    pattern: "<only when/once/after $subject @present/VBP/VBZ ... will/shall&next($noun_phrase $adverb? VB/VBP)&!prev($person)>"
    examples:
      - "[Only when the weather improves will] they open the road."
      - "[Only when we listen to each other will] we find a solution."
      - "[Only when you try it yourself, will] you understand."
    near_misses:
      - "The road will reopen only when the snow melts."
      - "Only when the snow melted did the road reopen."
    openers: ["Only when {we|you|people|they} <VB> … will", "Only when we understand this will we", "Only when you try it will you", "Only when that happens will things"]
