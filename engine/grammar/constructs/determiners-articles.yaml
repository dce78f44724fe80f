category: Determiners
subcategory: articles

define:
  modifiers: "(ADJ/:amod/:compound/HYPH/(ADV&head(:amod)))*"
  noun: "(NOUN&!:compound)/one"
  general: "NOUN&@bare&!next(NOUN/PROPN/POS)&(prev($clause_start | SCONJ/VERB)/prev(^ ADJ))&:nsubj/:dobj&!child(:amod&many/much/few/more/most/several/other)&!child(:prep&of | :relcl)&head(@present_simple/@modal | :xcomp&head(@present_simple))&!~lot/~thank/mum/dad/today/tomorrow/yesterday/everyone&!head(~have/~need/~want/~get/~take/~make)&(NNS/$uncountable/life/football/tennis/basketball/tv/television/sport/art/history/science/technology/society/friendship/exercise/tourism/chess/volleyball/golf)"
  much: "$plain_comparative/JJR/RBR/more/less/better/worse"

constructs:
  - id: 283
    level: A1
    type: FORM
    name: "'A', 'an' and 'the' before a noun"
    explanation: "Put a, an or the before a noun: a dog, an egg, the sun."
    topics: [articles]
    pattern: "a/an/the&DT :compound* (NOUN/PROPN)&!:compound&!lot/bit"
    examples:
      - "I have [a rabbit]."
      - "She is eating [an orange]."
      - "Close [the kitchen door]."
    near_misses:
      - "I have two rabbits."
      - "Close your door."
    openers: ["The", "{There is|There was|It is|It was|I have|We had} a", "Do you have a", "The {thing|idea|problem}"]

  - id: 284
    level: A1
    type: FORM
    name: "'A' or 'an' + adjective + noun"
    explanation: "A or an goes before the adjective: a big house, an old car."
    topics: [articles, noun phrases]
    pattern: "a/an (ADJ/(VBN/VBG&:amod))&!few (,/and? ADJ){0,2} :compound{0,2} $noun&!bit"
    examples:
      - "We have [a new teacher]."
      - "It is [an easy game]."
      - "she wants [a little brown dog]"
    near_misses:
      - "The teacher is new."
      - "We have a few games."
    openers: ["{It is|It was|That's|There is|There was} a <JJ>", "{It is|It was|That's} a {good|big}", "I have a new"]

  - id: 285
    level: A1
    type: FORM
    name: "'A very' + adjective + noun"
    explanation: "Say 'a very', then the adjective, then the noun."
    topics: [articles, noun phrases]
    pattern: "a very $gradable (,/and? ADJ){0,2} :compound{0,2} $noun"
    examples:
      - "She is [a very good friend]."
      - "We live in [a very small town]."
      - "It's [a very old church]."
    near_misses:
      - "The town is very small."
      - "She is a good friend."
    openers: ["{It is|It was|That's|That was|This is|I have|We had} a very", "{It is|It was} a very good"]

  - id: 286
    level: A1
    type: FORM
    name: "'The' in time phrases: 'in the morning'"
    explanation: "Use 'the' in time phrases like in the morning and at the weekend."
    topics: [articles, prepositions]
    pattern: "in/at/on/during/for/over the (~morning/~afternoon/~evening/~night/~weekend/day/week/summer/winter/spring/autumn/holidays/moment/future/past/daytime)&!:compound/:amod"
    examples:
      - "I have a shower [in the morning]."
      - "We play football [at the weekend]."
      - "It is hot [in the summer]."
    near_misses:
      - "The morning is cold."
      - "We play in the park."
    openers: ["In the {morning|evening|afternoon|future|past},", "At the {moment|weekend},", "During the day,", "… in the morning"]

  - id: 287
    level: A1
    type: FORM
    name: "No article after a preposition: 'at home', 'by bus'"
    explanation: "We don't say 'a' or 'the' in phrases like at home, to school and by bus."
    topics: [articles, prepositions]
    family: {name: preposition without an article, word: "NOUN"}
    pattern: "(at/from home/work/school/college/university | to/after/before/in school/bed/college/class | to/after/before work&NOUN | by car/bus/train/bike/taxi/plane/boat/bicycle | for/after/before breakfast/lunch/dinner)"
    unless: "home/work/school/bed/car/bus/train/class/college/university/lunch/dinner&:compound"
    examples:
      - "My dad is [at work]."
      - "We go there [by bus]."
      - "I go [to bed] at nine."
    near_misses:
      - "My dad is at the shop."
      - "We wait by the bus."
    openers: ["At {home|school|work},", "After {school|dinner|lunch|work},", "… at home", "… at school"]

  - id: 288
    level: A1
    type: FORM/USE
    name: "No article for things in general: everyday nouns"
    explanation: "Don't use 'the' when you mean all things of one kind: I like cats."
    topics: [articles]
    family: {name: general nouns without an article, word: "NOUN"}
    pattern: &general "$general"
    examples:
      - "I like [dogs]."
      - "We play [tennis] on Fridays."
      - "[Milk] is good for you."
    near_misses:
      - "I like the dogs next door."
      - "My milk is cold."
    openers: ["People {like|need|can|often|want}", "{Children|Friends|Things} can", "{I|We} {like|love} {people|music|stories}"]

  - id: 289
    level: A2
    type: FORM/USE
    name: "'The' + adjective + noun to say which one"
    explanation: "Use 'the' with an adjective to show which one you mean: the blue cup."
    topics: [articles, noun phrases]
    pattern: "the (JJ/(VBN/VBG&:amod))&!other (,/and? ADJ){0,2} :compound{0,2} $noun"
    examples:
      - "Pass me [the blue cup]."
      - "Take [the second street] on the left."
      - "[The new science teacher] is from Ghana."
    near_misses:
      - "Pass me a blue cup."
      - "The cup is blue."
    openers: ["The {first|next|new|main|last|same|only|right}", "The <JJ>", "{It is|It was} the {same|first}"]

  - id: 290
    level: A2
    type: FORM
    name: "The article 'the' with superlatives"
    explanation: "A superlative needs 'the', because there is only one number one."
    topics: [superlatives, articles]
    pattern: "the very/second? ((JJS&!most/least)/best/worst/latest | most/least ADJ/VBN/VBG) (and the? most? ADJ)? (ADJ/NOUN/PROPN/HYPH/:amod){0,3} NOUN/PROPN/one"
    examples:
      - "Everest is [the highest mountain]."
      - "We bought [the cheapest tickets]."
      - "It is [the most popular game] at school."
    near_misses:
      - "Everest is a high mountain."
      - "She is my oldest friend."
    openers: ["The {best|biggest|most important}", "{It is|It was|That is} the best", "{The|One of the} <JJS>", "{It is|It was} the <JJS>"]

  - id: 291
    level: B1
    type: FORM
    name: "'Another' + singular noun"
    explanation: "Another is written as one word and goes before a singular noun."
    topics: [articles]
    pattern: "another&!prev(one) $modifiers (NN/NNP&!:compound)/one"
    examples:
      - "May I have [another biscuit]?"
      - "They moved to [another city]."
      - "That is [another good reason] to walk."
    near_misses:
      - "They help one another."
      - "Other cities are bigger."
    openers: ["Another", "Another {good|thing|way|idea}", "{There is|There was|I have|We had|That is} another"]

  - id: 292
    level: B1
    type: FORM
    name: "No article after a preposition: 'at night', 'on foot', 'by mistake'"
    explanation: "Many fixed phrases, such as on foot and in hospital, have no article before the noun."
    topics: [articles, prepositions]
    family: {name: preposition without an article, word: "NOUN"}
    pattern: >-
      at night/midnight/noon/sea/dawn/sunset/sunrise/midday/risk/war/lunchtime |
      on television/tv/foot/holiday/vacation/time/fire/board/stage/purpose/sale/business/earth/duty/strike/display |
      in/to hospital/prison/town/church/court/jail | in danger/trouble/love/time/person/public/silence/peace/cash/detail |
      by mistake/chance/accident/hand/heart/email/post/phone/air/sea/tram/ship/coach/underground | under control/pressure
    unless: "hospital/prison/town/church/television/tv/public/holiday/business/air/phone/time/night&:compound/:amod"
    examples:
      - "Owls hunt [at night]."
      - "We went there [on foot]."
      - "I took your pen [by mistake]."
    near_misses:
      - "We woke up in the night."
      - "The ball landed on my foot."
    openers: ["At night,", "In time, {I|we|you|it|they}", "By chance, {I|we|they}", "… on time", "… at night", "… by mistake", "… in person"]

  - id: 293
    level: B1
    type: FORM/USE
    name: "No article for things in general: more nouns"
    explanation: "Leave out the article before plural and uncountable nouns when you make a general statement."
    topics: [articles]
    family: {name: general nouns without an article, word: "NOUN"}
    pattern: *general
    examples:
      - "[Poverty] affects millions of families."
      - "[Volcanoes] can be dangerous."
      - "Good teachers value [patience]."
    near_misses:
      - "The volcanoes of Iceland are famous."
      - "Her patience surprised me."
    openers: ["{Patience|Confidence|Courage|Progress|Safety} {is|can}", "{Decisions|Emotions} can"]

  - id: 294
    level: B1
    type: USE
    name: "'Another' meaning 'one more'"
    explanation: "Use 'another' when you add one more of the same kind."
    topics: [articles]
    pattern:
      - "another (NUM/few ADJ? NOUN | ADJ? ~week/~hour/~minute/~month/~year/~cup/~glass/~piece/~slice/~chance/~try/~reason/~example/~advantage/~problem/~thing/~question/~point/~benefit/~factor/~disadvantage/~drink/~baby/~aspect/~issue/~suggestion/~go/~round/~bottle)"
      - "(yet/~have/~add/~order/~eat/~drink/~want/~like/also | there ~be) <another $modifiers $noun>"
      - "^ CC? <another $modifiers $noun>"
    examples:
      - "Can we stay for [another hour]?"
      - "I'd like [another sandwich], please."
      - "[Another advantage] is the low price."
    near_misses:
      - "She lives in another country."
      - "They smiled at one another."
    openers: ["Another {reason|thing|example|problem|question}", "{There is|There was|I have|We had} another {reason|problem}"]

  - id: 295
    level: B1
    type: USE
    name: "'Another' meaning 'a different one'"
    explanation: "Use 'another' when you mean a different one, not this one."
    topics: [articles]
    pattern:
      - "another ADJ? ~country/~city/~place/~town/~way/~language/~planet/~world/~school/~culture/~hotel/~job/~person/~direction/~side/~part/~colour/~date/~kind/~type/~room/~company/~option/~route"
      - "to/in/at/from/into/on/~choose/~find/~try/~use/~pick <another $modifiers $noun&!~hour/~week/~minute/~month/~year>"
      - "<another time/day> $"
    examples:
      - "They have moved to [another town]."
      - "This pen is broken, so I'll use [another one]."
      - "Is there [another way] to the station?"
    near_misses:
      - "Can we stay for another hour?"
      - "They live in the same town."
    openers: ["Another {way|option}", "{There is|There was|Is there|We found} another way", "{You could|We could|Let's} try another", "In another {place|country},"]

  - id: 296
    level: B1
    type: FORM/USE
    name: "'The other' + noun"
    explanation: "Use 'the other' for the second of two things, or for the rest of a group."
    topics: [articles]
    pattern: "the other NUM? $modifiers $noun/ones"
    unless: "on the other hand | the other day"
    examples:
      - "Where is [the other sock]?"
      - "[The other children] had already left."
      - "The bank is on [the other side] of the road."
    near_misses:
      - "Other children had already left."
      - "On the other hand, it is cheap."
    openers: ["The other {thing|people|part|option|problem|way|one}", "On the other side", "… the other side"]

  - id: 297
    level: B2
    type: FORM/USE
    name: "'The more …, the more …'"
    explanation: "Two comparatives, each with 'the', show that one thing changes because another does."
    topics: [comparatives, articles]
    pattern:
      - "(^ | PUNCT/CC/SCONJ/that/~think/~know/~believe/~say) <the $much&!(JJR&!more/less/fewer&next(NOUN/one)) ... the&!prev(ADP&!:prt) $much>"
      - "the $much ,? the better/merrier"
    examples:
      - "[The more you practise, the easier] it gets."
      - "[The higher we climbed, the colder] it became."
      - "Come today: [the sooner the better]."
    near_misses:
      - "The older boy helped the younger one."
      - "You should practise more."
    openers: ["The more {I|you|we|they|people} … the more", "The {longer|sooner} {you|we} … the better", "The more {you try|we learn|I thought about it|we looked}, the more", "The more you know, the better"]
