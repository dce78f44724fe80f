"""Choosing what a learner practises next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.generation.plan import Plan
from engine.grammar.catalogue import Catalogue, Target
from engine.learning.limits import plan_within
from engine.learning.mastery import day_of, is_known
from engine.learning.practice import read_practice
from engine.learning.review import due_day
from engine.levels import LEVELS, Level
from engine.storage.store import Notebook

# A new target stays for this many sentences before it makes way, if the learner never takes it up.
SENTENCES_A_ROUND = 12

Reason = Literal["teacher", "chosen", "due", "hard", "next step"]


@dataclass(frozen=True)
class NextTarget:
    target: Target
    name: str
    reason: Reason


def next_targets(notebook: Notebook, catalogue: Catalogue, count: int = 3) -> list[NextTarget]:
    """The teacher's first, then the learner's own, those due for review, and then the next step up."""
    assignment = notebook.assignment()
    avoid = [target for target in (assignment.avoid if assignment else ()) if is_known(target, catalogue)]
    avoided = {construct.id for target in avoid for construct in catalogue.members(target)}
    level = notebook.learner.level
    chosen: list[NextTarget] = []
    covered: set[int] = set()
    for target, reason in _candidates(notebook, catalogue):
        ids = {construct.id for construct in catalogue.members(target, level)}
        is_wanted = reason in ("teacher", "chosen")
        if (
            ids - avoided
            and target not in (item.target for item in chosen)
            and (is_wanted or not ids & covered)
        ):
            chosen.append(NextTarget(target, catalogue.name(target), reason))
            topic = catalogue[target].topics[0] if isinstance(target, int) else target
            covered |= {construct.id for construct in catalogue.members(topic)}
            if len(chosen) == count:
                break
    return chosen


def plan_for(notebook: Notebook, targets: Sequence[Target]) -> Plan:
    """What steers this learner's chats and readings: their level, these targets and the teacher's limits."""
    return plan_within(notebook.assignment(), notebook.learner.level, targets)


def comes_unasked(topic: str, catalogue: Catalogue) -> bool:
    """Such as "statements" and "nouns": every beginner uses them, so they are no goal and no achievement."""
    return not catalogue.topics[topic].invitations and catalogue.members(topic)[0].level is Level.A1


def _candidates(notebook: Notebook, catalogue: Catalogue) -> Iterator[tuple[Target, Reason]]:
    practice = read_practice(notebook, catalogue)
    learner, assignment = notebook.learner, notebook.assignment()

    def met(target: Target) -> int:
        return practice[target].sentences

    goals = [goal for goal in (assignment.goals if assignment else ()) if is_known(goal.target, catalogue)]
    # Each gets its weight's share of the practice, and one that is mastered waits behind the others.
    goals.sort(key=lambda goal: (practice[goal.target].is_mastered, (met(goal.target) + 1) / goal.weight))
    yield from ((goal.target, "teacher") for goal in goals)
    own = [target for target in learner.practise if is_known(target, catalogue)]
    yield from ((target, "chosen") for target in sorted(own, key=met))

    today = day_of(notebook.store.clock())
    cards = sorted((card for card in notebook.cards.all() if card.kind == "construct"), key=due_day)
    scheduled = {card.exercise.target: due_day(card) for card in cards}
    for target, due in scheduled.items():
        if due <= today and target is not None and is_known(target, catalogue):
            yield target, "due"

    for topic in catalogue.topics.values():
        if topic.invitations and topic.name not in scheduled and practice[topic.name].is_hard:
            yield topic.name, "hard"

    # Easier levels come last, for a learner at C2 who has nothing higher left.
    for level in dict.fromkeys([learner.level, learner.level.shifted(1), *LEVELS[learner.level.rank :: -1]]):
        steps = [step for step in _steps(catalogue, level) if step not in scheduled]
        for step in sorted(steps, key=lambda step: met(step) // SENTENCES_A_ROUND):
            if not practice[step].is_mastered:
                yield step, "next step"


def _steps(catalogue: Catalogue, level: Level) -> list[Target]:
    """What the tutor can steer towards at a level: topics that start there, then single constructs."""
    topics: list[Target] = []
    constructs: list[Target] = []
    for topic in catalogue.topics:
        members = [construct for construct in catalogue.members(topic) if construct.reliable]
        steerable = [construct.id for construct in members if construct.level == level and construct.openers]
        if steerable and members[0].level == level and not comes_unasked(topic, catalogue):
            topics.append(topic)
        constructs += steerable
    return list(dict.fromkeys(topics + constructs))
