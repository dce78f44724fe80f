"""Writing a reading: a title, a body of the right length, and an ending."""

import math
import re
from collections.abc import Iterator
from threading import Event

from engine.errors import TutorError
from engine.generation.boundaries import line_end, split_sentences
from engine.generation.conversation import clip
from engine.generation.forms import choose_form
from engine.generation.judging import Judge
from engine.generation.loop import Draft, Sentence, Writer, join
from engine.generation.openers import FITS_AT_ALL
from engine.generation.outline import Outline
from engine.generation.plan import Plan
from engine.generation.prompts import STYLES, grammar_request
from engine.generation.request import Request
from engine.generation.safety import is_unsuitable
from engine.generation.search import Slot
from engine.generation.wording import Vocabulary
from engine.models.interface import Branch, Message, Prompt, Sampling

_ROLE = (
    "You write lively texts for people who are learning English. "
    "You write only the text, in plain paragraphs, with no headings or lists."
)
_NAMES = """Anna Ben Carlos Daniel Emma Farah Grace Hana Ivan Jack Kate Leo Lucy Maria Max Mia Nadia Nina
    Omar Paul Rosa Sara Tom Yuki""".split()  # noqa: SIM905
# The model starts a title with "A" before it has chosen the next word.
_A_BEFORE_VOWEL = re.compile(r"^(A) (?=[AI]|E(?!u)|O(?!n[ec])|Un(?!i))")


def write_reading(writer: Writer, request: Request, plan: Plan, stop: Event) -> Iterator[Sentence]:
    """The title, then the text. Every piece starts with its white space, so they join into the whole."""
    form = choose_form(request.kind, plan, writer.detector.catalogue)
    first, second = writer.random.sample(_NAMES, 2)
    fields = {"topic": request.topic.strip(), "first": first, "second": second}
    messages = _instructions(writer, form.request.format(**fields), plan, request.words)
    title = _title(writer, messages, request, plan, stop)
    greeting, signature = form.greeting.format(**fields), form.signature.format(**fields)
    heading = [Sentence(title), *([Sentence(f"\n\n{greeting}")] if greeting else [])]
    yield from heading
    prompt = Prompt(messages, f'Title: "{title}"' + join(heading[1:]).text)
    draft = Draft(writer, plan, prompt, stop, known=[request.topic, first, second])
    draft.sentences += heading
    words = request.words - len(f"{greeting} {signature}".split())
    starts = [start.format(**fields) for start in writer.random.sample(form.starts, 2)]
    for slot in Outline(draft, form, words, (first, second)).slots(starts, request.topic):
        if sentence := draft.add(slot):
            yield sentence
    if draft.sentences == heading:
        raise TutorError("The tutor could not write about that. Try again, or choose another topic.")
    if signature:
        yield Sentence(f"\n\n{signature}")


def rewrite_sentence(
    writer: Writer, request: Request, plan: Plan, before: str, old: str, stop: Event
) -> Sentence:
    """Another sentence to follow `before` in place of `old`, with the targets that `old` had."""
    messages = _instructions(writer, f"Write a {request.kind} about {request.topic}.", plan, request.words)
    room = writer.model.context_tokens // 2
    prompt = Prompt(messages, clip(before.rstrip(), room, writer.model))
    draft = Draft(writer, plan, prompt, stop, [request.topic, before], [*split_sentences(before), old])
    draft.pending = list(draft.judge.met(writer.detector.analyze(old).hits, plan.targets))
    if sentence := draft.add(Slot(least_fit=FITS_AT_ALL if draft.pending else math.inf)):
        return sentence
    raise TutorError("The tutor could not write another sentence. Try again, or edit it yourself.")


def _instructions(writer: Writer, task: str, plan: Plan, words: int) -> tuple[Message, ...]:
    # Asked for the real length, the model ends the text early and then has nothing left to say.
    task += f" Use {STYLES[plan.level.rank]}. Make it {words * 3 // 2} words long."
    if writer.needs_instructions:
        task += " " + grammar_request(plan, writer.detector.catalogue)
    return Message("system", _ROLE), Message("user", task)


def _title(writer: Writer, messages: tuple[Message, ...], request: Request, plan: Plan, stop: Event) -> str:
    vocabulary = Vocabulary(plan.level, [request.topic])

    def guide(_: str, piece: str) -> float:
        word = piece.strip().lower()
        is_hard = word.isalpha() and vocabulary.level(word) > plan.level and not vocabulary.starts_known(word)
        return -4 if is_hard and writer.steers else 0

    def cut(text: str) -> int | None:
        found = re.search('(?<=.)[":]', text.removeprefix("Title:"))
        return len(text) - len(found.string) + found.start() if found else line_end(text)

    sampling = Sampling(temperature=0.9, max_tokens=14, seed=writer.random.getrandbits(31))
    candidates = writer.model.propose(
        Prompt(messages, 'Title: "'), [Branch(guide=guide)] * 2, sampling, cut, stop
    )
    # Kept from a hard word, the model may stumble, and one very unlikely token shows it.
    ranked = sorted(candidates, key=lambda candidate: -min(candidate.logprobs, default=0))
    written = (c.text.removeprefix("Title:").strip(' \n"*#.') for c in ranked if c.ending != "limit")
    if titles := [title for title in written if title and not is_unsuitable(title)]:
        judge = Judge(writer.detector.catalogue, plan, vocabulary)
        easiest = min(titles, key=lambda title: bool(judge.too_hard(writer.detector.analyze(title).hits)))
        return _A_BEFORE_VOWEL.sub(r"\1n ", easiest)
    return request.topic.strip()[:1].upper() + request.topic.strip()[1:]
