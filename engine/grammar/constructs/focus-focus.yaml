category: Focus
subcategory: focus

define:
  opens: "(^ | ,/`;`/`:`/`-`/CC/so/that/because/think/however)"
  front: "(^ | `;`/`:` | ^ CC/so/well/however ,?)"
  is: "is/was/are/were"
  point: "thing/fact/point/problem/reason/truth/trouble"
  comments: "is/was/remains/remained/depends/matters/affects/determines/shapes/forms/influences/reflects/reveals/varies"
  singled_out: >-
    PROPN+ | PRP | the/PRP$/this/these/those (ADJ/:compound/:amod/,&!JJS&!first/last/only/same/most/main)*
    NOUN/PROPN&!thing/way/time/place/day/kind/type/sort/case/fact/reason/one (of/in/for/on $noun_phrase){0,2}
  then_clause: "(that | ,/`:`? (there/this/most/many/not/PRP/DT/PRP$/NOUN/PROPN/if/when/$indefinite) (!@finite/WP/WDT/that/CC/,){0,5} @finite&!@relative)"
  fixed: >-
    at the end of the day | all in all | all things considered | when it comes down to it | when all is said and done |
    by and large | on the whole | in the long run | in the final analysis | first and foremost | last but not least |
    needless to say | generally/broadly/strictly speaking | as a matter of fact | in a nutshell | on balance | for better or for? worse |
    taking/bearing (everything | all this/that | all of? the/these NOUN/above | this/that) into/in account/consideration/mind |
    to cut/make a long story short | like it or not | believe it or not | truth be told | be that as it may | having said that

constructs:
  - id: 1160
    level: A2
    type: FORM/USE
    name: "Starting a sentence with a place or time phrase"
    explanation: "Put a phrase like in the evening or at my school first to show when or where."
    topics: [emphasis, prepositions]
    pattern: "^ CC? <ADP&:prep&!of/as/like&!next(example/instance/fact/addition/conclusion/course/first/least/last/general | the? one/other hand | the contrary | my opinion) $noun_phrase (of $noun_phrase)?> ... @finite/@imperative"
    unless: "<in order> to/that/for"
    examples:
      - "[After lunch], we play football."
      - "[In my town] there are two parks."
      - "[At the end of the street], turn left."
    near_misses:
      - "We play football after lunch."
      - "For example, we play football."
    openers: ["{In the morning|In the end|In the past|At the start|At that time|For many people|After a while|In many places|In real life|For me},"]

  - id: 1161
    level: B1
    type: FORM/USE
    name: "Starting a sentence with an adverb for effect"
    explanation: "Move an adverb such as suddenly or slowly to the front so that the reader notices it."
    topics: [emphasis, adverb position]
    pattern: "^ CC? <suddenly/slowly/quickly/quietly/carefully/gradually/immediately/silently/gently/eventually/instantly/nervously/cautiously/here/there/outside/inside/upstairs/downstairs/everywhere/nearby/luckily/unexpectedly/normally/occasionally&!(here/there&next(_ can))&!EX&after(@finite)&!next($person is/are/go $)> ,? ($person/PROPN/NOUN/$indefinite/EX | DT/PRP$&!prev(outside/inside))"
    examples:
      - "[Slowly], the gate swung open."
      - "[Outside], the wind grew stronger."
      - "[Suddenly] we heard a splash."
    near_misses:
      - "The gate swung open slowly."
      - "Here is your coat."
    openers: ["{Suddenly|Slowly|Eventually|Gradually}, {I|we|the}", "{Normally|Occasionally}, {I|people|it}"]

  - id: 1162
    level: B1
    type: FORM/USE
    name: "'It is' + adjective + 'that'"
    explanation: "Begin with it is + an adjective + that to give your opinion before the fact itself."
    topics: [emphasis, that clauses]
    pattern: "<it MD? not? ~be not? ($adverb&!so)* ADJ (for $noun_phrase)? that> (!@finite/,){1,10} @finite/VB"
    examples:
      - "[It is strange that] nobody has called."
      - "[It's really good that] you can stay."
      - "[It was clear that] the dog was lost."
    near_misses:
      - "It is important to sleep well."
      - "It was so cold that the lake froze."
    openers: ["It {is|was} {important|good|true|clear|strange} that", "It's great that", "It {is|was} <JJ> … that"]

  - id: 1163
    level: B2
    type: FORM/USE
    name: "'The reason … is', 'The place … is' for focus"
    explanation: "Make the reason or the place + a clause your subject, so that the key information comes last, after be."
    topics: [emphasis, cleft sentences]
    pattern: "$opens <the (ADJ&!JJS)? reason/place/reasons (that/which/why/where | in which)? $noun_phrase (!@finite){0,3} @finite (!because/why/,/$is){0,12} $is>"
    unless:
      - "<reason/reasons/place> that/which @finite"
      - "reason/reasons/place ... to the NOUN that ... <$is>"
      - "<reasons> ... are/were ADJ&!because"
    examples:
      - "[The reason we moved is] that the flat was too small."
      - "[The place which I miss most is] my grandmother's kitchen."
      - "[The main reason that she won was] her speed."
    near_misses:
      - "The reason is simple."
      - "I know the place that you mean."
    openers: ["The reason {I ask|I say this|it works|it matters|this happens|people do it|I like it} is", "The reason {I did it|it worked|it happened} was", "The reason {I|we} <VBD> … was"]

  - id: 1164
    level: B2
    type: FORM/USE
    name: "'The problem is that', 'The fact is that'"
    explanation: "Lead in with the fact, point or problem + is (that) to draw attention to what you say next."
    topics: [emphasis, that clauses]
    pattern: "<the $point is/was> $then_clause"
    examples:
      - "[The problem is] that we have no oven."
      - "[The fact is], most people never read the instructions."
      - "I like the coat, but [the point is] I can't afford it."
    near_misses:
      - "The problem is difficult."
      - "The sad fact is that few came."
    openers: ["The {problem|fact|point|truth|reason|trouble} {is|was} that"]

  - id: 1165
    level: C1
    type: FORM/USE
    name: "Fixed expressions at the front: 'All things considered'"
    explanation: "An idiom such as 'by and large' at the head of a sentence frames the judgement that follows."
    topics: [emphasis, linking words]
    pattern: "$front <$fixed> !of"
    examples:
      - "[By and large], the new timetable has worked well."
      - "[All things considered], we were lucky to finish."
      - "[When all is said and done], health matters most."
    near_misses:
      - "We feed the horses at the end of the day."
      - "All the things were considered carefully."
    openers: ["{All things considered|All in all|By and large|On the whole|In the long run|Needless to say|Generally speaking|Having said that|At the end of the day},"]

  - id: 1166
    level: C1
    type: FORM/USE
    name: "'Note …', 'Consider …': imperatives that direct the reader"
    explanation: "Imperatives such as note, consider and notice steer the reader's attention to a point in your argument."
    topics: [emphasis, imperatives]
    pattern:
      - "(^ | `;`/`(`/please/also) <note/notice/consider/observe | bear in mind> (,? for example/instance | that/the/how/this/these/what/also)"
      - "^ <take> (,? for example/instance | the case/example of)"
      - "(^ | `(`) <see> (above/below/attached/enclosed | the? table/figure/page/appendix/section/chart)"
    unless:
      - "MD/to/AUX also <note/notice/consider/observe>"
      - "$person/NOUN/PROPN also <note/notice/consider/observe>"
    examples:
      - "[Note] the sharp rise in the second year."
      - "[Consider], for example, the cost of heating."
      - "Please [note] that these figures are estimates."
    near_misses:
      - "She left a note on the table."
      - "We must consider the cost of heating."
    openers: ["{Note|Notice|Bear in mind} that", "Consider {the|how|what}", "Notice how", "Take, for example,"]

  - id: 1167
    level: C1
    type: FORM/USE
    name: "'What' cleft: 'What we need is …'"
    explanation: "Turn the known part of a message into a what-clause + be, so that the new part gets all the weight."
    topics: [cleft sentences, emphasis]
    pattern:
      - "$opens <what&!:det&!after(`?`) $noun_phrase (!@finite/,){0,4} @finite (!@finite/,/CC/`(`/i/he/she/we/they){0,10} $is&!@auxiliary&!next(ADV* ADJ&!:amod)>"
      - "^ <what&!after(`?`) $adverb? VBZ/VBD&!AUX (!@finite/,/CC){0,8} $is>"
    unless:
      - "<is/was> -ly? wrong/true/false"
      - "^ (!@finite){3,30} and <what>"
    examples:
      - "[What this town lacks is] a decent library."
      - "[What I enjoyed most was] the night walk."
      - "[What children really want is] attention."
    near_misses:
      - "I know what this town lacks."
      - "What do you think it is?"
    openers: ["What {I like most|we need|I mean|you need|people really want|matters most} is", "What {I wanted|we needed|they found|happened next} was", "What {I|we} <VBD> … was"]

  - id: 1168
    level: C1
    type: FORM/USE
    name: "Wh- clauses as headings"
    explanation: "A wh- clause with statement word order can serve as a title that announces what the next section explains."
    topics: [cleft sentences, emphasis]
    pattern:
      - "^ <why/how/what/where&@capital&!after(`?`/`!`/`.`/,/`—`/`\"`) (PRP | DT/PRP$? NOUN+) (!@finite){0,3} @finite (!@finite/PUNCT/`—`){0,7}> `:`? $"
      - "^ <why/how/what/where&!after(`?`) (this | $noun_phrase) (!@finite){0,3} @finite/matters/works (!@finite/PUNCT){0,5}> `:`"
      - "^ <why&!after(`?`) PRP (!@finite){0,3} @finite (!@capital/PUNCT){1,7}> @capital&!PROPN&!i"
    examples:
      - "[Why we need a new playground]"
      - "[How the money will be spent]"
      - "[What our readers said]:"
    near_misses:
      - "Why do we need a new playground?"
      - "How the money will be spent is a secret."
    openers: ["{Why this matters|How it works|What you need to know|What we can learn|What this means|How it began}:"]

  - id: 1169
    level: C1
    type: FORM/USE
    name: "Fronted past participle clause for focus"
    explanation: "Open with a past participle phrase to put a comparison, basis or location ahead of the main point."
    topics: [participle clauses, emphasis]
    pattern:
      - "$front <-ly? VBN&!been/got/had/gone/provided/supposed/followed&!@finite ADP> (!@finite){1,16} @finite"
      - "$front <compared/based/located/situated/faced/surrounded/founded/built/written ADP> ... @finite"
      - "^ <outlined/listed/attached/enclosed/shown/given/described/included/presented below/above/here?> $is"
    unless: "^ <VBN> (!,)* when/because $person @finite (!@finite)* $"
    examples:
      - "[Built in] the twelfth century, the tower still dominates the town."
      - "[Compared with] last year, attendance has doubled."
      - "[Listed below] are the main findings."
    near_misses:
      - "The tower was built in the twelfth century."
      - "Building the tower took ten years."
    openers: ["{Compared to|Compared with|Based on|Faced with|Inspired by|Combined with|Seen from|Used in}"]

  - id: 1170
    level: C2
    type: FORM/USE
    name: "Fronted 'not a' + noun with a passive or inversion"
    explanation: "Put not a + noun first, followed by a passive or an inverted verb, to dramatise a total absence."
    topics: [emphasis, negation]
    pattern: "(^ | `;`/CC/that/,) <not a/an/one ADJ* NOUN&!lot> (of/in $noun_phrase)? (MD? have/has/had? ~be (to be)? $adverb? VBN | did/had/have/has/MD $noun_phrase VERB)"
    examples:
      - "[Not a crumb] was left on the plate."
      - "[Not a single complaint] did we receive."
      - "We searched all night, but [not a trace] could be found."
    near_misses:
      - "There was not a crumb on the plate."
      - "Not a bad result for a beginner."
    openers: ["Not {a|a single} {thing|moment|word|detail} was <VBN>", "Not a moment {was|is} wasted", "Not a word was said", "Not a single detail was missed"]

  - id: 1171
    level: C2
    type: FORM/USE
    name: "'How', 'why' or 'where' clause as subject"
    explanation: "Making a how, why or where clause the subject sets up a question for the rest of the sentence to comment on."
    topics: [cleft sentences, emphasis]
    pattern:
      - "$front <how/why&!after(`?`) $noun_phrase (!@finite/,){0,4} @finite> (!,/CC/WRB/WP/WDT/that/if/because/i/he/she/we/they){0,9} $comments"
      - "$front <where&!after(`?`) $noun_phrase (!@finite/,){0,4} @finite> (!@finite/,/CC/:nsubj/:expl/:mark/WRB){0,9} $comments"
      - "$front <how/why/where&!after(`?`) $noun_phrase (!@finite/,){0,4} @finite&:csubj>"
    unless:
      - "<how $person can? ~see/~know/~say/~tell/~imagine/~mention> !is/was"
    examples:
      - "[How the fire started] remains a mystery."
      - "[Why she resigned] is nobody's business."
      - "[Where you grow] up shapes the way you speak."
    near_misses:
      - "Nobody knows how the fire started."
      - "Where I live, it is always windy."
    openers: ["How {you do it|we use it|it works} {is|depends}", "Why {this happens|it matters} is", "{How it began|Why it happened} {remains|was}", "Where you start depends"]

  - id: 1172
    level: C2
    type: FORM/USE
    name: "'The odd thing is that', 'The sad fact is that'"
    explanation: "An adjective before thing, fact or point + is (that) colours the coming statement with your own evaluation."
    topics: [emphasis, that clauses]
    pattern: "<the most/really? ADJ&!first/second/third/last/other/only/next/best/good/bad/main/important $point (about $noun_phrase)? is/was> $then_clause"
    examples:
      - "[The curious thing is] that nobody noticed."
      - "[The harsh truth is], the plan never stood a chance."
      - "[The most worrying thing about the leak was] that it went unreported."
    near_misses:
      - "The thing is that nobody noticed."
      - "The curious thing is in the attic."
    openers: ["The {strange|interesting|funny|surprising} thing {is|was} that", "The {simple|sad} {fact|truth} {is|was} that"]

  - id: 1173
    level: C2
    type: FORM/USE
    name: "'It' cleft: 'It was Maya who …'"
    explanation: "Wrap a noun in it is … who or that to single it out from all the other candidates."
    topics: [cleft sentences, emphasis]
    pattern:
      - "<it is/was not? $adverb? ($singled_out | NNS) who> $adverb? VERB/AUX"
      - "<it is/was not? $adverb? $singled_out that> $adverb? VERB/AUX"
      - "<it is/was not? $adverb? (PROPN+ | PRP | this/these/those ADJ* NOUN) that/who/whom> $noun_phrase (AUX/ADV)* @finite"
    unless: "it is/was -ly&!only/really/mainly/actually/probably/usually/precisely/exactly/certainly/definitely/mostly/largely <!DT/PRP$/PRP/@capital> that"
    examples:
      - "In the end, [it was Maya who] spotted our mistake."
      - "[It is the parents who] pay in the end."
      - "[It was her kindness that] won them over."
    near_misses:
      - "It is a book that everyone enjoys."
      - "It was clear that Maya had spotted the mistake."
    openers: ["It {is|was} {the people|you} who", "It {is|was} {this idea|this change|the details|the little things} that", "It was {they|she|he} who"]

  - id: 1174
    level: C2
    type: FORM/USE
    name: "Two fixed expressions at the front"
    explanation: "Stacking two set phrases before the main clause delays your verdict and so gives it extra weight."
    topics: [emphasis, linking words]
    pattern:
      - "$front <($fixed | to sum up | in conclusion | to conclude) ,? and? $fixed>"
      - "$front <($fixed) ,? and? (to be honest/fair/frank | in my opinion/view | as far as i am concerned | from my point of view)>"
    examples:
      - "[On balance, all things considered], the move was a success."
      - "[In conclusion, taking everything into account], I favour the first site."
      - "[By and large, and in the long run], honesty pays."
    near_misses:
      - "All things considered, the move was a success."
      - "In the long run, honesty pays."
    openers: ["{All in all|On balance|In conclusion}, all things considered,", "{By and large|On the whole}, in the long run,", "All things considered, to be honest,"]
