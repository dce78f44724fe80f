"""`tutor profile`."""

from typing import Any

import click

from engine.errors import TutorError
from tutor.commands.options import LEVEL
from tutor.commands.school import open_profile, open_store, say, say_rows


@click.group("profile")
def profile_command() -> None:
    """Target profiles: the grammar and words of a unit. PROFILE is a name or a YAML file."""


@profile_command.command("list")
def list_profiles() -> None:
    """List your own profiles, then the built-in ones."""
    from engine.teaching.library import Library

    say_rows(
        (
            item.profile.level if item.profile else "!",
            item.name,
            item.problem or (str(item.path) if item.is_own else "built in"),
        )
        for item in Library(open_store()).all()
    )


@profile_command.command()
@click.argument("profile")
def show(profile: str) -> None:
    """Check a profile, and print it as YAML."""
    from engine.teaching.profile_files import profile_text

    say(profile_text(open_profile(profile)).rstrip())


@profile_command.command()
@click.argument("name")
@click.option("--from", "original", metavar="PROFILE", help="Start from a copy of this profile.")
@click.option("--level", type=LEVEL)
@click.option("--target", "targets", multiple=True, help="A topic, construct name or id. Repeatable.")
@click.option("--avoid", multiple=True, help="Grammar to keep out. Repeatable.")
@click.option("--grammar-ceiling", type=LEVEL)
@click.option("--word-ceiling", type=LEVEL)
@click.option("--words", help="A word list, with commas.")
@click.option("--topic", "topics", multiple=True, help="A topic for readings. Repeatable.")
def new(name: str, original: str | None, **fields: Any) -> None:
    """Save a profile in your data folder. An option replaces that part of the copy."""
    from engine.teaching.library import Library
    from engine.teaching.profile import Profile

    if not (original or fields["level"]):
        raise TutorError("Give a --level, or a profile to copy with --from.")
    start = dict(open_profile(original)) if original else {}
    profile = Profile.checked(start | {key: value for key, value in fields.items() if value} | {"name": name})
    say(f"Saved {Library(open_store()).save(profile).path}")


@profile_command.command()
@click.argument("profile")
@click.confirmation_option(prompt="Delete this profile?")
def delete(profile: str) -> None:
    """Delete one of your own profiles. Classes that have it keep it."""
    from engine.teaching.library import Library

    library = Library(open_store())
    library.delete(library.find(profile))
