category: Verbs
subcategory: types of verb

constructs:
  - id: 1066
    level: A1
    type: FORM
    name: "Main verbs, regular and irregular"
    explanation: "The main verb tells us what someone does or did: I play, she went."
    topics: [verb types]
    pattern: "@present_simple/@past_simple&VERB&!~be&!@passive&!child(:aux)"
    examples: ["We [play] tennis on Sundays.", "She [went] home early.", "my brother [likes] pizza"]
    near_misses: ["She is tired.", "We are playing tennis."]
    openers: ["{I|We|They|It} <VBD>", "{I|We} {need|like}", "People need", "It {makes|helps}"]

  - id: 1067
    level: A1
    type: FORM
    name: "'Be' as a linking verb"
    explanation: "Use am, is or are to say who, what or how someone is."
    topics: [linking verbs, verb types]
    pattern: "~be&@verb&child(:acomp/:attr/:prep)&!subj(there)"
    examples: ["My dog [is] very old.", "We [are] good friends.", "i[’m] ten"]
    near_misses: ["My dog is sleeping.", "There is a dog outside."]
    openers: ["{It|That} {is|was} {a|very}", "{It is|It was|They are|I am|We were} <JJ>"]

  - id: 1068
    level: A1
    type: FORM
    name: "'Be' as an auxiliary verb"
    explanation: "Am, is and are help an -ing verb to say what is happening: I am eating."
    topics: [verb types]
    pattern: "~be&@auxiliary&head(@continuous)"
    examples: ["The children [are] singing.", "[Is] it raining?", "i [am] doing my homework"]
    near_misses: ["The children are happy.", "It rains a lot."]
    openers: ["{I am|We are|They are|I was|We were|Are you} <VBG>", "{I am|We are} {thinking|looking}"]

  - id: 1069
    level: A1
    type: FORM
    name: "Modal auxiliaries 'can', 'will' and 'would'"
    explanation: "Can, will and would go before another verb and never change."
    topics: [modal verbs, verb types]
    pattern: "can/will/would&MD"
    family: {name: modal auxiliaries, word: MD}
    examples: ["My sister [can] ride a horse.", "I [will] call you later.", "[Would] you like some cake?"]
    near_misses: ["I want a can of lemonade.", "You must go now."]
    openers: ["{I|You|We|It} {can|will|would}", "Would you"]

  - id: 1070
    level: A2
    type: FORM
    name: "'Have' and 'do' as auxiliary verbs"
    explanation: "Have and do help the main verb in questions, negatives, short answers and perfect forms."
    topics: [verb types]
    pattern:
      - "~have/~do&@auxiliary"
      - "~have/~do&@tag"
      - "$person <do/does/did/have/has&!child(:dobj/:xcomp)&!@relative&!child($wh)&!before($wh _)> not? ($ | ,)"
      - "<do/does/did> not? $person $adverb? like"
    examples: ["We [have] finished our project.", "[Does] he like football?", "No, I [do]n't."]
    near_misses: ["We have a new project.", "He does his homework."]
    openers: ["{I|We} have <VBN>", "{Do|Did} you <VB>", "{I|We} {don't|didn't} <VB>", "It {doesn't|didn't} <VB>", "I don't know", "It has been"]

  - id: 1071
    level: A2
    type: FORM
    name: "Linking verbs with adjectives"
    explanation: "After verbs like look, feel, get and sound, use an adjective to describe the subject."
    topics: [linking verbs, verb types]
    pattern:
      - "<~look/~feel/~get/~sound/~seem/~become/~smell/~taste/~stay/~remain/~appear/~grow/~turn&@verb (a bit/little | $adverb*) ADJ&!:amod&!more/less/much/many/most/enough/such>"
    examples: ["You [look tired].", "It is [getting very dark].", "the soup [smells good]"]
    near_misses: ["Look at the board.", "We got new shoes."]
    openers: ["{That sounds|It looks|It looked|I feel|I felt|It became|It seems|It is getting} <JJ>", "That sounds {good|great}", "I {feel|felt} very"]

  - id: 1072
    level: A2
    type: FORM
    name: "Modal auxiliaries 'should', 'could', 'must', 'might', 'may' and 'shall'"
    explanation: "Put should, could, must or might before a verb to say what is right, possible or necessary."
    topics: [modal verbs, verb types]
    pattern: "should/could/must/might/may/shall&MD"
    family: {name: modal auxiliaries, word: MD}
    examples: ["You [should] wear a hat.", "It [might] snow tonight.", "[could] we sit here"]
    near_misses: ["My birthday is in May.", "You can wear a hat."]
    openers: ["{You|We|It|They} {should|could|might|must}"]

  - id: 1073
    level: A2
    type: FORM
    name: "Semi-modal verb 'have (got) to'"
    explanation: "Have to and have got to work like must, but they change like other verbs."
    topics: [have to, verb types]
    pattern: ["<~have $person? not? $adverb? got to> VB/ADV", "<~have&@semi_modal $adverb? to>"]
    examples: ["I [have to] tidy my room.", "She[’s got to] leave at six.", "Did you [have to] wait?"]
    near_misses: ["I have two rooms.", "We got to school late."]
    openers: ["{I|We|You|They} {have|had} to", "It {has|had} to", "You don't have to", "We've got to"]

  - id: 1074
    level: B1
    type: FORM
    name: "Semi-modal verbs 'used to' and 'ought to'"
    explanation: "Used to and ought to behave partly like modals, but they keep to before the next verb."
    topics: [verb types]
    pattern: ["<~use&@semi_modal to>", "<ought not? $person? to>", "$person $adverb? <used to> VB"]
    examples: ["My gran [used to] keep bees.", "You [ought to] say sorry.", "we didn't [use to] have a car"]
    near_misses: ["I am used to cold weather.", "This key is used to open the shed."]
    openers: ["{I|We|People|It|They} used to <VB>", "{You|We|It} ought to", "{I used to think|It used to be}"]

  - id: 1075
    level: B2
    type: FORM
    name: "Semi-modal verbs 'dare' and 'need'"
    explanation: "Dare and need can act as modals, taking not directly and a verb without to."
    topics: [verb types, modal verbs]
    pattern:
      - "<need/dare/dared not> ($ | $adverb? VB/VBP/worry)"
      - "<need/dare&prev($clause_start | how)> i/we/he/she/they/(you&prev(dare)) VB/VBP"
      - "<dare/dares/dared&!prev(DT/`\"`)> VB"
      - "<dare/dares/dared&before(not/never/nobody/no/hardly)> to VB"
      - "<need> only/hardly/never VB&!next(HYPH)"
    examples: ["You [needn't] bring any food.", "I [daren't] look down.", "How [dare] you read my diary!"]
    near_misses: ["You don't need to bring any food.", "We need more chairs."]
    openers: ["{You needn't|We need not|It need not|I daren't|Nobody dared|You need only} <VB>", "You needn't worry", "It need not be"]
