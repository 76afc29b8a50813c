"""Feature files: a row for each token and a column for each column of a block. The metadata describes the blocks."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from knowtag.io.files import atomic
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch

_ROWS_AT_ONCE = 2048


def write_blocks(blocks: Sequence[Block], batch: Batch, path: Path) -> None:
    """Store blocks for training, which means without the values that stand for an unknown word."""
    columns: dict[str, np.ndarray] = {}
    layout = []
    for block in (block.without_unknown() for block in blocks if block.values.shape[1]):
        values = block.values[batch.codes] if block.per_word else block.values
        names = [f"{block.name}:{number}" for number in range(values.shape[1])]
        columns |= dict(zip(names, np.ascontiguousarray(values.T), strict=True))
        shape = {"window": block.window, "per_word": block.per_word, "dense": block.dense}
        layout.append({"name": block.name, "columns": names, **shape})
    table = pa.table(columns, metadata={"blocks": json.dumps(layout)})
    with atomic(path) as scratch:
        # Dense values hardly repeat, so a dictionary of them only costs time.
        pq.write_table(table, scratch, compression="zstd", use_dictionary=not any(block.dense for block in blocks))


def _side_by_side(columns: list[np.ndarray]) -> np.ndarray:
    """`np.column_stack`, a few rows at a time, so that each row is finished while it is in the processor's cache."""
    matrix = np.empty((len(columns[0]), len(columns)), columns[0].dtype)
    for start in range(0, len(matrix), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        np.stack([column[rows] for column in columns], axis=1, out=matrix[rows])
    return matrix


def read_blocks(path: Path, batch: Batch) -> list[Block]:
    table = pq.ParquetFile(path).read(use_threads=False)
    a_token_of_each_word = np.zeros(len(batch.words), np.int64)
    a_token_of_each_word[batch.codes] = np.arange(len(batch))
    blocks = []
    for entry in json.loads(table.schema.metadata[b"blocks"]):
        rows = a_token_of_each_word if entry["per_word"] else slice(None)
        values = _side_by_side([table[name].to_numpy()[rows] for name in entry["columns"]])
        window = tuple(map(tuple, entry["window"]))
        blocks.append(Block(entry["name"], values, window, entry["per_word"], entry.get("dense", False)))
    # Arrow would keep the table's memory for itself, and with an encoder's vectors that is much.
    del table
    pa.default_memory_pool().release_unused()
    return blocks
