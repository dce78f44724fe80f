"""The models' passes over a text, each made once and kept in the cache for every experiment."""

from functools import cached_property, partial
from pathlib import Path

import numpy as np

from engine.assessment.encoder import ENCODER, load_encoder
from engine.assessment.gpt2 import load_gpt2
from engine.assessment.networks import VERSION
from engine.assessment.sentences import sentences_as_written
from engine.assessment.surprisal import (
    DEFAULT_MODEL,
    CausalModel,
    Surprisal,
    load_causal_model,
    measure_surprisal,
)
from research.reporting import Cache


class Passes:
    def __init__(self, out: Path, model: str = DEFAULT_MODEL) -> None:
        self.model_name = model
        self._states = Cache(out, f"{ENCODER}-{VERSION}")
        self._surprisal = Cache(out, f"{model}-{VERSION}")
        self._comparisons = Cache(out, f"comparisons-{VERSION}")

    @cached_property
    def _model(self) -> CausalModel:
        return load_causal_model(self.model_name)

    def states(self, text: str) -> list[np.ndarray]:
        """The encoder's states for each of the text's sentences."""
        sentences = sentences_as_written(text)
        stored = self._states.arrays(
            text, lambda: {"states": np.concatenate(load_encoder().encode(sentences))}
        )
        return np.split(stored["states"], np.cumsum([len(sentence) for sentence in sentences])[:-1])

    def surprisal(self, text: str) -> Surprisal:
        stored = self._surprisal.arrays(text, lambda: vars(measure_surprisal(self._model, text)))
        return Surprisal(stored["spans"], stored["nats"], stored["entropy"])

    def compare(self, pairs: list[tuple[str, str]]) -> np.ndarray:
        """`Gpt2.compare`. Pairs are kept singly, because a refitted tagger proposes most of them again."""
        missing = [pair for pair in pairs if not self._comparisons.has(repr(pair))]
        new = dict(zip(missing, load_gpt2().compare(missing), strict=True)) if missing else {}
        return np.array([self._comparisons.get(repr(pair), partial(new.get, pair)) for pair in pairs])
