category: Clauses
subcategory: coordinated

define:
  joins: "and/but/or"
  operator: "MD/am/is/are/was/were/do/does/did/have/has/had"
  event: "@past_simple&@main"
  next_event: "(!@verb){0,6} $event"

constructs:
  - id: 169
    level: A1
    type: FORM
    name: "Two main clauses with 'and', 'but' or 'or'"
    explanation: "Join two short sentences with and, but or or to make one longer one."
    topics: [conjunctions, statements]
    pattern: "@finite ... <$joins&!next(:conj&!@verb)> $adverb? (there/this/that | $noun_phrase) (AUX/not/ADV)* @finite&@main&!@question"
    examples:
      - "I am ten [and] my sister is six."
      - "We like the park, [but] it is far away."
      - "You can stay here [or] you can come with me."
    near_misses:
      - "My sister and I are at home."
      - "We sing and dance."
    openers: ["{It is|It was} <JJ> … {and it|but it}", "{It is|It was} {good|hard}, {and|but} {it|I}", "I like it, and I", "I tried it, and it"]

  - id: 170
    level: A1
    type: FORM
    name: "Two verbs with one subject"
    explanation: "When the same person does two things, you do not need to say I, he or she again."
    topics: [conjunctions, ellipsis]
    pattern: "<$joins $adverb? (AUX/not)* @verb&:conj&!child(:nsubj/:nsubjpass/:expl)&!@imperative/@ing/@participle>"
    unless: "ADJ NOUN <or/and VBP/VB&prev(_)&head(NOUN)>"
    examples:
      - "I get up [and eat] breakfast."
      - "She sits in the garden [and reads] a book."
      - "We went to the shop [but didn't buy] anything."
    near_misses:
      - "I get up and I eat breakfast."
      - "She has a book and a pen."
    openers: ["{I|We|They} <VBD> … and", "{I|We|They} stopped and", "{I|We|People} {stop|go} and", "You can {stop|try it} and"]

  - id: 171
    level: A2
    type: FORM/USE
    name: "A chain of instructions with 'and' and 'then'"
    explanation: "Join steps with commas, and and then to tell someone what to do in order."
    topics: [imperatives, conjunctions]
    pattern:
      - "<@imperative/(VB&prev(so/first/please ,?)&!@finite)&!let ... (then | after that) ,? (you MD?)? VB/VBP&!do>"
      - "<@imperative&!before(MD/@infinitive) ... , @imperative ... and VB>"
      - "<first ,? you MD? VB/VBP ... then you MD? VB/VBP>"
      - "^ <go/take/turn/walk/cross/get/put/catch/follow ... then VB/VBP/turn/walk>"
    examples:
      - "[Cross the bridge and then turn] left."
      - "[Wash the rice, add water and cook] it slowly."
      - "[Take the number 6 bus, then walk] up the hill."
    near_misses:
      - "We crossed the bridge and then turned left."
      - "Wash the rice."
    openers: ["First, <VB> … and then", "{Start slowly|Take your time|Take a look|Think about it|Choose one}, and then"]

  - id: 172
    level: B1
    type: FORM/USE
    name: "A chain of main clauses in a story"
    explanation: "Link three or more past events with and, but, so and then to keep a story moving."
    topics: [conjunctions, past simple]
    pattern:
      - "<@past&@main ... but/so/then $next_event ... and/but/so/then $next_event>"
      - "<@past&@main ... and $next_event ... but/so/then $next_event>"
    examples:
      - "The door was [locked, so we went round the back, but we found] nobody."
      - "She [opened the box and found a key, but it didn't fit]."
      - "I [called him but he was out, so I left] a note."
    near_misses:
      - "The door was locked, so we went home."
      - "She opens the box and finds a key, but it doesn't fit."
    openers: ["{I|We|They} tried, but it was hard, so", "{I|We} {stopped and thought|looked and waited}, but", "It was hard, but {I|we} kept going, and"]

  - id: 173
    level: B1
    type: FORM
    name: "'Either … or' with two actions"
    explanation: "Use either before one verb or clause and or before another to offer two things to do."
    topics: [conjunctions]
    pattern:
      - "<either to? $adverb? VERB/AUX ... or> ($person? MD/to? $adverb? VERB/AUX)"
      - "<either $person/there ... @finite ... or> $person/there"
    examples:
      - "We can [either take a taxi or] wait for the bus."
      - "[Either you wash up or] you dry."
      - "On Sundays I [either read or] play the guitar."
    near_misses:
      - "We can take either a taxi or a bus."
      - "I can't wait either."
    openers: ["{You|We|I} {can|could} either <VB> … or", "{I|We|They} either <VBD> … or", "{You|We} {can|could} either {wait|do that} or"]

  - id: 174
    level: B1
    type: FORM
    name: "Joining two clauses of the same kind"
    explanation: "Use and, but or or to join two matching parts, such as two because-clauses or two infinitives."
    topics: [conjunctions]
    pattern:
      - "<$joins (!@verb/,){0,6} @verb&:conj&head(@subordinate&child(:mark/WRB/WP) | @infinitive/@ing)>"
      - "<$joins because/if/when/that&:mark/WRB (!@finite){1,6} @finite&:conj>"
    unless:
      - "VB/VBG <and/or VB/VBG> ($ | PUNCT)"
      - "^ (!%B1){1,10} $"
    examples:
      - "We stayed in because it was cold [and the wind was] strong."
      - "After I leave school, I hope to travel [and to learn] new languages."
      - "Call me if you get lost [or if you need] a lift."
    near_misses:
      - "We stayed in because of the cold and the wind."
      - "It was cold and we stayed in."
    openers: ["If you want to learn something and", "{I like it|It works} because it is simple and it", "{I liked it|It worked} because it was simple and it", "{It is|It was} important to keep trying and to", "{We|You} can improve by asking questions and"]

  - id: 175
    level: B2
    type: FORM/USE
    name: "'Neither … nor' with two actions"
    explanation: "Put neither before one verb and nor before the next to stress that both things are untrue."
    topics: [conjunctions, negation]
    pattern: "<neither VERB/AUX&!next($person)&!(VBN/VBG&prev(~be neither)) ... nor> !DT/PRP$/ADJ/PROPN"
    examples:
      - "The old man [neither spoke nor] moved."
      - "I can [neither sing nor] play an instrument."
      - "They [neither answered my letter nor] returned my money."
    near_misses:
      - "He has neither a phone nor a computer."
      - "The old man did not speak or move."
    openers: ["{I|We|They} neither {know|knew|want|wanted} nor", "{I|We|They} neither <VBD> … nor", "{I|We} {can|could} neither <VB> … nor"]

  - id: 176
    level: B2
    type: FORM/USE
    name: "'Not only … but' joining two clauses"
    explanation: "Not only before one verb or clause prepares the reader for a second, stronger one after but also."
    topics: [conjunctions, emphasis]
    pattern:
      - "<not only because/when/if/that/to ... but also?> because/when/if/that/to"
      - "PRP/NOUN/PROPN/AUX/to/WDT/WP <not only AUX* @verb ... but> also? $person? (AUX/also)* @verb"
    examples:
      - "I cycle [not only because it is cheap but also] because it is fun."
      - "She [not only wrote the play but] also directed it."
      - "The storm [not only flooded the road, but] it also cut the power."
    near_misses:
      - "She wrote not only plays but also poems."
      - "Not only did she write the play, but she also directed it."
    openers: ["{It|They|We|I} not only <VBD> … but also", "{It not only helps|You can not only} … but also", "It {matters|mattered} not only because … but also because", "It not only saves time but also", "It not only saved time but also"]

  - id: 177
    level: C1
    type: FORM/USE
    name: "'Not only was it …, but': inverted first clause"
    explanation: "When not only comes first, invert the subject and auxiliary, then complete the thought in a second clause."
    topics: [inversion, conjunctions, emphasis]
    pattern: "(^ | ,/`;`/`:`/`-`/CC/that/because/as/since) <not only $operator (there/this/that | $noun_phrase)> ... but/also/well/too/,"
    examples:
      - "[Not only was the hall] freezing, but the lights also failed."
      - "[Not only can she] ski, but she also teaches others."
      - "[Not only have they] raised prices, they have also cut services."
    near_misses:
      - "The hall was not only freezing but also dark."
      - "Not only children but also adults enjoy it."
    openers: ["Not only {is it|was it|are they|were they|can you|do we} … but", "Not only {is|was} it {useful|easy|interesting}, but"]

  - id: 178
    level: C2
    type: FORM/USE
    name: "Negative clause + 'nor' with inversion"
    explanation: "Attach a second denial to a negative clause with nor + auxiliary + subject, giving the two equal force."
    topics: [inversion, conjunctions, negation]
    pattern: "not/never/no/nobody/nothing/none/neither ... <nor $operator (there/this/that | $noun_phrase)>"
    examples:
      - "He did not ask for help, [nor did he] want any."
      - "The wreck was never raised; [nor was its cargo]."
      - "We have no map, [nor do we] need one."
    near_misses:
      - "He wanted neither help nor pity."
      - "He did not ask for help, and he did not want any."
    openers: ["It is not {easy|simple}, nor is it", "It was not {easy|simple}, nor was it", "I do not know, nor do I", "I did not know, nor did I", "We cannot know, nor can we", "{It is|It was} not <JJ> … nor"]
