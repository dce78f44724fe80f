category: Modality
subcategory: have (got) to

define:
  has_to: "have/has/had&!(:relcl&head(NOUN)&next(to offer/say))"
  to_do: "to&next($adverb? VB/VBP)"

constructs:
  - id: 487
    level: A2
    type: FORM
    name: "'Have to' and 'have got to': affirmative"
    explanation: "Use have to, has to or have got to before a verb."
    topics: [have to]
    pattern:
      - "<$has_to&!@negative/@question&!prev(not $adverb?) $adverb? got? $to_do>"
      - "<have/has/had&@affirmative to> $"
    unless: "time/money/chance/opportunity/right NNS/PRP&:nsubj <have/has/had&@relative to>"
    examples:
      - "I [have to] clean my room."
      - "She[’s got to] leave at six."
      - "We [had to] wait."
    near_misses:
      - "I don't have to clean my room."
      - "I have two rooms."
    openers: ["{I|You|We|People} have to", "{I|We|They} had to", "It has to", "{We've|I've} got to"]

  - id: 488
    level: A2
    type: FORM
    name: "'Don't have to': negative"
    explanation: "Use don't or doesn't have to when something is not necessary."
    topics: [have to, negation]
    pattern:
      - "<~do/MD not $adverb? have to>"
      - "<have/has not $adverb? got $to_do>"
    examples:
      - "You [don't have to] pay."
      - "He [doesn’t have to] wear a tie."
      - "We [haven't got to] go yet."
    near_misses:
      - "You don't have a ticket."
      - "You mustn't pay."
    openers: ["{You|I|We|They} {don't|didn't} have to", "It {doesn't|didn't} have to"]

  - id: 489
    level: A2
    type: FORM
    name: "'Do I have to …?': questions"
    explanation: "Ask Do I have to …? to find out if something is necessary."
    topics: [have to, questions]
    pattern:
      - "<~do/MD&verb(@question) not? $noun_phrase $adverb? have to>"
      - "($clause_start | $wh) <~do not? $person $adverb? have to>"
      - "<have/has $person got $to_do>"
    examples:
      - "[Does Grandpa have to] wear his glasses all day?"
      - "Why [does your sister have to] leave?"
      - "[Have I got to] eat this?"
    near_misses:
      - "Do we have time?"
      - "We have to go now."
    openers: ["{Do|Did} {you|we} have to", "{What|Why} do {we|I} have to", "Does it have to"]

  - id: 490
    level: A2
    type: USE
    name: "'Have to' for obligations"
    explanation: "Use have to or have got to for things that are necessary, often because of a rule."
    topics: [have to, obligation and permission]
    pattern: "<$has_to&!prev(not $adverb?) $adverb? got? $to_do>"
    unless:
      - "i $adverb? would? <have/has got? to admit/say/confess>"
      - "it/that/this/there <has got? to be> !VBN"
      - "to be joking/kidding"
    examples:
      - "We [have to] wear a uniform."
      - "Dad [has got to] work on Saturday."
      - "I [had to] show my ticket."
    near_misses:
      - "I have to admit it was fun."
      - "We don't have to wear a uniform."
    openers: ["{I|We|You|People|They} {have|had} to", "Everyone {has|had} to"]

  - id: 491
    level: B1
    type: FORM/USE
    name: "'I have to admit'"
    explanation: "Say I have to admit before something true that you are a little surprised or sorry to say."
    topics: [have to, emphasis]
    pattern:
      - "<i $adverb? do/will? have got? to admit/confess>"
      - "<i do? have got? to say> (that/,/$person)"
    examples:
      - "[I have to admit] that you were right."
      - "The soup, [I have to admit], was delicious."
      - "[I've got to admit] I was scared."
    near_misses:
      - "He had to admit his mistake."
      - "I have to leave."
    openers: ["I have to {admit|confess},", "I have to {admit|say} that", "Well, I have to admit,", "I've got to admit,"]

  - id: 492
    level: B1
    type: FORM
    name: "'Have to' as an infinitive: will have to, going to have to"
    explanation: "Have to can follow to or a modal verb, where must is not possible."
    topics: [have to]
    pattern: "<to/MD not? $adverb? have to> $adverb? VB"
    unless: "<have to> do with"
    examples:
      - "I don't want [to have to] ask again."
      - "We're going [to have to] hurry."
      - "You [will have to] wait."
    near_misses:
      - "I want to have two."
      - "We have to hurry."
    openers: ["{We are|I'm} going to have to", "{You|We|I} {will|might} have to", "I {don't|didn't} want to have to", "{It|We|They} would have to"]

  - id: 493
    level: B2
    type: USE
    name: "'You've got to …' for strong recommendations"
    explanation: "Say you've got to or you have to when you really want someone to try or enjoy something."
    topics: [have to, advice and suggestions]
    pattern:
      - "you $adverb? <have got? to> (try&!next(to/and/harder) | visit/taste/relax/watch/hear/experience&next(!PUNCT) | relax | see/read/meet this/it/that/these/him/her | check _? out | come and)"
      - "you&!prev(~do) really/definitely/absolutely <have got? to>"
      - "you <have got to> VB&!be"
    unless: "<have to try> ($ | ,)"
    examples:
      - "You[’ve got to] try this cake!"
      - "You [have to] see this film."
      - "You really [have to] come with us."
    near_misses:
      - "You have to show your passport."
      - "I've got to try harder."
    openers: ["You've got to {try|see}", "You have to {see|try} {this|it}", "You {really|definitely} have to"]

  - id: 494
    level: C2
    type: FORM
    name: "'Have to have' + past participle"
    explanation: "Have to followed by a perfect infinitive refers to something that needs to be, or must surely be, already complete."
    topics: [have to, past modals]
    pattern: "<~have got? to have $adverb? VBN/been&!:amod>"
    unless: "!MD have/has <had to have been>"
    examples:
      - "You [have to have read] the first book to follow this one."
      - "Someone [has to have seen] something."
      - "It [had to have been] an accident."
    near_misses:
      - "You have to have a ticket."
      - "You have to read the first book."
    openers: ["{You have|They have|It has|Someone had|Something has} to have <VBN>", "It {has|had} to have been", "Someone had to have known"]

  - id: 495
    level: C2
    type: USE
    name: "'It has to be …' for deductions"
    explanation: "Have to or have got to can, like must, present a conclusion as the only one that fits the facts."
    topics: [have to, modals of deduction]
    pattern:
      - "it/that/this/there $adverb? <has/had $adverb? got to be> !VBN"
      - "<have/has got? to be> joking/kidding"
      - "!i/you/we/they/he/she <has/had got? to be> (the JJS/most | one of the | a mistake/joke/coincidence/dream/trick/lie | some/an/a ADJ? explanation/reason/mistake | true/him/her)"
      - "it/that/this/there <has/had to have been>"
    unless:
      - "<had to be> (the JJS/most | one of)"
      - "<got to be> now/today/tonight/tomorrow/here/ready/quick/perfect"
    examples:
      - "This [has to be] the oldest tree in the forest."
      - "There[’s got to be] an explanation."
      - "You [have got to be] joking!"
    near_misses:
      - "The work has to be finished today."
      - "I have to be home by six."
    openers: ["{That|This|It} has to be {the most|one of the}", "{It's|That's} got to be", "There has got to be", "There {has|had} to be a reason"]

  - id: 496
    level: C2
    type: USE
    name: "'Have to have done' for prior requirements"
    explanation: "Have to have + past participle states what someone is required to have completed before they qualify."
    topics: [have to, past modals, obligation and permission]
    pattern: "!it/that/this/there/someone/somebody/something <~have got? to have $adverb? VBN/been&!:amod&!(been&!next(VBG/VBN/a/an/in))>"
    examples:
      - "Applicants [have to have passed] a swimming test."
      - "To vote, you [had to have lived] there for a year."
      - "A pilot [has to have flown] many hours before carrying passengers."
    near_misses:
      - "Applicants have to pass a swimming test."
      - "It has to have been the wind."
    openers: ["{You have|People have|They had|One has|We had} to have <VBN>", "{You have|People have|They had} to have {completed|done}"]
