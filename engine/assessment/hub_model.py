"""Surprisal from any causal model that transformers can load."""

from collections.abc import Sequence
from threading import Event

import numpy as np
import torch

from engine.errors import TutorError
from engine.models.choice import WEIGHTS
from engine.models.downloads import fetch, weight_bytes
from engine.models.interface import OnProgress
from engine.models.torch_backend import explained, free_memory, place, read_causal_model

FILES = ["*.json", "*.txt", "*.model", WEIGHTS]
# A longer window costs gigabytes of logits and hardly changes an essay's surprisal.
LONGEST_CONTEXT = 2048


class HubModel:
    def __init__(self, name: str, on_progress: OnProgress | None = None, stop: Event | None = None) -> None:
        folder = fetch(name, FILES, on_progress, stop)
        device, dtype = place(name, weight_bytes(folder), free_memory())
        with explained(name):
            self._tokenizer, self._model = read_causal_model(folder, device, dtype)
        config = self._model.config
        # transformers also loads BERT as "causal", though it sees the very token that it predicts.
        if any(kind.endswith("ForMaskedLM") for kind in config.architectures or ()):
            raise TutorError(f"{name} is a masked model. Choose a causal one, such as GPT-2.")
        self.name = name
        self.context = min(getattr(config, "max_position_embeddings", LONGEST_CONTEXT), LONGEST_CONTEXT)
        start = self._tokenizer.bos_token_id
        self.start: int = self._tokenizer.eos_token_id if start is None else start

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        if self._tokenizer.is_fast:
            found = self._tokenizer(
                text,
                add_special_tokens=False,
                split_special_tokens=True,
                return_offsets_mapping=True,
                verbose=False,
            )
            return found["input_ids"], found["offset_mapping"]
        # GPT-SW3's tokenizer gives no offsets, but the sentencepiece model inside it does.
        found = self._tokenizer.sp_model.encode(text, return_type="offset_mapping")
        return found["ids"], found["offsets"]

    @torch.inference_mode()
    def predict(self, ids: Sequence[int], first: int) -> np.ndarray:
        tokens = torch.tensor(ids, device=self._model.device)
        logits = self._model(tokens[None, :-1], use_cache=False).logits[0, first - 1 :]
        guesses = torch.distributions.Categorical(logits=logits.float(), validate_args=False)
        return torch.stack([-guesses.log_prob(tokens[first:]), guesses.entropy()], 1).cpu().numpy()
