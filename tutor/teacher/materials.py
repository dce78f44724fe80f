"""The list of readings, and asking for new ones."""

from typing import ClassVar, get_args

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from engine.errors import TutorError
from engine.generation.request import Kind, Request
from engine.levels import Level
from engine.storage.records import Material
from engine.teaching import materials
from engine.teaching.profile import Profile
from tutor.counting import counted
from tutor.teacher.forms import Form, LevelTicks, choice, line
from tutor.teacher.material import MaterialPage
from tutor.teacher.page import ListPage, keys, refill
from tutor.teacher.writing import WritingPage
from tutor.widgets.controls import titled
from tutor.widgets.flows import flow
from tutor.widgets.text import MUTED, plain

LENGTHS = {"Short": 80, "Medium": 150, "Long": 250, "Very long": 400}


class MaterialsPage(ListPage[Material]):
    TITLE = "Readings"
    HELP = """\
The tutor writes one topic at each level that you tick. Open each text, read it, and correct it. Pupils \
see a text only after you approve and assign it.

To use a text of your own, paste it under “Check a text” and save it as a reading."""
    BINDINGS: ClassVar[list[BindingType]] = keys(
        ("enter", "open", "Open"), ("n", "new", "Write new readings"), ("delete", "delete", "Delete")
    )

    def __init__(self, profile: Profile | None = None) -> None:
        """With a profile, it starts by asking what to write."""
        super().__init__(MaterialPage)
        self._profile = profile

    def body(self) -> ComposeResult:
        yield titled("Your readings", self.menu).add_class("fill", "one-line")
        yield from self.buttons("open new delete")

    def on_mount(self) -> None:
        if self._profile:
            self.action_new()

    async def show(self) -> None:
        store = self.app.store
        found, names = await self.quick(
            lambda: (materials.all_materials(store), materials.reader_names(store))
        )

        def label(material: Material) -> Content:
            day = f"{material.created.astimezone():%d %b}"
            about = f"    {materials.standing(material, names)} · {material.profile} · {day}"
            return plain(f"{material.reading.level}  {material.reading.title}\n", "bold") + plain(
                about, MUTED
            )

        refill(
            self.menu, [*((label(material), material) for material in found), ("+ Write new readings", None)]
        )
        self.menu.focus()

    @flow
    async def action_new(self) -> None:
        profile = self._profile or await self.choose_profile("Which grammar should the texts practise?")
        assert profile
        fields = {
            "Topic": line(next(iter(profile.topics), ""), "such as: a holiday by the sea"),
            "Levels": LevelTicks([profile.level]),
            "Kind": choice(((kind.title(), kind) for kind in get_args(Kind)), "story"),
            "Length": choice(((f"{name}: {words} words", words) for name, words in LENGTHS.items()), 150),
        }
        form = Form(
            "Write readings", fields, _order, "Write", f"One text for each level, with {profile.name}."
        )
        request, levels = await self.ask(form)
        written = await self.app.push_screen_wait(WritingPage(request, profile, levels))
        self.menu.highlighted = 0
        await self.done(
            f"Wrote {counted(written, 'text')}. Open each one to read and approve it." if written else ""
        )

    @flow
    async def action_delete(self) -> None:
        if material := self.menu.value:
            question = f"Delete “{material.reading.title}” ({material.reading.level})? Pupils lose it too."
            await self.confirm("Delete", question, "Yes, delete")
            await self.quick(self.app.store.materials.remove, material.id)
            await self.done("Deleted.")


def _order(topic: str, levels: list[Level], kind: Kind, words: int) -> tuple[Request, list[Level]]:
    if not levels:
        raise TutorError("Tick at least one level.")
    return Request(topic, kind, words), levels
