"""The sentence loop: plan, propose candidates, detect, score, commit."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from threading import Event

from engine.generation.guidance import Phrases
from engine.generation.judging import Appraisal, Judge
from engine.generation.plan import Plan
from engine.generation.search import Search, Slot, Strategy
from engine.generation.wording import Vocabulary
from engine.grammar.detector import Detector, Hit
from engine.models.interface import LanguageModel, Message, Prompt
from engine.models.similarity import load_similarity


@dataclass(frozen=True)
class Writer:
    model: LanguageModel
    detector: Detector
    strategy: Strategy = "steered"
    random: Random = field(default_factory=Random)

    def __post_init__(self) -> None:
        # Now, with the other downloads, and not in the middle of a reply.
        load_similarity()

    @property
    def steers(self) -> bool:
        return self.strategy == "steered"

    @property
    def needs_instructions(self) -> bool:
        """Whether the prompt must name the targets, because the model's probabilities won't be used."""
        return not self.steers or self.model.score(Prompt(()), [], Event()) is None


@dataclass(frozen=True)
class Sentence:
    """`text` starts with the white space that parts it from the sentence before. Offsets count from there."""

    text: str
    hits: tuple[Hit, ...] = ()
    candidates: tuple[Appraisal, ...] = ()
    """The winner first."""


def join(sentences: Iterable[Sentence]) -> Sentence:
    """The text so far, with the hits' offsets counted in it."""
    text, hits = "", []
    for sentence in sentences:
        hits += _shifted(sentence.hits, len(text))
        text += sentence.text
    return Sentence(text, tuple(hits))


def _shifted(hits: Iterable[Hit], by: int) -> list[Hit]:
    return [hit._replace(start=hit.start + by, end=hit.end + by) for hit in hits]


class Draft:
    """A text being written. `known` texts extend the vocabulary; `said` sentences must not be repeated."""

    search: type[Search] = Search

    def __init__(
        self,
        writer: Writer,
        plan: Plan,
        prompt: Prompt,
        stop: Event,
        known: Iterable[str] = (),
        said: Iterable[str] = (),
    ) -> None:
        self.writer, self.plan, self.prompt, self.stop = writer, plan, prompt, stop
        self.pending = list(plan.targets)
        self.sentences: list[Sentence] = []
        self.ended = False
        """Whether the model wanted to end its message."""
        self.vocabulary = Vocabulary(plan.highest_words, [*plan.words, *known])
        self.judge = Judge(writer.detector.catalogue, plan, self.vocabulary)
        self.said = list(said)
        self.phrases = Phrases(self.said)

    def instruct(self, request: str) -> None:
        """Close the model's message and ask for the next part of the text in a new one."""
        turns = (Message("assistant", self.prompt.written), Message("user", request))
        self.prompt, self.ended = Prompt(self.prompt.messages + turns), False

    def add(self, slot: Slot) -> Sentence | None:
        """Write one more sentence, or none if the model is finished or has nothing fit to show."""
        search = self.search(self, slot)
        tried = search.run()
        if not tried or tried[0].appraisal.veto:
            self.ended = not slot.optional
            return None
        winner, candidate = tried[0]
        self.prompt = replace(search.prompt, written=search.prompt.written + candidate.text)
        self.ended = candidate.ending == "message"
        self.pending = [target for target in self.pending if not self.judge.met(winner.hits, [target])]
        self.said.append(winner.text)
        self.phrases.add(winner.text)
        lead = slot.lead if self.sentences else slot.lead.lstrip()
        appraisals = tuple(attempt.appraisal for attempt in tried)
        self.sentences.append(
            Sentence(lead + winner.text, tuple(_shifted(winner.hits, len(lead))), appraisals)
        )
        return self.sentences[-1]
