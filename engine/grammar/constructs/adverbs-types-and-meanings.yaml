category: Adverbs
subcategory: types and meanings

define:
  by_how_much: "slightly/far/much/considerably/significantly/somewhat/substantially/marginally/infinitely/noticeably/vastly | a little? bit | a lot/little"
  adverb_head: "ADV&!not/WRB/so/too/very/really/just/also/much/more/most/only/as/enough/quite"

constructs:
  - id: 111
    level: A1
    type: FORM
    name: "The adverb 'very' with adjectives"
    explanation: "The word 'very' goes with adjectives like nice, small and happy."
    topics: [adverbs of degree, adverbs]
    pattern: "very $gradable&!JJS"
    examples:
      - "Elephants are [very big] animals."
      - "You are [very kind]."
      - "It's a [very long] film."
    near_misses:
      - "My room is small."
      - "He gets up very quickly."
    openers: ["{It's|It was|You are|We are|We were|They are} very <JJ>", "{It's|It was} very {nice|good}"]

  - id: 112
    level: A1
    type: FORM
    name: "'Very' with time adverbs: 'very soon', 'very early'"
    explanation: "Put 'very' before soon, early, late or often."
    topics: [adverbs of degree, adverbs of time and place]
    pattern: "very soon/early/late/often/recently/rarely&!:amod"
    examples:
      - "I get up [very early]."
      - "The train will be here [very soon]."
      - "We don't go out [very often]."
    near_misses:
      - "I get up early."
      - "The train is very long."
    openers: ["Very {soon|often},", "It {is|was} very {early|late}", "It {happens|happened} very often", "It {starts|started} very early", "… very soon"]

  - id: 113
    level: A1
    type: FORM
    name: "Degree and time adverbs with verbs"
    explanation: "Words like really, very much, now and soon tell us more about a verb."
    topics: [adverbs]
    pattern: "really&head(VERB) | very much&!:amod&!before(thank you) | now/soon/early/late/always/sometimes/today/tomorrow&:advmod/:npadvmod&head(VERB)&!prev(as)"
    unless: "<now> and then/again"
    examples:
      - "I [really] need a drink."
      - "We like the zoo [very much]."
      - "The lesson starts [soon]."
    near_misses:
      - "The zoo is really big."
      - "We like the zoo."
    openers: ["{I|We|They} really {like|want|wanted}", "Now {we|I|you} can", "{I|We|People} always"]

  - id: 114
    level: A1
    type: FORM
    name: "'Here' and 'there' after a verb"
    explanation: "Here or there can finish a verb like be, live or come."
    topics: [adverbs of time and place, adverbs]
    pattern: "VERB/AUX _{0,2} <here/there&ADV&!:expl>"
    examples:
      - "My friends are [here]."
      - "Put your bag [there]."
      - "We live [here] now."
    near_misses:
      - "Is there a shop?"
      - "Here is your bag."
    openers: ["{I am|We are|It is} here", "{I was|It was|We went|You can go|It is} there", "… {here|there}"]

  - id: 115
    level: A2
    type: FORM
    name: "Degree adverbs that change adjectives"
    explanation: "Really, so, quite and a bit make an adjective stronger or weaker."
    topics: [adverbs of degree, adverbs]
    pattern: "(really/so/quite/too/pretty/rather/fairly&ADV | a little? bit) $gradable"
    examples:
      - "This puzzle is [really hard]."
      - "I am [a bit nervous]."
      - "The streets were [quite empty]."
    near_misses:
      - "This puzzle is hard."
      - "I really want to help."
    openers: ["{That's|It is|It was|I'm} {really|quite|a bit} <JJ>", "{That's|It was} {really good|a bit difficult}"]

  - id: 116
    level: A2
    type: FORM
    name: "Verb + manner adverb: everyday adverbs"
    explanation: "Use an adverb, not an adjective, to describe a verb: walk slowly, play well."
    topics: [adverbs of manner, adverbs]
    family: {name: manner adverbs with verbs, word: "ADV"}
    pattern: "$manner_adverb"
    unless:
      - "(back | ~put/~bring/~get/~stay (!VERB){0,5}) <together>"
      - "<respectivelly/respectivly>"
      - "<well> documented/known/aware"
      - "could/may/might/can very? <well> VB"
      - "~be (!VERB){0,4} <together>"
      - "<-ly> ADJ/deserted"
      - "<imediately/inmediately/immediatelly/significantly/enormously/considerably/substantially/tremendously/immensely>"
      - "^ <clearly/-ndly&!kindly> ,"
    examples:
      - "The old man walked [slowly]."
      - "Our team played [well]."
      - "Read the question [carefully]."
    near_misses:
      - "The old man is slow."
      - "We usually walk."
    openers: ["{I can|You can|We could} easily", "{I|We|They} {quickly|carefully|slowly}", "It {works|worked} well"]

  - id: 117
    level: A2
    type: FORM
    name: "Time and order adverbs for a whole sentence"
    explanation: "Words like yesterday, first and then say when the whole event happens."
    topics: [adverbs of time and place, adverbs]
    pattern:
      - "$clause_start <yesterday/today/tomorrow/tonight/now/first/then/next/later/finally/soon/afterwards&:advmod/:npadvmod&!@hyphenated>"
      - "already&next(VBD/VBN) | just&(next(VBN)/next(~hear/~arrive/~get/~finish/~buy/~receive/~see/~come/~start/~move&VBD)) | yesterday/tomorrow&:npadvmod"
    unless:
      - "but <first> of all ADP"
      - "if ... <then>"
      - "<now> that"
    examples:
      - "[Tomorrow] we are going to the farm."
      - "I got dressed and [then] I fed the cat."
      - "She has [just] arrived."
    near_misses:
      - "Tomorrow is my birthday."
      - "It is the first house."
    openers: ["{Then|Now|Today|First} {I|we|you}", "{Then|Soon} it", "Yesterday we"]

  - id: 118
    level: B1
    type: FORM
    name: "Degree adverb + adverb: 'really', 'quite', 'so'"
    explanation: "Really, quite, so and too can make another adverb stronger or weaker."
    topics: [adverbs of degree, adverbs]
    family: {name: degree adverbs with adverbs, word: "ADV&next(ADV)"}
    pattern: "really/quite/so/too/pretty/rather/very&head(ADV) $adverb_head&(-ly/well/fast/hard/early/late/soon/often/far/long)"
    unless: ["so far/long | very well/early/late/soon/often/fast/hard/far/long/slowly/quickly", "~be <so fast>"]
    examples:
      - "She swims [really well]."
      - "We visit them [quite often]."
      - "You are talking [too quickly]."
    near_misses:
      - "She is really good."
      - "We visit them often."
    openers: ["It {works|worked|went} quite well", "{I|We|People} quite often", "It {happens|happened} {so|really} quickly"]

  - id: 119
    level: B1
    type: FORM
    name: "Verb + manner adverb: more adverbs"
    explanation: "An -ly adverb can go before or after the verb to describe the action."
    topics: [adverbs of manner, adverbs]
    family: {name: manner adverbs with verbs, word: "ADV"}
    pattern: "$manner_adverb"
    unless:
      - "could/may/might/can very? <well> VB"
      - "~be (!VERB){0,4} <together>"
      - "<-ly> ADJ/deserted"
      - "<imediately/inmediately/immediatelly/significantly/enormously/considerably/substantially/tremendously/immensely>"
      - "^ <clearly/-ndly&!kindly> ,"
    examples:
      - "The snow melted [rapidly]."
      - "She [politely] explained the problem."
      - "Hold the rope [firmly]."
    near_misses:
      - "She was calm."
      - "The snow finally melted."
    openers: ["{I|We|They} {politely|firmly|gently}", "{It|They} rapidly", "{You|We} can safely"]

  - id: 120
    level: B1
    type: FORM/USE
    name: "Adverbs that comment on a whole sentence"
    explanation: "An adverb such as luckily or sadly can give your opinion of everything in the sentence."
    topics: [comment adverbs, adverbs]
    pattern:
      - "$clause_start <$stance_adverb/clearly/naturally/strangely&!actually&!next(ADJ)>"
      - "obviously/unfortunately/fortunately/luckily/hopefully | $stance_adverb&prev(,)"
    examples:
      - "[Sadly], the old tree had to be cut down."
      - "We missed the bus, but [luckily] another one came."
      - "[Personally], I prefer the blue one."
    near_misses:
      - "He smiled sadly."
      - "Answer the question honestly."
    openers: ["{Fortunately,|Unfortunately,|Sadly,|Luckily,|Hopefully,|Obviously,|Personally, I}"]

  - id: 121
    level: B2
    type: FORM
    name: "Degree adverb before a noun phrase: 'quite a shock'"
    explanation: "Quite, rather and almost can grade a whole noun phrase, not just an adjective."
    topics: [adverbs of degree, noun phrases]
    pattern:
      - "quite/rather&!prev(but/or/would) a/an ADJ&!few/little? NOUN&!lot/bit"
      - "almost/nearly/practically/virtually/hardly a/an ADJ? NOUN&!$time_noun&!@hyphenated | quite the ADJ? NOUN | a bit of a ADJ? NOUN"
    examples:
      - "The result was [quite a shock]."
      - "Moving the piano was [rather a challenge]."
      - "It is [almost a miracle] that it still works."
    near_misses:
      - "The result was quite surprising."
      - "We ate quite a lot."
    openers: ["{It is|It was|That's} quite {a|an}", "{It is|It was} {quite|rather|a bit of} a {challenge|surprise}"]

  - id: 122
    level: B2
    type: FORM
    name: "Degree adverb before a pronoun: 'almost everyone'"
    explanation: "Almost, nearly and absolutely adjust the meaning of pronouns such as everyone and nothing."
    topics: [adverbs of degree, indefinite pronouns]
    pattern: "almost/nearly/absolutely/practically/virtually/hardly/scarcely/literally/barely ($indefinite/none | no one | all&!next(DT/PRP$/NOUN/ADJ))"
    examples:
      - "[Almost everyone] passed the test."
      - "There is [absolutely nothing] to worry about."
      - "He has eaten [hardly anything] today."
    near_misses:
      - "Everyone almost fell over."
      - "There is nothing to worry about."
    openers: ["Almost {everyone|everything|anything|nothing}", "There {is|was} absolutely nothing", "You can {do|find} almost anything", "I {know|knew} almost nothing"]

  - id: 123
    level: B2
    type: FORM
    name: "Degree adverb before a determiner: 'very few', 'almost no'"
    explanation: "An adverb like almost or very makes a quantity word such as all, no or few more exact."
    topics: [adverbs of degree, quantifiers]
    pattern: "almost/nearly/practically/virtually/absolutely all/every/no/any/half&!next(one) | hardly/barely/scarcely any | very/relatively/extremely few/many/(little&!prev(a/~be)&next(NN))"
    examples:
      - "[Very few] trees survive at this height."
      - "We had [almost no] time left."
      - "She trains [nearly every] morning."
    near_misses:
      - "A few trees survive."
      - "She nearly fell."
    openers: ["{Very few|Almost all|Nearly every|Almost every}", "There {is|was} {almost no|hardly any}", "There {are|were} very few"]

  - id: 124
    level: C1
    type: FORM
    name: "Degree adverb + adverb: a wider range"
    explanation: "Adverbs such as remarkably, relatively and almost can fine-tune adverbs of manner, time or degree."
    topics: [adverbs of degree, adverbs]
    family: {name: degree adverbs with adverbs, word: "ADV&next(ADV)"}
    pattern:
      - "incredibly/extremely/remarkably/relatively/fairly/reasonably/surprisingly/amazingly/exceptionally/perfectly/comparatively/unbelievably/equally/somewhat/terribly/totally/completely $adverb_head&(-ly/well/fast/hard/early/late/soon/often)"
      - "almost ADV&-ly&!daily/only"
    unless:
      - "<equally -ly> ADJ"
      - "ADV&next(`-`) | not surprisingly"
    examples:
      - "The patient recovered [remarkably quickly]."
      - "The village was [almost entirely] rebuilt."
      - "The old engine still runs [surprisingly well]."
    near_misses:
      - "The patient recovered very quickly."
      - "Her recovery was remarkably quick."
    openers: ["It {works|worked} {surprisingly|remarkably} well", "{It is|It was|They are} almost {entirely|certainly}", "Things {change|changed} incredibly quickly"]

  - id: 125
    level: C1
    type: FORM
    name: "Degree adverbs that grade a comparison"
    explanation: "Slightly, far, considerably and similar words state how large the gap in a comparison is."
    topics: [comparatives, adverbs of degree]
    pattern:
      - "$by_how_much (more/less ADJ/ADV/VBN | JJR/RBR/$plain_comparative&!more/less/fewer)"
    unreliable: "The same words, such as 'much better' and 'slightly bigger', are B1 and B2 constructs among the comparative adjectives."
    examples:
      - "The second route is [considerably longer]."
      - "Solar power has become [far more affordable]."
      - "Could you drive [a bit more slowly]?"
    near_misses:
      - "The second route is longer."
      - "The station is quite far."
    openers: ["{It is|It was|They are} {far|considerably|significantly} <JJR>", "{It is|It was} far {easier|more important}"]
