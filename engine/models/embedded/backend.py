"""Loading the embedded backend, after downloading and converting its model if this is the first start."""

from pathlib import Path
from threading import Event

from engine.errors import TutorError
from engine.models.background import check
from engine.models.chat_format import ChatFormat
from engine.models.downloads import CHAT_MODEL, download_size, fetch, require_space, weight_bytes
from engine.models.embedded.checkpoint import read_shape
from engine.models.embedded.location import converted_folder
from engine.models.interface import OnProgress, Progress
from engine.models.local import SLOTS, LocalModel


def can_run(source: str, stop: Event | None) -> bool:
    return converted_folder(source).exists() or bool(read_shape(fetch(source, ["config.json"], stop=stop)))


def converted_size(original: int) -> int:
    """An upper estimate. Small models shrink least, because much of them is their embeddings."""
    return int(0.35 * original) + min(original // 4, 100_000_000)


def load_embedded(source: str, threads: int, on_progress: OnProgress, stop: Event | None) -> LocalModel:
    folder = converted_folder(source)
    if not folder.exists():
        _first_start(source, folder, threads, on_progress, stop)
    on_progress(Progress("Loading the model"))
    from engine.models.embedded.network import OnnxNetwork

    try:
        shape = read_shape(folder)
        assert shape
        chat, network = ChatFormat(folder), OnnxNetwork(folder, shape, min(SLOTS, shape.longest), threads)
    except Exception as error:  # ONNX Runtime and tokenizers have no narrower base class
        raise TutorError(
            f"The model in {folder} did not load. Close other programs, or delete that folder, and try again."
        ) from error
    check(stop)
    return LocalModel(source, chat, network)


def _first_start(
    source: str, folder: Path, threads: int, on_progress: OnProgress, stop: Event | None
) -> None:
    from engine.models.embedded.conversion import convert

    download = download_size(source, CHAT_MODEL, stop)
    require_space(folder.parent, converted_size(download), "The model", download)
    original = fetch(source, CHAT_MODEL, on_progress, stop)
    convert(original, folder, converted_size(weight_bytes(original)), threads, on_progress, stop)
