"""Fitting the filter that keeps or drops each proposed change, and the two thresholds."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from engine.assessment.encoder import load_encoder
from engine.assessment.filtering import Examined, choose, confidence, examine
from engine.assessment.sentences import sentences_as_written
from engine.assessment.tagger import Tagger
from engine.assessment.weights import Weights
from engine.grammar.detector import load_detector
from research.corpora import Essay
from research.fitting.edit_labels import Labelled, label_essay
from research.passes import Passes
from research.reporting import progress

# Both aim a little above what is promised, because other writers will differ.
EDIT_PRECISION, USE_PRECISION = 0.745, 0.93
MEMBERS = 4


def examine_text(text: str, tagger: Tagger, passes: Passes) -> list[Examined]:
    return examine(sentences_as_written(text), passes.states(text), load_encoder(), tagger, passes.compare)


def fit_filter(
    essays: Sequence[Essay], made_up: Sequence[Essay], tagger: Tagger, passes: Passes, seed: int
) -> tuple[Weights, list[dict[str, Any]]]:
    """The filter learns from both kinds of text. The thresholds are set on the real essays alone."""
    texts = [
        (essay, label_essay(essay), examine_text(essay.text, tagger, passes))
        for essay in progress([*essays, *made_up], "Examining")
    ]
    rows = [
        (essay.fold, gold.is_fixed_by(proposal.change), features)
        for essay, labelled, examined in texts
        for gold, sentence in zip(labelled, examined, strict=True)
        for proposal, features in zip(sentence.proposals, sentence.features, strict=True)
    ]
    folds, right, features = (np.array(column) for column in zip(*rows, strict=True))
    without = {fold: _fit(features[folds != fold], right[folds != fold], seed) for fold in set(folds)}
    weighed = [
        (gold, list(zip(sentence.proposals, confidence(without[essay.fold], sentence.features), strict=True)))
        for essay, labelled, examined in texts[: len(essays)]
        for gold, sentence in zip(labelled, examined, strict=True)
    ]
    curve = [_at_threshold(weighed, percent / 100) for percent in range(40, 92, 2)]
    precise = [row for row in curve if row["precision"] >= EDIT_PRECISION] or curve[-1:]
    facts = {
        "least_confidence": max(precise, key=lambda row: row["F0.5"])["threshold"],
        "least_doubt": _least_doubt(texts[: len(essays)]),
        "proposals": len(rows),
    }
    return Weights(_fit(features, right, seed), facts), curve


def f_half(precision: float, recall: float) -> float:
    return 1.25 * precision * recall / (0.25 * precision + recall) if precision else 0.0


def _fit(features: np.ndarray, right: np.ndarray, seed: int) -> dict[str, np.ndarray]:
    """A few small networks, averaged by laying them side by side."""
    centre, scale = features.mean(axis=0), 1 / np.maximum(features.std(axis=0), 0.4)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        networks = [
            MLPClassifier(
                (48,), alpha=0.1, learning_rate_init=3e-3, max_iter=25, random_state=seed + member
            ).fit((features - centre) * scale, right)
            for member in range(MEMBERS)
        ]
    hidden = np.hstack([network.coefs_[0] for network in networks]) * scale[:, None]
    return {
        "hidden": hidden,
        "hidden_bias": np.concatenate([network.intercepts_[0] for network in networks]) - centre @ hidden,
        "out": np.concatenate([network.coefs_[1][:, 0] for network in networks]) / MEMBERS,
        "out_bias": np.mean([network.intercepts_[1] for network in networks], axis=0),
    }


def _at_threshold(weighed: Sequence[tuple[Labelled, Any]], threshold: float) -> dict[str, Any]:
    made = [
        [gold.is_fixed_by(proposal.change) for proposal, _ in choose(own, threshold)] for gold, own in weighed
    ]
    right = sum(map(sum, made))
    precision = right / max(sum(map(len, made)), 1)
    recall = right / max(sum(gold.errors for gold, _ in weighed), 1)
    changed = [bool(own) for own, (gold, _) in zip(made, weighed, strict=True) if gold.is_correct]
    return {
        "threshold": threshold,
        "precision": precision,
        "recall": recall,
        "F0.5": f_half(precision, recall),
        "correct sentences changed": sum(changed) / max(len(changed), 1),
    }


def _least_doubt(texts: Sequence[tuple[Essay, list[Labelled], list[Examined]]]) -> float:
    """The most doubt that a construct's words can carry while `USE_PRECISION` of uses have no edit."""
    uses = []
    analyses = load_detector().analyze_many(essay.text for essay, _, _ in texts)
    for (essay, _, examined), analysis in zip(
        texts, progress(analyses, "Finding constructs", len(texts)), strict=True
    ):
        doubt = np.zeros(len(essay.text))
        for sentence in examined:
            for word, value in zip(sentence.words, sentence.tags.doubt, strict=True):
                doubt[word.start : word.end] = value
        uses += [
            (doubt[hit.start : hit.end].max(), not essay.has_error(hit.start, hit.end))
            for hit in analysis.hits
            if hit.reliable
        ]
    doubts, clean = np.array(sorted(uses)).T
    precise = np.cumsum(clean) / np.arange(1, len(clean) + 1) >= USE_PRECISION
    return round(float(min(doubts[precise].max(initial=0.01), 0.5)), 3)
