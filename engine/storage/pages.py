"""The file format: a page is a small TinyDB file with a version and a few entries."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json
from tinydb import Query, TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import Storage

from engine.errors import TutorError
from engine.storage.files import replacing

Tables = dict[str, dict[str, Any]]

# Named steps in order, each from one version to the next. A step gets the name of the record's class
# and edits the stored fields in place. A page is migrated when it is read, and saved on its next change.
MIGRATIONS: list[Callable[[str, dict[str, Any]], None]] = []


def current_version() -> int:
    return 1 + len(MIGRATIONS)


class Entry(BaseModel):
    """A record, and when each of its fields was written, so that two copies can be merged.

    Times are in microseconds. A removed record leaves an entry without fields, or an older copy
    would bring it back.
    """

    id: str
    added: int
    changed: dict[str, int] = {}
    fields: dict[str, Any] | None

    @property
    def last_written(self) -> int:
        return max([self.added, *self.changed.values()])

    def merged(self, other: "Entry") -> "Entry":
        if self.fields is None or other.fields is None:
            return max(self, other, key=lambda entry: entry.last_written)
        added, fields, changed = max(self.added, other.added), {}, {}
        for name in self.fields | other.fields:
            written, fields[name] = max(
                (
                    (entry.changed.get(name, entry.added), values[name])
                    for entry, values in ((self, self.fields), (other, other.fields))
                    if name in values
                ),
                key=lambda candidate: candidate[0],
            )
            if written > added:
                changed[name] = written
        return Entry(id=self.id, added=added, changed=changed, fields=fields)


class NewerFormat(TutorError):
    def __init__(self, name: object) -> None:
        super().__init__(f"{name} was saved by a newer version of the tutor. Update the tutor to open it.")


def parse_page(data: bytes, kind: str, name: object) -> list[Entry]:
    """Raises ValueError where `data` is no page."""
    return [Entry.model_validate(entry) for entry in _tables(data, kind, name)["entries"].values()]


def write_entries(path: Path, kind: str, entries: Iterable[Entry]) -> None:
    """Adds entries to a page, in place of any with the same id. The caller holds the lock."""
    # The cache gathers the steps into the one write that closing makes.
    database = TinyDB(path, kind, storage=CachingMiddleware(_PageFile))
    for entry in entries:
        database.table("entries").upsert(dict(entry), Query().id == entry.id)
    database.close()


def page_bytes(entries: Iterable[Entry]) -> bytes:
    return _serialised({"entries": {str(number): dict(entry) for number, entry in enumerate(entries, 1)}})


def _serialised(tables: Tables) -> bytes:
    stamped = {**tables, "format": {"1": {"version": current_version()}}}
    return json.dumps(stamped, separators=(",", ":")).encode()


def _tables(data: bytes, kind: str, name: object) -> Tables:
    try:
        tables = _json(data)
        version = tables["format"]["1"]["version"]
        if version > current_version():
            raise NewerFormat(name)
        entries = [entry for number, entry in tables["entries"].items() if int(number)]
        for migrate in MIGRATIONS[version - 1 :]:
            for entry in entries:
                if entry["fields"] is not None:
                    migrate(kind, entry["fields"])
    except (KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"{name} is not a page") from error
    return tables


def _json(data: bytes) -> Any:
    try:
        return from_json(data)
    except ValueError:
        # The slower parser also takes half of a surrogate pair, which a paste can leave in a text.
        return json.loads(data)


class _PageFile(Storage):
    """TinyDB's own storage writes in place, so an interruption would destroy the file."""

    def __init__(self, path: Path, kind: str) -> None:
        self.path, self.kind = path, kind

    def read(self) -> Tables | None:
        return _tables(self.path.read_bytes(), self.kind, self.path) if self.path.exists() else None

    def write(self, data: Tables) -> None:
        with replacing(self.path) as file:
            file.write(_serialised(data))
