"""Watching the tutor write."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from engine.errors import Stopped
from engine.generation.request import Request
from engine.grammar.catalogue import Catalogue
from engine.levels import Level
from engine.models.interface import Progress
from engine.storage.records import Material
from engine.teaching.materials import material_fit, write_material
from engine.teaching.profile import Profile
from tutor.services.job import Job
from tutor.teacher.page import TeacherPage, keys
from tutor.teacher.reports import fit_report, numbered_sentences
from tutor.teacher.views import drawn
from tutor.widgets.controls import titled
from tutor.widgets.flows import flow
from tutor.widgets.text import HEADING, lines, plain


class _Desk(TeacherPage):
    def __init__(self, request: Request, profile: Profile) -> None:
        super().__init__()
        self.request, self.profile = request, profile
        self.text = Static()

    def body(self) -> ComposeResult:
        yield titled(self.request.topic, VerticalScroll(self.text))
        yield from self.buttons("again")

    async def show(self) -> None:
        self.action_again()

    def action_again(self) -> None:
        raise NotImplementedError

    def display_text(self, text: Content) -> None:
        self.text.update(text)
        self.query_one(VerticalScroll).scroll_end(animate=False)

    async def write(self, level: Level, label: str) -> Material:
        finished: list[Material] = []
        words = self.request.words

        def work(job: Job) -> Iterator[str]:
            for item in write_material(
                self.app.toolkit.writer(job), self.request, self.profile, level, job.stop
            ):
                if isinstance(item, Material):
                    finished.append(item)
                else:
                    job.report(Progress(label, min(len(item.split()), words - 1), words))
                    yield item

        async def show(written: str) -> None:
            self.display_text(plain(written))

        self.display_text(Content())
        await self.stream(label, work, show)
        return finished[0]


class WritingPage(_Desk):
    """Saves each level as soon as it is written, and closes when all are."""

    TITLE = "Writing"
    BINDINGS: ClassVar[list[BindingType]] = keys(("r", "again", "Try again"))

    def __init__(self, request: Request, profile: Profile, levels: Sequence[Level]) -> None:
        super().__init__(request, profile)
        self._levels, self._written = levels, 0

    @flow
    async def action_again(self) -> None:
        self.query_one(".buttons").display = False
        try:
            for level in self._levels[self._written :]:
                label = f"Writing the {level} text ({self._written + 1} of {len(self._levels)})"
                await self.quick(self.app.store.materials.add, await self.write(level, label))
                self._written += 1
        except Stopped:
            pass
        except Exception:
            self.query_one(".buttons").display = True
            raise
        self.dismiss(self._written)

    def action_back(self) -> None:
        self.dismiss(self._written)


class PreviewPage(_Desk):
    TITLE = "Sample text"
    HELP = "A short text written with this profile. Targets are underlined. It is not saved."
    BINDINGS: ClassVar[list[BindingType]] = keys(("r", "again", "Write another"))

    @flow
    async def action_again(self) -> None:
        material = await self.write(self.profile.level, "Writing a sample")

        def checked(catalogue: Catalogue) -> Content:
            fit = material_fit(material, catalogue)
            title = plain(material.reading.title, HEADING)
            return lines([title, *map(drawn, numbered_sentences(fit)), "", drawn(fit_report(fit, catalogue))])

        self.display_text(await self.with_catalogue("Checking it", checked))
