category: Clauses
subcategory: relative

define:
  lacks_object: "!child(:dobj/:attr/:acomp&!that/WP/WDT/me/us/you/him/her)&!(~say/~think/~believe&next(AUX/VBD/VBZ))"
  as_object: "$noun_phrase (AUX/not/ADV)* @verb&$lacks_object"
  subject_next: "next(both/all/each? $adverb* AUX/VERB)"
  thing: "NOUN/PROPN/NUM/$indefinite/those/all/one"
  # A name or a "my …" phrase already says which one is meant, so the clause adds information even without its comma.
  known: "prev(PROPN | PRP$ ADJ* NOUN&!NNS)"
  extra: "prev($thing/PRP/`)`/`\"` ,/`(`/`-`)/$known"
  defining: "prev($thing)&!$known"
  place: >-
    ~place/~city/~town/~village/~country/~house/~home/~room/~school/~area/~street/~park/~restaurant/~hotel/~shop/~building/
    ~world/~spot/~region/~island/~beach/~office/~centre/~center/~university/~club/~kitchen/~garden/~forest/~site/~land/somewhere/
    ~farm/~flat/~apartment/~hall/~field/~pool/~lake/~river/~mountain/~hill/~valley/~sea/~coast/~road/~square/~market/~store/~mall/
    ~supermarket/~cafe/~bar/~pub/~cinema/~theatre/~theater/~museum/~library/~hospital/~church/~castle/~station/~airport/~stadium/
    ~gym/~zoo/~camp/~campsite/~college/~class/~classroom/~company/~factory/~bedroom/~corner/~space/~zone/~location/~neighbourhood/
    ~neighborhood/~district/~state/~planet/~environment/~community/~society/~website/~hometown/~resort/~venue/~studio/~cave/~part

constructs:
  - id: 221
    level: A2
    type: FORM
    name: "Extra information with 'who' as subject"
    explanation: "Use who + a verb to add a fact about a person that you have already named."
    topics: [non-defining relative clauses, relative clauses]
    pattern: "<who&$extra (AUX/not/ADV)* @verb>"
    unless: "ADJ NNPS <who>"
    examples:
      - "My aunt, [who lives] in Cork, is a vet."
      - "I sat next to Daniel, [who is] very funny."
      - "We visited our grandmother [who was] ill."
    near_misses:
      - "I know a girl who lives in Cork."
      - "Who lives in Cork?"
    openers: ["{I asked a friend|I talked to my teacher|My best friend|My friends|The others}, who", "{I told|It helps|It helped} the others, who"]

  - id: 222
    level: A2
    type: FORM
    name: "Saying which person with 'who' as subject"
    explanation: "Use who + a verb after a noun to say which person you mean."
    topics: [defining relative clauses, relative clauses]
    pattern: "<who&$defining (AUX/not/ADV)* @verb>"
    unless: "idea/clue <who>"
    examples:
      - "The boy [who won] is in my class."
      - "I like people [who tell] jokes."
      - "We need someone [who can drive]."
    near_misses:
      - "Daniel, who won, is in my class."
      - "I don't know who won."
    openers: ["… who", "{People|Anyone|Everyone} who", "There {are|were} people who", "{I know|We met|We found} someone who"]

  - id: 223
    level: A2
    type: FORM
    name: "Extra information with 'which' as subject"
    explanation: "Use which + a verb to add one more fact about a thing or place."
    topics: [non-defining relative clauses, relative clauses]
    pattern:
      - "<which&$extra (AUX/not/ADV)* @verb>"
      - "a/an/NUM (ADJ/NOUN)* NOUN <which was/were&next($adverb* ADJ PUNCT)>"
    examples:
      - "We swam in the lake, [which was] very cold."
      - "My bike, [which has] ten gears, is red."
      - "She lives in Lima [which is] in Peru."
    near_misses:
      - "I need a bike which has ten gears."
      - "Which is your bike?"
    openers: ["{This idea|The first one|This one|The next part}, which {is|was}", "{It is|It was} a good {start|idea}, which", "{There is|There was} another {way|problem}, which"]

  - id: 224
    level: A2
    type: FORM
    name: "Saying which thing with 'which' as subject"
    explanation: "Use which + a verb after a noun to say exactly what thing you mean."
    topics: [defining relative clauses, relative clauses]
    pattern: "<which&$defining (AUX/not/ADV)* @verb>"
    unless: "<which> is/was $adverb* fun/great/good/nice/bad/awful/why/amazing/true/because"
    examples:
      - "Take the road [which goes] to the beach."
      - "A kiwi is a bird [which cannot fly]."
      - "I like games [which make] me think."
    near_misses:
      - "We took the coast road, which goes to the beach."
      - "This is the game which I bought."
    openers: ["{It is|It was|There is|We need} something which", "There {are|were} {things|ideas} which", "{Anything|A thing|A place} which {is|has}"]

  - id: 225
    level: A2
    type: FORM
    name: "Saying which thing with 'that' as object"
    explanation: "Use that + a subject and verb after a noun to say which thing you mean."
    topics: [defining relative clauses, relative clauses]
    pattern:
      - "<that&prev($thing)&!prev(fact/idea/reason/way/time/day/news/hope/belief/opinion) $noun_phrase (AUX/not/ADV)* @relative&$lacks_object>"
      - "<that&prev($thing)&:dobj $as_object>"
    examples:
      - "The cake [that you made] was great."
      - "I lost the pen [that my uncle gave] me."
      - "Here are the photos [that we took]."
    near_misses:
      - "The cake that won was great."
      - "I told my mother that I was hungry."
    openers: ["{The thing|One thing|Something|Everything} that {I|you|we}", "{It is|It was} something that I", "The things that people"]

  - id: 226
    level: A2
    type: FORM
    name: "Extra information with 'which' as object"
    explanation: "Use which + a subject and verb to add a fact about a thing that you have already named."
    topics: [non-defining relative clauses, relative clauses]
    pattern:
      - "<which&$extra&!$subject_next $as_object>"
      - "was/is a/an (ADJ/NOUN)+ <which $noun_phrase @past_simple>"
    unless: "<which $noun_phrase $adverb? ~learn/~say/~think/~believe/~know/~discover/~find/~claim/~hope/~feel> is/was/are/were/had/has/MD"
    examples:
      - "This scarf, [which my gran made], is very warm."
      - "We had fish soup, [which I love]."
      - "Here is your book [which I borrowed] in May."
    near_misses:
      - "This scarf, which is very warm, was a present."
      - "Where is the book which I borrowed?"
    openers: ["{This idea|That question|The first step|This one}, which {I|we}", "{It is|It was} a good idea, which I", "There is another way, which you"]

  - id: 227
    level: A2
    type: FORM
    name: "Saying which thing with 'which' as object"
    explanation: "Use which + a subject and verb after a noun to show which one you are talking about."
    topics: [defining relative clauses, relative clauses]
    pattern: "<which&$defining&!$subject_next $as_object>"
    unless: "<which> i find/think/consider $adverb* ADJ $"
    examples:
      - "The film [which we saw] was too long."
      - "I can't find the key [which Dad left] for me."
      - "These are the songs [which I like] best."
    near_misses:
      - "The film which won was too long."
      - "I don't know which film we saw."
    openers: ["{The thing|One thing|The things} which {I|we|people}", "{It is|It was} something which {I|you|we}"]

  - id: 228
    level: A2
    type: FORM
    name: "Relative clause with no 'who', 'which' or 'that'"
    explanation: "You can put a subject and verb straight after a noun, with no that, to say which one you mean."
    topics: [defining relative clauses, relative clauses]
    pattern: "$thing/JJS&!prev(no)&!($time_noun&:npadvmod) <($person | DT/PRP$? ADJ* NOUN/PROPN&:nsubj) (AUX/not/ADV)* @relative&!child(WP/WDT/WRB/that)&!below(whose/which/whom)>"
    unless:
      - "NOUN&!$time_noun/~way/~reason/~place <$person (AUX/not/ADV)* @relative&next(DT)&child(:dobj&NOUN)&!after(ADP&!child(:pobj))>"
      - "^ this/that NOUN <$person VERB> CC"
    examples:
      - "The shoes [I bought] are too small."
      - "Is this the book [you wanted]?"
      - "Thank you for everything [you have done]."
    near_misses:
      - "The shoes that I bought are too small."
      - "Last week I bought some shoes."
    openers: ["{The thing|One thing|Everything|Something} {I|you|we}", "{It is|It was} something I", "The {things|people} we"]

  - id: 229
    level: B1
    type: FORM
    name: "Extra information with 'who' as object"
    explanation: "After a comma, use who + a subject and verb to add something about a person already named."
    topics: [non-defining relative clauses, relative clauses]
    pattern: "<who/whom&$extra&!$subject_next $as_object>"
    unless: "<who> last/this/next/that/every $time_noun @verb"
    examples:
      - "Mrs Ito, [who we met] last year, is retiring."
      - "I wrote to Pablo, [who I met] at camp."
      - "My cousin, [whom I rarely see], is coming to stay."
    near_misses:
      - "Mrs Ito, who teaches art, is retiring."
      - "I wrote to a boy who I met at camp."
    openers: ["{My best friend|My friends|My teacher|The others|These people}, who {I|we}"]

  - id: 230
    level: B1
    type: FORM
    name: "Saying which person with 'who' or 'that' as object"
    explanation: "Use who or that + a subject and verb to say which person receives the action."
    topics: [defining relative clauses, relative clauses]
    pattern:
      - "<who/whom&$defining&!$subject_next $as_object>"
      - "people/~person/~friend/~man/~woman/~girl/~boy/~guy/~teacher/~child/~student/~actor/~singer/someone/somebody/anyone/everyone <that $noun_phrase (AUX/not/ADV)* @relative&$lacks_object>"
    examples:
      - "The woman [who I asked] didn't know the way."
      - "He is a friend [that I can trust]."
      - "Invite the people [who you like] best."
    near_misses:
      - "The woman who asked me was lost."
      - "I wonder who you like best."
    openers: ["{The person|Someone|The people} who {I|you|we}", "The people that {I|we}", "{He|She} {is|was} someone who I"]

  - id: 231
    level: B1
    type: FORM
    name: "Relative clause with 'whose name'"
    explanation: "Use whose name to say what a person, animal or place is called."
    topics: [relative clauses]
    pattern: "!PUNCT ,/`(`? <whose&!prev(~know/~ask/~wonder) first/real/last/full? name/names>"
    examples:
      - "I have a parrot [whose name] is Captain."
      - "Our guide, [whose name] I forget, was very kind."
      - "We met two sisters [whose names] were Ada and Bea."
    near_misses:
      - "Whose name is on the list?"
      - "I have a friend whose father is a pilot."
    openers: ["{I know|I met|There is|There was} {someone|a person} whose name", "{It is|It was} a place whose name", "… whose name"]

  - id: 232
    level: B1
    type: FORM
    name: "Saying which place with 'where'"
    explanation: "Use where + a clause after a noun to say which place you mean."
    topics: [defining relative clauses, relative clauses]
    pattern: "<$place&!$known where> (!@finite){1,8} @finite"
    examples:
      - "This is the [park where] we fly our kites."
      - "I need a quiet [place where] I can study."
      - "The [farm where] she grew up has been sold."
    near_misses:
      - "I don't know where she grew up."
      - "We went to Rome, where my uncle lives."
    openers: ["{It is|It was|There is|We found|We need|Find} a place where", "There {are|were} places where", "The place where {I|we|it}"]

  - id: 233
    level: B1
    type: FORM/USE
    name: "'The reason why'"
    explanation: "Use the reason why + a clause to point clearly to an explanation."
    topics: [defining relative clauses, relative clauses, "reason, purpose and result"]
    pattern: "<~reason why> !PUNCT"
    examples:
      - "The [reason why] I'm late is the snow."
      - "That is one [reason why] bees matter."
      - "There are many [reasons why] people move."
    near_misses:
      - "I don't know why I'm late."
      - "The reason is the snow."
    openers: ["{The|One|The main} reason why {I|it|people}", "That {is|was} the reason why", "There {are|were} many reasons why"]

  - id: 234
    level: B1
    type: FORM/USE
    name: "Saying which time with 'when'"
    explanation: "Use when + a clause after a word like day or moment to say which time you mean."
    topics: [defining relative clauses, relative clauses]
    pattern: "the/a/those/are/were ADJ? <$time_noun/~period/~occasion/~era&!~term/~century&!prev(same/next/other/long/good/great/hard/whole | all the)&!(~morning/~afternoon/~evening/~night/~weekend/~summer/~winter&prev(in/during/at/on the)) when> !VBG (!@finite){0,8} @finite"
    examples:
      - "I'll never forget the [day when] we got our dog."
      - "There are [times when] I want to be alone."
      - "That was the [moment when] the lights went out."
    near_misses:
      - "I was ten when we got our dog."
      - "I smile every day when I see her."
    openers: ["There {are|were} {times|days|moments} when", "{It|There} was a time when", "I remember the {day|time} when", "The moment when"]

  - id: 235
    level: B1
    type: FORM/USE
    name: "'The person who …', 'The thing that …' for focus"
    explanation: "Use the person who or the thing that with be to put the most important information in the spotlight."
    topics: [defining relative clauses, relative clauses, emphasis]
    pattern:
      - "(^ | ,/CC/so/that/think/because) <the ADJ? ~person/~thing/~one/people who/that/which> (!,)* @verb (!,/CC)* ,? is/was/are/were&!@relative&!verb(@relative)"
      - "~be not? <the only? person/one/thing/ones who/that>"
    examples:
      - "[The thing that] worries me is the cost."
      - "[The person who] taught me to swim was my uncle."
      - "Mia was [the only one who] knew the answer."
    near_misses:
      - "I thanked the person who helped me."
      - "The cost worries me."
    openers: ["The thing that {matters|helps|I like most} is", "The thing that {mattered|helped|surprised me} was", "The only thing that {we need is|I wanted was}", "The thing that <VBD> … was"]

  - id: 236
    level: B2
    type: FORM
    name: "Relative clause ending in a preposition"
    explanation: "In everyday English, a preposition that belongs with who, which or that stays at the end of the clause."
    topics: [relative clauses, prepositions]
    pattern:
      - "$thing&!extent/fact ,? <who/whom/which/that&!$subject_next $noun_phrase (AUX/not/ADV)* @verb (!@finite/PUNCT/CC){0,6} at/in/on/with/for/about/to/of/from/into&!:prt&!:aux&!child(:pobj&!WP/WDT/that | :pcomp)> ($ | PUNCT | CC | is/was/are/were/has/have/had/MD/when/because)"
    examples:
      - "That is the house [which I grew up in]."
      - "The girl [who you were talking to] is my niece."
      - "He gave a talk on fossils, [which I know little about]."
    near_misses:
      - "That is the house in which I grew up."
      - "The girl who was talking to you is my niece."
    openers: ["{It is|That is} something that {I|we|people} {care|think} about", "It was something that {I|we} {cared|talked} about", "{It is|It was} something that I was not ready for", "That is a topic which I am interested in"]

  - id: 237
    level: B2
    type: FORM
    name: "Extra information with 'whose'"
    explanation: "After a comma, use whose + a noun to add a detail about something that belongs to a person or thing."
    topics: [non-defining relative clauses, relative clauses]
    pattern: "<whose&$extra&!after(`?`) (ADJ/:compound)* NOUN&!name/names>"
    examples:
      - "Our neighbour, [whose son] is a chef, brought us a pie."
      - "We studied Chopin, [whose music] I adore."
      - "The castle, [whose outer walls] still stand, is open daily."
    near_misses:
      - "I know a woman whose son is a chef."
      - "Whose music do you prefer?"
    openers: ["{These people|The others|My friend|This place|This idea}, whose", "This place, whose history", "These people, whose lives"]

  - id: 238
    level: B2
    type: FORM/USE
    name: "Saying which one with 'whose'"
    explanation: "Use whose + a noun, without commas, to identify people or things by something connected with them."
    topics: [defining relative clauses, relative clauses]
    pattern: "<whose&$defining (ADJ/:compound)* NOUN&!name/names>"
    unless: "<whose _> about/for/of $object_pronoun $"
    examples:
      - "Pupils [whose parents] work late can stay at the club."
      - "I spoke to the man [whose car] was stolen."
      - "It is a plant [whose long roots] hold the soil."
    near_misses:
      - "Mr Diaz, whose car was stolen, called the police."
      - "I wonder whose car that is."
    openers: ["… whose", "{People|Anyone|Those|Someone} whose", "There {are|were} people whose", "{I know|I met} someone whose"]

  - id: 239
    level: B2
    type: FORM/USE
    name: "'Which' commenting on a whole clause"
    explanation: "Add a comma + which to give your opinion of, or the result of, everything you have just said."
    topics: [non-defining relative clauses, relative clauses]
    pattern:
      - "@finite ... , <which (MD/not/ADV)* (~mean | ~make/~surprise/~annoy/~worry/~upset/~please/~explain&next($object_pronoun/why/things) | ~lead/~result&next(to/in) | ~be&next(why/because))>"
      - "@finite ... , <which (i think)? (MD/not/ADV)* is/was/be/seems> not? $adverb* (a/an $adverb* (ADJ thing/idea/sign/surprise | ADJ? pity/shame/problem/relief/advantage/disadvantage/mistake) | good/great/nice/bad/important/true/strange/annoying/surprising/unfair/fair/lucky/unusual/sad/fine/wrong/ridiculous/unacceptable/disappointing/understandable/convenient/helpful/useful/odd/kind/impossible/embarrassing/amazing/normal/essential/frustrating)"
      - "@finite ... ADV/ADJ/VERB/PRP/RP , <which (AUX/not/ADV)* @verb>"
      - "@finite ... , <which (AUX/not/ADV)* @verb&:advcl/:ccomp>"
    unless:
      - "NOUN , <which is/are VBG&@continuous&!making>"
      - ", <which> (VBP | is/are called/named/known)"
      - "<which ~mean> to VB/`\"`"
      - "~be (ADJ/NOUN){1,3} NOUN , <which means>"
      - "PROPN/`\"` , <which ~mean> NOUN/`\"`/ADJ&!after(@finite)"
      - "one/some/a thing/question , <which>"
    examples:
      - "The lift is broken, [which means] we have to use the stairs."
      - "He remembered my birthday, [which was] very kind."
      - "Everyone arrived early, [which surprised] me."
    near_misses:
      - "We took the lift, which is next to the stairs."
      - "I chose the present which was cheapest."
    openers: ["{It takes time|Everyone is different|Things change|It is not easy}, which {is why|means}", "{It took time|Things changed|It was not easy}, which {meant|is why}", "… which means"]
