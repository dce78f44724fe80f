"""Writing the ONNX graph of a Llama model, a layer at a time, with its weights in a file beside it."""

from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper

from engine.models.embedded.checkpoint import Shape
from engine.models.embedded.network import WEIGHTS_FILE
from engine.models.embedded.quantising import Quantised

RUNTIME = "com.microsoft"
# ONNX Runtime maps weights into memory, rather than copying them, where they start at such a boundary.
PAGE = 4096
# Multiply in 8-bit integers, which is several times as fast as in floats.
INTEGER_ARITHMETIC = 4


class GraphWriter:
    def __init__(self, shape: Shape, weights: BinaryIO) -> None:
        self._shape = shape
        self._weights = weights
        self._nodes: list[NodeProto] = []
        self._tensors: list[TensorProto] = []
        self._states = "states"
        self._rotations = [self._store(table) for table in shape.rotations(shape.longest)]
        self._ones = self._store(np.ones(shape.width, np.float32))

    def add_layer(self, layer: int, matrices: Mapping[str, Quantised]) -> None:
        attended = self._attend(layer, self._multiply(self._normalised(), matrices["qkv"]))
        if layer == self._shape.layers - 1:
            # The cache is now complete, so only the tokens whose logits are wanted go further.
            attended = self._node("Gather", [attended, "wanted"], axis=1)
            self._states = self._node("Gather", [self._states, "wanted"], axis=1)
        self._states = self._node("Add", [self._states, self._multiply(attended, matrices["out"])])
        both = self._multiply(self._normalised(), matrices["gate_up"])
        gate = self._node("Split", [both], [f"gate{layer}", f"up{layer}"], axis=-1, num_outputs=2)
        hidden = self._node("Mul", [self._node("QuickGelu", [gate], domain=RUNTIME, alpha=1.0), f"up{layer}"])
        self._states = self._node("Add", [self._states, self._multiply(hidden, matrices["down"])])

    def finish(self, head: Quantised) -> ModelProto:
        self._node("Identity", [self._multiply(self._normalised(), head)], ["logits"])
        describe, real = helper.make_tensor_value_info, TensorProto.FLOAT
        cache = [1, self._shape.cached_heads, "slots", self._shape.head_size]
        caches = range(2 * self._shape.layers)
        inputs = [
            describe("states", real, [1, "tokens", self._shape.width]),
            describe("positions", TensorProto.INT64, [1, "tokens"]),
            describe("mask", real, [1, 1, "tokens", "used"]),
            describe("last_slot", TensorProto.INT32, [1]),
            describe("used_slots", TensorProto.INT32, []),
            describe("wanted", TensorProto.INT64, ["wanted"]),
            *(describe(f"past{n}", real, cache) for n in caches),
        ]
        outputs = [describe("logits", real, None), *(describe(f"present{n}", real, cache) for n in caches)]
        graph = helper.make_graph(self._nodes, "llama", inputs, outputs, self._tensors)
        versions = [helper.make_opsetid("", 21), helper.make_opsetid(RUNTIME, 1)]
        return helper.make_model(graph, ir_version=10, opset_imports=versions)

    def _normalised(self) -> str:
        inputs = [self._states, self._ones]
        return self._node("SimplifiedLayerNormalization", inputs, axis=-1, epsilon=self._shape.epsilon)

    def _attend(self, layer: int, qkv: str) -> str:
        keys, values = 2 * layer, 2 * layer + 1
        cache = [f"past{keys}", f"past{values}", "last_slot", "used_slots"]
        return self._node(
            "GroupQueryAttention",
            [qkv, "", "", *cache, *self._rotations, "positions", "mask"],
            [f"attended{layer}", f"present{keys}", f"present{values}"],
            domain=RUNTIME,
            num_heads=self._shape.heads,
            kv_num_heads=self._shape.cached_heads,
            do_rotary=int(layer not in self._shape.unrotated),
        )

    def _multiply(self, states: str, matrix: Quantised) -> str:
        centred = self._node("Sub", [states, self._store(matrix.centre)])
        scaled = self._node("Mul", [centred, self._store(matrix.gain)])
        weights = [self._store(part) for part in (matrix.codes, matrix.scales, matrix.zeros)]
        return self._node(
            "MatMulNBits",
            [scaled, *weights, "", self._store(matrix.bias)],
            domain=RUNTIME,
            K=len(matrix.centre),
            N=len(matrix.bias),
            bits=matrix.bits,
            block_size=matrix.block,
            accuracy_level=INTEGER_ARITHMETIC,
        )

    def _node(self, kind: str, inputs: Sequence[str], outputs: Sequence[str] = (), **attributes: Any) -> str:
        outputs = outputs or [f"{kind}{len(self._nodes)}"]
        self._nodes.append(helper.make_node(kind, inputs, outputs, **attributes))
        return outputs[0]

    def _store(self, array: np.ndarray) -> str:
        self._weights.write(bytes(-self._weights.tell() % PAGE))
        tensor = TensorProto(
            name=f"tensor{len(self._tensors)}",
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            dims=array.shape,
            data_location=TensorProto.EXTERNAL,
        )
        place = {"location": WEIGHTS_FILE, "offset": self._weights.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._weights.write(array.tobytes())
        self._tensors.append(tensor)
        return tensor.name
