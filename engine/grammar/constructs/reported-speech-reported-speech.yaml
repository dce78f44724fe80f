category: Reported speech
subcategory: reported speech

define:
  quote: '`"`/`''`'
  listener: "($object_pronoun | PROPN+ | everyone/everybody | DT/PRP$ (ADJ/:compound)* NOUN/PROPN)"
  speaker: "(i/he/she/we/they/you | PROPN+ | someone/somebody/everyone | DT/PRP$ (ADJ/:amod/:compound)* NOUN/PROPN)"
  clause_opening: "there/this/PRP/DT/PRP$/PROPN/NOUN/$indefinite"
  to_verb: "(!@finite/$quote/,/`:`/CC/WP/WRB){0,8}"
  backshifted: "@past/(@modal&aux(would/could/might))"
  says: >-
    ~say/~ask/~answer/~reply/~shout/~whisper/~cry/~think/~tell/~exclaim/~scream/~yell/~call/~add/~explain/~continue/
    ~mutter/~murmur/~wonder/~announce/~insist/~suggest/~sigh/~laugh/~respond/~repeat/~beg/~warn/~declare/~remark/~admit/~agree
  said: "$says&!VBG/VB"
  quote_ends: "(,/`?`/`!`/`.`/`...` $quote ,? | $quote ,)"
  manner: "-ly&ADV&!only/really/finally/recently/actually/simply/usually/probably/previously/immediately"
  orders: "~ask/~tell/~order/~beg/~instruct/~command/~urge/~warn/~advise/~remind"
  reports: "said/told/asked/promised/explained/announced/informed/replied/mentioned"

constructs:
  - id: 1143
    level: A2
    type: FORM
    name: "Reported statements with 'say'"
    explanation: "Use say or said + (that) to give another person's words in your own way."
    topics: [reported speech]
    pattern:
      - "<~say&!prev(MD/to/be/is/was $adverb?)&!prev(let us) (to $listener)? that> (!@finite/$quote){1,12} @finite"
      - "<says/said (to $listener)?> $clause_opening $to_verb @finite&!@question"
    examples:
      - "Tom [says that] he is hungry."
      - "The teacher [said] we can go home early."
      - "My friends [said that] they like my drawing."
    near_misses:
      - "Tom said hello."
      - 'Tom said, "I am hungry."'
    openers: ["{People|Some people|They|Experts} {say|said} that", "{Everyone|Someone|I|She|He} said that"]

  - id: 1144
    level: A2
    type: FORM
    name: "Reported statements with 'tell'"
    explanation: "Use tell or told + a person + (that) to say what someone said to them."
    topics: [reported speech]
    pattern:
      - "<~tell&!prev(MD/to $adverb?) $listener that> (!@finite/$quote){1,12} @finite"
      - "<tells/told $listener> $clause_opening $to_verb @finite&!@question/@relative"
    examples:
      - "Anna [told me that] she has a new puppy."
      - "I [told my dad] I was tired."
      - "He always [tells us that] we work hard."
    near_misses:
      - "Anna told me a story."
      - "Dad told me to go to bed."
    openers: ["{Someone|They|She|He} told {me|us} that", "{I|We} told them that", "People {tell|told} me that"]

  - id: 1145
    level: B1
    type: FORM
    name: "Reported statements with a change of tense"
    explanation: "After said or told, move the verb one step back in time, so that is becomes was and will becomes would."
    topics: [reported speech]
    pattern:
      - "<(said (to $listener)? | told $listener) that (!@finite/$quote){1,12} $backshifted>"
      - "<(said (to $listener)? | told $listener) $clause_opening $to_verb $backshifted&!@question/@relative>"
    examples:
      - "She [said that she had lost] her ticket."
      - "They [told us they would be] late."
      - "The guide [said the cave was] dangerous."
    near_misses:
      - "She says that she has lost her ticket."
      - 'The guide said, "The cave was closed."'
    openers: ["{They said that they|I said that I|She said that she|He said that he} {had|would}", "{They|Someone|Everyone} said that it was", "{They|Someone} told {me|us} that it was"]

  - id: 1146
    level: B1
    type: FORM
    name: "Reported yes/no questions with 'if' or 'whether'"
    explanation: "Report a yes/no question with ask + if or whether, and put the subject before the verb."
    topics: [reported questions, reported speech]
    pattern: "<~ask/~enquire/~inquire $listener? $adverb? if/whether>"
    examples:
      - "The driver [asked us if] we had tickets."
      - "I [asked whether] the pool was open."
      - "Mum is [asking if] you want some soup."
    near_misses:
      - "The driver asked us for our tickets."
      - "If the pool is open, we will swim."
    openers: ["{I|We|They|Someone|She|He} asked {if|whether}", "People often ask {if|whether}", "Someone asked me if"]

  - id: 1147
    level: B1
    type: FORM
    name: "Reported wh- questions"
    explanation: "Report a question with ask + a question word, followed by normal statement word order."
    topics: [reported questions, reported speech]
    pattern: "<(~ask/~enquire/~inquire $listener? | wanted to know) $wh> (!@finite/to/$quote/,/CC){0,8} @finite"
    unless:
      - "<~ask&@imperative>"
      - "~ask (DT/PRP$ (ADJ/:compound)* NOUN | everyone/everybody) <who/which&verb(@relative)>"
      - "~ask DT (ADJ/:compound)* NNS <who>"
      - "~ask _{0,3} <when> $person noticed/saw/realised/realized/heard"
    examples:
      - "A tourist [asked me where] the station was."
      - "We [asked how] much the tickets were."
      - "The nurse [wanted to know what] I had eaten."
    near_misses:
      - "Where is the station?"
      - "A tourist asked me the way."
      - "We asked the people who lived there."
    openers: ["{I|We|They|Someone} asked {what|why|how}", "People often ask {why|what}", "{She|He} asked me what"]

  - id: 1148
    level: B1
    type: FORM/USE
    name: "Reported thoughts with 'wonder'"
    explanation: "Use wonder + a question word to report a question that someone asks in their own mind."
    topics: [reported questions]
    pattern: "<~wonder&!prev(no/a/the) $wh/whether> (!@finite/to/$quote){0,8} @finite"
    examples:
      - "Leo [wondered where] everyone had gone."
      - "I [wonder why] the sky is blue."
      - "We were [wondering who] had sent the flowers."
    near_misses:
      - "No wonder you are tired."
      - "Where has everyone gone?"
    openers: ["{I wonder|I wondered|We wondered|They wondered|You may wonder} {what|why|how}"]

  - id: 1149
    level: B1
    type: FORM
    name: "Direct speech with the reporting verb first"
    explanation: "Name the speaker and a verb such as said first, then give the exact words in speech marks."
    topics: [direct speech]
    pattern:
      - "<$says&!(~call&VBN)&!before($quote_ends $speaker? _) (to? $listener)? $adverb?> (,/`:` $quote | `\"`&!prev(called _)) !PUNCT"
      - "<said/asked/answered/replied/shouted/thought (to? $listener)?> `:`"
    unless:
      - "to <think/say> , $quote $speaker $said"
      - "what $speaker <~call>"
      - "<~say> `\"` !@capital&!i (!@verb/$quote){0,5} $quote"
      - "<~call $listener> ,? $quote"
      - "what it <~call>"
    examples:
      - 'Grandpa [said], "Dinner is ready."'
      - 'Then she [asked me]: "Is this your bag?"'
      - 'I [thought], "This is my lucky day."'
    near_misses:
      - '"Dinner is ready," said Grandpa.'
      - "Grandpa said that dinner was ready."
    openers: ["{I|They|She|He|Someone} {said|asked}, \"", "I thought, \"", "People often {say|ask}, \""]

  - id: 1150
    level: B1
    type: FORM
    name: "Direct speech with the reporting verb last"
    explanation: "Give the exact words in speech marks first, then add who said or thought them."
    topics: [direct speech]
    pattern:
      - "$quote_ends <$speaker $adverb? $said&!next(,/`:` $quote)>"
      - "!$says `\"` <i/he/she/we/they $said&!next(,/`:` $quote)>"
      - "^ <i/he/she/we/they said/asked/answered/replied/shouted/whispered/exclaimed/thought> $manner? $"
    examples:
      - '"Mind the step," [he said].'
      - '"I can see the sea," [my sister shouted].'
      - '"What a mess," [I thought].'
    near_misses:
      - 'He said, "Mind the step."'
      - "My sister shouted that she could see the sea."
    openers: ["\"{I know|Of course|Yes},\" {I|she|he|they} said"]

  - id: 1151
    level: B1
    type: FORM
    name: "Reported requests and orders: 'ask' or 'tell' someone to"
    explanation: "Use ask or tell + a person + to + verb to report what someone wanted that person to do."
    topics: [reported speech, gerunds and infinitives]
    pattern: "~ask/~tell/~order/~beg/~instruct&!@imperative $listener to VB"
    examples:
      - "The coach [told us to run] faster."
      - "I [asked my neighbour to water] the plants."
      - "She keeps [telling me to tidy] my desk."
    near_misses:
      - "The coach told us a joke."
      - "The coach told us not to run."
    openers: ["{They|Someone|She|He} {asked|told} me to", "{I|We} asked them to", "They {ask|tell|told} us to"]

  - id: 1152
    level: B1
    type: FORM/USE
    name: "Reporting future times: 'the next day'"
    explanation: "When you report words about the future, tomorrow often becomes the next day, unless that time is still to come."
    topics: [reported speech]
    pattern:
      - "$reports (!$quote/but/,)* would/will/to/could/(VBG&prev(was/were)) (!$quote/but/and)* <the next/following $time_noun | the day/week after&!next(DT/PRP) | tomorrow | next $time_noun>"
      - "$reports (!$quote/but)* <next $time_noun> (!$quote)* will/would"
    examples:
      - "She said she would ring [the next day]."
      - "They told us to come back [the following week]."
      - "Sam said that he will bring it [tomorrow]."
    near_misses:
      - "She rang the next day."
      - "They said that they had come the day before."
    openers: ["{They said they|I said I|We said we} would <VB> … the next day", "They told {me|us} to <VB> … the next day", "{I said that the next day I|They said that the next day they} would"]

  - id: 1153
    level: B2
    type: FORM
    name: "Direct speech with the reporting verb in the middle"
    explanation: "Break a quotation at a natural pause and put the speaker and reporting verb between its two parts."
    topics: [direct speech]
    pattern: "$quote_ends <$speaker $said | $said $speaker> (to? $listener)? $adverb? ,/`:`/`.`? $quote !PUNCT"
    examples:
      - '"If we leave now," [she said], "we will be home by dark."'
      - '"Well," [replied the farmer], "that depends on the rain."'
      - '"This time," [I thought], "I am going to win."'
    near_misses:
      - '"We will be home by dark," she said.'
      - 'She said, "We will be home by dark."'
    openers: ["\"{Well|Yes|You know},\" {I|she|he|they} said, \""]

  - id: 1154
    level: B2
    type: FORM
    name: "Direct speech with the verb before the speaker: 'said Anna'"
    explanation: "After a quotation, the reporting verb can come before a name or noun, as is common in stories."
    topics: [direct speech, inversion]
    pattern:
      - "($quote_ends | !$person `\"`) <$said&!told (PROPN+ | DT/PRP$/one (ADJ/:amod/:compound)* NOUN/PROPN)>"
      - "^ <said/asked/replied/cried/shouted/whispered/answered (PROPN+ | DT/PRP$ (ADJ/:amod/:compound)* NOUN/PROPN)> $adverb? ($ | ,)"
    examples:
      - '"Follow me," [whispered the guide].'
      - '"It is too heavy," [said Maria].'
      - '"That is mine," [cried a small boy].'
    near_misses:
      - '"Follow me," the guide whispered.'
      - "Maria said that it was too heavy."
    openers: ["\"{I know|Yes|Of course},\" {said|replied} {the|my}", "\"Why?\" asked {the|my}"]

  - id: 1155
    level: B2
    type: FORM
    name: "Reporting verb with an adverb: 'she said softly'"
    explanation: "Add an adverb to the reporting verb to show how the words were spoken."
    topics: [direct speech, adverbs of manner]
    pattern:
      - "<$said&sent($quote)&!called/thought/added/continued $speaker? (to? $listener)? very/rather/quite? $manner>"
      - "<$manner&!$frequency_adverb $said&sent($quote)&!called/thought/added/agreed/continued/suggested> (to? $listener)? (,/`:`? $quote | $)"
      - "^ $speaker <said/asked/replied/answered/whispered $manner> $"
    examples:
      - '"Good night," she [said softly].'
      - '"That is not fair," [shouted Max angrily].'
      - 'He [politely asked], "May I sit here?"'
    near_misses:
      - '"Good night," she said.'
      - "She closed the door softly."
    openers: ["{I|She|He|They} {said quietly|asked politely|replied calmly}, \"", "\"I know,\" {I|she|he} said <RB>"]

  - id: 1156
    level: B2
    type: FORM
    name: "Reported negative orders: 'tell' someone 'not to'"
    explanation: "Put not before the to-infinitive to report that someone was asked or told to avoid doing something."
    topics: [reported speech, negation]
    pattern: "$orders $listener? (not to | to not) VB"
    unless:
      - "<~ask&!@passive> not/to"
      - "in <order>"
    examples:
      - "The ranger [told us not to feed] the bears."
      - "I [asked my brother not to touch] my things."
      - "We were [warned not to swim] there."
    near_misses:
      - "The ranger didn't tell us to feed the bears."
      - "I asked my brother to help."
      - "We whispered in order not to wake the baby."
    openers: ["{They|Someone|She|He} {told|asked} me not to", "{I|We} {told|asked} them not to", "{We are|We were|I was} told not to"]

  - id: 1157
    level: B2
    type: FORM/USE
    name: "Quoting a written source: 'the article says that'"
    explanation: "Report what a text says in the present simple, because its words are still there to be read."
    topics: [reported speech, present simple]
    pattern: >-
      <~advertisement/~advert/~ad/~article/~report/~brochure/~leaflet/~letter/~email/~website/~book/~notice/~sign/~study/~survey/
      research/~newspaper/~magazine/~guide/~guidebook/~label/~text/~author/~writer/~contract/~law/~rule/~instruction/~programme/
      ~poster/~review/~paper/~document/~message/~note/~proverb/~statistic/~forecast (IN $noun_phrase)? $adverb?
      says/say/states/state/claims/claim/mentions/suggests/suggest/reports/explains/argues/shows/show/indicates&VERB that?>
      $clause_opening/ADJ/VBG/NUM $to_verb @present/@modal&!@relative
    examples:
      - "The [leaflet says that] the museum opens at nine."
      - "A recent [study suggests that] teenagers need more sleep."
      - "Your [website clearly states that] delivery is free."
    near_misses:
      - "The leaflet said that the museum opened at nine."
      - "My uncle says that delivery is free."
    openers: ["{Research shows|Research suggests|Studies show|One study suggests|One article says|A recent report states|The rules say} that"]

  - id: 1158
    level: B2
    type: FORM/USE
    name: "Reported thoughts in the past continuous: 'I was wondering why'"
    explanation: "Use was or were wondering or thinking + a question word to describe a question that was on someone's mind."
    topics: [reported questions, past continuous]
    pattern: "was/were $adverb* (wondering/thinking/considering/deciding/imagining/guessing | asking -self/-selves) about/of? $wh/whether"
    examples:
      - "I [was wondering where] you had put the keys."
      - "They [were thinking how] to get across the river."
      - "She [was still considering which] course to take."
    near_misses:
      - "I wondered where you had put the keys."
      - "They were thinking about lunch."
    openers: ["{I was|We were|They were|Everyone was} wondering {what|why|how}", "{I was|We were} thinking about how"]

  - id: 1159
    level: B2
    type: FORM/USE
    name: "Reporting past times: 'the day before'"
    explanation: "In a report of earlier words, yesterday becomes the day before or the previous day, and the tense moves back too."
    topics: [reported speech]
    pattern:
      - "$reports/admitted/claimed (!$quote/but)* <the previous $time_noun | the $time_noun before&!next(DT/PRP/PRP$/VBG/NOUN/PROPN)>"
      - "$reports/admitted/claimed (!$quote/but)* had (!$quote/but)* <NUM/a few? $time_noun earlier/before/previously&!next(DT/PRP/PRP$/VBG/NOUN/PROPN)>"
    unless: "said/told (to? $object_pronoun)? <the previous _> $"
    examples:
      - "He said that he had arrived [the day before]."
      - "She told me it had snowed [the previous night]."
      - "They explained that the shop had closed [two years earlier]."
    near_misses:
      - "He arrived the day before."
      - "She told me it snowed yesterday."
    openers: ["{They said they|I said I|She said she|He said he} had <VBN> … the day before", "{They|Someone|I} said that the previous {day|week}"]
