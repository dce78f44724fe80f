import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import TutorError
from engine.grammar.catalogue import load_catalogue
from engine.grammar.detector import load_detector
from engine.grammar.parser import MAX_CHARACTERS
from engine.grammar.vocabulary import word_level


def spans(text, topic):
    ids = {construct.id for construct in load_catalogue().members(topic)}
    return {text[hit.start : hit.end] for hit in load_detector().analyze(text).hits if hit.id in ids}


def test_offsets_count_characters_of_the_given_text():
    text = "🎉  Hello!\r\n\r\nWe’ve been waiting\nfor you."
    assert "’ve been waiting" in spans(text, "present perfect continuous")


def test_a_line_without_a_full_stop_is_a_sentence_but_a_wrapped_line_is_not():
    analysis = load_detector().analyze("My Town\nIt is small and\nvery quiet.")
    assert [sentence.text.strip() for sentence in analysis.sentences] == [
        "My Town",
        "It is small and\nvery quiet.",
    ]


@pytest.mark.parametrize(("text", "expected"), [("We played.", 784), ("We negotiated.", 790)])
def test_the_level_of_the_word_picks_one_sibling(text, expected):
    family = {construct.id for construct in load_catalogue().siblings(784)}
    assert [hit.id for hit in load_detector().analyze(text).hits if hit.id in family] == [expected]


@pytest.mark.parametrize("text", ["I like dogs.", "We went home.", "She can swim.", "I would like some tea."])
def test_plain_sentences_have_no_advanced_grammar(text):
    assert [hit.id for hit in load_detector().analyze(text).hits if hit.reliable and hit.level > "A2"] == []


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.text(st.characters()) | st.sampled_from([" I ", "have ", "n't ", "'s ", "if ", "?", "\n", ", do "])
    )
)
def test_any_text_gives_valid_spans(pieces):
    text = "".join(pieces)
    analysis = load_detector().analyze(text)
    assert len(analysis.doc.text) == len(text)
    assert all(0 <= hit.start < hit.end <= len(text) for hit in analysis.hits)


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(TutorError, match="Split it"):
        load_detector().analyze("a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    ("word", "level"), [("went", "A1"), ("Cats", "A1"), ("café", "A1"), ("wow", "A1"), ("ubiquitous", "C2")]
)
def test_word_levels(word, level):
    assert word_level(word) == level


def test_a_word_of_any_length_has_a_level():
    assert {word_level("z" * length) for length in range(5, 40)} == {"C2"}
