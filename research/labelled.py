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
    # By way of text, so that 1.5 is refused and not rounded.
    return int(str(row["construct"]))


def true_or_false(value: Any) -> bool:
    if value not in (True, False):
        raise ValueError(f"{json.dumps(value)} should be true or false")
    return bool(value)
