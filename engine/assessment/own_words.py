"""Which words show what the writer can do: not those repeated, copied from the tutor, or said in passing."""

from collections.abc import Iterable, Sequence

import numpy as np

from engine.assessment.lexicon import INFORMAL, words
from engine.assessment.sentences import Sentence, sentences_as_written, split_words

# An answer may echo a few words of its question. A longer run was copied.
RUN = 6
FILLERS = INFORMAL | words(
    "yes no not sure right fine good great nice cool thanks thank you please sorry hello goodbye well maybe "
    "of course i me too do don't dont know see understand think so very much really it is it's that's and a "
    "lot am i'm agree"
)


def own_words(
    sentences: Sequence[Sentence], tutor_texts: Iterable[str] = (), shortest: int = 1
) -> np.ndarray:
    """For each word of the sentences, whether it counts. Sentences of under `shortest` words don't."""
    seen: set[tuple[str, ...]] = set()
    for text in tutor_texts:
        seen.update(_runs(_said(split_words(text))), map(_said, sentences_as_written(text)))
    fresh: list[bool] = []
    for said in map(_said, sentences):
        is_filler = len(said) < shortest or (len(said) <= RUN and FILLERS.issuperset(said))
        fresh += [not is_filler and said not in seen] * len(said)
        # A longer sentence is caught by its runs, and must not count as a repeat of itself there.
        if len(said) < RUN:
            seen.add(said)
    everything = [word for sentence in sentences for word in sentence]
    for first, run in enumerate(_runs(_said(everything))):
        if run in seen:
            fresh[first : first + RUN] = [False] * RUN
        seen.add(run)
    # Punctuation goes with the word before it.
    return np.array([False, *fresh])[np.cumsum([word.text[0].isalnum() for word in everything], dtype=int)]


def _said(words: Sentence) -> tuple[str, ...]:
    return tuple(word.text.lower() for word in words if word.text[0].isalnum())


def _runs(said: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [said[first : first + RUN] for first in range(len(said) - RUN + 1)]
