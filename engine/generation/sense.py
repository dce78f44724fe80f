"""Whether a sentence makes sense where it stands. One that was begun for the model often does not."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

import numpy as np

from engine.models.similarity import load_similarity

# A logistic regression on 141 model-labelled candidates of the default model.
_BASE, _PER_EASE, _PER_FIT, _PER_RELEVANCE = 2.7, 2.3, 0.06, 3.2
_USUAL_EASE, _RELEVANT = -1.15, 0.45


def sense(sentence: str, before: Sequence[str], fit: float, logprobs: Sequence[float]) -> float:
    """The log-odds that it does, from its opener's fit and the log-probabilities of the rest.

    The best sign is the ease with which the model finished it: where it has nothing to say, it hesitates.
    """
    ease = fmean(logprobs) if logprobs else _USUAL_EASE
    closeness = min(relevance(sentence, before), _RELEVANT) if before else _RELEVANT
    return _BASE + _PER_EASE * ease + _PER_FIT * fit + _PER_RELEVANCE * closeness


def relevance(sentence: str, before: Sequence[str]) -> float:
    """The cosine to the last few sentences."""
    return float(_meaning(sentence) @ _meaning(" ".join(text.strip() for text in before[-4:])))


def likeness(sentence: str, before: Sequence[str]) -> float:
    """The cosine to the most similar of the recent sentences."""
    return max((float(_meaning(sentence) @ _meaning(text)) for text in before[-20:]), default=0)


@lru_cache(maxsize=128)
def _meaning(text: str) -> np.ndarray:
    return load_similarity().encode(text, 0, 0)[0]
