category: Future
subcategory: future with will and shall

define:
  will_do: "@modal&aux(will)&!@perfect&!@continuous"
  shall_do: "@modal&aux(shall)&!@perfect&!@continuous"
  favour: >-
    help/send/give/bring/lend/tell/show/call/phone/pass/open/close/shut/let/pick/carry/hold/wait/write/check/fetch/marry/
    excuse/forgive/stop/turn/drive/join/teach/explain
  asks_favour: "$will_do&@yes_no&subj(you)&(clause(please | for me/us)/($favour&!next(to VB))/(come&clause(with me/us | to my/our)))"
  fixed_time: "at/from/until NUM/noon/midnight/midday | on $weekday/$month/NUM | on the _ of? $month | in $month | at the time"
  expecting: "~think/sure/~believe/~expect/~guess/~suppose/~bet/afraid/~predict/probably/perhaps/maybe/certain/~doubt"
  lifelong: "always/never/forever | for ever | for the rest of | as long as | all my/our life/lives | throughout my/our | one day | until the"

constructs:
  - id: 382
    level: A1
    type: FORM
    name: "'Will': affirmative"
    explanation: "Put will or 'll before a verb to talk about the future."
    topics: [will]
    pattern:
      - "<@modal&aux(will)&@affirmative&!@perfect&!@continuous&!VBZ/VBD>group"
      - "_ <will&@elliptic&@affirmative>"
    examples:
      - "I [will call] you tonight."
      - "She[’ll be] ten in May."
      - "we [will also visit] the zoo"
    near_misses:
      - "I won't call you tonight."
      - "Will is my best friend."
    openers: ["{I|We|You|It|They|That|People} will", "{I'll|We'll|You'll}"]

  - id: 383
    level: A1
    type: USE
    name: "'Will' for plans"
    explanation: "Use I will or we will to say what you plan to do."
    topics: [will]
    pattern: "<$will_do&@affirmative&subj(i/we)&!@passive&!~need/~miss/~feel/~like/~love/~die/~lose/~enjoy/~know/~become&!(be&child(:acomp))&!@semi_modal>group"
    unless:
      - "(~hope/~wish/afraid/sure/~know/~believe/if/whether/which/when that?) i/we <will>"
      - "<will> $adverb? (pass/receive/win/fail/survive | have a/the ADJ? chance/opportunity | be able)"
      - "<will never/always forget/remember>"
    examples:
      - "I [will make] a cake for your birthday."
      - "We[’ll go] to the park after lunch."
      - "Tomorrow I [will clean] my room."
    near_misses:
      - "It will rain tomorrow."
      - "I will be sad without you."
    openers: ["{I will|We will|I'll|Tomorrow I will|Next we will} <VB>", "{I'll|We will} {try|start|make}"]

  - id: 384
    level: A2
    type: FORM
    name: "Future with 'I shall' and 'we shall'"
    explanation: "After I and we, you can use shall in place of will."
    topics: [shall]
    pattern:
      - "<@modal&aux(shall)&@affirmative&subj(i/we)>group"
      - "i/we <shall $adverb? VB>"
    unless:
      - "<shall> i/we"
    examples:
      - "I [shall ask] my teacher."
      - "We [shall be] home by six."
      - "I [shall really miss] you."
    near_misses:
      - "Shall I ask my teacher?"
      - "I should ask my teacher."
    openers: ["{I|We} shall", "{I|We} shall {try|be}", "{Now|Then} {I|we} shall", "We shall see"]

  - id: 385
    level: A2
    type: FORM
    name: "'Will': negative"
    explanation: "Use won't or will not before a verb for something that is not going to happen."
    topics: [will, negation]
    pattern:
      - "<@modal&aux(will)&@negative&!@perfect&!@continuous>group"
      - "<will not> $"
    examples:
      - "I [won't forget] your birthday."
      - "The shop [will not open] on Monday."
      - "it [won’t take] long"
    near_misses:
      - "I don't forget birthdays."
      - "The shop wouldn't open."
    openers: ["{I|We|You|It|They|That} won't", "{It|I|People} will not"]

  - id: 386
    level: A2
    type: FORM
    name: "'Will' and 'shall': questions"
    explanation: "Put will or shall before the subject to ask about the future."
    topics: [questions]
    pattern: "<$will_do/$shall_do&@question&!@shared>group"
    examples:
      - "[Will it snow] tomorrow?"
      - "When [will you be] back?"
      - "Where [shall we sit]?"
    near_misses:
      - "I wonder when you will be back."
      - "Would it snow in May?"
    openers: ["Will {you|it|we|they}", "{What|How} will {you|we}", "When will it", "What shall we"]

  - id: 387
    level: A2
    type: USE
    name: "'Shall I …?': offering to do something next"
    explanation: "Ask Shall I when you want to do something to help."
    topics: [shall, requests and offers]
    pattern: "(^ | !$wh/NOUN/nor/neither/never) <shall i $adverb? VB/VBP>"
    examples:
      - "[Shall I carry] your bag?"
      - "It's cold, [shall I close] the window?"
      - "[shall i make] some tea"
    near_misses:
      - "What shall I wear?"
      - "I shall carry your bag."
    openers: ["Shall I", "Shall I {tell you|help|show you|give you|start|try}"]

  - id: 388
    level: A2
    type: USE
    name: "Future with 'will': asking what someone plans"
    explanation: "Use a question with will to find out what someone plans to do."
    topics: [will, questions]
    pattern: "<$will_do&@question&subj(you/we/he/she/they/PROPN)&!$asks_favour&!@passive&!child(ever/even/still/really)&!(subj(we/they)&@yes_no&!meet/go/leave/stay/start/come/take/eat/visit/travel/bring/join/arrive/play/have)&!find/survive/die/become/feel/know/like/remember/forget/win/lose>group"
    examples:
      - "[Will you stay] in a hotel?"
      - "What [will you do] in the holidays?"
      - "When [will they leave]?"
    near_misses:
      - "Will you help me, please?"
      - "Will it rain?"
    openers: ["{What|How|When|Where} will you <VB>", "What will {you|we|they} do", "Will you try", "When will you start"]

  - id: 389
    level: A2
    type: USE
    name: "'Will you …?' for requests"
    explanation: "Say Will you, often with please, to ask someone to do something."
    topics: [will, requests and offers]
    pattern:
      - "<$asks_favour>group"
      - "<will you please VB/VBP>"
      - "<will&!prev($wh) you buy/get/make/find/save> me/us"
    examples:
      - "[Will you pass] the salt, please?"
      - "[Will you help] me with this box?"
      - "[Will you buy] some milk for me?"
    near_misses:
      - "Will you be at school tomorrow?"
      - "When will you help me?"
    openers: ["Will you please", "Will you {help|tell|show|let|give} me", "Will you please <VB>"]

  - id: 390
    level: A2
    type: USE
    name: "'Shall we …?': suggesting what to do next"
    explanation: "Use Shall we + a verb when you want friends to do something with you."
    topics: [shall, advice and suggestions]
    pattern:
      - "<shall&!prev(nor/neither/never/then) we $adverb? VB/VBP>"
      - ", <shall we> $"
    unless: "shall we be"
    examples:
      - "[Shall we play] cards?"
      - "Where [shall we meet]?"
      - "Let's start, [shall we]?"
    near_misses:
      - "We shall play cards."
      - "Shall I play?"
    openers: ["Shall we <VB>", "Shall we {talk about|try|start|look at|go}", "{What|Where} shall we"]

  - id: 391
    level: A2
    type: USE
    name: "'Will' for being ready to help"
    explanation: "Use will to say that someone is happy to do something for another person."
    topics: [will]
    pattern:
      - "<$will_do&@affirmative&!@passive&!obj(attention)&help/drive/lend/carry/pay/pick/fetch/bring/take/give/show/teach/cook/send/buy/collect&subj(i/we/he/she/PROPN/mother/father/mum/mom/dad/brother/sister/~friend/~parent/uncle/aunt)&(next(me/you/us/him/them/her)/clause(for you/us/me)/help/lend/pay)>group"
      - "<will $adverb? be happy/glad/pleased> to"
      - "<will gladly/happily/willingly VB>"
      - "<$will_do&@affirmative&subj(i/we)&(bring/(wait&next(for you)))>group"
    examples:
      - "That looks heavy, I[’ll help] you."
      - "My dad [will take] us to the station."
      - "We [will gladly look] after your cat."
    near_misses:
      - "The journey will take an hour."
      - "My dad took us to the station."
    openers: ["{I will|I'll|We will} {help|show|give} you", "{I|We} will be happy to", "I will gladly"]

  - id: 392
    level: B1
    type: USE
    name: "'Will' for fixed plans and timetables"
    explanation: "Use will with a time or date to announce something that is officially arranged."
    topics: [will]
    pattern:
      - "<$will_do&!@question&!subj(i/we/you)&clause($fixed_time)>group"
      - "<$will_do&!@question&(take&next(place))/held>group"
      - "<$will_do&!@question&clause($fixed_time)&(meet/start/begin/finish/end/arrive/depart/leave/land/(@negative&!@relative/@passive))>group"
    unless:
      - "when/if $noun_phrase <will>"
      - "<will _> at NUM (NUM/thousand/thousands/million/percent/`%`/years/dollars/pounds)"
      - "<will _> _ at NUM years"
      - "<will _&child(probably/maybe/perhaps)>"
    examples:
      - "The coach [will leave] at 7.15."
      - "Classes [will begin] on 4 September."
      - "The final [will take] place in Cardiff."
    near_misses:
      - "The coach will probably be full."
      - "Classes began on 4 September."
    openers: ["{It|This|The next one} will {take place|be held}", "It will {start|begin|end} {at|on Monday}"]

  - id: 393
    level: B1
    type: USE
    name: "'Will' for predictions"
    explanation: "Use will, often with I think or probably, to say what you expect to happen."
    topics: [will]
    pattern:
      - "<$will_do&!@question&(before($expecting)/child(probably/definitely/certainly/surely/likely))&!(subj(i/we)&go/buy/come/take/stay/visit/try/call)>group"
      - "<$will_do&!@question&!subj(i/we)&(@result/clause(in the future | one day | in NUM years))>group"
      - "<$will_do&!@question&!subj(i/we)&like/love/enjoy/become/feel/regret/rain/snow/win/disappear/increase/change/grow/improve/rise/fall/die/happen/lose/worry/forget/continue&!before(~hope)>group"
      - "<$will_do&@question&!subj(i/you/we/he/she/they/PROPN)>group"
      - "<$will_do&@affirmative&(be&subj(it/that/this/life/world/things)&(child(:acomp)/child(:attr&child(:amod))))/(have&subj(you/they)&obj(fun/time/~problem/(lot&next(of fun))))&!before(~hope)&!clause($fixed_time)>group"
    unless:
      - "~essay/~report/~article/~paper/~section/~chapter/~letter <will $adverb? describe/discuss/examine/explain/look/outline/present/show/analyse/analyze/focus/consider/explore/argue/compare>"
      - "<will give/send/pay/offer/call/buy&@result&subj(he/she/they)>"
    examples:
      - "I think our team [will win]."
      - "In the future, cars [will drive] themselves."
      - "You[’ll love] this book."
    near_misses:
      - "I will phone you at six."
      - "Our team won."
    openers: ["{I think|I'm sure} {it|you|people|things} will", "In the future, people will", "{You|It|That|They} will probably"]

  - id: 394
    level: B1
    type: USE
    name: "Future with 'shall': firm intentions"
    explanation: "Use I shall or we shall to state firmly or formally what you intend to do soon."
    topics: [shall]
    pattern: "<$shall_do&@affirmative&subj(i/we)&!clause($lifelong)&!before($expecting/~hope)&!child(probably)&!~miss/~need/~die&!(~be&child(:acomp))>group"
    unless:
      - "less/more/fewer/JJR _{0,3} we <shall see/have/be>"
      - "we <shall see> ($wh/if/whether/about | $)"
    examples:
      - "I [shall write] to the manager today."
      - "We [shall leave] straight after breakfast."
      - "In this talk I [shall describe] three inventions."
    near_misses:
      - "I shall always remember you."
      - "Shall we leave after breakfast?"
    openers: ["{I|We|Now I|Next we} shall <VB>", "I shall {try to|explain}", "We shall {begin|do}"]

  - id: 395
    level: C1
    type: FORM
    name: "Future with 'shall not': refusals and promises"
    explanation: "Shall not, or shan't in speech, expresses a firm refusal, promise or formal rule."
    topics: [shall, negation]
    pattern: "<shall not&!next(only)>"
    examples:
      - "I [shall not] trouble you again."
      - "Members [shall not] lend their cards to others."
      - "We [shan't] be long."
    near_misses:
      - "I should not trouble you again."
      - "We shall be quick."
    openers: ["{I|We|It|They|You|That} shall not", "I shan't"]

  - id: 396
    level: C2
    type: USE
    name: "'Shall' for lasting intentions"
    explanation: "I shall with always, never or a similar phrase makes a solemn commitment that reaches far into the future."
    topics: [shall]
    pattern: "<$shall_do&!@question&subj(i/we)&(clause($lifelong)/continue/remain/cherish/treasure/endeavour/strive)>group"
    unless:
      - "<shall> i/we"
    examples:
      - "I [shall never forget] your kindness."
      - "We [shall always treasure] these memories."
      - "I [shall keep] this letter for the rest of my life."
    near_misses:
      - "I shall post this letter today."
      - "I will never forget your kindness."
    openers: ["{I|We} shall {always|never|continue to}", "{I|We} shall {never forget|always remember}"]

  - id: 397
    level: C2
    type: USE
    name: "Future with 'we shall': foretelling events"
    explanation: "In elevated style, shall replaces will to foretell what the future holds."
    topics: [shall]
    pattern:
      - "<$shall_do&!@question&(before($expecting/~hope)/child(probably/undoubtedly/surely/doubtless/soon/inevitably)/clause(no doubt | in the future))>group"
      - "<$shall_do&@affirmative&(see/know&subj(we))/(be&subj(world/life/future/there))/become/prevail/overcome/witness/(@result&subj(we))>group"
    unless:
      - "i <shall> $adverb? take/bring/go/buy/write/send/come/choose/try/ask/tell"
      - "($wh (!,/@finite){0,7} | if/whether) i/we <shall>"
      - "<shall> i/we"
    examples:
      - "We [shall doubtless hear] more of this young pianist."
      - "I expect we [shall need] a larger hall."
      - "If nothing changes, we [shall lose] these forests."
    near_misses:
      - "I shall write to you today."
      - "We will probably need a larger hall."
    openers: ["We shall {probably|soon|surely|doubtless}", "{I believe|I expect|No doubt|I hope} we shall"]
