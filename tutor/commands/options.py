"""Arguments and options that several commands have."""

from pathlib import Path

import click

from engine.levels import Level


class _LevelChoice(click.Choice):
    """Takes "b1" and "B1+", as a class list does."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        try:
            return Level(str(choice)).value
        except ValueError:
            return str(choice)


PATH = click.Path(path_type=Path)
LEVEL = _LevelChoice(list(Level))

class_argument = click.argument("class_name", metavar="CLASS")

batch_option = click.option(
    "--batch",
    type=click.File("rb"),
    help="Read one JSON object per line from this file (- for standard input) and print one per line.",
)
model_option = click.option(
    "--model",
    metavar="MODEL",
    help="default, mistral, a Hugging Face name, a folder, or a server such as http://localhost:11434/v1#mistral.",
)
seed_option = click.option("--seed", type=int, help="The same seed gives the same text.")
# Written out, because importing `engine.generation.request.Kind` would slow down every command.
kind_option = click.option(
    "--kind", type=click.Choice(["story", "dialogue", "email", "article"]), default="story", show_default=True
)
words_option = click.option("--words", default=150, show_default=True, help="The length.")
