"""Cutting text that is written without spaces into words, perhaps with their POS tags."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knowtag.segmentation.segmenter import Segmenter

__all__ = ["load"]


def load(path: str | os.PathLike[str]) -> "Segmenter":
    """A stored segmenter."""
    from knowtag.segmentation.segmenter import Segmenter

    return Segmenter.load(Path(path))
