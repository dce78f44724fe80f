category: Clauses
subcategory: phrases and exclamations

define:
  opens: '(^ | ,/`;`/`:`/`-`/`"`/UH | ^ CC)'
  subject: "(this/that/there | $noun_phrase)"

constructs:
  - id: 214
    level: A2
    type: FORM
    name: "Exclamations with 'What a …!'"
    explanation: "Use what a + a noun to show a strong feeling about something."
    topics: [exclamations]
    pattern: "$opens <what a/an (ADV? ADJ/:amod/:compound/,)* NOUN>"
    examples:
      - "[What a lovely garden]!"
      - "Oh, [what a mess]!"
      - "[What a big dog] you have!"
    near_misses:
      - "What is a mammal?"
      - "I don't know what a mammal is."
    openers: ["What {a|an} <JJ>", "What a {great|nice|good|strange}", "What an interesting"]

  - id: 215
    level: A2
    type: FORM
    name: "'What a pity' + a clause"
    explanation: "Say what a pity (that) before something that you are sorry about."
    topics: [exclamations, that clauses]
    pattern: "<what a pity/shame that?> ,? $subject (!@finite){0,4} @finite"
    examples:
      - "[What a pity] it is raining!"
      - "[What a pity that] the zoo was closed."
      - "[What a shame] you can't stay."
    near_misses:
      - "What a pity!"
      - "What a pretty hat you have!"
    openers: ["What a {pity|shame} {that|you|it|we}"]

  - id: 216
    level: B1
    type: FORM
    name: "Exclamations with 'How' + adjective"
    explanation: "Use how + an adjective alone to react to news."
    topics: [exclamations]
    pattern:
      - "(^ | `\"`/UH | UH/wow/oh , | ^ CC) <how very? ADJ/VBG/VBN/-ful/kind&!much/many/long/old/far&!after(`?`)> ($ | PUNCT&!HYPH | of/for/to)"
      - ", <how ADJ&!much/many/long/old/far> `!`"
    examples:
      - "[How strange]!"
      - "Oh, [how kind] of you!"
      - "You won? [How wonderful]!"
    near_misses:
      - "How old are you?"
      - "I know how strange it is."
    openers: ["How {interesting|wonderful|exciting|lovely|strange|sad|funny}!", "Oh, how nice!"]

  - id: 217
    level: B1
    type: FORM
    name: "Exclamations with 'How' + adjective + clause"
    explanation: "Use how + an adjective + a subject and verb to show surprise or strong feeling."
    topics: [exclamations]
    pattern: "(^ | `\"`/UH | UH , | ^ CC) <how very? ADJ/VBN&!much/many&!after(`?`) $subject (AUX/ADV)* ~be/~look/~seem/~feel/~become/~sound/~grow/~get/~smell/~taste/~make&@verb>"
    unless: "^ <how> (!PUNCT/CC/that/when)+ ~be to VB (!PUNCT/CC/that)+ is/was"
    examples:
      - "[How tall you are]!"
      - "[How quiet the house seems] today!"
      - "Oh, [how happy we were]!"
    near_misses:
      - "How tall are you?"
      - "Tell me how tall you are."
    openers: ["How {nice|strange|wonderful|different} it {is|was}", "How lucky {you are|we are|we were}", "How happy I was"]

  - id: 218
    level: B2
    type: FORM/USE
    name: "Negative questions as exclamations"
    explanation: "A negative question such as 'Isn't it lovely!' can express delight or surprise instead of asking anything."
    topics: [exclamations, negative questions]
    pattern:
      - "$opens <is/are/was/were/would/does/did/has/will not&@contracted $subject> !PUNCT ... `!`"
      - "^ <is/was/would/does not&@contracted it/that/this/she/he> be/sound/look? just/so? great/wonderful/amazing/lovely/fantastic/marvellous/exciting/nice/beautiful/brilliant/incredible/cool/funny/awesome"
    examples:
      - "[Isn't this] a splendid view!"
      - "[Hasn't she] grown!"
      - "[Wouldn't that] be amazing?"
    near_misses:
      - "Isn't this your seat?"
      - "This isn't a splendid view!"
    openers: ["{Isn't|Wasn't} {that|it} {wonderful|amazing|great}", "Wouldn't it be great", "Doesn't that sound great"]

  - id: 219
    level: C2
    type: FORM
    name: "Exclamations with 'How' + clause"
    explanation: "How placed directly before a statement gives a literary intensity to the feeling that the verb expresses."
    topics: [exclamations]
    pattern:
      - "(^ | UH ,? | ^ CC) <how&!after(`?`) $person (AUX/ADV)* ~love/~wish/~long/~hate/~miss/~envy/~laugh/~enjoy/~regret/~admire/~adore/~yearn/~cry/~suffer/~dread>"
      - "(^ | UH ,? | ^ CC) <how&!after(`?`)&!next(ADJ/ADV) $noun_phrase (AUX/ADV)* @finite&!aux(can)> (!@finite)* `!`"
    examples:
      - "[How we laughed] that night!"
      - "Oh, [how I miss] the mountains."
      - "[How the years have flown]!"
    near_misses:
      - "How did we get here?"
      - "She knows how I miss the mountains."
    openers: ["How {I|we} {wish|wished|love|loved|enjoyed}", "Oh, how I {miss|missed}"]

  - id: 220
    level: C2
    type: FORM
    name: "Exclamations with 'How' + adverb + clause"
    explanation: "Front an adverb with how to marvel at the manner or speed of an action."
    topics: [exclamations]
    pattern: "(^ | UH ,? | ^ CC) <how very? -ly/well/fast/hard/often/soon&!ADJ&!after(`?`) $subject (AUX/ADV)* @finite> (!@finite)* $"
    examples:
      - "[How quickly the summer has passed]!"
      - "[How gracefully she dances]!"
      - "Oh, [how easily we forget]."
    near_misses:
      - "How quickly can you get here?"
      - "I noticed how gracefully she dances."
    openers: ["How {quickly|easily} {things|we|it|they}", "How {often|well} {we|I|they}"]
