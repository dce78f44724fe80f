"""Training and testing fold by fold, keeping what is finished."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import torch
from accelerate import Accelerator

from engine.errors import TutorError
from engine.grammar.paper_detector import ENCODER_FILES, Encoder, SharedBert
from engine.levels import Level
from engine.models.downloads import fetch
from engine.storage.files import make_folder, saving
from research.grammar_control.fine_tuning import Trainer
from research.grammar_control.folds import split
from research.labelled import Row
from research.reporting import Cache

_ORIGIN = "trained-from.txt"


@dataclass(frozen=True)
class CrossValidation:
    """The first fold's network is saved as the level's detector, so it is one whose accuracy is known."""

    accelerator: Accelerator
    model: str
    epochs: int
    seed: int
    out: Path

    @property
    def folder(self) -> Path:
        return self.out / "detector"

    def protect(self, level: Level, rows: Sequence[Row]) -> None:
        saved, origin = self.folder / level, self.folder / level / _ORIGIN
        if saved.exists() and not (origin.exists() and origin.read_text() == self._origin(rows)):
            raise TutorError(
                f"{saved} was trained with other data or settings. Choose another --out folder, or delete it."
            )

    def fold(self, level: Level, rows: Sequence[Row], fold: int) -> dict[str, Any]:
        """The validation `losses` by epoch, and whether the construct was `found` in each test row."""
        cache, key = Cache(self.out, "train"), f"{self._origin(rows)} {fold}"
        must_save = fold == 0 and not (self.folder / level).exists()
        if cache.has(key) and not must_save:
            return cache.get(key, dict)
        trainer, parts = self._trainer(rows, fold), split(rows, fold)
        losses = trainer.fit(parts, self.epochs, Random(f"{self.seed} {fold}"), f"{level}, fold {fold + 1}")
        result = {"losses": losses, "found": (trainer.predict(parts.test) > 0).tolist()}
        if self.accelerator.is_main_process:
            cache.get(key, lambda: result)
            if must_save:
                self._save(trainer.network, level, rows)
        self.accelerator.free_memory()
        self.accelerator.wait_for_everyone()
        return result

    def _trainer(self, rows: Sequence[Row], fold: int) -> Trainer:
        with self.accelerator.local_main_process_first():
            encoder = Encoder(fetch(self.model, ENCODER_FILES))
        # Every process starts from the first one's heads, and draws its own dropout.
        torch.manual_seed(Random(f"{self.seed} {fold} {self.accelerator.process_index}").getrandbits(32))
        return Trainer(SharedBert(encoder, sorted({row.construct for row in rows})), self.accelerator)

    def _save(self, network: SharedBert, level: Level, rows: Sequence[Row]) -> None:
        make_folder(self.folder)
        with saving(self.folder), TemporaryDirectory(dir=self.folder) as temporary:
            unfinished = Path(temporary) / "network"
            network.save(unfinished)
            (unfinished / _ORIGIN).write_text(self._origin(rows))
            unfinished.rename(self.folder / level)

    def _origin(self, rows: Sequence[Row]) -> str:
        digest = hashlib.sha256(json.dumps(rows).encode()).hexdigest()
        return json.dumps({"model": self.model, "epochs": self.epochs, "seed": self.seed, "data": digest})
