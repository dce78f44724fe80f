"""Labels of the detector's hits in real text.

A label is stored under a hash of its sentence and span, so the project holds no text from the corpora.
Hits are sampled in the order of that hash, so most labels outlive a change to a pattern. Hits whose labels
were used to fix patterns are listed as spent, and are never sampled again.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from more_itertools import interleave_longest

from engine.grammar.catalogue import Catalogue
from engine.grammar.detector import Analysis
from engine.levels import Level

LABELS_FILE = Path(__file__).parents[1] / "labels" / "hits.json"
PER_CONSTRUCT = 5
PER_LEVEL = 100


@dataclass(frozen=True)
class Sighting:
    construct: int
    marked: str
    """The sentence, with the span in double brackets."""

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.construct} {self.marked}".encode()).hexdigest()[:10]


def read_labels() -> dict[str, bool]:
    stored = json.loads(LABELS_FILE.read_bytes())
    return dict.fromkeys(stored["right"], True) | dict.fromkeys(stored["wrong"], False)


def sample_by_construct(analyses: Iterable[Analysis]) -> dict[int, list[Sighting]]:
    found: dict[int, set[Sighting]] = defaultdict(set)
    spent = set(json.loads(LABELS_FILE.read_bytes())["spent"])
    for analysis in analyses:
        for hit in analysis.hits:
            sentence = next(span for span in analysis.sentences if span.end_char >= hit.end)
            before, after = (
                analysis.text[sentence.start_char : hit.start],
                analysis.text[hit.end : sentence.end_char],
            )
            marked = f"{before}[[{analysis.text[hit.start : hit.end]}]]{after}"
            if (sighting := Sighting(hit.id, " ".join(marked.split()))).key not in spent:
                found[hit.id].add(sighting)
    return {id: sorted(found[id], key=lambda sighting: sighting.key)[:PER_CONSTRUCT] for id in sorted(found)}


def sample_by_level(
    sample: dict[int, list[Sighting]], catalogue: Catalogue, seed: int
) -> dict[Level, list[Sighting]]:
    """No construct gives a second hit before each has given one.

    Only an entry's own `unreliable` mark keeps it out. Leaving out those that these labels show to be
    poor would flatter the figure.
    """
    by_level = {}
    for level in Level:
        ids = [id for id in sample if catalogue[id].level == level and not catalogue[id].unreliable]
        Random(seed).shuffle(ids)
        by_level[level] = list(interleave_longest(*(sample[id] for id in ids)))[:PER_LEVEL]
    return by_level
