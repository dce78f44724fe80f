"""Input and output shared by the commands: a text for people, or JSON lines with `--batch`."""

import json
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeVar

import click

from engine.errors import TutorError

if TYPE_CHECKING:
    from pydantic import BaseModel

STDIN = "The input"
# A few words with a file's ending are a mistyped name rather than English.
_LIKE_A_FILE = re.compile(r"(\S+ ){0,4}\S+\.(txt|md|docx|doc|pdf|odt|rtf)", re.IGNORECASE)

Row = TypeVar("Row", bound="BaseModel")


def read_rows(file: IO[bytes], shape: type[Row]) -> list[Row]:
    """Check every line before any work starts, so that a mistake late in the file costs no time."""
    from pydantic import ValidationError

    from engine.documents import decode

    rows, name = [], getattr(file, "name", "<stdin>")
    for number, line in enumerate(decode(file.read(), name).split("\n"), 1):
        if not line.strip():
            continue
        try:
            rows.append(shape.model_validate_json(line))
        except ValidationError as error:
            first = error.errors()[0]
            field = "".join(f"{part}: " for part in first["loc"][:1])
            raise TutorError(
                f"{name}, line {number}: {field}{first['msg'].removeprefix('Value error, ')}"
            ) from None
    return rows


def print_rows(rows: Iterable[dict[str, Any]]) -> None:
    for row in rows:
        click.echo(json.dumps(row))


def read_source(source: str | None) -> str:
    """The text of a file, of standard input (None or "-"), or `source` itself."""
    from engine.documents import decode, read_all, read_document, within_limit

    if source is None or source == "-":
        if sys.stdin.isatty():
            end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
            click.echo(f"Type or paste the text, then press {end} on a new line.", err=True)
        return within_limit(decode(read_all(sys.stdin.buffer, STDIN), STDIN), STDIN)
    # Unlike Path.exists, os.path.exists also takes a text that is too long for a name.
    if os.path.exists(source) or _LIKE_A_FILE.fullmatch(source):  # noqa: PTH110
        return read_document(Path(source))
    return source


def read_message(source: str | None) -> str:
    """As `read_source`, where one word is enough: "music" is a topic even beside a folder of that name."""
    return source if source and os.path.isdir(source) else read_source(source)  # noqa: PTH112
