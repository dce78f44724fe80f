category: Questions
subcategory: wh- questions

define:
  asking: "$wh !@verb/@auxiliary/PUNCT/:nsubj{0,4}"
  opening: "$wh&prev($clause_start | ^ so/then/well/now/ADP)"
  be: "am/is/are/was/were"

constructs:
  - id: 1023
    level: A2
    type: FORM
    name: "Wh- questions with the verb 'be'"
    explanation: "Put is, are, was or were straight after the question word: Where is my bag?"
    topics: [wh- questions, questions]
    pattern:
      - "<$asking $be&@wh_question>"
      - "<$opening (ADJ/NOUN/much){0,2} $be&!@auxiliary&after(`?`)>"
    examples: ["[Where is] my bag?", "[How old are] your cousins?", "[what was] the film about"]
    near_misses: ["I know where my bag is.", "Where are you going?"]
    openers: ["What {is|was|are} {your|the}", "{How|Why} {is|was} {it|that}", "{Where|Who} is the"]

  - id: 1024
    level: A2
    type: FORM
    name: "Wh- questions with 'do', 'does' and 'did'"
    explanation: "After the question word, use do, does or did, then the subject and the verb."
    topics: [wh- questions, questions]
    pattern:
      - "<$asking do/does/did&head(@wh_question&!@negative)&!next(VB/not) ... @verb&@wh_question>"
      - "<$opening (ADJ/NOUN/ADV/of){0,4} do/does/did $person $adverb? VB/VBP/like>"
      - "<$opening (ADJ/NOUN/ADV/of){0,3} do/does/did&after(`?`) $noun_phrase $adverb? !PUNCT/ADP/DT>"
    examples: ["[Where do you live]?", "[What time does the shop open]?", "[why did she leave] early"]
    near_misses: ["Do you live here?", "Tell me where you live."]
    openers: ["{What|How|Why} {do you|did you|does it|do they} <VB>", "What do you {think|like}"]

  - id: 1025
    level: A2
    type: FORM
    name: "Wh- questions with 'have' + past participle"
    explanation: "Put have, has or had after the question word to ask about things done before now."
    topics: [wh- questions, questions]
    pattern:
      - "<$asking have/has/had&head(@wh_question&!@modal)&@auxiliary ... @verb&@wh_question>"
      - "<$opening (ADJ/NOUN/ADV/of){0,3} have/has $person $adverb? VBN>"
    examples: ["[Where have you put] the keys?", "[How many books has Tom read]?", "[what have they done]"]
    near_misses: ["What do you have in your bag?", "Have you put the keys away?"]
    openers: ["{What|Where|How long} have you <VBN>", "{How has it|What have they|What have we} <VBN>", "What have you {tried|done}"]

  - id: 1026
    level: A2
    type: FORM
    name: "Wh- questions with 'be' + -ing"
    explanation: "Use a question word, then am, is, are, was or were, the subject and an -ing verb."
    topics: [wh- questions, questions]
    pattern:
      - "<$asking $be&head(@wh_question&@continuous/@passive)&@auxiliary ... @verb&@wh_question>"
      - "<$opening (ADJ/NOUN/ADV/of){0,3} $be $person $adverb? VBG>"
    examples: ["[What are you reading]?", "[Why is the baby crying]?", "[where were they going]"]
    near_misses: ["Where are you?", "I can see what you are reading."]
    openers: ["{What|Why} {are you|were you|are they|are we} <VBG>", "What are you {doing|looking|going}"]

  - id: 1027
    level: A2
    type: FORM
    name: "Wh- questions with modal verbs"
    explanation: "Put can, will, should or would between the question word and the subject."
    topics: [wh- questions, questions, modal verbs]
    pattern:
      - "<$asking MD&head(@wh_question&@inverted&!@negative) ... @verb&@wh_question>"
      - "<$opening (ADJ/NOUN/ADV/of){0,4} MD $person $adverb? VB/VBP/like>"
    examples: ["[Where can we park]?", "[Which bus should I take]?", "[when will the shop open]"]
    near_misses: ["Can we park here?", "Ask him where we can park."]
    openers: ["{What|How} {would you|can I|can we|should we|will you} <VB>", "What would you {do|like}"]

  - id: 1028
    level: A2
    type: FORM/USE
    name: "'Why don't you …?' for suggestions"
    explanation: "Say 'Why don't you' or 'Why don't we' to give someone an idea or to invite them."
    topics: [advice and suggestions, wh- questions, negative questions, questions]
    pattern: "<why do not you/we/i all/both/two/boys/girls/guys/$adverb? !ADV/like/want/know/believe/understand/care/love/need/ever/PUNCT>"
    unless: "you ever/never"
    examples: ["[Why don't we go] to the park?", "[Why don't you ask] your teacher?", "it's late, so [why don’t i call] a taxi"]
    near_misses: ["Why don't you like fish?", "Why didn't we go to the park?"]
    openers: ["Why don't {you|we} <VB>", "Why don't {you|we} {try|start}"]

  - id: 1029
    level: B1
    type: FORM
    name: "Negative wh- questions with modals"
    explanation: "Follow why or another question word with can't, won't or shouldn't to ask about what is not possible or right."
    topics: [negative questions, wh- questions, questions, negation, modal verbs]
    pattern:
      - "<$wh NOUN? MD not $noun_phrase $adverb? VB/VBP/:ROOT>"
      - "<$opening NOUN? MD $noun_phrase not $adverb? VB/VBP>"
    examples: ["[Why won't the door open]?", "[What shouldn't I eat] before a race?", "[why can’t we stay] longer"]
    near_misses: ["I know why the door won't open.", "Can't we stay longer?"]
    openers: ["Why {can't we|can't I|wouldn't you|shouldn't we|shouldn't they|won't it|couldn't they} <VB>", "Why {can't|shouldn't} we {do|have}"]

  - id: 1030
    level: B2
    type: FORM
    name: "Negative wh- questions with 'don't' and 'didn't'"
    explanation: "Use a question word with don't, doesn't or didn't to ask about something that fails or failed to happen."
    topics: [negative questions, wh- questions, questions, negation]
    pattern:
      - "<$wh NOUN? do/does/did not $noun_phrase $adverb? VB/VBP/like/:ROOT>"
      - "<$opening NOUN? do/does/did $noun_phrase not $adverb? VB/VBP/like>"
    unless: "why do not we/i/you $adverb? !like/want/know/believe/understand/care/love/need/ever/ADV"
    examples: ["[Why didn't they warn] us?", "[What don't you understand]?", "[Why doesn’t the printer connect]?"]
    near_misses: ["I wonder why they didn't warn us.", "Why don't we warn them?"]
    openers: ["Why {didn't you|didn't we|didn't they|doesn't it|don't people|didn't it} <VB>", "Why {doesn't|didn't} it work"]

  - id: 1031
    level: C1
    type: USE
    name: "Wh- questions that focus an argument"
    explanation: "Pose a question in an essay or story, then answer it yourself, to steer the reader to your next point."
    topics: [wh- questions, questions, emphasis]
    pattern:
      - "^ but/so/yet/and/however/then/now/therefore ,? <what/why/how/where/who ... _&next(`?`)&sent(%B1&NOUN/VERB/ADJ)>"
      - "^ <what/why/how/where ,? then/exactly/though/however ... _&next(`?`)>"
      - "question is/remains/arises ,/`:` <$wh ... _&next(`?`)>"
      - "^ <(what can/should be done | why is this/that so | what are/is the ADJ? ~cause/~solution/~alternative/~consequence/~implication) ... _&next(`?`)>"
    unless:
      - "you/your/u/i/my/me/yours"
      - "what/how about/if"
      - "why not"
    examples:
      - "So [what lies behind this sudden decline]?"
      - "But [how can such a policy be justified]?"
      - "[Why, then, do so many drivers ignore the rules]?"
    near_misses: ["So what did you have for lunch?", "Where is the station?"]
    openers: ["Why, then, {do|did|is}", "What, then, {is|was} the", "So what {lies|lay} behind", "But what explains", "How, then, {can|could}"]
