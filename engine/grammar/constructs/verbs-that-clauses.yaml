category: Verbs
subcategory: patterns with that-clauses

define:
  that: "that&(:mark/IN/next($person/there))"
  everyday: "~say/~think/~know/~hope/~hear/~see/~write/~read/~remember/~forget"
  reporting: >-
    ~realise/~realize/~believe/~feel/~find/~decide/~explain/~agree/~notice/~suggest/~promise/~understand/~discover/~learn/
    ~mean/~show/~admit/~claim/~argue/~announce/~reply/~answer/~mention/~report/~state/~insist/~complain/~confirm/~deny/
    ~expect/~imagine/~suppose/~guess/~doubt/~assume/~consider/~prove/~recommend/~wish/~bet/~reckon/~suspect/~fear/~add/
    ~accept/~conclude/~indicate/~reveal/~note/~predict/~warn/~swear/~pretend/~dream/~recognise/~recognize/~regret/~ensure/
    ~demand/~propose/~declare/~estimate/~imply/~acknowledge/~observe/~confess/~shout/~whisper/~check/~request/~maintain
  told: "~tell/~promise/~remind/~inform/~warn/~assure/~convince/~persuade/~show/~teach/~advise/~notify/~reassure/~guarantee"

constructs:
  - id: 1052
    level: A2
    type: FORM
    name: "'Say', 'think', 'know' and 'hope' with a that-clause"
    explanation: "After say, think, know or hope, use that and a sentence to give the words or the idea."
    topics: [that clauses]
    pattern: "<$everyday&VERB $adverb? $that>"
    family: {name: verbs with that-clauses, word: VERB}
    examples: ["Dad [says that] dinner is ready.", "I [think that] you are right.", "we [know that] it is late"]
    near_misses: ["I know that song.", "I think you are right."]
    openers: ["{I|We} {think|thought|hope|know|knew} that", "People {say|said} that", "Remember that it"]

  - id: 1053
    level: A2
    type: FORM
    name: "Verbs with a clause and no 'that'"
    explanation: "In everyday English you can leave out that after think, hope, know and say."
    topics: [that clauses]
    pattern:
      - "<$everyday/$reporting&VERB&child(:ccomp&@finite&!child(:mark))&!~see/~show/~read/~write/~find/~add/~answer/~check !$wh/PUNCT/:mark/ADP/to/me/him/us/them/CC{0,5} :nsubj/:nsubjpass/:expl&!$wh&head(:ccomp&!child(:mark/WRB/WP)) @auxiliary/not/ADV* @verb&:ccomp>"
      - "<~think/~hope/~guess/~believe/~know/~suppose&VERB&!prev(you)&!@relative $person/there @auxiliary/not/ADV* @verb&@finite>"
    examples: ["I [think it is] a good idea.", "We [hope the weather will be] fine.", "she [said she liked] the book"]
    near_misses: ["I think that it is a good idea.", "I know where she lives."]
    openers: ["I {think|thought|hope|knew} {it|we|you}", "I guess {it|we}", "They said {it|they}"]

  - id: 1054
    level: A2
    type: FORM
    name: "'Tell someone that …': a person and then a clause"
    explanation: "After tell or promise, first say who hears the message, and then give the message."
    topics: [that clauses]
    pattern:
      - "<$told&VERB $noun_phrase $adverb? $that>"
      - "<$told&VERB me/you/him/her/us/them/PROPN> i/you/he/she/it/we/they/there @finite/@auxiliary/ADV"
      - "<$told&VERB&child(:ccomp&@finite&!child(:mark/WRB/WP)) PRP$? :dobj/:dative> :nsubj/DT/PRP$&!$wh&above(:ccomp)"
    examples: ["Anna [told me that] she was ill.", "I [promised my mum that] I would help.", "he [told us] it was easy"]
    near_misses: ["Anna told me a story.", "Anna told me to sit down."]
    openers: ["{They|Someone|She|He} told {me|us} that", "I can tell you that", "{This|It} {reminds|reminded|shows} us that"]

  - id: 1055
    level: B1
    type: FORM
    name: "'Realise', 'explain', 'decide' and other verbs with a that-clause"
    explanation: "Many verbs of speaking and thinking, such as explain, notice and agree, can take that and a clause."
    topics: [that clauses]
    pattern:
      - "<$reporting&VERB&!@passive $adverb? $that>"
      - "<~find/~point out $that>"
      - "<VERB&!$everyday/$told/~be/~seem/~appear/~happen/~make/~look&!@passive&child(:ccomp) that&:mark>"
    family: {name: verbs with that-clauses, word: VERB}
    examples: ["She [noticed that] the door was open.", "The guide [explained that] the cave was closed.", "we [agreed that] it was too far"]
    near_misses: ["She noticed that door.", "The guide said that the cave was closed."]
    openers: ["{I|We} {realised|noticed|found|decided} that", "Many people {believe|feel} that", "This {means|meant} that", "They explained that"]

  - id: 1056
    level: B1
    type: FORM
    name: "'Explain to someone that …': a preposition and then a clause"
    explanation: "With say, explain or suggest, put to and the listener before the that-clause."
    topics: [that clauses]
    pattern:
      - "<~say/~write/~point/$reporting&VERB&!~mean/~feel out? to&!next(VB) $noun_phrase $that>"
      - "<~agree/~hear/~learn/~know/~read/~argue/~understand&VERB with/from $noun_phrase $that>"
    unless: "extent/idea/fact/statement/opinion/view/notion/claim/point/belief that"
    examples: ["I [explained to the driver that] I was lost.", "She [said to me that] it was fine.", "We [heard from Tom that] you had moved."]
    near_misses: ["I told the driver that I was lost.", "She said to wait outside."]
    openers: ["{They|Someone|She|He} explained to {me|us} that", "I said to myself that", "I agree with you that", "{I|We} explained to them that"]
