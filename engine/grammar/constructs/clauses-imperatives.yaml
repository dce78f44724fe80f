category: Clauses
subcategory: imperatives

define:
  opens: '(^ | ,/`;`/`:`/`-`/`"`/`(`/CC/so/please/just/then/now)'
  # A base form after a finished statement is more often part of a list than an order.
  stands_alone: '(!before(@finite&@main | @infinitive))/prev(please/just/so/`"`/`:`/`;` | ^ if/when/to ... , then?)/head(@imperative)'
  order: "(@imperative&$stands_alone)/(VB&prev(so)&!@finite/@auxiliary)&!@negative&!let"
  third: "him/her/them"

constructs:
  - id: 186
    level: A2
    type: FORM
    name: "Positive imperative"
    explanation: "Start with the base verb and no subject to tell someone to do something."
    topics: [imperatives]
    pattern:
      - "<$order&!sum&!(see&next(you))>"
      - "please ,? <VB&!do/let&!@finite>"
    unless:
      - "so <have/do> $noun_phrase ($ | PUNCT/CC)"
      - "^ <report/research/comment/study/review/note> on/of/about (!@finite/you/your)* $"
    examples:
      - "[Open] your books."
      - "Please [sit] down."
      - "[Be] careful on the stairs."
    near_misses:
      - "You open your books."
      - "Don't sit there."
    openers: ["{Try|Remember} to", "{Please|Just} <VB>", "{Take a|Think about|Look at|Tell me}"]

  - id: 187
    level: A2
    type: USE
    name: "Imperatives for instructions and directions"
    explanation: "Use the base verb to tell someone how to do something or how to get somewhere."
    topics: [imperatives]
    pattern: "<$order&!(take&next(care))&!(have&next(fun | a ADJ))&!(come&next(on/and))&!be/sum/note/see/excuse/believe/trust/imagine/enjoy/guess/forgive/pardon>"
    unless:
      - "<-ing/-nig&!bring/sing/ring/swing>"
      - "<find> enclosed/attached"
      - "^ and <VB/VBP&!after(you/your/`!`)>"
      - "^ <VB/VBP&!@capital&!please> (!you/your/me/it){7,40} $"
      - "^ just? <ask> anyone/anybody"
      - "like/as/example `:` ... , <VB/VBP>"
      - "^ <report/research/study/review> on/of (!@finite/you/your)* $"
      - "<want/know/need/like/got/see> to/what/a ... `?`"
    examples:
      - "[Turn] right at the bank."
      - "[Cut] the apples into small pieces."
      - "First, [press] the green button."
    near_misses:
      - "Have a nice day!"
      - "We turn right at the bank."
    openers: ["{First,|Then|Next,} <VB>", "{Start with|Use a|Look for|First, choose|Next, take|Make sure}"]

  - id: 188
    level: A2
    type: USE
    name: "Imperatives to end a message"
    explanation: "Finish a letter or say goodbye with a short order such as write soon or take care."
    topics: [imperatives]
    pattern:
      - "$opens <take care&!next(of) | keep/stay in touch | have&!@finite/@infinitive&!prev(and) a ADJ day/weekend/trip/holiday/time/evening/journey | have&!@finite/@infinitive&!prev(and) fun | sleep well/tight | get well soon | say hello/hi to | give my love/regards>"
      - "$opens <enjoy&!@finite/@infinitive your $noun_phrase | let&!@finite me/us know | keep me/us posted/updated/informed | stay/drive/travel safe/safely>"
      - "$opens <write/reply/answer/call/phone/ring/email/text&!@finite (to? me/us)? back? soon>"
      - "$opens <write/call/phone/ring/email/text&!@finite (to? me/us back? | back)> ($ | when/if/as/and/later/please/,)"
    examples:
      - "That's all for now. [Write back soon]!"
      - "Bye, and [take care]."
      - "[Keep in touch]!"
    near_misses:
      - "Nurses take care of sick people."
      - "I will write back soon."
    openers: ["Take care,", "Write back soon", "Have a great day", "Keep in touch", "Have fun"]

  - id: 189
    level: A2
    type: FORM/USE
    name: "Negative imperative for advice and orders"
    explanation: "Use don't + the base verb to give advice or say what someone must not do."
    topics: [imperatives, negation]
    pattern:
      - "<do&verb(@imperative) not&@contracted $adverb? VB/VBP>"
      - "(^ | please | ^ CC/so | ^ if ... ,) <do not&@contracted $adverb? VB&!know>"
    examples:
      - "[Don't touch] the wet paint."
      - "Please [don't shout]."
      - "If it's icy, [don't go] by bike."
    near_misses:
      - "I don't shout."
      - "Don't they go by bike?"
    openers: ["{Don't|Please don't} <VB>", "Don't {try to|be|forget to|worry about}"]

  - id: 190
    level: A2
    type: FORM/USE
    name: "'Let's' for suggestions"
    explanation: "Use let's + a verb to suggest doing something together."
    topics: [imperatives, advice and suggestions]
    pattern:
      - "let us&@contracted all/just? !not/PUNCT"
      - "^ <let us VB&!know>"
      - "^ <lets VB>"
    examples:
      - "[Let's make] pancakes!"
      - "It's hot, so [let's go] for a swim."
      - "[let’s meet] at the gate"
    near_misses:
      - "Mum lets us make pancakes."
      - "Let's not argue."
    openers: ["{Let's|Now let's|So let's} <VB>", "Let's {talk about|try|look at|start with|go|see}"]

  - id: 191
    level: A2
    type: USE
    name: "'Don't forget!' to make an instruction stronger"
    explanation: "After you give a plan or an instruction, add a short don't sentence to show that it is important."
    topics: [imperatives, negation]
    pattern:
      - "$opens <do not (forget it/that/this? | miss it | lose it)> ,? please/ok/okay? $"
      - "$opens <do&!prev($person) not be late>"
    examples:
      - "Bring your swimming things. [Don't forget]!"
      - "The coach leaves at eight, so [don't be late]."
      - "The show is on Friday. [Don't miss it]!"
    near_misses:
      - "I don't forget names."
      - "Don't feed the ducks."
    openers: ["Don't forget!", "Don't be late!", "Don't miss it!", "Please don't forget!"]

  - id: 192
    level: B1
    type: FORM/USE
    name: "Imperative with emphatic 'do'"
    explanation: "Put do before an imperative to make a request warmer or stronger."
    topics: [imperatives, emphasis]
    pattern: "(^ | please/so | ^ CC/UH ,? | ^ if ... ,) <do&!after(`?`) come/let/write/tell/try/take/sit/call/be/keep/remember/visit/ask/feel/give/send/bring/have/get/make/stop/stay/join/go/read/look/help/contact/drop/say/think/consider/note/hurry/forgive/check/enjoy/share/phone/reply/listen>"
    examples:
      - "[Do come] and see our new kittens."
      - "Please [do tell] me if you are cold."
      - "[Do be] careful with that knife."
    near_misses:
      - "Do your homework."
      - "Do you want to see our kittens?"
    openers: ["{Do|Please do} {let me know|tell me|try|remember|keep|take}"]

  - id: 193
    level: B1
    type: USE
    name: "Imperatives for invitations and offers"
    explanation: "Use an imperative such as come and see us or have some cake as a friendly invitation or offer."
    topics: [imperatives, requests and offers]
    pattern:
      - "$opens <come&@imperative/(VB&prev(^ | please/do)) (and? visit/stay/see/join/have/sit/meet/play/try/spend/eat/watch/enjoy | over/round/along/in | to/with me/us/my/our)>"
      - "^ please/just? <join me/us | help yourself/yourselves | make yourself at home | feel free | be my/our guest | have (some/another | a seat/drink/biscuit/piece/slice/cup)>"
    examples:
      - "[Come and have] dinner with us on Sunday."
      - "[Help yourself] to some fruit."
      - "[Join us] for a picnic by the river!"
    near_misses:
      - "They come and have dinner with us on Sundays."
      - "Close the door."
    openers: ["Come and {join|see|try|have}", "{Feel|Please feel} free to", "Join {me|us}"]

  - id: 194
    level: B1
    type: FORM/USE
    name: "'Let me' to introduce what you will say"
    explanation: "Begin with let me + a verb such as tell or explain to get attention for what comes next."
    topics: [imperatives, emphasis]
    pattern: "$opens <let me just/first/now? $adverb? tell/explain/introduce/show/give/start/begin/describe/say/ask/add/remind/put/share/point/mention/talk/suggest/be/make/present/express/thank/clarify/finish/conclude/summarise/offer/assure>"
    examples:
      - "[Let me describe] my street."
      - "First, [let me introduce] the team."
      - "[Let me give] you an example."
    near_misses:
      - "Let me know when you arrive."
      - "My brothers never let me explain the rules."
    openers: ["Let me tell you", "Let me explain", "Let me give you", "Let me show you", "Let me start"]

  - id: 195
    level: B2
    type: FORM/USE
    name: "'Let's not' for negative suggestions"
    explanation: "Use let's not + a verb to suggest that you and others avoid doing something."
    topics: [imperatives, advice and suggestions, negation]
    pattern: "(let us | lets) not $adverb? !PUNCT"
    examples:
      - "[Let's not argue] about money."
      - "It's late, so [let's not start] another game."
      - "[Let us not waste] this chance."
    near_misses:
      - "Let's start another game."
      - "They did not let us start."
    openers: ["Let's not <VB>", "Let's not {forget|worry about|try to|be|make}"]

  - id: 196
    level: B2
    type: FORM/USE
    name: "Formal negative imperative with 'do not'"
    explanation: "Use the full form do not in notices, formal letters and strong warnings."
    topics: [imperatives, negation]
    pattern:
      - "<do&verb(@imperative) not&!@contracted $adverb? VB/VBP>"
      - "(^ | please | ^ CC/so | ^ if/should ... ,) <do not&!@contracted $adverb? VB&!know>"
    unless:
      - "@finite&@main (!,/`;`)* and <do not>"
      - "^ <do not VB> (!PUNCT/CC/that/what/when/if/because/who/which/until/while/$person/DT/NOUN)+ is a/an/the"
    examples:
      - "[Do not leave] luggage unattended."
      - "Please [do not reply] to this message."
      - "If the alarm rings, [do not use] the lift."
    near_misses:
      - "Don't leave your bag here."
      - "We do not use the lift."
    openers: ["{Do|Please do} not <VB>", "Do not {hesitate to|forget|try to|be|worry}"]

  - id: 197
    level: C1
    type: FORM/USE
    name: "'Let them …' to allow something"
    explanation: "Let + him, her or them + a verb urges the listener to give someone else the freedom to act."
    topics: [imperatives, obligation and permission]
    pattern: "(^ | `;`/`:`/`\"`/so/please/just | ^ CC/then | ^ if/when/while ... ,) <let&!child(:nsubj) $third $adverb? VB/VBP&!know>"
    unless:
      - "<let> (!`\"`)* `?`"
      - "i/we/they @finite (!,/`;`/`:`)* and just <let>"
    examples:
      - "If the children are keen, [let them choose] the route."
      - "[Let her finish] before you object."
      - "He knows the way, so [let him lead]."
    near_misses:
      - "We let them choose the route."
      - "Don't let him lead."
    openers: ["Let {them|her|him} {try|decide|choose}", "{Let|Just let} them <VB>"]

  - id: 198
    level: C1
    type: FORM/USE
    name: "'Don't let them …' to forbid or prevent"
    explanation: "Don't let + a pronoun + a verb tells the listener to stop someone or something from acting."
    topics: [imperatives, negation, obligation and permission]
    pattern: "$opens <(do&!(prev(CC)&before(@finite)&next(not&!@contracted)) not ever? | never) let $third/it/anyone/anybody/anything/that/this $adverb? VB/VBP/VERB>"
    examples:
      - "[Don't let them bully] you into agreeing."
      - "Whatever happens, [don't let him drive]."
      - "[Do not let her see] the present."
    near_misses:
      - "We don't let him drive."
      - "Don't let go of the rope."
    openers: ["{Don't|Never} let {it|them|anyone|that} <VB>", "Don't let {it|that|anyone|anything} stop"]

  - id: 199
    level: C1
    type: FORM
    name: "'See above', 'see attached': pointing within a document"
    explanation: "Formal writing uses bare imperatives to send the reader to another passage, a table or an enclosure."
    topics: [imperatives]
    pattern:
      - "(^ | `(`/please/`;`/,) <see&!@finite also? the? above/below/enclosed/attached/appendix/table/figure/fig/page/section/chapter/overleaf/diagram/graph/chart/note/attachment>"
      - "(^ | `(`/please) <refer to | find the? enclosed/attached>"
    examples:
      - "Sales rose sharply ([see table] 2)."
      - "For opening times, [see below]."
      - "Please [refer to] the final section for details."
    near_misses:
      - "From the tower you can see below the clouds."
      - "See you on Monday."
    openers: ["See below for", "Please refer to", "See the table", "See above for"]

  - id: 200
    level: C1
    type: FORM/USE
    name: "Imperative + 'and' as a condition"
    explanation: "An imperative followed by and + will works like an if-clause, promising or threatening a consequence."
    topics: [imperatives, conditionals]
    pattern: "^ just? <VB&!@finite&!let/thank/hope/please (!@finite/CC){0,12} and $noun_phrase $adverb? will>"
    unless:
      - "<and i will> see/meet"
    examples:
      - "[Give him an inch and he will] take a mile."
      - "[Practise daily and you'll] soon hear the difference."
      - "[Miss one payment and they will] cancel the contract."
    near_misses:
      - "Practise daily and listen carefully."
      - "I practise daily and I will improve."
    openers: ["{Try it|Do that|Look closely|Keep going|Give it time} and {you will|it will}", "Ask anyone and they will"]

  - id: 201
    level: C2
    type: FORM/USE
    name: "'Let them …' to wash your hands of something"
    explanation: "Let + him, her or them can signal that you no longer care and that the consequences are theirs."
    topics: [imperatives]
    pattern:
      - "(^ | `\"`/,/then/just/so) <let&!child(:nsubj) $third VB> ... (alone/themselves/himself/herself/own | what/whatever/as/if he/she/they want/wants/like/likes/please/wish/will | for all i care | i do not care)"
      - "(^ | `\"`/,/then/just/so) <let&!child(:nsubj) $third complain/worry/suffer/sulk/laugh/deal/sort/pay/rot/grumble>"
    examples:
      - "[Let them sort] it out themselves."
      - "If he dislikes the plan, [let him complain]."
      - "[Let her think] what she likes."
    near_misses:
      - "Let her finish her sentence."
      - "We let them sort it out themselves."
    openers: ["Let them say what they like", "Let them deal with", "Let him complain", "Let her do what she wants"]

  - id: 202
    level: C2
    type: FORM/USE
    name: "Imperative with 'you' for extra force"
    explanation: "Spelling out you after don't makes a prohibition personal and insistent."
    topics: [imperatives, emphasis]
    pattern: "$opens <do not you&!after(`?`) (ever VB/VBP | dare/worry/forget/go/try/start/touch/talk/speak/tell/lie/move | VB/VBP&after(`!`)&!think/know/agree/want/like/have/see/remember/feel/love/need/understand/mind)>"
    examples:
      - "[Don't you speak] to your grandmother like that!"
      - "Now [don't you worry] about a thing."
      - "[Don't you ever do] that again."
    near_misses:
      - "Don't you speak French?"
      - "Don't worry about a thing."
    openers: ["Don't you {worry|forget|dare|worry about|ever forget|ever give}"]
