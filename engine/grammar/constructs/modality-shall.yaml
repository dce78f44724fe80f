category: Modality
subcategory: shall

define:
  shall_verb: "@verb&aux(shall)&!@shared"
  outcome: "become/see/find/benefit/increase/improve/grow/lead/die/suffer/continue/happen/bring/gain/succeed/disappear/change/prevail/rise/attract/face/lose/end/pass/help"

constructs:
  - id: 567
    level: A2
    type: FORM
    name: "'Shall': affirmative"
    explanation: "After I or we, you can use shall in place of will."
    topics: [shall, modal verbs]
    pattern: "<$shall_verb&@affirmative&!@inverted>group"
    examples:
      - "I [shall be] there at five."
      - "We [shall miss] you."
      - "I [shall never forget] it."
    near_misses:
      - "Shall we go?"
      - "I will be there at five."
    openers: ["{I|We} shall", "{I|We|Now I|Then we} shall <VB>", "I shall try", "We shall see"]

  - id: 568
    level: A2
    type: FORM
    name: "'Shall': questions"
    explanation: "Put shall before I or we to ask what to do."
    topics: [shall, questions, modal verbs]
    pattern:
      - "<shall i/we $adverb? VB/VBP>"
      - "<$shall_verb&@question>group"
      - "<shall i/we> $"
    examples:
      - "[Shall we start]?"
      - "Where [shall I put] this?"
      - "what time [shall we meet]"
    near_misses:
      - "We shall start at ten."
      - "Should we start?"
    openers: ["Shall {I|we}", "{What|Where|How|When} shall {I|we}"]

  - id: 569
    level: A2
    type: USE
    name: "'Shall I …?' for offers"
    explanation: "Ask Shall I …? when you want to do something for someone."
    topics: [shall, requests and offers, questions, modal verbs]
    pattern: "<shall&!prev($wh (!,/`;`){0,14})&!before(~know/~ask/~wonder) i $adverb? VB/VBP>"
    unless:
      - "<shall i> (ask/wear/need/have/be/pack | _{1,8} with me | take/bring any/some? money/clothes/cash)"
    examples:
      - "[Shall I carry] your bag?"
      - "It's hot, [shall I open] a window?"
      - "[shall i make] some tea"
    near_misses:
      - "What shall I wear?"
      - "Shall we carry it together?"
    openers: ["Shall I <VB>", "Shall I {tell you|help|show you|explain|give you|make|get}"]

  - id: 570
    level: A2
    type: USE
    name: "'Shall we …?' for suggestions"
    explanation: "Ask Shall we …? to give an idea for something to do together."
    topics: [shall, advice and suggestions, questions, modal verbs]
    pattern:
      - "<shall we $adverb? VB/VBP&!be>"
      - "<shall we> $"
    examples:
      - "[Shall we play] outside?"
      - "[Shall we meet] at four?"
      - "Let's eat, [shall we]?"
    near_misses:
      - "Shall I play the piano?"
      - "We shall meet at four."
    openers: ["Shall we", "{So|Now|Well}, shall we", "Shall we {try|talk about|start|look at|go}"]

  - id: 571
    level: B1
    type: USE
    name: "'I shall' for plans and intentions"
    explanation: "In formal English, use I shall or we shall to say what you intend to do."
    topics: [shall, modal verbs]
    pattern: "<$shall_verb&!@question&subj(i/we)&!(@result/$outcome&!see)>group"
    unless:
      - "<shall> be able/grateful/glad/happy/pleased"
      - "~hope/sure/afraid that? i/we <shall>"
      - "($wh (!,/@finite){0,7} | if/whether) i/we <shall>"
      - "<shall> i/we"
      - "less/more/fewer/JJR _{0,3} we <shall see/have/be>"
      - "we <shall see> ($wh/if/whether/about | $)"
    examples:
      - "I [shall send] you the details tomorrow."
      - "We [shall arrive] on Monday."
      - "I [shall be waiting] at the gate."
    near_misses:
      - "Shall I send you the details?"
      - "Members shall pay a fee."
    openers: ["{I|We|Next I|Then we|From now on, I} shall <VB>", "{I|We} shall {try|start|make}"]

  - id: 572
    level: B1
    type: USE
    name: "'What shall I …?' for asking advice"
    explanation: "Use a question word + shall I when you want someone to help you decide."
    topics: [shall, advice and suggestions, questions, modal verbs]
    pattern:
      - "$wh _{0,3} <shall i $adverb? VB/VBP>"
      - "what <shall we do>"
      - "<shall i VB> ... or"
    examples:
      - "What [shall I wear] to the party?"
      - "Which book [shall I read] first?"
      - "[Shall I phone] her or write?"
    near_misses:
      - "Shall I help you?"
      - "I shall wear my blue dress."
    openers: ["{What|Which one|Where|How|So what} shall I", "What shall {I|we} do"]

  - id: 573
    level: C1
    type: FORM
    name: "'Shall not' and 'shan't'"
    explanation: "Shall not, or shan't in speech, is a formal or emphatic alternative to will not."
    topics: [shall, negation, modal verbs]
    pattern:
      - "<$shall_verb&@negative>group"
      - "<shall not>"
    examples:
      - "I [shall not mention] it again."
      - "We [shan't be] long."
      - "The fee [shall not be refunded]."
    near_misses:
      - "I will not mention it again."
      - "I shall mention it."
    openers: ["{I|We|You|They|It} shall not", "{I|We} shan't"]

  - id: 574
    level: C1
    type: USE
    name: "'Shall' for formal rules and orders"
    explanation: "In contracts, laws and regulations, shall states what someone is required to do."
    topics: [shall, obligation and permission, modal verbs]
    pattern: "<$shall_verb&!@question/@result&subj(!i/we/it/this/that)&!$outcome/need/enjoy/disappointed&!(be/have&!@passive&!next(responsible/liable))>group"
    examples:
      - "Each player [shall wear] a number."
      - "All fees [shall be paid] in advance."
      - "No member [shall enter] without a card."
    near_misses:
      - "I shall wear a hat."
      - "Each player should wear a number."
    openers: ["{Everyone|No one|Each person|All members} shall <VB>", "Everyone shall {follow|keep}", "No person shall use", "{They|Everyone} shall be given"]

  - id: 575
    level: C2
    type: USE
    name: "'Shall' in the result of an if-clause"
    explanation: "In formal writing, shall can replace will to state the consequence of a condition with some solemnity."
    topics: [shall, conditionals, modal verbs]
    pattern:
      - "<$shall_verb&@result&!@question>group"
      - "if/unless _{2,12} , i/we <shall not? $adverb? VB>"
    unless:
      - "<shall> i/we"
    examples:
      - "If nothing changes, we [shall lose] the forest."
      - "I [shall complain] if it happens again."
      - "Unless we hurry, we [shall be] late."
    near_misses:
      - "If it rains, shall we stay in?"
      - "If nothing changes, we will lose the forest."
    openers: ["If {we|I|you|they} … shall", "If {that happens|nothing changes|all goes well|we do that}, {I|we} shall"]

  - id: 576
    level: C2
    type: USE
    name: "'Shall' for formal predictions"
    explanation: "Shall lends a prediction a formal, confident or even prophetic tone."
    topics: [shall, modal verbs]
    pattern:
      - "<$shall_verb&!@question/@passive&subj(!i/we/you)&$outcome/be/have/need/enjoy&!next(responsible/liable)>group"
      - "<$shall_verb&!@question&subj(we)&(($outcome&!see/help/bring)/clause(one day | in the future | soon/never/eventually))>group"
    unless:
      - "<shall&!verb(@result)&!sent(will/result/future/soon/never/~hope/~believe/sure/~year/~century/~day)> not? $adverb? be/have/need"
      - "<shall> i/we"
    examples:
      - "The whole region [shall benefit] from the railway."
      - "One day we [shall live] on other planets."
      - "These hard times [shall pass]."
    near_misses:
      - "I shall phone you tonight."
      - "All fees shall be paid in advance."
    openers: ["{One day|In the future,} we shall", "{The future|Time} shall bring", "In time, {this|it} shall {become|pass}", "The world shall see", "{They|People} shall find"]
