"""A teacher's limits, in the form that steers the writer."""

from collections.abc import Sequence

from engine.generation.plan import Plan
from engine.grammar.catalogue import Target
from engine.levels import Level
from engine.storage.records import Assignment


def plan_within(assignment: Assignment | None, level: Level, targets: Sequence[Target]) -> Plan:
    limits = assignment or Assignment(title="")
    return Plan(
        level=level,
        targets=tuple(targets),
        avoid=tuple(limits.avoid),
        grammar_ceiling=limits.grammar_ceiling,
        word_ceiling=limits.word_ceiling,
        words=tuple(limits.words),
    )
