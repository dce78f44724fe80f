"""The built-in profiles, and the teacher's own in the data folder."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

import profiles
from engine.errors import TutorError
from engine.grammar.catalogue import read_yaml
from engine.storage.files import make_folder, replacing, saving
from engine.storage.store import Store
from engine.teaching.classes import update_assignments
from engine.teaching.names import file_name, free_path, named, same_form
from engine.teaching.profile import Profile
from engine.teaching.profile_files import profile_text, read_profile

SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Listed:
    """A file with a mistake in it has a `problem` and no profile."""

    path: Path
    is_own: bool
    profile: Profile | None = None
    problem: str = ""

    @property
    def name(self) -> str:
        return self.profile.name if self.profile else self.path.stem

    def opened(self) -> Profile:
        if self.profile is None:
            raise TutorError(self.problem)
        return self.profile


class Library:
    def __init__(self, store: Store) -> None:
        self._store, self.folder = store, store.folder / "profiles"

    def all(self) -> list[Listed]:
        """The teacher's own by name, then the built-in ones by level."""
        own = (_entry(path, True) for path in _profile_paths(self.folder))
        return [*sorted(own, key=lambda item: same_form(item.name)), *_built_in()]

    def find(self, name: str) -> Listed:
        """By its name, its file's name, or the path of any profile."""
        path = Path(name)
        if name.lower().endswith(SUFFIXES) and (path.is_file() or len(path.parts) > 1):
            return _entry(path, path.resolve().parent == self.folder.resolve())
        listed = self.all()
        labels = [(item.name, item) for item in listed] + [(item.path.stem, item) for item in listed]
        return named(re.sub(r"\.ya?ml$", "", name), labels, "profile")

    def save(self, profile: Profile, over: Listed | None = None) -> Listed:
        """Saves a new profile, or one in place of `over`. Those who had that one get the changes."""
        if over and not over.is_own:
            raise TutorError(f"“{over.name}” is not in your own profiles. Copy it, and change the copy.")
        with self._store.writing(self.folder):
            is_new_name = not over or same_form(over.name) != same_form(profile.name)
            if is_new_name and same_form(profile.name) in self._names():
                raise TutorError(f"There is already a profile called “{profile.name}”. Choose another name.")
            path = over.path if over else free_path(self.folder, file_name(profile.name), ".yaml")
            make_folder(self.folder)
            with replacing(path) as file:
                file.write(profile_text(profile).encode())
        if over:
            update_assignments(self._store, over.name, profile.assignment())
        return Listed(path, True, profile)

    def name_for_copy(self, name: str) -> str:
        """After "Unit 5" comes "Unit 6"."""
        numbered = re.fullmatch(r"(\D*\s)(\d{1,3})", name)
        stem, last = (numbered[1], int(numbered[2])) if numbered else (f"{name[:190]} ", 1)
        taken = self._names()
        return next(new for number in count(last + 1) if same_form(new := f"{stem}{number}") not in taken)

    def delete(self, item: Listed) -> None:
        """Classes and materials keep their copy of it."""
        if not (item.is_own and item.path.exists()):
            raise TutorError(f"“{item.name}” is not one of your own profiles, so it cannot be deleted.")
        with self._store.writing(self.folder), saving(self.folder):
            item.path.unlink(missing_ok=True)

    def _names(self) -> set[str]:
        return {same_form(item.name) for item in self.all()}


@cache
def _built_in() -> list[Listed]:
    # These have no mistakes to locate, so they can come from the catalogue's cache.
    paths = _profile_paths(Path(profiles.__file__).parent)
    return [Listed(path, False, Profile.checked(read_yaml(path))) for path in paths]


def _profile_paths(folder: Path) -> list[Path]:
    paths = (path for path in folder.glob("[!.]*") if path.suffix in SUFFIXES)
    return sorted(paths, key=lambda path: path.stem)


def _entry(path: Path, is_own: bool) -> Listed:
    try:
        return Listed(path, is_own, read_profile(path))
    except TutorError as error:
        return Listed(path, is_own, problem=str(error))
