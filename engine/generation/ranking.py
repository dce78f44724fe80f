"""Which openers suit the text so far, by the model's own probabilities."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

from engine.generation.openers import Opener
from engine.generation.wording import words_of
from engine.models.interface import Prompt

if TYPE_CHECKING:
    from engine.generation.loop import Draft

# In nats
_WORD_TO_COME = 2.0
_WORN = 2.5


class Ranker:
    def __init__(self, draft: "Draft", prompt: Prompt, space: str) -> None:
        """`space` comes between the prompt and an opener."""
        self._draft, self._model, self._prompt, self._space = draft, draft.writer.model, prompt, space

    def rank(self, openers: Sequence[Opener]) -> list[Opener]:
        """The best fit first."""
        return sorted(self._scored(openers), key=lambda opener: -opener.fit)

    def likeliest(self, openers: Sequence[Opener], width: int) -> list[Opener]:
        """A beam search, word by word. The next word is free to score after any start that was processed."""
        for words in count(1):
            cuts = self._scored([opener.cut_to(words) for opener in openers])
            guesses = [
                cut.fit - _WORD_TO_COME * (opener.words - cut.words)
                for opener, cut in zip(openers, cuts, strict=True)
            ]
            order = sorted(range(len(openers)), key=lambda n: -guesses[n])
            starts = list(dict.fromkeys(cuts[n].start for n in order))[:width]
            openers = [openers[n] for n in order if cuts[n].start in starts]
            if all(opener.words <= words for opener in openers):
                break
        return self.rank(openers)

    def _scored(self, openers: Sequence[Opener]) -> list[Opener]:
        """A start that was used lately is marked down. A server gives no probabilities."""
        texts = list(dict.fromkeys(self._space + opener.start for opener in openers if opener.text))
        scores = self._model.score(self._prompt, texts, self._draft.stop) if texts else None
        known = dict(zip(texts, scores or [], strict=False))
        scored = []
        for opener in openers:
            framing = self._model.count_tokens(self._space + opener.frame) if opener.frame else 0
            worn = self._draft.phrases.started_with(words_of(opener.text)) if " " in opener.text else 0
            scored.append(opener.scored(known.get(self._space + opener.start, ())[framing:], -_WORN * worn))
        return scored
