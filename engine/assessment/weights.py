"""Fitted weights: arrays in a safetensors file, with facts about them, provenance included, in its header."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from engine.errors import TutorError
from engine.storage.files import make_folder, replacing

SHIPPED = Path(__file__).with_name("fitted")


@dataclass(frozen=True)
class Weights:
    arrays: dict[str, np.ndarray]
    facts: dict[str, Any]

    @classmethod
    def load(cls, folder: Path, name: str) -> "Weights":
        path = folder / f"{name}.safetensors"
        try:
            with safe_open(path, "numpy") as file:
                arrays = {key: file.get_tensor(key).astype(np.float32) for key in file.offset_keys()}
                return cls(arrays, json.loads(file.metadata()["facts"]))
        except (OSError, SafetensorError, KeyError, TypeError, ValueError):
            raise TutorError(f"{path} is missing or damaged. Fit it again with tutor-research.") from None

    def save(self, folder: Path, name: str) -> None:
        make_folder(folder)
        arrays = {key: np.ascontiguousarray(array) for key, array in self.arrays.items()}
        with replacing(folder / f"{name}.safetensors") as file:
            file.write(save(arrays, {"facts": json.dumps(self.facts)}))
