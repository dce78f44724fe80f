"""A collection of records of one kind, kept in pages so that saving one never costs more with time."""

import hashlib
import os
import re
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count, islice
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from engine.errors import TutorError
from engine.storage.files import make_folder, patiently, saving
from engine.storage.pages import Entry, parse_page, write_entries
from engine.storage.records import BadName, Record

PAGE_SIZE = 12
# An id starts with the name of its page: a number for records kept in order, "k" for keyed ones.
PAGE = r"(?:[0-9]{1,9}|k[0-9a-f])"
ID = rf"{PAGE}-[0-9a-f]{{16}}"

R = TypeVar("R", bound=Record)


def keyed(*parts: object) -> str:
    """The id for a record that must exist only once: the same parts give the same id on every machine."""
    digest = hashlib.sha256(ascii([str(part) for part in parts]).encode()).hexdigest()
    return f"k{digest[0]}-{digest[1:17]}"


def page_of(id: str) -> str:
    if not re.fullmatch(ID, id):
        raise TutorError(f"{id!r} is not the id of anything saved. Choose one from the list.")
    return id.partition("-")[0]


@dataclass(frozen=True)
class Keeper:
    """What the shelves of one owner share. `writing()` holds the owner's lock."""

    writing: Callable[[], AbstractContextManager[None]]
    clock: Callable[[], datetime]
    on_damage: Callable[[str], None]


class Shelf(Generic[R]):
    """Every read shows what is on the disk now, and a write is on the disk when it returns."""

    def __init__(self, kind: type[R], folder: Path, keeper: Keeper) -> None:
        self.kind, self.folder, self._keeper = kind, folder, keeper
        self._parsed: dict[Path, tuple[bytes, list[tuple[Entry, R | None]]]] = {}

    def add(self, record: R) -> R:
        """The record as saved, with its id and date. One with a `keyed` id replaces its namesake."""
        with self._keeper.writing():
            page = page_of(record.id) if record.id else (self.pages() or ["0"])[-1]
            entries = self.entries(page)
            now = self._keeper.clock()
            if not record.id and (len(entries) >= PAGE_SIZE or not page.isdigit()):
                page = str(int(page) + 1) if page.isdigit() else "0"
            id = record.id or f"{page}-{secrets.token_hex(8)}"
            fields = dict(record) | ({} if "created" in record.model_fields_set else {"created": now})
            return self._save(Entry(id=id, added=_after(now, entries), fields=self._stored(id, fields)))

    def update(self, id: str, **changes: Any) -> R:
        """Changes only the named fields, so that what someone else changed meanwhile stays."""
        with self._keeper.writing():
            entry, _ = self._find(id) or (None, None)
            if entry is None or entry.fields is None:
                raise self._missing()
            fields = self._stored(id, entry.fields | changes)
            written = _after(self._keeper.clock(), [entry])
            changed = {name: written for name in changes if fields[name] != entry.fields.get(name)}
            return self._save(Entry(id=id, added=entry.added, changed=entry.changed | changed, fields=fields))

    def remove(self, id: str) -> None:
        with self._keeper.writing():
            entry, record = self._find(id) or (None, None)
            if entry and record:
                removed = Entry(id=id, added=_after(self._keeper.clock(), [entry]), fields=None)
                self._write(page_of(id), [removed])

    def get(self, id: str) -> R | None:
        return (self._find(id) or (None, None))[1]

    def __getitem__(self, id: str) -> R:
        if (record := self.get(id)) is None:
            raise self._missing()
        return record

    def all(self) -> list[R]:
        """Oldest first. Keyed records come before the rest, in no useful order."""
        return [record for page in self.pages() for record in self.records(page)]

    def newest_first(self) -> Iterator[R]:
        """Reads only as many pages as are asked for."""
        for page in reversed(self.pages()):
            yield from reversed(self.records(page))

    def latest(self, limit: int) -> list[R]:
        """The end of `all()`."""
        return list(islice(self.newest_first(), limit))[::-1]

    def pages(self) -> list[str]:
        try:
            names = os.listdir(self.folder)  # noqa: PTH208 (several times as fast as making paths)
        except FileNotFoundError:
            return []
        except OSError as error:
            raise _unreadable(self.folder, error) from None
        pages = re.findall(rf"^({PAGE})\.json$", "\n".join(names), re.MULTILINE)
        return sorted(pages, key=lambda page: int(page) if page.isdigit() else -1)

    def parse(self, data: bytes, name: object) -> list[tuple[Entry, R | None]]:
        """A page's entries with their records. Raises ValueError where `data` is no page of this shelf."""
        entries = parse_page(data, self.kind.__name__, name)
        if not all(re.fullmatch(ID, entry.id) for entry in entries):
            raise ValueError(f"{name} has a bad id")
        try:
            return [(entry, self._record(entry)) for entry in sorted(entries, key=lambda entry: entry.added)]
        except BadName as error:
            raise ValueError(f"{name} has a bad name") from error

    def entries(self, page: str) -> list[Entry]:
        return [entry for entry, _ in self._load(page)]

    def sound_bytes(self, page: str) -> bytes | None:
        """A page's file as it is, or None if it is missing or damaged."""
        return self._parsed[self.path(page)][0] if self._load(page) else None

    def merge(self, incoming: Iterable[Entry], revive: bool = False) -> None:
        """Takes in another copy's entries. `revive` lets them undo removals, as a backup should."""
        by_page = defaultdict(list)
        for entry in incoming:
            by_page[page_of(entry.id)].append(entry)
        with self._keeper.writing():
            for page, entries in by_page.items():
                here = {entry.id: entry for entry in self.entries(page)}
                merged = [_merged(here.get(entry.id), entry, revive) for entry in entries]
                if news := [entry for entry in merged if entry != here.get(entry.id)]:
                    self._write(page, news)

    def records(self, page: str) -> list[R]:
        return [record for _, record in self._load(page) if record]

    def fingerprints(self) -> dict[str, str]:
        """For each page in order, a hash that changes whenever it does. Nothing is parsed."""
        return {page: hashlib.sha256(_content(self.path(page)) or b"").hexdigest() for page in self.pages()}

    def path(self, page: str) -> Path:
        return self.folder / f"{page}.json"

    def _find(self, id: str) -> tuple[Entry, R | None] | None:
        return next((pair for pair in self._load(page_of(id)) if pair[0].id == id), None)

    def _record(self, entry: Entry) -> R | None:
        return None if entry.fields is None else self.kind.model_validate(entry.fields | {"id": entry.id})

    def _stored(self, id: str, fields: dict[str, Any]) -> dict[str, Any]:
        try:
            return self.kind.model_validate(fields | {"id": id}).model_dump(mode="json", exclude={"id"})
        except ValueError as error:
            raise TutorError(f"Cannot save this {self.kind.noun}: {_problem(error)}.") from None

    def _save(self, entry: Entry) -> R:
        self._write(page_of(entry.id), [entry])
        record = self._record(entry)
        assert record
        return record

    def _write(self, page: str, entries: list[Entry]) -> None:
        make_folder(self.folder)
        write_entries(self.path(page), self.kind.__name__, entries)

    def _load(self, page: str) -> list[tuple[Entry, R | None]]:
        path = self.path(page)
        with suppress(ValueError):
            return self._read(path)
        # Someone may have set it aside and started it afresh since, so look again under the lock.
        with self._keeper.writing():
            with suppress(ValueError):
                return self._read(path)
            aside = next(name for n in count(1) if not (name := path.with_suffix(f".damaged-{n}")).exists())
            with saving(self.folder):
                path.rename(aside)
        self._keeper.on_damage(
            f"A damaged file was kept as {aside}. Restore a backup to get back its content."
        )
        return []

    def _read(self, path: Path) -> list[tuple[Entry, R | None]]:
        if (data := _content(path)) is None:
            return []
        # Parsing costs twenty times as much as reading, and a file's date can miss a change.
        known = self._parsed.get(path)
        if known is None or known[0] != data:
            known = self._parsed[path] = data, self.parse(data, path)
        return known[1]

    def _missing(self) -> TutorError:
        return TutorError(f"This {self.kind.noun} is not saved here any more. Choose another one.")


def _after(now: datetime, entries: Iterable[Entry]) -> int:
    """Later than what is there, even where the clock stands still or another machine's runs ahead."""
    return max([int(now.timestamp() * 10**6), *(entry.last_written + 1 for entry in entries)])


def _merged(here: Entry | None, incoming: Entry, revive: bool) -> Entry:
    if here is None:
        return incoming
    if revive and here.fields is None and incoming.fields is not None:
        return incoming.model_copy(update={"changed": incoming.changed | {"created": here.added + 1}})
    return here.merged(incoming)


def _problem(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"check its {str(first['loc'][0]).replace('_', ' ')} ({first['msg']})"
    return "it has a character that is not text"


def _content(path: Path) -> bytes | None:
    try:
        return patiently(path.read_bytes)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _unreadable(path, error) from None


def _unreadable(path: Path, error: OSError) -> TutorError:
    return TutorError(f"Cannot read {path} ({error.strerror}). Check its permissions and try again.")
