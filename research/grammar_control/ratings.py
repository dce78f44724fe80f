"""`tutor-research ratings`: Figure 2 of Glandorf & Meurers (2024)."""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from engine.errors import TutorError
from research.corpora import read_json_lines
from research.grammar_control.rating_sheet import KEY_FILE, read_answers
from research.labelled import construct_of, true_or_false
from research.reporting import (
    EXISTING,
    Table,
    bootstrap,
    experiment_options,
    plot_estimates,
    progress,
    report,
)

KINDS = {"all": (True, False), "positive": (True,), "negative": (False,)}


class Rating(NamedTuple):
    construct: int
    generator: str
    intended: bool
    label: bool
    in_paper: bool


@click.command()
@click.argument("file", type=EXISTING)
@click.option("--key", type=EXISTING, help=f"A sheet's key. The default is {KEY_FILE} beside it.")
@click.option("--all", "everything", is_flag=True, help="Also score the rows that are not in_paper.")
@experiment_options
def command(file: Path, key: Path | None, everything: bool, seed: int, out: Path) -> None:
    """How often generated examples are what they were meant to be.

    FILE is a filled-in rating sheet (.xlsx or .csv), or JSON lines with construct, generator, intended and
    label. If some rows are marked in_paper, only those are scored.
    """
    if file.suffix.lower() in (".xlsx", ".csv"):
        rows = read_answers(file, key or file.with_name(KEY_FILE))
        ratings = [_rating(row) for row in rows if row["label"] is not None]
        total = len(rows)
    else:
        ratings = list(read_json_lines(file, _rating))
        total = len(ratings)
    if not ratings:
        raise TutorError(f"{file} holds no ratings yet.")
    if not everything:
        ratings = [rating for rating in ratings if rating.in_paper] or ratings
    table = _score(ratings, seed)
    generators = ", ".join(dict.fromkeys(row["generator"] for row in table))
    settings = {"file": file, "rows": total, "scored": len(ratings), "seed": seed}
    tables = {"Figure 2: examples that are as intended": table}
    report(out, "ratings", model=generators, settings=settings, tables=tables, plot=partial(_plot, table))


def _rating(row: Any) -> Rating:
    flags = map(true_or_false, (row["intended"], row["label"], row.get("in_paper") or False))
    return Rating(construct_of(row), str(row.get("generator") or "unknown"), *flags)


def _score(ratings: list[Rating], seed: int) -> Table:
    """A model that misreads a rule gets all its examples wrong, so the intervals resample constructs."""
    table = []
    for generator in progress(sorted({rating.generator for rating in ratings}), "Models"):
        for kind, intents in KINDS.items():
            if own := [r for r in ratings if r.generator == generator and r.intended in intents]:
                right = [rating.label == rating.intended for rating in own]
                share = bootstrap(right, seed=seed, groups=[rating.construct for rating in own])
                row = {"generator": generator, "examples": kind, "n": len(own)}
                table.append(row | {"correct": f"{share.value:.1%}", "share": share})
    return table


def _plot(table: Table, figure: Any) -> None:
    axes = figure.subplots()
    labels = [f"{row['generator']}\n{row['examples']}" for row in table]
    axes.bar(labels, [row["share"].value for row in table])
    plot_estimates(axes, labels, [row["share"] for row in table], fmt="none", color="black")
    axes.axhline(0.5, linestyle=":", color="grey")
    axes.set(ylabel="Share of examples that are as intended", ylim=(0, 1))
