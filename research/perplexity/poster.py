"""What the poster's two experiments share: the choice of corpus, model and sample."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from engine.errors import TutorError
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


def sample(path: Path, corpus: str, field: str, limit: int | None, seed: int) -> list[Essay]:
    """Essays that have the field."""
    essays = [essay for essay in READERS[corpus](path) if essay.text.strip() and getattr(essay, field)]
    if not essays:
        raise TutorError(
            f"No text in {path} has a {field.replace('normalised', 'normalised version')}. Check --corpus."
        )
    return shuffled(essays, limit, seed)
