"""Whether storage slows down with use: `python -m benchmarks.storage`.

Old and new data are timed in turns within one run, so that the state of the disk is the same for both.
"""

import os
import tempfile
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

from engine.assessment.results import Edit
from engine.grammar.catalogue import Catalogue, load_catalogue
from engine.grammar.detector import Hit
from engine.learning.practice import read_practice, summary_path
from engine.learning.progress import summarise
from engine.storage import records as r
from engine.storage.pages import Entry
from engine.storage.shelf import PAGE_SIZE, Shelf, keyed
from engine.storage.store import Notebook, Store
from tutor.services.today import plan_today

SENTENCE = "Last weekend my brother and I walked to the old market near the river"
START = datetime.now(UTC) - timedelta(days=366)
TURNS_A_DAY, CARDS_A_DAY, HITS_A_SENTENCE = 12, 3, 15
MISTAKE = Edit(
    30, 36, "went", "R:VERB:TENSE", "Verb tense", "It is in the past.", "When?", "past simple", 0.9
)
SHARE_WITH_A_MISTAKE = 0.2


class Filler:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.chance = catalogue, Random(0)
        self.constructs = [construct for construct in catalogue if construct.level <= "B1"]

    def evidence(self, sentences: int, day: int = 0) -> r.Evidence:
        def sentence() -> r.SentenceEvidence:
            found = self.chance.sample(self.constructs, HITS_A_SENTENCE)
            uses = [r.Use(construct.id, r.Outcome.CORRECT, 0, 12) for construct in found]
            mistakes = [MISTAKE] * (self.chance.random() < SHARE_WITH_A_MISTAKE)
            return r.SentenceEvidence.of(f"{SENTENCE} {self.chance.random()}.", uses, mistakes)

        return r.Evidence(
            created=START + timedelta(day), source="chat", sentences=[sentence() for _ in range(sentences)]
        )

    def turn(self) -> r.Turn:
        found = self.chance.sample(self.constructs, HITS_A_SENTENCE)
        hits = [Hit(construct.id, construct.level, 0, 12, True) for construct in found]
        return r.Turn(role="user", text=SENTENCE, hits=hits)

    def save_turn(self, notebook: Notebook, chat_id: str) -> None:
        notebook.turns(chat_id).add(self.turn())
        notebook.evidence.add(self.evidence(1))

    def learner(self, folder: Path, days: int, turns: int) -> Notebook:
        notebook = Store(folder).add_learner(r.Learner(name="Ana"))
        fill(notebook.chats, [r.Chat(title="A chat")] * days)
        for chat in notebook.chats.all():
            fill(notebook.turns(chat.id), (self.turn() for _ in range(turns)))
        fill(notebook.evidence, (self.evidence(1, day) for day in range(days - 1) for _ in range(turns)))
        # As daily use leaves it: the last plan was made before the last day's chat.
        read_practice(notebook, self.catalogue)
        for _ in range(turns):
            notebook.evidence.add(self.evidence(1, days - 1))
        dates = (START + timedelta(day) for day in range(days))
        fill(
            notebook.estimates,
            (r.LevelEstimate(created=at, score=1, spread=1, source="chat") for at in dates),
        )
        exercise = r.Exercise(kind="gap", prompt=SENTENCE, answers=["walked"])
        card = r.Card(kind="word", title="walk", note="", exercise=exercise)
        fill(notebook.cards, (card.model_copy(update={"id": keyed(n)}) for n in range(days * CARDS_A_DAY)))
        return notebook


def fill(shelf: Shelf, records: Iterable[r.Record]) -> None:
    """The pages that adding each record to an empty shelf would make, with one write for each page."""
    shelf.merge(
        Entry(
            id=record.id or f"{number // PAGE_SIZE}-{number:016x}",
            added=number,
            fields=record.model_dump(mode="json", exclude={"id"}),
        )
        for number, record in enumerate(records)
    )


def open_learner(folder: Path) -> None:
    """From nothing to the profile, the assignment, and the end of the last chat with its draft."""
    store = Store(folder)
    notebook = store.open(store.learners()[0].id)
    notebook.assignment()
    [chat] = notebook.chats.latest(1)
    notebook.turns(chat.id).latest(TURNS_A_DAY)
    notebook.draft(chat.id)


def compare(what: str, calls: dict[str, Callable[[], object]], rounds: int) -> None:
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            times[name].append(1000 * (time.perf_counter() - start))
    medians = {name: median(taken) for name, taken in times.items()}
    first = next(iter(medians.values()))
    print(f"{what}:", ", ".join(f"{name} {ms:.1f} ms ({ms / first:.2f}x)" for name, ms in medians.items()))


def main() -> None:
    catalogue = load_catalogue()
    filler = Filler(catalogue)
    with tempfile.TemporaryDirectory() as scratch:
        ages = {"day one": (1, TURNS_A_DAY), "a year": (365, TURNS_A_DAY), "a 500-turn chat": (1, 500)}
        # Only the filling skips the wait for the disk.
        with patch.object(os, "fsync"):
            learners = {name: filler.learner(Path(scratch, name), *size) for name, size in ages.items()}

        def each_learner(what: str, action: Callable[[Notebook], object], rounds: int) -> None:
            compare(what, {name: partial(action, notebook) for name, notebook in learners.items()}, rounds)

        def plan(notebook: Notebook) -> None:
            plan_today(notebook.store.open(notebook.id), catalogue)

        def plan_from_nothing(notebook: Notebook) -> None:
            summary_path(notebook).unlink(missing_ok=True)
            plan(notebook)

        each_learner("Open a learner", lambda notebook: open_learner(notebook.store.folder), 50)
        each_learner("Today's plan", plan, 9)
        each_learner("Today's plan, with its summary to rebuild", plan_from_nothing, 3)
        each_learner("Progress", lambda notebook: summarise(notebook, catalogue), 3)
        chats = {notebook.id: notebook.chats.latest(1)[0].id for notebook in learners.values()}
        each_learner("Save a turn", lambda notebook: filler.save_turn(notebook, chats[notebook.id]), 36)


if __name__ == "__main__":
    main()
