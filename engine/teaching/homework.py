"""Importing a folder of pupils' writing as evidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path, PurePath
from threading import Event
from typing import TYPE_CHECKING

from engine.documents import OTHER_FORMATS, PHOTOS, SUFFIXES, documents_in, read_document
from engine.errors import TutorError
from engine.generation.safety import needs_a_person
from engine.grammar.detector import Detector
from engine.learning.level import record_assessment
from engine.learning.recording import homework_id, record_text
from engine.models.background import check
from engine.models.interface import OnProgress, Progress
from engine.storage.records import Learner
from engine.storage.store import Store
from engine.teaching.authors import Authors
from engine.teaching.classes import labels

if TYPE_CHECKING:
    from engine.assessment.corrector import Corrector
    from engine.assessment.level import Assessor

MAX_FILES, MAX_WORDS = 20_000, 5000


class State(StrEnum):
    WAITING = "not marked yet"
    IMPORTED = "imported"
    KNOWN = "imported before"
    UNCLAIMED = "pupil not known"
    FAILED = "not imported"


@dataclass(frozen=True)
class Homework:
    path: Path
    name: str
    """Its path inside the folder."""
    state: State
    text: str = ""
    pupil: Learner | None = None
    candidates: Sequence[Learner] = ()
    note: str = ""

    @property
    def is_saved(self) -> bool:
        return self.state in (State.IMPORTED, State.KNOWN)

    def by(self, pupil: Learner) -> "Homework":
        return replace(self, state=State.WAITING, pupil=pupil, note="")


@dataclass(frozen=True)
class Marker:
    detector: Detector
    corrector: "Corrector"
    assessor: "Assessor"


def collect_homework(
    store: Store,
    class_id: str,
    source: Path,
    on_progress: OnProgress,
    stop: Event,
    author: Learner | None = None,
) -> list[Homework]:
    """Reads a folder or one file, and works out whose each text is. Saves nothing and needs no model."""
    if not (pupils := store.learners(class_id)):
        raise TutorError("This class has no pupils yet. Import its list first.")
    if not source.exists():
        raise TutorError(f"There is no file or folder {source}. Check its name.")
    # What cannot be read is listed too, or its pupil would seem to have handed in nothing.
    paths = [source] if source.is_file() else documents_in(source, SUFFIXES + OTHER_FORMATS + PHOTOS)
    folder = source.parent if source.is_file() else source
    if not 0 < len(paths) <= MAX_FILES:
        problem = f"more than {MAX_FILES:,} files" if paths else "no .docx, .txt or .md files"
        raise TutorError(f"{source} has {problem} in it. Choose the folder that holds the homework.")
    authors, names = Authors(pupils), labels(pupils)
    found: list[Homework] = []
    for path in paths:
        check(stop)
        on_progress(Progress("Reading the files", len(found), len(paths)))
        item = _read(path, str(path.relative_to(folder)))
        if item.state is State.WAITING:
            candidates = [author] if author else authors.of(PurePath(item.name), item.text)
            item = _placed(store, item, candidates, pupils, names)
        found.append(item)
    return found


def mark_homework(
    store: Store,
    found: Sequence[Homework],
    marker: Callable[[], Marker],
    on_progress: OnProgress,
    stop: Event,
) -> Iterator[Homework]:
    """Each file, once it is saved or has failed. The marker is loaded only if there is something to mark."""
    total, done = sum(item.state is State.WAITING for item in found), 0
    tools = marker() if total else None
    for item in found:
        if tools and item.pupil and item.state is State.WAITING:
            check(stop)
            on_progress(Progress(f"Marking text {done + 1} of {total}", done, total))
            try:
                item = _marked(store, item, item.pupil, tools)
            except TutorError as error:
                item = replace(item, state=State.FAILED, note=str(error))
            done += 1
        yield item


def forget_homework(store: Store, pupil_id: str, evidence_id: str) -> None:
    """For a text that was given to the wrong pupil."""
    notebook = store.open(pupil_id)
    notebook.evidence.remove(evidence_id)
    notebook.estimates.remove(evidence_id)


def tally(found: Sequence[Homework]) -> str:
    counts = {state: sum(item.state is state for item in found) for state in State}
    return "Files: " + ", ".join(f"{count} {state}" for state, count in counts.items() if count) + "."


def _read(path: Path, name: str) -> Homework:
    # A name that is not valid text could be neither shown nor saved.
    name = name.encode(errors="replace").decode()
    try:
        text = read_document(path)
        if not any(map(str.isalpha, text)):
            raise TutorError("It has no text in it. A photo of handwriting cannot be read.")
        if len(text.split()) > MAX_WORDS:
            raise TutorError(f"It has more than {MAX_WORDS:,} words. Split it into parts.")
    except TutorError as error:
        return Homework(path, name, State.FAILED, note=str(error))
    return Homework(path, name, State.WAITING, text)


def _placed(
    store: Store, item: Homework, candidates: list[Learner], pupils: list[Learner], names: dict[str, str]
) -> Homework:
    id = homework_id(item.text)
    for pupil in candidates or pupils:
        if store.open(pupil.id).evidence.get(id):
            return replace(item, state=State.KNOWN, pupil=pupil)
    if len(candidates) == 1:
        return item.by(candidates[0])
    could_be = " or ".join(names[pupil.id] for pupil in candidates[:4])
    note = f"It could be by {could_be}." if candidates else "Its name matches nobody in this class."
    return replace(item, state=State.UNCLAIMED, candidates=candidates, note=note)


def _marked(store: Store, item: Homework, pupil: Learner, marker: Marker) -> Homework:
    from engine.assessment.level import NOT_ENGLISH

    if needs_a_person(item.text):
        # As evidence, its words could be shown to the class among the common errors.
        raise TutorError("Please read this one yourself: it may tell of harm.")
    notebook, analysis = store.open(pupil.id), marker.detector.analyze(item.text)
    copyable = [material.reading.text for material in notebook.materials()]
    assessment = marker.assessor.assess(analysis, copyable)
    if assessment.reason == NOT_ENGLISH:
        raise TutorError("It does not seem to be in English.")
    correction = marker.corrector.correct(analysis)
    try:
        written = min(datetime.fromtimestamp(item.path.stat().st_mtime, UTC), store.clock())
    except OSError:
        written = store.clock()
    record_text(
        notebook,
        marker.detector,
        analysis,
        correction,
        "homework",
        tutor_texts=copyable,
        title=item.name,
        written=written,
    )
    if not notebook.evidence.get(homework_id(item.text)):
        raise TutorError("It is too short, or only copies the reading.")
    record_assessment(notebook, assessment, "homework", item.text)
    return replace(item, state=State.IMPORTED)
