"""The transformer's layers, as an ONNX Runtime session that is put together from arrays of weights."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

MATRICES = ("query_key_value", "attended", "widen", "narrow")
"""The linear maps of a layer."""
_RUNTIME = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""
_PROBE_WIDTH = 64


class _Graph:
    """An ONNX graph under construction. Each method adds nodes and returns the name of their result."""

    def __init__(self, arrays: Mapping[str, np.ndarray], heads: int, epsilon: float) -> None:
        self.arrays, self.heads, self.epsilon = arrays, heads, epsilon
        self.nodes: list[Any] = []

    def node(self, operator: str, inputs: Sequence[str], output: str, **attributes: Any) -> str:
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def norm(self, name: str, states: str) -> str:
        return self.node("LayerNormalization", [states, f"{name}.weight", f"{name}.bias"], name, epsilon=self.epsilon)

    def linear(self, name: str, states: str) -> str:
        weight, bias = f"{name}.weight", f"{name}.bias"
        if self.arrays[weight].dtype == np.int8:
            inputs = [
                self.node("Mul", [states, f"{name}.smoothing"], f"{name}.input"),
                weight,
                f"{name}.scale",
                "",
                bias,
            ]
            return self.node("DynamicQuantizeMatMul", inputs, name, domain=_RUNTIME)
        transposed = self.node("Transpose", [weight], f"{name}.transposed")
        product = self.node("MatMul", [self.node("Identity", [states], f"{name}.input"), transposed], f"{name}.product")
        return self.node("Add", [product, bias], name)

    def layer(self, number: int, states: str) -> str:
        parts = [f"{number}.{part}" for part in ("query", "key", "value")]
        self.nodes.append(helper.make_node("Split", [self.linear(f"{number}.query_key_value", states)], parts, axis=-1))
        mixed = self.node("MultiHeadAttention", parts, f"{number}.attention", domain=_RUNTIME, num_heads=self.heads)
        attended = self.node("Add", [self.linear(f"{number}.attended", mixed), states], f"{number}.attended_sum")
        states = self.norm(f"{number}.attended_norm", attended)
        wide = self.node("Gelu", [self.linear(f"{number}.widen", states)], f"{number}.gelu", domain=_RUNTIME)
        output = self.node("Add", [self.linear(f"{number}.narrow", wide), states], f"{number}.output_sum")
        return self.norm(f"{number}.output_norm", output)


def hidden_state(layer: int) -> str:
    """Name the output of a layer, counted from 1."""
    return f"{layer - 1}.output_norm"


def _session(graph: _Graph, width: int, outputs: Sequence[str], avoid_overflow: bool) -> onnxruntime.InferenceSession:
    """A session for a graph whose input is `embedded`, which has this many columns."""
    used = {name for node in graph.nodes for name in node.input}
    shape: list[int | str] = [1, "pieces", width]
    described = helper.make_graph(
        graph.nodes,
        "encoder",
        [helper.make_tensor_value_info("embedded", TensorProto.FLOAT, shape)],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
        [numpy_helper.from_array(array, name) for name, array in graph.arrays.items() if name in used],
    )
    operators = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
    options = onnxruntime.SessionOptions()
    # As everywhere in knowtag, more cores are used through more processes.
    options.intra_op_num_threads = 1
    options.add_session_config_entry("session.x64quantprecision", "1" if avoid_overflow else "0")
    return onnxruntime.InferenceSession(
        helper.make_model(described, ir_version=8, opset_imports=operators).SerializeToString(),
        options,
        ["CPUExecutionProvider"],
        # The fused operator is several times slower than the sum and the norm that it replaces.
        disabled_optimizers=["SkipLayerNormFusion"],
    )


@cache
def _int8_sums_overflow() -> bool:
    """Whether a product of the largest int8 values comes out wrong, as on x86 processors that lack VNNI.

    The runtime's remedy gives the right sums everywhere, but halves the speed on some processors that do not need it.
    """
    ones = np.ones(_PROBE_WIDTH, np.float32)
    weight = np.full((_PROBE_WIDTH, _PROBE_WIDTH), 127, np.int8)
    graph = _Graph({"sum.weight": weight, "sum.scale": ones / 127, "sum.smoothing": ones, "sum.bias": 0 * ones}, 1, 0)
    session = _session(graph, _PROBE_WIDTH, [graph.linear("sum", "embedded")], avoid_overflow=False)
    (sums,) = session.run(None, {"embedded": np.ones((1, _PROBE_WIDTH, _PROBE_WIDTH), np.float32)})
    return not np.allclose(sums, _PROBE_WIDTH, rtol=1e-3)


class Network:
    """A function from the embeddings of one window's pieces to the named `outputs`, each with a row for each piece.

    Int8 products take their scale from the whole of their input. Windows are therefore never run together, which is
    what keeps a document's vectors independent of the other documents in its batch.
    """

    def __init__(
        self, arrays: Mapping[str, np.ndarray], depth: int, heads: int, epsilon: float, outputs: Sequence[str]
    ) -> None:
        graph = _Graph(arrays, heads, epsilon)
        states = graph.norm("embedded_norm", "embedded")
        for number in range(depth):
            states = graph.layer(number, states)
        self._session = _session(graph, len(arrays["embedded_norm.bias"]), outputs, _int8_sums_overflow())

    def __call__(self, embedded: np.ndarray) -> list[np.ndarray]:
        return [output[0] for output in self._session.run(None, {"embedded": embedded[None]})]
