"""`tutor class`."""

from pathlib import Path

import click

from engine.errors import TutorError
from engine.levels import Level
from tutor.commands.options import LEVEL, PATH, class_argument
from tutor.commands.school import open_class, open_profile, open_store, say, say_rows


@click.group("class")
def class_command() -> None:
    """Classes and their pupils. PUPIL is a name as `tutor class show` prints it."""


@class_command.command("list")
def list_classes() -> None:
    """List the classes with their profiles."""
    from engine.teaching.classes import all_classes

    if not (found := all_classes(open_store())):
        click.echo("There are no classes yet. Make one with “tutor class import”.", err=True)
    say_rows((item.name, item.assignment.title if item.assignment else "no profile") for item in found)


@class_command.command("import")
@class_argument
@click.argument("file", type=PATH)
def import_roster(class_name: str, file: Path) -> None:
    """Add the pupils in a CSV or xlsx FILE to a class, which is made if it is new."""
    from engine.teaching.enrolment import enrol
    from engine.teaching.roster import read_roster

    say(enrol(open_store(), class_name, read_roster(file, class_name)))


@class_command.command()
@class_argument
def show(class_name: str) -> None:
    """List a class's pupils."""
    from engine.teaching.classes import REGISTER, register

    store, class_id = open_class(class_name)
    say_rows([REGISTER, *(cells for _, cells in register(store, class_id))])


@class_command.command()
@class_argument
@click.argument("profile")
@click.option("--pupil", help="Assign it to this pupil only, in place of the class's.")
def assign(class_name: str, profile: str, pupil: str | None) -> None:
    """Assign a PROFILE, or "none". It steers the pupils' chats and readings."""
    from engine.teaching.classes import assign_profile, find_pupil

    store, class_id = open_class(class_name)
    assignment = None if profile == "none" else open_profile(profile).assignment()
    holder = find_pupil(store, class_id, pupil) if pupil is not None else store.classes[class_id]
    assign_profile(store, holder, assignment)
    say(f"{holder.name}: {assignment.title if assignment else 'no profile of their own'}")


@class_command.command()
@class_argument
@click.argument("pupil")
@click.argument("level", type=LEVEL, required=False)
@click.option("--free", is_flag=True, help="Let the pupil change their level again.")
def level(class_name: str, pupil: str, level: Level | None, free: bool) -> None:
    """Fix a pupil's level."""
    from engine.teaching.classes import find_pupil, fix_level

    if bool(level) == free:
        raise TutorError("Give either a level or --free.")
    store, class_id = open_class(class_name)
    fix_level(store, find_pupil(store, class_id, pupil).id, level)


@class_command.command()
@class_argument
@click.argument("pupil")
@click.option("--to", metavar="CLASS", help="Without it, the pupil is in no class.")
def move(class_name: str, pupil: str, to: str | None) -> None:
    """Take a pupil out of a class, with all their work."""
    from engine.teaching.classes import find_class, find_pupil, move_pupil

    store, class_id = open_class(class_name)
    new_class_id = None if to is None else find_class(store, to).id
    move_pupil(store, find_pupil(store, class_id, pupil).id, new_class_id)


@class_command.command("hand-out")
@class_argument
@click.argument("folder", type=PATH)
def hand_out_files(class_name: str, folder: Path) -> None:
    """Save a file for each pupil, with their profile and readings, in a new folder inside FOLDER."""
    from engine.teaching.handover import hand_out

    say(hand_out(*open_class(class_name), folder))


@class_command.command("collect")
@click.argument("folder", type=PATH)
def collect_files(folder: Path) -> None:
    """Take in the files that pupils have sent back."""
    from engine.teaching.handover import collect

    outcomes = list(collect(open_store(), folder))
    for path, outcome in outcomes:
        say(f"{path.name}: {outcome}")
    if any(isinstance(outcome, TutorError) for _, outcome in outcomes):
        raise TutorError("Some files were left out. The others were collected.")
