"""ONNX Runtime, set up alike for every network."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import TutorError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def open_session(path: Path, threads: int) -> "InferenceSession":
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning between operators makes a step a sixth faster. Between runs it would only waste a core.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Plans are kept by input shape, and ours hardly ever repeats.
    options.enable_mem_pattern = False
    try:
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no narrower base class
        raise TutorError(
            f"The model in {path} did not load. Close other programs, or delete that file, and try again."
        ) from error
