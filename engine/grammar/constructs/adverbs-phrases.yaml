category: Adverbs
subcategory: adverb phrases

define:
  modified: "ADV&(-ly/well/fast/hard/early/late/soon/often/far)&!really/only/finally"
  comment: >-
    luckily/unluckily/fortunately/unfortunately/sadly/happily/surprisingly/strangely/oddly/funnily/interestingly/curiously/
    ironically/amazingly/naturally/thankfully/regrettably/importantly/conveniently

constructs:
  - id: 141
    level: A1
    type: FORM
    name: "'Very' + adverb: 'very much', 'very often'"
    explanation: "Use 'very' to make words like much, soon and often stronger."
    topics: [adverbs of degree, adverbs]
    pattern: "very much/soon/often/early/late/well&!:amod"
    unless: "<very well> (`-` | known)"
    examples:
      - "I like music [very much]."
      - "Dad comes home [very late]."
      - "We swim [very often] in summer."
    near_misses:
      - "The music is very loud."
      - "Dad comes home late."
    openers: ["{Thank you|I like it|I liked it} very much", "Very {soon|often}", "It {works|worked|went} very well"]

  - id: 142
    level: A2
    type: FORM
    name: "Two adverbs together: 'so much', 'very quickly'"
    explanation: "Put very, so or really before another adverb to say how much, how often or how well."
    topics: [adverbs of degree, adverbs]
    family: {name: adverb with adverb, word: "ADV&next(ADV)"}
    pattern: "very/so/really/too $modified/(much&!:amod&!next(NOUN/of))"
    unless:
      - "so far"
      - "~do/~give/~learn/~cost/~spend/~say/~mean/~know/~pay/~offer/~lose $object_pronoun? <so/too much>"
    examples:
      - "She reads [very quickly]."
      - "I like this song [so much]."
      - "They worked [really hard]."
    near_misses:
      - "She is a very quick reader."
      - "There is so much noise."
    openers: ["{I love|I loved} it so much", "It {works|worked|went} {very|really} well", "It {happens|happened|can change} very quickly"]

  - id: 143
    level: B1
    type: FORM
    name: "Two adverbs together: 'quite well', 'almost always'"
    explanation: "Adverbs such as quite, rather, almost and just can adjust the adverb that follows them."
    topics: [adverbs of degree, adverbs]
    family: {name: adverb with adverb, word: "ADV&next(ADV)"}
    pattern: "quite/pretty/rather/fairly $modified | almost/nearly always/never/everywhere/immediately | just/far/much/way too | hardly ever | right away | only just/recently"
    examples:
      - "I know the area [quite well]."
      - "He is [almost always] late."
      - "The film was [far too] long."
    near_misses:
      - "The area is quite nice."
      - "He almost fell."
    openers: ["{I|We|People|It is|It was} almost always", "{I|We} hardly ever", "It {works|worked} quite well", "It {is|was} just too"]

  - id: 144
    level: B2
    type: FORM
    name: "Comparative adverbs: 'more easily', 'faster than'"
    explanation: "Compare actions with more or less + adverb, with an -er form, or with as + adverb + as."
    topics: [comparatives, adverbs]
    pattern:
      - "(much/far/even | a lot/bit)? more/less $modified&!likely"
      - "(much/far/even | a lot/bit)? faster/harder/quicker/better/earlier/longer/louder/slower/worse&ADV&head(VERB) than"
      - "as $modified&!soon/far/well as"
    unless:
      - "~be more/less <-ly>"
      - ", <as _ as> it/that is/was ,"
    examples:
      - "You should check your work [more carefully]."
      - "Sound travels [faster than] a car."
      - "We eat out [much less often] these days."
    near_misses:
      - "You should be more careful."
      - "A plane is faster than a car."
    openers: ["It {works|worked|happens|happened} more <RB>", "{You can|We can|We could} do it more {easily|quickly|often}", "It {happens|happened} more often"]

  - id: 145
    level: C1
    type: FORM
    name: "Two adverbs together: a wide range"
    explanation: "Pairing less common adverbs, as in relatively easily, lets you measure an action precisely."
    topics: [adverbs of degree, adverbs]
    family: {name: adverb with adverb, word: "ADV&next(ADV)"}
    pattern: "extremely/relatively/incredibly/remarkably/reasonably/surprisingly/amazingly/exceptionally/perfectly/comparatively/unbelievably/equally/somewhat/sufficiently/particularly/increasingly/unusually/alarmingly/totally/completely/terribly/absolutely $modified | almost ADV&-ly&!immediately/daily/only"
    unless:
      - "<equally -ly> ADJ"
      - "ADV&next(`-`) | not surprisingly"
    examples:
      - "The fault can be fixed [relatively easily]."
      - "The ice is melting [alarmingly fast]."
      - "Both teams played [exceptionally well]."
    near_misses:
      - "The fault can be fixed very easily."
      - "The repair is relatively easy."
    openers: ["It {works|worked} {exceptionally|surprisingly} well", "It {happens|happened} incredibly quickly", "{It is|It was|They are} almost certainly", "You can do it relatively easily"]

  - id: 146
    level: C1
    type: FORM/USE
    name: "Adverb + 'enough': 'oddly enough'"
    explanation: "Enough after an adverb, as in oddly enough, underlines the comment that the adverb makes."
    topics: [adverbs]
    pattern:
      - "$comment/(ADV&-ly&!early/only/really/nearly/hardly/barely/probably/usually/definitely/certainly/actually/simply) enough&!next(NOUN)"
      - "$clause_start <sure/soon enough>"
    unless:
      - "<!$comment&!prev($clause_start) enough&!next(,)>"
    examples:
      - "[Oddly enough], nobody noticed the mistake."
      - "[Funnily enough], we were born on the same day."
      - "The key was, [strangely enough], still in the lock."
    near_misses:
      - "The room is big enough."
      - "Oddly, nobody noticed."
    openers: ["Interestingly enough,", "Strangely enough,", "Funnily enough,", "Oddly enough,"]

  - id: 147
    level: C1
    type: FORM/USE
    name: "Adverb + prepositional phrase: 'luckily for us'"
    explanation: "A prepositional phrase after a fronted adverb highlights whom or what the comment concerns."
    topics: [adverbs, emphasis]
    pattern:
      - "$clause_start <$comment enough? for $noun_phrase>"
      - "^ <especially/particularly in/for/during/at/with/among $noun_phrase> _{0,8} , _{0,5} @finite"
      - "independently of $noun_phrase"
    examples:
      - "[Fortunately for the crew], the storm changed course."
      - "[Sadly for us], the tickets had sold out."
      - "[Particularly in winter], the road can be treacherous."
    near_misses:
      - "Fortunately, the storm changed course."
      - "We waited sadly for the bus."
    openers: ["{Luckily|Fortunately|Unfortunately|Sadly} for {us,|me,|them,}"]

  - id: 148
    level: C2
    type: FORM
    name: "Adverb with a modifier before it and a complement after it"
    explanation: "An adverb can head a full phrase, graded in front and completed behind: quite independently of the others."
    topics: [adverbs]
    pattern:
      - "almost/quite/so/rather/entirely/completely/totally/somewhat/largely/very (independently/separately of/from | differently from/to/than | exclusively/solely for/on/to/in/with/by/of/from/at | simultaneously with)"
      - "quite/so entirely/completely/wholly/directly/purely/totally/perfectly/closely of/from/for/in/to/on/with/by/at"
      - "very/quite/most/rather fortunately/unfortunately/luckily/importantly/sadly for"
      - "<so ADV&-ly&%B1> (ADP _{1,4})? that"
    examples:
      - "The two teams reached the answer [quite independently of] each other."
      - "Koalas feed [almost exclusively on] eucalyptus."
      - "She writes [rather differently from] her contemporaries."
    near_misses:
      - "The two teams worked independently."
      - "Koalas feed on eucalyptus."
    openers: ["It {depends|depended} almost exclusively on", "{They rely|They relied|We focus|We focused} almost exclusively on", "It {works|worked} quite differently from", "Quite independently of"]
