"""A language model on an OpenAI-compatible server."""

import re
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import replace
from functools import partial
from threading import Event
from typing import Any

import openai

from engine.errors import Stopped, TutorError
from engine.models.background import POLL_SECONDS, check, start, until_stopped
from engine.models.choice import Server
from engine.models.interface import Branch, Candidate, Cut, Message, Prompt, Sampling
from engine.models.server.client import Refused, broke_off, explained, open_client
from engine.models.server.dialects import Dialect, recognise
from engine.settings import Settings

BUSY = (429, 503)
PAUSES_WHEN_BUSY = (0.5, 1.5)
# A template that raises is reported as any of these.
MALFORMED = (400, 422, 500)
PROBE = (
    Message("system", "Do as the user asks."),
    Message("user", "Repeat exactly: The purple elephant dances."),
)


class ServerModel:
    # Ollama silently drops what goes past its context, which is often 4,096 tokens.
    context_tokens = 3000

    def __init__(self, server: Server, client: openai.OpenAI, name: str, dialect: Dialect) -> None:
        self.name = name
        self._server = server
        self._client = client
        self._dialect = dialect

    def count_tokens(self, text: str) -> int:
        # An English word seldom takes a token for every four letters, and nothing takes more than one a byte.
        rest, pieces = re.subn(r" ?[A-Za-z]{1,4}", "", text)
        return pieces + len(rest.encode(errors="replace"))

    def prepare(self, messages: Sequence[Message], stop: Event) -> None:
        """A server keeps its own cache, and a draft should not leave the computer before it is sent."""

    def score(self, prompt: Prompt, openers: Sequence[str], stop: Event) -> None:
        """The chat API cannot score given text."""

    def propose(
        self, prompt: Prompt, branches: Sequence[Branch], sampling: Sampling, cut: Cut, stop: Event
    ) -> Generator[Candidate, None, None]:
        """One request for each branch, with its own seed, so that each can be closed at its sentence's end.

        With `n`, every choice would run on until the last one is cut, and many servers refuse or ignore it.
        """
        check(stop)
        dropped = Event()
        pending = set()
        for index, branch in enumerate(branches):
            own = replace(sampling, seed=sampling.seed * 1009 + index)
            write = partial(self._write, prompt, index, branch.opener, own, cut, dropped)
            pending.add(start(partial(explained, self._server, write)))
        seen = set()
        try:
            while pending:
                done, pending = wait(pending, POLL_SECONDS, FIRST_COMPLETED)
                check(stop)
                for candidate in sorted((future.result() for future in done), key=lambda c: c.branch):
                    if candidate.text not in seen:
                        seen.add(candidate.text)
                        yield candidate
        finally:
            dropped.set()

    def learn_dialect(self, stop: Event) -> None:
        """Find out, with a few tokens, what the model's template allows."""

        def answer(dialect: Dialect, written: str = "") -> str:
            request = dialect.request(Prompt(PROBE, written), "", Sampling(temperature=0, max_tokens=4))

            def read() -> str:
                with self._open(request, stop) as stream:
                    return "".join(map(_text, _choices(stream)))

            return explained(self._server, read)

        def answer_if_allowed(dialect: Dialect, written: str = "") -> str | None:
            try:
                return answer(dialect, written)
            except Refused as refusal:
                if refusal.status in MALFORMED:
                    return None
                raise

        if answer_if_allowed(self._dialect) is None:
            self._dialect = replace(self._dialect, takes_system=False)
            answer(self._dialect)
        if self._dialect.continues is None:
            rest = answer_if_allowed(replace(self._dialect, continues=True), "The purple") or ""
            self._dialect = replace(self._dialect, continues=rest.lstrip().startswith("elephant"))

    def _write(
        self, prompt: Prompt, index: int, opener: str, sampling: Sampling, cut: Cut, stop: Event
    ) -> Candidate:
        answer, text, finish = "", "", None
        # Leaving this block closes the connection, which tells the server to stop writing.
        with self._open(self._dialect.request(prompt, opener, sampling), stop) as stream:
            for choice in _choices(stream):
                check(stop)
                answer += _text(choice)
                finish = choice.finish_reason or finish
                text = self._dialect.new_text(answer, prompt.written, opener)
                if text not in ("", opener) and (length := cut(text)) is not None:
                    return Candidate(index, text[:length], (), "cut")
        if not answer and finish == "length":
            raise TutorError(
                f"{self.name} used up its words before it began to answer, as models that think first do. "
                "Turn its thinking off on the server, or choose another model."
            )
        if not answer.strip() and not (finish and prompt.written + opener):
            raise TutorError(f"The server at {self._server.origin} sent an empty answer. Try again.")
        if finish is None:
            raise broke_off(self._server)
        return Candidate(index, text, (), "message" if finish == "stop" else "limit")

    def _open(self, request: dict[str, Any], stop: Event) -> Any:
        ask = partial(self._client.chat.completions.create, model=self.name, stream=True, **request)
        for pause in PAUSES_WHEN_BUSY:
            try:
                return ask()
            except openai.APIStatusError as error:
                if error.status_code not in BUSY:
                    raise
            if stop.wait(pause):
                raise Stopped
        return ask()


def connect(server: Server, settings: Settings, stop: Event | None) -> ServerModel:
    def work() -> ServerModel:
        client = open_client(server, settings)
        owners = _owners(server, client)
        name = server.model or _only_model(server, list(owners))
        # llama.cpp answers to any name.
        owner = owners.get(name) or next(iter(owners.values()), "")
        model = ServerModel(server, client, name, recognise(server.host, owner))
        model.learn_dialect(stop or Event())
        return model

    return until_stopped(work, stop)


def _owners(server: Server, client: openai.OpenAI) -> dict[str, str]:
    """The server's models, each with its `owned_by`. A named model can do without the list."""
    try:
        return explained(server, lambda: {row.id: row.owned_by for row in client.models.list().data or []})
    except Refused:
        if not server.model:
            raise
        return {}


def _only_model(server: Server, names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    offered = f" It has {', '.join(names[:8])}." if names else ""
    raise TutorError(
        f"Say which model to use, as in {server.url}#{names[0] if names else 'mistral'}.{offered}"
    )


def _choices(stream: Any) -> Iterator[Any]:
    return (choice for chunk in stream for choice in chunk.choices or [])


def _text(choice: Any) -> str:
    return (choice.delta and choice.delta.content) or ""
