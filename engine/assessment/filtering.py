"""Weighing each proposal: the tagger's chance, what GPT-2 and RoBERTa make of it, and what kind it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import OSA

from engine.assessment import lexicon
from engine.assessment.encoder import Encoder
from engine.assessment.networks import packs
from engine.assessment.proposals import Proposal, propose
from engine.assessment.sentences import Sentence, spelt_out
from engine.assessment.tagger import ACTIONS, Tagger, Tags

WORDS_AHEAD = 4
# "=" and "+" stand for all the labels that begin with them.
LABELS = [*ACTIONS[2:], "PAIR", "=", "+"]
CLASSES = [*lexicon.WORD_CLASSES, "word", "mark"]


Compare = Callable[[list[tuple[str, str]]], np.ndarray]


@dataclass(frozen=True)
class Examined:
    """A sentence, with a row of `features` for each proposal."""

    words: Sentence
    tags: Tags
    proposals: list[Proposal]
    features: np.ndarray


def examine(
    sentences: Sequence[Sentence],
    states: Sequence[np.ndarray],
    encoder: Encoder,
    tagger: Tagger,
    compare: Compare,
) -> list[Examined]:
    tags = tagger.tag(sentences, states)
    proposals = [propose(sentence, tagged, tagger) for sentence, tagged in zip(sentences, tags, strict=True)]
    pairs = list(map(_readings, sentences, proposals))
    sizes = [len(words) + 5 * len(own) if own else 0 for words, own in zip(sentences, pairs, strict=True)]
    examined = []
    for pack in packs(sizes, 200):
        wanted = [pair for own in pairs[pack] for pair in own]
        compared = compare(wanted) if wanted else np.zeros((0, 4))
        for words, seen, tagged, own in zip(
            sentences[pack], states[pack], tags[pack], proposals[pack], strict=True
        ):
            features = _describe(words, seen, tagged, own, compared[: len(own)], encoder, tagger)
            examined.append(Examined(words, tagged, own, features))
            compared = compared[len(own) :]
    return examined


def _readings(sentence: Sentence, proposals: Sequence[Proposal]) -> list[tuple[str, str]]:
    """For each proposal, the sentence without and with it, as far as GPT-2 needs to read."""
    changes = (proposal.change for proposal in proposals)
    return [(spelt_out(sentence[: c.last + WORDS_AHEAD]), c.reading(sentence, WORDS_AHEAD)) for c in changes]


def _describe(
    sentence: Sentence,
    states: np.ndarray,
    tags: Tags,
    proposals: Sequence[Proposal],
    compared: np.ndarray,
    encoder: Encoder,
    tagger: Tagger,
) -> np.ndarray:
    """A row of features for each proposal. `compared` is GPT-2's comparison of its readings."""
    gains = compared @ [1, -1, 1, -1]
    doubt = np.pad(tags.doubt, (2, 3))
    rows = []
    for proposal, gain, (old_nats, new_nats, old_after, new_after) in zip(
        proposals, gains, compared, strict=True
    ):
        change, place, new = proposal.change, proposal.place, proposal.word
        inserts = proposal.label.startswith("+") or change.first == change.last or place == len(sentence)
        old = "" if inserts else sentence[place].text
        rivals = [
            g
            for other, g in zip(proposals, gains, strict=True)
            if other is not proposal and other.place == place
        ]
        nearby = [g for other, g in zip(proposals, gains, strict=True) if 0 < abs(other.place - place) <= 2]
        swaps = bool(old and new)
        fit = encoder.fit(states[place], new) - encoder.fit(states[place], old) if swaps else 0.0
        confusions = tagger.confusions.get(old.lower(), {})
        rows.append(
            [
                _logit(proposal.chance),
                proposal.chance,
                _logit(1 - (tags.gaps if inserts else tags.actions)[place, 0]),
                proposal.rank,
                *np.arcsinh([gain, old_after - new_after, old_nats, new_nats, new_after, fit]),
                np.arcsinh(gain - max(rivals)) if rivals else 0,
                np.arcsinh(gain - max(nearby)) if nearby else 0,
                bool(rivals),
                bool(nearby),
                *doubt[[place, place + 1, place + 3, place + 4]],
                tags.doubt.mean(),
                np.log(len(sentence)),
                place == 0,
                change.last >= len(sentence) - 1,
                not lexicon.is_known(old),
                old[:1].isupper(),
                lexicon.frequency(old) if swaps else 0,
                lexicon.frequency(new) if swaps else 0,
                min(OSA.distance(old.lower(), new.lower()), 4) if swaps else 0,
                confusions.get(" ".join(change.words).lower(), 0) / (1 + sum(confusions.values())),
                *(label in (proposal.label, proposal.label[0]) for label in LABELS),
                *(bool(word) and lexicon.word_class(word) == name for word in (old, new) for name in CLASSES),
            ]
        )
    return np.array(rows, np.float32)


def confidence(weights: Mapping[str, np.ndarray], features: np.ndarray) -> np.ndarray:
    """The chance that an annotator would make exactly this change."""
    hidden = np.maximum(
        features.reshape(-1, len(weights["hidden"])) @ weights["hidden"] + weights["hidden_bias"], 0
    )
    return 1 / (1 + np.exp(-(hidden @ weights["out"] + weights["out_bias"]).clip(-30, 30)))


def choose(weighed: Sequence[tuple[Proposal, float]], least: float) -> list[tuple[Proposal, float]]:
    """The surest proposals that don't get in each other's way, in the sentence's order."""
    chosen: list[tuple[Proposal, float]] = []
    for proposal, sure in sorted(weighed, key=lambda pair: -pair[1]):
        if sure >= least and not any(_clash(proposal, kept) for kept, _ in chosen):
            chosen.append((proposal, sure))
    return sorted(chosen, key=lambda pair: (pair[0].change.first, pair[0].change.last))


def _clash(one: Proposal, other: Proposal) -> bool:
    a, b = one.change, other.change
    if (a.first < b.last and b.first < a.last) or (a.first, a.last) == (b.first, b.last):
        return True
    # Neighbouring changes of grammar are mostly two cures for one error: "a books" loses "a" or its "s".
    surface = any(p.label in ("SPELL", "CAPITAL", "LOWER") or p.word == "," for p in (one, other))
    return (a.last == b.first or b.last == a.first) and not (surface and a.words and b.words)


def _logit(chance: float) -> float:
    chance = min(max(chance, 1e-3), 1 - 1e-3)
    return float(np.log(chance / (1 - chance)))
