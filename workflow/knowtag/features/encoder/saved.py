"""Vectors that were computed earlier, found again by the content of their documents."""

import hashlib
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np

from knowtag.compiled.hashing import pair
from knowtag.errors import KnowtagError
from knowtag.io import store
from knowtag.text.batch import Batch

KIND = "shard of vectors"


def document_keys(batch: Batch) -> list[bytes]:
    """Return a digest of each document's tokens and sentence breaks, which are all that its vectors depend on."""
    tokens = pair(batch.keys, batch.first.astype(np.uint64))
    bounds = pairwise(batch.documents.tolist())
    return [hashlib.blake2b(tokens[start:end].tobytes(), digest_size=16).digest() for start, end in bounds]


def write_vectors(path: Path, batch: Batch, vectors: np.ndarray, encoder_digest: str) -> None:
    keys = np.frombuffer(b"".join(document_keys(batch)), np.uint8).reshape(-1, 16)
    store.write(path, KIND, {"encoder": encoder_digest}, {"keys": keys, "bounds": batch.documents, "vectors": vectors})


def read_vectors(paths: Iterable[Path], encoder_digest: str) -> dict[bytes, np.ndarray]:
    """Map the key of each document in these shards to its vectors, which stay on disk until they are used."""
    found = {}
    for path in paths:
        meta, arrays = store.read(path, KIND)
        if meta["encoder"] != encoder_digest:
            raise KnowtagError(f"{path} holds the vectors of another encoder; compute them again")
        for key, (start, end) in zip(arrays["keys"], pairwise(arrays["bounds"].tolist()), strict=True):
            found[key.tobytes()] = arrays["vectors"][start:end]
    return found
