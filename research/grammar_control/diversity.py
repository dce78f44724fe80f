"""`tutor-research diversity`: Table 2 of Glandorf & Meurers (2024)."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import stdev
from typing import TYPE_CHECKING, Any

import click

from engine.documents import decode, read_bytes
from engine.errors import TutorError
from research.corpora import files, read_sentences
from research.grammar_control.examples import borrowed, read_examples
from research.reporting import (
    EXISTING,
    Cache,
    Table,
    bootstrap,
    experiment_options,
    plot_estimates,
    progress,
    report,
)

if TYPE_CHECKING:
    import numpy as np

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
_POOLING = "1_Pooling/config.json"
_BROWN_TAG = re.compile(r"/[^/\s]+(?=\s|$)")


@click.command()
@click.argument("examples", type=EXISTING)
@click.option(
    "--reference",
    type=EXISTING,
    required=True,
    help="Real sentences: the Brown corpus's folder, JSON lines with a text, or a sentence on each line.",
)
@click.option(
    "--sentences", type=click.IntRange(2), default=500, show_default=True, help="At most so many in a set."
)
@click.option("--model", default=EMBEDDER, show_default=True, help="The paper used llmrails/ember-v1.")
@experiment_options
def command(examples: Path, reference: Path, sentences: int, model: str, seed: int, out: Path) -> None:
    """How alike a construct's examples are, beside real sentences."""
    found, real, random = read_examples(examples), read_reference(reference), Random(seed)
    embed, cache = _embedder(model), Cache(out, "diversity")

    def some(texts: list[str]) -> list[str]:
        return random.sample(texts, min(sentences, len(texts)))

    similarities = defaultdict(list)
    for id in progress(found, "Constructs"):
        own = found[id].distinct()
        negatives = some(own.negatives)
        half = negatives[: sentences // 2]
        sets = {
            "reference": some(real),
            "positive examples": some(own.positives),
            "negative examples": negatives,
            "negatives with random others": half + borrowed(found, id, len(half), random),
        }
        for name, texts in sets.items():
            if len(texts) > 1:
                measure = partial(_similarity, embed, texts)
                similarities[name].append(cache.get(json.dumps([model, texts]), measure))
    table = [
        {"sentences": name, "sets": len(values), "similarity": bootstrap(values, seed=seed)}
        | {"standard deviation": stdev(values) if len(values) > 1 else None}
        for name, values in similarities.items()
    ]
    settings = {"examples": examples, "reference": reference, "sentences": sentences, "seed": seed}
    tables = {"Table 2: mean cosine similarity within a set": table}
    report(out, "diversity", model=model, settings=settings, tables=tables, plot=partial(_plot, table))


def read_reference(path: Path) -> list[str]:
    def lines(file: Path) -> list[str]:
        return decode(read_bytes(file), str(file)).splitlines()

    if path.is_dir():
        texts = [_BROWN_TAG.sub("", line) for file in files(path, "c[a-r][0-9][0-9]") for line in lines(file)]
    else:
        texts = read_sentences(path) if ".jsonl" in path.name.lower() else lines(path)
    distinct = list(dict.fromkeys(filter(None, map(str.strip, texts))))
    if len(distinct) < 2:
        raise TutorError(f"{path} has fewer than two sentences. Put each sentence on a line of its own.")
    return distinct


def mean_cosine(vectors: "np.ndarray") -> float:
    """Over all pairs of different rows."""
    units, count = vectors / (vectors**2).sum(axis=1, keepdims=True) ** 0.5, len(vectors)
    return float(((units.sum(axis=0) ** 2).sum() - count) / (count * (count - 1)))


def _similarity(embed: Callable[[Sequence[str]], "np.ndarray"], texts: Sequence[str]) -> float:
    return mean_cosine(embed(texts))


def _embedder(model: str) -> Callable[[Sequence[str]], "np.ndarray"]:
    """Embeds texts, in any order, with the pooling that the model's makers chose."""
    import torch

    from engine.grammar.paper_detector import ENCODER_FILES, Encoder, best_device
    from engine.models.downloads import fetch

    folder = fetch(model, [*ENCODER_FILES, _POOLING])
    pooling = json.loads((folder / _POOLING).read_bytes()) if (folder / _POOLING).exists() else {}
    encoder, first_token = Encoder(folder).to(best_device()), pooling.get("pooling_mode_cls_token", False)

    @torch.inference_mode()
    def embed(texts: Sequence[str]) -> "np.ndarray":
        rows = encoder.tokenize(texts)
        batches = [encoder([rows[place] for place in batch], first_token) for batch in encoder.batches(rows)]
        return torch.cat(batches).cpu().double().numpy()

    return embed


def _plot(table: Table, figure: Any) -> None:
    axes = figure.subplots()
    plot_estimates(axes, [row["sentences"] for row in table], [row["similarity"] for row in table])
    axes.set(ylabel="Mean cosine similarity", xmargin=0.2)
