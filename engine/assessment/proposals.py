"""Changes worth a closer look, from the tagger's labels and the lexicon. A filter decides which to keep."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from engine.assessment import lexicon
from engine.assessment.changes import CLOSING, Change
from engine.assessment.restraint import is_matter_of_style, untouchable
from engine.assessment.sentences import Sentence, spelt_out
from engine.assessment.tagger import OTHER, Tagger, Tags

LEAST_CHANCE = 0.1
LABELS_A_PLACE = 2
MOST_PROPOSALS = 24
# GPT-2 reads 1,024 tokens of a changed sentence, and another script or gibberish can take one for each byte.
MOST_BYTES = 950


@dataclass(frozen=True)
class Proposal:
    change: Change
    label: str
    """The tagger's label, or "PAIR" for two changes that only work together."""
    place: int
    """The word that the label is for, or the one after its gap."""
    word: str
    """The new word in that place, or "" for none."""
    chance: float
    rank: int = 0
    """Its place among the words that the label could mean."""


def propose(sentence: Sentence, tags: Tags, tagger: Tagger) -> list[Proposal]:
    if len(spelt_out(sentence).encode()) > MOST_BYTES:
        return []
    fixed = untouchable(sentence)
    found: dict[Change, Proposal] = {}
    for proposal in sorted(_singles(sentence, tags, tagger), key=lambda proposal: -proposal.chance):
        change = proposal.change
        near = range(change.first, change.last) or (change.first - 1, change.first)
        touches = any if change.first < change.last else all
        if not touches(index in fixed for index in near) and not is_matter_of_style(change, sentence):
            found.setdefault(change, proposal)
    singles = [
        proposal for proposal in found.values() if proposal.change.words != proposal.change.old(sentence)
    ]
    pairs = [pair for pair in _pairs(singles, sentence) if pair.change not in found]
    return sorted(singles + pairs, key=lambda proposal: -proposal.chance)[:MOST_PROPOSALS]


def _singles(sentence: Sentence, tags: Tags, tagger: Tagger) -> Iterator[Proposal]:
    for place, chances in enumerate(tags.gaps):
        for label, chance in _likely(chances, tagger.gaps):
            if label != OTHER and (place or label[1] not in CLOSING):
                words = label[1:].split()
                yield Proposal(
                    recased(Change(place, place, tuple(words)), sentence), label, place, words[0], chance
                )
    for place, chances in enumerate(tags.actions):
        word = sentence[place].text
        labels = dict(_likely(chances, tagger.actions))
        if not lexicon.is_known(word) and (word.islower() or not place):
            for label in ("SPELL", "-ED", "-S", "BASE", "-ING"):
                labels[label] = float(chances[tagger.actions.index(label)])
        for label, chance in labels.items():
            for rank, change in enumerate(_meanings(label, sentence, place, tagger)):
                new = change.words[0] if change.words else ""
                yield Proposal(recased(change, sentence), label, place, new, chance, rank)


def _likely(chances: np.ndarray, labels: list[str]) -> list[tuple[str, float]]:
    if chances[0] > 1 - LEAST_CHANCE:
        return []
    best = 1 + np.argsort(-chances[1:])[:LABELS_A_PLACE]
    return [(labels[index], float(chances[index])) for index in best if chances[index] >= LEAST_CHANCE]


def _meanings(label: str, sentence: Sentence, place: int, tagger: Tagger) -> list[Change]:
    word = sentence[place].text
    if label in ("JOIN", "SWAP"):
        following = sentence[place + 1].text if place + 1 < len(sentence) else ""
        if not (word[0].isalpha() and following[:1].isalpha()):
            return []
        if label == "SWAP":
            return [Change(place, place + 2, (following, word if place else _lowered(word)))]
        return [Change(place, place + 2, (word + following,))] if lexicon.is_known(word + following) else []
    if label in ("CAPITAL", "LOWER"):
        recased = word[0].upper() + word[1:] if label == "CAPITAL" else word.lower()
        return [Change(place, place + 1, (recased,))] if place or label == "CAPITAL" else []
    replacements = _replacements(label, word.lower(), tagger.confusions.get(word.lower(), {}))
    return [Change(place, place + 1, tuple(_like(word, new).split())) for new in replacements]


def _replacements(label: str, word: str, confusions: dict[str, int]) -> list[str]:
    if label == "DELETE":
        return [""]
    if label in lexicon.ENDINGS:
        return lexicon.with_ending(word, label)[:2]
    if label == "POSSESSIVE":
        return [f"{word}'s", f"{word[:-1]}'s"][: 1 + word.endswith("s")] if word.isalpha() else []
    if label.startswith("="):
        # A word is only ever swapped for one of its own class, or for one that learners mean by it.
        same_class = lexicon.word_class(word) == lexicon.word_class(label[1:]) != "word"
        return [label[1:]] if same_class or label[1:] in confusions else []
    if label == OTHER or not word[0].isalpha():
        return []
    alike = [
        new for new in lexicon.look_alikes(word) if not lexicon.is_known(word) or lexicon.frequency(new) > 3.5
    ]
    remembered = [new for new in confusions if new in alike or not lexicon.is_known(word)]
    if lexicon.is_known(word):
        return list(dict.fromkeys(remembered[:2] + alike))[:2]
    return list(dict.fromkeys(remembered[:2] + alike[:3] + _splits(word)))[:4]


def _splits(word: str) -> list[str]:
    halves = [(word[:cut], word[cut:]) for cut in range(1, min(len(word), 20) - 1)]
    common = [
        pair
        for pair in halves
        if all(lexicon.frequency(half) > 4.5 and lexicon.is_known(half) for half in pair)
    ]
    return [" ".join(pair) for pair in common if len(pair[0]) > 1 or pair[0] in "ai"][:1]


def _like(old: str, new: str) -> str:
    """The new word, with a capital where the old one had one or where it needs one."""
    if len(old) > 1 and old.isupper():
        return new.upper()
    capital = old[0].isupper() and not re.fullmatch(r"I('\w+)?", old)
    return new[:1].upper() + new[1:] if capital or lexicon.is_name(new) else new


def _lowered(word: str) -> str:
    keeps_capital = lexicon.is_name(word) or not lexicon.is_known(word) or not word[1:].islower()
    return word if keeps_capital and word != "A" else word.lower()


def recased(change: Change, sentence: Sentence) -> Change:
    """The change, with the capitals that move when it makes or moves the start of a sentence."""
    words, last = list(change.words), change.last
    following = sentence[last].text if last < len(sentence) else ""
    opens = change.first == 0 and sentence[0].text[0].isupper()
    if following[:1].islower() and ((words and words[-1] in ".?!") or (opens and not words)):
        words, last = [*words, following[0].upper() + following[1:]], last + 1
    elif opens and last == 0 and _lowered(following) != following:
        words, last = [*words, _lowered(following)], 1
    if opens and words:
        words[0] = words[0][0].upper() + words[0][1:]
    capital_i = (re.sub(r"^i(?=$|')", "I", word) for word in words)
    return Change(change.first, last, tuple(capital_i))


def _pairs(singles: list[Proposal], sentence: Sentence) -> Iterator[Proposal]:
    """Such as "have seen" to "saw", and "he lives" to "does he live"."""
    grammar = [
        proposal
        for proposal in singles
        if proposal.label not in ("SPELL", "CAPITAL", "LOWER")
        and proposal.word not in CLOSING
        and not proposal.rank
    ]
    grammar.sort(key=lambda proposal: (proposal.change.first, proposal.change.last))
    for one, other in combinations(grammar, 2):
        between = other.change.first - one.change.last
        distinct = (one.change.first, one.change.last) != (other.change.first, other.change.last)
        asks = one.label in ("+do", "+does", "+did")
        if distinct and 0 <= between <= (2 if asks else 0) and one.chance * other.chance >= LEAST_CHANCE / 2:
            change = Change.spanning([one.change, other.change], sentence)
            if change.words != change.old(sentence):
                yield Proposal(change, "PAIR", one.place, one.word, min(one.chance, other.chance))
