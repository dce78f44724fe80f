"""Running the original model on a short conversation, to see which inputs matter to each matrix."""

from dataclasses import dataclass

import numpy as np

from engine.models.embedded.checkpoint import Checkpoint, Shape
from engine.models.interface import Message

CONVERSATION = (
    Message("system", "You are a friendly English teacher. Keep your answers short and clear."),
    Message("user", "Hi! Yesterday I go to the market with my sister and we buyed 3 kilos of apples."),
    Message(
        "assistant",
        "That sounds like a busy day! If I had so many apples, I would bake a pie. "
        "Have you ever made one, or do you prefer eating them fresh?",
    ),
    Message("user", 'What does "harvest" mean? Can you write a story and an article for my class?'),
    Message(
        "assistant",
        "It means collecting crops when they are ready.\n\nThe Last Train\n\nMaria had been waiting for "
        'nearly an hour when the lights went out. "Don\'t worry," said an old man, who was carrying a '
        "violin. \"They'll fix it soon.\" She wasn't so sure. Her interview started at nine, and she "
        "couldn't afford to miss it. Then he began to play, and one by one the passengers stopped "
        "complaining.\n\nWhy Cities Need Trees\n\nAccording to a report published in 2019, streets with "
        "trees can be several degrees cooler than those without. Although planting is expensive, many "
        "councils argue that the benefits, which include cleaner air and better health, outweigh the "
        "costs. Not only do roots absorb rainwater, but they also protect the soil. Critics, however, "
        "point out that poorer districts have often been ignored.",
    ),
    Message("user", "thanks. my favourite thing is football, I want be a doctor but exams are too hard :("),
    Message(
        "assistant",
        "You should be proud of such a big goal. Even the best players have to practise every morning. "
        "Which subject are you going to study first this weekend?",
    ),
)


@dataclass(frozen=True)
class Matrix:
    """Weights (outputs by inputs) and what they were given (tokens by inputs)."""

    weights: np.ndarray
    inputs: np.ndarray

    def outputs(self) -> np.ndarray:
        return self.inputs @ self.weights.T


def normalised(states: np.ndarray, shape: Shape) -> np.ndarray:
    return states / np.sqrt(np.mean(states**2, axis=-1, keepdims=True) + shape.epsilon)


def run_layer(
    checkpoint: Checkpoint, shape: Shape, layer: int, states: np.ndarray
) -> tuple[dict[str, Matrix], np.ndarray]:
    """The layer's four matrices, with the norms' weights folded in, and the states after it."""

    def read(*names: str) -> np.ndarray:
        return checkpoint.read(*(f"model.layers.{layer}.{name}" for name in names))

    weights = read("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj") * read("input_layernorm")
    qkv = Matrix(weights, normalised(states, shape))
    out = Matrix(read("self_attn.o_proj"), _attend(qkv.outputs(), shape, layer))
    states = states + out.outputs()
    weights = read("mlp.gate_proj", "mlp.up_proj") * read("post_attention_layernorm")
    gate_up = Matrix(weights, normalised(states, shape))
    gate, up = np.split(gate_up.outputs(), 2, axis=1)
    down = Matrix(read("mlp.down_proj"), up * gate * (1 + np.tanh(gate / 2)) / 2)
    return {"qkv": qkv, "out": out, "gate_up": gate_up, "down": down}, states + down.outputs()


def _attend(qkv: np.ndarray, shape: Shape, layer: int) -> np.ndarray:
    tokens = len(qkv)
    cos, sin = shape.rotations(tokens)

    def rotated(heads: np.ndarray) -> np.ndarray:
        first, second = np.split(heads, 2, axis=-1)
        return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)

    heads = qkv.reshape(tokens, -1, shape.head_size).swapaxes(0, 1)
    queries, keys, values = np.split(heads, [shape.heads, shape.heads + shape.cached_heads])
    keys, values = (np.repeat(part, shape.heads // shape.cached_heads, axis=0) for part in (keys, values))
    if layer not in shape.unrotated:
        queries, keys = rotated(queries), rotated(keys)
    scores = queries @ keys.swapaxes(1, 2) / shape.head_size**0.5
    scores = np.where(np.tri(tokens, dtype=bool), scores, -np.inf)
    attention = np.exp(scores - scores.max(axis=-1, keepdims=True))
    attention /= attention.sum(axis=-1, keepdims=True)
    return (attention @ values).swapaxes(0, 1).reshape(tokens, -1)
