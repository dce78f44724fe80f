category: Adjectives
subcategory: position

define:
  strong_noun: >-
    problem/friend/friendship/shock/surprise/disaster/challenge/threat/danger/risk/success/mess/pity/shame/joy/treat/pain/help/talent/
    hero/star/expert/fan/bargain/nightmare/mystery/effort/struggle/need/concern/issue/worry/relief/honour/honor/gift/gem/genius/
    masterpiece/classic/waste/change/chance/impact/interest/delight/thrill/miracle/paradise/gentleman/professional/crisis/tragedy/
    catastrophe/blow/boost/benefit/advantage/asset/hit/favourite/lack/sense/love/fear/fool/headache/burden/privilege/feast/beauty
  adjective: "ADJ&!many/much/few/more/most/less/least/fewer/other/same/own/such/several/first/second/third/last/next/enough/only&!@hyphenated"
  between: "not? (ADV&!WRB){0,2} (a little? bit/little)?"

constructs:
  - id: 44
    level: A1
    type: FORM
    name: "Adjective before a noun: everyday adjectives"
    explanation: "An adjective goes before the noun: a red bus."
    topics: [adjectives, noun phrases]
    family: {name: attributive adjectives, word: "ADJ"}
    pattern: &attributive "$adjective&:amod+ :compound{0,2} NOUN&!bit"
    examples:
      - "I have a [red bike]."
      - "We live in an [old house]."
      - "she has [long black hair]"
    near_misses:
      - "My bike is red."
      - "We live in a house."
    openers: ["{It is|It was|That is|There is|There was|I have|We had} a {good|new|big}"]

  - id: 45
    level: A1
    type: FORM
    name: "Adjective after 'be': everyday adjectives"
    explanation: "Use am, is or are and then an adjective to describe someone or something."
    topics: [adjectives, linking verbs]
    family: {name: adjectives after be, word: "ADJ"}
    pattern: &after_be
      - "~be $between $adjective&!:amod&!able"
      - "~be&@question $noun_phrase $between $adjective&:acomp&!able"
    unless: "<~be> $adverb? about to"
    examples:
      - "The soup [is hot]."
      - "We [are very happy]."
      - "[Are you hungry]?"
    near_misses:
      - "It is a hot day."
      - "We are at school."
    openers: ["{It is|It was|That is|They are} {good|nice|easy}", "{I am|I was|Are you} happy"]

  - id: 46
    level: A2
    type: FORM/USE
    name: "'Main' and 'only' before a noun"
    explanation: "Words like main and only go before a noun to show which one you mean."
    topics: [adjectives]
    pattern: "(main/principal/sole&ADJ | only&prev(the/PRP$/POS/an) | particular/chief&:amod) ADJ? :compound? NOUN/one"
    unless: "<chief> executive/~officer/~economist/~minister/justice/inspector/operating/financial/medical/constable"
    examples:
      - "Use the [main door], please."
      - "She is the [only girl] in the team."
      - "My [only problem] is spelling."
    near_misses:
      - "Only girls can join."
      - "Use the big door, please."
    openers: ["{The|My|Our} {main|only}", "{It is|It was|That is} the {main|only}", "What {is|was} the main"]

  - id: 47
    level: A2
    type: FORM
    name: "Adjective after 'be': more adjectives"
    explanation: "Many different adjectives can follow 'be' to tell us about feelings, people and things."
    topics: [adjectives, linking verbs]
    family: {name: adjectives after be, word: "ADJ"}
    pattern: *after_be
    examples:
      - "This bed [is comfortable]."
      - "The game [was very popular]."
      - "Your answer [is perfect]."
    near_misses:
      - "It is a comfortable bed."
      - "The soup is hot."
    openers: ["{It is|It was|That is} {possible|perfect|useful}", "{They are|They were} {popular|useful}", "Is it possible"]

  - id: 48
    level: A2
    type: FORM
    name: "Adjective after 'look' and 'feel'"
    explanation: "After look and feel, use an adjective to say how someone or something seems."
    topics: [adjectives, linking verbs]
    pattern: "~look/~feel/~sound/~smell/~taste/~seem&VERB $between ($adjective&!:amod)/tired/bored/excited/worried/relaxed/scared/surprised"
    examples:
      - "You [look tired]."
      - "I [feel really happy] today."
      - "That cake [looks delicious]."
    near_misses:
      - "Look at the cake."
      - "I feel the sun on my face."
    openers: ["{I feel|I felt|It looks|It looked|That sounds|It feels|It felt} <JJ>", "{That sounds|It looks|It looked|I feel|I felt} good"]

  - id: 49
    level: B1
    type: FORM
    name: "Adjectives beginning with 'a-': 'asleep', 'alive', 'alone'"
    explanation: "Adjectives such as asleep, awake and alive come after a verb and never before a noun."
    topics: [adjectives, linking verbs]
    pattern: "~be/~fall/~stay/~feel/~keep/~remain/~lie/~seem/~look/~come PRP? not? (ADV/all/half/wide/fast/sound){0,2} asleep/awake/alive/alone/alike/ashamed/aware/afloat/ablaze/(afraid&!next(PRP/that/not/so/,))"
    examples:
      - "The baby [fell asleep] in the car."
      - "[Are you still awake]?"
      - "The little bird [was alive]."
    near_misses:
      - "The sleeping baby smiled."
      - "The little bird was lively."
    openers: ["{I was|We were|You are|We are|They were} not alone", "{It is|It was} still alive", "{I was|We are|People are|Are you} aware of", "They {are|were} alike"]

  - id: 50
    level: B1
    type: FORM
    name: "Adjective before a noun: more adjectives"
    explanation: "Choose more exact adjectives in front of nouns to give a clearer picture."
    topics: [adjectives, noun phrases]
    family: {name: attributive adjectives, word: "ADJ"}
    pattern: *attributive
    examples:
      - "A [huge wave] hit the boat."
      - "He has [curly hair]."
      - "We had a [serious talk] about it."
    near_misses:
      - "The wave was huge."
      - "I have a red bike."
    openers: ["{It is|It was|That is|There is|There was} {a huge|a serious|a unique}", "{It has|It had} a positive"]

  - id: 51
    level: B1
    type: FORM
    name: "'Make' + object + adjective"
    explanation: "Use make, a person or thing and an adjective to say what change something causes."
    topics: [adjectives]
    pattern: "~make ($object_pronoun/$indefinite/-self/-selves | DT/PRP$? ADJ? :compound? NOUN/PROPN) (ADV/a/bit/lot/little){0,3} ($adjective&!:amod)/tired/bored/excited/worried/relaxed/scared/easier/better"
    unless: "<~make it> alone/home/back/late/alive"
    examples:
      - "Long journeys [make me sleepy]."
      - "The lamp [makes the room brighter]."
      - "Her letter [made us very happy]."
    near_misses:
      - "Long journeys make me sleep."
      - "She made a happy face."
    openers: ["{It makes|It made|That makes|That made} {me|it|people} <JJ>", "{This makes|That made} it {easier|possible}", "It {makes|made} me happy"]

  - id: 52
    level: B1
    type: FORM
    name: "Adjective after 'something', 'nothing' or 'somewhere'"
    explanation: "With words like something and somewhere, the adjective comes second: something new."
    topics: [adjectives, indefinite pronouns]
    pattern: "something/anything/nothing/someone/somebody/anyone/anybody/somewhere/anywhere/nowhere (very/really/so/more/quite/too/-ly)? $adjective/interesting/exciting/unexpected/fun&!next(NN/NNS&!$time_noun&!today/tomorrow/tonight/yesterday)"
    examples:
      - "Let's try [something new]."
      - "We found [somewhere really quiet] to read."
      - "Did [anything strange] happen?"
    near_misses:
      - "Let's try a new thing."
      - "Something is wrong."
    openers: ["{There is|There was|I found|We need|Let's try} something {new|special|different}", "Is there anything special"]

  - id: 53
    level: B2
    type: FORM/USE
    name: "Intensifying adjectives: 'real', 'complete', 'absolute'"
    explanation: "Real, complete and absolute before a noun make its meaning stronger rather than describe it."
    topics: [adjectives, emphasis]
    family: {name: intensifying adjectives, word: "ADJ"}
    pattern:
      - "absolute NOUN"
      - "a/an/no <real/true (, ADJ)? ADJ? NOUN&($strong_noun/-ness/-ment/-ion/-ity/-ure/-ance/-ence)&!:compound&!~situation/~statement/~picture/~location/~identity/~document/~conversation/~version/~environment/~representation>"
      - "complete/total ~disaster/~mess/~surprise/~waste/~stranger/~failure/~success/silence/darkness/nonsense/chaos/~shock/~mystery/freedom/lack/control/~beginner/~idiot/~fool/~nightmare/~disappointment/~change/opposite/confidence/~loss/rest"
    examples:
      - "The picnic was a [complete disaster]."
      - "Meeting her was a [real pleasure]."
      - "They worked in [absolute silence]."
    near_misses:
      - "The puzzle is complete."
      - "Is that a real name?"
    openers: ["{It is|It was|That is} {a real pleasure|a real challenge|an absolute}", "{It is|It was} a complete {surprise|mystery}"]

  - id: 54
    level: B2
    type: FORM
    name: "'Present', 'future' and 'former' before a noun"
    explanation: "Present, future and former go in front of a noun to place it in time."
    topics: [adjectives]
    pattern: "present/future/former&:amod/:compound ADJ? :compound? NOUN/PROPN&!tense/perfect"
    unless: "in the <future> NOUN&:nsubj"
    examples:
      - "I met a [former teacher] of mine."
      - "We must protect the forests for [future generations]."
      - "She is happy in her [present job]."
    near_misses:
      - "Everyone was present."
      - "Nobody knows the future."
    openers: ["{Future generations|A former|My former|Our future plans}", "{In the present situation,|In its present form,|At the present time,}", "{It is|It was} a former"]

  - id: 55
    level: C1
    type: FORM
    name: "Past participle after a noun: 'the people involved'"
    explanation: "A past participle on its own can follow a noun, doing the job of a whole relative clause."
    topics: [adjectives, participle clauses]
    pattern:
      - "NOUN VBN&:acl&!child(:oprd/:xcomp/:dobj/:prt)&!called/named/based/located/situated/left&next($ | ,/AUX/CC/VBZ/VBD/VBP)&head(child(:det))"
      - "NOUN&child(:det) involved/concerned/required/provided/mentioned/offered/obtained/received/chosen/shown/given/needed&VBN&!aux(_)&next($ | ,/AUX/CC/VBZ/VBD/VBP)"
      - "NOUN involved/required/provided/mentioned/offered/obtained/received/chosen/shown/given/needed/raised/used/described/discussed/presented/collected/proposed/suggested/listed/included/gained/caused/made&VBN&:acl&prev(the _{1,3})&next(in/at/during/on/for/above/below)"
      - "NOUN&:nsubj/:nsubjpass&child(the) VBN&:acl&%B1&!child(:oprd/:xcomp/:dobj/:prt)&!called/named/based/located/situated&next(by/in/at/during/on/for/from)"
    examples:
      - "Please write your answer in the [space provided]."
      - "We thanked all the [people involved]."
      - "The [methods used] were out of date."
    near_misses:
      - "The school provided the paper."
      - "We bought a used car."
    openers: ["{The|All the} people involved {are|were}", "The {effort involved|time needed|information provided} {is|was}", "The {skills required|methods used} {are|were}"]

  - id: 56
    level: C2
    type: FORM/USE
    name: "Intensifying adjectives: 'sheer', 'utter', 'major'"
    explanation: "Adjectives such as sheer, utter and outright add force to a noun instead of naming a quality."
    topics: [adjectives, emphasis]
    family: {name: intensifying adjectives, word: "ADJ"}
    pattern:
      - "sheer/utter/outright/downright/utmost/unmitigated/mere&!VERB ADJ? NOUN | profound ~effect/~impact/~influence/~change/~sense/respect/sadness/gratitude"
      - "pure ~joy/luck/chance/~coincidence/~pleasure/magic/nonsense/bliss/genius/happiness/madness/fantasy/curiosity/~delight"
      - "major ~problem/~concern/~issue/~role/~factor/~drawback/~disadvantage/~advantage/importance/~impact/~obstacle/~threat/~setback/~reason/~cause"
    examples:
      - "We won by [sheer luck]."
      - "She stared at him in [utter disbelief]."
      - "Funding remains a [major obstacle]."
    near_misses:
      - "He did not utter a word."
      - "The spring gives pure water."
    openers: ["{It is|It was|The} sheer", "To {my|our} utter", "One major {problem|reason|advantage}", "{It plays|It played|They play} a major role"]
