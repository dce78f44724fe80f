category: Modality
subcategory: would

define:
  would_verb: "@verb&aux(would)&!@shared&!prev(would `-`)"
  wishing: "like/love/prefer/hate/appreciate/enjoy/wish/want/welcome"
  softened: "advise/recommend/suggest/say/imagine/think/guess/argue/agree/propose/expect/suppose/suspect/assume/urge/encourage/reckon/disagree"
  saying: >-
    ~say/~tell/~promise/~ask/~explain/~reply/~answer/~announce/~state/~claim/~warn/~assure/~inform/~mention/
    ~agree/~add/~insist/~confirm/~write/~swear/~declare/~report/~forecast/~argue/~suggest/~threaten/~predict/~guarantee/~admit/~vow
  foreseeing: >-
    ~think/~know/~hope/~believe/~expect/~decide/~realise/~realize/~imagine/~feel/~wonder/~fear/~suppose/
    ~assume/~dream/~guess/~hear/~learn/~mean/~seem/~worry/~understand/~plan/~suspect/~doubt/~estimate
  in_past: "@past/VBD/(VBN&!@present)"
  looks_ahead: >-
    $would_verb&!@perfect/@result&!like&!child(rather)&(head($foreseeing/$saying&$in_past)/head(sure/certain/afraid/worried/convinced/confident/hopeful/clear/obvious/idea/feeling/hope&head(@past))/(child(so&:mark)&head(@past)))&:ccomp/:acl/:relcl/:advcl
  habit_cue: >-
    always/often/usually/sometimes/regularly/frequently/occasionally/whenever | every/each $time_noun |
    on NNS/NNPS&$weekday | for hours | in the evenings/mornings | constantly
  refusable: >-
    let/allow/listen/wait/stop/start/open/move/budge/tell/give/talk/speak/answer/accept/eat/leave/work/help/
    come/go/lend/pay/sell/permit/admit/agree/believe/close/shut/turn/fit/say/take/share/sleep/look/hear/play
  worthwhile: >-
    cool/interesting/nice/good/great/better/best/fun/lovely/wonderful/fantastic/perfect/useful/helpful/wise/easier/advisable/
    sensible/ideal/convenient/fine/ok/okay/excellent/nicer/preferable/beneficial/cheaper/safer/quicker/worth
  remembered: >-
    growing up | back then | years ago | in those days | in the past | in/during my/his/her/our childhood/youth |
    as a/an? ADJ? ~child/~kid/~boy/~girl/~teenager | the days of
  habit: "$would_verb&!@perfect/@result/@question/@negative/@conditional&!$wishing/be/mean/allow/need&!$looks_ahead&!sent(if/rather)"
  adverb_slot: "would not? $person? have?"
  everyday_adverbs: "really/probably/certainly/definitely/also/never/just/always/still/even/maybe/often"
  stronger_adverbs: >-
    strongly/easily/especially/actually/absolutely/gladly/highly/greatly/surely/happily/simply/perhaps/usually/
    sometimes/truly/totally/completely/hardly/quickly/particularly/sincerely/honestly/kindly/likely/therefore

constructs:
  - id: 616
    level: A1
    type: FORM
    name: "'Would like': affirmative"
    explanation: "Would like, or 'd like, is a polite way to say want."
    topics: [would like, would, modal verbs]
    pattern: "<would $adverb* like>"
    unless: "how/what ... would like ... `?`"
    examples:
      - "I [would like] a glass of milk."
      - "We[’d like] to see the lions."
      - "My sister [would really like] a puppy."
    near_misses:
      - "I like cold milk."
      - "Would you like a glass of milk?"
      - "I wouldn't like to live there."
    openers: ["{I|We|They|Many people|She|He} would like", "{I|We}'d like to"]

  - id: 617
    level: A1
    type: USE
    name: "'Would like to invite' in invitations"
    explanation: "Say I would like to invite you when you ask someone to come."
    topics: [would like, would, requests and offers, modal verbs]
    pattern:
      - "<would $adverb* like/love to $adverb? invite>"
      - "i/we <would $adverb* like/love you to come/join>"
    unless: "he/she/they <would> $adverb* like/love to invite !you&after(@past)"
    examples:
      - "We [would like to invite] your class to our show."
      - "I[’d like to invite] you and Ben to the zoo."
      - "I [would love you to come] to my party."
    near_misses:
      - "We would like to see your show."
      - "They invited us to the zoo."
    openers: ["{I would|We would|I'd|We'd} like to {invite|invite you}", "{I|We} would love you to {come|join}"]

  - id: 618
    level: A1
    type: USE
    name: "'Would like' for wishes"
    explanation: "Use would like to say what you want to have or do."
    topics: [would like, would, modal verbs]
    pattern:
      - "<would not? $adverb* like&!next(to $adverb? thank/invite/apologise/apologize/inform)>"
      - "<would not? $noun_phrase $adverb* like>"
    unless: "hoped/knew/thought/figured/expected/sure that? $noun_phrase <would not? $adverb* like> !to"
    examples:
      - "One day I [would like] to fly a plane."
      - "She[’d like] a bigger room."
      - "We [would like] to stay by the sea."
    near_misses:
      - "I like flying in planes."
      - "I would like to thank you all."
      - "She hoped her aunt would like the gift."
    openers: ["{I|We|They|Many people|She|He} would like to", "{I|We}'d like", "One day I would like to"]

  - id: 619
    level: A2
    type: FORM
    name: "'Would': affirmative"
    explanation: "Put would or 'd before the base verb; it is the same for every person."
    topics: [would, modal verbs]
    pattern: "<$would_verb&@affirmative&!@inverted>group"
    examples:
      - "A tree house [would be] great."
      - "I[’d choose] the green one."
      - "They [would probably win]."
    near_misses:
      - "I'd chosen the green one."
      - "A tree house wouldn't be safe."
    openers: ["{I|We|You|It|That|They|People} would <VB>", "I would", "{That|It} would be"]

  - id: 620
    level: A2
    type: FORM
    name: "'Would': negative"
    explanation: "Put would not or wouldn't before the base verb to make it negative."
    topics: [would, negation, modal verbs]
    pattern:
      - "<$would_verb&@negative&!@elliptic>group"
      - "<would ($adverb | $person)? not>"
    examples:
      - "I [wouldn't eat] that mushroom."
      - "It [would not be] fair."
      - "He said he would help, but she [wouldn’t]."
    near_misses:
      - "I won't eat that mushroom."
      - "It would be unfair."
    openers: ["{I|We|You|It|That|They|People} wouldn't", "{It|That} would not be"]

  - id: 621
    level: A2
    type: FORM
    name: "'Would you like …?': questions"
    explanation: "Ask Would you like …? to offer something or to find out what someone wants."
    topics: [would like, would, questions, modal verbs]
    pattern: "<would not? you $adverb* like>"
    examples:
      - "[Would you like] some soup?"
      - "Where [would you like] to sit?"
      - "[would you like] to come swimming"
    near_misses:
      - "Do you like soup?"
      - "I think you would like this soup."
    openers: ["Would you {like|like to|like me to|like a}", "{What|Which|How|Where} would you like"]

  - id: 622
    level: A2
    type: USE
    name: "'Would' for imagined situations"
    explanation: "Use would to talk about something that is not real but that you can imagine."
    topics: [would, modal verbs]
    pattern: "<$would_verb&!@semi_modal&!like/love/prefer/mind/appreciate/$softened&!$looks_ahead&!child(rather/please)&!clause($habit_cue | $remembered)&!(@perfect&!@result)>group"
    unless:
      - "would you&!before($wh) VB&!be/ever"
      - "@past&!@conditional&!verb(@conditional) ... <would not $refusable>"
      - "would $adverb* be $adverb* happy/glad/willing/pleased/delighted/grateful"
      - "how/where/why/when <would&@contracted>"
    examples:
      - "A pet dragon [would be] very useful."
      - "Life on the moon [would feel] strange."
      - "What [would you do] with a million pounds?"
    near_misses:
      - "I would like a pet."
      - "She said that she would call."
    openers: ["{That|It|Life|Things} would be", "{That|It} would <VB>", "In a perfect world, {we|people} would", "Without {it|that}, we would", "What would you do"]

  - id: 623
    level: A2
    type: USE
    name: "'It would be nice to …' for suggestions"
    explanation: "Say it would be nice, good or better to suggest an idea in a friendly way."
    topics: [would, advice and suggestions, modal verbs]
    pattern:
      - "<it would $adverb* be $adverb* much? $worthwhile> (to/if | for you/us/me)"
      - "<it would $adverb* be $adverb* better/best/easier/advisable/wise/wiser/preferable> $"
      - "<it would $adverb* be a/an/the $adverb* ADJ idea/option/choice/solution/way/place>"
    unless:
      - "$saying/$foreseeing&@past that? <it would>"
      - "<it would> $adverb* be $adverb* cool/interesting/fun to know/see/watch/hear/be/find"
      - "~wonder if <it would>"
    examples:
      - "[It would be fun] to have a picnic."
      - "I think [it would be better] if we took the train."
      - "[It’d be a good idea] to take a map."
    near_misses:
      - "It was fun to have a picnic."
      - "It would be dark by then."
    openers: ["It would be {nice|good|great|better|fun} to", "It would be {great|better} if", "It would be a good idea to", "Maybe it would be better to"]

  - id: 624
    level: A2
    type: USE
    name: "'Would love' and 'would prefer' for wishes and preferences"
    explanation: "Use would with love, prefer, hate or rather to say what you want or don't want."
    topics: [would, modal verbs]
    pattern:
      - "<would not? $person? $adverb* $wishing&!like>"
      - "<would $person? much? rather/sooner>"
      - "<would you care> to/for"
      - "i/we <would not mind>"
    unless: "(hoped/knew/figured/expected | was/were sure/confident/certain) that? $noun_phrase <would> not? $adverb* love/enjoy/hate/appreciate/want"
    examples:
      - "I [would love] to ride a camel."
      - "We[’d prefer] a table by the window."
      - "She [would rather] walk."
    near_misses:
      - "I love riding camels."
      - "She would walk for miles."
    openers: ["{I|We|They} would {love|prefer|rather}", "I'd {love to|prefer}", "Some people would rather", "Would you {prefer|rather}"]

  - id: 625
    level: B1
    type: FORM/USE
    name: "'Would' in the result of an if-clause"
    explanation: "After an if-clause about an imagined situation, use would to give the result or your advice."
    topics: [would, conditionals, modal verbs]
    pattern:
      - "<$would_verb&@result&!like&child(@conditional&@past/@modal)>group"
      - "<$would_verb&@result&!$wishing/$softened/mind>group"
      - "if&!prev(as/~ask/~know/~wonder) _{1,5} VBD/could/were ... <$would_verb&!like&!@conditional>group"
    examples:
      - "If I had a boat, I [would sail] to Greece."
      - "You [wouldn't be] so tired if you went to bed earlier."
      - "if we lived closer we[’d meet] every day"
    near_misses:
      - "If I have time, I will sail to Greece."
      - "I asked if she would come."
    openers: ["If {I|we|you|it|people} <VBD> … would", "If I {were you|could}, I would", "If we did that, we would", "What would you do if", "It would be better if"]

  - id: 626
    level: B1
    type: FORM
    name: "'Would have' + past participle"
    explanation: "Use would have + past participle for something that was possible in the past but did not happen."
    topics: [would, past modals, modal verbs]
    pattern:
      - "<would $adverb* have $adverb* been? VBN/VBD/been/come/put/run/read/let/(-ed&!:amod&!NOUN)>"
      - "<would $noun_phrase $adverb* have $adverb* been? VBN>"
    examples:
      - "You [would have loved] the fireworks."
      - "I[’d have taken] the earlier bus."
      - "The match [would probably have been cancelled]."
    near_misses:
      - "You would have a great time."
      - "I wouldn't have taken that bus."
    openers: ["{I|We|You|They|It|That} would have <VBN>", "{It|That|There} would have been", "That would have made"]

  - id: 627
    level: B1
    type: FORM
    name: "'Wouldn't have' + past participle"
    explanation: "Use wouldn't have + past participle to imagine that something in the past did not happen."
    topics: [would, past modals, negation, modal verbs]
    pattern:
      - "<would $adverb* (not $adverb* have | have not) $adverb* been? VBN/VBD/been/come/put/run/read/let/(-ed&!:amod&!NOUN)>"
      - "<would not $noun_phrase $adverb* have $adverb* been? VBN>"
    examples:
      - "We [wouldn't have found] the cave without a guide."
      - "It [would not have been] possible last year."
      - "I [wouldn’t even have noticed]."
    near_misses:
      - "We wouldn't have time for that."
      - "We would have found the cave."
    openers: ["{I|We|You|They|It|That} wouldn't have <VBN>", "{It|That} would not have been", "I wouldn't have thought"]

  - id: 628
    level: B1
    type: FORM
    name: "'Would': questions"
    explanation: "Put would before the subject to ask about an imagined situation or to ask politely."
    topics: [would, questions, modal verbs]
    pattern:
      - "<$would_verb&@question>group"
      - "($clause_start | $wh) <would not? $person/there/that $adverb* VB>"
      - "$wh _{0,2} <would $person VB> $"
    unless: "would you $adverb? like"
    examples:
      - "[Would your parents agree]?"
      - "Where [would we sleep]?"
      - "[Wouldn’t it be] quicker by bike?"
    near_misses:
      - "I wonder where we would sleep."
      - "Will your parents agree?"
      - "Would you like some soup?"
    openers: ["{What|How|Why} would {you|it|that} <VB>", "Would {it|that} be", "Would you ever", "What would happen"]

  - id: 629
    level: B1
    type: FORM
    name: "'Would' with common adverbs: really, probably, definitely"
    explanation: "Put an adverb such as really or probably right after would to sound more or less sure."
    topics: [would, adverb position, modal verbs]
    family: {name: would with adverbs, word: "ADV"}
    pattern: "<$adverb_slot $everyday_adverbs>"
    examples:
      - "You [would really] enjoy this book."
      - "I[’d probably] get lost."
      - "They [would definitely] say yes."
    near_misses:
      - "You would enjoy this book."
      - "I will probably get lost."
    openers: ["{I|It|That|You} would {probably|really|definitely}", "{It|I|That} would also", "I would never"]

  - id: 630
    level: B1
    type: USE
    name: "'Would' for what lay ahead in the past"
    explanation: "Use would for something that was still in the future at a past moment."
    topics: [would, future in the past, modal verbs]
    pattern:
      - "<$looks_ahead>group"
      - "<$would_verb&!@perfect&!@result&child(later/soon/eventually)&sent(@past)>group"
    examples:
      - "I knew that the test [would be] hard."
      - "Nobody thought it [would snow]."
      - "She was sure they [would win]."
    near_misses:
      - "I think the test would be hard for him."
      - "I know that it will snow."
    openers: ["{I|We|They} {knew|thought|hoped} it would", "{I|We} never thought it would", "I thought I would", "We knew that we would", "{She|He} knew it would"]

  - id: 631
    level: B1
    type: USE
    name: "'Would have' for an imagined past"
    explanation: "Use would have + past participle to imagine how the past could have been different."
    topics: [would, past modals, modal verbs]
    pattern: "<$would_verb&@perfect>group"
    examples:
      - "With more time, we [would have won]."
      - "If you had called, I [wouldn't have worried]."
      - "What [would you have done]?"
    near_misses:
      - "With more time, we would win."
      - "We would have to leave early."
    openers: ["{I|We|You|They|It|That} would have <VBN>", "I would never have <VBN>", "{It|That|Things} would have been", "What would you have done"]

  - id: 632
    level: B1
    type: USE
    name: "'I would say', 'I'd recommend': sounding less direct"
    explanation: "Put would before verbs like say, suggest or recommend to make an opinion or advice softer."
    topics: [would, modal verbs]
    pattern: "i/we&!prev($in_past that?) $adverb? <would not? $adverb* $softened>"
    unless:
      - "<would say> ,/`:` `\"`/`'`"
      - "<would not? think> (much/twice/about/of)"
    examples:
      - "I[’d say] she is about twelve."
      - "I [would recommend] the fish."
      - "We [wouldn't advise] swimming here."
    near_misses:
      - "I recommend the fish."
      - "He would say hello every morning."
    openers: ["I would {say|recommend|suggest|imagine|guess}", "I'd {say|recommend|suggest}", "We would {suggest|recommend}", "I wouldn't say"]

  - id: 633
    level: B1
    type: USE
    name: "'Would you …?' and 'Would you mind …?' for polite requests"
    explanation: "Ask Would you …? or Would you mind …? when you politely want someone to do something."
    topics: [would, requests and offers, modal verbs]
    pattern:
      - "<would you $adverb? mind>"
      - "<would you please/kindly/possibly VB>"
      - "<would you&!before($wh) VB&!like/prefer> ... please"
      - "please ,? <would you VB>"
      - "<would you&!before($wh) help/tell/let/send/give/pass/show/lend/bring/explain/open/close/call/wait/excuse/hold/check/write/do/come/get/sign/fill/put/take/wrap/sit/follow/repeat>"
      - "<would you be so? kind>"
      - "<would it be possible/ok/okay/alright> to/for/if"
      - "i/we <would $adverb* (be $adverb* grateful | appreciate it)> if"
    examples:
      - "[Would you mind] closing the window?"
      - "[Would you pass] the salt?"
      - "[Would you please sit] down?"
    near_misses:
      - "Would you like some salt?"
      - "What would you tell him?"
    openers: ["Would you {mind|mind if I|please|tell me|help me|show me|explain|let me}", "Would it be possible to"]

  - id: 634
    level: B1
    type: USE
    name: "'Would' in place of 'will' in reported speech"
    explanation: "When you report what someone said, will usually changes to would."
    topics: [would, reported speech, modal verbs]
    pattern:
      - "<$would_verb&!@perfect&!like/love&head($saying&$in_past)&:ccomp&@subordinate&!prev(`\"` _{1,4})>group"
      - "$saying&VBD/VBN $object_pronoun? that? $noun_phrase <would not? $adverb* VB&!like/love/have>"
      - "<$would_verb&!@perfect/@result&!$wishing&above($saying&VBD/VBN)&before($saying&VBD/VBN)&!sent(`\"`)>group"
      - "$saying&VBD $object_pronoun? that? $person <would not?> $"
    examples:
      - "Dad said he [would pick] us up."
      - "They told me that the shop [wouldn't open] until ten."
      - "She promised she[’d write]."
    near_misses:
      - "Dad says he will pick us up."
      - "I would tell him the truth."
    openers:
      - "{They|People|Someone|She|He} said it would"
      - "They said they would"
      - "She said she would"
      - "He said he would"
      - "My friend {said|told me} it would"

  - id: 635
    level: B1
    type: USE
    name: "'Wouldn't' for refusing in the past"
    explanation: "Use wouldn't to say that a person or a machine refused to do something."
    topics: [would, negation, modal verbs]
    pattern:
      - "<$would_verb&@negative&$refusable&!@perfect/@result/@question/@passive&!$looks_ahead&sent(@past)&!sent(if/unless)&!(subj(you)&believe)>group"
      - "<$would_verb&@negative&let/allow/listen/start/budge/open/stop/move/accept/tell/give&!@perfect/@result/@question/@passive&!subj(i/you/we)&!$looks_ahead&!sent(if/unless)>group"
      - "<$would_verb&@negative&!@perfect/@result/@question&sent(no matter/however)&sent(@past)>group"
    examples:
      - "I called the cat, but it [wouldn't come] down."
      - "The car [wouldn't start] this morning."
      - "We begged, but the guard [would not let] us in."
    near_misses:
      - "I wouldn't go there if I were you."
      - "The car didn't start this morning."
    openers:
      - "{They|She|He} wouldn't {listen|let|stop}"
      - "It just wouldn't {stop|move|start}"
      - "{When I was young,|As a child,} my parents wouldn't let me"
      - "At first, {they|people} wouldn't <VB>"

  - id: 636
    level: B2
    type: USE
    name: "'Would' for past habits"
    explanation: "Use would for things that happened again and again in the past, especially in memories and stories."
    topics: [would, modal verbs]
    pattern:
      - "<$habit&!$softened&clause($habit_cue)&!sent(@present)&!sent(that would)&(sent(@past)/before(in the evenings/mornings)/subj(he/she/they/people/PROPN/child(my/our/his/her))/before(every/sometimes/often)/after(for hours))>group"
      - "<$habit&sent($remembered)&!sent(@present)>group"
      - "<$habit&!@passive&child(@past&child(when/whenever))>group"
      - "<$habit&spend&next(_{0,3} hours/days/evenings/afternoons/weekends/summers)&!sent(@present)>group"
      - "@used_to&!believe/think/say/dream/hope ... <$habit>group"
      - "^ before/after/during/on/at _{1,6} , my/our/his/her _ <would VB&$habit&!have>"
    examples:
      - "Every summer we [would camp] by the lake."
      - "When I was small, Grandad [would read] to me."
      - "She [would often sing] in the kitchen."
    near_misses:
      - "If I could, I would camp every summer."
      - "She said she would sing at the party."
    openers:
      - "{In those days,|Back then,} {they|people} would"
      - "{As a child,|When I was younger,} I would"
      - "{She|He|They} would often"

  - id: 637
    level: C1
    type: FORM
    name: "'Would' with stronger adverbs: strongly, gladly, easily"
    explanation: "Adverbs such as strongly, gladly or actually after would show how firmly or willingly you mean something."
    topics: [would, adverb position, modal verbs]
    family: {name: would with adverbs, word: "ADV"}
    pattern: "<$adverb_slot $stronger_adverbs>"
    examples:
      - "I [would strongly] advise you to book early."
      - "We[’d gladly] lend you our tent."
      - "The piano [would easily] go through that door."
    near_misses:
      - "I would really like to book early."
      - "We will gladly lend you our tent."
    openers: ["I would {strongly|gladly|happily|highly}", "{That|It|This} would {actually|easily|surely|greatly}"]

  - id: 638
    level: C2
    type: FORM
    name: "'Would' with a wide range of adverbs: undoubtedly, inevitably"
    explanation: "Precise adverbs such as undoubtedly, inevitably or significantly after would fine-tune a claim about an imagined result."
    topics: [would, adverb position, modal verbs]
    family: {name: would with adverbs, word: "ADV"}
    pattern: "<$adverb_slot (-ly/nevertheless/nonetheless/doubtless/indeed/thus/seldom)&ADV&!only/$everyday_adverbs/$stronger_adverbs>"
    unless:
      - "<realy/definetly/definately/definitly/probaly/propably/certanly/absolutly/totaly/finaly/usualy/actualy/especialy/extremly/completly/truely>"
    examples:
      - "A new bridge [would undoubtedly] ease the traffic."
      - "Such a rule [would inevitably] cause resentment."
      - "I [wouldn't normally] complain."
    near_misses:
      - "A new bridge would probably ease the traffic."
      - "Such a rule inevitably causes resentment."
    openers: ["{That|This|It} would {undoubtedly|inevitably|ultimately|significantly}", "{I|We|You} would normally"]
