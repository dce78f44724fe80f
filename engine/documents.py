"""Reading the text of the files that people bring: plain text, Markdown and Word."""

import io
import re
import unicodedata
import zipfile
from pathlib import Path
from typing import IO

from engine.errors import TutorError
from engine.grammar.parser import MAX_CHARACTERS

SUFFIXES = (".txt", ".md", ".markdown", ".docx")
OTHER_FORMATS = (".doc", ".odt", ".pages", ".pdf", ".rtf", ".html", ".htm")
PHOTOS = (".jpg", ".jpeg", ".png", ".heic")
MAX_FILE_MB = 50

# Word processors leave these in; the parser would take each for a word or part of one.
_TIDY = str.maketrans("\xa0\u202f\v\f\u2028\u2029", "  \n\n\n\n", "\xad\u200b\ufeff")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]")


def decode(data: bytes, name: str) -> str:
    """Text saved as UTF-8, as UTF-16 or in Windows' Western encoding."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None or "\0" in str(match):
        raise TutorError(f"{name} has bytes that are not readable as text. Save it again as UTF-8.")
    return str(match)


def read_document(path: Path) -> str:
    """The words of the file without their formatting. Paragraphs are separated by an empty line."""
    suffix = path.suffix.lower()
    if suffix in (*OTHER_FORMATS, ".pptx", ".xlsx"):
        raise TutorError(f"{path.name} is a {suffix} file. Save it as .docx or .txt and try again.")
    if suffix in PHOTOS:
        raise TutorError(f"{path.name} is a picture, which the tutor cannot read. Type its text into a file.")
    if suffix == ".zip":
        raise TutorError(f"{path.name} is a zip file. Unpack it and try again.")
    data = read_bytes(path)
    text = _word_text(data, path.name) if suffix == ".docx" else decode(data, path.name)
    within_limit(text, path.name)
    if suffix in (".md", ".markdown"):
        text = _markdown_text(text)
    lines = _CONTROLS.sub("", unicodedata.normalize("NFC", text).translate(_TIDY)).splitlines()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.strip() for line in lines)).strip()


def within_limit(text: str, name: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise TutorError(f"{name} has more than {MAX_CHARACTERS:,} characters. Split it into parts.")
    return text


def documents_in(folder: Path, suffixes: tuple[str, ...] = SUFFIXES + OTHER_FORMATS) -> list[Path]:
    """What people wrote in a folder and below it, without hidden files and Word's own lock files."""
    if not folder.is_dir():
        raise TutorError(f"{folder} is not a folder. Check its name.")
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in suffixes
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_all(file, path.name)
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}.") from None


def read_all(file: IO[bytes], name: str) -> bytes:
    data = file.read(MAX_FILE_MB * 10**6 + 1)
    if len(data) > MAX_FILE_MB * 10**6:
        raise TutorError(f"{name} is larger than {MAX_FILE_MB} MB. Split it into parts.")
    return data


def unpacked_size(data: bytes) -> int:
    """Word and Excel files are zip files."""
    return sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())


def _markdown_text(source: str) -> str:
    from markdown_it import MarkdownIt

    paragraphs = []
    # Without the "code" rule an indented paragraph is text, as its writer meant.
    for block in MarkdownIt("js-default").disable("code").parse(source):
        if block.type == "fence":
            paragraphs.append(block.content)
        elif block.children:
            parts = (part for part in block.children if part.type != "image")
            paragraphs.append("".join(" " if part.type.endswith("break") else part.content for part in parts))
    return "\n\n".join(paragraphs)


def _word_text(data: bytes, name: str) -> str:
    import docx

    try:
        fits = unpacked_size(data) <= 2 * MAX_FILE_MB * 10**6
        body = docx.Document(io.BytesIO(data)).element.body if fits else None
    except Exception:  # zipfile, zlib, lxml and python-docx each raise their own
        raise TutorError(
            f"{name} is damaged, has a password or is not a Word file. Save it again as .docx."
        ) from None
    if body is None:
        raise TutorError(f"{name} unpacks to more than {2 * MAX_FILE_MB} MB. Split it into parts.")
    # `Document.paragraphs` misses tables, text boxes and tracked insertions. Word stores each text
    # box twice, the second time as a "Fallback".
    paragraphs = body.xpath(".//w:p[not(ancestor::*[local-name() = 'Fallback'])]")
    own_runs = "w:r | *[not(self::w:r or self::w:del or self::w:moveFrom)]//w:r"
    return "\n\n".join("".join(run.text for run in paragraph.xpath(own_runs)) for paragraph in paragraphs)
