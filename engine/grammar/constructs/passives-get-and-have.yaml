category: Passives
subcategory: get and have

define:
  thing: "PRP&!i/he/she/we/they | $indefinite | this/that/these/those | PDT? DT/PRP$? (ADJ/NUM/:compound/:poss/POS/HYPH){0,3} NOUN/PROPN"
  someone: "me/you/him/her/us/them/someone/somebody/everyone/everybody/anyone/people | DT/PRP$? (ADJ/NUM/:compound){0,2} NOUN/PROPN"
  reflexive: "myself/yourself/himself/herself/itself/ourselves/yourselves/themselves"
  service: >-
    cut/done/repaired/fixed/painted/cleaned/serviced/checked/tested/washed/delivered/installed/replaced/removed/taken/
    stolen/made/built/decorated/redecorated/dyed/pierced/printed/translated/examined/refunded/changed/sent/published/
    finished/mended/renovated/framed/signed/broken/copied/developed/altered/polished/vaccinated/trimmed/sorted/
    started/organised/organized/approved/confiscated/solved/answered/returned/published/ironed/cooked/shortened/dressed
  # "Get tired" means "become tired": nobody does anything to the subject.
  feeling: >-
    tired/bored/excited/interested/worried/scared/frightened/used/confused/annoyed/stressed/embarrassed/surprised/
    disappointed/depressed/upset/rid/started/ready/accustomed/relaxed/frustrated/exhausted/drunk/fed/addicted/shocked/
    crowded/complicated/irritated/nervous/got/amazed/obsessed/acquainted/satisfied/concerned
  real_have: "~have&!@auxiliary&!@inverted&!prev(never/sooner/hardly/only/$wh)"

constructs:
  - id: 736
    level: B1
    type: FORM
    name: "The 'get' passive"
    explanation: "In everyday English, get + past participle says that something happens to a person or thing, often by surprise."
    topics: [passive]
    pattern: "<~get&!prev(have/has) $adverb? (VBN/VBD&!$feeling&!:amod | hurt/stuck/lost/married/caught/hit/paid/injured/broken/stolen&!next(NOUN))>"
    examples:
      - "My kite [got caught] in a tree."
      - "Be careful or you will [get hurt]."
      - "She [gets paid] on Fridays."
    near_misses:
      - "I get tired in the evening."
      - "She got a broken toy."
    openers: ["{I|We|It|They} got <VBN>", "{It|Things|You} can get <VBN>", "{I|We} got {lost|stuck|caught}", "People often get asked", "It can get damaged"]

  - id: 737
    level: B2
    type: FORM
    name: "'Get yourself + past participle'"
    explanation: "Put a reflexive pronoun after get to show that people are partly responsible for what happens to them."
    topics: [passive, reflexive pronouns]
    pattern: "<~get $reflexive $adverb? VBN/VBD/-ed/lost/stuck/hurt&!:amod&!used>"
    examples:
      - "The cat [got itself locked] in the shed."
      - "How did you [get yourself invited]?"
      - "He [got himself elected] as class captain."
    near_misses:
      - "He got himself a sandwich."
      - "The cat got locked in the shed."
    openers: ["{I got myself|We got ourselves|They got themselves|You can get yourself} <VBN>", "{I got myself|We got ourselves} {lost|caught}", "You could get yourself {hurt|noticed}"]

  - id: 738
    level: B2
    type: FORM/USE
    name: "'Have something done': services and mishaps"
    explanation: "Use have + object + past participle when someone else does a job for you, or when something bad is done to you."
    topics: [causative]
    pattern:
      - "$person/NOUN/PROPN/to/MD/ADP/not/am/is/are/was/were/ADV/have/has/CC <~have&!prev(never/sooner/hardly/only/$wh/nor/neither/long)&!@inverted (it/them | PRP$ (ADJ/:compound){0,2} NOUN) $adverb? $service&!prev(ADV&!-ly)>"
      - "<$real_have (the/this/these/that/everything/NNS&!$time_noun) (ADJ/NOUN){0,2} $service&VBN/VBD&:ccomp/:xcomp/:oprd>"
      - "<$real_have a/an (ADJ/NOUN){1,2} installed/fitted/delivered/removed/taken/built/repaired/stolen/done>"
      - "<$real_have (it/them | PRP$ (ADJ/:compound){0,2} NOUN) VBN&:ccomp&!$feeling>"
    examples:
      - "I [had my hair cut] on Saturday."
      - "We are [having the roof repaired]."
      - "She [had her phone stolen] on the train."
    near_misses:
      - "I had cut my hair on Saturday."
      - "Have your friends finished?"
    openers: ["{I|We|They} had it {checked|made|fixed|done}", "You can have it {checked|delivered|changed|made}"]

  - id: 739
    level: B2
    type: FORM/USE
    name: "'Get someone to do something'"
    explanation: "Use get + person + to + verb when you persuade or ask somebody to do something."
    topics: [causative, gerunds and infinitives]
    pattern:
      - "<~get&!@have_got me/you/him/her/us/them/someone/somebody/everyone/everybody/people/anyone not? to VB>"
      - "<~get&!@have_got (DT/PRP$? ADJ? ~child/~kid/~student/~friend/~parent/~brother/~sister/mum/mom/dad/mother/father/~teacher/~manager/~doctor/~waiter/~driver/~worker/~teenager/~visitor/~tourist/~boy/~girl/government/council/police/~customer/~dog/~neighbour/people/staff/~employee/son/daughter/husband/wife/family/~player/class/~pupil | PROPN) to VB>"
      - "<~get&!@have_got it to work/start/stop/open/move>"
    examples:
      - "I [got my brother to carry] the bags."
      - "How can we [get people to recycle] more?"
      - "She finally [got him to agree]."
    near_misses:
      - "I got a chance to meet the band."
      - "She got him to the station."
    openers: ["{I|We|They} got {them|everyone|someone} to", "{How can we|It is hard to|You can} get people to", "Try to get {them|someone} to", "{It|That} got me to"]

  - id: 740
    level: C1
    type: FORM/USE
    name: "'Get something done': arranging and finishing jobs"
    explanation: "Get + object + past participle is an informal way to say that you arrange for a job to be done or manage to finish it."
    topics: [causative]
    pattern:
      - "<~get&!@have_got (it/them/things/everything/something/anything/this/that/work | PRP$/the/this/these/all (ADJ/NOUN/the/PRP$){0,2} NOUN) $service&!started/broken&!next(NOUN)>"
      - "<~get&!@have_got (it/them | PRP$/the ADJ? NOUN) VBN&:ccomp&!$feeling>"
      - "<~get&!@have_got more? people/everyone/everybody/students/children/them/him involved/motivated/engaged>"
    examples:
      - "I must [get my watch fixed]."
      - "We [got the carpets cleaned] before the party."
      - "Can you [get it printed] by tomorrow?"
    near_misses:
      - "I got a watch made in Japan."
      - "The carpets got dirty."
    openers: ["{I|We|They} got {it|everything} done", "{I|We|You} need to get {it|things} done", "You {can|should} get it {checked|fixed|sorted}"]

  - id: 741
    level: C1
    type: FORM/USE
    name: "'Get someone + -ing'"
    explanation: "Use get + object + -ing when something sets a person or machine going."
    topics: [causative]
    pattern:
      - "<~get&!@have_got me/you/him/us/them/everyone/everybody/people/things/it VBG&!:amod/:compound>"
      - "<~get&!@have_got (her | the/PRP$ ADJ? NOUN/PROPN NOUN?) going/moving/working/running/thinking/talking/laughing/dancing/singing/rolling/flowing/pumping/racing/reading&!next(NOUN)>"
    unless: "~get PRP$ <start/break/experience/job/money>"
    examples:
      - "The music soon [got everyone dancing]."
      - "Dad finally [got the engine running]."
      - "Your question [got me wondering] about my own habits."
    near_misses:
      - "I got my running shoes."
      - "The music got louder."
    openers: ["{That|It} got {me|us} <VBG>", "{It|This} gets {people|you} <VBG>", "{That|It} got me thinking", "It gets people talking", "{We|They} got it working", "Let's get things moving"]

  - id: 742
    level: C2
    type: FORM/USE
    name: "'Have someone do something'"
    explanation: "Have + person + bare infinitive is a rather formal way to say that you instruct somebody or arrange for them to act."
    topics: [causative]
    pattern:
      - "<~have&!@auxiliary me/him/us/them VB/VBP&!@auxiliary>"
      - "$person/to/MD <~have&!@inverted (someone/somebody/everyone | the/a/an/PRP$ ~expert/~professional/~specialist/~friend/~assistant/secretary/~student/~child/driver/porter/mechanic/doctor/staff/~employee/~pupil/lawyer/plumber/waiter/class/team/~guest/~teacher) VB&!@auxiliary>"
    examples:
      - "I will [have my assistant send] you the details."
      - "The coach [had us run] five laps."
      - "We should [have someone check] the wiring."
    near_misses:
      - "I have someone to help me."
      - "Have the students arrived?"
    openers: ["{You can|You could|I will|We should} have {someone|them} <VB>", "{They|She|He} had {us|me} try", "You could have someone check", "We had them show"]
