"""Detection speed against the paper's design: `python -m benchmarks.detection TEXT_FILE`.

The file holds one sentence a line. The paper runs each sentence through six BERT-base models, one per
level. It is given every advantage here: batches sorted by length, so with almost no padding, and no heads.
"""

import time
from collections.abc import Callable
from pathlib import Path

import click

from engine.grammar.detector import load_detector
from engine.grammar.parser import load_parser
from research.grammar_control.train import BERT
from research.reporting import EXISTING

PAPER_SAMPLE = 96


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def paper_rate(sentences: list[str]) -> float:
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(BERT), AutoModel.from_pretrained(BERT).eval()
    ordered = sorted(sentences, key=lambda sentence: len(tokenizer.tokenize(sentence)))

    def one_pass() -> None:
        for start in range(0, len(ordered), 8):
            model(**tokenizer(ordered[start : start + 8], padding=True, truncation=True, return_tensors="pt"))

    with torch.inference_mode():
        one_pass()
        return len(sentences) / sum(seconds(one_pass) for _ in range(6))


@click.command(help=__doc__)
@click.argument("text_file", type=EXISTING)
def main(text_file: Path) -> None:
    sentences = text_file.read_text(encoding="utf-8").splitlines()
    print(f"Loading the parser: {seconds(load_parser):.2f} s")
    print(f"Loading and compiling the catalogue: {seconds(load_detector):.2f} s")
    ours = len(sentences) / seconds(lambda: sum(1 for _ in load_detector().analyze_many(sentences)))
    paper = paper_rate(sentences[:: max(len(sentences) // PAPER_SAMPLE, 1)])
    words = sum(len(sentence.split()) for sentence in sentences) / len(sentences)
    print(f"{len(sentences)} sentences of {words:.1f} words")
    print(f"Ours: {ours:.0f} a second. Six BERT passes: {paper:.1f} a second. Ratio: {ours / paper:.1f}")


if __name__ == "__main__":
    main()
