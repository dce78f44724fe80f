"""The list of classes, and one class with its pupils."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import DataTable, Static

from engine.errors import TutorError
from engine.levels import LEVELS, Level
from engine.storage.records import Learner, SchoolClass
from engine.teaching import classes, roster
from engine.teaching.enrolment import Enrolment, enrol
from tutor.counting import counted
from tutor.highlighting import printable
from tutor.teacher.forms import Form, line, text_box
from tutor.teacher.grid import GridPage
from tutor.teacher.page import ListPage, TeacherPage, keys, refill
from tutor.teacher.views import fact
from tutor.widgets.controls import titled
from tutor.widgets.file_picker import FilePicker
from tutor.widgets.flows import flow
from tutor.widgets.text import MUTED, plain


class ClassesPage(ListPage[SchoolClass]):
    TITLE = "Classes"
    HELP = "Make a class, then import its list from a spreadsheet or type the names."
    BINDINGS: ClassVar[list[BindingType]] = keys(("enter", "open", "Open"), ("n", "new", "New class"))

    def __init__(self) -> None:
        super().__init__(ClassPage)

    def body(self) -> ComposeResult:
        yield titled("Your classes", self.menu).add_class("fill")
        yield from self.buttons("open new")

    async def show(self) -> None:
        store = self.app.store
        found, learners = await self.quick(lambda: (classes.all_classes(store), store.learners()))

        def about(item: SchoolClass) -> str:
            pupils = counted(sum(learner.class_id == item.id for learner in learners), "pupil")
            return f"   {pupils}, {item.assignment.title if item.assignment else 'no profile yet'}"

        listed = [(plain(item.name, "bold") + plain(about(item), MUTED), item) for item in found]
        refill(self.menu, [*listed, ("+ New class", None)])
        self.menu.focus()

    @flow
    async def action_new(self) -> None:
        fields = {"Name": line(hint="such as 7B")}
        new = await self.ask(Form("New class", fields, lambda name: classes.add_class(self.app.store, name)))
        await self.visit(ClassPage(new))


class ClassPage(TeacherPage):
    HELP = """\
Import an Excel or CSV list with a column headed Name, and if you like Level and ID. Importing it again adds \
only new pupils.

A level that you set is fixed: neither the pupil nor the tutor changes it. “Writing suggests” is the tutor's \
estimate from the pupil's own texts."""
    BINDINGS: ClassVar[list[BindingType]] = keys(
        ("i", "import", "Import list"),
        ("t", "type", "Type names"),
        ("a", "assign", "Assign profile"),
        ("g", "grid", "Grid"),
        ("enter", "pupil", "Change pupil"),
        ("l", "level", "Set level"),
        ("m", "more", "More"),
    )

    def __init__(self, school_class: SchoolClass) -> None:
        super().__init__()
        self.school_class, self.title = school_class, school_class.name
        self.pupils: list[Learner] = []
        self.table: DataTable[Text] = DataTable(cursor_type="row")

    def body(self) -> ComposeResult:
        yield Static(classes="summary")
        yield titled("Pupils", self.table)
        yield from self.buttons("import type assign grid", "pupil level more")

    async def show(self) -> None:
        store, id = self.app.store, self.school_class.id
        self.school_class, register = await self.quick(
            lambda: (store.classes[id], classes.register(store, id))
        )
        self.pupils = [pupil for pupil, _ in register]
        self.title, assignment = self.school_class.name, self.school_class.assignment
        about = fact(
            counted(len(self.pupils), "pupil") + ". Profile", assignment.title if assignment else "none yet"
        )
        empty = plain("No pupils yet. Import a list (I), or type their names (T).", "bold")
        self.query_one(".summary", Static).update(about if self.pupils else empty)
        place = self.table.cursor_row
        self.table.clear(columns=True).add_columns(*classes.REGISTER)
        self.table.add_rows([Text(printable(cell)) for cell in cells] for _, cells in register)
        self.table.move_cursor(row=place)

    @property
    def pupil(self) -> Learner:
        if not self.pupils:
            raise TutorError("This class has no pupils yet. Import a list, or type their names.")
        return self.pupils[self.table.cursor_row]

    @flow
    async def action_import(self) -> None:
        path = await self.ask(FilePicker("Your class list", "open", roster.SUFFIXES))
        name = self.school_class.name
        found = await self.wait("Reading the list", lambda _: roster.read_roster(path, name))
        await self.done(str(await self.quick(enrol, self.app.store, name, found)))

    @flow
    async def action_type(self) -> None:
        def add(text: str) -> Enrolment:
            return enrol(self.app.store, self.school_class.name, roster.typed_roster(text))

        lead = "One pupil on each line, with a level if you like. To add a namesake, type the name twice."
        form = Form("Add pupils", {"": text_box(hint="Ana García A2")}, add, "Add", lead)
        await self.done(str(await self.ask(form)))

    @flow
    async def action_assign(self) -> None:
        await self._assign(self.school_class, "No profile")

    async def _assign(self, to: SchoolClass | Learner, none: str) -> None:
        profile = await self.choose_profile(f"What should {to.name} work on?", none)
        await self.quick(classes.assign_profile, self.app.store, to, profile and profile.assignment())
        await self.done(f"{to.name}: {profile.name if profile else none.lower()}.")

    @flow
    async def action_grid(self) -> None:
        await self.visit(GridPage(self.school_class))

    @flow
    async def action_level(self) -> None:
        await self._set_level(self.pupil)

    def on_data_table_row_selected(self) -> None:
        self.action_pupil()

    @flow
    async def action_pupil(self) -> None:
        pupil = self.pupil
        changes: list[tuple[str, Callable[[Learner], Awaitable[None]]]] = [
            ("Set the level", self._set_level),
            ("Assign a profile to this pupil only", lambda pupil: self._assign(pupil, "The class's profile")),
            ("Change the name", self._rename_pupil),
            ("Move to another class, or take out of this one", self._move),
            ("Delete the pupil and all their work", self._delete_pupil),
        ]
        await (await self.choose("Pupil", pupil.name, changes))(pupil)

    async def _set_level(self, pupil: Learner) -> None:
        choices: list[tuple[str, Level | None]] = [(level, level) for level in LEVELS]
        choices.append(("Not fixed: the pupil may change it", None))
        level = await self.choose("Level", f"{pupil.name} is at {pupil.level} now.", choices)
        await self.quick(classes.fix_level, self.app.store, pupil.id, level)
        await self.done(f"{pupil.name}: {level or 'level not fixed'}.")

    async def _rename_pupil(self, pupil: Learner) -> None:
        store = self.app.store
        await self.ask(
            Form("Pupil", {"Name": line(pupil.name)}, lambda name: store.open(pupil.id).update(name=name))
        )
        await self.done("Saved.")

    async def _move(self, pupil: Learner) -> None:
        others = await self.quick(classes.all_classes, self.app.store)
        choices = [(item.name, item.id) for item in others if item.id != pupil.class_id]
        class_id = await self.choose("Move", f"Where should {pupil.name} go?", [*choices, ("No class", None)])
        await self.quick(classes.move_pupil, self.app.store, pupil.id, class_id)
        await self.done(f"{pupil.name} has moved, with all their work.")

    async def _delete_pupil(self, pupil: Learner) -> None:
        question = f"Delete {pupil.name} and all their work? Only a backup can bring it back."
        await self.confirm("Delete", question, "Yes, delete")
        await self.quick(self.app.store.delete_learner, pupil.id)
        await self.done(f"Deleted {pupil.name}.")

    @flow
    async def action_more(self) -> None:
        changes = [
            ("Add a learner who already uses the tutor", self._adopt),
            ("Change the class's name", self._rename),
            ("Delete the class", self._delete),
        ]
        await (await self.choose("Class", self.school_class.name, changes))()

    async def _adopt(self) -> None:
        free = [learner for learner in await self.quick(self.app.store.learners) if not learner.class_id]
        if not free:
            raise TutorError("Every learner on this computer is in a class already.")
        id = await self.choose("Add", "Who joins?", ((name, id) for id, name in classes.labels(free).items()))
        await self.quick(classes.move_pupil, self.app.store, id, self.school_class.id)
        await self.done("Added.")

    async def _rename(self) -> None:
        store, old = self.app.store, self.school_class
        await self.ask(
            Form("Class", {"Name": line(old.name)}, lambda name: classes.rename_class(store, old.id, name))
        )
        await self.done("Saved.")

    async def _delete(self) -> None:
        question = f"Delete {self.school_class.name}? Its pupils keep their work, as learners in no class."
        await self.confirm("Delete", question, "Yes, delete")
        await self.quick(classes.delete_class, self.app.store, self.school_class.id)
        self.dismiss()
