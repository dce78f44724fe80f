"""What a learner can do now."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from engine.learning.mastery import Stage
from engine.learning.progress import Summary, summarise
from engine.storage.store import Notebook
from tutor.counting import counted
from tutor.progress_page import save_progress_page
from tutor.screens.learner_page import LearnerPage
from tutor.widgets.charts import LevelPlot, grammar_map
from tutor.widgets.controls import button
from tutor.widgets.flows import flow
from tutor.widgets.tabs import Tabbed
from tutor.widgets.text import GOOD, HEADING, MUTED, lines, marked, plain


class ProgressScreen(LearnerPage[None]):
    TITLE = "Progress"
    HELP = "Press ← and → to see the other pages. Press F2 to save it all as a page for your teacher."
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f2,ctrl+s", "save", "Save as a page")]

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.summary: Summary | None = None
        self.totals, self.can_do = Static(id="totals"), Static()
        self.plot, self.map = LevelPlot(), Static()

    def body(self) -> ComposeResult:
        yield self.totals
        yield Tabbed({"What I can do now": self.can_do, "My level": self.plot, "Grammar map": self.map})
        yield HorizontalGroup(button("Save as a page for my teacher (F2)", "save", True), classes="buttons")

    @flow
    async def on_mount(self) -> None:
        summary = self.summary = await self.load(
            lambda job: summarise(self.notebook, self.toolkit.catalogue.get(job))
        )
        self.totals.update(
            f"Level {summary.level} · {counted(summary.days, 'day')} of practice · "
            f"{counted(summary.words_written, 'word')} written · {counted(summary.words_saved, 'word')} saved"
        )
        self.can_do.update(_can_do(summary))
        self.plot.show(summary.history)
        self.map.update(grammar_map(summary))

    @flow
    async def action_save(self) -> None:
        if summary := self.summary:
            await self.export(
                "Save as a page",
                "progress.html",
                lambda path: save_progress_page(self.notebook, summary, path),
                "Open it, print it or send it.",
            )


def _can_do(summary: Summary) -> Content:
    parts: list[Content | str] = []
    for item in summary.can_do:
        mastered = item.stage is Stage.MASTERED
        example = item.example
        parts.append(
            plain(f"{'★' if mastered else '✓'} {item.name}", HEADING)
            + plain("  you use it well, again and again" * mastered, MUTED)
        )
        parts += [plain("  ") + marked(example.sentence.text, [(example.start, example.end)], GOOD), ""]
    return lines(parts or ["Chat or write, and your good sentences will be here."])
