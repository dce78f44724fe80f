"""Text for the screen. Textual reads a plain string as markup, so whatever people wrote goes through here."""

import re
from collections.abc import Iterable

from textual.content import Content, Span

from tutor.highlighting import printable

# Each mark has a shape as well as a colour.
TARGET = "bold underline $text-accent"
GOOD = "bold underline $text-success"
MISTAKE = "bold underline $text-error"
MUTED = "$text-muted"
HEADING = "bold $text-primary"

CONTEXT_WORDS = 4


def plain(text: str, style: str = "") -> Content:
    return Content.styled(printable(text), style) if style else Content(printable(text))


def marked(text: str, spans: Iterable[tuple[int, int]], style: str = TARGET) -> Content:
    return Content(printable(text), [Span(start, end, style) for start, end in spans])


def lines(parts: Iterable[Content | str]) -> Content:
    return Content("\n").join(plain(part) if isinstance(part, str) else part for part in parts)


def in_context(text: str, start: int, end: int, middle: Content) -> Content:
    """`middle` in place of `text[start:end]`, with a few words of its sentence on either side."""
    before = re.split(r"[.!?]\s|\n", text[max(start - 200, 0) : start])[-1].split(" ")
    after = re.split(r"(?<=[.!?])\s|\n", text[end : end + 200])[0].split(" ")
    left = "… " * (len(before) > CONTEXT_WORDS) + " ".join(before[-CONTEXT_WORDS:])
    right = " ".join(after[:CONTEXT_WORDS]) + " …" * (len(after) > CONTEXT_WORDS)
    return plain(left.lstrip()) + middle + plain(right)
