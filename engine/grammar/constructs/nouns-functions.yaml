category: Nouns
subcategory: noun phrases in the clause

define:
  noun: "NOUN/PROPN"

constructs:
  - id: 698
    level: A1
    type: FORM
    name: "Nouns as subjects"
    explanation: "The noun before the verb tells us who or what does something."
    topics: [noun phrases, nouns]
    pattern: "<$noun&:nsubj/:nsubjpass>phrase"
    examples: ["[My brother] plays tennis.", "[The little shop] is closed.", "[horses] eat grass"]
    near_misses: ["He plays tennis.", "I saw my brother."]
    openers: ["{The idea|The problem|The answer|Life} {is|was}", "{People|Things} {are|were|can}"]

  - id: 699
    level: A1
    type: FORM
    name: "Nouns as objects"
    explanation: "The noun after the verb tells us what you have, like or make."
    topics: [noun phrases, nouns]
    pattern: "<$noun&:dobj/:dative>phrase"
    examples: ["She is eating [an apple].", "We need [a new car].", "i like [horses]"]
    near_misses: ["She is eating it.", "The apple is red."]
    openers: ["{I|We|You|They} {have|had|need} a", "It {has|had} a", "I like the"]

  - id: 700
    level: A1
    type: FORM
    name: "Nouns after prepositions"
    explanation: "Put a noun after words like in, on, to and with."
    topics: [noun phrases, prepositions]
    pattern: "<$noun&:pobj>phrase"
    examples: ["The cat is under [the table].", "I walk to [school].", "she lives with [her aunt]"]
    near_misses: ["The cat is under it.", "I like school."]
    openers: ["{In|At|With|For|After} the", "{In|With|For} a", "In {my|our|this}"]

  - id: 701
    level: A1
    type: FORM
    name: "Nouns after 'be'"
    explanation: "Use a noun after am, is or are to say what someone or something is."
    topics: [noun phrases, linking verbs]
    pattern: "<$noun&:attr&head(~be&!subj(there))>phrase"
    examples: ["My mum is [a doctor].", "They are [my cousins].", "it was [a good film]"]
    near_misses: ["My mum is busy.", "My mum knows a doctor."]
    openers: ["{It|That|This} {is|was} {a|the}", "{It|That} is a good"]

  - id: 702
    level: A1
    type: FORM
    name: "Nouns that say when"
    explanation: "Time words like today, next week and every morning need no in, on or at."
    topics: [noun phrases]
    pattern:
      - "<today/tomorrow/yesterday/tonight&!:pobj/:nsubj/:poss morning/afternoon/evening/night?>"
      - "<this/next/last/every/each/all/that/one&!prev(ADP/the) $time_noun&:npadvmod>"
      - "<next/last/every&!prev(ADP/the) $time_noun&!:nsubj/:poss>"
    examples: ["See you [next week].", "I run [every morning].", "[yesterday evening] we played cards"]
    near_misses: ["I run in the morning.", "Today is Friday."]
    openers: ["Every {day|week|year}", "{Today|Yesterday} {I|we}", "{Last|Next} {week|year}", "This morning {I|we}"]
