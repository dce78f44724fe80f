category: Adverbs
subcategory: position

define:
  clause_end: "$ | PUNCT&!HYPH | CC/SCONJ"
  subject_next: ",? (PRP/EX/PROPN/DT/PRP$/NOUN/NUM)"
  verb_next: "ADV? VERB/(AUX&!@auxiliary)"

constructs:
  - id: 126
    level: A1
    type: FORM
    name: "Position of 'very' and 'really': before the adjective"
    explanation: "Very and really go before the adjective, not after it."
    topics: [adverb position, adverbs of degree]
    family: {name: degree adverb position, word: "ADV"}
    pattern: "very/really $gradable&!JJS"
    examples:
      - "The sky is [very blue]."
      - "Our teacher is [really nice]."
      - "It is a [very hot] day."
    near_misses:
      - "The sky is blue."
      - "I really like blue."
    openers: ["{It is|It was|We are|They were} {very|really} <JJ>", "{It is|It was} {very good|really nice}"]

  - id: 127
    level: A1
    type: FORM
    name: "Frequency adverb before the main verb"
    explanation: "Always, often and never go between the person and the verb."
    topics: [adverb position, adverbs of frequency]
    pattern: "PRP/NOUN/PROPN/PRON/AUX/not <$frequency_adverb> VERB/~have/~do"
    examples:
      - "We [always] have rice for lunch."
      - "My dad [never] watches TV."
      - "I don't [often] go to bed late."
    near_misses:
      - "Sometimes we have rice."
      - "I go there often."
    openers: ["{I|We|People|They} {always|usually|never}", "It often", "Do you often"]

  - id: 128
    level: A1
    type: FORM
    name: "Adverb at the start: 'sometimes', 'now', 'today'"
    explanation: "You can start a sentence with sometimes, now or today."
    topics: [adverb position]
    family: {name: front position adverbs, word: "ADV"}
    pattern: "$clause_start <sometimes/usually/now/today/tomorrow/then/often/here> $subject_next"
    examples:
      - "[Sometimes] I help my mum."
      - "[Today] we have art."
      - "I was ill, but [now] I am fine."
    near_misses:
      - "I sometimes help my mum."
      - "Today is Friday."
    openers: ["{Sometimes|Today|Now|Then} {I|we|you|it}"]

  - id: 129
    level: A1
    type: FORM
    name: "'Really' before the main verb"
    explanation: "Put 'really' between the person and the verb."
    topics: [adverb position, adverbs of degree]
    pattern: "PRP/NOUN/PROPN/(AUX&!~be)/not <really> VERB/~have/~do/like"
    examples:
      - "I [really] want a bike."
      - "My sister [really] loves horses."
      - "We don't [really] know."
    near_misses:
      - "The bike is really fast."
      - "Really, is that true?"
    openers: ["{I|We|They|It} really <VBD>", "{I|We} really {like|want|need}", "It really helps", "I really wanted"]

  - id: 130
    level: A1
    type: FORM
    name: "Time adverb at the end"
    explanation: "Words like soon, today and now often go at the end of the sentence."
    topics: [adverb position, adverbs of time and place]
    pattern: "!PUNCT/CC <soon/today/tomorrow/yesterday/tonight/now/later/early/late/again&:advmod/:npadvmod> $clause_end"
    unless: "as <soon/early/late> as"
    examples:
      - "I have a test [tomorrow]."
      - "Can we go home [now]?"
      - "Dinner will be ready [soon]."
    near_misses:
      - "Tomorrow I have a test."
      - "We will soon be home."
    openers: ["… {today|now|again|soon}", "{We can|You can} start now", "{Let's try|I tried|We tried} again", "What are you doing today"]

  - id: 131
    level: A1
    type: FORM
    name: "Place adverb at the end"
    explanation: "Words like here, there and outside usually go at the end."
    topics: [adverb position, adverbs of time and place]
    pattern: "!PUNCT/CC <here/there/outside/inside/upstairs/downstairs/home/abroad/everywhere/nearby&ADV> $clause_end"
    examples:
      - "My grandparents live [here]."
      - "The children are playing [outside]."
      - "Can I leave my coat [there]?"
    near_misses:
      - "Here comes the bus."
      - "There are two parks."
    openers: ["… {here|there|outside}", "{I like|I liked} it {here|there}", "{I want|We wanted} to go there", "{It is|It was} not there"]

  - id: 132
    level: A2
    type: FORM
    name: "Position of 'quite', 'so' and 'too': before the adjective"
    explanation: "Words like quite, so and too stand just in front of the adjective that they change."
    topics: [adverb position, adverbs of degree]
    family: {name: degree adverb position, word: "ADV"}
    pattern: "quite/so/too/pretty/rather/fairly/extremely/completely/totally/absolutely&ADV $gradable"
    examples:
      - "The test was [quite easy]."
      - "Why are you [so sad]?"
      - "This coat is [too big]."
    near_misses:
      - "The test was easy too."
      - "I don't quite understand."
    openers: ["{It is|It was|That's|I am} {quite|so|too} <JJ>", "{It is|It was} {quite easy|so good}"]

  - id: 133
    level: A2
    type: FORM
    name: "Adverb at the start: 'perhaps', 'suddenly', 'yesterday'"
    explanation: "Many adverbs, like perhaps and suddenly, can come first, before the subject."
    topics: [adverb position]
    family: {name: front position adverbs, word: "ADV"}
    pattern: "(^ CC? | but/and) <perhaps/maybe/yesterday/later/also/first/next/soon/afterwards/(ADV&-ly&!usually/only/nearly/especially/really)&!:amod/:nsubj> $subject_next"
    examples:
      - "[Perhaps] she missed the train."
      - "[Suddenly] the lights went out."
      - "[Yesterday] we made pancakes."
    near_misses:
      - "The lights suddenly went out."
      - "We made pancakes yesterday."
    openers: ["{Perhaps|Maybe} {you|we|it|I}", "{Suddenly,|Luckily,}", "{Later|Soon} {I|we}"]

  - id: 134
    level: A2
    type: FORM
    name: "Adverb in the middle of a sentence"
    explanation: "An adverb can go before the main verb, or after be, have or a word like can."
    topics: [adverb position]
    pattern:
      - "(PRP/:nsubj/AUX) not? <ADV&!not/WRB/very/so/too/more/most/as/there/here/much/all&head(VERB/AUX)&!@hyphenated> $verb_next"
      - "~be <$frequency_adverb/also/still/just/only/already/probably/definitely/certainly/actually/finally/now> !PUNCT"
    examples:
      - "I [still] have my first teddy bear."
      - "You can [also] pay by card."
      - "She is [always] on time."
    near_misses:
      - "She walks slowly."
      - "Sometimes I forget."
    openers: ["{I|We|They|It} {also|still}", "You can {always|also}", "{It is|It was} still", "We {have|had} already"]

  - id: 135
    level: A2
    type: FORM
    name: "Manner adverb at the end"
    explanation: "An adverb that says how usually comes after the verb and its object."
    topics: [adverb position, adverbs of manner]
    pattern: "<$manner_adverb&before(VERB)&!prev(PUNCT/AUX)> ($clause_end | ADP)"
    unless:
      - "<imediately/inmediately/immediatelly/significantly/enormously/considerably/substantially/tremendously/immensely>"
      - "~be (!VERB){0,4} <together>"
    examples:
      - "He shut the door [quietly]."
      - "You speak English very [well]."
      - "Drive [carefully], please."
    near_misses:
      - "He quietly shut the door."
      - "Your English is very good."
    openers: ["{You can|We can} do it {easily|quickly}", "It {works|worked|went} well", "It {happens|happened} {quickly|slowly}", "… {carefully|quickly}"]

  - id: 136
    level: A2
    type: FORM
    name: "Degree adverb at the end: 'a lot', 'very much'"
    explanation: "A lot, a bit and very much go after the verb and its object."
    topics: [adverb position, adverbs of degree]
    pattern: "VERB&!~have/~thank _{0,4} <a lot/bit/little | very/so/too much | completely/totally> $clause_end"
    examples:
      - "I use my bike [a lot]."
      - "We enjoyed the show [very much]."
      - "My arm hurts [a bit], but I'm fine."
    near_misses:
      - "I have a lot of bikes."
      - "We really enjoyed the show."
    openers: ["{I like|I liked|We enjoyed} it {a lot|very much}", "{That helps|It helped|It changes|It changed} a lot"]

  - id: 137
    level: A2
    type: FORM
    name: "Sentence adverb at the start, linking back"
    explanation: "Start with a word like actually, luckily or finally to connect your sentence to the last one."
    topics: [adverb position, linking words]
    pattern: "^ CC? <$stance_adverb/however/finally/anyway/also/then/firstly/secondly/lastly/besides | first/next&next(,) | of course>"
    examples:
      - "[Luckily], I found my key."
      - "[Anyway], let's talk about the trip."
      - "[Actually] I have two brothers."
    near_misses:
      - "I actually have two brothers."
      - "Next week is the trip."
    openers: ["{Actually,|Unfortunately,|Anyway,|Finally,|However,|Luckily,|Also,|Of course,}"]

  - id: 138
    level: B2
    type: FORM/USE
    name: "'Never' at the start with inversion"
    explanation: "When never opens a sentence for emphasis, the auxiliary comes before the subject."
    topics: [inversion, adverb position, emphasis]
    pattern: "$clause_start <never (before/again/once | in _{1,4})? ,? (have/has/had/did/MD/was/were/do/does/am/is) ($person/there/$indefinite | DT/PRP$? NOUN/PROPN&next(VERB/AUX/ADV))>"
    examples:
      - "[Never have I] felt so proud."
      - "[Never before had she] seen the sea."
      - "[Never again will we] camp in November."
    near_misses:
      - "I have never felt so proud."
      - "Never leave the gate open."
    openers: ["Never {have|had} {I|we|they}", "Never before {has it|had it|have we|had I}", "Never again {will|would} I"]

  - id: 139
    level: C2
    type: FORM/USE
    name: "'Hardly' at the start with inversion"
    explanation: "Fronted hardly or scarcely, followed by auxiliary and subject, dramatises how quickly one event followed another."
    topics: [inversion, adverb position, emphasis]
    pattern: "$clause_start <hardly/scarcely/barely ever? (had/have/has/did/do/does/was/were/is/MD) $noun_phrase> ADV? VERB/AUX"
    examples:
      - "[Hardly had we] sat down when the alarm went off."
      - "[Scarcely had the match] begun when it started to hail."
      - "[Hardly ever does she] complain."
    near_misses:
      - "We had hardly sat down when the alarm went off."
      - "Hardly anyone came."
    openers: ["{Hardly|Scarcely} had {I|we|they|it} <VBN> … when", "Hardly had {I|we|they|it}"]

  - id: 140
    level: C2
    type: FORM/USE
    name: "Distancing adverb in mid position"
    explanation: "Placing an adverb like theoretically or seemingly next to the verb quietly withholds your own commitment to the claim."
    topics: [adverb position, comment adverbs]
    pattern:
      - "!PUNCT&!(CC&prev(^)) ,? <$distancing_adverb> ,? not? VERB/AUX"
      - "~be ,? <$distancing_adverb&!surprisingly/technically>"
    unless:
      - "<surprisingly&!next(,? ~seem/~appear/~claim)>"
    examples:
      - "The new rule [theoretically] applies to everyone."
      - "The painting was [reportedly] sold for a fortune."
      - "He had [seemingly] forgotten the whole affair."
    near_misses:
      - "Theoretically, the rule applies to everyone."
      - "The painting was quickly sold."
    openers: ["{This|It|They} {theoretically|supposedly|seemingly}", "{It is|It was|It has} {reportedly|supposedly}"]
