category: Determiners
subcategory: possessives

define:
  owned: "(ADJ/NUM/:amod/:compound/HYPH/(ADV&head(:amod))/(,/and&prev(ADJ))){0,5} (NOUN/PROPN&!:compound)"
  s: "POS&`'s`"
  apostrophe: "POS&`'`"
  irregular: "children/people/men/women/mice/geese/sheep/grandchildren/policemen/gentlemen/businessmen/fishermen/firemen"

constructs:
  - id: 318
    level: A1
    type: FORM
    name: "'My', 'your', 'his', 'her' and 'our' + noun"
    explanation: "Use my, your, his, her or our before a noun to say whose it is."
    topics: [possessives]
    pattern: "my/your/his/her/our&PRP$ $owned"
    examples:
      - "This is [my pencil]."
      - "What is [your favourite colour]?"
      - "[Her brother] is six."
    near_misses:
      - "This pencil is mine."
      - "I can see her."
    openers: ["{My|Our|Your}", "{My|Our|Your} {first|best}", "{What is|What was} your", "{It is|It was} {my|our}"]

  - id: 319
    level: A2
    type: FORM
    name: "Possessive 's after a singular noun or a name"
    explanation: "Add 's to a name or a noun to show who something belongs to."
    topics: [possessives]
    pattern: "NN/NNP&!$irregular/one $s $owned"
    examples:
      - "That is [Anna's bike]."
      - "The [dog’s bowl] is empty."
      - "We met at my [uncle's new house]."
    near_misses:
      - "Anna's at school."
      - "The dogs are hungry."
    openers: ["{The world's|A person's|My friend's|Today's|The day's}", "{It is|It was} {the world's|my friend's}", "The {group's|family's}"]

  - id: 320
    level: A2
    type: FORM
    name: "'Some of my', 'all of your' + noun"
    explanation: "Put 'some of' or 'all of' before my, your or our to say how many or how much."
    topics: [possessives, quantifiers]
    pattern: "(all/some/most/many/both/any/each/none/much/several/half/few/one/two/three | a lot | lots) of PRP$ $owned"
    examples:
      - "[Some of my cousins] live in Canada."
      - "She ate [all of her lunch]."
      - "[Most of our lessons] are in the morning."
    near_misses:
      - "Some cousins live in Canada."
      - "This is a photo of my cousins."
    openers: ["{Some|Most|One|All} of {my|our|your}", "Many of their", "Do any of your"]

  - id: 321
    level: B1
    type: FORM
    name: "'Their' + noun"
    explanation: "Use 'their' for something that belongs to two or more people or things."
    topics: [possessives]
    pattern: "their $owned"
    examples:
      - "The twins lost [their keys]."
      - "Birds build [their nests] in spring."
      - "[Their new flat] is near the river."
    near_misses:
      - "The keys are theirs."
      - "They're near the river."
    openers: ["Their", "Their {first|main|own}", "{People|They} {have|had|use|used} their", "… their"]

  - id: 322
    level: B1
    type: FORM
    name: "Possessive 's after an irregular plural: 'children's'"
    explanation: "Plurals that don't end in -s, like children and people, add 's."
    topics: [possessives]
    pattern: "$irregular $s $owned"
    examples:
      - "The [children's toys] are everywhere."
      - "She plays for the [women’s team]."
      - "Don't read other [people's messages]."
    near_misses:
      - "The child's toys are everywhere."
      - "The girls' team won."
    openers: ["{People's|Other people's|Most people's|Some people's|Children's}", "It {can change|changed|affects} people's", "… people's"]

  - id: 323
    level: B2
    type: FORM
    name: "'Its' + noun"
    explanation: "Its, with no apostrophe, shows that something belongs to a thing, a place or an animal."
    topics: [possessives]
    pattern: "its&PRP$ $owned"
    unless: "its a/an/the/not/very/so/really"
    examples:
      - "The town is famous for [its market]."
      - "The tree has lost [its leaves]."
      - "Every job has [its own problems]."
    near_misses:
      - "It's a famous market."
      - "The trees have lost their leaves."
    openers: ["Its", "Its {main|first|own}", "{It has|It had|Each one has|Everything has} its own", "{Despite|Because of} its", "… its"]

  - id: 324
    level: B2
    type: USE
    name: "Singular 'their' for anyone or for a group"
    explanation: "Their can refer back to everyone, a person or a team when you don't want to say his or her."
    topics: [possessives]
    pattern: >-
      (everyone/everybody/someone/somebody/anyone/anybody/nobody/whoever | no one | every/each ADJ? NN/one&!$time_noun |
      a/an/the/any ADJ? (person/student/child/teenager/team/government/company/family/individual/customer/band/club&:nsubj))
      (!NNS/NNPS/they/them/people/and){0,8} <their $owned>
    examples:
      - "Somebody has left [their umbrella]."
      - "Each student must bring [their own lunch]."
      - "The team celebrated [their win]."
    near_misses:
      - "The students brought their own lunch."
      - "Somebody has left an umbrella."
    openers: ["{Everyone|Each person} {has|had} their own", "Everybody {should do|did} their", "Anyone can find their", "{Everyone|Someone|Nobody} … their"]

  - id: 325
    level: B2
    type: FORM
    name: "Apostrophe after a plural noun: 'my parents' car'"
    explanation: "When a plural already ends in -s, add only an apostrophe to show possession."
    topics: [possessives]
    pattern: "NNS/NNPS&-s&!series/species $apostrophe $owned"
    examples:
      - "I borrowed my [parents' car]."
      - "The [teachers’ room] is upstairs."
      - "We could hear the [neighbours' dog]."
    near_misses:
      - "I borrowed my father's car."
      - "The teachers are upstairs."
    openers: ["{My|Our|Your} {friends'|parents'}", "The {students'|others'|experts'|users'|visitors'}", "Their parents'"]

  - id: 326
    level: B2
    type: FORM
    name: "Double possessive: 'a friend of my sister's'"
    explanation: "Of plus a noun with 's picks out one of several that someone has."
    topics: [possessives]
    pattern: "<a/an/some/this/that/another/NUM ADJ{0,2} NOUN of PRP$/the? ADJ? NOUN/PROPN{1,2} `'s`/POS> ($ | PUNCT&!HYPH&!`\"` | ADP/CC/AUX/VBD/VBZ/PRON/SCONJ/DET)"
    examples:
      - "He is [a colleague of my mother's]."
      - "It was [an old idea of Maria's]."
      - "I stayed with [a cousin of my friend's] in Leeds."
    near_misses:
      - "It is a photo of my mother's garden."
      - "He is a colleague of mine."
    openers: ["{A|An old} friend of my {father's|mother's|brother's} {has|was}", "{It is|It was} an idea of my {friend's|teacher's},"]

  - id: 327
    level: C1
    type: FORM
    name: "'One's' for people in general"
    explanation: "In formal style, one's means 'belonging to any person'."
    topics: [possessives]
    pattern: "one&!prev(no/DT/ADJ/every/some/any) $s (own&!next(NOUN/ADJ) | $owned)"
    unless: "PROPN <one&@capital>"
    examples:
      - "It is hard to admit [one's mistakes]."
      - "Travel broadens [one’s outlook]."
      - "There is nothing like a room of [one's own]."
    near_misses:
      - "It is no one's fault."
      - "The blue one's mine."
    openers: ["One's own", "{Finding|Knowing|Changing|Doing} one's", "It {is|was} {important|hard} to {know|change} one's", "It can change one's"]

  - id: 328
    level: C2
    type: FORM
    name: "Apostrophe alone after a singular noun ending in 's'"
    explanation: "A singular noun or name that ends in -s may take just an apostrophe to mark possession."
    topics: [possessives]
    pattern: "(NNP&-s&!-ires/-ers/-ents/-nds/-ims/-ays/-ans/-ors/-ts)/series/species/-ss/campus/bus/virus $apostrophe $owned"
    unless:
      - "the/all/PRP$ ADJ? <NNP&!-ss/series/species/campus/bus/virus $apostrophe>"
      - "`'`&!POS ... `'`"
    examples:
      - "We are studying [Dickens' novels]."
      - "The [species' habitat] is shrinking."
      - "Have you seen [James' drawing]?"
    near_misses:
      - "The students' drawings are on the wall."
      - "Have you seen Jane's drawing?"
    openers: ["{The|This} {series'|species'}", "{James'|Charles'}", "The {business'|process'}"]

  - id: 329
    level: C2
    type: FORM
    name: "Possessive 's with the noun left out"
    explanation: "The noun after 's can be dropped when it has been mentioned or is obvious."
    topics: [possessives, ellipsis]
    pattern: "~be/than/as/like/from/to/unlike/and/but/not/especially/including/while/whereas/with/~prefer <DT/PRP$? ADJ? NOUN/PROPN{1,2} (POS&(`'s`/prev(NNS)) | is&@contracted&next($ | ,/`;`/is/was/are/were))> ($ | ,/`;` | is/was/are/were/has/had/MD)"
    unless:
      - "<(NOUN&!-er/-ers/-or/-ors/-ist/-ists/-ant/-ants/-ent/-ents/-ian/-ians/~man/~woman/~child/people/person/~friend/~boy/~girl/~wife/~husband/~son/mum/mom/dad/~uncle/~aunt/~cousin/~baby/~family/~captain/~king/~queen/~neighbour/~colleague/~rival/~boss/~company/~school/~country/~team/~dog/~cat/~year/~week/~month/yesterday/today)/~computer/cd/dvd/tv/pc/ufo POS/(is&@contracted)>"
      - "~mcdonald/~macdonald/~sainsbury/~doctor/~dentist/~hairdresser/~chemist | `'`&!POS ... `'`"
      - "~store/~shop/~restaurant/~brand/~chain/~place/~company like/including <PROPN+ _>"
      - "~visit/~go/~come/~eat _{0,3} to/and <PRP$? NOUN/PROPN{1,2} POS/is>"
      - "ADJ/VERB/NOUN&!JJR/~compare/candle/similar/close/identical/compared/superior/inferior/equal/next/different/common&!before(~compare/~prefer) to/with <DT/PRP$? ADJ? NOUN/PROPN{1,2} POS/is> ($ | ,)"
    examples:
      - "My handwriting is worse than [my brother's]."
      - "The final decision was [the captain's]."
      - "That scarf isn't mine; it is [Helen's]."
    near_misses:
      - "That is my brother's handwriting."
      - "Helen's coming later."
    openers: ["My {view|experience} {is|was} different from my friend's,", "The {idea|choice} was {my friend's|the teacher's},", "One person's {view|experience} is not like another person's,", "My way {is|was} like my friend's,"]

  - id: 330
    level: C2
    type: FORM
    name: "Two possessives in a row: 'my friend's sister's dog'"
    explanation: "Possessive forms can be chained, each one owning the next."
    topics: [possessives]
    pattern: "NOUN/PROPN POS ADJ{0,2} NOUN/PROPN{1,2} POS $owned"
    unless: "`'`&!POS ... `'`"
    examples:
      - "We looked after my [neighbour's daughter's rabbit]."
      - "[Tom's sister's wedding] is in June."
      - "I have forgotten her [friend's mother's name]."
    near_misses:
      - "We looked after my neighbour's rabbit."
      - "Tom's sister's getting married."
    openers: ["{My|Our|A} friend's {family's|sister's|father's}", "A {person's|child's} family's", "My {family's|neighbour's} friend's"]
