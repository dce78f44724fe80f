category: Verbs
subcategory: linking verbs

define:
  quality: "(a bit/little | $adverb*) (ADJ&!:amod&!more/less/much/many/most/enough/such/next/last | VBN&:acomp/:oprd)"

constructs:
  - id: 1102
    level: A1
    type: FORM
    name: "'Be' with a complement"
    explanation: "After am, is or are, add a word that tells us more about the person or thing."
    topics: [linking verbs]
    pattern: "<~be&@verb&!subj(there) !@verb/PUNCT/ADP{0,5} :acomp/:attr&head(~be)>"
    examples: ["My aunt [is a nurse].", "The apples [are very sweet].", "it [was fun]"]
    near_misses: ["My aunt is working.", "There is a nurse here."]
    openers: ["{It|That} {is|was} {a|very}", "{It is|It was|They are|I am|We were} <JJ>"]

  - id: 1103
    level: A2
    type: FORM
    name: "'Look', 'sound', 'feel', 'get' and 'become' with a complement"
    explanation: "These verbs join the subject to a word that describes it: That sounds easy."
    topics: [linking verbs]
    pattern:
      - "<~look/~sound/~feel/~get/~become/~taste/~smell/~stay&@verb $quality>"
      - "<~get&@verb $adverb? tired/bored/lost/married/dressed/excited/scared/worried>"
      - "<~become $adverb? $noun_phrase>"
      - "<~look/~sound&@verb $adverb? like $noun_phrase>"
    family: {name: linking verbs with complements, word: "@verb"}
    examples: ["That [sounds easy].", "My cousin [became a pilot].", "i [feel much better] today"]
    near_misses: ["Look at that plane.", "I got a letter."]
    openers: ["{That sounds|It looks|It looked|I feel|I felt|It became|It gets} <JJ>", "{That sounds|It looked} like a", "It {became|becomes} a"]

  - id: 1104
    level: B2
    type: FORM
    name: "'Seem', 'appear', 'remain', 'prove' and other verbs with a complement"
    explanation: "Verbs such as seem, remain and prove link the subject to a description of its state."
    topics: [linking verbs]
    pattern:
      - "<~seem/~appear/~remain/~prove/~grow/~turn&@verb $quality>"
      - "<~seem/~remain/~prove&@verb a/an ADJ* NOUN&:attr/:oprd>"
      - "<~seem/~taste/~smell&@verb like $noun_phrase>"
      - "<~go&@verb $adverb? mad/crazy/wrong/bad/red/pale/blind/deaf/bankrupt/silent/quiet/blank/sour>"
      - "<~fall&@verb silent/ill>"
    family: {name: linking verbs with complements, word: "@verb"}
    examples: ["The crowd [remained calm].", "The instructions [seem rather vague].", "The task [proved impossible]."]
    near_misses: ["A ship appeared on the horizon.", "Taste the soup first."]
    openers: ["{It|That} {seems|seemed} <JJ>", "It {remains|remained|proved} <JJ>", "{It|That} {seems|seemed} like a", "It {remains|remained} a"]
