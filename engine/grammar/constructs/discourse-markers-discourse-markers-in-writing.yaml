category: Discourse markers
subcategory: discourse markers in writing

define:
  opens: "(^ | ,/`;`/`:`/`-`/`(`/CC/so)"
  front: "(^ | `;`/`:` | ^ CC/so/well ,?)"

constructs:
  - id: 1132
    level: A2
    type: FORM/USE
    name: "'As you know'"
    explanation: "Say as you know before something that your reader knows too."
    topics: [linking words]
    pattern: "as&!prev(soon/far/long/much/well) you/we may/might? all/already/probably/well? know&!next(it/them)"
    examples:
      - "[As you know], my birthday is in May."
      - "I love horses, [as you already know]."
      - "[as you know] we have a new teacher"
    near_misses:
      - "Call me as soon as you know."
      - "Do you know my birthday?"
    openers: ["As you {know|probably know|already know|may know},", "As we {know|all know},"]

  - id: 1133
    level: A2
    type: FORM/USE
    name: "'So' to sum up or move on"
    explanation: "Start a sentence with so to finish an idea or ask what comes next."
    topics: [linking words]
    pattern:
      - "^ <so> , !why/because"
      - "^ UH/ok/okay ,? <so> ,/$person/$wh"
      - "^ (UH/ok/okay ,?)? <so> (what/how | that is | this is | let us | please | if you | in short/conclusion/summary | to sum | all in all | i think/hope/guess/recommend/suggest | MD/AUX you !PUNCT | VB)"
    examples:
      - "[So], are you coming with us?"
      - "[So] that is all my news."
      - "OK, [so] we meet at five."
    near_misses:
      - "So many people came."
      - "The film was so long."
    openers: ["So,", "So, {what|I|we|it|you}", "So {that is|what|how}", "OK, so we"]

  - id: 1134
    level: B1
    type: FORM/USE
    name: "Ordering points: 'firstly', 'secondly', 'finally'"
    explanation: "Use words such as firstly, secondly and finally to show the order of your points."
    topics: [linking words]
    pattern:
      - "firstly/secondly/thirdly/fourthly/lastly | first of all | last but not least"
      - "$front <finally | second/third/(first/next&sent(%B1/think/because/reason))&next(,/$person)>"
    examples:
      - "[Firstly], cycling keeps you fit."
      - "[Finally], thank you all for listening."
      - "It is cheap and, [secondly], it is quick."
    near_misses:
      - "The bus finally came."
      - "First prize was a bicycle."
    openers: ["{Firstly|First of all|Secondly|Finally|Lastly|Last but not least},"]

  - id: 1135
    level: B1
    type: FORM/USE
    name: "Linking a contrast: 'on the other hand', 'however'"
    explanation: "Use phrases such as on the other hand or on the contrary to bring in an opposite idea."
    topics: [linking words, contrast]
    pattern:
      - "on/in the? one/other hand&!prev(in the other) | on the contrary | in/by contrast&!next(to/with)"
      - "$opens <however&!next(ADJ/ADV $person) | nevertheless/nonetheless/conversely | even so&next(,)>"
    examples:
      - "Trains are fast. [On the other hand], they cost more."
      - "I wasn't bored; [on the contrary], I loved it."
      - "[However], not many people came."
    near_misses:
      - "She held the cup in the other hand."
      - "However hard I try, I can't whistle."
    openers: ["{On the other hand|However|On the contrary|Even so|In contrast|Nevertheless},"]

  - id: 1136
    level: B1
    type: FORM/USE
    name: "Adding a point: 'moreover', 'in addition'"
    explanation: "Use in addition, moreover or what is more to add another point of the same kind."
    topics: [linking words]
    pattern:
      - "moreover/furthermore/additionally | in addition&!next(to)"
      - "$opens <what is more&next(,/$person/DT/there) | besides&next(,/i/he/she/we/they/you/it/there) | (in addition to | apart from | besides | on top of | as well as) this/that&!next(NOUN)>"
      - "^ <also>"
    examples:
      - "The flat is bright. [In addition], it has a balcony."
      - "[Moreover], the lessons are free."
      - "It's too far, and [besides], I'm tired."
    near_misses:
      - "We learnt addition and subtraction."
      - "Nobody came besides my aunt."
    openers: ["{In addition|Moreover|What is more|Besides|Furthermore|On top of that},"]

  - id: 1137
    level: B1
    type: FORM/USE
    name: "'You see' and 'the thing is' to explain"
    explanation: "Say you see or the thing is before information that the other person does not know yet."
    topics: [linking words]
    pattern:
      - "$opens <you see> (, | $ | i/we/he/she/they)"
      - "$opens <the thing is>"
      - "<the thing is> (that/, | $person)"
    examples:
      - "[You see], I have never been on a plane."
      - "I'd love to come, but [the thing is], I have a test."
      - "He's my cousin, [you see]."
    near_misses:
      - "Can you see the plane?"
      - "You see the castle from the bridge."
    openers: ["{You see|The thing is|Well, you see|But the thing is|But you see|Well, the thing is},"]

  - id: 1138
    level: B1
    type: FORM/USE
    name: "Showing your attitude: 'unfortunately', 'actually'"
    explanation: "Begin with an adverb such as luckily or unfortunately to show how you feel about what you say."
    topics: [linking words, comment adverbs]
    pattern: >-
      $opens <unfortunately/fortunately/luckily/unluckily/actually/honestly/personally/obviously/hopefully/sadly/
      surprisingly/frankly/basically/apparently/naturally/clearly/thankfully/interestingly/amazingly/strangely/
      seriously/ideally/admittedly/undoubtedly/regrettably/surely/ironically/happily&!prev(slowly but)> (!VERB/ADJ | $)
    examples:
      - "[Luckily], nobody was hurt."
      - "I wanted to come, but [unfortunately] I was ill."
      - "[Personally], I prefer the blue one."
    near_misses:
      - "She answered honestly."
      - "Please speak clearly."
    openers: ["{Unfortunately|Actually|Luckily|Fortunately|Hopefully|Obviously|Honestly|Sadly},", "Personally, I"]

  - id: 1139
    level: B2
    type: FORM/USE
    name: "Linking similar points: 'similarly', 'likewise'"
    explanation: "Similarly, likewise and in the same way signal that the next point resembles the last one."
    topics: [linking words]
    pattern:
      - "$opens <similarly/likewise&!next(to/ADJ/VBN) | equally&next(,) | in the same way&!next(as/that) | in a similar way/manner/vein | by the same token | in/by comparison&!next(to/with)> _ _"
    examples:
      - "Bats hunt by sound. [Similarly], dolphins use echoes to find fish."
      - "[Likewise], older pupils need time to rest."
      - "[In the same way], a team depends on every player."
    near_misses:
      - "The twins were dressed similarly."
      - "We solved it in the same way."
    openers: ["{Similarly|Likewise|In the same way|In a similar way|Equally|By comparison},"]

  - id: 1140
    level: B2
    type: FORM/USE
    name: "Opening and closing a text: 'to begin with', 'in conclusion'"
    explanation: "Set phrases such as to begin with and in conclusion tell the reader where an argument starts and ends."
    topics: [linking words]
    pattern: >-
      $opens <to begin/start with&next(,/$person/DT/there) | in conclusion/summary/short/brief/closing | to sum it/everything? up |
      to conclude/summarise/summarize | summing up | in sum | as a conclusion | in a nutshell | in the first place | first and foremost>
    examples:
      - "[To begin with], the library needs longer opening hours."
      - "[In conclusion], both plans have their strengths."
      - "[To sum up], the trip was worth every penny."
    near_misses:
      - "We came to the same conclusion."
      - "I want to begin with a song."
    openers: ["{To begin with|To start with|In conclusion|To sum up|In short|In summary},"]

  - id: 1141
    level: B2
    type: FORM/USE
    name: "Drawing a conclusion: 'therefore', 'thus', 'consequently'"
    explanation: "Therefore, thus, hence and consequently introduce what follows logically from the points already made."
    topics: [linking words, "reason, purpose and result"]
    pattern:
      - "therefore/consequently/hence | thus&!next(far)"
      - "$opens <as a result/consequence&!next(of) | in consequence | accordingly>"
    examples:
      - "The bridge is unsafe. [Consequently], it has been closed."
      - "[Thus], small changes can save a lot of water."
      - "Demand has fallen and [therefore] prices are lower."
    near_misses:
      - "The bridge is unsafe, so it has been closed."
      - "As a result of the storm, the bridge was closed."
    openers: ["{Therefore|Consequently|Thus|As a result|As a consequence|Hence},"]

  - id: 1142
    level: C1
    type: FORM/USE
    name: "Pointing to another part of a text: 'as mentioned above'"
    explanation: "Phrases such as 'as noted earlier' or 'as shown below' direct the reader backwards or forwards in a text."
    topics: [linking words]
    pattern:
      - "as (i/we/it? have/has/had/was/is/can/will? already/previously/just? be/been?) mentioned/stated/noted/discussed/shown/described/explained/outlined/indicated/said/seen/illustrated/pointed out? above/below/earlier/previously"
      - "as (i/we have?)? already/previously mentioned/stated/noted/discussed/explained/outlined/indicated"
      - "as (i/we have?)? mentioned/stated/noted before"
      - "<as mentioned/stated/noted/shown/outlined/illustrated/described> (, | in/on the? ADJ? introduction/table/figure/chart/graph/section/paragraph/chapter/report)"
    examples:
      - "[As noted above], the sample was rather small."
      - "Costs have doubled, [as shown below]."
      - "[As I have already explained], the hall is fully booked."
    near_misses:
      - "She mentioned the hall earlier."
      - "The flat above is empty."
    openers: ["As {mentioned|noted} {earlier|above},", "As {previously|already} stated,", "As {I said|we have seen|I mentioned} earlier,"]
