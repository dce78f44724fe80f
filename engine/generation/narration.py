"""Keeping a story in its tense, whatever the tense of its targets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from engine.generation.openers import Opener
from engine.generation.wording import forms_of, starts_question, words_of
from engine.grammar.detector import Analysis

Tense = Literal["past", "present"]

_ONLY_SAID = re.compile(
    r"\b(am|is|are|has|do|does|can|will|won|shall|should|must|may|might|ought|let|please|you|your"
    r"|tomorrow|next|yesterday|nowadays)(n't)?\b|'(m|re|s|ve|ll)\b|(would|'d) like|^(I|We|They) have",
    re.IGNORECASE,
)
_PAST_MODALS = ("could", "would", "might", "'d")
_PAST_TIME = re.compile(r"\b(yesterday|last|ago|once|when)\b", re.IGNORECASE)
_SPEECH = -3.0


def for_story(openers: Sequence[Opener], tense: Tense | None, speaker: str) -> list[Opener]:
    """In the past, other tenses go into what `speaker` says. In the present, the past needs its time."""
    if tense == "present":
        return [_dated(opener) for opener in openers]
    return list(_told_or_said(openers, speaker) if speaker else openers)


def _told_or_said(openers: Sequence[Opener], speaker: str) -> Iterator[Opener]:
    for opener in openers:
        asks = starts_question(opener.text)
        if not (asks or _ONLY_SAID.search(opener.text)):
            yield opener
        if opener.text:
            yield replace(opener, frame=f'{speaker} {"asked" if asks else "said"}, "').preferred(_SPEECH)


def is_dated(opener: Opener) -> bool:
    return bool(_PAST_TIME.search(opener.text))


def _dated(opener: Opener) -> Opener:
    first, *others = words_of(opener.text) or [""]
    is_past = opener.form == "VBD" or any({"VBD"} == forms_of(word) & {"VBD", "VB"} for word in others[:1])
    if not is_past or first not in ("i", "we", "it", "they", "there") or is_dated(opener):
        return opener
    return replace(opener, text=f"Last time, {opener.text if first == 'i' else opener.text.lower()}")


def breaks_tense(analysis: Analysis, tense: Tense) -> bool:
    text, root = analysis.doc.text, analysis.sentences[0].root
    if '"' in text:
        return False
    verb = min([root, *(word for word in root.lefts if word.dep_.startswith("aux"))], key=lambda word: word.i)
    if tense == "present":
        return verb.tag_ == "VBD" and not _PAST_TIME.search(text)
    return verb.tag_ in ("VBP", "VBZ") or (verb.tag_ == "MD" and verb.lower_ not in _PAST_MODALS)
