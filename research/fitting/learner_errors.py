"""Typical beginners' errors, put into correct everyday sentences.

The annotated corpora are essays, with few questions and few short turns. These fill that gap for the
corrector. Each rule makes only changes that are wrong whatever came before the sentence.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING

from engine.assessment.lexicon import inflect, is_known
from research.corpora import Essay, GoldEdit

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

# The rule's name, the first and last token to replace, and the wrong text.
Slip = tuple[str, "Token", "Token", str]

MOST_SENTENCES, SENTENCES_A_TEXT = 14_000, 25
PAST_TIMES = [
    "yesterday",
    "last week",
    "last night",
    "last year",
    "two days ago",
    "last summer",
    "last weekend",
]
PERSONS = {"i", "you", "he", "she", "we", "they"}
DISAGREEING = {
    "is": "are",
    "are": "is",
    "am": "is",
    "was": "were",
    "were": "was",
    "has": "have",
    "have": "has",
}
CONFUSED = {
    "a": "an",
    "an": "a",
    "many": "much",
    "much": "many",
    "these": "this",
    "those": "that",
    "than": "that",
    "your": "you're",
    "their": "there",
    "its": "it's",
    "too": "to",
    "well": "good",
    "people": "peoples",
}
ONLY_AS = {"much": "amod", "well": "advmod", "these": "det", "those": "det"}
SUBJECT_OBJECT = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
STATES = {"hungry", "thirsty", "cold", "afraid", "right", "sleepy", "lucky"}
UNCOUNTABLE = {
    "advice",
    "information",
    "homework",
    "furniture",
    "luggage",
    "money",
    "music",
    "weather",
    "news",
}
WRONG_PREPOSITIONS = {
    ("depend", "on"): "of",
    ("interested", "in"): "on",
    ("good", "at"): "in",
    ("marry", "to"): "with",
    ("married", "to"): "with",
    ("arrive", "at"): "to",
    ("arrive", "in"): "to",
    ("afraid", "of"): "from",
    ("listen", "to"): "",
    ("wait", "for"): "",
    ("go", "to"): "",
    ("look", "at"): "",
    ("live", "in"): "on",
}
DIRECT_VERBS = {"tell": "to", "ask": "to", "call": "to", "help": "to", "visit": "to", "discuss": "about"}


def with_errors(sentences: Sequence[str], parser: "Language", random: Random) -> list[Essay]:
    """Texts of neighbouring sentences, many of which have an error and the edit that undoes it."""
    used: Counter[str] = Counter()
    longer = [sentence for sentence in sentences if len(sentence.split()) >= 4]
    chosen = sorted(random.sample(range(len(longer)), min(len(longer), MOST_SENTENCES)))
    docs = [_dated(doc, parser, random) for doc in parser.pipe(longer[index] for index in chosen)]
    essays = []
    for first in range(0, len(docs), SENTENCES_A_TEXT):
        text, edits = "", []
        for doc in docs[first : first + SENTENCES_A_TEXT]:
            line = doc.text
            slips = [slip for token in doc for rule in RULES for slip in rule(token)]
            # Rules that seldom apply get their turn when they do, and none drowns out the others.
            chances = [min(1, 80 / (1 + used[slip[0]])) ** 2 for slip in slips]
            if random.random() < min(0.7, sum(chances)):
                name, head, tail, wrong = random.choices(slips, chances)[0]
                used[name] += 1
                line, edit = _slipped(line, head.idx, tail.idx + len(tail), wrong)
                edits.append(GoldEdit(edit.start + len(text), edit.end + len(text), edit.replacement))
            text += f"{line}\n\n"
        essays.append(Essay(f"everyday-{first}", f"everyday-{first}", text, edits=tuple(edits)))
    return essays


def _slipped(line: str, start: int, end: int, wrong: str) -> tuple[str, GoldEdit]:
    """The line with the error, and one edit of the whole line, which labelling narrows down."""
    changed = (line[:start] + wrong + line[end:] if wrong else line[:start] + line[end:].lstrip()).strip()
    changed = changed[0].upper() + changed[1:]
    return changed, GoldEdit(0, len(changed), line)


def _dated(doc: "Doc", parser: "Language", random: Random) -> "Doc":
    """Some plain past sentences get a time, which makes any other tense in them wrong."""
    root = next(token for token in doc if token.dep_ == "ROOT")
    plain = sum(token.pos_ in ("VERB", "AUX") for token in doc) == 1 and doc[-1].text == "."
    timeless = not any(token.dep_ in ("npadvmod", "advmod", "neg") for token in doc)
    if not (plain and timeless and root.tag_ == "VBD" and doc[0].lower_ in PERSONS and random.random() < 0.6):
        return doc
    time = random.choice(PAST_TIMES)
    if random.random() < 0.4:
        return parser(f"{doc.text[:-1]} {time}.")
    return parser(
        f"{time.capitalize()} {doc.text if doc[0].text == 'I' else doc.text[0].lower() + doc.text[1:]}"
    )


def _form(token: "Token", tag: str) -> str:
    return next(iter(inflect(token.lemma_.lower(), tag)), token.text)


def _child(token: "Token", *deps: str) -> "Token | None":
    return next((child for child in token.children if child.dep_ in deps), None)


def _next(token: "Token") -> "Token | None":
    return token.nbor() if token.i + 1 < len(token.doc) else None


def _one(name: str, token: "Token", wrong: str) -> Iterator[Slip]:
    following = _next(token)
    stands_alone = token.is_alpha and (token.whitespace_ or following is None or following.is_punct)
    negated = following and following.lower_ == "n't" and name == "agreement"
    if (stands_alone or negated) and wrong.lower() != token.lower_:
        yield name, token, token, wrong


def _finite_verbs(token: "Token") -> Iterator[Slip]:
    verb = token.head if token.dep_ in ("aux", "auxpass") else token
    subject = _child(verb, "nsubj", "nsubjpass", "expl")
    if token.tag_ not in ("VBZ", "VBP", "VBD") or subject is None:
        return
    words = {word.lower_ for word in token.doc}
    third = subject.tag_ in ("NN", "NNP") or subject.lower_ in ("he", "she", "it")
    if token.lower_ in DISAGREEING:
        if not words & {"if", "wish", "family", "team"}:
            yield from _one("agreement", token, DISAGREEING[token.lower_])
    elif token.tag_ != "VBD" and _form(token, "VB") != _form(token, "VBD"):
        yield from _one("agreement", token, _form(token, "VB" if token.tag_ == "VBZ" else "VBZ"))
    if token.lemma_ == "be":
        if subject.i < token.i and token.tag_ != "VBD":
            yield from _one("no be", token, "")
        if (state := _child(token, "acomp")) and state.lower_ in STATES and token.tag_ != "VBD":
            yield from _one("have for be", token, "has" if third else "have")
    elif token.dep_ == "ROOT" and token.i == subject.i + 1:
        be = "am" if subject.lower_ == "i" else "is" if third else "are"
        if token.tag_ != "VBD":
            yield from _one(
                "be agree" if token.lemma_ == "agree" else "extra be", token, f"{be} {_form(token, 'VB')}"
            )
    if token.tag_ == "VBD" and token.dep_ == "ROOT":
        regular = token.lemma_.removesuffix("e") + "ed"
        if not is_known(regular) and not token.lower_.endswith("ed"):
            yield from _one("regular past", token, regular)
        if words & {"yesterday", "ago", "last"}:
            present = {"was": "am" if subject.lower_ == "i" else "is", "were": "are"}.get(token.lower_)
            for tag in ("VB", "VBZ") if third and not present else ("VB",):
                yield from _one(f"present for past {tag}", token, present or _form(token, tag))
            yield from _one("perfect for past", token, f"{'has' if third else 'have'} {_form(token, 'VBN')}")


def _verb_chains(token: "Token") -> Iterator[Slip]:
    helper = next((child for child in reversed(list(token.lefts)) if child.dep_ in ("aux", "auxpass")), None)
    if token.tag_ == "VB" and helper:
        kind = "modal" if helper.tag_ == "MD" else helper.lemma_
        for tag in ("VBD", "VBZ") if kind == "do" else ("VBD", "VBZ", "VBG"):
            yield from _one(f"{tag} after {kind}", token, _form(token, tag))
        if kind == "modal":
            yield from _one("to after modal", token, f"to {token.text}")
        if kind == "to" and token.head.lemma_ in ("want", "need", "like", "have", "decide", "try", "go"):
            yield from _one("no to", helper, "")
        if kind == "to" and token.dep_ == "advcl":
            yield from _one("for to", helper, "for")
    elif token.tag_ in ("VBG", "VBN") and helper:
        yield from _one(f"base for {token.tag_}", token, _form(token, "VB"))
        if token.tag_ == "VBN":
            yield from _one("past for participle", token, _form(token, "VBD"))
    elif token.tag_ == "VBG" and token.dep_ == "pcomp":
        yield from _one("base after preposition", token, _form(token, "VB"))
    elif token.tag_ == "VBG" and token.head.lemma_ in ("enjoy", "finish", "mind", "keep", "avoid", "suggest"):
        yield from _one("to for ing", token, f"to {_form(token, 'VB')}")


def _questions_and_negatives(token: "Token") -> Iterator[Slip]:
    if token.pos_ != "AUX" or token.i + 3 > len(token.doc) or not token.is_alpha:
        return
    following, verb = token.nbor(), token.head
    if following.lower_ == "n't" and token.lower_ in ("do", "does") and token.i:
        yield from (("no for don't", token, following, wrong) for wrong in ("no", "not"))
    if (
        token.i
        and token.doc[0].tag_.startswith("W")
        and token.doc[-1].text == "?"
        and following.lower_ in PERSONS
    ):
        if token.lemma_ != "do":
            yield "no inversion", token, following, f"{following.text} {token.text}"
        elif token.lower_ == "do":
            yield from _one("no do", token, "")
        elif verb.i == following.i + 1:
            tag = "VBZ" if token.lower_ == "does" else "VBD"
            yield "no does", token, verb, f"{following.text} {_form(verb, tag)}"
    if token.lower_ == "do" and following.lower_ == "you" and verb.i == token.i + 2:
        yield from _one("be for do", token, "are")


def _nouns(token: "Token") -> Iterator[Slip]:
    word, following = token.lower_, _next(token)
    if word in CONFUSED and token.dep_ == ONLY_AS.get(word, token.dep_) and token.head.tag_ != "VBN":
        yield from _one(word, token, CONFUSED[word])
    if word in ("a", "an") and token.head.dep_ in ("attr", "dobj") and token.head.tag_ == "NN":
        yield from _one("no article", token, "")
    if word == "the" and following and following.tag_ == "JJS":
        yield from _one("no the", token, "")
    if token.tag_ == "NNS" and any(left.like_num or left.lower_ in ("many", "few") for left in token.lefts):
        yield from _one("singular", token, token.lemma_)
    if word in ("children", "men", "women", "feet", "teeth"):
        yield from _one("regular plural", token, f"{token.lemma_}s")
    if word in UNCOUNTABLE - {"money", "news"}:
        yield from _one("uncountable", token, f"{word}s")
    if word in UNCOUNTABLE and not token.n_lefts and token.dep_ == "dobj":
        yield from _one("a with uncountable", token, f"{'an' if word[0] in 'ai' else 'a'} {word}")
    if word in SUBJECT_OBJECT and token.dep_ == "nsubj":
        yield from _one("object for subject", token, SUBJECT_OBJECT[word])
    for subject, object_form in SUBJECT_OBJECT.items():
        if word == object_form and token.dep_ in ("dobj", "pobj"):
            yield from _one("subject for object", token, "I" if subject == "i" else subject)
    if word == "it" and token.dep_ == "nsubj" and following and following.lower_ in ("is", "was"):
        yield from _one("no it", token, "")


def _modifiers(token: "Token") -> Iterator[Slip]:
    if token.tag_ in ("JJR", "RBR", "JJS") and token.lower_ not in ("more", "less", "most", "least", "later"):
        extra = "most" if token.tag_ == "JJS" else "more"
        yield from _one(f"double {extra}", token, f"{extra} {token.text}")
        if token.tag_ != "RBR":
            yield from _one(f"{extra} for ending", token, f"{extra} {token.lemma_}")
    if token.i + 2 > len(token.doc) or token.head != token.nbor() or not token.head.is_alpha or not token.i:
        return
    if token.tag_ == "JJ" and token.dep_ == "amod" and token.head.n_lefts <= 2:
        yield "adjective after noun", token, token.head, f"{token.head.text} {token.text}"
    if token.lower_ in ("always", "never", "usually", "often") and token.head.tag_ in ("VBP", "VBZ"):
        yield "adverb after verb", token, token.head, f"{token.head.text} {token.text}"


def _prepositions(token: "Token") -> Iterator[Slip]:
    noun = _child(token, "pobj")
    if noun and (wrong := WRONG_PREPOSITIONS.get((token.head.lemma_, token.lower_))) is not None:
        yield from _one(f"{token.head.lemma_} {token.lower_}", token, wrong)
    if noun and token.lower_ == "on" and noun.lemma_.endswith("day"):
        yield from _one("day", token, "in")
    if (
        noun
        and token.lower_ in ("in", "at")
        and noun.lower_ in ("morning", "afternoon", "evening", "night", "home")
    ):
        yield from _one("time of day", token, "in" if token.lower_ == "at" else "at")
    lasting = noun and noun.lower_ in ("years", "months", "weeks", "days", "hours")
    if lasting and token.lower_ == "for":
        yield from _one("since", token, "since")
    if token.lower_ == "home" and token.i and token.nbor(-1).lemma_ in ("go", "come", "get"):
        yield from _one("to home", token, "to home")
    if token.dep_ in ("dobj", "dative") and token.head.lemma_ in DIRECT_VERBS and token.head.i + 1 == token.i:
        yield from _one("extra preposition", token, f"{DIRECT_VERBS[token.head.lemma_]} {token.text}")


RULES = [_finite_verbs, _verb_chains, _questions_and_negatives, _nouns, _modifiers, _prepositions]
