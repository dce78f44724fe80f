category: Conjunctions
subcategory: coordinating

define:
  joins: "and/but/or"
  operator: "MD/am/is/are/was/were/do/does/did/have/has/had"
  new_clause: "$adverb? (there/this/that | $noun_phrase) (AUX/not/ADV)* @finite"
  item: "(DT/PRP$? (ADJ/NUM/:compound/:amod)* NOUN/PROPN/ADJ)"
  linked: "and/but/or/so/then $adverb? (there/this/that | $noun_phrase)? (AUX/not/ADV)* @finite&!@relative"

constructs:
  - id: 257
    level: A1
    type: FORM
    name: "'And', 'but', 'or' between two words"
    explanation: "Put and, but or or in the middle of a pair of words: cats and dogs, small but strong."
    topics: [conjunctions]
    pattern:
      - "NOUN/PROPN $joins NOUN/PROPN&:conj"
      - "ADJ $joins ADJ&!next(NOUN&:conj)&:conj/:amod/:acomp"
    examples:
      - "I have [bread and jam] for breakfast."
      - "Our car is [old but clean]."
      - "Do you want [milk or juice]?"
    near_misses:
      - "I have bread and she has rice."
      - "Our car is very fast."
    openers: ["{It is|It was} {nice and easy|small but important}", "{We need|It takes|It took} time and energy", "{I like|We have|There are|There were} … and"]

  - id: 258
    level: A1
    type: FORM
    name: "'And', 'but', 'or' between two phrases"
    explanation: "Use and, but or or to join two groups of words."
    topics: [conjunctions]
    pattern:
      - "<NOUN/PROPN/ADJ/PRP ,? $joins (DT/PRP$/ADV/NUM/:amod)+ :compound* NOUN/PROPN/ADJ&:conj>phrase"
      - "<ADP $noun_phrase $joins ADP&:conj $noun_phrase>"
    examples:
      - "I have [a red pen and a blue pencil]."
      - "The bag is [very small but very heavy]."
      - "We can eat [in the kitchen or in the garden]."
    near_misses:
      - "I have pens and pencils."
      - "The bag is small but it is heavy."
    openers: ["{I have|There is|There was|We need} a … and a", "{It is|It was} very good and very", "{We need|It takes|It took} some time and a"]

  - id: 259
    level: A1
    type: FORM
    name: "'And', 'but', 'or' between two clauses"
    explanation: "Use and, but or or to join two ideas that each have a verb."
    topics: [conjunctions]
    pattern:
      - "@finite/@imperative ... <$joins&!next(:conj&!@verb)> $new_clause"
      - "<$joins&head(@verb&child(:conj&@verb))&before(@verb)>"
    examples:
      - "I play the piano [and] my brother sings."
      - "It is sunny, [but] the sea is cold."
      - "We can walk [or] we can take the bus."
    near_misses:
      - "I play the piano and the drums."
      - "But the sea is cold."
    openers: ["… {but|and it|and I}", "{I like it|I liked it|It is good|It was hard}, but {I|it}", "We can try it, and we"]

  - id: 260
    level: A1
    type: FORM
    name: "'And', 'but', 'or' at the start of a sentence"
    explanation: "Start a sentence with And, But or Or to link it to the one before."
    topics: [conjunctions]
    pattern: "^ <$joins> ... @verb"
    examples:
      - "I like cats. [But] my sister likes dogs."
      - "We have a garden. [And] there is a pond in it."
      - "You can call me. [Or] you can send a message."
    near_misses:
      - "I like cats but my sister likes dogs."
      - "We have a garden and a pond."
    openers: ["{But|And} {I|it|we|they|you}", "Or {you|we} can"]

  - id: 261
    level: A1
    type: USE
    name: "'And' or 'or' before the last thing in a list"
    explanation: "In a list, use commas first and put and or or before the last thing."
    topics: [conjunctions]
    pattern: "<DT/PRP$? (ADJ/NUM/:compound/:amod)* NOUN/PROPN/ADJ&child(:conj/:appos)/:conj (, $item)+ ,? and/or $item>"
    examples:
      - "We need [eggs, flour and sugar]."
      - "You can have [tea, milk, juice or water]."
      - "My room has [a bed, a desk, and a lamp]."
    near_misses:
      - "We need eggs and flour."
      - "After school, Tom and Ben play chess."
    openers: ["{You need|It takes|It took|We need} time, {work|energy} and", "{There are|There were} new people, places and", "{It is|It was} {simple, quick|fun, easy} and"]

  - id: 262
    level: A1
    type: USE
    name: "'But' for something surprising"
    explanation: "Use but when the second idea is different from what people expect."
    topics: [conjunctions, contrast]
    pattern: "!PUNCT ,? <but&CC&!before(not only)&!prev(sorry ,? | excuse me ,?)&!prev(nothing/anything/all)&!next(also/not least)>"
    unless: "not/never be? about ... <but> about"
    examples:
      - "My dog is old, [but] he runs fast."
      - "The test was long [but] easy."
      - "It is winter [but] I am not cold."
    near_misses:
      - "My dog is old and he sleeps a lot."
      - "She is not only kind but also funny."
    openers: ["… but", "{It is|It was} {hard|small|simple}, but", "It {looks|looked} easy, but", "I tried, but"]

  - id: 263
    level: B1
    type: FORM
    name: "Long chains with 'and', 'but', 'so' and 'then'"
    explanation: "Use several different linking words to join a string of ideas in one sentence."
    topics: [conjunctions]
    pattern:
      - "@finite ... <$linked ... $linked ... $linked>"
      - "@finite ... <and/but/or $new_clause ... so/then $new_clause>"
      - "@finite ... <so/then $new_clause ... and/but/or $new_clause>"
    examples:
      - "We knocked [but nobody came, so we went] home."
      - "It was late, [so I ran to the stop, but the bus had gone]."
      - "She woke up [and she fed the hens, then she rode] to school."
    near_misses:
      - "We knocked but nobody came."
      - "I bought apples and pears and plums."
    openers: ["I tried it and {I liked it|it worked}, so I", "It was hard, but {I|we} kept going, so", "{It is simple and it works|It takes time, but it helps}, so {you|we|I}"]

  - id: 264
    level: B1
    type: FORM
    name: "'Plus' to add a thing or a number"
    explanation: "Use plus like and to add one more amount or thing."
    topics: [conjunctions]
    pattern: "!PUNCT ,/`(`? <plus&!prev(a/big)&!(prev(NUM)&next(NNS))&!next($new_clause)&!next(,)> NUM/DT/PRP$/NOUN/PROPN/ADJ/SYM"
    examples:
      - "The ticket costs ten euros [plus] postage."
      - "There will be twelve children [plus] two teachers."
      - "Take a coat, [plus] some dry socks."
    near_misses:
      - "The big garden is a real plus."
      - "It's cheap, plus it's near the beach."
    openers: ["{You need|We need|It takes|It took} time plus {a|some}", "{You get|We have|We had} all {that|this} plus a"]

  - id: 265
    level: B1
    type: FORM/USE
    name: "'Plus' to add another good point"
    explanation: "In friendly English, use plus before a new clause to give one more reason or advantage."
    topics: [conjunctions, linking words]
    pattern:
      - "^ and? <plus> ... @finite"
      - "<plus&!prev(a/big/NUM)> ,? $new_clause"
    examples:
      - "The hostel is cheap, [plus] it is near the beach."
      - "Walking is healthy. [Plus], you save money."
      - "I like the job, [plus] the people are kind."
    near_misses:
      - "Two plus two is four."
      - "The room costs forty euros plus breakfast."
    openers: ["Plus, {it is|it was|you can|I|they|we|there}"]

  - id: 266
    level: B1
    type: FORM
    name: "'Either … or' for two choices"
    explanation: "Put either before the first choice and or before the second."
    topics: [conjunctions]
    pattern: "either&!next(PUNCT/of/way/side/or) ... or"
    examples:
      - "You can have [either soup or] salad."
      - "We'll travel [either on Friday or] on Saturday."
      - "[Either you tell her or] I will."
    near_misses:
      - "I don't like soup either."
      - "You can have soup or salad."
    openers: ["{You can|We can|We could|It is|It was|They are} either … or", "Either you … or", "{It is|It was} either {that|one thing|good} or", "You can either wait or"]

  - id: 267
    level: B1
    type: FORM/USE
    name: "'Both … and' with nouns"
    explanation: "Use both … and to stress that something is true of two people or things, not just one."
    topics: [conjunctions]
    pattern: "both&!prev($person/them/us) $noun_phrase (of $noun_phrase)? and $noun_phrase"
    unless: "<both> ~side/~end/~hand/~part/~kind/~type of"
    examples:
      - "[Both my mother and my aunt] are doctors."
      - "She plays [both the flute and the cello]."
      - "The game is fun for [both children and adults]."
    near_misses:
      - "Both my parents are doctors."
      - "The game is both cheap and exciting."
    openers: ["Both the … and", "It {takes|took|needs} both time and", "Both {children and adults|you and I}", "It {helps|helped} both people and"]

  - id: 268
    level: B2
    type: FORM/USE
    name: "'Neither … nor' joining words and phrases"
    explanation: "Neither … nor links two matching items and stresses that not one of them applies."
    topics: [conjunctions, negation]
    pattern: "neither ... nor"
    examples:
      - "The hut had [neither water nor] electricity."
      - "[Neither Sam nor] his sister could swim."
      - "I felt [neither angry nor] sad."
    near_misses:
      - "The hut had no water or electricity."
      - "Neither of them could swim."
    openers: ["{It is|It was|They are|They were} neither … nor", "{It is|It was} neither {easy|good} nor", "{I have|We had} neither the time nor"]

  - id: 269
    level: B2
    type: FORM/USE
    name: "'Both … and' with phrases and verbs"
    explanation: "Use both … and with matching adjectives, verbs or prepositional phrases to give them equal weight."
    topics: [conjunctions]
    pattern:
      - "both&!prev($person/them/us) ADP/because&!of (!and/,/@finite){1,7} ,? and"
      - "<both&!prev($person/them/us) (ADV? ADJ/VBN | ADV) and> ADV? ADJ/ADV/VBN/VBG/ADP"
      - "MD/to <both VB (!and/,/@finite){0,5} and> VERB/AUX"
    examples:
      - "The lake is popular [both in summer and] in winter."
      - "Her talk was [both funny and] moving."
      - "A good story can [both teach and] amuse."
    near_misses:
      - "Both Sam and his sister can swim."
      - "We both laughed and went home."
    openers: ["{It is|It was|They are|It can be} both <JJ> … and", "{It is|It was} both {useful|simple|exciting} and", "We can both learn and"]

  - id: 270
    level: C1
    type: FORM/USE
    name: "'Yet' joining contrasting words or clauses"
    explanation: "Yet works like a more elegant but, joining two ideas that would not normally go together."
    topics: [conjunctions, contrast]
    pattern:
      - "ADJ/-ly/VBN ,? <and? yet&!before(not/never)> $adverb? ADJ/-ly/VBN/VBG"
      - "!PUNCT (,/`;`/`-` and? | and) <yet&!next(another/again/to/PUNCT)> ... @finite/ADJ"
      - "@finite ... <yet&CC&!before(not)> $new_clause"
    unless: "<yet> others/more"
    examples:
      - "The design is simple [yet] effective."
      - "He trained for months, [yet] he finished last."
      - "The path looks easy, [and yet] few reach the top."
    near_misses:
      - "He has not finished yet."
      - "The design is simple and effective."
    openers: ["{It is|It was} {simple|a small|a simple} yet", "It {seems|seemed} {easy|simple}, yet", "They {are|were} similar, yet they"]

  - id: 271
    level: C1
    type: FORM
    name: "'Either … or' linking full, complex clauses"
    explanation: "Either … or can hold two complete clauses apart, each with its own subject, to lay out a stark choice."
    topics: [conjunctions]
    pattern:
      - "<either&!next(PUNCT)&!prev(not _?) $new_clause ... or> else? $new_clause"
      - "<either because/if/when/that ... @finite ... or> because/if/when/that"
    examples:
      - "[Either we repair the roof before winter comes, or] we face a far larger bill."
      - "[Either the map is wrong or] we have taken the wrong turning."
      - "People give up [either because they lack time or] because they lose heart."
    near_misses:
      - "We can either repair the roof or move."
      - "Take either the bus or the tram."
    openers: ["Either {you|we|it|they} … or", "Either it {works|is true}, or {it|we}", "Either it {worked|was true}, or it", "Either we try, or we"]

  - id: 272
    level: C1
    type: FORM/USE
    name: "'Not only … but also' for emphasis"
    explanation: "Not only … but also presents the expected point first, so that the second strikes harder."
    topics: [conjunctions, emphasis]
    pattern:
      - "not only ... but (!also/,){0,3} also"
      - "<not only ... but> ... (as well | too $)"
    unless: "not only (!%B1){1,12} but (!%B1/PUNCT)* ($ | PUNCT)"
    examples:
      - "The forest is [not only a home for wildlife but also] a defence against floods."
      - "Music [not only relaxes us but can also] sharpen memory."
      - "She is admired [not only locally but] internationally as well."
    near_misses:
      - "It is not the only forest, but it is the oldest."
      - "Music relaxes us and also sharpens memory."
    openers: ["{It is|It was|They are} not only {practical|enjoyable|effective} but also", "{It is|It was} not only <JJ> … but also", "This not only {benefits|improves|improved} … but also"]

  - id: 273
    level: C1
    type: FORM/USE
    name: "'Not only did … but also' with inverted 'do'"
    explanation: "Front not only and follow it with do, does or did + subject to build towards a second, weightier clause."
    topics: [conjunctions, inversion, emphasis]
    pattern: "not&!prev($person/MD/to) only do/does/did&!(do&next(it)) (this/that | $noun_phrase)"
    examples:
      - "[Not only did he] forget the tickets, but he also lost the map."
      - "[Not only does the app] save time, but it also cuts waste."
      - "Besides, [not only do we] grow the fruit, but we also sell it."
    near_misses:
      - "He not only forgot the tickets but also lost the map."
      - "Not only was he late, but he was also rude."
    openers: ["Not only {does this|does it|did it|did I|do they|did they|do we|did we}"]

  - id: 274
    level: C2
    type: FORM/USE
    name: "'Nor' or 'neither' opening a new sentence with inversion"
    explanation: "A sentence that begins with nor or neither + auxiliary + subject extends the denial made in the previous one."
    topics: [conjunctions, inversion, negation]
    pattern: "(^ CC? | `;`) <neither/nor $operator (there/this/that | $noun_phrase)> !PUNCT"
    examples:
      - "The scheme will not save money. [Nor will it] create jobs."
      - "I did not see the thief. [Neither did I] hear anything."
      - "They have no plan. [Nor are they] likely to find one."
    near_misses:
      - "The scheme will neither save money nor create jobs."
      - "Neither am I."
    openers: ["Nor {should we|does it|did it|is it|was it|do I|did I|can they}", "Neither {is|was} it"]

  - id: 275
    level: C2
    type: FORM/USE
    name: "'And yet' opening a sentence"
    explanation: "Beginning with and yet turns against everything just said, introducing a truth that holds in spite of it."
    topics: [conjunctions, contrast]
    pattern: "(^ | `;`) <and yet> !another/again"
    examples:
      - "The desert looks lifeless. [And yet] it teems with creatures."
      - "[And yet], something about the letter troubled her."
      - "We had every advantage. [And yet] we lost."
    near_misses:
      - "We have not lost yet."
      - "And yet another bus went past."
    openers: ["{And yet,|And yet it|And yet they|And yet I|And yet we|And yet there}"]
