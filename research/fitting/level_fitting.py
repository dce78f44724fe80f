"""The regression behind the level estimate, fitted on whole essays and on excerpts of them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from sklearn.linear_model import Ridge

from engine.assessment.features import (
    POSITIONS,
    Observed,
    bends,
    construct_features,
    length_features,
    raw_score,
)
from engine.assessment.level import calibrated
from engine.assessment.own_words import own_words
from engine.assessment.sentences import sentences_as_written
from engine.assessment.tagger import Tagger
from engine.assessment.weights import SHIPPED, Weights
from engine.grammar.detector import load_detector
from research.corpora import Essay
from research.passes import Passes
from research.reporting import Cache, progress

WHOLE = 200
# The size in words of each excerpt, and whether it opens the essay.
EXCERPTS = [(WHOLE, True), (100, True), (50, True), (25, True), (100, False), (50, False), (25, False)]
PENALTY, SCALES = 300.0, {"encoder": 0.1, "bends": 0.3}
BENDS, CURVATURE = 300, 0.15
COVERAGE = 0.81


@dataclass(frozen=True)
class Excerpts:
    """One row an excerpt."""

    features: dict[str, np.ndarray]
    essays: list[Essay]
    kind: np.ndarray
    words: np.ndarray

    def column(self, name: str) -> np.ndarray:
        return np.array([getattr(essay, name) for essay in self.essays])


def observe(text: str, tagger: Tagger, passes: Passes) -> Observed:
    sentences, states = sentences_as_written(text), passes.states(text)
    return Observed(sentences, states, tagger.tag(sentences, states), passes.surprisal(text))


def usual_surprisal(essays: Sequence[Essay], passes: Passes) -> np.ndarray:
    """The mean surprisal around each of the `POSITIONS`."""
    texts = [passes.surprisal(essay.text).nats for essay in progress(essays, "Surprisal")]
    spans = [np.concatenate([nats[at - at // 4 : at + at // 4 + 1] for nats in texts]) for at in POSITIONS]
    means = [span.mean() for span in spans if len(span)]
    return np.pad(means, (0, len(POSITIONS) - len(means)), "edge").round(2)


def excerpts_of(essays: Sequence[Essay], usual: np.ndarray, passes: Passes, out: Path, seed: int) -> Excerpts:
    """Everything but the constructs is cached, so a refit after the catalogue has changed is quick."""
    tagger = Tagger(Weights.load(SHIPPED, "tagger"))
    tagger_id = hashlib.sha256((SHIPPED / "tagger.safetensors").read_bytes()).hexdigest()
    cache = Cache(out, "level-features")
    rows = []
    analyses = load_detector().analyze_many(essay.text for essay in essays)
    for essay, analysis in zip(essays, progress(analyses, "Features", len(essays)), strict=True):
        key = repr((tagger_id, passes.model_name, usual.tolist(), seed, essay.text))
        stored = cache.arrays(key, partial(_excerpt_features, essay.text, usual, tagger, passes, seed))
        words = [word for sentence in sentences_as_written(essay.text) for word in sentence]
        constructs = [construct_features(words, counted, analysis.hits) for counted in stored.pop("counted")]
        rows.append(stored | {"constructs": np.array(constructs)})
    features = {group: np.concatenate([row[group] for row in rows]) for group in rows[0]}
    words_counted = features.pop("words")
    features["length"] = length_features(words_counted)
    owners = [essay for essay in essays for _ in EXCERPTS]
    return Excerpts(features, owners, np.tile(np.arange(len(EXCERPTS)), len(essays)), words_counted)


def _excerpt_features(
    text: str, usual: np.ndarray, tagger: Tagger, passes: Passes, seed: int
) -> dict[str, np.ndarray]:
    observed, random = observe(text, tagger, passes), Random(f"{seed}{text}")
    own = own_words(observed.sentences)
    own = own if own.any() else ~own
    so_far = np.cumsum(own & observed.lettered)
    starts = np.cumsum([0, *map(len, observed.sentences)])[:-1]
    rows = []
    for size, opens in EXCERPTS:
        roomy = [start for start in starts if own[start] and so_far[-1] - so_far[start] >= size]
        first = 0 if opens or not roomy else random.choice(roomy)
        counted = own & (np.arange(len(own)) >= first) & ((so_far < so_far[first] + size) | (size == WHOLE))
        rows.append(
            observed.features(counted, usual)
            | {"counted": counted, "words": (counted & observed.lettered).sum()}
        )
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def fit(excerpts: Excerpts, groups: Sequence[str]) -> tuple[dict[str, np.ndarray], float]:
    """Weights, and how many standard errors the range reaches. Held-out writers play no part in either."""
    rank, fold, used = excerpts.column("rank"), excerpts.column("fold"), ~excerpts.column("held_out")
    target = rank + np.where(excerpts.column("upper_half"), 0.25, -0.25)
    size = np.array([size for size, _ in EXCERPTS])[excerpts.kind]
    sizes = np.unique(size)
    features = {group: excerpts.features[group] for group in groups}
    weights = _directions(features, used) if len(groups) > 1 else {}
    if weights:
        features["bends"] = bends(weights, features, groups)
    table = np.hstack(list(features.values()), dtype=np.float32)
    widths = [values.shape[1] for values in features.values()]
    # The encoder's thousands of features would drown the few others.
    scale = np.repeat([SCALES.get(group, 1) for group in features], widths).astype(np.float32)
    scale /= table[used].std(axis=0) + 1e-6
    table *= scale
    importance = np.where(size == WHOLE, 3, size / 100).astype(np.float32)

    def regression(rows: np.ndarray) -> Ridge:
        return Ridge(PENALTY, solver="cholesky").fit(
            table[rows], target[rows].astype(np.float32), importance[rows]
        )

    final, raw = regression(used), np.zeros(len(table))
    for part in np.unique(fold[used] // 2):
        raw[fold // 2 == part] = regression(used & (fold // 2 != part)).predict(table[fold // 2 == part])
    raw -= final.intercept_

    weights |= dict(zip(features, np.split(final.coef_ * scale, np.cumsum(widths)[:-1]), strict=True))
    bands = [used & (size == band) for band in sizes]
    stretch = np.array([target[band].std() / max(raw[band].std(), 0.1) for band in bands])
    means = np.array([np.average(values[used], weights=importance[used]) for values in (raw, target)])
    weights |= {
        "sizes": sizes.astype(float),
        "stretch": stretch,
        "means": means,
        "spread": np.ones(len(sizes)),
    }
    weights["usual_length"] = np.average(excerpts.features["length"][used], 0, importance[used])
    error = calibrated(weights, raw, excerpts.words)[0] - rank
    weights["spread"] = np.array([np.sqrt(np.mean(error[band] ** 2)) for band in bands])
    # The range is whole levels, so it holds the true one as soon as it comes within half a level of it.
    needed = (np.abs(error) - 0.5) / calibrated(weights, raw, excerpts.words)[1]
    return weights, float(np.quantile(needed[used], COVERAGE).clip(min=0))


def _directions(features: dict[str, np.ndarray], used: np.ndarray) -> dict[str, np.ndarray]:
    plain = {group: values[used] for group, values in features.items() if group != "encoder"}
    # Length is one column among dozens, so it counts double.
    spread = np.concatenate([v.std(axis=0) / (2 if group == "length" else 1) for group, v in plain.items()])
    random = np.random.default_rng(0)
    directions = random.normal(0, CURVATURE, (len(spread), BENDS)) / (spread[:, None] + 1e-3)
    centre = np.hstack(list(plain.values())).mean(axis=0)
    return {"directions": directions, "phases": random.uniform(0, 2 * np.pi, BENDS) - centre @ directions}


def predict(excerpts: Excerpts, groups: Sequence[str], weights: dict[str, np.ndarray]) -> np.ndarray:
    return calibrated(weights, raw_score(weights, excerpts.features, groups), excerpts.words)[0]


def quadratic_kappa(pairs: np.ndarray) -> float:
    """Cohen's kappa with quadratic weights, for rows of two whole levels."""
    one, other = pairs.T
    by_chance = one.var() + other.var() + (one.mean() - other.mean()) ** 2
    return float(1 - np.mean((one - other) ** 2) / by_chance) if by_chance else 1.0
