category: Future
subcategory: present continuous for future use

define:
  ahead: >-
    $future_time | on&!prev(going) $weekday&!NNS/NNPS | on the? NUM/ADJ of? $month | on $month | in $month | at NUM&!next(NOUN&!pm/am/o) |
    this $weekday/coming/fall/autumn/winter/spring/$month | at/over the weekend | very soon |
    in&head(@verb&!%B2) the summer/holidays/fall/autumn/morning | the day after | from NUM _{0,3} $month
  not_a_plan: "looking/(planning&!@question)/bracing/forecasting/predicting/considering/struggling/hoping/writing/thinking/wondering/waiting/feeling/trying/preparing/saving/studying/talking/asking/inviting/counting/dreaming/applying/rising/increasing/growing/becoming/facing"
  arranged: "@present_continuous&!@question&!$not_a_plan&clause($ahead)&!clause(now/currently/every/always/usually | at the moment | in NUM _ of)"
  asked: >-
    @present_continuous&@question&!$not_a_plan&!clause(now | at the moment)&
    (clause($ahead | what time)/child(when)/coming/leaving/(staying&next(for/until))/moving/arriving/bringing/(planning&next(to/on))/(going&next(to/with/away)))

constructs:
  - id: 412
    level: A2
    type: USE
    name: "Present continuous for arrangements: everyday verbs"
    explanation: "Use am, is or are + -ing with a future time for plans that are in your diary."
    topics: [present continuous for the future]
    family: {name: present continuous for arrangements, word: "@verb"}
    pattern: &arranged
      - "<$arranged>group"
      - "<@present_continuous&!@question&subj(i/we)&(going&next(to PROPN | on holiday))/(flying&next(to))/(getting&next(married))&!clause($repeated_time)>group"
    unless: "<getting> ADJ&!married/ready"
    examples:
      - "I [am meeting] Zoe tomorrow."
      - "We[’re having] a party on Saturday."
      - "Grandpa [is coming] next week."
    near_misses:
      - "I am having lunch now."
      - "We had a party on Saturday."
    openers: ["{Tomorrow|Next week|Tonight} {I'm|we are|they are} <VBG>", "{Tomorrow|Next week} {I'm|we are} {starting|doing}"]

  - id: 413
    level: A2
    type: USE
    name: "Present continuous for asking about plans: everyday verbs"
    explanation: "Ask with are you + -ing to find out what someone has planned."
    topics: [present continuous for the future, questions]
    family: {name: present continuous for asking about plans, word: "@verb"}
    pattern: &asked "<$asked>group"
    examples:
      - "What [are you doing] tonight?"
      - "[Is Ella coming] to the picnic?"
      - "When [are we leaving]?"
    near_misses:
      - "What are you doing now?"
      - "When did we leave?"
    openers: ["What are {you|we} doing {tomorrow|next week}", "When are {you|we|they} {going|starting|coming}", "Are you coming", "When are you <VBG>"]

  - id: 414
    level: B1
    type: USE
    name: "Present continuous for arrangements: more verbs"
    explanation: "The present continuous suits any future event that is already organised, such as attending, performing or competing."
    topics: [present continuous for the future]
    family: {name: present continuous for arrangements, word: "@verb"}
    pattern: *arranged
    examples:
      - "I [am attending] a workshop next Monday."
      - "She [is competing] in Glasgow tomorrow."
      - "They [are announcing] the winner tonight."
    near_misses:
      - "She is competing at the moment."
      - "I attended a workshop last Monday."
    openers: ["{Tomorrow|Next week} {I am|we are|they are} {attending|examining|launching}"]

  - id: 415
    level: B1
    type: USE
    name: "Present continuous for asking about plans: more verbs"
    explanation: "Use present continuous questions to check the details of events that people have already organised."
    topics: [present continuous for the future, questions]
    family: {name: present continuous for asking about plans, word: "@verb"}
    pattern: *asked
    examples:
      - "[Are you attending] the meeting tomorrow?"
      - "When [are they announcing] the results?"
      - "[Are they competing] next week?"
    near_misses:
      - "Why are they competing?"
      - "When did they announce the results?"
    openers: ["When are {you|we|they} {attending|announcing|launching|examining}"]

  - id: 416
    level: B2
    type: USE
    name: "Present continuous for arrangements: a wide range of verbs"
    explanation: "Announce definite professional or public arrangements with precise verbs in the present continuous."
    topics: [present continuous for the future]
    family: {name: present continuous for arrangements, word: "@verb"}
    pattern: *arranged
    examples:
      - "They [are renovating] the library next summer."
      - "The council [is demolishing] the old mill on Monday."
      - "The hotel [is refurbishing] its rooms next month."
    near_misses:
      - "They are renovating the library at the moment."
      - "The council demolished the old mill on Monday."
    openers: ["{Tomorrow|Next month} {we|they} are {implementing|assessing|investigating|resuming}"]

  - id: 417
    level: B2
    type: USE
    name: "Present continuous for asking about plans: a wide range of verbs"
    explanation: "Enquire about fixed arrangements of any kind by putting a precise verb into a present continuous question."
    topics: [present continuous for the future, questions]
    family: {name: present continuous for asking about plans, word: "@verb"}
    pattern: *asked
    examples:
      - "When [are they renovating] the pool?"
      - "[Are they demolishing] the tower next year?"
      - "When [are you resuming] your studies?"
    near_misses:
      - "Why are they renovating the pool?"
      - "When did you resume your studies?"
    openers: ["When are {you|we|they} {resuming|implementing|assessing|unveiling}"]
