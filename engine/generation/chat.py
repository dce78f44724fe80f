"""The tutor's side of a chat."""

import math
import re
from collections.abc import Iterator
from threading import Event

from engine.errors import TutorError
from engine.generation.boundaries import split_sentences
from engine.generation.conversation import Conversation
from engine.generation.loop import Draft, Sentence, Writer
from engine.generation.openers import FITS_AT_ALL, FITS_NATURALLY, FITS_WITH_EFFORT, Opener
from engine.generation.plan import Plan
from engine.generation.prompts import grammar_request
from engine.generation.safety import KIND_ANSWER, is_unsuitable, needs_a_person
from engine.generation.search import Slot
from engine.generation.targets import invitations
from engine.levels import Level
from engine.models.interface import Message, Prompt

_ASKS_MEANING = re.compile(
    r"""what(?:\ does|\ do|\ is|['’]?s)?\ (?:the\ (?:word|phrase)\ )?
        (?P<a>(?!you\b|mean)[^?.]{1,40}?)\ means?\b
      | what(?:\ does\ it|\ is)?\ means?\ (?P<b>[^?.]{1,40})
      | meaning\ of\ (?:the\ word\ )?(?P<c>[^?.]{1,40})""",
    re.IGNORECASE | re.VERBOSE,
)
_ASKS_OWN_NAME = re.compile(r"\b((what(['’]?s| is)|remember|know) my name|who am i)\b", re.IGNORECASE)
_ASKS_OWN_LIKES = re.compile(r"\b(what do i like|(remember|know) what i like)\b", re.IGNORECASE)
_GOODBYE = re.compile(
    r"""\b(bye|goodbye|good\ night|see\ you(\ \w+)?
          | (nice|good|great|fun|thanks?(\ you)?\ for)\ (chatting|talking)(\ (to|with)\ (you|me))?(\ to\w+)?
          | (have\ a\ (nice|good|great)|enjoy\ (the\ rest\ of\ )?your)\ (day|evening|night|weekend)(\ too)?
        )[^\w?]*$""",
    re.IGNORECASE | re.VERBOSE,
)
_QUESTION_STARTS = ("What", "How", "Which", "Where", "Who", "Why", "When", "Do", "Did", "Have", "Are")

_INVITATION_BONUS = 3.0
_PATIENCE = 2
"""The turns that a target may wait for a natural place."""


def prepare(writer: Writer, conversation: Conversation, plan: Plan, stop: Event) -> None:
    """Process the chat so far while the learner types."""
    writer.model.prepare(conversation.messages(plan.level, writer.model), stop)


def reply(
    writer: Writer, conversation: Conversation, plan: Plan, stop: Event, insist: bool = False
) -> Iterator[Sentence]:
    """The tutor's next turn, or its greeting in an empty chat. With `insist`, no target waits."""
    message = conversation.unanswered
    if conversation.turns and not message.strip():
        raise TutorError("Write a message first.")
    if needs_a_person(message):
        yield from map(Sentence, split_sentences(KIND_ANSWER))
        return
    draft = _start_draft(writer, conversation, plan, stop)
    slots = _steered_slots(draft, conversation, insist) if writer.steers else _free_slots(draft)
    for slot in slots:
        if sentence := draft.add(slot):
            yield sentence
    if not draft.sentences:
        raise TutorError("The tutor could not find a good answer. Try again, or say it another way.")


def _start_draft(writer: Writer, conversation: Conversation, plan: Plan, stop: Event) -> Draft:
    messages = conversation.messages(plan.level, writer.model)
    if not conversation.turns:
        messages += (Message("user", "Hello!"),)
    if writer.needs_instructions:
        messages += (Message("system", grammar_request(plan, writer.detector.catalogue)),)
    recent = conversation.turns[-16:]
    known = [conversation.name, conversation.scene, *conversation.interests]
    known += [turn.text[:2000] for turn in recent if turn.role == "user"]
    said = [sentence for turn in recent for sentence in split_sentences(turn.text[:2000])]
    return Draft(writer, plan, Prompt(messages), stop, known, said)


def _free_slots(draft: Draft) -> Iterator[Slot]:
    for _ in range(3):
        if not draft.ended:
            yield Slot(may_end=bool(draft.sentences))


def _steered_slots(draft: Draft, conversation: Conversation, insist: bool) -> Iterator[Slot]:
    """React, then bring in the targets, then ask. Each slot is chosen once the one before is written."""
    message = conversation.unanswered[-500:]
    word, is_leaving = _word_asked_about(message), _GOODBYE.search(message)
    start = f'"{word[0].upper()}{word[1:]}" means' if word else _recollection(conversation, message)
    yield Slot(mood="statement", openers=(Opener(start),))
    if insist and draft.pending:
        yield from _target_slots(draft, FITS_AT_ALL, min(len(draft.pending), 4))
    elif is_leaving:
        return
    elif word:
        yield Slot(mood="statement", openers=(Opener("For example,"),))
    elif conversation.scene:
        # A target forced on the clerk makes him speak the customer's lines, so only the question invites it.
        yield from _target_slots(draft, math.inf, 1 if conversation.turns else 0)
    elif conversation.turns and not draft.plan.targets:
        rank = draft.plan.level.rank
        yield from _target_slots(draft, FITS_WITH_EFFORT - rank, 1 if draft.plan.level < Level.B2 else 2)
    elif conversation.turns:
        yield from _target_slots(
            draft, FITS_AT_ALL if _has_waited(draft, conversation) else FITS_NATURALLY, 1
        )
    if not (is_leaving or _has_asked(draft)):
        yield Slot(mood="question", openers=_question_openers(draft))


def _target_slots(draft: Draft, least_fit: float, count: int) -> Iterator[Slot]:
    for number in range(count):
        if number == 0 or draft.pending or not draft.plan.targets:
            has_substance = len(draft.prompt.written.split()) > draft.plan.sentence_words * 0.6
            yield Slot(mood="statement", least_fit=least_fit, optional=has_substance or number > 0)


def _has_asked(draft: Draft) -> bool:
    """A question that opens the reply, as in "Really?", is only a reaction."""
    return len(draft.sentences) > 1 and draft.sentences[-1].text.endswith("?")


def _has_waited(draft: Draft, conversation: Conversation) -> bool:
    earlier = [turn.text[:2000] for turn in conversation.turns if turn.role == "assistant"][-_PATIENCE:]
    hits = [hit for analysis in draft.writer.detector.analyze_many(earlier) for hit in analysis.hits]
    return len(earlier) == _PATIENCE and not draft.judge.met(hits, draft.plan.targets)


def _question_openers(draft: Draft) -> tuple[Opener, ...]:
    inviting = invitations(draft.plan, draft.writer.detector.catalogue)[:6]
    chosen = draft.writer.random.sample(inviting, min(len(inviting), 2))
    # One-word openers cost nothing to score. The noise stops the likeliest from winning every time.
    ordinary = (Opener(start, bonus=draft.writer.random.gauss(0, 0.7)) for start in _QUESTION_STARTS)
    return (*(Opener(start, bonus=_INVITATION_BONUS) for start in chosen), *ordinary)


def _recollection(conversation: Conversation, message: str) -> str:
    """Asked for "my name", a small model gives its own."""
    if conversation.name and _ASKS_OWN_NAME.search(message):
        return f"Your name is {conversation.name[:60]}"
    return "You like" if conversation.interests and _ASKS_OWN_LIKES.search(message) else ""


def _word_asked_about(message: str) -> str:
    found = _ASKS_MEANING.search(message)
    word = (found["a"] or found["b"] or found["c"]).strip(" \"'“”‘’") if found else ""
    return "" if word.lower() in ("it", "that", "this") or is_unsuitable(word) else word
