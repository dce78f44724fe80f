"""Trying for a sentence that has a target, or else a construct of the learner's level."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import TYPE_CHECKING

from more_itertools import interleave_longest

from engine.generation.judging import Attempt, best_first
from engine.generation.narration import for_story
from engine.generation.openers import FITS_AT_ALL, Opener
from engine.generation.targets import openers_for, targets_of_level
from engine.generation.wording import starts_question, words_of
from engine.grammar.catalogue import Target

if TYPE_CHECKING:
    from engine.generation.search import Search

# A second candidate costs little more than one, but a third does.
_AT_ONCE, _ROUNDS = 2, 3
_AT_ONCE_IF_CHOOSY, _TARGETS_AT_ONCE = 3, 4
_BEAM, _DRAWN = 4, 30
# The opener gives the variety, and a daring ending is seldom a sensible one.
_TEMPERATURE = 0.3
_PRONOUNS = frozenset({"she", "he", "they", "we"})

# Changes to an opener's fit, in nats
_LUCK, _QUESTION, _UNCLEAR = 0.8, 3, 5
# Log-odds that a sentence makes sense
_SOME_SENSE, _CLEAR_SENSE = 0.6, 1.1
_PER_RARITY = 0.25


class Aim:
    def __init__(self, search: "Search") -> None:
        self._search, self._draft, self._slot = search, search.draft, search.slot
        self._writer, self._plan = search.writer, search.plan

    def run(self) -> list[Attempt]:
        """The best first."""
        if not self._plan.targets:
            return self._at_level()
        return self._at_each_target() if self._slot.choosy else self._at_any_target()

    def _at_any_target(self) -> list[Attempt]:
        untried = self._openers(self._draft.pending)
        tried: list[Attempt] = []
        for _ in range(_ROUNDS):
            if tried and not any(attempt.appraisal.met for attempt in tried):
                untried = _fixed(untried)
            batch = self._batch(self._search.ranker.likeliest(untried, _BEAM))
            tried = best_first([*tried, *self.attempt(batch, self._draft.pending)])
            if not batch or (tried and tried[0].appraisal.met and tried[0].appraisal.is_flawless):
                break
            used = {replace(opener, fit=0) for opener in batch}
            untried = [opener for opener in untried if opener not in used] or untried
        return tried

    def _at_each_target(self) -> list[Attempt]:
        """One round in which a rare target has its chance too, or it would be left to the last sentence."""
        pending = self._draft.pending
        each = [
            self._search.ranker.likeliest(self._openers([t]), _BEAM - 1) for t in pending[:_TARGETS_AT_ONCE]
        ]
        fitting = [opener for opener in interleave_longest(*each) if opener.fit >= self._slot.least_fit]
        return self.attempt(fitting[: max(len(each), _AT_ONCE_IF_CHOOSY)], pending)

    def _at_level(self) -> list[Attempt]:
        """Nobody asked for these constructs, so they get one round."""
        if self._writer.needs_instructions and self._slot.least_fit > FITS_AT_ALL:
            # With no probabilities to choose by, the opener would be an arbitrary one.
            return []
        detector = self._writer.detector
        targets = targets_of_level(self._plan, detector.catalogue)
        openers = _fixed(self._openers(self._writer.random.sample(targets, min(_DRAWN, len(targets)))))
        statements = [o for o in openers if o.words > 1 and not starts_question(o.text)]
        ranked = self._search.ranker.likeliest(statements, 2 * _BEAM)
        # The likeliest starts say least, so those that have a construct of the level already go first.
        shown = detector.analyze_many(opener.text for opener in ranked)
        sure = [o for o, found in zip(ranked, shown, strict=True) if self._draft.judge.at_level(found.hits)]
        return self.attempt(self._batch([*sure, *ranked]), targets)

    def _openers(self, targets: Sequence[Target]) -> list[Opener]:
        """Marked down for what the model's probabilities don't show, and with noise for variety."""
        random = self._writer.random
        # "She would often" needs someone for "she" to be.
        absent = _PRONOUNS - _pronouns(" ".join(self._draft.said[-3:]).replace(" and I ", " we "))
        luck: dict[str, float] = defaultdict(partial(random.gauss, 0, _LUCK))
        openers = []
        for opener in openers_for(targets, self._plan, self._writer.detector.catalogue, random):
            is_question = self._slot.mood == "statement" and starts_question(opener.text)
            is_unclear = bool(absent & _pronouns(opener.text))
            bonus = luck[opener.cut_to(2).text] - _QUESTION * is_question - _UNCLEAR * is_unclear
            openers.append(opener.preferred(bonus))
        # A server takes no guide, so it would never hear of an anchor or a form.
        usable = _fixed(openers) if self._writer.needs_instructions else openers
        return for_story(usable, self._slot.tense, self._slot.speaker)

    def _batch(self, ranked: Sequence[Opener]) -> list[Opener]:
        fitting = dict.fromkeys(opener for opener in ranked if opener.fit >= self._slot.least_fit)
        return list(islice(cycle(fitting), _AT_ONCE))

    def attempt(
        self, openers: Sequence[Opener], sought: Sequence[Target], temperature: float = _TEMPERATURE
    ) -> list[Attempt]:
        """A candidate for each opener, the best first."""
        search, choosy = self._search, self._slot.choosy
        tried = []
        for candidate in search.propose(openers, temperature) if openers else ():
            opener = openers[candidate.branch]
            appraisal, odds = search.weigh_sense(
                search.appraise(candidate, opener, sought), candidate, opener
            )
            # Of two good sentences, the one with the rarer grammar is the greater find.
            rarity = -opener.fit if choosy and appraisal.met else 0
            appraisal = replace(appraisal, score=appraisal.score + _PER_RARITY * rarity)
            if odds < (_CLEAR_SENSE if choosy or not self._plan.targets else _SOME_SENSE):
                appraisal = appraisal.flawed("may not make sense", 3 if choosy else 0.5)
            tried.append(Attempt(appraisal, candidate))
        return best_first(tried)


def _pronouns(text: str) -> frozenset[str]:
    return _PRONOUNS.intersection(word.partition("'")[0] for word in words_of(text))


def _fixed(openers: list[Opener]) -> list[Opener]:
    return [opener for opener in openers if opener.is_fixed] or openers
