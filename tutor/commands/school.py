"""What the teacher's commands share."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from engine.storage.store import Store
    from engine.teaching.profile import Profile


def open_store() -> "Store":
    from engine.storage.store import Store

    return Store(on_damage=lambda message: click.echo(message, err=True))


def open_class(name: str) -> "tuple[Store, str]":
    """The store and the class's id."""
    from engine.teaching.classes import find_class

    store = open_store()
    return store, find_class(store, name).id


def open_profile(name: str) -> "Profile":
    from engine.teaching.library import Library

    return Library(open_store()).find(name).opened()


def say(text: object) -> None:
    """Names and file names may hold control characters."""
    from tutor.highlighting import printable

    click.echo(printable(str(text)))


def say_rows(rows: Iterable[Sequence[str]]) -> None:
    from rich.cells import cell_len

    rows = list(rows)
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        say("  ".join(cells).rstrip())
