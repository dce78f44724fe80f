"""Nudging a candidate token by token, which is far cheaper than rejecting it when it is finished."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engine.generation.boundaries import is_whole
from engine.generation.openers import Opener
from engine.generation.plan import Plan
from engine.generation.safety import FOR_ADULTS
from engine.generation.wording import Vocabulary, forms_of, starts_question, words_of
from engine.levels import Level

Mood = Literal["statement", "question", "any"]

_MARKUP = re.compile(r"\.\.|[*#_\[\]<>{}|\\`~^()]|[^\x00-ɏ‘’“”–—£€]")
_OPENS = re.compile(r"""[^\W\d]|["“‘']|$""")
_BEFORE_PARTICIPLE = frozenset("am is are be i'm we're it's get gets feel feels have has".split())  # noqa: SIM905
_INVERTED = re.compile(
    r"\s*(is|are|was|does|did|has|can|could|would|will|shall|(?!don't)\w+n't) "
    r"(I|you|it|we|they|s?he|there)\b",
    re.IGNORECASE,
)
_PHRASE_WORDS = 4
# These lead the model back to the manner of a help desk.
_STOCK_PHRASES = frozenset(
    tuple(phrase.split())
    for phrase in (
        "do you know",
        "did you know",
        "you also know",
        "you want me",
        "like to know",
        "want to know",
        "like to learn",
        "can i help",
        "i can help",
        "you like me",
    )
)

# In nats, like the logits that they are added to. Each leaves a word possible where nothing else makes sense.
_SHUNNED = 4.5
# Less would let rare words in, and more breaks set phrases: "a treasure search".
_HARD_WORD = 3.2
_NEW_WORD = 1.0
_REPEATED_PHRASE = 3.0
_STOCK_PHRASE = 6.0
_SAME_START = 1.5
_ANCHOR = 5.0


class Phrases:
    """The runs of words that have been written already."""

    def __init__(self, sentences: Iterable[str] = ()) -> None:
        self.runs: set[tuple[str, ...]] = set()
        self.starts: list[list[str]] = []
        for sentence in sentences:
            self.add(sentence)

    def add(self, sentence: str) -> None:
        words = words_of(sentence)
        self.runs.update(zip(*(words[skip:] for skip in range(_PHRASE_WORDS)), strict=False))
        self.starts.append(words[:_PHRASE_WORDS])

    def started_with(self, words: list[str]) -> int:
        """How many recent sentences began with these words."""
        return sum(start[: len(words)] == words for start in self.starts[-12:])


@dataclass(frozen=True)
class Guide:
    vocabulary: Vocabulary
    phrases: Phrases
    plan: Plan
    opener: Opener
    mood: Mood = "any"
    may_end: bool = False
    """Whether the model may end its message instead of writing a sentence."""
    shunned: frozenset[str] = frozenset()
    """Words that spoilt earlier candidates for this sentence."""
    in_present: bool = False
    """Whether to keep out of the past tense, into which every story drifts."""

    def __call__(self, text: str, piece: str) -> float:
        words = _words(text)
        if not piece or "\n" in piece:
            is_over = is_whole(text.rstrip()) if words else self.may_end and not piece
            return 0 if is_over else -math.inf
        word = piece.strip()
        is_at_start = not text.strip() or (text.endswith((".", "!", "?")) and piece[0] == " ")
        starts_badly = (is_at_start and word[:1].islower()) or (not text.strip() and not _OPENS.match(word))
        if self._is_wrong_form(text, piece):
            return -math.inf
        spaced_badly = "  " in text[-1:] + piece or (piece[0] == " " and word[:1] in tuple(",.!?"))
        if starts_badly or spaced_badly or word == "i" or _MARKUP.search(piece):
            return -math.inf
        if word.isalpha() and (piece[0] == " " or not words):
            return self._for_word(words, word) + self._for_anchor(text, word)
        return self._for_punctuation(text, words, word)

    def _is_wrong_form(self, text: str, piece: str) -> bool:
        is_next = bool(self.opener.form) and text.strip() == self.opener.start
        return is_next and not (piece[0] == " " and self.opener.form in forms_of(piece[1:]))

    def _for_word(self, words: list[str], word: str) -> float:
        lower, bias = word.lower(), 0.0
        level = self.vocabulary.level(lower) if word.islower() or not words else Level.A1
        if level > self.vocabulary.ceiling or lower in FOR_ADULTS:
            cost = _SHUNNED if lower in FOR_ADULTS else _HARD_WORD
            bias -= 0 if self.vocabulary.starts_known(lower) else cost
        elif level > self.plan.level:
            bias -= _NEW_WORD
        if any(word.startswith(lower) and len(lower) >= min(len(word), 3) for word in self.shunned):
            bias -= _SHUNNED
        if self.in_present and _is_past(words, lower):
            bias -= _SHUNNED
        if (*words[1 - _PHRASE_WORDS :], lower) in self.phrases.runs:
            bias -= _REPEATED_PHRASE
        if (*words[-2:], lower) in _STOCK_PHRASES:
            bias -= _STOCK_PHRASE
        if len(words) == 1:
            bias -= _SAME_START * min(self.phrases.started_with([*words, lower]), 2)
        if not words and self.mood == "statement" and starts_question(lower):
            bias -= 6
        return bias

    def _for_anchor(self, text: str, word: str) -> float:
        if not self._awaits_anchor(text):
            return 0
        anchor, written = self.opener.anchor.lower().split(), text.lower().split()
        done = next((size for size in range(len(anchor) - 1, 0, -1) if written[-size:] == anchor[:size]), 0)
        if word.lower() != anchor[done].split("'")[0]:
            return 0
        return _ANCHOR * (2 if done else 1)

    def _awaits_anchor(self, text: str) -> bool:
        return bool(self.opener.anchor) and f" {self.opener.anchor.lower()}" not in f" {text.lower()}"

    def _for_punctuation(self, text: str, words: list[str], mark: str) -> float:
        overrun = min(max(len(words) - self.plan.sentence_words * 0.7, 0) * 0.5, 3)
        if mark in (".", "!", "?") and text.count('"') % 2:
            # The token that also closes the quotation marks is wanted here.
            return -4
        if mark[:1] in (".", "!") and (self.mood == "question" or _INVERTED.match(text)):
            return -4
        if mark[:1] in (".", "!", "?"):
            return -3 if self._awaits_anchor(text) else overrun
        if mark in (":", ";", "-", "–", "—"):
            return -1 if mark == "-" else -3
        return -overrun if mark == "," else 0


def _is_past(before: list[str], word: str) -> bool:
    forms = forms_of(word)
    return "VBD" in forms and "VB" not in forms and _BEFORE_PARTICIPLE.isdisjoint(before[-2:])


_words = lru_cache(maxsize=64)(words_of)
