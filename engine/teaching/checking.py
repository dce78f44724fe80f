"""How a text fits a plan: its targets, and what is too hard or should not be there."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.errors import TutorError
from engine.generation.judging import Judge
from engine.generation.plan import Plan
from engine.generation.safety import is_unsuitable
from engine.generation.wording import Vocabulary, words_of
from engine.grammar.catalogue import Catalogue, Target
from engine.grammar.detector import Detector, Hit
from engine.grammar.entries import Construct
from engine.learning.difficulty import Difficulty, difficulty
from engine.levels import Level

Span = tuple[int, int]

# Twice the length at which the writer starts to end a sentence.
TOO_LONG = 2
# A word with a capital inside a sentence is a name at the start of one too.
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


@dataclass(frozen=True)
class CheckedSentence:
    """`start` counts characters in the whole text, and the spans count them in this sentence."""

    text: str
    start: int
    targets: dict[Target, list[Span]]
    avoided: list[str]
    hard_grammar: list[Construct]
    is_long: bool
    vocabulary: Vocabulary

    @cached_property
    def hard_words(self) -> dict[Span, Level]:
        """On demand, because a worksheet does not need the word list."""
        spans = self.vocabulary.hard_words(self.text)
        return {(start, end): self.vocabulary.level(self.text[start:end]) for start, end in spans}

    @cached_property
    def flags(self) -> list[str]:
        words = dict.fromkeys(
            f"{self.text[slice(*span)]} ({level})" for span, level in self.hard_words.items()
        )
        flags = ["May not suit a class"] if is_unsuitable(self.text) else []
        flags += (f"Avoided: {name}" for name in self.avoided)
        flags += (f"Hard grammar: {item.name} ({item.level})" for item in self.hard_grammar[:2])
        if words:
            flags.append(f"Hard {'words' if len(words) > 1 else 'word'}: {', '.join(words)}")
        if self.is_long:
            flags.append(f"Long: {len(self.text.split())} words")
        return flags


@dataclass(frozen=True)
class Fit:
    plan: Plan
    sentences: list[CheckedSentence]

    @property
    def uses(self) -> dict[Target, int]:
        """How many sentences have each target."""
        return {
            target: sum(target in item.targets for item in self.sentences) for target in self.plan.targets
        }

    @property
    def flagged(self) -> list[CheckedSentence]:
        return [sentence for sentence in self.sentences if sentence.flags]


@dataclass(frozen=True)
class TextCheck:
    text: str
    difficulty: Difficulty
    fit: Fit
    words: dict[Level, list[str]]
    """Those above the plan's level, apart from its word list."""
    grammar: dict[Level, dict[int, list[str]]]
    """For each construct, the words of each use. The hardest level comes first."""


def require_words(text: str) -> str:
    """The text, with its lines joined where the edge of a page broke a sentence."""
    if not words_of(text):
        raise TutorError("There are no words to check. Paste a text or open a file.")
    return re.sub(
        r"(?<=[^\n.!?:])\n(?=[a-z])", " ", "\n".join(line.strip() for line in text.strip().splitlines())
    )


def check_text(text: str, plan: Plan, detector: Detector) -> TextCheck:
    analysis = detector.analyze(require_words(text))
    grammar: dict[Level, dict[int, list[str]]] = {}
    for hit in sorted((hit for hit in analysis.hits if hit.reliable), key=lambda hit: -hit.level.rank):
        words = " ".join(analysis.text[hit.start : hit.end].split())
        grammar.setdefault(hit.level, {}).setdefault(hit.id, []).append(words)
    spans = [(sentence.start_char, sentence.end_char) for sentence in analysis.sentences]
    fit = fit_of(analysis.text, spans, analysis.hits, plan, detector.catalogue)
    return TextCheck(
        analysis.text, difficulty(analysis, plan.level), fit, _new_words(analysis.text, plan), grammar
    )


def _new_words(text: str, plan: Plan) -> dict[Level, list[str]]:
    vocabulary, by_level = Vocabulary(plan.level, [*plan.words, *_NAME.findall(text)]), defaultdict(list)
    for word in dict.fromkeys(text[start:end].lower() for start, end in vocabulary.hard_words(text)):
        by_level[vocabulary.level(word)].append(word)
    return dict(sorted(by_level.items(), reverse=True))


def fit_of(
    text: str,
    sentences: Sequence[Span],
    hits: Iterable[Hit],
    plan: Plan,
    catalogue: Catalogue,
    topic: str = "",
) -> Fit:
    """By the rules that the writer is held to. The words of `topic` count as known."""
    vocabulary = Vocabulary(plan.highest_words, [*plan.words, topic, *_NAME.findall(text)])
    judge = Judge(catalogue, plan, vocabulary)
    targets = {target: {construct.id for construct in catalogue.members(target)} for target in plan.targets}
    avoid = {target: {construct.id for construct in catalogue.members(target)} for target in plan.avoid}
    starts, shares = [start for start, _ in sentences], defaultdict(list)
    for hit in hits:
        if hit.reliable and hit.id in catalogue:
            shares[max(bisect_right(starts, hit.start) - 1, 0)].append(hit)

    def checked(position: int, start: int, end: int) -> CheckedSentence:
        words, own = text[start:end].strip(), shares[position]
        start = end - len(text[start:end].lstrip())
        ruled_out = judge.avoided(own)
        avoided = {hit.id for hit in ruled_out}
        spans = {
            target: [
                (hit.start - start, min(hit.end - start, len(words)))
                for hit in own
                if hit.id in ids - avoided
            ]
            for target, ids in targets.items()
        }
        hard = sorted(
            {hit.id for hit in judge.too_hard(own)} - avoided, key=lambda id: -catalogue[id].level.rank
        )
        return CheckedSentence(
            text=words,
            start=start,
            targets={target: _shortest(found) for target, found in spans.items() if found},
            avoided=[catalogue.name(target) for target, ids in avoid.items() if ids & avoided],
            hard_grammar=[catalogue[id] for id in hard],
            is_long=len(words.split()) > TOO_LONG * plan.sentence_words,
            vocabulary=vocabulary,
        )

    return Fit(plan, [checked(position, *span) for position, span in enumerate(sentences)])


def _shortest(spans: list[Span]) -> list[Span]:
    """A topic's constructs overlap, and some take in a whole clause. The innermost show the form."""
    unique = sorted(set(spans))
    return [a for a in unique if not any(a != b and a[0] <= b[0] and b[1] <= a[1] for b in unique)]
