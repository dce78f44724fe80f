"""The detector of Glandorf & Meurers (2024): a BERT for each level, with a small head for each construct."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from engine.errors import TutorError
from engine.grammar.detector import Analysis, Detector, Hit
from engine.models.choice import WEIGHTS
from engine.models.downloads import NO_REMOTE_CODE, WEIGHTS_ONLY

ENCODER_FILES = ["config.json", "tokenizer*", "vocab.*", "merges.txt", "special_tokens_map.json", WEIGHTS]
HEADS_FILE = "heads.safetensors"
HEAD_WIDTH = 16
MAX_TOKENS = 128
# A CPU gains nothing from larger batches, and would only spend time on their padding.
BATCH_TOKENS = {"cpu": 384}
_GPU_BATCH_TOKENS = 4096


class Encoder(torch.nn.Module):
    """A model such as BERT, from a folder with its weights and tokenizer."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        transformers.logging.disable_progress_bar()
        # Otherwise it lists the weights of the pretraining heads, which are meant to be left out.
        transformers.logging.set_verbosity_error()
        try:
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **NO_REMOTE_CODE)
            self.model = transformers.AutoModel.from_pretrained(
                folder, dtype=torch.float32, add_pooling_layer=False, **WEIGHTS_ONLY
            )
        except (OSError, ValueError, TypeError, SafetensorError):
            raise TutorError(
                f"{folder} does not hold a whole model of BERT's kind. Choose another."
            ) from None

    def tokenize(self, texts: Sequence[str]) -> list[list[int]]:
        options = {"truncation": True, "max_length": MAX_TOKENS, "split_special_tokens": True}
        return self.tokenizer(list(texts), **options)["input_ids"] if texts else []

    def batches(self, rows: Sequence[list[int]]) -> list[list[int]]:
        """The places of the rows, grouped by length, so that hardly any work goes into padding."""
        room = BATCH_TOKENS.get(self.model.device.type, _GPU_BATCH_TOKENS)
        batches: list[list[int]] = []
        for place in sorted(range(len(rows)), key=lambda place: len(rows[place])):
            if not batches or (len(batches[-1]) + 1) * len(rows[place]) > room:
                batches.append([])
            batches[-1].append(place)
        return batches

    def forward(self, rows: Sequence[list[int]], first_token: bool = False) -> torch.Tensor:
        """For each row, the mean state of its tokens, or else the state of the first."""
        longest, pad = max(map(len, rows)), self.tokenizer.pad_token_id
        ids = torch.tensor([row + [pad] * (longest - len(row)) for row in rows], device=self.model.device)
        mask = ids != pad
        states = self.model(input_ids=ids, attention_mask=mask).last_hidden_state
        return states[:, 0] if first_token else (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


class Heads(torch.nn.Module):
    """Two layers for each construct, all held together so that they run as one."""

    def __init__(self, ids: Sequence[int], width: int) -> None:
        super().__init__()
        self.register_buffer("ids", torch.tensor(ids))
        self.hidden = torch.nn.Linear(width, len(ids) * HEAD_WIDTH)
        self.output = torch.nn.Linear(HEAD_WIDTH, len(ids))

    def forward(self, pooled: torch.Tensor) -> torch.Tensor:
        hidden = self.hidden(pooled).relu().unflatten(1, (-1, HEAD_WIDTH))
        return (hidden * self.output.weight).sum(2) + self.output.bias


class SharedBert(torch.nn.Module):
    def __init__(self, encoder: Encoder, ids: Sequence[int]) -> None:
        super().__init__()
        self.ids = list(ids)
        self.encoder = encoder
        self.heads = Heads(ids, encoder.model.config.hidden_size)

    def forward(self, rows: Sequence[list[int]]) -> torch.Tensor:
        """A logit for each row and construct. Above 0, the construct is there."""
        return self.heads(self.encoder(rows))

    def save(self, folder: Path) -> None:
        self.encoder.model.save_pretrained(folder)
        self.encoder.tokenizer.save_pretrained(folder)
        save_file(self.heads.state_dict(), folder / HEADS_FILE)

    @classmethod
    def load(cls, folder: Path) -> "SharedBert":
        try:
            weights = load_file(folder / HEADS_FILE)
            network = cls(Encoder(folder), weights["ids"].tolist())
            network.heads.load_state_dict(weights)
        except (OSError, KeyError, RuntimeError, SafetensorError):
            raise TutorError(f"The detector in {folder} is damaged. Train it again.") from None
        return network.eval()


def best_device() -> Any:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


class PaperDetector(Detector):
    """A head's hit spans its sentence. `patterns` parse the text and find the constructs with no head."""

    def __init__(self, folder: Path, patterns: Detector) -> None:
        self.catalogue, self._patterns = patterns.catalogue, patterns
        files = sorted(folder.glob(f"[ABC][12]/{HEADS_FILE}"))
        if not files:
            raise TutorError(
                f"{folder} holds no trained detector. Set TUTOR_DETECTOR to the folder “detector” that "
                "`tutor-research train` writes, or leave it empty."
            )
        self._networks = [SharedBert.load(file.parent).to(best_device()) for file in files]
        self.trained = {id for network in self._networks for id in network.ids}
        if unknown := [id for id in self.trained if id not in self.catalogue]:
            raise TutorError(f"{folder} has a head for {unknown[0]}, which is no construct. Train it again.")

    def analyze_many(self, texts: Iterable[str]) -> Iterator[Analysis]:
        for analysis in self._patterns.analyze_many(texts):
            hits = [hit for hit in analysis.hits if hit.id not in self.trained] + self._hits(analysis)
            yield replace(analysis, hits=sorted(hits, key=lambda hit: (hit.start, hit.end, hit.id)))

    @torch.inference_mode()
    def _hits(self, analysis: Analysis) -> list[Hit]:
        words = [[token for token in sentence if not token.is_space] for sentence in analysis.sentences]
        spans = [(tokens[0].idx, tokens[-1].idx + len(tokens[-1])) for tokens in words]
        hits = []
        for network in self._networks:
            rows = network.encoder.tokenize([analysis.doc.text[start:end] for start, end in spans])
            for batch in network.encoder.batches(rows):
                for row, head in (network([rows[place] for place in batch]) > 0).nonzero().tolist():
                    construct = self.catalogue[network.ids[head]]
                    start, end = spans[batch[row]]
                    hits.append(Hit(construct.id, construct.level, start, end, construct.reliable))
        return hits
