"""What is on a worksheet and on its key, whatever the file's format."""

import re
from dataclasses import dataclass, field
from itertools import count, groupby
from pathlib import Path

from engine.errors import TutorError
from engine.generation.boundaries import is_whole
from engine.grammar.catalogue import Catalogue
from engine.learning.answers import GAP
from engine.storage.files import replacing
from engine.storage.records import Exercise, Material, Reading
from engine.teaching.checking import Fit
from engine.teaching.materials import material_fit
from tutor.highlighting import printable

SUFFIXES = (".docx", ".html")
ROOM_TO_WRITE = "_" * 16
WRITING_LINES, FEWEST_QUESTIONS = 5, 3

_INSTRUCTIONS = {
    "question": "Answer the questions.",
    "gap": "Cover the text. Complete the sentences.",
    "order": "Put the words in order.",
}

Paragraph = list[tuple[str, bool]]
"""Pieces of text, each with whether it is marked."""


@dataclass(frozen=True)
class Item:
    number: int
    text: Paragraph
    lines: int = 0
    """Empty ones to write on."""


@dataclass(frozen=True)
class Task:
    heading: str
    items: list[Item] = field(default_factory=list)
    text: list[Paragraph] = field(default_factory=list)
    lines: int = 0


@dataclass(frozen=True)
class Sheet:
    title: str
    subtitle: str
    asks_name: bool
    tasks: list[Task]


def key_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem} key")


def print_material(material: Material, catalogue: Catalogue, path: Path) -> None:
    """Saves the worksheet at `path`, in the format that its ending names, and the key beside it."""
    from tutor.paper.formats import as_html, as_word

    if path.suffix.lower() not in SUFFIXES:
        raise TutorError(f"Give {path.name} the ending .docx for Word, or .html for a browser.")
    render = as_word if path.suffix.lower() == ".docx" else as_html
    worksheet, key = sheets(material, catalogue)
    with replacing(path) as first, replacing(key_path(path)) as second:
        first.write(render(worksheet))
        second.write(render(key))


def sheets(material: Material, catalogue: Catalogue) -> tuple[Sheet, Sheet]:
    """The worksheet and its key. Only the key marks the targets, because they are the gaps' answers."""
    reading, fit = material.reading, material_fit(material, catalogue)
    text, numbers = printable(reading.text), count(1)
    tasks = [Task("A  Read the text.", text=_paragraphs(text, set()))]
    answers = []
    for letter, (kind, exercises) in zip(
        "BCD", groupby(_exercises(reading, fit), lambda item: item.kind), strict=False
    ):
        numbered = [(next(numbers), exercise) for exercise in exercises]
        heading = f"{letter}  {_INSTRUCTIONS[kind]}"
        lines = 1 if kind == "question" else 0
        tasks.append(Task(heading, [Item(n, [(_question(item), False)], lines) for n, item in numbered]))
        answers.append(Task(heading, [Item(number, _answer(item)) for number, item in numbered]))
    names = "; ".join(map(catalogue.name, fit.plan.targets))
    writing = f"{'ABCDE'[len(tasks)]}  Now write your own text on the same topic."
    advice = [[(f"Use this grammar: {names}.", False)]] if names else []
    tasks.append(Task(writing, text=advice, lines=WRITING_LINES))
    if marks := _marks(fit):
        found = "; ".join(catalogue.name(target) for target, uses in fit.uses.items() if uses)
        answers.append(Task(f"Underlined in the text: {found}", text=_paragraphs(text, marks)))
    title = printable(reading.title)
    subtitle = printable(" · ".join(dict.fromkeys([material.profile, f"Level {reading.level}"])))
    return Sheet(title, subtitle, True, tasks), Sheet(f"Key: {title}", subtitle, False, answers)


def _exercises(reading: Reading, fit: Fit) -> list[Exercise]:
    """On paper a teacher marks the answers, so open questions make up for a text with few sure ones."""
    sure = [item for item in reading.exercises if item.kind == "question"]
    whole = [sentence.text for sentence in fit.sentences if is_whole(sentence.text)] or [reading.text]
    prompts = {
        "What is the text about? Write one sentence.": reading.topic or reading.title,
        "How does it end? Use your own words.": whole[-1],
    }
    open_ones = [
        Exercise(kind="question", prompt=prompt, answers=[f"Answers vary: {idea}"])
        for prompt, idea in prompts.items()
    ]
    return [*sure, *open_ones[: max(FEWEST_QUESTIONS - len(sure), 0)], *reading.exercises[len(sure) :]]


def _question(exercise: Exercise) -> str:
    """As a pupil sees it on paper. The gap is as long as any answer needs, and tells nothing."""
    hint = " / ".join(exercise.tiles) or exercise.cue
    room = ROOM_TO_WRITE * (2 if exercise.tiles else 1)
    return printable(exercise.prompt.replace(GAP, f"{room} ({hint})" if hint else room))


def _answer(exercise: Exercise) -> Paragraph:
    before, gap, after = exercise.prompt.partition(GAP)
    others = f"  (also: {'; '.join(exercise.answers[1:4])})" if exercise.answers[1:] else ""
    pieces = (before if gap else f"{before} ", exercise.answers[0], after + others)
    return [(printable(piece), position == 1) for position, piece in enumerate(pieces)]


def _marks(fit: Fit) -> set[int]:
    return {
        sentence.start + offset
        for sentence in fit.sentences
        for spans in sentence.targets.values()
        for span in spans
        for offset in range(*span)
    }


def _paragraphs(text: str, marks: set[int]) -> list[Paragraph]:
    def pieces(start: int, end: int) -> Paragraph:
        runs = ((list(run), is_marked) for is_marked, run in groupby(range(start, end), marks.__contains__))
        return [(text[run[0] : run[-1] + 1], is_marked) for run, is_marked in runs]

    return [pieces(*found.span()) for found in re.finditer(r".+(?:\n.+)*", text)]
