"""Checking any text."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from engine.documents import SUFFIXES, read_document
from engine.levels import Level
from engine.storage.records import Material
from engine.teaching.checking import check_text, require_words
from engine.teaching.materials import make_material, split_title
from engine.teaching.profile import Profile
from tutor.services.job import Job
from tutor.teacher.forms import Form, level_choice, line, text_box
from tutor.teacher.material import MaterialPage
from tutor.teacher.page import TeacherPage, keys
from tutor.teacher.reports import check_report
from tutor.teacher.views import drawn
from tutor.widgets.controls import titled
from tutor.widgets.file_picker import FilePicker
from tutor.widgets.flows import flow


class CheckPage(TeacherPage):
    TITLE = "Check a text"
    HELP = "Paste a text as you do in this terminal (often Ctrl+Shift+V or a right click), or open a file."
    BINDINGS: ClassVar[list[BindingType]] = keys(
        ("ctrl+s", "check", "Check"), ("ctrl+o", "open", "Open a file"), ("ctrl+n", "clear", "Clear")
    )

    def body(self) -> ComposeResult:
        self.box = text_box(hint="Paste a text here, or open a Word, text or Markdown file.")
        yield titled("Text", self.box).add_class("fill")
        yield from self.buttons("check open clear")

    def on_mount(self) -> None:
        self.app.toolkit.detector.start()

    @flow
    async def action_open(self) -> None:
        path = await self.ask(FilePicker("The text to check", "open", SUFFIXES))
        self.box.load_text(await self.wait("Reading the file", lambda _: read_document(path)))
        self.action_check()

    def action_clear(self) -> None:
        self.box.clear()
        self.box.focus()

    @flow
    async def action_check(self) -> None:
        text = require_words(self.box.text)
        profile = await self.choose_profile("Which profile or level should it fit?")
        assert profile

        def check(job: Job) -> Content:
            detector = self.app.toolkit.detector.get(job)
            found = check_text(text, profile.plan(), detector)
            return drawn(check_report(found, profile.name, detector.catalogue))

        await self.visit(ReportPage(text, profile, await self.wait("Checking the text", check)))


class ReportPage(TeacherPage):
    TITLE = "Check a text"
    HELP = "The number after a target counts the sentences that have it. Arrow keys and Page Down scroll."
    BINDINGS: ClassVar[list[BindingType]] = keys(("s", "save", "Save as a reading, to print or assign"))

    def __init__(self, text: str, profile: Profile, report: Content) -> None:
        super().__init__()
        self.text, self.profile, self.report = text, profile, report

    def body(self) -> ComposeResult:
        yield titled("Report", VerticalScroll(Static(self.report)))
        yield from self.buttons("save")

    @flow
    async def action_save(self) -> None:
        heading, text = split_title(self.text)

        def save(title: str, level: Level) -> Material:
            detector = self.app.toolkit.detector.start().result()
            return self.app.store.materials.add(make_material(title, text, self.profile, level, detector))

        fields = {"Title": line(heading), "Level": level_choice(self.profile.level)}
        await self.visit(MaterialPage(await self.ask(Form("Save as a reading", fields, save))))
