"""A model that says what a test tells it to, behind the real interface."""

import itertools

from engine.errors import Stopped
from engine.models.interface import Candidate


class ScriptedModel:
    """Writes `lines` in turn, for ever. A branch with an opener gets `endings[opener]`, or the next line."""

    name = "scripted"
    context_tokens = 2048

    def __init__(self, lines, endings=None, scores=None):
        self.lines = itertools.cycle(lines)
        self.endings = endings or {}
        self.scores = scores or {}
        self.prompts = []
        self.prepared = []
        self.written = 0

    def count_tokens(self, text):
        return len(text) // 4

    def prepare(self, messages, stop):
        self.prepared.append(tuple(messages))

    def propose(self, prompt, branches, sampling, cut, stop):
        self.prompts.append(prompt)
        for number, branch in enumerate(branches):
            if stop.is_set():
                raise Stopped
            ending = self.endings.get(branch.opener.strip())
            line = next(self.lines) if ending is None else branch.opener.strip() + ending
            if isinstance(line, Exception):
                raise line
            text = f" {line}" if prompt.written and line else line
            end = cut(text + " Then")
            self.written += 1
            yield Candidate(number, text[:end], (), "cut" if line else "message")

    def score(self, prompt, openers, stop):
        return [(self._score(opener.strip()),) for opener in openers]

    def _score(self, start):
        """Likely if it leads to an opener that has an ending."""
        return self.scores.get(start, -1 if any(opener.startswith(start) for opener in self.endings) else -40)
