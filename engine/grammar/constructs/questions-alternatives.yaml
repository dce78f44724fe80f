category: Questions
subcategory: alternative questions

define:
  or: "or&after(`?`)&!before(@tag)&!next(not/so)"
  operator: "am/is/are/was/were/do/does/did/have/has/MD"
  word: "NOUN/PROPN/ADJ/ADV/NUM/VBG"

constructs:
  - id: 1008
    level: A2
    type: FORM
    name: "Questions with 'or' between two words"
    explanation: "Put or between two words to ask someone to choose: Tea or coffee?"
    topics: [alternative questions, questions]
    pattern:
      - "<NOUN/PROPN $or NOUN/PROPN>"
      - "<VBG $or VBG>"
      - "<ADJ/VBN $or ADJ/VBN>"
      - "<ADV/RP $or ADV/RP>"
      - "<NUM $or NUM>"
      - "<VB $or VB> `?`/:dobj/DT"
    unless:
      - "HYPH _ <or>"
      - "<or> _ HYPH"
      - "if/whether/either/why/any ... <or>"
      - "what/how about ... <or>"
      - "<or> _ _{8,40} `?`"
      - "is/are there ... <or>"
    examples: ["Would you like [tea or coffee]?", "Is your school [big or small]?", "Shall we eat [inside or outside]?"]
    near_misses:
      - "You can have tea or coffee."
      - "Would you like tea and cake?"
      - "What about swimming or cycling?"
    openers: ["{Is|Was} {it|that} <JJ> … or", "Do you prefer … or", "{Is|Was} {it|that} {easy|good|big|new} or"]

  - id: 1009
    level: B1
    type: FORM
    name: "Questions with 'or' between two phrases"
    explanation: "Offer a choice between two groups of words: Shall we meet at the station or outside the cinema?"
    topics: [alternative questions, questions]
    pattern:
      - "<ADP&!of $noun_phrase ,? $or ADP $noun_phrase>"
      - "<DT/PRP$ ADJ/NOUN/PROPN/NUM/HYPH{1,4} ,? $or DT/PRP$ ADJ/NOUN/PROPN/NUM/HYPH{1,4}> !@finite/@auxiliary"
      - "<$word ,? $or (ADP $noun_phrase | DT/PRP$/ADJ ADJ/:compound* NOUN | to VB)> !@finite/@auxiliary"
    unless:
      - "what/how about ... <or>"
      - "<or> other/something/anything"
      - "any/why ... <or>"
    examples:
      - "Shall we meet [at the station or outside the cinema]?"
      - "Did you take [the red bag or the blue bag]?"
      - "Are you going [by bus or on foot]?"
    near_misses: ["We can meet at the station or outside the cinema.", "Tea or coffee?"]
    openers: ["Do you prefer the … or the", "Would you like a … or a", "{Is|Was} it a … or a", "{Do|Did} you do it alone or with", "{Is|Was} it a good thing or a"]

  - id: 1010
    level: B1
    type: FORM/USE
    name: "Questions ending in 'or something else'"
    explanation: "Finish a list of choices with 'or something else?' to leave the answer open."
    topics: [alternative questions, questions]
    pattern: "<$or maybe/perhaps? something/anything/somewhere else/different>"
    examples: ["Do you want soup, salad [or something else]?", "Was it a fox [or something else]?", "By bus, by bike [or maybe something else]?"]
    near_misses: ["We can have soup or something else.", "Do you want something else?"]
    openers: ["{Is it|Was it|Do you want|Do you mean} … or something else", "{Is|Was} it that, or something else?"]

  - id: 1011
    level: B1
    type: FORM
    name: "Questions with 'or' between two clauses"
    explanation: "Join two whole questions with or to ask which one is true."
    topics: [alternative questions, questions]
    pattern:
      - "@verb ... <or $operator&!(have/do&!next(not? $person)) not? ($noun_phrase | there) $adverb? VB/VBG/VBN?> ... `?`"
      - "@question ... <or $operator $person $adverb? VB/VBG/VBN?>"
    examples: ["Shall I wait, [or are you] busy?", "Did he walk [or did he take] the bus?", "Is it broken, [or does it need] a battery?"]
    near_misses: ["Did he walk or run?", "He walked or he took the bus."]
    openers: ["Do you <VB> … or do you", "Did you <VB> … or did you", "Is it <JJ> … or is it", "Do you agree, or do you", "Is that right, or {do you|is it}", "Was that all, or did you"]

  - id: 1012
    level: B1
    type: FORM/USE
    name: "Questions ending in 'or not'"
    explanation: "End a question with 'or not?' to push for a clear yes or no, often when you are tired of waiting."
    topics: [alternative questions, questions]
    pattern: ["<or not> `?`", "@yes_no ... <or not> $"]
    unless: "^ $wh ... <or not> `?`"
    examples: ["Are you coming [or not]?", "Well, did it work [or not]?", "can we go [or not]"]
    near_misses: ["Believe it or not, it worked.", "Are you not coming?"]
    openers: ["{Do you|Did you|Should we|Will you} <VB> … or not", "{Is|Was} it <JJ> … or not", "{Do you agree|Is that true|Did it work|Is it a good idea} or not?"]

  - id: 1013
    level: C1
    type: FORM/USE
    name: "Questions with an extreme alternative"
    explanation: "Set a drastic opposite against the first option to give a question rhetorical force."
    topics: [alternative questions, questions, emphasis]
    pattern:
      - "<$or (is it | rather/quite/just/perhaps)? the exact/very/complete/total? opposite/contrary/reverse>"
      - "<$or (is/are/was it/they/this)? merely/simply/nothing/none/never> !`?`"
      - "<$or (is/are/was it/they/this)? just? a/an/the? ADJ? curse/disaster/nightmare/catastrophe/hell/foe/menace/threat/myth/illusion/madness/waste/evil/hindrance/burden/villain>"
      - "<$or a/an complete/total/utter NOUN>"
    examples: ["Is fame a gift [or a curse]?", "Will the plan ease traffic, [or quite the opposite]?", "Was it a triumph [or a total failure]?"]
    near_misses: ["Is it a cat or a dog?", "Fame can be a gift or a curse."]
    openers: ["{Is|Was} {it|this} a blessing or a curse?", "{Is|Was} {it|this} {progress|the answer}, or merely", "{Is|Was} it … or merely"]

  - id: 1014
    level: C1
    type: FORM/USE
    name: "Tentative questions: one modal, two suggestions"
    explanation: "Let one modal serve two suggestions joined by or, so that neither sounds like an order."
    topics: [alternative questions, questions, ellipsis]
    pattern: "<or&after(`?`) maybe/perhaps/even/just? VB&:conj&before(could/might/(should&before(maybe/perhaps)) $person? ADV? VB _ _* or ADV?)&!prev(VB or)>"
    examples:
      - "Perhaps we could hire a hall [or borrow] the gym?"
      - "Could you lower the price [or perhaps offer] free delivery?"
      - "Maybe they might send a letter [or ring] the office?"
    near_misses: ["We could hire a hall or borrow the gym.", "Could we hire a hall, or should we borrow the gym?"]
    openers: ["{Perhaps we could|Maybe you could|Could we perhaps|Could you} <VB> … or", "{Could you|Could we} {try it again|change it} or perhaps"]

  - id: 1015
    level: C2
    type: FORM
    name: "Alternative questions with words left out"
    explanation: "Drop the repeated subject and auxiliary from later alternatives to keep a long question elegant."
    topics: [alternative questions, questions, ellipsis]
    pattern:
      - "@yes_no ... , VB/VBP&:conj _ _+ <$or $adverb? VB/VBP&:conj> _ _"
      - "@yes_no ... !VB <$or $adverb? VB/VBP&:conj&sent(%B2&NOUN/VERB/ADJ | @yes_no&@negative | is it not | ^ should NOUN/we)&!before(could/might)> _ _ _"
    examples:
      - "Should we repair the bridge, close it for good [or build] a new one?"
      - "Should the state subsidise the arts [or leave] them to the market?"
      - "Do tourists enrich a town, change its character [or simply drive] up the rents?"
    near_misses: ["Do you walk or run?", "Should we repair the bridge, or should we close it?"]
    openers: ["Should {we|society} <VB> … or", "Should we embrace it or", "Should we {accept it, change it|tolerate this, ignore it} or"]
