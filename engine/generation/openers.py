"""Starts for a sentence. A small model ignores grammar instructions but finishes what is begun."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

# Much as tokenizers cut: a word, the end of a contraction, or a mark.
_PIECE = re.compile(r"\s*(?:'?\w+|\S)")
_PER_TOKEN = 1.2
# What the words that are still to come will cost, in nats
_ANCHOR, _FREE_START, _OPEN_WORD = 4, 2, 1.5

# Values of Opener.fit
FITS_NATURALLY = -8.0
FITS_WITH_EFFORT = -11.0
FITS_AT_ALL = -35.0


@dataclass(frozen=True)
class Opener:
    text: str = ""
    anchor: str = ""
    """Words to bring in later in the sentence."""
    form: str = ""
    """The Penn tag of the word that must follow `text`, which the model chooses."""
    frame: str = ""
    """Written before `text`, to make it someone's speech."""
    bonus: float = 0
    fit: float = 0
    """How well it follows the text so far, in nats: about -3 is natural and -12 is forced."""

    @property
    def start(self) -> str:
        return self.frame + self.text

    @property
    def is_fixed(self) -> bool:
        """Such an opener is surer to lead to its construct, but more apt to say something odd."""
        return not (self.anchor or self.form)

    def preferred(self, by: float) -> "Opener":
        return replace(self, bonus=self.bonus + by)

    @property
    def words(self) -> int:
        return len(_PIECE.findall(self.text))

    def cut_to(self, words: int) -> "Opener":
        return replace(self, text="".join(_PIECE.findall(self.text)[:words]))

    def scored(self, logprobs: Sequence[float], extra: float = 0) -> "Opener":
        """From those of the tokens of `text`. A long opener is not a worse fit for being long."""
        fit = sum(logprobs) + _PER_TOKEN * max(len(logprobs) - 1, 0) - _OPEN_WORD * bool(self.form)
        if self.anchor:
            fit -= _ANCHOR + _FREE_START * (not self.text)
        return replace(self, fit=fit + self.bonus + extra)


def read_openers(written: str) -> list[Opener]:
    """Every opener that one of the catalogue's stands for, as in "If {I|we} <VBD> … would"."""
    choices = (part.split("|") for part in re.split(r"[{}]", written))
    openers = []
    for parts in product(*choices):
        start, _, anchor = " ".join("".join(parts).split()).partition("…")
        text, _, form = start.partition("<")
        openers.append(Opener(text.strip(), anchor.strip(), form.strip("> ")))
    return openers
