category: Past
subcategory: past simple

define:
  unreal: "@conditional/head(~wish)/(child(if)&child(as))"
  action: "@past_simple&@affirmative&VBD&!$state_verb&!@passive&!@conditional&!child(longer/always/never)"
  did_tag: "@tag&did/was/were"
  when_it_was: "yesterday | last&!prev(the) $time_noun | _? $time_noun ago | in NUM&next($|,/CC/IN) | on $weekday | this morning"
  precise_time: >-
    during/throughout&:prep&obj($time_noun/~holiday/~stay/~visit/childhood/~war/~period/~trip/~break) |
    the previous/following $time_noun | the $time_noun before/after&next($|,) |
    shortly/soon/immediately/long after/before/afterwards&next($|,) | previously/formerly/subsequently/initially |
    earlier/later that/this $time_noun | in the early/late/mid NUM/NNS | from NUM/$month to/until/till NUM/$month

constructs:
  - id: 784
    level: A1
    type: FORM
    name: "Past simple: affirmative, everyday verbs"
    explanation: "To talk about the past, add -ed to the verb or use its special past form, like went, saw or was."
    topics: [past simple]
    family: {name: past simple affirmative, word: "@verb"}
    pattern: &affirmative "<@past_simple&@affirmative>group"
    examples:
      - "We [played] tennis after school."
      - "My grandma [was] a nurse."
      - "yesterday i [ate] two ice creams"
    near_misses:
      - "We have played tennis here."
      - "We didn't play tennis."
    openers: ["{I|We|They|It|She|He} <VBD>", "{It|That|I|There} was", "{I|We} {had|went}"]

  - id: 785
    level: A1
    type: USE
    name: "Past simple for everyday events and states"
    explanation: "Use the past simple to say what you did or how things were at a time that is over."
    topics: [past simple]
    pattern: "<@past_simple&!$unreal&!%B1>group"
    examples:
      - "The soup [was] very hot."
      - "I [walked] to the beach on Sunday."
      - "We [didn't have] any homework."
    near_misses:
      - "If I had a dog, I would walk it every day."
      - "I walk to the beach on Sundays."
    openers: ["{I|We|They|It|She|He} <VBD>", "{It|That|There} was", "{I|We|They} {had|went}"]

  - id: 786
    level: A2
    type: FORM
    name: "Past simple: affirmative, more verbs"
    explanation: "Most verbs end in -ed in the past, but you need to learn the forms of others, such as lost and stole."
    topics: [past simple]
    family: {name: past simple affirmative, word: "@verb"}
    pattern: *affirmative
    examples:
      - "Our team [lost] the final."
      - "They [decided] to stay at home."
      - "She [received] a parcel this morning."
    near_misses:
      - "Our team has lost the final."
      - "Did they decide to stay?"
    openers: ["{I|We|They|She|He} {decided|realised|received}", "{It|That} seemed"]

  - id: 787
    level: A2
    type: FORM
    name: "Past simple: negative, everyday verbs"
    explanation: "Use didn't + verb, or wasn't and weren't, to say that something did not happen."
    topics: [past simple, negation]
    family: {name: past simple negative, word: "@verb"}
    pattern: &negative "<@past_simple&@negative&!@question>group"
    examples:
      - "I [didn't see] the ball."
      - "The shops [were not] open."
      - "he [didn’t really like] the film"
    near_misses:
      - "I don't see the ball."
      - "He hadn't seen the film."
    openers: ["{I|We|They} didn't {know|want|have}", "{It|That} wasn't", "It didn't work", "{She|He} didn't know"]

  - id: 788
    level: A2
    type: FORM
    name: "Past simple: questions with 'you'"
    explanation: "Start with did you + verb, or were you, to ask someone about the past."
    topics: [past simple, questions]
    family: {name: past simple questions, word: "@verb"}
    pattern: "<@past_simple&@question&!@negative&subj(you)>group"
    examples:
      - "[Did you sleep] well?"
      - "Where [did you put] my pen?"
      - "[Were] you at the party?"
    near_misses:
      - "Do you sleep well?"
      - "I know where you put my pen."
    openers: ["Did you <VB>", "{What|How|Where|Why|When} did you", "Did you {know|see|like}", "Were you"]

  - id: 789
    level: A2
    type: FORM
    name: "'When' + past simple"
    explanation: "Use when + past simple to say at what time in the past something else happened."
    topics: [past simple, time clauses]
    pattern: "<when !@finite{1,8} @past_simple&!@question&child(when)&!:ccomp/:relcl | when $person $adverb? @past_simple&!:relcl&!head(~know/~ask/~wonder)>"
    examples:
      - "[When the bell rang], we all ran outside."
      - "I had a rabbit [when I was] six."
      - "Dad laughed [when my little sister fell] asleep."
    near_misses:
      - "When did the bell ring?"
      - "When the bell rings, we run outside."
    openers: ["When {I|we|they|it|you|she|he} <VBD>", "When {I|it} was", "When {I|we} {started|saw}", "… when I was"]

  - id: 790
    level: B1
    type: FORM
    name: "Past simple: affirmative, a wide range of verbs"
    explanation: "Tell what happened more exactly by putting less common verbs, such as persuade or whisper, in the past simple."
    topics: [past simple]
    family: {name: past simple affirmative, word: "@verb"}
    pattern: *affirmative
    examples:
      - "My cousin [persuaded] me to join the choir."
      - "The goalkeeper [hesitated] for a second."
      - "We [arranged] the chairs in a circle."
    near_misses:
      - "My cousin has persuaded me to join the choir."
      - "The goalkeeper never hesitates."
    openers: ["{I|We|They} {hesitated|arranged|intended|struggled}", "{It|That} {convinced|persuaded|inspired}"]

  - id: 791
    level: B1
    type: FORM
    name: "Past simple: negative, more verbs"
    explanation: "After didn't the verb keeps its base form, whether it is regular or irregular: didn't deserve, didn't bother."
    topics: [past simple, negation]
    family: {name: past simple negative, word: "@verb"}
    pattern: *negative
    examples:
      - "The story [didn't convince] anybody."
      - "She [did not hesitate] to help."
      - "We [didn't arrange] a time."
    near_misses:
      - "The story doesn't convince anybody."
      - "We haven't arranged a time."
    openers: ["{I|We|They|She|He} didn't {hesitate|intend}", "{That|It} didn't convince"]

  - id: 792
    level: B1
    type: FORM
    name: "Past simple: questions and tags with any subject"
    explanation: "Use did or didn't before any subject to ask about the past or to check a fact at the end of a sentence."
    topics: [past simple, questions]
    family: {name: past simple questions, word: "@verb"}
    pattern: &questions
      - "<@past_simple&@question&!(~be&!@negative)&!@shared>group"
      - "<$did_tag not? $person/there not?>"
    examples:
      - "Why [did the bus stop]?"
      - "[Didn't you hear] the phone?"
      - "You fed the cat, [didn't you]?"
    near_misses:
      - "Why does the bus stop here?"
      - "I wonder why the bus stopped."
    openers: ["{Why|How|When} did {it|they|that|people}", "Did {it|they|anyone}", "Didn't {you|it}"]

  - id: 793
    level: B1
    type: USE
    name: "Past simple for past habits"
    explanation: "Use the past simple with words like always, often or every summer for things that happened again and again."
    topics: [past simple]
    pattern:
      - "<@past_simple&!$unreal&child(always/usually/often/sometimes/rarely/seldom/normally/regularly/frequently/occasionally)>group"
      - "<@past_simple&!$unreal&clause(every/each $time_noun&!:nsubj/:dobj | once/twice/times a $time_noun | on NNS/NNPS&$weekday)>group"
      - "<@past_simple&child(whenever)>group"
    examples:
      - "Grandpa always [wore] a hat."
      - "We [camped] by the lake every summer."
      - "As a child she often [felt] shy."
    near_misses:
      - "Grandpa wore a hat to the wedding."
      - "We swim in the lake every summer."
    openers: ["{I|We|They|People|She|He} {always|often} <VBD>", "{I|We} always had", "In those days, people usually had"]

  - id: 794
    level: B1
    type: USE
    name: "Past simple after 'if' for imagined situations"
    explanation: "After if, the past simple can describe something you only imagine about now or the future."
    topics: [second conditional, conditionals]
    pattern:
      - "<if !@finite{1,7} @past_simple&@conditional&head(aux(would/could/might)&!@perfect)> "
      - "<if !@finite{1,7} @past_simple&@conditional&sent(would/could/might&verb(!@perfect&!@conditional))>"
    examples:
      - "[If we lived] by the sea, I would surf every day."
      - "You could sleep longer [if the school was] nearer."
      - "What would you buy [if you won] the prize?"
    near_misses:
      - "If we live by the sea, I will surf every day."
      - "She asked if we lived by the sea."
    openers: ["If {I|we|you|people|it} <VBD> … would", "If I had more time, I would", "If we did that, we would", "It would be better if {we|you|people} <VBD>", "What would you do if you had"]

  - id: 795
    level: B1
    type: USE
    name: "Past simple for events in order"
    explanation: "In a story, put one past simple verb after another to show the order in which things happened."
    topics: [past simple]
    pattern:
      - "<$action&@main ... (then/afterwards/later/finally | after that) !@finite{0,4} $action&:conj/:ROOT/:dep>"
      - "<$action&@main ... $action&:conj ... $action&:conj>"
      - "<$action&@main&child($action&:conj) ... $action&:conj&%A2>"
      - "^ CC? (then/afterwards/finally/next/first | after that) ,? !@verb{1,4} <$action&@main>"
      - "<$action&@main !@finite{0,6} , @past_simple&:conj !@finite{0,6} and $action>"
      - "<$action&@main&~open/~take/~get/~turn/~stop/~enter/~arrive/~wake/~pick/~stand/~jump/~run !@finite/PUNCT{0,6} and $action&:conj>"
    examples:
      - "Mia [locked the door and then ran] for the bus."
      - "He [opened the box, took out the map and showed] it to us."
      - "After that, we [climbed] the tower."
    near_misses:
      - "Mia was tired and wanted a rest."
      - "He opens the box and then takes out the map."
    openers: ["{Then|After that,|Finally,} {I|we|they} <VBD>", "First {I|we} <VBD> … and then", "After that, {I|we|they} went", "Then {she|he} took"]

  - id: 796
    level: B1
    type: USE
    name: "'Wish' + past simple"
    explanation: "After wish, a past verb describes what you would like to be true today, although it isn't."
    topics: [wishes and regrets]
    pattern: "<~wish&VERB that? $person/there/this $adverb? (did not)? @past_simple not? | ~wish&VERB that? DT/PRP$/PROPN/NNS/$indefinite !@verb{0,4} @past_simple not?>"
    examples:
      - "I [wish I had] a bigger room."
      - "Leo [wishes that the holidays were] longer."
      - "I [wish we didn't live] so far apart."
    near_misses:
      - "I wish you a happy birthday."
      - "I wish I had asked her."
    openers: ["I wish {I|we|it|you|people} <VBD>", "I wish I {had a|had more|knew}", "I wish {it|there} were"]

  - id: 797
    level: B2
    type: FORM
    name: "Past simple: negative, a wide range of verbs"
    explanation: "Combine did not with precise or formal verbs to state exactly what failed to happen."
    topics: [past simple, negation]
    family: {name: past simple negative, word: "@verb"}
    pattern: *negative
    unless: "NOUN <not> VBN/VBD&!prev(did/was/were _{1,4})"
    examples:
      - "The hotel [did not fulfil] its promises."
      - "We [didn't anticipate] such a long queue."
      - "The results [did not contradict] her theory."
    near_misses:
      - "The hotel has not fulfilled its promises."
      - "We don't anticipate a long queue."
    openers: ["{I|We|They} did not {anticipate|comprehend}", "{It|That|This} did not {fulfil|contradict|diminish}"]

  - id: 798
    level: B2
    type: FORM
    name: "Past simple: questions, more verbs"
    explanation: "Ask exact questions about past events by using did or didn't with less common verbs."
    topics: [past simple, questions]
    family: {name: past simple questions, word: "@verb"}
    pattern: *questions
    unless: "@passive"
    examples:
      - "[Did the course fulfil] your expectations?"
      - "Why [didn't anyone anticipate] the storm?"
      - "[Did the witness contradict] himself?"
    near_misses:
      - "Does the course fulfil your expectations?"
      - "Nobody knows why he contradicted himself."
    openers: ["Did {you|they|anyone} anticipate", "Why didn't {they|we} anticipate", "Did it {fulfil|contradict}", "How did they fulfil"]

  - id: 799
    level: B2
    type: FORM
    name: "Past simple after 'as soon as', 'until', 'once' and other conjunctions"
    explanation: "Link past events with conjunctions such as as soon as, once, until or while to show how they relate in time."
    topics: [past simple, subordinate clauses]
    pattern:
      - "<as soon as !@finite{1,7} @past_simple>"
      - "<before/once/since/until/till/while/whilst&:mark/:advmod&head(@past_simple&@subordinate) !@finite{1,7} @past_simple&@subordinate>"
      - "<before/once/since/until/till/while/whilst $person $adverb? @past_simple&:advcl>"
      - ", <so $person $adverb? @past_simple&%B1>"
    unless: "^ (!%B1&!@past_perfect&!soon/once/whilst){1,12} $"
    examples:
      - "[As soon as the rain stopped], the match began again."
      - "None of the passengers complained [until the lights came] back on."
      - "[Once she understood] the rules, she won every game."
    near_misses:
      - "We played until midnight."
      - "Call me as soon as the rain stops."
    openers: ["{As soon as|Once} {I|we|they|it} <VBD>", "As soon as {I|we} {saw|started}", "Once it was", "… as soon as"]

  - id: 800
    level: B2
    type: FORM
    name: "Past simple with varied time expressions"
    explanation: "Place a past event precisely with phrases such as the following morning, during my stay or earlier that year."
    topics: [past simple]
    pattern:
      - "<@past_simple&!$unreal&!~be&clause($precise_time)>group"
      - "<@past_simple&%B2&clause($when_it_was)>group"
      - "<@past_simple&!~be&@affirmative&next(!@verb/PUNCT/CC{8,14} $when_it_was)>group"
      - "<@past_simple&!~be&next(!@verb{0,5} $when_it_was ,? $precise_time)>group"
      - "<@past_simple&!~be&clause($when_it_was)&clause(for NUM/a/several/few few? $time_noun)>group"
    unless: "^ (!%B1&!previous/following/earlier/later/before){1,9} $"
    examples:
      - "The parcel [arrived] the following morning."
      - "We [saw] dolphins twice during our stay."
      - "The club [renovated] its hall last spring."
    near_misses:
      - "I went there last summer."
      - "The parcel will arrive the following morning."
    openers: ["{The following day|The previous year|Later that day|Shortly afterwards}, {I|we|they} <VBD>", "The following day, {I|we|they} decided"]

  - id: 801
    level: B2
    type: USE
    name: "'It would be great if you …': past simple for polite requests"
    explanation: "A past simple verb after if makes a request or offer sound gentler, especially in a letter or email."
    topics: [requests and offers]
    pattern:
      - "would $adverb? be $adverb* great/good/helpful/appreciated/grateful/nice/wonderful/lovely/glad/pleased/delighted/kind/useful/fantastic/thankful (of you)? ,? <if you/i/we $adverb? (did not)? @past_simple/let/put/read>"
      - "would $adverb? (appreciate it? | you mind) $adverb* <if you/i/we $adverb? (did not)? @past_simple/let/put/read>"
    examples:
      - "I would be grateful [if you returned] the form by Friday."
      - "Would you mind [if I opened] the window?"
      - "It would be very kind [if you let] us know."
    near_misses:
      - "I would be late if you drove."
      - "I will be grateful if you return the form."
    openers: ["It would be {great|helpful} if you <VBD>", "Would you mind if I <VBD>", "I would be grateful if you <VBD>", "It would be great if you told", "Would you mind if I asked", "It would be helpful if you gave"]

  - id: 802
    level: B2
    type: USE
    name: "'I wondered' and 'I wanted' for politeness"
    explanation: "Say I wondered or I wanted about the present moment to make a request or a thank-you less direct."
    topics: [past simple, requests and offers]
    pattern:
      - "<i/we just? wondered> if/whether (you | i/we could/might | it would)"
      - "<i/we just/also/only? wanted> to (thank you | ask you/if/whether | let you know | say thank/thanks/sorry/how | know if/whether (you | it is/would) | tell you how | express | inform you | invite you | apologise/apologize | check if/whether/that)"
      - "<i/we just wanted> to tell/say/ask/know/check"
    examples:
      - "[I wondered] whether you had time to read my story."
      - "[I just wanted] to say thanks for the lift."
      - "[We wanted] to ask if the hall is free on Monday."
    near_misses:
      - "I wondered why the sky was green."
      - "I wanted to buy a kite."
    openers: ["I wondered if {you|we|I} could", "I just wanted to {ask|say|check|tell you}", "{I|We} wanted to {thank you|let you know}"]

  - id: 803
    level: C1
    type: FORM
    name: "'Not only did …': inversion in the past simple"
    explanation: "When not only opens a clause about the past, did comes before the subject and a second, stronger point follows."
    topics: [past simple, inversion, emphasis]
    pattern: "<not only did not? !VB/VBP/PUNCT{1,7} VB/VBP/VBD | not only did $noun_phrase>"
    examples:
      - "[Not only did she win] the quiz, but she also shared the prize."
      - "[Not only did the roof leak], but the heating failed too."
      - "It was a fine trip: [not only did we see] whales, we also heard them."
    near_misses:
      - "She not only won the race but also broke the record."
      - "Not only does the roof leak, but the heating fails too."
    openers: ["Not only did {I|we|they|it|this|people|she|he}"]

  - id: 804
    level: C1
    type: FORM
    name: "Past simple: questions, a wide range of verbs"
    explanation: "Probe past events with open, closed or negative questions built on precise, sophisticated verbs."
    topics: [past simple, questions]
    family: {name: past simple questions, word: "@verb"}
    pattern: *questions
    unless: "@passive"
    examples:
      - "How [did the team rectify] the error?"
      - "[Did the drought exacerbate] the problem?"
      - "Why [didn't the report substantiate] its claims?"
    near_misses:
      - "How will the team rectify the error?"
      - "They asked how the team rectified the error."
    openers: ["How did {they|you|we} {rectify|mitigate}", "Did {that|it|this} exacerbate", "Did anyone substantiate"]

  - id: 805
    level: C1
    type: USE
    name: "Past simple in complex sequences of events"
    explanation: "Arrange past events around a past simple verb with devices such as having done, following or only to find."
    topics: [past simple]
    pattern:
      - "^ after? having $adverb? VBN ... <@past_simple&@main&!$state_verb>group"
      - "^ (following/upon | on VBG | prior to) ... <@past_simple&@main&!$state_verb>group"
      - "<@past_simple&!$state_verb>group !@finite* (only to find/discover/realise/realize/learn/see/be/hear | after having VBN | after which | whereupon)"
      - "^ (after/once | as soon as) !@finite/@auxiliary{1,4} had ... <@past_simple&@main&%B1>group"
    unless:
      - "^ after? having (!,)* and <VBD/VBN>"
    examples:
      - "Having checked the map, we [set] off across the moor."
      - "She [rushed] to the station, only to discover that the line was closed."
      - "Following a long debate, the council [approved] the plan."
    near_misses:
      - "We checked the map and set off."
      - "Having checked the map, we can set off."
    openers: ["Having {thought about it|done that|tried everything}, {I|we|they} <VBD>", "Having thought about it, {I|we} decided", "Having finished, they went"]

  - id: 806
    level: C1
    type: USE
    name: "Emphatic 'did'"
    explanation: "Put did before the verb in a positive statement to insist that something really happened."
    topics: [past simple, emphasis]
    pattern: "$person/NOUN/PROPN&:nsubj&!before(what/all/thing/things) $adverb? <did&:aux (,? however/indeed ,? | $adverb&!never)? VB&@affirmative&!@inverted&!-ed&!-ing&!work/exercise/sport/well>"
    unless:
      - "(as/how/when/where/because | NOUN that/which) $person <did>"
    examples:
      - "I [did warn] you about the wet paint."
      - "The plan was risky, but it [did save] us a day."
      - "She [did eventually apologise]."
    near_misses:
      - "I did my homework early."
      - "Did I warn you about the paint?"
    openers: ["{I|We|They|It|But it|But I} did <VB>", "{I|We|They} did {manage to|have|try}", "It did {make|help}"]

  - id: 807
    level: C1
    type: USE
    name: "'I thought' for polite suggestions"
    explanation: "Introduce a present idea with I thought so that it sounds tentative and is easy to turn down."
    topics: [past simple]
    pattern:
      - "<i just? thought> that? maybe/perhaps? (you might/may | you would $adverb? like/want/enjoy/appreciate | you would be interested | we could/might | it might be ADJ/a | it would be (a good idea | useful/helpful/nice) to (write/let/tell/ask/inform/send/give/share | !@verb* you))"
      - "<i just? thought> i would/should/might write/let/tell/inform/ask/drop/check/mention"
    unless:
      - "<thought> i _ _ myself"
      - "^ while/when/then/suddenly/at ... <i thought>"
    examples:
      - "[I thought] you might like a copy of the photos."
      - "[I thought] perhaps we could meet on Thursday instead."
      - "[I just thought] I'd mention the deadline."
    near_misses:
      - "I thought the film was dull."
      - "I thought about you yesterday."
    openers: ["I thought you might {like|enjoy|want|find}", "I thought {we could|we might|perhaps we could|maybe we could}", "I just thought I'd mention"]
