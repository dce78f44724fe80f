category: Modality
subcategory: may

define:
  may: "may&!PROPN/NOUN&!prev(in/of/on/since/until/last/next/NUM&!:nsubj)"
  may_verb: "@verb&aux($may)&!@shared"
  everyday_adverbs: "also/still/really/then"
  aware: "know/remember/recall/imagine/guess/notice/realise/realize/see/expect/understand"
  found_out: "heard/noticed/guessed/seen/read/realised/realized/gathered/known/learned/learnt"

constructs:
  - id: 497
    level: A2
    type: FORM
    name: "'May': affirmative"
    explanation: "Put may before the base verb, with no to."
    topics: [may, modal verbs]
    pattern: "<$may_verb&@affirmative&!@inverted>group"
    examples:
      - "It [may snow] tonight."
      - "Your keys [may be] in the car."
      - "we [may go] to the lake"
    near_misses:
      - "My birthday is in May."
      - "It may not snow."
    openers: ["{It|You|That|This|We|I|They|Some people} may", "That may be"]

  - id: 498
    level: A2
    type: USE
    name: "'May' for things that are not certain"
    explanation: "Use may to say that something is perhaps true now or will perhaps happen."
    topics: [may, certainty and possibility, modal verbs]
    pattern: "<$may_verb&!@question/@perfect&!(subj(you)&go/leave/sit/enter/begin/start/use/keep/borrow/call/choose)&!child(as/well)>group"
    examples:
      - "I [may be] late."
      - "Take a hat, because you [may need] it."
      - "The shop [may not be] open."
    near_misses:
      - "May I come in?"
      - "You may leave now."
    openers: ["{It|There|That|This} may be", "You may {need|find}", "{It|This|We|I|They|Some people} may <VB>"]

  - id: 499
    level: B1
    type: FORM
    name: "'May': negative"
    explanation: "Put not after may; there is no short form in everyday English."
    topics: [may, negation, modal verbs]
    pattern:
      - "<$may_verb&@negative>group"
      - "<$may not> !only"
    examples:
      - "She [may not come]."
      - "This [may not be] the right road."
      - "You [may not always agree] with me."
    near_misses:
      - "She may come."
      - "She might not come."
    openers: ["{It|You|They|We|I|That|Some people} may not", "It may not be"]

  - id: 500
    level: B1
    type: FORM
    name: "'May' with common adverbs: may also"
    explanation: "Put also between may and the main verb to add another possibility."
    topics: [may, adverb position, modal verbs]
    family: {name: may with adverbs, word: "ADV"}
    pattern: "<$may not? $everyday_adverbs> $adverb? VB"
    examples:
      - "You [may also] need a torch."
      - "The café [may still] be open."
      - "It [may also] be cheaper."
    near_misses:
      - "You may need a torch too."
      - "You can also take a torch."
    openers: ["{You|It|There|They|We} may {also|still}"]

  - id: 501
    level: B1
    type: USE
    name: "'May I …?' for asking permission"
    explanation: "Ask May I …? when you want someone to let you do something."
    topics: [may, obligation and permission, modal verbs]
    pattern: "<may&!prev(how/what/in/of) i/we please? $adverb? VB/VBP&!help>"
    unless: "if ... , <may&!after(`?`) we>"
    examples:
      - "[May I open] the window?"
      - "[May we sit] here?"
      - "Please [may I go] now?"
    near_misses:
      - "I may open the window."
      - "How may I help you?"
    openers: ["May I {ask|use|see|try|say|have}", "May we {start|see}", "May I <VB>"]

  - id: 502
    level: B1
    type: FORM
    name: "'May I …?': questions"
    explanation: "Put may before I or we to make a polite question."
    topics: [may, questions, modal verbs]
    pattern: "<may&!prev(in/of/on/last/since) i/we please? $adverb? VB/VBP>"
    unless: "if ... , <may&!after(`?`) we>"
    examples:
      - "[May I join] you?"
      - "How [may I help]?"
      - "[may we come] in"
    near_misses:
      - "I may join you."
      - "In May I go to Spain."
    openers: ["May {I|we} <VB>", "May I {ask|say|have}", "How may I", "May we start"]

  - id: 503
    level: B2
    type: FORM/USE
    name: "'May have' + past participle"
    explanation: "Use may have + past participle to say that something perhaps happened."
    topics: [may, past modals, modals of deduction, modal verbs]
    pattern:
      - "<$may_verb&@perfect&!@negative>group"
      - "<$may $adverb* have $adverb* VBN/VBD&!:amod>"
    examples:
      - "She [may have missed] the bus."
      - "The letter [may have been lost]."
      - "They [may already have left]."
    near_misses:
      - "She may have a cold."
      - "She may not have seen us."
    openers: ["{It|You|They|I|We|That} may have <VBN>", "{It|That} may have been", "You may have {heard|noticed}"]

  - id: 504
    level: B2
    type: FORM
    name: "'May' with more adverbs: even, never, sometimes"
    explanation: "Adverbs such as even, never or already go between may and the main verb."
    topics: [may, adverb position, modal verbs]
    family: {name: may with adverbs, word: "ADV"}
    pattern: "<$may not? ($adverb&!$everyday_adverbs/well/as/very/please/be | no longer)> $adverb? VB"
    unless: "not only"
    examples:
      - "We [may never] know the truth."
      - "You [may even] enjoy it."
      - "He [may already] be home."
    near_misses:
      - "You may also enjoy it."
      - "We will never know the truth."
    openers: ["{You|We|It} may {even|never|sometimes|already}", "That may only"]

  - id: 505
    level: B2
    type: USE
    name: "'May I suggest …?' for formal requests and suggestions"
    explanation: "In formal situations, May I …? can politely tell people what you want them to do."
    topics: [may, requests and offers, modal verbs]
    pattern:
      - "<may i/we $adverb? suggest/remind/request/recommend/propose/draw/point/urge/invite/advise>"
      - "<may i/we $adverb? ask> (you/everyone/everybody/all _? to | that/for)"
      - "<may i/we please? have/see> your"
    examples:
      - "[May I suggest] a short break?"
      - "[May I ask] you to switch off your phones?"
      - "[May I remind] everyone to sign in?"
    near_misses:
      - "May I sit here?"
      - "I may suggest a break."
    openers: ["May I {suggest|remind you|ask you to|recommend|point out}", "May we suggest"]

  - id: 506
    level: B2
    type: USE
    name: "'As you may know' for shared knowledge"
    explanation: "Say as you may know or as you may have heard before something that the reader possibly knows already."
    topics: [may, modal verbs]
    pattern:
      - "<as (you | some/many of you) may $adverb* ($aware | be $adverb? aware | have $adverb? $found_out)>"
      - "<you may $adverb* (know/remember/recall | be aware | have $adverb? $found_out)> (that/,/about/of/$person)"
    examples:
      - "[As you may know], the pool is closed."
      - "[As you may have noticed], we have a new sign."
      - "[You may remember] that I wrote last year."
    near_misses:
      - "As you know, the pool is closed."
      - "You may need a towel."
    openers: ["As you may {know|remember|imagine|have heard|have noticed|have guessed},", "You may remember that"]

  - id: 507
    level: B2
    type: USE
    name: "'May … but' for an unexpected view"
    explanation: "Use may in the first clause to accept a point, then but to add a view that goes against it."
    topics: [may, contrast, modal verbs]
    pattern:
      - "<$may not? $adverb* be/seem/sound/look/appear/surprise/think/say/argue/disagree/believe/find/feel/have> !but/if{0,14} but&!prev(only _*) ,? _{0,5} PRP/:nsubj/:expl"
      - "<$may not? $adverb* VB&@main> !but/if{0,10} , but _{0,4} PRP/:nsubj/:expl"
    examples:
      - "It [may sound] odd, but I love rainy days."
      - "He [may be] small but he is strong."
      - "The hotel [may not look] smart, but it is very friendly."
    near_misses:
      - "It may rain later."
      - "It sounds odd, but I love rainy days."
    openers: ["{It|This|That} may {seem|sound|be} … but", "It may {sound strange|seem simple|not be easy|seem small}, but", "This may surprise you, but", "You may disagree, but"]

  - id: 508
    level: B2
    type: USE
    name: "'May I …, please?' for very polite permission"
    explanation: "May I, often with please, sir or madam, is a respectful way to ask if you are allowed to do something."
    topics: [may, obligation and permission, requests and offers, modal verbs]
    pattern:
      - "<may i please? VB&!help> ... please/sir/madam"
      - "(please/sir/madam/miss/sorry | excuse me) ,? <may i VB&!help>"
      - "<may i (please VB | possibly/kindly VB | ask/know/enquire/inquire/request/interrupt/speak/trouble)>"
    examples:
      - "Excuse me, [may I take] this chair?"
      - "[May I ask] how much it costs?"
      - "[May I leave] early, please?"
    near_misses:
      - "Can I leave early, please?"
      - "May I help you?"
    openers: ["May I {ask|please|please ask|know}", "{Excuse me|Sorry}, may I"]

  - id: 509
    level: C1
    type: FORM/USE
    name: "'May well' for a real possibility"
    explanation: "May well says that something, though perhaps surprising, is quite likely."
    topics: [may, certainty and possibility, modal verbs]
    pattern: "<may very? well>"
    examples:
      - "You [may well] be right."
      - "This [may very well] be our last chance."
      - "She [may well] have forgotten."
    near_misses:
      - "You may as well go."
      - "She may do well."
    openers: ["{It|You|This|They|We|That} may well", "{It|There} may well be"]

  - id: 510
    level: C1
    type: FORM/USE
    name: "'May not have' + past participle"
    explanation: "May not have + past participle suggests that something possibly did not happen."
    topics: [may, past modals, modals of deduction, negation, modal verbs]
    pattern: "<may $adverb* (not $adverb* have | have not) $adverb* been? VBN/VBD/been&!:amod>"
    examples:
      - "He [may not have received] my message."
      - "It [may not have been] her fault."
      - "They [may not even have noticed]."
    near_misses:
      - "He may not have time."
      - "He may have received my message."
    openers: ["{You|It|They|I|We} may not have <VBN>", "You may not have {heard|noticed}", "{It|That} may not have been"]

  - id: 511
    level: C2
    type: FORM/USE
    name: "'May as well' for the obvious course of action"
    explanation: "May as well proposes something without enthusiasm, because no better alternative exists."
    topics: [may, modal verbs]
    pattern: "<may just? as well>"
    unless:
      - "NOUN/this/which/that <may as well>"
    examples:
      - "The bus has gone, so we [may as well] walk."
      - "You [may as well] keep it."
      - "I [may just as well] stay at home."
    near_misses:
      - "We may well walk."
      - "We may walk as well."
    openers: ["{We|You|I|They} may {as|just as} well"]

  - id: 512
    level: C2
    type: USE
    name: "'However … it may be': concession with 'may'"
    explanation: "After however, whatever or whoever, may concedes a point while insisting that it changes nothing."
    topics: [may, contrast, modal verbs]
    pattern:
      - "<(however | no matter how) ADJ/ADV/VBG/VBN/much _{1,5} may be/seem/sound/appear/look/feel/try>"
      - "<(whatever/whoever/wherever/whichever | no matter what/who/where) _{1,5} may VB>"
      - "$clause_start <!just/such&!VERB as/though $noun_phrase may be/seem/sound/appear>"
    unless:
      - "ADP <whatever/whoever/whichever>"
      - "<whatever/whoever/wherever/whichever> _{1,5} may want/need/wish/choose/like"
    examples:
      - "[However strange it may seem], the story is true."
      - "Follow your dream, [whatever it may be]."
      - "[Odd as it may sound], I miss the rain."
    near_misses:
      - "However, it may be true."
      - "Do whatever you like."
    openers: ["However {strange|simple} it may seem,", "Whatever the {reason|answer} may be,", "However difficult it may be,", "However hard we may try,", "Whatever people may say,", "However <JJ> … it may"]

  - id: 513
    level: C2
    type: USE
    name: "'It may be argued that …' for cautious conclusions"
    explanation: "It may be argued, said or concluded lets an academic writer advance a claim without fully committing to it."
    topics: [may, passive, modal verbs]
    pattern: "<it may $adverb* be $adverb? (VBN/VBD)&(next(that)/(argued/said/concluded/assumed/claimed/suggested&next(,/$person)))>"
    examples:
      - "[It may be argued] that zoos do more harm than good."
      - "[It may therefore be concluded] that the method works."
      - "[It may be assumed] that most readers agree."
    near_misses:
      - "It may be closed on Sundays."
      - "Some may argue that zoos do harm."
    openers: ["It may be {argued|concluded|said|assumed|suggested|noted} that"]
