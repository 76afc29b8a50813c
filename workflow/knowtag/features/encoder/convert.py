"""Turning a checkpoint into the Encoder index: cut after its last wanted layer, in int8, with its tokenizer."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.features.encoder.checkpoint import Checkpoint
from knowtag.features.encoder.model import KIND
from knowtag.features.encoder.network import MATRICES, Network
from knowtag.features.encoder.pieces import PieceTokenizer
from knowtag.io import store

_PROBE_PIECES = 256
_FEWEST_POSITIONS = 64
"""A window has to hold its context on both sides and the longest token."""


def _int8(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Round each row to int8, and return it with the scale that restores it."""
    scale = np.maximum(np.abs(matrix).max(axis=1), np.float32(1e-12)) / np.float32(127)
    return np.rint(matrix / scale[:, None]).astype(np.int8), scale


def _probe(embeddings: np.ndarray, positions: np.ndarray, tokenizer: PieceTokenizer) -> np.ndarray:
    """Embed a window of random pieces. Low numbers are drawn more often, as they are the common pieces."""
    length = min(_PROBE_PIECES, len(positions))
    pieces = (len(embeddings) ** np.random.default_rng(0).random(length - 2)).astype(np.int64)
    return embeddings[[tokenizer.opening, *pieces, tokenizer.closing]] + positions[:length]


def _quantised(weights: dict[str, np.ndarray], checkpoint: Checkpoint, depth: int, probe: np.ndarray) -> dict:
    """Put the linear maps in int8, smoothed as in SmoothQuant (Xiao et al. 2023).

    A few channels of a transformer's states are far larger than the rest, whatever the text, and would take up the
    whole range of int8. Those channels are shrunk before each product, and their weights are enlarged to match.
    """
    names = [f"{layer}.{matrix}" for layer in range(depth) for matrix in MATRICES]
    network = Network(weights, depth, checkpoint.heads, checkpoint.epsilon, [f"{name}.input" for name in names])
    arrays = dict(weights)
    for name, inputs in zip(names, network(probe), strict=True):
        peaks = np.abs(inputs).max(axis=0)
        usual = np.quantile(peaks, 0.95 if name.endswith("narrow") else 0.5)
        excess = (np.maximum(peaks / max(usual, 1e-6), 1) ** 0.6).astype(np.float32)
        rounded, scale = _int8(weights[f"{name}.weight"] * excess)
        arrays |= {f"{name}.weight": rounded.T, f"{name}.scale": scale, f"{name}.smoothing": 1 / excess}
    return arrays


def convert(name: str, revision: str | None, layers: Sequence[int] | None, int8: bool, index: Path) -> None:
    """Write the index that `knowtag.features.encoder.build` describes."""
    checkpoint = Checkpoint(name, revision)
    layers = sorted(set(layers or [max(5 * checkpoint.depth // 6, 1)]))
    if layers[0] < 1 or layers[-1] > checkpoint.depth:
        raise KnowtagError(f"the encoder {name} has the layers 1 to {checkpoint.depth}, and {layers} were asked for")
    tokenizer = PieceTokenizer(checkpoint.tokenizer)
    embeddings, positions = checkpoint.tensor("embeddings.word_embeddings.weight"), checkpoint.positions()
    if len(positions) < _FEWEST_POSITIONS:
        raise KnowtagError(
            f"the encoder {name} reads {len(positions)} pieces at once, and {_FEWEST_POSITIONS} are needed"
        )
    if tokenizer.size > len(embeddings):
        raise KnowtagError(f"the encoder {name} has {len(embeddings)} embeddings for {tokenizer.size} word pieces")
    arrays = checkpoint.layers(layers[-1])
    if int8:
        arrays = _quantised(arrays, checkpoint, layers[-1], _probe(embeddings, positions, tokenizer))
    table, scale = _int8(embeddings) if int8 else (embeddings, np.ones(len(embeddings), np.float32))
    arrays |= {"embeddings": table, "embeddings.scale": scale, "positions": positions}
    arrays["tokenizer"] = np.frombuffer(checkpoint.tokenizer.encode(), np.uint8)
    meta = {
        # A folder's path is the builder's own affair, and a model may be given away.
        "name": name if checkpoint.revision else Path(name).resolve().name,
        "revision": checkpoint.revision,
        "layers": layers,
        "heads": checkpoint.heads,
        "epsilon": checkpoint.epsilon,
    }
    digest = hashlib.blake2b(json.dumps(meta).encode(), digest_size=16)
    for array in arrays.values():
        digest.update(np.ascontiguousarray(array).data)
    store.write(index, KIND, meta | {"digest": digest.hexdigest()}, arrays)
