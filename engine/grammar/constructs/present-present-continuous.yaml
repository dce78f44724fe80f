category: Present
subcategory: present continuous

define:
  am: "am/is/are&@auxiliary&verb(@present_continuous)"
  # In "my hobby is reading", the -ing form is a noun.
  in_continuous: >-
    @present_continuous&!owing/regarding/concerning/according/hardworking/including/depending&
    !(demanding/challenging/tempting/rewarding/promising/relaxing/inspiring/entertaining/appealing&!child(:dobj/:xcomp/:ccomp))&
    !subj(~way/key/secret/quality/~hobby/~pastime/passion/dream/aim/goal/solution/~advantage/~disadvantage/(~sport/~activity/~thing&child(favourite/favorite/best)))
  going_on: >-
    $in_continuous&!clause($future_time | on $weekday/NUM | at NUM)&!child($frequency_adverb)&
    !(coming/leaving/arriving/going&!next(on/well)&!clause(now))
  for_now: "at the moment | at present | currently/temporarily | for now | these days | this week/month/year/term/semester | for the time being | for a few/NUM $time_noun"
  temporary: "$going_on&(clause($for_now)/(living&next(with/in/at/here/there/alone/abroad/near/on))/staying/studying/(working&next(as/at/in/for))/renting/(enjoying&subj(i/we))/raining/snowing)"

constructs:
  - id: 851
    level: A1
    type: FORM
    name: "Present continuous: affirmative"
    explanation: "Use am, is or are with a verb that ends in -ing."
    topics: [present continuous]
    pattern:
      - "<$in_continuous&@affirmative>group"
      - "it <is $adverb? raining/snowing/pouring>"
    examples:
      - "Dad [is cooking] dinner."
      - "We[’re playing] in the park."
      - "i [am still reading] your book"
    near_misses:
      - "Dad cooks dinner."
      - "The game is exciting."
    openers: ["{I am|We are|You are|They are|People are} <VBG>", "{I am|We are} {trying|looking}", "It is getting"]

  - id: 852
    level: A1
    type: USE
    name: "Present continuous for actions now: everyday verbs"
    explanation: "Use am, is or are + -ing for what is happening now."
    topics: [present continuous]
    family: {name: present continuous in progress, word: "@verb"}
    pattern: &in_progress "<$going_on>group"
    examples:
      - "Look, the cat [is eating] your fish!"
      - "I [am writing] a card for Grandma."
      - "The boys [are swimming] now."
    near_misses:
      - "The cat eats fish."
      - "We are swimming tomorrow."
    openers: ["{I am|We are|They are} {looking|talking|making|doing}", "You are doing", "It is getting"]

  - id: 853
    level: A2
    type: FORM
    name: "Present continuous: negative"
    explanation: "Put not after am, is or are and before the -ing verb."
    topics: [present continuous, negation]
    pattern: "<$in_continuous&@negative&!prev(not that _ _)>group"
    unless:
      - "~function/~purpose/~point/~problem/~job/~role/~task/~idea (of $noun_phrase)? (, which)? <is not> VBG ..."
      - "<is/are not $adverb? satisfying/fulfilling/convincing/surprising/encouraging/motivating/stimulating> ($ | PUNCT/SCONJ/CC/ADP/WRB/enough)"
    examples:
      - "You [aren't listening] to me."
      - "I[’m not feeling] well."
      - "The children [are not wearing] their hats."
    near_misses:
      - "You don't listen to me."
      - "This book isn't interesting."
    openers: ["{I'm not|We aren't|You aren't|They are not|It isn't} <VBG>", "I'm not {trying|saying}", "It isn't working"]

  - id: 854
    level: A2
    type: FORM
    name: "Present continuous: questions"
    explanation: "After a question word, put am, is or are before the subject to ask what is happening: What are you doing?"
    topics: [present continuous, questions]
    pattern:
      - "<@present_continuous&@wh_question>group"
      - "<@present_continuous&@question&before($wh)&after(`?`)>group"
    examples:
      - "What [are you drawing]?"
      - "Why [is the baby crying]?"
      - "Why [are you laughing]?"
    near_misses:
      - "What do you draw?"
      - "I know why the baby is crying."
      - "Is it snowing?"
    openers: ["{What|Why|How} are {you|we|they} <VBG>", "What are you {doing|looking}", "How are you feeling"]

  - id: 855
    level: A2
    type: FORM/USE
    name: "Present continuous with 'always'"
    explanation: "Use is always or are always + -ing for something that happens very often, maybe too often."
    topics: [present continuous, adverbs of frequency]
    family: {name: present continuous with frequency adverbs, word: "ADV"}
    pattern: "<$am not? PRP? always/often/usually/sometimes/never being? $in_continuous>"
    examples:
      - "My brother [is always taking] my pens."
      - "They [are always laughing]."
      - "Why [are you always running]?"
    near_misses:
      - "My brother always takes my pens."
      - "They are always happy."
    openers: ["{I am|We are|You are|People are|They are|It is} always <VBG>", "{I am|We are} always looking", "It is always changing"]

  - id: 856
    level: A2
    type: USE
    name: "Present continuous for actions now: more verbs"
    explanation: "Use the present continuous to describe something that has started and is not finished."
    topics: [present continuous]
    family: {name: present continuous in progress, word: "@verb"}
    pattern: *in_progress
    examples:
      - "Our team [is losing] again."
      - "The chef [is preparing] the salad."
      - "My English [is improving]."
    near_misses:
      - "Our team often loses."
      - "The chef was preparing the salad."
    openers: ["{I am|We are|They are} {preparing|improving|expecting}", "{It is|Things are} improving"]

  - id: 857
    level: A2
    type: USE
    name: "Present continuous for temporary situations: everyday verbs"
    explanation: "Use the present continuous for something that is true these days but not for ever."
    topics: [present continuous]
    family: {name: present continuous temporary, word: "@verb"}
    pattern: &temporary "<$temporary>group"
    unless:
      - "<is/are $adverb? increasing/growing/becoming/rising/changing/getting/developing/decreasing/improving>"
      - "<living> in DT/PRP$ ADJ* world/age/era/society/century"
      - "<staying> more/less/ADJ"
    examples:
      - "I [am staying] with my aunt."
      - "Mum [is working] at home this week."
      - "We [are learning] about volcanoes at the moment."
    near_misses:
      - "I live with my aunt."
      - "Mum is opening the door."
    openers: ["{At the moment|These days|This week}, {I am|we are|they are} {working|learning}", "At the moment, {I am|we are} {trying|looking}"]

  - id: 858
    level: B1
    type: USE
    name: "Present continuous for temporary habits"
    explanation: "Use the present continuous for something you do regularly, but only during this period of your life."
    topics: [present continuous]
    pattern:
      - "<$going_on&!@shared&subj($person/PROPN/people)&!subj(it)&!becoming/continuing/witnessing/getting/facing/changing/looking/writing/growing/trying&clause(every $time_noun | once/twice/times a $time_noun | on NNS/NNPS&$weekday | these days | regularly/lately)>group"
      - "<doing/playing/reading/eating/watching/practising/training/going/studying/working/spending/drinking&$going_on&subj($person)&next(a lot | lots of | so/too? many)>group"
      - "<taking/attending/having&$going_on&obj(lessons/classes/course/courses)>group"
    unless:
      - "that/which $person <am/is/are>"
      - "$wh $person <am/is/are>"
      - "<am/is/are> _{0,2} doing a/my/his/her? master/masters/degree/phd"
    examples:
      - "I [am cycling] to school every day this month."
      - "She [is taking] guitar lessons."
      - "We [are eating] a lot of salad these days."
    near_misses:
      - "I cycle to school every day."
      - "She is taking a photo."
    openers: ["These days, {I am|we are|people are} {spending|using|doing}", "{I am|We are} {doing|spending} a lot of"]

  - id: 859
    level: B1
    type: USE
    name: "Present continuous for actions now: a wide range of verbs"
    explanation: "Describe events and changes in progress more exactly with less common verbs in the present continuous."
    topics: [present continuous]
    family: {name: present continuous in progress, word: "@verb"}
    pattern: *in_progress
    examples:
      - "The ice [is melting] fast."
      - "Police [are investigating] the fire."
      - "She [is arranging] the flowers."
    near_misses:
      - "Ice melts in the sun."
      - "Police were investigating the fire."
    openers: ["{I am|We are|They are|Many people are} {struggling|investigating|arranging}"]

  - id: 860
    level: B1
    type: USE
    name: "Present continuous for temporary situations: a wide range of verbs"
    explanation: "With phrases like currently or for now, the present continuous shows that a situation will not last."
    topics: [present continuous]
    family: {name: present continuous temporary, word: "@verb"}
    pattern: *temporary
    examples:
      - "The school [is currently investigating] the problem."
      - "I [am struggling] with maths at the moment."
      - "Ms Park [is arranging] all the trips this term."
    near_misses:
      - "I always struggle with maths."
      - "The school investigated the problem."
    openers: ["{I am|We are|They are} currently {investigating|arranging|struggling}", "At the moment, {I am|we are|many people are} struggling"]

  - id: 861
    level: B2
    type: FORM/USE
    name: "Present continuous with 'constantly' and 'continually'"
    explanation: "Add constantly or continually to the present continuous for something that never seems to stop."
    topics: [present continuous, adverbs of frequency]
    family: {name: present continuous with frequency adverbs, word: "ADV"}
    pattern: "<$am not? PRP? constantly/continually/continuously/frequently/regularly/rarely/normally being? @present_continuous>"
    examples:
      - "Languages [are constantly changing]."
      - "He [is continually checking] his phone."
      - "We [are constantly being interrupted]."
    near_misses:
      - "Languages change constantly."
      - "He is always checking his phone."
    openers: ["{I am|We are|It is|People are|They are} {constantly|continually} <VBG>", "It is constantly changing", "We are constantly trying"]

  - id: 862
    level: C1
    type: USE
    name: "Present continuous in rhetorical questions"
    explanation: "Pose a question about a current trend, expecting no answer, to make your audience reflect."
    topics: [present continuous, questions]
    pattern:
      - "<@present_continuous&@question&subj(we)&(%B1/becoming/losing/(doing&next(to))/next(for/towards)/heading/turning/forgetting/child(really/too/why/all/not)/clause(too much/many/far | enough))&!clause($future_time)>group"
      - "<@present_continuous&@question&subj(society/technology/humanity/mankind/world/people/~government/~computer/~machine/internet/television/humans/planet/media/progress)&!doing/saying/talking/wearing>group"
    examples:
      - "[Are we losing] the art of conversation?"
      - "[Is society becoming] less patient?"
      - "Why [are we still wasting] so much food?"
    near_misses:
      - "Are we having pasta tonight?"
      - "Why are you laughing?"
    openers: ["Are we really <VBG>", "Is {society|the world} <VBG>", "Why are we <VBG>", "Are we {becoming|losing|forgetting|really doing}"]

  - id: 863
    level: C2
    type: FORM/USE
    name: "Present continuous with 'forever', 'perpetually' and similar adverbs"
    explanation: "Adverbs such as forever, endlessly or perpetually turn the present continuous into a comment on something relentless."
    topics: [present continuous, adverbs of frequency]
    family: {name: present continuous with frequency adverbs, word: "ADV"}
    pattern: "<$am not? PRP? forever/permanently/perpetually/endlessly/incessantly/eternally/invariably/persistently/repeatedly/relentlessly/ceaselessly/consistently/routinely/seldom being? @present_continuous>"
    examples:
      - "My uncle [is forever mislaying] his glasses."
      - "The two departments [are perpetually arguing] over money."
      - "Advertisers [are endlessly competing] for our attention."
    near_misses:
      - "My uncle is always losing his glasses."
      - "The road is permanently closed."
    openers: ["{I am|We are|People are|They are|It is} {forever|perpetually} <VBG>", "We are forever searching", "It is endlessly changing"]

  - id: 864
    level: C2
    type: USE
    name: "'I am asking', 'I am hoping': present continuous for politeness"
    explanation: "Putting verbs like ask, hope or wonder in the continuous makes a formal request sound more tentative."
    topics: [present continuous, requests and offers]
    pattern:
      - "<i/we am/are $adverb? asking/requesting> (you? for? PRP$/a/DT? ADJ* permission/support/assistance/consideration/cooperation/approval/understanding | you kindly to)"
      - "<i/we am/are $adverb? hoping> that? (you could/might/would | you will consider/accept/agree/reconsider)"
      - "<i/we am/are $adverb? wondering> if/whether (you could/might/would | it would/might)"
    examples:
      - "[I am requesting] your permission to use the hall."
      - "[We are hoping] you might reconsider."
      - "[I'm wondering] whether you could spare an hour."
    near_misses:
      - "I am asking my friend a question."
      - "We are hoping for snow."
    openers: ["{I am|We are} hoping you {could|might}", "{I am|We are} wondering {if|whether} you could", "I am wondering whether it might", "{I am|We are} asking for your support"]
