category: Questions
subcategory: yes/no questions

define:
  asked: "after(`?`)"
  opens: "prev($clause_start | ^ so/then/well/now/please/ok/hi)&!before($wh&!head(@subordinate) !@verb{0,3})"
  be: "am/is/are/was/were"


constructs:
  - id: 1032
    level: A1
    type: FORM
    name: "Yes/no questions with 'can' and 'will'"
    explanation: "Put can or will before the person to ask a question: Can you swim?"
    topics: [yes/no questions, questions, modal verbs]
    pattern:
      - "<@yes_no&!@negative&aux(can/will)&!@shared>group"
      - "<can/will&$opens $person please/$adverb? VB/VBP>"
      - "<can/will&$opens&$asked $noun_phrase please/$adverb? VB/VBP>"
    family: {name: yes/no questions with modals, word: MD}
    unless: "^ may NOUN <can>"
    examples: ["[Can you swim]?", "[Will your sister come] with us?", "mum, [can i have] an apple"]
    near_misses: ["Where can I sit?", "You can swim here."]
    openers: ["{Can you|Can I|Can we|Will you|Will it} <VB>", "Can you {tell|see|help}"]

  - id: 1033
    level: A2
    type: FORM
    name: "Yes/no questions with the verb 'be'"
    explanation: "Start with am, is, are, was or were and then say the subject: Is it cold?"
    topics: [yes/no questions, questions]
    pattern:
      - "<$be&@yes_no&!@negative $noun_phrase>"
      - "<$be&@yes_no&!@negative there/this/that/these/those>"
      - "<$be&$opens&!@tag&!@auxiliary&$asked $person/there/this/that> !not/VBG/`?`"
    unless: "<$be&prev(how/where/what/who/why)>"
    examples: ["[Is it] cold outside?", "[Were your friends] at the party?", "[is there] a bank near here"]
    near_misses: ["Is it raining?", "Where is it?", "It is cold, isn't it?"]
    openers: ["{Is it|Was it|Is that|Are you|Are they} <JJ>", "{Is|Was} {there|it} a"]

  - id: 1034
    level: A2
    type: FORM
    name: "Yes/no questions with 'could', 'would', 'should' and other modals"
    explanation: "Begin with could, would, should, shall or may, then add the subject and the verb."
    topics: [yes/no questions, questions, modal verbs]
    pattern:
      - "<@yes_no&!@negative&aux(could/would/should/shall/may/might/must)&!@shared>group"
      - "<could/would/shall/may&$opens $person please/$adverb? VB/VBP>"
      - "<could/would/should/shall/may/might/must&$opens&$asked $noun_phrase please/$adverb? VB/VBP/like>"
    family: {name: yes/no questions with modals, word: MD}
    unless: "should&!$asked ... ,"
    examples: ["[Could you open] the window?", "[Should we take] an umbrella?", "[Would your dad like] some tea?"]
    near_misses: ["What should we take?", "Should you need help, ring the bell."]
    openers: ["{Could you|Would you|Should we|Shall we|Could it|Would it} <VB>", "Would you like", "Could you tell"]

  - id: 1035
    level: A2
    type: FORM
    name: "Yes/no questions with 'do', 'does' and 'did'"
    explanation: "With most verbs, start the question with do, does or did: Do you play chess?"
    topics: [yes/no questions, questions]
    pattern:
      - "<@yes_no&!@negative&aux(~do)&!@shared>group"
      - "<do/does/did&$opens i/you/he/she/we/they $adverb? VB/VBP/like>"
      - "<do/does/did&$opens&$asked&!@tag $noun_phrase $adverb? VB/VBP/like>"
    unless: "why/what/how/where @auxiliary"
    examples: ["[Do you play] chess?", "[Does the bus stop] here?", "[did they really win]"]
    near_misses: ["Where do you play chess?", "Do your homework first."]
    openers: ["{Do you|Did you|Does it|Did it|Do they} <VB>", "Do you {have|like}", "Did you know"]

  - id: 1036
    level: A2
    type: FORM
    name: "Yes/no questions with 'be' + -ing"
    explanation: "Put am, is, are, was or were before the subject and an -ing verb: Are you listening?"
    topics: [yes/no questions, questions]
    pattern:
      - "<@yes_no&@continuous&!@perfect&!@modal&!@negative&!@shared>group"
      - "<$be&$opens&$asked $noun_phrase $adverb? VBG>"
    unless: "why/how/what/where , _ , <$be>"
    examples: ["[Are you listening]?", "[Is your brother still working] there?", "[Were they waiting] for us?"]
    near_misses: ["What are you reading?", "Are you hungry?"]
    openers: ["{Are you|Were you|Are we|Are they} <VBG>", "Are you {going|planning|thinking|looking}", "Is it getting"]

  - id: 1037
    level: A2
    type: FORM
    name: "Yes/no questions with 'have' + past participle"
    explanation: "Put have or has before the subject and a past participle: Have you finished?"
    topics: [yes/no questions, questions]
    pattern:
      - "<@yes_no&@perfect&!@modal&!@negative&!@shared>group"
      - "<have/has&$opens $person $adverb? VBN/VBD>"
    unless: "why/what/how/where @auxiliary"
    examples: ["[Have you finished]?", "[Has the film started] yet?", "[have you ever ridden] a horse"]
    near_misses: ["Do you have a pen?", "Where have you been?"]
    openers: ["{Have you|Have you ever|Has it|Have they|Have we} <VBN>", "Have you {tried|ever been}"]

  - id: 1038
    level: B1
    type: FORM
    name: "Negative yes/no questions with 'be'"
    explanation: "Start with isn't, aren't, wasn't or weren't when you are surprised or expect the answer yes."
    topics: [negative questions, yes/no questions, questions, negation]
    pattern:
      - "<$be&$opens&!@tag not $person/there/this/that> !VBG/`?`/`.`/`!`/,"
      - "<$be&$opens&$asked&!@tag&!@auxiliary not&@contracted $noun_phrase> !`?`"
    examples: ["[Aren't you] cold in that T-shirt?", "[Wasn't the test] on Monday?", "[isn’t there] a quicker way?"]
    near_misses: ["You are cold, aren't you?", "Why aren't you at school?"]
    openers: ["{Isn't|Wasn't} {it|that} <JJ>", "{Aren't you|Aren't they} <JJ>", "{Isn't|Wasn't} {it|that|there} a"]

  - id: 1039
    level: B1
    type: FORM
    name: "Negative yes/no questions with 'don't' and 'haven't'"
    explanation: "Begin with don't, didn't or haven't to check something that you thought was true."
    topics: [negative questions, yes/no questions, questions, negation]
    pattern:
      - "<~do/~have&$opens&$asked not $noun_phrase $adverb? VB/VBP/VBN/VBD/like>"
      - "<@yes_no&@negative&!@modal&aux(~do/~have&next(not))&!@shared&!dare>group"
    unless: "why/what/how/where @auxiliary"
    examples: ["[Didn't you get] my message?", "[Hasn't the bus come] yet?", "[doesn’t she live] near you?"]
    near_misses: ["Why didn't you call?", "You got my message, didn't you?"]
    openers: ["{Don't you|Didn't you|Didn't they|Doesn't it} <VB>", "{Haven't you|Haven't we} <VBN>", "Don't you {think|want}", "Didn't you know"]

  - id: 1040
    level: B1
    type: FORM
    name: "Negative yes/no questions with modals"
    explanation: "Start with can't, won't, wouldn't or shouldn't to show surprise or to persuade someone."
    topics: [negative questions, yes/no questions, questions, negation, modal verbs]
    pattern:
      - "<@yes_no&@negative&@modal&!@shared>group"
      - "<MD&$opens not $person $adverb? VB/VBP>"
    unless: "^ <may&!after(`?`)>"
    examples: ["[Can't you stay] a bit longer?", "[Shouldn't the children be] in bed?", "[wouldn’t it be] easier by train?"]
    near_misses: ["Why can't you stay?", "You can stay, can't you?"]
    openers: ["{Can't you|Can't we|Shouldn't we|Couldn't they|Won't it|Wouldn't you} <VB>", "{Wouldn't|Shouldn't} it be"]

  - id: 1041
    level: B1
    type: USE
    name: "Negative questions that look for agreement"
    explanation: "Ask 'Isn't it lovely?' or 'Don't you think…?' when you want the other person to agree with you."
    topics: [negative questions, yes/no questions, questions]
    pattern:
      - "<is/are/was/were&$opens not it/that/this/he/she/they ADV* ADJ/:acomp/fun>"
      - "<is/was&$opens not it/that/this/he/she> ADV? a/an/the/what/why"
      - "<do/would&$opens not you think/agree>"
      - "<would&$opens not it/that/this be>"
      - "<does&$opens not it/that/this sound/seem/look>"
      - "<do&$opens not you just? love/hate | do&$opens not we all | is&$opens not it time>"
    examples: ["[Isn't it lovely] here?", "[Don't you think] we need a break?", "[Wouldn't that be] fun?"]
    near_misses: ["Didn't you get my message?", "Is it lovely there?"]
    openers: ["{Isn't|Wasn't} {it|that} <JJ>", "Don't you think", "Wouldn't {it|that} be", "Isn't that a"]

  - id: 1042
    level: C2
    type: FORM/USE
    name: "Rhetorical questions with a full 'not'"
    explanation: "Leave not uncontracted after the subject to press a point in formal argument: Is it not time we acted?"
    topics: [negative questions, yes/no questions, questions, emphasis]
    pattern:
      - "<$be/do/does/did/have/has/had/MD&$opens&$asked&!@tag ($noun_phrase | there) $adverb? not&!@contracted> !only/`?`"
    unless: "you&!sent(%B1&NOUN/VERB) not"
    examples: ["[Is it not] time that we acted?", "[Should our leaders not] set an example?", "And [have we not] waited long enough?"]
    near_misses: ["Isn't it time that we acted?", "Is it ready or not?"]
    openers: ["{Should we|Do we|Does it|Did we|Can we} not <VB>", "{Is|Was} it not", "Would it not be"]
