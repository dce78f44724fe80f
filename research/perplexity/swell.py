"""The SweLL corpora of learner Swedish: Korp XML, Svala JSON, the pilot's text files, and the UD sample."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from engine.documents import decode, read_bytes
from engine.errors import TutorError
from engine.levels import LEVELS
from research.corpora import Essay, GoldEdit, files, read_json_lines

COURSES = ("Nybörjare", "Fortsättning", "Avancerad")
PARAGRAPH = "␤"
# Correction tags: orthography, lexis, morphology, syntax, punctuation, consistency, unintelligible.
# The other labels on an edge are for pseudonyms.
CORRECTION = re.compile(r"[OLMSP](-.+)?|C|X")
# Without digits, so that an id at the head of a text makes no difference.
PLAIN_WORD = re.compile(r"\b[^\W\d]+\b")
SECTION = re.compile(r"^(essay id|metadata|source|target|svala[- ]graph):", re.IGNORECASE | re.MULTILINE)


def read_swell(path: Path) -> list[Essay]:
    """A file, or a folder of them. A `target*.xml` gives the normalised text of the essays with its ids."""
    found = files(path, "**/*.*")
    if path.name.startswith("source") and path.suffix == ".xml":
        found += path.parent.glob(path.name.replace("source", "target", 1))
    essays: list[Essay] = []
    normalised: dict[str, str] = {}
    for file in found:
        if file.suffix.lower() == ".xml" and file.name.lower().startswith("target"):
            normalised |= {essay.id: essay.text for essay in _read_file(file)}
        else:
            essays += _read_file(file)
    if not essays:
        raise TutorError(f"{path} holds no SweLL essays. Give its XML, JSON or text files.")
    return _once([replace(essay, normalised=normalised.get(essay.id, essay.normalised)) for essay in essays])


def _read_file(path: Path) -> list[Essay]:
    """Nothing from a file of another kind, such as a release's licence or spreadsheet."""
    read = {".xml": _korp, ".json": _svala, ".txt": _pilot, ".jsonl": _ud}.get(path.suffix.lower())
    try:
        return list(read(path)) if read else []
    except (ElementTree.ParseError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise TutorError(f"{path} is not in one of SweLL's formats ({error}).") from None


def _once(essays: Sequence[Essay]) -> list[Essay]:
    """A release has each essay in several formats, and some lack its id, level or normalised text."""
    kept: dict[str, Essay] = {}
    ids: dict[tuple[str, ...], str] = {}
    # Those with a level come first, because they also have the writer and the parts of speech.
    for essay in sorted(essays, key=lambda essay: essay.level is None):
        words = tuple(PLAIN_WORD.findall(essay.text))
        name = essay.id if essay.level or essay.id in kept else ids.get(words, essay.id)
        ids.setdefault(words, name)
        first = kept.setdefault(name, essay)
        kept[name] = replace(first, normalised=first.normalised or essay.normalised)
    return list(kept.values())


def _ud(path: Path) -> Iterator[Essay]:
    def read(row: Any) -> Essay:
        meta = row["meta"]
        text, spans = _joined(meta["tokens"])
        edits = tuple(
            GoldEdit(*span, None) for span, label in zip(spans, meta["error_labels"], strict=True) if label
        )
        tags = tuple((start, tag) for (start, _), tag in zip(spans, meta["upos"], strict=True))
        normalised = _joined(row["references"][0].split())[0]
        return Essay(
            row["id"], row["id"], text, _level(row["level"]), edits, normalised, parts_of_speech=tags
        )

    return read_json_lines(path, read)


def _korp(path: Path) -> Iterator[Essay]:
    for element in ElementTree.parse(path).iter("text"):
        name = element.attrib["essay_id"]
        tokens = [
            (word, token)
            for token in element.iter()
            if token.tag not in ("text", "link", "sentence") and (word := (token.text or "").strip())
            if _is_word(word, name)
        ]
        text, spans = _joined([word for word, _ in tokens])
        marked = [(span, token.attrib) for span, (_, token) in zip(spans, tokens, strict=True)]
        edits = tuple(
            GoldEdit(*span, None) for span, facts in marked if facts.get("correction_label", "").strip("|_")
        )
        tags = tuple((span[0], facts["pos"]) for span, facts in marked if "pos" in facts)
        yield replace(_essay(name, element.attrib, text), edits=edits, parts_of_speech=tags)


def _svala(path: Path) -> Iterator[Essay]:
    return _graphs(json.loads(decode(read_bytes(path), str(path))), path.name, {})


def _graphs(value: Any, name: str, facts: Mapping[str, Any]) -> Iterator[Essay]:
    """How a release wraps its graphs is not documented, so they are taken from any depth."""
    if isinstance(value, dict) and {"source", "target", "edges"} <= value.keys():
        facts = {**facts, **value}
        yield _from_graph(str(facts.get("essay_id", name)), facts, value)
    elif isinstance(value, dict | list):
        if isinstance(value, dict):
            facts = {
                **facts,
                **value,
                **(value["metadata"] if isinstance(value.get("metadata"), dict) else {}),
            }
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _graphs(inner, f"{name}/{key}", facts)


def _from_graph(name: str, facts: Mapping[str, Any], graph: Mapping[str, Any]) -> Essay:
    source, target = (
        [token for token in graph[side] if _is_word(token["text"], name)] for side in ("source", "target")
    )
    text, spans = _joined([token["text"] for token in source])
    corrected = [edge for edge in graph["edges"].values() if any(map(CORRECTION.fullmatch, edge["labels"]))]
    wrong = {token for edge in corrected for token in edge["ids"]}
    edits = tuple(
        GoldEdit(*span, None) for span, token in zip(spans, source, strict=True) if token["id"] in wrong
    )
    normalised = _joined([token["text"] for token in target])[0]
    return replace(_essay(name, facts, text), edits=edits, normalised=normalised)


def _pilot(path: Path) -> Iterator[Essay]:
    lines = unicodedata.normalize("NFC", decode(read_bytes(path), str(path))).splitlines()
    pieces = SECTION.split("\n".join(lines))
    parts = {
        title.lower().replace("-", " "): body.strip()
        for title, body in zip(pieces[1::2], pieces[2::2], strict=True)
    }
    if "essay id" not in parts:
        return
    facts = dict(re.findall(r'(\w+)="([^"]*)"', parts.get("metadata", "")))
    if parts.get("svala graph"):
        yield _from_graph(parts["essay id"], facts, json.loads(parts["svala graph"]))
    else:
        source, target = (parts.get(side, "").replace(PARAGRAPH, "\n") for side in ("source", "target"))
        yield replace(_essay(parts["essay id"], facts, source), normalised=target or None)


def _is_word(token: str, essay_id: str) -> bool:
    """As for the makers' own readers, a paragraph mark and the essay's id are not."""
    return bool(token.strip()) and PARAGRAPH not in token and essay_id not in token


def _essay(name: str, facts: Mapping[str, Any], text: str) -> Essay:
    level = _level(facts.get("cefr_level")) or _level(facts.get("approximate_level"))
    return Essay(name, str(facts.get("student_id") or name), text, level)


def _level(label: str | None) -> str | None:
    """A mixed class, such as "Fortsättning, Nybörjare", has no one level."""
    spelt = unicodedata.normalize("NFC", label or "").strip().capitalize()
    return spelt if spelt in (*LEVELS, *COURSES) else None


def _joined(tokens: Sequence[str]) -> tuple[str, list[tuple[int, int]]]:
    """Running text and each token's span. A space before a full stop would surprise the model by itself."""
    text, spans = "", []
    for token in (unicodedata.normalize("NFC", each.strip()) for each in tokens):
        if text and token not in (".", ",", "!", "?", ":", ";", ")") and not text.endswith("("):
            text += " "
        spans.append((len(text), len(text) + len(token)))
        text += token
    return text, spans
