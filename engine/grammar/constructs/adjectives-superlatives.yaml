category: Adjectives
subcategory: superlatives

define:
  owner: "the/PRP$/POS"
  est: "easiest/happiest/funniest/busiest/prettiest/tastiest/scariest/(JJS&!most/least&!(best/worst&prev(at/like/all)))/(best/worst/latest/eldest&prev($owner))"
  long: "most/least (ADJ/VBN/VBG/fun | ADV VBN | _&@hyphenated HYPH _)"
  one: "$est | $long"
  superlative: "(very | second/third/fourth/fifth/next `-`?)? $one (,/and/or (the? $one | JJ)){0,2}"
  thing: "(ADJ/NOUN/PROPN/NUM/HYPH/:amod){0,4} NOUN/PROPN/one"
  group: "$owner $superlative $thing"
  rest: "PDT? DT/PRP$? (ADJ/NUM/:amod/:compound/:poss/POS/HYPH)* @noun/PRON/NUM/all"
  ends: "$ | PUNCT&!HYPH&!(,&next(ADJ/most/RBS)) | ADP/SCONJ/TO/PRON/AUX/DET/VBZ/VBP/VBD/ever | CC !ADJ/most/the"
  nouns_with_infinitive: >-
    ~way/~place/~time/~thing/~method/~moment/~season/~month/~day/~person/people/~option/~solution/~choice/~idea/
    ~opportunity/~chance/means/~tool/~age/~route/~spot/~city/~country/~language/~subject/~sport/~one/~reason
  with_infinitive: "(ADJ/NOUN){0,2} ($nouns_with_infinitive (for/of _{1,2})? | NOUN&child(@infinitive&:relcl/:acl)) to $adverb? VB"
  doubled: >-
    biggest/hottest/fattest/thinnest/saddest/wettest/fittest/slimmest/maddest/reddest/flattest/dimmest/grimmest/
    gladdest/hippest
  silent_e: >-
    latest/largest/nicest/safest/closest/finest/widest/wisest/bravest/cutest/rarest/strangest/simplest/purest/truest/
    rudest/whitest/bluest/palest/ripest/loosest/fiercest/gentlest/humblest/noblest/densest/freest/surest/hugest/
    littlest/severest/politest/sincerest/gravest/barest/crudest/remotest/subtlest/merest/tamest/lamest/vaguest

constructs:
  - id: 57
    level: A1
    type: FORM
    name: "'My best friend'"
    explanation: "Say 'my best friend' for the friend you like most."
    topics: [superlatives]
    pattern: "my very? best ~friend"
    examples:
      - "[My best friend] is called Nadia."
      - "I walk to school with [my best friend]."
      - "tom and ali are [my best friends]"
    near_misses:
      - "She is my good friend."
      - "This is my best drawing."
    openers: ["My best friend", "My best friend {is|was|and I|loves|has}"]

  - id: 58
    level: A2
    type: FORM/USE
    name: "Superlative + noun + prepositional phrase: everyday words"
    explanation: "Add words like 'in town' or 'of the year' after a superlative and its noun to show that it is number one."
    topics: [superlatives, noun phrases]
    family: {name: superlative with prepositional phrase, word: "ADJ/NOUN"}
    unless: &not_unique "~make the best/most of | all the best"
    pattern: &unique "$owner $superlative $thing? (in/of/on/at/for/among/from/around/about $rest | to PRP)"
    examples:
      - "She is [the tallest girl in our class]."
      - "Today is [the coldest day of the year]."
      - "It is [the most beautiful house on the street]."
    near_misses:
      - "She is the tallest girl."
      - "It is a cold day in January."
    openers: ["The {best|hardest|most important} {part of|thing about}", "{That is|That was|What is|What was} the best part of"]

  - id: 59
    level: A2
    type: FORM/USE
    name: "Superlative with 'in' + a place"
    explanation: "After a superlative, use 'in' to name the place: the oldest tree in the park."
    topics: [superlatives]
    pattern: "$owner $superlative $thing? in $rest"
    examples:
      - "This is [the oldest tree in the park]."
      - "Which is [the longest river in Africa]?"
      - "Their ice cream is [the best in town]."
    near_misses:
      - "There is an old tree in the park."
      - "It is the best song in my opinion."
    unless: "in _{0,2} opinion/life/view/years/history/order/fact/terms/case/general/way/summer/winter/$month"
    openers:
      - "{It is|It was|He is|She is} the <JJS> … in the world"
      - "{It is|It was|He is|She is} the most <JJ> … in the world"
      - "{What|Who} is the best … in the world"
      - "What is the <JJS> … in your"
      - "{What is the|The} best place in"

  - id: 60
    level: A2
    type: FORM/USE
    name: "Superlative with 'of' + a group"
    explanation: "After a superlative, use 'of' to name the group or the whole: the youngest of the three."
    topics: [superlatives]
    pattern: "$owner $superlative $thing? of $rest"
    unless:
      - "~make the best of | ~piece/~form/~work/~kind/~type/~sort/~way/means/~source/~number/~amount/~level of NOUN/ADJ"
      - "<~percentage/~proportion/~rate/~share/~quantity/~degree/~standard/~quality/~risk/~concentration> of NOUN/ADJ/VBN"
    examples:
      - "Ben is [the youngest of the three]."
      - "Friday is [the best day of the week]."
      - "That was [the most difficult question of all]."
    near_misses:
      - "Most of my friends can swim."
      - "Friday is the last day of the week."
    openers: ["The {best|hardest|most important} part of", "{That is|That was|What is|What was} the {best|hardest} part of"]

  - id: 61
    level: A2
    type: FORM
    name: "Superlative without a noun: everyday adjectives"
    explanation: "You can stop after 'the best' or 'the biggest' when people know what you are talking about."
    topics: [superlatives, ellipsis]
    family: {name: superlative without a noun, word: "ADJ/VBN/VBG"}
    pattern: "<the&!prev(one of | among) very/second? $one> $ends"
    unless: &idioms "all the best | ~make the best/most of | ~hope/~wish _? for? the best | at the latest/earliest | to the fullest/best"
    examples:
      - "All the cakes are good, but this one is [the best]."
      - "Of all my cousins, Mia is [the tallest]."
      - "Which book is [the most interesting]?"
    near_misses:
      - "This is the best cake."
      - "Mia is taller."
    openers: ["{This one is|That one was|It is|It was} the {best|biggest} of", "{This one is|That one was} the best.", "Which one {is|was} the best?", "The best of"]

  - id: 62
    level: A2
    type: FORM
    name: "Superlatives with a doubled consonant: 'biggest', 'hottest'"
    explanation: "With short words like big and hot, write the last letter twice and add -est."
    topics: [superlatives]
    pattern: "$doubled"
    examples:
      - "July is the [hottest] month here."
      - "It was the [saddest] film of the year."
      - "who has the [biggest] bag"
    near_misses:
      - "July is hotter than May."
      - "January is the coldest month."
    openers: ["{The|My|Our|One of the} biggest", "{It|That|What} {is|was} the biggest", "The {hottest|saddest}"]

  - id: 63
    level: A2
    type: FORM
    name: "Superlatives of short adjectives with '-est'"
    explanation: "Add -est to a short adjective to say that something is more than all the others."
    topics: [superlatives]
    pattern: "$est&-est&!best/-iest/latest/cleverest/quietest/narrowest/simplest/gentlest/commonest/honest/modest"
    examples:
      - "The cheetah is the [fastest] animal on land."
      - "Who is the [youngest] in your family?"
      - "We took the [shortest] road."
    near_misses:
      - "A cheetah is faster than a lion."
      - "It is the most famous road."
    openers: ["{The|One of the|It is the|It was the} {greatest|hardest|fastest|oldest}"]

  - id: 64
    level: A2
    type: FORM
    name: "Superlatives with '-iest': 'happiest', 'easiest'"
    explanation: "When an adjective ends in -y, change the y to i and add -est, the same ending that short adjectives take."
    topics: [superlatives]
    pattern: "JJS/ADJ/RBS/NN&-iest&!priest"
    examples:
      - "Saturday is our [busiest] day."
      - "That is the [funniest] joke I know."
      - "grandpa looked [happiest] in his garden"
    near_misses:
      - "Saturday is busier than Monday."
      - "The priest opened the door."
    openers: ["{The|One of the|It is the|It was the|What is the} {easiest|happiest|funniest}"]

  - id: 65
    level: A2
    type: FORM
    name: "Superlative after 'my' or 'your'"
    explanation: "Put 'my' or 'your' before a superlative and a noun, without 'the'."
    topics: [superlatives, possessives]
    pattern: "my/your $superlative $thing"
    examples:
      - "[My oldest brother] is a cook."
      - "Wear [your warmest coat]."
      - "This is [my most expensive toy]."
    near_misses:
      - "My older brother is a cook."
      - "Wear the warmest coat."
    openers: ["{My|Your} <JJS>", "{My|Your} {best|biggest}", "{It is|It was} my best", "What {is|was} your {best|biggest}"]

  - id: 66
    level: A2
    type: FORM
    name: "Superlatives of adjectives ending in '-e': 'nicest', 'largest'"
    explanation: "When an adjective already ends in -e, just add -st."
    topics: [superlatives]
    pattern: "$silent_e"
    examples:
      - "She is the [nicest] teacher at school."
      - "Which is the [safest] way home?"
      - "Jupiter is the [largest] planet."
    near_misses:
      - "She is nicer than my old teacher."
      - "Mercury is the smallest planet."
    openers: ["{The|One of the|It is the|It was the} {largest|nicest|safest}", "The latest"]

  - id: 67
    level: A2
    type: FORM
    name: "'The' + superlative + noun"
    explanation: "Put 'the' and a superlative before a noun to pick out the number one."
    topics: [superlatives, noun phrases]
    pattern: "the $superlative $thing"
    examples:
      - "We climbed [the highest hill]."
      - "[The most important thing] is to have fun."
      - "they make [the best chocolate cake]"
    near_misses:
      - "We climbed the high hill."
      - "This cake is the best."
    openers: ["{The|It is the|It was the|What is the} <JJS>", "The {best|biggest} {thing|problem}", "The most important", "{It is|It was} the best way"]

  - id: 68
    level: A2
    type: FORM
    name: "Superlatives with 'the most'"
    explanation: "With long adjectives, use 'the most' and do not add -est."
    topics: [superlatives]
    pattern: "the second/third? most (ADJ/VBN/VBG/fun | _&@hyphenated HYPH _)"
    examples:
      - "Which is [the most dangerous] animal?"
      - "Science is [the most interesting] subject for me."
      - "This chair is [the most comfortable]."
    near_misses:
      - "Most young children like stories."
      - "This chair is more comfortable."
    openers: ["{The|It is the|It was the|One of the|What is the} most <JJ>", "The most {important|interesting|difficult}"]

  - id: 69
    level: B1
    type: FORM/USE
    name: "Superlative + noun + prepositional phrase: more words"
    explanation: "Build a longer phrase from a superlative, a noun and a preposition to show that nothing else is like it."
    topics: [superlatives, noun phrases]
    family: {name: superlative with prepositional phrase, word: "ADJ/NOUN"}
    unless: *not_unique
    pattern: *unique
    examples:
      - "It was [the most remarkable discovery of the century]."
      - "They live in [the most remote village in the region]."
      - "Winning was [the greatest achievement of her career]."
    near_misses:
      - "It was a remarkable discovery for its time."
      - "They live in the most remote village."
    openers: ["The most {impressive|remarkable|valuable|challenging} {part of|thing about}", "{That is|That was|What is} the most {valuable|memorable} part of"]

  - id: 70
    level: B1
    type: FORM/USE
    name: "'The best' + noun + present perfect for a top experience"
    explanation: "Use 'the best' or another superlative with a noun and the present perfect for the top experience of your life."
    topics: [superlatives, present perfect]
    pattern: "the $superlative $thing that/which? (PRP/PROPN/$indefinite | PRP$/DT NOUN) ever? (have/has/(is&@contracted)) $adverb? VBN/VBD"
    examples:
      - "This must be [the best soup I have ever tasted] at school."
      - "Have you read [the best book that she's written]?"
      - "Tell me about [the best film you’ve ever seen]."
    near_misses:
      - "This is the best soup in town."
      - "It was the best film I saw last year."
    openers: ["{It is|That is|This is} the <JJS> … I have ever", "{It is|That is|This is} the best thing I have ever", "The {best|hardest} thing {I|we} have ever", "What's the best thing you've ever"]

  - id: 71
    level: B1
    type: FORM
    name: "'One of the' + superlative + plural noun"
    explanation: "When several things share the top place, say 'one of the best' or 'one of the biggest' and make the noun plural."
    topics: [superlatives, noun phrases]
    pattern: "one of the (NOUN/PROPN POS)? NUM? $superlative (ADJ/NOUN/PROPN/HYPH/VBG/:amod/and){0,4} NNS/NNPS/people"
    examples:
      - "The Nile is [one of the longest rivers] on Earth."
      - "She is [one of the most talented young players] we have."
      - "that was [one of the worst storms] in years"
    near_misses:
      - "The Nile is the longest river."
      - "One of the players was late."
    openers: ["{One|It is one|It was one|That is one} of the <JJS>", "{One|It is one|It was one} of the most <JJ>", "One of the {best|biggest} {things|problems}", "One of the best ways"]

  - id: 72
    level: B1
    type: FORM
    name: "'The best' + noun + 'to'-infinitive"
    explanation: "Use 'the best', a noun and 'to' + verb to recommend a way, a time or a place."
    topics: [superlatives]
    family: {name: superlative with infinitive, word: "JJS"}
    pattern: "the very? best $with_infinitive"
    examples:
      - "[The best way to learn] is to practise."
      - "Where is [the best place to buy] fruit?"
      - "I think [the best time for me to study] is before breakfast."
    near_misses:
      - "She gave the best seat to her aunt."
      - "It is a good way to learn."
    openers: ["The best {way|time|place|thing} to", "{It is|It was|What is} the best {way|time|place} to"]

  - id: 73
    level: B1
    type: FORM
    name: "Superlative after 'his', 'her', 'our', 'their' or a name"
    explanation: "A word like his, our or their, or a noun with 's, can take the place of 'the' before a superlative."
    topics: [superlatives, noun phrases]
    pattern: "(his/her/its/our/their/whose/this/these/those | NOUN/PROPN POS) NUM? $superlative $thing"
    unless: "best ~friend"
    examples:
      - "The band played [their greatest songs]."
      - "[Her youngest child] has just started school."
      - "Tokyo is [Japan's largest city]."
    near_misses:
      - "The band played their new songs."
      - "Tokyo is the largest city."
    openers: ["{Our|Their|Its|His|Her} <JJS>", "{Our|Their|Its} {biggest|greatest|most important}"]

  - id: 74
    level: B2
    type: FORM/USE
    name: "'By far' before a superlative"
    explanation: "Put 'by far' before a superlative to show that the others are a long way behind."
    topics: [superlatives, emphasis]
    pattern:
      - "by far ,? (one of)? $owner? $one"
      - "the by far $one"
    examples:
      - "Cycling is [by far the cheapest] option."
      - "This is [by far the most useful] tool I own."
      - "It was [by far her best] performance."
    near_misses:
      - "Cycling is far cheaper."
      - "This is the most useful tool so far."
    openers: ["{By|It is by|It was by|They are by} far the <JJS>", "{By|It is by|It was by|That is by} far the {best|most important}"]

  - id: 75
    level: B2
    type: FORM
    name: "Superlative without a noun: 'one of the' and more adjectives"
    explanation: "Leave out the noun after '(one of) the' and a superlative when it would only repeat what has been said."
    topics: [superlatives, ellipsis]
    family: {name: superlative without a noun, word: "ADJ/VBN/VBG"}
    pattern: "<(one of | among)? the very? $one> $ends"
    unless: *idioms
    examples:
      - "Of all the routes, the northern one is [the most hazardous]."
      - "There are many good bakeries, and this is [one of the best]."
      - "Among the new designs, hers is [one of the most ingenious]."
    near_misses:
      - "It is one of the most hazardous routes."
      - "This cake is the best."
    openers: ["{It is|It was|This is} one of the {best|biggest} in", "{They are|They were} among the best in", "The most crucial of"]

  - id: 76
    level: B2
    type: FORM
    name: "Other superlatives + noun + 'to'-infinitive"
    explanation: "Follow any superlative and its noun with 'to' + verb to say what it is the top choice for."
    topics: [superlatives]
    family: {name: superlative with infinitive, word: "JJS"}
    pattern: "$owner (best and the?)? ($est&!best | $long) (and the? $one)? $with_infinitive"
    unless:
      - "it ~be one of <the _+ ~thing to VB>"
      - "~encourage/~allow/~help/~want/~ask/~enable/~force/~invite/~persuade/~teach/~tell/~expect <the> JJS/most ADJ? NOUN to"
    examples:
      - "[The quickest way to get] there is by tram."
      - "[The most important thing to remember] is your passport."
      - "Is Mandarin [the hardest language to learn]?"
    near_misses:
      - "The best way to get there is by tram."
      - "We took the quickest train to Leeds."
    openers: ["The {easiest|simplest|quickest} way to", "The {most important|hardest} thing to", "{It is|It was|What is} the {easiest|quickest} way to"]

  - id: 77
    level: C1
    type: FORM/USE
    name: "Superlative + 'possible' or 'ever' + noun"
    explanation: "Placing possible, ever or available between a superlative and its noun stresses that nothing could outdo it."
    topics: [superlatives, emphasis]
    pattern: "$one HYPH? possible/ever/available/imaginable/conceivable/achievable ADJ? NOUN"
    examples:
      - "We want the [best possible result] for everyone."
      - "It was the club's [biggest ever win]."
      - "They arrived at the [worst imaginable moment]."
    near_misses:
      - "We want the best result possible."
      - "That is one possible result."
    openers: ["{The|It is the|It was the} {best|worst} possible", "{We want|We wanted|You want|To get} the best possible"]

  - id: 78
    level: C1
    type: FORM/USE
    name: "Superlative + noun + 'possible', 'ever' or 'by far'"
    explanation: "Adding possible, ever or by far after the noun gives a superlative extra force."
    topics: [superlatives, emphasis]
    pattern:
      - "$one $thing ,? (possible/imaginable/available/conceivable | by far)"
      - "<$one $thing ever&!next(VBD/VBN/VBP/VBZ/since)>"
    examples:
      - "Explain it in the [simplest terms possible]."
      - "That was the [best holiday ever]!"
      - "She is the [most experienced candidate by far]."
    near_misses:
      - "It was the best soup I have ever had."
      - "Explain it in the simplest possible terms."
    openers: ["{It is|It was} the <JJS> … ever", "{It is|It was} the best {thing|idea} ever", "{We want|We wanted|You want} the best results possible", "{It is|It was} the best way by far"]

  - id: 79
    level: C2
    type: FORM/USE
    name: "'The slightest' and 'the faintest'"
    explanation: "The slightest or the faintest, typically after a negative, means 'even the smallest amount of'."
    topics: [superlatives, emphasis]
    pattern: "the slightest/faintest/foggiest NOUN? | the remotest idea/chance/possibility/interest/intention"
    examples:
      - "I haven't [the faintest idea] where it went."
      - "She showed not [the slightest interest] in the prize."
      - "The dog barks at [the slightest noise]."
    near_misses:
      - "There was a slight delay."
      - "The light grew fainter."
    openers: ["{I haven't|I hadn't} the faintest", "{I don't|I didn't|We didn't|They don't} have the slightest", "There {isn't|wasn't} the slightest", "Even the slightest"]
