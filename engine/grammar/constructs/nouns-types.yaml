category: Nouns
subcategory: types of noun

define:
  activity: >-
    swimming/shopping/dancing/reading/cooking/singing/running/walking/skiing/fishing/painting/drawing/writing/camping/cycling/hiking/
    travelling/traveling/climbing/skating/surfing/gardening/baking/jogging/sailing/riding/sightseeing/snowboarding/diving/bowling/boxing
  abstract: >-
    learning/advertising/understanding/teaching/marketing/thinking/planning/funding/spending/suffering/bullying/recycling/parenting/
    schooling/housing/manufacturing/farming/reasoning/ageing/aging/networking/volunteering/wellbeing/upbringing/overcrowding/engineering
  predicate: "is/was/has/MD/VBZ/VBD"

constructs:
  - id: 677
    level: A1
    type: FORM
    name: "Everyday common nouns"
    explanation: "A noun is a word for a person, a place or a thing, like girl, park or book."
    topics: [nouns]
    pattern: "NOUN"
    family: {name: common nouns, word: NOUN}
    examples: ["The [cat] is hungry.", "I love my [school].", "where is your [book]"]
    near_misses: ["She is hungry.", "I love London."]
    openers: ["{The|This|One} {thing|idea|place|day}", "People", "{My|Our} {life|time}"]

  - id: 678
    level: A1
    type: FORM
    name: "Proper nouns with capital letters"
    explanation: "Names of people, places, days and months start with a big letter."
    topics: [nouns]
    pattern: "PROPN&@capital+"
    examples: ["My friend is from [Brazil].", "We play on [Tuesday].", "They live in [New York]."]
    near_misses: ["My friend is from a big city.", "We play every day."]
    openers: ["On {Monday|Saturday|Sunday}", "In {English|Europe|America|July}", "On Earth"]

  - id: 679
    level: A1
    type: FORM
    name: "Compound nouns"
    explanation: "Two words can make one noun, like bedroom, bus stop or T-shirt."
    topics: [nouns]
    pattern:
      - "<NOUN/PROPN/VBG/ADJ&:compound/:amod/:nmod HYPH NOUN&!:amod/:compound/:nmod>"
      - "<(NOUN/VBG&:compound)/(living/dining/sitting/swimming/washing/shopping/waiting&!@verb) NOUN&!:compound>"
      - "<(high/primary/secondary ~school | mobile ~phone | living/dining/sitting ~room)>"
      - "NOUN&((-room/-rooms/-ball/-friend/-friends/-work/-book/-books/-board/-house/-ground/-paper/-papers/-port/-market/-markets/-coat/-cake/-brush/-case/-side/-light/-shop/-time)&!~room/~ball/~friend/~work/~book/~board/~house/~ground/~paper/~port/~sport/~report/~support/~transport/~import/~export/~market/~coat/~cake/~brush/~case/~side/~light/~flight/~delight/~shop/~time/~broom/~mushroom/~groom/inside/outside)/~weekend/~birthday/~grandmother/~grandfather/~grandparent/~postcard/~classmate/~laptop/~website/~rainbow/~sunshine/~sunglass/~armchair/~hometown/~seafood/~handbag/~backpack"
    examples: ["I wait at the [bus station].", "Her [bedroom] is small.", "we play [football]"]
    near_misses: ["I wait at the big station.", "Her room is small."]
    openers: ["{At the|Last|This} weekend", "{My|Your} homework", "In the {classroom|living room|bedroom}", "{The|This} website", "On my birthday"]

  - id: 680
    level: A2
    type: FORM
    name: "-ing nouns for activities, as objects"
    explanation: "Add -ing to a verb to name an activity that you like or do: I love skating."
    topics: [gerunds and infinitives, nouns]
    pattern:
      - "~like/~love/~enjoy/~prefer/~hate/~try/~practise/~practice/~learn/~teach/~dislike <(VBG&!:amod/:compound)/($activity&!:amod/:compound)>"
      - "$activity&:dobj/:pobj/:pcomp/(:conj&head(:dobj/:pobj))&!child(:det/:dobj/:poss)"
      - "~go/(~do&VERB) some/the? <$activity&!:compound/:amod>"
    unless: "<VBG&prev(~learn/~teach)> NNS"
    examples: ["I love [skating].", "My dad is good at [cooking].", "we went [camping] in july"]
    near_misses: ["I am skating.", "My dad is cooking dinner."]
    openers: ["{I|We|They|People} {love|enjoy} <VBG>", "{I|We} {loved|enjoyed} <VBG>", "{Try|Do you like} <VBG>", "I {love|enjoy} learning"]

  - id: 681
    level: B1
    type: FORM
    name: "Less basic common nouns"
    explanation: "A wider choice of nouns, such as attitude or shelter, lets you name things more exactly."
    topics: [nouns]
    pattern: "NOUN&%B1&!%C2"
    family: {name: common nouns, word: NOUN}
    examples: ["I admire her [courage].", "We found [shelter] quickly.", "it's a great [achievement]"]
    near_misses: ["I like her dog.", "We found it quickly."]
    openers: ["{One|The main|Another} {benefit|aspect}", "The {outcome|process}"]

  - id: 682
    level: B2
    type: FORM
    name: "-ing forms as the subject"
    explanation: "An -ing form, alone or with its own object, can be the subject of a singular verb."
    topics: [gerunds and infinitives, nouns]
    pattern:
      - "VBG&:csubj/:csubjpass/:nsubj/:nsubjpass&!child(:det/:poss/:nsubj)&!@finite"
      - "$activity/$abstract&:nsubj/:nsubjpass&!child(:det/:poss/:compound)"
      - "^ <VBG&!according/including/regarding/concerning/following/considering&!:amod/:compound/:advcl> !,/$person/who/that/which/$wh{0,8} $predicate"
    unless: "`;` <VBG>"
    examples: ["[Cycling] keeps you fit.", "[Finding] a cheap flat is not easy.", "I think [eating] late is unhealthy."]
    near_misses: ["She is cycling to work.", "Walking home, I saw a fox."]
    openers: ["{Learning|Having|Being|Making|Using|Finding|Trying|Knowing}", "Doing this {is|was|can}"]

  - id: 683
    level: C1
    type: FORM
    name: "-ing forms as abstract nouns"
    explanation: "Some -ing forms, such as planning or funding, name a whole process or field rather than a single act."
    topics: [nouns]
    pattern:
      - "$abstract&NOUN&:nsubj/:nsubjpass/:dobj/:pobj/:attr&(!learning/teaching/thinking/understanding/planning/recycling)/child(:amod&%B1)/(next(of)&:dobj/:nsubj)"
      - "$abstract&:csubj/:nsubj&prev($clause_start | SCONJ/ADJ)"
      - "^ <$abstract> PROPN? $predicate"
    unless: "_ <teaching/learning&child(:dobj&!@capital)>"
    examples: ["Careful [planning] prevents most delays.", "The project depends on public [funding].", "[Bullying] has no place in our schools."]
    near_misses: ["We are planning a trip.", "The building has no lift."]
    openers: ["Careful planning", "{Critical|Creative} thinking", "A deeper understanding of", "{Lifelong|Effective} learning", "{Funding|Marketing|Advertising} {is|was}"]
