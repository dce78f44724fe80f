"""The home screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from engine.storage.store import Notebook
from tutor.counting import counted
from tutor.screens.chats import ChatsScreen
from tutor.screens.grammar import GrammarScreen
from tutor.screens.learner_page import LearnerPage
from tutor.screens.library import LibraryScreen
from tutor.screens.placement import LevelScreen, PlacementScreen
from tutor.screens.progress import ProgressScreen
from tutor.screens.quiz import ReviewScreen
from tutor.screens.reading import ReadingScreen
from tutor.screens.settings import SettingsScreen
from tutor.screens.writings import WritingsScreen
from tutor.services.today import Today, plan_today, warm_up, where_text_leaves
from tutor.widgets.controls import Menu, button, titled
from tutor.widgets.flows import flow, latest
from tutor.widgets.text import HEADING, MUTED, lines, plain

PLACES = {
    "chat": (ChatsScreen, "Talk with Sam"),
    "read": (LibraryScreen, "Stories and new words"),
    "write": (WritingsScreen, "Get help with a text"),
    "review": (ReviewScreen, "Your words and mistakes"),
    "progress": (ProgressScreen, "What you can do now"),
    "grammar": (GrammarScreen, "Find a rule"),
    "settings": (SettingsScreen, "Level, colours, files"),
}
REASONS = {"teacher": "from your teacher", "chosen": "you chose it", "due": "again", "hard": "again"}


class TodayScreen(LearnerPage[None]):
    TITLE = "Today"
    HELP = "Press Enter for your next step. Or press a number to choose another activity."
    AUTO_FOCUS = "#start"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(n), f"go('{place}')", show=False) for n, place in enumerate(PLACES, 1)),
        Binding("down,up", "app.focus('places')", "Choose", key_display="↑↓"),
        Binding("ctrl+q", "app.quit", "Close the program", priority=True),
    ]

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.today: Today | None = None
        self.greeting, self.step, self.week = Static(classes="heading"), Static(id="step"), Static(id="week")
        self.places = Menu(
            (
                (
                    plain(f"{n}  ", "bold $text-accent")
                    + plain(f"{place.title():10}", "bold")
                    + plain(about),
                    place,
                )
                for n, (place, (_, about)) in enumerate(PLACES.items(), 1)
            ),
            id="places",
        )

    def body(self) -> ComposeResult:
        yield self.greeting
        with titled("Your next step", HorizontalGroup(id="next")):
            yield self.step
            yield button("Start (Enter)", "start", primary=True)
        with Horizontal(classes="columns"):
            yield titled("Or choose", self.places)
            yield titled("This week", VerticalScroll(self.week, can_focus=False))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "back" and super().check_action(action, parameters)

    @latest
    async def on_screen_resume(self) -> None:
        self.today = None
        today = self.today = await self.load(
            lambda job: plan_today(self.notebook, self.toolkit.catalogue.get(job))
        )
        self.app.sub_title = f"{today.learner.name} · {today.learner.level}"
        self.greeting.update(plain(f"Hello, {today.learner.name}!"))
        self.step.update(plain(_next_step(today), "bold"))
        self.week.update(_week(today))
        if leaves := await self.quick(where_text_leaves):
            self.status.warn(leaves)
        await self.quick(warm_up, self.toolkit)

    def on_option_list_option_selected(self) -> None:
        self.action_go(self.places.value or "")

    @flow
    async def action_go(self, place: str) -> None:
        await self._visit(PLACES[place][0](self.notebook))

    @flow
    async def action_start(self) -> None:
        if (today := self.today) is None:
            return
        if today.step == "placement":
            await self._visit(PlacementScreen(self.notebook))
        elif today.step == "assigned":
            await self._visit(ReadingScreen(self.notebook, today.unread[0]))
        elif today.step == "level" and today.proposal:
            heading = f"You are at {today.learner.level} now. Do you want to try {today.proposal}?"
            await self._visit(LevelScreen(self.notebook, today.proposal, heading))
        else:
            self.action_go(today.step)

    async def _visit(self, screen: Screen) -> None:
        self.status.clear()
        leaving = await self.app.push_screen_wait(screen)
        if isinstance(screen, SettingsScreen) and leaving:
            self.dismiss()
        else:
            self.set_focus(self.query_one("#start"))


def _next_step(today: Today) -> str:
    if today.step == "assigned":
        return f"Read “{today.unread[0].title}”. It is from your teacher."
    return {
        "placement": "Write five sentences to find your level.",
        "level": f"Your writing looks like {today.proposal}. Check your level.",
        "review": f"Review {counted(today.cards, 'card')} with your words and mistakes.",
        "read": "Read a short text about something you like.",
        "chat": "Talk with Sam, and use your new grammar.",
        "write": "Write a short text, and get hints.",
    }[today.step]


def _week(today: Today) -> Content:
    parts: list[Content | str] = []
    if today.assignment or today.unread:
        parts += [plain("From your teacher", HEADING), *filter(None, [today.assignment])]
        parts += [f"{counted(len(today.unread), 'text')} to read"] * bool(today.unread) + [""]
    parts.append(plain("Your grammar", HEADING))
    for item in today.targets:
        reason = REASONS.get(item.reason)
        parts.append(plain(f"• {item.name}") + plain(f" ({reason})" if reason else "", MUTED))
    due = f"{counted(today.cards, 'card')} today" if today.cards else "No cards today"
    return lines([*parts, "", plain("Review", HEADING), due])
