"""`tutor homework`, `grid`, `evidence`, `overrule` and `errors`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.errors import TutorError
from tutor.commands.models import terminal_progress
from tutor.commands.options import PATH, class_argument
from tutor.commands.school import open_class, open_profile, say, say_rows

if TYPE_CHECKING:
    from engine.grammar.catalogue import Target
    from engine.learning.mastery import Example
    from engine.storage.store import Store

days_option = click.option(
    "--days", type=click.IntRange(1, 3660), help="Only the work of the last so many days."
)


@click.command()
@class_argument
@click.argument("source", type=PATH)
@click.option("--pupil", help="Who wrote SOURCE, where its name does not say.")
def homework(class_name: str, source: Path, pupil: str | None) -> None:
    """Import pupils' writing. SOURCE is a folder or one file."""
    from threading import Event

    from engine.teaching.classes import find_pupil, labels
    from engine.teaching.homework import Marker, State, collect_homework, mark_homework, tally
    from tutor.teacher.reports import homework_report

    store, class_id = open_class(class_name)
    author = find_pupil(store, class_id, pupil) if pupil is not None else None
    with terminal_progress() as on_progress:

        def marker() -> Marker:
            from engine.assessment.corrector import load_corrector
            from engine.assessment.level import load_assessor
            from engine.grammar.detector import load_detector

            return Marker(load_detector(), load_corrector(on_progress), load_assessor(on_progress))

        found = collect_homework(store, class_id, source, on_progress, Event(), author)
        found = list(mark_homework(store, found, marker, on_progress, Event()))
    names = labels(store.learners(class_id))
    say("\n".join([*(homework_report(item, names).plain for item in found), tally(found)]))
    if any(item.state is State.UNCLAIMED for item in found):
        raise TutorError("Some files were left out. To say whose a file is, import it alone with --pupil.")
    if any(item.state is State.FAILED for item in found):
        raise TutorError("Some files were left out. The list says why.")


@click.command()
@class_argument
@click.option("--profile", help="Show its targets in place of the assigned ones.")
@days_option
@click.option("--output", "-o", type=PATH, help="Save it as a .xlsx or .csv file.")
def grid(class_name: str, profile: str | None, days: int | None, output: Path | None) -> None:
    """Show which pupil has used which target."""
    from engine.grammar.catalogue import load_catalogue
    from engine.teaching.gradebook import open_grid, require_columns
    from tutor.paper.spreadsheet import export_grid, verdicts

    targets = [goal.target for goal in open_profile(profile).targets] if profile else []
    found = require_columns(open_grid(*open_class(class_name), load_catalogue(), targets, days))
    if output:
        export_grid(found, output)
    else:
        say_rows(verdicts(found))


@click.command()
@class_argument
@click.argument("pupil")
@click.argument("target")
def evidence(class_name: str, pupil: str, target: str) -> None:
    """Print the numbered sentences behind a cell of the grid."""
    from tutor.teacher.reports import example_report

    *_, examples = _cell(class_name, pupil, target)
    for number, example in enumerate(examples, 1):
        say(f"{number}. {example_report(example).plain}")
    if not examples:
        say("No sentences.")


@click.command()
@class_argument
@click.argument("pupil")
@click.argument("target")
@click.argument("verdict", type=click.Choice(["used", "error", "none", "undo"]))
@click.option(
    "--sentence", type=click.IntRange(1), help="Its number in `tutor evidence`. Without it, the whole cell."
)
def overrule(class_name: str, pupil: str, target: str, verdict: str, sentence: int | None) -> None:
    """Give your own verdict on a cell of the grid, or on one sentence."""
    from engine.teaching.gradebook import rule

    store, pupil_id, resolved, examples = _cell(class_name, pupil, target)
    if sentence and sentence > len(examples):
        raise TutorError(f"There is no sentence {sentence}. Take its number from “tutor evidence”.")
    rule(store, pupil_id, examples[sentence - 1] if sentence else resolved, verdict)


@click.command()
@class_argument
@days_option
def errors(class_name: str, days: int | None) -> None:
    """Show a class's five commonest errors, without names."""
    from engine.grammar.catalogue import load_catalogue
    from engine.learning.grid import common_errors
    from engine.teaching.gradebook import since
    from tutor.teacher.reports import errors_report

    store, class_id = open_class(class_name)
    say(errors_report(common_errors(store, class_id, load_catalogue(), since(store, days))).plain)


def _cell(class_name: str, pupil: str, target: str) -> "tuple[Store, str, Target, list[Example]]":
    from engine.grammar.catalogue import load_catalogue
    from engine.learning.grid import cell_sentences
    from engine.teaching.classes import find_pupil

    store, class_id = open_class(class_name)
    pupil_id, resolved = find_pupil(store, class_id, pupil).id, load_catalogue().resolve(target)
    return store, pupil_id, resolved, cell_sentences(store, pupil_id, resolved, load_catalogue())
