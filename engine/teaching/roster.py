"""Reading a class list, as a spreadsheet or a school's system saves it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from engine.documents import MAX_FILE_MB, decode, read_bytes, unpacked_size
from engine.errors import TutorError
from engine.levels import Level, read_level
from engine.storage.records import tidy_name
from engine.teaching.names import bare_words, same_form

SUFFIXES = (".csv", ".xlsx", ".tsv", ".txt")
MAX_PUPILS, MAX_ROWS, MAX_COLUMNS = 2000, 20_000, 100

_WHO = "(?:pupil|student|learner|child)s?"
_HEADINGS = {
    "name": rf"(?:{_WHO})?(?:full)?names?|{_WHO}|nameof{_WHO}|nameandsurname|nombre(?:completo|yapellidos?)?"
    "|nome?|alumn[oa]s?|eleves?|schuler|naam|namn|имя|фио|姓名",
    "first": rf"(?:{_WHO})?(?:firstname|forename|givenname)s?|first|prenom|vorname|fornamn|voornaam|imie",
    "last": rf"(?:{_WHO})?(?:lastname|surname|familyname)s?|last|apellidos?|nachname|cognome|sobrenome"
    "|efternamn|achternaam|nazwisko|фамилия",
    "level": "(?:current|english|cefr)*level(?:cefr)?|cefr|nivel|niveau|livello|niva|poziom|уровень",
    "id": rf"(?:{_WHO})?id(?:number)?|{_WHO}(?:number|no)",
    "email": rf"(?:{_WHO})?email(?:address)?",
    "class": "class(?:name)?|clase|classe|klasse?",
}
_LEVEL = re.compile(r"[ABC][12] ?\+?", re.IGNORECASE)
_NOTHING = re.compile(r"[-–—?.]*|n/?a|#n/a|none|null|unknown|tb[cd]", re.IGNORECASE)
# "#12" and "#N/A" are ids, and not comments.
_SUMMARY = re.compile(r"(?:grand |sub)?totals?\b.*|#(?!\S*\d|N/A).*", re.IGNORECASE)
_SUMMARY_OR_NAME = re.compile(r"(?:sum|count|average)\W*\d*", re.IGNORECASE)

Table = list[tuple[int, list[str]]]
"""The rows that have anything in them, each with its number."""
Row = tuple[str, dict[str, str]]
"""Where it is, and what it has under each known heading."""


@dataclass(frozen=True)
class RosterLine:
    place: str
    """The file and the row, for a message."""
    name: str
    level: Level | None = None
    id: str = ""
    """The school's number or address for the pupil."""


def read_roster(path: Path, class_name: str) -> list[RosterLine]:
    """All of the list, or an error. Of a list of several classes, only the one with this name."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".docx", ".doc", ".pdf"):
        raise TutorError(
            f"{path.name} is a {path.suffix} file. Save the list as .xlsx or .csv and try again."
        )
    data = read_bytes(path)
    if path.suffix.lower() == ".xlsx" or data.startswith(b"PK\3\4"):
        table = _sheet_for(class_name, _sheets(data, path.name), path.name)
    else:
        table = _best_table(decode(data, path.name), path.name)
    return _roster(table, path.name, class_name)


def typed_roster(text: str) -> list[RosterLine]:
    """One pupil on each line: a name, and perhaps a level after it."""
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not _columns(re.split(r"[\t;,]", line)):
            levelled = re.fullmatch(r"(.*[^\s,;])[\s,;]+([A-Za-z]\d\+?)", line.strip())
            name, level = levelled.groups() if levelled else (line.strip(" \t,;"), "")
            lines.append(_line(f"Line {number}", name, level))
    return _within_limits(lines, "The list")


def _best_table(text: str, name: str) -> Table:
    """The separator is the one that shows the most headings. A title above them would mislead a sniffer."""
    tables = []
    for separator in "\t;,|":
        rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        try:
            tables.append(_table(rows, name))
        except csv.Error:
            raise TutorError(f"{name} is not a table. Save the list again as .xlsx or .csv.") from None
    return max(tables, key=lambda table: (len(_header(table)[1]), _is_names_and_levels(table)))


def _sheets(data: bytes, name: str) -> dict[str, Table]:
    import openpyxl

    try:
        if unpacked_size(data) > MAX_FILE_MB * 10**6:
            raise TutorError(
                f"{name} unpacks to more than {MAX_FILE_MB} MB. Save the class's list by itself."
            )
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = {}
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            # Some programs state a wrong size, and openpyxl would stop reading there.
            sheet.reset_dimensions()
            sheets[sheet.title] = _table(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), name)
        return sheets
    except TutorError:
        raise
    except Exception:  # zipfile, zlib, the XML parser and openpyxl each raise their own
        raise TutorError(
            f"{name} is damaged, has a password or is not an Excel file. Save it again as .xlsx."
        ) from None


def _sheet_for(class_name: str, sheets: dict[str, Table], name: str) -> Table:
    lists = {
        title: table for title, table in sheets.items() if _header(table)[1] or _is_names_and_levels(table)
    }
    if len(lists) > 1:
        return lists[_own_class(class_name, list(lists), f"{name} has lists on several sheets")]
    return next(iter((lists or sheets).values()), [])


def _own_class(class_name: str, found: list[str], problem: str) -> str:
    for other in found:
        if bare_words(other) == bare_words(class_name):
            return other
    raise TutorError(
        f"{problem}: {', '.join(found[:8])}. Give your class one of these names, or save its list by itself."
    )


def _table(rows: Iterator, name: str) -> Table:
    filled = ((number, list(map(_text, row))) for number, row in enumerate(rows, 1) if any(row))
    table = list(islice(filled, MAX_ROWS + 1))
    if len(table) > MAX_ROWS:
        raise TutorError(f"{name} has more than {MAX_ROWS:,} rows. Save the class's list by itself.")
    return [(number, cells) for number, cells in table if any(cells)]


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return (
        "" if cell is None else str(cell).replace("\u200b", "").replace("\ufeff", "").strip(" \t\n\xa0\x1a")
    )


def _columns(cells: list[str]) -> dict[str, int]:
    """Where each heading is, if this is the row of headings."""
    columns: dict[str, int] = {}
    for position, cell in enumerate(cells[:MAX_COLUMNS]):
        heading = "".join(bare_words(re.sub(r"\(.*\)", "", cell[:60])))
        if not re.search(r"[\t;,|]", cell):
            for column in (column for column, words in _HEADINGS.items() if re.fullmatch(words, heading)):
                columns.setdefault(column, position)
    return columns if columns.keys() & {"name", "first", "last"} else {}


def _header(table: Table) -> tuple[int, dict[str, int]]:
    """A title may be a heading too, such as "Students", so the row with the most of them wins."""
    found = [(position, _columns(cells)) for position, (_, cells) in enumerate(table[:30])]
    return max(found, key=lambda pair: len(pair[1]), default=(0, {}))


def _is_names_and_levels(table: Table) -> bool:
    rows = [cells for _, cells in table]
    return bool(rows) and all(sum(map(bool, cells)) == 2 and _LEVEL.fullmatch(cells[1]) for cells in rows)


def _roster(table: Table, name: str, class_name: str) -> list[RosterLine]:
    position, columns = _header(table)
    if columns:
        headings, table = table[position][1], table[position + 1 :]
    elif _is_names_and_levels(table) or not table:
        headings, columns = ["", ""], {"name": 0, "level": 1}
    else:
        advice = "Write Name above the names, and Level above any levels."
        raise TutorError(f"{name} has no column headed “Name”. {advice}")
    table = [
        (number, cells + [""] * (len(headings) - len(cells)))
        for number, cells in table
        if _columns(cells) != columns and not _is_summary(cells)
    ]
    _refuse_guesswork(table, headings, columns, name)
    rows = [
        (f"{name}, row {number}", {key: cells[at] for key, at in columns.items()}) for number, cells in table
    ]
    lines = [
        _line(place, _full_name(row), row.get("level", ""), _id(row))
        for place, row in _of_class(rows, name, class_name)
        if any(value for column, value in row.items() if column != "class")
    ]
    return _within_limits(lines, name)


def _is_summary(cells: list[str]) -> bool:
    first, *rest = filter(None, cells)
    # Beside a first name or a level, "Sum" is a pupil.
    has_words = any(letter.isalpha() for cell in rest for letter in cell)
    return bool(_SUMMARY.fullmatch(first) or (_SUMMARY_OR_NAME.fullmatch(first) and not has_words))


def _refuse_guesswork(table: Table, headings: list[str], columns: dict[str, int], name: str) -> None:
    for number, cells in table:
        if any(cells[len(headings) :]):
            raise TutorError(f"{name}, row {number} does not fit the headings. Check its commas.")
    for at, heading in enumerate(headings if "level" not in columns else ()):
        values = [cells[at] for _, cells in table if not _NOTHING.fullmatch(cells[at])]
        if values and at not in columns.values() and all(map(_LEVEL.fullmatch, values)):
            advice = "Head it Level if it does, or else delete it."
            raise TutorError(f"{name}: column {at + 1} (“{heading}”) seems to hold levels. {advice}")
    if len(table) > 2:
        first, before, (last, cells) = table[0][0], table[-2][0], table[-1]
        stands_apart = last > before + 1 and before - first == len(table) - 2
        if stands_apart and sum(map(bool, cells)) == 1 and not _is_like_a_name("".join(cells)):
            advice = "Delete it if it is a note. If it is a pupil, delete the empty row above it."
            raise TutorError(f"{name}, row {last} stands apart from the list. {advice}")


def _is_like_a_name(text: str) -> bool:
    return len(text.split()) <= 3 and not re.search(r"[\d:]", text)


def _of_class(rows: list[Row], name: str, class_name: str) -> list[Row]:
    classes = {tuple(bare_words(row["class"])): row["class"] for _, row in rows if row.get("class")}
    if len(classes) < 2:
        return rows
    own = bare_words(_own_class(class_name, list(classes.values()), f"{name} lists several classes"))
    if unplaced := next((place for place, row in rows if not row["class"]), None):
        raise TutorError(f"{unplaced}: the class is empty, and the list has several. Fill it in.")
    return [(place, row) for place, row in rows if bare_words(row["class"]) == own]


def _id(row: dict[str, str]) -> str:
    """A dash or "n/a" is no id, or all who have it would be one pupil."""
    given = (row.get(column, "") for column in ("id", "email"))
    return next((id for id in given if not _NOTHING.fullmatch(id)), "")


def _full_name(row: dict[str, str]) -> str:
    # Beside "Surname", "Name" is the first name. Beside "Vorname" or "Prénom", it is the last.
    first, last = row.get("first", row.get("name", "")), row.get("last", row.get("name", ""))
    shorter, longer = sorted((first, last), key=len)
    is_whole = "name" in row and longer == row["name"] and set(shorter.split()) <= set(longer.split())
    return longer if is_whole else f"{first} {last}"


def _line(place: str, name: str, level: str, id: str = "") -> RosterLine:
    try:
        if not any(map(str.isalpha, name)):
            raise TutorError("the name is missing. Fill it in, or delete the row.")
        if re.search(r"\n.*[\t;,|\n]|[\t;,|].*\n", name):
            raise TutorError("a quotation mark is not closed, so several rows run together. Remove it.")
        read = None if _NOTHING.fullmatch(level) else read_level(level)
        # A spreadsheet drops the zeros in front of a number, and some exports write 12 as 12.0.
        return RosterLine(place, tidy_name(name), read, same_form(id).removesuffix(".0").lstrip("0"))
    except TutorError as error:
        raise TutorError(f"{place}: {error}") from None


def _within_limits(lines: list[RosterLine], name: str) -> list[RosterLine]:
    if not lines:
        raise TutorError(f"{name} has no pupils in it. Put one name on each row.")
    if len(lines) > MAX_PUPILS:
        raise TutorError(f"{name} has more than {MAX_PUPILS:,} pupils. Import one class at a time.")
    return lines
