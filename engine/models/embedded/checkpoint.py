"""Reading a Llama or SmolLM3 model's shape and weights, one tensor at a time."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open

from engine.errors import TutorError
from engine.models.choice import WEIGHTS

_EXTRAS = ("attention_bias", "mlp_bias", "quantization_config", "use_sliding_window")


@dataclass(frozen=True)
class Shape:
    layers: int
    width: int
    heads: int
    cached_heads: int
    head_size: int
    longest: int
    epsilon: float
    rope_theta: float
    unrotated: tuple[int, ...]
    """The layers that use no position embedding, as every fourth of SmolLM3."""

    def rotations(self, positions: int) -> tuple[np.ndarray, np.ndarray]:
        """The cosines and sines of the rotary position embedding."""
        speeds = self.rope_theta ** (-np.arange(0, self.head_size, 2) / self.head_size)
        angles = np.outer(np.arange(positions), speeds)
        return np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)


def read_shape(folder: Path) -> Shape | None:
    """None for a model that the embedded backend cannot run."""
    try:
        config = json.loads((folder / "config.json").read_bytes())
    except (OSError, ValueError):
        raise TutorError(
            f"{folder} has no readable config.json, so it is not a model. Check the name."
        ) from None
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {"rope_type": "default"}
    plain = rope.get("rope_type") == "default" and config.get("hidden_act") == "silu"
    extras = any(config.get(key) for key in _EXTRAS)
    if config.get("model_type") not in ("llama", "smollm3") or not plain or extras:
        return None
    width, heads = config["hidden_size"], config["num_attention_heads"]
    head_size = config.get("head_dim") or width // heads
    # ONNX Runtime's kernels work on runs of 16 numbers.
    if any(size % 16 for size in (width, head_size, config["intermediate_size"])):
        return None
    return Shape(
        layers=config["num_hidden_layers"],
        width=width,
        heads=heads,
        cached_heads=config.get("num_key_value_heads") or heads,
        head_size=head_size,
        longest=config["max_position_embeddings"],
        epsilon=config["rms_norm_eps"],
        rope_theta=rope.get("rope_theta") or config.get("rope_theta", 10000.0),
        # Despite its name, this has a 1 for each layer that does rotate.
        unrotated=tuple(n for n, rotates in enumerate(config.get("no_rope_layers", ())) if not rotates),
    )


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        # It teaches numpy to read bfloat16, and takes most of a second that only a conversion should pay.
        import ml_dtypes  # noqa: F401

        self._files: dict[str, Path] = {}
        for file in folder.glob(WEIGHTS):
            with safe_open(file, "numpy") as tensors:
                self._files |= dict.fromkeys(tensors.keys(), file)

    def __contains__(self, name: str) -> bool:
        return f"{name}.weight" in self._files

    def read(self, *names: str) -> np.ndarray:
        """The named weights, stacked by rows."""
        parts = []
        for name in names:
            # Opened anew each time, so that the pages already read don't stay in this process's memory.
            with safe_open(self._files[f"{name}.weight"], "numpy") as tensors:
                parts.append(tensors.get_tensor(f"{name}.weight"))
        return np.concatenate(parts, dtype=np.float32)
