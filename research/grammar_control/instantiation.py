"""Asking a model for examples of a construct, with the two prompts of Glandorf & Meurers (2024)."""

import json
import math
import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from threading import Event, Lock
from typing import Any

from engine.errors import Stopped, TutorError
from engine.models.choice import Server
from engine.models.interface import Message, Prompt, Sampling
from engine.models.server.client import explained, open_client
from engine.models.server.dialects import recognise
from engine.settings import Settings
from research.egp import Statement
from research.grammar_control.examples import Examples
from research.grammar_control.replies import parse_reply
from research.reporting import Cache

ASK = (
    'Learn the grammar rule "{rule}" ({category}, {subcategory}, {guideword}). It is CEFR level {level}.'
    "{lexical_range}\nExamples:\n{examples}\nCreate {batch} more examples using that rule."
)
LEXICAL_RANGE = " Use words of {} difficulty in the rule."
REWRITE = "Rewrite each created example as a minimal pair that does not show the usage of the given rule."
TEMPERATURE, PRESENCE_PENALTY, REWRITING_TEMPERATURE = 1, 0.5, 0.5

# A model that refuses or repeats itself gets this many times the batches that a perfect one needs.
PATIENCE = 3
_RETRIES = 8
_TOKENS_PER_EXAMPLE = 20
_CHARACTERS_PER_TOKEN = 4


@dataclass(frozen=True)
class Quota:
    positives: int
    negatives: int
    batch: int

    @property
    def total(self) -> int:
        return self.positives + self.negatives

    def met_by(self, found: Examples) -> int:
        return min(len(found.positives), self.positives) + min(len(found.negatives), self.negatives)

    @property
    def fewest_batches(self) -> int:
        return math.ceil(max(self.positives, self.negatives) / self.batch)


def first_prompt(statement: Statement, batch: int) -> str:
    width = statement.lexical_range
    return ASK.format_map(
        vars(statement)
        | {
            "rule": statement.rule,
            "lexical_range": LEXICAL_RANGE.format(("low", "medium", "high")[width - 1]) if width else "",
            "examples": "\n".join(statement.examples),
            "batch": batch,
        }
    )


def estimate_tokens(statements: Sequence[Statement], quota: Quota) -> tuple[int, int]:
    """Tokens sent and received if every reply is full and new."""
    firsts, seconds = quota.fewest_batches, math.ceil(quota.negatives / quota.batch)
    prompts = sum(len(first_prompt(s, quota.batch)) for s in statements) // _CHARACTERS_PER_TOKEN
    replies = len(statements) * quota.batch * _TOKENS_PER_EXAMPLE
    rewrites = len(statements) * len(REWRITE) // _CHARACTERS_PER_TOKEN
    return firsts * prompts + seconds * (prompts + replies + rewrites), (firsts + seconds) * replies


class Pace:
    """Spaces the requests of all threads evenly."""

    def __init__(self, per_minute: float | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._gap, self._clock = 60 / per_minute if per_minute else 0, clock
        self._free, self._lock = clock(), Lock()

    def book(self) -> float:
        """The seconds until the caller's turn."""
        with self._lock:
            now = self._clock()
            turn = max(self._free, now)
            self._free = turn + self._gap
        return turn - now


class Asker:
    """Each reply is saved as it arrives, and never asked for again."""

    def __init__(self, server: Server, settings: Settings, cache: Cache, pace: Pace, stop: Event) -> None:
        self._server, self._cache, self._pace, self._stop = server, cache, pace, stop
        self._dialect = recognise(server.host, "")
        # The client's own retries wait as long as a busy server asks. A whole batch comes at once,
        # so the server is silent for much longer than in a chat.
        self._client = open_client(server, settings).with_options(
            max_retries=_RETRIES, timeout=10 * settings.server_timeout
        )

    def ask(self, messages: tuple[Message, ...], sampling: Sampling, **fields: float) -> dict[str, Any]:
        """The reply's `response`, the tokens `sent` and `received`, and whether it was `cut` short."""
        request = self._dialect.request(Prompt(messages), "", sampling) | fields
        key = json.dumps([self._server.model, request, sampling.seed], sort_keys=True)
        return self._cache.get(key, partial(explained, self._server, partial(self._send, request)))

    def _send(self, request: dict[str, Any]) -> dict[str, Any]:
        if self._stop.wait(self._pace.book()):
            raise Stopped
        answer = self._client.chat.completions.create(model=self._server.model, **request)
        if not answer.choices:
            raise TutorError(f"The server at {self._server.origin} sent an empty answer. Try again.")
        return {
            "response": answer.choices[0].message.content or "",
            "cut": answer.choices[0].finish_reason == "length",
            "sent": answer.usage and answer.usage.prompt_tokens,
            "received": answer.usage and answer.usage.completion_tokens,
        }


def instantiate(
    asker: Asker, statement: Statement, quota: Quota, seed: int, on_progress: Callable[[int], object]
) -> tuple[Examples, list[dict[str, Any]]]:
    """Distinct examples up to the quota, and the replies that they came from.

    `on_progress` is told by how many examples each batch brings the quota nearer.
    """
    request = Message("user", first_prompt(statement, quota.batch))
    # There is room for long sentences, and for a model that repeats each one before rewriting it.
    room = 100 + 5 * _TOKENS_PER_EXAMPLE * quota.batch
    found, replies = Examples(), []

    def keep(kind: str, reply: dict[str, Any]) -> list[str]:
        texts = parse_reply(kind, reply["response"], reply["cut"])
        replies.append({"construct": statement.id, "kind": kind, **reply, "sentences": len(texts)})
        return [text for text in texts if text not in statement.examples]

    for batch in range(PATIENCE * quota.fewest_batches):
        if quota.met_by(found) == quota.total:
            break
        sampling = partial(
            Sampling, max_tokens=room, seed=zlib.crc32(f"{seed} {statement.id} {batch}".encode())
        )
        reply = asker.ask((request,), sampling(temperature=TEMPERATURE), presence_penalty=PRESENCE_PENALTY)
        positives, negatives = keep("positive", reply), []
        if positives and len(found.negatives) < quota.negatives:
            turns = (request, Message("assistant", reply["response"]), Message("user", REWRITE))
            negatives = keep("negative", asker.ask(turns, sampling(temperature=REWRITING_TEMPERATURE)))
        before = quota.met_by(found)
        found = Examples(found.positives + positives, found.negatives + negatives).distinct()
        on_progress(quota.met_by(found) - before)
    return Examples(found.positives[: quota.positives], found.negatives[: quota.negatives]), replies
