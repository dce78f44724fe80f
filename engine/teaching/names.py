"""Comparing the names that people type, and making file names of them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import TypeVar

from engine.errors import TutorError

T = TypeVar("T")

_DEVICES = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


def same_form(name: str) -> str:
    """Capitals, spacing and the kind of apostrophe make no other name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def bare_words(name: str) -> list[str]:
    """Words and numbers without accents, as they survive in a file's name."""
    letters = unicodedata.normalize("NFKD", same_form(name).replace("'", ""))
    return re.findall(r"[^\W\d_]+|\d+", "".join(c for c in letters if unicodedata.category(c)[0] != "M"))


def file_name(name: str) -> str:
    """Safe on every system, whatever the name holds. Different names may give the same one."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in "-()" else " " for c in name)
    safe = " ".join(kept[:50].split()) or "untitled"
    return f"{safe} file" if _DEVICES.fullmatch(safe) else safe


def free_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """With a number after `stem` where that name is taken."""
    path, numbers = folder / f"{stem}{suffix}", count(2)
    while path.exists():
        path = folder / f"{stem} ({next(numbers)}){suffix}"
    return path


def named(name: str, choices: Iterable[tuple[str, T]], noun: str) -> T:
    """The first choice with this name, or an error that suggests the nearest."""
    choices = list(choices)
    for label, choice in choices:
        if same_form(label) == same_form(name):
            return choice

    from rapidfuzz import process

    near = process.extract(
        name, [label for label, _ in choices], processor=same_form, limit=3, score_cutoff=70
    )
    guesses = " or ".join(dict.fromkeys(f"“{label}”" for label, score, _ in near if score == near[0][1]))
    raise TutorError(
        f"There is no {noun} “{name}”. " + (f"Did you mean {guesses}?" if near else "Check the name.")
    )
