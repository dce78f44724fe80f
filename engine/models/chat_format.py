"""A model's tokenizer and chat template: from conversations to tokens, and from tokens to bytes."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from engine.models.conversation import Defuser, alternating
from engine.models.interface import Message, Prompt

# For models that were never taught to chat.
TRANSCRIPT = (
    "{{ bos_token }}{% for m in messages %}{{ m.role | capitalize }}: {{ m.content }}\n{% endfor %}"
    "{% if add_generation_prompt %}Assistant:{% endif %}"
)
# Text is tokenised behind this character, which merges with nothing, so that no space is put in front of it.
ANCHOR = "☃"
# Transformers' own addition to Jinja, which marks the replies for training.
_TRAINING_TAG = re.compile(r"(\{%[-+]?\s*)(end)?generation\b")


class ChatFormat:
    def __init__(self, folder: Path, tokenizer: Tokenizer | None = None) -> None:
        self._tokenizer = tokenizer or Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        config = _read(folder / "special_tokens_map.json") | _read(folder / "tokenizer_config.json")
        self._names = {name: _content(config.get(name)) for name in ("bos_token", "eos_token")}
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        environment.globals.update(raise_exception=_refuse, strftime_now=datetime.now().strftime)
        source = _TRAINING_TAG.sub(_as_plain_block, _template_source(folder, config))
        self._template = environment.from_string(source, {"enable_thinking": False})

        added = self._tokenizer.get_added_tokens_decoder()
        controls = {i: t.content for i, t in added.items() if t.special or t.content.startswith(("<", "["))}
        self._defuse = Defuser(controls.values())
        self.controls = frozenset(controls)
        self.ends = _end_tokens(folder, self._tokenizer.token_to_id(self._names["eos_token"]))
        self.pieces = _pieces(self._tokenizer, self.controls)
        self._strict = not self._takes_any_order()
        self.gap = self._gap_before_reply()

    def count(self, text: str) -> int:
        return len(self._encode(self._defuse(text)))

    def history(self, messages: Sequence[Message]) -> list[int]:
        """Tokens that a later prompt with these first messages will start with."""
        return self._encode(self._render(messages, reply=False))

    def prompt(self, prompt: Prompt) -> list[int]:
        return self._encode(self._render(prompt.messages, reply=True) + self._started(prompt.written))

    def opener(self, prompt: Prompt, opener: str) -> list[int]:
        text = self._defuse(opener) if prompt.written else self._started(opener)
        return self._encode(ANCHOR + text)[len(self._encode(ANCHOR)) :]

    def _started(self, text: str) -> str:
        return self.gap + self._defuse(text) if text else ""

    def _encode(self, text: str) -> list[int]:
        # The template has already put in the token that begins a text.
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def _render(self, messages: Sequence[Message], reply: bool) -> str:
        safe = [Message(message.role, self._defuse(message.text)) for message in messages]
        return self._fill(alternating(safe) if self._strict or not safe else safe, reply)

    def _fill(self, messages: Sequence[Message], reply: bool) -> str:
        rows = [{"role": message.role, "content": message.text} for message in messages]
        return self._template.render(messages=rows, add_generation_prompt=reply, **self._names)

    def _takes_any_order(self) -> bool:
        """Some templates refuse a late system message, and others silently drop or move it."""
        probe = [Message("system", "§1"), Message("assistant", "§2"), Message("user", "§3")]
        probe += [Message("user", "§4"), Message("system", "§5")]
        try:
            return re.findall(r"§\d", self._fill(probe, reply=True)) == [message.text for message in probe]
        except TemplateError:
            return False

    def _gap_before_reply(self) -> str:
        """Mistral's replies start with a space that is no part of their text."""
        question = Message("user", "§1")
        asked = self._fill([question], reply=True)
        answered = self._fill([question, Message("assistant", "§2")], reply=False)
        return " " if answered.startswith(asked + " §2") else ""


def _read(path: Path) -> dict[str, Any]:
    return json.loads(path.read_bytes()) if path.exists() else {}


def _content(token: str | dict[str, str] | None) -> str:
    return token["content"] if isinstance(token, dict) else token or ""


def _as_plain_block(tag: re.Match[str]) -> str:
    return tag[1] + ("endif" if tag[2] else "if true")


def _refuse(reason: str) -> NoReturn:
    raise TemplateError(reason)


def _template_source(folder: Path, config: dict[str, Any]) -> str:
    if (file := folder / "chat_template.jinja").exists():
        return file.read_text(encoding="utf-8")
    source = config.get("chat_template") or TRANSCRIPT
    return source if isinstance(source, str) else {t["name"]: t["template"] for t in source}["default"]


def _end_tokens(folder: Path, tokenizer_end: int | None) -> frozenset[int]:
    ends = [tokenizer_end]
    for file in ("config.json", "generation_config.json"):
        named = _read(folder / file).get("eos_token_id")
        ends += named if isinstance(named, list) else [named]
    return frozenset(end for end in ends if end is not None)


def _pieces(tokenizer: Tokenizer, controls: frozenset[int]) -> dict[int, bytes]:
    """Each token's bytes. Decoding would not do, because a token may hold part of a character."""
    vocabulary = tokenizer.get_vocab()
    if "ByteLevel" in repr(tokenizer.decoder):
        printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
        shifted = {256 + n: byte for n, byte in enumerate(sorted(set(range(256)) - set(printable)))}
        pieces = {i: token.translate(shifted).encode("latin-1", "ignore") for token, i in vocabulary.items()}
    else:
        pieces = {i: token.replace("▁", " ").encode() for token, i in vocabulary.items()}
        fallback = {byte: vocabulary.get(f"<0x{byte:02X}>") for byte in range(256)}
        pieces |= {i: bytes([byte]) for byte, i in fallback.items() if i is not None}
    # No text has the byte FF, so none can be taken for a control token.
    return pieces | {i: b"\xff%d\xff" % i for i in controls}
