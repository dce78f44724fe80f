"""What a learner knows, derived from the stored evidence and the teacher's overrides."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from engine.grammar.catalogue import Catalogue, Target
from engine.storage.records import Evidence, Outcome, Override, SentenceEvidence, Use
from engine.storage.shelf import keyed
from engine.storage.store import Notebook

# Mastery is this many different right sentences, on this many days, among the latest checked tries.
RIGHT_SENTENCES, DAYS, LATEST_TRIES, RIGHT_SHARE = 4, 2, 8, 0.75

_TELLING = [None, Outcome.SEEN, Outcome.UNCHECKED, Outcome.CORRECT, Outcome.ERROR]


class Stage(StrEnum):
    NEW = "new"
    SEEN = "seen"
    TRIED = "tried"
    USED = "used"
    MASTERED = "mastered"


class Try(NamedTuple):
    is_right: bool
    at: datetime


def stage_after(tries: Sequence[Try]) -> Stage:
    """What a learner's latest checked tries show. With none it is `NEW`."""
    right = [at for is_right, at in tries if is_right]
    if len(right) >= max(RIGHT_SENTENCES, RIGHT_SHARE * len(tries)) and len(set(map(day_of, right))) >= DAYS:
        return Stage.MASTERED
    if right and len(right) >= len(tries) / 2:
        return Stage.USED
    return Stage.TRIED if tries else Stage.NEW


class Example(NamedTuple):
    """One sentence behind a target. The outcome is None where the teacher ruled that it shows nothing."""

    target: Target
    outcome: Outcome | None
    overruled: bool
    sentence: SentenceEvidence
    start: int
    end: int
    evidence: Evidence


@dataclass(frozen=True)
class Mastery:
    target: Target
    newest_first: Callable[[], Iterator[Example]]
    """The stage needs only the latest few, however long the history."""

    @property
    def examples(self) -> list[Example]:
        """Oldest first."""
        return list(self.newest_first())[::-1]

    def _has(self, outcome: Outcome) -> bool:
        return any(example.outcome is outcome for example in self.newest_first())

    @cached_property
    def tries(self) -> list[Try]:
        """The latest that were checked, newest first."""
        checked = (item for item in self.newest_first() if item.outcome in (Outcome.CORRECT, Outcome.ERROR))
        latest = islice(checked, LATEST_TRIES)
        return [Try(item.outcome is Outcome.CORRECT, item.evidence.created) for item in latest]

    @cached_property
    def stage(self) -> Stage:
        if self.tries:
            return stage_after(self.tries)
        if self._has(Outcome.UNCHECKED):
            return Stage.TRIED
        return Stage.SEEN if self._has(Outcome.SEEN) else Stage.NEW


class Knowledge:
    """A learner's evidence as it is now: `knowledge[target]` is the mastery of a construct or a topic."""

    def __init__(
        self,
        notebook: Notebook,
        catalogue: Catalogue,
        since: datetime | None = None,
        only: Iterable[Evidence] | None = None,
    ) -> None:
        """With `only`, those texts stand for all of the notebook's."""
        self.catalogue = catalogue
        texts = notebook.evidence.all() if only is None else only
        recent = (text for text in texts if since is None or text.created >= since)
        self.evidence = sorted(recent, key=lambda text: text.created)
        self.overrides = sorted(notebook.overrides.all(), key=lambda override: override.created)
        self._verdicts = {
            (override.evidence_id, override.sentence, construct.id): override.outcome
            for override in self.overrides
            if is_known(override.target, catalogue)
            for construct in catalogue.members(override.target)
        }

    @cached_property
    def _sentences(self) -> list[tuple[Evidence, SentenceEvidence]]:
        """One that was written twice counts once: the first time, or the time that a teacher judged."""
        judged = {(override.evidence_id, override.sentence) for override in self.overrides}
        distinct: dict[str, tuple[Evidence, SentenceEvidence]] = {}
        for text in self.evidence:
            for sentence in text.sentences:
                key = sentence_key(text, sentence)
                if key not in distinct or (text.id, sentence.text) in judged:
                    distinct[key] = text, sentence
        return list(distinct.values())

    @cached_property
    def _positions(self) -> defaultdict[int, list[int]]:
        positions = defaultdict(list)
        for position, (_, sentence) in enumerate(self._sentences):
            for id in sentence.constructs:
                positions[id].append(position)
        return positions

    def __getitem__(self, target: Target) -> Mastery:
        return Mastery(target, partial(self._examples, target))

    def times_met(self, target: Target) -> int:
        """In how many sentences it was read or written."""
        return len(self._holding(self._ids(target)))

    def tally(self, target: Target) -> Counter[Outcome | None]:
        """The outcomes of all its examples, which are too many to make for a whole class."""
        ids = self._ids(target)
        return Counter(self._most_telling(*self._sentences[at], ids)[0] for at in self._holding(ids))

    def outcome(self, text: Evidence, sentence: SentenceEvidence, use: Use) -> Outcome | None:
        """The teacher's verdict where there is one."""
        return self._verdicts.get((text.id, sentence.text, use.construct), use.outcome)

    def _ids(self, target: Target) -> set[int]:
        return {member.id for member in self.catalogue.members(target)}

    def _holding(self, ids: set[int]) -> set[int]:
        return set().union(*(self._positions[id] for id in ids))

    def _examples(self, target: Target) -> Iterator[Example]:
        """One for each sentence."""
        ids = self._ids(target)
        for position in sorted(self._holding(ids), reverse=True):
            text, sentence = self._sentences[position]
            outcome, at = self._most_telling(text, sentence, ids)
            overruled = (text.id, sentence.text, sentence.constructs[at]) in self._verdicts
            yield Example(target, outcome, overruled, sentence, sentence.starts[at], sentence.ends[at], text)

    def _most_telling(
        self, text: Evidence, sentence: SentenceEvidence, ids: set[int]
    ) -> tuple[Outcome | None, int]:
        """Of a topic's uses in one sentence, the outcome that counts and the number of its use."""
        best: tuple[Outcome | None, int] | None = None
        for at, construct in enumerate(sentence.constructs):
            if construct in ids:
                outcome = self._verdicts.get((text.id, sentence.text, construct), sentence.outcomes[at])
                if best is None or _TELLING.index(outcome) > _TELLING.index(best[0]):
                    best = outcome, at
        assert best
        return best


def overrule(notebook: Notebook, subject: Example | Target, outcome: Outcome | None) -> None:
    """A teacher's verdict on one sentence, or on a pupil's whole cell in the grid. None is "no evidence"."""
    notebook.overrides.add(_override(subject, outcome))


def undo_overrule(notebook: Notebook, subject: Example | Target) -> None:
    notebook.overrides.remove(_override(subject, None).id)


def sentence_key(text: Evidence, sentence: SentenceEvidence) -> str:
    """The same for sentences that count as one. Writing what was only read before is new."""
    return ("read: " if text.source == "tutor" else "wrote: ") + sentence.text.casefold().rstrip(".!")


def is_known(target: Target, catalogue: Catalogue) -> bool:
    """A stored target may come from a version with another catalogue."""
    return target in catalogue or target in catalogue.topics


def day_of(moment: datetime) -> date:
    """A learner's day ends at their own midnight."""
    return moment.astimezone().date()


def _override(subject: Example | Target, outcome: Outcome | None) -> Override:
    if not isinstance(subject, Example):
        return Override(id=keyed(subject), target=subject, outcome=outcome)
    text, sentence = subject.evidence.id, subject.sentence.text
    id = keyed(subject.target, text, sentence)
    return Override(id=id, target=subject.target, outcome=outcome, evidence_id=text, sentence=sentence)
