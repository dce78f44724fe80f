category: Adjectives
subcategory: modifying

define:
  adjective: "(ADJ&!many/much/few/more/most/less/other/same/own/first/last)/(VBN/VBG&:acomp/:amod)/tired/bored/excited/interested/worried/scared/surprised/pleased/crowded"

constructs:
  - id: 31
    level: A1
    type: FORM
    name: "Adjectives with 'very'"
    explanation: "Put 'very' before an adjective like big, good or cold."
    topics: [adverbs of degree, adjectives]
    pattern: "very $adjective&!JJS"
    examples:
      - "The water is [very cold]."
      - "We have a [very old] dog."
      - "i am [very tired] today"
    near_misses:
      - "The water is cold."
      - "She runs very quickly."
    openers: ["{It is|It was|That is|I am|I was|They are|They were} very <JJ>", "{It is|It was} very {good|important}", "Is it very <JJ>"]

  - id: 32
    level: A2
    type: FORM
    name: "Adjectives with 'really', 'so' and 'quite'"
    explanation: "Use really, so or quite before an adjective to say how much."
    topics: [adverbs of degree, adjectives]
    pattern: "really/quite/pretty/so&ADV $adjective"
    examples:
      - "That joke was [really funny]."
      - "Your puppy is [so sweet]!"
      - "The hill is [quite high]."
    near_misses:
      - "I really like that joke."
      - "It was late, so we left."
    openers: ["{It is|It was|That is|They are} {really|so|quite} <JJ>", "{I am|I was} so happy", "{It is|It was} really good"]

  - id: 33
    level: A2
    type: FORM
    name: "Adjective + preposition: 'good at', 'afraid of'"
    explanation: "Some adjectives are followed by a preposition and a noun: good at maths."
    topics: [adjectives, prepositions]
    pattern:
      - "$adjective&!:amod&!due/next/such/prior&child(:prep) for/at/of/with/about/to/from&ADP $noun_phrase"
      - "good/bad/great/brilliant/terrible at $noun_phrase | good/bad/ready/late/famous/sorry for $noun_phrase | afraid/full/proud/tired/scared/fond of $noun_phrase"
      - "interested/rich/successful/fluent in $noun_phrase | keen/dependent on $noun_phrase"
    examples:
      - "My brother is [afraid of spiders]."
      - "Are you [good at maths]?"
      - "Fruit is [good for you]."
    near_misses:
      - "It is a good book."
      - "I am happy to help."
    openers: ["{It is|It was} {good for|full of|different from}", "{I am|I was|We were} {ready for|interested in}", "{Are you|They are} good at"]

  - id: 34
    level: A2
    type: FORM
    name: "'Too' + adjective"
    explanation: "Use 'too' before an adjective when something is more than you want."
    topics: [too and enough, adjectives]
    pattern: "too $adjective/late/far"
    unless:
      - "<too late/early/far/low/high/fast/hard/long/loud/slow/close/deep&!:acomp&!prev(~be not? $adverb? too)&(ADV/head(VERB&!~get/~seem/~look/~feel/~become/~find/~sound))>"
      - "~come/~arrive/~speak/~talk/~drive/~run/~walk/~work/~go <too late/early/far/low/fast/hard/loud/slow (or/and too _)?>"
      - "^ <too bad>"
      - ", <too bad> $person/DT"
    examples:
      - "This tea is [too hot]."
      - "Is the music [too loud]?"
      - "The box wasn't [too heavy]."
    near_misses:
      - "I like tea too."
      - "There are too many people."
    openers: ["{It is|It was|That is|I am|I was|They are|Is it} too <JJ>", "{It is|It was} too {big|difficult|late}"]

  - id: 35
    level: A2
    type: FORM
    name: "'Too' + adjective + 'for'"
    explanation: "After 'too' and an adjective, add 'for' to say who or what has the problem."
    topics: [too and enough, adjectives]
    pattern:
      - "too $adjective/late/far/early for $noun_phrase"
      - "too far/close/near/different/similar from/to/for $noun_phrase"
      - "too busy/strict/good/bad/slow/tired/worried/excited/nervous/afraid/scared/proud/full/dependent/hard/interested/involved/sure/shy/angry/concerned/careful/keen/focused/serious/happy with/about/of/on $noun_phrase"
      - "too good/bad/slow at VBG/NOUN | too interested/involved/rich/tight/big/small/long/short in the? ADJ? NOUN"
    unless: "~come/~arrive/~go/~speak/~drive/~run/~walk/~work/~take (too _ or/and)? <too>"
    examples:
      - "This book is [too hard for me]."
      - "The sofa is [too big for our room]."
      - "It's [too cold for a picnic]."
    near_misses:
      - "This book is too hard."
      - "This book is good for me."
    openers: ["{It is|It was|Is it} too {difficult|late|big} for", "{It is|It was|They are|They were} too <JJ> … for"]

  - id: 36
    level: B1
    type: FORM
    name: "Adverb + adjective before a noun"
    explanation: "An adjective can keep a word like very or really with it when it goes before a noun."
    topics: [adjectives, noun phrases]
    pattern: "ADV&!more/most/less/least/only/also/just/even/not/WRB&(head(:amod)/very)&!@hyphenated $adjective&:amod (and? ADJ)? :compound? NOUN"
    unless:
      - "a very good/nice/big/small/beautiful/old/long/happy/bad/hot/cold/little/funny/busy/tall NOUN"
      - "is/was/be <so/too ADJ>"
    examples:
      - "We watched a [really exciting match]."
      - "She asked a [very difficult question]."
      - "They sell [extremely cheap tickets]."
    near_misses:
      - "The match was really exciting."
      - "She asked a good question."
    openers: ["{It is|It was|That's|There is|There was|I had} {a really|an extremely} <JJ>", "{It is|It was} a really {interesting|important}"]

  - id: 37
    level: B1
    type: FORM
    name: "Adjective + 'enough'"
    explanation: "Put 'enough' after an adjective to say that something is as much as you need."
    topics: [too and enough, adjectives]
    pattern: "$adjective enough"
    unless: "sure enough ,"
    examples:
      - "Is the water [warm enough]?"
      - "This bag isn't [big enough] for my books."
      - "The instructions were [clear enough]."
    near_misses:
      - "We have enough water."
      - "The water is too warm."
    openers: ["{It is|It was|It isn't|It wasn't} {good|easy|big} enough", "{It isn't|It wasn't|They are} <JJ> … enough", "Is it good enough"]

  - id: 38
    level: B1
    type: FORM
    name: "'Quite a' + adjective"
    explanation: "With a noun, 'quite' goes before 'a' and the adjective: quite a long walk."
    topics: [adverbs of degree, adjectives]
    pattern: "quite a/an $adjective"
    examples:
      - "It is [quite a long] walk to the lake."
      - "She told us [quite an interesting] story."
      - "We had [quite a good] time."
    near_misses:
      - "The walk is quite long."
      - "Quite a few people came."
    openers: ["{It is|It was|That's|There is|We had} quite a <JJ>", "{It is|It was} quite {a big|a long|an interesting}"]

  - id: 39
    level: B1
    type: FORM
    name: "'Too' + adjective + 'to'-infinitive"
    explanation: "Use too + adjective + to + verb to explain why something cannot happen."
    topics: [too and enough, adjectives]
    pattern: "too $adjective/late/far/early (and/or ADJ)? (for _{1,3})? to $adverb? VB"
    examples:
      - "I was [too tired to cook]."
      - "The shelf is [too high for him to reach]."
      - "Is it [too late to join]?"
    near_misses:
      - "We sat too close to the screen."
      - "I was happy to cook."
    openers: ["{It is|It was|I am|I was|They were} too <JJ> … to", "{It is|It was} too {early|late|difficult} to", "It's never too late to"]

  - id: 40
    level: B2
    type: FORM
    name: "Adjective + 'enough' + 'to'-infinitive"
    explanation: "Adjective + enough + to + verb says that someone or something has what it takes for an action."
    topics: [too and enough, adjectives]
    pattern: "$adjective enough (for _{1,3})? not? to $adverb? VB"
    examples:
      - "She is [old enough to vote]."
      - "The ice isn't [thick enough for us to skate] on."
      - "We were [lucky enough to see] a whale."
    near_misses:
      - "We have enough money to go."
      - "The ice isn't thick enough."
    openers: ["{It is|It was} {easy|simple|big} enough to", "{I was|We were|We are} lucky enough to", "{It is|It was|They are|They were} <JJ> … enough to"]

  - id: 41
    level: B2
    type: FORM
    name: "'Rather a' + adjective"
    explanation: "Rather a + adjective is a slightly formal way to say 'more than a little'."
    topics: [adverbs of degree, adjectives]
    pattern: "rather&!prev(but/or) a/an $adjective"
    examples:
      - "That is [rather a strange] question."
      - "It was [rather an expensive] mistake."
      - "We had [rather a long] wait."
    near_misses:
      - "The question is rather strange."
      - "I would rather have a small one."
    openers: ["{It is|It was|That's} rather a <JJ>", "{It is|It was|That's} rather {a difficult|an unusual|a good}"]

  - id: 42
    level: C1
    type: FORM
    name: "Adjectives with extreme adverbs: 'utterly', 'incredibly'"
    explanation: "Adverbs such as extremely, utterly and incredibly push an adjective to the top of its scale."
    topics: [adverbs of degree, adjectives]
    pattern: >-
      absolutely/extremely/incredibly/totally/utterly/exceptionally/immensely/tremendously/enormously/unbelievably/
      extraordinarily/remarkably/hugely/entirely/thoroughly/exceedingly/amazingly $adjective&!(-ed&:ROOT)
    examples:
      - "The plan was [utterly ridiculous]."
      - "She is an [incredibly talented] pianist."
      - "Accuracy is [absolutely essential] here."
    near_misses:
      - "The plan was very silly."
      - "I totally agree."
    openers: ["{It is|It was|They are|I was} {extremely|incredibly|absolutely} <JJ>", "{It is|It was} extremely {important|difficult}"]

  - id: 43
    level: C2
    type: FORM
    name: "'As' or 'so' + adjective + 'a' + noun"
    explanation: "In formal comparisons the adjective moves ahead of the article: as fine a day as any, so odd a tale that nobody believed it."
    topics: [adjectives]
    pattern:
      - "as/so ADJ/moving/exciting/interesting/charming&!much/many/few/long/soon/far a/an ADJ? NOUN&after(as/that)"
      - "as ADJ&!much/many/few a/an NOUN"
    examples:
      - "It was not [as easy a task] as we had hoped."
      - "She told [so moving a story] that nobody spoke."
      - "He is [as good a cook] as his father."
    near_misses:
      - "The task was not as easy as we had hoped."
      - "It was such a moving story that nobody spoke."
    openers: ["It {is|was} not as {simple|easy|big} a … as", "{It is|It was} so {great|simple} a … that", "{It is|It was} as good a {way|time|place} as"]
