"""How each kind of server is asked to go on from a started reply, and how its answer is read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.models.conversation import Defuser, alternating
from engine.models.interface import Message, Prompt, Sampling

OPEN_QUOTE = re.compile(r'(?<!\S)["“]$')

defuse = Defuser()


@dataclass(frozen=True)
class Dialect:
    """Servers refuse fields that they don't know, so each gets only its own."""

    continues: bool | None = None
    """Whether a last assistant message is continued. None until it has been tried."""
    takes_system: bool = True
    takes_top_k: bool = False
    seed_field: str = "seed"
    length_field: str = "max_tokens"
    continue_fields: dict[str, Any] = field(default_factory=dict)
    prefix_fields: dict[str, Any] = field(default_factory=dict)

    def request(self, prompt: Prompt, opener: str, sampling: Sampling) -> dict[str, Any]:
        """The request's `messages`, and all its other fields as `extra_body`."""
        body: dict[str, Any] = {
            "temperature": sampling.temperature,
            self.length_field: sampling.max_tokens,
            self.seed_field: sampling.seed % 2**31,
        }
        if self.takes_top_k and sampling.top_k:
            body["top_k"] = sampling.top_k
        started = prompt.written + opener
        if started and self.continues:
            last = {"role": "assistant", "content": defuse(started)} | self.prefix_fields
            return {
                "messages": [*self._rows(prompt.messages), last],
                "extra_body": body | self.continue_fields,
            }
        messages = list(prompt.messages)
        if prompt.written:
            ask = "Go on with your last message from where it stops. Write only the new text."
            messages += [Message("assistant", prompt.written), Message("user", ask)]
        if opener.strip():
            messages.append(Message("user", f"Begin with exactly these words: {opener.strip()}"))
        return {"messages": self._rows(messages), "extra_body": body}

    def new_text(self, answer: str, written: str, opener: str) -> str:
        """What follows `written`, given the answer so far. Some servers first repeat what they were given."""
        started = written + opener
        if not started:
            return answer.lstrip()
        if self.continues:
            return opener + _spaced(started, _without_echo(answer, started))
        return _from_new_message(answer, written, opener)

    def _rows(self, messages: Sequence[Message]) -> list[dict[str, Any]]:
        """Whatever template the server uses, it takes turns that alternate."""
        system = [m for m in messages[:1] if m.role == "system" and self.takes_system]
        turns = system + alternating(messages[len(system) :])
        return [{"role": turn.role, "content": defuse(turn.text)} for turn in turns]


def recognise(host: str, owner: str) -> Dialect:
    """`owner` is what the server's list of models has under `owned_by`."""
    if owner == "llamacpp":
        return Dialect(continues=True, takes_top_k=True)
    if owner == "vllm":
        fields = {"continue_final_message": True, "add_generation_prompt": False}
        return Dialect(continues=True, takes_top_k=True, continue_fields=fields)
    if owner == "mistralai" or host == "api.mistral.ai":
        return Dialect(continues=True, seed_field="random_seed", prefix_fields={"prefix": True})
    if host == "api.openai.com":
        return Dialect(continues=False, length_field="max_completion_tokens")
    return Dialect()


def _from_new_message(answer: str, written: str, opener: str) -> str:
    """Asked to go on, a model may begin again: at the top, at a speaker's name, or at an open quote."""
    last_line = written.rpartition("\n")[2]
    text = _without_echo(_without_echo(answer, written), last_line).lstrip()
    space = opener.removesuffix(opener.lstrip()) or (" " if written[-1:].strip() else "")
    if OPEN_QUOTE.search(written):
        text, space = text.lstrip('"“'), ""
    follows_opener = opener.strip() and text[:1].islower() and not opener.lstrip()[0].islower()
    if follows_opener:
        return opener + _spaced(opener, text)
    # The opener was only a request here, and forcing it onto another sentence would make nonsense.
    return space + text if text else ""


def _without_echo(answer: str, given: str) -> str:
    echo, text = defuse(given).strip(), answer.lstrip()
    if not echo:
        return answer
    if echo.startswith(text):
        return ""
    return text[len(echo) :] if text.startswith(echo) else answer


def _spaced(before: str, text: str) -> str:
    """Some servers trim an answer's first space."""
    if before[-1:].isspace():
        return text.lstrip()
    ends_word = before[-1:].isalnum() or before.rstrip("\"”'’)").endswith((".", ",", "!", "?", ":", ";"))
    return " " + text if ends_word and text[:1].isalnum() else text
