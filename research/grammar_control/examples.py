"""Generated examples of constructs, in the format of the paper's EGP_examples.json or as JSON lines."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from engine.errors import TutorError
from engine.storage.files import make_folder, replacing
from research.egp import COLUMNS, Statement
from research.labelled import construct_number, read_labelled

POSITIVES, NEGATIVES = "augmented_examples", "augmented_negative_examples"


@dataclass(frozen=True)
class Examples:
    positives: list[str] = field(default_factory=list)
    negatives: list[str] = field(default_factory=list)

    def labelled(self, label: bool) -> list[str]:
        return self.positives if label else self.negatives

    def distinct(self) -> "Examples":
        """Each sentence once. A "negative" that repeats a positive is no negative."""
        seen: set[str] = set()
        kept = Examples()
        for texts, fresh in ((self.positives, kept.positives), (self.negatives, kept.negatives)):
            for text in texts:
                if (wording := _wording(text)) not in seen:
                    seen.add(wording)
                    fresh.append(text)
        return kept


def read_examples(path: Path) -> dict[int, Examples]:
    """By construct. JSON lines (.jsonl or .jsonl.gz) have `construct`, `text` and `label`."""
    found = _read_lines(path) if ".jsonl" in path.name.lower() else _read_released(path)
    if not any(examples.positives for examples in found.values()):
        raise TutorError(f"{path} holds no examples. Make some with `tutor-research dataset`.")
    return found


def write_examples(path: Path, statements: Sequence[Statement], examples: Mapping[int, Examples]) -> None:
    """As pandas writes a table: by column, then by the row's place in the EGP."""
    columns: dict[str, dict[int, Any]] = defaultdict(dict)
    for statement in statements:
        own = examples[statement.id]
        cells = (*astuple(statement), statement.type, own.positives, own.negatives)
        for name, cell in zip((*COLUMNS, "type", POSITIVES, NEGATIVES), cells, strict=True):
            columns[name][statement.id - 1] = cell
    make_folder(path.parent)
    with replacing(path) as file:
        file.write(json.dumps(columns).encode())


def borrowed(examples: Mapping[int, Examples], id: int, count: int, random: Random) -> list[str]:
    """Other constructs' positives, which the paper takes for negatives of this one."""
    own = set(map(_wording, examples[id].positives + examples[id].negatives))
    others = [text for other, theirs in examples.items() if other != id for text in theirs.positives]
    found: dict[str, str] = {}
    while others and len(found) < count:
        place = random.randrange(len(others))
        others[place], others[-1] = others[-1], others[place]
        if (wording := _wording(text := others.pop())) not in own:
            found.setdefault(wording, text)
    return list(found.values())


def by_name(paths: Sequence[Path]) -> dict[str, Path]:
    """By file name, or by the whole path where two have the same name."""
    names = [path.name for path in paths]
    return {path.name if names.count(path.name) == 1 else str(path): path for path in paths}


def require_constructs(ids: Collection[int], known: Collection[int], where: object) -> None:
    if missing := [id for id in ids if id not in known]:
        raise TutorError(f"Construct {missing[0]} is not in {where}. Check its number.")


def _wording(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(". ")


def _read_lines(path: Path) -> dict[int, Examples]:
    found: dict[int, Examples] = defaultdict(Examples)
    for id, text, label in read_labelled(path):
        found[id].labelled(label).append(text)
    return dict(found)


def _read_released(path: Path) -> dict[int, Examples]:
    def sentences(cell: Any) -> list[str]:
        if isinstance(cell, str):
            raise TypeError
        return [text.strip() for text in cell or [] if text.strip()]

    try:
        table = json.loads(path.read_bytes())
        return {
            construct_number(id): Examples(sentences(table[POSITIVES][row]), sentences(table[NEGATIVES][row]))
            for row, id in table["#"].items()
        }
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise TutorError(
            f"{path} must be UTF-8 JSON like EGP_examples.json, with #, {POSITIVES} and {NEGATIVES}, "
            "or a .jsonl file with construct, text and label."
        ) from None
