category: Modality
subcategory: might

define:
  might_verb: "@verb&aux(might)&!@shared"
  reporting: >-
    ~say/~tell/~think/~suggest/~warn/~explain/~mention/~believe/~feel/~fear/~wonder/~ask/~hope/~realise/
    ~realize/~know/~worry/~decide/~add/~admit/~suspect/~guess/~hear/~figure
  aware: "know/remember/recall/imagine/guess/notice/realise/realize/see/expect/understand"
  found_out: "heard/noticed/guessed/seen/read/realised/realized/gathered/known/learned/learnt/expected"
  negative_past: "might $adverb* (not $adverb* have | have not) $adverb* been? VBN/VBD/been&!:amod"

constructs:
  - id: 514
    level: A2
    type: FORM
    name: "'Might': affirmative"
    explanation: "Put might before the base verb; it never takes -s or to."
    topics: [might, modal verbs]
    pattern: "<$might_verb&@affirmative&!@inverted>group"
    examples:
      - "We [might go] to the zoo."
      - "It [might be] under the sofa."
      - "she [might also come]"
    near_misses:
      - "We might not go to the zoo."
      - "He pulled with all his might."
    openers: ["{I|It|You|That|We|They|Some people} might", "It might be"]

  - id: 515
    level: A2
    type: USE
    name: "'Might' for things that are not certain"
    explanation: "Use might when something is possible but you are not sure."
    topics: [might, certainty and possibility, modal verbs]
    pattern: "<$might_verb&!@perfect/@question&!child(as/well)&!(subj(you)&want/like/try/consider)>group"
    examples:
      - "It [might rain] later."
      - "Ask Sam, he [might know]."
      - "I [might not finish] today."
    near_misses:
      - "It will rain later."
      - "We might as well go home."
    openers: ["{It|There|That} might be", "{I|It|We|They|That|Some people} might"]

  - id: 516
    level: B1
    type: FORM
    name: "'Might': negative"
    explanation: "Use might not before the verb to say that perhaps something won't happen."
    topics: [might, negation, modal verbs]
    pattern:
      - "<$might_verb&@negative>group"
      - "<might not> !only"
    examples:
      - "They [might not believe] us."
      - "It [might not be] easy."
      - "I [might not even go]."
    near_misses:
      - "They might believe us."
      - "They may not believe us."
    openers: ["{It|You|I|They|We|That|Some people} might not", "It might not be"]

  - id: 517
    level: B1
    type: USE
    name: "'Might' in place of 'may' in reports"
    explanation: "When you report what someone said or thought, may often changes to might."
    topics: [might, reported speech, modal verbs]
    pattern:
      - "<$might_verb&@subordinate&:ccomp&(head($reporting&VBD/VBN)/head(afraid/worried&head(@past)))&!sent(`\"`)>group"
      - "$reporting&VBD $object_pronoun? that? $noun_phrase <might not? VB>"
    examples:
      - "She said she [might be] late."
      - "We thought it [might snow]."
      - "They warned us that the road [might close]."
    near_misses:
      - "I think it might snow."
      - "She said she was late."
    openers: ["{I|We|They} {thought|said} it might", "I thought {you|I|we} might", "{They|Someone} told me it might"]

  - id: 518
    level: B1
    type: USE
    name: "'You might …' for gentle advice"
    explanation: "Say you might want to or you might try to give advice without pushing."
    topics: [might, advice and suggestions, modal verbs]
    pattern:
      - "you/we <might $adverb* want/like/try/consider/need/wish/prefer/ask/talk/check/start/visit&!@relative&!(@subordinate&head(VBG/@past))>"
      - "you <might $adverb* enjoy/go/take/bring/use/buy/call/join/look/speak/tell>"
      - "it <might $adverb* (help | be $adverb? (better/best/wise/worth/useful/helpful/good/nice/fun/easier | a ADJ? idea))> (to/if/VBG/for)"
    unless:
      - "while/although/though you/we <might>"
      - "<might $adverb* ask> (why/how/what/yourself/PUNCT | $)"
      - "we <might talk/ask/visit/start> ... but"
    examples:
      - "You [might want] to take a jacket."
      - "You [might try] the library."
      - "It [might be a good idea] to book."
    near_misses:
      - "You might fall."
      - "She might want a jacket."
    openers: ["You might {want to|try|like to|need to}", "We might {try|want to}", "It might {help|be better|be a good idea} to"]

  - id: 519
    level: B1
    type: FORM
    name: "'Might have' + past participle"
    explanation: "Put might have before a past participle to talk about the past."
    topics: [might, past modals, modal verbs]
    pattern: &might_have
      - "<$might_verb&@perfect&!@negative>group"
      - "<might $adverb* have $adverb* VBN/VBD&!:amod>"
    examples:
      - "The postman [might have left] the parcel next door."
      - "It [might have been] a fox."
      - "They [might already have eaten]."
    near_misses:
      - "He might have a cold."
      - "He might not have heard."
    openers: ["{It|I|You|They|We|That} might have <VBN>", "{It|That} might have been", "You might have heard"]

  - id: 520
    level: B1
    type: USE
    name: "'Might have' for what perhaps happened"
    explanation: "Use might have + past participle when you guess about the past but are not sure."
    topics: [might, past modals, modals of deduction, modal verbs]
    pattern: *might_have
    unless: "might just? as well"
    examples:
      - "I [might have left] my bag on the train."
      - "The wind [might have opened] the gate."
      - "She [might have been sleeping]."
    near_misses:
      - "I might leave my bag here."
      - "The wind must have opened the gate."
    openers: ["{Someone|Something|I|It|They|You} might have <VBN>", "{That|It} might have been", "Something might have happened"]

  - id: 521
    level: B1
    type: USE
    name: "'As you might know' for shared knowledge"
    explanation: "Say as you might know or as you might have heard before news that the reader perhaps has already."
    topics: [might, modal verbs]
    pattern:
      - "<as (you/one | some/many of you) might $adverb* ($aware | be $adverb? aware | have $adverb? $found_out)>"
      - "<you might $adverb* (know/remember/recall | be aware | have $adverb? $found_out)> (that/,/about/of/$person)"
    examples:
      - "[As you might know], I have moved."
      - "[As you might have guessed], we won."
      - "[You might have heard] that the shop is closing."
    near_misses:
      - "As you know, I have moved."
      - "You might need a map."
    openers: ["As you might {know|imagine|expect|remember|have heard|have guessed|have noticed},"]

  - id: 522
    level: C1
    type: FORM
    name: "'Might': questions"
    explanation: "Placing might before the subject makes a tentative, rather formal question."
    topics: [might, questions, modal verbs]
    pattern:
      - "<$might_verb&@question&@inverted>group"
      - "($clause_start | $wh) <might $person/there not? VB>"
    examples:
      - "[Might there be] another explanation?"
      - "How [might this affect] wildlife?"
      - "[Might she have missed] the train?"
    near_misses:
      - "There might be another explanation."
      - "I wonder how it might end."
    openers: ["Might {there|it|this} be", "{How|What|Why} might {we|you|they}"]

  - id: 523
    level: C1
    type: FORM
    name: "'Might not have' + past participle"
    explanation: "The negative past form puts not between might and have, followed by the past participle."
    topics: [might, past modals, negation, modal verbs]
    pattern: "<$negative_past>"
    examples:
      - "She [might not have understood]."
      - "It [might not have been] deliberate."
      - "They [mightn't have seen] the sign."
    near_misses:
      - "She might not have enough money."
      - "She might have understood."
    openers: ["{It|They|You|I|We} might not have <VBN>", "{It|That} might not have been", "You might not have noticed"]

  - id: 524
    level: C1
    type: USE
    name: "'Might not have' for doubts about the past"
    explanation: "Might not have + past participle raises the possibility that something did not happen after all."
    topics: [might, past modals, modals of deduction, modal verbs]
    pattern: "<$negative_past>"
    examples:
      - "The parcel [might not have arrived] yet."
      - "Without the map we [might not have found] it."
      - "He [might not even have read] my note."
    near_misses:
      - "The parcel might not arrive."
      - "The parcel can't have arrived."
    openers: ["{That|People|I|We|You|They} might not have <VBN>", "That might not have happened", "{I|We|They} might not have known"]

  - id: 525
    level: C1
    type: USE
    name: "'Might … but' for consoling or justifying"
    explanation: "Might admits a weakness, and the but-clause that follows shows why it matters less than it seems."
    topics: [might, contrast, modal verbs]
    pattern:
      - "<might not? $adverb* sound/seem/look/appear/think/say/argue> !but{0,14} but"
      - "<might not? $adverb* VB&@main&!subj(i/we/you)&!have> !but{0,14} , but"
      - "<might&!verb(@relative) not $adverb* (be | have VBN/been)> !but{0,14} but"
      - "<might $adverb* (be | have been)> $adverb* ADJ !but{0,6} but ,? _{0,3} PRP/:nsubj/:expl"
    unless:
      - "<might> agree/disagree"
      - "<might be> a? good/great/useful/nice"
      - "(there might | might be that)"
      - "<might> ... but only"
    examples:
      - "The flat [might be] tiny, but it is ours."
      - "We [might not have won], but we played well."
      - "It [might seem] harsh, but it works."
    near_misses:
      - "The flat might be too small."
      - "I might go, but I am not sure."
    openers: ["{It|That|This} might {seem|sound} … but", "It might not be {perfect|easy}, but", "It might not have been perfect, but", "{That|It} might {sound strange|seem simple}, but"]

  - id: 526
    level: C1
    type: USE
    name: "'Might I suggest …?' for polite criticism"
    explanation: "A question with might wraps a criticism or suggestion in very polite language."
    topics: [might, advice and suggestions, questions, modal verbs]
    pattern:
      - "<might i/we $adverb? suggest/recommend/propose/add/remind/point/ask/say/offer/advise/make>"
      - "<might (it not? | not it) be> $adverb? (wise/wiser/better/possible/sensible/advisable/worth/easier/useful/helpful/preferable/time/more | a ADJ? idea)"
      - "<might you/we not VB>"
    examples:
      - "[Might I suggest] a shorter title?"
      - "[Might it not be] better to wait?"
      - "[Might we not try] a different route?"
    near_misses:
      - "I might suggest a shorter title."
      - "Might it be a fox?"
    openers: ["Might I {suggest|recommend|add|point out}", "Might it not be {better|easier} to", "Might we suggest"]

  - id: 527
    level: C2
    type: USE
    name: "'Try as I might' for fruitless effort"
    explanation: "Try as I might opens a sentence dramatically, stressing that no amount of effort was enough."
    topics: [might, contrast, emphasis, modal verbs]
    pattern: "<try/struggle/search as $noun_phrase might>"
    examples:
      - "[Try as I might], I could not open the jar."
      - "[Try as they might], the boys never caught it."
      - "But [try as she might] the name would not come."
    near_misses:
      - "I might try again."
      - "Try as hard as you can."
    openers: ["Try as {I|they|we|you|she|he} might,"]

  - id: 528
    level: C2
    type: FORM
    name: "'Might as well' when there is nothing better to do"
    explanation: "Might as well suggests the most logical option in the circumstances, since there is no reason not to take it."
    topics: [might, modal verbs]
    pattern: "<might just? as well>"
    examples:
      - "Since we're here, we [might as well] look round."
      - "You [might as well] finish the cake."
      - "I [might just as well] have stayed in bed."
    near_misses:
      - "We might well look round."
      - "We might look round as well."
    openers: ["{We|You|I|They} might {as|just as} well", "It might as well"]
