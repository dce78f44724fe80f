"""Tables that come as CSV files or Excel workbooks."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from more_itertools import nth

from engine.documents import decode, read_bytes
from engine.errors import TutorError

Item = TypeVar("Item")


def read_sheet(
    path: Path, columns: Sequence[str], read: Callable[[dict[str, str]], Item], verbatim: str | None = None
) -> list[Item]:
    """`read` applied to each row under the header that has these columns. It may raise ValueError.

    Cells lose the space around them, except in the column `verbatim`.
    """
    items = []
    for number, cells in _rows(path, columns):
        try:
            items.append(
                read({name: cell if name == verbatim else cell.strip() for name, cell in cells.items()})
            )
        except ValueError as error:
            raise TutorError(f"{path}, row {number}: {error}. Correct it and try again.") from None
    if not items:
        raise TutorError(f"{path} has no rows under its header.")
    return items


def _rows(path: Path, columns: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    """The number and cells of each row that is not empty."""
    wanted = [column.casefold() for column in columns]
    for grid in _grids(path):
        for top, row in enumerate(grid, 1):
            header = [cell.strip().casefold() for cell in row]
            if set(wanted) <= set(header):
                places = dict(zip(columns, map(header.index, wanted), strict=True))
                return [
                    (number, {name: nth(row, place, "") for name, place in places.items()})
                    for number, row in enumerate(grid[top:], top + 1)
                    if any(map(str.strip, row))
                ]
    raise TutorError(f"{path} must be a CSV or .xlsx file with the columns {', '.join(columns)}.")


def _grids(path: Path) -> Iterator[list[list[str]]]:
    """Each way to see the file as rows of cells: by worksheet, or by separator."""
    data = read_bytes(path)
    if path.suffix.lower() == ".xlsx":
        yield from _worksheets(data, path)
        return
    text = decode(data, str(path))
    for mark in ",;\t":
        # With the wrong separator, a stray quotation mark can make a cell too long to read.
        with suppress(csv.Error):
            yield list(csv.reader(io.StringIO(text, newline=None), delimiter=mark))


def _worksheets(data: bytes, path: Path) -> list[list[list[str]]]:
    import openpyxl

    try:
        book = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
    except Exception:  # zipfile, zlib, the XML parser and openpyxl each raise their own
        raise TutorError(f"{path} is damaged or is not an Excel workbook. Save it again as .xlsx.") from None
    return [[["" if cell is None else str(cell) for cell in row] for row in sheet.values] for sheet in book]
