"""Zip files that carry one learner to another machine, or the whole folder to a backup.

Nothing is ever unpacked by its name in the zip: a name only picks one of the store's own shelves.
"""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import TutorError
from engine.storage.files import make_folder, replacing
from engine.storage.pages import page_bytes, parse_page
from engine.storage.records import Learner, SchoolClass
from engine.storage.shelf import ID, PAGE, Shelf
from engine.storage.store import Notebook, Store

MAX_FILES = 1_000_000
MAX_FILE_MB = 50
# Real pages shrink about tenfold.
MAX_EXPANSION = 100

_LEARNER_PAGE = re.compile(rf"learners/({ID})/(?:turns/({ID})|[a-z]+)/{PAGE}\.json")
_SCHOOL_PAGE = re.compile(rf"school/(classes|materials)/{PAGE}\.json")
_PROFILE = re.compile(r"profiles/[^./\\:\0][^/\\:\0]*\.ya?ml")


@dataclass
class _Contents:
    """What a zip holds, once all of it has been checked."""

    learners: list[Learner] = field(default_factory=list)
    classes: list[SchoolClass] = field(default_factory=list)
    profiles: list[str] = field(default_factory=list)
    changed_pages: list[str] = field(default_factory=list)
    """Those that differ from the store's."""


def export_learner(notebook: Notebook, path: Path) -> None:
    """Everything about one learner, with their class's assignment and materials and nobody else's work."""
    store, school_class = notebook.store, notebook.school_class()
    with _new_zip(path) as bundle:
        _pack(bundle, store, notebook.shelves())
        _pack_chosen(bundle, store, store.classes, {school_class.id} if school_class else set())
        _pack_chosen(bundle, store, store.materials, {material.id for material in notebook.materials()})


def import_learner(store: Store, path: Path) -> Learner:
    """Adds the learner, or merges the file into what is here. Importing twice changes nothing."""
    with _open_zip(path) as bundle:
        contents = _checked(bundle, store, path)
        if len(contents.learners) != 1 or contents.profiles:
            raise TutorError(f"{path.name} is a backup and not one learner's file. Restore it instead.")
        _merge(bundle, store, contents, revive=False)
    return store.open(contents.learners[0].id).learner


def back_up(store: Store, path: Path) -> None:
    """All learners, classes, materials and profiles. Settings, and so any API key, stay behind."""
    with _new_zip(path) as bundle:
        _pack(bundle, store, [store.classes, store.materials])
        for learner in store.learners():
            _pack(bundle, store, Notebook(store, learner.id).shelves())
        for profile in store.folder.glob("profiles/*"):
            if _PROFILE.fullmatch(name := f"profiles/{profile.name}"):
                bundle.writestr(name, profile.read_bytes())
        # On a new computer, whoever means to restore must not lose the backup by saving over it.
        if not bundle.namelist() and path.exists():
            raise TutorError(f"There is nothing to back up here, so {path.name} was left as it is.")


def restore(store: Store, path: Path) -> list[Learner]:
    """Brings back whatever was lost or deleted since the backup, and keeps all newer work."""
    with _open_zip(path) as bundle:
        contents = _checked(bundle, store, path)
        lost_classes = [item for item in contents.classes if store.classes.get(item.id) is None]
        _merge(bundle, store, contents, revive=True)
        for school_class in lost_classes:
            _regroup(store, school_class, contents.learners)
        for name in contents.profiles:
            _restore_profile(store, name.removeprefix("profiles/"), _read(bundle, name))
    return [store.open(learner.id).learner for learner in contents.learners]


def _pack(bundle: zipfile.ZipFile, store: Store, shelves: Iterable[Shelf]) -> None:
    for shelf in shelves:
        for page in shelf.pages():
            if data := shelf.sound_bytes(page):
                bundle.writestr(shelf.path(page).relative_to(store.folder).as_posix(), data)


def _pack_chosen(bundle: zipfile.ZipFile, store: Store, shelf: Shelf, ids: set[str]) -> None:
    for page in shelf.pages():
        if entries := [entry for entry in shelf.entries(page) if entry.id in ids]:
            bundle.writestr(shelf.path(page).relative_to(store.folder).as_posix(), page_bytes(entries))


def _checked(bundle: zipfile.ZipFile, store: Store, path: Path) -> _Contents:
    """Reads all of the zip, so that a bad file changes nothing. Raises ValueError if it is not ours."""
    contents, owners = _Contents(), set()
    for name in _bounded_names(bundle, path):
        data = _read(bundle, name)
        if _PROFILE.fullmatch(name):
            contents.profiles.append(name)
            continue
        owner = _owner(name)
        owners.add(owner)
        is_changed = not _holds(store.folder / name, data)
        if is_changed:
            contents.changed_pages.append(name)
        # Most of a backup is usually here already, and then only who is in it matters.
        if is_changed or Path(name).parent.name in ("profile", "classes"):
            shelf = _shelf_for(store, name)
            records = [record for _, record in shelf.parse(data, path.name)]
            if shelf.kind is Learner:
                if [record and record.id for record in records] != [owner]:
                    raise ValueError("a profile in the wrong place")
                contents.learners.extend(filter(None, records))
            elif shelf.kind is SchoolClass:
                contents.classes.extend(filter(None, records))
    if owners - {None} != {learner.id for learner in contents.learners}:
        raise ValueError("work without its learner")
    return contents


def _bounded_names(bundle: zipfile.ZipFile, path: Path) -> list[str]:
    members = [member for member in bundle.infolist() if not member.is_dir()]
    if (
        len(members) > MAX_FILES
        or any(member.file_size > MAX_FILE_MB * 10**6 for member in members)
        or sum(member.file_size for member in members) > 10**7 + MAX_EXPANSION * path.stat().st_size
    ):
        raise TutorError(f"{path.name} unpacks to far more than the tutor ever saves. Ask for a new copy.")
    # zipfile cannot bound what its other methods unpack.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise ValueError("unknown compression")
    return list(dict.fromkeys(member.filename for member in members))


def _owner(name: str) -> str | None:
    """The id of a page's learner, or None for one of the school's."""
    if match := _LEARNER_PAGE.fullmatch(name):
        return match[1]
    if _SCHOOL_PAGE.fullmatch(name):
        return None
    raise ValueError(f"{name} is no page")


def _shelf_for(store: Store, name: str) -> Shelf:
    shelves: list[Shelf] = [store.classes, store.materials]
    if match := _LEARNER_PAGE.fullmatch(name):
        notebook = Notebook(store, match[1])
        shelves = [notebook.turns(match[2])] if match[2] else notebook.fixed_shelves()
    folder = (store.folder / name).parent
    for shelf in shelves:
        if shelf.folder == folder:
            return shelf
    raise ValueError(f"{name} belongs on no shelf")


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.read_bytes() == data
    except OSError:
        return False


def _merge(bundle: zipfile.ZipFile, store: Store, contents: _Contents, revive: bool) -> None:
    for learner in contents.learners:
        Notebook(store, learner.id).create()
    # Each page is read again, because a whole school's would not fit in memory.
    for name in contents.changed_pages:
        shelf = _shelf_for(store, name)
        shelf.merge(parse_page(_read(bundle, name), shelf.kind.__name__, name), revive)


def _regroup(store: Store, school_class: SchoolClass, backed_up: list[Learner]) -> None:
    """Deleting a class let its pupils go and freed its name. Those who have joined no other come back."""
    for old in backed_up:
        if old.class_id == school_class.id and (notebook := store.open(old.id)).learner.class_id is None:
            notebook.update(class_id=old.class_id, fixed_level=old.fixed_level, assignment=old.assignment)
    taken = {other.name.casefold() for other in store.classes.all() if other.id != school_class.id}
    name = school_class.name
    while name.casefold() in taken:
        name += " (restored)"
    if name != school_class.name:
        store.classes.update(school_class.id, name=name)


def _read(bundle: zipfile.ZipFile, name: str) -> bytes:
    # With a size, so that a member that lies about its own is not unpacked in full.
    with bundle.open(name) as member:
        return member.read(MAX_FILE_MB * 10**6)


def _restore_profile(store: Store, name: str, content: bytes) -> None:
    path = store.folder / "profiles" / name
    with store.writing(path.parent):
        make_folder(path.parent)
        while path.exists() and path.read_bytes() != content:
            path = path.with_stem(f"{path.stem} (restored)")
        with replacing(path) as file:
            file.write(content)


def _is_replaceable(path: Path) -> bool:
    """An empty file or an earlier backup. Word and Excel files are zip files too."""
    if not zipfile.is_zipfile(path):
        return path.stat().st_size == 0
    with _open_zip(path) as bundle:
        return all(name.startswith(("learners/", "school/", "profiles/")) for name in bundle.namelist())


@contextmanager
def _new_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    if path.is_dir():
        raise TutorError(f"{path} is a folder. Give a file name that ends in .zip.")
    if path.suffix.lower() != ".zip" and path.exists() and not _is_replaceable(path):
        raise TutorError(f"{path.name} is another kind of file. Give a file name that ends in .zip.")
    # Harder compression would be most of the time that a backup takes.
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bundle:
        yield bundle


@contextmanager
def _open_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as bundle:
            yield bundle
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError):
        raise TutorError(
            f"{path.name} is damaged or was not made by the tutor. Ask for a new copy."
        ) from None
