category: Pronouns
subcategory: substitution with one, ones and none

define:
  one: "one&!:nummod/:compound/:quantmod&!prev(no/number/any/every/some)&!next(another/HYPH)"
  modifier: "ADV? (ADJ/VBN/VBG/NOUN&:amod/:compound/ADJ HYPH?)+"
  complement: "who/that/which/where/whose/i/you/we/he/she/they/VBN/VBG/with/in/on/at/from/near/next/by/for/about/behind/under/to"
  ones: "ones&!prev(loved/dear)"

constructs:
  - id: 970
    level: A2
    type: FORM
    name: "'One' in place of a noun"
    explanation: "Use one so that you don't say the same noun twice."
    topics: [one and ones, pronouns]
    pattern: ["ADJ/the/this/that/which/another/each&!:mark <$one> (!of | $)", "VERB <$one&:dobj> (!of/or | $)"]
    examples: ["My bag broke, so I need a new [one].", "These pears look good, can I have [one]?", "which [one] is yours"]
    near_misses: ["I have one bag.", "No one came."]
    openers: ["The {best|first|other|next} one {is|was}", "{That's|It was} a good one", "Which one do you"]

  - id: 971
    level: A2
    type: FORM
    name: "'A new one', 'the red one': adjective + 'one'"
    explanation: "Put a, the or my and an adjective before one to say which thing you mean."
    topics: [one and ones, pronouns]
    pattern: "<DT/PRP$ $modifier $one>"
    unless: "loved <one>"
    examples: ["I like [the red one].", "This box is small, so get [a bigger one].", "[my old one] was better"]
    near_misses: ["I like the red hat.", "I like the red ones."]
    openers: ["{The best|The first|The next|The most important|Another good|My favourite} one {is|was}", "{That's|It was} a {good|big} one"]

  - id: 972
    level: A2
    type: FORM/USE
    name: "'The one with …', 'the one that …'"
    explanation: "Add words after 'the one' to show exactly which person or thing it is."
    topics: [one and ones, pronouns]
    pattern: "<the ($modifier)? $one> $complement"
    unless: "(^ | ,/CC) ADP <the $modifier one> $person"
    examples: ["My coat is [the one] with big pockets.", "Take [the blue one] on the shelf.", "is that [the one] you wanted"]
    near_misses: ["I like the blue one.", "It is the one thing I need."]
    openers: ["The one {I|we|that|with}", "It {is|was} the one {with|that}", "I {prefer|liked} the one that"]

  - id: 973
    level: B1
    type: FORM
    name: "'Which one' in indirect questions"
    explanation: "Use which one after know, decide or tell when there is a choice between things."
    topics: [one and ones, reported questions, pronouns]
    pattern: "(VERB/sure/idea/matter me/us/you/him/her/them/out/about/on? | VERB to me/us) <which one>"
    examples: ["I can't decide [which one] to buy.", "Tell me [which one] you prefer.", "she wasn't sure [which one] was hers"]
    near_misses: ["Which one do you prefer?", "I can't decide which hat to buy."]
    openers: ["{I don't|I didn't|We didn't} know which one", "Tell me which one", "It {is|was} hard to decide which one", "{You|They} can choose which one"]

  - id: 974
    level: B1
    type: FORM
    name: "'This one' and 'that one'"
    explanation: "This one points to a single thing that is near, and that one to a thing further away."
    topics: [one and ones, demonstratives, pronouns]
    pattern: "<this/that&!:mark one&!:nummod> (!of | $)"
    unless: "NOUN <that one> $adverb? MD/VBZ"
    examples: ["My last school was smaller than [this one].", "[That one] belongs to my brother.", "how much is [this one]"]
    near_misses: ["That bike belongs to my brother.", "He said that one of us must go."]
    openers: ["{This|That} one {is|was|has}", "I {prefer|liked} {this|that} one"]

  - id: 975
    level: B1
    type: FORM
    name: "'Ones' in place of a plural noun"
    explanation: "Ones takes the place of a plural noun that you have already used."
    topics: [one and ones, pronouns]
    pattern: "$ones"
    examples: ["These socks are wet, so put on dry [ones].", "Which [ones] do you want?", "i like the small [ones]"]
    near_misses: ["Put on dry socks.", "I like the small one."]
    openers: ["The {best|other|new} ones {are|were}", "Which ones do you", "I {like|liked} the ones", "The ones that"]

  - id: 976
    level: B1
    type: FORM
    name: "'The old ones', 'some new ones': determiner + adjective + 'ones'"
    explanation: "Use the, some or my with an adjective before ones to pick out a group."
    topics: [one and ones, pronouns]
    pattern: "<DT/PRP$/NUM/many/few $modifier $ones>"
    examples: ["Throw away [the broken ones].", "My shoes are tight, so I need [some bigger ones].", "[her early ones] are the funniest"]
    near_misses: ["Throw away the broken cups.", "I need bigger ones."]
    openers: ["The {best|new|old|small|big|other|most important} ones", "There {are|were} some good ones", "My favourite ones"]

  - id: 977
    level: B1
    type: FORM/USE
    name: "'The ones with …', 'the ones that …'"
    explanation: "Follow 'the ones' with a phrase or clause that shows which people or things you mean."
    topics: [one and ones, pronouns]
    pattern: "<the ($modifier)? $ones> $complement"
    examples: ["I prefer [the ones] with nuts.", "These aren't [the ones] I ordered.", "ask [the ones] who were there"]
    near_misses: ["I prefer the small ones.", "I prefer the one with nuts."]
    openers: ["The ones {I|we|that|with|who}", "I {prefer|liked} the ones that", "They {are|were} the ones {who|that}"]

  - id: 978
    level: B1
    type: FORM/USE
    name: "Adjective + 'ones' for things in general"
    explanation: "Use an adjective and ones, without the, to talk about a kind of thing in general."
    topics: [one and ones, pronouns]
    pattern: "!DT/PRP$/ADJ/ADV/HYPH/NUM/POS/:compound/:amod/:npadvmod <ADV? ADJ/VBN/VBG+ $ones>"
    unless: "most/the ADJ/VBG and <ADJ ones>"
    examples: ["Small dogs live longer than [big ones].", "I like funny films, not [sad ones].", "we swapped the old chairs for [new ones]"]
    near_misses: ["I like the funny ones.", "Small dogs live longer than big dogs."]
    openers: ["I {prefer|liked} {small|simple|new} ones", "{We|You} can {make|find} new ones", "There {are|were} good ones and", "{We|They} {need|needed} better ones"]

  - id: 979
    level: B2
    type: FORM
    name: "'These ones' and 'those ones'"
    explanation: "Ones can follow these or those when the plural noun is obvious from the situation."
    topics: [one and ones, demonstratives, pronouns]
    pattern: "<these/those ADJ? ones>"
    examples: ["Those batteries are flat, but [these ones] work.", "Pass me [those ones] on the top shelf.", "I grew [these little ones] from seed."]
    near_misses: ["These batteries work.", "Pass me that one."]
    openers: ["{These|Those} ones {are|were|have}", "I {like|liked} {these|those} ones"]

  - id: 980
    level: C1
    type: FORM
    name: "'None' in place of 'no' + noun"
    explanation: "Let none stand for no plus a noun that has just been mentioned."
    topics: [pronouns, quantifiers]
    pattern: "none&!next(of/the/other/too/less)&!prev(second to)"
    examples: ["She asked for advice and was given [none].", "Half a loaf is better than [none].", "We waited for a taxi, but [none] came."]
    near_misses: ["She was given no advice.", "None of the taxis stopped."]
    openers: ["None {is|was|are|were|could be}", "{I|We} expected problems but found none", "There {is|was} none", "Some is better than none"]

  - id: 981
    level: C2
    type: FORM/USE
    name: "'The one that …' as a subject, for focus"
    explanation: "Make 'the one that' and its clause the subject, so that the thing you are singling out lands at the end."
    topics: [one and ones, emphasis, pronouns]
    pattern: "(^ | ,/but/yet/however) <the one/ones that/which/who> !PUNCT{1,12} is/was/are/were"
    examples: ["[The one that] moved me most was the final poem.", "Of all the proposals, [the ones that] deserve funding are the simplest.", "[The one which] stands out is her first novel."]
    near_misses: ["This is the one that moved me most.", "The one on the left is mine."]
    openers: ["The one that {stands out|matters most|helps most} is", "The one that {stood out|mattered most|helped most} was", "The ones that {matter most are|mattered most were}", "The one that … is"]
