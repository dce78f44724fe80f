"""A target profile: the grammar and words of one unit."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from engine.errors import TutorError
from engine.generation.plan import Plan
from engine.generation.request import Request
from engine.grammar.catalogue import Target, load_catalogue
from engine.levels import Level, read_level
from engine.storage.records import Assignment, Goal, tidy_name

MAX_WEIGHT = 10

Place = tuple[int | str, ...]
"""A field's name, then a position in its list."""


class Mistake(TutorError):
    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


def _located(check: Any) -> Any:
    """pydantic notes the place of a ValueError, and lets any other error through."""

    def checked(value: Any) -> Any:
        try:
            return check(value)
        except TutorError as error:
            raise ValueError(str(error)) from None

    return checked


def _target(written: Any) -> Target:
    # Without quotes, YAML takes "Past simple: questions" for a key and its value.
    if isinstance(written, dict) and len(written) == 1:
        written = "{}: {}".format(*written, *written.values())
    if not isinstance(written, int | str):
        raise TutorError("Put one topic or construct on each line, such as “- past simple”.")
    catalogue = load_catalogue()
    target = catalogue.resolve(written)
    if not any(construct.reliable for construct in catalogue.members(target)):
        topics = catalogue[target].topics if isinstance(target, int) else ()
        wider = next((topic for topic in topics if catalogue.members(topic, Level.C2)), None)
        advice = f"Choose the topic “{wider}” instead." if wider else "Choose other grammar."
        raise TutorError(f"The tutor cannot detect “{catalogue.name(target)}” reliably. {advice}")
    return target


def _goal(written: Any) -> Goal:
    """From "past simple", {"past simple": 2} or {"target": "past simple", "weight": 2}."""
    fields = dict(written) if isinstance(written, dict | Goal) else {}
    target, weight = written, "1"
    if "target" in fields and fields.keys() <= {"target", "weight"}:
        target, weight = fields["target"], str(fields.get("weight", 1))
    elif len(fields) == 1 and not any(map(str.isalpha, value := str(*fields.values()))):
        target, weight = *fields, value or "1"
    resolved = _target(target)
    number = weight.replace(",", ".")
    if not (number.replace(".", "", 1).isdecimal() and 0 < float(number) <= MAX_WEIGHT):
        raise TutorError(f"“{weight}” is not a weight. Write a number above 0 and up to {MAX_WEIGHT}.")
    return Goal(target=resolved, weight=float(number))


def _lines(written: Any) -> Any:
    if isinstance(written, dict):
        return [{key: value} for key, value in written.items()]
    return [written] if isinstance(written, str) else written


def _with_commas(written: Any) -> Any:
    return list(filter(str.strip, written.split(","))) if isinstance(written, str) else written


_Level = Annotated[Level, BeforeValidator(_located(read_level))]
_Topic = Annotated[str, AfterValidator(_located(lambda topic: Request(topic).topic))]


class Profile(BaseModel):
    """Make one with `checked`, and another from it with `changed`."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    name: Annotated[str, AfterValidator(_located(tidy_name))]
    description: str = ""
    level: _Level
    targets: Annotated[list[Annotated[Goal, BeforeValidator(_located(_goal))]], BeforeValidator(_lines)] = []
    avoid: Annotated[
        list[Annotated[Target, BeforeValidator(_located(_target))]], BeforeValidator(_lines)
    ] = []
    grammar_ceiling: _Level | None = None
    word_ceiling: _Level | None = None
    words: Annotated[list[str], BeforeValidator(_with_commas), Field(max_length=5000)] = []
    topics: Annotated[list[_Topic], BeforeValidator(_with_commas)] = []

    @classmethod
    def checked(cls, fields: dict[str, Any]) -> Self:
        try:
            profile = cls.model_validate(fields)
        except ValidationError as error:
            # A misspelt key explains a missing one, so it comes first.
            first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
            raise Mistake(first["loc"][:2], _in_words(dict(first))) from None
        profile._check_targets()
        return profile

    def changed(self, **changes: Any) -> Self:
        return self.checked(dict(self) | changes)

    def weight(self, target: Target) -> float:
        """0 for what is not a target."""
        return next((goal.weight for goal in self.targets if goal.target == target), 0)

    def with_weight(self, target: Target, weight: float) -> Self:
        """Adds a target, weighs it anew or, with 0, drops it."""
        weights = {goal.target: goal.weight for goal in self.targets} | {target: weight}
        return self.changed(
            targets=[{"target": key, "weight": value} for key, value in weights.items() if value]
        )

    def assignment(self, level: Level | None = None) -> Assignment:
        """For a text at another `level`, the ceilings move up or down with it."""
        steps = (level or self.level).rank - self.level.rank
        return Assignment(
            title=self.name,
            goals=self.targets,
            avoid=self.avoid,
            grammar_ceiling=self.grammar_ceiling and self.grammar_ceiling.shifted(steps),
            word_ceiling=self.word_ceiling and self.word_ceiling.shifted(steps),
            words=self.words,
            topics=self.topics,
        )

    def plan(self, level: Level | None = None) -> Plan:
        from engine.learning.limits import plan_within

        heaviest_first = sorted(self.targets, key=lambda goal: -goal.weight)
        return plan_within(
            self.assignment(level), level or self.level, [goal.target for goal in heaviest_first]
        )

    def _check_targets(self) -> None:
        catalogue = load_catalogue()
        avoided = {construct.id for target in self.avoid for construct in catalogue.members(target)}
        for position, goal in enumerate(self.targets):
            name, place = catalogue.name(goal.target), ("targets", position)
            if any(earlier.target == goal.target for earlier in self.targets[:position]):
                raise Mistake(place, f"“{name}” is a target twice. Remove one.")
            members = {construct.id for construct in catalogue.members(goal.target, self.level)}
            if members <= avoided:
                rival = next(item for item in self.avoid if members & {c.id for c in catalogue.members(item)})
                part = "" if rival == goal.target else f" (as part of “{catalogue.name(rival)}”)"
                raise Mistake(
                    place, f"“{name}” cannot be both a target and avoided{part}. Remove one of the two."
                )


def _in_words(error: dict[str, Any]) -> str:
    from rapidfuzz import process

    field = str(error["loc"][0])
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "extra_forbidden":
        if near := process.extractOne(field.lower(), list(Profile.model_fields), score_cutoff=70):
            return f"A profile has no “{field}”. Did you mean “{near[0]}”?"
        return f"A profile has no “{field}”. It has: {', '.join(Profile.model_fields)}."
    if error["type"] == "missing":
        return "The level is missing. Add a line such as “level: A2”."
    if error["type"] == "too_long":
        return f"There are more than {error['ctx']['max_length']:,} {field}. Remove some."
    return f"“{field}” takes plain words. If they have a colon or a bracket in them, put them in quotes."
