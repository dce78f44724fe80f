"""The `tutor-research` command. Its modules import heavy libraries only once they run."""

import click

from engine.console import plain_console
from research.fitting import fit_corrector, fit_level, heads
from research.grammar_control import (
    control,
    dataset,
    diversity,
    minimality,
    rating_sheet,
    ratings,
    responses,
    train,
)
from research.measuring import corrections, detection, evidence, level, practice, steering
from research.perplexity import normalisation, surprisal

EXPERIMENTS = {
    "dataset": dataset.command,
    "responses": responses.command,
    "rating-sheet": rating_sheet.command,
    "ratings": ratings.command,
    "minimality": minimality.command,
    "diversity": diversity.command,
    "train": train.command,
    "control": control.command,
    "perplexity": surprisal.command,
    "normalisation": normalisation.command,
    "detection": detection.command,
    "steering": steering.command,
    "level": level.command,
    "corrections": corrections.command,
    "evidence": evidence.command,
    "practice": practice.command,
    "heads": heads.command,
    "fit-level": fit_level.command,
    "fit-corrector": fit_corrector.command,
}


@click.group(commands=EXPERIMENTS)
@click.pass_context
def main(context: click.Context) -> None:
    """Rerun the papers' experiments, and fit and measure the tutor."""
    context.with_resource(plain_console())
