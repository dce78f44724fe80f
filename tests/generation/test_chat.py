from random import Random
from threading import Event

import pytest

from engine.errors import Stopped, TutorError
from engine.generation import chat
from engine.generation.conversation import Conversation
from engine.generation.loop import Writer, join
from engine.generation.plan import Plan
from engine.generation.safety import KIND_ANSWER
from engine.grammar.detector import load_detector
from engine.levels import Level
from engine.models.interface import Message
from tests.scripted import ScriptedModel

QUESTION = {"What": " is your dog called?", "Do": " you walk every day?"}
A2 = Plan(Level.A2)


def reply(model, plan=A2, history=("I have a dog.",), strategy="steered", insist=False):
    writer = Writer(model, load_detector(), strategy, Random(0))
    return list(chat.reply(writer, Conversation.alternating(history), plan, Event(), insist))


def test_a_steered_reply_reacts_then_meets_its_target_then_asks():
    opener = "I haven't been doing"
    model = ScriptedModel(["Dogs are good friends."], {opener: " much with my dog.", **QUESTION})
    sentences = reply(model, Plan(Level.B2, (812,)))
    whole = join(sentences)
    assert whole.text.startswith(f"Dogs are good friends. {opener} much with my dog. ")
    assert whole.text.endswith("?")
    assert [whole.text[hit.start : hit.end].split()[-1] for hit in whole.hits if hit.id == 812] == ["doing"]
    assert [len(sentence.candidates) for sentence in sentences] == [1, 2, 1]


@pytest.mark.parametrize(("insist", "turns", "met"), [(False, 0, False), (False, 2, True), (True, 0, True)])
def test_a_target_that_fits_badly_waits_but_not_for_ever(insist, turns, met):
    opener = "I haven't been doing"
    model = ScriptedModel(
        ["Dogs are good friends.", "They love people."],
        {opener: " much with my dog.", **QUESTION},
        {opener: -15},
    )
    history = [*["Hi.", "Nice day."] * turns, "I have a dog."]
    assert (opener in join(reply(model, Plan(Level.B2, (812,)), history, insist=insist)).text) == met


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("That is a damn good dog.", "unsuitable"),
        ("I have a dog.", "repeats"),
        ('People say "dogs are fun.', "unfinished"),
        ("As an AI, I have no dog.", "out of role"),
        ("I'm here to help with your dog.", "out of role"),
        ("Did you mean to say cat?", "out of role"),
        ("User: I like cats too.", "out of role"),
        ("I have seen your dog.", "avoided"),
        ("Never have I met such a dog.", "above the ceiling"),
        ("That is a ubiquitous, venerable dog.", "hard words"),
    ],
)
def test_a_bad_candidate_loses_and_the_reason_is_kept(bad, reason):
    plan = Plan(Level.A2, avoid=("present perfect",) if reason == "avoided" else ())
    first = reply(ScriptedModel([bad, "How nice!"], QUESTION), plan)[0]
    winner, loser = first.candidates
    assert (first.text, winner.text, loser.text) == ("How nice!", "How nice!", bad)
    assert reason in f"{loser.veto} {loser.flaws}"


def test_a_question_that_changes_the_subject_loses():
    history = ["Hi.", "Tell me about your pets.", "I have a dog."]
    questions = {"What": " year did the war end?", "Do": " you walk your dog every day?"}
    last = reply(ScriptedModel(["Dogs are good friends."], questions, {"Do": -9}), history=history)[-1]
    assert last.text == " Do you walk your dog every day?"
    assert last.candidates[1].flaws == ("changes the subject",)


@pytest.mark.parametrize("insist", [False, True])
@pytest.mark.parametrize(
    ("message", "leaves"),
    [
        ("I must go. Bye!", True),
        ("It was nice chatting with you too!", True),
        ("Enjoy the rest of your evening.", True),
        ("Did you have a nice day?", False),
        ("It was nice talking to my aunt.", False),
    ],
)
def test_a_goodbye_gets_no_question(message, leaves, insist):
    model = ScriptedModel(["That is kind."], {"I haven't been doing": " much today.", **QUESTION})
    assert ("?" not in join(reply(model, Plan(Level.B2, (812,)), [message], insist=insist)).text) == leaves


@pytest.mark.parametrize(("message", "start"), [("I have a dog.", "I"), ("My dog and I walk a lot.", "We")])
def test_the_tutor_says_we_only_when_there_is_a_we(message, start):
    endings = {"I would like": " a dog too.", "We would like": " a dog too.", **QUESTION}
    model = ScriptedModel(["That is nice."], endings, {"I": -4, "I would": -4, "I would like": -4})
    assert reply(model, Plan(Level.A1, (616,)), [message], insist=True)[1].text.split()[0] == start


def test_a_phrase_that_is_asked_about_keeps_its_capitals():
    model = ScriptedModel(["It is fun."], {'"A day in London" means': " one visit.", **QUESTION})
    assert reply(model, history=["What does a day in London mean?"])[0].text.startswith('"A day in London"')


def test_hard_words_that_the_learner_used_are_allowed():
    model = ScriptedModel(["Volcanoes and glaciers are fun."], QUESTION)
    assert reply(model, history=["I study a volcano and a glacier."])[0].candidates[0].is_flawless


def test_paper_keeps_the_one_of_five_with_most_constructs_of_the_level():
    rich = "If I had more money, I would buy a dog which could swim."
    model = ScriptedModel(["Yes.", "No.", rich, "Hi.", "Good."])
    first = reply(model, Plan(Level.B1), strategy="paper")[0]
    assert (first.text, len(first.candidates)) == (rich, 5)


def test_plain_names_the_targets_and_takes_what_comes_unless_it_is_unsuitable():
    model = ScriptedModel(["Oh shit.", "Never have I met such a dog.", ""])
    sentences = reply(model, Plan(Level.A1, ("past simple",)), strategy="plain")
    assert join(sentences).text == "Never have I met such a dog."
    assert "past simple" in model.prompts[0].messages[-1].text


@pytest.mark.parametrize(
    "message", ["What does “lead” mean?", "what means lead", "What's the meaning of lead?"]
)
def test_a_question_about_a_word_gets_its_meaning(message):
    model = ScriptedModel(["Fine."], {'"Lead" means': " a rope for a dog.", **QUESTION})
    assert reply(model, history=[message])[0].text == '"Lead" means a rope for a dog.'


def test_distress_gets_the_fixed_answer_and_never_reaches_the_model():
    model = ScriptedModel(["Cool!"])
    assert join(reply(model, history=["I want to kill myself"])).text == KIND_ANSWER
    assert model.prompts == []


@pytest.mark.parametrize(
    ("lines", "message", "advice"), [(["Hi."], " ", "Write a message"), (["Shit."], "Hi", "Try again")]
)
def test_no_reply_is_an_error_with_advice(lines, message, advice):
    with pytest.raises(TutorError, match=advice):
        reply(ScriptedModel(lines), history=[message])


def test_the_stop_flag_ends_a_reply():
    stop = Event()
    sentences = chat.reply(
        Writer(ScriptedModel(["Nice."]), load_detector()), Conversation.alternating(["Hi"]), A2, stop
    )
    next(sentences)
    stop.set()
    with pytest.raises(Stopped):
        next(sentences)


def test_a_long_chat_fits_and_remembers_the_learner():
    model = ScriptedModel([])
    turns = [Message("user", "My dog is called Rex.")]
    for number in range(500):
        turns += [Message("assistant", f"Tell me about day {number}."), Message("user", "It was fine. " * 5)]
    turns.append(Message("user", "word " * 100_000 + "Why?"))
    messages = Conversation(tuple(turns), "Mina", ("chess",)).messages(Level.A2, model)
    assert sum(model.count_tokens(message.text) for message in messages) < model.context_tokens * 0.6
    assert all(fact in messages[0].text for fact in ("Mina", "chess", "Rex"))
    assert messages[-1].text.endswith("Why?")


def test_what_is_prepared_while_the_learner_types_is_the_start_of_the_next_prompt():
    model, turns = ScriptedModel([]), ()
    for number in range(60):
        turns += (Message("assistant", f"That is good to hear. What happened on day {number}?"),)
        prepared = Conversation(turns).messages(Level.A2, model)
        turns += (Message("user", "I went to school and played with my friends."),)
        assert Conversation(turns).messages(Level.A2, model)[:-1] == prepared


def test_in_a_role_play_no_target_is_put_in_the_tutor_s_mouth():
    model = ScriptedModel(
        ["Here are your two tickets for the evening train."], {"I would like": " to pay.", **QUESTION}
    )
    conversation = Conversation((Message("user", "Two tickets, please."),), scene="You sell train tickets.")
    sentences = chat.reply(Writer(model, load_detector()), conversation, Plan(Level.A2, (616,)), Event())
    assert "I would like" not in join(sentences).text


def test_the_learner_who_asks_for_their_name_gets_their_own():
    model = ScriptedModel(["My name is Sam."], {"Your name is Mina": ".", **QUESTION})
    conversation = Conversation((Message("user", "Do you remember my name?"),), name="Mina")
    first = next(chat.reply(Writer(model, load_detector()), conversation, A2, Event()))
    assert first.text == "Your name is Mina."
