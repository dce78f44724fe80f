# Familiar names for groups of constructs. An invitation starts a question whose answer tends to use the topic.

present simple:
  aliases: ["simple present"]
  invitations: ["What do you usually", "How often do you", "Do you often", "Where do you"]
present continuous:
  invitations: ["What are you doing", "What are you working on", "Are you still"]
past simple:
  aliases: ["simple past", "preterite"]
  invitations: ["What did you", "Where did you", "When did you last", "Did you"]
past continuous:
  invitations: ["What were you doing when", "Who were you", "What was happening when"]
present perfect:
  aliases: ["present perfect simple"]
  invitations: ["Have you ever", "What have you", "How many times have you", "Have you already"]
present perfect continuous:
  invitations: ["How long have you been", "What have you been"]
past perfect:
  aliases: ["past perfect simple", "pluperfect"]
  invitations: ["Had you ever", "What had you", "What had happened before"]
past perfect continuous:
  invitations: ["How long had you been", "What had you been"]
used to:
  aliases: ["past habits"]
  invitations: ["What did you use to", "Did you use to", "Where did you use to"]
will:
  aliases: ["future simple", "simple future", "future with will"]
  invitations: ["What will you", "Do you think you will", "When will you"]
going to:
  aliases: ["be going to", "future with going to"]
  invitations: ["What are you going to", "Are you going to", "When are you going to"]
present continuous for the future:
  aliases: ["future arrangements"]
  invitations: ["What are you doing next", "Who are you meeting", "Where are you going next"]
present simple for the future:
  aliases: ["timetables", "future time clauses"]
  invitations: ["What time does", "What will you do when"]
future continuous:
  invitations: ["What will you be doing", "Will you be"]
future perfect:
  aliases: ["future perfect simple"]
  invitations: ["What will you have", "Will you have finished"]
future perfect continuous:
  invitations: ["How long will you have been"]
future in the past:
  aliases: ["was going to"]
  invitations: ["What were you going to", "What did you think would"]
future expressions:
  aliases: ["be about to", "be due to", "be to"]
  invitations: ["Are you about to", "When are you due to"]
can:
  aliases: ["can and can't"]
  invitations: ["Can you", "What can you", "Where can I"]
could:
  invitations: ["Could you", "What could you", "What could we"]
may:
  invitations: ["What may happen", "Do you think you may"]
might:
  invitations: ["What might", "What do you think might", "Where might you"]
must:
  invitations: ["What must you", "What must we"]
should:
  invitations: ["What should I", "What do you think we should", "Should people"]
would:
  invitations: ["What would you", "Would you ever", "How would you", "Where would you"]
would like:
  invitations: ["What would you like", "Would you like", "Where would you like"]
shall:
  invitations: ["What shall we", "Shall we", "Where shall we"]
ought to:
  invitations: ["What ought we to", "Do you think we ought to"]
have to:
  aliases: ["have got to"]
  invitations: ["What do you have to", "Do you have to", "Did you have to"]
need:
  aliases: ["needn't"]
dare:
  invitations: ["Would you dare"]
be able to:
  invitations: ["Were you able to", "Will you be able to"]
modal verbs:
  aliases: ["modals"]
  invitations: ["What should we", "Can you", "What must you"]
modal expressions:
  aliases: ["expressions with be", "be allowed to", "be supposed to", "be likely to"]
  invitations: ["Are you allowed to", "What are you supposed to", "How likely are you to"]
past modals:
  aliases: ["modal perfect", "modals with have"]
  invitations: ["What should you have", "What could you have", "What would you have"]
modals of deduction:
  aliases: ["speculation"]
  invitations: ["Why do you think", "What might have"]
certainty and possibility:
  aliases: ["modal adverbs", "modal adjectives"]
  invitations: ["How sure are you that", "Is it possible that"]
obligation and permission:
  aliases: ["rules"]
  invitations: ["What do you have to", "Are you allowed to"]
advice and suggestions:
  aliases: ["giving advice", "making suggestions"]
  invitations: ["What should I", "What do you think I should"]
requests and offers:
  aliases: ["polite requests", "invitations"]
  invitations: ["What would you like me to", "How can I"]
conditionals:
  aliases: ["if clauses", "conditional sentences"]
  invitations: ["What will you do if", "What would you do if"]
zero conditional:
  aliases: ["conditional 0", "conditional type 0"]
  invitations: ["What happens if", "What do you do if"]
first conditional:
  aliases: ["conditional 1", "conditional type 1"]
  invitations: ["What will you do if", "What will happen if"]
second conditional:
  aliases: ["conditional 2", "conditional type 2"]
  invitations: ["What would you do if", "If you could", "If you had"]
third conditional:
  aliases: ["conditional 3", "conditional type 3"]
  invitations: ["What would you have done if", "What would have happened if"]
unless and other conditions:
  aliases: ["unless", "as long as", "provided that"]
  invitations: ["Would you ever"]
wishes and regrets:
  aliases: ["wish", "if only"]
  invitations: ["What do you wish", "Is there anything you wish"]
passive:
  aliases: ["passive voice", "passives"]
  invitations: ["Where is it made", "How is", "When was", "What is it called"]
causative:
  aliases: ["have something done", "get something done"]
  invitations: ["When did you last have your", "How often do you get your"]
reported speech:
  aliases: ["indirect speech", "reported statements"]
  invitations: ["What did they say", "What did your friend tell you"]
reported questions:
  aliases: ["indirect questions"]
  invitations: ["What did they ask you", "Do you know"]
direct speech:
  aliases: ["quoting"]
  invitations: ["What did they say"]
imperatives:
  aliases: ["imperative", "commands", "instructions"]
  invitations: ["How do I", "Can you tell me how to"]
questions:
  aliases: ["question forms", "interrogatives"]
  invitations: ["What would you like to ask"]
yes/no questions:
  aliases: ["closed questions"]
  invitations: ["What would you like to ask"]
wh- questions:
  aliases: ["question words", "open questions"]
  invitations: ["What would you like to ask"]
alternative questions:
  aliases: ["questions with or"]
question tags:
  aliases: ["tag questions", "tags"]
negative questions: {}
negation:
  aliases: ["negatives", "negative sentences"]
  invitations: ["Is there anything you don't", "What don't you"]
exclamations: {}
statements:
  aliases: ["declaratives", "word order"]
relative clauses:
  aliases: ["relative pronouns"]
  invitations: ["What kind of", "Can you describe"]
defining relative clauses:
  aliases: ["restrictive relative clauses"]
  invitations: ["What kind of", "Can you describe"]
non-defining relative clauses:
  aliases: ["non-restrictive relative clauses"]
  invitations: ["Can you tell me about"]
subordinate clauses:
  aliases: ["subordinating conjunctions"]
  invitations: ["Why do you", "When do you"]
time clauses:
  aliases: ["when, while, before and after"]
  invitations: ["What do you do when", "What did you do after"]
reason, purpose and result:
  aliases: ["because", "so that", "infinitive of purpose"]
  invitations: ["Why do you", "Why did you"]
contrast:
  aliases: ["although", "concession"]
  invitations: ["What is the difference between"]
participle clauses:
  aliases: ["non-finite clauses"]
that clauses:
  invitations: ["What do you think", "Do you believe that"]
conjunctions:
  aliases: ["and, but and or", "coordinating conjunctions"]
  invitations: ["What else do you"]
linking words:
  aliases: ["discourse markers", "connectors", "linkers"]
  invitations: ["What do you think about"]
inversion: {}
cleft sentences:
  aliases: ["clefts"]
  invitations: ["What is it that you"]
emphasis:
  aliases: ["focus", "fronting"]
ellipsis:
  aliases: ["short answers"]
adjectives:
  aliases: ["describing words"]
  invitations: ["How would you describe", "What is your"]
adjective order:
  aliases: ["combining adjectives"]
  invitations: ["How would you describe"]
comparatives:
  aliases: ["comparative adjectives", "comparison", "comparative"]
  invitations: ["Which is better,", "Which is more", "Do you think it is easier"]
superlatives:
  aliases: ["superlative adjectives", "superlative"]
  invitations: ["What is the best", "What is the most", "Who is the best"]
as … as:
  aliases: ["comparisons of equality"]
  invitations: ["Is it as"]
too and enough:
  invitations: ["Is it too", "Do you have enough"]
so and such: {}
adverbs:
  invitations: ["How do you", "How well do you"]
adverbs of frequency:
  aliases: ["frequency adverbs"]
  invitations: ["How often do you", "Do you always"]
adverbs of manner:
  invitations: ["How do you", "How well can you"]
adverbs of degree:
  aliases: ["intensifiers"]
  invitations: ["How much do you like"]
adverbs of time and place:
  invitations: ["When do you", "Where do you"]
comment adverbs:
  aliases: ["stance adverbs", "viewpoint adverbs"]
  invitations: ["What do you think about"]
adverb position:
  invitations: ["How often do you"]
articles:
  aliases: ["a, an and the", "definite article", "indefinite article"]
  invitations: ["What is there in", "Do you have a"]
demonstratives:
  aliases: ["this, that, these and those"]
possessives:
  aliases: ["possessive adjectives", "possessive pronouns", "possessive s", "genitive"]
  invitations: ["Whose", "What is your"]
quantifiers:
  aliases: ["much and many", "some and any", "quantity"]
  invitations: ["How many", "How much", "Do you have any"]
nouns: {}
plurals:
  aliases: ["plural nouns"]
  invitations: ["What kinds of", "How many"]
countable and uncountable nouns:
  aliases: ["uncountable nouns", "countable nouns"]
  invitations: ["How much", "How many"]
noun phrases:
  invitations: ["Can you describe"]
prepositions:
  aliases: ["prepositions of place", "prepositions of time"]
  invitations: ["Where is", "When do you"]
pronouns: {}
personal pronouns:
  aliases: ["subject pronouns", "object pronouns"]
reflexive pronouns:
  aliases: ["myself and yourself"]
  invitations: ["Do you ever", "Did you enjoy yourself"]
indefinite pronouns:
  aliases: ["something and anything"]
  invitations: ["Is there anything", "Do you know anyone"]
one and ones:
  aliases: ["substitution"]
  invitations: ["Which one do you", "Which ones do you"]
each other:
  aliases: ["reciprocal pronouns"]
  invitations: ["How do you know each other"]
there is and there are:
  aliases: ["there is", "there are", "there is/are"]
  invitations: ["What is there", "Is there a", "Are there any"]
verb types:
  aliases: ["transitive and intransitive verbs", "auxiliary verbs"]
linking verbs:
  aliases: ["verb to be", "copular verbs"]
  invitations: ["How do you feel", "How does it look"]
phrasal verbs:
  aliases: ["multi-word verbs"]
  invitations: ["What time do you get up", "What are you looking forward to"]
prepositional verbs:
  aliases: ["dependent prepositions"]
  invitations: ["What do you listen to", "Who do you talk to"]
gerunds and infinitives:
  aliases: ["verb patterns", "gerunds", "infinitives", "to or -ing"]
  invitations: ["What do you enjoy", "What do you want to", "What do you hope to"]
