"""Sentences labelled for a construct, as JSON lines with `construct`, `text` and `label`."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from research.corpora import read_json_lines, text_of


class Row(NamedTuple):
    construct: int
    text: str
    label: bool


def read_labelled(path: Path) -> list[Row]:
    return list(read_json_lines(path, labelled_row))


def labelled_row(row: Any) -> Row:
    return Row(construct_of(row), text_of(row).strip(), true_or_false(row["label"]))


def construct_of(row: Any) -> int:
    return construct_number(row["construct"])


def construct_number(value: Any) -> int:
    """pandas writes 12.0 for 12, and other programs "12"."""
    digits = str(value).strip().removesuffix(".0")
    if not digits.isdecimal():
        raise ValueError(f"{json.dumps(value)} should be a construct's number")
    return int(digits)


def true_or_false(value: Any) -> bool:
    if value not in (True, False):
        raise ValueError(f"{json.dumps(value)} should be true or false")
    return bool(value)
