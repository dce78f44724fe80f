"""Turning a downloaded model into the embedded backend's format, once."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import numpy as np
from filelock import AcquireReturnProxy, FileLock, Timeout
from safetensors import SafetensorError

from engine.errors import TutorError
from engine.models.background import POLL_SECONDS, check
from engine.models.chat_format import ChatFormat
from engine.models.downloads import CHAT_FORMAT, require_space
from engine.models.embedded.calibration import CONVERSATION, Matrix, normalised, run_layer
from engine.models.embedded.checkpoint import Checkpoint, read_shape
from engine.models.embedded.graph import GraphWriter
from engine.models.embedded.network import EMBEDDINGS_FILE, GRAPH_FILE, WEIGHTS_FILE
from engine.models.embedded.quantising import quantise
from engine.models.interface import OnProgress, Progress
from engine.storage.files import disk_error

STEP = "Preparing the model (first start only)"


def convert(
    source: Path, target: Path, size: int, threads: int, on_progress: OnProgress, stop: Event | None
) -> None:
    """`target` appears whole or not at all. Of two processes, one converts and the other waits for it."""
    unfinished = target.with_name(target.name + ".unfinished")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _wait_for(FileLock(target.with_name(target.name + ".lock")), on_progress, stop):
            if target.exists():
                return
            shutil.rmtree(unfinished, ignore_errors=True)
            require_space(target.parent, size, "Preparing the model")
            try:
                unfinished.mkdir()
                _write(source, unfinished, threads, on_progress, stop)
                for file in unfinished.iterdir():
                    with file.open("r+b") as written:
                        os.fsync(written.fileno())
                unfinished.rename(target)
            finally:
                shutil.rmtree(unfinished, ignore_errors=True)
    except OSError as error:
        raise disk_error(error, target.parent) from None
    except (SafetensorError, KeyError):
        raise TutorError(f"The model in {source} is damaged. Delete it and download it again.") from None


def _wait_for(lock: FileLock, on_progress: OnProgress, stop: Event | None) -> AcquireReturnProxy:
    while True:
        try:
            return lock.acquire(timeout=5 * POLL_SECONDS)
        except Timeout:
            on_progress(Progress("Waiting for another window to prepare the model"))
            check(stop)


def _write(source: Path, folder: Path, threads: int, on_progress: OnProgress, stop: Event | None) -> None:
    shape = read_shape(source)
    assert shape
    on_progress(Progress(STEP, 0, shape.layers + 1))
    if not (source / "tokenizer.json").exists():
        raise TutorError(f"{source} has no tokenizer.json. Put transformers: before the model's name.")
    # With its own tokenizer, the converted model keeps working if the download is deleted.
    for pattern in CHAT_FORMAT:
        for file in source.glob(pattern):
            shutil.copyfile(file, folder / file.name)
    checkpoint = Checkpoint(source)
    embeddings = checkpoint.read("model.embed_tokens")
    np.save(folder / EMBEDDINGS_FILE, embeddings.astype(np.float16))
    states = embeddings[ChatFormat(source).history(CONVERSATION)]
    del embeddings

    with (folder / WEIGHTS_FILE).open("wb") as weights, ThreadPoolExecutor(threads) as pool:
        graph = GraphWriter(shape, weights)
        for layer in range(shape.layers):
            matrices, states = run_layer(checkpoint, shape, layer, states)
            rounded = {}
            for name, matrix in matrices.items():
                check(stop)
                rounded[name] = quantise(matrix, 4, pool)
            graph.add_layer(layer, rounded)
            on_progress(Progress(STEP, layer + 1, shape.layers + 1))
        head = checkpoint.read("lm_head" if "lm_head" in checkpoint else "model.embed_tokens")
        head *= checkpoint.read("model.norm")
        model = graph.finish(quantise(Matrix(head, normalised(states, shape)), 8, pool))
    (folder / GRAPH_FILE).write_bytes(model.SerializeToString())
    on_progress(Progress(STEP, shape.layers + 1, shape.layers + 1))
