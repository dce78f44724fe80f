category: Verbs
subcategory: patterns with to and -ing

define:
  to_verb: "$adverb? not? to $adverb? VB/@infinitive"
  ing: "(VBG&!:amod/:compound)/(-ing&NOUN&!:compound&shopping/swimming/reading/cooking/dancing/singing/running/walking/skiing/fishing/painting/drawing/writing/camping/cycling/hiking/travelling/traveling/learning/working/teaching/driving/climbing/skating/surfing/gardening/baking/smoking/raining)"
  active: "VERB&!@passive&!:acl"
  person_object: "me/you/him/her/it/us/them/$indefinite/-self/-selves | (DT/PRP$)? ADJ/NUM/:compound* NOUN/PROPN"
  senses: "~see/~hear/~watch/~notice/~feel/~observe/~overhear/~spot/~smell&$active"

constructs:
  - id: 1076
    level: A1
    type: FORM
    name: "'Want', 'like' and 'need' + to-infinitive"
    explanation: "After want, like and need, put to before the next verb: I want to play."
    topics: [gerunds and infinitives]
    pattern: "<~want/~like/~need&$active $to_verb>"
    family: {name: verbs with a to-infinitive, word: "@verb"}
    examples: ["I [want to play] outside.", "We [need to buy] some milk.", "he doesn't [like to run]"]
    near_misses: ["I want a new ball.", "We went to school."]
    openers: ["{I|We|They} {want|wanted|need|needed} to", "You need to", "Do you want to"]

  - id: 1077
    level: A1
    type: FORM
    name: "'Like' + to-infinitive or -ing"
    explanation: "You can say 'I like to swim' or 'I like swimming', and the meaning is the same."
    topics: [gerunds and infinitives]
    pattern: "<~like&(VERB/prev($person/not $adverb?))&!aux(would/should)&!prev(would $person? not? $adverb*) ($to_verb | $ing)>"
    examples: ["I [like swimming].", "My brother [likes to draw].", "do you [like playing] cards"]
    near_misses: ["I would like to swim.", "It looks like rain."]
    openers: ["{I|We|People|They} {like|liked} to", "Do you like to", "{I|We} {like|liked} <VBG>"]

  - id: 1078
    level: A1
    type: FORM
    name: "'Would like' + to-infinitive"
    explanation: "Say 'would like to' and a verb to tell someone nicely what you want to do."
    topics: [would like, gerunds and infinitives]
    pattern: "<would not? ($noun_phrase)? $adverb* like $to_verb>"
    examples: ["I [would like to see] the lions.", "[Would you like to dance]?", "we[’d really like to come]"]
    near_misses: ["I like to see the lions.", "I would like some water."]
    openers: ["{I|We|They|Many people} would like to", "Would you like to", "{I'd|We'd} like to"]

  - id: 1079
    level: A2
    type: FORM
    name: "'Try', 'hope', 'forget' and other common verbs + to-infinitive"
    explanation: "Try, hope, learn, start, remember and forget are followed by to and a verb."
    topics: [gerunds and infinitives]
    pattern: "<~try/~hope/~learn/~start/~begin/~remember/~forget/~love/~prefer/~hate/~wish&$active $to_verb>"
    family: {name: verbs with a to-infinitive, word: "@verb"}
    examples: ["Don't [forget to feed] the fish.", "She is [learning to drive].", "i [tried to call] you"]
    near_misses: ["I forgot my keys.", "It started raining."]
    openers: ["{I|We|They} {try|tried|started} to", "{Try|Don't forget|Remember} to", "{I|We} hope to", "It {began|starts} to"]

  - id: 1080
    level: A2
    type: FORM
    name: "'Love', 'hate' and 'prefer' + to-infinitive or -ing"
    explanation: "After love, hate and prefer, you can use to + verb or the -ing form."
    topics: [gerunds and infinitives]
    pattern: "<~love/~hate/~prefer&(VERB/prev($person $adverb?))&!aux(would/should) ($to_verb | $ing)>"
    examples: ["My dog [loves running] on the beach.", "I [hate to be] late.", "we [prefer walking]"]
    near_misses: ["I would love to come.", "My dog loves the beach."]
    openers: ["{I|We|People} {love|loved|prefer} to", "{I|We} {love|loved} <VBG>", "I hate to"]

  - id: 1081
    level: A2
    type: FORM/USE
    name: "'Would love' + to-infinitive"
    explanation: "Say 'would love to' when you want to do something very much."
    topics: [gerunds and infinitives, would]
    pattern: "<would not? $person? $adverb* love to ($adverb? VB)?>"
    examples: ["I [would love to visit] Japan.", "She[’d really love to meet] you.", "Yes, we[’d love to]!"]
    near_misses: ["I love to travel.", "I would love a cold drink."]
    openers: ["{I|We|They|Many people} would love to", "{I'd|We'd} love to"]

  - id: 1082
    level: A2
    type: FORM
    name: "'Enjoy' + -ing"
    explanation: "The verb after enjoy always ends in -ing: I enjoy cooking."
    topics: [gerunds and infinitives]
    pattern: "<~enjoy $adverb? not? $ing>"
    examples: ["I [enjoy making] cakes.", "Did you [enjoy staying] on the farm?", "she [enjoys reading]"]
    near_misses: ["I enjoy films.", "We enjoyed the morning."]
    openers: ["{I|We|They|Many people} {enjoy|enjoyed} <VBG>", "Do you enjoy <VBG>", "I {enjoy|enjoyed} {learning|making}"]

  - id: 1083
    level: B1
    type: FORM
    name: "'Decide', 'manage', 'refuse' and many other verbs + to-infinitive"
    explanation: "Verbs about plans and efforts, such as decide, promise, manage and refuse, take to and a verb."
    topics: [gerunds and infinitives]
    pattern: >-
      <~decide/~manage/~refuse/~agree/~promise/~offer/~plan/~choose/~expect/~afford/~arrange/~attempt/~fail/~pretend/~seem/
      ~appear/~tend/~intend/~aim/~deserve/~threaten/~hesitate/~continue/~claim/~demand/~struggle/~volunteer/~mean/~prepare/
      ~happen/~seek/~strive/~swear/~cease/~bother/~long/~ask/~desire/~opt/~neglect/~vow/~resolve&$active $to_verb>
    family: {name: verbs with a to-infinitive, word: "@verb"}
    examples: ["We [managed to catch] the last train.", "The horse [refused to move].", "they [decided not to go]"]
    near_misses: ["We managed the shop.", "We want to catch the train."]
    openers: ["{I|We|They} {decided|managed|plan} to", "{People|They} tend to", "It {seems|seemed|tends} to", "You can choose to"]

  - id: 1084
    level: B1
    type: FORM/USE
    name: "'Would prefer' + to-infinitive"
    explanation: "Use 'would prefer to' as a polite way to say which choice you want."
    topics: [gerunds and infinitives, would]
    pattern: "<would not? ($noun_phrase)? $adverb* prefer $to_verb>"
    examples: ["Grandad [would prefer to sit] near the window.", "[Would you prefer to wait] inside?", "we[’d prefer not to say]"]
    near_misses: ["I prefer to sit by the window.", "I would prefer tea."]
    openers: ["{I|We|They|Many people} would prefer to", "Would you prefer to"]

  - id: 1085
    level: B1
    type: FORM
    name: "'Start', 'stop', 'finish', 'keep' and 'mind' + -ing"
    explanation: "Use the -ing form after verbs such as start, stop, finish, keep and mind."
    topics: [gerunds and infinitives]
    pattern: "<~start/~stop/~finish/~keep/~mind/~begin/~continue/~try/~remember/~suggest&$active not? $ing>"
    family: {name: verbs with -ing, word: "@verb&!VBG"}
    examples: ["It has [stopped raining].", "Do you [mind waiting] a minute?", "he [keeps losing] his gloves"]
    near_misses: ["It started to rain.", "They finished the building."]
    openers: ["{I|We|They|It} {started|kept} <VBG>", "{Keep|You can start|I keep|I don't mind} <VBG>", "{I|We} {kept trying|started thinking}"]

  - id: 1086
    level: B1
    type: FORM
    name: "'Help someone (to) do'"
    explanation: "After help and a person, the next verb can come with or without to."
    topics: [gerunds and infinitives]
    pattern: "<~help&VERB ($person_object) to? $adverb? VB/VBP>"
    examples: ["Can you [help me carry] this box?", "The map [helped the walkers to find] the path.", "music [helps us relax]"]
    near_misses: ["Can you help me with this box?", "Thanks for your help."]
    openers: ["{It|This} {helps|helped} {you|us|me|people} <VB>", "This can help you <VB>", "It {helps|helped} {you|us} to"]

  - id: 1087
    level: B1
    type: FORM
    name: "'Ask', 'tell' and 'want' + person + to-infinitive"
    explanation: "To report a request or an order, put the person between the verb and to."
    topics: [gerunds and infinitives]
    pattern:
      - "<~ask/~tell/~want/~order/~advise/~invite/~beg/~remind/~warn/~persuade/~encourage/~force/~allow/~expect/~instruct/~urge/~require/~request/~forbid/~command/~convince/~permit/~teach&$active&!(~want&next(DT/ADJ)&!child(:ccomp)) ($person_object) $to_verb>"
      - "would $person? $adverb* <like/love/prefer/need me/you/him/her/us/them/$indefinite $to_verb>"
    examples: ["The coach [told us to run] faster.", "I [asked my neighbour to water] the plants.", "she [wants you to call] her"]
    near_misses: ["The coach told us a joke.", "She wants to call you."]
    openers: ["{I|We} {want|wanted} you to", "They {asked|told} {me|us} to", "{It|This} {allows|allowed} {you|us} to", "I would like you to"]

  - id: 1088
    level: B1
    type: FORM
    name: "'Make' and 'let' + person + verb without 'to'"
    explanation: "After make or let and a person, use the verb without to: They let me stay."
    topics: [gerunds and infinitives]
    pattern: "<~make/~let&!next(us&@contracted)&!next(sure/sense) ($person_object) $adverb? VB/(VBP&:ccomp&!am/are)>"
    examples: ["Sad films [make me cry].", "Our teacher [let the class leave] early.", "please [let us know] soon"]
    near_misses: ["Sad films make me unhappy.", "Let's leave early."]
    openers: ["{It|That} {makes|made} {me|you|us} <VB>", "{Let me|It lets you|They let us} <VB>", "It {makes|made} me {feel|think}"]

  - id: 1089
    level: B2
    type: FORM
    name: "'Avoid', 'consider', 'can't stand' and other verbs + -ing"
    explanation: "Avoid, consider, risk, deny, imagine and can't stand are all followed by the -ing form."
    topics: [gerunds and infinitives]
    pattern:
      - "<~avoid/~consider/~risk/~deny/~imagine/~admit/~miss/~practise/~practice/~recommend/~involve/~regret/~resist/~postpone/~delay/~appreciate/~fancy/~dislike/~mention/~quit/~recall/~resent/~detest/~dread/~tolerate/~anticipate/~justify/~adore/~resume/~propose/~contemplate&$active not? $ing>"
      - "can/could not $adverb? <stand/help/bear/face $ing>"
    family: {name: verbs with -ing, word: "@verb&!VBG"}
    examples: ["Try to [avoid driving] at night.", "Have you [considered moving] abroad?", "I can't [stand waiting] in queues."]
    near_misses: ["Try to avoid the motorway.", "They stood waiting in the queue."]
    openers: ["{Try to avoid|Have you considered|I can't imagine|I recommend|It involves|It involved|We avoided|We considered|Imagine} <VBG>", "{I recommend|Have you considered} {trying|using}"]

  - id: 1090
    level: B2
    type: FORM
    name: "Verb + new subject + -ing"
    explanation: "Put a noun or object pronoun before the -ing form when someone else performs that action."
    topics: [gerunds and infinitives]
    pattern:
      - "<~mind/~imagine/~remember/~like/~hate/~love/~appreciate/~dislike/~resent/~recall/~stop/~prevent/~tolerate/~stand/~risk/~involve/~want/~miss/~forget&$active (me/you/him/her/it/us/them/people/$indefinite/my/your/his/their/our) not? VBG&!:amod/:compound>"
      - "<~mind/~imagine/~remember/~hate/~appreciate/~dislike/~resent/~recall/~stop/~prevent/~tolerate/~risk&$active ($person_object) not? VBG&!:amod/:compound>"
    examples: ["Do you [mind me opening] the window?", "I can't [imagine my dad wearing] a tie.", "She [hates people touching] her things."]
    near_misses: ["Do you mind opening the window?", "I saw my dad dancing."]
    openers: ["{I can imagine you|I remember them|Imagine someone|I don't mind people|It stops people|It stopped us} <VBG>", "Do you mind me asking", "Imagine someone trying"]

  - id: 1091
    level: B2
    type: FORM
    name: "'Remember', 'stop' and 'regret': to-infinitive or -ing changes the meaning"
    explanation: "With remember, stop, regret and go on, the form matters: you stop to rest, but you stop working."
    topics: [gerunds and infinitives]
    pattern:
      - "<~remember&$active&!prev(^ please/always?) $to_verb | ~remember/~regret&$active not? $ing | ~regret to inform/say/tell/announce/advise/report>"
      - "<~stop&$active $to_verb>"
      - "<~forget/~try&$active $ing>"
      - "<~go on ($to_verb | $ing)>"
    examples: ["I [remember locking] the door.", "We [stopped to admire] the view.", "[Try turning] it off and on."]
    near_misses: ["I remember that door.", "We began to admire the view."]
    openers: ["{I remember|Try|We tried|I'll never forget|I regret not} <VBG>", "{I|We|They} {stopped|went on} to <VB>", "I remember {seeing|feeling}", "Did you remember to"]

  - id: 1092
    level: B2
    type: FORM/USE
    name: "'See' or 'hear' someone doing something"
    explanation: "Use a sense verb, an object and -ing for an action that is in progress when you notice it."
    topics: [gerunds and infinitives]
    pattern: "<($senses | ~listen to) ($person_object) $adverb? VBG&!:amod/:compound/:prep>"
    unless:
      - "~note/~sign/~message/~letter/~email/~notice/~advertisement/~advert/~ad/~poster/~article/~show/~film/~movie/~video/~programme/~program/~report/~documentary/~picture/~photo <saying/using/showing/telling/asking/explaining/describing/stating/offering/featuring/starring/announcing/containing>"
      - "<including/regarding/concerning/according/involving>"
    examples: ["I [saw a fox crossing] the road.", "We could [hear them arguing] upstairs.", "She [felt the floor shaking]."]
    near_misses:
      - "I saw a fox cross the road."
      - "I heard that they were arguing."
      - "We saw a sign saying that the pool was shut."
    openers: ["{I saw|We saw|You can see|I often see} {people|them} <VBG>", "{I|We} {heard|could hear} someone <VBG>", "{I could|You can} hear people talking", "I saw someone standing"]

  - id: 1093
    level: C1
    type: FORM/USE
    name: "'See' or 'hear' someone do something"
    explanation: "A sense verb with an object and a bare infinitive presents the action as witnessed from start to finish."
    topics: [gerunds and infinitives]
    pattern:
      - "<$senses me/him/her/us/them $adverb? VB/VBP>"
      - "<$senses (it/someone/somebody/anyone/something | DT/PRP$? ADJ/:compound* NN/NNP) $adverb? VB/VBP&:ccomp&!am/are/have/do>"
      - "<~see/~watch&$active (you | DT/PRP$? ADJ/:compound* NNS) VB&:ccomp&!be/have/do>"
    unless:
      - "~see <you -ment/-tion>"
      - "^ i see you"
      - "~see them live | bus stop"
      - "<close up>"
    examples: ["I [saw him drop] the envelope.", "We [watched the balloon disappear] behind the hills.", "Nobody [heard her leave]."]
    near_misses: ["I saw him dropping litter.", "I hear they live abroad."]
    openers: ["{I saw|We watched|I have seen|I'd love to see} {them|it} <VB>", "{I|We} have seen it happen", "We watched it grow", "I heard someone say"]

  - id: 1094
    level: C2
    type: FORM/USE
    name: "'Would hate' + to-infinitive"
    explanation: "Use 'would hate to' to stress how unwelcome an imagined outcome would be."
    topics: [gerunds and infinitives, would]
    pattern: "<would not? $person? $adverb* hate ((for)? me/you/him/her/us/them/it/$indefinite)? $to_verb>"
    examples: ["I [would hate to lose] such a loyal colleague.", "We[’d hate to keep] you waiting.", "She [would absolutely hate to be] pitied."]
    near_misses: ["I hate to lose.", "She would hate this music."]
    openers: ["{I|We|They} would hate to", "I'd hate to {see|think}", "I would hate for you to"]
