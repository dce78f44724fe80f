import re

import pytest

from engine.assessment.results import Assessment, Correction, Edit
from engine.grammar.detector import load_detector
from engine.levels import Level
from engine.storage.store import Store
from engine.teaching.enrolment import enrol
from engine.teaching.homework import Marker
from engine.teaching.materials import make_material
from engine.teaching.profile import Profile
from engine.teaching.roster import typed_roster

STORY = (
    "Last summer Anna visited her grandmother. The house was bigger than our school. "
    "We played football in the garden.\n\nI have never seen such a magnificent tree. Tom bought a ticket."
)
LINES = [
    "We walked to the beach.",
    "The sea was colder than the pool.",
    "My brother found a small boat.",
    "Then the rain started.",
    "Mum cooked fish for dinner.",
    "Everybody slept very well.",
    "The next day was warmer.",
]


class ScriptedCorrector:
    def correct(self, analysis, chat=False):
        edits = [
            Edit(*found.span(), "went", "R:VERB:TENSE", "Verb tense", "Why.", "Look.", "past simple", 0.9)
            for found in re.finditer(r"(?<=Yesterday I )go\b", analysis.text)
        ]
        return Correction(analysis.text, tuple(edits), ())


class ScriptedAssessor:
    def assess(self, analysis, tutor_texts=()):
        from engine.assessment.level import NOT_ENGLISH

        reason = NOT_ENGLISH if "¿" in analysis.text else None
        return Assessment(Level.B2, 3, Level.B1, Level.C1, 0.5, 50, reason, 4, (), (), {})


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def detector():
    return load_detector()


@pytest.fixture
def marker(detector):
    return lambda: Marker(detector, ScriptedCorrector(), ScriptedAssessor())


@pytest.fixture
def unit():
    fields = {"name": "Unit 5", "level": "A2", "targets": ["past simple", "comparatives"]}
    return Profile.checked(fields | {"avoid": ["present perfect"], "topics": ["a holiday"]})


@pytest.fixture
def seven_b(store):
    return enrol(store, "7B", typed_roster("Ana García A1\nBen Okafor A2\nCara Lind B2")).school_class


@pytest.fixture
def material(store, unit, detector):
    return store.materials.add(make_material("Summer", STORY, unit, Level.A2, detector))


@pytest.fixture
def homework_folder(tmp_path):
    folder = tmp_path / "homework"
    folder.mkdir()
    (folder / "ana_garcia.txt").write_text("Yesterday I go to the beach with Ben. It is very hot there.")
    (folder / "Ben unit 5.md").write_text("We *visited* London last year. It is bigger than my town.")
    (folder / "essay.txt").write_text("I played tennis on Monday with my sister.")
    (folder / "Cara Lind.docx").write_bytes(b"not a Word file")
    return folder
