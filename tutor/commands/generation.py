"""`tutor reply` and `tutor read`."""

import time
from collections.abc import Callable, Iterator
from typing import IO, TYPE_CHECKING, Any

import click

from engine.levels import Level
from tutor.commands.models import open_model
from tutor.commands.options import LEVEL, batch_option, kind_option, model_option, seed_option, words_option
from tutor.commands.rows import print_rows, read_message, read_rows

if TYPE_CHECKING:
    from engine.generation.loop import Sentence, Writer
    from engine.generation.plan import Plan

Job = Callable[["Writer"], Iterator["Sentence"]]


def _writing_options(command: Callable[..., Any]) -> Callable[..., Any]:
    strategies = click.Choice(["steered", "paper", "plain"])
    for option in (
        batch_option,
        model_option,
        seed_option,
        click.option("--strategy", type=strategies, default="steered", show_default=True),
        click.option("--avoid", multiple=True, help="A topic, construct name or id to keep out. Repeatable."),
        click.option("--target", "targets", multiple=True, help="A topic, construct name or id. Repeatable."),
        click.option("--level", type=LEVEL, default="A2", show_default=True),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("message", required=False)
@_writing_options
def reply(
    message: str | None,
    level: Level,
    targets: tuple[str, ...],
    avoid: tuple[str, ...],
    batch: IO[bytes] | None,
    **options: Any,
) -> None:
    """Answer a learner. MESSAGE is a file or the text itself; the default is standard input."""
    from threading import Event

    from engine.errors import TutorError
    from engine.generation import chat
    from engine.generation.conversation import Conversation
    from tutor.commands.shapes import ReplyRow

    def job(history: list[str], plan: "Plan") -> Job:
        return lambda writer: chat.reply(
            writer, Conversation.alternating(history), plan, Event(), insist=True
        )

    if batch:
        jobs = [
            job(row.history, _plan(row.level, row.targets, row.avoid)) for row in read_rows(batch, ReplyRow)
        ]
    elif (text := read_message(message)).strip():
        jobs = [job([text], _plan(level, targets, avoid))]
    else:
        raise TutorError("The message is empty. Give it in quotes, as a file, or on standard input.")
    _run(jobs, bool(batch), **options)


@click.command()
@click.argument("topic", required=False)
@kind_option
@words_option
@_writing_options
def read(
    topic: str | None,
    kind: Any,
    words: int,
    level: Level,
    targets: tuple[str, ...],
    avoid: tuple[str, ...],
    batch: IO[bytes] | None,
    **options: Any,
) -> None:
    """Write a text to read. TOPIC is a file or the topic itself; the default is standard input."""
    from threading import Event

    from engine.generation.reading import write_reading
    from engine.generation.request import Request
    from tutor.commands.shapes import ReadRow

    def job(request: Request, plan: "Plan") -> Job:
        return lambda writer: write_reading(writer, request, plan, Event())

    if batch:
        jobs = [
            job(Request(row.topic, row.kind, row.words), _plan(row.level, row.targets, row.avoid))
            for row in read_rows(batch, ReadRow)
        ]
    else:
        jobs = [job(Request(read_message(topic), kind, words), _plan(level, targets, avoid))]
    _run(jobs, bool(batch), **options)


def _plan(level: Level, targets: tuple[int | str, ...], avoid: tuple[int | str, ...]) -> "Plan":
    from engine.generation.plan import Plan
    from engine.grammar.catalogue import load_catalogue

    resolve = load_catalogue().resolve
    return Plan(level, tuple(dict.fromkeys(map(resolve, targets))), tuple(map(resolve, avoid)))


def _run(jobs: list[Job], as_rows: bool, strategy: Any, model: str | None, seed: int | None) -> None:
    from random import Random

    from engine.generation.loop import Writer
    from engine.grammar.detector import load_detector

    writer = Writer(open_model(model), load_detector(), strategy, Random(seed))
    if as_rows:
        print_rows(_timed_row(job(writer)) for job in jobs)
    else:
        _print_as_written(jobs[0](writer), writer)


def _timed_row(sentences: Iterator["Sentence"]) -> dict[str, Any]:
    from engine.generation.loop import join

    start = time.perf_counter()
    written = [(sentence, time.perf_counter() - start) for sentence in sentences]
    whole = join(sentence for sentence, _ in written)
    # A reading's title is not yet a sentence.
    first = next((seconds for sentence, seconds in written if sentence.candidates), written[0][1])
    return {
        "text": whole.text,
        "first_sentence_s": round(first, 3),
        "total_s": round(time.perf_counter() - start, 3),
        "constructs": [hit._asdict() for hit in whole.hits],
    }


def _print_as_written(sentences: Iterator["Sentence"], writer: "Writer") -> None:
    from rich.console import Console

    from tutor.highlighting import highlighted

    console = Console(soft_wrap=True)
    for sentence in sentences:
        met = sentence.candidates[0].met if sentence.candidates else ()
        ids = {construct.id for target in met for construct in writer.detector.catalogue.members(target)}
        console.print(highlighted(sentence.text, (hit for hit in sentence.hits if hit.id in ids)), end="")
    console.print()
