"""The CEFR level of a word."""

import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from engine.levels import Level

if TYPE_CHECKING:
    from cefrpy import CEFRAnalyzer

# Endings of inflected forms, each with what the base form ends in.
_ENDINGS = (
    ("ies", "y"),
    ("ied", "y"),
    ("ier", "y"),
    ("iest", "y"),
    ("es", ""),
    ("s", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
    ("est", ""),
    ("est", "e"),
)
IRREGULAR_VERBS = dict(
    pair.split(":")
    for pair in """
    ate:eat eaten:eat became:become began:begin begun:begin broke:break broken:break brought:bring
    built:build bought:buy caught:catch chose:choose chosen:choose came:come did:do done:do drew:draw
    drawn:draw drank:drink drove:drive driven:drive fell:fall fallen:fall fed:feed felt:feel
    fought:fight found:find flew:fly flown:fly forgot:forget forgotten:forget got:get gotten:get
    gave:give given:give went:go gone:go grew:grow grown:grow heard:hear hid:hide hidden:hide held:hold
    kept:keep knew:know known:know learnt:learn lent:lend lost:lose made:make meant:mean met:meet
    paid:pay rode:ride ridden:ride rang:ring ran:run said:say saw:see seen:see sold:sell sent:send
    shook:shake shone:shine shown:show sang:sing sung:sing sat:sit slept:sleep spoke:speak spoken:speak
    spent:spend stood:stand stole:steal stolen:steal swam:swim swum:swim took:take taken:take
    taught:teach told:tell thought:think threw:throw thrown:throw understood:understand woke:wake
    woken:wake wore:wear worn:wear won:win wrote:write written:write
    """.split()  # noqa: SIM905
)
# The word list rates these by their frequency or by a rare sense, not as forms of their easy base.
_IRREGULAR = IRREGULAR_VERBS | {
    "feet": "foot",
    "teeth": "tooth",
    "mice": "mouse",
    "knives": "knife",
    "cannot": "can",
}
_INTERJECTIONS = frozenset({"oh", "ah", "wow", "hmm", "ooh", "oops", "haha", "yum"})
_INFLECTED = {"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS"}


def word_level(word: str) -> Level:
    """How hard a word is to read. An unlisted word counts as C2."""
    return _listed_level(word) or Level.C2


def shown_level(word: str) -> Level:
    """The range that using a word shows. An unlisted word is mostly a misspelling, and shows none."""
    return _listed_level(word) or Level.A1


@lru_cache(maxsize=100_000)
def _listed_level(word: str) -> Level | None:
    """The level of the word's easiest sense. An inflected form counts as its base."""
    letters = unicodedata.normalize("NFD", word.lower())
    word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if word in _INTERJECTIONS:
        return Level.A1
    levels = _listed(word)
    found = [*levels.values(), *_listed(_IRREGULAR.get(word, "")).values()]
    if _INFLECTED.intersection(levels):
        found += [level for base in _bases(word) for level in _listed(base).values()]
    return Level.nearest(min(found) - 1) if found else None


def _bases(word: str) -> list[str]:
    bases = [word.removesuffix(ending) + base for ending, base in _ENDINGS if word.endswith(ending)]
    undoubled = [base[:-1] for base in bases if len(base) > 3 and base[-1] == base[-2]]
    return [base for base in bases + undoubled if len(base) > 2 or base in ("go", "do", "be")]


def _listed(word: str) -> dict[str, float]:
    # Looking for a word of its greatest length, cefrpy reads past the end of its list.
    if not (word.isascii() and word.isalpha() and len(word) < _word_list().get_max_word_len()):
        return {}
    return _word_list().get_pos_level_dict_for_word(word, pos_tag_as_string=True, word_level_as_float=True)


@cache
def _word_list() -> "CEFRAnalyzer":
    from cefrpy import CEFRAnalyzer

    return CEFRAnalyzer()
