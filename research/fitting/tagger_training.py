"""Training the corrector's tagger on the frozen encoder's states."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from random import Random

import numpy as np
import torch
from torch.nn import functional

from engine.assessment.encoder import LAYERS, WIDTH
from engine.assessment.lexicon import is_known
from engine.assessment.tagger import (
    ACTIONS,
    FLAGS,
    KEEP,
    OTHER,
    RARE,
    forward,
    numbered,
    state_rows,
    word_rows,
)
from engine.assessment.weights import Weights
from research.fitting.edit_labels import Labelled
from research.passes import Passes
from research.reporting import progress

VOCABULARY, LEAST_USES = 1000, 12
OWN, NEAR = 224, 320
TEXTS_IN_MEMORY, SENTENCES_A_STEP = 150, 32
LEARNING_RATE, DECAY, DROPOUT = 1.5e-3, 0.1, 0.15
UNLABELLED = -100


def train_tagger(texts: Mapping[str, list[Labelled]], passes: Passes, epochs: int, seed: int) -> Weights:
    sentences = [sentence for labelled in texts.values() for sentence in labelled]
    words = Counter(word.text.lower() for sentence in sentences for word in sentence.words)
    vocabulary = [word for word, _ in words.most_common(VOCABULARY)]
    actions = _inventory(ACTIONS, (labels for sentence in sentences for labels in sentence.actions))
    gaps = _inventory([KEEP, OTHER], (labels for sentence in sentences for labels in sentence.gaps))
    numbers = numbered(vocabulary)
    rows = {
        text: [
            word_rows([sentence.words], numbers)
            | {"actions": np.array([*_targets(sentence.actions, actions), UNLABELLED])}
            | {"gaps": np.array(_targets(sentence.gaps, gaps))}
            for sentence in labelled
        ]
        for text, labelled in texts.items()
    }

    random = Random(seed)
    torch.manual_seed(seed)
    sample = state_rows(
        [words for text in random.sample(list(texts), min(60, len(texts))) for words in passes.states(text)]
    )
    centre, scale = sample.mean(axis=0), 1 / (sample.std(axis=0) + 1e-3)
    weights = _initial(len(vocabulary) + RARE + 1, len(actions), len(gaps))
    optimiser = torch.optim.AdamW(weights.values(), LEARNING_RATE, weight_decay=DECAY, fused=True)
    steps = epochs * (len(sentences) // SENTENCES_A_STEP + len(texts) // TEXTS_IN_MEMORY + 1)
    batches = (batch for _ in range(epochs) for batch in _batches(rows, passes, random))
    for step, batch in enumerate(progress(batches, "Training the tagger", steps)):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min((step + 1) / 100, 1 - step / steps)
        states = batch["states"].sub_(torch.from_numpy(centre)).mul_(torch.from_numpy(scale * 0.3))
        logits = forward(weights, states, batch, partial(functional.dropout, p=DROPOUT))
        loss = functional.cross_entropy(logits[0], batch["actions"]) + functional.cross_entropy(
            logits[1], batch["gaps"]
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()

    arrays = {name: weight.detach().numpy() for name, weight in weights.items()}
    # The standardising is folded into the weights, so that the tutor can feed states as they come.
    arrays["states"] = (arrays["states"] * scale[:, None] * 0.3).astype(np.float16)
    arrays["words"] = arrays["words"] - centre @ arrays["states"].astype(np.float32)
    facts = {
        "actions": list(actions),
        "gaps": list(gaps),
        "vocabulary": vocabulary,
        "confusions": _confusions(sentences),
    }
    return Weights({name: array.astype(np.float16) for name, array in arrays.items()}, facts)


def _inventory(fixed: Sequence[str], places: Iterator[list[str]]) -> dict[str, int]:
    uses = Counter(labels[0] for labels in places)
    labels = dict.fromkeys([*fixed, *(label for label, count in uses.most_common() if count >= LEAST_USES)])
    return {label: number for number, label in enumerate(labels)}


def _targets(places: list[list[str]], inventory: Mapping[str, int]) -> list[int]:
    return [next(inventory[label] for label in labels if label in inventory) for labels in places]


def _initial(words: int, actions: int, gaps: int) -> dict[str, torch.Tensor]:
    shapes = {
        "states": (len(LAYERS) * WIDTH, OWN),
        "words": (words, OWN),
        "flags": (FLAGS, OWN),
        **dict.fromkeys(["own", "before", "after"], (OWN, NEAR)),
        "actions": (NEAR, actions),
        "gaps": (NEAR, gaps),
    }
    weights = {name: torch.randn(shape) * 0.03 for name, shape in shapes.items()}
    weights |= {
        "near_bias": torch.zeros(NEAR),
        "action_bias": torch.zeros(actions),
        "gap_bias": torch.zeros(gaps),
    }
    weights["action_bias"][0] = weights["gap_bias"][0] = 7
    return {name: weight.requires_grad_() for name, weight in weights.items()}


def _batches(
    rows: Mapping[str, list[dict[str, np.ndarray]]], passes: Passes, random: Random
) -> Iterator[dict[str, torch.Tensor]]:
    """Shuffled sentences, from a few texts at a time because all their states would fill 5 GB."""
    texts = random.sample(list(rows), len(rows))
    for first in range(0, len(texts), TEXTS_IN_MEMORY):
        loaded = texts[first : first + TEXTS_IN_MEMORY]
        sentences = [pair for text in loaded for pair in zip(rows[text], passes.states(text), strict=True)]
        random.shuffle(sentences)
        for start in range(0, len(sentences), SENTENCES_A_STEP):
            labels, states = zip(*sentences[start : start + SENTENCES_A_STEP], strict=True)
            batch = {
                name: torch.from_numpy(np.concatenate([row[name] for row in labels])) for name in labels[0]
            }
            yield batch | {"states": torch.from_numpy(state_rows(states, np.float16)).float()}


def _confusions(sentences: Sequence[Labelled]) -> dict[str, dict[str, int]]:
    """What learners meant by each word, the commonest first. A pair seen once may be one writer's own."""
    meant: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for change in sentence.changes:
            old, new = " ".join(change.old(sentence.words)).lower(), " ".join(change.words).lower()
            if change.last - change.first == 1 and old != new and 0 < len(change.words) <= 2 - is_known(old):
                meant[old][new] += 1
    kept = {
        old: {new: count for new, count in news.most_common() if count > 1}
        for old, news in sorted(meant.items())
    }
    return {old: news for old, news in kept.items() if news}
