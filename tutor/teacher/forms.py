"""Dialogs to fill in. What was typed stays until it has been accepted."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, ClassVar, TypeVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, Select, Static, TextArea

from engine.levels import LEVELS, Level
from tutor.widgets.base import BaseApp
from tutor.widgets.controls import button
from tutor.widgets.dialogs import Dialog
from tutor.widgets.file_picker import FilePicker
from tutor.widgets.flows import Failed, flow
from tutor.widgets.text import MUTED, plain

T = TypeVar("T")


def line(value: str = "", hint: str = "") -> Input:
    return Input(value, hint, compact=True)


def choice(options: Iterable[tuple[str, T]], value: T) -> Select[T]:
    return Select(
        ((plain(label), option) for label, option in options), value=value, allow_blank=False, compact=True
    )


def level_choice(value: Level | None, none: str = "") -> Select[Level | None]:
    """`none` is the label for choosing no level."""
    options: list[tuple[str, Level | None]] = [(level, level) for level in LEVELS]
    return choice([(none, None), *options] if none else options, value)


def text_box(text: str = "", hint: str = "") -> TextArea:
    return TextArea(text, placeholder=hint, highlight_cursor_line=False, classes="framed")


class SentenceBox(TextArea):
    """Wraps like a text box, and Enter saves."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.accept", show=False, priority=True)]

    def __init__(self, text: str) -> None:
        super().__init__(text, highlight_cursor_line=False, classes="framed")

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)


class Tick(Checkbox):
    """Textual's own always shows a cross, and only its colour changes."""

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        return "✓" if self.value else " "


class LevelTicks(HorizontalGroup):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]

    def __init__(self, ticked: Iterable[Level]) -> None:
        self._ticks = {level: Tick(level, level in ticked, compact=True) for level in LEVELS}
        super().__init__(*self._ticks.values())

    @property
    def value(self) -> list[Level]:
        return [level for level, tick in self._ticks.items() if tick.value]


class Form(Dialog[T]):
    """`accept` gets the fields' values off the screen's thread, and gives the result or raises TutorError."""

    app = getters.app(BaseApp)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "accept", show=False)]

    def __init__(
        self,
        title: str,
        fields: Mapping[str, Widget],
        accept: Callable[..., T],
        yes: str = "Save",
        lead: str = "",
    ) -> None:
        super().__init__(title)
        self.fields, self._accept, self._yes, self._lead = fields, accept, yes, lead
        self._accepting: Future[T] | None = None

    def body(self) -> ComposeResult:
        if self._lead:
            yield Static(plain(self._lead), classes="lead")
        for label, field in self.fields.items():
            yield HorizontalGroup(Label(plain(label)), field, classes="field") if label else field
        yield Static(id="problem")
        with HorizontalGroup(classes="buttons"):
            yield button(f"{self._yes} (Ctrl+S)", "accept", primary=True)
            yield button("Cancel (Esc)", "close")

    def on_input_submitted(self) -> None:
        if len(self.fields) == 1:
            self.action_accept()
        else:
            self.focus_next()

    @flow
    async def action_accept(self) -> None:
        fields: Iterable[Any] = self.fields.values()
        values = [field.text if isinstance(field, TextArea) else field.value for field in fields]
        self.query_one("#problem", Static).update(plain("One moment…", MUTED))
        self._accepting = self.app.clerk.submit(self._accept, *values)
        self.dismiss(await asyncio.wrap_future(self._accepting))

    def action_close(self) -> None:
        # What is being saved cannot be cancelled, and the screen below must hear of it.
        if not self._accepting or self._accepting.done():
            self.dismiss()

    def on_failed(self, message: Failed) -> None:
        self.query_one("#problem", Static).update(plain(f"! {message.text}", "bold $text-error"))


class FolderPicker(FilePicker):
    """Choosing any of the files that it shows chooses their folder."""

    def __init__(self, title: str, suffixes: Sequence[str] = ()) -> None:
        super().__init__(title, "folder", suffixes)

    def on_option_list_option_selected(self, event: Message) -> None:  # type: ignore[override]
        if self.entries.value and not self.entries.value.is_dir():
            event.prevent_default()
            self.dismiss(self.folder)
