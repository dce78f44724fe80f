"""Checking what a learner wrote: the placement text, and the drafts of a writing task."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import islice

from engine.assessment.results import Edit
from engine.errors import TutorError
from engine.generation.safety import needs_a_person
from engine.generation.scenes import WritingTask, writing_tasks
from engine.grammar.catalogue import Catalogue
from engine.grammar.detector import Analysis, Hit
from engine.learning.evidence import is_grammar
from engine.learning.level import record_assessment
from engine.learning.recording import record_text
from engine.learning.targets import next_targets
from engine.storage.records import Draft, OwnWork, Writing
from engine.storage.store import Notebook
from tutor.services.grammar import Focus, allowed
from tutor.services.job import Job
from tutor.services.toolkit import Toolkit

MAX_WORDS = 1500
LISTED = 100
PLACEMENT_TASK = "Write five sentences about you. What do you like? What did you do last weekend?"
FREE_TASK = "Write about anything you like."


class NeedsAPerson(Exception):
    """The text tells of harm. It gets the kind answer, and no marks."""


def tasks_for(notebook: Notebook, catalogue: Catalogue) -> list[WritingTask]:
    """The best first: new to this learner, near their level, and inviting what they are working on."""
    wanted = {
        topic
        for item in next_targets(notebook, catalogue)
        for topic in (catalogue[item.target].topics if isinstance(item.target, int) else [item.target])
    }
    level, done = notebook.learner.level, {writing.prompt for writing in old_writings(notebook)}

    def cost(task: WritingTask) -> float:
        ruled_out = len(task.targets) - len(allowed(notebook, catalogue, task.targets))
        invites = len(wanted.intersection(task.targets))
        return abs(task.level.rank - level.rank) + 1.5 * (task.task in done) + ruled_out - 0.4 * invites

    return sorted(writing_tasks(), key=cost)


def task_of(writing: Writing) -> WritingTask | None:
    return next((task for task in writing_tasks() if task.task == writing.prompt), None)


def new_writing(notebook: Notebook, catalogue: Catalogue, task: WritingTask | None) -> Writing:
    """It is saved with its first checked draft."""
    if task:
        return Writing(prompt=task.task, targets=allowed(notebook, catalogue, task.targets))
    return Writing(prompt=FREE_TASK, targets=[item.target for item in next_targets(notebook, catalogue)])


def old_writings(notebook: Notebook) -> list[Writing]:
    return list(islice(notebook.writings.newest_first(), LISTED))


class WritingSession:
    def __init__(
        self, notebook: Notebook, toolkit: Toolkit, writing: Writing, source: OwnWork, job: Job
    ) -> None:
        self._notebook, self._toolkit, self.writing, self._source = notebook, toolkit, writing, source
        catalogue = toolkit.catalogue.get(job)
        self.focus = Focus(catalogue, writing.targets, notebook.learner.level)
        self.draft = notebook.draft(self._place) or (writing.drafts[-1].text if writing.drafts else "")

    @property
    def _place(self) -> str:
        return self.writing.id or self.writing.prompt

    def save_draft(self, text: str) -> None:
        self._notebook.save_draft(self._place, text)

    def open_mistakes(self, text: str) -> list[tuple[int, int]]:
        """Where the last draft's mistakes are in `text`, apart from those that were changed since."""
        draft = self.writing.drafts[-1]
        edits = draft.correction.edits if draft.correction else ()
        places, found, at, shift = [place_of_mistake(draft.text, edit) for edit in edits], [], 0, 0
        for old, new in differences(draft.text, text) if places else ():
            if old == new:
                found += [(a + shift, b + shift) for a, b in places if at <= a and b <= at + len(old)]
            at, shift = at + len(old), shift + len(new) - len(old)
        return found

    def examine(self, text: str, job: Job) -> tuple[Draft, Analysis]:
        """Saves nothing, so it can be stopped at any point."""
        if not text.strip():
            raise TutorError("Write your text first.")
        if len(text.split()) > MAX_WORDS or len(text) > 10 * MAX_WORDS:
            raise TutorError(f"Your text is too long. Please write less than {MAX_WORDS:,} words.")
        if needs_a_person(text):
            raise NeedsAPerson
        analysis = self._toolkit.detector.get(job).analyze(text)
        assessment = self._toolkit.assessor.get(job).assess(analysis, [self.writing.prompt])
        correction = self._toolkit.corrector.get(job).correct(analysis)
        return Draft(text=text, hits=analysis.hits, correction=correction, assessment=assessment), analysis

    def keep(self, draft: Draft, analysis: Analysis) -> None:
        """What the tutor helped to mend is no evidence, so a later draft counts only for what is new."""
        earlier, first_place = self.writing.drafts, self._place
        if earlier and earlier[-1].text == draft.text:
            return
        self.writing = self._notebook.writings.add(
            self.writing.model_copy(update={"drafts": [*earlier, draft]})
        )
        # The box stays open during the check, and what was typed meanwhile is not in this draft.
        typed = self._notebook.draft(first_place)
        self.save_draft("" if typed == draft.text else typed)
        if first_place != self._place:
            self._notebook.save_draft(first_place, "")
        copyable = [self.writing.prompt, *(old.text for old in earlier)]
        copyable += [old.correction.corrected for old in earlier if old.correction]
        task = task_of(self.writing)
        record_text(
            self._notebook,
            self._toolkit.detector.get(Job()),
            analysis,
            draft.correction,
            self._source,
            targets=list(self.focus.names),
            tutor_texts=copyable,
            title=task.title if task else "",
        )
        if draft.assessment and not any(old.assessment and old.assessment.confident for old in earlier):
            record_assessment(self._notebook, draft.assessment, self._source, draft.text)


def sound_hits(draft: Draft, hits: Iterable[Hit]) -> list[Hit]:
    """Those that no grammar mistake touches."""
    edits = [edit for edit in draft.correction.edits if is_grammar(edit)] if draft.correction else []
    return [hit for hit in hits if not any(edit.start < hit.end and hit.start < edit.end for edit in edits)]


def place_of_mistake(text: str, edit: Edit) -> tuple[int, int]:
    """Something missing is shown by the words on either side of its place."""
    if edit.start < edit.end:
        return edit.start, edit.end
    before = re.findall(r"\S+ *$", text[max(edit.start - 40, 0) : edit.start])
    after = re.findall(r"^ *\S+", text[edit.end : edit.end + 40])
    return edit.start - len("".join(before)), edit.end + len("".join(after))


def differences(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Both drafts in matching pieces, which are equal where nothing changed."""
    before, after = (re.findall(r"[\w'’]+|\s+|\S", text) for text in (old, new))
    for _, first, last, start, end in SequenceMatcher(str.isspace, before, after).get_opcodes():
        yield "".join(before[first:last]), "".join(after[start:end])
