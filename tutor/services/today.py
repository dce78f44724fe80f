"""What a learner finds on opening the app, and the one thing to do next."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from engine.grammar.catalogue import Catalogue
from engine.learning.level import proposed_level
from engine.learning.review import todays_cards
from engine.learning.targets import NextTarget, next_targets
from engine.levels import Level
from engine.models.choice import Server, parse_choice, where_text_goes
from engine.settings import has_chosen_model, load_settings
from engine.storage.records import Learner, Reading
from engine.storage.store import Notebook
from tutor.services.reading import assigned_readings, own_readings
from tutor.services.toolkit import Toolkit
from tutor.services.writing import PLACEMENT_TASK

Step = Literal["placement", "assigned", "level", "review", "read", "chat", "write"]

# Fewer cards than this can wait for company.
WORTH_A_REVIEW = 3
_NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Today:
    learner: Learner
    step: Step
    targets: list[NextTarget]
    cards: int
    assignment: str
    unread: list[Reading]
    """The teacher's readings that are not finished."""
    proposal: Level | None


def plan_today(notebook: Notebook, catalogue: Catalogue) -> Today:
    learner, assignment, proposal = notebook.learner, notebook.assignment(), proposed_level(notebook)
    cards = len(todays_cards(notebook))
    unread = [reading for reading in assigned_readings(notebook) if not reading.finished]
    waiting: dict[Step, object] = {
        "placement": not (learner.level_decided or learner.fixed_level or learner.class_id),
        "assigned": unread,
        "level": proposal,
        "review": cards >= WORTH_A_REVIEW,
    }
    step = next((step for step, due in waiting.items() if due), None) or _longest_ago(notebook)
    title = assignment.title if assignment else ""
    return Today(learner, step, next_targets(notebook, catalogue), cards, title, unread, proposal)


def _longest_ago(notebook: Notebook) -> Step:
    chats = [chat for chat in notebook.chats.latest(20) if chat.title]
    turns = [turn for chat in chats for turn in notebook.turns(chat.id).latest(1)]
    writings = [writing for writing in notebook.writings.latest(2) if writing.prompt != PLACEMENT_TASK]
    done: dict[Step, list[datetime]] = {
        "read": [reading.created for reading in own_readings(notebook, 1)],
        "chat": [turn.created for turn in turns],
        "write": [writing.created for writing in writings],
    }
    return min(done, key=lambda step: max(done[step], default=_NEVER))


def where_text_leaves() -> str:
    """Empty while the model is on this computer."""
    choice = parse_choice(load_settings().model)
    return where_text_goes(choice) if isinstance(choice, Server) and not choice.on_this_computer else ""


def warm_up(toolkit: Toolkit) -> None:
    """A download of gigabytes starts only once someone has agreed to it."""
    if has_chosen_model():
        toolkit.model.start()
        toolkit.corrector.start()
        # The first reading may come on a day with no network.
        toolkit.dictionary_files.start()
