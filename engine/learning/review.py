"""Spaced repetition of a learner's words, mistakes and constructs."""

import csv
import html
import io
from dataclasses import replace
from datetime import UTC, date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import fsrs

from engine.assessment.results import Edit, apply_edits
from engine.assessment.sentences import split_words
from engine.learning.answers import is_right, same_words
from engine.learning.mastery import day_of
from engine.learning.passages import gapped
from engine.storage.files import replacing
from engine.storage.records import Card, Exercise, SentenceEvidence
from engine.storage.shelf import keyed
from engine.storage.store import Notebook

if TYPE_CHECKING:
    from engine.learning.dictionary import Meaning

CARDS_A_DAY, NEW_CARDS_A_DAY = 10, 4

# Steps of minutes suit long sittings. Here a card comes back on another day.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def todays_cards(notebook: Notebook) -> list[Card]:
    """What is left of today's ten. After a long break the rest simply wait their turn."""
    today, cards = day_of(notebook.store.clock()), notebook.cards.all()
    answered = [card for card in cards if card.answered and day_of(card.answered) == today]
    room = max(CARDS_A_DAY - len(answered), 0)
    new = sorted((card for card in cards if not card.schedule), key=lambda card: card.created, reverse=True)
    due = sorted((card for card in cards if card.schedule and due_day(card) <= today), key=due_day)
    new = new[: max(min(NEW_CARDS_A_DAY, room * NEW_CARDS_A_DAY // CARDS_A_DAY), room - len(due))]
    return (due[: room - len(new)] + new)[:room]


def answer_card(notebook: Notebook, card: Card, typed: str) -> bool:
    right = is_right(card.exercise, typed)
    with notebook.writing():
        reschedule(notebook, card.id, right)
        notebook.cards.update(card.id, answered=notebook.store.clock())
    return right


def reschedule(notebook: Notebook, card_id: str, right: bool) -> None:
    """Only a day's first answer counts: getting it right straight after seeing the key shows little."""
    now = notebook.store.clock().astimezone(UTC)
    with notebook.writing():
        state = _state(notebook.cards[card_id])
        if state.last_review is None or day_of(state.last_review) < day_of(now):
            state, _ = _SCHEDULER.review_card(state, fsrs.Rating.Good if right else fsrs.Rating.Again, now)
            notebook.cards.update(card_id, schedule=state.to_dict())


def due_day(card: Card) -> date:
    return day_of(_state(card).due)


def save_word(notebook: Notebook, meaning: "Meaning") -> Card:
    """Every form of a word makes the same card, and saving it again changes all but its schedule."""
    written = meaning.sentence[meaning.start : meaning.end]
    length = f"{words} words, " if (words := len(written.split())) > 1 else ""
    exercise = Exercise(
        kind="gap",
        prompt=gapped(meaning.sentence, meaning.start, meaning.end),
        cue=f"{length}starts with “{written[0]}”: {meaning.definition}",
        answers=list(dict.fromkeys([written, meaning.word])),
        sentence=meaning.sentence,
    )
    id = keyed("word", meaning.word.casefold())
    card = Card(id=id, kind="word", title=meaning.word, note=meaning.definition, exercise=exercise)
    with notebook.writing():
        if notebook.cards.get(id):
            return notebook.cards.update(id, note=card.note, exercise=exercise)
        return notebook.cards.add(card)


def save_mistake(notebook: Notebook, sentence: SentenceEvidence, mistake: Edit) -> None:
    """The learner's sentence with its other mistakes mended, and a gap for this one."""
    others = [edit for edit in sentence.mistakes if edit != mistake]
    earlier = [edit for edit in others if edit.end <= mistake.start]
    shift = len(apply_edits(sentence.text[: mistake.start], earlier)) - mistake.start
    text = apply_edits(sentence.text, others)
    start, end = mistake.start + shift, mistake.end + shift
    edit = replace(mistake, start=start, end=end)
    if start == end or not mistake.replacement.strip():
        # A missing or an extra word is only a task together with its neighbours.
        words = [word for word in split_words(text) if word.text[0].isalnum()]
        start = max((word.start for word in words if word.end <= edit.start), default=start)
        end = min((word.end for word in words if word.start >= edit.end), default=end)
    wrong = text[start:end].strip()
    right = f"{text[start : edit.start]}{edit.replacement}{text[edit.end : end]}"
    if right.strip() and not same_words(wrong, right):
        exercise = Exercise(
            kind="gap",
            prompt=gapped(text, start, end),
            cue=f"you wrote “{wrong}”. {mistake.hint}",
            answers=[" ".join(right.split())],
            sentence=apply_edits(text, [edit]),
        )
        id = keyed("mistake", wrong.casefold(), exercise.answers[0].casefold())
        add_card(
            notebook,
            Card(
                id=id, kind="mistake", title=exercise.answers[0], note=mistake.explanation, exercise=exercise
            ),
        )


def add_card(notebook: Notebook, card: Card) -> Card:
    with notebook.writing():
        return notebook.cards.get(card.id) or notebook.cards.add(card)


def export_anki(notebook: Notebook, path: Path) -> int:
    """A text file for Anki's File > Import, and how many cards it holds. Importing again updates them."""
    cards, text = notebook.cards.all(), io.StringIO()
    text.write("#separator:tab\n#html:true\n#notetype:Basic\n#guid column:1\n#tags column:4\n")
    rows = csv.writer(text, delimiter="\t", lineterminator="\n")
    for card in cards:
        task = card.exercise
        front = _html(task.prompt, task.cue, " / ".join(task.tiles))
        rows.writerow([card.id, front, _html(task.answers[0], task.sentence, card.note), card.kind])
    with replacing(path) as file:
        file.write(text.getvalue().encode(errors="replace"))
    return len(cards)


def _html(*lines: str) -> str:
    return "".join(f"<div>{html.escape(' '.join(line.split()))}</div>" for line in lines if line)


def _state(card: Card) -> fsrs.Card:
    schedule: Any = card.schedule
    return fsrs.Card.from_dict(schedule) if schedule else fsrs.Card(card_id=0, due=card.created)
