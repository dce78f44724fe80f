category: Prepositions
subcategory: prepositions

define:
  left: "to/for/with/about/at/from/of/in/on/into/by/through&!:prt&!VERB&!(to&prev(~want/~have/~like/~need/~use/~go&!VBN/able/~try/supposed))"
  closing: "$ | ,/`;`/`?` | VBZ/VBD/VBP/MD | but/because/when/so"
  located: >-
    (near/behind/opposite/beside/above/below/under/over/outside/inside/before/after/around/across/beyond/beneath/past&!ADV |
    next to | in front of | close to | in the middle/centre of)
  complex_everyday: "next to | near to | close to | in front of | such as | because of | in the middle of"

constructs:
  - id: 836
    level: A1
    type: FORM
    name: "First prepositions: 'in', 'on', 'at', 'to', 'with'"
    explanation: "Small words like in, on, at and with tell us where, when or who with."
    topics: [prepositions]
    family: {name: simple prepositions, word: "ADP"}
    pattern: "in/on/at/to/with/for/from/of/about/near/under&ADP&child(:pobj)"
    unless: "<in> order to/that"
    examples:
      - "The cat is [on] the bed."
      - "School starts [at] nine."
      - "I play [with] my brother."
    near_misses:
      - "I want to play."
      - "Please come in."
      - "We ran in order to arrive early."
    openers: ["… {in the|on the|with|for}", "{In|At|On} the", "With a", "For {me|us},"]

  - id: 837
    level: A1
    type: FORM
    name: "Preposition + noun phrase"
    explanation: "A preposition comes before a noun or pronoun: in the box, with me."
    topics: [prepositions]
    pattern: "ADP&child(:pobj)&!:prt/than/as $noun_phrase"
    examples:
      - "The ball is [under the table]."
      - "This present is [for you]."
      - "We go [to the big park]."
    near_misses:
      - "We want to go."
      - "Please sit down."
    openers: ["… {in the|on the|with a|for the}", "{In|At|On} the", "In {my|our}", "It {is|was} in the"]

  - id: 838
    level: A2
    type: FORM
    name: "More prepositions: 'between', 'behind', 'before', 'without'"
    explanation: "Prepositions like between, behind and during give more exact places and times."
    topics: [prepositions]
    family: {name: simple prepositions, word: "ADP"}
    pattern: "by/like/between/before/after/opposite/behind/during/without/until/till/into/over/around/across/inside/outside/past/since/off/down/up&:prep/:agent&child(:pobj)"
    examples:
      - "The bank is [between] the school and the park."
      - "Wash your hands [before] lunch."
      - "He left [without] his coat."
    near_misses:
      - "Wash your hands before you eat."
      - "I like my coat."
    openers: ["… {without|during the|between|into the}", "{After|Before} that,", "{During|Over} the", "Without {a|the}", "It {looks|looked} like a"]

  - id: 839
    level: A2
    type: FORM
    name: "Prepositions of two or three words: 'next to', 'in front of'"
    explanation: "Some prepositions have more than one word, like next to and in front of."
    topics: [prepositions]
    family: {name: complex prepositions, word: "DET"}
    pattern: "<$complex_everyday> !VB/PUNCT"
    examples:
      - "I sit [next to] Omar."
      - "The bus stops [in front of] the museum."
      - "I like fruit [such as] pears and plums."
    near_misses:
      - "I sit in the front."
      - "Who is next to speak?"
    openers: ["… {such as|because of|next to|in front of}", "Because of {this|that|the}", "In the middle of the", "It {is|was} {next|close} to the"]

  - id: 840
    level: A2
    type: FORM
    name: "'Just' before a preposition"
    explanation: "Put 'just' before a preposition to mean 'very near' or 'exactly'."
    topics: [prepositions]
    pattern: "just ($located | in/at/on/by/like/off/down/up/round&ADP&child(:pobj))"
    unless: "just in case"
    examples:
      - "The shop is [just behind] the station."
      - "We arrived [just before] noon."
      - "My desk is [just next to] the window."
    near_misses:
      - "We have just arrived."
      - "The shop is behind the station."
    openers: ["Just {after|before} the", "It {is|was} just like {a|the}", "It {is|was} just {around|outside} the"]

  - id: 841
    level: A2
    type: FORM
    name: "Preposition + '-ing' form"
    explanation: "After a preposition, a verb ends in -ing: thanks for coming."
    topics: [prepositions, gerunds and infinitives]
    pattern: "ADP/(after/before/without/since)&!:prt&!than/as not? ADV? VBG&!:amod/:compound"
    examples:
      - "Thank you [for helping] me."
      - "She left [without saying] goodbye."
      - "You can learn a lot [by reading]."
    near_misses:
      - "Thank you for your help."
      - "She is reading in bed."
    openers: ["{By|After|Before|Without|Instead of|How about|Thanks for} <VBG>", "{You can start|We started} by <VBG>", "{By|After} {making|doing}"]

  - id: 842
    level: A2
    type: FORM
    name: "Preposition at the end of a question"
    explanation: "In questions with who, what or where, the preposition often goes at the end."
    topics: [prepositions, wh- questions]
    pattern: "$clause_start so/well? who/what/where/which/whom/whose _{0,3} AUX/~do (!PUNCT/$wh/SCONJ){1,9} <to/for/with/about/at/from/of/in/on/into/by/(like&before(~be/~look))&!VERB/:prt> (`?` | $ | today/now/tonight/most/yesterday `?`)"
    unless:
      - "~go on"
      - "^ !$wh/CC/so/well/PUNCT _* ADP&!after(`?`)"
    examples:
      - "Where are you [from]?"
      - "What is the film [about]?"
      - "Who did you sit [with]?"
    near_misses:
      - "What do you like?"
      - "Who sat with you?"
    openers: ["What {are you|were you|are they} {looking for|thinking about|talking about}", "What are you interested in", "What {is|was} it {like|about|for}?", "Who {do|did} you talk to"]

  - id: 843
    level: B1
    type: FORM
    name: "A wide range of prepositions: 'through', 'along', 'among'"
    explanation: "Prepositions such as through, along and against describe movement and position in more detail."
    topics: [prepositions]
    family: {name: simple prepositions, word: "ADP"}
    pattern: "through/along/beside/above/below/within/against/among/towards/except/despite/beyond/per/onto/including/round/besides&:prep&child(:pobj)"
    examples:
      - "We walked [through] the forest."
      - "Lean your bike [against] the wall."
      - "I found it [among] my old toys."
    near_misses:
      - "Can I come along?"
      - "We walked in the forest."
    openers: ["… {through the|along the|within|against|including}", "{Along|Among|Despite|Through|Beyond} the", "Within a few"]

  - id: 844
    level: B1
    type: FORM
    name: "Prepositions of several words: 'instead of', 'due to', 'thanks to'"
    explanation: "Groups like instead of, due to and according to work together as one preposition."
    topics: [prepositions]
    family: {name: complex prepositions, word: "DET"}
    pattern:
      - "<due/according to | thanks&!prev(many/say/give/my/special) to | instead/out of | away from | on top of | in case of | together with> !VB/PUNCT"
      - "<up to> NUM/SYM/you"
    examples:
      - "I had juice [instead of] milk."
      - "The match was cancelled [due to] snow."
      - "The lift holds [up to] eight people."
    near_misses:
      - "The train is due to leave at six."
      - "I had juice instead."
    openers: ["… {instead of|due to|thanks to|out of}", "{Instead of|Thanks to|According to|Due to}"]

  - id: 845
    level: B1
    type: FORM
    name: "Degree adverb before a preposition: 'right behind', 'quite near'"
    explanation: "Adverbs like right, quite and straight show how exactly or how much a preposition applies."
    topics: [prepositions, adverbs of degree]
    pattern:
      - "right/directly/straight/immediately/exactly&ADV&!prev(~turn/all/the/on) ($located | in/at/on/into/through/by/like/to&ADP&child(:pobj))"
      - "(quite/very/really/so/too/pretty/fairly/rather | a bit/lot/little) (near/(like&!prev(too/so))&ADP/ADJ&child(:pobj) | close to)"
      - "well/far/slightly/shortly/long/soon/way above/below/beyond/before/after/behind&child(:pobj) | completely/totally/strongly against | (completely/totally/almost) out of"
    unless: "<directly/immediately> in/by/to/with/through/into/at&!next(front)"
    examples:
      - "The ball landed [right behind] the goal."
      - "We live [very near] the airport."
      - "She went [straight into] the kitchen."
    near_misses:
      - "Turn right at the bank."
      - "I really like the airport."
    openers: ["{Right|Shortly|Soon|Long} after {the|that,}", "It {is|was} {right next to|very close to|right in front of}", "Right at the"]

  - id: 846
    level: B1
    type: FORM
    name: "Preposition at the end of a relative clause or reported question"
    explanation: "In everyday English the preposition stays at the end: the friend I went with."
    topics: [prepositions]
    pattern:
      - "<$left&(head(:relcl&!@infinitive | :acomp/:xcomp&head(:relcl)))> $closing"
      - "VERB/sure/idea _? what/who/where/which (!PUNCT/CC){2,7} <$left> $closing"
      - "NOUN/$indefinite that/which/who? $person AUX/ADV/not* VERB/been/ADJ <$left> $closing"
    examples:
      - "That is the girl I told you [about]."
      - "I don't know what he is looking [for]."
      - "The hotel we stayed [at] was lovely."
    near_misses:
      - "What is he looking for?"
      - "That is the hotel at which we stayed."
    openers: ["That's what {I was|we were} {looking for|talking about}", "{It|That} is something {I|we|people} {think about|talk about}", "It was something {I|we} {thought|talked} about", "Tell me what you are interested in"]

  - id: 847
    level: B2
    type: FORM
    name: "Prepositions of several words: 'apart from', 'in spite of', 'as for'"
    explanation: "Phrases such as apart from, in addition to and in spite of add, exclude or contrast ideas."
    topics: [prepositions]
    family: {name: complex prepositions, word: "DET"}
    pattern:
      - "apart/aside from | except for | in addition/contrast/comparison/response/reply to | in spite/terms/favour/favor/charge/search/need of | as a result of | along with | owing/contrary to | rather/other than | as well as | in comparison with | regardless of"
      - "$clause_start <as for>"
    unless: "JJR/RBR <rather than>"
    examples:
      - "[Apart from] the weather, the trip was perfect."
      - "They finished the race [in spite of] the heat."
      - "[As for] the food, I have no complaints."
    near_misses:
      - "The two towns are ten miles apart."
      - "In addition, we need a tent."
    openers: ["… {as well as|rather than|along with}", "{Apart from|In addition to|As for|In spite of|As a result of|In terms of|Rather than}"]

  - id: 848
    level: B2
    type: FORM/USE
    name: "Preposition + 'which' or 'whom'"
    explanation: "In formal English the preposition goes before which or whom instead of at the end of the clause."
    topics: [prepositions, relative clauses]
    pattern: "NOUN/PROPN/PRON/,/DET/NUM <ADP&!:prt&!than/as which/whom/whose>"
    unless:
      - "~know/~ask/~tell/~wonder/~decide/~depend/~think _? ADP which/whom/whose"
      - "~argument/~question/~debate/~decision/~doubt/~discussion/~advice/~information <on/about/over which> NOUN"
    examples:
      - "This is the room [in which] the treaty was signed."
      - "The person [to whom] I spoke was very helpful."
      - "It is a topic [about which] little is known."
    near_misses:
      - "This is the room which I sleep in."
      - "In which room was it signed?"
    openers: ["… in which", "The {way|ways} in which", "It {is|was} a {place|time|situation} in which", "There {are|were} {situations|many ways} in which"]

  - id: 849
    level: B2
    type: FORM/USE
    name: "Formal prepositions: 'throughout', 'upon', 'regarding'"
    explanation: "Less common prepositions such as throughout, upon and regarding suit formal or literary writing."
    topics: [prepositions]
    family: {name: simple prepositions, word: "ADP"}
    pattern: "throughout/upon/toward/beneath/amongst/amid/amidst/via/unlike/alongside/regarding/concerning/underneath/notwithstanding/versus/aboard/atop&child(:pobj/:pcomp/:dobj)&!prev(once)"
    examples:
      - "The museum is open [throughout] the year."
      - "I am writing [regarding] your advertisement."
      - "A river flows [beneath] the city."
    near_misses:
      - "The museum is open all year."
      - "Once upon a time there was a king."
    openers: ["… {throughout the|via|upon}", "{Throughout|Regarding|Beneath|Amid} the", "Unlike {most|many|the}"]

  - id: 850
    level: C1
    type: FORM/USE
    name: "Formal prepositions of several words: 'on behalf of', 'prior to'"
    explanation: "Set phrases such as on behalf of, prior to and in accordance with belong to formal and business English."
    topics: [prepositions]
    family: {name: complex prepositions, word: "DET"}
    pattern: >-
      on account/behalf of | ahead/irrespective of | prior/subsequent to | with/in regard/regards/respect/reference/relation to |
      in accordance/line/connection/conjunction/keeping/compliance with | by means/virtue/way of | in view/light/lieu/excess/respect/place of |
      in the light/event/wake/absence/face/course of | for the sake/purpose of | at the expense of | with a view to |
      with the exception of | as opposed to | as regards | on the basis/grounds/verge/part of | in return/exchange for
    examples:
      - "I am writing [on behalf of] the whole class."
      - "Please switch off your phone [prior to] take-off."
      - "[In view of] the forecast, the race has been postponed."
    near_misses:
      - "We had a fine view of the sea."
      - "She has no prior experience."
    openers: ["… {prior to|in line with|for the sake of}", "{With regard to|Prior to|In light of|In view of|In the face of|On the basis of|In the course of}"]
