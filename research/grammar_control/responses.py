"""`tutor-research responses`: what can be read from a file of raw model replies."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import click

from engine.errors import TutorError
from research.corpora import read_json_lines
from research.grammar_control.examples import Examples
from research.grammar_control.replies import parse_reply
from research.labelled import Row, construct_of
from research.reporting import (
    EXISTING,
    Table,
    bootstrap,
    experiment_options,
    plot_estimates,
    progress,
    report,
    write_json_lines,
)

KINDS = {"positive": True, "negative": False}


@click.command()
@click.argument("file", type=EXISTING)
@experiment_options
def command(file: Path, seed: int, out: Path) -> None:
    """Parse raw replies into example sentences, and count the refusals.

    FILE is JSON lines with construct, kind (positive or negative) and response. The sentences are saved
    without duplicates, and without negatives that only repeat a positive.
    """
    replies = list(read_json_lines(file, _parse))
    if not replies:
        raise TutorError(f"{file} holds no replies.")
    found: dict[int, Examples] = defaultdict(Examples)
    for id, kind, texts in progress(replies, "Replies"):
        found[id].labelled(KINDS[kind]).extend(texts)
    kept = [
        Row(id, text, label)
        for id, examples in found.items()
        for label in KINDS.values()
        for text in examples.distinct().labelled(label)
    ]
    write_json_lines(out / "parsed-examples.jsonl", (row._asdict() for row in kept))
    table = []
    for kind, label in KINDS.items():
        counts = [len(texts) for _, its_kind, texts in replies if its_kind == kind]
        table.append(
            {
                "kind": kind,
                "replies": len(counts),
                "refused or empty": counts.count(0),
                "sentences": sum(counts),
                "distinct": sum(row.label == label for row in kept),
                "per reply": bootstrap(counts, seed=seed),
            }
        )
    settings, plot = {"file": file, "seed": seed}, partial(_plot, table)
    report(out, "responses", model="none", settings=settings, tables={"Replies": table}, plot=plot)


def _parse(row: Any) -> tuple[int, str, list[str]]:
    if row["kind"] not in KINDS:
        raise ValueError("the kind must be positive or negative")
    return construct_of(row), row["kind"], parse_reply(row["kind"], row["response"] or "", row.get("cut"))


def _plot(table: Table, figure: Any) -> None:
    axes = figure.subplots()
    plot_estimates(axes, list(KINDS), [row["per reply"] for row in table])
    axes.set(ylabel="Sentences per reply", xmargin=0.5)
