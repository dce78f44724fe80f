"""The shape of a reading: its paragraphs or lines, where its targets go, and when it ends."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.generation.forms import DIRECT_SPEECH, Form
from engine.generation.guidance import Mood
from engine.generation.loop import Draft, Sentence, join
from engine.generation.openers import FITS_AT_ALL, FITS_WITH_EFFORT, Opener
from engine.generation.search import Slot
from engine.generation.wording import words_of

_FAREWELL = re.compile(
    r"\b((good)?bye|see you|talk soon|take care|let's go(?!\s\w)"
    r"|in conclusion|in the end|ever after|best wishes|keep in touch)\b",
    re.I,
)
# Neither the list nor the news ever follows.
_ANNOUNCES = re.compile(r"^Here are (some|a few)\b|\btell you (more|all|about)\b|\bshare .*\bwith you\b")
# After one of these, the real ending would be the second.
_WINDS_DOWN = re.compile(
    r"^(I hope you|Let me know|Overall|Finally|From then on)"
    r"|\b(forward to|we go to (bed|sleep)|learned (that|a))\b",
    re.I,
)
_PARAGRAPH = 6
_HALFWAY = 0.36
_FAILURES = 3
_SHORT_LINE = 5


class Outline:
    """Chooses each slot once the sentence before it is written."""

    def __init__(self, draft: Draft, form: Form, words: int, names: tuple[str, str]) -> None:
        self._draft, self._form, self._words, self._names = draft, form, words, names
        self._skip = len(draft.sentences)

    @property
    def _body(self) -> list[Sentence]:
        return self._draft.sentences[self._skip :]

    @property
    def _paragraph(self) -> list[Sentence]:
        """The last one, or the last line of a dialogue."""
        body = self._body
        return body[next((n for n in range(len(body) - 1, 0, -1) if body[n].text.startswith("\n")), 0) :]

    @property
    def _length(self) -> int:
        return sum(len(sentence.text.split()) for sentence in self._body)

    @property
    def _pace(self) -> float:
        """Words in a sentence so far, starting from what is usual for the level."""
        return (self._length + 2 * 0.8 * self._draft.plan.sentence_words) / (len(self._body) + 2)

    @property
    def _sentences_left(self) -> float:
        return (self._words - self._length) / self._pace

    @property
    def _would_overrun(self) -> bool:
        return self._length + self._pace > 1.17 * self._words and self._length >= 0.82 * self._words

    @property
    def _is_complete(self) -> bool:
        return self._length >= 0.82 * self._words and not self._draft.pending

    @property
    def _awaits_answer(self) -> bool:
        return bool(self._body) and self._body[-1].text.endswith("?") and self._length < self._words

    @property
    def _has_closed(self) -> bool:
        return self._is_complete and bool(_FAREWELL.search(self._body[-1].text))

    def slots(self, starts: Sequence[str], topic: str) -> Iterator[Slot]:
        kept, failures = min(max(round(self._sentences_left / 4), 1), 3), 0
        keyword = max(words_of(topic), key=len, default="")
        openers = tuple(Opener(start, anchor=keyword) for start in starts)
        yield replace(self._slot(), mood="any", openers=openers, subject=topic)
        has_turned = False
        while (self._sentences_left > kept + 0.5 or self._awaits_answer) and failures < _FAILURES:
            written, room = len(self._body), self._sentences_left - kept
            is_time = self._length > _HALFWAY * self._words and room > len(self._draft.pending) + 0.5
            if failures or (is_time and not has_turned and not self._awaits_answer):
                has_turned = True
                slot = self._turn(self._form.turns_halfway, new_paragraph=len(self._paragraph) > 2)
            else:
                slot = self._middle(room)
            yield replace(slot, unwanted=(*slot.unwanted, _FAREWELL, _WINDS_DOWN, _ANNOUNCES))
            failures = failures + 1 if len(self._body) == written else 0
        yield from self._ending(kept)

    def _middle(self, room: float) -> Slot:
        mood: Mood = "any" if self._form.has_turns and room > 1.5 else "statement"
        least_fit = self._least_fit(room)
        return replace(self._slot(), mood=mood, least_fit=least_fit, choosy=least_fit > FITS_AT_ALL)

    def _turn(self, starts: Sequence[str], new_paragraph: bool) -> Slot:
        written = join(self._body).text
        openers = tuple(Opener(start) for start in starts if start not in written)
        return replace(self._slot(new_paragraph or self._form.has_turns), openers=openers)

    def _ending(self, sentences: int) -> Iterator[Slot]:
        draft, form = self._draft, self._form
        draft.instruct(form.ending.format(count=("two", "three")[sentences > 2]))
        yield self._turn(form.turns_to_end, new_paragraph=True)
        for _ in range(5):
            if self._has_closed or (draft.ended and self._is_complete) or self._would_overrun:
                return
            least_fit = FITS_AT_ALL if draft.pending else math.inf
            slot = replace(self._slot(new_paragraph=False), least_fit=least_fit, may_end=self._is_complete)
            # A story in the past may close with a look at the present or the future.
            yield replace(slot, tense=None) if form.tense == "past" else slot

    def _slot(self, new_paragraph: bool | None = None) -> Slot:
        form = self._form
        # Left alone, the speakers of a dialogue name each other in every line.
        shunned = frozenset(map(str.lower, self._names) if form.has_turns and len(self._body) > 1 else ())
        signing = (re.compile(rf"\b{self._names[0]}\b|P\.S|^Best\b"),) if form.signature else ()
        lead = self._lead(new_paragraph)
        slot = Slot(lead, "statement", unwanted=signing, shunned=shunned, careful=True)
        return replace(slot, tense=form.tense, speaker=self._voice())

    def _voice(self) -> str:
        """In a story, the friend speaks and the teller answers."""
        if self._form.tense != "past" or self._draft.plan.highest_grammar < DIRECT_SPEECH:
            return ""
        friend, last = self._names[1], join(self._body[-1:]).text.strip()
        return "I" if '"' in last and last.startswith(friend) else friend

    def _lead(self, new_paragraph: bool | None = None) -> str:
        body = self._body
        if not self._form.has_turns:
            if new_paragraph is None:
                new_paragraph = len(self._paragraph) >= _PARAGRAPH and self._sentences_left > _PARAGRAPH
            return "\n\n" if new_paragraph or not body else " "
        if not body:
            return f"\n\n{self._names[0]}: "
        line = join(self._paragraph).text.strip()
        if (
            len(line.split()) <= _SHORT_LINE
            and not line.endswith("?")
            and not new_paragraph
            and not self._draft.ended
        ):
            return " "
        return f"\n{self._names[line.startswith(f'{self._names[0]}:')]}: "

    def _least_fit(self, room: float) -> float:
        """Wait for a natural place for each target while there is room, and take what there is at the end."""
        draft = self._draft
        last = draft.sentences[-1]
        follows_target = bool(last.candidates and last.candidates[0].met)
        if not draft.plan.targets:
            return math.inf if follows_target else FITS_WITH_EFFORT
        spare = room - len(draft.pending)
        if not draft.pending or (follows_target and spare > len(draft.pending)):
            return math.inf
        return FITS_AT_ALL if spare < 1 else FITS_WITH_EFFORT - 16 / spare
