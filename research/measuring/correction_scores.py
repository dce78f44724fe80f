"""Span-based ERRANT scores: an edit counts only if its tokens and its replacement are the annotator's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from engine.assessment.corrector import Corrector
from engine.assessment.encoder import load_encoder
from engine.assessment.explaining import annotator
from engine.assessment.results import Correction
from engine.assessment.sentences import plain, sentences_as_written
from engine.assessment.tagger import Tagger
from engine.assessment.weights import Weights
from engine.grammar.parser import parse
from research.corpora import Essay, GoldEdit, with_edits
from research.fitting.filter_fitting import examine_text, f_half
from research.passes import Passes
from research.reporting import Cache, bootstrap

Edits = dict[tuple[int, int, str], str]
"""ERRANT's type for each (first token, last token, replacement)."""


@dataclass(frozen=True)
class Scored:
    """One sentence."""

    writer: str
    level: str
    made: Edits
    gold: Edits
    is_correct: bool


class CachedCorrector:
    """The tutor's corrector, with its models' passes kept in the cache."""

    def __init__(self, weights: Path, out: Path) -> None:
        self._passes, self._tagger = Passes(out), Tagger(Weights.load(weights, "tagger"))
        self._corrector = Corrector(
            load_encoder(), self._tagger, self._passes.compare, Weights.load(weights, "filter")
        )

    def correct(self, text: str, doc: Any = None) -> Correction:
        examined = examine_text(text, self._tagger, self._passes)
        return self._corrector.decide(text, doc or next(parse([text])), examined)


def score_essay(essay: Essay, corrector: CachedCorrector, out: Path) -> list[Scored]:
    """Both the annotator's and our corrected sentences are aligned with the original by ERRANT."""
    ours = [GoldEdit(edit.start, edit.end, edit.replacement) for edit in corrector.correct(essay.text).edits]
    cache, rows, start = Cache(out, "errant"), [], 0
    for end in _ends(essay):
        text = essay.text[start:end]
        made, gold = (_within(edits, start, end) for edits in (ours, essay.edits))
        found, wanted = (_aligned(text, with_edits(text, edits), cache) for edits in (made, gold))
        rows.append(Scored(essay.writer, str(essay.level), found, wanted, is_correct=not gold))
        start = end
    return rows


def overall(rows: Sequence[Scored], seed: int) -> dict[str, Any]:
    counts = [(len(row.made.keys() & row.gold.keys()), len(row.made), len(row.gold)) for row in rows]
    writers = [row.writer for row in rows]
    correct = [row for row in rows if row.is_correct]

    def share(sample: np.ndarray, column: int) -> float:
        return sample[:, 0].sum() / max(sample[:, column].sum(), 1)

    return {
        "sentences": len(rows),
        "precision": bootstrap(counts, lambda sample: share(sample, 1), seed=seed, groups=writers),
        "recall": bootstrap(counts, lambda sample: share(sample, 2), seed=seed, groups=writers),
        "F0.5": bootstrap(
            counts, lambda sample: f_half(share(sample, 1), share(sample, 2)), seed=seed, groups=writers
        ),
        "correct sentences": len(correct),
        "changed": bootstrap(
            [bool(row.made) for row in correct], seed=seed, groups=[row.writer for row in correct]
        ),
    }


def by_type(rows: Sequence[Scored]) -> list[dict[str, Any]]:
    made = Counter(kind[2:] for row in rows for kind in row.made.values())
    right = Counter(kind[2:] for row in rows for edit, kind in row.made.items() if edit in row.gold)
    gold = Counter(kind[2:] for row in rows for kind in row.gold.values())
    found = Counter(kind[2:] for row in rows for edit, kind in row.gold.items() if edit in row.made)
    return [
        {
            "type": kind,
            "made": count,
            "precision": right[kind] / count,
            "recall": found[kind] / max(gold[kind], 1),
        }
        for kind, count in made.most_common()
    ]


def left_alone(texts: Sequence[str], corrector: CachedCorrector, seed: int) -> dict[str, Any]:
    text = "\n\n".join(texts)
    edits = corrector.correct(text).edits
    changed = [
        any(words[0].start <= edit.start <= words[-1].end for edit in edits)
        for words in sentences_as_written(text)
    ]
    return {"sentences": len(changed), "changed": bootstrap(changed, seed=seed)}


def _ends(essay: Essay) -> list[int]:
    """Where sentences start, except where an annotator's edit joins two."""
    starts = [sentence[0].start for sentence in sentences_as_written(essay.text)[1:]]
    return [at for at in starts if not any(edit.start < at < edit.end for edit in essay.edits)] + [
        len(essay.text) + 1
    ]


def _within(edits: Sequence[GoldEdit], start: int, end: int) -> tuple[GoldEdit, ...]:
    inside = (edit for edit in edits if start <= edit.start < end)
    return tuple(replace(edit, start=edit.start - start, end=edit.end - start) for edit in inside)


def _aligned(original: str, corrected: str, cache: Cache) -> Edits:
    texts = [" ".join(plain(text).split()) for text in (original, corrected)]

    def align() -> list[Any]:
        edits = annotator().annotate(*(annotator().parse(text, tokenise=True) for text in texts))
        return [(edit.o_start, edit.o_end, edit.c_str, edit.type) for edit in edits]

    found = cache.get(repr(texts), align) if texts[0] != texts[1] else []
    return {(first, last, replacement): kind for first, last, replacement, kind in found}
