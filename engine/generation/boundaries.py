"""Where a sentence ends, decided while it is still being written."""

import re

_END = re.compile(
    r"""(?P<word>[\w.]*?)(?P<marks>[.!?…]+)(?P<closers>["'”’)]*)(?=\s+(?P<next>\S)|[ \t]*\n)|\n"""
)
_TITLES = frozenset("mr mrs ms dr prof st mt sr jr vs e.g i.e approx".split())  # noqa: SIM905
_WHOLE = re.compile(r"""[.!?]["'”’)]*$""")


def sentence_end(text: str) -> int | None:
    """The length of the first sentence, or None until what follows proves that it is over."""
    start = len(text) - len(text.lstrip())
    for found in _END.finditer(text, start):
        if found[0] == "\n":
            return len(text[: found.start()].rstrip())
        if "\n" in text[found.end() : found.start("next") if found["next"] else None] or _ends(found, start):
            return found.end()
    return None


def _ends(found: re.Match[str], start: int) -> bool:
    word, marks, following = found["word"], found["marks"], found["next"]
    if following.islower():
        return False
    if marks != ".":
        # In “Why?” Tom asked, the speaker belongs to the sentence.
        return not (found["closers"] and following.isalpha() and found.string[start] in "\"'“‘")
    is_initial = bool(re.fullmatch(r"[A-HJ-Z]|([A-Z]\.)+[A-Z]", word))
    numbers_an_item = word.isdigit() and found.start() == start
    is_number_sign = word == "No" and following.isdigit()
    return not (word.lower() in _TITLES or is_initial or numbers_an_item or is_number_sign)


def line_end(text: str) -> int | None:
    found = re.match(r"\s*[^\n]*\S(?=[ \t]*\n)", text)
    return found.end() if found else None


def is_whole(sentence: str) -> bool:
    return bool(_WHOLE.search(sentence))


def split_sentences(text: str) -> list[str]:
    """The sentences, each with the white space before it."""
    sentences = []
    while text.strip():
        end = sentence_end(text) or len(text)
        sentences.append(text[:end])
        text = text[end:]
    return sentences
