category: Past
subcategory: present perfect continuous

define:
  # "Have you ever been camping?" is the present perfect of "go camping".
  outing: "ever/never been shopping/swimming/fishing/camping/skiing/sailing/hiking/skating/surfing/diving/bowling/climbing/riding"
  lasting: "for/since&:prep/:mark&!next(example/instance) | all&next($time_noun)"
  again_and_again: >-
    $repeated_time | a lot&!next(of) | lately | recently&!next(been) | classes/lessons |
    NNS&:dobj&!child(:det/:poss)&head(taking/attending/playing/reading/watching/writing/having/getting/doing/missing/visiting/receiving/sending)

constructs:
  - id: 808
    level: B1
    type: FORM
    name: "Present perfect continuous: affirmative"
    explanation: "Use have or has + been + -ing for an activity that started in the past and reaches up to now."
    topics: [present perfect continuous]
    pattern: "<@present_perfect_continuous&@affirmative&!hardworking&!subj(there)>group"
    unless:
      - "$outing"
      - "been $adverb? humbling/welcoming/amazing/interesting/exciting/boring/challenging/rewarding/inspiring&!child(:dobj)"
    examples:
      - "She [has been learning] the drums since March."
      - "we[’ve been waiting] outside in the cold"
      - "My neighbours [have only been living] here for a month."
    near_misses:
      - "She has been ill since March."
      - "They had been waiting for an hour."
    openers: ["{I have|We have|They have|People have|It has|You have|She has|He has} been <VBG>", "I have been {thinking|trying}", "It has been getting"]

  - id: 809
    level: B1
    type: FORM
    name: "Present perfect continuous: questions"
    explanation: "Put have or has before the subject, then been + -ing, to ask about an activity up to now."
    topics: [present perfect continuous, questions]
    pattern: "<@present_perfect_continuous&@question>group"
    unless: "$outing"
    examples:
      - "How long [have you been playing] chess?"
      - "[Has your brother been using] my bike?"
      - "Who [has been eating] my biscuits?"
    near_misses:
      - "Have you been to Peru?"
      - "I know how hard you have been working."
    openers: ["{Have|How long have|What have} {you|they} been <VBG>", "Has it been <VBG>", "What have you been doing", "Have you been thinking"]

  - id: 810
    level: B1
    type: USE
    name: "Present perfect continuous for repeated activities"
    explanation: "Use have been + -ing for something that you started doing in the past and still do again and again."
    topics: [present perfect continuous]
    pattern: "<@present_perfect_continuous&clause($again_and_again)>group"
    unless: "been $adverb? humbling/welcoming/amazing/interesting/exciting/boring/challenging/rewarding/inspiring&!child(:dobj)"
    examples:
      - "I[’ve been going] to the gym every morning."
      - "He [has been missing] lessons lately."
      - "We [have been eating] out a lot."
    near_misses:
      - "It has been raining since noon."
      - "I go to the gym every morning."
    openers: ["{Lately|Recently}, {I|we|they|people} have been <VBG>", "Lately, {I|we} have been trying", "I have been thinking a lot"]

  - id: 811
    level: B1
    type: USE
    name: "Present perfect continuous with 'for' and 'since'"
    explanation: "Use have been + -ing, often with for or since, to say how long one activity has lasted until now."
    topics: [present perfect continuous]
    pattern:
      - "<@present_perfect_continuous&clause(for&obj($time_noun/while/long) | all $time_noun | how long)>group"
      - "<@present_perfect_continuous&below(since)>group"
    examples:
      - "It [has been snowing] since we got up."
      - "They [have been building] that bridge for three years."
      - "How long [have you been standing] there?"
    near_misses:
      - "I have been looking for my keys."
      - "They built that bridge in three years."
    openers: ["{I have|We have|People have|It has} been <VBG> … for", "{I have|We have} been <VBG> … since", "For years, {I|we|people} have been <VBG>", "For a long time, {I|we|people} have been trying", "How long have you been <VBG>"]

  - id: 812
    level: B2
    type: FORM
    name: "Present perfect continuous: negative"
    explanation: "Use haven't or hasn't + been + -ing to say that an activity has not been going on."
    topics: [present perfect continuous, negation]
    pattern: "<@present_perfect_continuous&@negative&!@question>group"
    examples:
      - "I [haven't been sleeping] well."
      - "The lift [has not been working] since Friday."
      - "You [haven’t really been listening], have you?"
    near_misses:
      - "I haven't been to the dentist this year."
      - "The lift wasn't working."
    openers: ["{I haven't|We haven't|They haven't|It hasn't|You haven't|People haven't} been <VBG>", "{I|We} haven't been doing", "It hasn't been working"]

  - id: 813
    level: B2
    type: FORM
    name: "Present perfect continuous with an adverb in the middle"
    explanation: "Put an adverb such as just, already or always between have and been + -ing."
    topics: [present perfect continuous, adverb position]
    pattern: "<~have&verb(@present_perfect_continuous)&@auxiliary not? PRP? ($adverb+ been | been $adverb+) VBG&!hardworking>"
    unless:
      - "$outing"
      - "been $adverb? humbling/welcoming/amazing/interesting/exciting/boring/challenging/rewarding/inspiring&!child(:dobj)"
    examples:
      - "I[’ve just been talking] to your sister."
      - "Prices [have been steadily rising]."
      - "She [has already been working] for ten hours."
    near_misses:
      - "I have been talking quietly."
      - "She has already been there."
      - "Have you ever been camping?"
    openers: ["{I|We|They|People} have {also|just|recently} been <VBG>", "It has {also|already} been <VBG>", "I've recently been thinking", "We have also been trying"]

  - id: 814
    level: B2
    type: USE
    name: "Present perfect continuous for a recent activity with results now"
    explanation: "Use have been + -ing for an activity that has just stopped but whose effects you can still see or feel."
    topics: [present perfect continuous]
    pattern:
      - "<@present_perfect_continuous&child(because/when)&head(@present/@modal)&!clause($lasting | always)>group"
      - "<@present_perfect_continuous&prev(just been)>group"
      - "~be/~look/~feel&@present $adverb? tired/wet/dirty/red/muddy/exhausted/sore ... <@present_perfect_continuous>group"
      - "sorry ... <@present_perfect_continuous&!@negative&!clause($lasting)>group"
    examples:
      - "My hands are black because I [have been fixing] the bike."
      - "Sorry about the smell, we[’ve just been painting] the hall."
      - "Your eyes are red, [have you been crying]?"
    near_misses:
      - "I have been fixing bikes for ten years."
      - "My hands are black because I fixed the bike."
    openers: ["{I've|We've|They've} just been <VBG>", "That's because {I|we|you|they} have been <VBG>", "I've just been {reading|thinking}", "We have just been talking"]

  - id: 815
    level: C2
    type: FORM/USE
    name: "'Not only have I been …': inversion in the present perfect continuous"
    explanation: "After a fronted not only, place have before the subject to give weight to the first of two ongoing activities."
    topics: [present perfect continuous, inversion, emphasis]
    pattern: "<not only have/has $noun_phrase $adverb? been $adverb? VBG>"
    examples:
      - "[Not only has she been coaching] the team, but she has also paid for its kit."
      - "[Not only have prices been climbing], but wages have fallen too."
      - "He is exhausted, for [not only has he been working] nights, he has a new baby."
    near_misses:
      - "She has not only been coaching the team but also paying for it."
      - "Not only has she coached the team, but she has also paid for its kit."
    openers: ["Not only {have I|have we|have they|have people|has it} been <VBG>", "Not only have {I|we|they} been trying"]
