category: Future
subcategory: future with be going to

define:
  going: "going&@semi_modal"
  outcome: >-
    rain/snow/like/love/enjoy/miss/win/lose/happen/fall/die/become/need/feel/cost/fail/hate/regret/hurt/explode/crash/
    increase/disappear/last/melt/sink/grow/rise/improve/suffer/end/believe/succeed
  expecting: "~think/sure/~believe/afraid/~bet/~guess/probably/~expect"
  person_subject: "subj(i/you/he/she/we/they/PROPN/mum/mom/dad/mother/father/brother/sister/~friend/~parent/family/uncle/aunt/cousin/teacher/class/who/everyone/everybody/team/school/company)"
  subject_inside: "not? $noun_phrase? not? $adverb*"
  said: "said/told/explained/announced/asked/promised/mentioned/informed/replied/wrote/heard/warned"

constructs:
  - id: 398
    level: A2
    type: FORM
    name: "'Be going to': affirmative"
    explanation: "Use am, is or are + going to + verb to talk about the future."
    topics: [going to]
    pattern:
      - "<am/is/are all? $adverb* $going&@present&@affirmative to>"
      - "<am/is/are $adverb? gon na/to>"
    examples:
      - "I [am going to] paint my room."
      - "They[’re going to] get a puppy."
      - "my sister [is also going to] come"
    near_misses:
      - "I am going to the library."
      - "I was going to paint my room."
    openers: ["{I am|We're|You're|It is|They are|That's} going to <VB>", "{I am|We're} going to try", "It is going to be"]

  - id: 399
    level: A2
    type: FORM
    name: "'Be going to': questions"
    explanation: "Put am, is or are before the subject, then going to, to ask about the future."
    topics: [going to, questions]
    pattern: "<am/is/are $subject_inside $going&@present&@question&!after(, _{1,3} said/explained/says/added) to>"
    examples:
      - "[Are you going to] watch the match?"
      - "Where [is your brother going to] study?"
      - "Who [is going to] feed the fish?"
    near_misses:
      - "Is your sister going to the match?"
      - "I know where he is going to study."
    openers: ["{What|How} are {you|we|they} going to", "{Are you|Are we|Is it} going to <VB>", "Is it going to be"]

  - id: 400
    level: A2
    type: USE
    name: "'Be going to' for plans"
    explanation: "Use be going to for something that you have already decided to do."
    topics: [going to]
    pattern: "<am/is/are $subject_inside $going&@present&!@negative&$person_subject to> $adverb? VB&!$outcome&!(be&child(:acomp))"
    examples:
      - "I[’m going to] learn the guitar."
      - "My parents [are going to] buy a tent."
      - "What [are you going to] cook?"
    near_misses:
      - "It is going to rain."
      - "You are going to love this film."
    openers: ["{I'm|We're|They are} going to <VB>", "{I'm|We are} going to {try|make|start}", "What are you going to do"]

  - id: 401
    level: A2
    type: USE
    name: "'Going to be' for predictions"
    explanation: "Use is going to be to say what you think something will be like."
    topics: [going to]
    family: {name: going to for predictions, word: "@verb"}
    pattern: "<am/is/are $subject_inside $going&@present to be&!@auxiliary&(child(:acomp)/(!head(subj(i/we))))&!next(able/at/in/on/held)>"
    examples:
      - "Tomorrow [is going to be] a long day."
      - "Hurry, we[’re going to be] late!"
      - "Tomorrow [is going to be] a hot day."
    near_misses:
      - "I am going to be a vet."
      - "The party was great."
    openers: ["{It is|That's|This is|Things are|They are} going to be <JJ>", "{It is|That's|This is} going to be", "It's going to be a"]

  - id: 402
    level: B1
    type: FORM
    name: "'Be going to': negative"
    explanation: "Put not after am, is or are to say that something is not going to happen."
    topics: [going to, negation]
    pattern: "<am/is/are $adverb? $subject_inside $going&@present&@negative to>"
    examples:
      - "We [aren't going to] finish in time."
      - "I[’m not going to] tell anyone."
      - "It [is not going to] snow."
    near_misses:
      - "I'm not going to the party."
      - "We won't finish in time."
    openers: ["{I'm not|We aren't|It isn't|You aren't|They are not|That's not} going to <VB>", "{It isn't|That's not} going to be", "I'm not going to say"]

  - id: 403
    level: B1
    type: FORM
    name: "'Be going to': past forms"
    explanation: "Change am, is or are to was or were to move going to into the past."
    topics: [future in the past]
    pattern: "<was/were $subject_inside $going&@past to>"
    examples:
      - "I [was going to] ring you."
      - "They [weren't going to] wait any longer."
      - "What [were you going to] say?"
    near_misses:
      - "I was going to school."
      - "I am going to ring you."
    openers: ["{I was|We were|It was|They were|I wasn't} going to <VB>", "I was going to {say|try}", "{It was|It wasn't} going to be"]

  - id: 404
    level: B1
    type: FORM
    name: "'Be going to' with 'really', 'just' and 'never'"
    explanation: "Short adverbs like really, also and never go after am, is or are and before going to."
    topics: [going to, adverb position]
    family: {name: going to with adverbs, word: "ADV"}
    pattern: "<am/is/are not? PRP? really/just/also/never/always/still/only/even/ever/now/soon/finally/actually not? $going to>"
    examples:
      - "I [am really going to] try harder."
      - "You[’re never going to] guess!"
      - "We [are also going to] visit the castle."
    near_misses:
      - "I am going to try really hard."
      - "We are also going to the castle."
    openers: ["{I'm|We are|You are|It is} {really|just|never} going to <VB>", "We are also going to try", "It is {never|really} going to be"]

  - id: 405
    level: B1
    type: USE
    name: "'Was going to' for what lay ahead"
    explanation: "In a story, was going to looks forward from a past moment to what people expected next."
    topics: [future in the past]
    pattern: "<was/were $subject_inside $going&@past&(@subordinate/(!$person_subject)/next(to $outcome)) to>"
    examples:
      - "We could see that it [was going to] rain."
      - "I thought I [was going to] fall."
      - "The night [was going to] be long."
    near_misses:
      - "We can see that it is going to rain."
      - "I was going to the park when I fell."
    openers: ["{I|We|They} {thought|knew} it was going to", "We knew we were going to <VB>", "I thought I was going to <VB>", "Nobody knew what was going to", "It was going to be"]

  - id: 406
    level: B1
    type: USE
    name: "'Not going to' for intentions"
    explanation: "Use not going to for something that you have decided against."
    topics: [going to, negation]
    pattern: "<am/is/are $adverb? not $adverb? $going&$person_subject&!subj(you)&!@relative to> $adverb? VB&!$outcome&!(be&child(:acomp&!able))"
    examples:
      - "I[’m not going to] eat sweets this month."
      - "She [isn't going to] sell her piano."
      - "We [are not going to] argue about it."
    near_misses:
      - "It isn't going to rain."
      - "I'm not going to the dentist."
    openers: ["{I'm not|We are not|They aren't} going to <VB>", "{I'm|We're} not going to {stop|give|try|let}"]

  - id: 407
    level: B1
    type: USE
    name: "'Was going to' for past plans"
    explanation: "Say I was going to when you meant to do something, and add but to tell what stopped you."
    topics: [future in the past]
    pattern: "<was/were $subject_inside $going&@past&$person_subject&(@main/after(but)) to> $adverb? VB&!$outcome"
    unless:
      - "<was/were finally/never/probably going>"
      - "<going to> make it $"
    examples:
      - "I [was going to] walk, but it started to rain."
      - "We [were going to] have a picnic on Sunday."
      - "Dad [was going to] cook, but he forgot."
    near_misses:
      - "I thought it was going to rain."
      - "I am going to walk."
    openers: ["{I was|We were|They were} going to <VB> … but", "{I was|We were} going to {try|ask|start|say}"]

  - id: 408
    level: B1
    type: USE
    name: "'Be going to' for predictions with other verbs"
    explanation: "Use be going to with verbs like fall, win or love when there are signs now of what will happen."
    topics: [going to]
    family: {name: going to for predictions, word: "@verb"}
    pattern:
      - "<am/is/are $subject_inside $going&@present to $outcome/(get&next(JJR/RBR))>"
      - "<am/is/are $subject_inside $going&@present&(before($expecting)/subj(it/this/that/things)) to VB&!be&!(go/buy/visit/stay&head(subj(i/we)))>"
    unless: "<going to start/begin/finish/end/open/close> at/on NUM/$weekday"
    examples:
      - "Look out, that vase [is going to fall]!"
      - "You[’re going to love] our new teacher."
      - "I think it [is going to take] all day."
    near_misses:
      - "I am going to buy a vase."
      - "That vase fell."
    openers: ["{You are|We are|They are} going to {need|love}", "{It's|That's|This is} going to {take|help|change}", "I think {it is|things are} going to <VB>"]

  - id: 409
    level: B1
    type: USE
    name: "'Was going to' in reported speech"
    explanation: "When you report somebody's plans after said or told, is going to becomes was going to."
    topics: [future in the past, reported speech]
    pattern: "<was/were&before($said)&!before(`\"`) not? $adverb? $going&!(@main&!:conj/:ccomp) to>"
    examples:
      - "Amir said he [was going to] be late."
      - "They told us that they [were going to] move."
      - "She asked what I [was going to] wear."
    near_misses:
      - "Amir says he is going to be late."
      - "Amir was going to phone."
    openers: ["{They|People} said {it was|they were} going to", "I said {I was|it was} going to <VB>", "{They|Someone} told me it was going to", "You said you were going to <VB>", "{She said she|He said he} was going to <VB>"]

  - id: 410
    level: C1
    type: FORM
    name: "'Be going to' with adverbs of certainty"
    explanation: "Place an adverb such as probably, definitely or inevitably before going to in order to grade your confidence."
    topics: [going to, adverb position]
    family: {name: going to with adverbs, word: "ADV"}
    pattern: "<am/is/are not? PRP? $adverb? $adverb&-ly/perhaps/surely&!really/only/finally/actually not? $going to>"
    examples:
      - "Prices [are inevitably going to] rise."
      - "She [is definitely going to] apply."
      - "That [is clearly not going to] work."
    near_misses:
      - "Prices are going to rise sharply."
      - "She is really going to apply."
    openers: ["{It is|This is|We are|You are} {probably|definitely|certainly} going to <VB>", "It is {probably|definitely} going to be"]

  - id: 411
    level: C2
    type: FORM
    name: "'Be going to' with an adverb before the main verb"
    explanation: "An adverb placed between going to and the verb modifies the action itself rather than the whole prediction."
    topics: [going to, adverb position]
    family: {name: going to with adverbs, word: "ADV"}
    pattern: "am/is/are $subject_inside <going to $adverb&-ly/still/further/somehow/first&!really/only VB>"
    unless:
      - "<realy/definetly/definately/definitly/probaly/propably/certanly/absolutly/totaly/finaly/usualy/actualy/especialy/extremly/completly/truely>"
    examples:
      - "The new line is [going to dramatically reduce] journey times."
      - "We are [going to carefully examine] each claim."
      - "Are they [going to completely rebuild] the stadium?"
    near_misses:
      - "We are going to examine each claim carefully."
      - "We are probably going to examine each claim."
    openers: ["{I am|We are|It is|This is|They are} going to <RB>", "I am going to briefly", "{It is|This is} going to completely", "We are going to {carefully|quickly}"]
