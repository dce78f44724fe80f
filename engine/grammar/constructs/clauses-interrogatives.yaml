category: Clauses
subcategory: interrogatives

define:
  subject: "(there/this/that/these/those | $noun_phrase)"
  middle: "$frequency_adverb/ever/really/still/already/just/also/actually/even/truly/seriously/honestly/recently/finally/simply/only"
  operator: "MD/am/is/are/was/were/do/does/did/have/has/had"

constructs:
  - id: 203
    level: A1
    type: FORM
    name: "Asking with 'be': 'Are you …?'"
    explanation: "Put am, is or are before the subject to ask a question."
    topics: [questions]
    pattern: "am/is/are/was/were&@verb&@question&!@negative $subject"
    examples:
      - "[Is your dog] friendly?"
      - "[Are you] hungry?"
      - "Where [is my hat]?"
    near_misses:
      - "Your dog is friendly."
      - "Are you eating?"
    openers: ["{Are you|Is it|Was it|Is that} a", "{Is|Was} {it|that} <JJ>", "Are {you|they} <JJ>", "What {is|was} {your|the}"]

  - id: 204
    level: A2
    type: FORM
    name: "Yes/no questions with helping 'be' or 'have'"
    explanation: "Put be or have before the subject and the main verb after it to ask for a yes or a no."
    topics: [yes/no questions, questions]
    pattern: "<@yes_no&!@negative/@modal/@shared&aux(~be/~have)>group"
    examples:
      - "[Is it raining]?"
      - "[Have you fed] the cat?"
      - "[Were they waiting] for us?"
    near_misses:
      - "Is it cold?"
      - "What have you done?"
    openers: ["{Have you|Have they|Has it} <VBN>", "Are {you|we|they} <VBG>", "Have you {tried|seen}", "Are you going"]

  - id: 205
    level: A2
    type: FORM
    name: "Yes/no questions that start with 'do', 'does' or 'did'"
    explanation: "Start with do, does or did, then the subject and the base verb."
    topics: [yes/no questions, questions]
    pattern: "<@yes_no&!@negative/@shared&aux(~do)>group"
    unless: "what/where/why/how <~do>"
    examples:
      - "[Do you play] tennis?"
      - "[Does this bus stop] at the zoo?"
      - "[Did Ben phone] you?"
    near_misses:
      - "Where do you play tennis?"
      - "Don't you play tennis?"
    openers: ["{Do you|Did you|Does it|Did it|Do they|Do we} <VB>", "Do you {like|have|want|think}", "Did you know"]

  - id: 206
    level: A2
    type: FORM
    name: "Yes/no questions that start with a modal verb"
    explanation: "Put can, will, would or another modal verb before the subject to ask a question."
    topics: [yes/no questions, questions, modal verbs]
    pattern: "<@yes_no&@modal&!@negative/@shared>group"
    examples:
      - "[Can you whistle]?"
      - "[Should we bring] some food?"
      - "[Will it be] cold tomorrow?"
    near_misses:
      - "What should we bring?"
      - "You can whistle."
    openers: ["{Can|Could|Will|Would} you", "{Can|Should} {I|we}", "{Will|Would} it"]

  - id: 207
    level: A2
    type: FORM
    name: "Wh- questions with the verb before the subject"
    explanation: "Start with a question word, then a helping verb, the subject and the main verb."
    topics: [wh- questions, questions]
    pattern: "<$wh (!@verb/@auxiliary/,){0,6} $operator&@auxiliary (!@verb){1,8} @wh_question&@inverted&!@negative>"
    examples:
      - "[What did you cook]?"
      - "[Where are they going]?"
      - "[How many eggs do we need]?"
    near_misses:
      - "Who cooked this?"
      - "I know what you cooked."
    openers: ["{What|How|Why|Where} {do you|did you}", "{What|How} can we", "{How|Why} {does|did} it"]

  - id: 208
    level: A2
    type: FORM
    name: "Negative wh- questions: 'Why didn't you …?'"
    explanation: "Use a question word + a negative helping verb to ask about something that does not happen."
    topics: [wh- questions, negative questions, questions]
    pattern:
      - "<$wh NOUN? $operator not $subject> ... (`?` | @question)"
      - "^ CC/so? <why $operator not $subject>"
      - "<$wh NOUN? $operator&verb(@question) $subject not>"
    examples:
      - "[Why isn't the shop] open?"
      - "[Why don't we] play outside?"
      - "[What didn't you] like about it?"
    near_misses:
      - "Why is the shop closed?"
      - "I know why you didn't come."
    openers: ["Why {don't you|don't we|didn't you|can't we|isn't it|didn't it|don't they}"]

  - id: 209
    level: A2
    type: FORM
    name: "Negative yes/no questions: 'Isn't it …?'"
    explanation: "Begin with a word like isn't or don't to ask a question when you are surprised or think you know the answer."
    topics: [negative questions, yes/no questions, questions]
    pattern:
      - "<$operator&verb(@yes_no) (not $subject | $subject not)>"
      - "^ CC/so? <$operator not $subject> ... `?`"
    unless:
      - "^ <may> i/we not VB&!after(`?`)"
      - "^ <have/had/were/should&!after(`?`)> $person not ... , $person MD"
    examples:
      - "[Aren't you] cold?"
      - "[Didn't she] get my message?"
      - "[Can't we] stay a bit longer?"
    near_misses:
      - "You aren't cold."
      - "You're cold, aren't you?"
    openers: ["{Don't you|Didn't you|Isn't it|Wasn't it|Doesn't it|Aren't they|Can't we|Wouldn't it}"]

  - id: 210
    level: B1
    type: FORM
    name: "Questions about the subject: 'Who called?'"
    explanation: "When who or what is the subject, the verb comes straight after it, with no do or did."
    topics: [wh- questions, questions]
    pattern:
      - "<who/what/which (else | NOUN | of $noun_phrase)? $adverb? @wh_question&!~be/~do&!@inverted&!aux(_)>"
      - "^ CC/so? <who/what else? $adverb? VBZ/VBD&!~be/~do/~have> (!@finite)* `?`"
    unless: "<who/what had/has> $"
    examples:
      - "[Who broke] the vase?"
      - "[What makes] bread rise?"
      - "[Which team won]?"
    near_misses:
      - "Who did you see?"
      - "I know who broke the vase."
    openers: ["What {makes|made|happens|happened|helps|comes}", "Who {knows|wants|told|needs}", "{Who|What} <VBD>"]

  - id: 211
    level: B1
    type: FORM
    name: "Questions with an adverb after the subject"
    explanation: "In a question, put adverbs such as ever, usually or still between the subject and the main verb."
    topics: [questions, adverb position]
    pattern: "$operator&@auxiliary $subject $middle+ be/been? @question&!@negative"
    examples:
      - "[Do you often go] to the theatre?"
      - "[Has she ever ridden] a camel?"
      - "What time [do you usually eat]?"
    near_misses:
      - "Do you go to the theatre often?"
      - "She has never ridden a camel."
    openers: ["{Have you ever|Do you still|Do you often|Did you ever|Does it really|Did it really|Do they always}", "{What|How} do you usually"]

  - id: 212
    level: B1
    type: FORM
    name: "Asking with 'which' and 'whose'"
    explanation: "Use which to ask someone to choose, and whose to ask who something belongs to."
    topics: [wh- questions, questions]
    pattern: "(^ | ^ CC/so/ADP | , CC/so) <which/whose&!verb(@relative) (ADJ* NOUN/one/ones)?> ... (`?` | @question)"
    examples:
      - "[Whose coat] is this?"
      - "[Which] do you prefer, tea or cocoa?"
      - "[Which bus] goes to the airport?"
    near_misses:
      - "That is the girl whose coat I borrowed."
      - "Who is this?"
    openers: ["Which {one|part} {do you|did you|is|was}", "Which {do you|is|of these}", "Whose idea"]

  - id: 213
    level: B2
    type: FORM
    name: "Negative questions with an adverb after the subject"
    explanation: "Words like ever and just come straight after the subject in questions such as Don't you ever rest?"
    topics: [negative questions, questions, adverb position]
    pattern: "<$operator&!prev($person) (not $subject | $person not) $middle+ be/been? VERB/AUX> ... `?`"
    examples:
      - "[Haven't we already seen] this film?"
      - "Why [doesn't he ever answer] his phone?"
      - "[Don't you sometimes wish] you could fly?"
    near_misses:
      - "Haven't we seen this film?"
      - "Have we already seen this film?"
    openers: ["{Haven't you ever|Don't you sometimes|Didn't you ever|Why don't you just|Why don't we just|Doesn't it ever|Can't we just}"]
