category: Verbs
subcategory: phrasal verbs

define:
  particle: "up/down/out/off/on/in/over/away/back/around/round/through/along/apart/aside/together/about&(RP/:prt)"
  loose_particle: "$particle/(away/back/down/out/up/off/apart/aside&:advmod)"
  verb: "@verb&!~be"
  pronoun: "me/you/him/her/it/us/them"
  no_object: "$verb&!child(:dobj)&!@passive&!@participle&!(@relative&!child(WRB)&!subj(who/which/that))&!child(:ccomp)"
  first_alone: >-
    (~get&next(up/back/in/out/on/off))/(~wake/~stand/~hurry&next(up))/(~sit/~lie&next(down))/(~come&next(in/back/over/on/round/out/down))/
    (~go&next(out/back/away/in/up/down))/(~run/~look&next(up/down/in/back/around/round))/
    (~walk/~jump/~climb/~fly/~drive/~ride/~swim/~step&next(up/down/out/off/in/over/back/away/around/round))
  common_alone: >-
    (~hang/~run/~work/~eat/~find/~check/~look/~watch/~move/~stay/~chill/~get&next(out))/
    (~grow/~give/~break/~stay/~dress/~tidy/~wash/~shut/~cheer/~meet/~warm/~come/~clean/~sign&next(up))/
    (~take/~set/~go/~fall&next(off))/(~go/~carry/~hold/~hang/~log&next(on))/(~break/~calm/~slow/~fall&next(down))/
    (~check/~move/~join/~stay/~log&next(in))/(~run/~get/~move/~walk/~fly/~drive&next(away))/(~look/~turn/~walk/~go/~get/~hang&next(around/round))/
    (~get/~come/~go&next(along))/(~fall&next(over))/(~call/~write/~look/~move/~walk/~run&next(back))/
    (~walk/~run/~jump/~climb/~look/~fly/~drive/~ride/~swim/~step&next(up/down/out/off/in/over))
  first_pronoun: "(~pick/~ring/~wake/~call&next(_ up))/(~throw/~take/~put&next(_ away))/(~give/~bring/~call/~take/~get/~send/~put&next(_ back))/(~put/~turn&next(_ on))/(~take/~turn&next(_ off))/(~write&next(_ down))"
  common_pronoun: >-
    (~try/~switch/~keep&next(_ on))/(~check/~find/~take/~try/~help/~let/~get/~throw/~ask/~work/~fill&next(_ out))/(~fill/~let&next(_ in))/
    (~give/~cheer/~look/~put/~keep/~hang/~tidy/~fill&next(_ up))/(~switch/~drop&next(_ off))/(~put/~turn/~calm/~let&next(_ down))/
    (~show/~take&next(_ around/round))/(~give/~send/~keep&next(_ away))/(_&next(_ back))/(~invite&next(_ over/round/out))
  common_object: >-
    (~pick/~give/~take/~put/~wake/~get/~tidy/~wash/~clean/~hang/~fill/~open/~eat/~make/~turn/~ring/~call&next(up))/
    (~take/~find/~check/~try/~fill/~throw/~get/~put/~give/~pull&next(out))/(~put/~turn/~try/~switch&next(on))/
    (~take/~turn/~switch&next(off))/(~write/~put/~turn/~cut&next(down))/(~throw/~put/~take/~give&next(away))/
    (~give/~bring/~get/~take/~send&next(back))/(~fill/~hand&next(in))
  motion: "~go/~come/~walk/~run/~climb/~drive/~look/~fall/~jump/~ride/~swim/~fly/~travel/~move/~live/~stay/~sit/~stand/~grow/~end/~hang"
  after_particle: "!of/to/with/from/for"

constructs:
  - id: 1057
    level: A2
    type: FORM
    name: "Everyday phrasal verbs with no object"
    explanation: "Some verbs have two words and need nothing after them: get up, sit down, come back."
    topics: [phrasal verbs]
    pattern: "<$no_object&$first_alone $loose_particle/(over/in/on/round&!child(:pobj/:pcomp))&!child(:pobj&!$time_noun)>"
    family: {name: phrasal verbs with no object, word: "@verb"}
    examples: ["I [wake up] at seven.", "Please [sit down].", "when did you [come back]?"]
    near_misses: ["I wake my brother at seven.", "Please sit on the chair."]
    openers: ["{I|We|They} {went out|came back|sat down|got up}", "{You|We} can {come back|go out}", "When {I|you} {wake up|get back}"]

  - id: 1058
    level: A2
    type: FORM
    name: "Everyday phrasal verbs with a pronoun in the middle"
    explanation: "Put it, them, me or you between the two parts of the verb: pick it up."
    topics: [phrasal verbs]
    pattern: "<$verb&$first_pronoun $pronoun $loose_particle/(on&!child(:pobj/:pcomp))>"
    family: {name: phrasal verbs with a pronoun, word: "@verb"}
    examples: ["Dad will [pick us up] at five.", "Here is your coat, [put it on].", "please [give them back]"]
    near_misses: ["Put it on the table.", "Dad will pick up the children."]
    openers: ["{I|We|They} {picked it up|wrote it down|put it back}", "You can {pick it up|write it down|put it away|turn it off}"]

  - id: 1059
    level: B1
    type: FORM
    name: "Common phrasal verbs with no object"
    explanation: "Phrasal verbs like grow up, break down and set off are complete without an object."
    topics: [phrasal verbs]
    pattern: "<$no_object&$common_alone&!$first_alone $loose_particle/(on/in/around/round/along&!child(:pobj/:pcomp))&!child(:pobj)> (!of | $)"
    family: {name: phrasal verbs with no object, word: "@verb"}
    unless: "<~give/~end/~carry/~go/~keep up/on> VBG"
    examples: ["Our car [broke down] on the bridge.", "She [grew up] in Wales.", "we [set off] at dawn"]
    near_misses: ["Our car broke the fence.", "She grew tomatoes in Wales."]
    openers: ["{I|We|They} {grew up|set off|gave up}", "Don't give up", "It {worked|works} out", "{You|We} can {slow down|join in}"]

  - id: 1060
    level: B1
    type: FORM
    name: "Common phrasal verbs with an object after them"
    explanation: "With verbs like turn on and take off, a noun object can follow the second word."
    topics: [phrasal verbs]
    pattern: "<$verb&$common_object&child(:dobj) $loose_particle&$after_particle !@verb/PUNCT/ADP/$wh{0,4} :dobj&!$wh>"
    family: {name: phrasal verbs with an object, word: "@verb"}
    examples: ["Please [take off your shoes].", "He [turned on the radio].", "i [wrote down the address]"]
    near_misses: ["Please take your shoes off.", "The plane took off."]
    openers: ["{I|We|They} {picked up|took out} {the|a}", "You can {try out a|pick up a|find out the}", "Write down your"]

  - id: 1061
    level: B1
    type: FORM
    name: "Common phrasal verbs with a pronoun in the middle"
    explanation: "A pronoun object always splits verbs such as cheer up, drop off and look up."
    topics: [phrasal verbs]
    pattern: "<$verb&$common_pronoun&!$first_pronoun $pronoun $loose_particle/(on/in/around/round&!child(:pobj/:pcomp))> (!of | $)"
    family: {name: phrasal verbs with a pronoun, word: "@verb"}
    unless: "~return/~send/~give <me/you/him/her/us/them back> DT/PRP$/NOUN"
    examples: ["Your card really [cheered me up].", "If you don't know a word, [look it up].", "can you [drop us off] here"]
    near_misses: ["Your card cheered up my sister.", "We tried it on Monday."]
    openers: ["{You|We} can {check it out|try it out|look it up|work it out}", "{I|We} {looked it up|tried it out|worked it out}", "It {cheers|cheered} me up"]

  - id: 1062
    level: B2
    type: FORM
    name: "Less common phrasal verbs with no object"
    explanation: "Many phrasal verbs, such as stand out, wear off and turn up, have an idiomatic meaning and take no object."
    topics: [phrasal verbs]
    pattern:
      - "<$no_object&!$first_alone/$common_alone&!$common_object&!~listen/~sit/~line/~get/~sum/~log/~do/~have $particle&!on/in/about/together/back> (!of/with/to/(on&prev(~catch up))/DT/PRP$/$wh/NOUN/ADJ/that | $)"
      - "<$no_object&((~turn&next(up/out))/(~give/~settle/~fit/~sink/~drop/~step&next(in))/(~move/~catch/~drag&next(on))/(~pass/~fade&next(away))) $loose_particle/(on/in&!child(:pobj/:pcomp))>"
    family: {name: phrasal verbs with no object, word: "@verb"}
    unless: "<~point out>"
    examples: ["The pain soon [wore off].", "Only six people [turned up].", "Her red coat really [stands out]."]
    near_misses: ["She wore out her boots.", "I get up at six."]
    openers: ["It really {stands|stood} out", "It {pays|paid} off", "{Things|Everything} turned out", "{We|They} moved on", "Nobody showed up"]

  - id: 1063
    level: B2
    type: FORM
    name: "Less common phrasal verbs with an object after them"
    explanation: "Verbs such as carry out, set up and call off often stand together before a noun object."
    topics: [phrasal verbs]
    pattern: "<$verb&!$common_object/($motion&!(~look&next(up)))/~get/~have/~do&child(:dobj) $particle&!about&!(over&!prev(~take/~hand/~think/~talk/~knock)) !@verb/PUNCT/ADP/$wh{0,4} :dobj&!$wh/PRP>"
    family: {name: phrasal verbs with an object, word: "@verb"}
    unless:
      - "in touch/mind/contact/shape/place"
      - "~reflect/~bounce <off>"
      - "~call/~rely/~depend/~count/~focus/~insist/~live/~work <on>"
    examples: ["They [called off the match].", "Scientists [carried out several tests].", "She [set up her own business]."]
    near_misses: ["They called the match off.", "She walked up the hill."]
    openers: ["{We|They|I} {set up a|figured out the|pointed out the|carried out a}", "You can {build up your|set up a|break down the}"]

  - id: 1064
    level: B2
    type: FORM
    name: "Phrasal verbs with a noun in the middle"
    explanation: "A short noun object can stand between the verb and its particle: switch the lights off."
    topics: [phrasal verbs]
    pattern:
      - "<$verb&child(:prt)&!~have/$motion DT/PRP$/ADJ/NUM/:compound/:poss/POS{0,4} NOUN/PROPN&:dobj $particle&:prt&!child(:pobj)> (!of | $)"
      - "<~put/~throw/~give/~take/~bring/~send/~turn/~cut/~let&@verb DT/PRP$ ADJ/:compound{0,2} NOUN&!$time_noun away/back/down/off/on&!child(:pobj/:pcomp)> (!of/DT/PRP$ | $)"
    unless: "time off"
    examples: ["Please [switch the lights off].", "He [put his toys away].", "They [turned our offer down]."]
    near_misses: ["Please switch off the lights.", "He put his toys on the shelf."]
    openers: ["{I|We|They} {wrote the idea down|put the things away|sorted the problem out}", "Write your ideas down", "{You|We} can {break the problem down|sort things out}"]

  - id: 1065
    level: C1
    type: FORM
    name: "Less common phrasal verbs with a pronoun in the middle"
    explanation: "Idiomatic verbs such as talk over, brush off and sum up must also be split by a pronoun object."
    topics: [phrasal verbs]
    pattern: "<$verb&!$first_pronoun/$common_pronoun/~have/~see/~do/~like/~want/~meet $pronoun&:dobj $particle&!child(:pobj)&!together/about> (!of | $)"
    family: {name: phrasal verbs with a pronoun, word: "@verb"}
    examples: ["It was a hard task, but they [pulled it off].", "Leave the problem with me and I'll [sort it out].", "The long climb [wore us out]."]
    near_misses: ["They pulled it off the shelf.", "I'll pick you up at six."]
    openers: ["{We|You} can {sort|figure} it out", "{I|We|They} {figured it out|pulled it off|set it up}", "Let me break it down", "That {sums|summed} it up"]
