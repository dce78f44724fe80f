"""A teacher's texts: writing them, changing a sentence, approving and assigning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random
from threading import Event
from typing import TYPE_CHECKING, cast

from engine.errors import TutorError
from engine.generation.boundaries import split_sentences
from engine.generation.plan import Plan
from engine.generation.request import MAX_WORDS, Kind, Request
from engine.grammar.catalogue import Catalogue
from engine.grammar.detector import Detector
from engine.learning.limits import plan_within
from engine.learning.mastery import is_known
from engine.levels import Level
from engine.storage.records import Exercise, Material, Reading, tidy_name
from engine.storage.store import Store
from engine.teaching.checking import CheckedSentence, Fit, fit_of
from engine.teaching.classes import labels
from engine.teaching.profile import Profile

if TYPE_CHECKING:
    from engine.generation.loop import Writer

EXERCISES_OF_A_KIND = 5
TITLE_WORDS = 10
LONGEST = 3 * MAX_WORDS

_SPEAKER = re.compile(r"[A-Z][a-z]+: ")


def write_material(
    writer: "Writer", request: Request, profile: Profile, level: Level, stop: Event
) -> Iterator[str | Material]:
    """Yields the text so far, sentence by sentence, and then the material, which is not yet saved."""
    from engine.generation.reading import write_reading

    written = ""
    for sentence in write_reading(writer, request, profile.plan(level), stop):
        yield (written := written + sentence.text)
    title, _, text = written.partition("\n")
    yield make_material(title, text, profile, level, writer.detector, request)


def make_material(
    title: str, text: str, profile: Profile, level: Level, detector: Detector, request: Request | None = None
) -> Material:
    """Of any text, with exercises on the profile's targets. It is not yet saved."""
    if not title.strip():
        raise TutorError("Give the reading a title.")
    reading = Reading(
        title=tidy_name(title),
        text="",
        level=level,
        topic=request.topic.strip() if request else "",
        kind=request.kind if request else "",
        targets=list(profile.plan(level).targets),
    )
    reading = _with_text(reading, text, detector)
    return Material(reading=reading, profile=profile.name, limits=profile.assignment(level))


def split_title(text: str) -> tuple[str, str]:
    """A short first line that is no sentence is the title."""
    first, _, rest = text.strip().partition("\n")
    is_title = rest.strip() and len(first.split()) <= TITLE_WORDS and not first.rstrip().endswith((".", ","))
    return (first, rest) if is_title and not _SPEAKER.match(first) else ("", text)


def all_materials(store: Store) -> list[Material]:
    """The newest first."""
    return list(store.materials.newest_first())


def material_fit(material: Material, catalogue: Catalogue) -> Fit:
    """From what is stored, so it needs neither the parser nor a model."""
    reading = material.reading
    spans = list(pairwise(accumulate(map(len, split_sentences(reading.text)), initial=0)))
    return fit_of(reading.text, spans, reading.hits, _plan(material, catalogue), catalogue, reading.topic)


def edit_sentence(store: Store, material: Material, position: int, text: str, detector: Detector) -> Material:
    """An empty text deletes it. These are the teacher's own words, so an approval stays."""
    return _saved(store, material, _replaced(material, position, " ".join(text.split()), detector))


def with_new_sentence(material: Material, position: int, writer: "Writer", stop: Event) -> Reading:
    """Saves nothing, so that it can be stopped at any point."""
    from engine.generation.reading import rewrite_sentence

    reading, catalogue = material.reading, writer.detector.catalogue
    old = _sentence(material, position, catalogue)
    speaker = found[0] if (found := _SPEAKER.match(old.text)) else ""
    request = Request(reading.topic or reading.title, cast(Kind, reading.kind or "article"))
    before = reading.text[: old.start] + speaker
    new = rewrite_sentence(
        writer, request, _plan(material, catalogue), before, old.text[len(speaker) :], stop
    )
    return _replaced(material, position, speaker + new.text.strip(), writer.detector)


def save_unread(store: Store, material: Material, reading: Reading) -> Material:
    """The teacher has not read what the model wrote, so an approval is withdrawn."""
    return _saved(store, material, reading, approved=False)


def revert(store: Store, material: Material, earlier: Material) -> Material:
    return _saved(store, material, earlier.reading, approved=earlier.approved)


def retitle(store: Store, material: Material, title: str) -> Material:
    return _saved(store, material, material.reading.model_copy(update={"title": tidy_name(title)}))


def add_question(store: Store, material: Material, question: str, answer: str) -> Material:
    """Several right answers are parted by semicolons."""
    answers = [part.strip() for part in answer.split(";") if part.strip()]
    if not (question.strip() and answers):
        raise TutorError("Type a question and its answer.")
    own = Exercise(kind="question", prompt=question.strip(), answers=answers)
    exercises = sorted([*material.reading.exercises, own], key=lambda item: item.kind != "question")
    return _saved(store, material, material.reading.model_copy(update={"exercises": exercises}))


def drop_exercise(store: Store, material: Material, exercise: Exercise) -> Material:
    kept = [other for other in material.reading.exercises if other != exercise]
    return _saved(store, material, material.reading.model_copy(update={"exercises": kept}))


def approve(store: Store, material: Material, approved: bool = True) -> Material:
    """Pupils see only what is approved, and only the text that the teacher was looking at."""
    return _saved(store, material, material.reading, approved=approved)


def assign_material(store: Store, material: Material, ids: Sequence[str]) -> Material:
    """Adds classes and pupils to those who have it."""
    readers = _require_approved(store, material).assigned_to
    return store.materials.update(material.id, assigned_to=list(dict.fromkeys([*readers, *ids])))


def take_back(store: Store, material: Material) -> Material:
    return store.materials.update(material.id, assigned_to=[])


def versions(store: Store, material: Material) -> list[Material]:
    """It and the newest approved text of each other level on the same topic and profile, easiest first."""

    def subject(item: Material) -> tuple[str, str, str]:
        return item.reading.topic or item.reading.title, item.reading.kind, item.profile

    others = [item for item in store.materials.all() if item.approved and subject(item) == subject(material)]
    by_level = {item.reading.level: item for item in (*others, material)}
    return [by_level[level] for level in sorted(by_level)]


def assign_by_level(store: Store, material: Material, class_id: str) -> dict[Level, int]:
    """Each pupil gets only the hardest version that is not above them, or else the easiest."""
    by_level = {version.reading.level: version for version in versions(store, material)}
    groups: dict[Level, list[str]] = {level: [] for level in by_level}
    for pupil in store.learners(class_id):
        groups[max((level for level in groups if level <= pupil.level), default=min(groups))].append(pupil.id)
    _require_approved(store, material)
    replaced = {class_id}.union(*groups.values())
    for level, version in by_level.items():
        others = [id for id in store.materials[version.id].assigned_to if id not in replaced]
        store.materials.update(version.id, assigned_to=[*others, *groups[level]])
    return {level: len(ids) for level, ids in groups.items()}


def shares_in_words(shares: dict[Level, int]) -> str:
    return f"Pupils for each text: {', '.join(f'{level}: {pupils}' for level, pupils in shares.items())}."


def reader_names(store: Store) -> dict[str, str]:
    """For each id that a material can be assigned to."""
    return {item.id: item.name for item in store.classes.all()} | labels(store.learners())


def standing(material: Material, names: dict[str, str]) -> str:
    readers = [names[id] for id in material.assigned_to if id in names]
    who = ", ".join(readers) if len(readers) < 3 else f"{readers[0]} and {len(readers) - 1} more"
    if not material.approved:
        return "Draft, hidden from pupils" if readers else "Draft"
    return f"Assigned to {who}" if readers else "Approved"


def _require_approved(store: Store, material: Material) -> Material:
    if not (current := store.materials[material.id]).approved:
        raise TutorError(f"“{current.reading.title}” is not approved yet. Read it and approve it first.")
    return current


def _plan(material: Material, catalogue: Catalogue) -> Plan:
    reading = material.reading
    plan = plan_within(material.limits, reading.level, [t for t in reading.targets if is_known(t, catalogue)])
    return replace(plan, avoid=tuple(target for target in plan.avoid if is_known(target, catalogue)))


def _sentence(material: Material, position: int, catalogue: Catalogue) -> CheckedSentence:
    sentences = material_fit(material, catalogue).sentences
    if not 0 <= position < len(sentences):
        raise TutorError(f"There is no sentence {position + 1}. Choose one from 1 to {len(sentences)}.")
    return sentences[position]


def _replaced(material: Material, position: int, new: str, detector: Detector) -> Reading:
    old, text = _sentence(material, position, detector.catalogue), material.reading.text
    before, after = text[: old.start], text[old.start + len(old.text) :]
    if not new:
        # Of the gaps on either side, the wider stays, so that no paragraph is lost.
        gaps = before[len(before.rstrip()) :], after[: len(after) - len(after.lstrip())]
        before, new, after = before.rstrip(), max(gaps, key=lambda gap: gap.count("\n")), after.lstrip()
    return _with_text(material.reading, before + new + after, detector)


def _with_text(reading: Reading, text: str, detector: Detector) -> Reading:
    """Exercises on sentences that have not changed stay as the teacher left them."""
    from engine.learning.exercises import make_exercises

    if not 0 < len(text.split()) <= LONGEST:
        raise TutorError(
            f"A reading needs from 1 to {LONGEST:,} words, and this would have {len(text.split()):,}."
        )
    analysis = detector.analyze(text.strip())
    ids = {hit.id for hit in analysis.hits}
    known = (target for target in reading.targets if is_known(target, detector.catalogue))
    found = [
        target for target in known if any(member.id in ids for member in detector.catalogue.members(target))
    ]
    made = make_exercises(analysis, found, detector.catalogue, Random(0), EXERCISES_OF_A_KIND)
    old, new = " ".join(reading.text.split()), " ".join(text.split())
    exercises = [item for item in reading.exercises if item.sentence in new]
    exercises += [item for item in made if item.sentence not in old]
    exercises.sort(key=lambda item: (["question", "gap", "order"].index(item.kind), new.find(item.sentence)))
    return reading.model_copy(update={"text": analysis.text, "hits": analysis.hits, "exercises": exercises})


def _saved(store: Store, material: Material, reading: Reading, **changes: object) -> Material:
    with store.writing(store.materials.folder.parent):
        if store.materials[material.id].reading.text != material.reading.text:
            raise TutorError("Someone has just changed this text. Open it again to see what it says now.")
        return store.materials.update(material.id, reading=reading, **changes)
