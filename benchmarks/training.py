"""Training examples per second, beside the paper's recipe on the same model and sentences.

python -m benchmarks.training EXAMPLES
"""

import time
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import median

import click
import torch

from engine.cores import usable_cores
from engine.grammar.paper_detector import ENCODER_FILES, HEAD_WIDTH, MAX_TOKENS, Encoder, SharedBert
from engine.models.downloads import fetch
from research.grammar_control.examples import read_examples
from research.grammar_control.fine_tuning import LEARNING_RATE, Trainer, start_accelerator, steps
from research.grammar_control.folds import balanced_rows
from research.grammar_control.train import BERT
from research.labelled import Row

Step = Callable[[Sequence[Row]], None]


def papers_recipe(encoder: Encoder, ids: Sequence[int], device: torch.device) -> Step:
    """One construct's batch at a time, padded to 128 tokens, with torch's default AdamW."""
    width, layers = encoder.model.config.hidden_size, torch.nn
    heads = {
        id: layers.Sequential(layers.Linear(width, HEAD_WIDTH), layers.ReLU(), layers.Linear(HEAD_WIDTH, 2))
        for id in ids
    }
    everything = layers.ModuleList([encoder, *heads.values()]).to(device).train()
    optimizer = torch.optim.AdamW(everything.parameters(), LEARNING_RATE)

    def step(rows: Sequence[Row]) -> None:
        for id, own in groupby(rows, key=lambda row: row.construct):
            _, texts, labels = zip(*own, strict=True)
            batch = encoder.tokenizer(
                list(texts), padding="max_length", max_length=MAX_TOKENS, truncation=True, return_tensors="pt"
            ).to(device)
            mask = batch["attention_mask"][..., None]
            pooled = (encoder.model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1)
            targets = torch.tensor(labels, device=device).long()
            layers.functional.cross_entropy(heads[id](pooled), targets).backward()
        optimizer.step()
        optimizer.zero_grad()

    return step


def rate(step: Step, rows: Sequence[Row], device: torch.device) -> float:
    # With one thread, the process's own time is also right on a busy machine.
    clock = time.process_time if device.type == "cpu" and torch.get_num_threads() == 1 else time.perf_counter
    start = clock()
    step(rows)
    if device.type != "cpu":
        torch.accelerator.synchronize()
    return len(rows) / (clock() - start)


@click.command(help=__doc__)
@click.argument("examples", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--model", default=BERT, show_default=True)
@click.option("--constructs", type=click.IntRange(1), default=3, show_default=True)
@click.option("--steps", "count", type=click.IntRange(1), default=3, show_default=True)
@click.option("--threads", default=usable_cores())
def main(examples: Path, model: str, constructs: int, count: int, threads: int) -> None:
    torch.set_num_threads(threads)
    found, random, accelerator = read_examples(examples), Random(0), start_accelerator()
    ids = random.sample(sorted(found), constructs)
    warm_up, *work = steps([row for id in ids for row in balanced_rows(found, id, 500, 0)], random)[
        : count + 1
    ]
    folder = fetch(model, ENCODER_FILES)
    recipes = {
        "paper": papers_recipe(Encoder(folder), ids, accelerator.device),
        "ours": Trainer(SharedBert(Encoder(folder), ids), accelerator).step,
    }
    for step in recipes.values():
        step(warm_up[:1])
    rates = [[rate(step, rows, accelerator.device) for step in recipes.values()] for rows in work]
    for name, own in zip(recipes, zip(*rates, strict=True), strict=True):
        click.echo(f"{name}: {median(own):.2f} examples/s ({min(own):.2f} to {max(own):.2f})")
    gain = median(ours / theirs for theirs, ours in rates)
    click.echo(f"{gain:.1f} times as fast: medians of {len(work)} steps of {len(warm_up)} examples")


if __name__ == "__main__":
    main()
