category: Nouns
subcategory: noun phrases

define:
  head: "NOUN&!:compound"
  noun: ":compound* NOUN&!:compound"
  adjective: "ADJ/(VBN/VBG&:amod)&!many/much/few/more/most/less/other/several/such/own/same/little/enough/next/last/first/only/second/third"
  wide_adjective: "ADJ/(VBN/VBG/NOUN&:amod)&!`-`/north/south/east/west/many/much/few/more/most/less/other/several/such/own/same/enough/next/last/first/only/second/third"
  owner: "mine/yours/hers/ours/theirs/(his&next($ | ,/@finite/@auxiliary/CC/ADP))"
  no_noun: "next($ | ,/`;`/CC/ADP/@finite/@auxiliary/to/because/yesterday/tomorrow/today/tonight/last/this/every)&!next(_ HYPH | CC _{1,2} POS)"
  change: "~increase/~decrease/growth/~reduction/decline/rise/~fluctuation/~improvement/expansion/output/drop"
  process: >-
    NOUN&((%B2&-tion/-sion/-ment/-ance/-ence&!%C2&!monument/tournament/audience/accommodation/portion/proportion/version/mansion)/
    introduction/construction/creation/production/preservation/destruction/implementation/provision/removal/consumption/
    establishment/installation/closure/approval/refusal/arrival/analysis)
  formal: "!sent(i/my/me/you/your)&sent(%B2&!%C2&NOUN/VERB/ADJ)&before(%B1&NOUN/VERB/ADJ)/after(%B1&NOUN/VERB/ADJ)"
  container: "~cup/~glass/glasses/~bottle/~piece/~slice/~bowl/~bag/~box/~pair/~packet/~kilo/~plate/~bar"
  takes_phrase: >-
    ~reason/~problem/~idea/~answer/~question/~story/~letter/~trip/~visit/~way/~place/~plan/~ticket/~present/~difference/
    ~change/~course/~programme/~film/~book/information
  quantity: "lot/lots/bit/couple/number/kind/sort/type/plenty/loads/front/addition/spite/order/fact/example/course/thanks/time/times"

constructs:
  - id: 647
    level: A1
    type: FORM
    name: "Noun phrases: 'a', 'the', 'my' or 'this' + noun"
    explanation: "Put a small word like a, the, my or this before a noun."
    topics: [noun phrases]
    pattern: "<a/an/the/this/some/every/PRP$&!:mark :compound* $head&!lot/bit>"
    family: {name: determiner and noun, word: DT}
    examples: ["I have [a rabbit].", "[My shoes] are new.", "close [the door]"]
    near_misses: ["I like rabbits.", "These are new."]
    openers: ["{The|This|My|Our|A}", "{I|We} {have|had} a", "{It is|It was} a", "{The|This} idea"]

  - id: 648
    level: A1
    type: FORM
    name: "Noun phrases: determiner + adjective + noun"
    explanation: "The adjective goes between a, the or my and the noun: a red bus."
    topics: [noun phrases, adjectives]
    pattern: "<DT/PRP$ $adjective/little $noun>"
    unless: "a little NN&$uncountable/bit"
    examples: ["She has [a red bike].", "[My old friends] are here.", "we live in [a small town]"]
    near_misses: ["Her bike is red.", "She has a bike."]
    openers: ["{It is|It was|That is|This is|I have|We had} a <JJ>", "The <JJ>", "{It is|It was} a good", "That's a great idea", "The best thing"]

  - id: 649
    level: A1
    type: FORM
    name: "Noun phrases: adjective + plural noun"
    explanation: "You can put an adjective before a plural noun without a or the: big dogs."
    topics: [noun phrases, adjectives, plurals]
    pattern: "<$adjective :compound* NNS&@bare&!:compound&!child(many/few/several)>"
    examples: ["I like [big dogs].", "She has [blue eyes].", "[old cars] are slow"]
    near_misses: ["I like the big dogs.", "Her eyes are blue."]
    openers: ["{Small|Good|New|Simple} things", "{Good|New} ideas", "{Young|Different} people", "{There are|There were} {different|good} ways", "Small changes"]

  - id: 650
    level: A1
    type: FORM
    name: "Noun phrases: noun + noun"
    explanation: "Put one noun before another to say what kind it is: a school bag."
    topics: [noun phrases, nouns]
    pattern: "<(NOUN&:compound)/$weekday+ $head>"
    examples: ["Where is my [school bag]?", "We made a [chocolate cake].", "see you on [Monday morning]"]
    near_misses: ["Where is my new bag?", "We made a cake with chocolate."]
    openers: ["{The|A} {family|school|city|group} {trip|project}", "{My|Our} {work|school} day", "{Family|City} life", "On Sunday morning"]

  - id: 651
    level: A2
    type: FORM
    name: "Noun phrases: determiner + uncountable noun"
    explanation: "Words like the, some, my and more can go before nouns that we don't count."
    topics: [noun phrases, countable and uncountable nouns]
    pattern: "<the/some/any/this/that/more/no/PRP$&!:mark $uncountable&$head&!time/paper>"
    examples: ["[The water] is cold.", "I need [some help].", "where is [my money]"]
    near_misses: ["Water is good for you.", "I need some pens."]
    openers: ["{The|This} {information|work|advice}", "The {weather|food|water|music}", "{I|We|You} {need|needed} some help"]

  - id: 652
    level: A2
    type: FORM
    name: "Noun phrases with 'many', 'much', 'a lot of' and other determiners"
    explanation: "Use words like many, a few, a lot of and each before a noun to say how much or which."
    topics: [noun phrases]
    pattern: "<(so/too? many/much | a lot of | lots of | a? few | all/both the/PRP$? | any/no/each/another/several/these/those/enough/more/most) ADJ? $noun>"
    family: {name: determiner and noun, word: DT}
    unless: "no one"
    examples: ["We saw [a lot of birds].", "There are [too many cars].", "i have [a few questions]"]
    near_misses: ["We saw a bird.", "Thanks a lot."]
    openers: ["{Many|Most|A lot of} people", "There {are|were} {a lot of|many|a few}", "{A few|These} things", "Each {person|day}", "Another {way|thing}"]

  - id: 653
    level: A2
    type: FORM
    name: "Noun phrases with two everyday adjectives"
    explanation: "You can put two adjectives before a noun: a big brown dog."
    topics: [noun phrases, adjectives]
    pattern: &adjectives "<$wide_adjective&!prev(HYPH) (,/and? $wide_adjective&!high/ice&!(next(school/media)))+ $noun>"
    family: {name: several adjectives before a noun, word: "ADJ/:amod"}
    unless:
      - "ADJ <working/living/learning/swimming/shopping/dining/training/teaching/driving/parking/subject> NOUN"
      - "latin/native/african/saudi/middle/central <american/arabian/eastern/asian/european>"
    examples: ["They have a [big brown dog].", "She has [long, dark hair].", "it's a [nice little town]"]
    near_misses: ["Their dog is big and brown.", "She has very long hair."]
    openers: ["{It is|It was|That is|This is} a {nice little|great big|good, clear}", "{It is|It was} a {big|small}, <JJ>"]

  - id: 654
    level: A2
    type: FORM
    name: "Noun phrases with a non-defining relative clause"
    explanation: "After a noun and a comma, use who or which to add some more information."
    topics: [non-defining relative clauses, relative clauses, noun phrases]
    pattern: "<NOUN/PROPN ,/`(` who/which/whose/whom/(where&head(:relcl)) ... @verb&!@auxiliary>"
    unless:
      - "which $adverb? ~mean/~make | which is why | @verb&@question"
      - "^ PROPN , $wh ... `?`"
    examples: ["I visited my [aunt, who lives] in Bath.", "We took the [train, which was] very full.", "This is [Sam, who plays] in my team."]
    near_misses: ["I have an aunt who lives in Bath.", "Sam, who is that?"]
    openers: ["{This idea|This place|The first part|The problem}, which {is|was}", "{These people|Other people}, who"]

  - id: 655
    level: A2
    type: FORM
    name: "Noun phrases with a defining relative clause"
    explanation: "Put who, which or that straight after a noun to say which one you mean."
    topics: [defining relative clauses, relative clauses, noun phrases]
    pattern:
      - "<NOUN who/which/whose/(that&head(:relcl)) ... @verb&@finite>"
      - "<NOUN&child(:relcl) $person @auxiliary/not/ADV* @verb&@relative>"
    examples: ["The [girl who sits] next to me is Polish.", "I lost the [pen that you gave] me.", "it's a [film which makes] me laugh"]
    near_misses: ["My aunt, who lives in Bath, is a vet.", "I told my mum that I was late."]
    openers: ["{People|The people|A person} who", "{The things|One thing} that", "There {are|were} {people who|things that}", "It {is|was} {a place|an idea} that"]

  - id: 656
    level: A2
    type: FORM
    name: "Noun phrases with possessive 's"
    explanation: "Add 's to a person to show that something is theirs: Tom's bike."
    topics: [possessives, noun phrases]
    pattern: "<NN/NNP POS ADJ* :compound* NOUN/PROPN&!:compound>"
    examples: ["This is [Tom's bike].", "I like my [teacher's new car].", "the [dog’s bowl] is empty"]
    near_misses: ["Tom's late again.", "This is the girls' room."]
    openers: ["{A person's|The world's|Today's|My friend's|Our family's|Each person's|The day's|The group's}"]

  - id: 657
    level: B1
    type: FORM
    name: "Noun phrases with several descriptive adjectives"
    explanation: "Build a fuller picture with two or more exact adjectives before the noun."
    topics: [noun phrases, adjectives]
    pattern: *adjectives
    family: {name: several adjectives before a noun, word: "ADJ/:amod"}
    unless:
      - "ADJ <working/living/learning/swimming/shopping/dining/training/teaching/driving/parking/subject> NOUN"
      - "latin/native/african/saudi/middle/central <american/arabian/eastern/asian/european>"
    examples: ["She wore an [elegant green dress].", "He has [thick, curly hair].", "we crossed a [narrow, slippery bridge]"]
    near_misses: ["Her dress was elegant and green.", "He has really curly hair."]
    openers: ["{It is|It was|This is|That was} a {simple, practical|unique, exciting|complex, challenging|calm, peaceful}"]

  - id: 658
    level: B1
    type: FORM
    name: "Noun phrases: adverb + adjective + noun"
    explanation: "An adverb such as really or extremely can strengthen the adjective before a noun."
    topics: [noun phrases]
    pattern: "<ADV&:advmod&head(:amod)&!more/most/less/least/so/too/how/as/only/just $adjective $noun>"
    unless: "a very ADJ&!%A2 NOUN"
    examples: ["It was an [extremely long journey].", "They sell [really cheap tickets].", "she's a [really kind person]"]
    near_misses: ["The journey was extremely long.", "They really sell tickets."]
    openers: ["{It is|It was|That's|This is} {a really|an extremely|an incredibly} <JJ>", "{It's|It was|That's} a really good"]

  - id: 659
    level: B1
    type: FORM/USE
    name: "Noun phrases with 'such (a)' + adjective"
    explanation: "Use such a before a singular noun, or such before a plural, to make the adjective stronger."
    topics: [so and such, noun phrases, emphasis]
    pattern: "<such a/an? ADV? $adjective (,/and? $adjective)* $noun>"
    examples: ["We had [such a lovely day].", "They are [such friendly neighbours].", "it was [such an easy test]"]
    near_misses: ["The day was so lovely.", "I like fruit such as red apples."]
    openers: ["{It is|It was|That's|I had|We had} such a <JJ>", "They {are|were} such <JJ>", "{That's|It was} such a {good|great}"]

  - id: 660
    level: B1
    type: FORM
    name: "Noun phrases: noun + prepositional phrase"
    explanation: "A phrase with of, about, with or in after a noun tells us more about that noun."
    topics: [noun phrases, prepositions]
    pattern:
      - "<NOUN&!$quantity&!$container&!prev(JJS | most ADJ) of/about/between/against/among/towards/without&:prep&head(NOUN) $noun_phrase>"
      - "<NOUN&!$quantity&!prev(JJS | most ADJ)&:nsubj/:nsubjpass/%B1/$takes_phrase/next(with ADJ/a/an) ADP&:prep&head(NOUN)&!than/as/like/per $noun_phrase>"
    examples:
      - "I read a [book about sharks]."
      - "The [man with the beard] is my uncle."
      - "we reached the [top of the hill]"
    near_misses: ["We talked about sharks.", "I read a lot of books."]
    openers: ["The {idea|end|rest|beauty|goal} of", "{One|The} reason for", "People with", "The {difference between|problem with}", "{This|One} part of"]

  - id: 661
    level: B1
    type: FORM/USE
    name: "Noun phrases: superlative + perfect clause"
    explanation: "After a superlative and its noun, add 'I have ever…' to show that nothing in your experience is like it."
    topics: [superlatives, noun phrases]
    pattern: "<(JJS/-iest&!most/least | most/least ADJ/VBN/VBG) ADJ/NOUN/one{0,3} that/which? ($noun_phrase)? have/has/had ever/never? VBN/VBD>"
    unless: "JJS/most !that/which/$person/ever{0,5} have/has/had&!prev($person/that/which)&!next(ever)"
    examples: ["It's the [funniest film I have ever seen].", "That was the [most delicious meal we had eaten] all week.", "she's the [kindest person i’ve met]"]
    near_misses: ["It's the funniest film in the world.", "My best friend has moved away."]
    openers: ["{It's|That's} the <JJS> … I have ever", "It was the <JJS> … had ever", "{It's|That's} the {best|hardest} thing I have", "It was the {best|hardest} thing {I|we} had", "The most interesting thing I've"]

  - id: 662
    level: B1
    type: FORM/USE
    name: "Possessive 's for shops and homes"
    explanation: "Leave out the word shop or house after 's when the place is clear: at the baker's."
    topics: [possessives, noun phrases]
    pattern: "at/to/near/into/outside/opposite/past/round/(from/in&next(the/my)) <the/PRP$/a? ADJ/:compound? NOUN/PROPN POS/(is&@contracted&next($))&$no_noun>"
    unless:
      - "different/differ/differs/similar/compared/next to/from _{1,4} POS"
      - "close to _{1,4} POS"
      - "attention/according/thanks/due/~listen/~belong to _{1,3} <POS>"
      - "different/many/other/several/some/these/those _ <POS>"
    examples: ["I bought rolls at [the baker's].", "We're staying at [my grandma's] tonight.", "she went to [the doctor’s] yesterday"]
    near_misses: ["I bought rolls at the baker's shop.", "This coat is my grandma's."]
    openers: ["At {my friend's|the doctor's|the baker's},", "{I|We} went to {my friend's|the doctor's} for", "{I was|We were} at {my friend's|the dentist's}, and"]

  - id: 663
    level: B1
    type: FORM
    name: "Noun phrases: noun + 'of' + possessive pronoun"
    explanation: "Use 'of mine' or 'of hers' after a noun to mean one or some of that person's."
    topics: [possessives, noun phrases]
    pattern: "<NOUN of $owner>"
    unless:
      - "~friend of mine"
      - "of <hers/theirs/ours/yours> (ADJ/VBG/:compound NOUN | NOUN&!$time_noun)"
    examples: ["A [cousin of mine] is an actor.", "Is this an [idea of yours]?", "we met some [classmates of hers]"]
    near_misses: ["My cousin is an actor.", "We met some classmates of her brother."]
    openers: ["{An idea|A hobby|A habit|A dream|A favourite} of mine", "{That|This} idea of {yours|theirs|ours} {is|was}"]

  - id: 664
    level: B1
    type: FORM
    name: "'A friend of my brother'"
    explanation: "Say 'a friend of' with my, his or her and a noun to explain how you know someone."
    topics: [possessives, noun phrases]
    pattern: "<~friend of PRP$ ADJ* :compound* $head&!next(POS)>"
    examples: ["Yesterday I met a [friend of my sister] at the pool.", "Some [friends of our parents] came to dinner.", "he's a [friend of her older brother]"]
    near_misses: ["Lena is a friend of mine.", "Lena is my sister's friend."]
    openers: ["{A friend|Some friends|An old friend} of {my|our}", "{I|We} {know|met} a friend of my", "A friend of {his|her} family"]

  - id: 665
    level: B1
    type: FORM
    name: "Noun phrases with both 'of' and possessive 's"
    explanation: "Combine of and 's to link three nouns: the colour of my sister's room."
    topics: [possessives, noun phrases]
    pattern: "<NOUN&!$quantity of DT/PRP$? ADJ/:compound* NOUN/PROPN POS ADJ* :compound* NOUN/PROPN&!:compound>"
    examples: ["I love the [colour of my sister's room].", "What is the [name of Ali's dog]?", "we sat in the [back of the teacher’s car]"]
    near_misses: ["I love the colour of the room.", "I love my sister's room."]
    openers: ["{The best|An important} part of {a person's|the world's|my family's}", "The rest of the world's", "The {end|start} of the day's", "The {quality|story} of a person's"]

  - id: 666
    level: B1
    type: FORM
    name: "Noun phrases side by side (apposition)"
    explanation: "Put a second noun phrase after the first, between commas, to say who or what it is."
    topics: [noun phrases]
    pattern:
      - "<PROPN&!prev(dear/hi/hello PROPN*)+ , a/an/the/PRP$ ADV/ADJ/:compound/HYPH/POS/:poss* NOUN/PROPN&:appos&!child(:conj)>"
      - "<PRP$/the ADJ/:compound* NOUN , :compound* PROPN&:appos&!child(:conj)> ($ | ,)"
      - "<PROPN+ , a/an/the/PRP$ ADJ/:compound* NOUN> , VBZ/VBD/MD"
      - "<NOUN&!prev(, _?)&!child(:conj) , a/an/the ADJ/:compound* NOUN&:appos&!child(:conj)> (, VBZ/VBD/MD | that/which/who/where)"
      - "<PRP$ ADJ? ~friend/~brother/~sister/~cousin/~neighbour/~colleague/~son/~daughter/husband/wife PROPN&:appos&@capital>"
    examples: ["[Mrs Lee, our head teacher], is leaving.", "We flew to [Lima, the capital] of Peru.", "[My best friend, Omar], loves chess."]
    near_misses: ["Mrs Lee is our head teacher.", "I bought a pen, a ruler and a bag."]
    openers: ["My friend {Sam|Anna}", "{Anna|Tom}, {my best friend|a young student},", "{Earth, our home,|English, a world language,}"]

  - id: 667
    level: B1
    type: FORM
    name: "Noun phrases built on an indefinite pronoun"
    explanation: "Describe something, someone or nothing with an adjective or a clause that comes after it."
    topics: [indefinite pronouns, noun phrases]
    pattern:
      - "<$indefinite (very/really/so/more/quite/completely)? ADJ&head($indefinite)&!next(NOUN)>"
      - "<$indefinite else? to VB&:relcl/:acl/prev(something/nothing/anything to)>"
      - "<$indefinite&child(:relcl) (who/that/which | that? $person) @auxiliary/not/ADV* $person? @verb>"
    examples: ["Let's go with [someone sensible].", "There was [nothing to eat].", "I need [someone who speaks] French."]
    near_misses: ["Let's go with someone.", "Nothing is ready."]
    openers: ["There {is|was} {nothing|something} to", "{I|We|You} {need|needed} something {that|to}", "It {is|was} something <JJ>", "{Anyone|Someone} who", "Try something new"]

  - id: 668
    level: B1
    type: FORM/USE
    name: "'The thing I like is …'"
    explanation: "Begin with 'The thing' and a clause to make people wait for your main point."
    topics: [noun phrases, emphasis]
    pattern: "(^ | ,/CC/so/:mark/think) <the only/first/best/main/one/other/last/worst? thing/things (that/which | that/which? $person) ... @verb> ... is/was/are/were"
    examples: ["[The thing I miss] most is the sea.", "[The thing that annoys] me is the noise.", "but [the only thing we needed] was time"]
    near_misses: ["The sea is the thing I miss most.", "The thing is broken."]
    openers: ["The thing {I|we} {like|liked} most", "The thing that {helps|matters|surprised me}", "The thing {I|we|you} <VB> … is", "The only thing {I|we|you} {need|needed}", "The thing that <VBD> … was"]

  - id: 669
    level: B2
    type: FORM
    name: "Double possessive: 'a friend of my mother's'"
    explanation: "Of and 's can appear together to mean one of several that a person has."
    topics: [possessives, noun phrases]
    pattern: "<NOUN&(~friend/~colleague/~cousin/~relative/~neighbour/~classmate/child(a/an/some/this/that/NUM)) of PRP$/the? ADJ/:compound* NOUN/PROPN&!mcdonald POS/(is&@contracted&next($))&$no_noun>"
    unless: "NOUN <POS> ADP&@capital"
    examples: ["She is a [colleague of my mother's].", "Some [friends of Daniel's] are staying with us.", "It was an old [habit of my uncle's]."]
    near_misses: ["She is a colleague of my mother.", "She is a friend of my mother's boss."]
    openers: ["{A friend|An old friend|A colleague} of my {father's|mother's} {has|had|was}", "An idea of my friend's {was|is}"]

  - id: 670
    level: B2
    type: FORM
    name: "Noun phrases with a plural possessive (s')"
    explanation: "When a plural noun ends in -s, show possession with an apostrophe alone."
    topics: [possessives, noun phrases, plurals]
    pattern: "<NNS/NNPS&-s `'`&POS ADJ* :compound* NOUN&!:compound>"
    examples: ["We borrowed our [neighbours' ladder].", "The [players' families] sat in the front row.", "You must give two [weeks’ notice]."]
    near_misses: ["We borrowed our neighbour's ladder.", "The children's families sat in front."]
    openers: ["{My|Our|Their} {parents'|friends'}", "The {students'|players'|users'|others'}", "{Many|Some} countries'", "My friends' ideas"]

  - id: 671
    level: B2
    type: FORM
    name: "Noun phrases with an adjective phrase after the noun"
    explanation: "An adjective with its own complement follows the noun: a room full of books."
    topics: [noun phrases, adjectives]
    pattern:
      - "<NOUN&!:npadvmod ADV? ADJ&head(NOUN)&:amod/:relcl/:acl/:appos&!such/due/next/more/most/much/many/other/prior/last/less/old&child(:prep/:xcomp) ADP/to>"
      - "<NOUN&!:nsubj/:npadvmod (full/capable/worthy of | similar/close/suitable/available/responsible/famous/necessary/essential/rich/interested to/for/in)>"
    unless:
      - "~make/~keep/~find/~consider/~leave/~get/~hold !PUNCT/ADP{1,4} ADJ ADP/to"
      - "~call/~deem/~declare !PUNCT{1,8} <ADJ> in"
      - "^ CC? ,? is/are/was/were !@verb/ADP{1,4} <ADJ> ADP"
      - "<unknown/new/big/small/beautiful> with"
    examples: ["She opened a [box full of] old letters.", "We need a [room suitable for] twenty people.", "They speak a [language similar to] Dutch."]
    near_misses: ["The box was full of old letters.", "We need a suitable room."]
    openers: ["It {is|was} a {world|place|day|time} full of", "Imagine a {place|world} full of", "It {is|was} {an idea|an experience} similar to"]

  - id: 672
    level: B2
    type: FORM
    name: "Noun phrases with adjectives joined by 'but'"
    explanation: "Link two contrasting adjectives with but or yet before the noun they describe."
    topics: [noun phrases, adjectives]
    pattern: "DT/PRP$/ADP/(VERB&!~seem/~look/~feel/~get/~become/~sound) ADV? <ADJ/VBG/VBN&!much/many/more/few/little&!@capital&!:acomp/:pcomp/:pobj&!prev(as) ,? but/yet ADV{0,2} ADJ/VBG/VBN&!many/most/some/other/few/fewer/less/more/several ,? $noun>"
    examples: ["We had a [simple but delicious meal].", "It was a [long but very rewarding day].", "She spoke in a [quiet yet firm voice]."]
    near_misses: ["The meal was simple but delicious.", "It is cheap but many people avoid it."]
    openers: ["{It is|It was|That's|This is} a <JJ> … but", "{It is|It was} a {simple|small|difficult} but", "{It is|It was} a simple but {effective way|important step}"]

  - id: 673
    level: C1
    type: FORM
    name: "Possessive 's with the noun left out in comparisons"
    explanation: "End on the possessive and omit a noun that has already appeared, especially when comparing."
    topics: [possessives, noun phrases, ellipsis]
    pattern: "(than/as/like/unlike/resemble/resembles | different/differ/differs/similar/compared/superior/identical/comparable/inferior ADV? to/from/with) <DT/PRP$? ADJ/:compound* NOUN/PROPN&!mcdonald POS/`'`/(is&@contracted&next($))&$no_noun&!before(`'` _ _*)>"
    unless:
      - "<(NOUN&!-er/-ers/-or/-ors/-ist/-ists/-ant/-ants/-ent/-ents/-ian/-ians/~man/~woman/~child/people/person/~friend/~boy/~girl/~wife/~husband/~son/mum/mom/dad/~uncle/~aunt/~cousin/~baby/~family/~captain/~king/~queen/~neighbour/~colleague/~rival/~boss/~company/~school/~country/~team/~dog/~cat/~year/~week/~month/yesterday/today)/~computer/cd/dvd/tv/pc/ufo POS/(is&@contracted)>"
      - "~store/~shop/~restaurant/~brand/~chain/~company/~supermarket/~place ,? such? like/as <PROPN+ POS>"
    examples: ["Our prices are lower than [our rivals'].", "Her approach differs from [her predecessor's].", "This year's harvest is as good as [last year's]."]
    near_misses: ["Our prices are lower than our rivals' prices.", "We met at my cousin's."]
    openers: ["{My|Our} {view|experience} {is|was} similar to my friend's,", "This year's results resemble last year's,", "Today's world differs from yesterday's,", "One person's needs differ from another person's,"]

  - id: 674
    level: C1
    type: FORM
    name: "Nominalisation for a formal style"
    explanation: "Turn verbs and adjectives into nouns, such as reduction or growth, to sound academic or businesslike."
    topics: [noun phrases, nouns]
    pattern:
      - "<a/an/the? ADJ* $change&NOUN&$formal in/of> DT/ADJ/NOUN"
      - "<the/a/an ADJ* $process&$formal of> DT/ADJ/NOUN/PRP$"
    examples: ["[The introduction of] tuition fees discouraged many applicants.", "We observed [a sharp reduction in] emissions and energy consumption.", "[The implementation of] the scheme took two years."]
    near_misses: ["They introduced fees last year.", "The station of my town is small."]
    openers: ["The {introduction|creation|implementation|rapid growth|gradual expansion} of", "A {significant|gradual} {increase|reduction|improvement} in"]

  - id: 675
    level: C1
    type: FORM/USE
    name: "Noun phrases: a wh- clause as the subject of 'be'"
    explanation: "Pack known information into a what-clause and follow it with be, so the new information takes the stress."
    topics: [cleft sentences, emphasis, noun phrases]
    pattern:
      - "(^ | ,/but/and/so/because/that/think/believe) <what&!:det&!after(`?`) !~be/~do/MD/about/a/an/if/PUNCT/(ADJ&!most/many/young) !PUNCT/is/was{1,10} is/was/are/were&!next(VBG | ADV* ADJ&!:amod)> !PUNCT"
      - "(^ | ,/but) <what&!after(`?`) is/was ADV* ADJ/VBN&!more !PUNCT/is/was{0,5} is/was> !PUNCT"
      - "(^ | ,/but) <what&!after(`?`) matters/counts/happened is/was> !PUNCT"
    unless:
      - "^ (!@finite){3,30} and <what>"
    examples: ["[What the town needs is] a proper bus service.", "[What impressed the judges was] her honesty.", "But [what matters is] the result."]
    near_misses: ["What does the town need?", "I know what the problem is."]
    openers: ["What {matters|matters most|people need|I find interesting|we know} is", "What {mattered most|surprised me|we needed} was", "What {I|we|you} <VB> … is", "What {I|we|they} <VBD> … was"]

  - id: 676
    level: C2
    type: FORM
    name: "Noun phrases with 'little or no'"
    explanation: "Little or no before an uncountable noun says that the amount is negligible at best."
    topics: [noun phrases, quantifiers]
    pattern: "<little/few or/to no ADJ* $noun>"
    examples: ["The treatment had [little or no effect].", "They arrived with [little or no formal training].", "Cacti need [little to no water] in winter."]
    near_misses: ["The treatment had little effect.", "They knew little or nothing."]
    openers: ["There {is|was} little or no", "With little or no", "It {requires|required|has|had} little or no", "{They|We} {have|had} little or no"]
