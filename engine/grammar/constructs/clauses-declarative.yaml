category: Clauses
subcategory: declarative

define:
  denied: "@negative&@finite&!@question"

constructs:
  - id: 179
    level: A1
    type: FORM
    name: "Positive statements"
    explanation: "Put the subject first and then the verb to say that something is true."
    topics: [statements]
    pattern: "<@affirmative&@main&!@modal/@inverted>group"
    examples:
      - "My brother [plays] football."
      - "The shop [is] open."
      - "We [are eating] lunch."
    near_misses:
      - "Is the shop open?"
      - "My brother doesn't play football."
    openers: ["{It is|It was|I like|I have|We need|They are|They were|There is}", "{I|We|It|They} <VBD>"]

  - id: 180
    level: A1
    type: FORM
    name: "Negative statements with 'be'"
    explanation: "Add not or n't to am, is or are to say that something is not true."
    topics: [negation, statements]
    pattern: "am/is/are/was/were&@verb&!@question/@tag $adverb? not&!next(only)"
    examples:
      - "The soup [is not] hot now."
      - "They [aren't] my shoes."
      - "I [am not] cold."
    near_misses:
      - "Isn't it cold?"
      - "They aren't coming."
    openers: ["{It is|It was|That is|I am|They are|We were} not {a|very}"]

  - id: 181
    level: A1
    type: FORM
    name: "Negative statements with 'do not' + verb"
    explanation: "Put don't, doesn't or didn't between the subject and the verb to say no."
    topics: [negation, statements]
    pattern: "<$denied&aux(~do)&!@shared>group"
    examples:
      - "We [don't have] a car."
      - "He [does not drink] coffee."
      - "i [don’t know] her name"
    near_misses:
      - "Don't drink that."
      - "He is not thirsty."
    openers: ["{I|We|They|You} {don't|didn't}", "It {doesn't|didn't}"]

  - id: 182
    level: A1
    type: FORM
    name: "Positive statements with a modal verb"
    explanation: "Put a word like can or will between the subject and the verb."
    topics: [modal verbs, statements]
    pattern: "<@affirmative&@modal&!@inverted/@shared>group"
    examples:
      - "My dog [can swim]."
      - "We [will come] at six."
      - "I [would like] an apple."
    near_misses:
      - "Can your dog swim?"
      - "We won't come."
    openers: ["{I|You|We|It|They} {can|will}", "{I|We} could"]

  - id: 183
    level: A2
    type: FORM
    name: "Negative statements with 'haven't' and 'hasn't'"
    explanation: "Add not to have or has before got or a past participle."
    topics: [negation, statements]
    pattern:
      - "<$denied&@perfect&!@modal/@shared>group"
      - "<have/has&@verb&!@question/@tag not> DT/much/many/NOUN"
    unless: "^ <had> $person/DT (!@verb){0,4} not"
    examples:
      - "I [haven't seen] your keys."
      - "Our flat [hasn't got] a garden."
      - "They [have not arrived]."
    near_misses:
      - "I don't have your keys."
      - "Haven't they arrived?"
    openers: ["{I|We|They|You} haven't <VBN>", "It hasn't <VBN>", "{I|We} hadn't <VBN>", "{I|We} haven't {got|tried|seen}"]

  - id: 184
    level: A2
    type: FORM
    name: "Negative statements with a modal verb"
    explanation: "Put not between a modal verb and the main verb, as in can't go or won't be."
    topics: [negation, modal verbs, statements]
    pattern: "<$denied&@modal&!@shared>group"
    examples:
      - "We [couldn't sleep] last night."
      - "You [should not eat] so fast."
      - "It [won't hurt]."
    near_misses:
      - "Couldn't you sleep?"
      - "We didn't sleep."
    openers: ["{I|We|You|It|They} {can't|couldn't|won't}"]

  - id: 185
    level: B1
    type: FORM/USE
    name: "Emphatic 'do' in statements"
    explanation: "Add do, does or did before the verb in a positive sentence to show that you really mean it."
    topics: [emphasis, statements]
    pattern:
      - "PRP/NOUN/PROPN&:nsubj $adverb? <do/does/did&:aux&!verb(@question/@negative) $adverb? VB/VBP>"
      - "$person&!prev(AUX not?) $adverb? <do/does/did like/love/hope/miss/think/believe/apologise/apologize/agree/enjoy/want/need/know>"
    examples:
      - "I [do like] your new haircut."
      - "She [does work] hard, you know."
      - "We [did lock] the door, I'm sure."
    near_misses:
      - "I do my homework after tea."
      - "Did we lock the door?"
    openers: ["{I|We} do {think|like|need}", "It does {seem|help|take}", "{I|We|It} did <VB>", "They do have", "It did seem"]
