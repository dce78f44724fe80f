import io
import math

import numpy as np
import pytest

from engine.assessment.encoder import ENCODER, load_encoder
from engine.assessment.gpt2 import load_gpt2
from engine.assessment.networks import FILES
from engine.assessment.sentences import sentences_as_written, split_words
from engine.assessment.surprisal import load_causal_model, measure_surprisal, windows
from engine.errors import TutorError
from engine.models.downloads import fetch
from tests.assessment.samples import INTERMEDIATE


class Letters:
    """Finds a letter as surprising as the number of tokens that it could see."""

    name, context, start = "letters", 8, 0

    def tokenize(self, text):
        return [ord(letter) for letter in text], [(at, at + 1) for at in range(len(text))]

    def predict(self, ids, first):
        assert len(ids) <= self.context
        return np.array([[seen, 0.0] for seen in range(first, len(ids))])


def test_cross_entropy_is_the_mean_surprisal_and_perplexity_its_exponential():
    surprisal = measure_surprisal(Letters(), "ab c")
    assert surprisal.cross_entropy == 2.5
    assert surprisal.perplexity == pytest.approx(math.exp(2.5))
    assert surprisal.by_word(split_words("ab c")).sum() == 10


def test_a_long_text_slides_through_the_context():
    assert measure_surprisal(Letters(), "a" * 15).nats.tolist() == [
        1,
        2,
        3,
        4,
        5,
        6,
        7,
        2,
        3,
        4,
        5,
        6,
        7,
        2,
        3,
    ]


@pytest.mark.parametrize("length", [2, 8, 9, 100])
def test_windows_score_every_token_once(length):
    assert [at for _, first, end in windows(length, 8) for at in range(first, end)] == list(range(1, length))


def test_layout_and_curly_quotes_change_nothing_but_offsets():
    messy = "\n I don’t   like\r\nrain. "
    tidy, measured = (
        measure_surprisal(load_gpt2(), "I don't like rain."),
        measure_surprisal(load_gpt2(), messy),
    )
    assert measured.nats.tolist() == tidy.nats.tolist()
    assert [messy[start:end].strip() for start, end in measured.spans] == [
        "I",
        "don",
        "’t",
        "like",
        "rain",
        ".",
    ]


def test_8_bit_gpt2_agrees_with_transformers():
    original = measure_surprisal(load_causal_model(str(fetch(load_gpt2().name, FILES))), INTERMEDIATE)
    rounded = measure_surprisal(load_gpt2(), INTERMEDIATE)
    assert rounded.spans.tolist() == original.spans.tolist()
    assert rounded.cross_entropy == pytest.approx(original.cross_entropy, abs=0.1)
    assert np.corrcoef(rounded.nats, original.nats)[0, 1] > 0.99
    assert np.corrcoef(rounded.entropy, original.entropy)[0, 1] > 0.98


def test_8_bit_roberta_agrees_with_transformers_whatever_shares_the_pass():
    from transformers import AutoModel, AutoTokenizer

    folder, text = fetch(ENCODER, FILES), "We stayed in a small hotel."
    tokens = AutoTokenizer.from_pretrained(folder)(text, return_tensors="pt")
    original = AutoModel.from_pretrained(folder)(**tokens, output_hidden_states=True).hidden_states[9][
        0, 1:-1
    ]
    alone = load_encoder().encode(sentences_as_written(text))[0]
    together = load_encoder().encode(sentences_as_written(f"It rained every day. {text}"))[1]
    assert np.corrcoef(alone[:, 1].ravel(), original.detach().numpy().ravel())[0, 1] > 0.99
    assert np.corrcoef(alone.ravel(), together.ravel())[0, 1] > 0.995


def test_comparing_as_a_tree_gives_the_gain_of_separate_passes():
    gpt2 = load_gpt2()
    pairs = [
        ("She like the rain", "She likes the rain"),
        ("She like the rain", "She like rain"),
        ("Go", "Go."),
    ]
    totals = np.array([[measure_surprisal(gpt2, text).nats.sum() for text in pair] for pair in pairs])
    assert gpt2.compare(pairs) @ [1, -1, 1, -1] == pytest.approx(totals @ [1, -1], abs=0.5)


def test_a_model_with_gpt_sw3s_sentencepiece_tokenizer(tmp_path):
    import sentencepiece
    from transformers import GPT2Config, GPT2LMHeadModel, GPTSw3Tokenizer

    text, trained = "Vi åker till sjön på lördag och äter glass.", io.BytesIO()
    special = {
        "pad_id": 0,
        "unk_id": 1,
        "bos_id": 2,
        "eos_id": 3,
        "eos_piece": "<|endoftext|>",
        "minloglevel": 2,
    }
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([text]), model_writer=trained, vocab_size=32, model_type="bpe", **special
    )
    (tmp_path / "spiece.model").write_bytes(trained.getvalue())
    folder = tmp_path / "sw3"
    GPTSw3Tokenizer(str(tmp_path / "spiece.model")).save_pretrained(folder)
    GPT2LMHeadModel(GPT2Config(vocab_size=32, n_positions=16, n_embd=8, n_layer=1, n_head=1)).save_pretrained(
        folder
    )

    surprisal = measure_surprisal(load_causal_model(str(folder)), text)
    assert len(surprisal.nats) > 16
    assert {at for start, end in surprisal.spans for at in range(start, end)} == set(range(len(text)))
    assert surprisal.cross_entropy == pytest.approx(math.log(32), abs=0.2)


def test_a_masked_model_is_refused():
    with pytest.raises(TutorError, match="masked model"):
        load_causal_model(str(fetch(ENCODER, FILES)))
