"""How fast a reply comes: `python -m benchmarks.replying [--server URL | --transformers N]`.

Every contender runs the same loop on the same chats, and they take turns. As in the app, the history
is processed before the clock starts, and the learner's new message after.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice
from random import Random
from statistics import median
from threading import Event

import click
import psutil

from benchmarks.peers import LlamaCpp, PlainTransformers
from engine.generation import chat
from engine.generation.conversation import Conversation
from engine.generation.loop import Writer, join
from engine.generation.plan import Plan
from engine.generation.search import Strategy
from engine.grammar.catalogue import Target
from engine.grammar.detector import load_detector
from engine.levels import Level
from engine.models.loading import load_model
from engine.settings import load_settings
from research.measuring.steering_trials import LEARNERS

CHATS: tuple[tuple[Level, Target, str, str], ...] = (
    (Level.A1, "can", "What do you do after school?", "I go to the sports club with my cousin."),
    (Level.A2, "going to", "How was your week?", "It was long. Now I have two free days."),
    (Level.A2, "comparatives", "Where do you live?", "In a village, but I study in the city."),
    (Level.B1, "second conditional", "Do you like your job?", "Not really, the pay is low and I get bored."),
    (Level.B1, "used to", "Do you play any games?", "I like board games, especially with my family."),
    (Level.B2, "passive", "What are you reading?", "A book about the history of chocolate."),
    (Level.A2, "present perfect", "What food do you like?", "I love spicy food from India."),
    (Level.B2, "third conditional", "How did the trip go?", "We missed our flight because we left too late."),
    (Level.A1, "would like", "Is it hot today?", "Yes, very hot. I am at home."),
    (Level.A2, "should", "How are you?", "I am tired because I go to bed very late."),
    (Level.A2, "past continuous", "What happened?", "I saw an accident near my school."),
    (Level.B1, "relative clauses", "Do you like music?", "Yes, I listen to jazz when I cook."),
    (Level.B1, "might", "Any plans for the summer?", "I am not sure, it depends on the money."),
    (Level.B1, "reported speech", "How was the meeting?", "Long. My boss talked for two hours."),
    (Level.B2, "past modals", "Did you find your keys?", "No, I looked everywhere in the flat."),
    (Level.C1, "inversion", "What do you study?", "Architecture, although it leaves me no free time."),
)


@dataclass(frozen=True)
class Timing:
    first: float
    total: float
    text: str
    met: bool


def time_reply(writer: Writer, before: Sequence[str], message: str, plan: Plan) -> Timing:
    conversation = Conversation.alternating([*before, message])
    chat.prepare(writer, replace(conversation, turns=conversation.turns[:-1]), plan, Event())
    start = time.perf_counter()
    written = [
        (s, time.perf_counter() - start) for s in chat.reply(writer, conversation, plan, Event(), True)
    ]
    total, whole = time.perf_counter() - start, join(sentence for sentence, _ in written)
    ids = {c.id for target in plan.targets for c in writer.detector.catalogue.members(target, plan.level)}
    return Timing(written[0][1], total, whole.text, any(hit.id in ids for hit in whole.hits))


def compare(writers: dict[str, Writer], chats: int) -> None:
    timings: dict[str, list[Timing]] = {name: [] for name in writers}
    for level, target, question, message in CHATS[:chats]:
        for name, writer in writers.items():
            timings[name].append(time_reply(writer, ["Hello!", question], message, Plan(level, (target,))))
    print(
        "| Contender | Seconds a word | First sentence, s | Reply, s | Targets met |\n|---|---|---|---|---|"
    )
    for name, runs in timings.items():
        per_word = sum(run.total for run in runs) / sum(len(run.text.split()) for run in runs)
        first, total = median(run.first for run in runs), median(run.total for run in runs)
        met = f"{sum(run.met for run in runs)} of {len(runs)}"
        print(f"| {name} | {per_word:.3f} | {first:.2f} | {total:.2f} | {met} |", flush=True)


def long_chat(writer: Writer) -> None:
    """One real chat. Six turns on each side even out the sentences' lengths."""
    history: list[str] = []
    firsts = []
    for message in islice(cycle(chain(*LEARNERS)), 43):
        timing = time_reply(writer, history, message, Plan(Level.B1, ("past simple",)))
        history += [message, timing.text]
        firsts.append(timing.first)
    early, late = median(firsts[1:7]), median(firsts[-6:])
    print(f"First sentence at turns 2-7: {early:.2f} s. At 38-43: {late:.2f} s. Ratio: {late / early:.2f}")


@click.command()
@click.option("--server", help="The URL of a llama.cpp server with the same model in 4 bits and five slots.")
@click.option(
    "--transformers",
    "slow_chats",
    default=0,
    help="Compare with transformers instead, on so many chats. Needs 10 GB.",
)
def main(server: str | None, slow_chats: int) -> None:
    def writer(strategy: Strategy) -> Writer:
        # A model each, or one strategy would find the learner's message already processed by another.
        return Writer(load_model(load_settings().choosing("default")), load_detector(), strategy, Random(0))

    if slow_chats:
        paper = writer("paper")
        compare({"paper, embedded": paper}, slow_chats)
        print(f"Memory: {psutil.Process().memory_info().rss / 2**30:.1f} GB")
        compare({"paper, transformers": replace(paper, model=PlainTransformers())}, slow_chats)
        return
    writers = {"steered, embedded": writer("steered"), "paper, embedded": writer("paper")}
    if server:
        writers["paper, llama.cpp"] = Writer(LlamaCpp(server), load_detector(), "paper")
    compare(writers, len(CHATS))
    long_chat(writer("steered"))


if __name__ == "__main__":
    main()
