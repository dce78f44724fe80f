"""Finding a learner's level from their own writing, and letting them choose."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Static

from engine.generation.safety import KIND_ANSWER
from engine.learning.level import choose_level
from engine.levels import LEVELS, Level
from engine.storage.records import Writing
from engine.storage.store import Notebook
from tutor.counting import counted
from tutor.screens.learner_page import LearnerPage
from tutor.services.writing import PLACEMENT_TASK, NeedsAPerson, WritingSession
from tutor.widgets.controls import DraftBox, Menu, button, titled
from tutor.widgets.dialogs import Notice
from tutor.widgets.flows import flow
from tutor.widgets.text import plain

ABILITIES = (
    "I know some easy words and sentences.",
    "I can talk about my life in a simple way.",
    "I can tell a story and give my opinion.",
    "I can discuss many subjects in detail.",
    "I can use English well for study and work.",
    "I can understand and say almost everything.",
)


class PlacementScreen(LearnerPage[None]):
    TITLE = "Your level"
    HELP = "Write about 40 words without help. Mistakes are OK. You can change your level later."
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f2,ctrl+s", "check", "Find my level")]

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.box = DraftBox(placeholder="Write here. Mistakes are OK!", classes="fill")
        self.session: WritingSession | None = None

    def body(self) -> ComposeResult:
        yield Static("Let's find your level", classes="heading")
        yield Static(PLACEMENT_TASK, classes="lead")
        yield titled("Your sentences", self.box)
        with HorizontalGroup(classes="buttons"):
            yield button("Find my level (F2)", "check", primary=True)
            yield button("I know my level", "skip")

    @flow
    async def on_mount(self) -> None:
        writing = Writing(prompt=PLACEMENT_TASK)
        self.session = await self.load(
            lambda job: WritingSession(self.notebook, self.toolkit, writing, "placement", job)
        )
        self.box.keep(self.session.draft, self.session.save_draft)
        self.toolkit.assessor.start()

    def on_text_area_changed(self) -> None:
        self.box.border_subtitle = counted(len(self.box.text.split()), "word")

    @flow
    async def action_check(self) -> None:
        if (session := self.session) is None:
            return
        text = self.box.text
        try:
            draft, analysis = await self.wait("Reading your text", lambda job: session.examine(text, job))
        except NeedsAPerson:
            self.app.push_screen(Notice("Please read this", plain(KIND_ANSWER)))
            return
        assert draft.assessment
        if draft.assessment.reason:
            self.status.warn(draft.assessment.reason)
            self.box.focus()
            return
        await self.quick(session.keep, draft, analysis)
        level = draft.assessment.level
        await self._choose(level, f"I think your level is {level}. This is only a first idea.")

    @flow
    async def action_skip(self) -> None:
        await self._choose(Level.A2, "What is your level?")

    async def _choose(self, level: Level, heading: str) -> None:
        if await self.app.push_screen_wait(LevelScreen(self.notebook, level, heading)):
            self.dismiss()


class LevelScreen(LearnerPage[Level]):
    TITLE = "Your level"
    HELP = "A1 is the first level and C2 is the last. The tutor talks and writes at your level."

    def __init__(self, notebook: Notebook, offered: Level, heading: str) -> None:
        super().__init__(notebook)
        self.heading = heading
        self.levels = Menu(
            (plain(f"{'►' if level is offered else ' '} {level}  ", "bold") + plain(ability), level)
            for level, ability in zip(LEVELS, ABILITIES, strict=True)
        )
        self.levels.highlighted = offered.rank

    def body(self) -> ComposeResult:
        yield Static(plain(self.heading), classes="heading")
        yield Static("Press Enter to use this level, or choose another one with ↑ and ↓.", classes="lead")
        yield titled("Levels", self.levels)
        yield Static("You can change it later in Settings.", classes="muted")

    @flow
    async def on_option_list_option_selected(self) -> None:
        if level := self.levels.value:
            await self.quick(choose_level, self.notebook, level)
            self.dismiss(level)
