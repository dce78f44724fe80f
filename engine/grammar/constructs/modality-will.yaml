category: Modality
subcategory: will

define:
  will_verb: "@verb&aux(will)&!@shared"
  uncontrolled: >-
    be/like/love/enjoy/need/know/feel/understand/become/happen/miss/regret/forget/remember/find/win/lose/die/
    change/grow/increase/improve/disappear/rain/snow/cost/seem/want/agree/notice/fail/succeed/rise/fall
  favour: "help/tell/send/give/lend/pass/show/bring/let/open/close/shut/call/wait/hold/marry/join/excuse/stop/get/take/sign"
  timetabled: >-
    at NUM | on $weekday/$month | on the? NUM/JJ of? $month | next $time_noun&!NNS/time | tomorrow/tonight | from NUM to/until |
    in $month | this $weekday/evening/afternoon/weekend
  typically: "often/usually/sometimes/normally/typically/generally/frequently/occasionally/invariably/commonly"

constructs:
  - id: 603
    level: A1
    type: FORM
    name: "Modal 'will': affirmative"
    explanation: "Put will or 'll before the verb; it is the same for every person."
    topics: [will, modal verbs]
    pattern: "<$will_verb&@affirmative&!@inverted>group"
    examples:
      - "I [will call] you."
      - "She[’ll be] ten in June."
      - "We [will also need] a ball."
    near_misses:
      - "I won't call you."
      - "Will you call me?"
    openers: ["{I|We|You|It|That|They|People} will", "{I|We|You}'ll"]

  - id: 604
    level: A1
    type: USE
    name: "'I will' for saying what you plan to do"
    explanation: "Say I will or we will to tell someone your plan."
    topics: [will, modal verbs]
    pattern:
      - "<$will_verb&!@question/@perfect&subj(i/we)&!$uncontrolled/face/die/suffer&!@semi_modal&!(subj(we)&have/live/use/see/get)&!sent(future/years)>group"
      - "i/we <will be> at/there/in/home/back"
    examples:
      - "I [will make] a cake for the party."
      - "We[’ll take] the bus."
      - "I [will be] there at six."
    near_misses:
      - "It will rain."
      - "You will love it."
    openers: ["{I|We|Now I|Next, we|Then I} will <VB>", "I'll <VB>", "{I|We} will {try|start|make}"]

  - id: 605
    level: A2
    type: FORM/USE
    name: "'Will' in the result of an if-clause"
    explanation: "After if + a present verb, use will to say what happens next."
    topics: [will, first conditional, conditionals, modal verbs]
    pattern:
      - "<$will_verb&@result&!child(@conditional&@past)>group"
      - "^ CC/so? if $noun_phrase @present/@auxiliary/can&!VBD ... <$will_verb&!@conditional/@relative>group"
    unless: "<will&!sent(if)>"
    examples:
      - "If it rains, we [will stay] at home."
      - "I[’ll help] you if I can."
      - "if you run you [won't miss] it"
    near_misses:
      - "I don't know if it will rain."
      - "If it rains, we stay at home."
    openers: ["If {you|we|I|it|they} … will", "If {you try|you do that}, you will", "If {I can, I|we can, we} will", "It will {help|be easier} if"]

  - id: 606
    level: A2
    type: FORM
    name: "Modal 'will': negative"
    explanation: "Use won't or will not before the base verb."
    topics: [will, negation, modal verbs]
    pattern:
      - "<$will_verb&@negative>group"
      - "<will&MD not> (!only | $)"
    examples:
      - "I [won't tell] anyone."
      - "It [will not hurt]."
      - "They [won’t be] long."
    near_misses:
      - "I want to tell someone."
      - "I wouldn't tell anyone."
    openers: ["{I|We|You|It|That|They|People} won't", "{I|It|They} will not"]

  - id: 607
    level: A2
    type: FORM
    name: "Modal 'will': questions"
    explanation: "Put will before the subject to ask a question."
    topics: [will, questions, modal verbs]
    pattern:
      - "<$will_verb&@question>group"
      - "($clause_start | $wh) <will not? $person/there please? $adverb? VB>"
    examples:
      - "[Will it be] cold?"
      - "When [will your friends arrive]?"
      - "[will you help] me"
    near_misses:
      - "It will be cold."
      - "I don't know when they will arrive."
    openers: ["Will {you|it|we|they|there}", "{What|How|When} will {you|it|we}"]

  - id: 608
    level: A2
    type: USE
    name: "'Will you …?' for asking about plans"
    explanation: "Ask What will you …? or Will you …? to learn about another person's plans."
    topics: [will, questions, modal verbs]
    pattern:
      - "<$will_verb&@wh_question&subj(you/we/he/she/they/PROPN/child(your))&!$uncontrolled>group"
      - "<$will_verb&@yes_no&(subj(you/we/he/she)/(subj(they)&come/go/stay/arrive/leave/visit/travel/meet/start/play))&!turn&!$uncontrolled/$favour/survive/live&!sent(please)&!after(with me/us)>group"
      - "<will you be> at/there/in/home/here/back/free"
    unless:
      - "<will> $noun_phrase even/ever/still/really"
      - "<will> $noun_phrase $adverb? be VBN"
      - "why <will not>"
      - "<will> $person MD"
    examples:
      - "What [will you do] in the holidays?"
      - "[Will you travel] by train?"
      - "Where [will they stay]?"
    near_misses:
      - "Will you help me, please?"
      - "Will it snow?"
    openers: ["{What|How|Where|When} will you <VB>", "What will {you|we|they} do", "Where will you go", "Will you try"]

  - id: 609
    level: A2
    type: USE
    name: "'Will' for offers and being willing"
    explanation: "Use will when you, or someone else, are happy to do something for another person."
    topics: [will, requests and offers, modal verbs]
    pattern:
      - "<$will_verb&@affirmative&!subj(you/it/that/this/which)&help/lend/show/give/bring/take/drive/pick/teach/get/send/fetch/collect/buy/make/carry&next(you/us/me)&subj(i/we/he/she/PROPN/mother/father/mum/mom/dad/~parent/brother/sister)>group"
      - "<$will_verb&@affirmative&subj(i/we)&!be/wait/try/look&(clause(for you | if you like/want)/help/carry/lend/(pay&next(for))/child(gladly/happily))>group"
      - "i/we <will be $adverb? happy/glad/pleased> to"
    examples:
      - "I[’ll carry] that for you."
      - "My dad [will drive] us home."
      - "We [will help] with the washing-up."
    near_misses:
      - "It will take an hour."
      - "I will be ten in June."
    openers: ["{I'll|I will|We will} {help|show|give} you", "{I'll|We'll} be happy to", "Don't worry, I'll help"]

  - id: 610
    level: A2
    type: USE
    name: "'Will you …?' for everyday requests"
    explanation: "Ask Will you …? when you want a friend to do something."
    topics: [will, requests and offers, questions, modal verbs]
    family: {name: will for requests, word: "@verb"}
    pattern:
      - "<will&!prev($wh _{0,2}) you $favour/come>"
      - "<will&!prev($wh _{0,2}) you VB&!be> ... (please | with/for me/us)"
    examples:
      - "[Will you help] me?"
      - "[Will you play] with us?"
      - "[Will you close] the door, please?"
    near_misses:
      - "When will you come?"
      - "Will you be ten this year?"
    openers: ["Will you {help|tell|show|give|send|let} me", "Will you {help|tell|show} us", "Will you come with me"]

  - id: 611
    level: B1
    type: USE
    name: "'Will' for fixed plans with times and dates"
    explanation: "Use will with a time or date to announce something that has already been arranged."
    topics: [will, modal verbs]
    pattern:
      - "<$will_verb&!@question/@result&!subj(i/you)&clause($timetabled)&!rain/snow/love/like/enjoy/need/win&!(be&next($adverb? ADJ&!open/closed/available))&!head(~think/~hope)&!child(probably/likely/hopefully/maybe/perhaps)>group"
      - "<$will_verb&!@question/@result&subj(i)&clause($timetabled)&(arrive/leave/attend/start/return/fly/@continuous/next(able/away/absent))>group"
      - "<$will_verb&!@question&(held/(take&next(place)))>group"
    unless:
      - "<will not? $adverb? (grow/rise/fall/increase/decrease/drop/decline/reach/peak/remain/improve/cost/become/probably/likely/feel/seem)>"
      - "~number/~sale/~price/~rate/~figure/~temperature ... <will>"
      - "if ... <will>"
      - "<will> be at/around/about NUM ~thousand/~million/percent/`%`"
    examples:
      - "The concert [will start] at eight."
      - "Our new teacher [will arrive] next week."
      - "The fair [will be held] in the park."
    near_misses:
      - "I think it will rain tomorrow."
      - "The concert will be wonderful."
      - "Prices will rise next year."
    openers: ["{Tomorrow|Next week|Next month}, {we|they} will <VB>", "{Tomorrow|Next week}, we will start", "It will {take place|be held}"]

  - id: 612
    level: B1
    type: USE
    name: "'Will' for predicting"
    explanation: "Use will, often with I think or probably, to say what you believe about the future."
    topics: [will, modal verbs]
    pattern:
      - "<$will_verb&!@question&(head(~think/~believe/~expect/~suppose/~predict/~bet/~guess/~doubt/sure/certain/afraid)/child(probably/definitely/certainly/surely))&!(subj(i)&!$uncontrolled)>group"
      - "<$will_verb&!@question&clause(in the future | in NUM years | one day | by NUM)&!subj(i)>group"
      - "<$will_verb&!@question/@passive&!subj(i/we)&$uncontrolled&!(be/need&!next($adverb? ADJ/JJR))&!clause($timetabled)>group"
    examples:
      - "I think our team [will win]."
      - "In the future, cars [will drive] themselves."
      - "You [will love] this song."
    near_misses:
      - "I will bring the drinks."
      - "The meeting will start at nine."
    openers: ["{I think|I'm sure} {it|you|they|people} will", "{It|That|You|They} will probably", "{In the future,|One day,} people will"]

  - id: 613
    level: B2
    type: USE
    name: "'Will you please …' for firm or formal requests"
    explanation: "Will you please or will you kindly turns a question into a polite but firm instruction."
    topics: [will, requests and offers, modal verbs]
    family: {name: will for requests, word: "@verb"}
    pattern:
      - "<will you/everyone/everybody/someone please/kindly not? $adverb? VB/VBP>"
      - "<will you be so kind>"
    examples:
      - "[Will you please confirm] the booking?"
      - "[Will you kindly wait] outside?"
      - "[Will everyone please sit] down!"
    near_misses:
      - "Will you be at home?"
      - "Please confirm the booking."
    openers: ["Will you {please|kindly}", "Will you please {explain|tell|let|help}", "Will {everyone|someone} please"]

  - id: 614
    level: C1
    type: USE
    name: "'Will' for typical behaviour"
    explanation: "Will, often with usually or often, describes what characteristically happens rather than a future event."
    topics: [will, modal verbs]
    pattern:
      - "<$will_verb&!@question&child($typically)&!clause($future_time)&!subj(i/we)&!@result&!sent(future)>group"
      - "<$will_verb&@affirmative&!subj(i/we/you)&clause(for hours)&!clause($future_time)>group"
    examples:
      - "A hungry fox [will often raid] the bins."
      - "He [will sit] by the window for hours."
      - "Young children [will usually copy] their parents."
    near_misses:
      - "He will draw a picture tomorrow."
      - "A hungry fox often raids the bins."
    openers: ["{People|They|It|You} will {often|usually|sometimes}", "{This|Most people} will typically"]

  - id: 615
    level: C2
    type: USE
    name: "'Will' for stubborn or annoying behaviour"
    explanation: "A stressed will, as in he will keep interrupting, complains about how someone persistently behaves."
    topics: [will, modal verbs]
    pattern:
      - "<will&!@contracted $adverb? insist> on VBG"
      - "he/she/they/you/people <will&!@contracted keep on? interrupting/leaving/forgetting/complaining/shouting/losing/borrowing/arguing/nagging/moaning/asking>"
      - "(^ | ,) if you <will&!@contracted VB> _+ (what do you expect | no wonder | of course)"
      - "$clause_start <(boys will be boys | children will be children | kids will be kids | people will talk | accidents will happen)> ($ | ,)"
      - "people/children/kids/teenagers/some <will do/say/believe/try> (anything/whatever | $)"
    examples:
      - "He [will keep interrupting] me!"
      - "She [will insist] on singing in the car."
      - "Some people [will believe] anything."
    near_misses:
      - "He will keep the ticket."
      - "She will sing at the concert."
    openers: ["{He|She|They|People} will insist on", "Some people will {do|say|believe|try} anything", "{He|She|They} will keep {forgetting|asking}"]
