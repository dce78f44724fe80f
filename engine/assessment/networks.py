"""Running the converted GPT-2 and RoBERTa, which are converted once and kept in the cache."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING, Protocol, TypeVar

import numpy as np

from engine.models.background import check, holding
from engine.models.downloads import fetch, short_name
from engine.models.interface import OnProgress, Progress
from engine.models.sessions import open_session
from engine.paths import cache_folder
from engine.settings import load_settings
from engine.storage.files import locked, replacing

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

FILES = ["config.json", "tokenizer.json", "model.safetensors"]
# The fitted weights expect exactly this conversion. Raise the number, and refit, when it changes.
VERSION = 1
SAMPLE = (
    "Last summer my family and I went to the mountains, where we stayed in a small hotel. "
    "It rained every day! Did we mind? Not really: we played cards, cooked and read 12 books. "
    "Dear Mr Lee, I am writing to ask about the job which was advertised on Monday. "
    "Although public transport has improved considerably, many people would rather drive. "
    'She said, "If I had known, I wouldn\'t have come." i like footbal and he dont like it, '
    "because is more better for the childrens. Thanks a lot, and see you in London next week."
)

Inputs = dict[str, np.ndarray]
Loaded = TypeVar("Loaded", covariant=True)


class Loader(Protocol[Loaded]):
    def __call__(self, on_progress: OnProgress | None = None, stop: Event | None = None) -> Loaded: ...


def loaded_once(make: Callable[[OnProgress | None, Event | None], Loaded]) -> Loader[Loaded]:
    """A loader that every thread can call, and that keeps what it has loaded."""
    lock, kept = Lock(), list[Loaded]()

    def load(on_progress: OnProgress | None = None, stop: Event | None = None) -> Loaded:
        with holding(lock, stop):
            if not kept:
                kept.append(make(on_progress, stop))
            return kept[0]

    return load


class Network:
    """A model's tokenizer and files, and the sessions that run its parts."""

    def __init__(self, name: str, on_progress: OnProgress | None, stop: Event | None) -> None:
        from tokenizers import Tokenizer

        self.name, self._on_progress, self._stop = name, on_progress, stop
        folder = fetch(name, FILES, on_progress, stop)
        self.weights = folder / "model.safetensors"
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def session(self, part: str, sample: Callable[[], Inputs]) -> "InferenceSession":
        """`part` names a graph in `conversion`."""
        path = cache_folder() / "assessment" / f"{part}-{VERSION}.onnx"
        if not path.exists():
            self._convert(part, sample(), path)
        return open_session(path, load_settings().cores)

    def _convert(self, part: str, sample: Inputs, path: Path) -> None:
        from engine.assessment import conversion

        check(self._stop)
        if self._on_progress:
            self._on_progress(Progress(f"Preparing {short_name(self.name)} (first start only)"))
        with locked(path, wait_seconds=-1):
            if not path.exists():
                with replacing(path) as file:
                    file.write(conversion.convert(getattr(conversion, part), self.weights, sample))


def inputs(ids: Sequence[int], positions: Sequence[int] | np.ndarray, sees: np.ndarray) -> Inputs:
    """`sees[i, j]` says whether token i attends to token j, so several texts can share a pass unpadded."""
    return {
        "ids": np.array([ids], np.int64),
        "positions": np.array([positions], np.int64),
        "mask": np.where(sees, np.float32(0), np.float32(-1e9))[None, None],
    }


def packs(sizes: Sequence[int], room: int) -> Iterator[slice]:
    """Runs of neighbours that together fit in `room`. A larger one goes alone."""
    first, used = 0, 0
    for index, size in enumerate(sizes):
        if used and used + size > room:
            yield slice(first, index)
            first, used = index, 0
        used += size
    if first < len(sizes):
        yield slice(first, len(sizes))
