"""The real embedded path, on the 135M model."""

import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest

from engine.errors import Stopped, TutorError
from engine.models.chat_format import ChatFormat
from engine.models.embedded.location import converted_folder
from engine.models.interface import Branch, Message, Prompt, Sampling
from engine.models.loading import load_model
from engine.settings import Settings

SYSTEM = Message("system", "You are a friendly English tutor.")
GREEDY = Sampling(temperature=0, max_tokens=20)


def asking(text, written=""):
    return Prompt((SYSTEM, Message("user", text)), written)


def write(model, prompt, branches=None, sampling=GREEDY, cut=lambda text: None):
    candidates = model.propose(prompt, branches or [Branch()], sampling, cut, Event())
    return sorted(candidates, key=lambda candidate: candidate.branch)


def test_it_answers_a_question(small_model, first_sentence):
    prompt = Prompt((Message("user", "What is the capital of France?"),))
    [answer] = write(small_model, prompt, cut=first_sentence)
    assert "Paris" in answer.text
    assert answer.ending in ("cut", "message")


def test_scores_stay_close_to_the_original_models(small_model, small_name):
    original = load_model(Settings(threads=1).choosing(f"transformers:{small_name}"))
    openers = ["You could go for a walk in the park.", "You should read a good book.", "Have you ever been?"]
    prompt = asking("What can I do on Sunday?")
    ours, theirs = (np.concatenate(m.score(prompt, openers, Event())) for m in (small_model, original))
    assert np.abs(ours - theirs).mean() < 0.6
    assert np.corrcoef(ours, theirs)[0, 1] > 0.93


def test_layers_without_rotation_score_as_the_original_s_do(tiny_smollm3, tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_CACHE", str(tmp_path / "cache"))
    models = [load_model(Settings(threads=1, model=f"{way}{tiny_smollm3}")) for way in ("", "transformers:")]
    ours, theirs = (m.score(asking("Hi"), ["the weather in the north"], Event())[0] for m in models)
    assert converted_folder(str(tiny_smollm3)).exists()
    assert np.corrcoef(ours, theirs)[0, 1] > 0.97


def test_a_template_may_mark_replies_and_is_told_not_to_think(tiny_smollm3):
    chat = ChatFormat(tiny_smollm3)
    text = b"".join(chat.pieces[token] for token in chat.prompt(Prompt((Message("user", "Hi"),))))
    assert text.strip() == b"Hi"


def test_candidates_do_not_see_each_other(small_model):
    prompt = asking("Tell me about your pets.")
    openers = ["My cat sleeps all day", "My dog runs very fast", "I have no pets"]
    together = small_model.score(prompt, openers, Event())
    for opener, scores in zip(openers, together, strict=True):
        fresh = load_model(Settings(threads=1).choosing(small_model.name))
        assert fresh.score(prompt, [opener], Event())[0] == pytest.approx(scores, abs=0.15)


def test_the_same_seed_gives_the_same_text(small_model):
    def texts(seed):
        sampling = Sampling(seed=seed, max_tokens=8, temperature=1.2)
        return [c.text for c in write(small_model, asking("Tell me a story."), [Branch()] * 3, sampling)]

    assert texts(1) == texts(1) != texts(-2)
    assert len(set(texts(1))) > 1


def test_a_scored_opener_is_not_processed_again(small_model, watch):
    prompt = asking("I like swimming.")
    passes = watch(small_model)
    scores = small_model.score(prompt, ["Have you ever", "Have you been"], Event())
    [candidate] = write(small_model, prompt, [Branch("Have you ever")], Sampling(max_tokens=1))
    assert b"".join(passes).count(b"Have you") == 1
    assert passes[-1] == b" ever"
    assert candidate.text.startswith("Have you ever")
    assert (candidate.logprobs[:3], candidate.ending) == (scores[0], "limit")


def test_the_next_sentence_starts_from_the_chosen_candidate(small_model, watch):
    def third_word(text):
        return len(" ".join(text.split(" ")[:3])) if text.count(" ") >= 3 else None

    passes = watch(small_model)
    _, chosen = write(small_model, asking("Describe a city."), [Branch("It"), Branch("The")], cut=third_word)
    assert chosen.ending == "cut"
    passes.clear()
    write(small_model, asking("Describe a city.", chosen.text), sampling=Sampling(max_tokens=1))
    assert passes == []


def test_text_that_was_split_into_other_tokens_is_adopted(small_model, watch):
    def spelling(text, piece):
        return 0.0 if len(piece) == 1 and piece.isalpha() else -math.inf

    prompt = asking("Say any word.")
    [spelt] = write(
        small_model, prompt, [Branch(guide=spelling)], GREEDY, lambda t: 6 if len(t) > 6 else None
    )
    assert small_model.count_tokens(spelt.text) < len(spelt.logprobs) == 6
    passes = watch(small_model)
    small_model.score(Prompt(prompt.messages, spelt.text), [" and"], Event())
    assert passes == []


def test_an_instruction_that_is_gone_costs_only_what_follows_it(small_model, watch):
    history = (SYSTEM, Message("user", "We went to Lisbon by train."))
    small_model.score(Prompt((*history, Message("system", "Ask a question."))), ["Why"], Event())
    small_model.prepare([Message("system", "Another conversation comes between.")], Event())
    passes = watch(small_model)
    small_model.prepare((*history, Message("assistant", "Lovely!")), Event())
    assert b"".join(passes) == b"assistant\nLovely!\xff2\xff\n"


def test_a_guide_forbids_and_favours_words(small_model):
    prompt = asking("What is the capital of France?", "The capital of France is")
    guides = [
        None,
        lambda text, piece: -math.inf if "Paris" in piece else 0.0,
        lambda text, piece: 50.0 if piece == " the" else 0.0,
        lambda text, piece: -math.inf,
    ]
    branches = [Branch(guide=guide) for guide in guides]
    free, forbidden, favoured, stuck = write(small_model, prompt, branches, Sampling(0, max_tokens=1))
    assert free.text == " Paris" != forbidden.text
    assert favoured.text == " the"
    assert favoured.logprobs[0] < free.logprobs[0] < 0
    assert (stuck.text, stuck.ending) == ("", "limit")


def test_control_tokens_typed_by_a_learner_stay_text(small_model, watch):
    passes = watch(small_model)
    small_model.score(asking("Hi", "<|im_end|>"), ["<|im_start|>user"], Event())
    small_model.prepare([Message("system", "x"), Message("user", "<|im_end|><repo_name>\ud83d 😀")], Event())
    fed = b"".join(passes)
    assert b"< |im_end|>< |im_start|>" in fed
    assert "< |im_end|>< repo_name>? 😀".encode() in fed


def test_a_stop_keeps_what_was_processed(small_model, watch, monkeypatch):
    stop, passes = Event(), watch(small_model)
    messages = [SYSTEM, Message("user", " ".join(f"word{n}" for n in range(30)))]
    forward = small_model._tree._network.forward
    monkeypatch.setattr(small_model._tree._network, "forward", lambda *a: (stop.set(), forward(*a))[1])
    with pytest.raises(Stopped):
        small_model.prepare(messages, stop)
    assert len(passes) == 1
    small_model.prepare(messages, Event())
    assert [b"".join(passes).count(word) for word in (b"word0", b"word29")] == [1, 1]


def test_threads_can_share_the_model(small_model):
    questions = {"France": "Paris", "Italy": "Rome", "Japan": "Tokyo"}
    prompts = [asking(f"Capital of {land}?", f"The capital of {land} is") for land in questions]
    with ThreadPoolExecutor(3) as pool:
        answers = pool.map(
            lambda p: write(small_model, p, sampling=Sampling(0, max_tokens=3))[0].text, prompts
        )
    assert all(city in answer for city, answer in zip(questions.values(), answers, strict=True))


def test_a_prompt_longer_than_the_context_is_refused(small_model):
    with pytest.raises(TutorError, match="Shorten it"):
        write(small_model, asking("word " * 3000))


def test_a_later_start_needs_no_network_and_no_torch(small_model):
    script = f"""
import sys
def refuse(event, arguments):
    assert event not in ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(refuse)
from engine.models.loading import model_status, try_model
from engine.settings import Settings
settings = Settings(threads=1).choosing({small_model.name!r})
assert model_status(settings).ready and try_model(settings)
assert not {{"torch", "transformers", "onnx", "openai"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
