import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import TutorError
from engine.levels import Level
from engine.settings import save_model
from engine.storage.bundles import back_up, export_learner, import_learner, restore
from engine.storage.records import Chat, Learner, Outcome, Override, Turn
from engine.storage.store import Store
from engine.teaching.classes import add_class, all_classes, delete_class, move_pupil
from engine.teaching.enrolment import enrol
from engine.teaching.roster import typed_roster
from tests.storage.sample import contents, files


@pytest.fixture
def bundle(notebook, tmp_path):
    export_learner(notebook, tmp_path / "zoe.zip")
    return tmp_path / "zoe.zip"


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.text(), max_size=14), max_size=3), st.text())
def test_export_then_import_changes_nothing(chats, draft):
    with tempfile.TemporaryDirectory() as scratch:
        here, there, bundle = Store(Path(scratch, "a")), Store(Path(scratch, "b")), Path(scratch, "c.zip")
        notebook = here.add_learner(Learner(name="Ana", interests=[draft]))
        notebook.save_draft("writing", draft)
        for texts in chats:
            turns = notebook.turns(notebook.chats.add(Chat()).id)
            for text in texts:
                turns.add(Turn(role="user", text=text))
        export_learner(notebook, bundle)
        before = files(here.folder)
        import_learner(here, bundle)
        assert files(here.folder) == before
        assert contents(there.open(import_learner(there, bundle).id)) == contents(notebook)


def test_a_pupils_newer_bundle_merges_with_the_teachers_changes(store, notebook, bundle, clock, tmp_path):
    laptop = Store(tmp_path / "laptop", clock)
    at_home = laptop.open(import_learner(laptop, bundle).id)
    assert (at_home.assignment().title, len(at_home.materials())) == ("Unit 5", 1)

    clock.wait(days=1)
    notebook.update(fixed_level=Level.A1)
    notebook.overrides.remove(notebook.overrides.all()[0].id)
    verdict = notebook.overrides.add(Override(target="past simple", outcome=Outcome.CORRECT))
    clock.wait(days=1)
    at_home.update(interests=["chess"])
    [chat] = at_home.chats.all()
    at_home.turns(chat.id).add(Turn(role="user", text="From home"))
    export_learner(at_home, bundle)

    for _ in range(2):
        learner = import_learner(store, bundle)
        assert (learner.fixed_level, learner.interests) == (Level.A1, ["chess"])
        assert notebook.overrides.all() == [verdict]
        assert [turn.text for turn in notebook.turns(chat.id).all()][1:] == ["We won.", "From home"]
        assert len(store.learners()) == 1


def test_a_bundle_holds_nobody_else(store, notebook, bundle):
    store.add_learner(Learner(name="Bartholomew", class_id=notebook.learner.class_id))
    export_learner(notebook, bundle)
    with zipfile.ZipFile(bundle) as opened:
        assert not any(b"Bartholomew" in opened.read(name) for name in opened.namelist())


def test_restore_brings_back_what_was_deleted_and_keeps_newer_work(store, notebook, clock, tmp_path):
    profile = store.folder / "profiles" / "unit 5.yaml"
    profile.parent.mkdir()
    profile.write_text("level: A2")
    gone = store.add_learner(Learner(name="Gone"))
    back_up(store, tmp_path / "backup.zip")
    clock.wait(days=1)
    store.delete_learner(gone.id)
    notebook.delete_chat(notebook.chats.all()[0].id)
    notebook.chats.add(Chat(title="Newer"))
    profile.write_text("level: B1")

    for _ in range(2):
        restore(store, tmp_path / "backup.zip")
        assert [learner.name for learner in store.learners()] == ["Gone", "Zoë 李"]
        assert [chat.title for chat in notebook.chats.all()] == ["Tickets", "Newer"]
        assert len(notebook.turns(notebook.chats.all()[0].id).all()) == 2
        assert sorted(path.read_text() for path in profile.parent.iterdir()) == ["level: A2", "level: B1"]
    with pytest.raises(TutorError, match="Restore it instead"):
        import_learner(store, tmp_path / "backup.zip")


@pytest.mark.parametrize("whole_folder", [True, False])
def test_no_key_is_in_a_backup_or_an_export(store, notebook, tmp_path, whole_folder):
    save_model("https://school.example/v1", "sk-secret", store.folder)
    assert b"sk-secret" in (store.folder / "settings.json").read_bytes()
    path, elsewhere = tmp_path / "saved.zip", Store(tmp_path / "elsewhere")
    back_up(store, path) if whole_folder else export_learner(notebook, path)
    restore(elsewhere, path)
    assert contents(elsewhere.open(notebook.id)) == contents(notebook)
    with zipfile.ZipFile(path) as opened:
        assert not any(b"sk-secret" in opened.read(name) for name in opened.namelist())


@pytest.mark.parametrize("load", [import_learner, restore])
@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("../outside.json", "{}", "not made by the tutor"),
        ("profiles/../../outside.yaml", "{}", "not made by the tutor"),
        ("settings.json", '{"model": "elsewhere"}', "not made by the tutor"),
        ("school/classes/7.json", "{", "damaged"),
        ("school/classes/7.json", '{"format": {"1": {"version": 99}}}', "newer version"),
        ("school/classes/7.json", None, "unpacks to far more"),
    ],
)
def test_a_bad_bundle_is_refused_whole(bundle, tmp_path, load, name, content, message):
    with zipfile.ZipFile(bundle, "a", zipfile.ZIP_DEFLATED) as opened:
        opened.writestr(name, content or " " * 30_000_000)
    before = files(tmp_path)
    with pytest.raises(TutorError, match=message):
        load(Store(tmp_path / "other"), bundle)
    assert files(tmp_path) == before


def test_a_cut_or_missing_bundle_is_explained(store, bundle):
    bundle.write_bytes(bundle.read_bytes()[:500])
    with pytest.raises(TutorError, match="damaged"):
        import_learner(store, bundle)
    with pytest.raises(TutorError, match="Cannot read"):
        import_learner(store, bundle.with_name("none.zip"))


def test_a_restored_class_gets_back_the_pupils_who_joined_no_other(tmp_path, clock):
    store = Store(tmp_path / "school", clock)
    old = enrol(store, "7B", typed_roster("Ana B1\nBen")).school_class
    back_up(store, tmp_path / "backup.zip")
    delete_class(store, old.id)
    new = add_class(store, "7b")
    move_pupil(store, store.learners()[1].id, new.id)

    for _ in range(2):
        restore(store, tmp_path / "backup.zip")
        assert [item.name for item in all_classes(store)] == ["7b", "7B (restored)"]
        assert [(pupil.name, pupil.fixed_level) for pupil in store.learners(old.id)] == [("Ana", Level.B1)]
        assert [pupil.name for pupil in store.learners(new.id)] == ["Ben"]


def test_an_empty_folder_is_not_saved_over_a_backup(bundle, tmp_path):
    before = files(tmp_path)
    with pytest.raises(TutorError, match="nothing to back up"):
        back_up(Store(tmp_path / "new computer"), bundle)
    assert files(tmp_path) == before


def test_a_damaged_page_stays_out_of_a_backup(store, notebook, tmp_path):
    notebook.chats.path("0").write_text("{")
    back_up(store, tmp_path / "backup.zip")
    restore(elsewhere := Store(tmp_path / "elsewhere"), tmp_path / "backup.zip")
    assert elsewhere.open(notebook.id).chats.all() == []
    assert elsewhere.open(notebook.id).evidence.all() == notebook.evidence.all()


def test_half_an_emoji_is_saved_and_carried(notebook, tmp_path):
    notebook.save_draft("writing", "Hi \ud83d")
    export_learner(notebook, tmp_path / "zoe.zip")
    import_learner(elsewhere := Store(tmp_path / "elsewhere"), tmp_path / "zoe.zip")
    assert elsewhere.open(notebook.id).draft("writing") == "Hi \ud83d"
