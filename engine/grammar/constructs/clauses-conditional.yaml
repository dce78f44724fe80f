category: Clauses
subcategory: conditional

define:
  means_whether: >-
    as | ~wonder/~see/~check/~decide/~doubt | not $adverb? sure | find out | ~ask&!@imperative $object_pronoun? |
    ~know&!prev(let _) | not tell
  if: "if&!prev($means_whether)&!next(not/so/possible/necessary/needed)"
  # The parser often attaches an if-clause wrongly, so its verb is taken to be the first finite one after "if".
  subject: "(!@finite/,/if){1,12}"
  if_present: "$if $subject @present_simple"
  if_real: "$if $subject @present_simple/(@modal&aux(can))/(can&@elliptic)"
  if_past: "$if $subject @past_simple/@past_continuous"
  if_past_perfect: "$if $subject @past_perfect/@past_perfect_continuous"
  if_plan: "$if $subject @present_continuous/(going&@present)"
  then: "(!@finite/@imperative/if/but | think/hope/believe/guess/promise/suppose | am&next(sure/afraid))*"
  up_to_if: "(!@finite/@imperative/if/but/`;`)* !@finite/@imperative/if/CC/that/because/so/`;`"
  will: "@modal&aux(will/shall)"
  would: "(@modal&aux(would)&!@perfect)/(would&@elliptic)"
  could: "(@modal&aux(could)&!@perfect)/(could&@elliptic)"
  other_modal: "@modal&aux(could/may/might/should/must/would/ought)&!@perfect/@shared&!(like&aux(would))"
  would_have: "@modal&@perfect&aux(would)"
  could_have: "@modal&@perfect&aux(could/might/may/should)"
  often_ordered: "press/call/ring/email/text/phone/contact/check/click/use/visit/sign/turn/try/ask/go/take/tell/let/come/feel/dial/practice/practise/bring/give/send/write/remember/stay/wait"
  order: >-
    (@imperative&!(come&next(on)))/
    (VB/VBP/$often_ordered&prev(please | , then/just? | , do not)&!@finite/@auxiliary/@infinitive&!thank/hope&!next(i/we/they/he/she))
  real: "@present_simple/(@modal&aux(can))/$order"
  advice: "$other_modal/(@modal&aux(can)&subj(you))/$order/(@semi_modal&~have)/(need&@finite)"
  opens: "^ | ,/`;`/`:`/`-`/`(`/and/but/or/that/because/however/so"
  not_asked: "!after(`?`)"

constructs:
  - id: 1105
    level: A2
    type: FORM
    name: "Conditional: 'if' + present simple"
    explanation: "Use if + a verb in the present simple to talk about something that may happen."
    topics: [conditionals, subordinate clauses]
    pattern:
      - "$if_present"
      - "<$if ... @present_simple&@conditional&child($if)>"
      - "if&!prev($means_whether) i/you/we/they like/want/need/wish/love"
    examples:
      - "[If it rains], we can stay inside."
      - "Take an apple [if you are] hungry."
      - "[if the bus doesn't come] soon I'll walk"
    near_misses:
      - "If it rained, we could stay inside."
      - "I don't know if she likes fish."
    openers: ["If you {want|have|need|like|are}", "If {it is|there is|I have|we want|people are}"]

  - id: 1106
    level: A2
    type: FORM
    name: "Conditional: 'if' + present simple with an imperative"
    explanation: "Use if + present simple, then a verb with no subject, to tell someone what to do."
    topics: [conditionals, imperatives]
    pattern:
      - "<$if_real $then $order>"
      - "<@imperative&!(come&next(on)) $up_to_if? $if_real>group"
      - "<$if_real ... @imperative&@result>"
      - "<@imperative&@result&!(come&next(on)) ... $if_real>group"
      - "<$if_real (!@modal)* , then/just/please? $order>"
      - "<let&!@finite me/us know $if_real>"
    unless:
      - "that ,? <if> ... , $person would"
      - "as to <let>"
      - "<if> ... , VB/VBP (!@finite/and){0,3} or (!,){1,10} , $person will/would"
    examples:
      - "[If you feel cold, close] the window."
      - "[Ask the teacher if you need] more paper."
      - "[If the dog barks, don't open] the gate."
    near_misses:
      - "If you feel cold, you can close the window."
      - "Close the window when you leave."
    openers:
      - "If you {want|can't decide|have time|like it|are not sure}, {try|start}"
      - "If you get the chance, {try|go|look|read}"
      - "Let me know if you"

  - id: 1107
    level: A2
    type: FORM/USE
    name: "Zero conditional: 'if' for things that are true or likely"
    explanation: "Both verbs can be in the present when one thing always or usually brings the other: if you heat ice, it melts."
    topics: [zero conditional, conditionals]
    pattern:
      - "<$if_real $then $real&!think/hope/believe/guess/promise/suppose&!next(sure/afraid)&!@subordinate&!(:conj&@conditional)>"
      - "<$real&@main&!think/hope/know/wonder&!(is&prev(that)&next(,)) $up_to_if? $if_real>group"
      - "<$if_real ... $real&@result&!child(:ccomp&$will/$would)>"
      - "<$real&@result&!child(:ccomp&$will/$would) ... $if_real>group"
    examples:
      - "[If you heat ice, it melts]."
      - "You [can borrow my pen if you need] one."
      - "[If I miss the bus, I walk] to school."
    near_misses:
      - "If I miss the bus, I will walk to school."
      - "If you heated the ice, it would melt."
    openers: ["If you {want|like}, you can", "It {helps|is easier} if {you|we|people}", "If {you|we|people} … can", "If I have time, I usually", "If that happens, it is"]

  - id: 1108
    level: A2
    type: USE
    name: "'If you want', 'if you like' to soften an offer"
    explanation: "Add if you want, if you like or if you prefer to make an idea or offer sound friendly."
    topics: [conditionals, requests and offers]
    pattern:
      - "<if you/u would? want/like/prefer/wish/fancy> to? ($ | PUNCT | i/we/CC | you MD | just/please)"
      - "<if you want/prefer> come/bring/call/take/go/tell"
    examples:
      - "You can sit here [if you like]."
      - "[If you want], we can share my lunch."
      - "Have tea instead [if you prefer]."
    near_misses:
      - "If you like horses, you will love this farm."
      - "Take what you want."
    openers: ["If you {like|want|prefer}, {we|I|you} can", "{You|We|I} can … if you like"]

  - id: 1109
    level: B1
    type: FORM/USE
    name: "First conditional: 'if' + present simple with 'will'"
    explanation: "To talk about what may really happen, keep the verb after if in the present and put will in the other half."
    topics: [first conditional, conditionals, will]
    pattern:
      - "<$if_real $then $will&!head(think/hope/believe&@conditional)>"
      - "<$will $up_to_if? $if_real>group"
      - "<$if_real ... $will&@result>"
      - "<$will&@result ... $if_real>group"
    unless: "~prove/~test/~determine/~verify/~discover/~investigate <if>"
    examples:
      - "[If we hurry, we will catch] the early train."
      - "Your plants [won't grow if they don't get] any light."
      - "[If she practises every day, I think she'll win]."
    near_misses:
      - "If we hurried, we would catch the early train."
      - "I will ask him if he wants some cake."
    openers: ["If {you|we|I|it} … will", "If you {try it|do that}, you will", "If I have time, I will", "It will {be easier|help} if {you|we}", "What will you do if"]

  - id: 1110
    level: B1
    type: FORM/USE
    name: "Conditional: 'if' + present simple with a modal verb"
    explanation: "When you are less sure what will follow, replace will with might, could or should in the other half of an if-sentence."
    topics: [first conditional, conditionals, modal verbs]
    pattern:
      - "<$if_present $then $other_modal&!@conditional/@relative>"
      - "<$if_present ... $other_modal&@result>"
      - "<$other_modal&@result ... $if_present>group"
      - "<$other_modal&@main $up_to_if? $if_present>group"
    unless:
      - "<if> $noun_phrase could/would/should"
      - "(~know/~ask/~wonder ... | ~say/~tell/~check/~see $object_pronoun?) <if> (!,/then)* $"
      - "<if> (!,)* as/because/since $noun_phrase MD"
      - "<if> ... or (!,){1,10} and if"
      - "NOUN or <if&!before(if)> (!,)* $"
    examples:
      - "[If the wind drops, we might go] sailing."
      - "You [should see a dentist if it still hurts]."
      - "[If you leave now, you may get] there before dark."
    near_misses:
      - "If the wind drops, we will go sailing."
      - "If the wind dropped, we might go sailing."
    openers: ["If you {have time|want|like it}, you {could|should}", "It {might|may} help if {you|we}", "If {you|we} {are|want|have} … {should|might}"]

  - id: 1111
    level: B1
    type: FORM/USE
    name: "Conditional: 'if' + present continuous or 'going to' for advice"
    explanation: "Start with If you are planning or If you are going to, then say what the person should do."
    topics: [conditionals, advice and suggestions]
    pattern:
      - "<$if_plan $then $advice>"
      - "<$if_plan ... $advice&@result>"
      - "<$advice&@result ... $if_plan>group"
    unless:
      - "if (it | there) is/are not? raining/snowing"
      - "if _ am/is/are dying/feeling/getting/suffering/leading"
      - "<can> be ADJ"
      - "know <if>"
      - "without/not ~care <if>"
    examples:
      - "[If you are travelling by night, take] a blanket."
      - "[If she's going to run the race, she should train] more."
      - "You [must book early if you are coming] in August."
    near_misses:
      - "If you travel by night, take a blanket."
      - "I wonder if she is going to run the race."
    openers: ["If you are {planning|going|trying} to … should", "If you're looking for … try", "If you are <VBG> … should", "If you are {planning|going} to {try it|do that}, you should"]

  - id: 1112
    level: B1
    type: FORM/USE
    name: "Second conditional: 'if' + past simple with 'would'"
    explanation: "Use if + past simple with would to imagine a situation that is not real or not likely."
    topics: [second conditional, conditionals, would]
    pattern:
      - "<$if_past $then $would>"
      - "<$would $up_to_if? $if_past>group"
      - "<$if_past ... $would&@result>"
      - "<$would&@result ... $if_past>group"
      - "<$if $subject $could ... $would&@result>"
      - "<$would&@result&!child(grateful) ... $if $subject $could&!subj(you)>group"
    examples:
      - "[If I had a boat, I would sail] around the world."
      - "What [would you do if you found] a gold coin?"
      - "[If we lived nearer, we'd visit] every week."
    near_misses:
      - "If I have a boat one day, I will sail around the world."
      - "If we had lived nearer, we would have visited every week."
    openers: ["If {I|we|you|people} {had|were} … would", "If {I|we|you} <VBD> … would", "If I had {the chance|more time}, I would", "If we did that, we would", "What would you do if you had"]

  - id: 1113
    level: B1
    type: FORM/USE
    name: "'If I were you' for advice"
    explanation: "Say if I were you with would to tell someone what you think they should do."
    topics: [second conditional, conditionals, advice and suggestions]
    pattern: "if i were/was (you&!next(@finite) | in your place/shoes/position/situation)"
    examples:
      - "[If I were you], I would say sorry."
      - "I wouldn't touch that [if I were you]."
      - "[If I was in your shoes], I'd take the job."
    near_misses:
      - "If I were taller, I would paint the ceiling myself."
      - "If you were me, what would you choose?"
    openers: ["If I were you, I would", "If I were you, I'd", "If I were you, I wouldn't", "If I were in your place,"]

  - id: 1114
    level: B1
    type: FORM/USE
    name: "'Unless' + present simple"
    explanation: "Use unless + present simple to name the one case in which something is not true or will not happen."
    topics: [unless and other conditions, conditionals]
    pattern: "unless ,? (!@finite){1,12} @present_simple"
    examples:
      - "We'll eat outside [unless it rains]."
      - "[Unless you hurry], you will miss the start."
      - "My cat never comes in [unless she is] hungry."
    near_misses:
      - "We'll eat outside if it doesn't rain."
      - "He never came in unless he was hungry."
    openers: ["Unless {you have|you are|it is|there is|we try|they are}", "It {won't|doesn't} work unless {you|we}", "Nothing will change unless we"]

  - id: 1115
    level: B1
    type: FORM/USE
    name: "Second conditional with 'could'"
    explanation: "Use if + past simple with could to say what would be possible in an imagined situation."
    topics: [second conditional, conditionals, could]
    pattern:
      - "<$if_past $then $could>"
      - "<$could $up_to_if? $if_past>group"
      - "<$if_past ... $could&@result>"
      - "<$could&@result ... $if_past>group"
    unless:
      - "even if ... could"
      - "if ... claimed/said/thought/knew/believed/felt/showed that? $person <could>"
    examples:
      - "[If we had a tent, we could sleep] by the lake."
      - "You [could join the choir if you wanted] to."
      - "[If Ben came earlier, he could help] us cook."
    near_misses:
      - "If we had a tent, we would sleep by the lake."
      - "If we have a tent, we can sleep by the lake."
    openers: ["If {I|we|you|people} had … could", "If {I|we|you} <VBD> … could", "If you wanted, you could", "If {we had more time|we did that}, we could"]

  - id: 1116
    level: B1
    type: FORM/USE
    name: "Third conditional: 'if' + past perfect with 'would have'"
    explanation: "Use if + had + past participle with would have to imagine a different past."
    topics: [third conditional, conditionals, past modals]
    pattern:
      - "<$if_past_perfect ... $would_have>"
      - "<$would_have ... $if_past_perfect>group"
    examples:
      - "[If I had set the alarm, I would have woken] up in time."
      - "We [wouldn't have got lost if we had taken] a map."
      - "[If you'd asked me, I'd have helped]."
    near_misses:
      - "If I set the alarm, I would wake up in time."
      - "She asked if we had taken a map."
    openers:
      - "If {I|we|they|it} had <VBN> … would have"
      - "If I had {known|been there}, I would have"
      - "If we had known, we would have"
      - "It would have been {easier|better|different} if {they|it|I} had"
      - "What would you have done if you had"

  - id: 1117
    level: B1
    type: FORM/USE
    name: "'If not' for the other possibility"
    explanation: "Say if not, without repeating the whole idea, to explain what happens when the answer is no."
    topics: [conditionals, ellipsis]
    pattern:
      - "<if not> (, | $person/there/then/please/just | $wh | $)"
      - "^ CC? <if not> VB/MD"
    examples:
      - "Have you got a ruler? [If not], borrow mine."
      - "I hope it's sunny, but [if not] we can visit the museum."
      - "Is Friday all right? [If not], how about Monday?"
    near_misses:
      - "If you are not ready, we can wait."
      - "It was hard, if not impossible."
    openers: ["If not, {you can|maybe|we could|I|it|then}"]

  - id: 1118
    level: B1
    type: FORM/USE
    name: "'If so' after a question"
    explanation: "Say if so, without repeating the whole idea, to go on to what happens when the answer is yes."
    topics: [conditionals, ellipsis]
    pattern: "<if so> !many/much/few/little/JJ"
    examples:
      - "Are you coming by train? [If so], I'll meet you at the station."
      - "Tell me whether there is a test and, [if so], when."
      - "Do you like chess? [If so] you should join our club."
    near_misses:
      - "If so many people come, we will need more chairs."
      - "If you say so."
    openers: ["If so, {what|you|I|we|it|then}"]

  - id: 1119
    level: B2
    type: FORM/USE
    name: "Conditions with 'as long as', 'provided' and 'providing'"
    explanation: "As long as, provided or providing + a present tense states what must be true for something else to happen."
    topics: [unless and other conditions, conditionals]
    pattern:
      - "<as&!prev(for/twice/not) long as> (!@finite){1,10} @present/@modal"
      - "<provided/providing that> (!@finite){1,10} @present/@modal"
      - "<provided/providing&!prev(~be/~have/by/for/of/$person $adverb?)> ($person/there !DT/PRP$/ADP/to/NUM/ADJ/PUNCT | DT/PRP$ ADJ? NOUN+ (AUX/not/ADV)* @present&!@relative)"
      - "<unless> (!@finite){1,10} @present&sent(will/would/shall/going)"
      - "$opens <supposing/assuming that?> (!@finite/,){1,6} @present"
    unless: "<as long as> (possible/necessary | NUM | $person can/could/like/want/wanted ($ | PUNCT/CC/remember))"
    examples:
      - "You can keep the rabbit [as long as] you clean its cage."
      - "[Provided that] the ice is thick enough, we will skate tomorrow."
      - "I'll lend you my camera, [providing] you are careful with it."
    near_misses:
      - "The hotel provided towels and soap."
      - "This rope is as long as that one."
      - "Stay as long as you can."
    openers: ["As long as {you are|you have|it is|we have|there is}", "Provided that {you have|it is}", "It {will be fine|works} as long as {you|we}", "… as long as"]

  - id: 1120
    level: C1
    type: FORM/USE
    name: "Third conditional with 'could have' or 'might have'"
    explanation: "Pair if + past perfect with could have or might have to speculate about what a different past would have made possible."
    topics: [third conditional, conditionals, past modals]
    pattern:
      - "<$if_past_perfect ... $could_have>"
      - "<$could_have ... $if_past_perfect>group"
    unless: "did not? had"
    examples:
      - "[If the crew had spotted the rocks, they could have saved] the ship."
      - "She [might have won if she had not slipped]."
      - "The fire [could have been prevented if someone had checked] the wiring."
    near_misses:
      - "If the crew had spotted the rocks, they would have saved the ship."
      - "She might win if she does not slip."
    openers: ["If {I|we|they|it} had <VBN> … {could|might} have", "If I had known, I {could|might} have", "It {might|could} have been different if {we|they} had"]

  - id: 1121
    level: C1
    type: FORM
    name: "Shortened conditional: 'if' + past participle"
    explanation: "Drop the subject and be after if, as in 'if asked', to state a condition concisely."
    topics: [conditionals, ellipsis]
    pattern: "<if&!prev(as) not? -ly/well? VBN/VBD/needed/required/requested&!had/was/were/did/been> !NN/NNS"
    unless: "if worked/went/lived/wanted/came/happened/liked/stayed/visited"
    examples:
      - "Extra blankets are available [if required]."
      - "[If stored] in a dry place, the seeds last for years."
      - "The wound may get worse [if not properly cleaned]."
    near_misses:
      - "Extra blankets are available if you need them."
      - "He stared as if frozen."
    openers: ["If {needed|required|asked},", "If {used|done} {well|properly},", "If given the chance,"]

  - id: 1122
    level: C1
    type: FORM/USE
    name: "Polite conditions with 'if you should'"
    explanation: "Adding should to an if-clause presents the event as unlikely and makes the sentence more courteous."
    topics: [conditionals, should]
    pattern: "<$if&!prev(~know/~tell/me/about/~think) $noun_phrase should $adverb? VB>"
    unless:
      - "~know/~ask/~wonder/~tell ... <if i/we should>"
    examples:
      - "[If you should need] anything, please ring the bell."
      - "Do call in [if you should ever pass] this way."
      - "[If the alarm should sound], leave by the nearest door."
    near_misses:
      - "If you need anything, you should ring the bell."
      - "I wonder if we should leave."
    openers: ["If you should {need|ever|have|find|want}", "If {anything|that|it} should", "If {we|they} should ever"]

  - id: 1123
    level: C1
    type: FORM
    name: "Inverted conditional with 'should'"
    explanation: "In formal English, should placed before the subject replaces if."
    topics: [conditionals, inversion]
    pattern:
      - "$opens <should&$not_asked (there | $noun_phrase) not? $adverb? VB/VBP> ... @finite/@imperative/please"
      - "(@finite/@imperative ...) <should&$not_asked&!prev($wh/so/nor/neither/only/$person)&!before($wh/circumstances/account) $person/there not? $adverb? VB>"
    unless:
      - "<should> i/we take/bring/wear/pay/buy/do/pack/book/prepare/carry"
      - "~ask/~know/~wonder/~tell/~question ... <should> i/we"
      - "<should> i/we ... if yes/so/not"
      - "NOUN&!note that <should>"
      - "<should> $noun_phrase have to"
    examples:
      - "[Should you lose] your key, the porter has a spare."
      - "We will move indoors [should it start] to rain."
      - "[Should there be] any delay, passengers will be informed."
    near_misses:
      - "Should we move indoors?"
      - "You should tell the porter if you lose your key."
    openers: ["Should you {need|ever|wish to|want|decide to|find}", "Should {there be any|it ever|they wish to}", "Should {that happen|anything change},"]

  - id: 1124
    level: C2
    type: FORM
    name: "Inverted 'should' with 'would' for a possible outcome"
    explanation: "Combine an inverted should-clause with would to set out a possible consequence tactfully and formally."
    topics: [conditionals, inversion, would]
    pattern:
      - "$opens <should&$not_asked (there | $noun_phrase) not? $adverb? VB/VBP ... $would>"
      - "<$would ... should&$not_asked&!prev(so/nor/neither/only/$person)&!before($wh/circumstances/account) $person/there not? $adverb? VB>group"
    unless:
      - "<should> i/we take/bring/wear/pay/buy/do/pack/book/prepare/carry"
      - "~ask/~know/~wonder/~tell/~question ... <should> i/we"
      - "<should> i/we ... if yes/so/not"
    examples:
      - "[Should they refuse, we would appeal] at once."
      - "I [would be delighted to attend should you invite] me."
      - "[Should it snow, the match would be postponed]."
    near_misses:
      - "Should the council refuse, we will appeal at once."
      - "Should I go, or would you rather I stayed?"
    openers: ["Should {that happen|anything change|the need arise}, {it|we|I} would", "Should you {agree|wish}, I would", "Should {you|it|they} ever … would"]

  - id: 1125
    level: C2
    type: FORM/USE
    name: "Inverted third conditional: 'Had I known'"
    explanation: "Replace if by putting had before the subject to imagine a different past in a formal or literary style."
    topics: [third conditional, conditionals, inversion]
    pattern:
      - "$opens <had&$not_asked&!prev($person) not? (there | $noun_phrase) not? $adverb? VBN/VBD> ... would/could/might/should"
      - "would/could/might not? $adverb? have ... <had&$not_asked&!prev($person/if/NOUN&:nsubj/have) $person/there not? $adverb? VBN/VBD>"
    unless:
      - "@finite ... CC/, <had> !$person/there/not&!after(would/could/might not? $adverb? have)"
    examples:
      - "[Had she left] a minute later, she would have missed the ferry."
      - "We might have drowned [had it not been] for the lifeguard."
      - "[Had the villagers listened], the harvest could have been saved."
    near_misses:
      - "Had she left before you arrived?"
      - "If she had left later, she would have missed the ferry."
    openers: ["Had {I|we|they|it} <VBN> … would have", "Had I known, I would have", "Had we known, we would have", "Had it not been for … would have", "Had {things been different|that happened}, {it|I} would have"]

  - id: 1126
    level: C2
    type: FORM/USE
    name: "Inverted conditional: 'Were I to …'"
    explanation: "Were + subject + to-infinitive introduces a remote, hypothetical event in formal style."
    topics: [second conditional, conditionals, inversion]
    pattern:
      - "$opens <were&!prev(NOUN/PRON _) $noun_phrase not? $adverb? to VB> ... would/could/might/should/please"
      - "would/could/might ... <were&!prev($person/there) i/he/she/we/they/it/you not? $adverb? to VB>"
    examples:
      - "[Were the dam to burst], the valley would flood."
      - "I would be amazed [were she to refuse]."
      - "[Were we ever to move], we would miss this garden."
    near_misses:
      - "If the dam were to burst, the valley would flood."
      - "Were you able to move the table?"
    openers: ["Were {I|we|you|it|they} to … would", "Were I to choose, I would", "Were {that to happen|this to change}, {it|we} would"]

  - id: 1127
    level: C2
    type: FORM/USE
    name: "Conditions with 'so long as', 'on condition that' and 'in the event that'"
    explanation: "These formal conjunctions spell out the precise terms or circumstances under which something holds."
    topics: [unless and other conditions, conditionals]
    pattern:
      - "<so long as | on/under the? one? condition that | in the unlikely? event that | on the understanding that | with the proviso that> ... @finite/VB"
      - "<on condition> $person"
    unless:
      - "<in the event that> AUX/VERB"
      - "interested/part/~participate/involved <in the event>"
      - "(not | ~take/~last/~wait) <so long as>"
      - "so long as for"
    examples:
      - "He was released [on condition that] he stayed in the city."
      - "[In the event that] the power fails, a generator takes over."
      - "Any colour will do, [so long as] it is bright."
    near_misses:
      - "The bike is in good condition."
      - "We waited so long that the soup went cold."
    openers: ["So long as {you|it|we|they|there}", "In the event that", "{I would agree|I agreed|It is possible} on condition that", "… so long as"]

  - id: 1128
    level: C2
    type: FORM/USE
    name: "'Were it not for' + noun"
    explanation: "This formal inversion singles out the one thing without which the situation would be different."
    topics: [conditionals, inversion]
    pattern: "were (it not | not it) for"
    examples:
      - "[Were it not for] the bees, these orchards would bear no fruit."
      - "I would cycle to work [were it not for] the hill."
      - "[Were it not for] her patience, the choir would have split up."
    near_misses:
      - "If it were not for the bees, there would be no fruit."
      - "The flowers were not for you."
    openers: ["Were it not for{| the| this| my| our| their}"]

  - id: 1129
    level: C2
    type: FORM/USE
    name: "'If it weren't for' + noun"
    explanation: "Use this set phrase to credit or blame one person or thing for the way matters stand."
    topics: [conditionals]
    pattern: "if it (were/was not | had not been) for"
    examples:
      - "[If it weren't for] the moon, there would be almost no tides."
      - "We would have given up [if it were not for] our coach."
      - "[If it wasn't for] the noise, I would love this flat."
    near_misses:
      - "If it weren't so noisy, I would love this flat."
      - "It wasn't for me."
    openers: ["If it {weren't|were not|hadn't been} for{| the| this}"]

  - id: 1130
    level: C2
    type: FORM/USE
    name: "'If it were to' + infinitive"
    explanation: "Were to after if presents an event as a purely theoretical possibility."
    topics: [second conditional, conditionals]
    pattern: "$if (it/this/that/he/she | DT/PRP$ ADJ? NOUN+) were $adverb? not? to VB"
    examples:
      - "[If it were to snow] in June, the crops would fail."
      - "Many jobs would go [if the factory were to close]."
      - "[If this were ever to happen], we would need a new plan."
    near_misses:
      - "If it snowed in June, the crops would fail."
      - "If it were up to me, we would stay."
    openers: ["If {it|that|this} were to{| happen,| change,}"]

  - id: 1131
    level: C2
    type: FORM/USE
    name: "'Whether or not' to introduce alternatives"
    explanation: "Whether or not raises both possibilities at once, either to leave the matter open or to show that it makes no difference."
    topics: [unless and other conditions, subordinate clauses]
    pattern:
      - "<whether or not> !to"
      - "^ <whether (!,/or){2,10} or not> ... @finite"
    unless:
      - "~ask/~know/~wonder/~decide/~tell/~inform/~confirm/~question/~doubt/word/idea/sure ... <whether>"
      - "(ADP&!prev(regardless/irrespective) | ~be/~ask/~tell/~know/~decide/~wonder/~guess/~concern/~determine/~see/~say/~consider/~check/~choose/~discuss/~question/~debate/~matter/out/sure/clear/unclear/~decision/~doubt) $object_pronoun? <whether>"
    examples:
      - "[Whether or not] the plan succeeds, we shall have learnt something."
      - "The parade goes ahead [whether or not] it rains."
      - "[Whether or not] robots can think remains an open question."
    near_misses:
      - "I wonder whether it will rain."
      - "Are you coming or not?"
      - "I cannot tell whether or not it will rain."
    openers: ["Whether or not {you|it|they|we|this|I}"]
