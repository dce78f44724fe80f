"""Fine-tuning one level's shared BERT with the paper's recipe, on any number of devices."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from random import Random

import torch
from accelerate import Accelerator
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from engine.grammar.paper_detector import SharedBert, best_device
from research.grammar_control.folds import Split
from research.labelled import Row
from research.reporting import progress

BATCH = 8
LEARNING_RATE = 1e-4


def start_accelerator() -> Accelerator:
    # accelerate joins CPU processes only when it is told that they use the CPU.
    return Accelerator(cpu=best_device().type == "cpu")


def steps(rows: Sequence[Row], random: Random) -> list[list[Row]]:
    """An epoch. Each step has a batch of every construct, so those with fewer sentences start over."""
    by_construct = defaultdict(list)
    for row in rows:
        by_construct[row.construct].append(row)
    count = math.ceil(max(map(len, by_construct.values())) / BATCH)
    supplies = [_reshuffled(own, random) for own in by_construct.values()]
    return [[next(supply) for supply in supplies for _ in range(BATCH)] for _ in range(count)]


def _reshuffled(rows: Sequence[Row], random: Random) -> Iterator[Row]:
    while True:
        yield from random.sample(rows, len(rows))


class Trainer:
    """Every process makes the same calls with the same rows, and works on its own share of them."""

    def __init__(self, network: SharedBert, accelerator: Accelerator) -> None:
        self.network, self._accelerator = network.to(accelerator.device), accelerator
        optimizer = torch.optim.AdamW(network.parameters(), LEARNING_RATE, fused=True)
        self._shared, self._optimizer = accelerator.prepare(network, optimizer)
        self._heads = {id: head for head, id in enumerate(network.ids)}

    def fit(self, split: Split, epochs: int, random: Random, name: str) -> list[float]:
        """The validation loss after each epoch. Once it rises, the weights go back to the epoch before."""
        losses: list[float] = []
        best: dict[str, torch.Tensor] = {}
        for epoch in range(1, epochs + 1):
            work = steps(split.train, random)
            for rows in (
                progress(work, f"{name}, epoch {epoch}") if self._accelerator.is_main_process else work
            ):
                self.step(rows)
            losses.append(cross_entropy(self.predict(split.validation), _labels(split.validation)).item())
            if losses[-1] > min(losses):
                self.network.load_state_dict(best)
                break
            best = {key: weights.to("cpu", copy=True) for key, weights in self.network.state_dict().items()}
        return losses

    def step(self, rows: Sequence[Row]) -> None:
        """The gradient is the sum of each construct's mean over its batch, however the rows are grouped."""
        accelerator = self._accelerator
        self._shared.train()
        # Gradients are averaged over processes, and one with no rows of its own must still take part.
        share = rows[accelerator.process_index :: accelerator.num_processes]
        scale = accelerator.num_processes / BATCH if share else 0
        batches = list(self._batches(share or rows[:1]))
        for number, (_, batch, tokens) in enumerate(batches, 1):
            with nullcontext() if number == len(batches) else accelerator.no_sync(self._shared):
                logits = self._own_logits(self._shared(tokens), batch)
                accelerator.backward(
                    scale * cross_entropy(logits, _labels(batch).to(logits), reduction="sum")
                )
        self._optimizer.step()
        self._optimizer.zero_grad()

    @torch.no_grad()
    def predict(self, rows: Sequence[Row]) -> torch.Tensor:
        """Each row's logit for its own construct."""
        accelerator = self._accelerator
        self.network.eval()
        logits = torch.zeros(len(rows), device=accelerator.device)
        share = slice(accelerator.process_index, None, accelerator.num_processes)
        for places, batch, tokens in self._batches(rows[share]):
            logits[share][places] = self._own_logits(self.network(tokens), batch)
        return accelerator.reduce(logits, "sum").cpu()

    def _batches(self, rows: Sequence[Row]) -> Iterator[tuple[list[int], list[Row], list[list[int]]]]:
        tokens = self.network.encoder.tokenize([row.text for row in rows])
        for places in self.network.encoder.batches(tokens):
            yield places, [rows[place] for place in places], [tokens[place] for place in places]

    def _own_logits(self, logits: torch.Tensor, rows: Sequence[Row]) -> torch.Tensor:
        return logits[list(range(len(rows))), [self._heads[row.construct] for row in rows]]


def _labels(rows: Sequence[Row]) -> torch.Tensor:
    return torch.tensor([float(row.label) for row in rows])
