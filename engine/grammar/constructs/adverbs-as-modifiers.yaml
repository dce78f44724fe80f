category: Adverbs
subcategory: adverbs as modifiers

define:
  liking: "~like/~love/~enjoy/~hate/~want/~prefer/~dislike"
  opens: "prev($clause_start)"

constructs:
  - id: 80
    level: A1
    type: USE
    name: "'See you soon' and 'Get well soon'"
    explanation: "End a message with 'See you soon' or 'Get well soon'."
    topics: [adverbs of time and place]
    pattern: "(see you | get well/better | write back? | talk/speak to you) again? very? soon"
    unless: "you will/should/can <get>"
    examples:
      - "Bye for now, [see you soon]!"
      - "[Get well soon], Grandma."
      - "thanks and [see you very soon]"
    near_misses:
      - "See you on Monday."
      - "The bus will come soon."
    openers: ["{See you|I hope to see you|Talk to you|Write back|Get well} soon"]

  - id: 81
    level: A1
    type: USE
    name: "'Here' and 'there' for places"
    explanation: "Use 'here' for this place and 'there' for another place."
    topics: [adverbs of time and place, adverbs]
    family: {name: place adverbs, word: "ADV"}
    pattern: "here/there&ADV&!:expl"
    examples:
      - "Come and sit [here]."
      - "We go [there] on Sundays."
      - "Is your dad [here]?"
    near_misses:
      - "There is a cat in the tree."
      - "Come and sit with me."
    openers: ["{I am|We are|It is} here", "{I was|We were|It was} there", "Here {is|are}", "{I go|We went|You can go} there", "… {here|there}"]

  - id: 82
    level: A1
    type: USE
    name: "'Always' and 'sometimes' for how often"
    explanation: "Use always or sometimes to say how often something happens."
    topics: [adverbs of frequency, adverbs]
    family: {name: frequency adverbs, word: "ADV"}
    pattern: "always/sometimes"
    examples:
      - "I [always] eat breakfast."
      - "[Sometimes] we play in the park."
      - "The bus is [always] late."
    near_misses:
      - "I eat breakfast at seven."
      - "We need some time."
    openers: ["{I|We|People|They|It is|It was} always", "Sometimes {I|we|it|people}", "Do you sometimes"]

  - id: 83
    level: A1
    type: USE
    name: "'Very' to make an adjective stronger"
    explanation: "'Very big' means more than 'big'."
    topics: [adverbs of degree, adverbs]
    pattern: "very $gradable&!JJS"
    examples:
      - "Elephants are [very big]."
      - "This is a [very good] game."
      - "I'm [very sorry]."
    near_misses:
      - "Elephants are big."
      - "Thank you very much."
    openers: ["{That is|It is|It was|I'm|I was|They are|Are you} very <JJ>", "{That is|It was} very {good|nice}"]

  - id: 84
    level: A1
    type: USE
    name: "'Really' and 'very much' with 'like' and 'love'"
    explanation: "Use really or very much to show that you like something a lot."
    topics: [adverbs of degree, adverbs]
    pattern:
      - "really&!prev(~be) (do not)? $liking"
      - "$liking&VERB _{0,6} <very much>"
      - "<very much> $liking&VERB"
    examples:
      - "I [really like] bananas."
      - "We love our school [very much]."
      - "She [really enjoys] dancing."
    near_misses:
      - "Thank you very much."
      - "It is really cold."
    openers: ["{I|We|They} really {like|love|liked|loved}", "Do you really like", "I {like|liked} it very much"]

  - id: 85
    level: A2
    type: USE
    name: "Time adverbs: 'yesterday', 'now', 'already'"
    explanation: "Words like yesterday, now and already tell us when something happens."
    topics: [adverbs of time and place, adverbs]
    family: {name: time adverbs, word: "ADV"}
    pattern:
      - "now/already/later/soon/ago&ADV&!next(that/as) | yesterday/today/tomorrow/tonight&:npadvmod/:advmod"
      - "~have <just> VBN"
    examples:
      - "It rained [yesterday]."
      - "We are having lunch [now]."
      - "The film has [already] started."
    near_misses:
      - "Today is Monday."
      - "I have just one brother."
    openers: ["{Now|Today|Later} {I|we}", "{I|We} {have|had} already", "{Soon|Now} it", "Yesterday I", "… {now|today}"]

  - id: 86
    level: A2
    type: USE
    name: "'Usually', 'often' and 'never' for how often"
    explanation: "Usually, often, never and words like weekly show if something happens a lot or not at all."
    topics: [adverbs of frequency, adverbs]
    family: {name: frequency adverbs, word: "ADV"}
    pattern: "usually/often/never/normally/rarely/seldom/occasionally/frequently/regularly/(daily/weekly/monthly/yearly/annually&ADV)"
    examples:
      - "We [usually] walk to school."
      - "My cat [never] drinks milk."
      - "Do you [often] go swimming?"
    near_misses:
      - "We always walk to school."
      - "It is a weekly magazine."
    openers: ["{I|We|People|They|It} {usually|often|never}", "Do you often"]

  - id: 87
    level: A2
    type: USE
    name: "'So', 'quite' and 'too' to say how much"
    explanation: "So, quite and too change how strong an adjective is."
    topics: [adverbs of degree, adverbs]
    family: {name: degree adverbs with adjectives, word: "ADV"}
    pattern: "so/quite/too/really/pretty&ADV $gradable"
    examples:
      - "The kittens are [so small]!"
      - "My room is [quite dark]."
      - "These trousers are [too short]."
    near_misses:
      - "I want to come too."
      - "It rained, so we stayed in."
    openers: ["{It is|It was|They are|I was} {so|quite|too} <JJ>", "{It is|It was} {so good|quite easy}"]

  - id: 88
    level: A2
    type: USE
    name: "'A lot' and 'so much' with verbs"
    explanation: "Put 'a lot' or 'so much' after a verb to say that the action is big or strong."
    topics: [adverbs of degree, adverbs]
    family: {name: degree adverbs with verbs, word: "ADV"}
    pattern: "(VERB&!~thank/~have/~be | VERB&!~thank/~have/~be $noun_phrase) <a lot&!next(of/JJR/RBR/more/NOUN) | so/too much&!next(of/JJR/RBR/NOUN/ADJ)&!:amod>"
    unless:
      - "~give/~cost/~do/~spend/~consume/~learn/~know/~say/~mean/~pay/~offer/~buy/~lose/~gain/~earn/~need/~take/~get/~achieve/~owe/~save/~teach/~tell/~see/~hear/~bring/~require/~make/~contain/~ask $object_pronoun? <a lot | so/too much>"
      - "<a lot | so/too much> to VB&:relcl"
      - "<so much> so"
    examples:
      - "We laughed [a lot]."
      - "I miss my dog [so much]."
      - "It rains [a lot] in April."
    near_misses:
      - "We ate a lot of cake."
      - "There is so much snow."
    openers: ["{I like|I liked|We enjoyed} it {a lot|so much}", "It {helps|helped|changes|changed} a lot"]

  - id: 89
    level: A2
    type: USE
    name: "Saying how: everyday manner adverbs"
    explanation: "Words like well, fast and slowly tell us how someone does something."
    topics: [adverbs of manner, adverbs]
    family: {name: manner adverbs in use, word: "ADV"}
    pattern: "$manner_adverb"
    unless:
      - "could/may/might/can very? <well> VB"
      - "~be (!VERB){0,4} <together>"
      - "<-ly> ADJ/deserted"
      - "<imediately/inmediately/immediatelly/significantly/enormously/considerably/substantially/tremendously/immensely>"
      - "^ <clearly/-ndly&!kindly> ,"
    examples:
      - "She sings [well]."
      - "Please speak [slowly]."
      - "The dog ran [quickly] to the door."
    near_misses:
      - "She is a good singer."
      - "It is a fast car."
    openers: ["{You can|We can|I could} easily", "{I|We|They|It} {quickly|slowly}", "It {works|worked|went} well"]

  - id: 90
    level: A2
    type: USE
    name: "Linking adverbs: 'also', 'so', 'however'"
    explanation: "Also, so and however show how one idea connects to the one before."
    topics: [linking words, adverbs]
    family: {name: linking adverbs, word: "ADV"}
    pattern:
      - "also | however&!next(ADJ/much/many/hard)"
      - "<so&!prev(~think/~hope/~do/~say)> ,? $person/there/PRP$/the/please"
    examples:
      - "I play the piano and I [also] sing."
      - "It was raining, [so] we took the bus."
      - "[However], the shop was closed."
    near_misses:
      - "It was so cold."
      - "I play the piano and sing."
    openers: ["{I|We|They|It|You can|It is|It was} also", "However,", "So {I|we|it|you}"]

  - id: 91
    level: A2
    type: USE
    name: "'Only' and 'just' for focus"
    explanation: "Only and just mean 'this and no more'."
    topics: [adverbs]
    family: {name: focusing adverbs, word: "ADV"}
    pattern: "only&ADV&!prev(the/not/if/PRP$) | just&ADV&next(NUM/a/an/one/SYM/for/~want/~need/two)"
    examples:
      - "I have [only] one pencil."
      - "The park is [just] five minutes away."
      - "She [only] eats vegetables."
    near_misses:
      - "He is the only boy here."
      - "They have just left."
    openers: ["{I|We|You|It} only", "{It's|It was} just a", "There {are|were} only", "It only {takes|took}"]

  - id: 92
    level: A2
    type: USE
    name: "'First', 'then' and 'after that' for order"
    explanation: "Use first, then and after that to tell things in the right order."
    topics: [linking words, adverbs]
    pattern:
      - "$clause_start <first/next/finally/afterwards&ADV&!next(of) | after that&next(,/PRP/DT/PRP$/VB)>"
      - "then&$opens&!before(if)"
    examples:
      - "[First], wash your hands."
      - "We had lunch and [then] we went out."
      - "[After that], I did my homework."
    near_misses:
      - "It is my first day."
      - "I was only five then."
    openers: ["{First,|Next,|After that,|Finally,}", "Then {I|we|you|it|they}"]

  - id: 93
    level: A2
    type: USE
    name: "'Maybe' and 'perhaps' when you are not sure"
    explanation: "Say maybe or perhaps when something is possible but you don't know."
    topics: [certainty and possibility, adverbs]
    family: {name: certainty adverbs, word: "ADV"}
    pattern: "maybe/perhaps"
    examples:
      - "[Maybe] she is at home."
      - "[Perhaps] we can go tomorrow."
      - "It takes an hour, [maybe] two."
    near_misses:
      - "She may be at home."
      - "We can go tomorrow."
    openers: ["{Maybe|Perhaps} {you|we|it|I|they|that}"]

  - id: 94
    level: A2
    type: USE
    name: "'Actually', 'unfortunately' and 'of course' for your view"
    explanation: "Words like actually, unfortunately and of course show what you think about what you are saying."
    topics: [comment adverbs, adverbs]
    family: {name: stance adverbs, word: "ADV"}
    pattern:
      - "actually/unfortunately | of course"
      - "<i am sorry> ,/but"
    examples:
      - "[Unfortunately], the pool is closed."
      - "[Of course] you can come!"
      - "I [actually] like rainy days."
    near_misses:
      - "It is a short course."
      - "That is the actual size."
    openers: ["{Actually,|Unfortunately,|Of course,}", "{I|It|It is|It was} actually"]

  - id: 95
    level: B1
    type: USE
    name: "Time adverbs: 'recently', 'immediately', 'eventually'"
    explanation: "Adverbs such as recently and immediately say more exactly when something happens."
    topics: [adverbs of time and place, adverbs]
    family: {name: time adverbs, word: "ADV"}
    pattern: "recently/immediately/lately/eventually/suddenly/nowadays/afterwards/meanwhile/forever/(finally&!$opens)/(earlier&ADV) | straight/right away"
    examples:
      - "We have [recently] moved house."
      - "Come here [immediately]!"
      - "The rain [eventually] stopped."
    near_misses:
      - "It is a recent photo."
      - "We moved house yesterday."
    openers: ["{Recently,|Eventually,|Suddenly,|Meanwhile,|Nowadays,}", "{I have|We have} recently", "{I|We|They} {immediately|eventually}"]

  - id: 96
    level: B1
    type: USE
    name: "Place adverbs: 'upstairs', 'nearby', 'far away'"
    explanation: "Adverbs like upstairs, abroad and nearby say where, and need no preposition."
    topics: [adverbs of time and place, adverbs]
    family: {name: place adverbs, word: "ADV"}
    pattern: "far away | upstairs/downstairs/abroad/nearby/outside/inside/indoors/outdoors/everywhere/somewhere/anywhere/overseas/near/underground/elsewhere&ADV&!child(:pobj)"
    unless: "outside/inside&next($ | PUNCT/CC/SCONJ/$time_noun/today/now/with/in/every)"
    examples:
      - "The bathroom is [upstairs]."
      - "My cousins live [far away]."
      - "She wants to study [abroad]."
    near_misses:
      - "Wait outside the shop."
      - "My cousins live here."
    openers: ["{It is|It was|They are|They were} {everywhere|far away}", "Somewhere nearby,", "You can {go|do it} anywhere", "… {everywhere|nearby|anywhere}"]

  - id: 97
    level: B1
    type: USE
    name: "'A little' and 'a bit' with verbs"
    explanation: "Put 'a little' or 'a bit' after a verb to show that the action is small or weak."
    topics: [adverbs of degree, adverbs]
    family: {name: degree adverbs with verbs, word: "ADV"}
    pattern: "VERB&!~have/~be $noun_phrase? <a (little? bit | little)> ($ | PUNCT/CC/SCONJ/PRON/DET/(ADP&!of))"
    examples:
      - "My knee hurts [a bit]."
      - "The news worried me [a little]."
      - "The town has changed [a little bit] since then."
    near_misses:
      - "I ate a bit of cheese."
      - "We saw a little dog."
    openers: ["It {helps|helped} a little,", "It {changes|changed} a bit when", "{I worry|I worried|We talked|I thought|Let's talk} a bit about"]

  - id: 98
    level: B1
    type: USE
    name: "'Really really' for emphasis"
    explanation: "In friendly talk you can say 'really' twice to show a very strong feeling."
    topics: [adverbs of degree, emphasis]
    pattern: "really (,? really)+"
    examples:
      - "I [really really] want a puppy."
      - "The ride was [really, really] fast."
      - "we are [really really] sorry"
    near_misses:
      - "I really want a puppy."
      - "The ride was very, very fast."
    openers: ["{I|We|They|It's|It was|I was} really, really"]

  - id: 99
    level: B1
    type: USE
    name: "Saying how: more manner adverbs"
    explanation: "Many adjectives take -ly to describe the way an action is done."
    topics: [adverbs of manner, adverbs]
    family: {name: manner adverbs in use, word: "ADV"}
    pattern: "$manner_adverb"
    examples:
      - "The town is growing [rapidly]."
      - "He closed the lid [firmly]."
      - "She answered [politely]."
    near_misses:
      - "The town's growth is rapid."
      - "She is probably at home."
    openers: ["{You can|We can|We could} safely", "{I|We|They} {firmly|politely|gently}", "{It|They} rapidly"]

  - id: 100
    level: B1
    type: USE
    name: "Linking adverbs: 'therefore', 'furthermore', 'otherwise'"
    explanation: "Use adverbs like therefore and otherwise to show a result, an extra point or another possibility."
    topics: [linking words, adverbs]
    family: {name: linking adverbs, word: "ADV"}
    pattern: "therefore/furthermore/otherwise/moreover/consequently/nevertheless/nonetheless/thus/hence/additionally/(besides&ADV)/(instead&!next(of))"
    examples:
      - "Take a coat, [otherwise] you will get cold."
      - "The road is closed and we must [therefore] walk."
      - "[Furthermore], the tickets are free."
    near_misses:
      - "Take a coat instead of a jumper."
      - "We walked further along the road."
    openers: ["{Therefore,|Furthermore,|Otherwise,|Moreover,|Instead,|Besides,}", "It {is|was} therefore"]

  - id: 101
    level: B1
    type: USE
    name: "'Especially' and 'particularly' for focus"
    explanation: "Especially and particularly pick out the one case that matters most."
    topics: [adverbs]
    family: {name: focusing adverbs, word: "ADV"}
    pattern: "especially/particularly/mainly/mostly/specially/specifically/primarily | in particular"
    examples:
      - "I love fruit, [especially] mangoes."
      - "The road is busy, [particularly] on Fridays."
      - "Pandas eat [mainly] bamboo."
    near_misses:
      - "It is a special day."
      - "Is there a particular reason?"
    openers: ["{It is|It was|This is|They are} {especially|particularly|mainly}", "I especially {like|liked}", "… especially"]

  - id: 102
    level: B1
    type: USE
    name: "Adverbs that organise a text: 'firstly', 'secondly', 'finally'"
    explanation: "Start your points with firstly, secondly and finally so that the reader can follow them."
    topics: [linking words, adverbs]
    pattern:
      - "firstly/secondly/thirdly/fourthly/lastly"
      - "^ and? <finally/second/third/overall> ,"
      - "^ <first of all | what is more | finally&next(PRP @present/@modal/MD)>"
    examples:
      - "[Firstly], cycling is good for your health."
      - "[Secondly], it costs almost nothing."
      - "[Finally], I would like to thank my family."
    near_misses:
      - "The bus finally came."
      - "She finished second."
    openers: ["Firstly,", "Secondly,", "Finally,", "Lastly,"]

  - id: 103
    level: B1
    type: USE
    name: "'Probably', 'definitely' and 'certainly' for how sure you are"
    explanation: "Probably means you are nearly sure; definitely and certainly mean you are completely sure."
    topics: [certainty and possibility, adverbs]
    family: {name: certainty adverbs, word: "ADV"}
    pattern: "probably/definitely/certainly/possibly"
    examples:
      - "It will [probably] snow tonight."
      - "I am [definitely] coming."
      - "She [certainly] knows the way."
    near_misses:
      - "Snow is possible tonight."
      - "I am certain about it."
    openers: ["{I will|It is|It was|You|They} {probably|definitely}", "{That's|It was} certainly"]

  - id: 104
    level: B1
    type: USE
    name: "'Luckily', 'obviously' and 'hopefully' for your attitude"
    explanation: "Adverbs like luckily, sadly and obviously add your own feeling about a fact."
    topics: [comment adverbs, adverbs]
    family: {name: stance adverbs, word: "ADV"}
    pattern:
      - "obviously/luckily/unluckily/fortunately/basically/hopefully/thankfully | sadly/honestly/clearly/personally&($opens/prev(~be/PRP&!$object_pronoun))"
      - "<completely/totally> sure/~agree/~disagree/~understand/(right/wrong&prev(~be not? _))"
    unless: "<clearly> ~read/~see/~hear/~show/~state/~explain/~say/~speak/~write/~mark/~define/visible"
    examples:
      - "[Luckily], nobody was hurt."
      - "He is [obviously] very tired."
      - "[Hopefully] the sun will come out."
    near_misses:
      - "Please speak clearly."
      - "We were lucky."
    openers: ["{Luckily,|Hopefully,|Obviously,|Fortunately,|Sadly,|Basically,}", "{Honestly|Personally}, I"]

  - id: 105
    level: B2
    type: USE
    name: "Time adverbs: 'shortly', 'previously', 'simultaneously'"
    explanation: "More formal adverbs such as shortly, previously and simultaneously place an event precisely in time."
    topics: [adverbs of time and place, adverbs]
    family: {name: time adverbs, word: "ADV"}
    pattern: "shortly/instantly/simultaneously/previously/currently/subsequently/initially/formerly/beforehand/presently/promptly/temporarily/permanently/momentarily/thereafter/originally/overnight&!ADJ | in advance"
    examples:
      - "The doctor will see you [shortly]."
      - "Both alarms rang [simultaneously]."
      - "She had [previously] worked in a bank."
    near_misses:
      - "The doctor will see you soon."
      - "It was in the previous chapter."
    openers: ["{I am|We are|It is} currently", "{Initially,|Shortly afterwards,|Previously,}", "{I|We|It} instantly", "It was {originally|previously}"]

  - id: 106
    level: B2
    type: USE
    name: "Saying how: a wide range of manner adverbs"
    explanation: "A precise adverb such as reluctantly or urgently can show the mood behind an action in a single word."
    topics: [adverbs of manner, adverbs]
    family: {name: manner adverbs in use, word: "ADV"}
    pattern: "$manner_adverb"
    unless:
      - "@capital&PROPN/prev(!PUNCT)"
      - "could/may/might/can very? <well> VB"
      - "~be (!VERB){0,4} <together>"
      - "<-ly> ADJ/deserted"
      - "^ <clearly/-ndly&!kindly> ,"
    examples:
      - "The roof [urgently] needs repairing."
      - "He [reluctantly] handed over the key."
      - "She searched [frantically] for her passport."
    near_misses:
      - "The repair is urgent."
      - "Please speak slowly."
    openers: ["We urgently {need|needed}", "{I|We|They} {reluctantly|patiently|eagerly}", "{It|This} dramatically"]

  - id: 107
    level: C1
    type: USE
    name: "Degree adverbs with adjectives: a wide range"
    explanation: "Adverbs such as highly, remarkably and relatively grade an adjective more finely than very can."
    topics: [adverbs of degree, adverbs]
    family: {name: degree adverbs with adjectives, word: "ADV"}
    pattern: >-
      extremely/highly/remarkably/relatively/incredibly/utterly/deeply/exceptionally/immensely/tremendously/enormously/hugely/
      entirely/thoroughly/considerably/reasonably/somewhat/moderately/vitally/profoundly/bitterly/extraordinarily/
      unbelievably/exceedingly/overly/excessively/sufficiently/strikingly/comparatively $gradable | absolutely/perfectly $gradable&%B1
    examples:
      - "A second delay is [highly unlikely]."
      - "The repair was [relatively simple]."
      - "We are [deeply grateful] for your help."
    near_misses:
      - "The repair was very simple."
      - "Breathe deeply and relax."
    openers: ["{It is|It was|They are|I was} {highly|relatively|remarkably|deeply} <JJ>", "{It is|It was} {highly unlikely|relatively simple}"]

  - id: 108
    level: C1
    type: USE
    name: "Certainty adverbs: 'undoubtedly', 'presumably'"
    explanation: "Adverbs like undoubtedly and presumably signal exactly how firmly you stand behind a claim."
    topics: [certainty and possibility, adverbs]
    family: {name: certainty adverbs, word: "ADV"}
    pattern: "undoubtedly/unquestionably/undeniably/presumably/doubtless/doubtlessly/indisputably/conceivably/arguably/evidently/inevitably/indubitably | surely&!prev(but/going)"
    examples:
      - "She is [undoubtedly] the strongest candidate."
      - "The parcel was [presumably] lost in the post."
      - "This is [arguably] his finest novel."
    near_misses:
      - "She is probably the strongest candidate."
      - "I doubt that it was lost."
    openers: ["{It is|It was|This is|They are} {undoubtedly|arguably}", "{Presumably,|Undoubtedly,|Inevitably,}", "It will undoubtedly"]

  - id: 109
    level: C1
    type: USE
    name: "Stance adverbs: 'admittedly', 'frankly', 'apparently'"
    explanation: "Stance adverbs such as admittedly, frankly and inevitably frame a statement with the writer's judgement of it."
    topics: [comment adverbs, adverbs]
    family: {name: stance adverbs, word: "ADV"}
    pattern:
      - "apparently/admittedly/frankly/inevitably/surprisingly/literally/ironically/understandably/regrettably/interestingly/unsurprisingly/predictably/amazingly&!head(:amod)"
      - "truly&!prev(yours/your/DT) | simply&!next(put/because/by/NOUN/PUNCT)&!prev(,/VERB/more/or/very/so/DT/PRP$/and) | surely/naturally/wisely/exceptionally/strangely/curiously/remarkably&$opens"
    unless:
      - "if/whether _{1,3} <truly>"
      - "<simply> ADP/that"
      - "<simply> VBD&~say/~write/~ask/~reply/~answer/~add/~nod/~smile/~walk/~state"
    examples:
      - "[Admittedly], the first attempt was a failure."
      - "[Frankly], I expected more."
      - "The rumour is [simply] not true."
    near_misses:
      - "Her hair curls naturally."
      - "They live simply."
    openers: ["{Admittedly,|Frankly,|Apparently,|Surprisingly,|Interestingly,|Ironically,|Understandably,}"]

  - id: 110
    level: C2
    type: USE
    name: "Distancing adverbs: 'supposedly', 'allegedly'"
    explanation: "An adverb such as supposedly, dropped into the clause, shows that you are passing on a claim without vouching for it."
    topics: [comment adverbs, adverbs]
    pattern: "$distancing_adverb&!surprisingly&!next($person/there)&!prev(^ CC? | not/more/most)&!(technically/theoretically&next($))&!(technically&next(ADJ/ADV))"
    unless:
      - "~be <evidently> that"
    examples:
      - "The castle is [supposedly] haunted."
      - "The driver [allegedly] ignored two red lights."
      - "The tunnel, [apparently], was dug in a single night."
    near_misses:
      - "You are supposed to wait here."
      - "Apparently the tunnel was dug in a night."
    openers: ["{It is|It was|They are|They were} {supposedly|reportedly|seemingly}", "{It|They} apparently"]
