category: Past
subcategory: past continuous

define:
  was: "was/were&@auxiliary&verb(@past_continuous)"
  softener: "wondering/hoping/thinking"
  nuisance: >-
    ~complain/~lose/~forget/~interrupt/~argue/~shout/~fight/~bother/~annoy/~break/~run/~get/~criticise/~criticize/~tease/
    ~moan/~nag/~worry/~cry/~quarrel/~drop/~fall/~struggle/~blame/~yell/~scream/~cough/~bark/~borrow/~miss/~boast/~disturb

constructs:
  - id: 743
    level: A2
    type: FORM
    name: "Past continuous: affirmative"
    explanation: "Use was or were + -ing for something that was going on in the past."
    topics: [past continuous]
    pattern:
      - "<@past_continuous&@affirmative>group"
      - "it <was $adverb? raining/snowing/pouring>"
    examples:
      - "The baby [was sleeping]."
      - "We [were having] dinner in the garden."
      - "my friends [were all laughing]"
    near_misses:
      - "The film was boring."
      - "We were going to call you."
    openers: ["{I was|We were|You were|It was|They were|Everyone was|She was|He was} <VBG>", "{I was|We were} trying to", "I was thinking"]

  - id: 744
    level: A2
    type: FORM
    name: "Past continuous with 'just' and 'also'"
    explanation: "Put a short word like just or also between was or were and the -ing verb."
    topics: [past continuous, adverb position]
    family: {name: past continuous with adverbs, word: "ADV"}
    pattern: "<$was not? PRP? just/also/really/only @past_continuous>"
    examples:
      - "I [was just leaving]."
      - "They [were also waiting] for the bus."
      - "He [was only joking]."
    near_misses:
      - "I was just tired."
      - "They are also waiting for the bus."
    openers: ["{I was|We were|They were|It was} {just|also} <VBG>", "I was just thinking", "{We were|They were} also trying"]

  - id: 745
    level: A2
    type: USE
    name: "Past continuous for the background to an event"
    explanation: "Use was or were + -ing for what was already going on when something else happened."
    topics: [past continuous]
    pattern:
      - "<@past_continuous&child(@past_simple&child(when/as))>group"
      - "<@past_continuous&child(when/while/as/whilst)&sent(@past_simple)>group"
      - "<@past_continuous&after(suddenly/when !@finite{0,5} @past_simple)>group"
      - "<@past_continuous&next(!@finite{0,6} and $person saw/heard/noticed/found/met/fell)>group"
    examples:
      - "I [was brushing] my teeth when the lights went out."
      - "While we [were waiting], a fox ran past."
      - "She [was reading] and suddenly the door opened."
    near_misses:
      - "I was brushing my teeth at nine."
      - "I brushed my teeth when I got home."
    openers: ["While {I was|we were|they were} <VBG>", "{I was|We were|They were|She was|He was} <VBG> … when", "While {I was|we were} {thinking|talking},", "I was thinking about it when"]

  - id: 746
    level: A2
    type: USE
    name: "Past continuous for actions in progress"
    explanation: "Use was or were + -ing to say what was happening around a time in the past."
    topics: [past continuous]
    pattern:
      - "<@past_continuous&!@conditional&!child(always/constantly/forever)&!($softener&subj(i/we)&next(if/whether))>group"
      - "it <was $adverb? raining/snowing/pouring>"
    examples:
      - "At eight o'clock I [was doing] my homework."
      - "The sun [was shining] all morning."
      - "What [were you making] last night?"
    near_misses:
      - "I was wondering if you could help."
      - "At eight o'clock I did my homework."
    openers: ["{I was|We were|They were|It was|Everyone was|She was|He was} <VBG>", "At that time, {I was|we were|people were} <VBG>", "{I was|We were|They were} trying to"]

  - id: 747
    level: B1
    type: FORM
    name: "Past continuous: negative"
    explanation: "Use wasn't or weren't + -ing to say that an action was not in progress at a past time."
    topics: [past continuous, negation]
    pattern: "<@past_continuous&@negative&!(@shared&child(only))>group"
    examples:
      - "Sorry, I [wasn't listening]."
      - "The trains [were not running] that day."
      - "He [wasn’t even wearing] a coat."
    near_misses:
      - "The lesson wasn't interesting."
      - "I didn't listen."
    openers: ["{I wasn't|We weren't|They weren't|It wasn't|She wasn't|He wasn't} <VBG>", "I wasn't {expecting|thinking}", "It wasn't working", "We weren't trying"]

  - id: 748
    level: B1
    type: FORM
    name: "Past continuous: questions"
    explanation: "Put was or were before the subject, then an -ing verb, to ask what was going on."
    topics: [past continuous, questions]
    pattern:
      - "<@past_continuous&@question>group"
      - "(^ | $wh) <was/were not? (DT/PRP$ NOUN | PRP/PROPN) VBG/(-ing&NOUN)&!$indefinite/morning/evening&!@semi_modal&!interesting/boring/exciting/amazing> $adverb? `?`"
    examples:
      - "Who [were you talking] to?"
      - "[Was it snowing] when you left?"
      - "Why [was the dog barking]?"
    near_misses:
      - "Who are you talking to?"
      - "I know why the dog was barking."
    openers: ["{What were|Were|Why were} {you|they} <VBG>", "Was it <VBG>", "What were you {doing|thinking}", "What was happening", "Was it working"]

  - id: 749
    level: B1
    type: FORM
    name: "Past continuous with 'still', 'already' and other adverbs"
    explanation: "Adverbs such as still, already and actually go after was or were and before the -ing verb."
    topics: [past continuous, adverb position]
    family: {name: past continuous with adverbs, word: "ADV"}
    pattern: "<$was not? PRP? $adverb? still/already/actually/always/even/often/usually/never/probably/now/almost/finally/sometimes/nearly/slowly/quickly/happily/quietly/simply @past_continuous>"
    examples:
      - "At midnight we [were still dancing]."
      - "The ice [was already melting]."
      - "She [was actually telling] the truth."
    near_misses:
      - "At midnight we were still awake."
      - "The ice was melting slowly."
    openers: ["{I was|We were|They were|It was} {still|already|actually} <VBG>", "I was still thinking", "It was already getting"]

  - id: 750
    level: B1
    type: USE
    name: "Past continuous for reasons"
    explanation: "Use was or were + -ing, often after because, to explain why something happened."
    topics: [past continuous, "reason, purpose and result"]
    pattern:
      - "<@past_continuous&child(because/since&:mark)&!child(while/when)>group"
      - "because !@finite/@auxiliary{1,4} <$was not? $adverb? @past_continuous>"
      - "<@past_continuous&@main&next(!@finite{0,6} so $person $adverb? (did not)? @past_simple)>group"
      - "@past/could ... as $person <$was not? $adverb? @past_continuous&head(@negative)>"
    unless:
      - "because <while/when $person was/were>"
      - "memory/hobby/job/dream/aim/goal/mistake/plan (ADP $noun_phrase)? <was> VBG"
    examples:
      - "I missed your call because I [was having] a shower."
      - "It [was getting] dark, so we took a taxi."
      - "Because the baby [was sleeping], we whispered."
    near_misses:
      - "I missed your call because I was busy."
      - "I was having a shower when you called."
    openers: ["Because {I was|we were|it was|they were} <VBG>", "{That|It} was because {I was|we were|they were} <VBG>", "That was because {I was|we were|they were} trying"]

  - id: 751
    level: B1
    type: USE
    name: "Past continuous for repeated actions"
    explanation: "Use was always + -ing, or words like every day, for something that kept happening in the past."
    topics: [past continuous]
    pattern: "<@past_continuous&(child(always/constantly/often/forever/continually/usually/sometimes)/clause(all the time | every $time_noun | again and again))>group"
    unless: "<@past_continuous> as usually"
    examples:
      - "My cousin [was always telling] jokes."
      - "That winter we [were training] every day."
      - "The phone [was ringing] all the time."
    near_misses:
      - "My cousin was telling a joke."
      - "My cousin always told jokes."
    openers: ["{I was|We were|They were|It was|People were|She was|He was} always <VBG>", "{I was|We were|They were} always trying", "It was always changing"]

  - id: 752
    level: B2
    type: FORM
    name: "Past continuous: less common adverbs in the middle"
    explanation: "Colour a past action by placing a precise adverb, such as desperately or gradually, after was or were."
    topics: [past continuous, adverb position]
    family: {name: past continuous with adverbs, word: "ADV"}
    pattern: "<$was not? PRP? $adverb&-ly/forever&!really/only/actually/usually/probably/finally/nearly/slowly/quickly/happily/quietly/simply @past_continuous>"
    examples:
      - "The crew [were desperately searching] for land."
      - "The fog [was gradually lifting]."
      - "She [was secretly planning] a party."
    near_misses:
      - "The crew were searching desperately."
      - "The fog was still lifting."
    openers: ["{It was|Things were} {gradually|rapidly|steadily} <VBG>", "{I was|We were|They were} {constantly|desperately} <VBG>", "I was desperately trying", "It was gradually becoming"]

  - id: 753
    level: B2
    type: USE
    name: "'I was wondering if …': past continuous for politeness"
    explanation: "Open a request or suggestion with I was wondering or I was hoping so that it puts less pressure on the listener."
    topics: [past continuous, requests and offers]
    pattern:
      - "<i/we was/were $adverb? wondering> ,? (if/whether !@verb{1,4} could/would/might/can/will/may | if/whether you/there | could/would/can/do you)"
      - "<i/we was/were $adverb? hoping/thinking> that? maybe/perhaps? (you could/would/might/can | we could/might/should/can | i could/might)"
      - "<i/we was/were $adverb? hoping> to (ask/speak/talk/discuss/borrow | get/have your)"
    examples:
      - "[I was wondering] if I could borrow your notes."
      - "[We were hoping] you might join us."
      - "[I was thinking] maybe we could share a taxi."
    near_misses:
      - "I was wondering why the street was empty."
      - "I was thinking about my holiday."
    openers: ["I was wondering if {you|I|we} could", "{I was|We were} hoping {you|we} could", "I was thinking {we|you} could", "I was hoping to ask"]

  - id: 754
    level: C2
    type: USE
    name: "'Was constantly …': past continuous for unwelcome habits"
    explanation: "Pair the past continuous with constantly, forever or always to present a repeated action as irritating or beyond control."
    topics: [past continuous]
    pattern:
      - "<$was constantly/forever/continually/endlessly/perpetually being? @past_continuous>"
      - "<$was always (@past_continuous&$nuisance&!~run/~get | being @past_continuous)>"
      - "<$was always running/getting> out/into/lost/late"
      - "<$was always telling> $object_pronoun (what/how to | off)"
    examples:
      - "The old printer [was constantly breaking] down."
      - "My brother [was forever losing] his gloves."
      - "The neighbours [were always complaining] about our music."
    near_misses:
      - "Grandma was always smiling."
      - "The old printer is constantly breaking down."
    openers: ["{I was|We were|They were|It was|People were} {constantly|forever} <VBG>", "{I was|We were} constantly worrying", "It was constantly changing"]
