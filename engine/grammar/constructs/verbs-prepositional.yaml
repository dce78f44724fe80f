category: Verbs
subcategory: prepositional verbs

define:
  first: "(~listen/~talk/~speak/~write&next(to))/(~look&next(after/for/at))/(~wait/~ask/~pay&next(for))/(~talk/~think/~learn/~know&next(about))"
  takes_about: "~think/~worry/~care/~complain/~dream/~talk/~hear/~learn/~forget/~argue/~know/~speak"
  takes_at: "~look/~laugh/~smile/~stare/~shout/~point/~aim/~glance/~gaze"
  takes_for: "~look/~wait/~ask/~pay/~apply/~search/~care/~hope/~apologise/~apologize/~prepare/~vote/~account/~long/~wish/~opt"
  takes_from: "~suffer/~benefit/~recover/~differ/~escape/~hear/~result/~stem/~refrain"
  takes_in: "~believe/~succeed/~participate/~result/~invest/~specialise/~specialize/~engage"
  takes_of: "~think/~consist/~dream/~approve/~hear/~disapprove/~dispose"
  takes_on: "~depend/~rely/~concentrate/~focus/~insist/~count/~comment/~agree/~decide/~reflect"
  takes_to: "~listen/~talk/~speak/~write/~belong/~refer/~reply/~respond/~object/~contribute/~adapt/~appeal/~react/~relate/~stick/~lead"
  takes_with: "~deal/~cope/~agree/~disagree/~argue/~communicate/~interfere/~compete"
  pair: >-
    @verb&(($takes_about&next(ADV* about))/($takes_at&next(ADV* at))/($takes_for&next(ADV* for))/($takes_from&next(ADV* from))/
    ($takes_in&next(ADV* in))/($takes_of&next(ADV* of))/($takes_on&next(ADV* on/upon))/($takes_to&next(ADV* to&!next(VB)))/
    ($takes_with&next(ADV* with))/(~look&next(ADV* after/into/through))/(~come&next(across))/(~bump/~run/~break/~turn&next(into))/
    (~get&next(over))/(~go&next(through))/(~take&next(after)))
  preposition: "about/at/for/from/in/of/on/upon/to/with/after/into/through/across/over"
  object: "$noun_phrase | this/that/these/those"

constructs:
  - id: 1048
    level: A1
    type: FORM
    name: "First prepositional verbs: 'listen to', 'look after', 'wait for'"
    explanation: "Some verbs need a small word before the person or thing: listen to music, wait for me."
    topics: [prepositional verbs]
    pattern: "<@verb&$first $preposition> ($object)"
    unless: "~wait for !PUNCT{0,3} ~minute/~hour/~day/~week/~year/~age/while/time"
    family: {name: prepositional verbs, word: "@verb"}
    examples: ["We [listen to] the radio.", "Please [wait for] me.", "she [looks after] her little brother"]
    near_misses: ["Please listen carefully.", "We waited for two hours."]
    openers: ["{I|We} {talked about|looked at|thought about|listened to}", "{We|You} can {talk about|look for|learn about}", "{Think about|Look at} the"]

  - id: 1049
    level: B1
    type: FORM
    name: "More prepositional verbs: 'depend on', 'deal with', 'belong to'"
    explanation: "Learn each verb together with its own preposition, and put the object after both."
    topics: [prepositional verbs]
    pattern: "<$pair&!$first&!@passive $preposition> ($object)"
    family: {name: prepositional verbs, word: "@verb"}
    examples: ["It [depends on] the weather.", "This bike [belongs to] my cousin.", "don't [worry about] it"]
    near_misses: ["It stands on the table.", "We agreed to meet."]
    openers: ["It {depends|depended} on", "It {leads|led} to", "I {agree|agreed} with", "{You|We} can {focus on|rely on}", "{We|They} {have|had} to deal with"]

  - id: 1050
    level: B2
    type: FORM
    name: "Prepositional verbs with the preposition left at the end"
    explanation: "In relative clauses, questions and infinitives, the preposition stays with its verb while the object moves earlier."
    topics: [prepositional verbs]
    pattern: "<$pair&!@wh_question $preposition&!child(:pcomp)> ($ | ,/CC/@finite/@auxiliary/in/at/during/on/for/because/when)"
    unless: "~get over | ~go through"
    examples: ["She is someone you can [rely on].", "That is the job I [applied for].", "There is nothing to [worry about]."]
    near_misses: ["You can rely on her.", "I applied for that job."]
    openers: ["There {is|was} {nothing to worry about|a lot to think about|a lot to deal with}", "It {is|was} something {to think about|you can rely on}", "One thing to focus on is"]

  - id: 1051
    level: B2
    type: FORM
    name: "Prepositional verbs with an adverb before the preposition"
    explanation: "An adverb can come between a verb and its preposition: listen carefully to the rules."
    topics: [prepositional verbs, adverb position]
    pattern: "<$pair&!@passive very/more/so/too/quite? ADV&(-ly/hard/well/much) $preposition> !PUNCT"
    examples: ["[Listen carefully to] the rules.", "The island [depends heavily on] tourism.", "She [looked very closely at] the photo."]
    near_misses: ["Listen to the rules carefully.", "I look forward to the trip."]
    openers: ["It {depends|depended} {largely|mainly} on", "{Think|We thought|I thought} carefully about", "{People|We|They} {rely|relied} heavily on", "{Look|We looked|I looked} closely at"]
