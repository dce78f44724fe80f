category: Nouns
subcategory: plural nouns

define:
  plural_only: >-
    clothes/trousers/jeans/shorts/pants/pyjamas/pajamas/tights/leggings/scissors/sunglasses/binoculars/headphones/earphones/goods/
    belongings/surroundings/outskirts/savings/earnings/premises/cattle/police/stairs/groceries/congratulations
  es: "(-ches/-shes/-sses/-xes/-zzes/-oes/buses/gases/viruses/bonuses/campuses/lenses/circuses)&!shoes/toes/canoes/aches/headaches/moustaches/niches/stomachaches/toothaches/foes/woes"
  ies: "-ies&!movies/series/species/cookies/pies/ties/lies/calories/zombies/selfies/brownies/smoothies/hoodies/goalies/rookies/hippies"
  irregular: >-
    children/men/women/people/teeth/feet/mice/geese/oxen/knives/wives/wolves/shelves/halves/thieves/loaves/calves/scarves/grandchildren/
    policemen/gentlemen/businessmen/fishermen/firemen/sportsmen/criteria/phenomena/crises/sheep/deer/fish/(lives/leaves&NOUN)
  collective: >-
    team/staff/family/crew/government/committee/audience/crowd/class/band/company/group/public/council/jury/army/police/orchestra/choir/
    community/club/couple/population/management/board/cast/gang

constructs:
  - id: 684
    level: A1
    type: FORM
    name: "Plurals with -s"
    explanation: "Add -s to most nouns when there is more than one: one cat, two cats."
    topics: [plurals, nouns]
    pattern: "NNS&-s&!$es/$ies/$irregular/$plural_only/thanks/news/series/species/maths/lots/means/physics/politics/regards"
    examples: ["I have two [cats].", "The [shops] are open.", "she likes [apples]"]
    near_misses: ["I have one cat.", "The children are here."]
    openers: ["{Many|Some|These} things", "{Some|These} {ideas|days|places}", "The {things|words|days}", "There {are|were} many ways"]

  - id: 685
    level: A2
    type: FORM
    name: "Plurals with -es"
    explanation: "Add -es to nouns that end in -ch, -sh, -s or -x, and to some that end in -o."
    topics: [plurals, nouns]
    pattern: "NOUN&$es"
    examples: ["Put the [boxes] here.", "We need three [tomatoes].", "i made some [sandwiches]"]
    near_misses: ["Put your shoes here.", "She watches TV."]
    openers: ["{Many|Some|These} {businesses|classes|processes|approaches}", "The {boxes|dishes|beaches}"]

  - id: 686
    level: A2
    type: FORM
    name: "Plurals with -ies"
    explanation: "When a noun ends in a consonant and -y, change the y to -ies: baby, babies."
    topics: [plurals, nouns]
    pattern: "NOUN&$ies"
    examples: ["The [babies] are asleep.", "We visited four [cities].", "i love [strawberries]"]
    near_misses: ["The boys are asleep.", "She studies French."]
    openers: ["{Many|Some|These} {activities|stories|countries|families}", "There {are|were} many {opportunities|possibilities}"]

  - id: 687
    level: A2
    type: FORM
    name: "Irregular plurals"
    explanation: "Some nouns have a special plural with no simple -s: child, children; foot, feet."
    topics: [plurals, nouns]
    pattern: "$irregular&!VERB&!:compound&!(sheep/deer/fish&child(a/one/this/that/every))"
    examples: ["My [feet] are cold.", "Two [women] were waiting.", "the [children] are playing"]
    near_misses: ["My hands are cold.", "She lives here."]
    openers: ["{People|Children|Men and women}", "{Many|Some|Most} {people|children}", "{Our|Their} lives", "{My|Their} feet"]

  - id: 688
    level: A2
    type: FORM
    name: "Nouns that are always plural"
    explanation: "Words like jeans, clothes and scissors have no singular, so they go with are and these."
    topics: [plurals, nouns]
    pattern: ["$plural_only&!VERB&!:compound", "~wear/PRP$ ADJ? <glasses>"]
    examples: ["These [jeans] are too long.", "Where are the [scissors]?", "he wears [glasses]"]
    near_misses: ["These shirts are too long.", "We drank two glasses of milk."]
    openers: ["{The|My|Our|Their} {clothes|surroundings}", "{The|These} goods", "The {police|stairs}", "{Your|Their} belongings"]

  - id: 689
    level: B1
    type: FORM
    name: "Collective nouns"
    explanation: "A noun for a group, such as team or family, can take a singular or a plural verb."
    topics: [nouns]
    pattern: "$collective&:nsubj/:nsubjpass&head(@finite)&!next(of)&!(class&!child(whole/entire/our))"
    unless: "family/class&head(VBZ/VBD)&prev(PRP$ ADJ?)"
    examples: ["Our [team] is playing tonight.", "The [audience] were clapping loudly.", "the [band] plays in Cork"]
    near_misses: ["Our players are tired.", "I joined the team."]
    openers: ["{The|Our|The whole} {team|group|community} {is|was}", "The {public|government|audience} {is|was}"]
