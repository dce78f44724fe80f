"""Which words suit a reader."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.grammar.vocabulary import word_level
from engine.levels import Level

_WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?")
_CLITIC = re.compile(r"n['’]t$|['’][a-z]+$")
# What is left of a negative contraction without its ending, or of one that is still being written.
_CLIPPED = frozenset(
    "ca wo sha don doesn didn isn aren wasn weren haven hasn hadn couldn wouldn shouldn mustn needn".split()  # noqa: SIM905
)
_ASKING = re.compile(
    r"(what|which|where|who|why|how|do|does|did|are|is|can|could|would|have|has|will|shall|should|was|were)\b"
    r"|(?!don't (?!you|we|they))\w+n't\b",
    re.I,
)
_STEM_LETTERS = 5


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def starts_question(text: str) -> bool:
    return bool(_ASKING.match(text))


@lru_cache(maxsize=20_000)
def forms_of(word: str) -> frozenset[str]:
    """The Penn tags that a word can have as a verb, an adjective or an adverb in -ly."""
    import lemminflect  # It imports spaCy, which commands that only print a text must not wait for.

    forms = {"RB"} if word.endswith("ly") and lemminflect.getAllLemmas(word, "ADV") else set()
    for kind in ("VERB", "ADJ"):
        for lemma in lemminflect.getAllLemmas(word, kind).get(kind, ()):
            table = lemminflect.getAllInflections(lemma, kind)
            # A regular verb has no row for its participle.
            table.setdefault("VBN", table.get("VBD", ()))
            forms |= {tag for tag, spellings in table.items() if word in spellings}
    return frozenset(forms)


class Vocabulary:
    """Words up to a ceiling, names, and the words of `known` texts with their inflections."""

    def __init__(self, ceiling: Level, known: Iterable[str] = ()) -> None:
        self.ceiling = ceiling
        self._known = {_stem(word) for text in known for word in words_of(text)}

    def level(self, word: str) -> Level:
        """For this reader, to whom a known word is as easy as any."""
        word = _CLITIC.sub("", word.lower())
        return Level.A1 if word in _CLIPPED or _stem(word) in self._known else word_level(word)

    def starts_known(self, piece: str) -> bool:
        return any(stem.startswith(piece[:_STEM_LETTERS]) for stem in self._known)

    def hard_words(self, text: str) -> list[tuple[int, int]]:
        """The spans of the words that are too hard."""
        words = list(_WORD.finditer(text))
        names = {_CLITIC.sub("", word[0]) for word in words if _is_name(word)}
        return [
            word.span()
            for word in words
            if self.level(word[0]) > self.ceiling and _CLITIC.sub("", word[0]) not in names
        ]


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(e?s|ed|ing|e)$", "", _CLITIC.sub("", word))


def _is_name(word: re.Match[str]) -> bool:
    """Inside a sentence a capital tells. At its start, a speaker, a signature or an unlisted word is one."""
    if not word[0][0].isupper():
        return False
    before = word.string[max(word.start() - 4, 0) : word.start()].rstrip(" \"'“‘")
    if before and before[-1] not in ".!?:\n":
        return True
    after = word.string[word.end() : word.end() + 1]
    is_label = after == ":" or (before.endswith(",\n") and after in ("", "\n"))
    return is_label or word_level(_CLITIC.sub("", word[0])) == Level.C2
