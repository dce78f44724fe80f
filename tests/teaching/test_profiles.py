from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import TutorError
from engine.grammar.catalogue import load_catalogue
from engine.levels import LEVELS, Level
from engine.storage.store import Store
from engine.teaching.choices import examples, offers, reliability
from engine.teaching.classes import assign_profile
from engine.teaching.library import Library
from engine.teaching.profile import Profile
from engine.teaching.profile_files import parse_profile, profile_text, read_profile

BUILT_IN = sorted((Path(__file__).parents[2] / "profiles").glob("*.yaml"))
CLEAN = (
    "level: A2\ntargets:\n  - past simple: 2\n  - comparatives\navoid: [present perfect]\nwords: [café, no]\n"
)


def parse(text):
    return parse_profile(text, Path("unit.yaml"))


def test_there_is_a_profile_for_each_level_and_a_dozen_units(store):
    names = {item.opened().name for item in Library(store).all()}
    assert len(names) == len(BUILT_IN)
    assert names >= {f"Level {level}" for level in LEVELS}
    assert len(names) >= len(LEVELS) + 12


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_every_built_in_target_is_reliable_steerable_and_found(path, detector):
    profile, catalogue = read_profile(path), detector.catalogue
    assert Library(Store()).find(path.stem).opened() == profile
    assert len(profile.targets) >= 2
    assert profile.topics
    assert parse(profile_text(profile)) == profile
    for goal in profile.targets:
        members = catalogue.members(goal.target, profile.level)
        assert all(member.reliable and member.level <= profile.level for member in members), goal
        assert any(member.openers for member in members), goal
        right, judged = (sum(getattr(m.reliability, count) for m in members) for count in ("right", "judged"))
        assert right >= 0.7 * judged, goal
        for example in examples(catalogue, goal.target, profile.level):
            assert {hit.id for hit in detector.analyze(example.text).hits} & {member.id for member in members}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("A2", "a2+").replace("past simple", "Simple Past").replace("\n", "\r\n"),
        CLEAN.replace("- past simple: 2", "- target: past simple\n    weight: 2.0"),
        CLEAN.replace("level", "Level").replace("[café, no]", "cafe\u0301, no") + "topics:\n",
        "level: A2\ntargets:\n  past simple: 2\n  comparatives:\navoid: present perfect\nwords: [café, no]",
    ],
)
def test_other_ways_to_write_a_profile(text):
    assert parse(text) == parse(CLEAN)
    assert parse(text).words == ["café", "no"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    (path := tmp_path / "unit.yaml").write_bytes(CLEAN.encode(encoding))
    assert read_profile(path) == parse(CLEAN)


def test_a_target_is_a_topic_a_name_with_a_colon_or_an_id():
    name = load_catalogue()[787].name
    assert ":" in name
    profile = parse(f"level: B1\ntargets:\n  - 2nd conditional\n  - {name}\n  - 13")
    assert [goal.target for goal in profile.targets] == ["second conditional", 787, 13]
    assert parse(profile_text(profile)) == profile


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("level: A2\ntargets:\n  - can\n  - past simpel", 4, "Did you mean “past simple”"),
        ("level: A2\ntargts: [can]", 2, "Did you mean “targets”"),
        ("name: x\nlevel: A7", 2, "“A7” is not a level"),
        ("targets: [can]", 1, "level: A2"),
        ("level: A2\ntargets:\n  - can: -1", 3, "not a weight"),
        ("level: A2\ntargets:\n  - can\n  - Can", 4, "twice"),
        ("level: A2\nlevel: B1", 2, "twice"),
        ("level: A2\navoid:\n  - 99999", 3, "no construct 99999"),
        ("level: B1\navoid: [conditionals]\ntargets:\n  - second conditional", 4, "part of “conditionals”"),
        ("level: A2\ntargets:\n\t- can", 3, "not tabs"),
        ("level: A2\nname: Unit 5: trips", 2, "quotes"),
        ("level: A2\nwords: &a [x]\ntopics: *a", 3, "plain list"),
        ("level: A2\nwords: " + "[" * 5000, 2, "plain list"),
        ("- can", 1, "not a profile"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_names_file_line_and_remedy(text, line, advice):
    with pytest.raises(TutorError, match=f"^unit.yaml, line {line}: .*{advice}"):
        parse(text)


def test_grammar_that_cannot_be_detected_is_refused(monkeypatch, unit):
    catalogue = load_catalogue()
    monkeypatch.setitem(
        catalogue._constructs, 13, catalogue[13].model_copy(update={"unreliable": "Too alike."})
    )
    with pytest.raises(TutorError, match=r"cannot detect .* topic “comparatives”"):
        unit.with_weight(13, 1)
    assert reliability(catalogue, 13, Level.A2) == "Cannot be detected reliably. Too alike."


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from(
            [
                "level: A2",
                "targets:",
                "avoid:",
                "words:",
                "\n",
                "\n  - ",
                ": ",
                "can",
                "[",
                "]",
                "{",
                "}",
                "2",
            ]
        )
        | st.text(max_size=4)
    )
)
def test_nonsense_gets_a_message(pieces):
    try:
        assert parse("".join(pieces)).level in LEVELS
    except TutorError as error:
        assert str(error).startswith("unit.yaml, line ")


def test_ceilings_move_with_the_level_and_heavy_targets_come_first():
    plan = parse("level: A2\nword ceiling: A2\ntargets: [can, will: 3]").plan(Level.B1)
    assert (plan.level, plan.highest_words, plan.targets) == (Level.B1, Level.B1, ("will", "can"))


def test_search_offers_the_topic_first_and_its_constructs_beneath():
    found = offers(load_catalogue(), "2nd conditional")
    assert found[0] == ("second conditional", False)
    assert (1112, True) in found[1:7]


@pytest.mark.parametrize("name", ["../../escape", "CON", "7/B: «Юнит» 5", ".hidden", "???"])
def test_a_name_is_never_a_path(store, unit, name):
    saved = Library(store).save(unit.changed(name=name))
    assert saved.path.parent == store.folder / "profiles"
    assert Library(store).find(name).profile == unit.changed(name=name)


def test_saving_never_replaces_another_profile(store, unit):
    library = Library(store)
    first, second = library.save(unit.changed(name="a/b")), library.save(unit.changed(name="a:b"))
    assert first.path != second.path
    for taken in ("A/B", "Holidays"):
        with suppress(TutorError):
            library.save(unit.changed(name=taken))
    assert [item.name for item in library.all() if item.is_own] == ["a/b", "a:b"]


def test_a_change_reaches_the_classes_that_have_the_profile(store, unit, seven_b):
    library = Library(store)
    saved = library.save(unit)
    assign_profile(store, seven_b, unit.assignment())
    library.save(unit.with_weight("can", 2).changed(name="Trips"), saved)
    assignment = store.classes[seven_b.id].assignment
    assert (assignment.title, assignment.goals[-1].target) == ("Trips", "can")
    assert library.name_for_copy("Unit 5") == "Unit 6"


def test_a_broken_file_is_listed_with_its_problem(store):
    library = Library(store)
    library.save(Profile.checked({"name": "Fine", "level": "B1"}))
    (library.folder / "broken.yaml").write_text("level: Z9")
    broken, fine = library.all()[:2]
    assert broken.problem.startswith("broken.yaml, line 1")
    assert fine.opened().level == Level.B1
