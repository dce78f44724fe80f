category: Passives
subcategory: form

define:
  # Participles that describe a state after "be", like adjectives.
  state: >-
    interested/bored/tired/excited/worried/pleased/surprised/disappointed/scared/frightened/married/satisfied/amazed/
    confused/embarrassed/annoyed/delighted/exhausted/shocked/relaxed/stressed/depressed/ashamed/concerned/supposed/
    crowded/gone/dressed/engaged/divorced/retired/accustomed/determined/thrilled/terrified/convinced/qualified/
    experienced/talented/complicated/obsessed/astonished/frustrated/upset/bound/fed/went/came/become/became/happened/
    arrived/died/been/had/agreed/liked/got/impressed/devoted/addicted/fascinated
  stative: >-
    (used&next(to)&(subj(i/you/we/he/she/people)/(!next(to VB))))/(lost/finished/done/closed/prepared/stuck/involved&subj(i/you/we/he/she))/
    (closed/finished/broken&@present_simple&!next(by/into/down/up/with))
  passive_verb: "@passive&!@shared&aux(~be)&((!$state/$stative)|(child(:agent)&!interested/bored/tired/excited))"
  two_objects: >-
    ~give/~send/~offer/~show/~tell/~pay/~teach/~ask/~promise/~award/~grant/~hand/~lend/~sell/~serve/~deny/~refuse/
    ~charge/~assign/~allocate/~owe/~prescribe/~issue/~allow/~fine/~leave/~guarantee/~feed/~bring
  has_object: "child(:dobj/:dative&!ADP&!WP&!WDT&!$time_noun)/next(a/an/the/some/no/another&!next($time_noun/next/other/same))"
  participle: "$adverb? VBN/VBD&!$state"

constructs:
  - id: 703
    level: A2
    type: FORM/USE
    name: "Passive with 'by'"
    explanation: "Add by after a passive verb to say who made or did the thing."
    topics: [passive]
    pattern: "<~be&@auxiliary&verb($passive_verb&@finite) not? $adverb? @passive !@verb/PUNCT/CC{0,4} by&:agent>"
    examples:
      - "This picture [was painted by] my sister."
      - "The club [is run by] two teachers."
      - "The songs [were written for us by] a friend."
    near_misses:
      - "My sister painted this picture."
      - "We were sitting by the river."
    openers: ["It {is|was} <VBN> … by", "They {are|were} <VBN> … by", "{It is|It was|They are|They were} {made|used} by", "This {is|was} {done|followed} by"]

  - id: 704
    level: A2
    type: FORM
    name: "Past simple passive: one person or thing"
    explanation: "Use was + past participle to say what happened to one person or thing."
    topics: [passive, past simple]
    pattern: "<$passive_verb&@past_simple&@affirmative&aux(was)>group"
    examples:
      - "Our school [was opened] in 1965."
      - "I [was chosen] for the team."
      - "The cake [was quickly eaten]."
    near_misses:
      - "I was tired after the game."
      - "They opened our school in 1965."
    openers: ["{It|I|Everything|This|That} was <VBN>", "I was {told|asked}", "It was {made|called}"]

  - id: 705
    level: A2
    type: FORM
    name: "Present simple passive: one person or thing"
    explanation: "Use is + past participle when the thing matters more than who does the action."
    topics: [passive, present simple]
    pattern: "<$passive_verb&@present_simple&@affirmative&aux(is/am)>group"
    examples:
      - "This cheese [is made] in France."
      - "My dog [is called] Biscuit."
      - "Lunch [is usually served] at noon."
    near_misses:
      - "My dog is tired."
      - "They make this cheese in France."
    openers: ["{It|This|That|Everything} is <VBN>", "It is often <VBN>", "It is {made|called|used}", "This is known"]

  - id: 706
    level: B1
    type: FORM/USE
    name: "Relative clauses with a passive and its agent"
    explanation: "Use which, that or who with a passive and by to add who or what did something to a noun."
    topics: [passive, relative clauses]
    pattern:
      - "<which/who/that&:nsubjpass/:nsubj&!prev(^)&head(:relcl) @auxiliary/not/$adverb{1,4} @passive !@verb/PUNCT/CC{0,4} by&:agent>"
      - "NOUN/PROPN/PRON ,? <which/who @auxiliary/not/$adverb{1,4} @passive by>"
    examples:
      - "We read a poem [that was written by] a child."
      - "The castle, [which is surrounded by] water, is very old."
      - "I met a girl [who had been bitten by] a snake."
    near_misses:
      - "We read a poem that was written in 1900."
      - "The castle is surrounded by water."
    openers: ["It is something that is used by", "It was something that was made by", "{Things that|People who} {are|were} <VBN> … by", "{Things|Ideas} that {are|were} {made|shared} by"]

  - id: 707
    level: B1
    type: FORM
    name: "Passive infinitive after 'going to', 'have to', 'need to' and 'want to'"
    explanation: "Use to be + past participle after going, have, need or want when the subject receives the action."
    topics: [passive]
    family: {name: passive infinitive, word: "@verb"}
    pattern: "going/~have/~need/~want/got/like $adverb? <to $adverb? be $participle>"
    examples:
      - "The windows need [to be cleaned]."
      - "A new pool is going [to be built] here."
      - "Library books have [to be returned] by Friday."
    near_misses:
      - "We need to clean the windows."
      - "I don't want to be late."
    openers: ["{It|This} {needs|has|had|is going} to be <VBN>", "{They|Things} need to be <VBN>", "{It|Something} {needs|had} to be done"]

  - id: 708
    level: B1
    type: FORM
    name: "Past simple passive: singular and plural subjects"
    explanation: "Use was or were + past participle to report past events without saying who caused them."
    topics: [passive, past simple]
    pattern: "<$passive_verb&@past_simple&@affirmative&(aux(were)/%B1/(!called/made/built/invited/asked/chosen)/subj(NOUN&child(:poss)))&!born>group"
    unless: "^ (!%B1&!were){1,8} $"
    examples:
      - "The tickets [were sold] in an hour."
      - "We [were taken] to the head teacher."
      - "My brother's bike [was damaged] in the storm."
    near_misses:
      - "We were excited about the trip."
      - "They sold the tickets in an hour."
    openers: ["{They|We|People|These|Some things} were <VBN>", "We were {told|asked}", "They were {made|given}"]

  - id: 709
    level: B1
    type: FORM
    name: "Present continuous passive: everyday verbs"
    explanation: "Use is being or are being + past participle for something that people are doing to the subject now."
    topics: [passive, present continuous]
    family: {name: present continuous passive, word: "@verb"}
    pattern: &being_done "<@passive&@present_continuous&aux(being)&!@negative>group"
    unless: "being become/occurred/happened/arrived/died/gone/come"
    examples:
      - "Our kitchen [is being painted]."
      - "New houses [are being built] near the park."
      - "I think we[’re being watched]."
    near_misses:
      - "Our kitchen was being painted."
      - "You are being silly."
    openers: ["{It is|They are|We are|This is|Things are|People are} being <VBN>", "{It is|They are} being used", "A lot is being done"]

  - id: 710
    level: B1
    type: FORM
    name: "Present simple passive: singular and plural subjects"
    explanation: "Use am, is or are + past participle to describe processes and facts about all kinds of things."
    topics: [passive, present simple]
    pattern: "<$passive_verb&@present_simple&@affirmative&(aux(are)/(subj(NOUN)&!called/made/named/located/situated))>group"
    unless:
      - "is/are aged/bounded"
      - "^ (!%B1&!are){1,8} $"
    examples:
      - "The grapes [are picked] by hand."
      - "Phones [are often left] on buses."
      - "The rubbish [is collected] on Tuesdays."
    near_misses:
      - "The children are bored."
      - "Farmers pick the grapes by hand."
    openers: ["{They|These|People|We|Many things} are <VBN>", "They are often <VBN>", "They are {made|used|called}"]

  - id: 711
    level: B1
    type: FORM
    name: "Present simple passive: negative"
    explanation: "Use isn't or aren't + past participle to say that something is not done."
    topics: [passive, present simple, negation]
    pattern: "<$passive_verb&@present_simple&@negative>group"
    examples:
      - "Breakfast [is not included] in the price."
      - "Dogs [aren't allowed] on the beach."
      - "This room [isn’t often used]."
    near_misses:
      - "I am not interested in golf."
      - "Breakfast was not included."
    openers: ["{It is|This is|They are|We are} not <VBN>", "It isn't always <VBN>", "{It isn't|They aren't} {used|made}", "We are not told"]

  - id: 712
    level: B1
    type: FORM
    name: "'I was given …': passive with two objects"
    explanation: "With verbs like give and send, the person who received something can be the subject of a past passive."
    topics: [passive]
    family: {name: passive with two objects, word: "@verb"}
    pattern: "<~give/~send/~show/~tell/~ask&@passive&@past_simple&$has_object&!child(:ccomp)>group"
    examples:
      - "Each child [was given] a balloon."
      - "We [were shown] a short film."
      - "I [was sent] the wrong size."
    near_misses:
      - "A balloon was given to each child."
      - "I was sent to bed."
    openers: ["{I was|We were|They were|Everyone was|She was|He was} given a", "{I was|We were} {shown|sent|asked} a"]

  - id: 713
    level: B1
    type: USE
    name: "Passive with 'by' for focus"
    explanation: "Use the passive to start with the person or thing affected and keep the important doer for the end."
    topics: [passive]
    pattern: "<$passive_verb&@finite&!@relative&child(:agent&obj(NOUN/PROPN&!(@bare&ship/bus/car/train/plane/boat/post/mail/email/hand/phone/chance/accident/mistake/air/age/law)))&(child(:agent&obj(child(:amod/:compound)))/(!subj(it/they/this)))>group"
    examples:
      - "The winning goal [was scored] by our youngest player."
      - "My lunch [has been eaten] by a seagull!"
      - "We [were woken] by a loud crash."
    near_misses:
      - "Our youngest player scored the winning goal."
      - "The goal was scored in the last minute."
    openers: ["{People|We|Things} {are|were} often <VBN> … by", "{Everything|The idea} {is|was} <VBN> … by", "{The work|Everything} {is|was} done by", "{People|We} are often {helped|influenced} by"]

  - id: 714
    level: B1
    type: USE
    name: "Present continuous passive for future arrangements"
    explanation: "Use is being + past participle with a future time for something that has been arranged."
    topics: [passive, present continuous for the future]
    pattern: "<@passive&@present_continuous&clause($future_time | on $weekday/$month/NUM | in $month | at NUM)>group"
    examples:
      - "The new sofa [is being delivered] tomorrow."
      - "The finals [are being held] next week."
      - "We [are being picked] up at six."
    near_misses:
      - "The new sofa is being delivered right now."
      - "The finals were held last week."
    openers: ["{Tomorrow|Next week}, {it is|we are|they are} being <VBN>", "Tomorrow, we are being shown", "Next year, it is being changed"]

  - id: 715
    level: B2
    type: FORM
    name: "Passive infinitive after verbs, adjectives and nouns"
    explanation: "To be + past participle can follow many verbs, adjectives and nouns, as in expects to be paid or nothing to be done."
    topics: [passive]
    family: {name: passive infinitive, word: "@verb"}
    pattern:
      - "!going/~have/~need/~want/got/like/not <not? to not? $adverb? be $participle>"
      - "<not to be VBN>"
    examples:
      - "There is a pile of ironing [to be done]."
      - "The bridge is likely [to be closed] for a month."
      - "She asked [not to be disturbed]."
    near_misses:
      - "There is a lot of work to do."
      - "The windows need to be cleaned."
    openers: ["There {is|was} {much|a lot} to be <VBN>", "It {is likely|deserves|seems|was meant} to be <VBN>", "{We|They} {hope|expect} to be <VBN>", "There {is|was} a lot to be {done|learned}"]

  - id: 716
    level: B2
    type: FORM
    name: "Modal perfect passive"
    explanation: "Use a modal + have been + past participle to judge or guess what was done, or not done, in the past."
    topics: [passive, past modals]
    pattern: "<@modal&@perfect&$passive_verb&!aux(will/shall)>group"
    examples:
      - "The parcel [should have been delivered] on Monday."
      - "The window [can't have been broken] from inside."
      - "Someone [might have been hurt]."
    near_misses:
      - "They should have delivered the parcel."
      - "The parcel should be delivered on Monday."
    openers: ["{It|They|This} {could|should|must} have been <VBN>", "It {might|would} have been <VBN>", "{It|More} could have been done", "We should have been told"]

  - id: 717
    level: B2
    type: FORM
    name: "Past continuous passive"
    explanation: "Use was being or were being + past participle for something that was in the middle of being done."
    topics: [passive, past continuous]
    pattern: "<@passive&@past_continuous&aux(being)&!@shared>group"
    examples:
      - "The road [was being repaired], so we went another way."
      - "She felt that she [was being followed]."
      - "The tables [were still being laid] when we arrived."
    near_misses:
      - "The road is being repaired."
      - "They were repairing the road."
    openers: ["{It was|They were|We were|I was|Everything was|People were} being <VBN>", "{It was|They were} being used", "We were being asked"]

  - id: 718
    level: B2
    type: FORM
    name: "Past perfect passive: affirmative"
    explanation: "Use had been + past participle for something that was done before another past event."
    topics: [passive, past perfect]
    pattern: "<$passive_verb&@past_perfect&!@negative>group"
    examples:
      - "The door [had been left] open."
      - "We heard that the match [had been cancelled]."
      - "All the seats [had already been taken]."
    near_misses:
      - "The door has been left open."
      - "Someone had left the door open."
    openers: ["{It|They|We|I|Everything} had been <VBN>", "It had already been <VBN>", "{I|We|They} had been told", "It had been made"]

  - id: 719
    level: B2
    type: FORM
    name: "Past perfect passive: negative"
    explanation: "Use hadn't been + past participle for something that was still not done at a past moment."
    topics: [passive, past perfect, negation]
    pattern: "<$passive_verb&@past_perfect&(@negative/child(never))>group"
    examples:
      - "The beds [hadn't been made]."
      - "I [had not been warned] about the steps."
      - "The letter [had not even been opened]."
    near_misses:
      - "The beds haven't been made."
      - "I had not been tired."
    openers: ["{It|They|We|I} {hadn't|had never} been <VBN>", "{I|We} hadn't been told", "It had not been done"]

  - id: 720
    level: B2
    type: FORM
    name: "Past simple passive: negative"
    explanation: "Use wasn't or weren't + past participle to say that something was not done."
    topics: [passive, past simple, negation]
    pattern: "<$passive_verb&@past_simple&@negative&aux(was/were)&!aux(MD/have)>group"
    unless:
      - "<prepared/surprised/surpised/suprised/satisfied/pleased/impressed/qualified/supposed&!child(:agent)>"
      - "not because $noun_phrase <was/were> !not"
    examples:
      - "We [weren't told] about the change."
      - "The painting [was not damaged]."
      - "I [wasn’t even invited]."
    near_misses:
      - "I wasn't surprised."
      - "They didn't tell us about the change."
    openers: ["{It was|They were|We were|I was|This was} not <VBN>", "{I wasn't|We weren't} told", "It was not {made|designed}", "They weren't given"]

  - id: 721
    level: B2
    type: FORM
    name: "Present continuous passive: more verbs"
    explanation: "Describe ongoing changes and processes with is being or are being + the participle of a precise verb."
    topics: [passive, present continuous]
    family: {name: present continuous passive, word: "@verb"}
    pattern: *being_done
    unless: "being become/occurred/happened/arrived/died/gone/come"
    examples:
      - "The old theatre [is being renovated]."
      - "Many workers [are being exploited]."
      - "The rules [are currently being overhauled]."
    near_misses:
      - "The old theatre has been renovated."
      - "They are renovating the old theatre."
    openers: ["{It is|They are|This is} being {investigated|exploited|overhauled}", "We are being manipulated"]

  - id: 722
    level: B2
    type: FORM
    name: "Present continuous passive: negative"
    explanation: "Put not before being + past participle to say that something is not in the process of being done."
    topics: [passive, present continuous, negation]
    pattern: "<@passive&@present_continuous&@negative>group"
    examples:
      - "This computer [isn't being used]."
      - "The animals [are not being fed] properly."
      - "I[’m not being paid] for this."
    near_misses:
      - "This computer isn't used."
      - "You are not being fair."
    openers: ["{It is|They are|We are|This is|People are} not being <VBN>", "{It isn't|They aren't} being used", "We are not being told"]

  - id: 723
    level: B2
    type: FORM
    name: "Present perfect passive: affirmative"
    explanation: "Use has been or have been + past participle to report what has been done, without naming who did it."
    topics: [passive, present perfect]
    pattern: "<$passive_verb&@present_perfect&!@negative>group"
    unless:
      - "be/been $adverb? <disappeared/happened/occurred/died/arrived/appeared/existed/become/come/risen/fallen/remained/belonged>"
      - "been <arranged/made/done/taken/built/created/bought/used/developed&child(:dobj)>"
    examples:
      - "Our flight [has been delayed]."
      - "Three new species [have recently been discovered]."
      - "I[’ve been offered] a place in the orchestra."
    near_misses:
      - "I have been interested in space for years."
      - "They have delayed our flight."
    openers: ["{It has|This has|They have|We have|I have|A lot has} been <VBN>", "It has been {used|shown}", "{I|We} have been given"]

  - id: 724
    level: B2
    type: FORM
    name: "Present perfect passive: negative"
    explanation: "Use hasn't been or haven't been + past participle for something that nobody has done up to now."
    topics: [passive, present perfect, negation]
    pattern: "<$passive_verb&@present_perfect&(@negative/child(never))>group"
    examples:
      - "The winner [hasn't been announced] yet."
      - "These shelves [have not been dusted] for months."
      - "The mystery [has not yet been solved]."
    near_misses:
      - "The winner hadn't been announced."
      - "I haven't been to Rome."
    openers: ["{It has|This has|They have|We have|I have} not been <VBN>", "It {has never|hasn't yet} been <VBN>", "{I|We} haven't been told", "This has not been done"]

  - id: 725
    level: B2
    type: FORM
    name: "Passive with modal verbs"
    explanation: "Use a modal + be + past participle to say what can, should or must be done."
    topics: [passive, modal verbs]
    pattern: "<$passive_verb&@modal&!@perfect&!aux(will)>group"
    examples:
      - "Helmets [must be worn] at all times."
      - "The tower [can be seen] from miles away."
      - "[Should homework be banned]?"
    near_misses:
      - "You must wear a helmet."
      - "You must be tired."
    openers: ["{It|This|They} {can|should|could|must} be <VBN>", "It can be used", "This can be done"]

  - id: 726
    level: B2
    type: FORM
    name: "'It was given to me': passive with the receiver after 'to'"
    explanation: "With verbs that take two objects, make the thing the subject and name the receiver after to."
    topics: [passive]
    pattern:
      - "<@auxiliary+ not? $adverb? ~give/~offer/~sell/~lend/~hand/~award/~pay/~teach/~show/~tell/~grant/~present/~donate/~promise/~serve/~recommend&@passive&!subj(attention) back/out/over? to&!next(VB)>"
      - "<@auxiliary+ not? $adverb? ~send/~deliver/~pass/~bring&@passive&!subj(i/he/she/we/you) back/on? to&obj(PRON/~customer/~student/~member/~parent/~client/~friend/~teacher/~manager/~company/~employee/staff/people)>"
      - "<@auxiliary+ not? $adverb? ~buy/~cook/~book/~reserve&@passive for> $object_pronoun"
    examples:
      - "The prize [was awarded to] a girl from Leeds."
      - "Free maps [are given to] all visitors."
      - "The farm [has been sold to] our neighbours."
    near_misses:
      - "A girl from Leeds was awarded the prize."
      - "We were told to wait."
    openers: ["{It is|It was|They are|They were} {given|offered} to {us|people}"]

  - id: 727
    level: B2
    type: FORM
    name: "'She was offered …': passive with two objects, more verbs"
    explanation: "Make the receiver the subject of verbs such as offer, award, promise or deny, in any tense."
    topics: [passive]
    family: {name: passive with two objects, word: "@verb"}
    pattern: "<$two_objects&@passive&$has_object&!child(:ccomp)&!(~give/~send/~show/~tell/~ask&@past_simple)>group"
    unless: "<denied/refused&!next(DT/PRP$/NOUN/ADJ)>"
    examples:
      - "The author [was awarded] a medal."
      - "We [have been promised] a refund."
      - "All guests [will be offered] a drink."
    near_misses:
      - "A medal was awarded to the author."
      - "They promised us a refund."
    openers: ["{I was|We were|They were|People are|You will be} {offered|promised} a", "{We have|You have} been given a", "You will be given a"]

  - id: 728
    level: B2
    type: USE
    name: "Modal passives for summing up and evaluating"
    explanation: "Phrases like something must be done or it could be improved let you judge a situation without blaming anyone."
    topics: [passive, modal verbs]
    pattern:
      - "<@passive&@modal&aux(must/should/could/can/may/might)&(done&aux(must/should))/improved/said/concluded/considered/noted/recommended/avoided/solved/regarded/argued/summarised/summarized/summed/admitted/denied/ignored/underestimated/stressed/emphasised/mentioned/addressed/described>group"
      - "<$passive_verb&@modal&aux(must/should)&before(i think/believe/feel | in my opinion/view | therefore)>group"
      - "<$passive_verb&@modal&!aux(will)&before(in conclusion/summary/short | to sum up | to conclude | ^ overall | all in all)>group"
      - "as it? <can be seen>"
    unless:
      - "<can/may/might> $adverb? be avoided/solved"
      - "that/which <could> be avoided/solved"
      - "<can be improved> after/through/when"
    examples:
      - "Overall, the service [could be improved]."
      - "Clearly, more [must be done] to protect bees."
      - "In my opinion, the park [should be kept] open."
    near_misses:
      - "The tower can be seen from the road."
      - "Overall, they could improve the service."
    openers: ["{Overall,|In my opinion,|I think} {it|this} should be <VBN>", "{Something|More} must be done", "{It|This} could be improved", "This should not be ignored", "It must be said that"]

  - id: 729
    level: B2
    type: USE
    name: "Future passive with 'will'"
    explanation: "Use will be + past participle to say what is going to be done, often in notices and plans."
    topics: [passive, will]
    pattern: "<$passive_verb&@modal&aux(will)&!@perfect>group"
    unless: "be/been $adverb? <disappeared/happened/occurred/died/arrived/appeared/existed/become/come/risen/fallen/remained/belonged>"
    examples:
      - "The results [will be announced] on Friday."
      - "You[’ll be met] at the airport."
      - "Late entries [won't be accepted]."
    near_misses:
      - "You will be tired after the flight."
      - "We will announce the results on Friday."
    openers: ["{It|This|They|You|We|Everything} will be <VBN>", "It won't be <VBN>", "It will be used", "You will be {asked|given}"]

  - id: 730
    level: C1
    type: FORM/USE
    name: "'Being + past participle' clauses"
    explanation: "A clause with being + past participle packs in background information or acts as the subject of the sentence."
    topics: [passive, participle clauses]
    pattern:
      - "$clause_start <not? being&!verb(@finite) $participle>"
      - "after/despite/before/while/when/besides <not? being $participle>"
    unless:
      - "like/about/of VBG (!@finite/,)* CC <being>"
      - "being -ly <challenged/minded/gifted/inclined>"
    examples:
      - "[Being surrounded] by mountains, the village gets little sun."
      - "[Being chosen] as captain was a great honour."
      - "[Not being invited], I stayed at home."
    near_misses:
      - "The village is being rebuilt."
      - "Being tired, I stayed at home."
    openers: ["{Being|After being|Despite being|Before being|Not being} <VBN>", "Being {asked to|told|given|surrounded by|made of}"]

  - id: 731
    level: C1
    type: FORM/USE
    name: "Negative continuous passive for ongoing problems"
    explanation: "Use is not being + past participle to criticise a continuing failure without naming those responsible."
    topics: [passive, present continuous, negation]
    pattern: "<@passive&@present_continuous&@negative&!clause($future_time)&(%B1/clause(enough/properly/currently/fully/effectively/adequately/sufficiently/seriously/fairly/correctly/well | at the moment | at present))>group"
    examples:
      - "Our concerns [are not being taken] seriously."
      - "The law [is not being enforced]."
      - "At present, the hall [isn't being used] enough."
    near_misses:
      - "Our concerns were not taken seriously."
      - "The sofa isn't being delivered tomorrow."
    openers: ["{It is|This is|They are} not being {taken seriously|properly used|fully understood}", "{It is|They are} not currently being <VBN>", "The issue is not being taken seriously"]

  - id: 732
    level: C1
    type: FORM/USE
    name: "'It can be concluded that …': impersonal passive"
    explanation: "Use it with a passive verb of saying or thinking to present a judgement as objective rather than personal."
    topics: [passive]
    pattern: >-
      <it (MD/is/was/has/had/not/be/been/have/to/needs/$adverb){1,5}
      concluded/said/argued/believed/thought/considered/claimed/recommended/suggested/noted/seen/shown/assumed/expected/estimated/(known&prev(generally/widely/commonly))/agreed/accepted/reported/found/stated/proved/proven/hoped/observed/admitted/denied/felt/decided/stressed/emphasised/emphasized/mentioned/pointed/acknowledged/recognised/recognized/inferred/deduced/understood/remembered/predicted/demonstrated/proposed/advised&@passive/prev(~be)/prev(~be ADV)>
      out? (that/`:` | to&prev(recommended/advised/suggested/proposed) | from/by/in !@verb{1,4} that | :nsubj/:expl&PRON)
    unless:
      - "<it is&@contracted>"
      - "<very stressed>"
    examples:
      - "[It can be argued] that zoos protect rare animals."
      - "[It is widely believed] that sleep improves memory."
      - "Finally, [it should be noted] that costs have fallen."
    near_misses:
      - "It can be seen from the bridge."
      - "Many people believe that sleep improves memory."
    openers: ["It {can be|could be} {argued|said} that", "It {is|was} {widely believed|often said|generally agreed} that", "It should be noted that", "It has been {suggested|shown} that"]

  - id: 733
    level: C2
    type: FORM/USE
    name: "'Having been + past participle' clauses"
    explanation: "Having been + past participle condenses an earlier event that happened to the subject and explains what follows."
    topics: [passive, participle clauses]
    pattern: "(^ | !ADP/SCONJ/not/never) <not/never? having $adverb? been $participle>"
    examples:
      - "[Having been warned] about the tide, we turned back."
      - "The manuscript, [having been hidden] for centuries, was in perfect condition."
      - "[Not having been told] the time, she arrived late."
    near_misses:
      - "Having warned them about the tide, we turned back."
      - "She complained of having been ignored."
    openers: ["{Having|Not having|Having already|Having just} been <VBN>", "Having been {told|given|asked to|made|used}"]

  - id: 734
    level: C2
    type: FORM
    name: "Preposition + 'having been + past participle'"
    explanation: "After a preposition, having been + past participle refers back to something done to a person or thing."
    topics: [passive, gerunds and infinitives]
    pattern: "<ADP/SCONJ/after/despite not/never? having not? $adverb? been $participle>"
    examples:
      - "She had no memory [of having been rescued]."
      - "[Despite having been repaired] twice, the clock still stops."
      - "He was proud [of having been selected]."
    near_misses:
      - "He was proud of having won."
      - "Having been repaired, the clock works well."
    openers: ["{Despite|After|Without} having been <VBN>", "{Despite|After|Without} having been {told|given|asked}"]

  - id: 735
    level: C2
    type: FORM/USE
    name: "Present perfect continuous passive"
    explanation: "The rare form has been being + past participle describes a process that has gone on until now; most writers rephrase it."
    topics: [passive, present perfect continuous]
    pattern: "<have/has not? $adverb? been being $adverb? VBN/VBD>"
    examples:
      - "The cathedral [has been being restored] for a decade."
      - "These roads [have been being repaired] since spring."
      - "The case [has long been being investigated]."
    near_misses:
      - "The cathedral has been restored."
      - "The cathedral is being restored."
    openers: ["{It has|They have|This has|We have} been being <VBN>", "It has been being {used|discussed}", "We have been being told"]
