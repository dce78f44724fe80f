"""Classes and their pupils."""

from collections import Counter
from collections.abc import Iterable

from engine.errors import TutorError
from engine.learning.level import level_history
from engine.levels import Level
from engine.storage.records import Assignment, Learner, SchoolClass
from engine.storage.store import Store
from engine.teaching.names import named, same_form

REGISTER = ["Name", "Level", "Writing suggests", "Own profile"]

# How a roster key starts, when it is the school's id for a pupil and when it is only their name.
BY_ID, BY_NAME = "id:", "name:"


def all_classes(store: Store) -> list[SchoolClass]:
    return sorted(store.classes.all(), key=lambda school_class: same_form(school_class.name))


def find_class(store: Store, name: str) -> SchoolClass:
    return named(name, ((item.name, item) for item in all_classes(store)), "class")


def class_called(store: Store, name: str) -> SchoolClass | None:
    return next((item for item in store.classes.all() if same_form(item.name) == same_form(name)), None)


def add_class(store: Store, name: str) -> SchoolClass:
    with store.writing(store.classes.folder.parent):
        _require_free(store, name)
        return store.classes.add(SchoolClass(name=name))


def rename_class(store: Store, class_id: str, name: str) -> SchoolClass:
    with store.writing(store.classes.folder.parent):
        _require_free(store, name, class_id)
        return store.classes.update(class_id, name=name)


def delete_class(store: Store, class_id: str) -> None:
    """Its pupils keep their work, as learners in no class."""
    for pupil in store.learners(class_id):
        move_pupil(store, pupil.id, None)
    store.classes.remove(class_id)


def labels(pupils: Iterable[Learner]) -> dict[str, str]:
    """A different name for each id. Namesakes get the school's id for them, or else a number."""
    pupils = list(pupils)
    namesakes, seen, found = Counter(same_form(pupil.name) for pupil in pupils), Counter[str](), {}
    for pupil in pupils:
        seen[name := same_form(pupil.name)] += 1
        found[pupil.id] = (
            f"{pupil.name} ({school_id(pupil) or seen[name]})" if namesakes[name] > 1 else pupil.name
        )
    return found


def school_id(pupil: Learner) -> str:
    key = pupil.roster_key
    return key.removeprefix(BY_ID).removesuffix(".0") if key.startswith(BY_ID) else ""


def find_pupil(store: Store, class_id: str, name: str) -> Learner:
    pupils = store.learners(class_id)
    return named(name, zip(labels(pupils).values(), pupils, strict=True), "pupil")


def move_pupil(store: Store, pupil_id: str, class_id: str | None) -> None:
    """Out of every class, the teacher's level and profile no longer bind them."""
    notebook = store.open(pupil_id)
    if class_id:
        notebook.update(class_id=class_id)
    else:
        notebook.update(class_id=None, assignment=None, fixed_level=None, chosen_level=notebook.learner.level)


def fix_level(store: Store, pupil_id: str, level: Level | None) -> None:
    """With None the pupil stays where they are, and may change it."""
    notebook = store.open(pupil_id)
    notebook.update(fixed_level=level, chosen_level=level or notebook.learner.level)


def assign_profile(store: Store, to: SchoolClass | Learner, assignment: Assignment | None) -> None:
    """A pupil's own takes the place of the class's."""
    if isinstance(to, SchoolClass):
        store.classes.update(to.id, assignment=assignment)
    else:
        store.open(to.id).update(assignment=assignment)


def update_assignments(store: Store, title: str, assignment: Assignment) -> None:
    holders: list[SchoolClass | Learner] = [*store.classes.all(), *store.learners()]
    for holder in holders:
        if holder.assignment and holder.assignment.title == title:
            assign_profile(store, holder, assignment)


def register(store: Store, class_id: str) -> list[tuple[Learner, list[str]]]:
    """Each pupil, with what goes under the headings of `REGISTER`."""
    pupils = store.learners(class_id)
    names = labels(pupils)

    def cells(pupil: Learner) -> list[str]:
        level = f"{pupil.level} {'fixed' if pupil.fixed_level else 'not fixed'}"
        own = pupil.assignment.title if pupil.assignment else ""
        return [names[pupil.id], level, _estimated_level(store, pupil.id), own]

    return [(pupil, cells(pupil)) for pupil in pupils]


def _estimated_level(store: Store, pupil_id: str) -> str:
    """What the pupil's own writing suggests, and on how much. It never changes their level."""
    if not (history := level_history(store.open(pupil_id))):
        return ""
    span = "–".join(dict.fromkeys(Level.nearest(score) for score in (history[-1].low, history[-1].high)))
    return f"{span} from {len(history)} {'texts' if len(history) > 1 else 'text'}"


def _require_free(store: Store, name: str, own_id: str = "") -> None:
    if (other := class_called(store, name)) and other.id != own_id:
        raise TutorError(f"There is already a class called “{other.name}”. Choose another name.")
