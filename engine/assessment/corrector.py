"""Correcting a learner's text with the fewest edits, and only those that are very likely right.

A tagger over RoBERTa's states proposes changes, GPT-2 reads each, and a fitted filter decides.
"""

from collections.abc import Iterator, Sequence
from threading import Event
from typing import TYPE_CHECKING

from engine.assessment.encoder import Encoder, load_encoder
from engine.assessment.explaining import Chosen, explain
from engine.assessment.filtering import Compare, Examined, choose, confidence, examine
from engine.assessment.gpt2 import load_gpt2
from engine.assessment.networks import loaded_once
from engine.assessment.results import Correction
from engine.assessment.sentences import as_prose, closed, sentences_as_written
from engine.assessment.set_phrases import set_phrase_errors
from engine.assessment.tagger import Tagger
from engine.assessment.weights import SHIPPED, Weights
from engine.grammar.parser import parse
from engine.models.interface import OnProgress

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from engine.grammar.detector import Analysis

# Writers differ most over capitals and punctuation, so those edits must be surer than the rest.
PUNCTUATION_MARGIN = 0.12


class Corrector:
    def __init__(self, encoder: Encoder, tagger: Tagger, compare: Compare, weights: Weights) -> None:
        self._encoder, self._tagger, self._compare, self._weights = encoder, tagger, compare, weights

    def correct(self, source: "Analysis | str", chat: bool = False) -> Correction:
        """In `chat`, capitals and punctuation are the writer's own affair."""
        text, doc = (source, next(parse([source]))) if isinstance(source, str) else (source.text, source.doc)
        sentences = (
            [*map(closed, sentences_as_written(as_prose(text)))] if chat else sentences_as_written(text)
        )
        examined = examine(
            sentences, self._encoder.encode(sentences), self._encoder, self._tagger, self._compare
        )
        return self.decide(text, doc, examined, chat)

    def decide(self, text: str, doc: "Doc", examined: Sequence[Examined], chat: bool = False) -> Correction:
        edits = explain(
            text, doc, [chosen for sentence in examined for chosen in self._chosen(sentence, chat)]
        )
        doubtful = [
            (word.start, word.end)
            for sentence in examined
            for word, doubt in zip(sentence.words, sentence.tags.doubt, strict=True)
            if doubt >= self._weights.facts["least_doubt"] and word.start < word.end
        ]
        return Correction(text, tuple(edits), tuple(doubtful))

    def _chosen(self, sentence: Examined, chat: bool) -> Iterator[Chosen]:
        weighed = [
            *set_phrase_errors(sentence.words),
            *zip(
                sentence.proposals, confidence(self._weights.arrays, sentence.features).tolist(), strict=True
            ),
        ]
        least = self._weights.facts["least_confidence"]
        weighed = [
            (proposal, sure)
            for proposal, sure in weighed
            if proposal.change.alters_letters(sentence.words)
            or (not chat and sure >= least + PUNCTUATION_MARGIN)
        ]
        for proposal, sure in choose(weighed, least):
            yield sentence.words, proposal, sure


def _load(on_progress: OnProgress | None, stop: Event | None) -> Corrector:
    encoder, gpt2 = load_encoder(on_progress, stop), load_gpt2(on_progress, stop)
    return Corrector(
        encoder, Tagger(Weights.load(SHIPPED, "tagger")), gpt2.compare, Weights.load(SHIPPED, "filter")
    )


load_corrector = loaded_once(_load)
