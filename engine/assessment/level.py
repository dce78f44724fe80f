"""Estimating the CEFR level of a learner's writing."""

import re
from collections.abc import Iterable, Sequence
from itertools import compress
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

import numpy as np

from engine.assessment import lexicon
from engine.assessment.encoder import Encoder, load_encoder
from engine.assessment.features import (
    GROUPS,
    Observed,
    construct_features,
    counted_hits,
    length_features,
    raw_score,
)
from engine.assessment.networks import loaded_once
from engine.assessment.own_words import own_words
from engine.assessment.results import Assessment, WordSurprisal
from engine.assessment.sentences import Sentence, Word, as_prose, closed, sentences_as_written
from engine.assessment.surprisal import DEFAULT_MODEL, CausalModel, load_causal_model, measure_words
from engine.assessment.tagger import Tagger
from engine.assessment.weights import SHIPPED, Weights
from engine.errors import TutorError
from engine.levels import LEVELS, Level
from engine.models.interface import OnProgress

if TYPE_CHECKING:
    from engine.grammar.detector import Analysis, Hit

FEWEST_WORDS = 20
SHORTEST_TURN = 4
SURPRISING = 5
TOO_SHORT = f"There is too little to judge. Write at least {FEWEST_WORDS} words of your own, in sentences."
NOT_ENGLISH = "This does not look like English."
NOT_SENTENCES = "These words do not make sentences."
NO_EVIDENCE = Assessment(Level.A1, 0.0, Level.A1, Level.C2, 2.0, 0, TOO_SHORT, 0.0, (), (), {})


class Assessor:
    def __init__(self, model: CausalModel, encoder: Encoder, tagger: Tagger, weights: Weights) -> None:
        _require_fitted(model.name, weights)
        self._model, self._encoder, self._tagger = model, encoder, tagger
        self._weights, self._facts = weights.arrays, weights.facts

    def assess(self, analysis: "Analysis", tutor_texts: Iterable[str] = ()) -> Assessment:
        """Whatever was copied from `tutor_texts` is no evidence."""
        sentences = sentences_as_written(analysis.text)
        return self._assess(sentences, analysis.hits, own_words(sentences, tutor_texts), chat=False)

    def assess_turns(self, analyses: Sequence["Analysis"], tutor_texts: Iterable[str] = ()) -> Assessment:
        """Chat turns as one text, with a line each. Capitals and final full stops are taken as read."""
        sentences: list[Sentence] = []
        hits: list[Hit] = []
        at = 0
        for analysis in analyses:
            for sentence in map(closed, sentences_as_written(as_prose(analysis.text))):
                sentences.append([Word(word.text, word.start + at, word.end + at) for word in sentence])
            hits += [hit._replace(start=hit.start + at, end=hit.end + at) for hit in analysis.hits]
            at += len(analysis.text) + 1
        return self._assess(sentences, hits, own_words(sentences, tutor_texts, SHORTEST_TURN), chat=True)

    def _assess(
        self, sentences: list[Sentence], hits: list["Hit"], counted: np.ndarray, chat: bool
    ) -> Assessment:
        if not sentences:
            return NO_EVIDENCE
        # Sentences that don't count are not even context, or "yes, ok" would colour what follows it.
        parts = np.split(counted, np.cumsum([len(sentence) for sentence in sentences])[:-1])
        kept = [part.any() or not counted.any() for part in parts]
        sentences, counted = list(compress(sentences, kept)), np.concatenate(list(compress(parts, kept)))
        states = self._encoder.encode(sentences)
        surprisal = measure_words(self._model, [word for sentence in sentences for word in sentence])
        return self.judge(
            Observed(sentences, states, self._tagger.tag(sentences, states), surprisal), hits, counted, chat
        )

    def judge(
        self, observed: Observed, hits: Sequence["Hit"], counted: np.ndarray, chat: bool = False
    ) -> Assessment:
        said = [word.text for word in compress(observed.words, counted & observed.lettered)]
        # With nothing that counts, the best guess rests on all there is.
        used = counted if said else np.ones_like(counted)
        features = observed.features(used, self._weights["usual"])
        features["constructs"] = construct_features(observed.words, used, hits)
        # How many turns were pooled says nothing about their writer.
        features["length"] = self._weights["usual_length"] if chat else length_features(len(said))
        raw = raw_score(self._weights, features, GROUPS)
        score, spread = (float(value) for value in calibrated(self._weights, raw, len(said)))
        reach = spread * self._facts["reach"]
        each = [
            WordSurprisal(word.text, word.start, word.end, nats)
            for word, nats in zip(
                observed.words, observed.surprisal.by_word(observed.words).tolist(), strict=True
            )
        ]
        return Assessment(
            level=Level.nearest(score),
            score=score,
            low=Level.nearest(score - reach),
            high=Level.nearest(score + reach),
            spread=spread,
            words=len(said),
            reason=self._doubt(said, float(features["perplexity"][0])),
            cross_entropy=observed.surprisal.cross_entropy,
            surprisal=tuple(word for word in each if word.start < word.end),
            surprising=self._surprising(observed, each, counted),
            constructs=_by_level(counted_hits(observed.words, counted, hits)),
        )

    def _doubt(self, said: list[str], excess: float) -> str | None:
        # Scripts without spaces make a few very long "words".
        letters = sum(map(len, said))
        english = sum(len(text) for text in said if lexicon.is_known(text) and lexicon.frequency(text) > 2.5)
        if letters >= 20 and english < 0.55 * letters:
            return NOT_ENGLISH
        if len(said) < FEWEST_WORDS:
            return TOO_SHORT
        joining = sum(lexicon.word_class(re.sub("'.*", "", text)) != "word" for text in said)
        variety = len({text.lower() for text in said})
        if excess > self._facts["most_excess"] or joining < 0.15 * len(said) or variety < 10:
            return NOT_SENTENCES
        return None

    def _surprising(
        self, observed: Observed, each: list[WordSurprisal], counted: np.ndarray
    ) -> tuple[WordSurprisal, ...]:
        owners = observed.surprisal.owners(observed.words)
        excess = np.bincount(owners, observed.excess(self._weights["usual"]), len(each))
        # Nobody could have guessed a name, so its surprise says nothing.
        wanted = (
            i for i in np.argsort(-excess) if counted[i] and excess[i] > 0 and each[i].word[0].islower()
        )
        return tuple(each[index] for index in list(wanted)[:SURPRISING])


def calibrated(weights: dict[str, np.ndarray], raw: "np.ndarray | float", words: "np.ndarray | int") -> tuple:
    """The score and its standard error, undoing the regression's pull towards the mean."""
    stretch, spread = (np.interp(words, weights["sizes"], weights[name]) for name in ("stretch", "spread"))
    raw_mean, mean = weights["means"]
    scarce = np.sqrt(np.maximum(weights["sizes"][0] / np.maximum(words, 3), 1))
    return np.clip(mean + (raw - raw_mean) * stretch, 0, len(LEVELS) - 1), spread * scarce


def open_assessor(
    model: str = DEFAULT_MODEL,
    folder: Path = SHIPPED,
    on_progress: OnProgress | None = None,
    stop: Event | None = None,
) -> Assessor:
    """An assessor with another surprisal model, and the weights in `folder` that were fitted for it."""
    weights = Weights.load(folder, "level")
    _require_fitted(model, weights)
    tagger = Tagger(Weights.load(SHIPPED, "tagger"))
    return Assessor(
        load_causal_model(model, on_progress, stop), load_encoder(on_progress, stop), tagger, weights
    )


def _require_fitted(model: str, weights: Weights) -> None:
    if model != weights.facts["surprisal_model"]:
        raise TutorError(
            f"The level weights were fitted for {weights.facts['surprisal_model']}, not {model}. "
            f"Fit new ones with `tutor-research fit-level --model {model}`, "
            "and give their folder with --weights."
        )


def _by_level(hits: Sequence["Hit"]) -> dict[Level, tuple["Hit", ...]]:
    first = sorted({hit.id: hit for hit in reversed(hits)}.values(), key=lambda hit: hit.start)
    return {level: found for level in LEVELS if (found := tuple(hit for hit in first if hit.level == level))}


load_assessor = loaded_once(lambda on_progress, stop: open_assessor(on_progress=on_progress, stop=stop))
