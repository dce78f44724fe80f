"""The kinds of reading, and how each is asked for, begun and ended."""

from dataclasses import dataclass

from engine.generation.narration import Tense
from engine.generation.plan import Plan
from engine.generation.request import Kind
from engine.grammar.catalogue import Catalogue
from engine.levels import Level

DIRECT_SPEECH = Level.B1


@dataclass(frozen=True)
class Form:
    request: str
    ending: str
    starts: tuple[str, ...]
    """Left to itself, the model begins every text of a kind in the same way."""
    turns_halfway: tuple[str, ...]
    """Starts that bring something new, where the model would repeat itself or sign off."""
    turns_to_end: tuple[str, ...]
    """Starts for the ending. Without one, the model is apt to announce it, or to carry on."""
    greeting: str = ""
    signature: str = ""
    tense: Tense | None = None
    has_turns: bool = False


_FORMS: dict[Kind, Form] = {
    "story": Form(
        "Write a true story about {topic}, with you and your friend {second} in it. Something goes wrong.",
        "Finish the story in {count} short sentences, with a happy ending.",
        (
            "Last Saturday,",
            "One morning,",
            "Last summer,",
            "Last week,",
            "One day,",
            "My friend {second} and I",
        ),
        ("Suddenly,", "But then,", "But soon,"),
        ("In the end,", "Finally,", "Luckily,", "At last,"),
        tense="past",
    ),
    "dialogue": Form(
        "Write a conversation about {topic} between two friends, {first} and {second}. "
        "They tell each other their news and opinions in full sentences.",
        "Write the last {count} lines, where they agree on a plan and say goodbye.",
        ("Hi, {second}, I", "{second}, did you", "Hello, {second}, do you", "{second}, I have"),
        ("But", "Oh, and", "Also,", "So,"),
        ("OK,", "Well,", "Great,"),
        has_turns=True,
    ),
    "email": Form(
        "Write a friendly email about {topic} from {first} to a friend, {second}. "
        "Say what happened, what went wrong and what comes next.",
        "Finish the email in {count} short sentences, without signing it.",
        ("I have some", "Last weekend,", "Yesterday,", "I am writing to", "Last week,"),
        ("Also,", "After that,", "Next week,", "Now,", "One more thing"),
        ("I hope", "Let me know", "Write back soon", "Anyway,"),
        "Hi {second},",
        "Best wishes,\n{first}",
    ),
    "article": Form(
        "Write a magazine article about {topic}. Give facts, examples and your own experience.",
        "Finish the article in {count} short sentences.",
        ("Many people", "Every year,", "Most of us", "All over the world,"),
        ("However,", "Another", "Of course,"),
        ("So,", "In short,", "In the end,", "Next time you"),
    ),
}
_PRESENT_STORY = Form(
    "Write a story about {topic} in the present tense. You and your friend {second} are in it.",
    "Say how the day ends, in {count} short sentences in the present tense.",
    ("Every Saturday,", "Every morning,", "Today,", "On Sundays,"),
    ("Then", "Later,", "After lunch,"),
    ("In the evening,", "At the end of the day,", "After that,"),
    tense="present",
)


def choose_form(kind: Kind, plan: Plan, catalogue: Catalogue) -> Form:
    """A story is in the past, unless that is to be avoided, or its targets could only be said aloud."""
    categories = {plan.practised(target, catalogue)[0].category for target in plan.targets}
    needs_speech = bool(categories & {"Present", "Future", "Modality"})
    is_present = "past simple" in plan.avoid or (needs_speech and plan.highest_grammar < DIRECT_SPEECH)
    return _PRESENT_STORY if kind == "story" and is_present else _FORMS[kind]
