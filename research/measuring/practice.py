"""Samples of look-ups and exercise items, to be read and judged."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from research.reporting import EXISTING, seed_option
from research.sheets import read_sheet

if TYPE_CHECKING:
    from engine.grammar.catalogue import Catalogue
    from engine.grammar.detector import Analysis

OPENING_WORDS = 200
KINDS = ("gap", "order", "question")


@click.command()
@click.argument("texts", type=EXISTING)
@click.argument("what", type=click.Choice(["look-ups", "exercises"]))
@click.option("--size", type=click.IntRange(1), default=100, show_default=True, help="How many to print.")
@seed_option
def command(texts: Path, what: str, size: int, seed: int) -> None:
    """Print random dictionary look-ups or exercise items from TEXTS, a CSV file with a `text` column."""
    from engine.grammar.detector import load_detector

    found = read_sheet(texts, ["text"], lambda row: row["text"], verbatim="text")
    openings = [" ".join(text.split(" ")[:OPENING_WORDS]) for text in found if text]
    chance, detector = Random(seed), load_detector()
    chance.shuffle(openings)
    analyses = detector.analyze_many(openings)
    if what == "look-ups":
        lines = _look_ups(analyses, chance)
    else:
        lines = _exercises(analyses, detector.catalogue, chance)
    for number, line in enumerate(islice(lines, size), 1):
        click.echo(f"{number}. {' '.join(line.split())}")


def _look_ups(analyses: Iterable["Analysis"], chance: Random) -> Iterator[str]:
    from engine.learning.dictionary import load_dictionary

    for analysis in analyses:
        words = [word for word in analysis.doc if word.pos_ in ("NOUN", "VERB", "ADJ", "ADV")]
        if words and (meaning := load_dictionary().look_up(analysis, chance.choice(words).idx)):
            text, start, end = meaning.sentence, meaning.start, meaning.end
            yield f"{text[:start]}[{text[start:end]}]{text[end:]} => {meaning.word}: {meaning.definition}"


def _exercises(analyses: Iterable["Analysis"], catalogue: "Catalogue", chance: Random) -> Iterator[str]:
    """One from a text, and each kind in turn."""
    from engine.learning.exercises import make_exercises

    kinds = cycle(KINDS)
    kind = next(kinds)
    for analysis in analyses:
        if items := [item for item in make_exercises(analysis, [], catalogue, chance) if item.kind == kind]:
            item, kind = chance.choice(items), next(kinds)
            yield f"{item.prompt} ({item.cue or ' / '.join(item.tiles) or item.sentence}) => {item.answers}"
