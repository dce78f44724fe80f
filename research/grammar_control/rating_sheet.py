"""`tutor-research rating-sheet`: a stratified, blinded sample of generated examples for people to rate."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import click

from engine.errors import TutorError
from engine.storage.files import make_folder, replacing
from research.corpora import read_json_lines
from research.egp import Statement, read_statements
from research.grammar_control.examples import Examples, by_name, read_examples, require_constructs
from research.labelled import construct_of, true_or_false
from research.reporting import EXISTING, experiment_options, write_json_lines
from research.sheets import read_sheet

SHEET_FILE, KEY_FILE = "rating-sheet.xlsx", "rating-key.jsonl"
ANSWER = "uses the rule (yes or no)"
COLUMN_WIDTHS = {"item": 7, "level": 7, "guideword": 30, "rule": 50, "sentence": 70, ANSWER: 24}
_ANSWERS = {"": None} | dict.fromkeys(("yes", "y", "true", "1"), True)
_ANSWERS |= dict.fromkeys(("no", "n", "false", "0"), False)


@click.command()
@click.argument("examples", type=EXISTING, nargs=-1, required=True)
@click.option("--egp", type=EXISTING, required=True, help="The official workbook, or the same table as CSV.")
@click.option(
    "--constructs", type=click.IntRange(1), default=2, show_default=True, help="Of each level and type."
)
@click.option(
    "--sentences", type=click.IntRange(1), default=20, show_default=True, help="Of each kind, from each file."
)
@experiment_options
def command(
    examples: tuple[Path, ...], egp: Path, constructs: int, sentences: int, seed: int, out: Path
) -> None:
    """Export a blinded sheet for rating examples, and its key. `ratings` scores it.

    Give one file of EXAMPLES for each model. The constructs are drawn from those that all the files have.
    """
    sheet, key = out / SHEET_FILE, out / KEY_FILE
    if sheet.exists() or key.exists():
        raise TutorError(f"{out} already has a rating sheet or its key. Choose another --out folder.")
    generators = {name: read_examples(path) for name, path in by_name(examples).items()}
    statements = {statement.id: statement for statement in read_statements(egp)}
    shared = set.intersection(*({id for id in own if own[id].positives} for own in generators.values()))
    if not shared:
        raise TutorError("These files have no construct in common. Export a sheet for each of them.")
    require_constructs(shared, statements, egp)
    random = Random(seed)
    chosen = _stratified([statements[id] for id in sorted(shared)], constructs, random)
    drawn = [row for statement in chosen for row in _draw(statement.id, generators, sentences, random)]
    rows = [{"item": number, **row} for number, row in enumerate(drawn, 1)]
    make_folder(out)
    _write_sheet(sheet, rows, statements)
    write_json_lines(key, rows)
    click.echo(
        f"{len(rows)} sentences for {len(chosen)} constructs are in {sheet}. Keep {key} from the raters."
    )


def read_answers(sheet: Path, key: Path) -> list[dict[str, Any]]:
    """The key's row for each of the sheet's, with the rater's `label`, which is None if left blank."""

    def keyed(row: Any) -> tuple[str, dict[str, Any]]:
        meant = {"construct": construct_of(row), "intended": true_or_false(row["intended"])}
        return str(row["item"]), meant | {"text": row["text"].strip(), "generator": row["generator"]}

    def answered(row: dict[str, str]) -> dict[str, Any]:
        meant = unanswered.pop(row["item"], None)
        if meant is None or _letters(meant["text"]) != _letters(row["sentence"]):
            raise ValueError(f"item “{row['item']}” is repeated, or its sentence is not the one in {key}")
        if row[ANSWER].casefold() not in _ANSWERS:
            raise ValueError(f"the answer “{row[ANSWER]}” must be yes, no or empty")
        return meant | {"label": _ANSWERS[row[ANSWER].casefold()]}

    if not key.is_file():
        raise TutorError(f"The sheet's key is not at {key}. Give its place with --key.")
    unanswered = dict(read_json_lines(key, keyed))
    return read_sheet(sheet, ("item", "sentence", ANSWER), answered)


def _letters(text: str) -> str:
    """What survives every way of saving a sheet."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if letter.isascii() and letter.isalpha()
    )


def _stratified(statements: Sequence[Statement], count: int, random: Random) -> list[Statement]:
    strata = defaultdict(list)
    for statement in statements:
        strata[statement.level, statement.type].append(statement)
    return [s for _, own in sorted(strata.items()) for s in random.sample(own, min(count, len(own)))]


def _draw(
    id: int, generators: Mapping[str, Mapping[int, Examples]], count: int, random: Random
) -> list[dict[str, Any]]:
    """A construct's sentences stay together, so that its rule is read once, but in random order."""
    rows = []
    for name, examples in generators.items():
        own = examples[id].distinct()
        for intended in (True, False):
            texts = own.labelled(intended)
            for text in random.sample(texts, min(count, len(texts))):
                rows.append({"construct": id, "text": text, "intended": intended, "generator": name})
    return random.sample(rows, len(rows))


def _write_sheet(path: Path, rows: Sequence[dict[str, Any]], statements: Mapping[int, Statement]) -> None:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.append(list(COLUMN_WIDTHS))
    sheet.freeze_panes = "A2"
    for cell, width in zip(sheet[1], COLUMN_WIDTHS.values(), strict=True):
        sheet.column_dimensions[cell.column_letter].width = width
    for number, row in enumerate(rows, 2):
        statement = statements[row["construct"]]
        sheet.cell(number, 1, row["item"])
        for column, text in enumerate((statement.level, statement.guideword, statement.rule, row["text"]), 2):
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub(" ", text))
            # Otherwise a sentence that starts with "=" would be a formula.
            cell.data_type = "s"
            cell.alignment = Alignment(wrap_text=True, vertical="top")
    with replacing(path) as file:
        book.save(file)
