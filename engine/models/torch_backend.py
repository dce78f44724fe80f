"""The transformers backend: any causal model, on CUDA, MPS or the CPU."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import Any

import numpy as np
import psutil
import torch
import transformers

from engine.errors import TutorError
from engine.models.background import until_stopped
from engine.models.chat_format import ChatFormat
from engine.models.choice import KNOWN_BYTES
from engine.models.downloads import (
    CHAT_MODEL,
    NO_REMOTE_CODE,
    WEIGHTS_ONLY,
    download_size,
    fetch,
    local_copy,
    weight_bytes,
)
from engine.models.interface import OnProgress, Progress, size_in_words
from engine.models.local import SLOTS, LocalModel

# The cache and the activations, as a share of the weights.
OVERHEAD = 1.1


class SlotCache(transformers.DynamicCache):
    """Keys and values in buffers of a fixed size, written from the slot `used` on."""

    def __init__(self, slots: int) -> None:
        super().__init__()
        self.slots, self.used = slots, 0
        self.buffers: dict[tuple[int, int], torch.Tensor] = {}

    def get_seq_length(self, layer_idx: int = 0) -> int:
        return self.used

    def update(self, keys: torch.Tensor, values: torch.Tensor, layer_idx: int, *_: Any, **__: Any) -> Any:
        return self._append((layer_idx, 0), keys), self._append((layer_idx, 1), values)

    def _append(self, name: tuple[int, int], new: torch.Tensor) -> torch.Tensor:
        if name not in self.buffers:
            self.buffers[name] = new.new_empty((1, new.shape[1], self.slots, new.shape[3]))
        filled = self.buffers[name][:, :, : self.used + new.shape[2]]
        filled[:, :, self.used :] = new
        return filled


class TorchNetwork:
    def __init__(self, model: Any) -> None:
        self._model = model
        self.slots = min(SLOTS, getattr(model.config, "max_position_embeddings", SLOTS))
        self.chunk = 32 if model.device.type == "cpu" else 256
        self._cache = SlotCache(self.slots)

    @torch.inference_mode()
    def forward(
        self, tokens: Sequence[int], positions: Sequence[int], visible: np.ndarray, wanted: Sequence[int]
    ) -> np.ndarray:
        device, dtype = self._model.device, self._model.dtype
        self._cache.used = visible.shape[1] - len(tokens)
        hidden = torch.from_numpy(~visible).to(device, dtype) * torch.finfo(dtype).min
        try:
            logits = self._model(
                input_ids=torch.tensor([tokens], device=device),
                position_ids=torch.tensor([positions], device=device),
                attention_mask=hidden[None, None],
                cache=self._cache,
                use_cache=True,
                logits_to_keep=torch.tensor(wanted, dtype=torch.long, device=device),
            ).logits[0]
        except torch.OutOfMemoryError:
            raise TutorError(
                "The model ran out of memory. Close other programs or choose a smaller one."
            ) from None
        # Some architectures ignore `logits_to_keep`.
        return (logits if len(logits) == len(wanted) else logits[list(wanted)]).float().cpu().numpy()

    @torch.inference_mode()
    def save(self, slot: int) -> torch.Tensor:
        return torch.stack([buffer[:, :, slot] for buffer in self._cache.buffers.values()])

    @torch.inference_mode()
    def restore(self, slot: int, saved: torch.Tensor) -> None:
        for buffer, part in zip(self._cache.buffers.values(), saved, strict=True):
            buffer[:, :, slot] = part


def free_memory() -> dict[str, int]:
    """The bytes that a model may take on each device, fastest first."""
    memory = psutil.virtual_memory().available
    devices = {}
    if torch.cuda.is_available():
        devices["cuda"] = torch.cuda.mem_get_info()[0]
    if torch.backends.mps.is_available():
        devices["mps"] = torch.mps.recommended_max_memory()
    return devices | {"cpu": memory}


def place(source: str, size: int, memory: dict[str, int]) -> tuple[str, Any]:
    """The device and number type for a model of `size` bytes. Most CPUs are very slow in 16 bits."""
    needed = OVERHEAD * size
    for device, free in memory.items():
        if free >= needed:
            return device, torch.float32 if device == "cpu" and free >= 2 * needed else "auto"
    raise TutorError(
        f"{source} needs {size_in_words(needed)} of free memory, and this computer has "
        f"{size_in_words(max(memory.values()))}. Use the default model, or a server such as Ollama."
    )


def load_transformers(source: str, threads: int, on_progress: OnProgress, stop: Event | None) -> LocalModel:
    if folder := local_copy(source, CHAT_MODEL):
        size = weight_bytes(folder)
    else:
        size = KNOWN_BYTES.get(source) or download_size(source, CHAT_MODEL, stop)
    device, dtype = place(source, size, free_memory())
    folder = fetch(source, CHAT_MODEL, on_progress, stop)
    on_progress(Progress("Loading the model"))
    torch.set_num_threads(threads)

    def load() -> LocalModel:
        with explained(source):
            _require_full_attention(source, transformers.AutoConfig.from_pretrained(folder, **NO_REMOTE_CODE))
            tokenizer, model = read_causal_model(folder, device, dtype)
            return LocalModel(source, ChatFormat(folder, tokenizer.backend_tokenizer), TorchNetwork(model))

    return until_stopped(load, stop)


def read_causal_model(folder: Path, device: str, dtype: Any) -> tuple[Any, Any]:
    """The tokenizer and the model."""
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **NO_REMOTE_CODE)
    model = transformers.AutoModelForCausalLM.from_pretrained(
        folder, dtype=dtype, device_map=device, **WEIGHTS_ONLY
    )
    return tokenizer, model


@contextmanager
def explained(source: str) -> Iterator[None]:
    """Explains a failure to load a model."""
    try:
        yield
    except TutorError:
        raise
    except Exception as error:  # transformers passes on whatever its readers raise
        reason = str(error).partition("\n")[0][:150]
        raise TutorError(f"{source} did not load as a language model ({reason}). Choose another.") from error


def _require_full_attention(source: str, config: Any) -> None:
    """Candidates share one sequence, which works only where a mask alone decides what a token sees."""
    kinds = set(getattr(config, "layer_types", None) or [])
    window = getattr(config, "sliding_window", None) or SLOTS
    windowed = kinds != {"full_attention"} and window < min(SLOTS, config.max_position_embeddings)
    if windowed or kinds - {"full_attention", "sliding_attention"}:
        raise TutorError(f"{source} has a kind of attention that only a server can run. Try it with Ollama.")
