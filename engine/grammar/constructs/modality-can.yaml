category: Modality
subcategory: can

define:
  can_verb: "@verb&aux(can)&!@shared"
  stated: "$can_verb&!@question"
  skill: >-
    swim/cook/speak/sing/dance/play/read/write/draw/drive/ride/run/jump/fly/walk/climb/ski/skate/paint/count/
    hear/understand/remember/lift/carry/sleep/breathe/move/spell/smell/afford/stand/talk/concentrate/solve
  adverb_slot: "can not? $person?"
  everyday_adverbs: "also/always/even/just/only/really/still/never"
  further_adverbs: >-
    easily/hardly/now/probably/sometimes/often/usually/actually/definitely/certainly/simply/quickly/finally/
    almost/then/already/perhaps/maybe/surely/ever/barely/either
  general_subject: "subj(VBG/it/this/that/they/which/(NOUN&!child(my/your/our)))"
  unreported: "said/argued/concluded/considered/seen/assumed/stated/claimed/noted/observed/inferred/deduced/suggested/shown/denied/expected/noticed/affirmed/proved/asserted"

constructs:
  - id: 436
    level: A1
    type: FORM
    name: "'Can': affirmative"
    explanation: "Put can before the verb; it is the same for I, you, he and she."
    topics: [can, modal verbs]
    pattern: "<$can_verb&@affirmative&!@inverted>group"
    examples:
      - "My brother [can swim]."
      - "We [can meet] at the park."
      - "you [can also take] the bus"
    near_misses:
      - "My brother can't swim."
      - "I want a can of lemonade."
    openers: ["{I|You|We|People|It|They|This|That} can"]

  - id: 437
    level: A1
    type: FORM
    name: "'Can': negative"
    explanation: "Use can't or cannot before the verb to say no."
    topics: [can, negation, modal verbs]
    pattern:
      - "<$stated&@negative>group"
      - "<can not> !$person"
      - "<can not> $"
    examples:
      - "I [can't find] my shoes."
      - "Penguins [cannot fly]."
      - "Sorry, I [can’t]."
    near_misses:
      - "I can find my shoes."
      - "I couldn't find my shoes."
    openers: ["{I|You|We|It|They|Some people} can't", "{You|We} cannot"]

  - id: 438
    level: A1
    type: FORM
    name: "'Can': questions"
    explanation: "Put can before I, you or a name to ask a question."
    topics: [can, questions, modal verbs]
    pattern:
      - "<$can_verb&@question&!@negative>group"
      - "($clause_start | $wh/please) <can $person please? VB>"
    examples:
      - "[Can you ride] a horse?"
      - "Where [can I buy] a ticket?"
      - "[can your sister come]"
    near_misses:
      - "You can ride a horse."
      - "I know where I can buy a ticket."
    openers: ["Can {you|I|we|it}", "{What|How|Where} can {I|we}"]

  - id: 439
    level: A1
    type: USE
    name: "'Can' for ability"
    explanation: "Use can and can't to say what someone knows how to do."
    topics: [can, modal verbs]
    pattern:
      - "<$can_verb&$skill&!@passive&!(subj(you/we)&@affirmative)&!(@question&subj(i/we))&!sent(please)>group"
      - "<$stated&!@passive/@perfect&!be/wait/believe&(@negative&!subj(you))/child(well/fast)/(subj(i/he/she)&see/do/make/find/use)>group"
    unless:
      - "<can not $adverb? agree/deny/disagree/help/ignore/accept/stress>"
      - "we/you <can not eat/talk/smoke/drink/speak/play> _{0,2} before/until/during"
    examples:
      - "She [can speak] three languages."
      - "[Can you swim]?"
      - "I [can't open] this jar."
    near_misses:
      - "You can take my pen."
      - "It can be cold in May."
    openers: ["I {can|can't} {understand|remember|see|hear}", "{I|We|They|Some people} can't <VB>", "Some people can {understand|remember}"]

  - id: 440
    level: A1
    type: USE
    name: "'Can I help?': offers with 'can'"
    explanation: "Use Can I …? or I can … when you want to help someone."
    topics: [can, requests and offers, modal verbs]
    pattern:
      - "<can i/we help/offer/assist>"
      - "<can i/we get/give/bring/show/make/buy/lend> you"
      - "<can i/we VB> _{0,4} for you"
      - "i/we <can $adverb? help/lend/show/give/bring/take/drive/pick/teach/get/send> you"
      - "i/we <can $adverb? VB> _{0,5} (for you | if you want/like)"
    unless: "NOUN/things i/we <can give/tell/show>"
    examples:
      - "[Can I get] you a drink?"
      - "I [can carry] that bag for you."
      - "[Can we help] with the washing-up?"
    near_misses:
      - "Can I go now?"
      - "Can you help me?"
    openers: ["Can I {help|get|show} you", "{I|We} can {show|help|give} you", "I can do that for you"]

  - id: 441
    level: A1
    type: USE
    name: "'Can' for what is possible"
    explanation: "Use can to say what it is possible to do in a place or at a time."
    topics: [can, modal verbs]
    pattern:
      - "<$can_verb&@affirmative&subj(you/we/people/they/one/everyone/everybody/~visitor/~tourist/~student)&!be/believe/imagine&!child(as&:mark)>group"
      - "<$stated&subj(i)&come/go/meet/visit/stay/get/buy>group"
      - "where/when/how <can i/we/you VB&!help>"
    examples:
      - "You [can buy] fresh fish at the market."
      - "We [can go] by train."
      - "Where [can I find] a map?"
    near_misses:
      - "She can speak French."
      - "Can you help me?"
    openers: ["{You|We|People|They|Everyone} can <VB>", "{You|We} can {find|use|make}"]

  - id: 442
    level: A1
    type: USE
    name: "'Can you …?' for requests"
    explanation: "Say Can you …? to ask someone to do something for you."
    topics: [can, requests and offers, modal verbs]
    pattern:
      - "<can&!prev($wh/nor/neither/only) you/someone/somebody/anyone please? $adverb? VB&!$skill/believe/imagine/see/guess>"
      - "<can you VB> ... please"
      - "<can&!prev($wh) i/we please? have/get/borrow&!next(you)>"
    unless: "only _{1,4} <can you>"
    examples:
      - "[Can you close] the window?"
      - "[Can you please call] me later?"
      - "[Can I have] an apple?"
    near_misses:
      - "Can you swim?"
      - "You can close the window."
    openers: ["Can you {tell|help|show|give} me", "Can you please", "Can I have"]

  - id: 443
    level: A2
    type: USE
    name: "'Can' and 'can't' for permission"
    explanation: "Use can to say that something is allowed, and can't to say that it is not."
    topics: [can, obligation and permission, modal verbs]
    pattern:
      - "you <can not $adverb? bring/use/park/smoke/take/wear/eat/drink/enter/go/come/leave/touch/sit/stay/play/run/talk/swim/keep>"
      - "you <can $adverb? borrow/keep/wear/bring/invite/stay/leave/park/sit&@main>"
      - "you <can&!before(because/so/since/as/by/with/which/that/where) $adverb? VB&!stop/travel/drive/walk/move> (now $ | _{0,4} (if/whatever/anything/whenever/what/as you want/like/wish))"
      - "you <can $adverb? use/have/take/ride> my/our/mine"
      - "<can&!prev($wh) i/we please? go/come/use/borrow/sit/leave/stay/take/try/open/ask/park/bring/keep/watch/play/see/look>"
      - "~say i/we/you <can not? go/come/stay/have/use/play/keep/borrow/watch/invite>"
    unless:
      - "<can&sent(car/cars/transport/transportation/internet)&!sent(my/our)&!prev(^) $adverb? go/do/leave/park/stay/sit/keep&subj(you)&!@question/@negative>"
      - "<can not take> criticism/it/a/any"
      - "<can not> only"
      - "<can $adverb? sit/stay> _{0,4} and VB"
      - "<can&!sent(my/our/mine/if) $adverb? use it> whenever"
    examples:
      - "You [can borrow] my bike."
      - "You [can't park] here."
      - "[Can I sit] here?"
    near_misses:
      - "You can see the sea from here."
      - "I can't swim."
    openers: ["Can {I|we} {ask|use|try|see}", "You can {use my|keep|stay|borrow}", "You can't {use|take}"]

  - id: 444
    level: B1
    type: FORM
    name: "'Can't you …?': negative questions and tags"
    explanation: "Put can't before the subject to show surprise, to suggest something or to check an idea."
    topics: [can, negative questions, questions, modal verbs]
    pattern:
      - "<$can_verb&@question&@negative&aux(can&next(not $noun_phrase | $noun_phrase not))>group"
      - "<can&@tag not $person/there>"
      - "($clause_start | why) <can not $person $adverb? VB>"
    examples:
      - "[Can't you stay] a bit longer?"
      - "Why [can't we go] outside?"
      - "You can swim, [can’t you]?"
    near_misses:
      - "You can't stay any longer."
      - "Can you stay a bit longer?"
    openers: ["Can't {you|we|they|it}", "Why can't {we|I|you|people}"]

  - id: 445
    level: B1
    type: FORM
    name: "'Can' with common adverbs: also, always, only"
    explanation: "Put a short adverb such as also, always or only between can and the main verb."
    topics: [can, adverb position, modal verbs]
    family: {name: can with adverbs, word: "ADV"}
    pattern: "<$adverb_slot $everyday_adverbs&!(only&prev(not))> $adverb? VB/VBP"
    examples:
      - "You [can always] ask me."
      - "I [can't really] explain it."
      - "We [can only] stay an hour."
    near_misses:
      - "You can ask me too."
      - "I also can swim."
    openers: ["{You|We|It|I} can {also|always|only}", "It can really", "I can't really", "You can even"]

  - id: 446
    level: B1
    type: USE
    name: "'Can be' for what is sometimes true"
    explanation: "Use can be + an adjective to say what something is sometimes like."
    topics: [can, modal verbs]
    pattern: "<can&verb(!@question&!subj(i/we/you)) $adverb* be> $adverb* (ADJ/fun/boring/tiring/annoying/confusing/challenging/rewarding | a/an $adverb? ADJ/problem/challenge/pain | a bit/little)"
    unless: "so that _{1,3} <can>"
    examples:
      - "Long journeys [can be] tiring."
      - "Winter here [can be] very cold."
      - "Sharing a room [can sometimes be] a problem."
    near_misses:
      - "I can be there at six."
      - "Tickets can be bought online."
    openers: ["{It|That|This|Life|Things|People} can be <JJ>", "{It|That|Things} can be {very|quite}", "It can be {hard|difficult}"]

  - id: 447
    level: B1
    type: USE
    name: "'Can you believe …?' for surprise"
    explanation: "Ask Can you believe it? when you share news that surprised you."
    topics: [can, questions, modal verbs]
    pattern: "<can&!prev(how) you even/really? believe>"
    examples:
      - "[Can you believe] it's June already?"
      - "We won, [can you believe] it?"
      - "[Can you believe] that she is ninety?"
    near_misses:
      - "You can believe me."
      - "Do you believe that story?"
    openers: ["Can you believe", "Can you believe {that|how|it|what|we}"]

  - id: 448
    level: B2
    type: FORM
    name: "'Can' with more adverbs: easily, hardly, sometimes"
    explanation: "Adverbs such as easily, hardly or sometimes go after can, or after the subject in a question."
    topics: [can, adverb position, modal verbs]
    family: {name: can with adverbs, word: "ADV"}
    pattern:
      - "<$adverb_slot $further_adverbs> $adverb? VB/VBP"
      - "<can no longer>"
    examples:
      - "I [can hardly] hear you."
      - "You [can easily] walk there."
      - "Dogs [can sometimes] sense a storm."
    near_misses:
      - "You can walk there easily."
      - "I can also hear you."
    openers: ["{You|We|It} can {easily|sometimes|often}", "{I|We} can {hardly|now}", "You can {usually|probably}"]

  - id: 449
    level: B2
    type: USE
    name: "'Can' for general truths and tendencies"
    explanation: "Use can with verbs like cause, lead to or become to describe what tends to happen."
    topics: [can, modal verbs]
    pattern:
      - "<$can_verb&@affirmative&!@passive&$general_subject&cause/lead/affect/damage/harm/result/become/increase/reduce/hurt/kill/destroy/influence/vary/happen/occur/seem/last/spread/suffer/feel/ruin/range/trigger/prevent/improve/create/bring/cost>group"
      - "<$can_verb&@affirmative&!@passive&subj(VBG)&!be>group"
    unless:
      - "they <can $adverb? bring/create/improve/prevent>"
      - "man/we/people/humans <can $adverb? create/bring/improve/prevent/reduce>"
      - "~individual/~government/~citizen/~company <can $adverb? reduce/improve/increase/prevent/create>"
    examples:
      - "Loud music [can damage] your ears."
      - "Lack of sleep [can lead] to mistakes."
      - "Small problems [can quickly become] big ones."
    near_misses:
      - "I can bring some music."
      - "My sister can feel the beat."
    openers: ["{This|It|That} can {lead to|cause|affect|happen}", "Small things can {affect|become}"]

  - id: 450
    level: B2
    type: USE
    name: "'Can't be' for deductions"
    explanation: "Use can't, usually with be, when the facts make you sure that something is not true."
    topics: [can, modals of deduction, modal verbs]
    pattern:
      - "it/that/this/he/she/they/NOUN <can not $adverb? be> $adverb? (true/right/real/serious/easy/far/correct/possible/good/that/him/her/hungry/tired/cheap/much/many/long/so/too/NUM/PROPN/over/ill/asleep/late | a/an coincidence/accident/mistake | the right/real/only/end)"
      - "you <can not $adverb? be> serious/hungry/tired/right/joking/kidding/thinking/suggesting/telling/feeling"
      - "!i/we <can not possibly be/know/mean/believe/think/want>"
      - "that/this <can not $adverb? be> $adverb? ADJ/the/a/an/PRP$/happening"
      - "it/that/this <can not be> $"
    examples:
      - "That [can't be] true!"
      - "You [can't be] hungry already."
      - "The station [cannot be] far now."
    near_misses:
      - "I can't be there tomorrow."
      - "The window can't be opened."
    openers: ["{That|It|This} can't be {true|right|easy}", "That can't be <JJ>", "{They|You} can't be serious", "It can't be that"]

  - id: 451
    level: B2
    type: USE
    name: "'You can't …' for reproaches and appeals"
    explanation: "Use you can't to urge someone to stop behaving in a way that you think is wrong."
    topics: [can, negation, modal verbs]
    pattern:
      - "you <can not $adverb? (go on | give up | carry on | keep VBG | let/blame/expect/treat/abandon/pretend)>"
      - "you <can not $adverb? forget/ignore&verb(@main)> PRP$/me/us/them/him/her/about"
      - "you <can not just/simply/always VB>"
      - "you <can not VB> _{0,5} (all the time | all day | forever | like this | this to me)"
    examples:
      - "You [can't give up] now!"
      - "You [can't just leave] your things everywhere."
      - "You [cannot stay] in bed all day."
    near_misses:
      - "You can't see the sea from here."
      - "I can't stay in bed."
    openers: ["You can't {just|always|simply|give up|expect|let|go on}"]

  - id: 452
    level: C1
    type: FORM/USE
    name: "'Can't have' + past participle for deductions"
    explanation: "Can't have + past participle shows that the evidence convinces you something did not happen."
    topics: [can, past modals, modals of deduction, modal verbs]
    pattern: "<can not $adverb* have $adverb* VBN/been/VBD&!:amod>"
    examples:
      - "She [can't have left], because her coat is here."
      - "It [cannot have been] easy."
      - "They [can’t possibly have finished] yet."
    near_misses:
      - "She can't have a dog."
      - "She must have left."
    openers: ["{It|That|They|You|I} can't have <VBN>", "{It|That} can't have been", "{They|You} can't have known"]

  - id: 453
    level: C1
    type: FORM
    name: "'It can be argued that …': impersonal passive with 'can'"
    explanation: "It can be said, argued or concluded presents a claim impersonally, as reports and essays often do."
    topics: [can, passive, modal verbs]
    pattern:
      - "<it $adverb? can not? $adverb* be $adverb? VBN> that"
      - "<it $adverb? can not? $adverb* be $adverb? considered>"
      - "<it $adverb? can not? $adverb* be $adverb? $unreported> (,/$person/there | $noun_phrase @finite/@auxiliary | from ... that)"
      - "<as it? can $adverb? be $unreported>"
    examples:
      - "[It can be argued] that homework does little good."
      - "From these results [it can be concluded] that the plan works."
      - "[It cannot be denied] that cities are growing."
    near_misses:
      - "It can be opened from inside."
      - "We can argue about it later."
    openers: ["It can be {argued|said|seen|concluded|assumed} that", "It cannot be denied that"]

  - id: 454
    level: C1
    type: FORM
    name: "'Can' with a wide range of adverbs: fully, honestly, safely"
    explanation: "Precise adverbs such as fully, honestly or seriously sit between can and the main verb."
    topics: [can, adverb position, modal verbs]
    family: {name: can with adverbs, word: "ADV"}
    pattern: "<$adverb_slot -ly/therefore/thus/nevertheless/indeed/seldom/further/well&ADV&!$everyday_adverbs/$further_adverbs> VB/VBP"
    unless: "can not? $person? -yly/realy/finaly/usualy/actualy/totaly/definately/probaly/nearly"
    examples:
      - "We [can safely] assume that he agrees."
      - "Nobody [can fully] explain dreams."
      - "Noise [can seriously] affect sleep."
    near_misses:
      - "We can cross safely here."
      - "Noise can also affect sleep."
    openers: ["{This|It|We|You|People} can <RB>", "I can honestly", "We can safely", "This can {significantly|greatly}", "Nobody can fully"]

  - id: 455
    level: C1
    type: USE
    name: "'As you can see', 'I can assure you': emphasis with 'can'"
    explanation: "Set phrases such as as you can imagine or I can assure you prepare the reader for a point and give it weight."
    topics: [can, emphasis, modal verbs]
    pattern:
      - "<as you/we/one can $adverb? see/imagine/guess/tell/understand/appreciate/notice/observe>"
      - "<i/we can $adverb? assure/guarantee/promise you>"
      - "<i can not? $adverb? say/deny/state> (that/$person/there)"
      - "<i can $adverb? tell you> (that/,/$person/from/without/with | $)"
      - "<i can $adverb? say/state> (with/without/for)"
      - "<i can not $adverb? stress/emphasise/emphasize/express/recommend/thank> _{0,4} enough"
      - "<i can not $adverb? (express/describe | tell you)> how"
    unless:
      - "<as you/we can see> DT/PRP$ ADJ? NOUN $"
      - "<i can say> that is/are/was"
      - "<can tentatively/only/perhaps/probably/maybe say>"
    examples:
      - "[As you can imagine], we were exhausted."
      - "[I can assure you] that it won't happen again."
      - "[I can't say] I enjoyed the film."
    near_misses:
      - "You can see the castle from here."
      - "I can say hello in Greek."
    openers: ["As you can {see|imagine|tell|guess},", "I can {assure|promise|tell} you that", "I can't {say|deny} that"]

  - id: 456
    level: C2
    type: USE
    name: "'How can we …?' as a rhetorical question"
    explanation: "A How can …? question that expects no answer invites the reader to reflect, often implying that the thing is impossible."
    topics: [can, questions, modal verbs]
    pattern:
      - "<how can we/one/anyone/anybody/someone/somebody/people/they/(DT&next(NOUN))&!next(help)> _+ if/when/without/unless/while"
      - "<how can $noun_phrase> (ever/possibly/expect/justify/claim/deny/ignore/judge/hope/blame/dare)"
      - "<how can one/anyone/anybody>"
    unless:
      - "<how can $noun_phrase> get/go/contact/pay/book/reach/travel/arrive/apply/buy"
    examples:
      - "[How can we] learn if we never take risks?"
      - "[How can anyone] justify such waste?"
      - "And [how can you] expect loyalty without offering it?"
    near_misses:
      - "How can I get to the station?"
      - "How can we help you?"
    openers: ["How can {we|you|people} {expect|ever|possibly}", "How can anyone", "But how can one", "How can we <VB> … if"]
