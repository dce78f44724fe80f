"""Learner corpora, read in their makers' formats."""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from engine.documents import decode
from engine.errors import TutorError
from engine.levels import Level

Item = TypeVar("Item")


@dataclass(frozen=True)
class GoldEdit:
    """An annotator's edit. With no replacement, it flags an error without fixing it."""

    start: int
    end: int
    replacement: str | None


@dataclass(frozen=True)
class Essay:
    id: str
    writer: str
    text: str
    level: str | None = None
    """A CEFR level, or SweLL's course level."""
    edits: tuple[GoldEdit, ...] = ()
    normalised: str | None = None
    upper_half: bool = False
    """Write & Improve's annotators split each level in two."""
    parts_of_speech: tuple[tuple[int, str], ...] = ()
    """Each token's start and tag, where the corpus has them."""

    @property
    def rank(self) -> int:
        return Level(str(self.level)).rank

    @property
    def fold(self) -> int:
        """0 to 9, the same for all of a writer's texts."""
        return zlib.crc32(self.writer.encode()) % 10

    @property
    def held_out(self) -> bool:
        """Whether the writer is among the fifth that no shipped weights are fitted on."""
        return self.fold < 2

    def has_error(self, start: int, end: int) -> bool:
        """Whether an edit overlaps the span, or puts something inside it."""
        return any(edit.start < end and start < edit.end for edit in self.edits)


def read_json_lines(path: Path, read: Callable[[Any], Item]) -> Iterator[Item]:
    """`read` applied to each line of a file, which may be gzipped."""
    try:
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    except (OSError, EOFError, zlib.error) as error:
        raise TutorError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
    for number, line in enumerate(io.StringIO(decode(data, str(path)), newline=None), 1):
        try:
            if line.strip():
                yield read(json.loads(line))
        except json.JSONDecodeError as error:
            raise TutorError(
                f"{path}, line {number} is not JSON ({error.msg}). Put one whole {{…}} object on each line."
            ) from None
        except KeyError as error:
            raise TutorError(f"{path}, line {number}: the field {error} is missing.") from None
        except (ValueError, TypeError, IndexError, AttributeError) as error:
            raise TutorError(f"{path}, line {number} is not in the expected format: {error}.") from None


def read_write_and_improve(path: Path) -> list[Essay]:
    """A BEA-2019 JSON file, or a folder of them. Blank essays and those of native speakers are left out."""

    def read(row: Any) -> Essay:
        essay, label = _annotated(row, row.get("userid"), _first_annotators(row)), row["cefr"].strip()
        level = None if label == "N" else Level(label[:2])
        return replace(essay, level=level, upper_half=label.endswith(("ii", "+")))

    return [essay for essay in _read_essays(path, "*.json", read) if essay.level]


def read_fce(path: Path) -> list[Essay]:
    """FCE as BEA-2019 JSON, or as JSON lines with `writer_id` and `edits: [{start, end, correction}]`."""

    def read(row: Any) -> Essay:
        if "writer_id" not in row:
            return _annotated(row, None, _first_annotators(row))
        edits = [GoldEdit(edit["start"], edit["end"], edit["correction"]) for edit in row["edits"]]
        return _annotated(row, row["writer_id"], edits)

    return _read_essays(path, "*.json*", read)


def held_out_essays(path: Path, limit: int | None, seed: int) -> list[Essay]:
    """Of a sample of Write & Improve, the essays by writers that no shipped weights are fitted on."""
    if essays := [essay for essay in shuffled(read_write_and_improve(path), limit, seed) if essay.held_out]:
        return essays
    raise TutorError("None of these texts is by the held-out fifth of writers. Give more, or raise --limit.")


def _read_essays(path: Path, pattern: str, read: Callable[[Any], Essay]) -> list[Essay]:
    essays = (essay for file in files(path, pattern) for essay in read_json_lines(file, read))
    if written := [essay for essay in essays if essay.text.strip()]:
        return written
    raise TutorError(f"{path} holds no essays. Give the corpus's JSON files.")


def _first_annotators(row: Any) -> list[GoldEdit]:
    return [GoldEdit(*edit[:3]) for _, made in row["edits"][:1] for edit in made]


def _annotated(row: Any, writer: object, edits: Sequence[GoldEdit]) -> Essay:
    text = text_of(row)
    for edit in edits:
        if not 0 <= edit.start <= edit.end <= len(text):
            raise ValueError(f"the edit from {edit.start} to {edit.end} lies outside the text")
    name = str(row["id"])
    return Essay(name, str(writer or name), text, edits=tuple(edits), normalised=with_edits(text, edits))


def text_of(row: Any) -> str:
    if not isinstance(row["text"], str):
        raise ValueError(f"the text is {json.dumps(row['text'])}, and should be words in quotation marks")
    return row["text"]


def shuffled(essays: Sequence[Essay], limit: int | None, seed: int) -> list[Essay]:
    """A larger limit takes the same essays first, so it resumes a smaller run."""
    order = list(essays)
    Random(seed).shuffle(order)
    return order[:limit]


def read_sentences(path: Path) -> list[str]:
    """JSON lines with a `text`."""
    return list(read_json_lines(path, lambda row: text_of(row).strip()))


def with_edits(text: str, edits: Sequence[GoldEdit]) -> str:
    pieces, done = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.replacement is not None and edit.start >= done:
            pieces += [text[done : edit.start], edit.replacement]
            done = edit.end
    return "".join(pieces) + text[done:]


def files(path: Path, pattern: str) -> list[Path]:
    """The file itself, or those in the folder, or else in its subfolders. Not hidden ones, like ._NAME."""
    if not path.is_dir():
        return [path]
    for place in (pattern, f"*/{pattern}"):
        if found := sorted(file for file in path.glob(place) if file.is_file() and file.name[0] != "."):
            return found
    raise TutorError(f"{path} holds no {pattern} file. Give the corpus's own folder.")
