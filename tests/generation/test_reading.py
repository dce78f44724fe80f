import re
from itertools import cycle, product
from random import Random
from threading import Event

import pytest

from engine.errors import TutorError
from engine.generation import aids
from engine.generation.guidance import Guide, Phrases
from engine.generation.loop import Writer, join
from engine.generation.openers import Opener
from engine.generation.plan import Plan
from engine.generation.reading import rewrite_sentence, write_reading
from engine.generation.request import Request
from engine.generation.wording import Vocabulary
from engine.grammar.detector import load_detector
from engine.levels import Level
from tests.scripted import ScriptedModel

WHO = [
    "My little sister",
    "The old teacher",
    "Our neighbour",
    "A young doctor",
    "Everybody",
    "Her uncle",
    "That boy",
]
DID = ["opened the window", "bought some bread", "called a taxi", "painted a picture", "washed the car"]
WHEN = ["on Monday", "after lunch", "very slowly", "in the evening"]
LINES = [f"{who} {did} {when}." for who, did, when in Random(0).sample(list(product(WHO, DID, WHEN)), 140)]
OPENER = "I have been thinking"


def read(request, plan=None, endings=None):
    model = ScriptedModel(['A Busy Day"', *LINES], endings)
    writer = Writer(model, load_detector(), random=Random(0))
    return join(write_reading(writer, request, plan or Plan(Level.B1), Event())), model


@pytest.mark.parametrize(
    ("kind", "words"), [("story", 60), ("story", 300), ("article", 150), ("email", 100), ("dialogue", 150)]
)
def test_a_reading_has_a_title_its_length_and_an_ending(kind, words):
    reading, model = read(Request("town life", kind, words))
    title, body = reading.text.split("\n\n", 1)
    assert title == "A Busy Day"
    assert 0.8 * words <= len(body.split()) <= 1.2 * words
    assert re.match("Finish|Write the last", model.prompts[-1].messages[-1].text)


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("At the beach we had a swim in the sea.", "says nothing new"),
        ("I hope you like the beach.", "out of place"),
        ("I will tell you more about the beach.", "out of place"),
    ],
)
def test_a_sentence_that_does_not_move_a_reading_on_is_marked_down(bad, reason):
    lines = ['A Day"', 'A Day"', "We swam in the sea at the beach.", *LINES[:7], bad, *LINES[7:]]
    writer = Writer(ScriptedModel(lines), load_detector(), random=Random(0))
    sentences = list(write_reading(writer, Request("the beach", "article"), Plan(Level.B1), Event()))
    [marked] = [candidate for s in sentences for candidate in s.candidates if candidate.text == bad]
    assert reason in (marked.veto, *marked.flaws)


def test_of_two_titles_the_one_under_the_ceiling_is_chosen():
    model = ScriptedModel(['If I Had Known, I Would Have Come"', 'A Busy Day"', *LINES])
    title, *_ = write_reading(Writer(model, load_detector()), Request("town life"), Plan(Level.A1), Event())
    assert title.text == "A Busy Day"


def test_speakers_take_turns_and_an_email_is_signed():
    lines = read(Request("town life", "dialogue", 80))[0].text.splitlines()[2:]
    speakers = [line.split(":")[0] for line in lines]
    assert len(set(speakers[::2])) == len(set(speakers[1::2])) == 1
    assert speakers[0] != speakers[1]
    assert re.search(
        r"\n\nHi \w+,\n\n.*\n\nBest wishes,\n\w+$", read(Request("town life", "email"))[0].text, re.S
    )


def test_a_target_is_placed_once_and_its_span_points_into_the_whole_text():
    reading, _ = read(Request("town life", "article"), Plan(Level.B1, (808,)), {OPENER: " hard."})
    assert [reading.text[hit.start : hit.end].split()[-2:] for hit in reading.hits if hit.id == 808] == [
        ["been", "thinking"]
    ]


def test_a_rewritten_sentence_differs_and_keeps_the_old_one_s_target():
    writer = Writer(ScriptedModel(LINES, {OPENER: " about it."}), load_detector())
    new = rewrite_sentence(
        writer, Request("home"), Plan(Level.B1, (808,)), "It is late.", "We have been running.", Event()
    )
    assert new.text == f"{OPENER} about it."


@pytest.mark.parametrize(
    ("topic", "words"), [(" ", 150), ("x" * 301, 150), ("cats", 5), ("cats", 5000), ("porn", 150)]
)
def test_a_bad_request_is_refused(topic, words):
    with pytest.raises(TutorError):
        Request(topic, words=words)


def test_the_guide_prefers_easy_words_fresh_phrases_and_the_anchor():
    guide = Guide(
        Vocabulary(Level.A2, ["glaciers"]),
        Phrases(["It is a good idea."]),
        Plan(Level.A1),
        Opener(anchor="as well"),
    )
    assert guide("It is", " ubiquitous") < guide("It is", " big") == guide("It is a", " glacier") == 0
    assert guide("So it is a", " good") < 0 < guide("I swim", " as") < guide("I swim as", " well")
    assert guide("I swim", ".") < guide("I swim as well", ".")
    assert (
        guide("", "hello")
        == guide("", "!")
        == guide("Hi!", " it")
        == guide("I swim", "")
        == guide("I swim", " **")
        == float("-inf")
    )


def test_answers_are_suggested_in_the_learner_s_voice():
    writer = Writer(ScriptedModel(LINES, {"I": " like cats.", "My": " dog is big."}), load_detector())
    assert list(aids.suggest_answers(writer, "Do you like pets?", Plan(Level.A1), Event())) == [
        "I like cats.",
        "My dog is big.",
    ]


def test_an_english_only_model_is_never_asked_to_translate():
    model = ScriptedModel(["Hola."])
    assert aids.translate(Writer(model, load_detector()), "Hello.", "Spanish", Event()) == "Hola."
    model.name = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
    with pytest.raises(TutorError, match="only knows English"):
        aids.translate(Writer(model, load_detector()), "Hello.", "Spanish", Event())


def test_an_email_is_signed_only_once():
    class Hasty(ScriptedModel):
        def propose(self, prompt, *rest):
            writer = re.search(r"from (\w+) to", prompt.messages[1].text)[1]
            self.lines = iter([f"Love, {writer}.", *(next(supply) for _ in range(4))])
            return super().propose(prompt, *rest)

    supply = cycle(LINES)
    writer = Writer(Hasty([]), load_detector(), random=Random(0))
    pieces = list(write_reading(writer, Request("town life", "email"), Plan(Level.B1), Event()))
    body, signature = join(pieces[2:-1]).text, pieces[-1].text
    assert len(body.split()) > 100
    assert signature.split()[-1] not in body


@pytest.mark.parametrize(
    ("written", "title"), [("A Unexpected Twist", "An Unexpected Twist"), ("A Unique Day", "A Unique Day")]
)
def test_a_title_has_the_right_article(written, title):
    writer = Writer(ScriptedModel([f'{written}"']), load_detector())
    assert next(write_reading(writer, Request("a day"), Plan(Level.B2), Event())).text == title


@pytest.mark.parametrize(
    ("text", "hard"),
    [
        ("Emma: Hello.\nLucy: Hi.", []),
        ("Carlos is here. I like Carlos.", []),
        ("Best wishes,\nIvan", []),
        ("Tourism is big.", ["Tourism"]),
    ],
)
def test_names_are_not_hard_words(text, hard):
    assert [text[start:end] for start, end in Vocabulary(Level.A1).hard_words(text)] == hard
