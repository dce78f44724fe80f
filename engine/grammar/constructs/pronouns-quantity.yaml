category: Pronouns
subcategory: pronouns of quantity

define:
  role: ":nsubj/:nsubjpass/:dobj/:pobj/:attr"
  alone: "!next(of/NOUN/PROPN/ADJ/NUM/other/one/where/how)"
  acts: "next($adverb? @finite/@auxiliary)"
  group: "us/you/them/it"

constructs:
  - id: 956
    level: A2
    type: FORM
    name: "'Some' and 'any' with no noun"
    explanation: "Use some or any alone when people already know what you are talking about."
    topics: [quantifiers, pronouns]
    pattern: "some/any&$alone&$role/next(too? $)"
    examples: ["I made soup, so have [some].", "We need eggs. Have you got [any]?", "i want [some] too"]
    near_misses: ["Have some soup.", "Have you got any eggs?"]
    openers: ["Some {are|were|have|can}", "Do you have any?", "{I|We} {have|had|found} some,", "{I|We} {don't|didn't} have any,"]

  - id: 957
    level: A2
    type: FORM
    name: "'Some' as a subject or object"
    explanation: "Some can come before or after the verb to mean a part of the things you named."
    topics: [quantifiers, pronouns]
    pattern: "some&$alone&((:nsubj/:nsubjpass/next(are/were))&before(NNS/NNPS/$uncountable))/(:dobj&next($ | ,/CC/ADP/too))/next($)"
    unless:
      - "<some&!before(people/NUM/many/all)> $adverb? MD/have? $adverb? ~insist/~say/~think/~believe/~argue/~claim/~hold/~feel/~consider/~suggest/~expect/~call/~see/~fear/~worry/~wonder/~agree/~disagree/~find/~prefer/~count/~regard/~view/~question/~ask"
      - "<some&!before(NNS/NNPS)> may/might/would"
      - "for/to/by/on <some>"
    examples: ["I have ten fish, and [some] are red.", "The cake is good, so try [some].", "we had no milk so i bought [some]"]
    near_misses:
      - "Some fish are red."
      - "Some of them are red."
      - "Some say that the castle is haunted."
    openers: ["There are many {ways|kinds|things}, and some are", "There were many {things|people}, and some were", "{I|We} {have|had|found|need} some, {and|but}", "You can try some, too"]

  - id: 958
    level: A2
    type: FORM
    name: "'Any' as an object after a negative"
    explanation: "After a verb with not, use any alone so you don't repeat the noun."
    topics: [quantifiers, negation, pronouns]
    pattern: "not/never _{0,3} VERB <any&$alone&!next(more/longer)&!:det/:advmod>"
    examples: ["I looked for stamps, but I couldn't find [any].", "Sugar? We haven't got [any].", "she doesn't want [any]"]
    near_misses: ["I couldn't find any stamps.", "Have you got any?"]
    openers: ["{I|We} {don't|didn't} {have|need|see} any,", "{I|We} couldn't find any,", "You don't need any,"]

  - id: 959
    level: A2
    type: FORM
    name: "'All of them' and 'both of us'"
    explanation: "Put all of or both of before us, you, them or it to mean the whole group or thing."
    topics: [quantifiers, pronouns]
    pattern: "<all/both of $group>"
    family: {name: quantity of a pronoun, word: of}
    examples: ["[Both of us] like dogs.", "I have five cousins, and I love [all of them].", "this is for [all of you]"]
    near_misses: ["All of the dogs are here.", "Some of us like dogs."]
    openers: ["{All|Both} of {us|them|you}", "All of it", "I {like|liked} {all|both} of them"]

  - id: 960
    level: B1
    type: FORM
    name: "'Both', 'a few' and 'another' with no noun"
    explanation: "Both, a few and another can be the subject or object when the noun is already clear."
    topics: [quantifiers, pronouns]
    pattern:
      - "<both/another&$alone&$role&!prev(one/we/they/you/us/them)&!next(DT/PRP$)>"
      - "<a few&$alone&!:amod/:nummod/:quantmod>"
      - "$clause_start <both&$acts>"
    unless:
      - "one _{0,2} to/after/or <another>"
      - "<another> POS"
    examples: ["I tried two keys, but [both] were wrong.", "That biscuit was nice, can I have [another]?", "Most shops were shut, but [a few] were open."]
    near_misses: ["Both keys were wrong.", "They help one another."]
    openers: ["{Both|A few} {are|were|have}", "Another {is|was}", "Both can be", "I {like|liked} both,"]

  - id: 961
    level: B1
    type: FORM
    name: "'Some of them', 'each of us' and 'a few of you'"
    explanation: "Use some, any, each, most or a few with of and an object pronoun to talk about part of a group."
    topics: [quantifiers, pronouns]
    pattern: "<(some/any/each/many/most/several/much/half | a? few | a lot | each/every one) of $group>"
    family: {name: quantity of a pronoun, word: of}
    examples: ["[Each of us] got a medal.", "I took lots of photos, but [a few of them] are dark.", "do [any of you] speak Greek"]
    near_misses: ["Each of the runners got a medal.", "All of us got a medal."]
    openers: ["{Some|Many|Most|Each|A few} of {them|us}", "{Some|Most} of it"]

  - id: 962
    level: B2
    type: FORM
    name: "'Each', 'either', 'neither', 'several' and 'enough' with no noun"
    explanation: "These quantity words can act as subject or object when the context supplies the noun."
    topics: [quantifiers, pronouns]
    pattern:
      - "each/either/neither/several&$alone&$role&!prev(we/they/you/us/them/me)&!next(do/does/did/am/can/is/have $person)&!after(nor/or)"
      - "~have/~eat/~earn/~do/~say/~see/~hear/~know <enough&$alone&!:amod>"
      - "$clause_start <each/neither/either/several&$acts&!next(_ $person/there)&!after(nor/or)>"
      - "there ~be <several/enough&$alone>"
    unless:
      - "not ... and neither"
      - "each and every"
      - "NUM NOUN? <each> ($ | PUNCT)"
      - "per <each>"
      - "<several/each> _ HYPH"
    examples: ["We viewed two flats, but [neither] was suitable.", "There are four rooms, and [each] has a balcony.", "No more, thanks, I've had [enough]."]
    near_misses: ["Neither flat was suitable.", "The room is big enough."]
    openers: ["Each {has|had} its own", "{Neither|Each} {is|was} <JJ>", "Several {are|were|have}", "Either would be"]

  - id: 963
    level: B2
    type: FORM
    name: "'None of them', 'neither of us' and 'either of you'"
    explanation: "Use neither or either with of and a pronoun for two, and none for a larger group."
    topics: [quantifiers, pronouns]
    pattern: "<none/neither/either of $group>"
    family: {name: quantity of a pronoun, word: of}
    examples: ["[Neither of them] could swim.", "[None of us] knew the answer.", "Has [either of you] seen my phone?"]
    near_misses: ["Neither of the boys could swim.", "Both of them could swim."]
    openers: ["{None|Neither} of {us|them}", "None of {it|you}", "Either of them"]

  - id: 964
    level: C1
    type: FORM
    name: "'None' as a subject or object"
    explanation: "None compresses 'not any' and a known noun into a single word."
    topics: [quantifiers, pronouns]
    pattern: "none&!next(but/of/the/other/too/less)&!prev(second to)"
    unless:
      - "<none&!before(NNS)> (can/could/will/would | ~know/~like/~want/~say/~tell/~help/~care/else)"
    examples: ["We expected complaints but received [none].", "Several cures were tried, yet [none] worked.", "As for evidence, there is [none]."]
    near_misses: ["None of the cures worked.", "He was none the wiser."]
    openers: ["None {is|was} more", "None {has|had} been", "There {are|were} none that", "{I|We} found none,", "None {are|were}"]

  - id: 965
    level: C1
    type: FORM
    name: "'Few', 'many', 'most' and 'others' meaning people"
    explanation: "In reports and essays, these words stand alone for groups of people: Few would disagree."
    topics: [quantifiers, pronouns]
    pattern:
      - "(^ | ,/CC/:mark/very) <few/many/most&$alone&!:advmod/:amod> $adverb? (MD/have/had/do/did not?)? $adverb? VERB&@verb"
      - "<others&:nsubj> (, _ ,)? $adverb? (MD/have/had/do/did not?)? $adverb? ~argue/~claim/~believe/~feel/~consider/~suggest/~maintain/~complain/~state/~disagree/~express/~insist/~report/~point/~mention/~find/~prefer/~say/~think"
      - "(^ | ,/CC/:mark/very) <few/many/most> are/were ADV? ADJ/VBN"
      - "for/by <many/most> ($ | ,/as/to)"
    unless: "<most/many/few> were/are ADV? similar/different/identical/made/built/sold/broken/small/large/cheap/expensive"
    examples: ["[Few] would dispute these findings.", "[Many] felt that the fees were excessive.", "Some welcomed the plan, while [others] argued against it."]
    near_misses: ["Few people would dispute this.", "How many did you buy?"]
    openers: ["{Many|Others} {believe|argue|feel|felt|believed} that", "{Few|Most|Many} would <VB>", "For many,"]

  - id: 966
    level: C1
    type: FORM
    name: "'Very few', 'too many' and 'so many' with no noun"
    explanation: "Intensify few or many with very, too or so, even when they stand alone as pronouns."
    topics: [quantifiers, pronouns]
    pattern: "<very/too/so few/many&!:amod&!next(NOUN/PROPN/ADJ/NUM/other/more)>"
    examples: ["Hundreds apply, but [very few] are accepted.", "I can't list the errors, as there are [too many].", "Rarely has one book inspired [so many]."]
    near_misses: ["Very few applicants are accepted.", "There are too many errors."]
    openers: ["{Very few|So many|Too many} {are|were|have}", "Very few {would|can|could}", "{Very few|So many} of them"]

  - id: 967
    level: C1
    type: FORM
    name: "'Some of which' and 'many of whom'"
    explanation: "Open a relative clause with a quantity word and of which or of whom to comment on part of a group."
    topics: [relative clauses, quantifiers, pronouns]
    pattern: "<some/many/most/all/both/none/neither/either/each/few/several/much/half/any/majority/NUM of which/whom/whose>"
    examples: ["She wrote forty novels, [many of which] were filmed.", "We met the volunteers, [some of whom] were teenagers.", "He gave two excuses, [neither of which] was true."]
    near_misses: ["Many of them were filmed.", "It is a result of which we are proud."]
    openers: ["… {some|many|most|all} of which", "There {are|were} many {ways|options|ideas}, {some|most} of which", "There {are|were} several reasons, one of which", "There {are|were} many people, some of whom"]

  - id: 968
    level: C2
    type: FORM
    name: "'Much' and 'a lot' as the subject"
    explanation: "Much or a lot can be a subject in its own right, meaning 'a great deal': Much remains to be done."
    topics: [quantifiers, pronouns]
    pattern:
      - "(^ | ,/CC/:mark) <not/so? much | a lot | a great deal> $adverb? (has/had/is/was/MD not? $adverb? be/been/have/being* VBN/VB | depends/remains/changed/happened/needs)"
    examples: ["[Much] remains to be done.", "[A lot] has happened since we last spoke.", "Although [much] has been written about her, little is certain."]
    near_misses: ["Much work remains to be done.", "How much has he spent?"]
    openers: ["{Much|A lot} {has|had} been <VBN>", "{Much|A lot} {has|had} changed", "{Much|A lot} depends on", "Much remains to be"]

  - id: 969
    level: C2
    type: FORM/USE
    name: "'Many are the … who': inversion for focus"
    explanation: "Front many before are and its noun for a rhetorical flourish about how numerous something is."
    topics: [inversion, emphasis, quantifiers]
    pattern: "(^ | ,/CC/:mark) <many/few are/were/is/was (the ADJ* NOUN | those)>"
    unless:
      - "<many/few _ the&!after(that/which/who/whom/when/where/$person/VBG/VBN)>"
    examples: ["[Many are the travellers] who have lost their way here.", "[Many were the nights] that she worked until dawn.", "[Many are those] who doubt it."]
    near_misses: ["Many travellers have lost their way here.", "How many are the same?"]
    openers: ["Many {are|were} the {people who|times|ways in which}", "{Many|Few} {are|were} those who"]
