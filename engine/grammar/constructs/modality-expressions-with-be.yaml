category: Modality
subcategory: expressions with be

define:
  is: "~be not? $person/there? not? $adverb*"
  to_do: "to&next($adverb? VB/VBP/have/be)"
  basic: "allowed/supposed/able"
  further: "likely/unlikely/due/meant/bound/sure/certain/obliged"
  stated: "~be&!(be&prev($clause_start | please/so/just/do/always))"

constructs:
  - id: 464
    level: A2
    type: FORM/USE
    name: "'Will be able to'"
    explanation: "Use will be able to, not will can, for what is possible in the future."
    topics: [be able to, will]
    pattern: "<will not? $noun_phrase? not? $adverb* be $adverb? able to>"
    examples:
      - "Soon you [will be able to] read this book."
      - "I [won't be able to] play on Monday."
      - "[Will your dad be able to] drive us?"
    near_misses:
      - "I was able to play on Monday."
      - "I will be ready to play."
    openers: ["{You|We|I|They|People|It} will be able to", "{I|You|We} won't be able to", "Will you be able to"]

  - id: 465
    level: B1
    type: FORM
    name: "Modal verb + 'be able to'"
    explanation: "Put be able to after might, should, would or must, because can is not possible there."
    topics: [be able to, modal verbs]
    pattern: "<MD&!will not? $person? $adverb* to? (be | have been) $adverb? able to>"
    examples:
      - "We [might be able to] see dolphins."
      - "You [should be able to] finish today."
      - "I [wouldn't be able to] sleep."
    near_misses:
      - "We will be able to see dolphins."
      - "We might be ready to go."
    openers: ["{You|We|I} {might|should|would} be able to", "{They|It} {must|may} be able to"]

  - id: 466
    level: B1
    type: FORM
    name: "'Be able to', 'be allowed to' and 'be supposed to'"
    explanation: "These phrases work like modal verbs, but be changes for the person and the time."
    topics: [modal expressions]
    family: {name: be expressions with an infinitive, word: "ADJ/VERB"}
    pattern: "<$is $basic to>"
    examples:
      - "We [are allowed to] use dictionaries."
      - "She [wasn't able to] come."
      - "[Am I supposed to] wait here?"
    near_misses:
      - "They allowed us to use dictionaries."
      - "I suppose she will come."
    openers: ["{We are|You are|I was|They were} {allowed|able|supposed} to", "It {is|was} supposed to", "I am not able to"]

  - id: 467
    level: B1
    type: USE
    name: "'Be allowed to' for permission"
    explanation: "Use be allowed to to say what the rules, or other people, let you do."
    topics: [modal expressions, obligation and permission]
    pattern: "<~be not? $noun_phrase? not? $adverb* allowed to>"
    examples:
      - "I[’m allowed to] stay up late on Fridays."
      - "Dogs [are not allowed to] go on the beach."
      - "[Were you allowed to] take photos?"
    near_misses:
      - "Mum allowed me to stay up late."
      - "I am able to stay up late."
    openers: ["{We are|You are|People are|I was|They were} {allowed|not allowed} to", "Are you allowed to"]

  - id: 468
    level: B1
    type: USE
    name: "'Was supposed to' for plans that changed"
    explanation: "Use was or were supposed to for something that was planned but may not have happened."
    topics: [modal expressions]
    pattern: "<was/were not? $person? $adverb* supposed to>"
    examples:
      - "The train [was supposed to] leave at nine."
      - "We [were supposed to] go camping, but it rained."
      - "[Weren't you supposed to] call her?"
    near_misses:
      - "The train is supposed to leave at nine."
      - "I supposed that it had left."
    openers: ["{I was|It was|We were|They were|You were|That was|It wasn't} supposed to"]

  - id: 469
    level: B1
    type: USE
    name: "'Was able to' for what someone managed to do"
    explanation: "For one success in the past, was able to or were able to sounds more natural than could."
    topics: [be able to]
    pattern: "<was/were not? $noun_phrase? $adverb* able to>"
    examples:
      - "In the end we [were able to] fix it."
      - "She [wasn't able to] find the key."
      - "[Were you able to] get tickets?"
    near_misses:
      - "We are able to fix it."
      - "We were happy to fix it."
    openers: ["{I was|We were|They were|People were|It was|I wasn't|We weren't|Nobody was} able to", "In the end, {I was|we were} able to"]

  - id: 470
    level: B2
    type: FORM
    name: "'Be likely to', 'be bound to', 'be due to' and similar phrases"
    explanation: "Be + likely, bound, due, meant, sure or obliged + to adds an idea of probability or duty to the next verb."
    topics: [modal expressions]
    family: {name: be expressions with an infinitive, word: "ADJ/VERB"}
    pattern: "<$stated not? $person? $adverb* $further $to_do>"
    examples:
      - "It [is bound to] rain."
      - "The ferry [was due to] sail at noon."
      - "Drivers [are obliged to] stop here."
    near_misses:
      - "The delay was due to fog."
      - "I meant to call you."
    openers: ["{It is|It was|You are|They were} {likely|bound|meant} to", "People are {obliged|likely} to"]

  - id: 471
    level: B2
    type: FORM
    name: "'Be sure', 'certain', 'obvious' or 'likely' + that-clause"
    explanation: "Follow be + sure, certain, obvious or likely with a that-clause to show how certain it is."
    topics: [certainty and possibility, that clauses]
    pattern: "<$stated not? $person? $adverb* obvious/sure/likely/unlikely/certain that> _"
    unless: "^ (!%B1){0,3} i am sure that (!%B1){1,8} $"
    examples:
      - "We [are certain that] the door was locked."
      - "It [was obvious that] he was tired."
      - "[Are you sure that] this is the way?"
    near_misses:
      - "We are certain of the date."
      - "Make sure that the door is locked."
    openers: ["{I am|I was|We were} {certain|sure} that", "It {is|was} {obvious|likely} that", "Are you sure that"]

  - id: 472
    level: B2
    type: FORM/USE
    name: "'More likely' and 'less likely'"
    explanation: "Use more likely or less likely to compare how probable two things are."
    topics: [modal expressions, comparatives, certainty and possibility]
    pattern: "<much/far/even? more/less likely>"
    examples:
      - "Tired drivers are [more likely] to make mistakes."
      - "You are [much less likely] to get lost with a map."
      - "Which is [more likely], rain or snow?"
    near_misses:
      - "Tired drivers are likely to make mistakes."
      - "She is more lively today."
    openers: ["{People are|You are|We are|It is|They were} {more|less} likely to", "It {is|was} much more likely"]

  - id: 473
    level: B2
    type: USE
    name: "'Be likely to' for probability"
    explanation: "Use be likely to or be unlikely to to say whether you expect something to happen."
    topics: [modal expressions, certainty and possibility]
    pattern: "<~be not? $noun_phrase? $adverb* likely/unlikely to>"
    examples:
      - "It [is likely to] be windy tomorrow."
      - "They [are very unlikely to] agree."
      - "[Is she likely to] come?"
    near_misses:
      - "It is likely that it will be windy."
      - "They would like to agree."
    openers: ["{It is|People are|You are|We are|It was|They were} {likely|unlikely} to"]

  - id: 474
    level: B2
    type: USE
    name: "'Is due to', 'was to': officially planned events"
    explanation: "Is due to and was to tell us what an official plan or timetable says should happen."
    topics: [modal expressions, future expressions]
    pattern:
      - "<$is due $to_do>"
      - "i/we/he/she/they/you/PROPN&:nsubj/:nsubjpass&!prev(if/likely/than) <am/is/are/was/were not? to> VB&!blame"
      - "NOUN&!aim/goal/idea/purpose/plan/thing/way/job/dream/task/solution/option/objective <am/is/are/was/were to> be held/built/opened/published/released/launched/announced/introduced/closed/completed"
    unless:
      - "<due to> ~require/~need/~want/~like/~know/~lack/~cause"
      - "~goal/~aim/~purpose/~objective/~task/~job/~role/~mission/~idea/~way/~challenge/~key/~step (!@finite/,)* <is/are/was/were to>"
      - "as ADJ as $person <am/is/are to>"
      - "i <am to> say/tell/write"
      - "(what a/an ADJ? NOUN | DT ADJ? NOUN&!$time_noun) $person <am/is/are/was/were to>"
      - "^ the? first/second/third/next/last/another/other/one one? <is to>"
    examples:
      - "The museum [is due to] open in May."
      - "We [are to] meet the mayor at ten."
      - "A new bridge [is to] be built here."
    near_misses:
      - "The delay is due to snow."
      - "My plan is to meet the mayor."
    openers: ["{It is|It was|We are|We were|They are} due to {start|finish}", "{It is|They were} due to <VB>"]

  - id: 475
    level: B2
    type: USE
    name: "'Be meant to' for how things should be"
    explanation: "Use be meant to for the purpose of something, or for how it should ideally be."
    topics: [modal expressions]
    pattern: "<~be not? $noun_phrase? $adverb* meant to&!next($object_pronoun/DT/PRP$/PROPN)>"
    examples:
      - "Holidays [are meant to] be relaxing."
      - "This door [isn't meant to] be open."
      - "It [was meant to] be a joke."
    near_misses:
      - "I meant to close the door."
      - "Holidays mean a lot to me."
    openers: ["{It is|It was|This is|They are|We were|You are} meant to", "{It is|It was|We are} not meant to"]

  - id: 476
    level: B2
    type: USE
    name: "'Be supposed to' for rules and expectations"
    explanation: "Use be supposed to for what people are expected to do, even if they don't always do it."
    topics: [modal expressions, obligation and permission]
    pattern: "<am/is/are not? $noun_phrase? $adverb* supposed to&!next(have VBN)>"
    examples:
      - "We [are supposed to] wear helmets."
      - "You[’re not supposed to] feed the ducks."
      - "What [am I supposed to] do now?"
    near_misses:
      - "I suppose we need helmets."
      - "He is supposed to have been a pirate."
    openers: ["{We are|You are|It is|People are|I'm} supposed to", "{You're|We're} not supposed to", "What {am I|are we} supposed to"]

  - id: 477
    level: B2
    type: USE
    name: "'Be supposed to' for what people say"
    explanation: "Use be supposed to to pass on what people generally say or believe about something."
    topics: [modal expressions]
    pattern:
      - "<$is supposed to> have VBN"
      - "!i/you/we/us <is/are $adverb* supposed to> (be $adverb* (ADJ&!careful/quiet/able/ready/present/responsible/polite/available | the JJS/most | one of | haunted) | rain/snow/bring/cure/taste)"
    examples:
      - "The castle [is supposed to] be haunted."
      - "That film [is supposed to] be very funny."
      - "He [is supposed to] have been a pirate."
    near_misses:
      - "You are supposed to be quiet."
      - "We are supposed to wear helmets."
    openers: ["{It is|They are|That's} supposed to be {very|really|the best|one of}", "{It is|They are} supposed to have been"]

  - id: 478
    level: B2
    type: USE
    name: "'Be bound to' for what is certain"
    explanation: "Use be bound to when you feel that something cannot fail to happen."
    topics: [modal expressions, certainty and possibility]
    pattern: "<$is bound $to_do>"
    examples:
      - "You [are bound to] make a few mistakes."
      - "There[’s bound to] be a queue."
      - "It [was almost bound to] go wrong."
    near_misses:
      - "The ship is bound for Cork."
      - "You may make a few mistakes."
    openers: ["{You are|It is|It was|They were|We are|Something is} bound to", "There {is|was} bound to be"]

  - id: 479
    level: B2
    type: FORM/USE
    name: "'Be sure to …' as an instruction"
    explanation: "Start with Be sure to when you want someone not to forget something."
    topics: [modal expressions, imperatives]
    pattern: "($clause_start | please/so/just/do/always/also/then) <be sure not? to>"
    examples:
      - "[Be sure to] lock the gate."
      - "If you visit Rome, [be sure to] try the ice cream."
      - "Please [be sure not to] wake her."
    near_misses:
      - "You are sure to like it."
      - "I want to be sure about it."
    openers: ["{Be|Please be|Just be|Always be|So be} sure to", "Be sure not to"]

  - id: 480
    level: B2
    type: USE
    name: "'Be sure to' and 'be certain to' for confident predictions"
    explanation: "Use be sure to or be certain to when you have no doubt that something will happen."
    topics: [modal expressions, certainty and possibility]
    pattern: "<$stated&!prev(must/should/to) not? $adverb* sure/certain $to_do>"
    examples:
      - "The children [are sure to] love it."
      - "Prices [are almost certain to] rise."
      - "He [was sure to] be late."
    near_misses:
      - "Be sure to call me."
      - "I am sure they will love it."
    openers: ["{You are|It is|This is|They are|It was} {sure|certain} to"]

  - id: 481
    level: B2
    type: USE
    name: "'Be obliged to' for official duties"
    explanation: "Use be obliged to when a law, a rule or an organisation makes someone do something."
    topics: [modal expressions, obligation and permission]
    pattern: "<~be not? $noun_phrase? $adverb* obliged/obligated not? $to_do>"
    examples:
      - "Visitors [are obliged to] sign in."
      - "You [are not obliged to] answer."
      - "The school [was legally obliged to] close."
    near_misses:
      - "I am much obliged to you."
      - "Visitors are asked to sign in."
    openers: ["{People are|We are|You are|I was|They were} {obliged|not obliged} to", "Everyone is obliged to"]

  - id: 482
    level: B2
    type: USE
    name: "'Be forced to' when there is no choice"
    explanation: "Use be forced to when a situation leaves someone with no other choice."
    topics: [modal expressions, obligation and permission]
    pattern: "<~be not? $noun_phrase? $adverb* forced $to_do>"
    examples:
      - "We [were forced to] turn back."
      - "Many farmers have [been forced to] sell their land."
      - "Nobody should [be forced to] sing."
    near_misses:
      - "The storm forced us to turn back."
      - "The door was forced open."
    openers: ["{We were|I was|They were|People are|We are|You are|Many people were} forced to"]

  - id: 483
    level: C1
    type: USE
    name: "'Be set to' for expected developments"
    explanation: "Be set to, common in news and reports, states confidently that something is about to happen."
    topics: [modal expressions, future expressions]
    pattern: "<am/is/are/was/were/~look/~seem not? $adverb* set $to_do>"
    examples:
      - "Temperatures [are set to] rise next week."
      - "The firm [is set to] open ten new shops."
      - "The trend [looks set to] continue."
    near_misses:
      - "The alarm is set to six o'clock."
      - "They set out to win."
    openers: ["{It is|Things are|This is|They are|We are|It was|This looks} set to"]

  - id: 484
    level: C1
    type: FORM/USE
    name: "'I am not certain that …': hedging with a negative adjective"
    explanation: "Be not certain, likely or convinced + a that-clause casts doubt on an idea without flatly denying it."
    topics: [certainty and possibility, that clauses, negation]
    pattern:
      - "<~be not $adverb* (at all)? certain/likely/sure/convinced/clear/obvious/evident/probable/confident that> _"
      - "<~be not $adverb* certain/likely/convinced/probable> $person/there"
    examples:
      - "I [am not convinced that] the plan will work."
      - "It [isn't likely that] they will wait."
      - "It [is not entirely clear that] anyone benefits."
    near_misses:
      - "I am convinced that the plan will work."
      - "I'm not sure about the plan."
    openers: ["{I am|I was|We are} not {certain|convinced} that", "It {is|was} not {likely|clear} that"]

  - id: 485
    level: C2
    type: FORM
    name: "'Be not likely to': negative 'be' + adjective + infinitive"
    explanation: "Placing not before likely, bound, certain or obliged denies the probability or the duty itself."
    topics: [modal expressions, negation]
    pattern: "<~be not $adverb* likely/bound/certain/obliged/due/liable/guaranteed $to_do>"
    examples:
      - "The situation [is not likely to] improve."
      - "Such schemes [are not certain to] succeed."
      - "You [aren't obliged to] reply."
    near_misses:
      - "The situation is likely to improve."
      - "The delay is not due to fog."
    openers: ["{This is|People are|You are|It is|It was|They were} not likely to", "{We are|You are|I was} not obliged to"]

  - id: 486
    level: C2
    type: FORM/USE
    name: "'Be certain not to': 'not' before the infinitive for emphasis"
    explanation: "Moving not to just before the infinitive, as in certain not to, stresses that the thing will not or must not happen."
    topics: [modal expressions, negation, emphasis]
    pattern: "<$stated $adverb* $further/supposed/guaranteed/forced not to>"
    examples:
      - "She [is almost certain not to] accept."
      - "Members [are obliged not to] reveal the result."
      - "He [is bound not to] notice."
    near_misses:
      - "She is not certain to accept."
      - "She is sorry not to accept."
    openers: ["{They are|It is|You are|It was} {certain|likely|sure} not to", "We {are|were} obliged not to"]
