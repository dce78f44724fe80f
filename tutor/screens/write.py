"""Writing a text, getting hints, and writing it again."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Static

from engine.generation.safety import KIND_ANSWER
from engine.storage.records import Writing
from engine.storage.store import Notebook
from tutor.counting import counted
from tutor.screens.learner_page import LearnerPage
from tutor.services.writing import NeedsAPerson, WritingSession, sound_hits, task_of
from tutor.widgets import feedback
from tutor.widgets.controls import DraftBox, button, titled
from tutor.widgets.dialogs import Notice
from tutor.widgets.flows import flow
from tutor.widgets.messages import TargetBar
from tutor.widgets.page import page_keys
from tutor.widgets.tabs import Tabbed
from tutor.widgets.text import plain


class WriteScreen(LearnerPage[None]):
    TITLE = "Write"
    HELP = """\
Write your text. It is saved while you type.

F2 or Ctrl+S: check it. You get hints first, so you can find the mistakes. Then check again.
F3 or Ctrl+N: see the answers.
F4 or Ctrl+G: see your level, your surprising words, and what you changed."""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2,ctrl+s", "check", "Check"),
        Binding("f3,ctrl+n", "answers", "Show answers"),
        Binding("f4,ctrl+g", "results", "Level and drafts"),
        *page_keys("#hints"),
    ]

    def __init__(self, notebook: Notebook, writing: Writing) -> None:
        super().__init__(notebook)
        self.writing, self.writing_task = writing, task_of(writing)
        self.session: WritingSession | None = None
        self.targets, self.hints = TargetBar(), Static()
        self.box = DraftBox(placeholder="Write here. Then press F2.", classes="fill")

    def body(self) -> ComposeResult:
        yield Static(plain(self.writing.prompt), id="prompt")
        yield self.targets
        yield titled("Your text", self.box)
        yield titled("Hints", VerticalScroll(self.hints, id="hints"))
        with HorizontalGroup(classes="buttons"):
            yield button("Check (F2)", "check", primary=True)
            yield button("Show answers (F3)", "answers")
            yield button("Level and drafts (F4)", "results")

    @flow
    async def on_mount(self) -> None:
        self.query("#hints, #answers, #results").set(display=False)
        self.title = self.writing_task.title if self.writing_task else "Write"
        self.session = await self.load(
            lambda job: WritingSession(self.notebook, self.toolkit, self.writing, "writing", job)
        )
        self.box.keep(self.session.draft, self.session.save_draft)
        self._show(with_answers=False)
        self.toolkit.assessor.start()

    def on_text_area_changed(self) -> None:
        goal = f" of about {self.writing_task.words}" if self.writing_task else ""
        self.box.border_subtitle = counted(len(self.box.text.split()), "word") + goal
        self._mark_mistakes()

    def _mark_mistakes(self) -> None:
        if self.session and self.writing.drafts:
            self.box.mark(self.session.open_mistakes(self.box.text))

    def _show(self, with_answers: bool) -> None:
        assert self.session
        self.writing = self.session.writing
        used = [hit for draft in self.writing.drafts[-1:] for hit in sound_hits(draft, draft.hits)]
        self.targets.show(self.session.focus, used)
        if self.writing.drafts:
            self.hints.update(feedback.hints(self.writing.drafts[-1], with_answers))
            self.query("#hints, #results").set(display=True)
            self.query_one("#answers").display = self._has_mistakes and not with_answers
            self._mark_mistakes()
            self.call_after_refresh(self._tell_of_more_hints)
        self.refresh_bindings()

    def _tell_of_more_hints(self) -> None:
        panel = self.query_one("#hints")
        panel.border_subtitle = "Page Down: more hints" if panel.max_scroll_y else ""

    @property
    def _has_mistakes(self) -> bool:
        return any(draft.correction and draft.correction.edits for draft in self.writing.drafts[-1:])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        shown = {"answers": self._has_mistakes, "results": bool(self.writing.drafts)}
        return shown.get(action, super().check_action(action, parameters))

    @flow
    async def action_check(self) -> None:
        if (session := self.session) is None:
            return
        text = self.box.text
        self.box.focus()
        self.box.flush()
        try:
            draft, analysis = await self.wait("Checking your text", lambda job: session.examine(text, job))
        except NeedsAPerson:
            self.app.push_screen(Notice("Please read this", plain(KIND_ANSWER)))
            return
        await self.quick(session.keep, draft, analysis)
        self._show(with_answers=False)
        self.status.say(feedback.summary(session.writing.drafts))

    def action_answers(self) -> None:
        self._show(with_answers=True)
        self.box.focus()

    def action_results(self) -> None:
        assert self.session
        self.app.push_screen(ResultsScreen(self.notebook, self.session))


class ResultsScreen(LearnerPage[None]):
    TITLE = "About your text"
    HELP = "Press ← and → to see the other pages. Press ↑ and ↓ to read more."

    def __init__(self, notebook: Notebook, session: WritingSession) -> None:
        super().__init__(notebook)
        self.session = session

    def body(self) -> ComposeResult:
        drafts = self.session.writing.drafts
        yield Tabbed(
            {
                "Level": Static(feedback.level(drafts[-1], self.session.focus.catalogue)),
                "Surprising words": Static(feedback.heat_map(drafts[-1])),
                "Compare drafts": Static(feedback.comparison(drafts)),
            }
        )
