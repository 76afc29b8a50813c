"""Cutting text that is written without spaces into words, perhaps with their POS tags."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knowtag.segmentation.segmenter import Segmenter

__all__ = ["load"]


def load(path: str | os.PathLike[str]) -> "Segmenter":
    """Open the segmenter that is stored in this directory or zip file. Its `segment(text)` gives a text's words."""
    from knowtag.io.files import checked_path
    from knowtag.segmentation.segmenter import Segmenter

    return Segmenter.load(checked_path(path, "a segmenter"))
