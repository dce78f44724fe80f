"""Asking for a reading, bringing one's own, or opening a saved one."""

from typing import ClassVar, get_args

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from engine.documents import SUFFIXES, read_document
from engine.generation.request import MAX_TOPIC, Kind, Request
from engine.learning.difficulty import Difficulty
from engine.levels import Level
from engine.storage.records import Reading
from engine.storage.store import Notebook
from tutor.screens.learner_page import LearnerPage
from tutor.screens.picker import dated
from tutor.screens.reading import ReadingScreen
from tutor.services.reading import assigned_readings, blank_reading, own_readings, own_text, topic_ideas
from tutor.widgets.controls import DraftBox, Menu, OneOf, button, titled
from tutor.widgets.dialogs import Confirm
from tutor.widgets.file_picker import FilePicker
from tutor.widgets.flows import flow, latest
from tutor.widgets.text import plain

LENGTHS = {"Short": 80, "Medium": 150, "Long": 300}
OWN_TEXT = "own text"
# By how many levels a text is above its reader.
FITS = ("You can read it.", "It is a little hard.", "It may be very hard for you.")


class LibraryScreen(LearnerPage[None]):
    TITLE = "Read"
    HELP = (
        "Type a topic and press Enter. The tutor writes a new text for you. Your old texts are on the right."
    )
    AUTO_FOCUS = "#topic"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "app.focus_next", "Next box")]

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.topic = Input(placeholder="For example: football", max_length=MAX_TOPIC, id="topic")
        self.kind = OneOf[Kind]({kind.title(): kind for kind in get_args(Kind)}, "story")
        self.length = OneOf(LENGTHS, LENGTHS["Medium"])
        self.saved = Menu[Reading](id="saved")
        self.saved.display = False

    def body(self) -> ComposeResult:
        yield Static("What do you want to read about?", classes="heading")
        with Horizontal(classes="columns"):
            with Vertical():
                yield titled("Topic", self.topic)
                yield HorizontalGroup(titled("Kind", self.kind), titled("Length", self.length), id="form")
                yield HorizontalGroup(button("Write it for me (Enter)", "write", True), classes="buttons")
                yield HorizontalGroup(button("I have my own text", "own"), classes="buttons", id="or")
            yield titled("Your texts", self.saved).add_class("one-line")

    @latest
    async def on_screen_resume(self) -> None:
        notebook = self.notebook
        topics, assigned, own = await self.quick(
            lambda: (topic_ideas(notebook), assigned_readings(notebook), own_readings(notebook))
        )
        self.saved.fill((_label(reading), reading) for reading in (*assigned, *own))
        self.saved.display = bool(assigned or own)
        if topics and not self.topic.value:
            self.topic.value = topics[len(own) % len(topics)]
            self.topic.select_all()

    def on_input_submitted(self) -> None:
        self.action_write()

    @flow
    async def action_write(self) -> None:
        request = Request(self.topic.value, self.kind.value, self.length.value)
        blank = await self.load(lambda job: blank_reading(self.notebook, self.toolkit, request, job))
        self.app.push_screen(ReadingScreen(self.notebook, blank, request))

    @flow
    async def action_own(self) -> None:
        if reading := await self.app.push_screen_wait(OwnTextScreen(self.notebook)):
            self.app.push_screen(ReadingScreen(self.notebook, reading))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.push_screen(ReadingScreen(self.notebook, self.saved.values[event.option_index]))


def _label(reading: Reading) -> Content:
    done = plain("✓ " if reading.finished else "  ", "$text-success")
    if reading.material_id:
        return done + plain("Teacher ", "bold $text-accent") + plain(reading.title)
    return done + dated(reading.title, reading.created)


class OwnTextScreen(LearnerPage[Reading]):
    TITLE = "My own text"
    HELP = "Paste an English text here, or open a Word or text file. You see its level before you read."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2,ctrl+s", "check", "See the level"),
        Binding("f3,ctrl+o", "open", "Open a file"),
    ]

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.box = DraftBox(placeholder="Paste an English text here, or open a file.", classes="fill")

    def body(self) -> ComposeResult:
        yield titled("Your text", self.box)
        with HorizontalGroup(classes="buttons"):
            yield button("See the level (F2)", "check", primary=True)
            yield button("Open a file (F3)", "open")

    @flow
    async def on_mount(self) -> None:
        draft = await self.quick(self.notebook.draft, OWN_TEXT)
        self.box.keep(draft, lambda text: self.notebook.save_draft(OWN_TEXT, text))

    @flow
    async def action_open(self) -> None:
        if path := await self.app.push_screen_wait(FilePicker("Open a text", "open", SUFFIXES)):
            await self._offer(await self.wait("Opening the file", lambda job: read_document(path)))

    @flow
    async def action_check(self) -> None:
        await self._offer(self.box.text)

    async def _offer(self, text: str) -> None:
        reading, found = await self.wait(
            "Finding the level", lambda job: own_text(self.notebook, self.toolkit, text, job)
        )
        learner = await self.quick(lambda: self.notebook.learner)
        asking = Confirm("The level of your text", _verdict(found, learner.level), "Read it", safe=True)
        if await self.app.push_screen_wait(asking):
            saved = await self.quick(self.notebook.readings.add, reading)
            if text == self.box.text:
                self.box.clear()
            self.dismiss(saved)


def _verdict(found: Difficulty, reader: Level) -> str:
    gap = found.level.rank - reader.rank
    fit = FITS[min(max(gap, 0), len(FITS) - 1)]
    hard = f"\n\nNew words for you, maybe: {', '.join(found.hard_words[:12])}" if found.hard_words else ""
    return f"This text is about {found.level}, and your level is {reader}. {fit}{hard}"
