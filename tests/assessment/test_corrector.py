import re
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.assessment.changes import Change
from engine.assessment.corrector import load_corrector
from engine.assessment.explaining import explanations
from engine.assessment.lexicon import are_variants, is_known
from engine.assessment.sentences import sentences_as_written, spelt_out, split_words
from engine.grammar.catalogue import load_catalogue
from tests.assessment.samples import ADVANCED, BEGINNER


@pytest.mark.parametrize(
    ("text", "corrected", "kind", "explanation"),
    [
        ("Yesterday I go to the cinema.", "Yesterday I went to the cinema.", "R:VERB:TENSE", "past tense"),
        ("She don’t like coffee.", "She doesn't like coffee.", "R:VERB:SVA", "agree with its subject"),
        ("She dont like football.", "She doesn't like football.", "R:OTHER", "doesn't"),
        ("I have 12 years.", "I am 12 years old.", "R:OTHER", "For age"),
        ("I am agree with you.", "I agree with you.", "U:VERB", '"Agree" is a verb'),
        ("This one is more better.", "This one is better.", "U:ADV", "already compares"),
        ("He can to swim.", "He can swim.", "U:VERB:FORM", 'after "can"'),
        ("I am not agree.", "I do not agree.", "R:VERB", '"Agree" is a verb'),
        ("It depends of the weather.", "It depends on the weather.", "R:PREP", "preposition"),
        ("I live here since 2019.", "I have lived here since 2019.", "R:VERB", "present perfect"),
        ("I want a ice cream.", "I want an ice cream.", "R:DET", "vowel sound"),
        ("A apple is red.", "An apple is red.", "R:DET", "vowel sound"),
        ("He is teacher.", "He is a teacher.", "M:DET", "article"),
        ("Where you live?", "Where do you live?", "M:VERB", "helping verb"),
        ("I didn't went to school.", "I didn't go to school.", "R:VERB:FORM", "base form"),
        ("I have a car red.", "I have a red car.", "R:WO", "order"),
        ("Is raining today.", "It is raining today.", "M:PRON", '"It"'),
        ("I play with my freinds.", "I play with my friends.", "R:SPELL", "spelling"),
        ("Tomorrow i will call you.", "Tomorrow I will call you.", "R:ORTH", "capital"),
    ],
)
def test_everyday_errors_get_one_explained_edit(text, corrected, kind, explanation):
    correction = load_corrector().correct(text)
    assert correction.corrected == corrected
    (edit,) = correction.edits
    assert edit.type.startswith(kind)
    assert explanation in edit.explanation
    assert f'"{edit.replacement.strip()}"' not in edit.hint


@pytest.mark.parametrize(
    "text",
    [
        ADVANCED,
        "My favourite colour is grey. My neighbor's favorite color is gray.",
        "Yesterday I went to the cinema and I learnt a lot.",
        "I have 12 years of experience.",
        "It was a one-off: an hour in a European city with an MP.",
        "I'm gonna watch TV lol :)",
        "My name is Xiaoling and I live in Guangzhou.",
        "Send it to ana.lopez@exmple.com or see www.exmple.org/teh_faq.",
        "Je suis très content de vous voir.",
        "When we arrived at the\nstation, the train had\nalready left.",
        "",
    ],
)
def test_what_is_not_wrong_is_left_alone(text):
    assert load_corrector().correct(text).edits == ()


@pytest.mark.parametrize("pasted", ["我喜欢学习英语" * 70, "fjdksla" * 400])
def test_a_sentence_too_long_for_gpt2_gets_only_the_fixed_rules(pasted):
    kept = f"He go home and say {pasted} to me and she"
    corrected = load_corrector().correct(f"{kept} dont like it. He can to swim.").corrected
    assert corrected == f"{kept} doesn't like it. He can swim."


def test_chat_keeps_its_own_capitals_and_punctuation():
    correction = load_corrector().correct("yesterday i eat pizza with my freinds", chat=True)
    assert correction.corrected == "yesterday i ate pizza with my friends"
    assert correction.surest.replacement == "ate"


def test_an_error_that_it_cannot_fix_is_still_doubtful():
    text = "I like my school. My town have much of thing for to doing."
    correction = load_corrector().correct(text)
    assert not correction.is_doubtful(0, text.index("."))
    assert correction.is_doubtful(text.index("much"), text.index(" for"))


@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.one_of(st.sampled_from([*BEGINNER.split(), " ", " ", "\r\n", ",", "("]), st.text(max_size=3))
    ),
    st.sampled_from(["", " "]),
    st.booleans(),
)
def test_any_text_gives_ordered_edits_that_make_the_corrected_text(pieces, between, chat):
    text = between.join(pieces)
    correction = load_corrector().correct(text, chat)
    assert all(0 <= edit.start <= edit.end <= len(text) for edit in correction.edits)
    assert all(one.end <= other.start for one, other in pairwise(correction.edits))
    for edit in reversed(correction.edits):
        text = text[: edit.start] + edit.replacement + text[edit.end :]
    assert text == correction.corrected


@pytest.mark.parametrize(
    ("text", "change", "changed"),
    [
        ("He is teacher.", Change(2, 2, ("a",)), "He is a teacher."),
        ("However he came.", Change(1, 1, (",",)), "However, he came."),
        ("What are you looking?", Change(4, 4, ("for",)), "What are you looking for?"),
        ("I like it", Change(3, 3, (".",)), "I like it."),
        ("I can to swim.", Change(2, 3, ()), "I can swim."),
        ("It's what I like it.", Change(4, 5, ()), "It's what I like."),
        ("I think,that it is.", Change(2, 3, ()), "I think that it is."),
        ("It rained , we left.", Change(2, 4, (".", "We")), "It rained. We left."),
        ("(the most people)", Change(1, 2, ()), "(most people)"),
    ],
)
def test_a_change_brings_or_takes_its_spaces(text, change, changed):
    start, end, replacement = change.in_text(split_words(text))
    assert text[:start] + replacement + text[end:] == changed


def test_sentences_end_where_the_writer_ended_them():
    text = 'Dear Mr. Lee,\nIt costs 3.5 euros, e.g. in\nthe U.K. shop. "Why?" she asked. So do I. bye'
    assert [spelt_out(sentence) for sentence in sentences_as_written(text)] == [
        "Dear Mr. Lee,",
        "It costs 3.5 euros, e.g. in the U.K. shop.",
        '"Why?" she asked.',
        "So do I.",
        "bye",
    ]


@pytest.mark.parametrize(
    "pair",
    ["colour color", "centre center", "realise realize", "travelled traveled", "defence defense", "mum mom"],
)
def test_british_and_american_are_both_right(pair):
    assert are_variants(*pair.split())


def test_misspellings_are_not_variants():
    assert not any(map(is_known, ["realy", "informations", "goed", "untill"]))
    assert not are_variants("four", "for")


def test_explanations_name_real_topics_and_end_in_a_catch_all():
    assert {entry["topic"] for entry in explanations() if "topic" in entry} <= set(load_catalogue().topics)
    assert not any(re.search(r"\{", entry["hint"]) for entry in explanations())
    assert explanations()[-1]["when"] == {}
