"""Assessing a 200-word essay, against the bare forward passes of its models.

python -m benchmarks.assessing WRITE_AND_IMPROVE
"""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import click

from engine.assessment.encoder import ENCODER, load_encoder
from engine.assessment.gpt2 import load_gpt2
from engine.assessment.level import load_assessor
from engine.assessment.networks import FILES
from engine.assessment.sentences import sentences_as_written
from engine.grammar.detector import load_detector
from engine.grammar.parser import load_parser
from engine.models.downloads import fetch
from engine.settings import load_settings
from research.corpora import read_write_and_improve
from research.reporting import EXISTING


def with_transformers() -> Callable[[str], object]:
    import torch
    from transformers import AutoModel, AutoModelForCausalLM, AutoTokenizer

    torch.set_num_threads(load_settings().cores)
    folders = {AutoModelForCausalLM: fetch(load_gpt2().name, FILES), AutoModel: fetch(ENCODER, FILES)}
    models = [
        (kind.from_pretrained(path), AutoTokenizer.from_pretrained(path)) for kind, path in folders.items()
    ]

    @torch.inference_mode()
    def run(text: str) -> object:
        return [model(**tokenizer(text, return_tensors="pt")) for model, tokenizer in models], load_parser()(
            text
        )

    return run


def in_8_bits(text: str) -> object:
    gpt2 = load_gpt2()
    ids = [gpt2.start, *gpt2.tokenize(text)[0]]
    return gpt2.predict(ids, 1), load_encoder().encode(sentences_as_written(text)), load_parser()(text)


@click.command(help=__doc__)
@click.argument("corpus", type=EXISTING)
@click.option("--essays", default=10, show_default=True)
def main(corpus: Path, essays: int) -> None:
    texts = [essay.text for essay in read_write_and_improve(corpus) if 195 <= len(essay.text.split()) <= 205]
    ways: dict[str, Callable[[str], object]] = {
        "tutor assess": lambda text: load_assessor().assess(load_detector().analyze(text)),
        "bare passes, the same 8-bit models and parser": in_8_bits,
        "bare passes, transformers and parser": with_transformers(),
    }
    seconds: dict[str, list[float]] = {name: [] for name in ways}
    for text in texts[: essays + 1]:
        for name, run in ways.items():
            start = time.process_time()
            run(text)
            seconds[name].append(time.process_time() - start)
    # The first essay also loads the models.
    medians = {name: median(times[1:]) for name, times in seconds.items()}
    for name, value in medians.items():
        click.echo(f"{name}: {value:.2f} CPU s (assessing takes {medians['tutor assess'] / value:.2f}x this)")


if __name__ == "__main__":
    main()
