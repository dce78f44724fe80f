"""Steering for the paper's task: as many constructs of a level as fluent sentences can hold."""

from dataclasses import replace

from engine.generation.loop import Draft
from engine.generation.openers import Opener, draw_targets, openers_for
from engine.generation.search import Attempt, Search, best_first
from engine.generation.wording import starts_question, words_of

# As many candidates as the paper ranks. Those with no opener keep the text to its subject.
_CANDIDATES, _WITH_OPENERS = 5, 3
_DRAWN, _SCORED = 60, 14
_FORCED = -12
_CONSTRUCTS_PER_NAT = 0.2


class DenseSearch(Search):
    """The tutor stops at its first good candidate, as a learner is waiting. This takes the best of five."""

    def run(self) -> list[Attempt]:
        ranked = self.rank(self._rich_openers())
        openers = [opener for opener in ranked if opener.fit - opener.bonus > _FORCED][:_WITH_OPENERS]
        openers += [Opener()] * (_CANDIDATES - len(openers))
        tried = []
        for candidate in self.propose(openers):
            opener = openers[candidate.branch]
            appraisal = self.appraise(candidate, opener, ())
            gain = self.draft.judge.at_level(appraisal.hits) + _CONSTRUCTS_PER_NAT * (
                opener.fit - opener.bonus
            )
            tried.append(Attempt(replace(appraisal, score=appraisal.score + gain), candidate))
        return best_first(tried)

    def _rich_openers(self) -> list[Opener]:
        """Those that have most of the level's constructs already, with their number as the bonus.

        Questions and repeated starts are left out: they score well, and turn a story into a drill.
        """
        detector, random = self.writer.detector, self.writer.random
        targets = draw_targets(self.plan, detector.catalogue, random, _DRAWN)
        openers = [
            opener
            for opener in openers_for(targets, self.plan, detector.catalogue, random)[:_DRAWN]
            if opener.text
            and not starts_question(opener.text)
            and not self.draft.phrases.started_with(words_of(opener.text)[:2])
        ]
        analyses = detector.analyze_many(opener.text for opener in openers)
        counted = [
            replace(o, bonus=self.draft.judge.at_level(a.hits))
            for o, a in zip(openers, analyses, strict=True)
        ]
        return sorted(counted, key=lambda opener: -opener.bonus)[:_SCORED]


class DenseDraft(Draft):
    search = DenseSearch
