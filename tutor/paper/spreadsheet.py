"""The grid as a CSV file or an Excel workbook."""

import csv
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.errors import TutorError
from engine.learning.grid import Cell
from engine.storage.files import replacing
from engine.teaching.gradebook import MEANINGS, Grid, counts, verdict
from tutor.highlighting import printable

SUFFIXES = (".xlsx", ".csv")
TEACHERS = " (teacher)"

_FILLS = {"used": "D9EFD5", "mastered": "B5E0AD", "tried with an error": "F9D9DC", "unsure": "FCF0CE"}

Table = list[list[str]]


def export_grid(grid: Grid, path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise TutorError(f"Give {path.name} the ending .xlsx for Excel, or .csv.")
    with replacing(path) as file:
        # Without the byte-order mark, Excel misreads accents.
        file.write(_workbook(grid) if path.suffix.lower() == ".xlsx" else _csv(grid).encode("utf-8-sig"))


def _csv(grid: Grid) -> str:
    csv.writer(text := io.StringIO()).writerows(map(_inert, row) for row in verdicts(grid))
    return text.getvalue()


def _inert(value: str) -> str:
    """A spreadsheet runs a cell that starts like a formula. In some countries one starts at each ";"."""
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@")) else part for part in value.split(";")
    )


def verdicts(grid: Grid) -> Table:
    return _table(grid, lambda cell: verdict(cell) + (TEACHERS if cell.overruled else ""))


def _table(grid: Grid, describe: Callable[[Cell], str]) -> Table:
    rows = [
        [printable(grid.names[row.learner.id]), str(row.learner.level), *map(describe, row.cells.values())]
        for row in grid.rows
    ]
    return [["Pupil", "Level", *grid.columns.values()], *rows]


def _workbook(grid: Grid) -> bytes:
    from openpyxl import Workbook

    key = [
        ["Word", "Meaning"],
        *map(list, MEANINGS.items()),
        [TEACHERS.strip(), "The teacher's own verdict."],
    ]
    book = Workbook()
    book.remove(book.active)
    for title, table in {"Grid": verdicts(grid), "Sentences": _table(grid, counts), "Key": key}.items():
        _fill(book.create_sheet(title), table)
    book.save(file := io.BytesIO())
    return file.getvalue()


def _fill(sheet: Any, table: Table) -> None:
    from openpyxl.styles import Font, PatternFill

    for row, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, value)
            # openpyxl takes text that starts with "=" for a formula.
            cell.data_type = "s"
            if row == 1:
                cell.font = Font(bold=True)
            elif colour := _FILLS.get(value.removesuffix(TEACHERS)):
                cell.fill = PatternFill("solid", fgColor=colour)
    for heading, texts in zip(sheet[1], zip(*table, strict=True), strict=True):
        sheet.column_dimensions[heading.column_letter].width = min(max(map(len, texts)) + 2, 80)
    sheet.freeze_panes = "B2"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.print_title_rows = "1:1"
