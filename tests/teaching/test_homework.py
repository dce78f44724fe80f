import csv
from pathlib import PurePath
from threading import Event

import openpyxl
import pytest

from engine.errors import Stopped
from engine.learning.grid import cell_sentences
from engine.storage.records import Learner
from engine.teaching import materials
from engine.teaching.authors import Authors
from engine.teaching.classes import assign_profile, register
from engine.teaching.enrolment import enrol
from engine.teaching.gradebook import open_grid, rule
from engine.teaching.homework import State, collect_homework, forget_homework, mark_homework
from engine.teaching.roster import typed_roster
from tests.teaching.conftest import STORY
from tutor.paper.spreadsheet import export_grid, verdicts

NAMES = [
    "Ana García",
    "Ana Ruiz",
    "Ben Okafor",
    "Will",
    "Zoë O'Neil",
    "李明",
    "Иван Петров",
    "Pupil 1",
    "Pupil 12",
]
PUPILS = [
    *(Learner(id=name, name=name) for name in NAMES),
    Learner(id="first Li", name="Li Wei", roster_key="id:1041"),
    Learner(id="second Li", name="Li Wei", roster_key="id:1042"),
]


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("ana_garcia_unit5.txt", "", ["Ana García"]),
        ("GARCÍA, Ana - My holiday.docx", "", ["Ana García"]),
        ("AnaRuizHomework.txt", "", ["Ana Ruiz"]),
        ("ruizana_4711_essay.txt", "", ["Ana Ruiz"]),
        ("Ben Okafor_123_assignsubmission_file_/essay.txt", "", ["Ben Okafor"]),
        ("week 2/ben (1).txt", "", ["Ben Okafor"]),
        ("Ana R.txt", "", ["Ana Ruiz"]),
        ("zoe oneil.txt", "", ["Zoë O'Neil"]),
        ("李明的作业.txt", "", ["李明"]),
        ("петров.txt", "", ["Иван Петров"]),
        ("pupil 12 text 1.txt", "", ["Pupil 12"]),
        ("Li Wei 1042.txt", "", ["second Li"]),
        ("1041.txt", "", ["first Li"]),
        ("Ben Okafor - What I will do.txt", "", ["Ben Okafor"]),
        ("essay.txt", "Name: Ana Ruiz\nI like it.", ["Ana Ruiz"]),
        ("Ana.txt", "", ["Ana García", "Ana Ruiz"]),
        ("Li Wei (2).txt", "", ["first Li", "second Li"]),
        ("Ana Ruiz/Ben Okafor.txt", "", ["Ana Ruiz", "Ben Okafor"]),
        ("Ben Smith.txt", "", []),
        ("My trip with Ben.txt", "", []),
        ("What I will do.txt", "", []),
        ("essay.txt", "Dear Ben,\nI like it.", []),
    ],
)
def test_whose_file_it_is(path, text, expected):
    assert [pupil.id for pupil in Authors(PUPILS).of(PurePath(path), text)] == expected


@pytest.fixture
def run(store, seven_b, unit, marker):
    assign_profile(store, seven_b, unit.assignment())

    def run(source, marker=marker, **options):
        found = collect_homework(store, seven_b.id, source, lambda _: None, Event(), **options)
        return {item.name: item for item in mark_homework(store, found, marker, lambda _: None, Event())}

    return run


@pytest.fixture
def table(store, seven_b, detector):
    return lambda: [row[2:] for row in verdicts(open_grid(store, seven_b.id, detector.catalogue))[1:]]


def test_one_bad_file_does_not_stop_the_rest(run, table, homework_folder, store, seven_b):
    (homework_folder / "Cara.txt").write_text("¿Dónde está la playa?")
    (homework_folder / "Cara 2.txt").write_text(" \n")
    (homework_folder / "Cara 3.pdf").write_text("%PDF")
    found = run(homework_folder)
    assert [name for name, item in found.items() if item.state is State.IMPORTED] == [
        "Ben unit 5.md",
        "ana_garcia.txt",
    ]
    assert found["essay.txt"].state is State.UNCLAIMED
    assert all(item.note and item.state is State.FAILED for name, item in found.items() if "Cara" in name)
    assert table() == [
        ["tried with an error", "no evidence"],
        ["used", "used"],
        ["no evidence", "no evidence"],
    ]
    assert register(store, seven_b.id)[0][1][1:3] == ["A1 fixed", "B1–C1 from 1 text"]


def test_importing_again_loads_nothing_and_keeps_verdicts(run, table, homework_folder, store, detector):
    ana, ben, cara = store.learners()
    run(homework_folder)
    run(homework_folder / "essay.txt", author=cara)
    rule(store, ana.id, cell_sentences(store, ana.id, "past simple", detector.catalogue)[0], "used")
    rule(store, ben.id, "comparatives", "none")
    again = run(homework_folder, marker=pytest.fail)
    assert [item.state for item in again.values()].count(State.KNOWN) == 3
    assert table() == [["used", "no evidence"], ["used", "no evidence (teacher)"], ["used", "no evidence"]]
    rule(store, ben.id, "comparatives", "undo")
    forget_homework(store, cara.id, store.open(cara.id).evidence.all()[0].id)
    assert table()[1:] == [["used", "used"], ["no evidence", "no evidence"]]


def test_a_copied_reading_is_no_evidence_and_harm_is_pointed_out(run, store, seven_b, material, tmp_path):
    materials.assign_material(store, materials.approve(store, material), [seven_b.id])
    (tmp_path / "Ben.txt").write_text(STORY)
    (tmp_path / "Cara.txt").write_text("I am scared to go home because my father hits me.")
    assert "only copies" in run(tmp_path / "Ben.txt")["Ben.txt"].note
    assert "read this one yourself" in run(tmp_path / "Cara.txt")["Cara.txt"].note


def test_stopping_keeps_what_was_marked(store, seven_b, marker, homework_folder):
    stop, steps = Event(), []
    found = collect_homework(store, seven_b.id, homework_folder, lambda _: None, stop)
    with pytest.raises(Stopped):
        for _ in mark_homework(store, found, marker, steps.append, stop):
            stop.set()
    assert [(step.done, step.total) for step in steps] == [(0, 2)]
    assert sum(len(store.open(pupil.id).evidence.all()) for pupil in store.learners()) == 1


def test_names_stay_text_in_spreadsheets(store, detector, tmp_path):
    names = ["+Bo", "=SUM(A1:A9)", "@Al;=cmd", "Zoë 李"]
    school_class = enrol(store, "7B", typed_roster("\n".join(names))).school_class
    grid = open_grid(store, school_class.id, detector.catalogue, ["can"])
    export_grid(grid, tmp_path / "grid.xlsx")
    cells = openpyxl.load_workbook(tmp_path / "grid.xlsx")["Grid"]["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]
    export_grid(grid, tmp_path / "grid.csv")
    rows = list(csv.reader((tmp_path / "grid.csv").read_text("utf-8").splitlines()))
    assert [row[0] for row in rows] == ["\ufeffPupil", "'+Bo", "'=SUM(A1:A9)", "'@Al;'=cmd", "Zoë 李"]
