"""Texts graded by CEFR level, as a table with the columns `text` and `label`."""

from pathlib import Path

from engine.levels import Level
from research.sheets import read_sheet


def read_graded_texts(path: Path) -> list[tuple[str, Level]]:
    # A checksum of the text, with any space around it, decides whether it is held out.
    return read_sheet(
        path, ("text", "label"), lambda row: (row["text"], Level(row["label"])), verbatim="text"
    )
