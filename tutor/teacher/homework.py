"""Importing a folder of homework."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from engine.errors import Stopped, TutorError
from engine.storage.records import SchoolClass
from engine.teaching.classes import labels
from engine.teaching.homework import Homework, Marker, State, collect_homework, mark_homework, tally
from tutor.services.job import Job
from tutor.teacher.page import TeacherPage, keys, refill
from tutor.teacher.reports import homework_report
from tutor.teacher.views import drawn
from tutor.widgets.controls import Menu, titled
from tutor.widgets.flows import flow
from tutor.widgets.text import plain


class HomeworkPage(TeacherPage):
    HELP = """\
A file belongs to the pupil whose name is in the file's name, its folder's name, or alone on its first line. \
Where that is not clear, choose the pupil yourself.

You can stop at any time. Importing the folder again takes only what is new."""
    BINDINGS: ClassVar[list[BindingType]] = keys(
        ("enter", "claim", "Choose the pupil"), ("g", "back", "See the grid")
    )

    def __init__(self, school_class: SchoolClass, folder: Path) -> None:
        super().__init__()
        self.title = f"{school_class.name}: import homework"
        self._class_id, self._folder = school_class.id, folder
        self.found: dict[Path, Homework] = {}
        self.menu = Menu[Homework]()

    def body(self) -> ComposeResult:
        yield Static(classes="summary")
        yield titled(self._folder.name, self.menu).add_class("fill")
        yield from self.buttons("claim back")

    async def show(self) -> None:
        store = self.app.store
        self._pupils = await self.quick(store.learners, self._class_id)
        found = await self.wait(
            "Reading the files",
            lambda job: collect_homework(store, self._class_id, self._folder, job.report, job.stop),
        )
        self.found = {item.path: item for item in found}
        self._list()
        with suppress(Stopped):
            await self._mark(found)

    async def _mark(self, items: Sequence[Homework]) -> None:
        toolkit = self.app.toolkit

        def work(job: Job) -> Iterator[Homework]:
            def marker() -> Marker:
                return Marker(
                    toolkit.detector.get(job), toolkit.corrector.get(job), toolkit.assessor.get(job)
                )

            return mark_homework(self.app.store, items, marker, job.report, job.stop)

        async def note(item: Homework) -> None:
            if item is not self.found[item.path]:
                self.found[item.path] = item
                self.query_one(".summary", Static).update(plain(tally(list(self.found.values())), "bold"))

        try:
            await self.stream("Marking", work, note)
        finally:
            if self.is_attached:
                self._list()
        unclaimed = any(item.state is State.UNCLAIMED for item in self.found.values())
        self.status.say("Choose the pupil for each file that needs one." if unclaimed else "Done.")

    def _list(self) -> None:
        """What needs the teacher comes first."""
        names, items = labels(self._pupils), list(self.found.values())
        items.sort(key=lambda item: (item.state is not State.UNCLAIMED, not item.note))
        refill(self.menu, ((drawn(homework_report(item, names)), item) for item in items))
        self.query_one(".summary", Static).update(plain(tally(items), "bold"))

    def on_option_list_option_selected(self) -> None:
        if self.is_ready:
            self.action_claim()

    @flow
    async def action_claim(self) -> None:
        item = self.menu.value
        if item is None or item.state not in (State.UNCLAIMED, State.WAITING):
            raise TutorError("Choose a file whose pupil is not known.")
        names, start = labels(self._pupils), textwrap.shorten(item.text, 130, placeholder="…")
        likely = {pupil.id for pupil in (*item.candidates, item.pupil) if pupil}
        pupils = sorted(self._pupils, key=lambda pupil: pupil.id not in likely)
        choices = ((f"{names[pupil.id]}  {pupil.level}", pupil) for pupil in pupils)
        await self._mark([item.by(await self.choose(f"Who wrote {item.name}?", start, choices))])
