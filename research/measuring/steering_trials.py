"""The chats and readings that `tutor-research steering` has the tutor write, and how they are scored."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from threading import Event
from typing import Any, get_args

from more_itertools import interleave_longest

from engine.errors import TutorError
from engine.generation import chat
from engine.generation.conversation import Conversation
from engine.generation.loop import Sentence, Writer, join
from engine.generation.plan import Plan
from engine.generation.reading import write_reading
from engine.generation.request import Kind, Request
from engine.generation.wording import Vocabulary, words_of
from engine.grammar.catalogue import Target
from engine.levels import LEVELS, Level
from research.corpora import read_json_lines
from research.egp import is_held_out
from research.reporting import Cache, Table, bootstrap, progress

# A learner's side of a chat, written so that each line makes sense whatever the tutor said.
LEARNERS = (
    ("I started guitar lessons.", "My fingers hurt after ten minutes.", "I know only three chords."),
    ("My cousin visits us next week.", "She never was in our city.", "I want to show her the old town."),
    ("I tried to bake bread today.", "It was hard like a stone.", "My grandmother makes it much better."),
    ("I have a maths exam on Friday.", "I don't understand the fractions.", "My friend can help me."),
    ("We went to the zoo on Sunday.", "The monkeys was very funny.", "It rained in the afternoon."),
    ("I lost my wallet on the bus.", "There was not much money in it.", "A woman brought it back today."),
    ("I am watching a series about space.", "It has twelve episodes.", "I like the part about Mars."),
    ("I work as a nurse.", "This month I have night shifts.", "I sleep bad in the daytime."),
    ("We got two kittens.", "They climb on everything.", "One of them sleep in my shoe."),
    ("I want to visit Japan.", "The flight costs a lot.", "I am learning some words with an app."),
)
TOPICS = """
    a boat trip; the post office; a power cut; board games; keeping bees; a visit to the doctor;
    a lost key; buying a present; a summer job; a school play; learning to ski; a tennis match;
    a small island; street food; a new neighbour"""
READING_TARGETS: dict[Level, tuple[Target, ...]] = {
    Level.A1: ("can", "past simple", "there is and there are", "would like", "will", "adverbs of frequency"),
    Level.A2: ("comparatives", "going to", "past continuous", "should", "present perfect", "superlatives"),
    Level.B1: ("second conditional", "past perfect", "passive", "used to", "relative clauses", "might"),
}


@dataclass(frozen=True)
class Dialogue:
    history: list[str]
    targets: tuple[int, ...]
    replies: dict[str, str]
    """The peers', by their names."""


def read_dialogues(path: Path) -> list[Dialogue]:
    def read(row: Any) -> Dialogue:
        if not (isinstance(row["history"], list) and row["history"] and isinstance(row["targets"], list)):
            raise ValueError("history and targets must be lists, and history must not be empty")
        history = [turn.strip() for turn in row["history"]]
        return Dialogue(history, tuple(map(int, row["targets"])), dict(row.get("replies", {})))

    return list(read_json_lines(path, read))


@dataclass(frozen=True)
class Written:
    plan: Plan
    prompt: str
    text: str


class Trials:
    def __init__(self, writer: Writer, cache: Cache, seed: int) -> None:
        self._writer, self._cache, self._seed = writer, cache, seed
        self._detector, self._catalogue = writer.detector, writer.detector.catalogue
        self._written: list[Written] = []

    def replies(self, dialogues: Sequence[Dialogue], count: int) -> Table:
        """Held-out dialogues come first. The learner has the level of the target."""
        rows = [row for row in dialogues if len(row.targets) == 1]
        Random(self._seed).shuffle(rows)
        rows = sorted(rows, key=lambda row: not is_held_out(row.history[-1]))[:count]
        met: dict[str, list[bool]] = {}
        for row in progress(rows, "Replies"):
            plan = Plan(self._catalogue[row.targets[0]].level, row.targets)
            for name, text in {"ours": self._reply(row.history, plan, insist=True), **row.replies}.items():
                met.setdefault(name, []).append(self._meets(text, plan))
        return [self._share(name, verdicts) for name, verdicts in met.items()]

    def chats(self, count: int) -> Table:
        met = []
        for number, id in enumerate(progress(self._spread(count), "Chats")):
            plan, history = Plan(self._catalogue[id].level, (id,)), []
            for message in LEARNERS[number % len(LEARNERS)]:
                history.append(message)
                history.append(self._reply(history, plan))
                if self._meets(history[-1], plan):
                    break
            met.append(self._meets(history[-1], plan))
        return [self._share("within three turns", met)]

    def readings(self, count: int) -> Table:
        """At A1 to B1 the targets are coursebook topics, and above that single constructs."""
        topics, kinds, random = " ".join(TOPICS.split()).split(";"), get_args(Kind), Random(self._seed)
        met, sized = [], []
        for number in progress(range(count), "Readings"):
            level = LEVELS[number % 5]
            pool = READING_TARGETS.get(level) or [
                c.id for c in self._catalogue if c.level == level and c.reliable
            ]
            plan = Plan(level, tuple(random.sample(pool, 4)))
            request = Request(
                topics[(number + number // 15) % len(topics)].strip(), kinds[number % len(kinds)]
            )
            prompt = f"{request.kind}: {request.topic}"
            text = self._write(plan, prompt, partial(write_reading, self._writer, request, plan, Event()))
            met.append(self._meets(text, plan))
            sized.append(abs(len(text.partition("\n")[2].split()) / request.words - 1) <= 0.2)
        return [self._share("all four targets", met), self._share("length within 20%", sized)]

    def levels(self, count: int) -> Table:
        rows = []
        messages = list(interleave_longest(*LEARNERS))[: max(count // len(LEVELS), 1)]
        for level in progress(LEVELS, "Levels"):
            replies = [self._reply([text], Plan(level)) for text in messages]
            ranks = [
                [found.rank for found in {h.id: h.level for h in analysis.hits if h.reliable}.values()]
                for analysis in self._detector.analyze_many(replies)
            ]
            measures = {
                "words a reply": [len(reply.split()) for reply in replies],
                "constructs of the level a reply": [each.count(level.rank) for each in ranks],
                "mean construct level (A1 = 0)": list(chain(*ranks)),
                "highest construct level in a reply": [max(each, default=0) for each in ranks],
            }
            rows.append(
                {"level": level} | {name: bootstrap(v, seed=self._seed) for name, v in measures.items()}
            )
        return rows

    def ceilings(self) -> Table:
        """Over everything written so far. Only a target's own constructs are exempt."""
        sentences, words = [], []
        for written in self._written:
            plan, analysis = written.plan, self._detector.analyze(written.text)
            if plan.level > Level.B1:
                continue
            exempt = {c.id for target in plan.targets for c in self._catalogue.members(target, plan.level)}
            above = [
                h
                for h in analysis.hits
                if h.reliable and h.level > plan.highest_grammar and h.id not in exempt
            ]
            sentences += [
                any(s.start_char <= hit.start < s.end_char for hit in above) for s in analysis.sentences
            ]
            hard = len(Vocabulary(plan.highest_words, [written.prompt]).hard_words(written.text))
            words += [number < hard for number in range(len(words_of(written.text)))]
        return [self._share("sentences above", sentences), self._share("words above", words)]

    def transcript(self) -> str:
        parts = []
        for number, written in enumerate(self._written, 1):
            targets = "; ".join(map(self._catalogue.name, written.plan.targets))
            verdict = "" if self._meets(written.text, written.plan) else " (missed)"
            parts += [
                f"## {number}. {written.plan.level}, {targets}{verdict}",
                f"> {written.prompt}",
                written.text,
            ]
        return "\n\n".join(parts)

    def _spread(self, count: int) -> list[int]:
        """Reliable constructs, taking levels and categories in turn."""
        random, by_level = Random(self._seed), []
        for level in LEVELS:
            by_category: dict[str, list[int]] = {}
            constructs = [c for c in self._catalogue if c.level == level and c.reliable]
            for construct in random.sample(constructs, len(constructs)):
                by_category.setdefault(construct.category, []).append(construct.id)
            by_level.append(interleave_longest(*by_category.values()))
        return list(interleave_longest(*by_level))[:count]

    def _reply(self, history: Sequence[str], plan: Plan, insist: bool = False) -> str:
        conversation = Conversation.alternating(history)
        write = partial(chat.reply, self._writer, conversation, plan, Event(), insist)
        return self._write(plan, " | ".join(history), write)

    def _write(self, plan: Plan, prompt: str, write: Callable[[], Iterable[Sentence]]) -> str:
        def compute() -> str:
            self._writer.random.seed(f"{self._seed} {key}")
            try:
                return join(write()).text
            except TutorError:
                return ""

        key = f"{plan} {prompt}"
        self._written.append(Written(plan, prompt, self._cache.get(key, compute)))
        return self._written[-1].text

    def _meets(self, text: str, plan: Plan) -> bool:
        found = {hit.id for hit in self._detector.analyze(text).hits}
        return all(
            any(c.id in found for c in self._catalogue.members(target, plan.level)) for target in plan.targets
        )

    def _share(self, measure: str, verdicts: Sequence[bool]) -> dict[str, Any]:
        return {"measure": measure, "n": len(verdicts), "share": bootstrap(verdicts, seed=self._seed)}
