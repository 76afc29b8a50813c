"""Feature files: a row for each token and a column for each block, whose window is in the file's metadata."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from knowtag.io.files import atomic
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch


def write_blocks(blocks: Sequence[Block], batch: Batch, path: Path) -> None:
    columns: dict[str, np.ndarray] = {}
    layout = []
    for block in (block for block in blocks if block.values.shape[1]):
        values = block.values[batch.codes] if block.per_word else block.values
        names = [f"{block.name}:{number}" for number in range(values.shape[1])]
        columns |= dict(zip(names, np.ascontiguousarray(values.T), strict=True))
        layout.append({"name": block.name, "columns": names, "window": block.window, "per_word": block.per_word})
    with atomic(path) as scratch:
        pq.write_table(pa.table(columns, metadata={"blocks": json.dumps(layout)}), scratch, compression="zstd")


def read_blocks(path: Path, batch: Batch) -> list[Block]:
    table = pq.ParquetFile(path).read(use_threads=False)
    a_token_of_each_word = np.zeros(len(batch.words), np.int64)
    a_token_of_each_word[batch.codes] = np.arange(len(batch))
    blocks = []
    for entry in json.loads(table.schema.metadata[b"blocks"]):
        rows = a_token_of_each_word if entry["per_word"] else slice(None)
        values = np.column_stack([table[name].to_numpy()[rows] for name in entry["columns"]])
        blocks.append(Block(entry["name"], values, tuple(map(tuple, entry["window"])), entry["per_word"]))
    return blocks
