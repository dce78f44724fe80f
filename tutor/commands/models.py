"""`tutor model`, and what other commands need to load a model in the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import click

from engine.models.interface import LanguageModel, OnProgress, Progress
from tutor.commands.options import model_option


@contextmanager
def terminal_progress() -> Iterator[OnProgress]:
    """Shows long steps on standard error: as a bar in a terminal, and a line for each tenth elsewhere."""
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    shown: tuple[str, int] | None = None

    def show(progress: Progress) -> None:
        nonlocal shown
        if console.is_terminal and (shown is None or shown[0] != progress.step):
            for task in display.task_ids:
                display.remove_task(task)
            display.add_task("", total=progress.total)
        for task in display.task_ids:
            display.update(task, description=progress.in_words(), completed=progress.done)
        tenth = (progress.step, 10 * progress.done // (progress.total or 1))
        if not console.is_terminal and progress.total and tenth != shown:
            click.echo(progress.in_words(), err=True)
        shown = tenth

    display.start()
    try:
        yield show
    finally:
        if console.is_terminal:
            display.stop()


def open_model(choice: str | None) -> LanguageModel:
    """The model that `--model` names, or else the one in the settings."""
    from engine.models.loading import load_model
    from engine.settings import load_settings

    with terminal_progress() as on_progress:
        return load_model(load_settings().choosing(choice), on_progress)


@click.group("model", invoke_without_command=True)
@click.pass_context
def model_command(context: click.Context) -> None:
    """Show, choose, test or download the language model."""
    if context.invoked_subcommand is None:
        _show()


@model_command.command()
@click.argument("model")
@click.option("--key", is_flag=True, help="Ask for the server's key and save it. An empty key forgets it.")
def choose(model: str, key: bool) -> None:
    """Use MODEL from now on.

    MODEL is default, mistral, a Hugging Face name, a folder, or a server's address and model, such as
    http://localhost:11434/v1#mistral.
    """
    from engine.settings import save_model

    secret = click.prompt("Key", hide_input=True, default="", show_default=False) if key else None
    save_model(model, secret)
    if os.environ.get("TUTOR_MODEL"):
        click.echo("Saved, but TUTOR_MODEL is set and outranks this choice.")
    _show()


@model_command.command()
@model_option
def test(model: str | None) -> None:
    """Ask the model for a few words."""
    from engine.models.loading import try_model
    from engine.settings import load_settings

    with terminal_progress() as on_progress:
        answer = try_model(load_settings().choosing(model), on_progress)
    click.echo(f"The model works. It said: {answer}")


@model_command.command()
@model_option
def download(model: str | None) -> None:
    """Download and prepare everything now, so that later starts need no network."""
    from engine.assessment.corrector import load_corrector
    from engine.assessment.level import load_assessor
    from engine.grammar.parser import load_parser
    from engine.learning.dictionary import load_dictionary

    click.echo(f"{open_model(model).name} is ready.")
    with terminal_progress() as on_progress:
        load_parser()
        for load in (load_corrector, load_assessor, load_dictionary):
            load(on_progress)
    click.echo("Grammar, corrections, levels and the dictionary are ready.")


def _show() -> None:
    from engine.models.loading import model_status
    from engine.settings import load_settings

    status = model_status(load_settings())
    click.echo("\n".join(filter(None, [f"Model: {status.name}", status.to_do, status.privacy])))
