"""Made-up inputs and a made-up data folder, at the usual size or at a multiple of it."""

import json
import os
from functools import cached_property
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.grid import school_class
from benchmarks.storage import START, TURNS_A_DAY, Filler, fill
from engine.generation.request import MIN_WORDS
from engine.grammar.catalogue import load_catalogue
from engine.grammar.detector import load_detector
from engine.levels import Level
from engine.storage import records as r
from engine.storage.bundles import back_up, export_learner
from engine.storage.store import Notebook, Store
from engine.teaching.classes import assign_profile
from engine.teaching.handover import hand_out
from engine.teaching.library import Library
from engine.teaching.materials import make_material
from engine.teaching.profile import Profile

# The usual sizes.
DAYS, TURNS, PUPILS, HOMEWORK_TEXTS = 36.5, 50, 25, 2
TEXT_WORDS, LESSON_WORDS, ESSAY_WORDS, SHORT_WORDS = 1000, 250, 100, 50


class Sample:
    """Each part is made when it is first asked for. One whose name starts with `new` differs every time."""

    def __init__(self, folder: Path, scale: int, environment: dict[str, str]) -> None:
        self.folder, self.scale, self.reading_words = folder, scale, MIN_WORDS * scale
        self._environment, self._numbers, self._chance = environment, count(1), Random(scale)
        # The catalogue's examples are real sentences with all kinds of grammar.
        self._sentences = [example.text for construct in load_catalogue() for example in construct.examples]
        folder.mkdir(parents=True)

    @property
    def environment(self) -> dict[str, str]:
        return self._environment | {"TUTOR_HOME": str(self._learner.store.folder)}

    @cached_property
    def _learner(self) -> Notebook:
        """Ana, in a data folder that also has the class 7B."""
        filler, days = Filler(load_catalogue()), int(DAYS * self.scale)
        # Only the filling skips the wait for the disk.
        with patch.object(os, "fsync"):
            store, class_id = school_class(filler, self.folder / "home", PUPILS * self.scale)
            assign_profile(store, store.classes[class_id], self._profile(store).assignment())
            ana = filler.learner(store.folder, days, TURNS_A_DAY)
            ana.update(level_decided=START)
            texts = [self._words(ESSAY_WORDS) for _ in range(days)]
            fill(ana.readings, (r.Reading(title="Read", text=text, level=Level.A2) for text in texts))
            fill(
                ana.writings, (r.Writing(prompt="Write", drafts=[r.Draft(text=text)]) for text in texts[::7])
            )
            turns = (
                r.Turn(role="assistant" if number % 2 else "user", text=self.sentence)
                for number in range(TURNS * self.scale)
            )
            fill(ana.turns(ana.chats.add(r.Chat(title="The long one")).id), turns)
        return ana

    def _profile(self, store: Store) -> Profile:
        return Library(store).find("Holidays").opened()

    def _words(self, length: int) -> str:
        """In paragraphs of six sentences."""
        parts = []
        for number, sentence in enumerate(self._chance.sample(self._sentences, len(self._sentences)), 1):
            parts.append(sentence + (" " if number % 6 else "\n\n"))
            if (length := length - len(sentence.split())) <= 0:
                break
        return "".join(parts).strip()

    def _file(self, suffix: str, text: str) -> Path:
        path = self.new_path.with_suffix(suffix)
        path.write_text(text, "utf-8")
        return path

    @property
    def sentence(self) -> str:
        return self._chance.choice(self._sentences)

    @property
    def placement(self) -> str:
        return self._words(ESSAY_WORDS)

    @property
    def essay(self) -> str:
        return self._words(ESSAY_WORDS * self.scale)

    @property
    def lesson(self) -> str:
        return self._words(LESSON_WORDS * self.scale)

    @property
    def text(self) -> str:
        return self._words(TEXT_WORDS * self.scale)

    @property
    def lesson_file(self) -> Path:
        return self._file(".txt", self.lesson)

    @property
    def text_file(self) -> Path:
        return self._file(".txt", self.text)

    @property
    def chat_file(self) -> Path:
        history = [self.sentence for _ in range(TURNS * self.scale)]
        return self._file(".jsonl", json.dumps({"history": history, "level": "A2"}))

    @property
    def roster(self) -> Path:
        return self._file(".csv", "Name\n" + "".join(f"Child {n}\n" for n in range(PUPILS * self.scale)))

    @property
    def new_name(self) -> str:
        return f"Number {next(self._numbers)}"

    @property
    def new_path(self) -> Path:
        return self.folder / self.new_name

    @property
    def new_folder(self) -> Path:
        (folder := self.new_path).mkdir()
        return folder

    @property
    def new_homework(self) -> Path:
        folder = self.new_folder
        for number in range(HOMEWORK_TEXTS * self.scale):
            text = f"We walked to the sea with {next(self._numbers)} friends. {self._words(SHORT_WORDS)}"
            (folder / f"Pupil {number + 1}.txt").write_text(text, "utf-8")
        return folder

    @property
    def new_homework_with_a_stray(self) -> Path:
        (folder := self.new_homework).joinpath("No name.txt").write_text(self._words(SHORT_WORDS), "utf-8")
        return folder

    @property
    def new_profile(self) -> str:
        store = self._learner.store
        return Library(store).save(self._profile(store).changed(name=self.new_name)).name

    @property
    def new_material(self) -> str:
        store = self._learner.store
        made = make_material(self.new_name, self.lesson, self._profile(store), Level.A2, load_detector())
        return store.materials.add(made.model_copy(update={"approved": True})).id

    @cached_property
    def material(self) -> str:
        return self.new_material

    @cached_property
    def learners_file(self) -> Path:
        export_learner(self._learner, path := self.new_path.with_suffix(".zip"))
        return path

    @cached_property
    def backup(self) -> Path:
        back_up(self._learner.store, path := self.new_path.with_suffix(".zip"))
        return path

    @cached_property
    def pupils_files(self) -> Path:
        store = self._learner.store
        return hand_out(store, store.classes.all()[0].id, self.new_folder)
