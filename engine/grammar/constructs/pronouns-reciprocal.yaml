category: Pronouns
subcategory: reciprocal pronouns

constructs:
  - id: 1004
    level: B1
    type: FORM
    name: "'Each other' after a verb or preposition"
    explanation: "Each other shows that two or more people do the same thing, one to the other."
    topics: [each other, pronouns]
    pattern: "<each other | eachother>"
    examples: ["The two friends help [each other].", "We write to [each other] every month.", "they don't know [each other]"]
    near_misses: ["The two friends help other people.", "They looked at themselves."]
    openers: ["… each other", "{We|They|People} {help|helped|know} each other", "{We|They} {talk to|talked to|looked at} each other"]

  - id: 1005
    level: B2
    type: FORM/USE
    name: "'One another'"
    explanation: "One another is a more formal way of saying that people act towards each other."
    topics: [each other, pronouns]
    pattern: "<one another>"
    examples: ["Good colleagues respect [one another].", "Whales call to [one another] across great distances.", "We can learn a lot from [one another]."]
    near_misses: ["They left one after another.", "Would you like another one?"]
    openers: ["… one another", "{We|They|People} {learn from|learned from|support|helped} one another"]

  - id: 1006
    level: C1
    type: FORM
    name: "'Each … the other' with a preposition"
    explanation: "Split the pair, with each as the subject and the other after a preposition, to stress a two-way relation."
    topics: [each other, pronouns]
    pattern: "<each&!next(other/time/day) !PUNCT{1,10} ADP/to/than the other/others&!:amod>"
    examples: ["[Each twin relies on the other].", "[Each of the islands is different from the others].", "They argued, but [each learned from the other]."]
    near_misses: ["The twins rely on each other.", "Each twin sat on the other side."]
    openers: ["Each {depends on|depended on|can learn from|is connected to|was linked to} the other", "Each one {differs|differed} from the others"]

  - id: 1007
    level: C2
    type: FORM
    name: "'Each … the other' as subject and object"
    explanation: "With each as subject and the other as direct object, a mutual action is seen from both sides in turn."
    topics: [each other, pronouns]
    pattern: "<each&!next(other/time/day) !PUNCT{0,6} VERB the other/others&!:amod>"
    examples: ["[Each side blamed the other].", "The rivals shook hands, [each respecting the other].", "[Each of the partners trusts the others]."]
    near_misses: ["The two sides blamed each other.", "Each side blamed the other team."]
    openers: ["{Each|Each one} {supports|supported|complements|needs|needed|helped} the other"]
