category: Past
subcategory: present perfect simple

define:
  have: "have/has&@auxiliary&verb(@present_perfect)"
  duration: "for&obj($time_noun/while/long) | for so/very/too? long"
  open_period: "this week/year/month/term/summer/winter | today/lately | so far | up to/until/till now | all my/his/her/our/their/your life/lives | the last/past NUM/few? $time_noun"

constructs:
  - id: 816
    level: A2
    type: FORM/USE
    name: "Present perfect: negative with 'for'"
    explanation: "Use haven't + past participle with for to say how long it is since something last happened."
    topics: [present perfect, negation]
    pattern: "<@present_perfect&@negative&!@question&next(!@finite{0,8} $duration)>group"
    examples:
      - "I [haven't played] chess for months."
      - "It [hasn't rained] for three weeks."
      - "we [have not seen] our cousins for ages"
    near_misses:
      - "I have played chess for years."
      - "I haven't bought a present for Dad."
    openers: ["{I|We|They} haven't <VBN> … for years", "{I|We} haven't <VBN> … for a long", "It hasn't <VBN> … for years", "{It hasn't changed|I haven't done that} for years"]

  - id: 817
    level: A2
    type: FORM/USE
    name: "Present perfect with 'not … yet'"
    explanation: "Use haven't + past participle with yet for something that you think will happen later."
    topics: [present perfect, negation]
    pattern:
      - "<$have not yet been? @present_perfect>"
      - "<$have not ... @present_perfect ... yet&!CC>"
      - "<$have not ... @present_perfect ... yet> $"
    examples:
      - "The film [hasn't started yet]."
      - "I [haven't packed my bag yet]."
      - "They [have not yet replied]."
    near_misses:
      - "The film isn't over yet."
      - "Have you packed your bag yet?"
    openers: ["{I|We|They|You} haven't <VBN> … yet", "It hasn't <VBN> … yet", "{I|We|They} have not yet <VBN>", "{I|We} haven't decided yet"]

  - id: 818
    level: A2
    type: FORM
    name: "Present perfect: affirmative with 'I' and 'we'"
    explanation: "Use I have or we have + past participle for something in the past that matters now."
    topics: [present perfect]
    family: {name: present perfect affirmative, word: "@verb"}
    pattern: "<@present_perfect&@affirmative&subj(i/we)>group"
    examples:
      - "I [have made] a cake."
      - "We[’ve bought] a new sofa."
      - "I [have been] to Spain twice."
    near_misses:
      - "I have a new sofa."
      - "I've got two brothers."
    openers: ["{I have|We have|I've|We've} <VBN>", "{I|We} have {seen|found|made}"]

  - id: 819
    level: A2
    type: FORM
    name: "Present perfect: negative with 'I'"
    explanation: "Use I haven't + past participle for something you did not do at any time before now."
    topics: [present perfect, negation]
    family: {name: present perfect negative, word: "@verb"}
    pattern: "<@present_perfect&@negative&!@question&subj(i)>group"
    unless: &formal_negative "<$have not&!@contracted $adverb? been? @present_perfect&%B2&!@question>"
    examples:
      - "I [haven't read] that book."
      - "Sorry, I [have not done] my homework."
      - "i [haven’t had] lunch"
    near_misses:
      - "I didn't read that book."
      - "I haven't got a pen."
    openers: ["I {haven't|have not} <VBN>", "I haven't {seen|had|tried|heard|been}"]

  - id: 820
    level: A2
    type: FORM
    name: "Present perfect: questions with 'have you'"
    explanation: "Ask have you + past participle to find out about someone's life up to now."
    topics: [present perfect, questions]
    family: {name: present perfect questions, word: "@verb"}
    pattern: "<@present_perfect&@question&subj(you)>group"
    examples:
      - "[Have you seen] my glasses?"
      - "Where [have you been]?"
      - "[have you ever eaten] sushi"
    near_misses:
      - "Did you see my glasses?"
      - "Have you got my glasses?"
    openers: ["{Have you|Have you ever|What have you|How have you} <VBN>", "Have you {tried|seen|ever been}"]

  - id: 821
    level: A2
    type: FORM
    name: "Present perfect with 'never', 'ever' and 'just'"
    explanation: "Put never, ever or just between have and the past participle."
    topics: [present perfect, adverb position]
    family: {name: present perfect with adverbs, word: "ADV"}
    pattern: "<$have not? PRP? never/ever/just/already (been? @present_perfect)>"
    examples:
      - "I [have never flown] in a plane."
      - "The bus [has just left]."
      - "[Have you ever met] a famous person?"
    near_misses:
      - "I never fly."
      - "The bus had just left."
    openers: ["{I have|We have|It has} {never|just} <VBN>", "Have you ever <VBN>", "{I|We} have never {seen|been}"]

  - id: 822
    level: A2
    type: USE
    name: "Present perfect for life experiences"
    explanation: "Use the present perfect to say what you have or have not done in your life, without saying when."
    topics: [present perfect]
    pattern:
      - "<@present_perfect&child(ever/never/twice/once/(before&ADV)/times)>group"
      - "<been&@present_perfect&next(to/there/abroad)&!clause($duration | since)&!next(to VB)>group"
      - "<~see/~visit/~try/~travel/~meet/~read/~eat/~taste/~experience/~ride/~fly&@present_perfect&!@passive&subj($person)&!clause($duration | since/just/yet/recently)&!child(as/:ccomp/:xcomp)&!obj(~letter/~advertisement/~advert/~notice/~email/~article/~message/ad/~website)&!sent(ago)>group"
      - "<@present_perfect&subj($person)&!@passive&!clause($duration | since/recently)&clause(many/several ADJ? countries/places/cities/competitions/times/concerts | in my/your/his/her life)>group"
      - "<have/has $person? ever/never been> shopping/swimming/fishing/camping/skiing/sailing/hiking/skating/surfing/diving/bowling/climbing/riding"
    unless: "(in/during/for the NUM? $time_noun) that? $person <have/has been>"
    examples:
      - "My aunt [has been] to India."
      - "I [have ridden] a camel twice."
      - "She [has never tasted] mango."
    near_misses:
      - "I have lost my ticket."
      - "My aunt went to India in May."
    openers: ["{I have|We have|Many people have|They have} never <VBN>", "Have you ever <VBN>", "{I have never|Have you ever} {seen|tried}"]

  - id: 823
    level: B1
    type: FORM/USE
    name: "Present perfect with 'since'"
    explanation: "Use the present perfect with since to name the moment when something that is still true began."
    topics: [present perfect]
    pattern:
      - "<@present_perfect&child(since/child(since&next(!@verb{1,5} @past)))>group"
      - "<@present_perfect&next(!@finite/,{0,10} since&!next($person @present/MD/@auxiliary))>group"
    examples:
      - "We [have lived] here since 2019."
      - "She [hasn't stopped] smiling since she won."
      - "Since Monday, the weather [has been] awful."
    near_misses:
      - "We have lived here for six years."
      - "Since it is late, we can stop."
    openers: ["Since then, {I have|we have|it has|they have|people have} <VBN>", "{I have|We have|It has} <VBN> … since", "A lot has changed since", "Since then, it has become"]

  - id: 824
    level: B1
    type: FORM/USE
    name: "Present perfect with 'already'"
    explanation: "Have already + past participle tells someone that there is no need to wait, because the thing is finished."
    topics: [present perfect]
    pattern:
      - "<$have not? PRP? $adverb? been? already been? $adverb? @present_perfect>"
      - "<already $have @present_perfect>"
      - "<$have @present_perfect !@verb{0,6} already&!next(@verb/@auxiliary)>"
    examples:
      - "Jo [has already finished] her project."
      - "I [have fed the fish already]."
      - "[Have you already eaten]?"
    near_misses:
      - "Jo is already here."
      - "Jo had already finished her project."
    openers: ["{I have|We have|You have|It has|They have|Many people have} already <VBN>", "{I|We} have already {seen|made}"]

  - id: 825
    level: B1
    type: FORM
    name: "Present perfect: affirmative with any subject"
    explanation: "Use has after he, she, it or a singular noun, and have after other subjects, followed by a past participle."
    topics: [present perfect]
    family: {name: present perfect affirmative, word: "@verb"}
    pattern: "<@present_perfect&@affirmative>group"
    examples:
      - "The snow [has melted]."
      - "My parents [have sold] their car."
      - "It[’s been] a long day."
    near_misses:
      - "The snow had melted."
      - "It has been snowing."
    openers: ["{It has|This has|That has|They have|People have|You have} <VBN>", "It has {been|become}", "Things have changed"]

  - id: 826
    level: B1
    type: FORM
    name: "Present perfect: negative with any subject"
    explanation: "Use hasn't or haven't + past participle to say what somebody or something has not done up to now."
    topics: [present perfect, negation]
    family: {name: present perfect negative, word: "@verb"}
    pattern: "<@present_perfect&@negative&!@question>group"
    unless: *formal_negative
    examples:
      - "The post [hasn't arrived]."
      - "They [haven't chosen] a name for the baby."
      - "Our town [has not changed] much."
    near_misses:
      - "The post didn't arrive."
      - "He hasn't got a bike."
    openers: ["{It hasn't|That hasn't|They haven't|We haven't|You haven't} <VBN>", "It hasn't {been|changed}", "We haven't {seen|had}"]

  - id: 827
    level: B1
    type: FORM
    name: "Present perfect: negative questions"
    explanation: "Begin a question with haven't or hasn't when you are surprised that something is not done."
    topics: [present perfect, negative questions, questions]
    pattern:
      - "<@present_perfect&@question&@negative>group"
      - "(^ | why/,/CC) <have/has not $noun_phrase $adverb? VBN/VBD&!got>"
    unless: "^ have&!after(`?`) ... , $person MD"
    examples:
      - "[Haven't you finished] your breakfast?"
      - "Why [hasn't the bus come]?"
      - "[Have they not heard] the news?"
    near_misses:
      - "You haven't finished your breakfast."
      - "Didn't you finish your breakfast?"
    openers: ["{Haven't you|Haven't we|Hasn't it|Why hasn't anyone|Haven't you ever} <VBN>", "Haven't you {heard|seen}", "Hasn't it been"]

  - id: 828
    level: B1
    type: FORM
    name: "Present perfect with 'always', 'recently' and other adverbs"
    explanation: "Many adverbs, such as always, finally and recently, fit between have and the past participle."
    topics: [present perfect, adverb position]
    family: {name: present perfect with adverbs, word: "ADV"}
    pattern: "<$have not? PRP? $adverb? $adverb&!never/ever/just/already $adverb? been? @present_perfect>"
    examples:
      - "I [have always wanted] a telescope."
      - "The builders [have finally gone]."
      - "She [has recently joined] our class."
    near_misses:
      - "I always wanted a telescope."
      - "The builders have gone away."
    openers: ["{I have|We have|It has|People have} {always|also|recently} <VBN>", "It has always been", "I have always wanted"]

  - id: 829
    level: B1
    type: USE
    name: "Present perfect for recent events"
    explanation: "Use the present perfect, often with just, for something that happened a short time ago and affects the present."
    topics: [present perfect]
    pattern:
      - "<@present_perfect&child(just/recently/finally)>group"
      - "<~break/~lose/~forget/~arrive/~receive/~buy/~move/~finish/~decide/~leave/~hurt/(~pass&child(:dobj))/~find/~win/(~hear&obj(news))&!next(a lot)&@present_perfect&@affirmative&!@passive&!child(ever/never/always/often/times/twice/when/if/once/after)&!@relative&!clause($duration | since)>group"
    unless:
      - "(yesterday | last/next day/week/night/month/year) ,? $person <have/has>"
      - "as/like $noun_phrase <have/has said>"
    examples:
      - "The guests [have just arrived]."
      - "Oh no, I [have lost] my ticket!"
      - "Max [has hurt] his knee, so he can't play."
    near_misses:
      - "I have never lost a ticket."
      - "The guests arrived at six."
    openers: ["{I have|We have|They have|It has} {just|recently} <VBN>", "{I've|We've} just {found|started}"]

  - id: 830
    level: B1
    type: USE
    name: "Present perfect for unfinished time"
    explanation: "Use the present perfect for a state or a period, such as this week or so far, that is not over."
    topics: [present perfect]
    pattern:
      - "<@present_perfect&clause($open_period)&!child(just)>group"
      - "<@present_perfect&!@negative&clause($duration | always | how long)>group"
      - "<been/had&@present_perfect&@affirmative&obj($time_noun/~holiday)>group"
      - "<been&@present_perfect&@affirmative&child(:acomp)&!child(ever/never)>group"
    examples:
      - "We [have had] three tests this week."
      - "It [has been] a busy morning."
      - "I [have known] Ali for years."
    near_misses:
      - "We had three tests last week."
      - "I have dropped my fork."
    openers: ["{So far|This year|This week}, {I have|we have|it has} <VBN>", "{It has|I have} always been", "So far, it has been"]

  - id: 831
    level: B1
    type: USE
    name: "Present perfect after a superlative"
    explanation: "Follow a superlative with the present perfect, often with ever, to compare one thing with all your experience."
    topics: [present perfect, superlatives]
    pattern:
      - "<JJS/RBS&!prev(at)&!next(of)&prev(the/PRP$/POS) !@verb/PUNCT/CC{0,7} $have ever? been? @present_perfect&!:ROOT>"
      - "<JJS/RBS/(-est&prev(the))&!prev(at) !@verb/PUNCT{0,9} have/has ever been? VBN/VBD>"
    unless: "<JJS NNS&:nsubj have> been ADJ"
    examples:
      - "This is the [funniest book I have ever read]."
      - "It's the [most difficult puzzle that we've tried]."
      - "She is the [best coach the team has ever had]."
    near_misses:
      - "This is the funniest book in the shop."
      - "Most people have read this book."
    openers: ["{It|That|This} is the <JJS> … I have ever", "It is one of the <JJS> … I have ever", "{It|That} is the {best|hardest} thing {I|we} have ever"]

  - id: 832
    level: B2
    type: FORM/USE
    name: "Present perfect with 'still … not'"
    explanation: "Put still before haven't or hasn't to stress that something you expected is overdue."
    topics: [present perfect, negation]
    pattern: "<(still have/has not | have/has still not) $adverb? been? VBN/VBD&!(got&!next(used/over/round/around))>"
    examples:
      - "My parcel [still hasn't come]."
      - "They [have still not repaired] the lift."
      - "I [still haven’t quite decided]."
    near_misses:
      - "My parcel still isn't here."
      - "I still haven't got a bike."
    openers: ["{I still haven't|We still haven't|They still haven't|It still hasn't|They have still not} <VBN>", "{I|We} still haven't {found|seen}"]

  - id: 833
    level: B2
    type: FORM
    name: "Present perfect: questions with any subject"
    explanation: "Move have or has in front of any subject to ask what has happened or changed up to now."
    topics: [present perfect, questions]
    family: {name: present perfect questions, word: "@verb"}
    pattern: "<@present_perfect&@question>group"
    unless: "^ have&!after(`?`) ... , $person MD"
    examples:
      - "[Has the weather improved]?"
      - "Why [have prices risen] so fast?"
      - "Who [has taken] my seat?"
    near_misses:
      - "Did the weather improve?"
      - "I wonder why prices have risen."
    openers: ["{Has anyone|Has it|Have they|How has it|Why have people|What has} <VBN>", "What has {happened|changed}", "Has anyone ever tried"]

  - id: 834
    level: C1
    type: FORM
    name: "Present perfect: full negative in formal writing"
    explanation: "In formal writing, spell out have not or has not before a precise verb to record what remains undone."
    topics: [present perfect, negation]
    family: {name: present perfect negative, word: "@verb"}
    pattern: *formal_negative
    examples:
      - "The supplier [has not rectified] the fault."
      - "The authors [have not substantiated] their claim."
      - "The policy [has not yet alleviated] the shortage."
    near_misses:
      - "The supplier hasn't fixed the fault."
      - "The supplier did not rectify the fault."
    openers: ["{This|It} has not {diminished|alleviated|hindered|undermined}", "{We|They} have not {rectified|substantiated|ascertained}", "It has not yet been substantiated"]

  - id: 835
    level: C2
    type: USE
    name: "Present perfect for announcing news"
    explanation: "Open a news item with the present perfect to announce the event before the details follow in the past simple."
    topics: [present perfect]
    pattern:
      - "^ a/an new !@verb{1,5} <~open/~arrive/~appear/~launch/~discover/~build/~announce/~release/~introduce/~start&@present_perfect&@affirmative&@main>group"
      - "<~announce/~unveil/~launch/~resign/~discover/~arrest/~approve/~confirm/~ban/~declare/(~decide/~vote&!subj(PROPN))&@present_perfect&@affirmative&@main&subj(~government/~council/police/~scientist/~researcher/~minister/~president/~company/~official/~authority/mayor/~astronomer/~archaeologist/PROPN)&!clause($duration | since/always/never/often/already)>group"
    unless:
      - "^ CC ... <have/has>"
      - "$month/yesterday/ago ... <have/has>"
    examples:
      - "Scientists [have discovered] a tiny frog in Madagascar."
      - "The council [has announced] plans for a skate park."
      - "A new library [has opened] beside the harbour."
    near_misses:
      - "I have opened the window."
      - "The council announced its plans last year."
    openers: ["{Scientists|Researchers} have {discovered|confirmed|announced}", "The {government|council|company} has {announced|launched}"]
