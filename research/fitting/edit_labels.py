"""From annotators' character edits to a label for each word and gap, which is what the tagger learns."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from rapidfuzz.distance import OSA

from engine.assessment.changes import Change
from engine.assessment.lexicon import AUXILIARIES, ENDINGS, is_known, with_ending, word_class
from engine.assessment.sentences import Sentence, Word, sentences_as_written, split_words
from engine.assessment.tagger import KEEP, OTHER
from research.corpora import Essay, GoldEdit

# An edit of more steps than this is a rewording, whose steps mean nothing one by one.
MOST_STEPS = 3


@dataclass
class Labelled:
    """A sentence with its gold edits. Each place lists the labels that describe it, the best first."""

    words: Sentence
    actions: list[list[str]]
    gaps: list[list[str]]
    changes: list[Change] = field(default_factory=list)
    """The edits that are a few steps. The others are rewordings, or flag an error without a cure."""
    errors: int = 0

    @property
    def is_correct(self) -> bool:
        return not self.errors

    def is_fixed_by(self, change: Change) -> bool:
        return any(change.applied(self.words) == gold.applied(self.words) for gold in self.changes)


def label_essay(essay: Essay) -> list[Labelled]:
    sentences = [
        Labelled(words, [[KEEP]] * len(words), [[KEEP]] * (len(words) + 1))
        for words in sentences_as_written(essay.text)
    ]
    places = [(sentence, index) for sentence in sentences for index in range(len(sentence.words))]
    words = [sentence.words[index] for sentence, index in places]
    for edit in essay.edits if words else ():
        first, last, new = _in_words(essay.text, words, edit)
        if first == last and not new:
            continue
        closes = first == last and first and (first == len(words) or edit.start <= words[first - 1].end)
        sentence, index = places[first - 1 if closes else first]
        index += bool(closes)
        known = len(sentence.changes)
        if new is None or index + last - first > len(sentence.words):
            for owner, place in places[first:last]:
                owner.actions[place] = [OTHER]
        else:
            _label(sentence, Change(index, index + last - first, new))
        sentence.errors += max(len(sentence.changes) - known, 1)
    return sentences


def _in_words(text: str, words: list[Word], edit: GoldEdit) -> tuple[int, int, tuple[str, ...] | None]:
    """The least run of words that the edit changes, and what they become."""
    if edit.replacement is None:
        first = bisect_right(words, edit.start, key=lambda word: word.end)
        return first, bisect_left(words, edit.end, key=lambda word: word.start), None
    first = bisect_left(words, edit.start, key=lambda word: word.end)
    last = bisect_right(words, edit.end, key=lambda word: word.start)
    start, end = (words[first].start, words[last - 1].end) if first < last else (edit.start, edit.end)
    new = [
        word.text for word in split_words(text[start : edit.start] + edit.replacement + text[edit.end : end])
    ]
    while first < last and new and words[first].text == new[0]:
        first, new = first + 1, new[1:]
    while first < last and new and words[last - 1].text == new[-1]:
        last, new = last - 1, new[:-1]
    return first, last, tuple(new)


def _label(sentence: Labelled, change: Change) -> None:
    old, new = tuple(word.text for word in sentence.words[change.first : change.last]), change.words
    same_letters = "".join(old).lower() == "".join(new).lower()
    if len(old) == 2 and [word.lower() for word in old] == [word.lower() for word in reversed(new)]:
        whole = "SWAP"
    elif same_letters and {len(old), len(new)} == {1, 2}:
        whole = "JOIN" if len(old) == 2 else "SPELL"
    else:
        _label_steps(sentence, change, old)
        return
    sentence.actions[change.first] = [whole]
    sentence.changes.append(change)


def _label_steps(sentence: Labelled, change: Change, old: tuple[str, ...]) -> None:
    steps = _steps(old, change.words)[1] if len(old) + len(change.words) < 12 else None
    if steps is None or len(steps) > MOST_STEPS:
        sentence.actions[change.first : change.last] = [[OTHER]] * len(old)
        if not old:
            sentence.gaps[change.first] = [OTHER]
        return
    steps = tuple(Change(step.first + change.first, step.last + change.first, step.words) for step in steps)
    groups: list[list[Change]] = []
    for step in steps:
        before = groups[-1][-1] if groups else None
        if step.first == step.last:
            filled = sentence.gaps[step.first] != [KEEP]
            earlier = f"{sentence.gaps[step.first][0]} " if filled else "+"
            sentence.gaps[step.first] = [earlier + step.words[0].lower(), OTHER]
        else:
            labels = _actions(sentence.words[step.first].text, *step.words) if step.words else ["DELETE"]
            # A capital that only follows from a new start of the sentence is no error of its own.
            if labels[0] in ("CAPITAL", "LOWER") and before and before.last == step.first:
                groups[-1].append(step)
                continue
            sentence.actions[step.first] = labels
        groups.append([step])
    # Like ERRANT, count punctuation apart from the words beside it.
    for _, run in groupby(groups, key=lambda group: _is_punctuation(sentence.words, group[0]) and group[0]):
        sentence.changes.append(Change.spanning([step for group in run for step in group], sentence.words))


def _is_punctuation(words: Sentence, step: Change) -> bool:
    touched = [word.text for word in words[step.first : step.last]] + list(step.words)
    return not any(text[0].isalnum() for text in touched)


def _actions(old: str, new: str) -> list[str]:
    lower, wanted = old.lower(), new.lower()
    if lower == wanted:
        return ["CAPITAL" if new == old.capitalize() else "LOWER" if new == wanted else OTHER]
    if wanted in (f"{lower}'s", f"{lower[:-1]}'s") and word_class(old) == "word":
        return ["POSSESSIVE"]
    for ending in () if wanted in AUXILIARIES else ENDINGS:
        if wanted in with_ending(lower, ending):
            return [ending]
    if not is_known(old):
        return ["SPELL"]
    return [f"={wanted}", "SPELL" if len(old) > 2 and OSA.distance(lower, wanted) <= 2 else OTHER]


def _steps(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[float, tuple[Change, ...]]:
    """The cheapest one-word steps from `old` to `new`, pairing words that are alike."""

    @cache
    def best(i: int, j: int) -> tuple[float, tuple[Change, ...]]:
        options = []
        if i < len(old) and j < len(new):
            step = () if old[i] == new[j] else (Change(i, i + 1, (new[j],)),)
            options.append((_cost(old[i], new[j]), step, best(i + 1, j + 1)))
        if i < len(old):
            options.append((1.0, (Change(i, i + 1, ()),), best(i + 1, j)))
        if j < len(new):
            options.append((1.0, (Change(i, i, (new[j],)),), best(i, j + 1)))
        totals = [(cost + rest[0], step + rest[1]) for cost, step, rest in options]
        return min(totals, key=lambda total: total[0], default=(0.0, ()))

    return best(0, 0)


def _cost(old: str, new: str) -> float:
    if old.lower() == new.lower():
        return 0.1 * (old != new)
    if old[0].isalnum() != new[0].isalnum():
        return 1.9
    return 0.5 if _actions(old, new)[-1] != OTHER else 1.2 if word_class(old) == word_class(new) else 1.6
