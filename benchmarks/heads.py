"""The neural heads' share of detection time: `python -m benchmarks.heads TEXT_FILE`, one sentence a line."""

import time
from pathlib import Path
from unittest.mock import patch

import click

from engine.grammar.detector import load_detector
from engine.grammar.heads import Heads, Use
from engine.grammar.sentence import Sentence
from research.reporting import EXISTING


@click.command(help=__doc__)
@click.argument("text_file", type=EXISTING)
def main(text_file: Path) -> None:
    sentences = text_file.read_text(encoding="utf-8").splitlines()
    detector, revise, spent = load_detector(), Heads.revise, []

    def timed(heads: Heads, sentence: Sentence, found: list[Use]) -> list[Use]:
        start = time.process_time()
        revised = revise(heads, sentence, found)
        spent.append(time.process_time() - start)
        return revised

    # Timed inside one run, because two runs differ by more than the heads cost.
    with patch.object(Heads, "revise", timed):
        detector.analyze("We knew that it would rain.")
        print(f"Loading the encoder: {spent.pop():.2f} s")
        start = time.process_time()
        for _ in detector.analyze_many(sentences):
            pass
        total = time.process_time() - start
    print(f"{len(sentences)} sentences in {total:.1f} s of CPU time, {sum(spent) / total:.1%} in heads")


if __name__ == "__main__":
    main()
