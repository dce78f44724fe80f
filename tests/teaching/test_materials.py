import zipfile
from threading import Event

import pytest

from engine.documents import read_document
from engine.errors import TutorError
from engine.generation.loop import Writer
from engine.generation.request import Request
from engine.levels import Level
from engine.storage.bundles import export_learner, import_learner
from engine.storage.store import Store
from engine.teaching import materials
from engine.teaching.checking import check_text
from engine.teaching.classes import assign_profile
from engine.teaching.enrolment import enrol
from engine.teaching.handover import collect, hand_out
from engine.teaching.roster import typed_roster
from tests.scripted import ScriptedModel
from tests.teaching.conftest import LINES, STORY
from tutor.paper.worksheet import key_path, print_material
from tutor.services.reading import assigned_readings


def test_a_text_is_checked_against_a_profile(unit, detector):
    check = check_text(STORY.replace("than our", "than\nour"), unit.plan(), detector)
    assert check.fit.uses == {"past simple": 4, "comparatives": 1}
    [flagged] = check.fit.flagged
    assert flagged.text == "I have never seen such a magnificent tree."
    assert flagged.flags[0] == "Avoided: present perfect"
    assert ["bigger"] in check.grammar[Level.A2].values()
    second = check.fit.sentences[1]
    assert second.text == "The house was bigger than our school."
    assert [second.text[slice(*span)] for span in second.targets["comparatives"]] == ["bigger"]


def test_the_word_list_excuses_a_hard_word(unit, detector):
    text, strict = "We saw two enormous dinghies.", unit.changed(level="A1", word_ceiling="A1")
    for listed, hard in (("", {"enormous", "dinghies"}), ("enormous", {"dinghies"})):
        check = check_text(text, strict.changed(words=listed).plan(), detector)
        assert {text[slice(*span)] for span in check.fit.sentences[0].hard_words} == hard
        assert {word for words in check.words.values() for word in words} == hard


def test_a_written_material_is_a_draft_with_exercises(unit, detector):
    writer = Writer(ScriptedModel(['A Wet Day"', *LINES]), detector)
    *so_far, material = materials.write_material(
        writer, Request("a holiday", words=40), unit, Level.A1, Event()
    )
    assert so_far[-1] == f"A Wet Day\n\n{material.reading.text}"
    assert (material.reading.title, material.reading.level, material.approved) == ("A Wet Day", "A1", False)
    assert materials.material_fit(material, detector.catalogue).uses["past simple"] > 2
    assert any(exercise.kind == "gap" for exercise in material.reading.exercises)


def test_editing_changes_one_sentence_and_its_exercises(store, material, detector):
    dropped = material.reading.exercises[0]
    material = materials.approve(store, materials.drop_exercise(store, material, dropped))
    edited = materials.edit_sentence(store, material, 4, "Tom ate an apple.", detector)
    assert edited.reading.text == STORY.replace("bought a ticket", "ate an apple")
    sentences = [exercise.sentence for exercise in edited.reading.exercises]
    assert "Tom ate an apple." in sentences
    assert not {"Tom bought a ticket.", dropped.sentence} & set(sentences)
    assert edited.approved
    shorter = materials.edit_sentence(store, edited, 3, "", detector)
    assert shorter.reading.text.endswith("garden.\n\nTom ate an apple.")
    assert not materials.material_fit(shorter, detector.catalogue).flagged
    with pytest.raises(TutorError, match="just changed"):
        materials.approve(store, material)


def test_a_rewritten_sentence_keeps_its_speaker_and_needs_approving(store, unit, detector):
    talk = materials.make_material(
        "Talk", "Anna: Where is it?\nBen: I like tea.\nAnna: Good.", unit, Level.A2, detector
    )
    talk = materials.approve(store, store.materials.add(talk))
    reading = materials.with_new_sentence(talk, 1, Writer(ScriptedModel(["It is here."]), detector), Event())
    saved = materials.save_unread(store, talk, reading)
    assert (saved.reading.text, saved.approved) == (
        "Anna: Where is it?\nBen: It is here.\nAnna: Good.",
        False,
    )


def test_pupils_get_only_approved_readings_at_their_level(store, seven_b, material, unit, detector):
    def levels():
        return [
            [item.level for item in assigned_readings(store.open(pupil.id))] for pupil in store.learners()
        ]

    harder = store.materials.add(materials.make_material("Summer", STORY, unit, Level.B1, detector))
    materials.approve(store, harder)
    with pytest.raises(TutorError, match="not approved"):
        materials.assign_by_level(store, material, seven_b.id)
    assert levels() == [[], [], []]
    assert materials.assign_by_level(store, harder, seven_b.id) == {"B1": 3}
    assert materials.assign_by_level(store, materials.approve(store, material), seven_b.id) == {
        "A2": 2,
        "B1": 1,
    }
    assert levels() == [["A2"], ["A2"], ["B1"]]
    materials.approve(store, harder, False)
    assert levels() == [["A2"], ["A2"], []]


def test_files_carry_assignments_out_and_work_back(store, material, unit, tmp_path):
    school_class = enrol(store, "../7B", typed_roster("../Ana\n../Ana")).school_class
    assign_profile(store, school_class, unit.assignment())
    materials.assign_material(store, materials.approve(store, material), [school_class.id])
    folder = hand_out(store, school_class.id, tmp_path)
    assert folder.parent == tmp_path
    assert sorted(path.name for path in folder.iterdir()) == ["Ana (1).zip", "Ana (2).zip"]

    laptop = Store(tmp_path / "laptop")
    notebook = laptop.open(import_learner(laptop, folder / "Ana (2).zip").id)
    assert (notebook.assignment().title, assigned_readings(notebook)[0].text) == ("Unit 5", STORY)
    notebook.update(interests=["chess"])
    export_learner(notebook, folder / "Ana (2).zip")
    (folder / "A broken one.zip").write_text("no")
    assert hand_out(store, school_class.id, tmp_path) != folder
    assert [isinstance(outcome, TutorError) for _, outcome in collect(store, folder)] == [True, False, False]
    assert [pupil.interests for pupil in store.learners()] == [[], ["chess"]]


def test_the_key_is_separate_and_has_every_answer(material, detector, tmp_path):
    print_material(material, detector.catalogue, path := tmp_path / "sheet.docx")
    sheet, key = read_document(path), read_document(key_path(path))
    assert STORY in sheet
    gaps = [exercise for exercise in material.reading.exercises if exercise.kind == "gap"]
    assert gaps
    for gap in gaps:
        assert gap.sentence not in sheet.replace(STORY, "")
        assert gap.sentence in key.replace(STORY, "")


def test_markup_stays_text_on_paper(unit, detector, tmp_path):
    text = "We typed <script>alert(1)</script> & {{ 7 * 7 }}\x07 yesterday."
    material = materials.make_material("</title><b>", text, unit.changed(name="<i>"), Level.A2, detector)
    print_material(material, detector.catalogue, page := tmp_path / "sheet.html")
    for html in (page.read_text(), key_path(page).read_text()):
        assert not any(tag in html for tag in ("<script", "<b>", "<i>"))
        assert "&lt;script&gt;alert(1)&lt;/script&gt; &amp; {{ 7 * 7 }}" in html
    print_material(material, detector.catalogue, word := tmp_path / "sheet.docx")
    assert b"&lt;script&gt;" in zipfile.ZipFile(word).read("word/document.xml")
