"""A profile as a YAML file."""

import unicodedata
from pathlib import Path
from typing import Any

import yaml

from engine.documents import decode, read_bytes
from engine.errors import TutorError
from engine.grammar.catalogue import load_catalogue
from engine.teaching.profile import Mistake, Place, Profile

MAX_CHARACTERS = 100_000
MAX_DEPTH = 3


def read_profile(path: Path) -> Profile:
    return parse_profile(decode(read_bytes(path), path.name), path)


def parse_profile(text: str, path: Path) -> Profile:
    """A mistake is reported with the file's name and line. Without `name`, the file's is used."""
    if len(text) > MAX_CHARACTERS:
        raise TutorError(f"{path.name} has more than {MAX_CHARACTERS:,} characters, too many for a profile.")
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    lines: dict[Place, int] = {}
    try:
        fields = _value(_root(text), (), lines)
        return Profile.checked({"name": path.stem} | {key: value for key, value in fields.items() if value})
    except Mistake as mistake:
        line = lines.get(mistake.place) or lines.get(mistake.place[:1], 1)
        raise TutorError(f"{path.name}, line {line}: {mistake}") from None
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning a" in (error.context or "") else error.problem_mark
        advice = "Indent with spaces, not tabs, and put quotes around words that have a colon in them."
        raise TutorError(
            f"{path.name}, line {mark.line + 1 if mark else 1}: {error.problem}. {advice}"
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise TutorError(
            f"{path.name}, line {line}: there is an invisible character. Type the line again."
        ) from None


def profile_text(profile: Profile) -> str:
    """With names for ids and without defaults, so that a teacher can read it."""
    name = load_catalogue().name
    fields = profile.model_dump(mode="json", exclude_defaults=True)
    if profile.targets:
        fields["targets"] = [
            name(goal.target)
            if goal.weight == 1
            else {name(goal.target): int(goal.weight) if goal.weight.is_integer() else goal.weight}
            for goal in profile.targets
        ]
    if profile.avoid:
        fields["avoid"] = list(map(name, profile.avoid))
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=110)


class _PlainLoader(yaml.BaseLoader):
    """Aliases and deep nesting are the two ways in which a small file can cost without bound."""

    depth = 0

    def get_event(self) -> yaml.Event:
        event = super().get_event()
        if isinstance(event, yaml.CollectionStartEvent):
            self.depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            self.depth -= 1
        if self.depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            problem = "this is more than a plain list"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        return event


def _root(text: str) -> yaml.MappingNode:
    root = yaml.compose(text, _PlainLoader)
    if not isinstance(root, yaml.MappingNode):
        raise Mistake((), "This is not a profile. Start with a line such as “level: A2”.")
    return root


def _value(node: yaml.Node, place: Place, lines: dict[Place, int]) -> Any:
    """Every scalar stays text, so that the words "no" and "on" are not taken for booleans."""
    if isinstance(node, yaml.ScalarNode):
        return node.value
    found: dict[Any, Any] = {}
    for position, item in enumerate(node.value):
        key, value = item if isinstance(item, tuple) else (item, item)
        name = str(key.value) if isinstance(item, tuple) else position
        if not place:
            name = "_".join(str(name).lower().replace("-", " ").split())
        inner = (*place, position if place else name)
        lines[inner] = key.start_mark.line + 1
        if name in found:
            raise Mistake(inner, f"“{name}” is here twice. Remove one.")
        found[name] = _value(value, inner, lines)
    return found if isinstance(node, yaml.MappingNode) else list(found.values())
