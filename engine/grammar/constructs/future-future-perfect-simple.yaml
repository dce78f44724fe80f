category: Future
subcategory: future perfect simple

define:
  will_have_done: "@perfect&!@continuous&!@shared&aux(will/shall)&VBN/VBD/come/put/read/run"
  deadline: "$future_time | by&!:agent&!next(now) | when/before/until/then/after/once | at the end | in NUM/$month/a | within"
  noticing: "heard/noticed/seen/realised/realized/guessed/gathered/received/read/understood/forgotten/observed/learnt/learned"

constructs:
  - id: 375
    level: B2
    type: FORM
    name: "Future perfect: affirmative"
    explanation: "Form the future perfect with will have + past participle."
    topics: [future perfect]
    pattern: "<$will_have_done&@affirmative>group"
    examples:
      - "By Friday I [will have finished] my project."
      - "They[’ll have left] before we get there."
      - "The snow [will soon have melted]."
    near_misses:
      - "I will have a sandwich."
      - "I would have finished my project."
    openers: ["{By then|Soon}, {I|we|you|it|they} will have <VBN>", "By then, {we|you} will have {learned|made}", "Things will have changed"]

  - id: 376
    level: B2
    type: FORM
    name: "Future perfect: negative"
    explanation: "Use won't have + past participle for something that will still be unfinished at a future time."
    topics: [future perfect, negation]
    pattern: "<$will_have_done&@negative>group"
    examples:
      - "I [won't have saved] enough by July."
      - "The paint [will not have dried] by tonight."
      - "They [won’t have eaten] when they arrive."
    near_misses:
      - "I won't have enough money."
      - "I haven't saved enough."
    openers: ["{I|We|You|They|It} won't have <VBN>", "By then, {we|they} will not have <VBN>", "{I|We} won't have finished", "It won't have changed"]

  - id: 377
    level: B2
    type: USE
    name: "Future perfect for things completed by a future time"
    explanation: "Use will have + past participle, often with by, for something that will be complete before a deadline."
    topics: [future perfect]
    pattern:
      - "<$will_have_done&sent($deadline)>group"
      - "<$will_have_done&subj(i/we)>group"
    examples:
      - "The builders [will have gone] by the weekend."
      - "In two years, she [will have left] school."
      - "We [will have eaten] before you arrive."
    near_misses:
      - "You will have noticed the new carpet."
      - "The builders will go at the weekend."
    openers: ["{By then|By the end}, {I|we|you|it|they} will have <VBN>", "By the end, you will have learned", "By then, things will have changed", "Soon we will have finished"]

  - id: 378
    level: C1
    type: FORM
    name: "Future perfect with an adverb in the middle"
    explanation: "Adverbs such as probably, already or certainly sit after will or after have in the future perfect."
    topics: [future perfect, adverb position]
    pattern: "<will/shall not? ($adverb+ have $adverb? | have $adverb+) been? $will_have_done>"
    examples:
      - "By then the tide [will probably have turned]."
      - "The guests [will have already eaten]."
      - "You [will certainly have met] him before."
    near_misses:
      - "By then the tide will have turned completely."
      - "We will probably have lunch."
    openers: ["{We|You|They|It} will {probably|already|certainly} have <VBN>", "You will {certainly|probably} have heard", "It will surely have changed"]

  - id: 379
    level: C1
    type: USE
    name: "Future perfect for assumptions"
    explanation: "Will have + past participle can state what you feel sure has already happened, especially to the reader."
    topics: [future perfect, modals of deduction]
    pattern:
      - "<$will_have_done&!@question&!subj(i/we)&!sent($deadline)&!@result&!sent(future | from now | will&verb(!@perfect))&!changed/become/disappeared/increased/replaced/improved/developed/grown/found/saved/invented&!subj(mankind/humanity/world/technology)>group"
      - "<$will_have_done&!@question&sent(by now | no doubt | as you will)>group"
    unless:
      - "<will have> ... (up to | $month | next $time_noun)"
    examples:
      - "You [will have noticed] that the hall has been painted."
      - "Their plane [will have landed] by now."
      - "Most readers [will have guessed] the ending."
    near_misses:
      - "Their plane will have landed by six."
      - "You have noticed the paint."
    openers: ["You will have {noticed|heard|seen|guessed}", "{Most people|They|You} will have <VBN>", "By now, {you|they} will have <VBN>", "As you will have heard,"]

  - id: 380
    level: C1
    type: USE
    name: "Future perfect for politeness"
    explanation: "In formal letters, will have + past participle tactfully takes it for granted that the reader is informed or satisfied."
    topics: [future perfect]
    pattern:
      - "<$will_have_done&before(hope/trust)&!sent(by&!:agent&!next(now) | $future_time)>group"
      - "<$will_have_done&$noticing&subj(you)&before(as | sure | no doubt | expect)>group"
    examples:
      - "I trust you [will have received] our invitation."
      - "I hope this letter [will have answered] your questions."
      - "As you [will have gathered], the date has changed."
    near_misses:
      - "I hope I will have finished by June."
      - "I trust you received our invitation."
    openers: ["{I|We} {trust|hope} you will have <VBN>", "I hope this will have {helped|answered}", "As you will have {gathered|noticed},", "I trust you will have found"]

  - id: 381
    level: C2
    type: FORM
    name: "Future perfect: questions"
    explanation: "Put will before the subject, followed by have + past participle, to ask what will be complete by a future time."
    topics: [future perfect, questions]
    pattern: "<$will_have_done&@question>group"
    examples:
      - "[Will you have finished] by six?"
      - "How much [will the city have grown] by 2050?"
      - "What [will we have learned] from all this?"
    near_misses:
      - "Will you have some tea?"
      - "Would you have finished by six?"
    openers: ["Will {you|we|they|it} have <VBN>", "What will {we|you} have <VBN>", "What will we have learned", "How much will have changed", "Will you have finished"]
