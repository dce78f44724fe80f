"""`tutor assess` and `tutor correct`."""

import os
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import click

from engine.errors import TutorError
from tutor.commands.models import terminal_progress
from tutor.commands.options import batch_option
from tutor.commands.rows import print_rows, read_rows, read_source

if TYPE_CHECKING:
    from engine.assessment.results import Assessment, Correction
    from engine.grammar.catalogue import Catalogue

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("sources", nargs=-1)
@batch_option
@click.option(
    "--surprisal-model", metavar="MODEL", help="Another causal model: a Hugging Face name or a folder."
)
@click.option("--weights", type=FOLDER, help="The folder of weights that were fitted for that model.")
def assess(
    sources: tuple[str, ...], batch: IO[bytes] | None, surprisal_model: str | None, weights: Path | None
) -> None:
    """Estimate the level of a learner's writing.

    SOURCES are files, folders or the text itself; the default is standard input.
    """
    names, texts = _texts(sources, batch)

    from engine.assessment.level import open_assessor
    from engine.assessment.surprisal import DEFAULT_MODEL
    from engine.assessment.weights import SHIPPED
    from engine.grammar.detector import load_detector

    with terminal_progress() as on_progress:
        assessor = open_assessor(surprisal_model or DEFAULT_MODEL, weights or SHIPPED, on_progress)
    detector = load_detector()
    assessments = map(assessor.assess, detector.analyze_many(texts))
    if batch:
        print_rows(map(_assessment_row, assessments))
        return
    for name, assessment in zip(names, assessments, strict=True):
        _show(name, _assessment_lines(assessment, detector.catalogue))


@click.command()
@click.argument("sources", nargs=-1)
@batch_option
def correct(sources: tuple[str, ...], batch: IO[bytes] | None) -> None:
    """Correct a learner's writing.

    SOURCES are files, folders or the text itself; the default is standard input.
    """
    names, texts = _texts(sources, batch)

    from engine.assessment.corrector import load_corrector

    with terminal_progress() as on_progress:
        corrections = map(load_corrector(on_progress).correct, texts)
    if batch:
        print_rows(
            {"corrected": each.corrected, "edits": list(map(asdict, each.edits))} for each in corrections
        )
        return
    for name, correction in zip(names, corrections, strict=True):
        _show(name, _correction_lines(correction))


def _texts(sources: tuple[str, ...], batch: IO[bytes] | None) -> tuple[list[str], list[str]]:
    """Names and texts, all read before any model is loaded. A lone text needs no name."""
    from engine.documents import documents_in

    if batch and sources:
        raise TutorError("Give either --batch or texts, not both.")
    if batch:
        from tutor.commands.shapes import TextRow

        return [], [row.text for row in read_rows(batch, TextRow)]
    # Unlike Path.is_dir, os.path.isdir also takes a text that is too long for a name.
    groups = [documents_in(Path(source)) if os.path.isdir(source) else [source] for source in sources]  # noqa: PTH112
    names = [str(name) for group in groups for name in group] if sources else ["-"]
    texts = [read_source(name) for name in names]
    if len(names) > 1 and (typed := set(names) & set(texts)):
        raise TutorError(f"There is no file called {min(typed)}. To give a text, put all of it in quotes.")
    if not any(text.strip() for text in texts):
        raise TutorError("There is no text. Give a file, some text in quotes, or text on standard input.")
    return (names if len(names) > 1 else [""]), texts


def _show(name: str, lines: Iterator[str]) -> None:
    from tutor.highlighting import printable

    if name:
        click.secho(printable(name), bold=True)
    click.echo(printable("\n".join(lines)))
    if name:
        click.echo()


def _assessment_row(assessment: "Assessment") -> dict[str, Any]:
    fields = ("level", "score", "low", "high", "confident", "cross_entropy", "perplexity", "reason", "words")
    return {field: getattr(assessment, field) for field in fields} | {
        "constructs": {level: [hit.id for hit in hits] for level, hits in assessment.constructs.items()},
        "surprising": [vars(word) for word in assessment.surprising],
    }


def _assessment_lines(assessment: "Assessment", catalogue: "Catalogue") -> Iterator[str]:
    if assessment.reason:
        yield f"No level. {assessment.reason}"
        return
    low, high = assessment.low, assessment.high
    likely = f", probably between {low} and {high}" if low != high else ""
    yield f"Level: {assessment.level}{likely} (from {assessment.words} words)"
    for level, hits in assessment.constructs.items():
        names = [catalogue[hit.id].name for hit in hits]
        more = f"; and {len(names) - 3} more" if len(names) > 3 else ""
        yield f"  {level} grammar: {'; '.join(names[:3])}{more}"
    if assessment.surprising:
        yield f"  Most surprising words: {', '.join(word.word for word in assessment.surprising)}"
    yield f"  Cross-entropy: {assessment.cross_entropy:.2f} (perplexity {assessment.perplexity:.0f})"


def _correction_lines(correction: "Correction") -> Iterator[str]:
    if not correction.edits:
        yield "No corrections. The tutor shows only those that it is sure of, so it can miss errors."
        return
    yield f"{correction.corrected.strip()}\n"
    for number, edit in enumerate(correction.edits, 1):
        before = re.split(r"\s+", correction.text[max(edit.start - 40, 0) : edit.start])[-3:]
        after = re.split(r"\s+", correction.text[edit.end : edit.end + 40])[:3]
        old, new = (
            " ".join(f"{' '.join(before)}{middle}{' '.join(after)}".split())
            for middle in (correction.text[edit.start : edit.end], edit.replacement)
        )
        yield f"{number}. {old} → {new}\n   {edit.name}: {edit.explanation}"
