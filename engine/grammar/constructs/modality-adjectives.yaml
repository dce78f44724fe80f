category: Modality
subcategory: adjectives

define:
  linking: "~be/~seem/~appear/~become/~look/~sound/~remain/~feel"
  it_is: "it (MD/~do/~have)? not? $adverb? $linking not? $adverb*"
  evident: "clear/obvious/evident/apparent/true/certain/undeniable/plain/inevitable/unquestionable/indisputable/sure"
  uncertain: "possible/likely/unlikely/probable/improbable/doubtful/conceivable/plausible/impossible/arguable/questionable"
  needed: "important/essential/necessary/crucial/vital/imperative/advisable/desirable/fundamental/urgent/preferable"
  full_clause: "(to me/us/you/him/her/them/everyone/all)? (that | $person/there/PRP$ | DT&next(_{1,3} @finite/@auxiliary))"

constructs:
  - id: 425
    level: A2
    type: FORM
    name: "'I'm sure' + clause"
    explanation: "Say I'm sure before an idea when you strongly think it is true."
    topics: [certainty and possibility]
    pattern: "<i am not? $adverb* sure> ,? (that/if/whether/$wh/$person/there | $noun_phrase $adverb? @finite/@auxiliary)"
    examples:
      - "[I'm sure] you will like it."
      - "[I am not sure] where she lives."
      - "[I’m quite sure] the shop is open."
    near_misses:
      - "I'm sure about the time."
      - "Make sure you lock the door."
    openers: ["{I'm|I am} sure {you|that|it|we}", "I'm not sure {if|what|how|why}"]

  - id: 426
    level: B1
    type: FORM
    name: "'It's important that …'"
    explanation: "Use it's important, with or without that, before a clause that says what really matters."
    topics: [that clauses]
    pattern: "<it MD? ~be not? $adverb* important> (for/to $noun_phrase)? (that/$person/everyone/everybody)"
    examples:
      - "[It's important] that everyone listens."
      - "[It is very important] you arrive on time."
      - "[It was important] that we stayed calm."
    near_misses:
      - "It's important to listen."
      - "It is an important day."
    openers: ["It {is|was} {important|very important} that", "It's important that {we|you|people|everyone}"]

  - id: 427
    level: B1
    type: FORM/USE
    name: "'If possible' to sound polite"
    explanation: "Add if possible or if it's possible to make a wish or request softer."
    topics: [requests and offers]
    pattern: "<if&!prev(~know/~ask/~wonder/~see) (it/that/this? would? ~be)? (at all)? possible>"
    unless:
      - "if it was possible to"
      - "~love/~hate/JJR/RBR/more <if possible>"
    examples:
      - "[If possible], I'd like a seat by the window."
      - "Please call before six [if that is possible]."
      - "Come early [if at all possible]."
    near_misses:
      - "Come as early as possible."
      - "I don't know if it is possible."
    openers: ["{If possible|If it is possible|If at all possible},", "If possible, {I|we|you}", "… if possible"]

  - id: 428
    level: B1
    type: FORM/USE
    name: "'It is possible to …', 'It is necessary to …'"
    explanation: "Use it is + an adjective such as possible or necessary + to to make a point without naming anyone."
    topics: [certainty and possibility]
    pattern: "<it MD? not? $adverb? ~be not? $adverb* $needed/possible/impossible/compulsory/obligatory/unnecessary/useless/difficult/hard/easy/easier/better/best/wise/normal/fair/safe/reasonable/useful not? to> $adverb? VB"
    examples:
      - "[It is possible to] hire bikes here."
      - "[It's essential to] drink enough water."
      - "[It was not necessary to] book."
    near_misses:
      - "It is possible that we will hire bikes."
      - "It is close to the station."
    openers: ["It {is|was} {possible|important|not necessary|impossible|easy|hard} to"]

  - id: 429
    level: B1
    type: FORM
    name: "'It is' + adjective + 'for someone to …'"
    explanation: "Put for + a person between the adjective and to, to say who something is easy, hard or important for."
    topics: [gerunds and infinitives]
    pattern: "<(it MD? not? $adverb? ~be | ~be not? it | MD it be) not? $adverb* ADJ for $noun_phrase (and/of $noun_phrase)? not? to> $adverb? VB"
    examples:
      - "[It is hard for me to] get up early."
      - "[It's not safe for small children to] swim here."
      - "[Would it be possible for us to] leave at two?"
    near_misses:
      - "It is hard to get up early."
      - "It is good for you."
    openers: ["It {is|was} {important|hard|easy} for {me|us|people} to", "It is possible for you to"]

  - id: 430
    level: B2
    type: FORM
    name: "'It seems clear that …': it + linking verb + adjective + clause"
    explanation: "Use it + is or seems + an adjective such as clear or likely to comment on the clause that follows."
    topics: [certainty and possibility, that clauses]
    pattern: "<$it_is $evident/$uncertain/$needed> $full_clause"
    unless: "<it ~be $adverb* ADJ> DT ADJ? NOUN that/which"
    examples:
      - "[It seems likely] that the match will be cancelled."
      - "[It became obvious] we were lost."
      - "[It is true] that cats sleep a lot."
    near_misses:
      - "It seems easy to get lost."
      - "It is clear today."
    openers: ["It {seems|seemed|is|was} {clear|obvious|possible|likely} that", "It is true that"]

  - id: 431
    level: B2
    type: FORM/USE
    name: "'It is likely that …' for cautious claims"
    explanation: "Begin with it is likely, possible or unlikely that to avoid sounding too certain."
    topics: [certainty and possibility, that clauses]
    pattern:
      - "<$it_is $uncertain> $full_clause"
      - "<it ~seem/~appear $adverb* $evident> $full_clause"
    examples:
      - "[It is possible] that the letter got lost."
      - "[It seems unlikely] that prices will fall."
      - "[It's quite likely] he has forgotten."
    near_misses:
      - "It is obvious that the letter got lost."
      - "It is possible to send a letter."
    openers: ["It {is|was|seems|seemed} {likely|possible|unlikely} that"]

  - id: 432
    level: B2
    type: FORM
    name: "Subject + 'be likely', 'sure' or 'certain' + infinitive"
    explanation: "Put be + likely, unlikely, sure or certain + to after the subject to say how probable something is."
    topics: [certainty and possibility, modal expressions]
    pattern: "<~be/~seem&!@imperative&!prev(^ | please/,) not? $adverb* likely/unlikely/sure/certain/bound/liable/apt to> $adverb? VB/have"
    examples:
      - "The roads [are likely to] be busy."
      - "She [is sure to] win."
      - "They [are unlikely to] have heard the news."
    near_misses:
      - "It is likely that the roads will be busy."
      - "Be sure to write."
    openers: ["{People are|You are|We are|It is|They were|It was} {likely|unlikely} to", "{You are|It is|It was} {sure|certain} to"]

  - id: 433
    level: B2
    type: FORM/USE
    name: "'It is clear that …' for highlighting a point"
    explanation: "Open with it is clear, obvious or essential that to draw attention to the point that follows."
    topics: [emphasis, that clauses]
    pattern: "<$it_is $evident/$needed/surprising/amazing/interesting/strange/remarkable/significant/natural/unbelievable/incredible> $full_clause"
    unless: "<it ~be $adverb* ADJ> DT ADJ? NOUN that/which"
    examples:
      - "[It is clear] that we need a new plan."
      - "[It's essential] that nobody is left behind."
      - "[It was obvious] she had practised."
    near_misses:
      - "It is possible that we need a new plan."
      - "The water is clear."
    openers: ["It {is|was} {clear|essential|obvious|interesting|surprising} that", "It seems obvious that"]

  - id: 434
    level: C1
    type: FORM/USE
    name: "'Quite likely', 'almost certain': softening adjectives of certainty"
    explanation: "A degree adverb such as quite, fairly or almost tones down an adjective of certainty or probability."
    topics: [certainty and possibility, adverbs of degree]
    pattern:
      - "<quite/fairly/almost/rather/reasonably/virtually/practically/hardly/somewhat/nearly/relatively/scarcely/barely probable/likely/unlikely/certain/possible/improbable/doubtful/inevitable/evident/obvious/plausible>"
      - "<fairly/reasonably/virtually/almost/practically sure/impossible/clear/confident>"
    examples:
      - "A delay is [fairly likely]."
      - "It is [virtually certain] that sea levels will rise."
      - "It seems [rather unlikely] that he forgot."
    near_misses:
      - "A delay is likely."
      - "The room is quite small."
    openers: ["It {is|was|seems} {quite likely|quite possible|almost certain|rather unlikely} that", "{I am|I was} fairly {certain|sure}", "It {is|was} almost impossible to"]

  - id: 435
    level: C1
    type: FORM/USE
    name: "'Highly unlikely', 'perfectly clear': strengthening adjectives of certainty"
    explanation: "A strong adverb such as highly, perfectly or absolutely adds force to an adjective of certainty or necessity."
    topics: [certainty and possibility, adverbs of degree, emphasis]
    pattern: "<highly/perfectly/absolutely/painfully/blindingly/glaringly/abundantly/extremely/entirely/utterly/totally/completely/patently/vitally/crucially/increasingly/blatantly/strictly $evident/$uncertain/essential/necessary/crucial/vital/imperative/advisable&!true/sure>"
    unless: "<strictly> necessary"
    examples:
      - "It is [highly unlikely] that anyone noticed."
      - "She made it [perfectly clear] that she disagreed."
      - "Clean water is [absolutely essential]."
    near_misses:
      - "It is unlikely that anyone noticed."
      - "The cake is absolutely delicious."
    openers: ["It {is|was} {highly unlikely|highly likely|perfectly clear|absolutely essential|entirely possible}", "{People|You} are highly likely to", "I {am|was} absolutely certain"]
