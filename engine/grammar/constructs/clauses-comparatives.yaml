category: Clauses
subcategory: comparatives

define:
  compared: "before(JJR/RBR/more/less/better/worse)&!prev(rather/other)"
  own_clause: "(there | $noun_phrase) (AUX/not/ADV)* @finite&!@relative/@main"
  pronoun_clause: "i/you/he/she/it/we/they (AUX/not/ADV)* @finite/MD"
  senses: "~look/~feel/~sound/~seem/~smell/~taste/~appear"
  superlative: "(JJS&!most/least | most/least ADJ)"

constructs:
  - id: 149
    level: A2
    type: FORM
    name: "'Be like' + noun"
    explanation: "Use be like + a noun or pronoun to say that two people or things are almost the same."
    topics: [linking verbs]
    pattern: "~be&!prev(there) not? ($adverb | a bit/lot/little)? like&!VERB&!next(i/he/she/we/they) (this/that | $noun_phrase)"
    unless:
      - "i <am like> the/to/this/that"
      - "<~be like> NN&@bare&!$uncountable/glass/home/heaven/magic/paradise/family/gold/hell/fire/silk/summer/winter/spring/night&!:compound ($ | PUNCT)"
    examples:
      - "My cousin [is like a brother] to me."
      - "The sea [was just like glass]."
      - "You [are not like him]."
    near_misses:
      - "I like my cousin."
      - "What is the weather like?"
    openers: ["{It is|It was|That is} {like|a bit like|just like} a", "They {are|were} like"]

  - id: 150
    level: B1
    type: FORM
    name: "Comparing with 'than' + a clause"
    explanation: "After a comparative, use than + a subject and verb to complete the comparison."
    topics: [comparatives, subordinate clauses]
    pattern:
      - "than&$compared i/he/she/we/they (AUX/not/ADV)* @finite/MD"
      - "than&$compared&!next(NUM) $own_clause"
    examples:
      - "The test was easier [than I expected]."
      - "She runs faster [than her brother does]."
      - "The town is bigger [than it was] ten years ago."
    near_misses:
      - "She runs faster than her brother."
      - "More than ten people came."
    openers: ["{It is|It was} {easier|better|harder} than {I|we}", "It {is|was} <JJR> … than I", "It is {easier|harder} than you think", "It {takes|took} longer than we"]

  - id: 151
    level: B1
    type: FORM/USE
    name: "Comparing actions with 'than' + -ing"
    explanation: "Use a comparative + than + an -ing form to compare two activities."
    topics: [comparatives]
    family: &than {name: non-finite clauses after than, word: "_"}
    pattern: "than&$compared just/simply/only? not? VBG/(-ing&!$indefinite&!morning/evening/spring/king/thing/during)"
    examples:
      - "Cycling is quicker [than walking]."
      - "It's more fun [than sitting] at home."
      - "Nothing is better [than swimming] in the sea."
    near_misses:
      - "Cycling is quicker than the bus."
      - "A little is better than nothing."
    openers: ["{It is|It was|That is} {better|easier} than {trying|doing|having}", "Nothing is better than {being|finding}"]

  - id: 152
    level: B1
    type: FORM/USE
    name: "'As … as' + a clause"
    explanation: "Use as + adjective or adverb + as + a subject and verb to say whether two things are equal."
    topics: ["as … as"]
    pattern:
      - "as/so&!(so&!before(not)) ADJ/ADV&!soon/long/far/well NOUN? as ($pronoun_clause | $own_clause)"
      - "as soon/long/far/well as i/you/he/she/we/they can/could&!next(VB/not)"
    unless: "^ <as ADJ as> $noun_phrase ~be ,"
    examples:
      - "Run [as fast as you can]."
      - "The film wasn't [as scary as I thought]."
      - "She sings [as beautifully as her mother did]."
    near_misses:
      - "She is as tall as her mother."
      - "Ring me as soon as you arrive."
    openers: ["{It's not|It wasn't} as {hard|easy|bad} as {I|we}", "It {is|was} as good as I", "{I try|I tried} as hard as I", "It's not as hard as you think"]

  - id: 153
    level: B1
    type: FORM/USE
    name: "'Rather than' + a noun or phrase"
    explanation: "Use rather than to show which of two things is chosen and which is not."
    topics: [comparatives]
    pattern: "rather than just/only? (ADP? (DT/PRP$? (ADV? ADJ/NUM/:compound/:amod)* NOUN/PROPN/PRON/NUM) | ADJ)"
    unless:
      - "<rather than> only/just? VERB&!VBG/VBN"
      - "MD VB (!PUNCT)* <rather than> only/just NOUN&@bare ADP"
    examples:
      - "I'd like water [rather than juice]."
      - "Let's go by train [rather than by car]."
      - "Choose a small class [rather than a big one]."
    near_misses:
      - "We walked rather than waiting for the bus."
      - "The class is rather big."
    openers: ["… rather than {a|the}", "Rather than {a|the|one}", "{It is|It was} a <JJ> … rather than a"]

  - id: 154
    level: B1
    type: FORM/USE
    name: "'The best … I have ever …'"
    explanation: "Use the best + a clause in the present perfect to say that nothing in your experience is better."
    topics: [superlatives, present perfect]
    pattern: "the best (ADJ/NOUN/PROPN/one){0,4} (that/which/who $noun_phrase? | PRP/PROPN/$indefinite | DT/PRP$ ADJ? NOUN | there/ever | NOUN&:nsubj&verb(@relative)) $adverb? have/has (ADV/been)* VBN/VBD"
    examples:
      - "This is [the best pizza I have ever eaten]."
      - "She is [the best teacher that we've had]."
      - "It's [the best thing that has happened] all year."
    near_misses:
      - "This is the best pizza in town."
      - "It is the longest book I have ever read."
    openers: ["{It's|That is|This is} the best … I have ever", "{It's|That is|This is} the best {thing|idea} I have ever", "The best {thing|advice} I have ever"]

  - id: 155
    level: B1
    type: FORM
    name: "'Too' + adjective + 'to' in a comparison"
    explanation: "Use too + adjective + to + verb to explain why something is not possible."
    topics: [too and enough]
    pattern: "too ADJ/VBN/late/early/far/hard&!much/many (for $noun_phrase)? to VB"
    examples:
      - "The box is [too heavy to lift]."
      - "It was [too dark for us to see] the path."
      - "I'm [too tired to cook]."
    near_misses:
      - "The box is too heavy."
      - "I want to cook too."
    openers: ["{It is|It was|I was|They are|We were} too <JJ> … to", "{It is|It was} too {hard|late|early} to", "It's never too late to"]

  - id: 156
    level: B1
    type: FORM
    name: "'The same as' + noun or pronoun"
    explanation: "Use the same (+ noun) + as to say that two people or things have no difference."
    topics: ["as … as"]
    pattern: "the same (ADJ/NOUN/of){0,4} as&!next($pronoun_clause) (this/that/yesterday | $noun_phrase)"
    unless: "same ADJ? NOUN <as DT/PRP$ ADJ? NOUN> do/does/did/had"
    examples:
      - "Your bag is [the same as mine]."
      - "I go to [the same school as my cousin]."
      - "He is [the same age as me]."
    near_misses:
      - "We go to the same school."
      - "It looks the same as it did last year."
    openers: ["{It is|It was|It's not|It wasn't|They are|They were} the same as", "I {feel|felt} the same way as", "… the same as"]

  - id: 157
    level: B1
    type: FORM
    name: "'So' + adjective + 'that' for a result"
    explanation: "Use so + adjective + that to describe something and then give its result."
    topics: [so and such, "reason, purpose and result"]
    pattern: "<so ADJ/VBN/hard/fast&!many/much/glad/sorry/sure (,? and so? ADJ/VBN)? (ADP $noun_phrase)? ,? that> ... @finite"
    unless: "for <so long that> AUX"
    examples:
      - "The wind was [so strong that] the tent blew away."
      - "I was [so hungry that] I ate three bowls."
      - "The book is [so funny and clever that] I read it twice."
    near_misses:
      - "Speak up so that we can hear."
      - "The wind was so strong."
    openers: ["{It is|It was|I was|They are|They were} so <JJ> … that", "{It is|It was} so {good|easy|big} that", "I was so happy that"]

  - id: 158
    level: B1
    type: FORM
    name: "'Look', 'feel' or 'sound' + 'as if'"
    explanation: "Use look, feel or sound + as if or as though + a clause to describe an impression."
    topics: [linking verbs, subordinate clauses]
    pattern: "<$senses (to $object_pronoun)? $adverb? as if/though> (!@finite){1,9} @finite"
    examples:
      - "You [look as if] you need a rest."
      - "It [sounds as though] they are having fun."
      - "I [felt as if] I could fly."
    near_misses:
      - "You look like your father."
      - "He ran as if a bear was chasing him."
    openers: ["{It sounds|It looks|It seems|It looked|It seemed|It felt} as {if|though}", "I {feel|felt} as if I"]

  - id: 159
    level: B1
    type: FORM
    name: "'Look like', 'sound like', 'be similar to'"
    explanation: "Use a verb such as look, taste or sound + like, or be + similar to, to compare two things."
    topics: [linking verbs]
    pattern:
      - "<$senses&!NOUN ($adverb | a bit/lot/little){0,2} like> !VBG/PUNCT/to&!(it&next(PUNCT))"
      - "$senses/~be not? ($adverb | a bit/lot/little){0,2} similar to"
    examples:
      - "That cloud [looks like] a rabbit."
      - "This fruit [tastes a bit like] lemon."
      - "Dutch [is quite similar to] German."
    near_misses:
      - "I like the look of that cloud."
      - "Do you feel like swimming?"
    openers: ["{That sounds|It looks|It looked|It feels|It felt|It sounded} like a", "{It is|It was|They are} similar to", "They {look|looked} like"]

  - id: 160
    level: B2
    type: FORM
    name: "Comparing with 'than' + an infinitive or shortened clause"
    explanation: "Follow a comparative with than + to + verb, or with a short form such as than expected."
    topics: [comparatives]
    family: *than
    pattern:
      - "than&$compared not? to $adverb? VB"
      - "<than&$compared -ly/first? expected/planned/anticipated/predicted/thought/needed/required/advertised/promised/intended/imagined/necessary> (!NOUN | $)"
    unless: "no other? choice/option/alternative <than>"
    examples:
      - "It is cheaper to mend it [than to buy] a new one."
      - "The repairs took longer [than expected]."
      - "It's better to ask [than to guess]."
    near_misses:
      - "Mending it is cheaper than buying a new one."
      - "The repairs took longer than we expected."
    openers: ["It {is|was} {better|easier} to … than to", "It was {harder|easier|better} than expected", "It {took|can take} longer than expected"]

  - id: 161
    level: B2
    type: FORM/USE
    name: "Superlative + a clause: 'the hardest thing I know'"
    explanation: "Add a clause after a superlative to show the group in which something is unique."
    topics: [superlatives, defining relative clauses]
    pattern:
      - "the $superlative (ADJ/NOUN/one){0,3} that $noun_phrase? (AUX/not/ADV)* @finite"
      - "the $superlative ADJ? (NOUN/one){1,3} (PRP/PROPN | DT/PRP$ NOUN) (AUX/not/ADV)* @finite&@relative"
      - "the $superlative (ADJ/NOUN/one){0,3} $person AUX* ever (AUX)* VERB"
    unless:
      - "best (!@finite){0,9} @present_perfect"
      - "<the $superlative (ADJ/NOUN){1,3}> it does/is not"
    examples:
      - "It was [the strangest hat that I had ever seen]."
      - "Buy [the biggest melon you can find]."
      - "She is [the most patient person I know]."
    near_misses:
      - "She is the most patient person in our family."
      - "This is the best pizza I have ever eaten."
    openers: ["The {most useful|hardest|most important} thing {I|we|you can}", "{It is|It was} the hardest thing that I", "The biggest problem that {we|people}"]

  - id: 162
    level: B2
    type: FORM
    name: "Adjective + 'enough to' in a comparison"
    explanation: "Put enough after an adjective, then to + verb, to say that the level needed has been reached."
    topics: [too and enough]
    pattern: "ADJ/VBN&!had/got enough (for $noun_phrase)? not? to VB"
    examples:
      - "The ice is [thick enough to walk] on."
      - "She isn't [old enough to vote]."
      - "The print is [large enough for everyone to read]."
    near_misses:
      - "We have enough ice to fill the box."
      - "She is too young to vote."
    openers: ["{It is|It was} {easy|simple|big} enough to", "{I was|We were|We are} lucky enough to", "{It is|It was|They are|They were} <JJ> … enough to"]

  - id: 163
    level: B2
    type: FORM
    name: "'The same as' + a clause"
    explanation: "Follow the same (+ noun) + as with a subject and verb to compare two actions or situations."
    topics: ["as … as", subordinate clauses]
    pattern: "the same (ADJ/NOUN/of){0,4} as when/what? ($pronoun_clause | $own_clause)"
    unless: "same NOUN as $person (~be DT/ADJ | VERB&!~do/~have/~use/~be ADV/DT/PRP$)"
    examples:
      - "The village looks [the same as it did] fifty years ago."
      - "I made [the same mistake as you made]."
      - "She ties knots [the same way as her father does]."
    near_misses:
      - "I made the same mistake as you."
      - "The village looks the same."
    openers: ["It {is|was} the same as it was", "{I|We} {feel|felt} the same way as they", "I feel the same as you do", "It {works|worked} the same way as it"]

  - id: 164
    level: B2
    type: FORM
    name: "'Rather than' + -ing or an infinitive"
    explanation: "Use rather than before a verb to name the action that is rejected in favour of another."
    topics: [comparatives]
    pattern: "rather than to? $adverb? VBG/VB/VBP"
    examples:
      - "We mended the chair [rather than throwing] it away."
      - "[Rather than wait] for the lift, she took the stairs."
      - "Try to listen [rather than just talking]."
    near_misses:
      - "She took the stairs rather than the lift."
      - "I would rather wait."
    openers: ["Rather than <VBG>", "Rather than {trying to|waiting|making|using|thinking}", "… rather than trying"]

  - id: 165
    level: B2
    type: FORM
    name: "'As if' and 'as though' + a clause"
    explanation: "Use as if or as though + a clause to describe an action by comparing it with something imagined."
    topics: [subordinate clauses]
    pattern: "<as&!prev($senses) if/though> !to/VBG/VBN/ADP (!@finite/,){0,8} @finite"
    unless: "<as if> a/an ADJ+ NOUN+ are"
    examples:
      - "He stared at me [as if] I had two heads."
      - "The house shook [as though] a train were passing."
      - "She carried on [as if] nothing had happened."
    near_misses:
      - "He raised his hand as if to wave."
      - "He would stare at me if I had two heads."
    openers: ["It {is|was} as {if|though}", "It {is|was} almost as if", "{People act|They acted} as if they", "… as if"]

  - id: 166
    level: C1
    type: FORM
    name: "'The best you can'"
    explanation: "The best + subject + can or could, with the verb left unsaid, means 'as well as circumstances allow'."
    topics: [superlatives, ellipsis]
    pattern: "<the/as best that? $person possibly? can/could> !VB/not/ever"
    examples:
      - "We patched the sail [the best we could]."
      - "Describe the man [the best you can]."
      - "She hid her disappointment [as best she could]."
    near_misses:
      - "It is the best you can buy."
      - "We did our best."
    openers: ["I {did it|managed} the best I could", "We {did it|managed} the best we could", "{Just do it|Try to manage} the best you can", "I do it the best I can", "We manage the best we can"]

  - id: 167
    level: C2
    type: FORM/USE
    name: "'So' + adjective + 'as to'"
    explanation: "This formal frame links a degree of some quality to the behaviour or effect that it produces."
    topics: [so and such, "reason, purpose and result"]
    pattern: "so ADJ/VBN/kind&!far as not? to VB"
    examples:
      - "The writing was [so faint as to be] unreadable."
      - "Would you be [so kind as to hold] the door?"
      - "Nobody was [so foolish as to argue]."
    near_misses:
      - "We whispered so as to keep the secret."
      - "The writing was so faint that nobody could read it."
    openers: ["{It is|It was|They are|They were} so {small|rare|simple} as to", "I would not be so bold as to", "Would you be so kind as to"]

  - id: 168
    level: C2
    type: FORM
    name: "'As if' + an infinitive or participle"
    explanation: "Follow as if directly with to + verb or a participle to hint at the apparent motive for an action."
    topics: [participle clauses, ellipsis]
    pattern: "as if/though not? -ly? (to VB | VBG/VBN/VBD&!was/were/had)"
    examples:
      - "He opened his mouth [as if to speak]."
      - "The dog tilted its head, [as though listening]."
      - "She stopped, [as if struck] by an idea."
    near_misses:
      - "He opened his mouth as if he wanted to speak."
      - "He opened his mouth to speak."
    openers: ["As if to {prove|show|answer}", "{I|We|They} {paused|stopped}, as if {to|waiting}", "… as if to"]
