category: Negation
subcategory: negation

define:
  not: "not&!next(only)"
  denied: "before(not/never/without/hardly/nobody/no)&clause(not/never/without/hardly/nobody/no)"
  asked: "verb(@question/@tag)"
  operator: "MD/am/is/are/was/were/do/does/did/have/has/had"
  opens: "^ | ,/`;`/`:`/`-`/CC/that/because/but/so"

constructs:
  - id: 1175
    level: A1
    type: FORM
    name: "Negative of 'be': am not, isn't, aren't"
    explanation: "Put not after am, is or are to say no."
    topics: [negation, linking verbs]
    pattern:
      - "<am/is/are/was/were&@verb&!@question/@tag $adverb? $not>"
      - "<am/is/are/was/were&!$asked $adverb? $not> $adverb* JJ/DT/tired/married/interested/worried/bored/scared/surprised"
      - "<its/im/thats $not> $adverb* ADJ/DT"
    examples:
      - "The soup [is not] hot."
      - "We [aren't] at home today."
      - "I[’m not] hungry now, thank you."
    near_misses:
      - "The baby is not sleeping."
      - "It's cold, isn't it?"
    openers: ["{It|That|This} {isn't|wasn't} <JJ>", "{It's|That's|I'm} not a", "{It|There} isn't", "They aren't", "I'm not sure"]

  - id: 1176
    level: A1
    type: FORM
    name: "Negative with 'don't' and 'doesn't'"
    explanation: "Put don't or doesn't before a verb to say no about now or every day."
    topics: [negation, present simple]
    pattern:
      - "<do/does&!verb(@question/@tag/@imperative)&!prev(^ | please) $adverb? $not $adverb* VB/VBP/VBZ/like>"
      - "$person $adverb? <do/does $not $adverb* VB/VBP/like>"
      - "^ <does not $adverb* VB>"
    examples:
      - "I [don't eat] eggs."
      - "My cat [doesn't like] water."
      - "we [do not often watch] TV"
    near_misses:
      - "Don't eat the eggs."
      - "I didn't eat the eggs."
    openers: ["{I|We|You|They|People} don't", "{It|That|She|He} doesn't"]

  - id: 1177
    level: A1
    type: FORM
    name: "Negative with 'can't'"
    explanation: "Use can't or cannot to say that you are not able to do something."
    topics: [negation, can]
    pattern: "can $not"
    examples:
      - "Penguins [can't] fly."
      - "I [cannot] open this box."
      - "sorry, we [can’t] come"
    near_misses:
      - "Penguins can swim."
      - "I couldn't open the box."
    openers: ["{I|We|You|They|People|It} can't", "{We|You|It} cannot"]

  - id: 1178
    level: A2
    type: FORM
    name: "Negative of the present continuous and present perfect"
    explanation: "Put not after am, is, are, have or has when another verb comes next."
    topics: [negation]
    pattern:
      - "<@present&@continuous/@perfect&@negative&!@question&!(going&@semi_modal)>group"
      - "$person <have/has not> ($ | PUNCT/CC/yet/$person)"
      - "^ (UH ,)? <have/has not $adverb? VBN>"
    examples:
      - "The printer [isn't working] today."
      - "We [haven't finished] our poster."
      - "She [has not got] a bike."
    near_misses:
      - "The printer isn't new."
      - "We hadn't finished our poster."
    openers: ["{I|We|You|They} haven't <VBN>", "It hasn't <VBN>", "{I'm|We're|It's|They're} not <VBG>", "I haven't {seen|tried}", "I'm not saying"]

  - id: 1179
    level: A2
    type: FORM
    name: "Negative with 'didn't'"
    explanation: "Put didn't before the base verb to say that something did not happen."
    topics: [negation, past simple]
    pattern:
      - "did&!$asked $not $adverb* VERB/VB/VBP/like"
      - "$person $adverb? <did $not $adverb* NN&!:nsubj>"
      - "$person <did not> ($ | PUNCT/CC)"
    examples:
      - "I [didn't hear] the bell."
      - "The shop [did not open] on Monday."
      - "they [didn’t really like] the film"
    near_misses:
      - "I don't hear the bell."
      - "Didn't you hear the bell?"
    openers: ["{I|We|You|They|It|That|People|She|He} didn't", "{It|They} did not"]

  - id: 1180
    level: A2
    type: FORM
    name: "Negative orders with 'don't'"
    explanation: "Start with don't + a verb to tell someone not to do something."
    topics: [imperatives, negation]
    pattern:
      - "<do&verb(@imperative)&!(prev(,/CC)&before(@present_simple&@main&!~be)) not $adverb? VB/VBP&!know>"
      - "(^ | please | ^ CC/so | , so | ^ if ... ,) <do not $adverb? VB&!know>"
      - "(^ | ,/now) <do not you&!after(`?`) dare/worry/go/ever/forget>"
    examples:
      - "[Don't run] near the pool."
      - "Please [don't wake] the baby."
      - "It's only a spider, so [don't be] afraid."
    near_misses:
      - "We don't run near the pool."
      - "Don't you like spiders?"
    openers: ["Don't <VB>", "{Please|So|Just|And} don't", "Don't {forget|worry|try to|be|let}"]

  - id: 1181
    level: A2
    type: FORM
    name: "Negative modal verbs: won't, shouldn't, mustn't"
    explanation: "Put not or n't straight after a modal verb such as will, should or could."
    topics: [negation, modal verbs]
    pattern: "MD&!@tag $adverb? $not"
    examples:
      - "You [mustn't] feed the monkeys."
      - "Dad [won't] be back before six."
      - "I [could not] find my socks."
    near_misses:
      - "You must feed the cat."
      - "I didn't find my socks."
    openers: ["{I|It|You} won't", "{You|We|It} shouldn't", "{I|We|They} couldn't", "{I|It} wouldn't", "You mustn't"]

  - id: 1182
    level: A2
    type: FORM
    name: "'Any' and 'anything' without a noun after a negative"
    explanation: "After not, use any, much, many or anything alone when you do not need a noun."
    topics: [negation, pronouns]
    family: {name: pronouns in negative contexts, word: "_"}
    pattern:
      - "<any/much/many&$denied&!prev(very/so/too/that/as/how)> ($ | PUNCT | CC/because/left/to/in/at/for)"
      - "<anything&$denied>"
    unless: "VERB&!~have/~know/~do/~say/~eat/~get/~need/~want/~see/~buy/~cost/~spend/~earn/~mean/~learn/~understand/~remember/~find/~take/~give/~make/~drink/~pay/~offer <much>"
    examples:
      - "I wanted some milk, but there wasn't [any]."
      - "She has lots of stickers, but I don't have [many]."
      - "Don't bring [anything]."
    near_misses:
      - "There wasn't any milk."
      - "You can bring anything."
    openers: ["{I|We|You} don't {have|need} anything", "{I|We|They} didn't {see|say} anything", "{We|You} can't do anything", "It doesn't change anything"]

  - id: 1183
    level: A2
    type: FORM
    name: "Negative with 'no' + noun"
    explanation: "Put no before a noun to mean not any."
    topics: [negation, quantifiers]
    pattern: "<no&!UH&!next(one/matter/longer) (ADJ/:compound/:amod)* NOUN&!thanks>"
    examples:
      - "There is [no sugar] in this tea."
      - "Snakes have [no legs]."
      - "we had [no hot water] last night"
    near_misses:
      - "No, sugar is bad for me."
      - "No one came."
    openers: ["There {is|are|was|were} no", "{I|We|They} {have|had} no", "It {has|had} no"]

  - id: 1184
    level: A2
    type: FORM
    name: "'Any', 'much' and 'many' + noun after a negative"
    explanation: "After not, use any, much or many before a noun to talk about none or only a small amount."
    topics: [negation, quantifiers]
    pattern: "<any/much/many&$denied&!prev(how/as) (ADJ/:compound/:amod)* NOUN>"
    examples:
      - "We haven't got [any bread]."
      - "There isn't [much time]."
      - "I don't know [many French words]."
    near_misses:
      - "Have we got any bread?"
      - "I know many French words."
    openers: ["{I|We|They} {don't|didn't} have {much|any}", "There {aren't|weren't} many", "It {doesn't|didn't} take much time", "You don't need any"]

  - id: 1185
    level: B1
    type: FORM
    name: "Negative of the past continuous and past perfect"
    explanation: "Add not to was, were or had before the main verb to say what was not happening or had not happened."
    topics: [negation]
    pattern: "<@past&@continuous/@perfect&@negative&!@question>group"
    examples:
      - "Sorry, I [wasn't listening]."
      - "They [had not eaten] since breakfast."
      - "The lights [weren't working], so we used candles."
    near_misses:
      - "I wasn't ready."
      - "They have not eaten since breakfast."
    openers: ["{I|We|They|It} hadn't <VBN>", "{I wasn't|We weren't|It wasn't|They weren't} <VBG>", "I wasn't expecting", "{I|We} hadn't thought"]

  - id: 1186
    level: B1
    type: FORM
    name: "'I don't think', 'I don't believe' + clause"
    explanation: "Put not with a thinking verb such as think or believe, and keep the clause after it positive."
    topics: [negation, that clauses]
    pattern:
      - "<do/does/did&!$asked not $adverb? think/believe/suppose/expect/imagine/reckon/feel/guess> (that | there/this/PRP/DT/PRP$/NOUN/PROPN/ADJ/VBG/$indefinite) (!@finite/,/CC/because/when/if/WP/WDT){0,7} @finite&!@relative"
      - "<can/could&!$asked not $adverb? imagine> (that | there/this/PRP/DT/PRP$/NOUN/PROPN) (!@finite/,/CC/because/when/if/WP/WDT){0,7} @finite&!@relative"
    unless:
      - "<feel> ADV? ADJ/VBN"
    examples:
      - "I [don't think] it will rain today."
      - "She [didn't believe] that the story was true."
      - "I [don't suppose] you have a spare pencil."
    near_misses:
      - "I think it won't rain today."
      - "I don't think about school at weekends."
    openers: ["I {don't|didn't} think {it|I|we|you|there}", "I don't believe {it is|there is}", "{We|They} didn't think it would"]

  - id: 1187
    level: B1
    type: FORM
    name: "Negative questions and negative tags"
    explanation: "Put a helping verb with n't before the subject to make a negative question or a tag."
    topics: [negative questions, questions, negation]
    pattern:
      - "<$operator&$asked not&@contracted (there | $noun_phrase)>"
      - "<$operator&!prev($person) not&@contracted $person/there/that/this/everyone/everybody&after(`?`)>"
      - "<$operator&$asked $person/there not>"
    examples:
      - "[Haven't you] had lunch yet?"
      - "That was close, [wasn't it]?"
      - "Why [can't the dog] come too?"
    near_misses:
      - "You haven't had lunch yet."
      - "That wasn't close, was it?"
    openers:
      - "{Isn't|Wasn't|Wouldn't|Doesn't} {it|that}"
      - "{Don't|Haven't} you"
      - "Don't you think"
      - "Aren't they"
      - "Why {don't|didn't} {they|you}"

  - id: 1188
    level: B1
    type: USE
    name: "Negative questions to ask for agreement"
    explanation: "Ask a negative question or add a negative tag when you expect the other person to agree."
    topics: [negative questions, questions]
    pattern:
      - "<@tag not&@contracted $person/there>"
      - "(^ | ,/CC/`-`/so) <$operator&!can not&@contracted $person/there/that/this&after(`?`)>"
    examples:
      - "[Isn't this] a lovely beach?"
      - "We had fun, [didn't we]?"
      - "[Don't you] agree that it's too late?"
    near_misses:
      - "Why didn't we go to the beach?"
      - "Is this a lovely beach?"
    openers: ["Don't you {think|agree}", "{Isn't|Wasn't} {it|that}", "Aren't they", "Wouldn't it be", "Doesn't {it|that}", "Shouldn't we"]

  - id: 1189
    level: B1
    type: FORM
    name: "'Nobody', 'nothing' and 'not anyone': negative pronouns"
    explanation: "Use nobody, nothing or nowhere with a positive verb, and anyone or anywhere with a negative one."
    topics: [negation, indefinite pronouns]
    family: {name: pronouns in negative contexts, word: "_"}
    pattern:
      - "nothing/nobody/nowhere/noone | no `-`? one&!next(NOUN)"
      - "anyone/anybody/anywhere&$denied"
    unless: "<anyone/anybody> do/does/did not"
    examples:
      - "I knocked twice, but [nobody] answered."
      - "We didn't meet [anyone] on the path."
      - "There was [nothing] in the box."
    near_misses:
      - "Anyone can join the club."
      - "There was something in the box."
    openers: ["{Nobody|No one|Nothing}", "There {is|was} {nothing|nobody}", "{I|We} {don't|didn't} know anyone", "… nothing"]

  - id: 1190
    level: B1
    type: FORM
    name: "'Never', 'ever', 'yet' and 'still' in negative sentences"
    explanation: "Use never, not ever, not yet or still not to say that something has not happened up to a certain time."
    topics: [negation, adverbs]
    pattern:
      - "never&!next(mind)"
      - "ever/yet&!CC&before(not/nobody/nothing/no/none/hardly)&clause(not/nobody/nothing/no/none/hardly)"
      - "<still> $operator? not/no"
    unless:
      - "$person <never> @present_simple&!%A2"
      - "am/is/are <never> ADJ&!%A2"
    examples:
      - "The parcel hasn't arrived [yet]."
      - "Nothing [ever] happens in this village."
      - "I [still] don't understand the rules."
      - "Owls [never] hunt here."
    near_misses:
      - "Has the parcel arrived yet?"
      - "I still live in this village."
    openers: ["{I|We|They} {have|had} never", "{I|We} still {don't|didn't}", "Nobody ever", "{I|We} haven't <VBN> … yet"]

  - id: 1191
    level: B1
    type: FORM
    name: "'Not' before -ing, 'to' or a short phrase"
    explanation: "Put not straight before an -ing form, an infinitive or a phrase that has no verb of its own."
    topics: [negation]
    pattern:
      - "<not&!prev($operator/AUX/m/re $adverb? | $operator $person) (to VB | VBG)>"
      - "CC/, <$not&!prev($operator ,) $adverb? DT/PRP$/IN? ADJ/NOUN/PROPN/PRP/VBN>"
      - "^ maybe/perhaps/probably? <$not&!after(@finite) _>"
    unless: "not all/every/everyone/everybody/everything"
    examples:
      - "Thank you for [not laughing] at me."
      - "We decided [not to wait]."
      - "The water was cool but [not cold]."
      - "Are you ready? [Not yet]."
    near_misses:
      - "They are not laughing at you."
      - "We did not wait."
    openers: ["{Try|Remember|Be careful} not to", "{I|We|They} {decided|tried} not to", "It {is|was} {important|hard|best} not to", "… not to"]

  - id: 1192
    level: B2
    type: FORM/USE
    name: "Full 'not' for emphasis or formality"
    explanation: "Writing not in full instead of n't makes a refusal, warning or opinion sound firmer and more formal."
    topics: [negation, emphasis]
    pattern:
      - "<do&verb(@imperative) not&!@contracted>"
      - "i/we <can/do/will/shall/would/could not&!@contracted> $adverb? agree/accept/allow/tolerate/believe/deny/recommend/approve/support/permit/stress/hesitate/intend/wish/consider/%B2"
      - "<$operator&!@contracted not&!@contracted&!next(only)&clause(%B2&VERB/ADJ/NOUN)>"
      - "<must/shall not&!@contracted&!next(only)>"
      - "<$operator certainly/definitely/absolutely/simply not&!@contracted>"
      - "certainly/definitely/absolutely/simply <$operator not&!@contracted>"
    unless: "he/she/they/PROPN <did not>"
    examples:
      - "[Do not] lean out of the window."
      - "We [cannot] accept late entries."
      - "Visitors [must not] touch the paintings."
    near_misses:
      - "Don't lean out of the window."
      - "I do not like peas."
    openers: ["{I|We} {do not|cannot} {agree|believe}", "{We|You} must not", "{It|That} {is|was} certainly not", "{They|We} simply {do|did} not"]

  - id: 1193
    level: B2
    type: FORM/USE
    name: "'Never have I …': inversion after 'never'"
    explanation: "Start with never and put the helping verb before the subject to make an experience sound remarkable."
    topics: [inversion, negation, emphasis]
    pattern: "$opens <never (before/again/once/ever | in PRP$ ADJ* NOUN | in history)? before? ,? $operator (there | $noun_phrase)> $adverb* VERB/AUX/so/of"
    unless: "and <never> have/had/do a/an/any"
    examples:
      - "[Never have I] tasted such a sweet melon."
      - "[Never before had the town] seen so much snow."
      - "[Never again will we] camp beside a river."
    near_misses:
      - "I have never tasted such a sweet melon."
      - "Never leave a fire burning."
    openers: ["Never {have|had|did} {I|we|they}", "Never before {has|had} {it|there}", "Never again will {I|we}"]

  - id: 1194
    level: B2
    type: FORM/USE
    name: "'Neither … nor' for a double negative idea"
    explanation: "Use neither … nor to rule out two things with a single, positive verb."
    topics: [negation, conjunctions]
    pattern: "neither ... nor"
    examples:
      - "[Neither the map nor] the compass helped us."
      - "The soup was [neither hot nor] tasty."
      - "He [neither phoned nor] wrote."
    near_misses:
      - "Either the map or the compass will help."
      - "Neither answer is right."
    openers: ["{It|That} {is|was} neither <JJ> … nor", "{They|We} neither … nor", "Neither … nor", "Neither you nor I", "It {is|was} neither {good nor|easy nor}"]

  - id: 1195
    level: B2
    type: FORM
    name: "'Neither of' and 'none of' with a positive verb"
    explanation: "Neither of (for two) and none of (for more) already carry the negative, so the verb stays positive."
    topics: [negation, quantifiers]
    pattern: "neither/none of ($noun_phrase | these/those/this/that/which/whom)"
    examples:
      - "[None of the shops] were open."
      - "[Neither of them] can swim."
      - "I recognised [none of these songs]."
    near_misses:
      - "Some of the shops were open."
      - "Neither twin can swim."
    openers: ["{None|Neither} of {the|us|them|these}", "None of {this|it|that}", "… none of"]

  - id: 1196
    level: C1
    type: FORM
    name: "'None' replacing a negative noun phrase"
    explanation: "None on its own stands for 'no' plus a noun that has already been mentioned."
    topics: [negation, pronouns]
    pattern: "none&!next(but/of/other/the/theless/`-`)&!prev(second to)"
    unless:
      - "<none&!before(NNS)> (can/could/will/would | ~know/~like/~want/~say/~tell/~help/~care/else)"
    examples:
      - "We looked for mushrooms but found [none]."
      - "Several cures were tried, and [none] worked."
      - "She asked about risks, and I said there were [none]."
    near_misses:
      - "None of the cures worked."
      - "His cooking is second to none."
    openers: ["There {are|were|is|was} none", "{I|We|They} {have|had|found} none", "So far, none has"]

  - id: 1197
    level: C1
    type: FORM
    name: "'Not all', 'not every' and 'not everyone'"
    explanation: "Placing not before all, every or everyone denies a generalisation while allowing that it is partly true."
    topics: [negation, quantifiers]
    pattern: "not&!prev($operator $adverb? | $operator $person | if) all/every/everyone/everybody/everything"
    examples:
      - "[Not all] spiders spin webs."
      - "The idea is popular, but [not everyone] can afford it."
      - "[Not every] mistake is a disaster."
    near_misses:
      - "That is not all."
      - "All spiders have eight legs."
    openers: ["{Not|But not|Of course, not} {everyone|all|every|everything}"]

  - id: 1198
    level: C1
    type: FORM/USE
    name: "'Not only does …': negative inversion with 'do'"
    explanation: "When not only opens a clause with no auxiliary, supply do, does or did before the subject."
    topics: [inversion, emphasis]
    pattern: "not&!prev($person/MD/to) only do/does/did&!(do&next(it)) (this/that | $noun_phrase)"
    examples:
      - "[Not only does she] write the songs, she also designs the covers."
      - "[Not only did they] miss the train, but they also lost a suitcase."
      - "[Not only do they] look good, but they last for years."
    near_misses:
      - "She not only writes the songs but also designs the covers."
      - "Not only is it cheap, it is also quick."
    openers: ["Not only {does|did} {it|this}", "Not only {do|did} {I|we|they|you}"]

  - id: 1199
    level: C1
    type: FORM/USE
    name: "'Not necessarily', 'not entirely': softened negatives"
    explanation: "Follow not with an adverb such as necessarily or entirely to make a denial less blunt."
    topics: [negation, comment adverbs]
    pattern:
      - "not necessarily/entirely/exactly/particularly/altogether/strictly/wholly/especially/terribly/overly/precisely/automatically"
      - "~be <not really/quite/actually> !tired/hungry/good"
    unless: "it ~be <not necessarily> to/for"
    examples:
      - "The dearest option is [not necessarily] the best."
      - "I am [not entirely] convinced by this argument."
      - "Camping in the rain is [not really] my idea of fun."
    near_misses:
      - "The dearest option is not the best."
      - "I am entirely convinced by this argument."
    openers: ["{It|That} {is|was} not {necessarily|exactly|entirely}", "{I'm|I was} not entirely", "That {does|did} not necessarily"]

  - id: 1200
    level: C1
    type: FORM
    name: "'Few' alone meaning 'not many people'"
    explanation: "In reports and essays, few or very few can stand without a noun to mean hardly any people."
    topics: [quantifiers, pronouns]
    pattern: "<very? few&!prev(a/the/these/those/last/next/first/past very?)> $adverb? (MD/AUX/VBP/VBD/VB)"
    examples:
      - "Many applied, but [few] were chosen."
      - "[Very few] would disagree with this conclusion."
      - "Most pupils own a dictionary, although [few] use it."
    near_misses:
      - "A few were chosen."
      - "Few people would disagree."
    openers: ["{Few|Very few|However, few} {would|can|have|could|know}"]

  - id: 1201
    level: C1
    type: FORM/USE
    name: "'Whatsoever' to strengthen a negative"
    explanation: "Whatsoever after a negative phrase insists that there is not even the smallest exception."
    topics: [negation, emphasis]
    pattern: "whatsoever&before(no/not/none/nothing/never/without/any/nobody)"
    examples:
      - "There is no evidence [whatsoever] for that claim."
      - "She had nothing [whatsoever] to do with it."
      - "They left without any warning [whatsoever]."
    near_misses:
      - "There is no evidence at all for that claim."
      - "Choose whatever you like."
    openers: ["There {is|was} no … whatsoever", "{I|We|They} {have|had} no … whatsoever", "There {is|was} no {doubt|reason} whatsoever", "It {makes|made} no difference whatsoever"]

  - id: 1202
    level: C2
    type: FORM/USE
    name: "'Not a' + noun as an emphatic negative"
    explanation: "Opening with not a or not a single is a far more forceful way of saying no or none."
    topics: [negation, emphasis]
    pattern:
      - "(^ | `;`/CC/that) <not (a/an | one) ADJ* NOUN&!lot/bit/problem> (of/in $noun_phrase)? $adverb? AUX/VBD/VBZ/VBN/MD"
      - "<not a single ADJ? NOUN&!after(`?`)>"
    examples:
      - "[Not a leaf] stirred in the forest."
      - "[Not a single ticket] was left by noon."
      - "We listened, but [not a sound] could be heard."
    near_misses:
      - "That is not a leaf."
      - "Not a bad idea!"
    openers: ["{Not|And not|But not|Yet not} a single", "Not a single {one|person|thing}", "Not a day {goes|went}", "Not a word was", "Not one person {has|had}"]

  - id: 1203
    level: C2
    type: FORM/USE
    name: "'Don't you …' as a warning"
    explanation: "Keeping you in a negative imperative turns it into a sharp warning or a telling-off."
    topics: [imperatives, negation, emphasis]
    pattern: "(^ | ,/CC/now/`\"`) <do not you&!after(`?`) (ever VB/VBP | dare/worry/forget/go/try/start/touch/talk/speak/tell/lie/move | VB/VBP&after(`!`)&!think/know/agree/want/like/have/see/remember/feel/love/need/understand/mind)>"
    examples:
      - "[Don't you touch] that cake!"
      - "And [don't you ever lie] to me again."
      - "[Don't you walk] away while I'm talking!"
    near_misses:
      - "Don't you like that cake?"
      - "Don't touch that cake!"
    openers: ["{Don't|And don't|Now don't} you {worry|dare|ever forget}", "And don't you forget"]

  - id: 1204
    level: C2
    type: FORM/USE
    name: "'Nor is …', 'Neither did …': adding a negative point"
    explanation: "After one negative statement, begin the next with nor or neither and invert to pile on a further objection."
    topics: [inversion, negation]
    pattern:
      - "(^ | `;`/,/CC) <neither/nor $operator (there/this/that | $noun_phrase)> !PUNCT"
      - "not/never/no/nothing ... <nor $operator $person/there>"
    examples:
      - "The room was not clean. [Nor was it] quiet."
      - "He never apologised. [Neither did he] offer to pay."
      - "It is not cheap; [nor does the price] include meals."
    near_misses:
      - "The room was neither clean nor quiet."
      - "Neither do I."
    openers: ["Nor {is|was|does|did} it", "Nor {do|did|can} {I|we}", "Nor {are|were} they", "Neither {does|did} it"]

  - id: 1205
    level: C2
    type: FORM/USE
    name: "'Not in the least'"
    explanation: "In the least after a negative stresses that something is not true to any degree."
    topics: [negation, emphasis]
    pattern: "<in the least/slightest&before(not/never/no/nobody/nothing/none/without)> !(ADJ/VBN&next(NOUN))"
    examples:
      - "The cold did not bother the huskies [in the least]."
      - "She was not [in the least] surprised."
      - "I don't mind [in the slightest]."
    near_misses:
      - "It will take at least an hour."
      - "We did not stay in the least expensive hotel."
    openers: ["{I am|I was|It is|It was|They are|They were} not in the least", "{I don't|I didn't} mind in the least.", "It {doesn't|didn't} matter in the least."]
