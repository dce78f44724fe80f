"""Steering for the paper's task: as many constructs of a level as fluent sentences can hold."""

from dataclasses import replace

from engine.generation.aiming import Aim
from engine.generation.judging import Attempt, best_first
from engine.generation.openers import Opener
from engine.generation.search import Search
from engine.generation.targets import openers_for, targets_of_level
from engine.generation.wording import starts_question, words_of
from engine.levels import Level

# As many candidates as the paper ranks. Those with no opener keep the text to its subject.
_CANDIDATES, _WITH_OPENERS = 5, 3
_COUNTED, _SCORED = 60, 12
_TEMPERATURE = 0.6
_NATS_PER_CONSTRUCT = 4


class DenseSearch(Search):
    """The tutor stops at its first good candidate, as a learner is waiting. This takes the best of five."""

    def run(self) -> list[Attempt]:
        catalogue, random = self.writer.detector.catalogue, self.writer.random
        pool = openers_for(targets_of_level(self.plan, catalogue), self.plan, catalogue, random)
        starts = [*self._richest(pool)[:_WITH_OPENERS], *[Opener()] * _CANDIDATES][:_CANDIDATES]
        # Basic constructs combine freely. Two rare ones in a sentence make nonsense, so one counts for more.
        is_basic = self.plan.level <= Level.B1
        anchors = [opener.anchor for opener in pool if is_basic and not opener.text] or [""]
        openers = [replace(start, anchor=random.choice(anchors)) for start in starts]
        tried = []
        for appraisal, candidate in Aim(self).attempt(openers, (), _TEMPERATURE):
            gain = self.draft.judge.at_level(appraisal.hits) * (1 if is_basic else 2)
            tried.append(Attempt(replace(appraisal, score=appraisal.score + gain), candidate))
        return best_first(tried)

    def _richest(self, pool: list[Opener]) -> list[Opener]:
        """Those that fit best, of those that have most of the level's constructs already.

        Questions and repeated starts are left out: they score well, and turn a story into a drill.
        """
        usable = [
            opener
            for opener in pool
            if opener.is_fixed
            and not starts_question(opener.text)
            and not self.draft.phrases.started_with(words_of(opener.text)[:2])
        ]
        sample = self.writer.random.sample(usable, min(_COUNTED, len(usable)))
        analyses = self.writer.detector.analyze_many(opener.text for opener in sample)
        counted = [
            opener.preferred(_NATS_PER_CONSTRUCT * self.draft.judge.at_level(analysis.hits))
            for opener, analysis in zip(sample, analyses, strict=True)
        ]
        ranked = self.ranker.rank(sorted(counted, key=lambda opener: -opener.bonus)[:_SCORED])
        return [replace(opener, fit=opener.fit - opener.bonus) for opener in ranked]
