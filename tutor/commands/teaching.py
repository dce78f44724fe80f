"""`tutor teach`, `check`, `backup` and `restore`, and the list of the teacher's commands."""

from pathlib import Path

import click

from tutor.commands import homework
from tutor.commands.classes import class_command
from tutor.commands.materials import material_command
from tutor.commands.options import PATH
from tutor.commands.profiles import profile_command
from tutor.commands.rows import print_rows, read_source
from tutor.commands.school import open_profile, open_store, say


@click.command()
def teach() -> None:
    """Open the teacher's screens."""
    from tutor.teacher.app import TeacherApp

    TeacherApp().launch()


@click.command()
@click.argument("source", required=False)
@click.option("--profile", default="Level A2", show_default=True, help="A profile's name or file.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def check(source: str | None, profile: str, as_json: bool) -> None:
    """Show a text's grammar, its hard words, and how it fits a profile.

    SOURCE is a file or the text itself; the default is standard input.
    """
    from engine.grammar.detector import load_detector
    from engine.teaching.checking import check_text, require_words
    from tutor.teacher.reports import check_report

    unit, text = open_profile(profile), require_words(read_source(source))
    detector = load_detector()
    found = check_text(text, unit.plan(), detector)
    if not as_json:
        say(check_report(found, unit.name, detector.catalogue).plain)
        return
    row = {
        "level": found.difficulty.level,
        "targets": found.fit.uses,
        "hard_words": found.words,
        "flagged": [{"sentence": sentence.text, "flags": sentence.flags} for sentence in found.fit.flagged],
        "grammar": found.grammar,
    }
    print_rows([row])


@click.command()
@click.argument("file", type=PATH)
def backup(file: Path) -> None:
    """Save all learners, classes, readings and profiles in one zip FILE."""
    from engine.storage.bundles import back_up

    back_up(open_store(), file)
    say(f"Saved {file}")


@click.command("restore")
@click.argument("file", type=PATH)
def restore_backup(file: Path) -> None:
    """Bring back what was lost or deleted since a backup. Newer work stays."""
    from engine.storage.bundles import restore

    say(f"Restored the backup. Learners in it: {len(restore(open_store(), file))}.")


TEACHERS_COMMANDS: list[click.Command] = [
    teach,
    profile_command,
    class_command,
    material_command,
    check,
    homework.homework,
    homework.grid,
    homework.evidence,
    homework.overrule,
    homework.errors,
    backup,
    restore_backup,
]
