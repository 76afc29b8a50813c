"""Columns: what a corpus gives beside its tokens, such as lemmas, chunks or another system's tags."""

from knowtag.models.blocks import Block, around
from knowtag.text.batch import FEATURE_PREFIX, Batch


def context_blocks(batch: Batch) -> list[Block]:
    return [
        Block(f"columns.{name.removeprefix(FEATURE_PREFIX)}", keys, around(2)) for name, keys in batch.columns.items()
    ]
