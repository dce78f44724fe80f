"""How much each target has been practised, and how it went, without reading the whole history.

A summary of the evidence is kept beside it, and only later texts are added to that. It holds hashes of all
that it was made from, so any other change makes it start again. Deleting it loses nothing.
"""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import AwareDatetime, BaseModel, ConfigDict

from engine.errors import TutorError
from engine.grammar.catalogue import Catalogue, Target
from engine.learning.mastery import LATEST_TRIES, Knowledge, Stage, Try, sentence_key, stage_after
from engine.storage.files import replacing
from engine.storage.records import Evidence
from engine.storage.store import Notebook

# Raise it when the way of counting changes.
VERSION = 1
# Fewer texts than this are added sooner than the summary is saved.
WORTH_SAVING = 24


class Practice(NamedTuple):
    sentences: int = 0
    """In how many the target was read or written."""
    tries: tuple[Try, ...] = ()
    """The latest that were checked, newest first."""

    @property
    def is_mastered(self) -> bool:
        return stage_after(self.tries) is Stage.MASTERED

    @property
    def is_hard(self) -> bool:
        return len(self.tries) > 1 and stage_after(self.tries) is Stage.TRIED


class _Summary(BaseModel):
    model_config = ConfigDict(defer_build=True)

    rules: str
    """A hash of what decides how a text counts: the topics and the teacher's verdicts."""
    pages: dict[str, str] = {}
    """The fingerprints of the pages of evidence that it covers, apart from the last, which still grows."""
    last_texts: set[str] = set()
    """A hash of each text on that last page."""
    until: AwareDatetime = datetime.min.replace(tzinfo=UTC)
    sentences: set[str] = set()
    """A hash of each, so that a repeat is not counted."""
    practice: dict[str, Practice] = {}


def read_practice(notebook: Notebook, catalogue: Catalogue) -> dict[Target, Practice]:
    """For every topic and construct, exactly what `Knowledge` finds in all of the evidence."""
    # The hashes come first: whatever changes while the texts are read then fails to match the next time.
    pages, rules = notebook.evidence.fingerprints(), _rules(notebook, catalogue)
    texts = _Texts(notebook, pages)
    summary = _saved(notebook)
    new = texts.after(summary) if summary and summary.rules == rules else None
    if summary is None or new is None:
        summary, new = _Summary(rules=rules), texts.on(list(pages))
    _add(summary, new, notebook, catalogue)
    if len(new) >= WORTH_SAVING:
        texts.note_in(summary)
        _save(notebook, summary)
    return {target: summary.practice.get(str(target), Practice()) for target in _targets(catalogue)}


def summary_path(notebook: Notebook) -> Path:
    return notebook.folder / "practice.json"


class _Texts:
    """The evidence, with each page read once at most."""

    def __init__(self, notebook: Notebook, pages: dict[str, str]) -> None:
        self._notebook, self._pages = notebook, pages
        self._read: dict[str, list[Evidence]] = {}

    def on(self, pages: list[str]) -> list[Evidence]:
        for page in pages:
            if page not in self._read:
                self._read[page] = self._notebook.evidence.records(page)
        return [text for page in pages for text in self._read[page]]

    def after(self, summary: _Summary) -> list[Evidence] | None:
        """Those that the summary lacks, or None where adding them to its end would not give the truth."""
        if not summary.pages.items() <= self._pages.items():
            return None
        rest = self.on([page for page in self._pages if page not in summary.pages])
        by_hash = {_hash_of(text): text for text in rest}
        new = [text for key, text in by_hash.items() if key not in summary.last_texts]
        # A judged sentence takes the place of an earlier one with the same words.
        judged = {override.evidence_id for override in self._notebook.overrides.all()}
        follow = all(text.created > summary.until and text.id not in judged for text in new)
        return new if follow and summary.last_texts <= by_hash.keys() else None

    def note_in(self, summary: _Summary) -> None:
        *full, last = self._pages
        summary.pages = {page: self._pages[page] for page in full}
        summary.last_texts = set(map(_hash_of, self.on([last])))


def _add(summary: _Summary, texts: list[Evidence], notebook: Notebook, catalogue: Catalogue) -> None:
    unrepeated, keys = [], set[str]()
    for text in texts:
        keyed = [(_hash(sentence_key(text, sentence)), sentence) for sentence in text.sentences]
        keys.update(key for key, _ in keyed)
        fresh = [sentence for key, sentence in keyed if key not in summary.sentences]
        unrepeated.append(text.model_copy(update={"sentences": fresh}))
        summary.until = max(summary.until, text.created)
    summary.sentences |= keys

    knowledge = Knowledge(notebook, catalogue, only=unrepeated)
    for target in _targets(catalogue):
        if sentences := knowledge.times_met(target):
            before = summary.practice.get(str(target), Practice())
            tries = (*knowledge[target].tries, *before.tries)[:LATEST_TRIES]
            summary.practice[str(target)] = Practice(before.sentences + sentences, tries)


def _targets(catalogue: Catalogue) -> list[Target]:
    return [*catalogue.topics, *(construct.id for construct in catalogue)]


def _rules(notebook: Notebook, catalogue: Catalogue) -> str:
    topics = [(construct.id, construct.topics) for construct in catalogue]
    return _hash(repr((VERSION, LATEST_TRIES, topics, notebook.overrides.fingerprints())))


def _saved(notebook: Notebook) -> _Summary | None:
    try:
        return _Summary.model_validate_json(summary_path(notebook).read_bytes())
    except (OSError, ValueError):
        return None


def _save(notebook: Notebook, summary: _Summary) -> None:
    # In a read-only folder or on a full disk, the plan only takes longer.
    with suppress(TutorError), notebook.writing(), replacing(summary_path(notebook)) as file:
        file.write(summary.model_dump_json().encode())


def _hash_of(text: Evidence) -> str:
    return _hash(text.model_dump_json())


def _hash(words: str) -> str:
    return hashlib.blake2b(words.encode(errors="surrogatepass"), digest_size=10).hexdigest()
