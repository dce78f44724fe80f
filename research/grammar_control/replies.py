"""Finding the example sentences in a model's reply."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

_MARKER = re.compile(r"(?P<indent>\s*)(?:(?P<number>\d+[.)])|[-*•]|[ab][.)])\s+")
_LABEL = re.compile(
    r"(?:(?P<original>original|positive|with (?:the )?rule)|example"
    r"|(?P<rewritten>minimal[- ]pairs?|negative|rewritten|rewrite|revised|without (?:the )?rule))"
    r"(?: example| sentence| version)?(?: \d+)?\s*:\s*",
    re.IGNORECASE,
)
# A setting before the sentence, or an explanation after its last mark. Other brackets are the sentence's own.
_NOTE = re.compile(r"""^\[[^\]]*\]\s*|(?<=[.!?"”])\s*\(.*\)\.?$""")
_MARKED_ORIGINAL = re.compile(r"\((?:original|positive)\)\.?$", re.IGNORECASE)
# Between an original and its rewriting on one line.
_ARROW = re.compile(r"""\s+(?:->|=>|→)\s+|(?<=[.!?"”])\s+(?:/|vs\.?)\s+""")
_THINKING = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
# Left in, the stars around a construct would teach a detector to look for stars.
_EMPHASIS = re.compile(r"\*(\w[^*\n]*)\*")
_QUOTED = re.compile(r"""["“]([^"“”]*)["”]""")


class _Line(NamedTuple):
    text: str
    is_numbered: bool
    is_original: bool
    is_rewriting: bool
    """Labelled as one, or indented under another line."""


def parse_reply(kind: str, response: str, is_cut: bool) -> list[str]:
    """The sentences of a positive or negative reply. One that was cut short loses its last line."""
    parse = parse_examples if kind == "positive" else parse_minimal_pairs
    return parse(response.rpartition("\n")[0] if is_cut else response)


def parse_examples(reply: str) -> list[str]:
    """Every listed or labelled sentence. Greetings, headings and refusals are neither."""
    return [line.text for line in _lines(reply) if _is_sentence(line.text)]


def parse_minimal_pairs(reply: str) -> list[str]:
    """The rewritten sentences, without the originals that models often repeat above or before them."""
    lines = list(_lines(reply))
    pairs = []
    for line, following in zip_longest(lines, lines[1:]):
        is_repeated = following and following.is_rewriting and not following.is_numbered
        is_labelled = line.is_rewriting and not line.is_numbered
        if _is_sentence(line.text) and not line.is_original and (is_labelled or not is_repeated):
            pairs.append(_unquoted(_ARROW.split(line.text)[-1]))
    return pairs


def _lines(reply: str) -> Iterator[_Line]:
    for line in _EMPHASIS.sub(r"\1", _THINKING.sub("", reply).replace("**", "")).splitlines():
        marker = _MARKER.match(line)
        text = line[marker.end() if marker else 0 :].strip()
        label = _LABEL.match(text)
        if marker or label:
            yield _Line(
                _unquoted(_NOTE.sub("", text[label.end() if label else 0 :])),
                is_numbered=bool(marker and marker["number"]),
                is_original=bool((label and label["original"]) or _MARKED_ORIGINAL.search(text)),
                is_rewriting=bool((label and label["rewritten"]) or (marker and marker["indent"])),
            )


def _is_sentence(text: str) -> bool:
    return any(map(str.isalpha, text)) and not text.endswith(":")


def _unquoted(text: str) -> str:
    return quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text
