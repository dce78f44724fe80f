"""The `tutor` command."""

import gc
import os

import click

from engine.console import plain_console
from tutor.commands.assessment import assess, correct
from tutor.commands.generation import read, reply
from tutor.commands.grammar import analyze, grammar
from tutor.commands.models import model_command
from tutor.commands.teaching import TEACHERS_COMMANDS


def collect_garbage_rarely() -> None:
    """By default a quarter of the time to start, or to read a class, goes on searching live objects."""
    gc.set_threshold(50_000)


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """Learn English grammar by using it. With no command, open the app."""
    context.with_resource(plain_console())
    collect_garbage_rarely()
    # Looking for plugins reads every installed package's list, and one that is found would see pupils' work.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    if context.invoked_subcommand is None:
        from tutor.app import TutorApp

        TutorApp().launch()


main.add_command(model_command)
main.add_command(analyze)
main.add_command(grammar)
main.add_command(assess)
main.add_command(correct)
main.add_command(reply)
main.add_command(read)
for command in TEACHERS_COMMANDS:
    main.add_command(command)
