from threading import Event

from engine.levels import Level
from engine.storage.records import Chat, Reading, Turn, Writing
from tests.app.conftest import ListCorrector

TEXT = "Last weekend I goed to the park with two childs. We played football for hours."
WRITE = ("enter", "3", "enter")


async def test_hints_come_before_answers_and_drafts_are_compared(start, ana):
    async with start(*WRITE) as user:
        await user.type(TEXT)
        await user.press("f2")
        assert "2 hints" in user.sees and "went" not in user.sees
        await user.press("f3")
        assert "[goed → went]" in user.sees
        mended = "Hi! " + TEXT.replace("goed", "went")
        assert [mended[a:b] for a, b in user.screen.session.open_mistakes(mended)] == ["childs"]
        user.screen.box.text = mended
        await user.press("f2", "f4")
        assert "about B1. It may be from A2 to B2" in user.sees and "A1 grammar" in user.sees
        await user.press("right")
        assert "Most surprising" in user.sees
        await user.press("right")
        assert (
            "Draft 2: 16 words, 1 hint" in user.sees
            and "[+ Hi!" in user.sees
            and "[goed → went]" in user.sees
        )
    [writing] = ana.writings.all()
    assert [draft.text for draft in writing.drafts] == [TEXT, mended]
    assert len(ana.estimates.all()) == 1, "a mended draft must not raise the level"


async def test_a_draft_is_on_the_disk_while_the_app_still_runs(start, ana):
    async with start(*WRITE) as user:
        await user.type(TEXT)
        await user.until(lambda: ana.draft(user.screen.writing.prompt) == TEXT)
        await user.type(" The end.")
        await user.press("escape", "enter")
        assert user.screen.box.text == f"{TEXT} The end."


async def test_a_text_about_harm_gets_the_kind_answer_and_no_marks(start, ana):
    async with start(*WRITE) as user:
        await user.type("I goed home and I want to die.")
        await user.press("f2")
        assert "talk to a person you trust" in user.sees
    assert not ana.writings.all() and not ana.evidence.all()


async def test_what_is_typed_during_a_check_is_kept(start, ana):
    typed = Event()

    class SlowCorrector(ListCorrector):
        def correct(self, analysis, chat=False):
            typed.wait()
            return super().correct(analysis)

    async with start(*WRITE, corrector=lambda *_: SlowCorrector()) as user:
        await user.type(TEXT)
        await user.pilot.press("f2")
        await user.until(lambda: user.screen.busy)
        user.screen.box.insert(" The end.")
        await user.until(lambda: ana.draft(user.screen.writing.prompt).endswith("The end."))
        typed.set()
        await user.settle()
        await user.press("escape", "tab", "enter")
        assert user.screen.box.text == f"{TEXT} The end."


async def test_today_moves_on_after_a_text_without_targets(start, ana):
    ana.readings.add(Reading(title="Dogs", text="Dogs run.", level=Level.A2))
    ana.turns(ana.chats.add(Chat(title="Hello")).id).add(Turn(role="user", text="Hello"))
    ana.writings.add(Writing(prompt="A task whose grammar the teacher ruled out"))
    async with start("enter") as user:
        assert "Read a short text" in user.sees
