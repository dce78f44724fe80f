category: Pronouns
subcategory: possessive pronouns

define:
  mine: "mine&!prev(DT&!this/that/all/both | PRP$/POS/coal/gold/salt/silver/copper/diamond | a/an/the ADJ)&!VERB"
  yours: "yours&!next(,? sincerely/faithfully/truly)&!prev(sincerely/faithfully/truly ,?)&!(prev(^)&next(, | PROPN | $))"
  his: "his&next($ | ,/`;`/`.`/is/was/are/were/has/had/would/but/because/too/in/on/at/to/for/with/from)"
  alone: "!next(own/NOUN&!:npadvmod/@verb)&!prev(NUM)"
  acting: "next($adverb? @finite/@auxiliary/is/was/are/were)&!prev(ADP&!:mark)"

constructs:
  - id: 889
    level: A2
    type: FORM
    name: "'A friend of mine'"
    explanation: "Say 'a friend of mine' when you mean one of your friends."
    topics: [possessives, pronouns]
    pattern: "<~friend of mine>"
    examples: ["A [friend of mine] lives in Oslo.", "I met two old [friends of mine].", "he's a good [friend of mine]"]
    near_misses: ["She is a friend of my sister.", "That pen is mine."]
    openers: ["{A|A good|An old} friend of mine", "Some friends of mine"]

  - id: 890
    level: A2
    type: FORM
    name: "The pronoun 'mine'"
    explanation: "Use mine with no noun after it to mean 'my one' or 'my ones'."
    topics: [possessives, pronouns]
    pattern: "$mine"
    examples: ["That blue bag is [mine].", "Your room is big, but [mine] is small.", "you can use [mine]"]
    near_misses: ["That is my bag.", "He worked in a gold mine."]
    openers: ["Mine {is|was|has|are}", "I think mine is", "It {is|was} {like|different from} mine"]

  - id: 891
    level: A2
    type: FORM
    name: "'Yours' after a verb or preposition"
    explanation: "Use yours to mean 'your one', so you don't say the noun again."
    topics: [possessives, pronouns]
    pattern: "$yours&!$acting&$alone&!next(ADJ NOUN)&prev(_)"
    unless:
      - "^ -ly/best/always ,? <yours>"
      - "<yours> PROPN/favourite/favorite/(ADJ&next(NOUN/ADJ/PROPN))"
      - "respectfully/cordially yours"
    examples: ["Is this coat [yours]?", "I lost my pen, so can I use [yours]?", "my bike is next to [yours]"]
    near_misses: ["Is this your coat?", "Yours is on the chair."]
    openers: ["What's yours", "Tell me about yours", "The {choice|idea} {is|was} yours", "It {is|was} {like|different from} yours"]

  - id: 892
    level: B1
    type: FORM
    name: "Noun + 'of yours'"
    explanation: "Put 'of yours' after a noun to mean one of the several that the listener has."
    topics: [possessives, pronouns]
    pattern: "<NOUN of yours>"
    examples: ["Is Karim a [friend of yours]?", "I found some [books of yours] in my bag.", "That was a clever [idea of yours]."]
    near_misses: ["Is Karim your friend?", "Is this one of yours?"]
    openers: ["That {idea|plan|question} of yours", "Is {it|that} {a favourite|an idea|a hobby} of yours", "Any friend of yours"]

  - id: 893
    level: B1
    type: FORM
    name: "'As … as mine' and 'as … as yours'"
    explanation: "End an as … as comparison with mine or yours instead of repeating the noun."
    topics: ["as … as", possessives, pronouns]
    pattern: "<as/so !as/PUNCT{1,4} as mine/yours>"
    examples: ["My kitchen isn't [as big as yours].", "Her hair is [as long as mine].", "his bike is not [as fast as mine]"]
    near_misses: ["My kitchen is bigger than yours.", "Her hair is as long as my arm."]
    openers: ["It {is|was|isn't|wasn't} as <JJ> … as {yours|mine}", "It {isn't|wasn't} as good as {yours|mine}", "Mine {is|was} as good as yours"]

  - id: 894
    level: B1
    type: FORM
    name: "'Yours' as the subject"
    explanation: "Yours can come before the verb when it is clear which thing you mean."
    topics: [possessives, pronouns]
    pattern: "$yours&$acting"
    examples: ["My cake burned, but [yours] looks perfect.", "[Yours] is the one on the left.", "i think [yours] was better"]
    near_misses: ["This cake is yours.", "A friend of yours is here."]
    openers: ["Yours {is|was|sounds|will|can}", "I think yours is"]

  - id: 895
    level: B1
    type: FORM/USE
    name: "Possessive pronouns: general note"
    explanation: "Words like mine, yours and ours stand alone, so you need not repeat a noun that is already known."
    topics: [possessives, pronouns]
    pattern: "my/your/our/her/their/his NOUN/ADJ ... <$mine/$yours/ours/hers/theirs&!prev(of)>"
    unreliable: "The profile gives only a general comment here, with no statement of its own to detect."
    examples: ["My phone is flat, so may I borrow [yours]?", "Their garden is next to [ours].", "Your answer is the same as [mine]."]
    near_misses: ["May I borrow your phone?", "Their garden is next to our garden."]
    openers: ["My {idea|way} {is|was} {like|different from} yours", "Their {way|life} {is|was} different from ours"]

  - id: 896
    level: B2
    type: FORM
    name: "Noun + 'of ours'"
    explanation: "Add 'of ours' to a noun to pick out one or some of those connected with us."
    topics: [possessives, pronouns]
    pattern: "<NOUN of ours>"
    examples: ["A [neighbour of ours] keeps chickens.", "They are old [customers of ours].", "It has long been a [dream of ours]."]
    near_misses: ["Our neighbour keeps chickens.", "The chickens are ours."]
    openers: ["{This world|This idea|That plan|A friend|Some friends} of ours", "It {is|was} {an idea|a dream|a favourite} of ours"]

  - id: 897
    level: B2
    type: FORM
    name: "'Ours' and 'hers' in comparisons"
    explanation: "Use ours or hers after than or as to compare possessions without repeating the noun."
    topics: [possessives, pronouns]
    pattern: ["<than ours/hers>", "as/so/same ... <as ours/hers>"]
    examples: ["Their flat is brighter [than ours].", "My score wasn't as high [as hers].", "His method is the same [as ours]."]
    near_misses: ["Their flat is brighter than our flat.", "The highest score was hers."]
    openers: ["{Theirs is|Theirs was|Their way is} <JJR> … than ours", "Their way {is|was} {better than|the same as} ours", "{My|Our} idea was {simpler|better} than hers"]

  - id: 898
    level: B2
    type: FORM
    name: "'Hers' after a verb or preposition"
    explanation: "Hers replaces her + noun as an object or after be."
    topics: [possessives, pronouns]
    pattern: "hers&!$acting&$alone"
    unless: "of <hers/theirs/ours/yours> (ADJ/VBG/:compound NOUN | NOUN&!$time_noun)"
    examples: ["The final decision was [hers].", "I forgot my ticket, but Mia brought [hers].", "My desk is opposite [hers]."]
    near_misses: ["It was her decision.", "Hers was the final decision."]
    openers: ["The {idea|choice|decision} {is|was} hers", "It {is|was} {different from|just like} hers"]

  - id: 899
    level: B2
    type: FORM
    name: "'Ours' after a verb or preposition"
    explanation: "Ours stands for our + noun in object position or as a complement."
    topics: [possessives, pronouns]
    pattern: "ours&!$acting&$alone"
    examples: ["Those two seats are [ours].", "If your tent leaks, borrow [ours].", "Their customs are similar to [ours]."]
    near_misses: ["Those are our seats.", "Ours are by the window."]
    openers: ["The {choice|decision|idea} {is|was} ours", "In a world like ours", "It {is|was} {different from|similar to} ours"]

  - id: 900
    level: B2
    type: FORM
    name: "'Ours' opening a sentence as its subject"
    explanation: "Begin with ours to talk about something that belongs to us without naming it first."
    topics: [possessives, pronouns]
    pattern: "ours&$acting"
    examples: ["[Ours] is the house with the green door.", "[Ours] are still in the car.", "[Ours] was the first team to finish."]
    near_misses: ["The house with the green door is ours.", "Our bags are still in the car."]
    openers: ["Ours {is|was|has|had|can be|will}"]

  - id: 901
    level: B2
    type: FORM
    name: "'Theirs' after a verb or preposition"
    explanation: "Theirs takes the place of their + noun as an object or after be."
    topics: [possessives, pronouns]
    pattern: "theirs&!$acting&$alone"
    examples: ["The mistake was [theirs].", "We sold our car, but they kept [theirs].", "Our school is close to [theirs]."]
    near_misses: ["It was their mistake.", "Theirs is the school on the hill."]
    openers: ["The {choice|idea|decision} {is|was} theirs", "{It|Ours} {is|was} different from theirs"]

  - id: 902
    level: C1
    type: FORM
    name: "'Ours' as the subject of a contrasting clause"
    explanation: "After mentioning what others have, make ours the subject of the next clause to draw the comparison."
    topics: [possessives, pronouns]
    pattern: "@verb ... <ours&$acting>"
    examples: ["Most trains were cancelled, but [ours] left on time.", "Their firm grew as quickly as [ours] did.", "Many schools have closed, whereas [ours] is thriving."]
    near_misses: ["Ours left on time.", "Their firm is bigger than ours."]
    openers: ["Others may differ, but ours {is|has}", "I {believe|think} that ours is", "{I|We} {knew|felt} that ours was", "Theirs {is|was} different, whereas ours {has|was}"]

  - id: 903
    level: C2
    type: FORM/USE
    name: "'That … of yours' to show attitude"
    explanation: "Wrap a noun in 'that … of yours' or 'of his' to sound teasing, fond or irritated."
    topics: [possessives, pronouns]
    pattern: "<that/those&!:mark (ADJ/ADV/HYPH/VBN/VBG/NOUN/(VBD&-ed) ,?){0,4} NOUN of $mine/yours/hers/ours/theirs/$his>"
    examples: ["Can't you quieten [that wretched parrot of yours]?", "He told another of [those endless stories of his].", "She flashed [that famous smile of hers]."]
    near_misses: ["Is that parrot yours?", "He is a cousin of hers."]
    openers: ["That {idea|plan|little habit} of {yours|mine|theirs}", "Those {grand plans|big ideas} of {yours|theirs}"]

  - id: 904
    level: C2
    type: FORM
    name: "'Hers' as the subject"
    explanation: "Hers can head a clause, often with a literary ring: Hers was a remarkable life."
    topics: [possessives, pronouns]
    pattern: "hers&$acting"
    examples: ["[Hers] was a remarkable life.", "My essay was rushed, whereas [hers] had taken weeks.", "[Hers] is the only voice they trust."]
    near_misses: ["The best essay was hers.", "A cousin of hers is visiting."]
    openers: ["Hers {was|is} {a|the}", "Hers {had been|seemed}"]

  - id: 905
    level: C2
    type: FORM
    name: "'His' standing alone as a pronoun"
    explanation: "His keeps the same form when it stands without a noun, as subject, object or complement."
    topics: [possessives, pronouns]
    pattern: "$his&!next(in/on/to `-`)&!next(, ADJ)"
    unless:
      - "!similar/compared/next/close/identical/superior/JJR with/for/about/to/at/by <his>"
    examples: ["[His] was the loudest voice in the room.", "I signed my copy and he signed [his].", "The credit is entirely [his]."]
    near_misses: ["His voice was the loudest.", "Each pupil brings his or her own lunch."]
    openers: ["His {was|is} {a|the}", "The {idea|choice} {was|is} his, {but|and}"]

  - id: 906
    level: C2
    type: FORM
    name: "Noun + 'of his', 'of hers' or 'of theirs'"
    explanation: "The double possessive singles out one of several things or people belonging to a third party."
    topics: [possessives, pronouns]
    pattern: "<NOUN of hers/theirs/$his>"
    unless: "of <hers/theirs/ours/yours> (ADJ/VBG/:compound NOUN | NOUN&!$time_noun)"
    examples: ["A former [pupil of hers] became a judge.", "It was a favourite [saying of his].", "Some [relatives of theirs] own a vineyard."]
    near_misses: ["It was a saying of his father.", "The vineyard is theirs."]
    openers: ["It {is|was} {an idea|a habit|a favourite} of {hers|theirs}", "{This idea|That plan|A friend} of {theirs|hers}", "A friend of his was"]

  - id: 907
    level: C2
    type: FORM
    name: "'Theirs' as the subject"
    explanation: "Opening a clause with theirs throws the weight onto the description that follows."
    topics: [possessives, pronouns]
    pattern: "theirs&$acting"
    examples: ["[Theirs] was an unlikely friendship.", "Our plan failed, while [theirs] succeeded.", "[Theirs] are the fields beyond the river."]
    near_misses: ["The better plan was theirs.", "Their plan succeeded."]
    openers: ["Theirs {is|was} {a|the}", "Theirs {had been|seemed}"]
