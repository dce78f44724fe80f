"""The search for one sentence: which candidates to propose, and when to stop."""

import math
import re
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from typing import TYPE_CHECKING, Literal

from engine.generation.aiming import Aim
from engine.generation.boundaries import sentence_end
from engine.generation.guidance import Guide, Mood
from engine.generation.judging import Appraisal, Attempt, best_first
from engine.generation.narration import Tense, breaks_tense, is_dated
from engine.generation.openers import FITS_AT_ALL, Opener
from engine.generation.ranking import Ranker
from engine.generation.safety import is_unsuitable
from engine.generation.sense import likeness, relevance, sense
from engine.grammar.catalogue import Target
from engine.grammar.detector import Analysis
from engine.models.interface import Branch, Candidate, Sampling

if TYPE_CHECKING:
    from engine.generation.loop import Draft

Strategy = Literal["plain", "paper", "steered"]

# The sizes of the rounds of candidates. Steering stops as soon as one candidate is good enough, and
# the others go on to a second round only if the first had nothing fit to show.
_ROUNDS: dict[Strategy, tuple[int, ...]] = {"plain": (1, 1), "paper": (5, 5), "steered": (1, 2, 2, 2)}
_CAREFUL_ROUNDS, _CAREFUL_TEMPERATURE = (2, 2, 2, 2), 0.45
_TEMPERATURE: dict[Strategy, float] = {"plain": 0.6, "paper": 1.0, "steered": 0.6}
# The likeliest sentence is the most often sensible. Variety matters once it has failed.
_FIRST_TRY = 0.3

_LEAST_SCORE = -2
_PER_SENSE = 1.5
# Cosines between meanings
_RELEVANCE_TO_SUBJECT, _RELEVANCE_OF_QUESTION, _SAME_IDEA = 0.25, 0.06, 0.72


@dataclass(frozen=True)
class Slot:
    """What the next sentence is for. Only `lead` and `may_end` bind the strategies that don't steer."""

    lead: str = " "
    """Written before the sentence: white space, and in a dialogue the speaker."""
    mood: Mood = "any"
    least_fit: float = math.inf
    """Start with an opener for a pending target if one fits at least this well."""
    choosy: bool = False
    """There will be other places for the targets, so only a sentence that is clearly good will do."""
    openers: tuple[Opener, ...] = ()
    """Otherwise start with the best of these, if there are any."""
    may_end: bool = False
    unwanted: tuple[re.Pattern[str], ...] = ()
    """Words that would be out of place here."""
    optional: bool = False
    """Write nothing rather than a sentence without a target."""
    subject: str = ""
    """What it should be about, where no sentence has said so yet."""
    shunned: frozenset[str] = frozenset()
    """Words that are better left out, in lower case."""
    tense: Tense | None = None
    """Of the story that it belongs to."""
    speaker: str = ""
    """Who may say it, in quotation marks."""
    careful: bool = False
    """It may be printed, so compare candidates, and pass over one that says nothing new."""


class Search:
    def __init__(self, draft: "Draft", slot: Slot) -> None:
        self.draft, self.slot, self.writer, self.plan = draft, slot, draft.writer, draft.plan
        lead = slot.lead if draft.prompt.written else slot.lead.lstrip()
        # A space belongs to the token after it, so it is left to the candidate.
        self.prompt = replace(draft.prompt, written=draft.prompt.written + lead.rstrip(" "))
        self._space = " " * lead.endswith(" ")
        self._shunned = slot.shunned
        self.ranker = Ranker(draft, self.prompt, self._space)

    def run(self) -> list[Attempt]:
        """The candidates that were tried, the best first."""
        if not self.writer.steers:
            return self._write_freely([Opener()])
        aimed = Aim(self).run() if self.slot.least_fit < math.inf else []
        if aimed and self._is_worth_keeping(aimed[0].appraisal):
            return aimed
        if self.slot.optional:
            return []
        write = self._write_carefully if self.slot.careful else self._write_freely
        return write(self.ranker.rank(self.slot.openers) or [Opener()]) + aimed

    def _is_worth_keeping(self, best: Appraisal) -> bool:
        """A flaw is the price of a target only when the target cannot wait."""
        cannot_wait = self.slot.least_fit <= FITS_AT_ALL and not best.veto and best.score > _LEAST_SCORE
        if not best.met:
            # Begun for a target and without it, a sentence is apt to be odd, and to come again.
            return best.is_flawless and not (self.slot.optional or self.plan.targets)
        return best.is_flawless or cannot_wait

    def _write_freely(self, openers: Sequence[Opener]) -> list[Attempt]:
        tried: list[Attempt] = []
        supply = cycle(openers)
        for size in _ROUNDS[self.writer.strategy]:
            batch = list(islice(supply, size))
            temperature = (
                _FIRST_TRY if self.writer.steers and not tried else _TEMPERATURE[self.writer.strategy]
            )
            with closing(self.propose(batch, temperature)) as candidates:
                for candidate in candidates:
                    appraisal = self.appraise(candidate, batch[candidate.branch], self.draft.pending)
                    if self.writer.steers and appraisal.is_flawless:
                        return [Attempt(appraisal, candidate), *tried]
                    tried = best_first([*tried, Attempt(appraisal, candidate)])
            is_over = self.slot.may_end and not any(attempt.appraisal.text for attempt in tried)
            if is_over or (tried and not self.writer.steers and not tried[0].appraisal.veto):
                break
        return tried

    def _write_carefully(self, openers: Sequence[Opener]) -> list[Attempt]:
        tried: list[Attempt] = []
        supply = cycle(openers)
        for size in _CAREFUL_ROUNDS:
            batch = list(islice(supply, size))
            for candidate in self.propose(batch, _CAREFUL_TEMPERATURE):
                opener = batch[candidate.branch]
                appraisal = self.appraise(candidate, opener, self.draft.pending)
                tried.append(Attempt(self.weigh_sense(appraisal, candidate, opener)[0], candidate))
            tried = best_first(tried)
            is_over = self.slot.may_end and not all(attempt.appraisal.text for attempt in tried)
            if is_over or tried[0].appraisal.is_flawless:
                break
        return tried

    def weigh_sense(
        self, appraisal: Appraisal, candidate: Candidate, opener: Opener
    ) -> tuple[Appraisal, float]:
        """The appraisal with its sense in the score, and the log-odds that it makes sense."""
        odds = sense(appraisal.text, self.draft.said, opener.fit, self._chosen(candidate, opener))
        return replace(appraisal, score=appraisal.score + _PER_SENSE * odds), odds

    def _chosen(self, candidate: Candidate, opener: Opener) -> Sequence[float]:
        """The log-probabilities of the tokens that were not forced."""
        forced = self.writer.model.count_tokens(self._space + opener.start) if opener.text else 0
        return candidate.logprobs[forced:]

    def propose(self, openers: Sequence[Opener], temperature: float) -> Generator[Candidate, None, None]:
        writer = self.writer
        branches = [
            Branch(opener.text and self._space + opener.start, self._guide(opener) if writer.steers else None)
            for opener in openers
        ]
        sampling = Sampling(temperature, max_tokens=80, seed=writer.random.getrandbits(31))
        cut = partial(_cut, self.plan.sentence_words * 2 if writer.steers else math.inf, self.slot.mood)
        return writer.model.propose(self.prompt, branches, sampling, cut, self.draft.stop)

    def _guide(self, opener: Opener) -> Guide:
        draft, slot = self.draft, self.slot
        in_present = slot.tense == "present" and not is_dated(opener)
        return Guide(
            draft.vocabulary,
            draft.phrases,
            self.plan,
            opener,
            slot.mood,
            slot.may_end,
            self._shunned,
            in_present,
        )

    def appraise(self, candidate: Candidate, opener: Opener, sought: Sequence[Target]) -> Appraisal:
        text, judge = candidate.text.strip(), self.draft.judge
        analysis = self.writer.detector.analyze(text)
        hits = tuple(analysis.hits)
        if not self.writer.steers:
            veto = "unsuitable" if is_unsuitable(text) else None if text else "empty"
            return Appraisal(text, hits, judge.met(hits, sought), judge.at_level(hits), veto=veto)
        appraisal = judge.appraise(text, hits, self._chosen(candidate, opener), sought, self.draft.said)
        self._shunned |= judge.culprits(appraisal)
        return appraisal if appraisal.veto else self._in_its_place(appraisal, analysis)

    def _in_its_place(self, appraisal: Appraisal, analysis: Analysis) -> Appraisal:
        slot, text, said = self.slot, appraisal.text, self.draft.said
        if any(pattern.search(text) for pattern in slot.unwanted):
            return replace(appraisal, veto="out of place")
        if slot.mood == "question" and not text.endswith("?"):
            return appraisal.flawed("not a question", 4)
        if slot.mood == "question" and len(said) > 2 and relevance(text, said) < _RELEVANCE_OF_QUESTION:
            return appraisal.flawed("changes the subject", 2)
        if slot.tense and breaks_tense(analysis, slot.tense):
            return appraisal.flawed("breaks the story's tense", 4)
        if slot.subject and (closeness := relevance(text, [slot.subject])) < _RELEVANCE_TO_SUBJECT:
            return appraisal.flawed("off the subject", 4 - 6 * closeness)
        if slot.careful and likeness(text, said) > _SAME_IDEA:
            return appraisal.flawed("says nothing new", 2)
        return appraisal


def _cut(longest: float, mood: Mood, text: str) -> int | None:
    """End a candidate with its sentence, or as soon as it is hopeless."""
    if mood == "question" and text.endswith("?") and '"' not in text:
        return sentence_end(text) or len(text)
    end = sentence_end(text)
    if end is None and (text.count(" ") > longest or is_unsuitable(text.rpartition(" ")[0])):
        return len(text)
    return end
