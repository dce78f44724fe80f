import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.grammar.analysis import read_sentences
from engine.grammar.parser import parse
from engine.grammar.patterns import PatternError, compile_part, compile_pattern

TEXT = "The old dog has not been eating its food, and it's very, very thin."


def sentence(text):
    return next(read_sentences(next(parse([text]))[:]))


@pytest.mark.parametrize(
    ("pattern", "spans"),
    [
        ("old/thin", ["old", "thin"]),
        ("~eat", ["eating"]),
        ("it is", ["it's"]),
        ("ADJ&!old", ["thin"]),
        ("(very ,?)+ thin", ["very, very thin"]),
        ("the _{1,2} has", ["The old dog has"]),
        ("dog ... very", ["dog has not been eating its food, and it's very"]),
        ("its <NOUN> ,", ["food"]),
        ("<@present_perfect_continuous&@negative>group", ["has not been eating"]),
        ("<dog>phrase", ["The old dog"]),
        ("@verb&subj(dog)&obj(food)", ["eating"]),
        ("very&prev(very ,)", ["very"]),
        ("NOUN&!after(NOUN)", ["food"]),
        ("^ <_>", ["The"]),
        ("<ADJ> $", ["thin"]),
        ("-ing", ["eating"]),
        ("old $pet", ["old dog"]),
        ("dog food", []),
    ],
)
def test_patterns_match(pattern, spans):
    parsed = sentence(TEXT)
    found = compile_pattern(pattern, {"pet": compile_part("cat/dog", {})}).spans(parsed)
    assert [TEXT[parsed.words[first].start : parsed.words[stop - 1].end] for first, stop in found] == spans


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("@pluperfect", "@pluperfect"),
        ("$nothing", "$nothing"),
        ("don't", "'"),
        ("(a b", "expected “)”"),
        ("a | ", "empty"),
        ("(a b)&c", "one word"),
        ("<a>clause", ">clause"),
        ("a{2,1}", "smaller number"),
        ("(" * 500, "too deeply"),
    ],
)
def test_mistakes_are_named(pattern, message):
    with pytest.raises(PatternError) as raised:
        compile_pattern(pattern, {})
    assert message in str(raised.value)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*"()<>|&/!?*+^$_ `", "...", "dog", "ADJ", "next(", "{2,1}", ">group", "é"])))
def test_any_pattern_is_refused_or_gives_valid_spans(pieces):
    try:
        pattern = compile_pattern("".join(pieces), {})
    except PatternError as error:
        assert str(error)
    else:
        parsed = sentence("The old dog sleeps.")
        assert all(0 <= first < stop <= len(parsed.words) for first, stop in pattern.spans(parsed))
