import re
from random import Random
from threading import Event

import pytest

from engine.generation.guidance import Guide, Phrases
from engine.generation.loop import Draft, Writer
from engine.generation.narration import breaks_tense, for_story
from engine.generation.openers import Opener, read_openers
from engine.generation.plan import Plan
from engine.generation.search import Search, Slot
from engine.generation.sense import sense
from engine.generation.wording import Vocabulary, forms_of
from engine.grammar.detector import load_detector
from engine.levels import Level
from engine.models.interface import Prompt
from tests.scripted import ScriptedModel

NEVER = float("-inf")


def guide(opener, **settings):
    return Guide(Vocabulary(Level.C2), Phrases(), Plan(Level.C2), opener, **settings)


def test_the_notation_expands_to_every_choice():
    assert read_openers("If {I|we} {|ever} <VBD> … would") == [
        Opener(text, anchor="would", form="VBD") for text in ("If I", "If I ever", "If we", "If we ever")
    ]
    assert read_openers("… who") == [Opener(anchor="who")]


def test_every_construct_s_openers_are_well_formed_and_one_is_fixed():
    for construct in load_detector().catalogue:
        openers = [opener for written in construct.openers for opener in read_openers(written)]
        assert not openers or any(opener.is_fixed for opener in openers), construct.id
        for opener in openers:
            assert opener.form in ("", "VB", "VBD", "VBG", "VBN", "JJ", "JJR", "JJS", "RB"), construct.id
            assert not re.search("[{}|<>…]", opener.text + opener.anchor), construct.id


@pytest.mark.parametrize(
    ("word", "form"),
    [("walked", "VBN"), ("went", "VBD"), ("seen", "VBN"), ("better", "JJR"), ("slowly", "RB"), ("go", "VB")],
)
def test_a_word_s_forms_are_known(word, form):
    assert form in forms_of(word)
    assert "VBG" not in forms_of(word)


def test_only_a_word_of_the_opener_s_form_may_follow_it():
    forced = guide(Opener("I was", form="VBG"))
    assert forced(" I was", " cooking") == forced(" I was cooking", " dinner") == 0
    assert forced(" I was", " happy") == forced(" I was", ".") == forced(" I was", "n") == NEVER


def test_the_guide_closes_quotations_and_questions():
    free = guide(Opener())
    assert free('She said, "Go', ".") < free('She said, "Go', '."')
    assert free("Wouldn't it be nice", ".") < free("Wouldn't it be nice", "?")
    assert free("Is it", " ?") == NEVER


def test_a_story_in_the_present_is_kept_from_the_past():
    present = guide(Opener(), in_present=True)
    assert present("We", " played") < present("We", " play") == present("We are", " tired")


def test_a_word_that_spoilt_one_candidate_is_shunned_in_the_next():
    guides = []

    class Watched(ScriptedModel):
        def propose(self, prompt, branches, *rest):
            guides.append(branches[0].guide)
            return super().propose(prompt, branches, *rest)

    writer = Writer(Watched(["We decided to go.", "We went."]), load_detector())
    assert Draft(writer, Plan(Level.A1), Prompt(()), Event()).add(Slot()).text == "We went."
    assert guides[1]("We", " decided") < guides[0]("We", " decided")


def test_the_beam_finds_the_likeliest_opener_without_scoring_the_others_whole():
    scored = []

    class Watched(ScriptedModel):
        def score(self, prompt, openers, stop):
            scored.extend(openers)
            return super().score(prompt, openers, stop)

    writer = Writer(Watched([], {"We have never": " met."}), load_detector(), random=Random(0))
    ranker = Search(Draft(writer, Plan(Level.B1), Prompt(()), Event()), Slot()).ranker
    openers = read_openers("{I|You|They|We} {have|had} {just|never}")
    assert [opener.text for opener in ranker.likeliest(openers, 1)] == ["We have never"]
    assert not any(text.startswith("They h") for text in scored)


def test_other_tenses_go_into_speech_in_a_past_story():
    starts = [o.start for o in for_story([*read_openers("{We can|Can we|We had}")], "past", "Mia")]
    assert starts == ['Mia said, "We can', 'Mia asked, "Can we', "We had", 'Mia said, "We had']


def test_the_past_is_given_a_time_in_a_present_story():
    openers = [*read_openers("{We|I|Yesterday I} <VBD>"), Opener("We can")]
    assert [o.text for o in for_story(openers, "present", "")] == [
        "Last time, we",
        "Last time, I",
        "Yesterday I",
        "We can",
    ]


@pytest.mark.parametrize(
    ("sentence", "tense", "breaks"),
    [
        ("We can see the animals.", "past", True),
        ("We usually go to the zoo.", "past", True),
        ('Mia said, "We can see them."', "past", False),
        ("We could see the animals.", "past", False),
        ("We played football.", "present", True),
        ("Last week we played football.", "present", False),
    ],
)
def test_a_change_of_tense_is_noticed(sentence, tense, breaks):
    assert breaks_tense(load_detector().analyze(sentence), tense) == breaks


def test_sense_rises_with_ease_and_with_relevance():
    before = ["My dog loves the park."]
    easy = sense("Dogs like to run on grass.", before, -8, [-0.5])
    assert easy > sense("Dogs like to run on grass.", before, -8, [-2.5])
    assert easy > sense("Taxes are due in April.", before, -8, [-0.5])
