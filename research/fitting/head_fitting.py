"""Fitting one construct's head, and deciding by cross-validation whether it beats the pattern."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from sklearn.linear_model import LogisticRegression

from engine.grammar.analysis import read_sentences
from engine.grammar.catalogue import Catalogue
from engine.grammar.heads import Candidate, Forms, Use
from engine.grammar.parser import parse
from engine.grammar.rules import RuleIndex, compile_rules
from research.grammar_control.folds import FOLDS
from research.labelled import Row
from research.reporting import Estimate, bootstrap, progress

# Most uses of "would" are plain from their cues. Those near a past verb or in a story are in doubt.
_OPEN_WOULD = (
    "<@verb&aux(would)&!@shared/@perfect&!like/love/prefer/mind&!child(rather)"
    "&(sent(@past&!@conditional)/(!subj(i/you/it/that/this/there)&!sent(@present)&!@result))>group"
)
# Each form, with the USE and FORM/USE constructs that have enough labelled sentences to try a head.
_SHARING = {
    _OPEN_WOULD: (622, 630, 634, 636),
    "<@verb&aux(would)&!@shared>group": (624, 625, 631, 632, 633),
    "<it would ADV* be>": (623,),
    "<@verb&aux(would)&@negative>group": (635,),
    "<not&!@contracted>": (1192,),
    "<neither/nor>": (1204,),
    "<if>": (1107, 1108, 1109, 1112, 1116),
    "<(JJS/best | most/least ADJ)>": (58, 59, 60, 69, 77),
}
FORMS = dict(sorted((id, form) for form, ids in _SHARING.items() for id in ids))
MARGIN = 0.05
INVERSE_PENALTY = 5
# At even odds a head both loses precision and drops textbook cases that the pattern gets right.
ODDS_TO_OVERRULE = 2


@dataclass(frozen=True)
class Case:
    """A labelled sentence as one construct's head meets it."""

    label: bool
    candidates: list[Candidate]
    found_elsewhere: bool
    """The pattern finds the construct in a place that the head has no say over."""

    @property
    def by_pattern(self) -> bool:
        return self.found_elsewhere or any(candidate.cues for candidate in self.candidates)

    def by_head(self, weights: np.ndarray) -> bool:
        return self.found_elsewhere or any(candidate.features @ weights > 0 for candidate in self.candidates)

    @property
    def lessons(self) -> list[Candidate]:
        """A label is for the whole sentence, so a positive teaches only where its span is clear."""
        if not self.label:
            return self.candidates
        if self.by_pattern or len(self.candidates) > 1:
            return [candidate for candidate in self.candidates if candidate.cues]
        return self.candidates


def read_cases(catalogue: Catalogue, rows: Iterable[Row]) -> dict[Row, Case]:
    index = RuleIndex(
        rule for rule in compile_rules(catalogue) if rule.construct.family or rule.construct.id in FORMS
    )
    by_text = defaultdict(list)
    for row in rows:
        by_text[row.text].append(row)
    forms: dict[frozenset[int], Forms] = {}
    cases = {}
    for own, doc in zip(progress(by_text.values(), "Sentences"), parse(by_text), strict=True):
        ids = frozenset(row.construct for row in own)
        if ids not in forms:
            forms[ids] = Forms((id, FORMS[id]) for id in ids)
        candidates, elsewhere = [], set[int]()
        for sentence in (sentence for span in doc.sents for sentence in read_sentences(span)):
            found = [Use(rule.construct.id, first, stop) for rule, first, stop in index.matches(sentence)]
            here = list(forms[ids].candidates(sentence, found))
            elsewhere.update(use.construct for use in found if not any(use in one.cues for one in here))
            candidates += here
        for row in own:
            mine = [candidate for candidate in candidates if candidate.use.construct == row.construct]
            cases[row] = Case(row.label, mine, row.construct in elsewhere)
    return cases


def fit(cases: Iterable[Case]) -> np.ndarray | None:
    """A head's weights, or None if the cases don't show it both answers."""
    lessons = [(candidate.features, case.label) for case in cases for candidate in case.lessons]
    if len({label for _, label in lessons}) < 2:
        return None
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, solver="liblinear", random_state=0)
    weights = model.fit(*zip(*lessons, strict=True)).coef_[0]
    # The last two weights are the cue's and the bias, so this moves each score towards the pattern's verdict.
    weights[-2:] += np.log(ODDS_TO_OVERRULE) * np.array([2, -1])
    return weights.astype(np.float32)


def cross_validate(cases: Sequence[Case], own: Sequence[Case], seed: int) -> np.ndarray:
    """Rows of label, pattern's verdict and head's verdict. The entry's `own` sentences only ever teach."""
    shuffled, verdicts = Random(seed).sample(cases, len(cases)), []
    for fold in range(FOLDS):
        weights = fit([*own, *(case for place, case in enumerate(shuffled) if place % FOLDS != fold)])
        verdicts += [
            (case.label, case.by_pattern, case.by_pattern if weights is None else case.by_head(weights))
            for case in shuffled[fold::FOLDS]
        ]
    return np.array(verdicts)


@dataclass(frozen=True)
class Scores:
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, labels: np.ndarray, verdicts: np.ndarray) -> "Scores":
        right, fired, wanted = int((labels & verdicts).sum()), int(verdicts.sum()), int(labels.sum())
        return cls(right / max(fired, 1), right / max(wanted, 1), 2 * right / max(fired + wanted, 1))

    def __str__(self) -> str:
        return f"{self.precision:.2f} / {self.recall:.2f} / {self.f1:.2f}"


@dataclass(frozen=True)
class Comparison:
    pattern: Scores
    head: Scores
    gain: Estimate
    """Of the head's F1 over the pattern's."""

    @classmethod
    def of(cls, verdicts: np.ndarray, seed: int) -> "Comparison":
        def gain(rows: np.ndarray) -> float:
            return Scores.of(rows[:, 0], rows[:, 2]).f1 - Scores.of(rows[:, 0], rows[:, 1]).f1

        labels, by_pattern, by_head = verdicts.T
        return cls(
            Scores.of(labels, by_pattern), Scores.of(labels, by_head), bootstrap(verdicts, gain, seed=seed)
        )

    @property
    def objection(self) -> str | None:
        """Why the head should not replace the pattern."""
        if self.gain.value < MARGIN:
            return "too little gain"
        if self.head.precision < self.pattern.precision:
            return "loses precision"
        return "could be chance" if self.gain.low <= 0 else None
