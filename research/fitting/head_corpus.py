"""Model-labelled corpus sentences for the heads.

Labels are stored under a hash of the sentence, so the project holds no text from the corpora.
"""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path

from research.labelled import Row

LABELS_FILE = Path(__file__).parents[1] / "labels" / "would.json"
# Not the parser's boundaries: a label must outlive a new parser, and most sentences are never parsed.
_BOUNDARY = re.compile(r"(?<=[.!?])\s+|\n")


def sentence_key(sentence: str) -> str:
    return hashlib.sha256(sentence.encode()).hexdigest()[:10]


def model_labelled(texts: Iterable[str]) -> list[Row]:
    """Each sentence in the file was judged for all of its `constructs`, and lists those that it has."""
    stored = json.loads(LABELS_FILE.read_bytes())
    sentences = dict.fromkeys(" ".join(part.split()) for text in texts for part in _BOUNDARY.split(text))
    return [
        Row(id, sentence, id in uses)
        for sentence in sentences
        if (uses := stored["sentences"].get(sentence_key(sentence))) is not None
        for id in stored["constructs"]
    ]
