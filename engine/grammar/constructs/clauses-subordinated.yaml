category: Clauses
subcategory: subordinated

define:
  clause: "(!@finite/,/`;`){1,10} @finite"
  own_clause: "(there/this/that | $noun_phrase) (AUX/not/ADV)* @finite"
  front: "(^ | `;`/`:` | ^ CC/so/however/then ,?)"
  opens: "(^ | ,/`;`/`:`/`-`/`(`/and/but/or/that/because/however/so)"
  not_asked: "!after(`?`)"
  takes_to: >-
    ~want/~need/~like/~love/~have/~try/~decide/~hope/~plan/~start/~begin/~learn/~seem/~ask/~tell/~allow/~help/~teach/~invite/
    ~expect/~prefer/~be/going/~forget/~encourage/~make/~take/~force/~advise/~get

constructs:
  - id: 240
    level: A1
    type: FORM/USE
    name: "Giving a reason with 'because'"
    explanation: "Say your idea first, then add because and the reason."
    topics: ["reason, purpose and result", subordinate clauses]
    pattern: "@verb ... <because&!next(of) (!@finite){1,14} @finite>"
    examples:
      - "I like summer [because it is] warm."
      - "We are late [because the bus didn't come]."
      - "She is happy [because she has] a new cat."
    near_misses:
      - "We are late because of the bus."
      - "Because it is warm, I like summer."
    openers: ["… because", "{I like it|I liked it|It is good|It was good|It is important|It was hard} because {it|I}"]

  - id: 241
    level: A2
    type: FORM/USE
    name: "Adding a condition with 'if'"
    explanation: "Put an if part before or after the main idea to say when that idea is true."
    topics: [conditionals, subordinate clauses]
    pattern: "if&!prev(as | ~wonder/~see/~check/~decide/~doubt | not $adverb? sure | find out | ~ask&!@imperative $object_pronoun? | ~know&!prev(let _))&!next(not/so/possible/necessary/needed) $clause"
    unless: "~request/~prove/~determine/~enquire/~inquire/~test/~discover/~question/~confirm/~verify/~investigate/unclear/unsure <if>"
    examples:
      - "We can have a picnic [if it is] sunny."
      - "[If you are] tired, go to bed."
      - "I would help [if I had] time."
    near_misses:
      - "She asked if it was sunny."
      - "Come early if possible."
    openers: ["If {you|I|we|they|it|people}", "It {is better|helps} if you", "… if you"]

  - id: 242
    level: A2
    type: FORM/USE
    name: "Time clauses with 'when', 'before' and 'after'"
    explanation: "Use when, while, before, after or until + a subject and verb to say at what time something happens."
    topics: [time clauses, subordinate clauses]
    pattern:
      - "when&!next(AUX)&!prev(~know/~ask/~wonder/~remember | ~tell/~ask $object_pronoun)&!head(:relcl) $clause"
      - "(while/until/till/before/after&:mark&!(while&prev(,)) | whenever | as soon as&!next(possible) | by the time) $clause"
      - "while/until/till/before/after&!(while&prev(,)) i/he/she/we/they (AUX/not/ADV)* @finite"
    examples:
      - "[When the lesson is] over, we go outside."
      - "I brush my teeth [before I go] to bed."
      - "Stay here [until the rain stops]."
    near_misses:
      - "When does the bell ring?"
      - "I brush my teeth before bed."
    openers: ["{When|Before|After} {I|you|we}", "When {people|it}", "… {when|until}"]

  - id: 243
    level: A2
    type: FORM/USE
    name: "'To' + verb for purpose"
    explanation: "Use to + a verb to say why someone does something."
    topics: ["reason, purpose and result", gerunds and infinitives]
    pattern:
      - "in order not? to VB"
      - "^ CC? <to VB&!be/sum/conclude/begin/start/tell/summarise/summarize> (!@finite)* (you/we/i/they | , @imperative)"
      - "<to&!prev(ADJ/enough/how/what/where | $takes_to) VB&:advcl&!head(~be/ADJ/~want/~like/~need/~ask/~tell/~allow/~invite)&!prev(^ to)>"
    unless:
      - "~take $object_pronoun? _{0,3} $time_noun/long/while (for (!to/@finite)+)? <to VB>"
      - "~put ... <to rest/sleep/work/use>"
      - "<to be&!next(able)&head(!VBP/VBZ/VBD/VB)>"
      - "~cause/~enable/~persuade/~urge/~require/~lead/~permit/~convince/~order/~motivate/~inspire $noun_phrase <to VB>"
      - "forward <to>"
    examples:
      - "I went to the shop [to buy] some eggs."
      - "[To open] the box, you press here."
      - "She gets up early [to feed] the hens."
    near_misses:
      - "I want to buy some eggs."
      - "I went to the shop."
    openers: ["To <VB> … you", "To {do this|get better|learn more}, {you|we|I}", "In order to", "… in order to"]

  - id: 244
    level: B1
    type: FORM/USE
    name: "Giving a reason with 'as' or 'since'"
    explanation: "As and since can mean because, and sound a little more formal."
    topics: ["reason, purpose and result", subordinate clauses]
    pattern:
      - "@finite/@imperative ... <since (there/this | $noun_phrase) (AUX/not/ADV)* @present_simple/@modal/@present_continuous/@negative>"
      - "@finite&!@perfect ... <since&!before(@perfect/ever/years/long/ages/time/months) $own_clause>"
      - "@finite/@imperative ... <as&:mark&!prev(as/so ADJ/ADV NOUN? | same NOUN? | ~come/just/such/exactly/much/well/soon/long/far) (there/this | $noun_phrase) (AUX/not/ADV)* (@present/@modal/@negative/~be/~have/~want/~need)&@finite&!~know/~see/~say/~mention/~imagine/~do/~please/~like/~wish/~grow/~go/get/gets/~expect/~suggest&!next(PUNCT)>"
    unless:
      - "<since> $person was/were $adverb? (NUM/born/little/young/small | a? ~child/~kid/~baby/~teenager)"
      - "JJS (!@finite){0,5} <since>"
      - "<since> records/$time_noun"
    examples:
      - "We took a taxi, [as it was] very late."
      - "I can't lend you my bike [since it has] a flat tyre."
      - "Please bring a coat, [as the hall is] cold."
    near_misses:
      - "I have lived here since I was six."
      - "The phone rang as I was leaving."
    openers: ["{I like it|That makes sense|It helps|It matters}, {as|since} it is", "{It helped|It mattered|It was hard}, {as|since} {it was|we had}"]

  - id: 245
    level: B1
    type: FORM/USE
    name: "Purpose and result with 'so (that)'"
    explanation: "Use so that, or just so, + a clause to give the aim or the result of an action."
    topics: ["reason, purpose and result", subordinate clauses]
    pattern:
      - "@verb ... <so that | in order that> ,? (!@finite){1,14} @finite"
      - "@verb ... <so> (there | $noun_phrase) (AUX/not/ADV)* @finite"
    unless: "^ (!%B1){1,7} <so> (!%B1&!that/can/could/will/would){1,7} $"
    examples:
      - "Speak louder [so that] everyone can hear."
      - "I wrote it down [so] I wouldn't forget."
      - "Somebody had forgotten to lock the gate, [so] all the sheep escaped."
    near_misses:
      - "It was so loud that everyone could hear."
      - "So, what did you write?"
    openers: ["… so that", "{I do it|I did it} so that I", "{We do this|We did this} so that {we|people}", "{Take your time|Start early} so that you"]

  - id: 246
    level: B1
    type: FORM/USE
    name: "Contrast with 'although' and 'even though'"
    explanation: "Use although, though or even though + a clause to add a fact that makes the main idea surprising."
    topics: [contrast, subordinate clauses]
    pattern:
      - "<even though/if | although | though&!prev(as)&!next(PUNCT) | whereas> ,? $clause"
      - ", <while> (others/some/other/many | $noun_phrase (AUX/not/ADV)* @present_simple)"
    examples:
      - "[Although] it was raining, we enjoyed the walk."
      - "He went to school [even though] he had a cold."
      - "I like the house, [though] the kitchen is tiny."
    near_misses:
      - "It was a nice walk, though."
      - "We enjoyed the walk despite the rain."
    openers: ["{Although|Even though} {it|I|we|they|you}", "… {although|even though}"]

  - id: 247
    level: B1
    type: FORM/USE
    name: "'Before' and 'after' + -ing"
    explanation: "Use before or after + an -ing form to put two actions by the same person in order."
    topics: [time clauses, participle clauses]
    pattern: "before/after&!prev(~look) $adverb? VBG&!(having/being&next($adverb? VBN))"
    examples:
      - "Warm up [before running]."
      - "[After finishing] the puzzle, we had tea."
      - "Read the question twice [before answering] it."
    near_misses:
      - "Warm up before you run."
      - "After the meeting, we had tea."
    openers: ["{Before|After} <VBG>", "Before {starting,|making|going}", "After {trying|finishing|thinking}"]

  - id: 248
    level: B2
    type: FORM/USE
    name: "'After having done', 'after being told'"
    explanation: "Use after + having or being + a past participle to stress that one event was over before the next."
    topics: [participle clauses, time clauses]
    pattern: "after having/being been? $adverb? VBN/VBD"
    unless: "@finite&@main (!CC/so/that/because/then/`;`/`:`)* <after>"
    examples:
      - "[After having read] the reviews, I chose another hotel."
      - "[After being rescued], the sailors were given hot soup."
      - "[After having spoken] to the doctor, she felt calmer."
    near_misses:
      - "After having lunch, we left."
      - "After reading the reviews, I chose another hotel."
      - "She felt calmer after talking to the doctor."
    openers: ["After {having|being} <VBN>", "After having {tried|spent|seen}", "After being {told|asked}"]

  - id: 249
    level: B2
    type: FORM/USE
    name: "Conditions without 'if': 'unless', 'provided', 'in case'"
    explanation: "Unless, provided (that), as long as and in case each introduce a condition more precisely than if."
    topics: [unless and other conditions, subordinate clauses]
    pattern:
      - "<unless | as/so&!prev(for/twice/not) long as | provided/providing that | on the? condition that | in case&!next(of)> $clause"
      - "<provided/providing/supposing&!prev(~be/~have/by/for/of $adverb?)&!child(:nsubj/:nsubjpass)> (there | $noun_phrase) (AUX/not/ADV)* @finite"
    unless:
      - "<providing/provided> me/us/him/them"
      - "<in case> as/CC/PUNCT"
    examples:
      - "The seeds won't grow [unless] you water them."
      - "[Provided that] nobody objects, we will start at nine."
      - "Take a torch [in case] the lights fail."
    near_misses:
      - "The school provided the seeds."
      - "In case of fire, use the stairs."
    openers: ["{Unless|As long as|Provided that} {you|we|it}", "In case you", "… {unless|as long as}"]

  - id: 250
    level: C1
    type: FORM
    name: "Non-finite clause after 'if': 'if needed'"
    explanation: "If can be followed directly by a participle, with the subject and be understood from the context."
    topics: [conditionals, participle clauses]
    pattern: "<if&!prev(as) not? -ly/well? VBN/VBD/needed/required/requested&!had/was/were/did/been> !NN/NNS"
    unless: "if worked/went/lived/wanted/came/happened/liked/stayed/visited"
    examples:
      - "The dose can be doubled [if needed]."
      - "These measures, [if adopted], would halve our waste."
      - "[If left] alone, the wound will heal."
    near_misses:
      - "The dose can be doubled if it is needed."
      - "He fell as if pushed."
    openers: ["If {handled well|taken seriously|given the chance|used correctly|left alone|done properly|needed},"]

  - id: 251
    level: B2
    type: FORM/USE
    name: "Opening with an -ing clause"
    explanation: "Start with an -ing clause to give the background to what the subject of the main clause does."
    topics: [participle clauses]
    pattern:
      - "$front <-ly? VBG&!according/regarding/concerning/including/depending/following/during/providing/supposing/speaking/talking/summing/considering&!:csubj/:nsubj/:amod/:compound> (!@finite/,)* , $own_clause"
      - "$front <VBG&:advcl&!according/regarding/concerning> (!@finite/,/that/how/what/when/because/if/WP/WDT)+ i/he/she/we/they (AUX/not/ADV)* @finite&@main"
    unless: "<starting/beginning> on/in/from/at? ($time_noun/today/tomorrow/NUM | next/this $time_noun)"
    examples:
      - "[Feeling] tired, she went to bed early."
      - "[Looking] out of the window, I saw a fox."
      - "[Having] lost the map, we asked a farmer the way."
    near_misses:
      - "Looking out of the window is relaxing."
      - "According to the map, we are lost."
    openers: ["{Looking back|Knowing this|Thinking about it|Seeing this}, {I|we|they}", "Knowing this, you", "Using this idea, {we|you}"]

  - id: 252
    level: C1
    type: FORM/USE
    name: "Formal conditions by inversion: 'should', 'had', 'were'"
    explanation: "Formal English drops if and puts should, had or were before the subject."
    topics: [conditionals, inversion]
    pattern:
      - "$opens <should&$not_asked (there | $noun_phrase)> not? $adverb? VB ... @finite/@imperative/please"
      - "$opens <had&$not_asked (there | $noun_phrase)> not? $adverb? VBN/VBD ... would/could/might/should"
      - "$opens <were&$not_asked $person/there> ... would/could/might/should/please"
      - "@finite/@imperative ... <should&$not_asked&!prev($wh/so/nor/neither/only/$person)&!before($wh/circumstances/account) $person/there> not? $adverb? VB"
      - "would/could/might ... <had/were&$not_asked&!prev($person/if/there/have) i/he/she/we/they/it/you> not? $adverb? (VBN | to VB | for)"
    unless:
      - "@finite ... CC/, <had> !$person/there/not&!after(would/could/might not? $adverb? have)"
      - "<should> i/we take/bring/wear/pay/buy/do/pack/book/prepare/carry"
      - "~ask/~know/~wonder/~tell/~question ... <should> i/we"
      - "<should> i/we ... if yes/so/not"
      - "NOUN&!note that <should>"
      - "<should> $noun_phrase have to"
    examples:
      - "[Should you] wish to cancel, please write to us."
      - "[Had they] checked the forecast, they would have stayed in port."
      - "[Were it] cheaper, I would buy two."
    near_misses:
      - "Had they checked the forecast?"
      - "If it were cheaper, I would buy two."
    openers: ["Should you {have any|need|wish to}", "Had {I|we|they} <VBN> … would", "Had I known that, I would", "Were it possible, {I|we} would", "Should {that happen|anything change},"]

  - id: 253
    level: C1
    type: FORM/USE
    name: "Opening with an -ed clause"
    explanation: "A past participle clause before the main clause compresses background information and gives it prominence."
    topics: [participle clauses, emphasis]
    pattern:
      - "$front <-ly? VBN&!been/got/had/gone/provided/supposed/followed&!@finite ADP> (!@finite){1,16} @finite"
      - "$front <compared/based/located/situated/faced/surrounded/founded/built/written ADP> ... @finite"
      - "$front <-ed&VBN/VBD/JJ&!@finite> (and -ed)? , $own_clause"
    unless:
      - "^ <VBN> (!,)* when/because $person @finite (!@finite)* $"
      - "^ <VBN ADP> this/that/these is/are/was/were/comes"
      - "^ <VBN ADP> ... `?`&!before(, AUX $person | , $wh)"
    examples:
      - "[Encouraged by] the results, the team widened its search."
      - "[Seen from] the air, the island resembles a fish."
      - "[Exhausted], the climbers turned back."
    near_misses:
      - "The team was encouraged by the results."
      - "Seeing the island, we cheered."
    openers: ["{Compared with|Compared to|Inspired by|Based on|Faced with|Combined with|Encouraged by}", "{Based on this|Seen in this way},"]

  - id: 254
    level: C1
    type: FORM/USE
    name: "'Not' + -ing clause: 'Not knowing …'"
    explanation: "A clause beginning with not + -ing explains behaviour by pointing to something that was lacking."
    topics: [participle clauses, negation]
    pattern:
      - "$front <not ($adverb&!only)? VBG&!:csubj> (!is/was)* (, $own_clause | $person (AUX/not/ADV)* @finite)"
      - "$front <not having/knowing/wanting/wishing/being/realising/realizing> (!@finite)* , ... @finite"
      - "@finite ... , <not VBG&!including>"
      - "@finite ... <not&!prev(~be $adverb? | ADP/CC) knowing/wanting/realising/realizing/daring/wishing>"
    unless:
      - "<not VBG> know/VB"
      - "should/must/is/are be? VBG ... , <not VBG&!knowing/wanting/realising/realizing>"
      - "VBG/about (!@finite/,)* , <not VBG&!knowing/wanting/realising/realizing/believing/daring/wishing>"
      - "<not VBG> from/with"
      - "^ (!@finite&!,)+ , VBG ... , <not VBG>"
    examples:
      - "[Not wishing] to wake anyone, he took off his boots."
      - "She stood at the crossroads, [not knowing] which way to go."
      - "[Not having] a ticket, I had to stay outside."
    near_misses:
      - "He is not wearing his boots."
      - "Thank you for not waking me."
    openers: ["Not {knowing what to do|wanting to wait|having much time|being sure}, {I|we|they}", "Not {knowing|wanting to} … I"]

  - id: 255
    level: C2
    type: FORM/USE
    name: "'Although' or 'though' without a subject and verb"
    explanation: "Follow although or though directly with a participle or adjective to concede a point economically."
    topics: [contrast, participle clauses, ellipsis]
    pattern: "$opens even? <although/though not? $adverb* VBN/VBG/ADJ&!many/most/few/some/other/several/much/more&!:amod/:nsubj/:csubj> (PUNCT | ADP/to/CC/DT/PRP$/ADV)"
    examples:
      - "[Although injured], she finished the race."
      - "The house, [though badly damaged] by fire, was saved."
      - "[Though small], the museum is well worth a visit."
    near_misses:
      - "Although she was injured, she finished the race."
      - "Although small dogs bark a lot, I like them."
    openers: ["{Although|Though} {often overlooked|simple|difficult|small|not widely known|not always easy},"]

  - id: 256
    level: C2
    type: FORM/USE
    name: "'Were you to …' in formal conditions"
    explanation: "Were + pronoun + to-infinitive is a distant, highly formal way of saying 'if this happened'."
    topics: [conditionals, inversion]
    pattern:
      - "$opens <were&$not_asked $person/one/someone/anyone not? $adverb? to VB>"
      - "would/could/might ... <were&!prev($person/there) $person not? $adverb? to VB>"
    examples:
      - "[Were they to withdraw], the project would collapse."
      - "It would be a great loss [were he to leave]."
      - "[Were you ever to visit], we would gladly put you up."
    near_misses:
      - "They were to withdraw the next day."
      - "Were you happy to visit?"
    openers: ["Were {you|I|we|they|it} to <VB>", "Were {you to ask|I to try|we to try|it to happen}"]
