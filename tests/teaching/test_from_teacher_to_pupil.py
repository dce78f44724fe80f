"""The teacher's engine on one computer, and the learner's real app on another."""

from engine.settings import save_model
from engine.storage.store import Store
from engine.teaching import materials
from engine.teaching.classes import assign_profile
from engine.teaching.enrolment import enrol
from engine.teaching.gradebook import open_grid
from engine.teaching.handover import collect, hand_out
from engine.teaching.roster import typed_roster
from tests.app.conftest import documents, model, model_is_down, start, surprises  # noqa: F401 (fixtures)
from tests.teaching.conftest import STORY
from tutor.paper.spreadsheet import verdicts


async def test_an_assignment_goes_out_and_evidence_comes_back(start, documents, unit, detector, tmp_path):  # noqa: F811
    school = Store(tmp_path / "school")
    seven_b = enrol(school, "7B", typed_roster("Ana A2\nBen B1")).school_class
    assign_profile(school, seven_b, unit.assignment())
    story = school.materials.add(materials.make_material("Summer", STORY, unit, unit.level, detector))
    materials.assign_material(school, materials.approve(school, story), [seven_b.id])
    folder = hand_out(school, seven_b.id, tmp_path)
    save_model("default")

    async with start(model=model_is_down) as pupil:
        await pupil.click("#bring")
        await pupil.press("tab")
        await pupil.enter(str(folder / "Ana.zip"))
        assert "Ben" not in pupil.sees
        await pupil.press("enter")
        assert "Read “Summer”" in pupil.sees
        assert "comparatives" in pupil.sees
        await pupil.press("enter")
        assert "her grandmother" in pupil.sees

    async with start("enter", "1", "down", "enter") as pupil:
        assert "past simple" in pupil.sees
        assert "comparatives" in pupil.sees
        await pupil.enter("My old bike was smaller than this one.")
        await pupil.press("escape", "escape", "7", *["down"] * 4, "enter", "enter")

    assert [name for _, name in collect(school, documents)] == ["Ana"]
    assert verdicts(open_grid(school, seven_b.id, detector.catalogue))[1:] == [
        ["Ana", "A2", "used", "used"],
        ["Ben", "B1", "no evidence", "no evidence"],
    ]
