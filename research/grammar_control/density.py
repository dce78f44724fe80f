"""How many constructs of each level a text has. A construct counts once in a sentence, if it is reliable."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from engine.levels import LEVELS, Level
from research.reporting import Cache, Estimate, Table, bootstrap, progress

if TYPE_CHECKING:
    from engine.grammar.detector import Analysis, Detector


@dataclass(frozen=True)
class Count:
    """One text, meant for `level`."""

    level: Level
    sentences: int
    words: int
    constructs: Counter[Level]
    different_sentences: int

    @property
    def per_sentence(self) -> float:
        return self.constructs[self.level] / self.sentences

    @property
    def per_100_words(self) -> float:
        return 100 * self.constructs[self.level] / self.words

    def percentage(self, level: Level, sizes: Counter[Level]) -> float:
        """The paper's measure: the share of all of a level's constructs that the mean sentence has."""
        return 100 * self.constructs[level] / self.sentences / max(sizes[level], 1)


Counts = Mapping[str, Sequence[Count]]
RATES: dict[str, Callable[[Count], float]] = {
    "per sentence": lambda count: count.per_sentence,
    "per 100 words": lambda count: count.per_100_words,
}


def count(detector: "Detector", texts: Sequence[tuple[str, Level]], cache: Cache, name: str) -> list[Count]:
    new = [text for text, _ in texts if not cache.has(text)]
    for analysis in progress(detector.analyze_many(new), f"Scoring: {name}", len(new)):
        cache.get(analysis.text, partial(_tally, analysis))
    counts = []
    for text, level in texts:
        sentences, different, constructs = cache.get(text, list)
        if sentences:
            by_level = Counter({Level(key): number for key, number in constructs.items()})
            counts.append(Count(level, sentences, len(text.split()), by_level, different))
    return counts


def _tally(analysis: "Analysis") -> tuple[int, int, Counter[Level]]:
    """How many sentences there are, how many of them differ, and their constructs by level."""
    starts = [sentence.start_char for sentence in analysis.sentences]
    found = {(bisect_right(starts, hit.start), hit.id, hit.level) for hit in analysis.hits if hit.reliable}
    different = {sentence.text.strip() for sentence in analysis.sentences}
    return len(starts), len(different), Counter(level for _, _, level in found)


def tables(counts: Counts, sizes: Counter[Level], levels: Sequence[Level], seed: int) -> dict[str, Table]:
    """Means over texts, with a row for each source and a column for each level."""
    measures: dict[str, Callable[[Count], float]] = {
        "Table 3: percentage of the level's constructs in a sentence": lambda c: c.percentage(c.level, sizes),
        **{f"Constructs of the level {name}": rate for name, rate in RATES.items()},
        "Words per sentence": lambda c: c.words / c.sentences,
        "Words per text": lambda c: c.words,
        "Share of sentences that repeat an earlier one": lambda c: 1 - c.different_sentences / c.sentences,
    }
    return {
        title: [
            {"texts": source, "n": len(rows)}
            | {
                level: bootstrap([measure(c) for c in rows if c.level == level], seed=seed)
                for level in levels
            }
            for source, rows in counts.items()
        ]
        for title, measure in measures.items()
    }


def gains(counts: Counts, baseline: str, levels: Sequence[Level], seed: int) -> dict[str, Table]:
    """Ratios of means. The sources continue the same openings in the same order, so texts are paired."""
    import numpy as np

    def gain(source: str, level: Level, rate: Callable[[Count], float]) -> Estimate:
        pairs = zip(counts[source], counts[baseline], strict=True)
        rates = [(rate(ours), rate(base)) for ours, base in pairs if ours.level == level]
        if not any(base for _, base in rates):
            return Estimate(np.nan, np.nan, np.nan)
        return bootstrap(rates, lambda rows: rows[:, 0].sum() / (rows[:, 1].sum() or np.nan), seed=seed)

    return {
        f"Times as many as {baseline}, {name}": [
            {"texts": source} | {level: gain(source, level, rate) for level in levels}
            for source in counts
            if source != baseline
        ]
        for name, rate in RATES.items()
    }


def profile(counts: Counts, sizes: Counter[Level], levels: Sequence[Level], seed: int) -> list[dict]:
    """For the texts of each source and level, the constructs of every level."""
    return [
        {"texts": source, "level": level}
        | {other: bootstrap([c.percentage(other, sizes) for c in texts], seed=seed) for other in LEVELS}
        for source, rows in counts.items()
        for level in levels
        if (texts := [c for c in rows if c.level == level])
    ]
