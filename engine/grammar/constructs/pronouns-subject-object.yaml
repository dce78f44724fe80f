category: Pronouns
subcategory: subject and object pronouns

define:
  object: "me/you/him/her/us/them&!PRP$"
  weather: "warm/hot/cold/cool/sunny/windy/rainy/cloudy/foggy/snowy/stormy/freezing/chilly/humid/dark/late/early"
  generic_one: "one&!prev(DT/ADJ/PRP$/WDT/no/only/ADP/POS/NUM&!:mark)&!child(:det/:amod/:prep)&!sent(other/another/two/both)"

constructs:
  - id: 922
    level: A1
    type: FORM
    name: "'It' as the object of a verb"
    explanation: "Use it after a verb so you do not say the same thing again."
    topics: [personal pronouns, pronouns]
    pattern: "VERB <it&:dobj/:dative>"
    examples: ["This is my bike and I love [it].", "Open [it], please.", "i can't see [it]"]
    near_misses: ["It is my bike.", "Look at it."]
    openers: ["{I|We} {like|liked|love|did|made} it", "You can {use|do|make} it", "Try it"]

  - id: 923
    level: A1
    type: FORM
    name: "Object pronouns after a verb"
    explanation: "After a verb, use me, you, him, her, us or them."
    topics: [personal pronouns, pronouns]
    pattern: ["VERB <$object&:dobj/:dative&!@contracted>", "VERB <me/him/us/them&!@contracted>"]
    examples: ["Please help [me].", "I know [her] very well.", "we like [them]"]
    near_misses: ["I know her name.", "They like music."]
    openers: ["It {helps|helped|gives|gave} {me|us|you}", "Tell me", "I {like|liked} them"]

  - id: 924
    level: A1
    type: FORM
    name: "Object pronouns after a preposition"
    explanation: "After words like with, for and to, use me, you, him, her, it, us or them."
    topics: [personal pronouns, pronouns]
    pattern: "ADP/to <$object/it&:pobj>"
    examples: ["Come with [me].", "This cake is for [you].", "we often think about [them]"]
    near_misses: ["Come with my sister.", "She likes me."]
    openers: ["For {me|us|them},", "… {for you|with them|about it}", "It {is|was} good for {us|you|me}", "Tell me about it"]

  - id: 925
    level: A1
    type: FORM
    name: "'It's me': saying who is speaking"
    explanation: "On the phone or in a note, say 'It's' and your name to tell people who you are."
    topics: [personal pronouns, pronouns]
    pattern:
      - "<it is> me ($ | ,/again)"
      - "hi/hello/hey/morning ... <it is> PROPN&!$time_noun"
      - "^ <it is> PROPN{1,2} here/again/speaking/calling"
      - "^ yes? ,? <it is> PROPN&@capital&!$time_noun/christmas/easter/halloween/english{1,2} ($ | , i/your)"
    unless: "^ <it is> PROPN+ `!`"
    examples: ["Hi, Grandma, [it's] Leo.", "Open the door, [it's] me!", "[it’s] Maria here"]
    near_misses: ["Hi, it's Monday!", "It is a photo of me."]
    openers: ["Hi, it's me,", "Hello, it's me again", "It's me,"]

  - id: 926
    level: A1
    type: FORM
    name: "Subject pronouns in questions after 'can' and 'do'"
    explanation: "In a question, I, you, we and they come after can, do or will."
    topics: [personal pronouns, questions, pronouns]
    pattern: ["@auxiliary&head(@question) not? <i/you/we/they/he/she>", "MD/do/does/did&!@tag&prev(^ | $wh) <i/you/we/they> VB/VBP/like"]
    examples: ["Can [we] go now?", "Where do [they] live?", "do [you] want some"]
    near_misses: ["We can go now.", "Can Sam go now?"]
    openers: ["{Do|Did|Can} {you|we|they} <VB>", "Can I <VB>", "{What|How} do you <VB>", "Do you {like|want}"]

  - id: 927
    level: A1
    type: FORM
    name: "Subject pronouns in questions with 'be'"
    explanation: "To ask with be, put you or it after the verb: Are you ready?"
    topics: [personal pronouns, questions, pronouns]
    pattern: "~be&@question/(@auxiliary&head(@question)) not? <you/it>"
    examples: ["Are [you] ready?", "Where is [it]?", "how old are [you]"]
    near_misses: ["You are ready.", "Where is the cat?"]
    openers: ["{Are you|Were you|Is it|Was it} <JJ>", "{How are you|What is it|How was it}", "Is it a"]

  - id: 928
    level: A1
    type: FORM
    name: "Subject pronouns in statements"
    explanation: "Put I, you, he, she, it, we or they before the verb to say who does it."
    topics: [personal pronouns, pronouns]
    pattern: "$person&:nsubj/:nsubjpass&head(@finite&!@question)&next(ADV/all/both* @verb/@auxiliary)"
    examples: ["[She] has two cats.", "On Sundays [we] visit Grandpa.", "[they] are at school"]
    near_misses: ["Anna has two cats.", "Are they at school?"]
    openers: ["{I|We|You|They} {have|can}", "{I|We|They|It} <VBD>", "It {is|was}"]

  - id: 929
    level: A2
    type: FORM
    name: "'Hope …' without 'I'"
    explanation: "In friendly messages you can drop I before hope: Hope you like it!"
    topics: [ellipsis]
    pattern: "(^ | ,/`!`/`-`/so/well/anyway) really/just? <hope&!subj(i/we/they/you&after(hope))> $person/to/that/this/your/all/everything/everyone/the/u/things"
    examples: ["[Hope] you like the present!", "Thanks again, [hope] to hear from you.", "[hope] it goes well"]
    near_misses: ["I hope you like the present.", "Hope is a good thing."]
    openers: ["Hope {you|that helps|this helps|it|to hear|everything}"]

  - id: 930
    level: A2
    type: FORM
    name: "Empty 'it' for weather and time"
    explanation: "Start with it to talk about the weather, the time or the day: It's raining."
    topics: [personal pronouns, pronouns]
    pattern:
      - "<it> @auxiliary/not/ADV/~start/~stop/~begin/going/to* ~rain/~snow/raining/snowing"
      - "<it> MD? not? ~be/~get not? getting? (a bit/little | ADV*) $weather"
      - "<it> MD? ~be not? ADV* (NUM (o/am/pm/past/degrees/-clock | $) | half/quarter past/to | time to/for | $weekday/$month/midnight/noon/summer/winter/spring/autumn)"
      - "<it> ~be a/an ADV? $weather/beautiful/lovely/nice day/morning/night/evening"
      - "what time/day is <it>"
    examples: ["[It] is very windy today.", "Hurry up, [it]'s half past eight!", "[it] snowed all night"]
    near_misses: ["It is my new hat.", "I saw it at eight."]
    openers: ["It {is|was} time to", "It {is|was} {getting late|still early|very cold|warm|raining}", "It {is|was} a beautiful day"]

  - id: 931
    level: B1
    type: FORM
    name: "'It' introducing a later subject"
    explanation: "Begin with it and keep the real subject for later: It's hard to choose."
    topics: [personal pronouns, pronouns]
    pattern:
      - "<it> MD? not? ADV? have? ~be not? (a bit | ADV*) ADJ/fun/(VBG/VBN&:acomp)&!able/ready/going/likely/due/supposed/used&!prev(too) (for $noun_phrase)? (not? to VB | that&:mark)"
      - "<it> MD? not? ~be not? ADV* a/an ADV? ADJ? idea/pity/shame/pleasure/mistake/honour/fact to/that"
      - "<it> ~be not? ADV* worth/nice/great/fun VBG"
      - "~be <it> ADV* ADJ&!ready (for $noun_phrase)? to VB"
      - "<it> MD ADV? be ADV* ADJ if"
      - "<it> MD? ~take (me/you/us/him/her/them)? !to/PUNCT{0,3} $time_noun/courage/practice/effort/patience to VB"
    examples: ["[It] is hard to choose.", "[It]'s a pity that you can't stay.", "Is [it] safe to swim here?"]
    near_misses: ["It is a hard choice.", "It is ready to eat."]
    openers: ["It {is|was} {important|easy|hard|good|possible} to", "It {is|was} a good idea to", "It can be hard to", "It {is|was} clear that"]

  - id: 932
    level: B2
    type: FORM
    name: "'Make it easy to …': 'it' introducing a later object"
    explanation: "After make, it holds the object's place until the to-infinitive or that-clause arrives."
    topics: [personal pronouns, pronouns]
    pattern: "<~make it (a bit/lot | ADV/more/less*) ADJ> (CC ADJ)? (for !to/PUNCT{1,5})? (to VB/ADV | that)"
    examples: ["The fog [made it hard] to see the road.", "Ramps [make it easier] for everyone to get in.", "She [made it very clear] that she disagreed."]
    near_misses: ["We made it to the station.", "Add sugar to make it sweet."]
    openers: ["{This|That|It} {makes|made} it {easier|hard|possible} to", "They {make|made} it easy to"]

  - id: 933
    level: B2
    type: FORM
    name: "Dropping the subject in informal English"
    explanation: "In chat and quick notes, I or it is often left out before verbs like sounds, must and can't."
    topics: [ellipsis]
    pattern:
      - "(^ | ^ UH/well/anyway/ok/sorry/oh ,?) <sounds/looks/seems/feels/depends> ADJ/ADV/like/on/fun/to"
      - "(^ | ^ UH/well/anyway/ok/sorry/oh ,?) <must/(can&next(not))/(will&next(see/call/write/let/try/send/talk/tell))/could/might not? VB&!PROPN>"
      - "(^ | ^ UH/well/anyway/ok/sorry/oh ,?) <have? got/have/need to VB>"
      - "(^ | ^ UH/well/anyway/ok/sorry/oh ,?) <looking/look forward>"
      - "^ <do not know | guess/wish> ($ | i/you/we/it/if/why/what/how)"
    unless: ["guess what/how", "MD ... `?`"]
    examples: ["[Sounds] like a good plan.", "[Can't wait] to see you!", "Sorry, [must dash]."]
    near_misses: ["That sounds like a good plan.", "Sounds travel fast in water."]
    openers: ["{Sounds|Looks|Seems|Feels} like", "Can't wait to", "Sounds {great|good},", "Looking forward to"]

  - id: 934
    level: B2
    type: FORM
    name: "Empty 'it' with 'seems', 'appears', 'looks' and 'feels'"
    explanation: "Use it seems that or it looks as if to give an impression without claiming to be certain."
    topics: [personal pronouns, pronouns]
    pattern:
      - "<it (MD/~do not?)? $adverb? ~seem/~appear> (to me/us/be)? ADV? (that/$person/there | as if/though)"
      - "<it (MD/~do not?)? $adverb? ~seem/~appear/~look/~feel> (to me/us)? ADV? (as if/though | like $person/there | like DT/PRP$ ADJ* NOUN @finite/@auxiliary | ADJ (for $noun_phrase)? (to VB | that))"
      - "<it $adverb? ~seem/~appear> (to me/us | $ | , | DT/PRP$ ADJ* NOUN @finite/@auxiliary)"
    examples: ["[It seems] that nobody is at home.", "[It looks] as if we are lost.", "[It felt] strange to be back."]
    near_misses: ["I like your hat, it looks new.", "It appeared on the screen."]
    openers: ["It {seems|seemed|appears|appeared} that", "It {looks|looked|feels|felt} as {if|though}"]

  - id: 935
    level: B2
    type: FORM
    name: "'One' as a general subject"
    explanation: "As a subject, one means any person and takes a singular verb: One never knows."
    topics: [pronouns]
    pattern:
      - "<$generic_one> $adverb? (MD | ~do not | has to | needs/wants/thinks/feels/knows/gets/learns/sees/considers/wonders/lives/finds/tends/becomes/wishes)"
      - "if/when/once/whenever/unless <$generic_one> VBZ"
      - "MD/does&prev(^ | $wh) <one> VB"
    examples: ["[One] never knows what will happen.", "If [one] is patient, the birds come closer.", "How does [one] apply for a permit?"]
    near_misses: ["This one can fly.", "One of them knows the way."]
    openers: ["One {can|could|should|must|might} <VB>", "One never knows", "If one wants to"]

  - id: 936
    level: C1
    type: FORM/USE
    name: "'It is believed that …': impersonal 'it' with a passive"
    explanation: "It plus a passive reporting verb presents a view or decision without saying whose it is."
    topics: [passive, pronouns]
    pattern:
      - "<it (MD not?)? $adverb? ~have? not? $adverb? ~be not? ADV* said/believed/thought/hoped/expected/known/reported/claimed/argued/suggested/recommended/estimated/assumed/agreed/decided/considered/felt/found/shown/proved/proven/noted/understood/accepted/acknowledged/announced/stated/concluded/predicted/feared/rumoured/alleged/seen/observed/revealed/mentioned/proposed/recognised/recognized/denied/advised/discovered/demonstrated/remembered/emphasised/stressed/suspected/confirmed/anticipated> (by $noun_phrase)? that"
      - "<it (MD not?)? ~have? ~be ADV* believed/hoped/recommended/estimated/decided/agreed/suggested/argued/claimed> $person/there/the/(to&prev(decided/agreed/hoped))"
    examples: ["[It is believed] that the painting is a copy.", "[It has been decided] that the library will close.", "[It should be noted] that prices vary."]
    near_misses: ["It is made of wood.", "Experts believe that the painting is a copy."]
    openers: ["It {is|was} {believed|said|thought|widely known} that", "It has been {suggested|shown} that", "It should be noted that", "It was {decided|agreed} that"]

  - id: 937
    level: C2
    type: FORM
    name: "'It was she who …': a cleft with 'it' that stresses the subject"
    explanation: "Frame the subject between it is and who or that to single it out from all other candidates."
    topics: [cleft sentences, emphasis, pronouns]
    pattern:
      - "<it is/was not? ADV? (PRP | PROPN+ | the/this/these/those/PRP$ ADJ/:compound* NOUN/PROPN -self/-selves?) who> $adverb? @verb/@auxiliary"
      - "<it is/was not? ADV? (PRP | this/these/PRP$ ADJ/:compound* NOUN) that/which> $adverb? @verb/@auxiliary"
      - "<it is/was not? ADV? the? NOUN (of !that/PUNCT/@verb{1,3})? that> $adverb? ~make/~matter/~count/~cause/~keep/~give/~lead/~bring/~drive/~determine"
    examples: ["[It was my aunt who] first taught me to sail.", "[It is this patience that] sets her apart.", "[It is the taxpayers who] will foot the bill."]
    near_misses: ["It is a book that I like.", "My aunt first taught me to sail."]
    openers: ["It {is|was} {the people|we|they|you} who", "It was {she|he|I} who", "It {is|was} this {quality|idea} that"]
