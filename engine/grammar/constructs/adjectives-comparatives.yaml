category: Adjectives
subcategory: comparatives

define:
  er: "$plain_comparative/(JJR&!more/less/fewer/lesser/stranger/former/latter/upper/other)/(RBR&!more/less&:acomp/:amod)/(ADJ&better/worse/further/farther/elder)/(RBR&!more/less/earlier/later/sooner&!prev(no/any)&prev(~be/~get/~feel/~become/~look _{0,3})&head(~be/~get/~feel/~become/~look))"
  quality: "(ADJ&!JJR&!many/much/more/other)/(VBN/VBG&:acomp/:amod)/fun"
  comparative: "$er | more/less&!(JJR&:amod) $quality"
  predicative: "($er&(!:amod&!next(NN/NNS&!:npadvmod))/next(than | $ | ,) | more/less $quality&(!:amod)/next(than | $))"
  doubled: "bigger/hotter/fatter/thinner/sadder/wetter/fitter/slimmer/madder/redder/(flatter/dimmer&JJR)/grimmer"
  silent_e: >-
    nicer/larger/safer/closer/finer/wider/wiser/braver/cuter/rarer/stranger/purer/truer/ruder/whiter/bluer/paler/riper/
    looser/fiercer/denser/freer/surer/later/simpler/gentler/cruder/tamer

constructs:
  - id: 13
    level: A2
    type: FORM
    name: "Comparatives of short adjectives with '-er'"
    explanation: "Add -er to a short adjective to compare two people or things."
    topics: [comparatives]
    pattern: "$er&-er&!-ier/better/further/farther/elder/$doubled/$silent_e/cleverer/quieter/narrower"
    examples:
      - "My sister is [taller] than me."
      - "We need a [longer] rope."
      - "the nights are getting [colder]"
    near_misses:
      - "My sister is tall."
      - "This game is more exciting."
    openers: ["{It is|It was|They are} {faster|smaller|harder|longer}", "{It is|It was} much {harder|cheaper}", "{A smaller|Older|Younger}"]

  - id: 14
    level: A2
    type: FORM
    name: "Comparatives with '-ier': 'easier', 'happier'"
    explanation: "To compare with an adjective that ends in -y, change the y to i and add -er."
    topics: [comparatives]
    pattern: "-ier&$er"
    examples:
      - "Your bag is [heavier] than mine."
      - "She looks [happier] today."
      - "Is there an [easier] way?"
    near_misses:
      - "Your bag is heavy."
      - "The soldier stood by the barrier."
    openers: ["{It is|It was|That is|It gets|It got|Is it} easier", "{I feel|I felt|People are} happier", "{There is an|An} easier"]

  - id: 15
    level: A2
    type: FORM
    name: "Comparative before a noun"
    explanation: "A comparative can go in front of a noun: a bigger box."
    topics: [comparatives]
    pattern:
      - "$er&:amod (and $er)? ADJ/:compound{0,2} NOUN/one"
      - "a/an/the/much/PRP$ <more/less $quality :compound? NOUN/one>"
    examples:
      - "We need a [bigger box]."
      - "Her [younger sister] plays tennis."
      - "Let's find a [more comfortable chair]."
    near_misses:
      - "This box is bigger."
      - "We need more boxes."
    openers: ["{There is|There was|We need|I needed|You need} a {better|bigger}", "{It is|It was} a <JJR>", "A {better|bigger}"]

  - id: 16
    level: A2
    type: FORM
    name: "Comparative after 'be'"
    explanation: "Use am, is, are, was or were before a comparative to say how something is different."
    topics: [comparatives]
    pattern: "<~be PRP? not? (ADV/a/lot/bit/little/much){0,3} $predicative>"
    examples:
      - "The train [is faster]."
      - "These shoes [are more comfortable] than those."
      - "Yesterday [was much warmer]."
    near_misses:
      - "It is a faster train."
      - "She runs faster than me."
    openers: ["{It is|It was|That is|They are|They were} <JJR>", "{It is|It was} {better|easier}", "Is it better"]

  - id: 17
    level: A2
    type: FORM
    name: "Comparatives with a doubled consonant: 'bigger', 'hotter'"
    explanation: "To compare with short words like big and thin, write the last letter twice and add -er."
    topics: [comparatives]
    pattern: "$doubled"
    examples:
      - "An elephant is [bigger] than a horse."
      - "Use a [thinner] brush."
      - "April was [wetter] than March."
    near_misses:
      - "An elephant is taller than a horse."
      - "We had dinner after I wrote the letter."
    openers: ["{It is|It was|They are|They were|It gets|It got|Is it} bigger", "{There is|There was|We need} a bigger", "The bigger", "{It is|It was} getting hotter"]

  - id: 18
    level: A2
    type: FORM
    name: "Comparatives of adjectives ending in '-e': 'nicer', 'larger'"
    explanation: "To compare with an adjective that ends in -e, just add -r."
    topics: [comparatives]
    pattern: "(nicer/larger/safer/wider/wiser/braver/cuter)/($silent_e&$er&!later)"
    examples:
      - "This road is [safer] for bikes."
      - "Do you have a [larger] size?"
      - "The park is [nicer] in spring."
    near_misses:
      - "See you later."
      - "A stranger asked me the way."
    openers: ["{It is|It was|They are|They were} {nicer|safer|larger}", "A {larger|wider}"]

  - id: 19
    level: A2
    type: FORM
    name: "Irregular comparatives: 'better', 'worse', 'further'"
    explanation: "Good, bad and far have special forms: better, worse and further."
    topics: [comparatives]
    pattern: "better/worse/further/farther/elder&$er"
    unless:
      - "had/would better VB"
      - "~go/~do/~work/~play/~see/~know/~understand/~sleep/~perform $object_pronoun? much/even/far? <better/worse&!:amod&!next(NOUN/ADJ)>"
    examples:
      - "Your idea is [better] than mine."
      - "The weather got [worse] at night."
      - "Ask at the desk for [further] details."
    near_misses:
      - "Your idea is good."
      - "You had better go home."
    openers: ["{It is|It was|That is|It gets|It got} {better|worse}", "{I feel|I felt|There is a|There was a} better", "Which is better,"]

  - id: 20
    level: A2
    type: FORM
    name: "Comparatives with 'more'"
    explanation: "Put 'more' before a long adjective to compare: more beautiful."
    topics: [comparatives]
    pattern: "more&!(JJR&:amod) $quality"
    examples:
      - "Skiing is [more dangerous] than walking."
      - "Please be [more polite]."
      - "I found a [more interesting] book."
    near_misses:
      - "We need more chairs."
      - "Skiing is the most dangerous sport."
    openers: ["{It is|It was|That is} more {important|interesting|difficult}", "{It is|It was|They are|They were} more <JJ>", "Which is more <JJ>"]

  - id: 21
    level: A2
    type: FORM
    name: "Comparative + 'than'"
    explanation: "Use 'than' after a comparative to name the second person or thing."
    topics: [comparatives]
    pattern:
      - "$comparative (and $comparative)? than"
      - "$comparative (NOUN{1,2} | for/to/at/in _{1,3} | now/here/today) than"
    examples:
      - "Gold is [heavier than] silver."
      - "The book was [more exciting than] the film."
      - "She has a [bigger room than] her brother."
    near_misses:
      - "Gold is heavier."
      - "More than fifty people came."
    openers: ["{It is|It was|They are|They were} <JJR> … than", "{It is|It was} more <JJ> … than", "{It is|It was|That is} {better|easier} than"]

  - id: 22
    level: B1
    type: FORM/USE
    name: "'Much' or 'so much' + comparative"
    explanation: "Put 'much' or 'so much' before a comparative to show a big difference."
    topics: [comparatives, adverbs of degree]
    pattern: "so/very? much&!prev(how/that) $predicative"
    unless: "~go/~do/~work/~play/~see/~know/~understand/~sleep/~perform $object_pronoun? <so? much better/worse/faster/harder>"
    examples:
      - "I feel [much better] today."
      - "The new library is [so much quieter]."
      - "Trains are [much more relaxing] than planes."
    near_misses:
      - "It is a much quieter library."
      - "I feel a bit better."
    openers: ["{It is|It was|They are|They were} much <JJR>", "{It is|It was} {much|so much} {easier|better}", "{I feel|I felt} much better"]

  - id: 23
    level: B1
    type: FORM/USE
    name: "'A bit' or 'a little bit' + comparative"
    explanation: "Put 'a bit' or 'a little bit' before a comparative to show a small difference."
    topics: [comparatives, adverbs of degree]
    pattern: "a (little/tiny? bit | little) $predicative"
    examples:
      - "This path is [a bit longer]."
      - "The test was [a little bit more difficult] than last time."
      - "Are you feeling [a bit better]?"
    near_misses:
      - "This path is a bit long."
      - "The test was much harder."
    openers: ["{It is|It was|They are|They were} a bit <JJR>", "{It is|It was} a {bit|little bit} {easier|harder}", "{I feel|I felt} a bit better"]

  - id: 24
    level: B1
    type: FORM/USE
    name: "Repeated comparatives for change: 'better and better'"
    explanation: "Say a comparative twice with 'and' to show that something keeps changing."
    topics: [comparatives]
    pattern:
      - "more and more $quality&!:amod | less and less $quality&!:amod"
      - "better and better | worse and worse | bigger and bigger | smaller and smaller | faster and faster | higher and higher"
      - "harder and harder | easier and easier | stronger and stronger | closer and closer | louder and louder | darker and darker"
      - "colder and colder | hotter and hotter | warmer and warmer | longer and longer | shorter and shorter | older and older"
      - "weaker and weaker | larger and larger | lower and lower | deeper and deeper | richer and richer | poorer and poorer"
      - "fatter and fatter | thinner and thinner | taller and taller | happier and happier | busier and busier | heavier and heavier"
      - "cheaper and cheaper | slower and slower | nearer and nearer | brighter and brighter | wider and wider | angrier and angrier"
    examples:
      - "The music got [louder and louder]."
      - "Electric cars are becoming [more and more popular]."
      - "Your English is getting [better and better]."
    near_misses:
      - "The new model is lighter and cheaper."
      - "More and more people work at home."
    openers: ["{It is getting|It gets|It got} {better and better|harder and harder}", "{It is becoming|It became|They became|I feel|I felt} more and more"]

  - id: 25
    level: B1
    type: FORM/USE
    name: "'Even' + comparative"
    explanation: "Use 'even' before a comparative when the first thing was already strong and the second goes further."
    topics: [comparatives, adverbs of degree]
    pattern: "even (better/worse&!:amod | $predicative)"
    examples:
      - "Monday was cold, but Tuesday was [even colder]."
      - "The second puzzle is [even more difficult]."
      - "With honey it tastes [even better]."
    near_misses:
      - "Even small children can do it."
      - "Tuesday was much colder."
    openers: ["{It is|It was|They are|They were} even <JJR>", "{It is|It was|It gets|It got} even better", "{It is|It was} even {harder|more important}"]

  - id: 26
    level: B2
    type: FORM/USE
    name: "'A lot' + comparative"
    explanation: "In everyday English, 'a lot' before a comparative marks a large difference."
    topics: [comparatives, adverbs of degree]
    pattern: "a whole? lot $predicative"
    examples:
      - "The market is [a lot cheaper] than the supermarket."
      - "She seems [a lot more confident] these days."
      - "I feel [a lot better] now."
    near_misses:
      - "The market has a lot of cheap fruit."
      - "We need a lot more time."
    openers: ["{It is|It was|They are|They were} a lot <JJR>", "{It is|It was} a lot {easier|harder|better}", "{I feel|I felt} a lot better"]

  - id: 27
    level: B2
    type: FORM/USE
    name: "'Much' + comparative + noun"
    explanation: "Much can also strengthen a comparative that stands in front of a noun."
    topics: [comparatives, adverbs of degree]
    pattern: "much&!prev(how) ($er | more/less $quality) (and $comparative)? ADJ/:compound? NOUN/one&!today/tomorrow/yesterday/tonight&!:npadvmod"
    examples:
      - "They moved to a [much bigger house]."
      - "There is a [much more practical solution]."
      - "Now we get [much cleaner water]."
    near_misses:
      - "Their house is much bigger."
      - "We need much more water."
    openers: ["{It is|It was|There is|There was} a much <JJR>", "{It is|It was|There is|We need} a much {better|bigger}", "A much {better|easier}"]

  - id: 28
    level: B2
    type: FORM/USE
    name: "'Slightly' + comparative"
    explanation: "Slightly before a comparative shows that the difference is very small."
    topics: [comparatives, adverbs of degree]
    pattern: "slightly (more/less $quality | JJR/RBR&!more/less/fewer)"
    examples:
      - "My twin is [slightly taller] than I am."
      - "We chose a [slightly more expensive] tent."
      - "Prices are [slightly lower] in winter."
    near_misses:
      - "The door was slightly open."
      - "My twin is much taller."
    openers: ["{It is|It was|They are|They were} slightly <JJR>", "{It is|It was} slightly {better|easier|bigger}", "{I feel|I felt} slightly better"]

  - id: 29
    level: C2
    type: FORM/USE
    name: "'No' or 'not any' + comparative"
    explanation: "No or not any before a comparative denies that there is any difference on that scale."
    topics: [comparatives, negation]
    pattern:
      - "no ($er&!longer/sooner/later/further&!:amod | more/less $quality&!:amod)"
      - "<no $er&!longer/sooner/later/further> NOUN{1,2} than"
      - "~be <no longer> than"
      - "not/never/hardly _{0,4} <any ($er&!longer/further&!:amod | more/less $quality&!:amod)>"
    unless:
      - "<no/any more&!after(than)>"
      - "<no more> live/alive/available/necessary/possible/present&!after(than)"
    examples:
      - "The frog was [no bigger] than a coin."
      - "Shouting will not make things [any easier]."
      - "The sequel is [no more convincing] than the original."
    near_misses:
      - "She no longer lives here."
      - "There is no more milk."
    openers: ["{It is|It was|They are|They were} no {better|bigger|worse} than", "It {isn't|wasn't} any easier", "{I was|We were} no closer to"]

  - id: 30
    level: C2
    type: FORM/USE
    name: "'Not that much' + comparative"
    explanation: "Not that much before a comparative plays down a difference that might be expected to be large."
    topics: [comparatives, negation]
    pattern: "not _{0,3} that much (more/less $quality | JJR/RBR&!more/less)"
    examples:
      - "Flying is [not that much quicker] once you count the queues."
      - "The large one is[n't that much more expensive]."
      - "It is [not really that much harder] than the first level."
    near_misses:
      - "Flying is not much quicker."
      - "I don't eat that much sugar."
    openers: ["{It isn't|It wasn't|They aren't} that much <JJR>", "{It isn't|It wasn't} that much {harder|better|bigger}"]
