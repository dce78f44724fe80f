"""`tutor-research minimality`: Table 1 of Glandorf & Meurers (2024)."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import click

from engine.errors import TutorError
from research.grammar_control.examples import Examples, by_name, read_examples
from research.reporting import (
    EXISTING,
    Table,
    bootstrap,
    experiment_options,
    plot_estimates,
    progress,
    report,
)

MEASURES = ("ROUGE-1", "BLEU")


@click.command()
@click.argument("examples", type=EXISTING, nargs=-1, required=True)
@experiment_options
def command(examples: tuple[Path, ...], seed: int, out: Path) -> None:
    """How close each negative example is to its most similar positive, by ROUGE-1 and BLEU.

    Each file of EXAMPLES gives one row.
    """
    table = []
    for name, path in by_name(examples).items():
        usable = [own for own in read_examples(path).values() if own.positives and own.negatives]
        if not usable:
            raise TutorError(f"{path} has no construct with both positive and negative examples.")
        means = zip(*(closeness(own) for own in progress(usable, name)), strict=True)
        row = {
            "examples": name,
            "constructs": len(usable),
            "negatives": sum(len(e.negatives) for e in usable),
        }
        table.append(
            row | {m: bootstrap(values, seed=seed) for m, values in zip(MEASURES, means, strict=True)}
        )
    tables = {"Table 1: mean over constructs": table}
    report(
        out, "minimality", model="none", settings={"seed": seed}, tables=tables, plot=partial(_plot, table)
    )


def closeness(examples: Examples) -> tuple[float, float]:
    """Mean ROUGE-1 and BLEU of the negatives, each against the positive with which its ROUGE-1 is highest."""
    positives = [(words, _numbered(words)) for words in map(_words, examples.positives)]
    scores = []
    for words in map(_words, examples.negatives):
        bag = _numbered(words)
        rouge, nearest = max(
            (2 * len(bag & other) / max(len(bag) + len(other), 1), reference)
            for reference, other in positives
        )
        scores.append((rouge, bleu(words, nearest)))
    return fmean(rouge for rouge, _ in scores), fmean(score for _, score in scores)


def bleu(words: Sequence[str], reference: Sequence[str]) -> float:
    """Sentence BLEU up to four words, without smoothing."""
    product = 1.0
    for size in range(1, 5):
        ours, theirs = (Counter(zip(*(w[n:] for n in range(size)), strict=False)) for w in (words, reference))
        product *= (ours & theirs).total() / max(ours.total(), 1)
    return product**0.25 * math.exp(min(0, 1 - len(reference) / max(len(words), 1)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _numbered(words: Sequence[str]) -> set[tuple[str, int]]:
    """With repeats told apart, the words in common are a set intersection, which is fast."""
    return {(word, repeat) for word, count in Counter(words).items() for repeat in range(count)}


def _plot(table: Table, figure: Any) -> None:
    axes = figure.subplots()
    for measure in MEASURES:
        plot_estimates(
            axes, [row["examples"] for row in table], [row[measure] for row in table], label=measure
        )
    axes.set(ylim=(0, 1), xmargin=0.2)
    axes.legend()
