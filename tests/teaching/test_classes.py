import openpyxl
import pytest

from engine.errors import TutorError
from engine.learning.targets import next_targets, plan_for
from engine.levels import Level
from engine.storage.store import Store
from engine.teaching import classes
from engine.teaching.enrolment import enrol
from engine.teaching.roster import read_roster, typed_roster

CLEAN = "Name,Level\nJosé Núñez,B1\nZoë O'Neil,A2\nAna García,\n"
PUPILS = [("José Núñez", Level.B1), ("Zoë O'Neil", Level.A2), ("Ana García", None)]


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "list.csv").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return read_roster(path, "7B")

    return read


def pupils(store):
    return [(pupil.name, pupil.fixed_level) for pupil in store.learners()]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\nStudents;\nClass 7B, autumn;\n;\n"
        + CLEAN.replace(",", ";").replace("\n", "\n;\n\n")
        + "Total;3\n",
        CLEAN.replace("B1", " b1+ ").replace("García,", "García,n/a").replace("é", "e\u0301"),
        'No.,Surname,First name,CEFR,Notes\n1,Núñez,José,B1,"a, b"\n2,O\'Neil,Zoë,A2,\n3,García,Ana,,\n',
        "Name;Vorname;Niveau\nNúñez;José;B1\nO'Neil;Zoë;A2\nGarcía;Ana;\n",
        "Class,Student name,Level\n7b,José Núñez,B1\n8A,Tom,C1\n7B,Zoë O'Neil,A2\n7B,Ana García\n",
    ],
)
def test_a_list_as_teachers_save_it(read, content):
    assert [(line.name, line.level) for line in read(content)] == PUPILS


def test_other_scripts_commas_in_names_and_no_headings(read):
    assert [line.name for line in read("Name\n李明\nGarcía, Ana\nفاطمة\n")] == [
        "李明",
        "García, Ana",
        "فاطمة",
    ]
    assert [(line.name, line.level) for line in read("Ана;b1\nBo;A1")] == [("Ана", "B1"), ("Bo", "A1")]


def test_a_pupil_is_not_taken_for_a_total_or_a_comment(read):
    lines = read("Surname,First name,Level\nSum,Wai Man,A2\nLi,Bo,\nSum,2,")
    assert [line.name for line in lines] == ["Wai Man Sum", "Bo Li"]
    lines = read("ID,Name\n# exported today\n#101,Ana\n#N/A,Ben\n-,Cara\n-,Dan")
    assert [(line.name, line.id) for line in lines] == [
        ("Ana", "#101"),
        ("Ben", ""),
        ("Cara", ""),
        ("Dan", ""),
    ]


def test_a_workbook_with_a_title_and_a_sheet_for_each_class(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name"]), book.active.append(["Tom"])
    sheet = book.create_sheet("7b")
    for row in (
        ["Autumn term"],
        [],
        [None, "ID", "Name", "Level"],
        *([None, n, *row] for n, row in enumerate(PUPILS, 7)),
    ):
        sheet.append(row)
    book.save(path := tmp_path / "list.xlsx")
    assert [(line.name, line.level) for line in read_roster(path, "7B")] == PUPILS
    with pytest.raises(TutorError, match="several sheets: Sheet, 7b"):
        read_roster(path, "9C")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Name,Level\nAna,A2\nBen,good", "row 3: “good” is not a level"),
        ("Name,Level\nAna,A2/B1", "row 2: “A2/B1” is not a level"),
        ("Name,Level\n,A2", "row 2: the name is missing"),
        ("Name,Level\nGarcía, Ana,A2", "row 2 does not fit the headings"),
        ('Name,Level\n"Ana,A2\nBen,B1\n', "quotation mark"),
        ("Name,English\nAna,A2\nBen,b1+", "column 2 .“English”. seems to hold levels"),
        ("Name,Level\nAna,A2\nBen,B1\n\nPrinted on 5 May", "row 5 stands apart"),
        ("Ana\nBen", "no column headed “Name”"),
        ("Name,Class\nAna,8A\nBen,8B", "several classes: 8A, 8B"),
        ("Name,Level\n", "no pupils"),
        ("", "no pupils"),
        (b"PK\3\4junk", "damaged"),
        ("Name\n" + "Ana\n" * 2001, "more than 2,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unclear_list_gets_a_message(read, content, message):
    with pytest.raises(TutorError, match=message):
        read(content)


def test_importing_twice_adds_nobody_and_namesakes_stay_apart(store, read):
    enrol(store, "7B", read("Name,Level\nAna,A1\nAna,B1\nBen Li,A2"))
    before = store.learners()
    again = enrol(store, "7b", read('Name,Level\n"LI, Ben",A2\nAna,B1\nana,A1'))
    assert (str(again), store.learners()) == ("Pupils of 7B: 3 already here.", before)
    assert list(classes.labels(before).values()) == ["Ana (1)", "Ana (2)", "Ben Li"]
    assert enrol(store, "7B", typed_roster("Ana\nAna\nAna")).added == 1
    assert enrol(store, "8A", typed_roster("Ana")).added == 1


def test_the_schools_ids_tell_namesakes_apart(store, read):
    enrol(store, "7B", read("ID,Name\n0041,Ana"))
    assert enrol(store, "7B", read("ID,Name\n42,Ana")).added == 1
    assert enrol(store, "7B", read("ID,Name\n42.0,Ana")).added == 0
    assert enrol(store, "7B", read("ID,Name\n42,Ana\n41,Ana Ruiz")).added == 0
    with pytest.raises(TutorError, match="“41” is Ben here, but Ana in the class"):
        enrol(store, "7B", read("ID,Name\n41,Ben"))


def test_an_old_list_undoes_no_change_by_hand(store, read):
    school_class = enrol(store, "7B", read("Name,Level\nAna,A1")).school_class
    ana = classes.find_pupil(store, school_class.id, "ana")
    classes.fix_level(store, ana.id, Level.B1)
    store.open(ana.id).update(name="Annie")
    enrol(store, "7B", read("Name,Level\nAna,A1"))
    assert pupils(store) == [("Annie", Level.B1)]
    enrol(store, "7B", read("Name,Level\nAna,B2"))
    assert pupils(store) == [("Annie", Level.B2)]


@pytest.mark.parametrize("name", ["7B", "New"])
def test_a_failed_import_changes_nothing(store, seven_b, monkeypatch, name):
    before, add = (pupils(store), store.classes.all()), Store.add_learner

    def fills_the_disk(self, learner):
        if learner.name == "Eve":
            raise TutorError("The disk is full.")
        return add(self, learner)

    monkeypatch.setattr(Store, "add_learner", fills_the_disk)
    with pytest.raises(TutorError, match="full"):
        enrol(store, name, typed_roster("Ana García C1\nDan\nEve"))
    assert (pupils(store), store.classes.all()) == before


def test_assignments_steer_a_pupil(store, seven_b, unit, detector):
    ana, ben, _ = store.learners(seven_b.id)
    classes.assign_profile(store, seven_b, unit.assignment())
    classes.assign_profile(store, ben, unit.changed(targets=["going to"], words=["ferry"]).assignment())
    found = {
        pupil.id: [
            item.target
            for item in next_targets(store.open(pupil.id), detector.catalogue)
            if item.reason == "teacher"
        ]
        for pupil in (ana, ben)
    }
    assert found == {ana.id: ["past simple", "comparatives"], ben.id: ["going to"]}
    plan = plan_for(store.open(ben.id), found[ben.id])
    assert (plan.level, plan.avoid, plan.words) == (Level.A2, ("present perfect",), ("ferry",))


def test_deleting_a_class_frees_its_pupils(store, seven_b):
    classes.delete_class(store, seven_b.id)
    assert [(pupil.level, pupil.fixed_level, pupil.class_id) for pupil in store.learners()] == [
        (level, None, None) for level in ("A1", "A2", "B2")
    ]
