category: Nouns
subcategory: uncountable nouns

define:
  basic: >-
    music/weather/water/milk/bread/rice/butter/cheese/sugar/salt/meat/food/coffee/tea/juice/wine/oil/money/homework/housework/information/
    furniture/fun/help/news/snow/rain/air/soup/pasta/fruit/chocolate/ice/luck/hair/beef/pork/honey/jam/flour/work/time/paper/love/sleep/cash
  wider: >-
    advice/luggage/baggage/equipment/knowledge/traffic/transport/pollution/rubbish/research/progress/accommodation/health/happiness/peace/
    freedom/education/electricity/energy/sand/space/stuff/trouble/damage/nature/scenery/software/clothing/attention/respect/support/stress/
    entertainment/behaviour/behavior/countryside/fashion/petrol/fuel/jewellery/jewelry/sunshine/wildlife/technology/tourism/leisure/
    patience/courage/confidence/practice/grammar/vocabulary/litter/garbage/trash/mud/dust/grass/wood/cotton/wool/gold/plastic/heat/smoke/
    silence/fitness/permission/friendship/transportation/beauty/anger
  abstract: >-
    safety/violence/poverty/evidence/administration/vision/workforce/wisdom/justice/equality/inequality/awareness/wealth/welfare/privacy/
    integrity/dignity/honesty/loyalty/creativity/curiosity/efficiency/productivity/flexibility/stability/diversity/independence/tolerance/
    ignorance/guidance/assistance/maintenance/expertise/infrastructure/employment/unemployment/legislation/discrimination/corruption/
    consumption/motivation/enthusiasm/satisfaction/recognition/cooperation/harmony/prosperity/empathy/compassion/gratitude/hospitality/
    feedback/publicity/heritage/leadership/sustainability/innovation/determination/dedication/tenacity/ingenuity/stamina/camaraderie/perseverance/resilience/obesity/hygiene/
    nutrition/congestion/globalisation/globalization/literacy/humanity/mankind/reliability/security/anxiety/despair/grief/pride/greed
  uncounted: "NOUN&!:compound&!child(a/an/every/each/one/another/:nummod)"
  counted_sense: "(time&(child(this/that/next/last/first/same/second/the)))/(paper&child(:det))/(love&!:dobj/:pobj/:nsubj)"
  mass: "$basic/$wider/$abstract&$uncounted&!$counted_sense"
  # Short remarks such as "Music is fun" are a beginner's construct among the articles.
  everyday_remark: "!$wider/$abstract&!sent(%B1)&!sent(_ _ _ _ _ _ _ _ _)"
  derived: "NN&(-ness/-ism/-ity/-ence/-ance)&%B2&@bare&$uncounted&!$basic/$wider&!reference/preference/difference/organism/mechanism/facility/celebrity/charity"
  singular: "NN&!:compound"

constructs:
  - id: 690
    level: A2
    type: FORM
    name: "Everyday uncountable nouns"
    explanation: "We can't count things like water, music and money, so they have no a and no -s."
    topics: [countable and uncountable nouns, nouns]
    pattern: "$basic&$mass"
    family: {name: uncountable nouns, word: NOUN}
    examples: ["Cats like [milk].", "I have too much [homework].", "we need [bread]"]
    near_misses: ["Cats like toys.", "I'd like a coffee."]
    openers: ["{Time|Money|Music|Work|Food} {is|was}", "{I|We|You} {need|needed} {more time|help}", "It {takes|took} time"]

  - id: 691
    level: A2
    type: FORM
    name: "'The' with an uncountable noun"
    explanation: "Put the before an uncountable noun when you mean one special amount or kind."
    topics: [countable and uncountable nouns, articles]
    pattern: "<the ADJ? $mass>"
    examples: ["[The soup] is too hot.", "Thanks for [the information].", "pass me [the salt]"]
    near_misses: ["Soup is good in winter.", "The plates are too hot."]
    openers: ["The {information|work|advice|fun|news|money|food|weather|music|water}"]

  - id: 692
    level: A2
    type: FORM
    name: "Uncountable nouns with 'some', 'any', 'more' and 'a lot of'"
    explanation: "Use some, any, more or a lot of to say how much there is of something you can't count."
    topics: [countable and uncountable nouns, quantifiers]
    pattern: ["<(some more? | any/more/no | a lot of | lots of) ADJ? $mass>", "<(a lot of | lots of) ADJ? $singular>"]
    unless: "any time"
    family: {name: quantities of uncountable nouns, word: NOUN}
    examples: ["Can I have [some water]?", "We haven't got [any bread].", "i have [a lot of homework]"]
    near_misses: ["Can I have some grapes?", "I have a lot of books."]
    openers: ["{I|We|You} {need|needed} {some help|more time}", "It {takes|took} a lot of {time|work}", "There {is|was} a lot of information", "Do you have any advice"]

  - id: 693
    level: A2
    type: FORM
    name: "'A bottle of', 'a piece of': counting uncountable things"
    explanation: "To count things like water or bread, use a word such as glass, piece or slice with of."
    topics: [countable and uncountable nouns, quantifiers]
    pattern: >-
      <~bottle/~glass/glasses/~cup/~piece/~slice/~bowl/~bar/~loaf/~can/~tin/~jar/~packet/~pack/~carton/~box/~bag/~sheet/~spoon/~spoonful/~teaspoon/
      ~tablespoon/~kilo/~litre/~liter/~gram/~pint/~drop/~plate/~pot/~mug/~tube/~item/~jug/~bucket/~pinch/~lump/~scoop/~grain of ADJ* :compound* $singular>
    examples: ["I'd like a [glass of milk].", "She ate two [slices of bread].", "here's a [piece of advice]"]
    near_misses: ["I'd like some milk.", "She has a box of pencils."]
    openers: ["{A|One|Another} piece of {advice|information|news}", "{Here is|It was} a piece of", "A {cup of tea|glass of water}"]

  - id: 694
    level: B1
    type: FORM
    name: "More uncountable nouns: 'advice', 'traffic', 'equipment'"
    explanation: "Nouns such as advice, traffic and equipment are uncountable in English, even if they are not in your language."
    topics: [countable and uncountable nouns, nouns]
    pattern: ["$wider/$abstract&$mass", "$derived"]
    family: {name: uncountable nouns, word: NOUN}
    examples: ["Can you give me [advice]?", "The [traffic] was terrible.", "our [luggage] is heavy"]
    near_misses: ["Can you give me a tip?", "Our suitcases are heavy."]
    openers: ["{My|The best} advice {is|was}", "{Research|Technology|Knowledge}", "It {takes|took} {patience|practice|courage}", "The equipment"]

  - id: 695
    level: B1
    type: FORM
    name: "Uncountable nouns with 'much', 'enough', 'a bit of' and 'plenty of'"
    explanation: "Much, enough, a little, a bit of and plenty of all measure things that can't be counted."
    topics: [countable and uncountable nouns, quantifiers]
    pattern:
      - "<(much/enough/further/less | a little | a little? bit of | plenty/loads/tons of | a great/good deal of) ADJ? $mass>"
      - "<(much&:amod | a little? bit of | plenty/loads of | enough&:amod) ADJ? $singular>"
    family: {name: quantities of uncountable nouns, word: NOUN}
    examples: ["We don't have [much time].", "There is [plenty of food] for everyone.", "add [a bit of salt]"]
    near_misses: ["We don't have many days.", "There are plenty of chairs."]
    openers: ["{I|We} {don't|didn't} have {much|enough} time", "There {is|was} plenty of {time|room|work}", "With a bit of {luck|practice|help}", "It {takes|took} a bit of"]

  - id: 696
    level: B2
    type: FORM
    name: "Uncountable nouns with no article, for things in general"
    explanation: "Leave out the when an abstract or uncountable noun means the thing in general: Knowledge is power."
    topics: [countable and uncountable nouns, articles]
    pattern:
      - "$mass/(life/television/art/history/science/sport/success/fame/travel/exercise/culture/society/religion/crime/experience/communication&NOUN)&:nsubj/:nsubjpass&@bare&(!$basic)/(music/money/love/work/information/luck/sleep)&!$everyday_remark&!child(:prep/:compound/:amod/:relcl/much/more/enough/less/little)"
      - "$abstract/happiness/freedom/peace/knowledge/education/friendship/courage/patience/nature&$mass&:dobj/:pobj&@bare&!child(:prep/:compound/:amod/:relcl)&!prev(lot/lots/deal of | ADJ)"
    unless: "after/before/at/from/to <work>"
    examples: ["[Education] opens many doors.", "[Money] can't solve every problem that we have.", "Everyone values [freedom]."]
    near_misses: ["The education she received was excellent.", "My money is in that drawer."]
    openers: ["{Education|Happiness|Patience} {is|can}", "Technology is"]

  - id: 697
    level: C1
    type: FORM
    name: "Abstract uncountable nouns: 'resilience', 'empathy', 'tenacity'"
    explanation: "Formal argument relies on uncountable nouns for qualities and concepts, used without a or a plural."
    topics: [countable and uncountable nouns, nouns]
    pattern:
      - "$abstract&$mass"
      - "$derived"
    family: {name: uncountable nouns, word: NOUN}
    unless: "very/so/really <pride>"
    examples: ["Nobody doubts her [empathy].", "Her [tenacity] finally paid off.", "Such [resilience] is rare."]
    near_misses: ["Nobody doubts her story.", "He had a vision."]
    openers: ["It {takes|took} {resilience|tenacity|empathy|ingenuity}", "{Resilience|Tenacity} {is|was}"]
