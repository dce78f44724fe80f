"""Models from the Hugging Face hub: the local copy first, and never pickles or code."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import Any

import httpx2
import huggingface_hub as hub
from huggingface_hub import constants, errors
from huggingface_hub.file_download import repo_folder_name
from huggingface_hub.utils import filter_repo_objects

from engine.errors import TutorError
from engine.models.background import check, until_stopped
from engine.models.choice import WEIGHTS
from engine.models.interface import OnProgress, Progress, size_in_words
from engine.storage.files import disk_error

CHAT_FORMAT = ["config.json", "generation_config.json", "tokenizer*", "special_tokens_map.json", "*.jinja"]
CHAT_MODEL = [*CHAT_FORMAT, WEIGHTS, "model.safetensors.index.json"]
NEVER = ["*.bin", "*.pt", "*.pth", "*.pkl", "*.pickle", "*.ckpt", "*.py"]
# For every `from_pretrained` of transformers.
NO_REMOTE_CODE = {"local_files_only": True, "trust_remote_code": False}
# A model's config can name an attention kernel on the hub. None leaves the choice to transformers.
WEIGHTS_ONLY = NO_REMOTE_CODE | {"use_safetensors": True, "attn_implementation": None}
ABANDONED_AFTER_SECONDS = 600
ANSWER_SECONDS = 60


def fetch(
    name_or_folder: str | Path,
    patterns: Sequence[str],
    on_progress: OnProgress | None = None,
    stop: Event | None = None,
) -> Path:
    """The folder with a model's files that match `patterns`. A complete local copy opens no connection."""
    name = str(name_or_folder)
    folder = local_copy(name, patterns)
    if folder is None and not Path(name).expanduser().is_dir():
        with _explained(name):
            until_stopped(lambda: _download(name, patterns, on_progress, stop), stop)
        folder = local_copy(name, patterns)
    if folder is None:
        raise TutorError(f"{name} has no weights in the safetensors format. Choose a model that has them.")
    return folder


def local_copy(name: str, patterns: Sequence[str]) -> Path | None:
    """The model's folder, if all of it is on this computer."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        try:
            folder = Path(
                hub.snapshot_download(
                    name, allow_patterns=list(patterns), ignore_patterns=NEVER, local_files_only=True
                )
            )
        except (errors.LocalEntryNotFoundError, errors.HFValidationError):
            return None
        # Of a model that another program fetched in part, the hub's client cannot tell what is missing.
        names_every_file = not any("*" in pattern for pattern in patterns)
        if names_every_file and not all((folder / file).exists() for file in patterns):
            return None
    needs_weights = any(pattern.endswith(".safetensors") for pattern in patterns)
    return None if needs_weights and not any(folder.glob("*.safetensors")) else folder


def short_name(name: str) -> str:
    """Without its publisher, so that a progress report fits on one line."""
    return name.rpartition("/")[2]


def weight_bytes(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.glob(WEIGHTS))


def download_size(name: str, patterns: Sequence[str], stop: Event | None = None) -> int:
    """The bytes that `fetch` still has to download. Asks the hub unless the answer is none."""
    if local_copy(name, patterns) or Path(name).expanduser().is_dir():
        return 0
    with _explained(name):
        return sum(until_stopped(lambda: _missing_files(name, patterns), stop).values())


def require_space(folder: Path, needed: int, purpose: str, download: int = 0) -> None:
    """`download` is what will first go into the hub's cache, which counts if that is on the same disk."""
    here, hub_cache = _existing(folder), _existing(Path(constants.HF_HUB_CACHE))
    if here.stat().st_dev == hub_cache.stat().st_dev:
        needed += download
    free = shutil.disk_usage(here).free
    if free < needed:
        raise TutorError(
            f"{purpose} needs {size_in_words(needed)} in {folder}, but only {size_in_words(free)} is free. "
            "Free some space and try again."
        )


def _existing(folder: Path) -> Path:
    return next(path for path in (folder, *folder.absolute().parents) if path.exists())


def _missing_files(name: str, patterns: Sequence[str]) -> dict[str, int]:
    api = hub.HfApi()
    # Without a network this fails at once, where the listing would retry for half a minute.
    api.model_info(name, timeout=ANSWER_SECONDS)
    listing = api.list_repo_tree(name, recursive=True)
    sizes = {entry.path: entry.size for entry in listing if isinstance(entry, hub.RepoFile)}
    wanted = filter_repo_objects(sizes, allow_patterns=list(patterns), ignore_patterns=NEVER)
    return {
        file: sizes[file] for file in wanted if not isinstance(hub.try_to_load_from_cache(name, file), str)
    }


def _download(name: str, patterns: Sequence[str], on_progress: OnProgress | None, stop: Event | None) -> None:
    missing = _missing_files(name, patterns)
    total, finished = sum(missing.values()), 0
    cache = Path(constants.HF_HUB_CACHE)
    folder, began = cache / repo_folder_name(repo_id=name, repo_type="model"), time.time()
    _remove_abandoned(folder, began - ABANDONED_AFTER_SECONDS)
    require_space(cache, total, f"Downloading {name}")

    def report(done: int) -> None:
        check(stop)
        if on_progress:
            on_progress(
                Progress(f"Downloading {short_name(name)}", min(finished + done, total), total, "bytes")
            )

    report(0)
    # This stores the model's list of files, by which an interrupted download is later known to be incomplete.
    hub.snapshot_download(name, allow_patterns=["config.json"], tqdm_class=_bar(lambda done: None))
    # One file at a time, because the threads of `snapshot_download` would keep the app from quitting.
    for file, size in missing.items():
        hub.hf_hub_download(name, file, tqdm_class=_bar(report))
        finished += size
        report(0)
    _remove_abandoned(folder, began)


def _bar(report: Callable[[int], None]) -> Any:
    """A class to stand where the hub expects tqdm, which cannot run inside the app."""

    class Bar:
        def __init__(self, *_: Any, **__: Any) -> None:
            self.n, self.received, self.total = 0, 0, None

        def update(self, written: int = 1) -> None:
            self.n += written
            report(max(self.n, self.received))

        def update_transfer(self, received: int) -> None:
            # Xet storage counts what has arrived apart from what is on the disk, which lags far behind.
            self.received += received
            self.update(0)

        def __enter__(self) -> "Bar":
            return self

        def __exit__(self, *_: Any) -> None:
            pass

        def __getattr__(self, _: str) -> Any:
            return lambda *_, **__: None

    return Bar


def _remove_abandoned(folder: Path, untouched_since: float) -> None:
    """The hub's client neither resumes nor removes what a killed process left."""
    for part in folder.glob("blobs/*.incomplete"):
        with suppress(FileNotFoundError):
            if part.stat().st_mtime < untouched_since:
                part.unlink()


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except errors.GatedRepoError:
        raise TutorError(
            f"{name} needs permission. Accept its terms at https://huggingface.co/{name}, "
            "run `hf auth login`, and try again."
        ) from None
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        raise TutorError(
            f"There is no folder or public Hugging Face model called {name}. Check the name."
        ) from None
    except errors.HfHubHTTPError as error:
        raise TutorError(
            f"Hugging Face refused to send {name} (error {error.response.status_code}). "
            "Check the name, or try again later."
        ) from None
    except (httpx2.HTTPError, OSError) as error:
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            raise disk_error(error, constants.HF_HUB_CACHE) from None
        raise TutorError(
            f"Could not download {name}. Check your internet connection and try again."
        ) from None
