category: Questions
subcategory: question tags

define:
  subject: "i/you/he/she/it/we/they"
  no_word: "not/never/nobody/nothing/hardly"

constructs:
  - id: 1016
    level: A2
    type: FORM
    name: "Question tags: 'isn't it?' and other first tags"
    explanation: "Add a short question such as 'isn't it?' at the end to check that someone agrees."
    topics: [question tags, questions]
    pattern: ["<is/does&@tag not it>", "<do/are&@tag&before(not) you>"]
    family: {name: question tags, word: "@tag"}
    examples: ["The water is cold today, [isn't it]?", "You don't eat meat, [do you]?", "it looks nice [doesn’t it]?"]
    near_misses: ["Isn't it cold today?", "I like tea, but do you?"]
    openers: ["{It's|That's} <JJ> … isn't it", "It's a … isn't it", "{It's|That's} {interesting|great|hard|strange}, isn't it?"]

  - id: 1017
    level: B1
    type: FORM
    name: "Positive tag after a negative statement"
    explanation: "After a negative statement, the tag is positive: She hasn't left, has she?"
    topics: [question tags, questions, negation]
    pattern: "<@tag&before($no_word)&!before(^ do not !sound/seem/look) $subject> !not"
    family: {name: question tags, word: "@tag"}
    examples: ["She hasn't left, [has she]?", "The shops aren't open yet, [are they]?", "He never listens, [does he]?"]
    near_misses: ["She has left, hasn't she?", "Has she left?"]
    openers: ["{It|That} isn't <JJ> … is it", "It wasn't <JJ> … was it", "People don't <VB> … do they", "{It|That} {isn't easy, is it|wasn't easy, was it|doesn't matter, does it}?", "We can't be sure, can we?"]

  - id: 1018
    level: B1
    type: FORM
    name: "Negative tag after a positive statement"
    explanation: "After a positive statement, repeat the auxiliary with n't, or use don't or didn't: They won, didn't they?"
    topics: [question tags, questions]
    pattern: "<@tag (not $subject | $subject not)>"
    family: {name: question tags, word: "@tag"}
    examples: ["They won the match, [didn't they]?", "Your sister can drive, [can't she]?", "we’ve met before, [haven’t we]"]
    near_misses: ["They didn't win, did they?", "Didn't they win the match?"]
    openers: ["{It|That} was <JJ> … wasn't it", "They are <JJ> … aren't they", "That would be … wouldn't it", "We can <VB> … can't we", "{That would be good, wouldn't it|It was interesting, wasn't it|We can try, can't we}?"]

  - id: 1019
    level: B1
    type: FORM
    name: "Positive tag after a positive statement"
    explanation: "Use a positive tag after a positive statement to show interest or surprise: So you're the new coach, are you?"
    topics: [question tags, questions]
    pattern: "<@tag&!before($no_word)&!before(@imperative | let us | @question) $subject> `?`"
    unless: ["i/we&:nsubj ... @tag you", "^ yes/yeah/no ... @tag"]
    family: {name: question tags, word: "@tag"}
    examples: ["So you're the new coach, [are you]?", "She lives next door, [does she]?", "Oh, they've moved, [have they]?"]
    near_misses: ["You aren't the new coach, are you?", "I like jazz, do you?"]
    openers: ["So you <VB> … do you", "So you are … are you", "So it is … is it", "So {that's the idea, is it|you knew, did you}?"]

  - id: 1020
    level: B1
    type: FORM/USE
    name: "'Right?' as an informal tag"
    explanation: "In friendly talk, put 'right?' after a statement to check that it is true."
    topics: [question tags, questions]
    pattern: ["_ _ ,/`-` <right> `?`", "@affirmative&@main ... NOUN/PROPN/NUM&!all <right&!before(@question)> `?`"]
    examples: ["The lesson starts at ten, [right]?", "You've got a dog, [right]?", "that was your idea, [right]?"]
    near_misses: ["Is this answer right?", "Should I turn right?"]
    openers: ["{That's|It's|It was} <JJ> … right?", "So you … right?", "{That makes sense|That's the idea|You know that|It sounds easy}, right?"]

  - id: 1021
    level: B2
    type: FORM/USE
    name: "Tags that soften an imperative"
    explanation: "Add 'will you?', 'would you?' or 'shall we?' to make an instruction sound less abrupt."
    topics: [question tags, imperatives, questions]
    pattern:
      - "<will/would/could/can&@tag&before(@imperative | ^ please/just? VB) not? you>"
      - "let us ... <shall we> $"
    examples: ["Shut the gate, [will you]?", "Do sit down, [won't you]?", "Let's begin, [shall we]?"]
    near_misses: ["You won't tell anyone, will you?", "Will you shut the gate?"]
    openers: ["Let's <VB> … shall we", "{Tell me|Let me know} … will you", "Let's {start|try it|take a look|see}, shall we?", "Let me know, will you?"]

  - id: 1022
    level: C1
    type: FORM
    name: "Question tags with 'there'"
    explanation: "When a statement begins with there is or there are, there returns as the subject of the tag."
    topics: [question tags, there is and there are, questions]
    pattern: "there ... <@tag not? there>"
    examples: ["There's no easy answer, [is there]?", "There were three of them, [weren't there]?", "There will be food, [won't there]?"]
    near_misses: ["Is there an easy answer?", "It's over there, isn't it?"]
    openers: ["There's always … isn't there", "There are … aren't there", "There was … wasn't there", "There isn't … is there", "{There's a lot to think about, isn't there|There's always a way, isn't there|There's no easy answer, is there}?"]
