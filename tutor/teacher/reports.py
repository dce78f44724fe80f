"""The engine's findings in words, for the commands and the screens. Nothing rests on colour alone.

A style here names a role, which `views.drawn` turns into the theme's. Textual's own kind of text would
double the time that a command takes to start.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from engine.assessment.results import apply_edits
from engine.grammar.catalogue import Catalogue
from engine.learning.grid import CommonError
from engine.learning.mastery import Example, day_of
from engine.storage.records import Exercise, Outcome
from engine.teaching.gradebook import VERDICTS
from tutor.counting import counted
from tutor.highlighting import printable

if TYPE_CHECKING:
    from engine.teaching.checking import CheckedSentence, Fit, TextCheck
    from engine.teaching.homework import Homework

MARKS = {
    "mastered": ("★", "success"),
    "used": ("✓", "success"),
    "tried with an error": ("✗", "error"),
    "unsure": ("?", "warning"),
    "no evidence": ("–", "muted"),
}
SHOWN_USES, SHOWN_SENTENCES = 3, 60


def fit_report(fit: "Fit", catalogue: Catalogue) -> Text:
    parts = [
        Text(f"✓ {catalogue.name(target)} ({uses})", "success")
        if uses
        else Text(f"✗ {catalogue.name(target)} (missing)", "missing")
        for target, uses in fit.uses.items()
    ]
    if flagged := fit.flagged:
        parts.append(Text(f"! {counted(len(flagged), 'sentence')} to check", "warning"))
    else:
        parts.append(Text("Nothing flagged"))
    return Text("   ").join(parts)


def numbered_sentences(fit: "Fit") -> list[Text]:
    return [Text.assemble((f"{n}. ", "muted"), _flagged(item)) for n, item in enumerate(fit.sentences, 1)]


def exercise_report(exercise: Exercise) -> Text:
    hint = " / ".join(exercise.tiles) or exercise.cue
    question = f"{exercise.prompt} ({hint})" if hint else exercise.prompt
    return Text.assemble(f"• {question}  →  ", (exercise.answers[0], "target"))


def check_report(check: "TextCheck", profile_name: str, catalogue: Catalogue) -> Text:
    return _lines(_check_lines(check, profile_name, catalogue))


def verdict_report(verdict: str, overruled: bool) -> Text:
    mark, style = MARKS[verdict]
    return Text.assemble((f"{mark} {verdict}{' (your verdict)' if overruled else ''}", style))


def example_report(example: Example) -> Text:
    sentence, evidence = example.sentence, example.evidence
    source = f"   {evidence.title or evidence.source}, {day_of(evidence.created):%d %b %Y}"
    styles: dict[Outcome | None, str] = {Outcome.CORRECT: "good", Outcome.ERROR: "mistake"}
    words = _one_line(sentence.text)
    words.stylize(styles.get(example.outcome, "target"), example.start, example.end)
    shown = [
        Text.assemble(verdict_report(VERDICTS[example.outcome], example.overruled), (source, "muted")),
        Text.assemble("  ", words),
    ]
    if sentence.mistakes and (example.outcome is Outcome.ERROR or not example.overruled):
        corrected = " ".join(apply_edits(sentence.text, sentence.mistakes).split())
        shown.append(Text(f"  Corrected: {corrected}", "muted"))
    return _lines(shown)


def errors_report(errors: Sequence[CommonError]) -> Text:
    if not errors:
        return Text("No errors have been found yet. Import some homework first.")
    shown: list[Text | str] = []
    for number, error in enumerate(errors, 1):
        how_often = f"   {counted(error.pupils, 'pupil')}, {counted(error.times, 'time')}"
        shown.append(Text.assemble((f"{number}. {error.name}", "heading"), (how_often, "muted")))
        for wrong, right in error.examples:
            wrong, right = " ".join(wrong.split()), " ".join(right.split())
            shown.append(Text.assemble((f"   ✗ {wrong:<30}", "error"), (f"  → {right}", "success")))
        shown.append("")
    return _lines([*shown, Text("The tutor can be wrong. Read these before you show them.", "muted")])


def homework_report(item: "Homework", names: dict[str, str]) -> Text:
    if item.is_saved:
        mark, style = "✓", "success"
    elif item.note:
        mark, style = "!", "warning"
    else:
        mark, style = "…", "muted"
    who = f" → {names.get(item.pupil.id, item.pupil.name)}" if item.pupil else ""
    note = f"\n    {item.note}" if item.note else ""
    return Text.assemble((f"{mark} {item.state}", style), f": {item.name}{who}{note}")


def _check_lines(check: "TextCheck", profile_name: str, catalogue: Catalogue) -> Iterator[Text | str]:
    fit, difficulty = check.fit, check.difficulty
    yield Text(f"This text suits readers at about {difficulty.level}", "heading")
    yield (
        f"{counted(len(check.text.split()), 'word')}. Nearly all are {difficulty.words} or easier, "
        f"and most of its grammar is {difficulty.grammar} or easier."
    )
    yield from ("", Text(f"How it fits {profile_name}", "heading"), fit_report(fit, catalogue))
    yield from map(_flagged, fit.flagged[:SHOWN_SENTENCES])
    if more := len(fit.flagged[SHOWN_SENTENCES:]):
        yield f"… and {more:,} more."
    yield from ("", Text(f"Words above {fit.plan.level}", "heading"))
    for level, words in check.words.items():
        yield Text.assemble((f"{level}: ", "label"), ", ".join(words))
    if not check.words:
        yield "None."
    for level, constructs in check.grammar.items():
        yield from ("", Text(f"{level} grammar", "heading"))
        for id, uses in constructs.items():
            shown = ", ".join(f"“{words}”" for words in list(dict.fromkeys(uses))[:SHOWN_USES])
            yield Text.assemble(f"• {catalogue[id].name} ({len(uses)})  ", (shown, "muted"))


def _flagged(sentence: "CheckedSentence") -> Text:
    text = _one_line(sentence.text)
    for spans in sentence.targets.values():
        for start, end in spans:
            text.stylize("target", start, end)
    for start, end in sentence.hard_words:
        text.stylize("hard", start, end)
    return _lines([text, *(Text(f"    ! {flag}", "warning") for flag in sentence.flags)])


def _one_line(sentence: str) -> Text:
    """Rich would drop some control characters, and so shift the marks."""
    return Text(printable(sentence).replace("\n", " "))


def _lines(parts: Iterable[Text | str]) -> Text:
    return Text("\n").join(Text(part) if isinstance(part, str) else part for part in parts)
