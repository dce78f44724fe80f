"""Writing files so that a crash, a full disk or a second writer loses nothing."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from engine.errors import TutorError

LOCK_WAIT_SECONDS = 30
PAUSES_WHEN_IN_USE = (0.002, 0.01, 0.05, 0.2)

T = TypeVar("T")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once all of it is on the disk. One writer at a time."""
    partial = path.with_name(f".{path.name}.partial")
    with saving(path.parent):
        try:
            with partial.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: partial.replace(path))
        except BaseException:
            with suppress(OSError):
                partial.unlink()
            raise
    _sync_folder(path.parent)


def patiently(use: Callable[[], T]) -> T:
    """Windows refuses, for a moment, to replace a file that is being read, or to read one being replaced."""
    for pause in PAUSES_WHEN_IN_USE:
        with suppress(PermissionError):
            return use()
        time.sleep(pause)
    return use()


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        with saving(folder.parent):
            folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


@contextmanager
def locked(folder: Path, wait_seconds: float = LOCK_WAIT_SECONDS) -> Iterator[None]:
    """Keeps other threads and processes from writing in `folder`. The holder may take it again.

    With `wait_seconds` at -1 it waits as long as the holder takes, as for a download or a conversion.
    """
    from filelock import FileLock, Timeout

    make_folder(folder.parent)
    lock = FileLock(f"{folder}.lock", timeout=wait_seconds, poll_interval=0.01, is_singleton=True)
    with saving(folder.parent):
        try:
            lock.acquire()
        except Timeout:
            raise TutorError(f"Another program is using {folder}. Close it and try again.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def saving(folder: Path) -> Iterator[None]:
    """Explains a failure to write in `folder`."""
    try:
        yield
    except OSError as error:
        raise disk_error(error, folder) from None


def disk_error(error: OSError, folder: Path | str) -> TutorError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return TutorError(f"The disk that holds {folder} is full. Free some space and try again.")
    # This is also what Windows says of a file that is open in Word or Excel.
    also = ", close the file if it is open," if error.errno == errno.EACCES else ""
    return TutorError(f"Cannot save in {folder} ({error.strerror}). Check the folder{also} and try again.")


def _sync_folder(folder: Path) -> None:
    # A new name survives a power cut only once its folder is synced. Windows and some network
    # drives have no such call.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
