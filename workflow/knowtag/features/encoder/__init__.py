"""Encoder: the hidden states of a frozen, pretrained transformer. docs/encoder.md describes the method."""

import logging
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from tqdm import tqdm

from knowtag.features.elsewhere import group_sums
from knowtag.features.encoder.model import Encoder
from knowtag.features.encoder.saved import document_keys, read_vectors
from knowtag.io.extras import require_encoder
from knowtag.models.blocks import Block
from knowtag.text.batch import Batch

log = logging.getLogger(__name__)
_TOKENS_AT_ONCE = 20_000


def build(model: str, index: Path, layers: Sequence[int] | None = None, int8: bool = True) -> None:
    """Convert a pretrained encoder into the index that the Encoder features read.

    Args:
        model: A folder with config.json, tokenizer.json and model.safetensors, or the name of such a model on the
            Hugging Face Hub. A name may be followed by `@` and a revision.
        index: The folder to write, which is called `index/Encoder` in a model and in a language's knowledge.
        layers: The layers, counted from 1, whose states are features. The encoder is cut after the last of them.
            By default it is the one layer that lies five sixths of the way up.
        int8: Whether to round the weights to 8 bits, which makes the encoder smaller and more than twice as fast.
    """
    require_encoder()
    from knowtag.features.encoder.convert import convert

    folder = Path(model).expanduser()
    name, _, revision = (str(folder), "", "") if folder.is_dir() else model.partition("@")
    log.info("converting the encoder %s", name)
    convert(name, revision or None, layers, int8, index)


def with_document_means(batch: Batch, vectors: np.ndarray) -> np.ndarray:
    """Put beside each token's vector the mean vector of its word in its document, whatever the letter case."""
    width, start = vectors.shape[1], 0
    both = np.empty((len(batch), 2 * width), np.float16)
    both[:, :width] = vectors
    for part in batch.parts(_TOKENS_AT_ONCE):
        tokens, same = slice(start, start + len(part)), part.same_word
        sums = group_sums(same, vectors[tokens].astype(np.float32), np.arange(len(part)))
        both[tokens, width:] = sums / np.bincount(same)[same, None].astype(np.float32)
        start = tokens.stop
    return both


class Features:
    """The Encoder features of a batch. Documents whose vectors are known are not encoded again."""

    def __init__(self, index: Path) -> None:
        self.encoder = Encoder(index)
        self._known: dict[bytes, np.ndarray] = {}
        self._is_training = False

    def reuse(self, shards: Iterable[Path]) -> None:
        """Take the vectors of the documents in these shards from there."""
        self._known |= read_vectors(shards, self.encoder.about["digest"])

    def start_training(self) -> None:
        """From now on, show progress and keep the vectors that are computed, since training reads its text often."""
        self._is_training = True

    def _encoded(self, batch: Batch) -> np.ndarray:
        if not self._is_training:
            return self.encoder(batch)
        with tqdm(desc="encoding", total=len(batch), unit=" tokens", leave=False, disable=None) as bar:
            return self.encoder(batch, bar.update)

    def vectors(self, batch: Batch) -> np.ndarray:
        """Return each token's vector."""
        if not self._known and not self._is_training:
            return self.encoder(batch)
        keys = document_keys(batch)
        is_new = np.repeat([key not in self._known for key in keys], np.diff(batch.documents)).astype(np.bool_)
        vectors = np.empty((len(batch), self.encoder.width), np.float16)
        if is_new.any():
            vectors[is_new] = self._encoded(batch.only(is_new))
        for key, (start, end) in zip(keys, pairwise(batch.documents.tolist()), strict=True):
            if key in self._known:
                vectors[start:end] = self._known[key]
            elif self._is_training:
                self._known[key] = vectors[start:end]
        return vectors

    def context_blocks(self, batch: Batch) -> list[Block]:
        return [Block("encoder", with_document_means(batch, self.vectors(batch)), dense=True)]
