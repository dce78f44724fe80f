"""Matching a class list with the pupils who are already there, and adding the rest."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from engine.errors import TutorError
from engine.levels import Level
from engine.storage.records import Learner, SchoolClass
from engine.storage.store import Store
from engine.teaching.classes import BY_ID, BY_NAME, add_class, class_called, school_id
from engine.teaching.names import bare_words, same_form
from engine.teaching.roster import RosterLine


@dataclass(frozen=True)
class Enrolment:
    school_class: SchoolClass
    added: int
    updated: int
    unchanged: int

    def __str__(self) -> str:
        counts = {"added": self.added, "updated": self.updated, "already here": self.unchanged}
        parts = (f"{count} {what}" for what, count in counts.items() if count)
        return f"Pupils of {self.school_class.name}: {', '.join(parts)}."


def enrol(store: Store, class_name: str, roster: Sequence[RosterLine]) -> Enrolment:
    """Adds those who are not yet in the class, which is made if need be. A failure changes nothing."""
    # Its own lock: holding the school's while taking a learner's could block a pupil's app for good.
    with store.writing(store.folder / "enrolment"), ExitStack() as undo:
        school_class = class_called(store, class_name)
        pairs = _paired(_once_each(roster), store.learners(school_class.id) if school_class else [])
        if school_class is None:
            school_class = add_class(store, class_name)
            undo.callback(store.classes.remove, school_class.id)
        added = updated = 0
        for line, pupil in pairs:
            if pupil is None:
                new = Learner(name=line.name, class_id=school_class.id, chosen_level=line.level or Level.A2)
                notebook = store.add_learner(new.model_copy(update=_news(line, new)))
                undo.callback(store.delete_learner, notebook.id)
                added += 1
            elif changes := _news(line, pupil):
                notebook = store.open(pupil.id)
                notebook.update(**changes)
                undo.callback(notebook.update, **{field: getattr(pupil, field) for field in changes})
                updated += 1
        undo.pop_all()
    return Enrolment(school_class, added, updated, len(pairs) - added - updated)


def _news(line: RosterLine, pupil: Learner) -> dict[str, object]:
    """A level counts only when the list's has changed, so an old list undoes nothing set by hand since."""
    news: dict[str, object] = {}
    key = BY_ID + line.id if line.id else pupil.roster_key or BY_NAME + _sorted_name(line.name)
    if key != pupil.roster_key:
        news["roster_key"] = key
    if line.level and line.level != pupil.roster_level:
        news |= {"roster_level": line.level, "fixed_level": line.level}
    return news


def _sorted_name(name: str) -> str:
    """The same for "Ana García" and "GARCIA, Ana"."""
    return " ".join(sorted(bare_words(name)))


def _once_each(roster: Sequence[RosterLine]) -> list[RosterLine]:
    lines: dict[object, RosterLine] = {}
    for position, line in enumerate(roster):
        first = lines.setdefault(line.id or position, line)
        if (_sorted_name(first.name), first.level) != (_sorted_name(line.name), line.level):
            raise TutorError(
                f"{line.place}: “{line.id}” is on an earlier row too, for {first.name}. Correct one of them."
            )
    return list(lines.values())


def _paired(lines: list[RosterLine], pupils: list[Learner]) -> list[tuple[RosterLine, Learner | None]]:
    """Each line with the pupil that it already is. The surest signs are tried first."""
    found: dict[int, Learner] = {}
    free = {pupil.id: pupil for pupil in pupils}

    def pair(of_line: Callable[[RosterLine], object], of_pupil: Callable[[Learner], object]) -> None:
        waiting: dict[object, list[Learner]] = {}
        for pupil in free.values():
            waiting.setdefault(of_pupil(pupil), []).append(pupil)
        for position, line in enumerate(lines):
            if position not in found and (sign := of_line(line)):
                fitting = (p for p in waiting.get(sign, ()) if p.id in free and _may_be(line, p))
                if match := next(fitting, None):
                    found[position] = free.pop(match.id)

    pair(lambda line: line.id, school_id)
    for position, pupil in found.items():
        if not set(bare_words(lines[position].name)) & set(bare_words(pupil.name)):
            line = lines[position]
            raise TutorError(
                f"{line.place}: “{line.id}” is {line.name} here, but {pupil.name} in the class. "
                "Correct it, or delete that column."
            )
    pair(lambda line: (same_form(line.name), line.level), lambda p: (same_form(p.name), p.roster_level))
    pair(lambda line: same_form(line.name), lambda pupil: same_form(pupil.name))
    pair(lambda line: _sorted_name(line.name), lambda pupil: _sorted_name(pupil.name))
    pair(lambda line: BY_NAME + _sorted_name(line.name), lambda pupil: pupil.roster_key)
    return [(line, found.get(position)) for position, line in enumerate(lines)]


def _may_be(line: RosterLine, pupil: Learner) -> bool:
    """Two different numbers, or two different addresses, are two pupils."""
    known = school_id(pupil)
    return not (line.id and known) or line.id == known or ("@" in line.id) != ("@" in known)
