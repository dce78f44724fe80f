category: Verbs
subcategory: there is and there are

define:
  there: "there&(EX/:expl/prev($clause_start))"
  before_noun: "!NOUN/PROPN/ADP/PUNCT/@verb/not/(NOUN&:compound)/:compound{0,4} :compound/HYPH*"

constructs:
  - id: 1095
    level: A1
    type: FORM
    name: "'There is' with one thing"
    explanation: "Use there is to say that one thing or person is in a place."
    topics: [there is and there are]
    pattern:
      - "<$there is/was> $adverb* a/an/one/the/another/my/our/this/something/someone/somebody&!next(lot/few)"
      - "<$there is/was> $adverb* no $before_noun NN&!$uncountable"
      - "<is/was there> a/an&!next(lot)"
    examples: ["[There is] a cat in the garden.", "[There's] only one bed.", "[is there] a shop near here?"]
    near_misses: ["There are two cats in the garden.", "My cat is there."]
    openers: ["There {is|was} {a|one|also a|something}", "There's a", "Is there a"]

  - id: 1096
    level: A1
    type: FORM
    name: "'There are' with more than one thing"
    explanation: "Use there are to talk about two or more things or people in a place."
    topics: [there is and there are]
    pattern: ["<$there are/were> !not/PUNCT", "<are/were&!@tag there&EX/:expl/next(any/many)>"]
    examples: ["[There are] five chairs in the kitchen.", "[Are there] any eggs?", "[there were] many people"]
    near_misses: ["There is one chair.", "My friends are there."]
    openers: ["There {are|were} {many|some|two|also}", "Are there any"]

  - id: 1097
    level: A2
    type: FORM
    name: "'There is' with an uncountable noun"
    explanation: "Use there is, not there are, with things we cannot count, like milk or snow."
    topics: [there is and there are, countable and uncountable nouns]
    pattern:
      - "<($there is/was not? | is/was there) $adverb* (a lot/bit of | lots/plenty of | a little | some/any/no/enough/much/more)? ADJ* $uncountable&NOUN&!:compound>"
      - "<$there is/was $adverb* (a lot/bit of | lots/plenty of | some/enough/much) ADJ* NN&!:compound>"
    examples: ["[There is some milk] in the fridge.", "[There was snow] on the road.", "[is there any bread]?"]
    near_misses: ["There is a bottle in the fridge.", "There are some eggs."]
    openers: ["There {is|was} {so much|a lot of|enough} {time|work|information}", "Is there enough time"]

  - id: 1098
    level: A2
    type: FORM
    name: "'There are a lot of'"
    explanation: "Say there are a lot of, or in friendly talk there's a lot of, when the number is big."
    topics: [there is and there are, quantifiers]
    pattern: "<($there is/are/was/were not? | are/were there) $adverb* (a lot | lots) of> !ADP/PUNCT/@verb{0,3} NNS/NNPS/people"
    examples: ["[There are a lot of] birds by the lake.", "Look, [there's a lot of] people here.", "[there were also lots of] games"]
    near_misses: ["There are two birds by the lake.", "I saw a lot of birds there."]
    openers: ["There {are|were} {a lot|lots|also lots} of", "Are there a lot of"]

  - id: 1099
    level: B1
    type: FORM
    name: "'There isn't' and 'there aren't'"
    explanation: "Add n't to there is, are, was or were to say that something is missing."
    topics: [there is and there are, negation]
    pattern: "<$there is/are/was/were $adverb? not> !only"
    examples: ["[There isn't] any sugar left.", "[There weren't] enough seats.", "[there’s not] much time"]
    near_misses: ["There is no sugar left.", "She isn't there."]
    openers: ["There {isn't|wasn't} {a|much|any}", "There {aren't|weren't} {many|any}"]

  - id: 1100
    level: B1
    type: FORM
    name: "'There' with a modal verb and 'be'"
    explanation: "Put will, might, must or another modal between there and be to say how likely something is."
    topics: [there is and there are, modal verbs]
    pattern: ["<$there $adverb? MD not? $adverb? (be | have been)>", "<MD not? there $adverb? be>"]
    examples: ["[There might be] a storm later.", "[There must have been] a mistake.", "[will there be] any food?"]
    near_misses: ["I will be there.", "There is a storm coming."]
    openers: ["There {will|might|should|must|can|could|would} be", "There must have been", "Will there be"]

  - id: 1101
    level: B2
    type: FORM
    name: "'There seems to be', 'there has to be' and similar"
    explanation: "Put a verb such as seem, need or have to between there and be to express likelihood or necessity."
    topics: [there is and there are]
    pattern:
      - "<$there (~do not | MD not?)? $adverb? ~seem/~appear/~need/~have/~tend/~happen/used/ought got? not? to (be | have been)>"
      - "<$there ~be not? $adverb? going/likely/unlikely/bound/supposed/sure/certain/said/expected/meant to be>"
    unless: "<to be> VB/VBP"
    examples: ["[There seems to be] a problem with the lock.", "[There has to be] a better way.", "[there are bound to be] delays"]
    near_misses: ["She seems to be there.", "There will be a problem."]
    openers: ["There {seems|seemed|has|had|needs|used|appears} to be", "There {is|was} bound to be"]
