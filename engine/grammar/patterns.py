"""The pattern language, which docs/catalogue.md describes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.errors import TutorError
from engine.grammar import matching as parts
from engine.grammar.analysis import FACTS, MAX_WORDS
from engine.grammar.matching import Part, Test
from engine.grammar.sentence import Sentence, Word
from engine.grammar.vocabulary import shown_level
from engine.levels import LEVELS

_TAGS = """ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X
    CC CD DT EX FW HYPH IN JJ JJR JJS MD NN NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP TO UH
    VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB"""
_DEPS = """ROOT acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj
    csubj csubjpass dative dep det dobj expl intj mark neg nmod npadvmod nsubj nsubjpass nummod oprd
    parataxis pcomp pobj poss preconj predet prep prt punct quantmod relcl xcomp"""
_LABELS = frozenset([*_TAGS.split(), *(f":{dep}" for dep in _DEPS.split()), *(f"@{fact}" for fact in FACTS)])

_TOKEN = re.compile(r"`[^`]+`|\.\.\.|\{\d,\d\d?\}|>[a-z]*|[a-z]+\(|[A-Z]+\$?|[~:@$%-]?\w+|\S")
_WORD = re.compile(r"~?[a-z0-9]+|,")
_REPEATS = {"?": (0, 1), "*": (0, MAX_WORDS), "+": (1, MAX_WORDS)}
_MAX_DEPTH = 20


class PatternError(TutorError):
    pass


def _group(word: Word) -> list[Word]:
    verb = word.head if "auxiliary" in word.facts and word.head else word
    if "shared" in verb.facts:
        return [verb]
    return [verb, *verb.auxiliaries, *(child for child in verb.children if child.form == "not")]


def _phrase(word: Word) -> list[Word]:
    """The word with the modifiers before it."""
    found = [word]
    for member in found:
        found.extend(
            child
            for child in member.children
            if child.index < word.index and child.dep not in ("mark", "punct", "nsubj", "preconj")
        )
    return found


def _subtree(word: Word) -> list[Word]:
    return [word, *(other for other in word.descendants() if other.pos != "PUNCT")]


_WIDENINGS: dict[str, Callable[[Word], list[Word]] | None] = {
    ">": None,
    ">group": _group,
    ">phrase": _phrase,
    ">tree": _subtree,
}


@dataclass(frozen=True)
class Pattern:
    before: Part
    body: Part
    after: Part
    widen: Callable[[Word], list[Word]] | None
    shortest: bool

    def needs(self) -> parts.Needs:
        return self.before.needs() + self.body.needs() + self.after.needs()

    def spans(self, sentence: Sentence) -> list[tuple[int, int]]:
        """The index of the first word and of the one after the last, for each match from left to right."""
        ends = self.after.backward(sentence, sentence.everywhere)
        starts = ends and self.body.backward(sentence, ends) & sentence.everywhere >> 1
        starts = starts and starts & self.before.forward(sentence, sentence.everywhere)
        spans = []
        while starts:
            start = starts & -starts
            if reached := self.body.forward(sentence, start) & ends & ~start:
                end = (reached & -reached if self.shortest else reached).bit_length() - 1
                spans.append(self._widened(sentence, start.bit_length() - 1, end))
                starts &= -(1 << end)
            starts &= ~start
        return spans

    def _widened(self, sentence: Sentence, first: int, stop: int) -> tuple[int, int]:
        if not self.widen:
            return first, stop
        indexes = [other.index for word in sentence.words[first:stop] for other in self.widen(word)]
        return min(first, *indexes), max(stop - 1, *indexes) + 1


def compile_pattern(source: str, names: Mapping[str, Part]) -> Pattern:
    reader = _Reader(source, names)
    before: Part = parts.Run([])
    after: Part = parts.Run([])
    closing = ">"
    if "<" in reader.tokens:
        before = parts.Run(reader.run())
        reader.expect("<")
        body = reader.choice()
        closing = reader.take()
        if closing not in _WIDENINGS:
            raise PatternError(f"a span ends with one of {', '.join(_WIDENINGS)}, not “{closing}”")
        after = parts.Run(reader.run())
    else:
        body = reader.choice()
    reader.expect("")
    shortest = isinstance(body, parts.Run) and any(isinstance(part, parts.Gap) for part in body.parts)
    return Pattern(before, body, after, _WIDENINGS[closing], shortest)


def compile_part(source: str, names: Mapping[str, Part]) -> Part:
    """A pattern without a span, such as one that is given a name."""
    reader = _Reader(source, names)
    part = reader.choice()
    reader.expect("")
    return part


class _Reader:
    """Recursive descent, from the loosest operator to the tightest: `|`, a space, a repeat, `&`, `!`, `/`."""

    def __init__(self, source: str, names: Mapping[str, Part]) -> None:
        self.tokens = ["", *reversed(_TOKEN.findall(source))]
        self.names = names
        self.depth = 0

    def take(self) -> str:
        return self.tokens.pop() if len(self.tokens) > 1 else ""

    def skip(self, token: str) -> bool:
        found = self.tokens[-1] == token
        if found:
            self.take()
        return found

    def expect(self, token: str) -> None:
        if not self.skip(token):
            wanted, found = (f"“{text}”" if text else "the end" for text in (token, self.tokens[-1]))
            raise PatternError(f"expected {wanted} but found {found}")

    def choice(self) -> Part:
        runs = [self.run()]
        while self.skip("|"):
            runs.append(self.run())
        if not all(runs):
            raise PatternError("a pattern, a bracket or one side of “|” is empty")
        options = [run[0] if len(run) == 1 else parts.Run(run) for run in runs]
        if len(options) == 1:
            return options[0]
        tests = [option for option in options if isinstance(option, Test)]
        return _either(tests) if len(tests) == len(options) else parts.Choice(options)

    def run(self) -> list[Part]:
        found = []
        while self.tokens[-1][:1] not in ("", "|", ")", "]", "<", ">"):
            found.append(self.repeated())
        return found

    def repeated(self) -> Part:
        part = self.conjunction()
        token = self.tokens[-1]
        if token in _REPEATS:
            return parts.Repeat(part, *_REPEATS[self.take()])
        if token.startswith("{") and len(token) > 1:
            least, most = map(int, self.take()[1:-1].split(","))
            if least > most:
                raise PatternError(f"in “{token}”, the smaller number comes first")
            return parts.Repeat(part, least, most)
        return part

    def conjunction(self) -> Part:
        found = [self.negation()]
        while self.skip("&"):
            found.append(self.negation())
        return found[0] if len(found) == 1 else parts.All([_one_word(part, "&") for part in found])

    def negation(self) -> Part:
        negated = self.skip("!")
        found = [self.atom()]
        while self.skip("/"):
            found.append(self.atom())
        part = found[0] if len(found) == 1 else _either([_one_word(part, "/") for part in found])
        return parts.Not(_one_word(part, "!")) if negated else part

    def bracketed(self) -> Part:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise PatternError("brackets are nested too deeply")
        part = self.choice()
        self.expect(")")
        self.depth -= 1
        return part

    def atom(self) -> Part:
        token = self.take()
        if token in _LABELS or _WORD.fullmatch(token):
            return parts.Features(frozenset([token]))
        if token == "(":
            return self.bracketed()
        if token[:-1] in parts.RELATIONS and token.endswith("("):
            return parts.Related(token[:-1], self.bracketed())
        if token.startswith("`") and len(token) > 2:
            return parts.Features(frozenset([token[1:-1]]))
        if token.startswith("$") and token[1:] in self.names:
            return self.names[token[1:]]
        if token.startswith("%") and token[1:] in LEVELS:
            return parts.Check(lambda word: shown_level(word.lemma) >= token[1:])
        if token.startswith("-") and len(token) > 1:
            return parts.Check(lambda word: word.form.endswith(token[1:]))
        if token in _SYMBOLS:
            return _SYMBOLS[token]
        raise PatternError(
            f"“{token}” is not a word, label, name or relation" if token else "it ends too soon"
        )


_SYMBOLS = {"_": parts.AnyWord(), "...": parts.Gap(), "^": parts.Edge(True), "$": parts.Edge(False)}


def _one_word(part: Part, operator: str) -> Test:
    if not isinstance(part, Test):
        raise PatternError(f"“{operator}” works on tests of one word; use “|” or next() for several words")
    return part


def _either(tests: list[Test]) -> Test:
    plain = [test.keys for test in tests if isinstance(test, parts.Features)]
    merged: list[Test] = [parts.Features(frozenset().union(*plain))] if plain else []
    merged += [test for test in tests if not isinstance(test, parts.Features)]
    return merged[0] if len(merged) == 1 else parts.Either(merged)
