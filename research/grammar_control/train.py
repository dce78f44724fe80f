"""`tutor-research train`: the detectors and Figure 4 of Glandorf & Meurers (2024)."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import click

from engine.errors import TutorError
from engine.levels import LEVELS, Level
from research.egp import is_held_out
from research.grammar_control.examples import read_examples, require_constructs
from research.grammar_control.folds import FEWEST_POSITIVES, FOLDS, balanced_rows, split
from research.labelled import Row, read_labelled
from research.measuring.detection import score_labelled
from research.reporting import EXISTING, Table, bootstrap, experiment_options, report

if TYPE_CHECKING:
    from engine.grammar.catalogue import Catalogue

BERT = "google-bert/bert-base-uncased"
MEASURES = ("accuracy", "precision", "recall")


@click.command()
@click.argument("examples", type=EXISTING)
@click.option("--level", "levels", type=click.Choice(Level), multiple=True, help="Default: all.")
@click.option("--construct", "constructs", type=int, multiple=True, help="Default: all in EXAMPLES.")
@click.option(
    "--positives",
    type=click.IntRange(FEWEST_POSITIVES),
    default=500,
    show_default=True,
    help="At most so many for a construct, and as many negatives.",
)
@click.option("--epochs", type=click.IntRange(1), default=5, show_default=True, help="At most.")
@click.option(
    "--folds",
    type=click.IntRange(1, FOLDS),
    default=FOLDS,
    show_default=True,
    help="How many of five to run.",
)
@click.option("--labelled", type=EXISTING, help="Real sentences to score on: construct, text, label.")
@click.option("--model", default=BERT, show_default=True)
@experiment_options
def command(
    examples: Path,
    levels: tuple[Level, ...],
    constructs: tuple[int, ...],
    positives: int,
    epochs: int,
    folds: int,
    labelled: Path | None,
    model: str,
    seed: int,
    out: Path,
) -> None:
    """Train and cross-validate the paper's detector: a shared BERT for each level.

    EXAMPLES is like EGP_examples.json, or JSON lines with construct, text and label. Set TUTOR_DETECTOR to
    OUT/detector to use the result in the tutor.
    """
    from engine.grammar.catalogue import load_catalogue

    catalogue = load_catalogue()
    data = _training_rows(examples, catalogue, levels, constructs, positives, seed)
    real = read_labelled(labelled) if labelled else []

    from research.grammar_control.cross_validation import CrossValidation
    from research.grammar_control.fine_tuning import BATCH, LEARNING_RATE, start_accelerator

    accelerator = start_accelerator()
    run = CrossValidation(accelerator, model, epochs, seed, out)
    for level, rows in data.items():
        run.protect(level, rows)
    verdicts, fits = defaultdict(list), []
    for level, rows in data.items():
        for fold in range(folds):
            result, test = run.fold(level, rows, fold), split(rows, fold).test
            pairs = [(row.label, found) for row, found in zip(test, result["found"], strict=True)]
            for row, pair in zip(test, pairs, strict=True):
                verdicts[row.construct].append(pair)
            losses = " ".join(f"{loss:.3f}" for loss in result["losses"])
            fits.append({"level": level, "fold": fold + 1, **scores(pairs), "validation losses": losses})
    is_main, processes = accelerator.is_main_process, accelerator.num_processes
    accelerator.end_training()
    if not is_main:
        return

    each = [{"id": id, "level": catalogue[id].level, **scores(pairs)} for id, pairs in verdicts.items()]
    tables = {"Figure 4: mean over constructs": _by_level(each, seed), "Folds": fits, "Constructs": each}
    if labelled:
        tables["Held-out real sentences"] = _compare(run.folder, data, real, seed)
    settings = {"examples": examples, "positives": positives, "epochs": epochs, "folds": folds, "seed": seed}
    settings |= {"batch": BATCH, "learning rate": LEARNING_RATE, "labelled": labelled}
    settings |= {"device": accelerator.device.type, "processes": processes}
    report(out, "train", model=model, settings=settings, tables=tables, plot=partial(_plot, each))


def scores(pairs: Sequence[tuple[bool, bool]]) -> dict[str, Any]:
    """From pairs of a label and a verdict. A head that never fires has a precision of 0."""
    right = sum(label and found for label, found in pairs)
    return {
        "tested": len(pairs),
        "accuracy": fmean(label == found for label, found in pairs),
        "precision": right / max(sum(found for _, found in pairs), 1),
        "recall": right / max(sum(label for label, _ in pairs), 1),
    }


def _training_rows(
    path: Path,
    catalogue: "Catalogue",
    levels: Sequence[Level],
    constructs: Sequence[int],
    positives: int,
    seed: int,
) -> dict[Level, list[Row]]:
    examples = read_examples(path)
    require_constructs(constructs, examples, path)
    ids = sorted(set(constructs or examples))
    require_constructs(ids, {construct.id for construct in catalogue}, "the English Grammar Profile")
    data: dict[Level, list[Row]] = defaultdict(list)
    for id in (id for id in ids if catalogue[id].level in (levels or LEVELS)):
        if len(examples[id].distinct().positives) < FEWEST_POSITIVES:
            click.echo(f"Construct {id} is left out: it has under {FEWEST_POSITIVES} positives.", err=True)
        else:
            data[catalogue[id].level] += balanced_rows(examples, id, positives, seed)
    if not data:
        raise TutorError(f"{path} has too few examples of the chosen levels and constructs. Choose others.")
    return dict(sorted(data.items()))


def _by_level(each: Table, seed: int) -> Table:
    groups = {"all": each} | {level: [row for row in each if row["level"] == level] for level in LEVELS}
    return [
        {"level": name, "constructs": len(rows)}
        | {measure: bootstrap([row[measure] for row in rows], seed=seed) for measure in MEASURES}
        for name, rows in groups.items()
        if rows
    ]


def _compare(folder: Path, data: Mapping[Level, list[Row]], real: Sequence[Row], seed: int) -> Table:
    """On sentences that neither detector has seen: the patterns were written with the other four fifths."""
    from engine.grammar.paper_detector import PaperDetector
    from engine.grammar.pattern_detector import load_patterns

    trained = {row.construct for rows in data.values() for row in rows}
    seen = {row.text for rows in data.values() for row in rows}
    unseen = [
        row for row in real if row.construct in trained and is_held_out(row.text) and row.text not in seen
    ]
    patterns = load_patterns()
    return [
        {"detector": name, "constructs": len({row.construct for row in unseen})}
        | score_labelled(detector, unseen, seed)
        for name, detector in {"shared BERT": PaperDetector(folder, patterns), "patterns": patterns}.items()
    ]


def _plot(each: Table, figure: Any) -> None:
    axes = figure.subplots()
    levels = sorted({row["level"] for row in each})
    accuracies = [[row["accuracy"] for row in each if row["level"] == level] for level in levels]
    axes.violinplot(accuracies, showmedians=True)
    for place, values in enumerate(accuracies, 1):
        axes.plot([place] * len(values), values, ".", color="black", alpha=0.5)
    axes.axhline(0.5, linestyle=":", color="grey")
    axes.set_xticks(range(1, len(levels) + 1), levels)
    axes.set(xlabel="Level", ylabel="Accuracy of each construct's head")
