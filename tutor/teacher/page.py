"""What every teacher's screen has: a row of buttons with keys, and the usual questions."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.events import Click

from engine.errors import Stopped, TutorError
from engine.grammar.catalogue import Catalogue
from engine.storage.records import SchoolClass
from engine.teaching.classes import all_classes
from engine.teaching.library import Library, Listed
from engine.teaching.profile import Profile
from tutor.services.job import Job
from tutor.widgets.controls import Menu, button
from tutor.widgets.dialogs import Choose, Confirm, Dialog
from tutor.widgets.flows import flow, latest
from tutor.widgets.page import Page
from tutor.widgets.text import MUTED, plain

T = TypeVar("T")


def keys(*actions: tuple[str, str, str]) -> list[BindingType]:
    """Each is a key, an action and a label. They show as buttons, not in the footer."""
    return [
        Binding(key, action, label, show=False, key_display="Del" if key == "delete" else None)
        for key, action, label in actions
    ]


class PickList(Menu[T]):
    """A first click only moves to a line, so that any of the buttons can then act on it."""

    def on_click(self, event: Click) -> None:
        if (clicked := event.style.meta.get("option")) not in (None, self.highlighted):
            self.highlighted = clicked
            event.prevent_default()


def refill(menu: Menu[T], items: Iterable[tuple[Content | str, T]]) -> None:
    """Keeps the place in the list."""
    place = menu.highlighted or 0
    menu.fill(items)
    if menu.values:
        menu.highlighted = min(place, len(menu.values) - 1)
        if menu.screen.focused is None:
            menu.focus()


def profile_label(item: Listed) -> Content:
    level = item.profile.level if item.profile else "! "
    return plain(f"{level}  {item.name}") + plain("  yours" if item.is_own else "", MUTED)


class TeacherPage(Page[Any]):
    AUTO_FOCUS = "Input, TextArea, OptionList, DataTable, VerticalScroll"
    _is_shown = False

    async def show(self) -> None:
        """Reads what the screen is about, and shows it."""

    def on_mount(self) -> None:
        self._show_first()

    @latest
    async def _show_first(self) -> None:
        try:
            await self.show()
        except Stopped:
            # An empty screen is of no use.
            self.dismiss()
        self._is_shown = True

    async def done(self, news: str) -> None:
        await self.show()
        self.status.say(news)

    def buttons(self, *rows: str) -> ComposeResult:
        """Each row names actions from `BINDINGS`."""
        bindings = {binding.action: binding for binding in self.BINDINGS if isinstance(binding, Binding)}
        for row, classes in zip(rows, ("buttons", "buttons second"), strict=False):
            with HorizontalGroup(classes=classes):
                for binding in map(bindings.__getitem__, row.split()):
                    made = button(
                        f"{binding.description} ({self.app.get_key_display(binding)})", binding.action
                    )
                    # After a click, Enter and the arrows must still act on the list.
                    made.FOCUS_ON_CLICK = False  # type: ignore[misc]
                    yield made

    @property
    def is_ready(self) -> bool:
        return self._is_shown and not self.busy

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_own = any(isinstance(binding, Binding) and binding.action == action for binding in self.BINDINGS)
        return None if is_own and not self.is_ready else super().check_action(action, parameters)

    async def with_catalogue(self, label: str, work: Callable[[Catalogue], T]) -> T:
        def run(job: Job) -> T:
            return work(self.app.toolkit.catalogue.get(job))

        return await self.wait(label, run)

    async def ask(self, dialog: Dialog[T]) -> T:
        """Closing the dialog ends the flow that asked."""
        if (answer := await self.app.push_screen_wait(dialog)) is None:
            raise Stopped
        return answer

    async def choose(self, title: str, question: str, items: Iterable[tuple[Content | str, T]]) -> T:
        """Unlike `ask`, a choice may be None."""
        return (await self.ask(Choose(title, question, ((label, (value,)) for label, value in items))))[0]

    async def confirm(self, title: str, question: str, yes: str) -> None:
        await self.ask(Confirm(title, question, yes))

    async def visit(self, page: Page) -> None:
        await self.app.push_screen_wait(page)
        self.status.clear()
        await self.show()

    async def profiles(self) -> list[Listed]:
        return await self.with_catalogue("Opening the profiles", lambda _: Library(self.app.store).all())

    async def choose_profile(self, question: str, none: str = "") -> Profile | None:
        """`none` is the label for choosing none."""
        choices = [(profile_label(item), item.profile) for item in await self.profiles() if item.profile]
        return await self.choose("Profile", question, [*choices, (none, None)] if none else choices)

    async def choose_class(self, question: str) -> SchoolClass:
        """Asks only if there are several."""
        classes = await self.quick(all_classes, self.app.store)
        if not classes:
            raise TutorError("You have no class yet. Make one under Classes, on the first screen.")
        if len(classes) == 1:
            return classes[0]
        return await self.choose("Class", question, ((item.name, item) for item in classes))


class ListPage(TeacherPage, Generic[T]):
    """A list whose lines open a page. Its last line, which stands for None, makes a new one."""

    def __init__(self, page_for: Callable[[T], TeacherPage]) -> None:
        super().__init__()
        self._page_for, self.menu = page_for, PickList[T | None]()

    def on_option_list_option_selected(self) -> None:
        if self.is_ready:
            self.action_open()

    @flow
    async def action_open(self) -> None:
        if self.menu.value:
            await self.visit(self._page_for(self.menu.value))
        else:
            await self.run_action("new")
