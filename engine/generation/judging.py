"""How good a candidate sentence is."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from rapidfuzz import fuzz

from engine.generation.boundaries import is_whole
from engine.generation.plan import Plan
from engine.generation.safety import is_unsuitable
from engine.generation.wording import Vocabulary, words_of
from engine.grammar.catalogue import Catalogue, Target
from engine.grammar.detector import Hit
from engine.models.interface import Candidate

_OUT_OF_ROLE = re.compile(
    "|".join(
        [
            # Speaking as a machine, or of its instructions
            r"\b(as an ai|(an|your) ai (assistant|tutor|model)|language model|chatbot|smollm|hugging face)\b",
            r"\b(i(['’]m| am) (just )?an? (ai|assistant)|as a human|just a friend|don't have access to)\b",
            r"\b(have|no) personal (experience|opinion|preference)s",
            r"\b(cefr|(?-i:[ABC][12])|my instructions|system prompt|as requested)\b",
            r"\bhere(['’]s| is| are) (a|the|your) (story|ending|reply|text|last)\b",
            r"\b(the|this) (article|story|email) (concludes|ends)\b",
            # Speaking as a help desk
            r"\b(i assist you|help you (with )?today|(happy|here) to help|let me know if you (have|need))\b",
            r"\b(you (like|want) to (know|learn|hear) more|(any|other|specific) questions)\b",
            r"\b(anything else (i|you)|talk about next|what you(['’]re| are) (referring|talking|asking))\b",
            r"\b(anything else today|what else would you like|(okay|ok) if i (ask|add)|you mean to say)\b",
            r"\b(you (wanted|like) to know|a question|or something else)\?|\byour next question\b",
            # Speaking for someone else
            r"^\w+\s*:|\[/?inst\]|<\|",
        ]
    ),
    re.IGNORECASE,
)
_STUTTER = re.compile(
    r"\b(?!more|over|again|had|that|very|bye|on\b)([a-z]{3,}),?( and| or)? \1\b(?<!er)", re.I
)
_SAME_SENTENCE = 82
_HARD_WORD_EVERY = 5
"""Sentences. A new word now and then is welcome."""
_UNLIKELY_TOKEN = -9.0
_UNLIKELY_MEAN = -2.6


@dataclass(frozen=True)
class Appraisal:
    """A candidate and why it won or lost. Offsets of `hits` count from the start of `text`."""

    text: str
    hits: tuple[Hit, ...]
    met: tuple[Target, ...]
    score: float
    flaws: tuple[str, ...] = ()
    """Reasons to look for a better candidate."""
    veto: str | None = None
    """The reason never to show this one."""

    @property
    def is_flawless(self) -> bool:
        return not (self.veto or self.flaws)

    def flawed(self, flaw: str, cost: float) -> "Appraisal":
        return replace(self, flaws=(*self.flaws, flaw), score=self.score - cost)


class Attempt(NamedTuple):
    appraisal: Appraisal
    candidate: Candidate


def best_first(attempts: Sequence[Attempt]) -> list[Attempt]:
    return sorted(attempts, key=lambda attempt: (bool(attempt.appraisal.veto), -attempt.appraisal.score))


class Judge:
    def __init__(self, catalogue: Catalogue, plan: Plan, vocabulary: Vocabulary) -> None:
        self._catalogue, self._plan, self._vocabulary = catalogue, plan, vocabulary
        self._avoided = plan.avoided_ids(catalogue)
        self._exempt = {c.id for target in plan.targets for c in plan.practised(target, catalogue)}

    def met(self, hits: Iterable[Hit], targets: Iterable[Target]) -> tuple[Target, ...]:
        found = {hit.id for hit in hits}
        return tuple(
            t for t in targets if any(c.id in found for c in self._plan.practised(t, self._catalogue))
        )

    def at_level(self, hits: Iterable[Hit]) -> int:
        return len({hit.id for hit in hits if hit.reliable and hit.level == self._plan.level})

    def avoided(self, hits: Iterable[Hit]) -> list[Hit]:
        return [hit for hit in hits if hit.reliable and hit.id in self._avoided]

    def too_hard(self, hits: Sequence[Hit]) -> list[Hit]:
        """Hits above the ceiling, apart from targets and what comes with a target's own words."""
        targets = [hit for hit in hits if hit.id in self._exempt]
        return [
            hit
            for hit in hits
            if hit.reliable
            and hit.level > self._plan.highest_grammar
            and not any(hit.start < t.end and t.start < hit.end and hit.level <= t.level for t in targets)
        ]

    def culprits(self, appraisal: Appraisal) -> set[str]:
        """Its hard words, and the longest word of each construct that it should not have."""
        hits = [*self.too_hard(appraisal.hits), *self.avoided(appraisal.hits)]
        spans = [*self._vocabulary.hard_words(appraisal.text), *((hit.start, hit.end) for hit in hits)]
        return {max(words_of(appraisal.text[start:end])[:4], key=len, default="") for start, end in spans} - {
            ""
        }

    def appraise(
        self,
        text: str,
        hits: Sequence[Hit],
        logprobs: Sequence[float],
        sought: Sequence[Target],
        said: Sequence[str],
    ) -> Appraisal:
        """`logprobs` are those of the tokens that the model chose. `said` must not be repeated."""
        met = self.met(hits, sought)
        flaws = {f"above the ceiling: {self._catalogue[hit.id].name}": 3.0 for hit in self.too_hard(hits)}
        hard = [text[start:end] for start, end in self._vocabulary.hard_words(text)]
        if len(hard) > (0 if self._vocabulary.hard_words(" ".join(said[-_HARD_WORD_EVERY:])) else 1):
            flaws[f"hard words: {', '.join(hard)}"] = 1
        if len(text.split()) > self._plan.sentence_words * 1.6:
            flaws["too long"] = 1.5
        fluency = fmean(logprobs) if logprobs else 0
        if fluency < _UNLIKELY_MEAN or min(logprobs, default=0) < _UNLIKELY_TOKEN:
            flaws["not fluent"] = 6
        # A second target is welcome, but must not outweigh a flaw.
        score = 4 * bool(met) + min(len(met), 3) + 0.3 * min(self.at_level(hits), 4)
        score += fluency - len(hard) - sum(flaws.values())
        return Appraisal(text, tuple(hits), met, score, tuple(flaws), self._veto(text, hits, said))

    def _veto(self, text: str, hits: Sequence[Hit], said: Sequence[str]) -> str | None:
        if is_unsuitable(text):
            return "unsuitable"
        if not is_whole(text) or not words_of(text) or text.count('"') % 2:
            return "unfinished"
        if _OUT_OF_ROLE.search(text):
            return "out of role"
        if _STUTTER.search(text):
            return "stutters"
        if avoided := self.avoided(hits):
            return f"avoided: {self._catalogue[avoided[0].id].name}"
        words = " ".join(words_of(text))
        if any(fuzz.ratio(words, " ".join(words_of(other))) >= _SAME_SENTENCE for other in said):
            return "repeats"
        return None
