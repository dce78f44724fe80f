"""Words and sentences as the writer marked them.

The parser ends a sentence where it should have ended, which hides a missing full stop, and it splits
"don't" in two, which no learner does. Corrections need the text as it was written.
"""

import re
from dataclasses import dataclass

WORD = re.compile(r"\d+(?:[.,:]\d+)+|\w+(?:'(?i:s|t|d|m|re|ve|ll|clock)\b)?|\.{2,}|\S")
LONGEST_SENTENCE = 100
ASKING = re.compile("what|where|when|why|how|who|which|do|does|did|is|are|can|could|would|will", re.I)
ABBREVIATIONS = frozenset(["mr", "mrs", "ms", "dr", "st", "prof", "vs", "jr"])
INVISIBLE = re.compile("[\\x00-\\x08\\u200b\\ufeff\\ud800-\\udfff]")
STRAIGHT = str.maketrans("’‘´`“”", "''''\"\"")


@dataclass(frozen=True, slots=True)
class Word:
    """A word or a punctuation mark. `text` has straight quotes whatever the writer typed."""

    text: str
    start: int
    end: int


Sentence = list[Word]


def plain(text: str) -> str:
    """The text with straight quotes, and spaces for invisible characters, at the same offsets."""
    return INVISIBLE.sub(" ", text).translate(STRAIGHT)


def split_words(text: str) -> list[Word]:
    return [Word(match[0], *match.span()) for match in WORD.finditer(plain(text))]


def sentences_as_written(text: str) -> list[Sentence]:
    sentences: list[Sentence] = []
    for word in split_words(text):
        if not sentences or _starts_sentence(word, sentences[-1], text):
            sentences.append([])
        sentences[-1].append(word)
    return sentences


def as_prose(text: str) -> str:
    """A chat turn with the capitals that typing leaves out, at the same offsets."""
    return re.sub(r"(^\W*|[.!?]\s+)[a-z]|\bi\b", lambda match: match[0].upper(), text)


def closed(sentence: Sentence) -> Sentence:
    """A chat sentence with the final mark that typing leaves out. The mark has no width."""
    if not sentence[-1].text[0].isalnum():
        return sentence
    end = sentence[-1].end
    return [*sentence, Word("?" if ASKING.fullmatch(sentence[0].text) else ".", end, end)]


def spelt_out(words: list[Word]) -> str:
    """The words with single spaces where the text has any."""
    return "".join(
        f" {word.text}" if index and word.start > words[index - 1].end else word.text
        for index, word in enumerate(words)
    )


def _starts_sentence(word: Word, before: Sentence, text: str) -> bool:
    gap = text[before[-1].end : word.start]
    if len(before) >= LONGEST_SENTENCE or gap.count("\n") > 1:
        return True
    # A line that goes on in lower case was wrapped.
    if "\n" in gap and not word.text[0].islower():
        return True
    if not gap:
        return False
    last = len(before) - 1
    while last and before[last].text in "\"')":
        last -= 1
    if before[last].text == "." and last:
        previous = before[last - 1].text
        is_initial = len(previous) == 1 and previous.isalpha() and previous != "I"
        return not is_initial and previous.lower() not in ABBREVIATIONS
    quoted = last < len(before) - 1
    return before[last].text in "!?" and not (quoted and word.text[0].islower())
