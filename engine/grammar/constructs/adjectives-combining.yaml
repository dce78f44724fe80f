category: Adjectives
subcategory: combining

define:
  adjective: "(ADJ&!other/more/most/many/much/few/less/such/same/own/several/first/second/last/next)/(VBN/VBG&:acomp/:amod)"
  item: "not? (ADV&!WRB/then/therefore){0,2} (a bit/little)? (_&@hyphenated `-`)* $adjective/(VBN/VBG&@hyphenated)"
  detached: "(ADV&!WRB/however)? (_&@hyphenated `-`)* $adjective/VBN/(VBD&-ed)/cold/calm/patient/simple"
  linking: "~be/~feel/~look/~seem/~become"
  compound: "_&@hyphenated (`-` _&@hyphenated)+"
  describes: "(:amod/:acomp/ADJ)/(VBN/VBG&!@finite)/(VBN&prev(well `-`))"
  everyday: >-
    good/nice/bad `-` looking | well `-` known/dressed/paid/organised/organized/done | old `-` fashioned |
    second `-` hand | full/part `-` time | hard `-` working | brand `-` new | world `-` famous |
    long/short/dark/fair/red `-` haired/sleeved | blue/green/brown `-` eyed | left/right `-` handed | middle `-` aged |
    home/hand `-` made | first `-` class | air `-` conditioned | NUM `-` year/years `-` old |
    NUM `-` day/week/hour/minute/star
  further: >-
    up/out `-` to/of `-` date | state `-` of `-` the `-` art | long/short `-` term/distance/lasting |
    _ `-` friendly/free/proof/quality/tech/speed/class/cost/level/scale/made/speaking/sized | face `-` to `-` face |
    day `-` to `-` day | last `-` minute | open `-` air | so `-` called | non `-` stop |
    well `-` educated/equipped/prepared/trained/qualified/built/designed/written/behaved/balanced/off |
    self `-` confident | duty `-` free
  not_adjectives: "NUM `-` NUM | ~t/~e `-` _ | _ `-` in `-` ~law | @capital&!prev(^) `-` @capital | co/re/ex `-` VERB/NOUN"

constructs:
  - id: 1
    level: A1
    type: FORM
    name: "Two adjectives joined with 'and'"
    explanation: "Use 'and' between two adjectives to say two things about someone or something."
    topics: [adjective order, adjectives]
    pattern: "$adjective&!JJR and very/really/so/quite? $adjective&!JJR&(!:amod)/(prev(:amod and))"
    examples:
      - "My cat is [small and black]."
      - "The children are [tired and very hungry]."
      - "It is a [warm and sunny] day."
    near_misses:
      - "I have a cat and a dog."
      - "My cat is small but strong."
    openers: ["{It is|It was|They are|They were} <JJ> … and", "{It is|It was} {nice|simple|quick} and", "{I am|I was} happy and"]

  - id: 2
    level: A2
    type: FORM
    name: "Two adjectives joined with 'but'"
    explanation: "Use 'but' between two adjectives when one is good and the other is not so good."
    topics: [adjective order, adjectives]
    pattern: "~be not? (ADV/a/bit/little){0,3} <$adjective ,? but not? ADV{0,2} $adjective&!:amod>"
    unless: "not only ... <but>"
    examples:
      - "Our flat is [small but comfortable]."
      - "We were [tired but very happy]."
      - "The test wasn't [long but difficult]."
    near_misses:
      - "Our flat is small but I love it."
      - "We were tired and hungry."
    openers: ["{It is|It was|They are|They were} {simple|small|good} but", "It {is|was|can be} difficult but"]

  - id: 3
    level: B1
    type: FORM
    name: "Two adjectives with a comma before a noun"
    explanation: "Two adjectives in front of a noun can be separated by a comma, with your opinion or the size first."
    topics: [adjective order, adjectives]
    pattern: "$adjective&(:amod/prev(DT/PRP$/IN)) , very? $adjective&:amod ADJ/:compound? NOUN"
    examples:
      - "They live in a [tiny, wooden house]."
      - "It was a [cold, dark night]."
      - "She has [long, curly hair]."
    near_misses:
      - "They live in a tiny house."
      - "The night was cold, dark and wet."
    openers: ["{It is|It was} a {small|simple|long|beautiful},", "{There is|There was|We have|We had} a {big|small},", "You need a clear,"]

  - id: 4
    level: B1
    type: FORM
    name: "Two different comparatives joined with 'and'"
    explanation: "Join two comparatives with 'and' to give two differences at once."
    topics: [comparatives, adjective order]
    pattern: "(JJR/RBR/$plain_comparative&!more/less | more/less ADJ) ,? and much/even? (JJR/RBR/$plain_comparative&!more/less | more/less ADJ)"
    unless: &repeated
      - "more and more ADJ&!:amod | less and less ADJ&!:amod"
      - "better and better | worse and worse | bigger and bigger | smaller and smaller | faster and faster | higher and higher"
      - "harder and harder | easier and easier | stronger and stronger | closer and closer | louder and louder | darker and darker"
      - "colder and colder | hotter and hotter | warmer and warmer | longer and longer | shorter and shorter | older and older"
      - "weaker and weaker | larger and larger | lower and lower | deeper and deeper | richer and richer | poorer and poorer"
      - "fatter and fatter | thinner and thinner | taller and taller | happier and happier | busier and busier | heavier and heavier"
      - "cheaper and cheaper | slower and slower | nearer and nearer | brighter and brighter | wider and wider | angrier and angrier"
    examples:
      - "The new laptop is [thinner and lighter]."
      - "Trams are [cleaner and more comfortable] than buses."
      - "We want a [safer and greener] town."
    near_misses:
      - "The new laptop is thin and light."
      - "The sky grew darker and darker."
    openers: ["{It is|It was|They are|They were} {faster|easier|bigger} and", "{I feel|I felt} happier and"]

  - id: 5
    level: B1
    type: FORM
    name: "A list of three adjectives after 'be'"
    explanation: "In a list of adjectives, use commas and put 'and' before the last one."
    topics: [adjective order, adjectives]
    pattern: "$linking <$item (, $item)+ ,? and $item>"
    examples:
      - "Our coach is [kind, patient and funny]."
      - "The sea was [calm, clear, and very warm]."
      - "They are [cheap, light, strong and easy] to clean."
    near_misses:
      - "Our coach is kind and funny."
      - "I bought apples, pears and plums."
    openers: ["{It is|It was} {simple, quick|fun, easy} and", "{They are|They were} {small, light|kind, friendly} and", "{I feel|I felt} calm, happy and"]

  - id: 6
    level: B1
    type: FORM
    name: "The same comparative twice, joined with 'and'"
    explanation: "After get or become, repeat a comparative with 'and' for a change that goes on step by step."
    topics: [comparatives, adjective order]
    pattern: *repeated
    unless: "~do/~play/~work/~speak/~know/~understand $object_pronoun? <better and better>"
    examples:
      - "The days are getting [shorter and shorter]."
      - "The story became [more and more exciting]."
      - "The balloon grew [bigger and bigger]."
    near_misses:
      - "The days are getting shorter and colder."
      - "She reads more and more books."
    openers: ["{It gets|It got|Things are getting} {better and better|harder and harder}", "{It is becoming|It became|They are getting|I feel|I felt} more and more"]

  - id: 7
    level: B1
    type: FORM
    name: "Compound adjectives: everyday ones"
    explanation: "Two words joined by a hyphen can work as one adjective, like old-fashioned."
    topics: [adjectives]
    family: {name: compound adjectives, word: "ADJ"}
    pattern: "$everyday | good looking | well known | old fashioned"
    examples:
      - "My aunt is a [well-known] singer."
      - "That hat looks [old-fashioned]."
      - "He bought a [second-hand] bike."
    near_misses:
      - "My aunt sings well."
      - "He bought a T-shirt."
    openers: ["{It is|It was} {a well-known|an old-fashioned|a brand-new}", "{They are|They were} {well-known|hard-working}", "{A|One} well-known"]

  - id: 8
    level: B2
    type: FORM
    name: "Compound adjectives: more kinds"
    explanation: "Nouns, adjectives and short phrases can be hyphenated into one adjective, as in long-term or eco-friendly."
    topics: [adjectives]
    family: {name: compound adjectives, word: "ADJ"}
    pattern: "$further | up to date"
    unless: "$everyday"
    examples:
      - "We need a [long-term] plan."
      - "Is this map [up-to-date]?"
      - "They sell [eco-friendly] packaging."
    near_misses:
      - "It has been a long term at school."
      - "My aunt is a well-known singer."
    openers: ["{It is|It was|We need} {a long-term|a high-quality|an up-to-date}", "{The long-term|High-quality|Day-to-day}", "It was a last-minute"]

  - id: 9
    level: B2
    type: FORM
    name: "Longer adjective phrases describing a noun"
    explanation: "A whole phrase built round an adjective can describe a noun, as in 'a rapidly growing city' or 'a room full of books'."
    topics: [adjectives, noun phrases]
    pattern:
      - "ADV&-ly&!slightly/nearly/usually/actually/really/only/especially/particularly/mainly/mostly/probably/definitely&head(:amod) $adjective&:amod&!fewer :compound? NOUN"
      - "NOUN ADV? ADJ&:amod&head(NOUN)&child(:prep)&!due/such/next/worth/prior ADP $noun_phrase"
    unless:
      - "~find/~make/~keep/~consider/~leave DT/PRP$? NOUN ADV? <ADJ>"
      - "NOUN <guilty> of"
    examples:
      - "It is a [rapidly growing city]."
      - "She showed us a [room full of maps]."
      - "They run a [highly successful business]."
    near_misses:
      - "The city is growing rapidly."
      - "The room is full of maps."
    openers: ["{It is|It was|This is} {a highly|a surprisingly|an increasingly|a remarkably}", "{It is|It was} a {world|place} full of"]

  - id: 10
    level: C1
    type: FORM
    name: "Compound adjectives: a wide range"
    explanation: "Less common hyphenated adjectives, such as thought-provoking or narrow-minded, pack a whole idea into one word."
    topics: [adjectives]
    family: {name: compound adjectives, word: "ADJ"}
    pattern:
      - "well `-` to `-` do | down `-` to `-` earth | once `-` in `-` a `-` lifetime"
      - "_&@hyphenated&!NUM `-` (-ed/-ing/VBN&($describes/minded/going/consuming/provoking/dropping/mentioned))/(ADJ&!prev(non/anti/pre/post/multi/semi/mid/inter `-`))"
    unless: ["$not_adjectives", "$everyday", "$further"]
    examples:
      - "It was a [thought-provoking] lecture."
      - "Try not to be so [narrow-minded]."
      - "Copying by hand is [time-consuming]."
    near_misses:
      - "My aunt is a well-known singer."
      - "The lecture provoked a lot of thought."
    openers: ["{It is|It was} {a thought-provoking|a never-ending|a life-changing}", "It {can be|was} time-consuming", "{Stay|They are|They were} open-minded"]

  - id: 11
    level: C2
    type: FORM
    name: "Long strings of adjectives ending with 'and'"
    explanation: "Several precise adjectives can be piled up, with 'and' before the last, to build a detailed picture."
    topics: [adjective order, adjectives]
    pattern:
      - "DT/PRP$/IN/POS <$item (, $item)+ ,? and $item> NOUN"
      - "$item (, $item){2,6} ,? and $item"
    unless: "ADJ&!sent(ADJ&%B2&!@capital&(next(,/and)/prev(,/and ADV?)))"
    examples:
      - "She gave a [fluent, witty and persuasive] speech."
      - "He was [arrogant, impatient, vain and utterly ruthless]."
      - "We crossed a [bleak, barren and hostile] landscape."
    near_misses:
      - "The dog is big, black and friendly."
      - "She gave a concise and witty speech."
    openers: ["{It is|It was} a {flexible, practical|complex, demanding|vibrant, memorable} and", "{They are|They were} {diverse, vibrant|resilient, resourceful} and"]

  - id: 12
    level: C2
    type: USE
    name: "Adjectives set apart from their noun for focus"
    explanation: "A group of adjectives, cut off by commas before or after the noun, works like a clause without a verb and takes the spotlight."
    topics: [adjective order, emphasis]
    pattern:
      - "^ <$detached (, $detached)* ,? and/but/yet $detached> , (PRP | PROPN+ | DT/PRP$? ADJ{0,2} NOUN{1,2}) ADV? VERB/AUX"
      - "^ <$detached (, $detached){1,5}> , (PRP/PROPN | DT/PRP$ ADJ? NOUN) ADV? VERB/AUX"
      - "NOUN/PROPN&!prev(ADP _?) ,/`-`/`–`/`—` <$detached (, $detached)* ,? and/but/yet $detached> (,/`-`/`–`/`—` VERB/AUX)"
    unless:
      - "last but not least | first and foremost"
      - "ADJ ,/and NOUN/PROPN , ADJ"
    examples:
      - "[Cold, hungry and exhausted], the climbers reached the hut."
      - "The old house, [silent and empty], stood at the end of the lane."
      - "[Nervous but determined], she stepped onto the stage."
      - "[Amused but puzzled], the judge asked again."
    near_misses:
      - "The climbers were cold, hungry and exhausted."
      - "The silent, empty house stood at the end of the lane."
    openers: ["{Tired but happy|Nervous but determined|Calm and curious}, {I|we|they}", "{Simple yet powerful|Small but effective|Quick and easy}, {it|this}"]
