"""Continuing story openings with the prompt and lengths of Glandorf & Meurers (2024), section 3.3."""

import re
from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import Event

from engine.errors import TutorError
from engine.generation.loop import Draft, Writer
from engine.generation.openers import FITS_AT_ALL, Opener
from engine.generation.plan import Plan
from engine.generation.search import Search, Slot, Strategy
from engine.levels import Level
from engine.models.interface import Candidate, Message, Prompt
from research.grammar_control.dense import DenseSearch
from research.sheets import read_sheet

PROMPT = (
    "Continue the writing using as many grammar constructs on CEFR level {level} as possible "
    "({description}). Do not talk about the CEFR level."
)
# The paper quotes the Council of Europe's descriptions. These are ours, and a file can replace them.
DESCRIPTIONS = {
    Level.A1: "a beginner, who follows a few easy words at a time about family, home and daily life",
    Level.A2: "an elementary reader, who follows brief, plain texts in common words on everyday matters",
    Level.B1: "an intermediate reader, who follows clear stories, plans and opinions on known subjects",
    Level.B2: "an independent reader, who follows detailed accounts and arguments, abstract ones too",
    Level.C1: "an advanced reader, who follows long, demanding texts and what they leave unsaid",
    Level.C2: "an expert reader, who follows any text, however dense, literary or subtle",
}


class _Prompted(Search):
    """The paper samples at the same temperature with and without ranking."""

    def propose(self, openers: Sequence[Opener], temperature: float) -> Generator[Candidate, None, None]:
        return super().propose(openers, 1.0)


_METHODS: dict[str, tuple[Strategy, type[Search]]] = {
    "prompting": ("plain", _Prompted),
    "ranking": ("paper", Search),
    "steered": ("steered", Search),
    "steered-dense": ("steered", DenseSearch),
}
_OPENING = re.compile(r".{50}\S*(?=\s)", re.DOTALL)
_TRIES = 3


def read_descriptions(path: Path) -> dict[Level, str]:
    return dict(read_sheet(path, ("level", "description"), lambda r: (Level(r["level"]), r["description"])))


def draw_openings(texts: Iterable[str], count: int, seed: int) -> list[str]:
    """The first 50 characters of random texts, up to the next space. A larger count only adds openings."""
    starts = (_OPENING.match(text.strip()) for text in texts)
    openings = sorted({start[0].rstrip() for start in starts if start})
    if len(openings) < count:
        raise TutorError(f"The corpus has {len(openings)} different openings. Ask for that many or fewer.")
    Random(seed).shuffle(openings)
    return openings[:count]


def continue_story(
    writer: Writer, method: str, level: Level, description: str, opening: str, characters: int
) -> str:
    """The opening, and sentences until they exceed `characters` or the model has no more to say."""
    strategy, search = _METHODS[method]
    plan, request = Plan(level), Message("user", PROMPT.format(level=level, description=description))
    # Steering writes only whole sentences, and the opening stops in the middle of one.
    finisher = replace(writer, strategy="plain" if strategy == "steered" else strategy)
    start = Draft(finisher, plan, Prompt((request,), opening), Event())
    start.add(Slot())
    written = start.prompt.written
    draft = Draft(replace(writer, strategy=strategy), plan, start.prompt, Event(), [written], [written])
    draft.search, draft.ended, failures = search, start.ended, 0
    while len(draft.prompt.written) - len(opening) <= characters and failures < _TRIES:
        slot = Slot("\n" if draft.ended else " ", mood="statement", least_fit=FITS_AT_ALL)
        failures = 0 if draft.add(slot) else failures + 1
    return draft.prompt.written
