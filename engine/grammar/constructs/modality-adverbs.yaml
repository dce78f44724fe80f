category: Modality
subcategory: adverbs

define:
  sureness: >-
    probably/certainly/definitely/surely/possibly/perhaps/maybe/obviously/undoubtedly/clearly/apparently/
    presumably/evidently/inevitably/doubtless

constructs:
  - id: 639
    level: A2
    type: FORM/USE
    name: "'Probably', 'really' and 'certainly' in the middle of a sentence"
    explanation: "Put words like probably or really before the main verb, or after be, to show how sure you are."
    topics: [certainty and possibility, adverb position]
    pattern:
      - "@auxiliary/MD/~be not? <$sureness&!next($)>"
      - "PRP/@noun <$sureness/really/actually> @verb/@auxiliary"
      - "@auxiliary not? <really/actually> @verb"
    examples:
      - "She is [probably] at the library."
      - "I [really] need a new bag."
      - "We will [definitely] be there."
    near_misses:
      - "Maybe she is at the library."
      - "She is often at the library."
    openers: ["{It is|It was|That's|They are|You are} {probably|definitely}", "{I|We} {really|probably}", "You should probably"]

  - id: 640
    level: A2
    type: FORM
    name: "'Maybe' and 'perhaps' at the start of a clause"
    explanation: "Start with maybe or perhaps when you are not sure about something."
    topics: [certainty and possibility, adverb position]
    pattern:
      - "($clause_start | so/because/then/think/thought/that/well/UH) <maybe/perhaps>"
      - "<maybe/perhaps> $person/there"
    examples:
      - "[Maybe] it will snow."
      - "Let's meet later, [perhaps] after lunch."
      - "I think [maybe] he is ill."
    near_misses:
      - "It may be cold."
      - "It is perhaps too late."
    openers: ["{Maybe|Perhaps}", "{Maybe|Perhaps} {we|you|it|I}"]

  - id: 641
    level: B1
    type: FORM/USE
    name: "'Certainly', 'definitely' and 'obviously' for emphasis"
    explanation: "Add an adverb such as certainly or obviously to make a statement stronger."
    topics: [certainty and possibility, emphasis]
    pattern:
      - "<certainly/definitely/obviously/surely/undoubtedly/absolutely/truly&!next($)&!(absolutely/truly&next(ADJ/ADV))>"
      - "PRP/MD/~be <clearly> @verb/ADJ/DT/not"
    unless: "<clearly> defined/marked/stated/written/explained/visible/labelled/labeled/seen/heard/expressed"
    examples:
      - "That was [definitely] the best ride."
      - "He [obviously] forgot."
      - "I [certainly] won't do that again."
    near_misses:
      - "That was probably the best ride."
      - "Please speak clearly."
    openers: ["{It is|It was|That's|I|We|They} {certainly|definitely}", "{It|They} obviously", "I will definitely"]

  - id: 642
    level: B1
    type: FORM/USE
    name: "Modal verb + 'probably', 'surely' or 'definitely'"
    explanation: "Put an adverb such as probably or surely after a modal verb to make it weaker or stronger."
    topics: [certainty and possibility, modal verbs, adverb position]
    pattern:
      - "<MD not? most/almost/very? $sureness/really>"
      - "<$sureness MD> not"
    examples:
      - "We [should probably] leave now."
      - "They [will surely] notice."
      - "It [could possibly] be a fox."
    near_misses:
      - "We should leave now."
      - "They probably noticed."
    openers: ["{You should|It will|That would|We should} probably", "{I will|We can|It can|You will} {definitely|certainly}"]

  - id: 643
    level: B1
    type: FORM/USE
    name: "'Could you possibly …?' for very polite requests"
    explanation: "Add possibly after Could you or Could I to make a request extra polite."
    topics: [requests and offers, could, modal verbs]
    pattern:
      - "<could&!prev($wh _{0,2}) you/i/we please? possibly>"
      - "(if | whether | think) <you/i/we could possibly>"
    examples:
      - "[Could you possibly] speak more slowly?"
      - "[Could I possibly] borrow your ruler?"
      - "Sorry, [could we possibly] change seats?"
    near_misses:
      - "Could you speak more slowly?"
      - "It could possibly rain."
    openers: ["Could {you|I|we} possibly", "Could you possibly {tell|help|show} me", "Do you think you could possibly"]

  - id: 644
    level: C1
    type: FORM/USE
    name: "'Not necessarily' for exceptions"
    explanation: "Not necessarily says that something people tend to assume is not true in every case."
    topics: [certainty and possibility, negation]
    pattern: "<not be/have? necessarily&!next($)>"
    unless:
      - "^ not necessarily ,"
      - "it ~be <not necessarily> to/for"
    examples:
      - "Expensive shoes are [not necessarily] better."
      - "A high score does [not necessarily] mean deep understanding."
      - "She wants a pet, though [not necessarily] a dog."
    near_misses:
      - "Expensive shoes are not necessary."
      - "Not necessarily."
    openers: ["{That|It} {does|did} not necessarily", "{It is|It was|They are|That is} not necessarily", "{People|You|We} don't necessarily"]

  - id: 645
    level: C1
    type: FORM/USE
    name: "'Not necessarily' as a short answer"
    explanation: "Reply with Not necessarily to suggest politely that what was just said may not follow."
    topics: [certainty and possibility, ellipsis]
    pattern: "$clause_start UH/well? <not necessarily> ($ | ,/`;`/`:`/`-`)"
    examples:
      - "[Not necessarily], because some birds never fly south."
      - "Well, [not necessarily], because prices may fall."
      - "[Not necessarily]; it depends on the weather."
    near_misses:
      - "That is not necessarily true."
      - "It's not necessary."
    openers: ["Not necessarily,", "Well, not necessarily,", "No, not necessarily,", "Not necessarily."]

  - id: 646
    level: C2
    type: FORM/USE
    name: "'Definitely', 'Certainly not': adverbs of certainty as short answers"
    explanation: "A lone adverb such as Undoubtedly or Certainly not gives a crisp answer, often to the writer's own question."
    topics: [certainty and possibility, ellipsis]
    pattern: "^ (yes/no/oh/well ,?)? <most/almost/quite? definitely/certainly/absolutely/undoubtedly/surely/probably/possibly/obviously/unquestionably not?> yes? $"
    examples:
      - "[Undoubtedly]."
      - "No, [certainly not]!"
      - "[Most definitely]."
    near_misses:
      - "It is undoubtedly true."
      - "Certainly we can help."
    openers: ["{Absolutely|Definitely}!", "{Definitely|Certainly|Probably|Absolutely} not.", "{Undoubtedly|Certainly|Possibly|Most definitely}."]
