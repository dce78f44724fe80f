category: Past
subcategory: past perfect continuous

define:
  lasting: "for&obj($time_noun/while/long) | for so/too? long | since | all $time_noun | how long"

constructs:
  - id: 755
    level: B1
    type: FORM
    name: "Past perfect continuous: affirmative"
    explanation: "Use had been + -ing for an activity that went on up to a moment in the past."
    topics: [past perfect continuous]
    pattern: "<@past_perfect_continuous&@affirmative>group"
    examples:
      - "They [had been walking] since dawn."
      - "I[’d been saving] for a new guitar."
      - "The dog [had clearly been digging] again."
    near_misses:
      - "They have been walking since dawn."
      - "They had been tired since dawn."
    openers: ["{I|We|They|It|People|She|He} had been <VBG>", "{I|We|They} had been trying", "I had been thinking"]

  - id: 756
    level: B1
    type: USE
    name: "Past perfect continuous for the background to an event"
    explanation: "Use had been + -ing for an activity that was already under way when the main event happened."
    topics: [past perfect continuous]
    pattern:
      - "<@past_perfect_continuous&after(when/before/until/suddenly !@finite{0,6} @past_simple)>group"
      - "<@past_perfect_continuous&child(@past_simple&child(when/before/until))>group"
      - "<@past_perfect_continuous&before(by the time)>group"
      - "<@past_perfect_continuous&@main/@relative&sent(@past_simple&!$state_verb&@main)>group"
    examples:
      - "We [had been driving] for an hour when we saw the sea."
      - "When Dad came in, I [had been practising] all afternoon."
      - "She [had been sleeping] before the visitors arrived."
    near_misses:
      - "We had been driving for an hour."
      - "We were driving when we saw the sea."
    openers: ["{I|We|They|She|He} had been <VBG> … when", "{I|We|They} had been trying for a while when", "I had been thinking about it when"]

  - id: 757
    level: B1
    type: USE
    name: "Past perfect continuous with 'for' and 'since'"
    explanation: "Use had been + -ing with for or since to say how long an activity had lasted by a past moment."
    topics: [past perfect continuous]
    pattern:
      - "<@past_perfect_continuous&clause($lasting)>group"
      - "<@past_perfect_continuous&after($lasting)>group"
    examples:
      - "It [had been raining] for three days."
      - "He [had been collecting] stamps since he was five."
      - "We [had been cooking] all morning."
    near_misses:
      - "He had been looking for his stamps."
      - "It has been raining for three days."
    openers: ["{I|We|They|It} had been <VBG> … for", "For {years|a long time}, {I|we|they|people} had been <VBG>", "For a long time, {I|we|they} had been trying"]

  - id: 758
    level: B2
    type: FORM/USE
    name: "Past perfect continuous in relative clauses"
    explanation: "Use had been + -ing in a relative clause to fill in what a person or thing was involved in earlier."
    topics: [past perfect continuous, relative clauses]
    pattern:
      - "<@past_perfect_continuous&@relative>group"
      - "who/which/whom $person? <had not? $adverb? been $adverb? VBG>"
    unless: ", $person <had>"
    examples:
      - "The woman who [had been sitting] beside me stood up."
      - "At last I got the letter I [had been waiting] for."
      - "The river, which [had been rising] all week, flooded the fields."
    near_misses:
      - "The woman had been sitting beside me."
      - "The woman who was sitting beside me stood up."
    openers: ["{The people|Those|Everyone} who had been <VBG>", "It was something {I|we|they} had been <VBG>", "The people who had been waiting", "It was something {I|we} had been thinking"]

  - id: 759
    level: B2
    type: FORM/USE
    name: "Past perfect continuous after 'after', 'when' and 'once'"
    explanation: "After a time conjunction, had been + -ing sets the scene with an activity that led up to the main event."
    topics: [past perfect continuous, time clauses]
    pattern: "<after/when/once/before/until/while !@verb/,/@auxiliary/but/because/so{1,4} had not? $adverb? been $adverb? VBG>"
    examples:
      - "[After we had been climbing] for two hours, we stopped to eat."
      - "[When the soup had been boiling] for a while, I added the beans."
      - "It got easier [once I had been practising] for a month."
    near_misses:
      - "After we had climbed the hill, we stopped to eat."
      - "We had been climbing for two hours when it began to snow."
    openers: ["{After|When|Once} {I|we|they} had been <VBG>", "After {I|we|they} had been {working|trying}"]

  - id: 760
    level: B2
    type: FORM
    name: "Past perfect continuous: negative"
    explanation: "Use hadn't been + -ing to say that an activity was not going on in the time before a past moment."
    topics: [past perfect continuous, negation]
    pattern: "<@past_perfect_continuous&@negative>group"
    examples:
      - "I [hadn't been expecting] visitors."
      - "The heating [had not been working] for days."
      - "He [hadn’t really been paying] attention."
    near_misses:
      - "I haven't been expecting visitors."
      - "The heating had not been repaired."
    openers: ["{I|We|They|It|She|He} hadn't been <VBG>", "{I|We} hadn't been expecting", "It had not been working"]

  - id: 761
    level: B2
    type: FORM
    name: "Past perfect continuous with an adverb in the middle"
    explanation: "Adverbs such as only, already and secretly usually stand between had and been + -ing."
    topics: [past perfect continuous, adverb position]
    pattern: "<had not? PRP? ($adverb+ been | been $adverb+) VBG&@past_perfect_continuous>"
    examples:
      - "We [had only been playing] for ten minutes."
      - "She [had been secretly learning] Greek."
      - "The engine [had probably been running] all night."
    near_misses:
      - "We had been playing happily."
      - "We have only been playing for ten minutes."
    openers: ["{I|We|They} had {already|just|only|always} been <VBG>", "I had just been thinking", "We had already been trying"]

  - id: 762
    level: B2
    type: USE
    name: "Past perfect continuous for the cause of a past result"
    explanation: "Use had been + -ing for an activity that had ended but whose effects could still be seen or felt."
    topics: [past perfect continuous]
    pattern:
      - "<@past_perfect_continuous&child(because&:mark)/(child(as&:mark)&head(~be/~feel))>group"
      - "<@past_perfect_continuous&after(so !@finite{1,4} @past)>group"
      - "<@past_perfect_continuous&sent(was/were/felt/looked $adverb* tired/wet/dirty/red/muddy/exhausted/sore/slippery/hungry/sweaty/white)>group"
    examples:
      - "Her boots were muddy because she [had been gardening]."
      - "We [had been swimming], so our hair was wet."
      - "He looked exhausted; he [had been running]."
    near_misses:
      - "She had been gardening since noon."
      - "Her boots are muddy because she has been gardening."
    openers: ["{That|It} was because {I|we|they} had been <VBG>", "{I|We|They} had been <VBG> … so", "We knew because we had been watching", "That was because {I|we|they} had been trying"]

  - id: 763
    level: C2
    type: FORM
    name: "Past perfect continuous: questions"
    explanation: "Invert had and the subject before been + -ing to ask about an activity leading up to a past moment."
    topics: [past perfect continuous, questions]
    pattern:
      - "<@past_perfect_continuous&@question>group"
      - "<had not? $noun_phrase not? $adverb? been $adverb? VBG> ... `?`"
    examples:
      - "How long [had they been living] there before the flood?"
      - "[Had she been listening] at the door?"
      - "What [had the children been doing] all that time?"
    near_misses:
      - "How long have they been living there?"
      - "I asked what they had been doing."
    openers: ["{How long had|What had|Had} {you|they} been <VBG>", "{Why|How long} had it been <VBG>", "What had {they|we} been doing", "How long had it been happening"]
