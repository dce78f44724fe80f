"""The sentences that the paper's detector learns from, and their division for cross-validation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from engine.errors import TutorError
from research.grammar_control.examples import Examples, borrowed
from research.labelled import Row

FOLDS = 5
FEWEST_POSITIVES = 10
# Of the sentences outside the test fold, one in so many decides when to stop.
_VALIDATION = 8


@dataclass(frozen=True)
class Split:
    train: list[Row]
    validation: list[Row]
    test: list[Row]


def balanced_rows(examples: Mapping[int, Examples], id: int, most: int, seed: int) -> list[Row]:
    """As many negatives as positives: half are minimal pairs, and the rest come from other constructs."""
    random, own = Random(f"{seed} {id}"), examples[id].distinct()
    positives = random.sample(own.positives, min(most, len(own.positives)))
    pairs = random.sample(own.negatives, min(len(positives) // 2, len(own.negatives)))
    negatives = pairs + borrowed(examples, id, len(positives) - len(pairs), random)
    if len(negatives) < len(positives):
        raise TutorError(
            f"The other constructs have too few examples to serve as negatives for {id}. "
            "Give examples of more constructs, or lower --positives."
        )
    return [Row(id, text, True) for text in positives] + [Row(id, text, False) for text in negatives]


def split(rows: Sequence[Row], fold: int) -> Split:
    """Dealt in turn, so that every part has its share of each construct and kind of sentence."""
    rest = [row for place, row in enumerate(rows) if place % FOLDS != fold]
    train = [row for place, row in enumerate(rest) if place % _VALIDATION]
    return Split(train, rest[::_VALIDATION], list(rows[fold::FOLDS]))
