from datetime import timedelta
from random import Random

import pytest

from engine.grammar.catalogue import load_catalogue
from engine.learning import practice
from engine.learning.mastery import Knowledge, overrule, undo_overrule
from engine.learning.practice import Practice, read_practice, summary_path
from engine.storage.records import Evidence, Outcome, SentenceEvidence, Use
from engine.storage.shelf import PAGE_SIZE, Shelf, keyed

PAST = "past simple"


@pytest.fixture
def catalogue():
    return load_catalogue()


@pytest.fixture
def chance():
    return Random(0)


@pytest.fixture
def add(notebook, catalogue, clock, chance, monkeypatch):
    """Adds a text some hours later. There are few different sentences, so many are repeats."""
    monkeypatch.setattr("os.fsync", lambda _: None)
    ids = [construct.id for construct in catalogue.members(PAST)[:3]]

    def sentence():
        uses = [Use(id, chance.choice(list(Outcome)), 0, 4) for id in chance.sample(ids, 2)]
        return SentenceEvidence.of(f"Text {chance.randrange(200)}.", uses)

    def add(**fields):
        clock.wait(days=chance.choice([0, 0.1, 0.3, 1]) + 0.001)
        source = chance.choice(["chat", "chat", "tutor"])
        return notebook.evidence.add(Evidence(source=source, sentences=[sentence(), sentence()], **fields))

    return add


def assert_true(notebook, catalogue):
    found, knowledge = read_practice(notebook, catalogue), Knowledge(notebook, catalogue)
    for target in (PAST, "comparatives", *(construct.id for construct in catalogue.members(PAST))):
        assert found[target] == Practice(knowledge.times_met(target), tuple(knowledge[target].tries))


def test_the_summary_agrees_with_the_evidence_after_any_change(
    notebook, catalogue, clock, chance, add, monkeypatch
):
    monkeypatch.setattr(practice, "WORTH_SAVING", 2)

    def example():
        return chance.choice(Knowledge(notebook, catalogue)[PAST].examples)

    changes = [
        lambda: add(id=keyed(chance.randrange(6))),
        lambda: add(created=clock() - timedelta(days=3)),
        lambda: notebook.evidence.remove(chance.choice(notebook.evidence.all()).id),
        lambda: notebook.evidence.remove(notebook.evidence.latest(1)[0].id),
        lambda: notebook.evidence.update(notebook.evidence.latest(1)[0].id, source="tutor"),
        lambda: overrule(notebook, example(), chance.choice([None, Outcome.ERROR])),
        lambda: undo_overrule(notebook, example()),
    ]
    for change in changes * 4:
        for _ in range(2):
            add()
            add()
            assert_true(notebook, catalogue)
        change()
        assert_true(notebook, catalogue)


def test_only_the_latest_pages_are_parsed(notebook, catalogue, add, monkeypatch):
    for _ in range(5 * PAGE_SIZE):
        add()
    read_practice(notebook, catalogue)
    add()
    parsed, parse = [], Shelf.parse
    monkeypatch.setattr(Shelf, "parse", lambda *given: parsed.append(given[2]) or parse(*given))
    read_practice(notebook.store.open(notebook.id), catalogue)
    assert [path.stem for path in parsed if path.parent.name == "evidence"] == ["4", "5"]
    assert b"Text" not in summary_path(notebook).read_bytes()


@pytest.mark.parametrize("spoil", [lambda path: path.write_text('{"rules'), lambda path: path.mkdir()])
def test_a_summary_that_cannot_be_read_or_saved_changes_nothing(notebook, catalogue, add, spoil):
    for _ in range(practice.WORTH_SAVING):
        add()
    spoil(summary_path(notebook))
    assert_true(notebook, catalogue)
