"""What the tutor says about a learner's text."""

from bisect import bisect
from collections.abc import Sequence

from textual.content import Content, Span

from engine.assessment.results import Edit
from engine.grammar.catalogue import Catalogue
from engine.storage.records import Draft
from tutor.counting import counted
from tutor.highlighting import printable
from tutor.services.writing import differences, place_of_mistake, sound_hits
from tutor.widgets.text import GOOD, HEADING, MISTAKE, MUTED, TARGET, in_context, lines, plain

# In nats. A word's shade gets darker, and its letters change too, at each step.
HEAT_STEPS = (4.0, 7.0, 10.0)
HEAT_STYLES = ("", "on $warning 15%", "underline on $warning 35%", "bold underline on $error 50%")
HEAT_NAMES = ("expected", "a little new", "surprising", "very surprising")
EXAMPLES_A_LEVEL = 3


def change(old: str, new: str) -> Content:
    """Signs as well as styles say what goes and what comes."""
    if not new.strip():
        return plain(old.replace(old.strip(), f"[✗ {old.strip()}]"), "$text-error")
    lead, trail = new[: len(new) - len(new.lstrip())], new[len(new.rstrip()) :]
    was = plain(old.strip(), "$text-error") + plain(" → ") if old.strip() else plain("+ ")
    return plain(f"{lead}[") + was + plain(new.strip(), GOOD) + plain(f"]{trail}")


def mended(text: str, edit: Edit) -> Content:
    return in_context(text, edit.start, edit.end, change(text[edit.start : edit.end], edit.replacement))


def _edits(draft: Draft) -> tuple[Edit, ...]:
    return draft.correction.edits if draft.correction else ()


def summary(drafts: Sequence[Draft]) -> str:
    found, assessment = len(_edits(drafts[-1])), drafts[-1].assessment
    level = f" Level: about {assessment.level}." if assessment and assessment.confident else ""
    advice = " Change it and check again." * bool(found)
    return f"✓ Draft {len(drafts)}: {counted(found, 'hint')}.{level}{advice}"


def hints(draft: Draft, with_answers: bool) -> Content:
    parts = []
    for number, edit in enumerate(_edits(draft), 1):
        start, end = place_of_mistake(draft.text, edit)
        pointed = in_context(draft.text, start, end, plain(draft.text[start:end], MISTAKE))
        parts.append(plain(f"{number}. ", "bold") + (mended(draft.text, edit) if with_answers else pointed))
        parts.append(plain(f"   {edit.explanation if with_answers else edit.hint}", MUTED))
    return lines(parts or ["I found no mistakes. Well done! (I do not always find them all.)"])


def level(draft: Draft, catalogue: Catalogue) -> Content:
    assessment = draft.assessment
    assert assessment
    if assessment.reason:
        return plain(f"I cannot give a level. {assessment.reason}")
    reach = f" It may be from {assessment.low} to {assessment.high}." * (assessment.low != assessment.high)
    parts: list[Content | str] = [
        plain(f"This text is about {assessment.level}.", HEADING) + plain(reach),
        f"I looked at {assessment.words} words: how hard they are, how they go together, and your grammar.",
    ]
    for grade, hits in sorted(assessment.constructs.items(), reverse=True):
        known = [hit for hit in sound_hits(draft, hits) if hit.id in catalogue]
        if not known:
            continue
        # The longest say most: almost any single word is an example of something.
        telling = sorted({hit.start: hit for hit in known}.values(), key=lambda hit: hit.start - hit.end)
        parts += ["", plain(f"{grade} grammar: you used {counted(len(known), 'rule')}", HEADING)]
        parts += [
            plain(f"• {catalogue[hit.id].name}: ")
            + plain(" ".join(draft.text[hit.start : hit.end].split()), TARGET)
            for hit in telling[:EXAMPLES_A_LEVEL]
        ]
    return lines(parts)


def heat_map(draft: Draft) -> Content:
    assert draft.assessment
    shades = ((word, HEAT_STYLES[bisect(HEAT_STEPS, word.nats)]) for word in draft.assessment.surprisal)
    text = Content(
        printable(draft.text), [Span(word.start, word.end, shade) for word, shade in shades if shade]
    )
    most = ", ".join(word.word for word in draft.assessment.surprising)
    return lines(
        [
            "A computer tried to guess each next word in your text. A surprising word can be a mistake. "
            "It can also be a good, interesting word!",
            Content("  ").join(map(plain, HEAT_NAMES, HEAT_STYLES)),
            "",
            text,
            "",
            plain("Most surprising: " * bool(most), HEADING) + plain(most),
        ]
    )


def comparison(drafts: Sequence[Draft]) -> Content:
    if len(drafts) < 2:
        return plain("Change your text and check it again. Then you can see your changes here.")
    rows = [
        plain(f"Draft {number}: ", HEADING)
        + plain(f"{counted(len(draft.text.split()), 'word')}, {counted(len(_edits(draft)), 'hint')}")
        + plain(
            f", about {draft.assessment.level}" if draft.assessment and draft.assessment.confident else ""
        )
        for number, draft in enumerate(drafts, 1)
    ]
    pieces = differences(drafts[0].text, drafts[-1].text)
    text = Content("").join(
        plain(new) if old == new or not (old + new).strip() else change(old, new) for old, new in pieces
    )
    return lines([*rows, "", plain(f"From draft 1 to draft {len(drafts)}", HEADING), text])
