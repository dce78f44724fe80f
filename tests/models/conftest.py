import re

import pytest

from engine.models.loading import load_model
from engine.settings import Settings

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"

# As strict as Mistral-7B-Instruct-v0.2's first template.
STRICT_TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}"
    "{% if m.role != ['user', 'assistant'][loop.index0 % 2] %}{{ raise_exception('Roles must alternate') }}"
    "{% elif m.role == 'user' %}{{ '[INST] ' + m.content + ' [/INST]' }}"
    "{% else %}{{ ' ' + m.content + eos_token }}{% endif %}{% endfor %}"
)


def write_tiny_model(folder, architecture, **options):
    """Random weights, with a SentencePiece-style tokenizer that adds BOS and falls back on bytes."""
    import torch
    import transformers
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

    merges = [("▁", "t"), ("h", "e"), ("▁t", "he"), ("▁", "a"), ("i", "n"), ("o", "u"), ("e", "r")]
    pieces = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256)), "▁"]
    pieces += [*map(chr, range(33, 127)), *map("".join, merges)]
    tokenizer = Tokenizer(models.BPE({p: i for i, p in enumerate(pieces)}, merges, byte_fallback=True))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    tokenizer.decoder = decoders.Sequence([decoders.Replace("▁", " "), decoders.ByteFallback()])
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 1)])
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        bos_token="<s>",
        eos_token="</s>",
        unk_token="<unk>",
        chat_template=STRICT_TEMPLATE,
    ).save_pretrained(folder)
    config = transformers.AutoConfig.for_model(
        architecture,
        vocab_size=len(pieces) + 5,
        hidden_size=64,
        intermediate_size=96,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        max_position_embeddings=640,
        initializer_range=0.1,
        **options,
    )
    torch.manual_seed(0)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    return folder


@pytest.fixture(autouse=True)
def no_model_from_the_environment(monkeypatch):
    for name in ("TUTOR_MODEL", "TUTOR_API_KEY", "TUTOR_THREADS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def tiny_mistral(tmp_path_factory):
    return write_tiny_model(tmp_path_factory.mktemp("mistral"), "mistral")


@pytest.fixture(scope="session")
def tiny_llama(tmp_path_factory):
    return write_tiny_model(tmp_path_factory.mktemp("llama"), "llama")


@pytest.fixture
def tiny_smollm3(tmp_path):
    """Its template marks replies for training and thinks unless told not to, as the original's does."""
    tokens = {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    folder = write_tiny_model(tmp_path / "smollm3", "smollm3", no_rope_layers=[0, 1], **tokens)
    (folder / "chat_template.jinja").write_text(
        "{{ 'Think.' if enable_thinking is not defined or enable_thinking }}"
        "{% for m in messages %}{%- generation -%} {{ m.content }} {% endgeneration %}{% endfor %}"
    )
    return folder


@pytest.fixture(scope="session")
def small_name():
    return SMALL


@pytest.fixture(scope="session")
def small_model():
    return load_model(Settings(threads=1).choosing(SMALL))


@pytest.fixture
def first_sentence():
    def cut(text):
        end = re.search(r"[.!?](?=\s)", text)
        return end.end() if end else None

    return cut


@pytest.fixture
def watch(monkeypatch):
    """`watch(model)` is a list that gets the bytes of each pass through the model's network."""

    def start(model):
        passes, network = [], model._tree._network
        forward = network.forward

        def recording(tokens, *rest):
            passes.append(b"".join(model._chat.pieces[token] for token in tokens))
            return forward(tokens, *rest)

        monkeypatch.setattr(network, "forward", recording)
        return passes

    return start
