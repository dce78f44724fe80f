category: Future
subcategory: future in the past

define:
  foresaw: "thought/knew/hoped/believed/expected/promised/realised/realized/decided/imagined/said/told/felt/feared/assumed/predicted/guessed/agreed/wondered/announced/supposed"

constructs:
  - id: 366
    level: B1
    type: USE
    name: "Future in the past with 'was going to'"
    explanation: "Use was or were going to for something that still lay ahead at a moment in the past."
    topics: [future in the past]
    pattern: "<was/were not? $noun_phrase? $adverb? going&@semi_modal&@past to>"
    examples:
      - "I knew it [was going to] be a good day."
      - "They [were going to] sell the house."
      - "Nobody guessed who [was going to] win."
    near_misses:
      - "I was going to the shops."
      - "I know it is going to be a good day."
    openers: ["{I was|We were|It was|They were} going to <VB>", "{I|We|They} {knew|thought} it was going to", "It was going to be", "We were going to try"]

  - id: 367
    level: B1
    type: USE
    name: "Future in the past with 'would'"
    explanation: "After verbs like thought, knew or promised, will becomes would for what was then the future."
    topics: [future in the past, would]
    pattern:
      - "($foresaw | did not think/know/expect/believe/imagine/realise/realize | was/were $adverb? sure/certain/afraid/worried/hoping | had no idea) $object_pronoun? that/$wh? !@verb/PUNCT/CC/if{0,5} <would&!verb(@result/@perfect)&!next(like/rather/love/prefer) not? $adverb? VB>"
      - "<would later/soon/eventually VB&!verb(@result)>"
      - "was/were sure/certain that? $person <would not? $adverb? like/love>"
      - "@past_simple !@verb{1,5} $person <would never/always forget/remember>"
    examples:
      - "I thought the test [would be] harder."
      - "She promised that she [would write] every week."
      - "We didn't know the journey [would take] so long."
    near_misses:
      - "I think the test will be harder."
      - "I would help you if I could."
    openers: ["{I|We|They} {thought|knew|hoped} it would", "I never thought I would", "We knew we would", "Nobody knew what would", "{It|They} would {later|soon}"]

  - id: 368
    level: B2
    type: USE
    name: "'Was about to'"
    explanation: "Use was or were about to for something that was only moments away, and was often interrupted."
    topics: [future in the past, future expressions]
    pattern: "<was/were not? PRP? $adverb? about to> $adverb? VB/VBP/NN"
    examples:
      - "I [was about to] leave when the phone rang."
      - "The shops [were just about to] close."
      - "She looked as if she [was about to] cry."
    near_misses:
      - "I am about to leave."
      - "The story was about two foxes."
    openers: ["{I was|We were|They were|It was|Things were|Something was} about to", "{I was|We were} just about to"]

  - id: 369
    level: B2
    type: USE
    name: "'Was on the point of + -ing'"
    explanation: "Was on the point of + -ing shows that somebody was very close to doing something."
    topics: [future in the past, future expressions]
    pattern: "<was/were $adverb? on/at the point/verge/brink of VBG/-ing>"
    examples:
      - "We [were on the point of giving] up when we saw a light."
      - "He [was just on the point of leaving]."
      - "The firm [was on the verge of closing]."
    near_misses:
      - "We are on the point of giving up."
      - "What was the point of leaving?"
    openers: ["{I was|We were|They were|It was} on the point of <VBG>", "{I was|We were|They were} on the point of giving", "It was on the verge of becoming"]

  - id: 370
    level: C2
    type: USE
    name: "'Was due to'"
    explanation: "Was or were due to + verb recalls what the schedule said at the time, whether or not it then happened."
    topics: [future in the past, future expressions]
    pattern: "<was/were not? PRP? $adverb? due to> $adverb? VB/(open/start/arrive/begin/finish/end/leave/land/close/return&!next(of/NOUN))"
    unless: "<due to> ~require/~need/~want/~like/~know/~lack/~cause/rain/traffic/stress/illness"
    examples:
      - "The train [was due to] depart at nine, but it never came."
      - "She fell ill the day before they [were due to] fly."
      - "The trial [was originally due to] begin in May."
    near_misses:
      - "The delay was due to snow."
      - "The train is due to depart at nine."
    openers: ["{It was|We were|They were|I was} due to {start|leave}", "{It was|We were|They were|I was} due to <VB>"]
