"""The catalogue's entries, as its YAML files hold them."""

from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from engine.levels import Level


class Marked(NamedTuple):
    """An example and the span of its construct."""

    text: str
    start: int
    end: int


def _unmark(example: str) -> Marked:
    before, _, rest = example.partition("[")
    span, _, after = rest.partition("]")
    return Marked(before + span + after, len(before), len(before) + len(span))


_WithOneSpan = Annotated[str, Field(pattern=r"^[^\[\]]*\[[^\[\]]+\][^\[\]]*$")]


OneOrMore = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Family(Entry):
    """Constructs that differ in lexical range."""

    name: str
    word: str
    """Picks the words of a span whose level chooses the member."""


class Reliability(Entry):
    """What `tutor-research detection` counted."""

    right: int = 0
    judged: int = 0
    """Hits in real text that were labelled, of which `right` were correct."""
    found: int = 0
    examples: int = 0
    """Official examples, of which `found` were detected."""

    @property
    def is_poor(self) -> bool:
        return self.judged >= 4 and self.right < self.judged / 2

    def __str__(self) -> str:
        precision = f"{self.right} of {self.judged} checked hits were right" if self.judged else ""
        recall = f"found in {self.found} of {self.examples} official examples" if self.examples else ""
        return "; ".join(filter(None, (precision, recall))) or "not measured"


class Construct(Entry):
    id: int
    level: Level
    type: Literal["FORM", "FORM/USE", "USE"]
    category: str
    subcategory: str
    name: str
    explanation: str
    topics: tuple[str, ...] = Field(min_length=1)
    pattern: OneOrMore = Field(min_length=1)
    unless: OneOrMore = ()
    """A match is dropped where one of these overlaps it."""
    family: Family | None = None
    bracketed_examples: tuple[_WithOneSpan, ...] = Field(min_length=3, alias="examples")
    near_misses: tuple[str, ...] = Field(min_length=2)
    openers: tuple[str, ...] = ()
    """Starts of sentences that lead to the construct. Words after "…" come later in the sentence."""
    unreliable: str | None = None
    """Why the construct cannot be told from its neighbours."""
    reliability: Reliability = Field(default_factory=Reliability)

    @cached_property
    def examples(self) -> tuple[Marked, ...]:
        return tuple(map(_unmark, self.bracketed_examples))

    @property
    def reliable(self) -> bool:
        return not self.unreliable and not self.reliability.is_poor


class Topic(Entry):
    """A familiar name for a group of constructs."""

    name: str
    aliases: tuple[str, ...] = ()
    invitations: tuple[str, ...] = ()
    """Starts of questions whose answers tend to use the topic."""


class ConstructFile(Entry):
    category: str
    subcategory: str
    define: dict[str, str] = {}
    """Named parts of patterns, for this file."""
    constructs: list[dict[str, Any]]
