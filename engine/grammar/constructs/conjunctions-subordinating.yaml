category: Conjunctions
subcategory: subordinating

define:
  clause: "(!@finite/,/`;`){1,10} @finite"
  own_clause: "(there/this/that | $noun_phrase) (AUX/not/ADV)* @finite"

constructs:
  - id: 276
    level: A1
    type: FORM
    name: "The conjunction 'because'"
    explanation: "Use because + a subject and verb to say why."
    topics: ["reason, purpose and result", subordinate clauses]
    pattern: "<because&!next(of)> ,? (!@finite){1,14} @finite"
    examples:
      - "I am happy [because] it is Saturday."
      - "[Because] the shop is closed, we have no milk."
      - "she walks to school [because] it's near"
    near_misses:
      - "We are late because of the snow."
      - "It is Saturday, so I am happy."
    openers: ["… because", "{It is|It was|That is|That was} because {I|we|they}", "{I like it|I did it|People do it} because"]

  - id: 277
    level: A2
    type: FORM
    name: "Everyday conjunctions: 'if', 'when', 'so', 'while'"
    explanation: "Use if, when, so or while to join a second subject and verb to your sentence."
    topics: [subordinate clauses]
    family: &simple {name: simple subordinating conjunctions, word: "_"}
    pattern:
      - "<if/while&!prev(as/a)> $clause"
      - "<when&!next(AUX)&!head(:relcl)> $clause"
      - "!PUNCT ,? <so&!next(that/many/much)> $own_clause"
    examples:
      - "We sang songs [while] Dad cooked."
      - "[When] I get home, I feed the fish."
      - "It was dark, [so] we took a torch."
    near_misses:
      - "When do you feed the fish?"
      - "It was so dark."
    openers: ["{When|If|While} {I|we|you|it}", "When {people|they}", "… when", "… while"]

  - id: 278
    level: B1
    type: FORM
    name: "More conjunctions: 'although', 'until', 'since', 'as'"
    explanation: "Words such as although, until, since, before and after link a clause about time, reason or contrast to the main idea."
    topics: [subordinate clauses]
    family: *simple
    pattern:
      - "<although/whether | though&!prev(as)&!next(PUNCT)> $clause"
      - "<until/till/since/before/after/as&:mark&!next(if/though/soon/long/well/far)&!prev(as ADJ/ADV)> $clause"
      - "<until/till/since/before/after> i/he/she/we/they"
      - "<so that> $clause"
    examples:
      - "We waited [until] the rain stopped."
      - "[Although] she is small, she is very strong."
      - "Wash your hands [before] you eat."
    near_misses:
      - "We waited until midnight."
      - "Wash your hands before dinner."
    openers: ["{Although|Before|After} {I|we|they}", "Although it {is|was}", "Before you", "… until", "… although"]

  - id: 279
    level: B2
    type: FORM
    name: "A wide range of conjunctions: 'once', 'whereas', 'unless'"
    explanation: "Once, whereas, unless, except that and provided express exact relations of time, contrast and condition."
    topics: [subordinate clauses]
    family: *simple
    pattern:
      - "<whereas/unless/whilst> ,? $clause"
      - "<once&!prev(at)&:mark> $clause"
      - "<once&!prev(at)> $person (have/has/are/is | @present_simple)"
      - "<except/provided/providing that> $clause"
      - "<except/provided/providing> i/you/he/she/we/they/it/there (AUX/not/ADV)* @finite"
    unless: "~tell/~say $object_pronoun? <once> that"
    examples:
      - "[Once] the paint is dry, you can hang the picture."
      - "Frogs have smooth skin, [whereas] toads are bumpy."
      - "The twins look alike, [except that] one wears glasses."
    near_misses:
      - "I go swimming once a week."
      - "Everyone came except Tom."
    openers: ["Once {you|we} {have|are}", "Unless {you|we|it|they}", "Once it {is|was}", "… unless", "… whereas"]

  - id: 280
    level: B2
    type: FORM
    name: "Conjunctions of several words: 'as soon as', 'despite the fact that'"
    explanation: "Phrases such as as soon as, as long as and due to the fact that work as single conjunctions before a clause."
    topics: [subordinate clauses]
    pattern:
      - "<as soon/long as | as if/though | in order that | (despite | in spite of | due/owing to | because of) the fact that> !possible&!@finite (!@finite/,){0,9} @finite"
    examples:
      - "The birds flew off [as soon as] we opened the door."
      - "She finished the race [despite the fact that] her knee hurt."
      - "He talks [as though] he knew everything."
    near_misses:
      - "Please reply as soon as possible."
      - "She finished the race despite the pain."
    openers: ["As soon as {I|we|you|it|they}", "As long as {you|we|it}", "{Despite|Due to} the fact that", "… as soon as", "… as long as"]

  - id: 281
    level: C1
    type: FORM/USE
    name: "'Whatever', 'wherever', 'however' opening a sentence"
    explanation: "A fronted -ever clause sweeps aside every alternative and highlights the one thing that stays true."
    topics: [subordinate clauses, emphasis]
    pattern:
      - "(^ | `;` | ^ CC/so/however ,?) <whatever/wherever/whoever/whichever&!next(PUNCT)> ... (@finite/, ... @finite/@imperative)"
      - "(^ | `;` | ^ CC/so ,?) <however> ADJ/hard/much/often/well/carefully/long/far (i/you/he/she/it/we/they | DT/PRP$ NOUN) ... @finite ... @finite/@imperative"
    unless:
      - "<whoever> (!,/$person)* $"
      - "<whoever> VERB (!,/$person)* MD/is/has"
      - "<whatever> $person MD VB DT"
      - "<whatever/whoever/whichever> is/was/are/has/happened/happens (!,/$person)* (MD/is/was | $)"
      - "^ <whatever> happened to"
      - "<whatever/wherever/whoever/whichever> $person VERB is/was $wh/DT"
      - "<whoever> is/was (!,/$person)* @finite"
    examples:
      - "[Whatever] the judges decide, you should be proud."
      - "[However] hard he pushed, the door would not move."
      - "[Wherever] she travels, she takes a sketchbook."
    near_misses:
      - "However, the door would not move."
      - "Take whatever you need."
    openers: ["Whatever {happens|happened|you choose|we do|the reason is},", "Wherever {you go|we look|we went},", "However hard {it is|it was|we try|I tried},"]

  - id: 282
    level: C2
    type: FORM/USE
    name: "'In that' to specify in what respect"
    explanation: "In that introduces the precise sense in which a claim is true."
    topics: [subordinate clauses, "reason, purpose and result"]
    pattern: "!PUNCT ,? <in&!prev(~believe/~result/~come/~put/~go) that> (i/you/he/she/it/we/they/there | DT/PRP$ ADJ? NOUN+) (AUX/not/ADV)* @finite"
    unless:
      - "(CC | interested/part/~participate/involved/~live/~stay/~work | ~moment/~time/~day/~place/~situation/~world/~room/~house/~city/~town/~country/~show/~programme/~period/~year/~way/~case ,?) <in that>"
    examples:
      - "Bats are unusual among mammals [in that] they can fly."
      - "The plan is flawed [in that] it ignores the cost."
      - "We were fortunate, [in that] the storm passed to the north."
    near_misses:
      - "Bats live in that cave."
      - "In that case we should leave."
    openers: ["{It|This} is {unusual|different|special} in that it", "It was {unusual|different} in that it", "{I am|I was} lucky in that I", "They {differ|are similar|were alike} in that they", "We were fortunate in that we"]
