import json
import shutil
from typing import get_args

import pytest
from click.testing import CliRunner

from engine.generation.request import Kind
from engine.settings import save_model
from tests.scripted import ScriptedModel
from tests.teaching.conftest import LINES, STORY, ScriptedAssessor, ScriptedCorrector
from tutor.cli import main
from tutor.commands.rows import read_message


def tutor(*args, fails=False):
    result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == fails, result.output
    return result.output if fails else result.stdout


@pytest.fixture(autouse=True)
def scripted(monkeypatch):
    monkeypatch.setattr("tutor.commands.materials.open_model", lambda _: ScriptedModel(LINES))
    monkeypatch.setattr("engine.assessment.corrector.load_corrector", lambda _: ScriptedCorrector())
    monkeypatch.setattr("engine.assessment.level.load_assessor", lambda _: ScriptedAssessor())


def test_the_week_as_a_script(tmp_path, home, homework_folder):
    (roster := tmp_path / "7b.csv").write_text(
        "Name;Level\nAna García;a1\nBen Okafor;A2\nCara Lind;B1+\n", "utf-8"
    )
    assert tutor("class", "import", "7B", roster) == "Pupils of 7B: 3 added.\n"
    tutor("profile", "new", "Unit 5", "--from", "Holidays", "--words", "ferry, tent")
    assert "- past simple: 2" in tutor("profile", "show", "unit 5")
    tutor("class", "assign", "7B", "Unit 5")
    tutor("class", "level", "7B", "Cara Lind", "b2")
    assert "B2 fixed" in tutor("class", "show", "7B")

    written = tutor(
        "material", "write", "a trip", "--profile", "Unit 5", "--level", "A1", "--level", "b1", "--words", 30
    )
    easy, hard = (line.split()[0] for line in written.splitlines())
    assert "! Avoided: present perfect" in tutor("material", "edit", easy, 1, "I have been to Rome.")
    assert "Rome" not in tutor("material", "regenerate", easy, 1)
    assert "not approved" in tutor("material", "assign", easy, "7B", fails=True)
    tutor("material", "approve", easy), tutor("material", "approve", hard)
    assert "A1: 2, B1: 1" in tutor("material", "assign", easy, "7B", "--by-level")
    tutor("material", "print", easy, tmp_path / "trip.html")
    assert (tmp_path / "trip key.html").exists()

    assert json.loads(tutor("check", STORY, "--profile", "Unit 5", "--json"))["targets"]["comparatives"] == 1
    assert "2 imported, 1 pupil not known, 1 not imported" in tutor(
        "homework", "7B", homework_folder, fails=True
    )
    assert "Corrected: Yesterday I went" in tutor("evidence", "7B", "ana garcía", "past simple")
    errors = tutor("errors", "7B")
    assert "Verb tense" in errors
    assert "Ana" not in errors
    tutor("overrule", "7B", "Ana García", "simple past", "used")
    grid = tutor("grid", "7B")
    assert "used (teacher)" in grid

    tutor("backup", tmp_path / "backup.zip")
    shutil.rmtree(home)
    tutor("restore", tmp_path / "backup.zip")
    assert tutor("grid", "7B") == grid
    assert tutor("profile", "list").startswith("A2  Unit 5")


def test_a_wrong_name_gets_a_suggestion(seven_b):
    assert "Did you mean “Holidays”" in tutor("class", "assign", "7B", "Holiday", fails=True)
    assert "Did you mean “Ben Okafor”" in tutor("class", "level", "7B", "Ben", "A1", fails=True)
    assert "Assign a profile" in tutor("grid", "7B", fails=True)


def test_a_mistyped_file_name_is_not_checked_as_english():
    assert "Cannot read Unit 5 text.docx" in tutor("check", "Unit 5 text.docx", fails=True)


def test_a_topic_may_be_the_name_of_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "music").mkdir()
    assert read_message("music") == "music"


def test_a_photo_of_homework_is_listed(seven_b, tmp_path):
    (folder := tmp_path / "work").mkdir()
    (folder / "Ana.JPG").write_bytes(b"\xff\xd8\xff\xe0\0")
    assert "Ana.JPG is a picture" in tutor("homework", "7B", folder, fails=True)


def test_every_kind_of_reading_is_offered():
    [kind] = (option for option in main.commands["read"].params if option.name == "kind")
    assert tuple(kind.type.choices) == get_args(Kind)


def test_a_models_folder_is_found_from_anywhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("mistral", "mine"):
        (tmp_path / folder).mkdir()
    assert save_model("mistral").model == "mistral"
    assert save_model("transformers:mine").model == f"transformers:{tmp_path.resolve() / 'mine'}"


def test_an_empty_name_is_nobodys(seven_b):
    assert "no pupil" in tutor("class", "assign", "7B", "Holidays", "--pupil", "", fails=True)
    assert "no class" in tutor("class", "move", "7B", "Ben Okafor", "--to", "", fails=True)


def test_a_level_is_read_as_in_a_class_list(seven_b):
    tutor("class", "level", "7B", "Ben Okafor", "b1+")
    assert "B1 fixed" in tutor("class", "show", "7B")


@pytest.mark.parametrize("command", ["backup", "class collect", "homework 7B", "profile show"])
def test_an_impossible_path_is_explained(seven_b, command):
    assert "Error: Cannot" in tutor(*command.split(), "x" * 300 + ".yaml", fails=True)


def test_a_backup_is_not_saved_over_a_class_list(seven_b, tmp_path):
    for name in ("grid.csv", "grid.xlsx"):
        tutor("grid", "7B", "--profile", "Holidays", "-o", tmp_path / name)
        assert "another kind of file" in tutor("backup", tmp_path / name, fails=True)
    tutor("backup", tmp_path / "week.bak")
    tutor("backup", tmp_path / "week.bak")
