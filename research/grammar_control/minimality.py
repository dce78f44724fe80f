"""`tutor-research minimality`: Table 1 of Glandorf & Meurers (2024)."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence, Set
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import click
from more_itertools import sliding_window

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
_TREEBANK_TOKEN = re.compile(r"\w+(?=n't)|n't|'\w+|\w+(?:-\w+)*|\S")


class Recipe(NamedTuple):
    unigrams: Callable[[str], Set[object]]
    """What ROUGE-1 compares."""
    bleu: Callable[[str, str], float]
    """Of a sentence against its reference."""


def authors_unigrams(text: str) -> set[str]:
    """As in the `rouge` package: a word counts once, and keeps its case and every mark but a full stop."""
    return set(text.replace(".", " ").split())


def authors_bleu(text: str, reference: str) -> float:
    """NLTK's `sentence_bleu` with weights (1, 1, 1) and smoothing method 1: the cube of the usual BLEU-3."""
    words, wanted = _TREEBANK_TOKEN.findall(text), _TREEBANK_TOKEN.findall(reference)
    if not set(words) & set(wanted):
        return 0.0
    return math.prod(_precision(words, wanted, size, 0.1) for size in (1, 2, 3)) * _brevity(words, wanted)


def standard_unigrams(text: str) -> set[tuple[str, int]]:
    """With repeats told apart, the words in common are a set intersection, which is fast."""
    return {(word, repeat) for word, count in Counter(_words(text)).items() for repeat in range(count)}


def standard_bleu(text: str, reference: str) -> float:
    """Sentence BLEU up to four words, without smoothing."""
    words, wanted = _words(text), _words(reference)
    return math.prod(_precision(words, wanted, size) for size in (1, 2, 3, 4)) ** 0.25 * _brevity(
        words, wanted
    )


AUTHORS, STANDARD = Recipe(authors_unigrams, authors_bleu), Recipe(standard_unigrams, standard_bleu)
TABLE_1 = "Table 1: mean over constructs"
RECIPES = {TABLE_1: AUTHORS, "With standard ROUGE-1 and BLEU-4, on lower-cased words": STANDARD}


@click.command()
@click.argument("examples", type=EXISTING, nargs=-1, required=True)
@experiment_options
def command(examples: tuple[Path, ...], seed: int, out: Path) -> None:
    """How close each negative example is to its most similar positive, by ROUGE-1 and BLEU.

    Each file of EXAMPLES gives one row. Table 1 is measured as in the authors' code, and a second table has
    the standard measures. Duplicates, and negatives that only repeat a positive, are left out.
    """
    tables = defaultdict(list)
    for name, path in by_name(examples).items():
        distinct = (own.distinct() for own in read_examples(path).values())
        usable = [own for own in distinct if own.positives and own.negatives]
        if not usable:
            raise TutorError(f"{path} has no construct with both positive and negative examples.")
        sizes = {"constructs": len(usable), "negatives": sum(len(own.negatives) for own in usable)}
        for title, recipe in RECIPES.items():
            rouge, bleu = zip(*(closeness(own, recipe) for own in progress(usable, name)), strict=True)
            means = {"ROUGE-1": bootstrap(rouge, seed=seed), "BLEU": bootstrap(bleu, seed=seed)}
            tables[title].append({"examples": name, **sizes, **means})
    settings, plot = {"examples": examples, "seed": seed}, partial(_plot, tables[TABLE_1])
    report(out, "minimality", model="none", settings=settings, tables=tables, plot=plot)


def closeness(examples: Examples, recipe: Recipe) -> tuple[float, float]:
    """Mean ROUGE-1 and BLEU of the negatives, each against the positive with which its ROUGE-1 is highest."""
    positives = [recipe.unigrams(text) for text in examples.positives]
    rouges, bleus = [], []
    for text in examples.negatives:
        own = recipe.unigrams(text)
        overlaps = [2 * len(own & other) / max(len(own) + len(other), 1) for other in positives]
        rouges.append(max(overlaps))
        bleus.append(recipe.bleu(text, examples.positives[overlaps.index(rouges[-1])]))
    return fmean(rouges), fmean(bleus)


def _precision(words: Sequence[str], reference: Sequence[str], size: int, least: float = 0) -> float:
    """The share of the runs of `size` words that the reference has too. `least` stands in for no match."""
    ours, theirs = (Counter(sliding_window(each, size)) for each in (words, reference))
    return ((ours & theirs).total() or least) / max(ours.total(), 1)


def _brevity(words: Sequence[str], reference: Sequence[str]) -> float:
    return math.exp(min(0, 1 - len(reference) / max(len(words), 1)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _plot(table: Table, figure: Any) -> None:
    axes = figure.subplots()
    for measure in MEASURES:
        plot_estimates(
            axes, [row["examples"] for row in table], [row[measure] for row in table], label=measure
        )
    axes.set(ylim=(0, 1), xmargin=0.2)
    axes.legend()
