"""The teacher's reports, profiles and targets as the screens draw them."""

from rich.text import Text
from textual.content import Content, Span

from engine.grammar.catalogue import Catalogue, Target
from engine.levels import Level
from engine.teaching.choices import examples, is_detected, reliability
from engine.teaching.profile import Profile
from tutor.counting import counted
from tutor.highlighting import printable
from tutor.widgets.text import GOOD, HEADING, MISTAKE, MUTED, TARGET, lines, marked, plain

WARNING = "$text-warning"
STYLES = {
    "heading": HEADING,
    "label": "bold",
    "muted": MUTED,
    "target": TARGET,
    "good": GOOD,
    "mistake": MISTAKE,
    "hard": "italic $text-error",
    "missing": "bold $text-error",
    "success": "$text-success",
    "warning": WARNING,
    "error": "$text-error",
}


def drawn(report: Text) -> Content:
    spans = [Span(start, end, STYLES[str(role)]) for start, end, role in report.spans]
    return Content(printable(report.plain), spans)


def fact(label: str, value: str) -> Content:
    return plain(f"{label}: ", "bold") + plain(value)


def weighted(name: str, weight: float) -> str:
    return name if weight == 1 else f"{name} ×{weight:g}"


def profile_view(profile: Profile, catalogue: Catalogue) -> Content:
    plan = profile.plan()
    facts = {
        "Level": profile.level,
        "Targets": "; ".join(weighted(catalogue.name(goal.target), goal.weight) for goal in profile.targets),
        "Avoid": "; ".join(map(catalogue.name, profile.avoid)),
        "Hardest grammar": plan.highest_grammar,
        "Hardest words": plan.highest_words,
        "Word list": ", ".join(profile.words),
        "Topics": "; ".join(profile.topics),
    }
    about = [profile.description] if profile.description else []
    return lines(
        [plain(profile.name, HEADING), *about, "", *(fact(*item) for item in facts.items() if item[1])]
    )


def target_view(target: Target, level: Level, catalogue: Catalogue) -> Content:
    if isinstance(target, int):
        about = f"{catalogue[target].level}. {catalogue[target].explanation}"
    elif members := catalogue.members(target, level):
        about = f"A topic with {counted(len(members), 'form')} up to {members[-1].level}."
    else:
        about = "A topic."
    shown = (
        plain("• ") + marked(text, [(start, end)]) for text, start, end in examples(catalogue, target, level)
    )
    trust = plain(reliability(catalogue, target, level), "" if is_detected(catalogue, target) else WARNING)
    return lines(
        [plain(catalogue.name(target), HEADING), about, "", *shown, "", fact("Detection", "") + trust]
    )
