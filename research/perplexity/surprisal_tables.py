"""The poster's breakdowns of surprisal: by level, and by each property of a word."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import stats
from wordfreq import zipf_frequency

from engine.assessment.sentences import Word, sentences_as_written
from engine.assessment.surprisal import Surprisal
from engine.levels import LEVELS
from research.corpora import Essay
from research.perplexity.swell import COURSES
from research.reporting import Estimate, bootstrap, progress

ORDER = (*LEVELS, *COURSES)
OPENING = 50
PLACES = (1, 2, 3, 6, 11, 21, 51, 101, 201)
MARKS = {"'": "apostrophe", '"': "quotation mark", ",": "comma", ".": "full stop"}
LEAST_WORDS = 20

Table = list[dict[str, Any]]


def cross_entropies(
    essays: Sequence[Essay], measured: Sequence[Surprisal], tokens: int | None = None
) -> dict[str, list[tuple[str, float]]]:
    """By level, each text's writer and cross-entropy: of all, or of the first `tokens` if it has them."""
    found = defaultdict(list)
    for essay, surprisal in zip(essays, measured, strict=True):
        if len(surprisal.nats) >= (tokens or 1):
            found[essay.level].append((essay.writer, float(surprisal.nats[:tokens].mean())))
    return {level: found[level] for level in ORDER if level in found}


def by_level(essays: Sequence[Essay], measured: Sequence[Surprisal], seed: int) -> Table:
    def median(own: Sequence[tuple[str, float]]) -> Estimate:
        return bootstrap(
            [value for _, value in own], np.median, seed=seed, groups=[writer for writer, _ in own]
        )

    table, openings = [], cross_entropies(essays, measured, OPENING)
    for level, own in cross_entropies(essays, measured).items():
        lengths = [len(s.nats) for essay, s in zip(essays, measured, strict=True) if essay.level == level]
        low, high = np.percentile([value for _, value in own], [25, 75])
        table.append(
            {
                "level": level,
                "texts": len(own),
                "median tokens": int(np.median(lengths)),
                "median": median(own),
                "quartiles": f"{low:.2f} to {high:.2f}",
                f"median of first {OPENING} tokens": median(openings[level]) if level in openings else None,
            }
        )
    return table


def trends(essays: Sequence[Essay], measured: Sequence[Surprisal], seed: int) -> Table:
    """Spearman's correlation with the level. The p-value is that of Kendall's test for a trend."""
    rank = np.array([ORDER.index(str(essay.level)) for essay in essays])
    length = np.array([len(surprisal.nats) for surprisal in measured])
    whole = np.array([surprisal.cross_entropy for surprisal in measured])
    opening = np.array([surprisal.nats[:OPENING].mean() for surprisal in measured])
    errors = np.array([len(essay.edits) for essay in essays]) / length
    writers, everything = np.array([essay.writer for essay in essays]), np.ones(len(essays), bool)
    table = []
    for name, columns, rows in (
        ("cross-entropy", [whole], everything),
        ("cross-entropy, length partialled out", [whole, length], everything),
        (f"cross-entropy of the first {OPENING} tokens", [opening], length >= OPENING),
        ("annotated errors per token", [errors], everything),
        ("cross-entropy, length and errors partialled out", [whole, length, errors], everything),
    ):
        data = np.column_stack([rank, *columns])[rows]
        if len(data) > 3 and np.ptp(data[:, :2], axis=0).all():
            trend = stats.kendalltau(*(data.T if len(columns) == 1 else _residuals(data).T))
            rho = bootstrap(data, partial_spearman, seed=seed, groups=writers[rows])
            table.append({"measure": name, "texts": len(data), "Spearman": rho, "p": f"{trend.pvalue:.1e}"})
    return table


def partial_spearman(data: np.ndarray) -> float:
    """The rank correlation of the first two columns, with any others partialled out."""
    one, other = _residuals(data).T
    size = np.linalg.norm(one) * np.linalg.norm(other)
    return float(one @ other / size) if size > 1e-9 else np.nan


def _residuals(data: np.ndarray) -> np.ndarray:
    ranks = stats.rankdata(data, axis=0)
    controls = np.column_stack([np.ones(len(data)), ranks[:, 2:]])
    return ranks[:, :2] - controls @ np.linalg.lstsq(controls, ranks[:, :2])[0]


def by_word(
    essays: Sequence[Essay], measured: Sequence[Surprisal], language: str, seed: int
) -> dict[str, Table]:
    # For each group of words: each essay's nats, words and tokens.
    sums: dict[tuple[str, float, str], np.ndarray] = defaultdict(lambda: np.zeros((len(essays), 3)))
    for index, (essay, surprisal) in enumerate(zip(progress(essays, "Words"), measured, strict=True)):
        sentences = sentences_as_written(essay.text)
        words = [word for sentence in sentences for word in sentence]
        in_sentence = [place for sentence in sentences for place in range(1, len(sentence) + 1)]
        tokens = np.bincount(surprisal.owners(words), minlength=len(words))
        values = np.column_stack([surprisal.by_word(words), np.ones(len(words)), tokens])
        members = defaultdict(list)
        for at in range(len(words)):
            for group in _groups(essay, words, at, in_sentence[at], language):
                members[group].append(at)
        for group, rows in members.items():
            sums[group][index] = values[rows].sum(axis=0)

    writers = np.array([essay.writer for essay in essays])
    tables: dict[str, Table] = defaultdict(list)
    for (title, _, name), totals in sorted(sums.items()):
        if (count := int(totals[:, 1].sum())) >= LEAST_WORDS:
            has = totals[:, 1] > 0
            each = bootstrap(
                totals[has], lambda rows: rows[:, 0].sum() / rows[:, 1].sum(), seed=seed, groups=writers[has]
            )
            per_token = float(totals[:, 0].sum() / max(totals[:, 2].sum(), 1))
            tables[title].append(
                {"group": name, "words": count, "nats a word": each, "nats a token": per_token}
            )
    return tables


def _groups(
    essay: Essay, words: list[Word], at: int, in_sentence: int, language: str
) -> list[tuple[str, float, str]]:
    """(table, order, row) for each breakdown that the word belongs to."""
    word = words[at]
    groups: list[tuple[str, float, str]] = [("Position in the essay", *_band(at + 1))]
    if at < 10 or at >= OPENING:
        stage = "first 10 words" if at < 10 else f"after {OPENING}"
        groups.append(
            ("Position by level", ORDER.index(str(essay.level)) + (at >= 10) / 2, f"{essay.level}, {stage}")
        )
    if not word.text[0].isalnum():
        return [*groups, ("Punctuation", 0, MARKS.get(word.text, "other mark"))]
    # Words of the essay's first sentence would mix this with the position in the essay.
    if at + 1 > in_sentence:
        groups.append(("Position in the sentence", *_band(min(in_sentence, 21), last=21)))
    if essay.parts_of_speech:
        token = bisect_right(essay.parts_of_speech, word.start, key=lambda tagged: tagged[0]) - 1
        groups.append(("Part of speech", 0, essay.parts_of_speech[token][1]))
    zipf = min(int(zipf_frequency(word.text, language)), 7)
    groups.append(("Word frequency", zipf, f"Zipf {zipf} to {zipf + 1}"))
    if essay.edits:
        groups.append(("Annotated errors", 0, _beside_errors(essay, words, at)))
    return groups


def _beside_errors(essay: Essay, words: list[Word], at: int) -> str:
    if essay.has_error(words[at].start, words[at].end):
        return "in an error"
    if at and essay.has_error(words[at - 1].start, words[at].start + 1):
        return "after an error"
    return "elsewhere"


def _band(place: int, last: int = PLACES[-1]) -> tuple[int, str]:
    index = bisect_right(PLACES, place) - 1
    low = PLACES[index]
    if low == last:
        return index, f"{low}+"
    return index, str(low) if PLACES[index + 1] == low + 1 else f"{low}–{PLACES[index + 1] - 1}"
