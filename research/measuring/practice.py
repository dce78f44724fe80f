"""Samples of look-ups and exercise items, to be read and judged."""

import csv
import io
from pathlib import Path
from random import Random

import click


@click.command()
@click.argument("texts", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("what", type=click.Choice(["look-ups", "exercises"]))
@click.option("--size", default=100, show_default=True, help="How many to print.")
@click.option("--seed", default=0, show_default=True, help="Seed of every random choice.")
def command(texts: Path, what: str, size: int, seed: int) -> None:
    """Print random dictionary look-ups or exercise items from TEXTS, a CSV file with a `text` column."""
    from engine.documents import decode, read_bytes
    from engine.errors import TutorError
    from engine.grammar.detector import load_detector
    from engine.learning.dictionary import load_dictionary
    from engine.learning.exercises import make_exercises

    rows = csv.DictReader(io.StringIO(decode(read_bytes(texts), texts.name), newline=""))
    if "text" not in (rows.fieldnames or ()):
        raise TutorError(f"{texts.name} has no column called text. Give the file of graded texts.")
    openings = [" ".join(row["text"].split(" ")[:200]) for row in rows if row["text"]]
    chance, detector, printed = Random(seed), load_detector(), 0
    chance.shuffle(openings)
    for analysis in detector.analyze_many(openings):
        if what == "look-ups":
            words = [word for word in analysis.doc if word.pos_ in ("NOUN", "VERB", "ADJ", "ADV")]
            meaning = load_dictionary().look_up(analysis, chance.choice(words).idx) if words else None
            if meaning is None:
                continue
            text, start, end = meaning.sentence, meaning.start, meaning.end
            line = f"{text[:start]}[{text[start:end]}]{text[end:]} => {meaning.word}: {meaning.definition}"
        else:
            items = make_exercises(analysis, [], detector.catalogue, chance)
            kind = ("gap", "order", "question")[printed % 3]
            if not (items := [item for item in items if item.kind == kind]):
                continue
            item = chance.choice(items)
            line = f"{item.prompt} ({item.cue or ' / '.join(item.tiles) or item.sentence}) => {item.answers}"
        printed += 1
        click.echo(f"{printed}. {' '.join(line.split())}")
        if printed == size:
            break
