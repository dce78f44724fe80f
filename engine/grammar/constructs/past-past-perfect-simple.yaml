category: Past
subcategory: past perfect simple

define:
  had: "had&@auxiliary&verb(@past_perfect)"
  subject: "!@verb/@auxiliary/PUNCT{1,6}"
  done: "$adverb? been? VBN/VBD"
  asking: "~ask/~wonder/~enquire/~inquire/~question"

constructs:
  - id: 764
    level: B1
    type: FORM/USE
    name: "Past perfect after 'if'"
    explanation: "Use if + had + past participle to imagine a past that was different from the real one."
    topics: [third conditional, past perfect, conditionals]
    pattern:
      - "<if&!next(only) $subject $had not? $adverb? been? @past_perfect&@conditional>"
      - "<if&!next(only)&!prev(as/$asking)&sent(would/could/might) $subject had not? $adverb? been? VBN&!head($asking/~know/~see)>"
    unless: "$asking ... and/or <if>"
    examples:
      - "[If we had left] earlier, we would have caught the train."
      - "I would have helped [if you'd asked] me."
      - "[If the dog hadn't barked], nobody would have woken up."
    near_misses:
      - "If we left earlier, we would catch the train."
      - "She asked if we had left."
    openers: ["If {I|we|you|they|it} had <VBN> … would have", "If {I|we|they} {had|hadn't} known", "If it {had|hadn't} been"]

  - id: 765
    level: B1
    type: FORM
    name: "Past perfect: affirmative"
    explanation: "Use had + past participle for something that happened before another past event."
    topics: [past perfect]
    pattern: "<@past_perfect&@affirmative&!(@shared&VBD)>group"
    examples:
      - "The shop [had closed] by the time we arrived."
      - "I knew I[’d seen] her before."
      - "Someone [had already eaten] the cake."
    near_misses:
      - "The shop has closed."
      - "We had cake for tea."
    openers: ["{I|We|They|It|Things|She|He} had <VBN>", "{I|We|They} had already <VBN>", "{I|We} had seen", "It had been"]

  - id: 766
    level: B1
    type: FORM
    name: "Past perfect: negative"
    explanation: "Use hadn't + past participle for something that did not happen before a past moment."
    topics: [past perfect, negation]
    pattern: "<@past_perfect&@negative&!(@shared&VBD)>group"
    unless:
      - "had not got DT/ADJ/NOUN/NUM"
      - "did not? had"
    examples:
      - "We [hadn't booked] a table."
      - "The paint [had not dried] yet."
      - "She [hadn’t even opened] the box."
    near_misses:
      - "We haven't booked a table."
      - "We didn't have a table."
    openers: ["{I|We|They|It|She|He} hadn't <VBN>", "{I|We} hadn't {thought|seen}", "It had not been"]

  - id: 767
    level: B1
    type: FORM
    name: "Past perfect with 'never', 'just' and 'already'"
    explanation: "Put never, ever, just, always or already between had and the past participle."
    topics: [past perfect, adverb position]
    family: {name: past perfect with adverbs, word: "ADV"}
    pattern: "<$had not? PRP? $adverb? never/ever/just/always/already/also/only/really/even before? been? @past_perfect>"
    examples:
      - "I [had never held] a snake before."
      - "The match [had just begun]."
      - "They [had already gone] to bed."
    near_misses:
      - "I have never held a snake."
      - "I never had a snake."
    openers: ["{I|We|They} had {never|just|already|always} <VBN>", "It had {always|never} been", "I had never seen"]

  - id: 768
    level: B1
    type: USE
    name: "Past perfect for an earlier past"
    explanation: "When you are already talking about the past, use had + past participle to go further back."
    topics: [past perfect]
    pattern: "<@past_perfect&!@conditional&(@question/(!@inverted))&!(@shared&VBD)&!before(~wish | if only | as if/though)>group"
    unless: "had not got DT/ADJ/NOUN/NUM"
    examples:
      - "When I got home, everyone [had left]."
      - "She showed us the photos she [had taken]."
      - "Until that day, he [had never seen] snow."
    near_misses:
      - "If I had known, I would have come."
      - "When I got home, everyone left."
    openers: ["{By then,|Before that,} {I|we|they|it} had <VBN>", "{I|We|They} had already <VBN>", "Until then, {I|we} had never seen", "It had all started"]

  - id: 769
    level: B2
    type: FORM/USE
    name: "Past perfect after 'because'"
    explanation: "Use because + had + past participle to explain a past situation by something that came before it."
    topics: [past perfect, "reason, purpose and result"]
    pattern: "<because&!next(of) !@verb/@auxiliary/if{1,7} $had not? $adverb* been? @past_perfect>"
    unless: "had not got DT/ADJ/NOUN/NUM"
    examples:
      - "We were locked out [because Dad had lost] the key."
      - "[Because she hadn't slept], she found it hard to concentrate."
      - "The plants died [because nobody had watered] them."
    near_misses:
      - "We were locked out because Dad lost the key."
      - "Dad had lost the key because he was careless."
    openers: ["{That was because|Because} {I|we|they|it} had <VBN>", "That was because {I|we|they} had never <VBN>", "That was because it had been", "I knew because I had seen"]

  - id: 770
    level: B2
    type: FORM/USE
    name: "'Wish' and 'if only' + past perfect"
    explanation: "Use wish or if only with had + past participle to regret something that can no longer be changed."
    topics: [wishes and regrets, past perfect]
    pattern:
      - "<~wish that? $subject had not? $adverb? been? VBN/@past_perfect>"
      - "<if only $subject had $adverb? been? VBN/@past_perfect>"
    examples:
      - "I [wish I had brought] an umbrella."
      - "[If only we had left] sooner!"
      - "She [wishes she hadn't sold] her bike."
    near_misses:
      - "I wish I had an umbrella."
      - "If only we could leave sooner!"
    openers: ["I wish {I|we|you|they} had <VBN>", "If only {I|we|they} had <VBN>", "I wish I hadn't <VBN>", "{I wish|If only} I had known", "{She wished she|He wished he} had <VBN>"]

  - id: 771
    level: B2
    type: FORM/USE
    name: "'Never had I …': inversion in the past perfect"
    explanation: "Begin with never or never before, then had + subject, to stress that an experience was completely new."
    topics: [past perfect, inversion, emphasis]
    pattern:
      - "$clause_start <never (before | in PRP$ _? life/lives)? before? ,? had $subject $done>"
      - "<never before? had i/he/she/we/they $done>"
    examples:
      - "[Never had I seen] so many stars."
      - "[Never before had the town been] so quiet."
      - "[Never in her life had she felt] prouder."
    near_misses:
      - "I had never seen so many stars."
      - "Never have I seen so many stars."
    openers: ["{Never|Never before} had {I|we|they|it|she|he}"]

  - id: 772
    level: B2
    type: FORM/USE
    name: "'No sooner had … than'"
    explanation: "Use no sooner had + subject + past participle, then than, when one event followed another immediately."
    topics: [past perfect, inversion]
    pattern: "<no sooner had $subject $done>"
    examples:
      - "[No sooner had we sat] down than the fire alarm went off."
      - "[No sooner had the game started] than it began to pour."
      - "I lay down, but [no sooner had I closed] my eyes than the phone rang."
    near_misses:
      - "We had no sooner sat down than the alarm went off."
      - "It will be ready no sooner than Friday."
    openers: ["No sooner had {I|we|they|it|she|he} <VBN> … than", "No sooner had {I|we|they|it} started than"]

  - id: 773
    level: B2
    type: FORM
    name: "Past perfect without a repeated subject"
    explanation: "After and or but, you can go straight on with had + past participle when the subject stays the same."
    topics: [past perfect, ellipsis]
    pattern: "and/but/or/yet&before(@finite) $adverb? <had not? $adverb? been? VBN/@past_perfect&!VBG&!next(VBG)&!@inverted>"
    examples:
      - "Ravi was hungry and [had forgotten] his lunch."
      - "She knew the town but [had never visited] the castle."
      - "They had packed the car and [had locked] the house."
    near_misses:
      - "Ravi was hungry and he had forgotten his lunch."
      - "Ravi was hungry and had a sandwich."
    openers: ["{I|We|They} <VBD> … and had already", "{I was|We were|They were} {ready|there} and had already <VBN>", "It was new and had never been", "{I|We|They} knew about it but had never seen"]

  - id: 774
    level: B2
    type: FORM
    name: "Past perfect: questions"
    explanation: "Put had before the subject to ask what happened before a particular past moment."
    topics: [past perfect, questions]
    pattern:
      - "<@past_perfect&@question&after(`?`)>group"
      - "(^ | $wh) <had not? $noun_phrase $adverb? VBN> !@finite* `?`"
    examples:
      - "[Had you met] her before the party?"
      - "Where [had the money gone]?"
      - "Why [hadn't anyone told] him?"
    near_misses:
      - "Have you met her before?"
      - "Had I known, I would have told him."
    openers: ["Had {you|they|it|we} <VBN>", "Had you ever", "{What|Why|How} had {they|we|I} <VBN>", "What had {happened|changed}"]

  - id: 775
    level: B2
    type: FORM
    name: "Past perfect with a wide range of adverbs"
    explanation: "Place adverbs such as finally, completely or accidentally after had to show how or when the earlier event happened."
    topics: [past perfect, adverb position]
    family: {name: past perfect with adverbs, word: "ADV"}
    pattern: "<$had not? PRP? $adverb&!never/ever/just/always/already/also/only/really/even/better/before been? @past_perfect>"
    examples:
      - "I [had completely forgotten] her birthday."
      - "The storm [had finally passed]."
      - "Someone [had accidentally deleted] the file."
    near_misses:
      - "I had forgotten her birthday completely."
      - "The storm had already passed."
    openers: ["{I|We|They|It} had {finally|completely|recently} <VBN>", "{I|We} had almost forgotten", "Things had finally changed"]

  - id: 776
    level: B2
    type: FORM
    name: "Past perfect in relative clauses"
    explanation: "Use had + past participle in a relative clause to give the earlier history of a person or thing."
    topics: [past perfect, relative clauses]
    pattern:
      - "<@past_perfect&@relative>group"
      - "(NOUN/PROPN ,? who/which/whom $person? | was/is that) <$had not? $adverb? been? @past_perfect>"
    unless: ", $person <had>"
    examples:
      - "We thanked the man who [had found] our cat."
      - "The cake that I [had baked] was gone."
      - "Her bike, which she [had left] outside, was wet."
    near_misses:
      - "We thanked the man who found our cat."
      - "The man had found our cat."
    openers: ["{The people|Those|Everyone} who had <VBN>", "It was something {I|we|they} had never <VBN>", "It was something {I|we} had never seen", "The people who had been"]

  - id: 777
    level: B2
    type: USE
    name: "'Had planned', 'had hoped': past perfect for changed situations"
    explanation: "Use had planned, had hoped or had expected when things later turned out differently."
    topics: [past perfect]
    pattern:
      - "<(planned/meant&next(to/on))/hoped/intended/expected/imagined/assumed&@past_perfect&!child(as)&!@conditional&!@passive&!(@relative&!sent(but))>group"
      - "<planned/wanted/thought/decided/arranged/agreed/promised/believed/booked&@past_perfect&!@conditional&after(but/however/unfortunately/instead)>group"
    unless: "had never"
    examples:
      - "We [had hoped] to eat outside, but it rained."
      - "I [had intended] to get up early."
      - "The test was easier than she [had expected]."
    near_misses:
      - "We hoped to eat outside."
      - "We had eaten outside."
    openers: ["{I|We|They|She|He} had {hoped|expected}", "{I|We|They} had planned to", "{I|We} had meant to"]

  - id: 778
    level: B2
    type: USE
    name: "Past perfect in reported questions"
    explanation: "When you report a question about the past after asked, the verb usually moves back to had + past participle."
    topics: [past perfect, reported questions]
    pattern: "($asking&!@present&sent(@past_simple) $noun_phrase? | wanted to know) (if/whether/$wh) !@verb/@auxiliary/PUNCT{0,6} <had not? $adverb? been? VBN/@past_perfect&!next(VBG)>"
    examples:
      - "Mum asked where I [had been]."
      - "The guard asked us whether we [had bought] tickets."
      - "She wanted to know who [had broken] the vase."
    near_misses:
      - "Mum asked where I was."
      - "Mum said that I had been rude."
    openers: ["{They|She|He|Someone} asked if {I|we} had <VBN>", "{I|We|They} {asked|wondered} what had happened", "I wondered {why|how} they had <VBN>"]

  - id: 779
    level: B2
    type: USE
    name: "Past perfect in reported statements"
    explanation: "After said or told, use had + past participle for what happened before the words were spoken."
    topics: [past perfect, reported speech]
    pattern:
      - "<@past_perfect&@reported&!head($asking/@present/@modal)&!child(if/whether)>group"
      - "said/told/explained/admitted/claimed/replied/announced/reported/informed $object_pronoun? that? !@verb/@auxiliary/PUNCT/if/when/CC{1,5} <$had not? $adverb? been? @past_perfect>"
    examples:
      - "Lena said that she [had missed] the bus."
      - "They told us the concert [had sold] out."
      - "He admitted that he [hadn't read] the book."
    near_misses:
      - "Lena says that she has missed the bus."
      - "Lena asked if I had missed the bus."
    openers: ["{They said they|She said she|He said he|I said I|They told me they|They said it} had <VBN>", "{They|Someone} said it had been", "I said that I had never seen"]

  - id: 780
    level: C1
    type: FORM/USE
    name: "'Had I known …': inversion for an imagined past"
    explanation: "In formal style, drop if and put had before the subject to imagine a different past."
    topics: [past perfect, inversion, conditionals]
    pattern:
      - "$clause_start <had&!after(`?`)&sent(would/could/might/should) $subject not? $done>"
      - "would/could/might ... <had&!prev(never/sooner/hardly/only/PRP/have/has/had/not) i/he/she/we/they not? $done>"
    examples:
      - "[Had we booked] earlier, we would have paid less."
      - "[Had the driver seen] the sign, he might have stopped."
      - "She would have come [had she known] the date."
    near_misses:
      - "If we had booked earlier, we would have paid less."
      - "Had the driver seen the sign?"
    openers: ["Had {I|we|they|it|you} <VBN> … would have", "Had I known, I would", "Had we known, we would", "Had they known, they would"]

  - id: 781
    level: C2
    type: FORM/USE
    name: "'If only … hadn't'"
    explanation: "Use if only with a negative past perfect to voice deep regret over something that did happen."
    topics: [wishes and regrets, past perfect]
    pattern: "<(if only $subject had | if $person only had | if $person had only) not/never $done>"
    examples:
      - "[If only I hadn't lost] my temper!"
      - "[If only the ferry had not been] late, we would be there now."
      - "[If only we had never sold] the house."
    near_misses:
      - "If only I had kept my temper!"
      - "If I hadn't lost my temper, we would still be friends."
    openers: ["If only {I|we|you|they|it|she|he} hadn't", "If only it had not been"]

  - id: 782
    level: C2
    type: FORM
    name: "'Had it not been for' and 'if it hadn't been for'"
    explanation: "These fixed phrases name the one person or thing without which the past would have turned out differently."
    topics: [past perfect, conditionals]
    pattern: "<(had it not | if it had not | had not it) been for>"
    examples:
      - "[Had it not been for] the lifeguard, he might have drowned."
      - "[If it hadn't been for] you, I would have given up."
      - "We would have won [had it not been for] the wind."
    near_misses:
      - "If it weren't for you, I would give up."
      - "If it hadn't been so windy, we would have won."
    openers: ["Had it not been for", "If it hadn't been for", "If it had not been for", "Had it not been for the"]

  - id: 783
    level: C2
    type: FORM
    name: "'Hardly had … when'"
    explanation: "Front hardly, scarcely or barely and invert had to show that a second event came almost on top of the first."
    topics: [past perfect, inversion]
    pattern: "$clause_start <hardly/scarcely/barely had $subject $done>"
    examples:
      - "[Hardly had we pitched] the tent when the storm broke."
      - "[Scarcely had the curtain risen] when the lights failed."
      - "[Barely had I sat] down when the doorbell rang."
    near_misses:
      - "We had hardly pitched the tent when the storm broke."
      - "I hardly had any time left."
    openers: ["{Hardly|Scarcely} had {I|we|they|it} <VBN> … when", "Hardly had {I|we|they|it} started when"]
