"""Correcting a sentence, against having the chat model write it out again corrected.

python -m benchmarks.correcting WRITE_AND_IMPROVE
"""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import mean
from threading import Event

import click

from engine.assessment.corrector import load_corrector
from engine.assessment.sentences import sentences_as_written, spelt_out
from engine.models.interface import Branch, Message, Prompt, Sampling
from research.corpora import read_write_and_improve
from research.reporting import EXISTING
from tutor.commands.models import model_option, open_model

LESSON = (
    Message("system", "Correct the English of each sentence. Answer with the sentence alone."),
    Message("user", "He have two dog."),
    Message("assistant", "He has two dogs."),
)


@click.command(help=__doc__)
@click.argument("corpus", type=EXISTING)
@click.option("--sentences", default=10, show_default=True)
@model_option
def main(corpus: Path, sentences: int, model: str | None) -> None:
    essays = [essay for essay in read_write_and_improve(corpus) if essay.held_out]
    texts = [spelt_out(sentence) for essay in essays for sentence in sentences_as_written(essay.text)]
    warm_up, *sample = ["She dont like it.", *Random(0).sample(texts, sentences)]
    chat = open_model(model)

    def decode(text: str) -> object:
        prompt = Prompt((*LESSON, Message("user", text)))
        greedy = Sampling(top_k=1, max_tokens=chat.count_tokens(text) + 8)
        return list(chat.propose(prompt, [Branch()], greedy, lambda _: None, Event()))

    ways: dict[str, Callable[[str], object]] = {"tutor correct": load_corrector().correct, chat.name: decode}
    for name, run in ways.items():
        run(warm_up)
        seconds = []
        for text in sample:
            start = time.process_time()
            run(text)
            seconds.append(time.process_time() - start)
        click.echo(f"{name}: {mean(seconds):.3f} CPU s a sentence")


if __name__ == "__main__":
    main()
