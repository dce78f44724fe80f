"""The sentences behind one cell of the grid, and the teacher's verdicts on them."""

import textwrap
from datetime import datetime
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from engine.errors import TutorError
from engine.grammar.catalogue import Target
from engine.learning.grid import cell_of, cell_sentences
from engine.learning.mastery import Example
from engine.teaching.gradebook import RULINGS, counts, rule, verdict
from engine.teaching.homework import forget_homework
from tutor.teacher.page import PickList, TeacherPage, keys, refill
from tutor.teacher.reports import example_report, verdict_report
from tutor.teacher.views import drawn
from tutor.widgets.controls import titled
from tutor.widgets.flows import flow
from tutor.widgets.text import plain

_SENTENCE = ["It is right", "It has an error", "It does not show this grammar", "Let the tutor decide"]
_CELL = ["Used", "Tried with an error", "No evidence", "Let the sentences decide"]


class CellPage(TeacherPage):
    """Closes with whether anything was changed."""

    HELP = """\
The tutor can be wrong. Overrule one sentence, or set the whole cell. Your verdict stays, even when you \
import the homework again.

“Corrected” is the tutor's suggestion, and may miss errors."""
    BINDINGS: ClassVar[list[BindingType]] = keys(
        ("enter", "sentence", "Overrule sentence"),
        ("c", "cell", "Set the cell"),
        ("w", "forget", "Wrong pupil"),
    )

    def __init__(self, pupil_id: str, target: Target, since: datetime | None) -> None:
        super().__init__()
        self._pupil_id, self._target, self._since = pupil_id, target, since
        self.menu, self._changed = PickList[Example](), False

    def body(self) -> ComposeResult:
        yield Static(classes="summary")
        yield titled("Their own sentences, newest first", self.menu).add_class("fill")
        yield from self.buttons("sentence cell forget")

    async def show(self) -> None:
        about = self.app.store, self._pupil_id, self._target
        cell, found = await self.with_catalogue(
            "Opening",
            lambda book: (cell_of(*about, book, self._since), cell_sentences(*about, book, self._since)),
        )
        summary = drawn(verdict_report(verdict(cell), cell.overruled))
        summary += plain(f"   {counts(cell) or 'No sentences.'}")
        self.query_one(".summary", Static).update(summary)
        refill(self.menu, ((drawn(example_report(example)), example) for example in found))

    @property
    def example(self) -> Example:
        if self.menu.value is None:
            raise TutorError("There are no sentences here. You can still set the cell (C).")
        return self.menu.value

    def on_option_list_option_selected(self) -> None:
        self.action_sentence()

    @flow
    async def action_sentence(self) -> None:
        await self._rule(
            self.example, textwrap.shorten(self.example.sentence.text, 280, placeholder="…"), _SENTENCE
        )

    @flow
    async def action_cell(self) -> None:
        await self._rule(self._target, self.title or "", _CELL)

    async def _rule(self, subject: Example | Target, question: str, labels: list[str]) -> None:
        ruling = await self.choose("Your verdict", question, zip(labels, RULINGS, strict=True))
        await self.quick(rule, self.app.store, self._pupil_id, subject, ruling)
        self._changed = True
        await self.done("Saved.")

    @flow
    async def action_forget(self) -> None:
        text = self.example.evidence
        if text.source != "homework":
            raise TutorError("The pupil wrote this in the tutor. Only imported homework can be removed.")
        question = f"Remove all of “{text.title}” from this pupil? You can then import it for another."
        await self.confirm("Wrong pupil", question, "Yes, remove it")
        await self.quick(forget_homework, self.app.store, self._pupil_id, text.id)
        self._changed = True
        await self.done("Removed.")

    def action_back(self) -> None:
        self.dismiss(self._changed)
