category: Modality
subcategory: could

define:
  could_verb: "@verb&aux(could)&!@shared"
  could_have: "$could_verb&@perfect"
  perceiving: "see/hear/feel/smell/taste/sense/understand/remember/tell/recognise/recognize/afford"
  saying: >-
    ~say/~tell/~ask/~explain/~reply/~answer/~promise/~state/~claim/~suggest/~mention/~add/~warn/~agree/
    ~inform/~announce/~write/~wonder/~assure/~insist/~admit
  suggested: >-
    $could_verb&!@perfect/@negative/@question/@conditional/@reported&subj(we/you)&!$perceiving/be/say/imagine/believe/live/lose/die/win/end/fall/find/turn&!clause(whenever/everywhere/anywhere)&
    (@main/head(~think/~suggest/~guess/~suppose))&!@passive&!child(@conditional&@past/@passive)&
    !sent(@past&!@conditional)&!head(~wish)&!child(if/whether)
  everyday_action: >-
    go/come/have/meet/buy/bring/visit/play/take/get/do/eat/watch/wear/give/walk/drink/stay/use/ask/make/call/
    cook/look/swim/read/write/help/talk/sit/put/start/drive/listen/send

constructs:
  - id: 1206
    level: A2
    type: FORM
    name: "'Could': affirmative"
    explanation: "Put could before the base verb, with no to and no -s."
    topics: [could, modal verbs]
    pattern: "<$could_verb&@affirmative&!@inverted>group"
    examples:
      - "We [could walk] to the beach."
      - "She [could read] when she was four."
      - "It [could also be] a bird."
    near_misses:
      - "We couldn't walk to the beach."
      - "Could we walk to the beach?"
    openers: ["{We|You|I|It|They|That|People} could", "It could be"]

  - id: 1207
    level: A2
    type: FORM
    name: "'Could': negative"
    explanation: "Put couldn't or could not before the base verb."
    topics: [could, negation, modal verbs]
    pattern:
      - "<$could_verb&@negative>group"
      - "<could not>"
    examples:
      - "He [couldn't find] his hat."
      - "We [could not stay] long."
      - "I tried to sleep, but I [couldn’t]."
    near_misses:
      - "He can't find his hat."
      - "We could stay longer."
    openers: ["{I|We|They|You|It|People} couldn't", "{I|It} could not"]

  - id: 1208
    level: A2
    type: FORM
    name: "'Could': questions"
    explanation: "Put could before I, you or another subject to make a question."
    topics: [could, questions, modal verbs]
    pattern:
      - "<$could_verb&@question>group"
      - "($clause_start | $wh/please) <could not? $person/there please? $adverb* VB>"
    examples:
      - "[Could you open] the door?"
      - "Where [could we eat]?"
      - "[could your mum drive] us"
    near_misses:
      - "You could open the door."
      - "I asked where we could eat."
    openers: ["Could {you|we|it|I}", "{What|How} could {we|I|you}"]

  - id: 1209
    level: A2
    type: USE
    name: "'Couldn't' for not being able to"
    explanation: "Use couldn't to say that someone was not able to do something."
    topics: [could, negation, modal verbs]
    pattern: "<$could_verb&@negative&!@perfect/@question&!(be&subj(it/that/this/there))>group"
    examples:
      - "I [couldn't swim] when I was five."
      - "The box was so heavy that we [could not lift] it."
      - "She [couldn’t hear] me."
    near_misses:
      - "I could swim when I was five."
      - "Couldn't we go by bus?"
    openers: ["{I|We|They|People|At first I} couldn't <VB>", "{I|We|They} couldn't {find|see}"]

  - id: 1210
    level: A2
    type: USE
    name: "'Could you …?' for requests"
    explanation: "Say Could you …? to ask someone to do something in a polite way."
    topics: [could, requests and offers, modal verbs]
    pattern:
      - "<could&!prev(how/why/what/where/when/nor/neither) you/someone/somebody/anyone please? $adverb? VB&!imagine/believe/see>"
      - "<could i/we please? have/get&!next($adverb? VBN)>"
      - "(~wonder | grateful | appreciate it | nice/great) if <you could $adverb? VB>"
    unless: "<could> you have VBN"
    examples:
      - "[Could you pass] the bread?"
      - "[Could you please wait] here?"
      - "[Could I have] some water?"
    near_misses:
      - "How could you forget?"
      - "You could wait here."
      - "Could you have guessed the ending?"
    openers: ["Could you {tell|help|give|show} me", "Could you please", "Could you <VB>", "Could I have"]

  - id: 1211
    level: A2
    type: USE
    name: "'Could' for suggestions: everyday verbs"
    explanation: "Say we could or you could, with a verb like go or meet, to give an idea."
    topics: [could, advice and suggestions, modal verbs]
    family: {name: could for suggestions, word: "@verb"}
    pattern: "<$suggested&$everyday_action>group"
    unless:
      - "if we ... <could have>"
      - "<could use> a hand/break/rest/drink/little/bit"
      - "MD <could>"
    examples:
      - "We [could go] to the park after school."
      - "You [could buy] her a book."
      - "Maybe we [could play] cards."
    near_misses:
      - "We could hear the sea."
      - "When we were small, we could play all day."
    openers: ["{You|We|Maybe we} could {go|ask|make|use|start}"]

  - id: 1212
    level: B1
    type: USE
    name: "'Could' for ability in the past"
    explanation: "Use could to say what someone was able to do, see or hear in the past."
    topics: [could, modal verbs]
    pattern:
      - "<$could_verb&@affirmative&!@perfect/@conditional/@result&$perceiving&!child(if)&!head(~wish)&!(subj(you)&tell)>group"
      - "<$could_verb&@affirmative&!@perfect/@conditional/@result/@passive/@reported&!be&subj(i/he/she/we/they/PROPN/people/everyone/everybody/nobody/~child/~boy/~girl/~man/~woman/child(my/his/her/our))&sent(@past&!@conditional)&!sent(@present)&!sent(if/maybe/perhaps/~wish)&!head(~think/~hope/$saying)>group"
      - "as _ as $person <could>"
    examples:
      - "From the hill we [could see] the whole town."
      - "Mia [could ride] a bike when she was three."
      - "I ran as fast as I [could]."
    near_misses:
      - "We could ride our bikes tomorrow."
      - "I couldn't ride a bike then."
    openers: ["{I|We|They} could {see|hear|feel}", "{I|Everyone} could tell", "When I was younger, I could"]

  - id: 1213
    level: B1
    type: USE
    name: "'Could I …?' for asking permission"
    explanation: "Ask Could I …? when you politely want someone to let you do something."
    topics: [could, obligation and permission, modal verbs]
    pattern:
      - "<could&!prev($wh/nor/neither/only) i please? $adverb? VB&!(have&next($adverb? VBN))>"
      - "~wonder if <i could VB>"
    unless:
      - "could i be/become/catch/die"
      - "if/when/then _{1,8} <could i get>"
    examples:
      - "[Could I use] your phone?"
      - "[Could I please leave] early today?"
      - "Mum, [could I stay] at Leo's house?"
    near_misses:
      - "How could I forget?"
      - "Could you use your phone?"
    openers: ["Could I {ask|please|try|see|use|say}", "Could I <VB>"]

  - id: 1214
    level: B1
    type: USE
    name: "'Could' for what is possible"
    explanation: "Use could to say that something is perhaps true or may happen."
    topics: [could, certainty and possibility, modal verbs]
    pattern:
      - "<$could_verb&!@perfect/@negative/@conditional&be/happen/cause/lead/mean/become/result/affect/rain/cost&!subj(i/we/you)&!head(~wish)>group"
      - "<$could_verb&!@perfect/@negative/@conditional&!$perceiving&subj(it/this/that/there/(NOUN&!people/~child/~friend/~parent/~student/mother/father/~man/~woman))&!sent(@past)>group"
      - "<could $adverb? be> right/wrong/late/lucky"
    examples:
      - "Take a coat, because it [could rain]."
      - "That [could be] the postman."
      - "The storm [could damage] the roof."
    near_misses:
      - "She could swim at four."
      - "Could you take my coat?"
    openers: ["{That|It|This|There} could be", "{This|That|It} could {help|mean|lead to}"]

  - id: 1215
    level: B1
    type: USE
    name: "'Could' for suggestions: more verbs"
    explanation: "Use you could or we could with all kinds of verbs, such as join or organise, to offer an idea."
    topics: [could, advice and suggestions, modal verbs]
    family: {name: could for suggestions, word: "@verb"}
    pattern: "<$suggested&!$everyday_action>group"
    unless: "<could be VBG>"
    examples:
      - "You [could join] a drama club."
      - "Perhaps we [could organise] a quiz."
      - "We [could also invite] the neighbours."
    near_misses:
      - "You could smell the smoke."
      - "I wish we could join the club."
    openers: ["{You|We|Perhaps we} could {try|add|create|explore|consider}"]

  - id: 1216
    level: B2
    type: FORM
    name: "'Could have' + past participle"
    explanation: "Use could have + past participle to look back at what was possible."
    topics: [could, past modals, modal verbs]
    pattern:
      - "<$could_have>group"
      - "<could not? $adverb* have $adverb* VBN>"
    examples:
      - "You [could have fallen]!"
      - "Who [could have sent] it?"
      - "We [couldn't have done] it alone."
    near_misses:
      - "We could have lunch outside."
      - "You could fall!"
    openers: ["{It|I|We|You|They|That} could have <VBN>", "{It|That} could have been", "{I|We} could have done"]

  - id: 1217
    level: B2
    type: USE
    name: "'Could have' for a past possibility"
    explanation: "Use could have + past participle for something that was possible but did not happen."
    topics: [could, past modals, modal verbs]
    pattern: "<$could_have&@affirmative>group"
    unless:
      - "(nor/neither/never | no way) $person? <could>"
      - "(could never | none of _ could | nobody could | no one could)"
      - "<could> MD"
    examples:
      - "We [could have taken] a taxi, but we walked."
      - "The fire [could have been] much worse."
      - "She [could easily have won]."
    near_misses:
      - "She couldn't have won."
      - "We could have a taxi at six."
    openers: ["{It|I|We|They|Things} could have <VBN>", "It could have been", "Things could have gone", "{I|We} could have done"]

  - id: 1218
    level: B2
    type: USE
    name: "'Could have' for guessing about the past"
    explanation: "Use could have + past participle to suggest one possible explanation of what happened."
    topics: [could, past modals, modals of deduction, modal verbs]
    pattern:
      - "<$could_have&!@negative&!done&sent(perhaps/maybe/possibly/~think/~wonder/~guess/~suppose/anywhere/anyone/anything)&!head(~wish)>group"
      - "<$could_have&!@negative/@result/@conditional&!done&!subj(i/we/you)&!sent(but/if/~wish/instead/different/differently)&!clause(better/more/least)>group"
    unless:
      - "(no one | nobody/none/who/few) _{0,2} could $adverb? have imagined/known/guessed/predicted/thought | could never"
      - "<could> $adverb? have been? saved/avoided/prevented/benefited/helped/improved/lasted/won"
      - "<could> ... had&!prev(PRP/NOUN&:nsubj) $noun_phrase VBN/VBD"
      - "<could have been> much/far/even? worse/better"
      - "<could> MD"
    examples:
      - "The cat [could have got] in through the window."
      - "Maybe I [could have dropped] it on the bus."
      - "Where [could she have gone]?"
    near_misses:
      - "You could have told me!"
      - "The cat could get in through the window."
    openers: ["{Perhaps it|Someone|Something|Maybe they|It} could have <VBN>", "Perhaps it could have been", "What could have {caused|happened}"]

  - id: 1219
    level: B2
    type: USE
    name: "'Could have' for regrets"
    explanation: "Use could have + past participle, often after I wish, when you are sorry about a missed chance."
    topics: [could, past modals, wishes and regrets, modal verbs]
    pattern:
      - "(~wish that? | if only) $noun_phrase <could $adverb* have $adverb* VBN>"
      - "<$could_have&@affirmative&subj(i/we)&!sworn/died/fallen/lost/killed/hurt&!@passive&(@result/clause(more/better/harder/earlier/sooner/instead)/after(but))>group"
    unless: "<could> have @relative"
    examples:
      - "I wish I [could have met] my great-grandmother."
      - "We [could have tried] harder."
      - "If only you [could have seen] it!"
    near_misses:
      - "I wish I could meet her."
      - "The thief could have used a ladder."
    openers: ["{I wish I|I wish we|If only I|If only we} could have <VBN>", "I wish I could have {seen|been}", "{I|We} could have done {more|better}"]

  - id: 1220
    level: B2
    type: USE
    name: "'Could' in place of 'can' in reported speech"
    explanation: "When you report what someone said or asked, can usually becomes could."
    topics: [could, reported speech, modal verbs]
    pattern:
      - "<$could_verb&!@perfect&:ccomp&@subordinate&head($saying&VBD/VBN)&!sent(`\"`)&(@negative/subj(i/you/he/she/we/they/PROPN/people/anyone/everyone))>group"
      - "$saying&VBD $object_pronoun? that/if/whether? i/you/he/she/we/they <could not? $adverb* VB&!have>"
    unless:
      - "so $noun_phrase <could>"
      - "<could&@capital> $person"
    examples:
      - "The teacher said we [could leave] early."
      - "He asked if I [could help]."
      - "She told me that she [couldn't swim]."
    near_misses:
      - "The teacher says we can leave early."
      - "We could tell the teacher."
    openers: ["{They|Someone} said {we|I|you} could", "I {asked if|said} {I|we} could", "{They|She|He} told me I could"]

  - id: 1221
    level: C1
    type: USE
    name: "'You could have …' for criticism"
    explanation: "Could have + past participle can be a reproach, pointing out what someone failed to do."
    topics: [could, past modals, modal verbs]
    pattern:
      - "<$could_have&@affirmative&!@conditional/@result&subj(you)&!head(~wish)&!hurt/killed/died/fallen/been/seen/heard/won/drowned>group"
      - "<$could_have&@affirmative&!subj(i/we)&(clause(at least)/(!@result&clause(better | more ADJ/ADV | done more)))&!head(~wish)>group"
    examples:
      - "You [could have warned] me about the dog!"
      - "The event [could have been organised] better."
      - "They [could have apologised] at least."
    near_misses:
      - "You could have fallen!"
      - "You could warn me next time."
    openers: ["{You|You really|Surely you} could have {told|asked|said}", "{You|They|Someone} could at least have <VBN>"]

  - id: 1222
    level: C2
    type: USE
    name: "'Couldn't have' for ruling out a past event"
    explanation: "Couldn't have + past participle expresses your conviction that something was impossible and so did not happen."
    topics: [could, past modals, modals of deduction, modal verbs]
    pattern: "<$could_have&@negative&!@result&!clause(without/JJR/RBR)&!sent(if | had $person not)>group"
    unless:
      - "<could not have had/got/drunk/eaten>"
      - "i/we <could&!sent(surely/possibly/sure/must/impossible/known)>"
    examples:
      - "He [couldn't have written] this note, as he was abroad."
      - "They [could not possibly have known]."
      - "It [couldn’t have been] the wind."
    near_misses:
      - "I couldn't have done it without you."
      - "He couldn't write the note."
    openers: ["{It|That|They|You|Surely they} couldn't have <VBN>", "{It|That} couldn't have been", "They could not possibly have known"]
