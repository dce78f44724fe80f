category: Modality
subcategory: should

define:
  should_verb: "@verb&aux(should)&!@shared"
  should_have: "$should_verb&@perfect"
  hoped_state: >-
    fine/ok/okay/enough/ready/easy/fun/interesting/exciting/great/good/nice/alright/there/here/home/back/
    plenty/sunny/warm/simple/sufficient/possible/over/right/cheap/amazing
  expected: >-
    $should_verb&!@perfect/@question/@continuous&((be&next($adverb? $hoped_state)&subj(it/that/this/which/everything/i/he/she/they/weather/trip/party/PROPN))/
    (be&next($adverb? fine/ok/okay/enough/ready/over/sunny/plenty/sufficient))/
    (be&next(able)&subj(i/we/you))/(be&subj(it/that/this)&next(a/an $adverb? good/great/fun/nice/lovely/interesting/exciting))/
    (be&subj(there)&next(any/no/enough/plenty $adverb? ~problem/trouble/time/room/of/difficulty))/
    arrive/last/suffice/((take/work/help/do/cost/fit/give/fix/solve/(make&(after(JJR/RBR)/next(sense)))/(get&next(JJR/RBR/you/us)))&subj(it/that/this/which)&!@passive)/
    (clause(by now/then)))
  timed: "soon/shortly/again/tomorrow/tonight | by now/then/tomorrow/NUM | next/within | any minute/moment | in NUM/a few? $time_noun | at NUM"

constructs:
  - id: 577
    level: A2
    type: FORM
    name: "'Should': affirmative"
    explanation: "Put should before the base verb; it does not change for he or she."
    topics: [should, modal verbs]
    pattern: "<$should_verb&@affirmative&!@inverted>group"
    examples:
      - "You [should drink] more water."
      - "We [should go] now."
      - "He [should really see] a doctor."
    near_misses:
      - "You shouldn't drink that."
      - "Should we go now?"
    openers: ["{I|We|You|People|Everyone|They|It|That} should <VB>", "{You|We} should", "{It|There} should be"]

  - id: 578
    level: A2
    type: FORM
    name: "'Should': negative"
    explanation: "Use shouldn't or should not before the base verb."
    topics: [should, negation, modal verbs]
    pattern:
      - "<$should_verb&@negative>group"
      - "<should not> (!only | $)"
    examples:
      - "You [shouldn't eat] so fast."
      - "It [should not take] long."
      - "we [shouldn’t be] late"
    near_misses:
      - "You should eat slowly."
      - "You mustn't eat in here."
    openers: ["{I|We|You|People|They|It|That} shouldn't", "{We|You|It} should not"]

  - id: 579
    level: A2
    type: FORM
    name: "'Should': questions"
    explanation: "Put should before I, we or another subject to ask what is best."
    topics: [should, questions, modal verbs]
    pattern:
      - "<$should_verb&@question&!(subj(you)&!sent(`?`))>group"
      - "($clause_start | $wh) <should not? i/we $adverb? VB&!verb(@conditional)>"
    unless: "CC <should&!after(`?`)> it/he/she/they/there/DT"
    examples:
      - "[Should I take] a coat?"
      - "Where [should we meet]?"
      - "[Should children have] phones?"
    near_misses:
      - "I should take a coat."
      - "Should you need help, call me."
    openers: ["Should {I|we|people|it}", "{What|How|Why|Where} should {I|we}"]

  - id: 580
    level: A2
    type: USE
    name: "'Should' for advice"
    explanation: "Use should to tell someone what is a good idea for them."
    topics: [should, advice and suggestions, modal verbs]
    pattern:
      - "<$should_verb&!@perfect/@conditional&subj(you/he/she)&!$expected&!(@inverted&!sent(`?`))>group"
      - "<$should_verb&!@perfect&subj(i)&(@question/head(~think&subj(you)))>group"
    examples:
      - "You [should see] a doctor."
      - "He [shouldn't stay] up so late."
      - "What [should I do]?"
    near_misses:
      - "The bus should arrive soon."
      - "You should have seen it!"
    openers: ["{You|I think you|Maybe you|First, you|You really} should", "You {shouldn't|should also|should try}", "What should I"]

  - id: 581
    level: A2
    type: USE
    name: "'Should' for suggestions"
    explanation: "Say we should or I think you should to give an idea about what to do."
    topics: [should, advice and suggestions, modal verbs]
    pattern:
      - "<$should_verb&!@perfect/@conditional/@negative&subj(we)&!$expected>group"
      - "<$should_verb&!@perfect/@conditional/@negative&subj(you)&!$expected&!@inverted&(sent(think/maybe/perhaps/suggest)/try/visit/come/go/see/watch/meet/bring/wear/take/check/read/buy)>group"
    examples:
      - "We [should have] a picnic."
      - "Maybe you [should ask] Ella."
      - "I think we [should take] the train."
    near_misses:
      - "We should have taken the train."
      - "It should be sunny."
    openers: ["{Maybe|I think|Perhaps} {we|you} should", "We should <VB>", "{We|You} should try"]

  - id: 582
    level: B1
    type: FORM/USE
    name: "'…, shouldn't we?': question tags with 'should'"
    explanation: "Add shouldn't + a pronoun at the end to check that someone agrees with your idea."
    topics: [should, question tags, modal verbs]
    pattern:
      - "<should&@tag not? $person/there not?>"
      - "should ... <should not $person/there> $"
    examples:
      - "We should book, [shouldn't we]?"
      - "I should call her, [shouldn’t I]?"
      - "They should be here by now, [shouldn't they]?"
    near_misses:
      - "Shouldn't we book?"
      - "We must book, mustn't we?"
    openers: ["We should … shouldn't we?", "I should … shouldn't I?", "They should … shouldn't they?", "You should … shouldn't you?", "It should … shouldn't it?", "We should try, shouldn't we?", "That should help, shouldn't it?"]

  - id: 583
    level: B1
    type: FORM
    name: "'Should have' + past participle"
    explanation: "Use should have + past participle for the right thing that did not happen."
    topics: [should, past modals, modal verbs]
    pattern:
      - "<$should_have&!@negative>group"
      - "<should $adverb* have $adverb* VBN/VBD/come&!:amod>"
    examples:
      - "I [should have listened]."
      - "You [should’ve come] with us."
      - "The bins [should have been emptied]."
    near_misses:
      - "You should have a rest."
      - "I shouldn't have listened."
    openers: ["{I|We|You|They|It|Someone} should have <VBN>", "{It|That} should have been", "{I|We} should have known"]

  - id: 584
    level: B1
    type: FORM
    name: "'Shouldn't have' + past participle"
    explanation: "Use shouldn't have + past participle for something that happened but was a mistake."
    topics: [should, past modals, negation, modal verbs]
    pattern: "<should (not $person? $adverb* have | have not) $adverb* been? VBN/VBD/been/come/put/run/let&!:amod>"
    examples:
      - "I [shouldn't have eaten] so much."
      - "They [should not have left] the gate open."
      - "It [shouldn’t have been allowed]."
    near_misses:
      - "You shouldn't have sweets before dinner."
      - "I should have eaten more."
    openers: ["{I|We|You|They|It} shouldn't have <VBN>", "It shouldn't have been", "{I|We|They} shouldn't have done"]

  - id: 585
    level: B1
    type: USE
    name: "'Should' for how things ought to be"
    explanation: "Use should to give your opinion about what is right or best for people in general."
    topics: [should, modal verbs]
    pattern:
      - "<$should_verb&!@perfect/@conditional&subj(!i/you/we/he/she/PROPN)&!$expected>group"
      - "<$should_verb&!@perfect/@conditional&subj(we)&!$expected&(child(all)/protect/respect/recycle/reduce/care/treat/save)>group"
    examples:
      - "Every town [should have] a library."
      - "Children [should spend] more time outside."
      - "Museums [should be] free."
    near_misses:
      - "You should take an umbrella."
      - "It should be fun."
    openers: ["{Everyone|People|They|Nobody|I think people|I think everyone} should", "{There|Things|Life} should be", "We should all"]

  - id: 586
    level: B1
    type: USE
    name: "'Should' for what you expect"
    explanation: "Use should to say that something will probably happen if all goes well."
    topics: [should, certainty and possibility, modal verbs]
    pattern: "<$expected>group"
    unless:
      - "you <should be> ready for"
      - "<should take> some/into/care/place/part/action"
      - "<should still be> here/there"
      - "<should be> possible for"
      - "i/we/he/she/they <should be> here/there/home/back $"
      - "<should not be> here/there"
      - "<should> all be able to agree"
    examples:
      - "The parcel [should arrive] on Friday."
      - "It [should be] sunny tomorrow."
      - "That [shouldn't take] long."
    near_misses:
      - "You should be more careful."
      - "Schools should start later."
    openers: ["{That|It|This} should {help|work|be easy|be fun|be enough}", "{We|You} should be able to", "It shouldn't take"]

  - id: 587
    level: B1
    type: USE
    name: "'You should have seen …!' in stories"
    explanation: "Say you should have seen or heard to show how amazing or funny a moment in your story was."
    topics: [should, past modals, modal verbs]
    pattern:
      - "<you should have seen/heard/tasted/smelled/smelt>"
      - "<you should have been> (there/here | with us/me)"
    examples:
      - "[You should have seen] the size of that fish!"
      - "[You should’ve heard] him sing."
      - "It was brilliant, [you should have been] there!"
    near_misses:
      - "You should have locked the back door before leaving."
      - "You should see a doctor."
    openers: ["{You|Oh, you} should have {seen|seen the|seen how|heard|been there}"]

  - id: 588
    level: B1
    type: USE
    name: "'Should have' for regrets"
    explanation: "Use should have or shouldn't have + past participle when you are sorry about what happened."
    topics: [should, past modals, wishes and regrets, modal verbs]
    pattern: "<$should_have&!@question&!(subj(you)&seen/heard)&!clause(by now)>group"
    unless: "perhaps/maybe/probably _ <should&before(^ if)>"
    examples:
      - "I [should have studied] harder."
      - "We [shouldn't have come] this way."
      - "The driver [should have stopped]."
    near_misses:
      - "You should have seen her face!"
      - "I should study harder."
    openers: ["{I|We|They|Maybe I} should have <VBN>", "{I|We|They} shouldn't have <VBN>", "{I|We} should have known", "I know I should have tried"]

  - id: 589
    level: B1
    type: USE
    name: "'You shouldn't have!' for saying thank you"
    explanation: "Say You shouldn't have! when you get a present, to show that it is very kind."
    topics: [should, past modals, modal verbs]
    pattern:
      - "<you really? should not have> ($ | ,)"
      - "<you really? should not have bothered>"
      - "<you&sent(thank/thanks/present/gift/kind/lovely/flowers/beautiful) really? should not have VBN/VBD>"
    examples:
      - "Flowers? Oh, [you shouldn't have]!"
      - "Thanks for the scarf, but [you really shouldn't have]."
      - "What a lovely gift, [you shouldn’t have spent] so much."
    near_misses:
      - "You shouldn't have shouted at him."
      - "You shouldn't have any more cake."
    openers: ["{Oh,|Thank you,|How kind,|Thanks, but} you shouldn't have!", "You really shouldn't have!"]

  - id: 590
    level: B2
    type: FORM
    name: "'Should' with the main verb left out"
    explanation: "You can stop at should or shouldn't when the verb has already been mentioned."
    topics: [should, ellipsis, modal verbs]
    pattern: "$person/@noun $adverb? <should not?> ($ | ,&!next(_{1,4} ,) | but/because/too/though | and $person)"
    examples:
      - "I don't exercise as often as I [should]."
      - "He eats sweets although he [shouldn't]."
      - "I haven't called her, but I think I [should]."
    near_misses:
      - "I should exercise more often."
      - "We should, of course, be careful."
    openers: ["I know {I|we|you} should, but", "Maybe {I|we|they|it} should,", "Yes, {you|we} should!", "I know I shouldn't, but"]

  - id: 591
    level: B2
    type: FORM
    name: "'Should be' + -ing"
    explanation: "Should can be followed by be + -ing for an activity in progress."
    topics: [should, modal verbs]
    pattern: "<$should_verb&@continuous&!@perfect>group"
    unless: "~goal/~aim/~priority/~responsibility/~purpose/~objective/~task/~step/~focus/~solution/~role/~concern/~duty/~mission/~option (of (!@finite/MD){1,4})? <should be>"
    examples:
      - "You [should be sleeping]."
      - "We [shouldn't be talking] in here."
      - "The plane [should be landing] soon."
    near_misses:
      - "You should be asleep."
      - "The film should be interesting."
    openers: ["{I|We|You|They|It|People} should be <VBG>", "{We|You} shouldn't be <VBG>", "{We|You} should be doing", "It should be working"]

  - id: 592
    level: B2
    type: USE
    name: "'Should be' + -ing for what you expect"
    explanation: "Use should be + -ing for something that you expect to be happening now or soon."
    topics: [should, certainty and possibility, modal verbs]
    pattern: "<$should_verb&@continuous&!@perfect&(clause($timed)/arriving/landing/receiving/coming/starting/improving/hearing/feeling)>group"
    examples:
      - "They [should be arriving] any minute."
      - "The lift [should be working] again tomorrow."
      - "You [should be receiving] a letter soon."
    near_misses:
      - "You should be doing your homework."
      - "They should arrive at six."
    openers: ["{It|They} should be {arriving|coming|starting}", "{You|We} should be {feeling|hearing}", "{Soon|By now}, {you|we|it} should be <VBG>"]

  - id: 593
    level: B2
    type: USE
    name: "'Should be' + -ing for what ought to be happening"
    explanation: "Use should be + -ing to say what people ought to be doing now, especially when they aren't."
    topics: [should, obligation and permission, modal verbs]
    pattern: "<$should_verb&@continuous&!@perfect&!clause($timed)&!arriving/landing/receiving/coming/starting/improving/hearing/feeling>group"
    unless: "~goal/~aim/~priority/~responsibility/~purpose/~objective/~task/~step/~focus/~solution/~role/~concern/~duty/~mission/~option (of (!@finite/MD){1,4})? <should be>"
    examples:
      - "You [should be doing] your homework."
      - "We [should be using] less plastic."
      - "He [shouldn't be cycling] without lights."
    near_misses:
      - "They should be arriving soon."
      - "You should do your homework."
    openers: ["{I|We|You|They|People} should be <VBG>", "{We|You|People} shouldn't be <VBG>", "{I|We|People} should be doing"]

  - id: 594
    level: C1
    type: FORM/USE
    name: "'If you should …' for a remote possibility"
    explanation: "Should inside an if-clause presents a future event as possible but not very likely."
    topics: [should, conditionals, modal verbs]
    pattern: "<if&!prev(~know/~ask/~wonder/~decide/sure/unsure/~see/~think/~doubt/~tell/~consider/~question/~check/about/idea/or $object_pronoun/yet?) (you/anyone/anything/it/there/they/he/she/we | DT/PRP$ ADJ? NOUN) should $adverb? VB>"
    examples:
      - "[If you should need] anything, just ring."
      - "Call me [if anything should happen]."
      - "[If it should rain], the concert will move indoors."
    near_misses:
      - "I don't know if we should go."
      - "If you are ill, you should rest."
    openers: ["If {you|we|they|anyone|it} should ever", "If you should {need|want|find}", "If {anything|it} should happen"]

  - id: 595
    level: C1
    type: FORM/USE
    name: "'Should you need …': inversion in place of 'if'"
    explanation: "Formal English can drop if and put should before the subject to express a condition."
    topics: [should, conditionals, inversion, modal verbs]
    pattern:
      - "<should&!sent(`?`)&!prev($wh/nor/neither/only/so) you $adverb? need/have/require/wish/want/decide/change/find/feel/prefer/choose/be/experience/encounter/like>"
      - "^ <should&!sent(`?`) $noun_phrase not? $adverb? VB> _* , _* MD/please/VB"
      - "^ <should&!sent(`?`) DT/PRP$/it/anything _{1,3}> , $noun_phrase MD"
      - "<should&!sent(`?`)&!prev($wh/nor/neither/only/so/or/not/, | ^)&before(MD/please) (it/they/he/she/there/anyone/anything | the NOUN) not? $adverb? VB>"
    examples:
      - "[Should you need] help, please ask at the desk."
      - "[Should it rain], we will go indoors."
      - "Do call us [should you have] any questions."
    near_misses:
      - "Should you be eating that?"
      - "You should ask if you need help."
    openers: ["Should you {need|have any|wish to|want|decide to|find}", "Should {anything go wrong|that happen}, {we|you} can"]
