category: Determiners
subcategory: quantity

define:
  modifiers: "((ADJ/:amod/:compound/HYPH/(ADV&head(:amod)))&!more/less){0,4}"
  plural: "$modifiers (NNS/NNPS/people)&!:compound"
  singular: "$modifiers NN&!:compound"
  mass: "$modifiers (NN/tv)&!:compound&!today/tomorrow/yesterday/tonight&!:npadvmod"
  plural_or_mass: "$modifiers (NNS/people/($uncountable&NOUN))&!:compound"
  determiner: "the/PRP$/this/that/these/those"
  in_negative: "prev(not/never/without/hardly (!PUNCT/CC/SCONJ){0,4})"
  in_question: "verb(@question)/(after(`?`)&prev(how))"

constructs:
  - id: 331
    level: A1
    type: FORM
    name: "'Some', 'lots of' and numbers + plural noun"
    explanation: "Use some, lots of, a lot of or a number before a plural noun."
    topics: [quantifiers]
    family: {name: quantifiers with plurals, word: "DET"}
    pattern: "(some | a lot of | lots of | NUM&:nummod&!one/hundreds/thousands/millions) $plural"
    examples:
      - "I have [two sisters]."
      - "There are [lots of birds] in the garden."
      - "We need [some new pens]."
    near_misses:
      - "I have one sister."
      - "We need some milk."
    openers: ["There {are|were} {lots of|some|two}", "{Some|Lots of|A lot of} {people|things}", "{I have|We had} two"]

  - id: 332
    level: A1
    type: FORM
    name: "'A' and 'every' + singular noun"
    explanation: "Use 'a' for one thing and 'every' for all of them, with a singular noun."
    topics: [quantifiers]
    family: {name: quantifiers with singulars, word: "DET"}
    pattern:
      - "every $singular"
      - "a&head(:dobj/:conj/:attr&verb(~have/~get/~need/~want/~buy/child(:expl))&!lot/bit) $singular"
    examples:
      - "I walk my dog [every day]."
      - "We have [a garden]."
      - "[Every child] has a desk."
    near_misses:
      - "All children have desks."
      - "We like the garden."
    openers: ["Every {day|time|year|person}", "Every", "{I have|We had|You need|There is|There was} a"]

  - id: 333
    level: A2
    type: FORM
    name: "'All', 'both' and 'a few' + plural noun"
    explanation: "All means every one, both means the two, and a few means a small number."
    topics: [quantifiers]
    family: {name: quantifiers with plurals, word: "DET"}
    pattern: "(all/both&DET $determiner? | a few more? | many&!prev(so/too/how)&!$in_negative) $plural"
    examples:
      - "[All cats] like to sleep."
      - "Hold it with [both hands]."
      - "I have [a few questions]."
    near_misses:
      - "It rained all day."
      - "We both like cats."
    openers: ["{There are|There were|I have|We had} a few", "{Many|A few} {people|things}", "All the {people|things}", "Both {things|ideas}"]

  - id: 334
    level: A2
    type: FORM
    name: "'Some', 'any', 'no' and 'more' + plural or uncountable noun"
    explanation: "You can say some, any, no, more or a lot of before things you count, like eggs, and things you don't, like milk."
    topics: [quantifiers, countable and uncountable nouns]
    family: {name: quantifiers with plurals and uncountables, word: "DET"}
    pattern: "(some/any/no&DET more? | more&JJR | a lot of | lots of) $plural_or_mass"
    examples:
      - "Is there [any milk]?"
      - "We have [no eggs]."
      - "I need [more time]."
    near_misses:
      - "No, thank you."
      - "This one is more useful."
    openers: ["There {is|was} no {time|information}", "Some {people|things}", "{I|We} {need|needed} {more time|some help}", "Do you have any {ideas|questions}", "More people"]

  - id: 335
    level: A2
    type: FORM
    name: "'Each', 'one' and 'an' + singular noun"
    explanation: "Each, one and an go with a singular noun."
    topics: [quantifiers]
    family: {name: quantifiers with singulars, word: "DET"}
    pattern: "each&!next(other) $singular | one&:nummod more? $singular | an hour | an&head(:dobj/:attr&verb(~have/~need/~buy/~eat/~get/child(:expl))) $singular"
    unless: "on the? one hand"
    examples:
      - "[Each team] has five players."
      - "There is only [one ticket] left."
      - "We waited for [an hour]."
    near_misses:
      - "They help each other."
      - "One of the tickets is mine."
    openers: ["Each", "Each {person|time|day|part}", "One {thing|way|day|problem}", "There {is|was} one thing"]

  - id: 336
    level: A2
    type: FORM
    name: "'Not much' + uncountable noun"
    explanation: "In negative sentences, use 'much' with nouns you cannot count."
    topics: [quantifiers, negation]
    pattern: "much&$in_negative&!prev(how/so/too/as)&!next(JJR/RBR) $mass"
    examples:
      - "We don't have [much time]."
      - "There isn't [much snow] this year."
      - "He never eats [much fresh fruit]."
    near_misses:
      - "How much time do we have?"
      - "I don't like it much."
    openers: ["{I|We} {don't|didn't} have much", "There {isn't|wasn't} much {time|information}", "It {doesn't|didn't} take much {time|work}", "You don't need much"]

  - id: 337
    level: A2
    type: FORM
    name: "'Not many' + plural noun"
    explanation: "In negative sentences, use 'many' with plural nouns to mean only a few."
    topics: [quantifiers, negation]
    pattern: "many&prev(not/never/without (!PUNCT/CC/SCONJ){0,4})&!prev(how/as/for) $plural"
    examples:
      - "I don't know [many people] here."
      - "There weren't [many cars] on the road."
      - "Not [many small shops] open on Sunday."
    near_misses:
      - "I know many people here."
      - "There wasn't much traffic."
    openers: ["There {aren't|weren't} many", "{I|We} {don't|didn't} have many", "Not many", "Not many people"]

  - id: 338
    level: A2
    type: FORM
    name: "'So many' and 'too many' + plural noun"
    explanation: "So many means a very big number, and too many means more than you want."
    topics: [quantifiers]
    pattern: "so/too many $plural"
    examples:
      - "There are [so many stars] tonight!"
      - "I ate [too many sweets]."
      - "She has [so many good ideas]."
    near_misses:
      - "I ate too much cake."
      - "There are many stars."
    openers: ["There {are|were} {so|too} many", "{I have|We had} so many", "{So|Too} many", "So many people"]

  - id: 339
    level: A2
    type: FORM
    name: "'Some of the', 'all of the', 'two of my'"
    explanation: "Add 'of' when a word like some, all or two comes before the, my or these."
    topics: [quantifiers]
    family: {name: quantifiers with of, word: "DET"}
    pattern: "(all/some/both/many/any/each/most/(NUM&!half/hundreds/thousands/millions&!prev(the/NOUN/PROPN))) of $determiner"
    examples:
      - "[Some of the] windows are open."
      - "[Two of my] friends are twins."
      - "I like [both of these] songs."
    near_misses:
      - "Some windows are open."
      - "The colour of the windows is nice."
    openers: ["{Some|Many|Most|All|One} of {the|these}", "{Some|One} of {my|our}"]

  - id: 340
    level: B1
    type: FORM
    name: "'Several', 'hundreds of' and 'a few of' + plural noun"
    explanation: "Words such as several, a couple of and thousands of give a rough idea of number."
    topics: [quantifiers]
    family: {name: quantifiers with plurals, word: "DET"}
    pattern: "(several/numerous/countless | hundreds/thousands/millions/billions/dozens of | a couple of | a ADJ? number of | a few of $determiner | several of $determiner) $plural"
    examples:
      - "I have been there [several times]."
      - "[Thousands of fans] waited outside."
      - "[A few of my classmates] came to help."
    near_misses:
      - "I have been there three times."
      - "It costs a thousand pounds."
    openers: ["{There are|There were|I have|We had} {several|a couple of}", "{Several|Millions of|Thousands of|A couple of|A number of}"]

  - id: 341
    level: B1
    type: FORM/USE
    name: "'A little' and 'a bit of' + uncountable noun"
    explanation: "Use a little or, in relaxed English, a bit of for a small amount of something you cannot count."
    topics: [quantifiers, countable and uncountable nouns]
    pattern:
      - "a little/tiny? bit of $modifiers NOUN/PROPN&!:compound"
      - "a little more? $modifiers ($uncountable/practice/effort/exercise/english/french/spanish/german/pepper/flour/honey/cream/lemon/rest/experience/imagination/extra/light/hope/care/sun/colour)&!:compound&!VERB/ADJ"
    examples:
      - "Add [a little salt]."
      - "We need [a bit of luck]."
      - "There is [a little bit of cheese] left."
    near_misses:
      - "They have a little dog."
      - "I am a bit tired."
    openers: ["{With|It takes|It took|We need|You need} a bit of", "With a little {help|time|practice|luck}", "It {takes|took} a little {time|work}"]

  - id: 342
    level: B1
    type: FORM
    name: "'Most', 'enough' and 'plenty of' + noun"
    explanation: "Most, enough, plenty of and loads of go with both plural and uncountable nouns."
    topics: [quantifiers, countable and uncountable nouns]
    family: {name: quantifiers with plurals and uncountables, word: "DET"}
    pattern:
      - "most&!prev(the/PRP$/POS/a/and)&!RBS $plural_or_mass"
      - "(enough&!prev(ADJ/(ADV&!not&:advmod&head(ADJ))) | plenty/loads of) $modifiers NOUN&!:compound"
    examples:
      - "[Most children] enjoy stories."
      - "Have we got [enough chairs]?"
      - "Drink [plenty of water]."
    near_misses:
      - "They are the most famous stories."
      - "The room is warm enough."
    openers: ["Most {people|things}", "There {is|are|was|were} plenty of", "{We have|We had|You have} {plenty of|enough}", "Do you have enough"]

  - id: 343
    level: B1
    type: FORM
    name: "'Much' + uncountable noun in questions"
    explanation: "Ask about an amount with 'much' or 'how much' and an uncountable noun."
    topics: [quantifiers, questions]
    pattern: "how? much&$in_question&!prev(so/too)&!next(JJR/RBR) $mass"
    examples:
      - "[How much sugar] is in this cake?"
      - "Was there [much traffic]?"
      - "Did the teacher give you [much homework]?"
    near_misses:
      - "How much is this hat?"
      - "There wasn't much traffic."
    openers: ["How much {time|money|work|help|information}", "{Do|Did} you {have|spend|need} much time", "{Is|Was} there much"]

  - id: 344
    level: B1
    type: FORM
    name: "'So much' and 'too much' + uncountable noun"
    explanation: "So much stresses a large amount, and too much says that the amount is a problem."
    topics: [quantifiers]
    pattern: "so/too much&!next(JJR/RBR) ($mass | fun)"
    unless: "~be <so much _> ($person/than/from)"
    examples:
      - "There is [too much salt] in this soup."
      - "We had [so much fun]."
      - "Don't spend [too much money]."
    near_misses:
      - "There are too many cars."
      - "I like it so much."
    openers: ["There {is|was} {so|too} much {information|work}", "It {takes|took} {so|too} much", "{I had|We have} so much fun", "Too much", "People spend too much"]

  - id: 345
    level: B1
    type: FORM
    name: "'Many' + plural noun in questions"
    explanation: "Ask about a number with 'many' or 'how many' and a plural noun."
    topics: [quantifiers, questions]
    pattern: "how? many&$in_question&(prev(how)/after(`?`))&!prev(so/too) $plural"
    examples:
      - "[How many languages] do you speak?"
      - "Were there [many people] at the concert?"
      - "Did you take [many photos]?"
    near_misses:
      - "I took many photos."
      - "How much time have we got?"
    openers: ["How many", "How many {times|people|things}", "{Do you have|Did you have|Are there|Were there} many"]

  - id: 346
    level: B1
    type: FORM
    name: "'Half of the', 'none of the', 'enough of my'"
    explanation: "Half of, none of and enough of show how much of a particular group or thing you mean."
    topics: [quantifiers]
    family: {name: quantifiers with of, word: "DET"}
    pattern: "half/none/enough/several/much/few/little/plenty/more/less of $determiner"
    unless: "first/second/other/latter/last/top/bottom/upper/lower/back/front <half>"
    examples:
      - "[None of the] lights were working."
      - "I spent [half of my] pocket money."
      - "We have had [enough of this] rain."
    near_misses:
      - "None of us knew."
      - "We waited half an hour."
    openers: ["{None|Half|Much} of {the|this|my}", "{None|Several} of these"]

  - id: 347
    level: B1
    type: FORM
    name: "'Almost all', 'nearly every': adverb + quantifier"
    explanation: "Put almost or nearly before all, every or no to mean 'not quite'."
    topics: [quantifiers, adverbs of degree]
    pattern: "almost/nearly/practically/virtually/absolutely all/every/no/any/half/none | hardly any | about/over/roughly half | just/only/quite a few | far too many/much"
    examples:
      - "[Nearly all] the seats were taken."
      - "I read [almost every] night."
      - "There were [hardly any] clouds."
    near_misses:
      - "All the seats were taken."
      - "I almost forgot."
    openers: ["{Almost|Nearly} {all|every}", "There {is|was} {almost no|hardly any}", "{Only|Quite} a few"]

  - id: 348
    level: B2
    type: FORM
    name: "'Very little' and 'very few' for a lack"
    explanation: "Very, so or too with little or few stresses that there is less than you need or expect."
    topics: [quantifiers, countable and uncountable nouns]
    pattern: "very/so/too/relatively/extremely/surprisingly/precious/remarkably&!prev(a) (few $plural | little $mass)"
    unless: "<little> number/amount/boy/girl/child"
    examples:
      - "We had [very little rain] in May."
      - "[Very few students] chose Latin."
      - "There is [so little time] and there's so much to do."
    near_misses:
      - "A few students chose Latin."
      - "She is a very little girl."
    openers: ["Very few", "Very few people", "There {are|were} very few", "{There is|There was|I have|We had|It takes|It took} very little"]

  - id: 349
    level: C1
    type: FORM
    name: "'Either' and 'neither' + singular noun"
    explanation: "With a singular noun, either means 'one or the other of two' and neither rules out both."
    topics: [quantifiers]
    pattern: "either/neither&!after(or/nor) ADJ? NN&!:compound"
    examples:
      - "[Neither answer] is correct."
      - "There are trees on [either side] of the avenue."
      - "[Either date] would suit me."
    near_misses:
      - "You can have either tea or coffee."
      - "Neither of them came."
    openers: ["Either way,", "In either case,", "Neither {option|side|idea|choice|approach}", "Either {option|approach|choice}"]

  - id: 350
    level: C1
    type: FORM
    name: "'Either of' and 'neither of'"
    explanation: "Either of and neither of take a plural pronoun, or a determiner and a plural noun, naming exactly two."
    topics: [quantifiers]
    pattern: "either/neither of (us/you/them/which/whom | $determiner NUM? $plural | these/those/the two?)"
    examples:
      - "[Neither of my parents] can drive."
      - "Have you read [either of these books]?"
      - "[Neither of us] knew the way."
    near_misses:
      - "Neither parent can drive."
      - "Both of my parents can drive."
    openers: ["Neither of {them|us|these|the}", "Either of {them|these|the}", "I {don't|didn't} like either of them"]

  - id: 351
    level: C1
    type: USE
    name: "Exaggerating with 'tons of', 'loads of' and 'millions of'"
    explanation: "In informal style, huge quantities such as tons of or millions of are used for effect, not as real figures."
    topics: [quantifiers]
    pattern:
      - "loads/tons/heaps/masses/(piles&next(of homework/work/washing/paperwork/things/stuff))/stacks/oceans/mountains/zillions&!prev(NUM/of/DT/ADJ) of $modifiers NOUN&!:compound"
      - "a ton/load of $modifiers NOUN&!:compound"
      - "millions/thousands/billions&verb(subj(i/we/you))&:dobj/:npadvmod/:conj of $modifiers NOUN&!:compound&!people/dollars/pounds/euros/years"
      - "a million/thousand times/things/questions/reasons | millions/thousands/hundreds of times | as well as millions of NOUN"
    examples:
      - "I've got [tons of homework] tonight."
      - "We took [millions of photos] on the trip."
      - "There's [loads of room] in the back."
    near_misses:
      - "The lorry carried two tons of sand."
      - "Millions of people live in the capital."
    openers: ["{I have|We had|There are|There were|There's|I've got} {tons|loads} of"]

  - id: 352
    level: C2
    type: FORM/USE
    name: "'Many a' + singular noun"
    explanation: "Many a with a singular noun is a literary, emphatic way of saying 'a great many'."
    topics: [quantifiers, emphasis]
    pattern: "many&!prev(how/too/so) a/an $modifiers NN&!:compound&!lot&(!$uncountable)/time"
    examples:
      - "[Many a sailor] has been lost on those rocks."
      - "We spent [many a happy hour] in that garden."
      - "I have wondered about it [many a time]."
    near_misses:
      - "Many sailors have been lost there."
      - "How many a day do you eat?"
    openers: ["Many a", "Many a {time|person}", "{I have|We have|They} spent many a", "{There is|There was} many a"]
