"""The pupil-by-target grid, and the common errors."""

import textwrap
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Static

from engine.documents import SUFFIXES
from engine.grammar.catalogue import Target
from engine.learning.grid import Cell, common_errors, pupil_row
from engine.storage.records import Outcome, SchoolClass
from engine.teaching.gradebook import MEANINGS, Grid, counts, open_grid, require_columns, since, verdict
from engine.teaching.names import file_name
from engine.teaching.profile import Profile
from tutor.highlighting import printable
from tutor.paper.spreadsheet import export_grid
from tutor.teacher.cell import CellPage
from tutor.teacher.forms import FolderPicker
from tutor.teacher.homework import HomeworkPage
from tutor.teacher.page import TeacherPage, keys
from tutor.teacher.reports import MARKS, errors_report
from tutor.teacher.views import STYLES, drawn, fact
from tutor.widgets.controls import titled
from tutor.widgets.file_picker import FilePicker
from tutor.widgets.flows import flow
from tutor.widgets.text import plain

PERIODS = {None: "all work", 7: "the last 7 days", 30: "the last 30 days"}
NAME_WIDTH, COLUMN_WIDTH, HEADING_LINES = 22, 12, 3


class GridPage(TeacherPage):
    HELP = "\n".join(
        [
            *(f"{MARKS[word][0]} {word}: {meaning}" for word, meaning in MEANINGS.items()),
            "2/3 means in two sentences of three, and * is your own verdict. Open a cell to overrule it.",
        ]
    )
    BINDINGS: ClassVar[list[BindingType]] = keys(
        ("i", "import", "Import homework"),
        ("enter", "open", "Sentences"),
        ("c", "errors", "Common errors"),
        ("e", "export", "Export"),
        ("p", "profile", "Other profile"),
        ("d", "period", "Dates"),
    )

    def __init__(self, school_class: SchoolClass) -> None:
        super().__init__()
        self.title = f"{school_class.name}: homework and grid"
        self.grid = Grid(school_class, {}, [], {})
        self.table: DataTable[Text] = DataTable(fixed_columns=1)
        self._profile: Profile | None = None
        self._days: int | None = None

    def body(self) -> ComposeResult:
        yield titled("", self.table)
        yield Static(classes="summary")
        yield from self.buttons("import open errors", "export profile period")

    async def show(self) -> None:
        targets = [goal.target for goal in self._profile.targets] if self._profile else []
        store, id = self.app.store, self.grid.school_class.id
        self.grid = await self.with_catalogue(
            "Opening the grid", lambda catalogue: open_grid(store, id, catalogue, targets, self._days)
        )
        self._draw()

    async def _show_changed_row(self) -> None:
        """Reading the whole class again after each verdict would take seconds."""
        store, rows, at = self.app.store, self.grid.rows, self.table.cursor_row
        about = store, rows[at].learner, list(self.grid.columns)
        rows[at] = await self.with_catalogue(
            "Opening the grid", lambda catalogue: pupil_row(*about, catalogue, since(store, self._days))
        )
        self._draw()

    def _draw(self) -> None:
        grid = self.grid
        assignment = self._profile.assignment() if self._profile else grid.school_class.assignment
        titled(f"{assignment.title if assignment else 'No profile'}, {PERIODS[self._days]}", self.table)
        row, column = self.table.cursor_coordinate
        headings = [
            textwrap.wrap(name, COLUMN_WIDTH, max_lines=HEADING_LINES, placeholder="…")
            for name in grid.columns.values()
        ]
        self.table.header_height = max(map(len, headings), default=1)
        self.table.clear(columns=True).add_columns(
            "Pupil", *(Text("\n".join(heading)) for heading in headings)
        )
        for found in grid.rows:
            name = Text(printable(grid.names[found.learner.id]))
            name.truncate(NAME_WIDTH, overflow="ellipsis")
            self.table.add_row(name, *map(self._mark, found.cells.values()))
        self.table.move_cursor(row=row, column=max(column, 1))
        self.on_data_table_cell_highlighted()

    def _mark(self, cell: Cell) -> Text:
        mark, role = MARKS[verdict(cell)]
        # A table's cells are Rich's, which does not know the theme's names for colours.
        colour = self.app.theme_variables[STYLES[role].removeprefix("$")]
        checked = cell.correct + cell.errors
        agreeing = cell.errors if cell.outcome is Outcome.ERROR else cell.correct
        share = ""
        if cell.overruled:
            share = " *"
        elif agreeing:
            share = f" {agreeing}/{checked}"
        return Text(f"{mark} {verdict(cell).removeprefix('tried with an ')}{share}", colour)

    def _chosen(self) -> tuple[str, Target, Cell] | None:
        row, column = self.table.cursor_coordinate
        if not (self.grid.rows and self.grid.columns):
            return None
        found, target = self.grid.rows[row], list(self.grid.columns)[max(column - 1, 0)]
        return found.learner.id, target, found.cells[target]

    def on_data_table_cell_highlighted(self) -> None:
        about = plain("Assign a profile to this class, or choose one here (P), to get columns.", "bold")
        if chosen := self._chosen():
            pupil, target, cell = chosen
            about = fact(
                f"{self.grid.names[pupil]}, {self.grid.columns[target]}", counts(cell) or "no sentences"
            )
        elif not self.grid.rows:
            about = plain("This class has no pupils yet.", "bold")
        self.query_one(".summary", Static).update(about)

    def on_data_table_cell_selected(self) -> None:
        if self.is_ready:
            self.action_open()

    @flow
    async def action_open(self) -> None:
        require_columns(self.grid)
        if chosen := self._chosen():
            pupil, target, _ = chosen
            page = CellPage(pupil, target, since(self.app.store, self._days))
            page.title = f"{self.grid.names[pupil]}: {self.grid.columns[target]}"
            if await self.app.push_screen_wait(page):
                await self._show_changed_row()

    @flow
    async def action_import(self) -> None:
        folder = await self.ask(FolderPicker("The folder with the homework", SUFFIXES))
        await self.visit(HomeworkPage(self.grid.school_class, folder))

    @flow
    async def action_errors(self) -> None:
        await self.app.push_screen_wait(ErrorsPage(self.grid.school_class, self._days))

    @flow
    async def action_export(self) -> None:
        grid = require_columns(self.grid)
        suffix = await self.choose(
            "Export", "Save the grid as:", [("An Excel file", ".xlsx"), ("A CSV file", ".csv")]
        )
        name = (
            f"{file_name(grid.school_class.name)} grid {self.app.store.clock().astimezone():%Y-%m-%d}{suffix}"
        )
        path = await self.ask(FilePicker("Save the grid", "save", [suffix], name))
        await self.wait("Saving", lambda _: export_grid(grid, path))
        self.status.say(f"Saved {path}.")

    @flow
    async def action_profile(self) -> None:
        self._profile = await self.choose_profile("Show the targets of:", "What the class is assigned")
        await self.show()

    @flow
    async def action_period(self) -> None:
        self._days = await self.choose(
            "Dates", "Show:", ((name.capitalize(), days) for days, name in PERIODS.items())
        )
        await self.show()


class ErrorsPage(TeacherPage):
    HELP = "The kinds of error that most pupils make. Names are hidden, so you can show this to the class."

    def __init__(self, school_class: SchoolClass, days: int | None) -> None:
        super().__init__()
        self.title, self._class_id, self._days = f"{school_class.name}: common errors", school_class.id, days

    def body(self) -> ComposeResult:
        yield titled(f"Common errors in {PERIODS[self._days]}", VerticalScroll(Static(id="errors")))

    async def show(self) -> None:
        store = self.app.store
        errors = await self.with_catalogue(
            "Counting",
            lambda catalogue: common_errors(store, self._class_id, catalogue, since(store, self._days)),
        )
        self.query_one("#errors", Static).update(drawn(errors_report(errors)))
