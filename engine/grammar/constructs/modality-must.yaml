category: Modality
subcategory: must

define:
  must_verb: "@verb&aux(must)&!@shared"
  required_quality: >-
    careful/able/ready/quiet/aware/honest/patient/polite/prepared/present/punctual/responsible/willing/
    strong/clean/kind/friendly/sure/available/silent/back/home/on/there/here/at/more/clear/safe/fit
  guessed: >-
    $must_verb&!@perfect/@question/@passive&(@continuous/feel/seem/cost/love/miss/hurt/wonder/
    (be&!next($adverb? $required_quality | $adverb? VBN&!tired/excited/exhausted/bored/worried/surprised/pleased/mistaken)&
    !subj(i/we)&!@relative&!(@negative&subj(there))&
    (subj(it/that/this/you/there/he/she/they)/next(so/really/quite/pretty | very? proud/tired/happy/hungry/excited/worried)))/
    (take/have/get&subj(it/that)))
  obliged: "$must_verb&!@perfect/@question&!$guessed&!(subj(i/you)&admit/say/confess)"
  everyday_adverbs: "also/always/really/just/still"
  further_adverbs: "all/never/strongly/first/now/only/then/both/often/sometimes/definitely/certainly/surely/ever/even/therefore"

constructs:
  - id: 529
    level: A2
    type: FORM
    name: "'Must': affirmative"
    explanation: "Put must before the base verb, without to."
    topics: [must, modal verbs]
    pattern: "<$must_verb&@affirmative&!@inverted>group"
    examples:
      - "I [must go] now."
      - "Everyone [must wear] a helmet."
      - "you [must be] tired"
    near_misses:
      - "You mustn't go."
      - "A warm coat is a must."
    openers: ["{I|We|You|People|They|It} must <VB>", "{You|We} must", "{It|That|There} must be"]

  - id: 530
    level: A2
    type: FORM
    name: "'Must': negative"
    explanation: "Use mustn't or must not before the base verb."
    topics: [must, negation, modal verbs]
    pattern:
      - "<$must_verb&@negative>group"
      - "<must not> !only"
    examples:
      - "You [mustn't run] here."
      - "We [must not be] late."
      - "i [mustn’t forget] my keys"
    near_misses:
      - "You don't have to run."
      - "We must be early."
    openers: ["{I|We|You|People|They|It} must not", "{I|We|You} mustn't"]

  - id: 531
    level: A2
    type: USE
    name: "'I must' and 'you must' for what is necessary"
    explanation: "Say I must or you must when it is very important to do something."
    topics: [must, obligation and permission, modal verbs]
    family: {name: must for obligation, word: "@verb"}
    pattern: "<$obliged&subj(i/you)>group"
    unless:
      - "i <must> $adverb? (tell/inform/warn you | add/mention/point/apologise/apologize)"
      - "you <must> $adverb? try/see/visit/taste/fall/love/like/enjoy"
    examples:
      - "I [must finish] my homework."
      - "You [must bring] your passport."
      - "You [must be] careful."
    near_misses:
      - "You must be hungry."
      - "I must admit it was fun."
    openers: ["{I|You|First you|First I} must <VB>", "{I|You} must {remember|always|make sure}"]

  - id: 532
    level: B1
    type: FORM
    name: "'Must' with the main verb left out"
    explanation: "You can stop at must when the verb is already clear."
    topics: [must, ellipsis, modal verbs]
    pattern: "$person $adverb? <must not?> ($ | ,&!next(_{1,4} ,) | but/because/and)"
    examples:
      - "I don't want to go, but I [must]."
      - "Leave now if you [must]."
      - "Oh, you really [must]!"
    near_misses:
      - "I must go."
      - "Good boots are a must."
    openers: ["If {I|we|you|they} must,", "Yes, {I|we|you} must."]

  - id: 533
    level: B1
    type: FORM
    name: "'Must go!': 'must' with no subject"
    explanation: "In informal messages you can leave out I or it before must."
    topics: [must, ellipsis, modal verbs]
    pattern:
      - "^ (UH/well/anyway/sorry/ok ,?)? <must not? VB&!(have&next(VBN))&!verb(@question)>"
      - ",/`-`/`\"` <must go/dash/run/fly/rush/stop/finish/close> ($ | now/,)"
    examples:
      - "[Must go] now, the bus is here."
      - "Anyway, [must dash]!"
      - "[Must be] nice to live by the sea."
    near_misses:
      - "I must go now."
      - "Must we go now?"
    openers: ["Must be {nice|hard|good|fun|the}", "Must {remember to|try|go}"]

  - id: 534
    level: B1
    type: FORM
    name: "'Must' with common adverbs: must also, must always"
    explanation: "Put also or always between must and the main verb."
    topics: [must, adverb position, modal verbs]
    family: {name: must with adverbs, word: "ADV"}
    pattern: "<must not? $everyday_adverbs> $adverb? VB"
    examples:
      - "You [must also] bring a towel."
      - "We [must always] lock the door."
      - "I [must really] go."
    near_misses:
      - "You must bring a towel too."
      - "We should also lock the door."
    openers: ["{We|You|I|People|It|They} must also", "{We|You|I|People} must always", "{We|You} must still"]

  - id: 535
    level: B1
    type: USE
    name: "'Must be' for deductions"
    explanation: "Use must, usually with be, when you feel sure that something is true because of what you know."
    topics: [must, modals of deduction, modal verbs]
    pattern: "<$guessed>group"
    unless:
      - "<must> (also be | be over/under NUM | be at least)"
      - "<must not be>"
      - "<must be> _{0,12} (in order to | otherwise | or older/over/above/else)"
      - "you/they/he/she <must be> (!PUNCT/ADJ&!@finite){1,8} to VB"
      - "you <must be> a/an ADJ? NOUN&!~fan/~genius/~expert"
      - "you/they/he/she <must be> (in/with | _{0,3} educated/qualified/trained/registered)"
    examples:
      - "You [must be] hungry after that walk."
      - "That [must be] the postman."
      - "It [must feel] strange to be back."
    near_misses:
      - "Cyclists must be careful on this road."
      - "The form must be signed."
    openers: ["{That|It|There} must be", "{That|There|This} must be a", "{You|They|That} must be so", "{It|That} must feel"]

  - id: 536
    level: B1
    type: USE
    name: "'You must come …' for warm invitations"
    explanation: "Say you must come or you must visit us to invite someone in a warm, friendly way."
    topics: [must, requests and offers, modal verbs]
    pattern:
      - "you $adverb? <must $adverb? come> (and/over/round/again/with/here/visit/see | to/for _? dinner/lunch/tea/party/house/stay/visit/see/my/our | $)"
      - "you $adverb? <must $adverb? visit/join> me/us"
      - "you $adverb? <must $adverb? stay> with/for"
      - "we <must $adverb? meet/get> (up/together/again/soon/sometime)"
    examples:
      - "Next time you are in town, you [must come] over for lunch."
      - "You [must visit] us next summer."
      - "We [must get] together soon."
    near_misses:
      - "You must come before nine."
      - "You must visit a doctor."
    openers: ["You must {come and|come and see|come over|come again|visit us|join us}", "We must {meet again|get together}"]

  - id: 537
    level: B1
    type: USE
    name: "'Must' for what is necessary, with any subject"
    explanation: "Use must with we, they or a noun to say what people need to do."
    topics: [must, obligation and permission, modal verbs]
    family: {name: must for obligation, word: "@verb"}
    pattern: "<$obliged&subj(!i/you)>group"
    examples:
      - "Cyclists [must use] lights at night."
      - "We [must protect] the forest."
      - "The form [must be signed]."
    near_misses:
      - "She must be very proud."
      - "Cyclists may use this path."
    openers: ["{We|People|Everyone|They} must <VB>", "{We|Everyone|People} must", "{It|This} must be done"]

  - id: 538
    level: B1
    type: USE
    name: "'You must try …' for strong recommendations"
    explanation: "Use must to recommend something that you think is really good."
    topics: [must, advice and suggestions, modal verbs]
    pattern:
      - "you/we $adverb? <must $adverb? see/visit/try/taste/watch/read/hear/experience> !to/a/harder/that/your/our"
      - "you/we $adverb? <must $adverb? go> (there/and | to see/PROPN | to the PROPN)"
      - "you <must not miss>"
      - "you <must definitely/absolutely VB>"
    examples:
      - "You [must try] the mango ice cream!"
      - "You really [must see] this film."
      - "We [must go] there one day."
    near_misses:
      - "You must try to be on time."
      - "You must see a doctor."
    openers: ["You {must|really must} {try|see} {it|this|the}", "You must {visit|watch|read} the", "You must definitely <VB>"]

  - id: 539
    level: B2
    type: FORM
    name: "'Must have' + past participle"
    explanation: "Must has no past tense, so use must have + past participle to look back."
    topics: [must, past modals, modal verbs]
    pattern: &must_have
      - "<$must_verb&@perfect&!@negative>group"
      - "<must $adverb* have $adverb* VBN/VBD&!:amod>"
    examples:
      - "I [must have dropped] it."
      - "That [must have been] scary."
      - "They [must have been waiting] for hours."
    near_misses:
      - "You must have a ticket."
      - "I had to drop it."
    openers: ["{I|We|You|They|It|Someone|Something} must have <VBN>", "{It|That|There|You} must have been"]

  - id: 540
    level: B2
    type: FORM
    name: "'Must': questions"
    explanation: "Put must before the subject to make a rather formal question."
    topics: [must, questions, modal verbs]
    pattern:
      - "<$must_verb&@question&@inverted>group"
      - "($clause_start | $wh/or) <must $person $adverb? VB>"
    unless: &fronted_negative "(not only | never/nor/neither | no circumstances/account | only _{1,4}) must | must&!after(`?`) NOUN/of"
    examples:
      - "[Must we leave] so soon?"
      - "Why [must the children wait]?"
      - "What [must I do] next?"
    near_misses:
      - "We must leave soon."
      - "Do we have to leave?"
    openers: ["Must {I|we|you|it}", "Why must {I|we|it|people}", "What must {I|we|they}"]

  - id: 541
    level: B2
    type: FORM
    name: "'Must' with more adverbs: never, first, all"
    explanation: "Words such as never, first or all go between must and the main verb."
    topics: [must, adverb position, modal verbs]
    family: {name: must with adverbs, word: "ADV"}
    pattern: "<must not? $further_adverbs&!(only&prev(not))> $adverb? VB"
    examples:
      - "You [must never] swim alone."
      - "We [must first] find the key."
      - "We [must all] help."
    near_misses:
      - "We must find the key first."
      - "You must also swim."
    openers: ["{We|You|I|People|They} must {never|first}", "We must all", "{We|They} must now", "{It|That} must surely"]

  - id: 542
    level: B2
    type: USE
    name: "'I must admit' for conceding a point"
    explanation: "Say I must admit or you must admit to accept a truth that goes against what you said or expected."
    topics: [must, modal verbs]
    pattern: "<i/you/we/one $adverb? must $adverb? admit/confess>"
    examples:
      - "[I must admit] that I was wrong."
      - "It's a clever idea, [you must admit]."
      - "[I must confess] I have never read it."
    near_misses:
      - "I admit that I was wrong."
      - "The museum must admit guide dogs."
    openers: ["I must {admit|admit that|admit,|confess|confess that}", "{You|We} must admit that", "Still, I must admit"]

  - id: 543
    level: B2
    type: USE
    name: "'Must have' for deductions about the past"
    explanation: "Use must have + past participle when the evidence makes you sure that something happened."
    topics: [must, past modals, modals of deduction, modal verbs]
    pattern: *must_have
    unless:
      - "~applicant/~candidate must"
      - "in order to ... <must>"
      - "<must> either"
    examples:
      - "The ground is wet, so it [must have rained]."
      - "You [must have been] delighted."
      - "Someone [must have moved] my chair."
    near_misses:
      - "It might have rained."
      - "Applicants must have passed the test."
    openers: ["{I|We|You|They|It|Someone|Something} must have <VBN>", "{It|That|There|You|They} must have been"]

  - id: 544
    level: B2
    type: USE
    name: "'I must say' for emphasis"
    explanation: "Add I must say to give more weight to your opinion, often when you praise something."
    topics: [must, emphasis, modal verbs]
    pattern: "<i $adverb? must $adverb? say> (!goodbye/sorry/no/hello/something/thank | $)"
    examples:
      - "[I must say] the meal was excellent."
      - "You look very smart, [I must say]."
      - "[I must say] that I am impressed."
    near_misses:
      - "I must say goodbye now."
      - "You must say please."
    openers: ["I must {say|say that|say,|say, it|say, that|say, I}", "Well, I must say,"]

  - id: 545
    level: B2
    type: USE
    name: "'Must I …?' for asking what is necessary"
    explanation: "Use a question with must to find out whether something is required."
    topics: [must, obligation and permission, questions, modal verbs]
    pattern:
      - "<$must_verb&@question&@inverted&!@perfect&!feel&!(be&subj(it/that)&!@passive)>group"
      - "($clause_start | $wh/or) <must i/we/you VB>"
    unless: *fronted_negative
    examples:
      - "[Must I book] in advance?"
      - "Which forms [must we sign]?"
      - "[Must dogs be kept] on a lead?"
    near_misses:
      - "I must book in advance."
      - "Should I book in advance?"
    openers: ["Must {I|we|you|we really|I always}", "What must {I|we|they|people}", "Why must {I|we}"]

  - id: 546
    level: B2
    type: USE
    name: "'Must not' for rules"
    explanation: "Use must not to state that something is forbidden."
    topics: [must, obligation and permission, negation, modal verbs]
    pattern: "<$must_verb&@negative&!@perfect/@question&!forget/worry/miss/know/think/like/live/understand/realise/realize/want&!subj(i)&!(be&!@passive)&!(aux(must not&@contracted)&subj(you/we)&!smoke/park/enter/cross/touch/feed/use/bring/run/swim)>group"
    examples:
      - "Visitors [must not feed] the animals."
      - "Phones [must not be used] in the exam."
      - "You [mustn't cross] the line."
    near_misses:
      - "You mustn't worry."
      - "Visitors don't have to pay."
    openers: ["{People|You|We|They} must not <VB>", "{It|This|They} must not be <VBN>", "{You|People} must not use", "We must not {let|allow}"]

  - id: 547
    level: C2
    type: FORM
    name: "'Must have been …' with no subject"
    explanation: "In informal or narrative style the subject can be dropped before must have + past participle."
    topics: [must, past modals, ellipsis, modal verbs]
    pattern: "(^ | `\"`/`-`/`;`/`:` | UH ,) <must $adverb? have $adverb? VBN/been/VBD>"
    unless:
      - "!PUNCT `\"`/`-` <must>"
    examples:
      - "[Must have been] the wind."
      - "[Must have left] it on the train."
      - "Oh, [must’ve dozed] off."
    near_misses:
      - "It must have been the wind."
      - "Must go now."
    openers: ["Must have <VBN>", "Must have {been|been a|been the|taken|felt|made}"]

  - id: 548
    level: C2
    type: FORM
    name: "'Never must we …': inversion with 'must'"
    explanation: "After a fronted negative such as not only, never or on no account, must moves before the subject for emphasis."
    topics: [must, inversion, emphasis, modal verbs]
    pattern: "<(not only | never again? | nor/neither | under/on/in/at/by no NOUN | only then) must $noun_phrase> $adverb? VB"
    examples:
      - "[Not only must we] listen, we must also act."
      - "[On no account must the door] be left open."
      - "[Nor must we] forget the cost."
    near_misses:
      - "We must not only listen but also act."
      - "We must never forget the cost."
    openers: ["Not only must {we|you|it|they|people}", "Nor must {we|you|it}", "Never must we", "Under no circumstances must {you|we}"]

  - id: 549
    level: C2
    type: FORM
    name: "'Must not have been': negative deductions about the past"
    explanation: "Must not have + past participle, as in it must not have been easy, infers that something was not the case."
    topics: [must, past modals, modals of deduction, negation, modal verbs]
    pattern: "<must (not $adverb? have | have not) $adverb? VBN/been/VBD&!:amod>"
    examples:
      - "It [must not have been] easy to start again."
      - "She [must not have heard] the bell."
      - "That [mustn't have been] pleasant."
    near_misses:
      - "It must have been easy."
      - "You must not have food in here."
    openers: ["{I|You|They|It|We} must not have <VBN>", "{It|That|They} must not have been"]

  - id: 550
    level: C2
    type: FORM
    name: "'Must' with adverbs such as 'constantly' and 'inevitably'"
    explanation: "Precise adverbs such as constantly, urgently or inevitably between must and its verb sharpen an obligation or conclusion."
    topics: [must, adverb position, modal verbs]
    family: {name: must with adverbs, word: "ADV"}
    pattern: "<must not? -ly/nevertheless/thus/somehow/indeed/however/nonetheless&ADV&!$everyday_adverbs/$further_adverbs> VB"
    unless:
      - "<realy/definetly/definately/definitly/probaly/propably/certanly/absolutly/totaly/finaly/usualy/actualy/especialy/extremly/completly/truely>"
    examples:
      - "Doctors [must constantly] update their knowledge."
      - "We [must urgently] rethink our approach."
      - "Such growth [must inevitably] slow."
    near_misses:
      - "We must act urgently."
      - "Doctors must also study."
    openers: ["{We|You|People|They} must {constantly|carefully|actively}", "{This|It} must {inevitably|ultimately}"]
