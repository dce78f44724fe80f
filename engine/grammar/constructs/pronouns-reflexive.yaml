category: Pronouns
subcategory: reflexive pronouns

define:
  singular: "myself/yourself/himself/herself"
  plural: "ourselves/yourselves/themselves"
  object: "prev(VERB&!~be)&!prev(~decide/~go/~come/~cook/~work/~live/~travel/~eat/~drive/~choose/~try/~look)&!(prev(@infinitive&:relcl)&next($ | ,))"
  emphatic: "!next(and others)&!prev(ADP/to/than/like/as/besides/also/CC/PUNCT | VERB&!~be&!~decide/~go/~come/~cook/~work/~travel/~eat/~choose&!(@infinitive&:relcl&next(_ $ | _ ,)))&!prev(~be not? ADV?)"
  preposition: "ADP/to&!by/like/as/than"

constructs:
  - id: 908
    level: A2
    type: FORM
    name: "'Enjoy yourself' and 'buy myself'"
    explanation: "Use myself or yourself when the same person does the action and gets it."
    topics: [reflexive pronouns, pronouns]
    pattern: "<~enjoy/~buy/~get/~hurt/~cut/~wash/~help myself/yourself>"
    family: {name: singular reflexive objects, word: VERB}
    examples: ["I really [enjoyed myself] at the zoo.", "[Buy yourself] an ice cream.", "i [hurt myself] yesterday"]
    near_misses: ["I really enjoyed the zoo.", "I went by myself."]
    openers: ["I {enjoyed|enjoy|bought|got} myself", "{Enjoy|Help|Get} yourself", "You can {get|help} yourself", "Did you enjoy yourself"]

  - id: 909
    level: B1
    type: FORM/USE
    name: "'By myself', 'by herself': alone or without help"
    explanation: "By with myself, yourself, himself or herself means that nobody else is there or helps."
    topics: [reflexive pronouns, pronouns]
    pattern: "<all? by $singular>"
    unless: "~be $adverb? VBN (and VBN)? <by> $singular"
    examples: ["My grandad lives [by himself].", "Did you build it [all by yourself]?", "i don't like eating [by myself]"]
    near_misses: ["My grandad talks to himself.", "They live by themselves."]
    openers: ["I <VBD> … by myself", "You can <VB> … by yourself", "I {did|can do} it by myself", "You {can|don't have to} do it by yourself", "{She did it by herself|He did it by himself}"]

  - id: 910
    level: B1
    type: FORM
    name: "Singular reflexive pronouns as objects"
    explanation: "When the subject and the object are the same person, the object is myself, yourself, himself or herself."
    topics: [reflexive pronouns, pronouns]
    pattern: "<VERB $singular/itself&$object>"
    family: {name: singular reflexive objects, word: VERB}
    unless: "~enjoy/~buy/~get/~hurt/~cut/~wash/~help myself/yourself"
    examples: ["She [taught herself] to sew.", "Don't [blame yourself].", "he [saw himself] in the mirror"]
    near_misses: ["She taught him to sew.", "She sewed the dress herself."]
    openers: ["I {found|find|told|asked|taught} myself", "{Ask|Give|You can teach} yourself", "{She found herself|He found himself}"]

  - id: 911
    level: B1
    type: FORM
    name: "Singular reflexive pronouns after prepositions"
    explanation: "Use a -self word after for, to, about or of when it points back to the subject."
    topics: [reflexive pronouns, pronouns]
    pattern: "<$preposition $singular>"
    unless: "as for myself"
    examples: ["She often talks [to herself].", "You should be proud [of yourself].", "i made a sandwich [for myself]"]
    near_misses: ["She often talks to her.", "She lives by herself."]
    openers: ["… {for yourself|for myself}", "I {thought|said} to myself", "{Tell me about|Take care of|You can see for} yourself", "I {am|was} proud of myself", "{She thought to herself|He thought to himself}"]

  - id: 912
    level: B1
    type: USE
    name: "'Myself' and 'himself' for emphasis"
    explanation: "Add a -self word to stress that it was this person and nobody else."
    topics: [reflexive pronouns, emphasis, pronouns]
    pattern: "$singular&$emphatic&prev(_)"
    unless:
      - "<$singular&:dobj&prev(VERB)&!prev(~decide/~go/~come/~cook/~work/~travel/~eat/~choose/~do/~make/~build/~try/~fix)>"
      - "to find/equip/express/improve/enjoy/prepare/protect/develop/introduce/keep <$singular>"
      - "upon/`/` <$singular>"
      - "for <$singular>"
    examples: ["I painted the room [myself].", "The queen [herself] opened the bridge.", "you said so [yourself]"]
    near_misses: ["I hurt myself.", "She was talking to herself."]
    openers: ["I myself {have|was|am}", "I myself <VBD>", "I {have tried|did|saw} it myself", "You can {try|do} it yourself", "{She herself|He himself}"]

  - id: 913
    level: B2
    type: FORM/USE
    name: "'By ourselves', 'by themselves': alone or without help"
    explanation: "By with a plural reflexive shows that a group acts unaccompanied or unaided."
    topics: [reflexive pronouns, pronouns]
    pattern: "<all? by $plural>"
    unless: "VBN&(:acl/@passive) by yourselves"
    examples: ["The twins can get dressed [by themselves].", "We put up the tent [all by ourselves].", "Can you manage [by yourselves]?"]
    near_misses: ["The twins dressed themselves.", "I put up the tent by myself."]
    openers: ["We <VBD> … by ourselves", "They {can|could} … by themselves", "We {did|can do|can't do} it by ourselves", "{They did|They can do|People can do} it by themselves"]

  - id: 914
    level: B2
    type: FORM
    name: "'By itself'"
    explanation: "By itself means that a thing or animal is alone, or works with nobody controlling it."
    topics: [reflexive pronouns, pronouns]
    pattern: "<all? by itself>"
    examples: ["The oven switches off [by itself].", "The cottage stands [all by itself] on the cliff.", "The cut will heal [by itself]."]
    near_misses: ["The oven cleans itself.", "The cottage itself is tiny."]
    openers: ["… by itself", "By itself, {it|this|that}", "It {won't|didn't|doesn't} happen by itself", "It {works|worked} by itself"]

  - id: 915
    level: B2
    type: FORM
    name: "Plural reflexive pronouns after prepositions"
    explanation: "After a preposition, ourselves, yourselves or themselves refers back to a plural subject."
    topics: [reflexive pronouns, pronouns]
    pattern: "<$preposition $plural>"
    examples: ["Teenagers need to think [for themselves].", "We had the beach [to ourselves].", "Discuss it [among yourselves]."]
    near_misses: ["We had the beach to the left.", "We went there by ourselves."]
    openers: ["… {for themselves|for ourselves}", "We {learn|learned} about ourselves", "{People|They} can {think|decide|see} for themselves", "They {are|were} proud of themselves", "We {can see|saw} for ourselves"]

  - id: 916
    level: B2
    type: FORM
    name: "Plural reflexive pronouns as objects"
    explanation: "Use ourselves, yourselves or themselves as the object when a group's action affects that same group."
    topics: [reflexive pronouns, pronouns]
    pattern: "<VERB $plural&$object>"
    examples: ["Hedgehogs [protect themselves] by rolling up.", "Please [help yourselves] to cake.", "We [found ourselves] in a narrow lane."]
    near_misses: ["Hedgehogs protect their young.", "We baked the cake ourselves."]
    openers: ["We {should ask|asked|found|find|told} ourselves", "{They|People} {find|found|express|protect} themselves"]

  - id: 917
    level: B2
    type: USE
    name: "'In itself'"
    explanation: "In itself means 'considered alone, apart from anything else'."
    topics: [reflexive pronouns, emphasis, pronouns]
    pattern: "<in (and of)? itself>"
    examples: ["The journey was an adventure [in itself].", "Money [in itself] solves nothing.", "That is, [in itself], no bad thing."]
    near_misses: ["The journey itself was dull.", "The door shut by itself."]
    openers: ["{That|This} in itself {is|was}", "In itself, {it|this}", "It {is|was} not, in itself,", "… in itself"]

  - id: 918
    level: B2
    type: USE
    name: "'Itself' for emphasis"
    explanation: "Put itself after a noun to separate that thing from everything around it."
    topics: [reflexive pronouns, emphasis, pronouns]
    pattern: "NOUN/PROPN/it/this/that <itself>"
    examples: ["The hotel [itself] was fine, but the street was noisy.", "We never reached Rome [itself].", "The test [itself] takes ten minutes."]
    near_misses: ["The cat washed itself.", "The light came on by itself."]
    openers: ["The {idea|place|process|work|experience|problem} itself", "{Life|Time} itself"]

  - id: 919
    level: B2
    type: USE
    name: "'Ourselves' and 'themselves' for emphasis"
    explanation: "A plural reflexive can underline that these very people are involved, rather than others."
    topics: [reflexive pronouns, emphasis, pronouns]
    pattern: "$plural&$emphatic&prev(_)"
    examples: ["We repaired the roof [ourselves].", "The pupils [themselves] chose the uniform.", "You were young once [yourselves]."]
    near_misses: ["We enjoyed ourselves.", "The pupils worked by themselves."]
    openers: ["{We ourselves|They themselves|The people themselves}", "We {did|can do|made} it ourselves", "They {did|can do|made} it themselves"]

  - id: 920
    level: B2
    type: USE
    name: "Polite 'yourselves' in business letters"
    explanation: "In formal letters to a company, yourselves sometimes replaces you to sound more courteous."
    topics: [reflexive pronouns, pronouns]
    pattern:
      - "published/issued/provided/sent/offered/organised/organized/advertised/arranged/supplied/placed/requested/given by/to <yourselves>"
      - "from/with/to/as/like <yourselves&!before(you/@imperative)>"
    examples: ["I refer to the invoice issued by [yourselves] in May.", "We look forward to working with [yourselves].", "I have had no reply from [yourselves]."]
    near_misses: ["You must do it by yourselves.", "Enjoy yourselves!"]
    openers: ["The information {provided|sent} by yourselves", "{I|We} have heard from yourselves", "We {enjoy|look forward to} working with yourselves"]

  - id: 921
    level: C2
    type: USE
    name: "'As for myself'"
    explanation: "As for myself turns the discussion from other people to your own view or case."
    topics: [reflexive pronouns, linking words, pronouns]
    pattern: "<as/speaking for myself>"
    examples: ["[As for myself], nothing so far has convinced me.", "The others flew; [as for myself], I took the ferry.", "[Speaking for myself], I welcome the change."]
    near_misses: ["I bought it for myself.", "As for the others, they flew."]
    openers: ["As for myself, I", "As for myself,", "Speaking for myself, I"]
