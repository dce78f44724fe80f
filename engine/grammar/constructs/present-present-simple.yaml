category: Present
subcategory: present simple

define:
  talker: "subj(i/we)"
  statement: "@present_simple&!@passive&!@question&!@conditional"
  source: >-
    ~study/~report/research/~survey/~graph/~chart/~table/~figure/~result/data/evidence/~statistic/statistics/~article/
    ~example/~diagram/~finding/~experiment/~fact/history/~analysis/~poll/experience/this/~author/~expert/~scientist/~researcher
  step: >-
    go/turn/take/walk/cross/follow/continue/catch/get/change/pass/drive/arrive/reach/leave/enter/come/put/add/mix/cut/wash/
    cook/boil/fry/bake/heat/stir/pour/peel/chop/serve/press/click/open/close/choose/select/type/fold/draw/write/fill/wait/use/make

constructs:
  - id: 865
    level: A1
    type: FORM
    name: "Present simple: affirmative, everyday verbs"
    explanation: "Use the verb alone after I, you, we and they, and add -s after he, she and it."
    topics: [present simple]
    family: {name: present simple affirmative, word: "@verb"}
    pattern: &affirmative "<@present_simple&@affirmative>group"
    examples:
      - "My sister [plays] the piano."
      - "We [are] in class four."
      - "i [like] apples"
    near_misses:
      - "My sister is playing the piano."
      - "Play the piano for us."
    openers: ["{It|That|This} is", "{I|We|You|They|People} {have|need}", "It {has|makes}", "I like"]

  - id: 866
    level: A1
    type: FORM
    name: "Present simple: negative, everyday verbs"
    explanation: "Put don't or doesn't before the verb, or not after am, is and are, to say no."
    topics: [present simple, negation]
    family: {name: present simple negative, word: "@verb"}
    pattern: &negative "<@present_simple&@negative&!@question>group"
    unless:
      - "do/does not to"
      - "have/has/am/is/are not _? VB/VBP&@present_simple&!prev(do/does not)"
    examples:
      - "Cats [don't like] water."
      - "This bag [is not] mine."
      - "he [doesn’t eat] eggs"
    near_misses:
      - "Don't eat that!"
      - "He didn't eat the eggs."
    openers: ["{I|We|You|They} don't {have|know|need}", "{It|That} isn't", "It doesn't have"]

  - id: 867
    level: A1
    type: FORM
    name: "Present simple with 'really'"
    explanation: "Put really before a verb like love or want to make it stronger."
    topics: [present simple, adverbs of degree]
    pattern: "<really (do/does not)? @present_simple&!prev(have/has really)>"
    examples:
      - "I [really love] this song."
      - "Tom [really wants] a puppy."
      - "We [really don't like] the cold."
    near_misses:
      - "I really loved that song."
      - "This song is really good."
    openers: ["{I|We} really {like|want|need}", "You really need", "It really {helps|is|makes}"]

  - id: 868
    level: A1
    type: USE
    name: "Present simple for habits and facts"
    explanation: "Use the present simple for things you do often and things that are always true."
    topics: [present simple]
    pattern:
      - "<@present_simple&!@conditional&clause($repeated_time)&!clause($future_time)>group"
      - "<@present_simple&@main&!@question&!@passive&!@shared&!$state_verb&!~thank/~look/~sound/~agree/~guess/~suggest/~recommend/~promise/~say/~see/~suppose/~wonder/~miss/~apologise/~apologize/~invite/~send/~write/~appreciate&!clause($future_time | $past_time)>group"
      - "<@present_simple&@main&@affirmative&subj(NNS&@bare)&!child(:expl)>group"
      - "<~be&@present_simple&@question&!subj(you)>group"
      - "<@present_simple&@question&aux(~do)&!@negative&!~want/~think/~know/~mean/~mind/~agree/~remember/~need/~believe/~understand/~see/~say/~feel/~suppose&!clause($future_time)>group"
    examples:
      - "I [get] up at seven every day."
      - "Bees [make] honey."
      - "My uncle [lives] on a farm."
    near_misses:
      - "I hope so."
      - "The train leaves tomorrow."
    openers: ["{People|We|I|They} {often|usually} <VB>", "It {usually|often} {takes|helps}", "People often {make|use}", "Every day, {I|we|people} <VB>"]

  - id: 869
    level: A2
    type: FORM/USE
    name: "Present simple after 'if'"
    explanation: "Use the present simple after if for something that is possible now or later."
    topics: [present simple, conditionals]
    pattern: "<if !@finite{1,8} @present_simple&@conditional not?>"
    examples:
      - "[If it rains], we will stay inside."
      - "Tell me [if you don't understand]."
      - "You can have mine [if your pen is] at home."
    near_misses:
      - "If it rained, we would stay inside."
      - "I don't know if she likes tea."
    openers: ["… if you", "If {you|we|they|people} {want|have|are}", "If {it|that} is", "If you don't"]

  - id: 870
    level: A2
    type: FORM
    name: "Present simple: affirmative, more verbs"
    explanation: "After he, she or it, verbs take -s, -es or -ies, as in belongs, crosses and replies."
    topics: [present simple]
    family: {name: present simple affirmative, word: "@verb"}
    pattern: *affirmative
    examples:
      - "This coat [belongs] to Anna."
      - "One ticket [costs] five pounds."
      - "My brother always [loses] his keys."
    near_misses:
      - "This coat belonged to Anna."
      - "My brother has lost his keys."
    openers: ["{It|That} {depends|seems|includes}", "{I|We|People} {prefer|expect}"]

  - id: 871
    level: A2
    type: FORM
    name: "'Do you know how, where or what …?'"
    explanation: "Begin with Do you know and a question word to ask something in a friendly way."
    topics: [present simple, reported questions, questions]
    pattern: "<do you $adverb? (happen to)? know $wh>"
    examples:
      - "[Do you know where] the library is?"
      - "Sam, [do you know why] the door is open?"
      - "[do you know how] to make pancakes"
    near_misses:
      - "Do you know my brother?"
      - "You know where the library is."
    openers: ["Do you know how", "Do you know why", "Do you know what", "Do you know where"]

  - id: 872
    level: A2
    type: FORM
    name: "Present simple: negative, more verbs"
    explanation: "After doesn't, the verb has no -s: it doesn't belong, she doesn't expect."
    topics: [present simple, negation]
    family: {name: present simple negative, word: "@verb"}
    pattern: *negative
    unless:
      - "do/does not to"
      - "have/has/am/is/are not _? VB/VBP&@present_simple&!prev(do/does not)"
    examples:
      - "That key [doesn't belong] to me."
      - "We [do not expect] any snow."
      - "The bus [doesn't cost] much."
    near_misses:
      - "That key didn't belong to me."
      - "Don't expect any snow."
    openers: ["{I|We|People} don't {expect|realise}", "{It|That} doesn't {seem|depend|cost}"]

  - id: 873
    level: A2
    type: FORM
    name: "Present simple: questions with 'you'"
    explanation: "Ask about someone's life with do you + verb or with are you."
    topics: [present simple, questions]
    pattern: "<@present_simple&@question&subj(you)>group"
    examples:
      - "[Do you play] any sports?"
      - "What time [do you have] lunch?"
      - "[Are] you hungry?"
    near_misses:
      - "Did you play any sports?"
      - "Are you having lunch?"
    openers: ["{Do you|What do you|How do you|How often do you} <VB>", "Do you {like|have|want}", "What do you think"]

  - id: 874
    level: A2
    type: FORM
    name: "Present simple with adverbs of frequency"
    explanation: "Words like always, often and never go before the verb but after am, is and are."
    topics: [present simple, adverbs of frequency]
    pattern:
      - "<($frequency_adverb | hardly ever) @present_simple>"
      - "<~be&@present_simple not? $frequency_adverb>"
      - "<$frequency_adverb&head(@present_simple) ,? !@verb{1,4} @present_simple&child($frequency_adverb)>"
      - "<@present_simple&child($frequency_adverb) !@verb{0,4} $frequency_adverb&head(@present_simple)>"
    examples:
      - "We [often cycle] to school."
      - "Ben [is never] late."
      - "[Sometimes I read] in bed."
    near_misses:
      - "We often cycled to school."
      - "I have never been late."
    openers: ["{I|We|People|They} {usually|often} <VB>", "It is {always|often|usually}", "Sometimes it is"]

  - id: 875
    level: A2
    type: USE
    name: "Present simple for directions and instructions"
    explanation: "Use you + present simple to tell someone the way or how to do something, step by step."
    topics: [present simple]
    pattern:
      - "(then/first/next/finally | after that) ,? <you just? @present_simple&@affirmative&!@conditional&$step&!child(when)>"
      - "<you just? turn/go/walk/continue/drive/keep&@present_simple&@main&@affirmative> (left/right/straight/along/past/across | on? to the left/right)"
      - "<you just? take/catch/cross/follow&@present_simple&@main&@affirmative> DT? _? bus/train/road/street/bridge/underground/metro/turning/first/second/signs/path"
      - "<you just? add/mix/press/stir/pour/boil/click&@present_simple&@main&@affirmative>"
      - "<you just? get&@present_simple&@main&@affirmative> off/on at/the"
    examples:
      - "At the church [you turn] left."
      - "First [you wash] the rice."
      - "[You take] the second street on the right."
    near_misses:
      - "You look tired today."
      - "Then you turned left."
    openers: ["{First,|Then|Next,|After that,|Finally,} you {take|make|choose}"]

  - id: 876
    level: A2
    type: USE
    name: "'I think', 'I hope', 'I know': common thinking verbs"
    explanation: "Use think, hope and know in the present simple to say what is in your mind."
    topics: [present simple]
    family: {name: present simple thinking verbs, word: "@verb"}
    pattern: "<~think/~hope/~know&@present_simple>group"
    examples:
      - "I [think] it is a good idea."
      - "We [hope] you like the cake."
      - "She [doesn't know] my name."
    near_misses:
      - "I thought it was a good idea."
      - "I am thinking about lunch."
    openers: ["{I|We} {think|hope|know}", "{Many people|They} {think|know}", "I don't {think|know}"]

  - id: 877
    level: A2
    type: USE
    name: "Suggestions with 'why don't we' and 'if you like'"
    explanation: "Say Why don't we, Why don't you or if you like to give someone an idea."
    topics: [present simple, advice and suggestions]
    pattern:
      - "<why do not you/we> !like/want/know/have/believe/understand/love/care"
      - "<if you want/like/prefer/wish> to? ($ | ,/`.`/`!` | i/we/you can/could/will)"
    examples:
      - "[Why don't we] make a pizza?"
      - "I can carry that, [if you like]."
      - "[Why don’t you] ask your teacher?"
    near_misses:
      - "Why don't you like peas?"
      - "If you want sugar, it is on the shelf."
    openers: ["Why don't {we|you} <VB>", "If you {like|want}, {we|you|I} can", "Why don't {we|you} {try|start}"]

  - id: 878
    level: B1
    type: FORM/USE
    name: "'Don't you think?' and 'don't you agree?'"
    explanation: "Add don't you think or don't you agree when you hope the other person has the same opinion."
    topics: [present simple, negative questions, questions]
    pattern: "<do not you think/agree | do you not think/agree>"
    examples:
      - "Blue looks better, [don't you think]?"
      - "We need a break, [don't you agree]?"
      - "[Don't you think] it is too late?"
    near_misses:
      - "Do you think blue looks better?"
      - "You don't think about others."
    openers: ["Don't you {think|agree that}", "Don't you think {it|that|we|they}"]

  - id: 879
    level: B1
    type: FORM
    name: "Present simple: questions with any subject"
    explanation: "Put do or does before any subject, from he or it to a long noun phrase, to ask a question."
    topics: [present simple, questions]
    pattern: "<@present_simple&@question&!subj(you)&!~be&!@shared&!aux(~be&!verb(@passive))>group"
    unless: "<have&VBP&next(!you/we/they/i)&prev(^)> ... become/come/been/run"
    examples:
      - "[Does this bus go] to the station?"
      - "Why [do birds sing] in the morning?"
      - "Who [wants] more soup?"
    near_misses:
      - "Do you go to the station?"
      - "Did this bus go to the station?"
    openers: ["{Does it|Do they|Do we|Why do people|How does it|What does that} <VB>", "How does it work", "Does {it|that} {mean|make}"]

  - id: 880
    level: B1
    type: USE
    name: "'I believe', 'I understand', 'I suppose': more thinking verbs"
    explanation: "Verbs about the mind, like believe, remember and suppose, stay in the present simple even for this moment."
    topics: [present simple]
    family: {name: present simple thinking verbs, word: "@verb"}
    pattern: "<~remember/~understand/~believe/~suppose/~guess/~imagine/~realise/~realize/~doubt/~expect/~wonder/~forget/~reckon/~assume/~suspect/~recognise/~recognize/~consider&@present_simple&!@passive>group"
    examples:
      - "I [believe] every word of it."
      - "She [doesn't remember] the address."
      - "I [suppose] we could walk."
    near_misses:
      - "I believed every word of it."
      - "Remember the address."
    openers: ["I {believe|understand|remember|suppose|guess|wonder|imagine}", "{We|Many people} {believe|forget}"]

  - id: 881
    level: B1
    type: USE
    name: "Present simple with 'says' and 'shows'"
    explanation: "Use says, tells or shows in the present simple to pass on what a person, book or film tells us."
    topics: [present simple]
    family: {name: present simple reporting verbs, word: "@verb"}
    pattern:
      - "<~say/~show/~tell/~explain&$statement&!subj(i/you/we)&child(:ccomp)>group"
      - "<~say/~show/~tell/~explain/~describe&$statement&subj($source/~book/~film/~movie/~story/~picture/~photo/~programme/~sign/~map)>group"
    examples:
      - "My doctor [says] that I need more sleep."
      - "The photo [shows] a busy market."
      - "The guide book [tells] us where to eat."
    near_misses:
      - "My doctor said that I needed more sleep."
      - "I always say hello to the driver."
    openers: ["{People|Some people|They|Experts} say that", "{This|That|It} shows that", "This {tells us|explains}", "Everyone says that"]

  - id: 882
    level: B1
    type: USE
    name: "'I suggest', 'I recommend', 'I apologise'"
    explanation: "With verbs like suggest, promise and apologise, you do the thing just by saying it in the present simple."
    topics: [present simple]
    family: {name: present simple speech act verbs, word: "@verb"}
    pattern: "<suggest/recommend/apologise/apologize/promise/invite/(agree&!child(-ly&!really/personally))&$statement&$talker>group"
    examples:
      - "I [recommend] the tomato soup."
      - "We [apologise] for the noise."
      - "I [promise] to be careful."
    near_misses:
      - "I recommended the tomato soup."
      - "She never apologises."
    openers: ["{I|We} {suggest|recommend|promise}", "I {agree|apologise for}"]

  - id: 883
    level: B2
    type: FORM
    name: "'Not only does …': inversion in the present simple"
    explanation: "Start with not only + do or does + subject to stress that two things are true at once."
    topics: [present simple, inversion, emphasis]
    pattern: "<not only do/does not? !VB/VBP/PUNCT{1,7} VB/VBP/VBZ | not only do/does $noun_phrase>"
    unless: "not only do it"
    examples:
      - "[Not only does she sing], but she also writes her own songs."
      - "[Not only do trees give] shade, they also clean the air."
      - "Cycle to school: [not only does it cost] nothing, it keeps you fit."
    near_misses:
      - "She not only sings but also writes songs."
      - "Not only did she sing, but she also danced."
    openers: ["Not only {does it|does this|do they|do I|do we|do you} <VB>", "Not only does it {make|help}"]

  - id: 884
    level: B2
    type: USE
    name: "'I accept', 'I disagree', 'I advise': more speech act verbs"
    explanation: "State your position directly with I or we and a present simple verb such as accept, advise, admit or insist."
    topics: [present simple]
    family: {name: present simple speech act verbs, word: "@verb"}
    pattern: "<(agree&child(-ly&!really/personally))/disagree/accept/advise/admit/insist/refuse/confess/propose/request/demand/urge/assure/declare/deny/confirm/congratulate/guarantee/beg/swear/warn/object/acknowledge/forbid&$statement&$talker&!@shared&!prev(please)&!child(when/$frequency_adverb)>group"
    unless: "not <refuse>"
    examples:
      - "I [advise] you to book early."
      - "We [accept] your apology."
      - "I completely [disagree] with that decision."
    near_misses:
      - "I advised you to book early."
      - "The shop accepts cards."
    openers: ["I {admit|accept|confess|insist|propose} that", "I {advise|urge} you to", "I {disagree|completely agree} with", "We accept that"]

  - id: 885
    level: B2
    type: USE
    name: "Present simple for plots and commentaries"
    explanation: "Retell the plot of a book or film, or a moment in history, in the present simple to make it feel immediate."
    topics: [present simple]
    pattern:
      - "<~take/~begin/~start/~end/~open/~follow/~revolve/~unfold/~tell/~centre/~continue&$statement&subj(story/plot/novel/tale)>group"
      - "<~take/~follow/~revolve/~unfold&$statement&subj(film/movie/book/action/play)&next(place/around/in/the/a)>group"
      - "<$statement&!$state_verb&VBZ&subj(hero/heroine/protagonist/narrator/villain/(character&child(main)))>group"
      - "<$statement&!$state_verb&VBZ&subj(he/she/PROPN)&sent(in/of the/this ADJ? story/novel/film/movie/play/book/scene/episode/chapter)>group"
      - "<~fall/~meet/~discover/~decide/~die/~kill/~escape/~marry/~realise/~realize/~find&$statement&VBZ&subj(he/she/PROPN)&sent(one day/night | in/at the end | suddenly/eventually)>group"
      - "<falls&$statement&next(in love)&subj(he/she/PROPN/who/man/woman/girl/boy)>group"
      - "<tells&$statement&next(us? the/a story)&subj(film/movie/book/play/it)>group"
    examples:
      - "The story [begins] on a stormy night in Cornwall."
      - "In the last chapter, Nina [finds] her brother."
      - "The hero [escapes] through a secret tunnel."
    near_misses:
      - "The lesson begins at nine."
      - "The hero escaped through a secret tunnel."
    openers: ["The story {begins|follows|ends|takes place|continues}", "The main character {discovers|tries|finds}", "In the story, {she|he} finds"]

  - id: 886
    level: C1
    type: FORM/USE
    name: "'Don't you just …?': negative questions that persuade"
    explanation: "Ask a negative question about the listener's own wishes or experience to draw them towards your proposal."
    topics: [present simple, negative questions, questions]
    pattern: "$clause_start <(do not you | do you not) (just/ever/sometimes/really/also/often)? (hate/love/wish/find/deserve/realise/realize/dream/miss | know/feel&next(that) | think&after(should/ought/time/would) | want&next(to/a) | see&next(that/how))>"
    unless: "<do not you think> i"
    examples:
      - "[Don't you just love] the smell of fresh bread?"
      - "[Don't you ever wish] you had more free time?"
      - "[Don't you want] to be part of the winning team?"
    near_misses:
      - "Why don't you want to come?"
      - "You love fresh bread, don't you?"
    openers:
      - "Don't you just love"
      - "Don't you ever wish"
      - "Don't you find that"
      - "Don't you ever find"
      - "Don't you just hate"

  - id: 887
    level: C1
    type: FORM/USE
    name: "'Doesn't it seem …?': negative questions that check opinions"
    explanation: "Put an opinion as a negative question to test whether others see things the way you do."
    topics: [present simple, negative questions, questions]
    pattern:
      - "$clause_start <(do/does not $noun_phrase | do/does $noun_phrase not) all/just? sound/seem/look/make/mean/show/prove/deserve/strike/feel/suggest&!subj(you)>"
      - "$clause_start <do not we all? VB/VBP/like>"
      - "$clause_start <do not you agree> that"
      - "$clause_start <does not everyone/everybody VB/VBP>"
    examples:
      - "[Doesn't that seem] a little unfair?"
      - "[Don't we all need] a second chance sometimes?"
      - "[Does it not make] sense to share the cost?"
    near_misses:
      - "That doesn't seem fair."
      - "Why don't we all go home?"
    openers: ["Doesn't {that|it} {sound|seem|make|mean}", "Don't we all <VB>", "Don't we all {want|need}", "Doesn't everyone want"]

  - id: 888
    level: C1
    type: USE
    name: "'Demonstrates', 'illustrates': academic reporting verbs"
    explanation: "Present evidence and other writers' views with precise present simple verbs such as demonstrate, indicate or imply."
    topics: [present simple]
    family: {name: present simple reporting verbs, word: "@verb"}
    pattern:
      - "<~demonstrate/~illustrate/~indicate/~reveal/~imply/~highlight/~emphasise/~emphasize/~assert/~depict/~portray/~outline/~underline/~contend&$statement&!subj(i/you/we)>group"
      - "<~suggest/~prove/~confirm/~state/~argue/~claim/~conclude/~reflect/~point/~note/~estimate/~predict/~warn/~examine/~stress/~maintain&$statement&subj($source)>group"
    unless:
      - "<~imply> VBG/NOUN/ADJ/DT&!after(@finite)"
      - "it/this/picture/chart/graph/diagram/table below/above? <VBP/VB>"
      - "movie/film/story/he/she <~reveal> !that"
    examples:
      - "This case [illustrates] the value of careful planning."
      - "The figures clearly [indicate] that fewer people drive."
      - "Recent research [suggests] that sleep improves memory."
    near_misses:
      - "She illustrated the book herself."
      - "My aunt suggests a walk."
    openers: ["This {demonstrates|illustrates|highlights|indicates|implies|reveals}", "Research {indicates|suggests} that", "Studies reveal that"]
