"""Measuring the corrector with ERRANT, on held-out writers and on text that needs no change."""

from pathlib import Path
from random import Random
from typing import Any

import click

from research.corpora import held_out_essays, read_sentences
from research.reporting import EXISTING, experiment_options, limit_option, plot_estimates, progress, report


@click.command()
@click.argument("write_and_improve", type=EXISTING)
@click.option(
    "--correct", multiple=True, type=EXISTING, help="Correct English: JSON lines with a text. Repeatable."
)
@click.option("--weights", type=EXISTING, help="A folder of refitted weights, instead of the shipped ones.")
@limit_option
@experiment_options
def command(
    write_and_improve: Path,
    correct: tuple[Path, ...],
    weights: Path | None,
    limit: int | None,
    seed: int,
    out: Path,
) -> None:
    """Precision, recall and F0.5 of corrections, and how often correct sentences get changed."""
    from engine.assessment.encoder import ENCODER
    from engine.assessment.weights import SHIPPED
    from research.measuring.correction_scores import (
        CachedCorrector,
        by_type,
        left_alone,
        overall,
        score_essay,
    )

    corrector = CachedCorrector(weights or SHIPPED, out)
    essays = held_out_essays(write_and_improve, limit, seed)
    scored = [row for essay in progress(essays, "Correcting") for row in score_essay(essay, corrector, out)]
    bands = {"all": scored} | {band: [row for row in scored if row.level[0] == band] for band in "ABC"}
    summary = [{"levels": band, **overall(rows, seed)} for band, rows in bands.items() if rows]
    clean = []
    for path in correct:
        texts = read_sentences(path)
        sample = Random(seed).sample(texts, min(len(texts), 300))
        clean.append({"file": path.name, **left_alone(sample, corrector, seed)})

    def plot(figure: Any) -> None:
        axes = figure.add_subplot(xlabel="levels", ylim=(0, 1))
        for measure in ("precision", "recall", "F0.5"):
            plot_estimates(
                axes, [row["levels"] for row in summary], [row[measure] for row in summary], label=measure
            )
        axes.legend()

    report(
        out,
        "corrections",
        model=ENCODER,
        settings={"seed": seed, "essays": len(essays), "weights": weights or "shipped"},
        tables={
            "Span-based ERRANT": summary,
            "By type of edit made": by_type(scored),
            "Correct English": clean,
        },
        plot=plot,
    )
