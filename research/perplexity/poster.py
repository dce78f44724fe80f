"""What the poster's two experiments share: the choice of corpus, model and sample."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from engine.errors import TutorError
from engine.levels import LEVELS
from research.corpora import Essay, read_write_and_improve, shuffled
from research.perplexity.swell import read_swell
from research.reporting import EXISTING, experiment_options, limit_option

READERS = {"write-and-improve": read_write_and_improve, "swell": read_swell}


def poster_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `path`, `corpus`, `model` and `limit` to every experiment's options."""
    for option in (
        experiment_options,
        limit_option,
        click.option(
            "--model",
            default="openai-community/gpt2",
            show_default=True,
            help="A causal model's folder or Hugging Face name, such as AI-Sweden-Models/gpt-sw3-126m.",
        ),
        click.option(
            "--corpus", type=click.Choice(list(READERS)), default="write-and-improve", show_default=True
        ),
        click.argument("path", type=EXISTING),
    ):
        command = option(command)
    return command


def graded_sample(path: Path, corpus: str, limit: int | None, seed: int) -> list[Essay]:
    """Essays with a level. Course levels have no rank among CEFR levels, so the two are never mixed."""
    essays = [essay for essay in _read(path, corpus) if essay.level]
    if not essays:
        raise TutorError(f"No text in {path} has a level. Give files that have the essays' metadata.")
    on_one_scale = [essay for essay in essays if essay.level in LEVELS] or essays
    if left_out := len(essays) - len(on_one_scale):
        click.echo(f"{left_out} texts are left out: they have a course level and no CEFR level.", err=True)
    return shuffled(on_one_scale, limit, seed)


def normalised_sample(path: Path, corpus: str, limit: int | None, seed: int) -> list[Essay]:
    essays = [essay for essay in _read(path, corpus) if (essay.normalised or "").strip()]
    if not essays:
        raise TutorError(f"No text in {path} has a normalised version. Give a corpus with corrections.")
    return shuffled(essays, limit, seed)


def _read(path: Path, corpus: str) -> list[Essay]:
    try:
        return [essay for essay in READERS[corpus](path) if essay.text.strip()]
    except TutorError as error:
        if corpus == "swell":
            raise
        raise TutorError(f"{error} If this is SweLL, add --corpus swell.") from None
