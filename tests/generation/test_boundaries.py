import pytest

from engine.generation.boundaries import sentence_end, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. Lee paid $3.50.", " He left."],
        ["Dr. J. K. Smith lives in the U.S. with her son.", " She likes it."],
        ["So do I.", " What about you?"],
        ["We met at 9 a.m. on Monday.", " It rained."],
        ['"Why?" Tom asked.', ' "Because!" she said.'],
        ['She said, "Go home."', " We went."],
        ['She asked, "Why?"', " I laughed."],
        ["Wait... what was that?!", " Nothing."],
        ["Bus No. 5 is late.", " No.", " It is here."],
        ["Hi Tom,", "\nHow are you?", "\n\nI am well."],
        ["See example.com for more.", " 20 people did."],
    ],
)
def test_text_splits_at_real_boundaries(sentences):
    assert split_sentences("".join(sentences)) == sentences


@pytest.mark.parametrize("text", ["It costs $3.", "I met Mr.", "I met Mr. L", "It is late. ", "\n\nHello"])
def test_no_end_is_declared_before_the_next_word_proves_it(text):
    assert sentence_end(text) is None
