import socket
import subprocess
import sys

from engine.errors import TutorError
from engine.learning import wordnet
from engine.levels import Level
from engine.settings import load_settings
from engine.storage.records import Learner
from engine.storage.store import Store

FIVE_SENTENCES = "I am Ana. I like football. Last weekend I goed to the park. We played. It was fun."


async def test_a_new_learner_is_placed_can_change_the_level_and_gets_one_next_step(start, home):
    async with start("enter") as user:
        await user.press("enter", "enter", "enter")
        assert "Please type your name" in user.sees
        for answer in ("Ana [/b]", "Spanish", "football,  music"):
            await user.enter(answer)
        await user.type("I am Ana.")
        await user.press("f2")
        assert "too little to judge" in user.sees
        await user.type(FIVE_SENTENCES)
        await user.press("f2")
        assert "I think your level is B1" in user.sees
        await user.press("up", "enter")
        assert "What you write stays here" in user.sees
        await user.press("enter", "enter")
        assert "Hello, Ana [/b]!" in user.sees and "Read a short text" in user.sees
    [learner] = Store(home).learners()
    assert (learner.level, learner.first_language) == (Level.A2, "Spanish")
    assert learner.interests == ["football", "music"]
    assert len(Store(home).open(learner.id).estimates.all()) == 1


async def test_without_a_network_a_learner_chooses_their_own_level(start, ana):
    def offline(on_progress, stop):
        raise TutorError("Check the internet connection.")

    ana.update(level_decided=None)
    async with start("enter", "enter", assessor=offline) as user:
        await user.type(FIVE_SENTENCES)
        await user.press("f2")
        assert "Check the internet connection." in user.sees and user.screen.box.text == FIVE_SENTENCES
        await user.click("#skip")
        await user.press("down", "enter")
        assert user.place == "TodayScreen" and ana.learner.level is Level.B1


async def test_the_dictionary_is_fetched_before_the_first_reading(start, ana, tmp_path, monkeypatch):
    fetched = []
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    monkeypatch.setattr(wordnet, "INSTALLED", tmp_path / "none")
    monkeypatch.setattr(wordnet, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(wordnet, "_download", lambda folder, *_: fetched.append(folder.name))
    async with start("enter") as user:
        await user.until(lambda: fetched)
        assert user.place == "TodayScreen" and fetched[0] == "wordnet-3.0"


async def test_a_server_elsewhere_is_named_and_agreed_to_before_it_is_used(start, ana):
    async with start("enter", "7", "down", "down", "down", "enter", "down", "down", "enter") as user:
        await user.type("https://school.example/v1")
        assert "it is sent to school.example" in user.sees
        await user.click("#use")
        await user.press("enter")
        assert load_settings().model == "default"
        await user.click("#use")
        await user.click("#agree")
        assert load_settings().model == "https://school.example/v1"
        await user.press("escape")
        assert "it is sent to school.example" in user.sees


async def test_the_connection_test_names_a_dead_server_and_saves_nothing(start, ana):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        async with start("enter", "7", "down", "down", "down", "enter", "down", "down", "enter") as user:
            await user.type(f"http://127.0.0.1:{unanswered.getsockname()[1]}/v1")
            await user.click("#test")
            assert user.screen.status.note.startswith("!") and "127.0.0.1" in user.screen.status.note
    assert load_settings().model == "default"


async def test_a_pupil_finds_their_name_in_a_long_list_and_namesakes_differ(start, ana, home):
    for name in [*"BCDEFGHI", "Zoe", "Zoe"]:
        Store(home).add_learner(Learner(name=name))
    async with start() as user:
        await user.type("zo")
        assert "Zoe (1)" in user.sees and "Zoe (2)" in user.sees and "Ana" not in user.sees
        await user.press("enter", "enter")
        assert "Hello, Zoe!" in user.sees


def test_the_first_screen_needs_nothing_heavy():
    heavy = ["spacy", "torch", "onnxruntime", "openai", "huggingface_hub", "wordfreq"]
    code = f"""
import sys, tutor.app
from engine.grammar.catalogue import load_catalogue
print([name for name in {heavy} if name in sys.modules], load_catalogue.cache_info().currsize)"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[] 0"
