"""The stored form of models and knowledge indexes: a directory of NumPy arrays with a JSON manifest."""

import json
import os
import shutil
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.io.files import atomic, write_json

FORMAT = 1
MANIFEST = "knowtag.json"


class Stored(NamedTuple):
    meta: dict[str, Any]
    arrays: dict[str, np.ndarray]


def _checksum(path: Path) -> int:
    value = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            value = zlib.crc32(chunk, value)
    return value


def _meta_checksum(meta: Mapping[str, Any], arrays: Mapping[str, Any]) -> int:
    return zlib.crc32(json.dumps([meta, arrays]).encode())


def _narrowed(array: np.ndarray) -> np.ndarray:
    """The same values in fewer bytes, if they fit."""
    if array.dtype == np.float32:
        with np.errstate(over="ignore"):
            halved = array.astype(np.float16)
        return halved if (halved == array).all() else array
    if array.dtype.kind in "iu" and array.min(initial=0) >= 0 and (largest := array.max(initial=0)) < 2**16:
        return array.astype(np.min_scalar_type(largest), copy=False)
    return array


def check_replaceable(path: Path) -> None:
    """Refuse to write over anything but an empty directory or an earlier store."""
    if path.exists() and not (path.is_dir() and ((path / MANIFEST).exists() or not any(path.iterdir()))):
        raise KnowtagError(f"{path} exists and is not a knowtag model; choose another path")


def write(path: Path, kind: str, meta: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
    check_replaceable(path)
    with atomic(path) as scratch:
        scratch.mkdir()
        for name, array in arrays.items():
            np.save(scratch / f"{name}.npy", np.ascontiguousarray(_narrowed(array)), allow_pickle=False)
        listed = {name: [_checksum(scratch / f"{name}.npy"), array.dtype.str] for name, array in arrays.items()}
        manifest = {"format": FORMAT, "kind": kind, "meta": meta, "arrays": listed}
        write_json(manifest | {"checksum": _meta_checksum(meta, listed)}, scratch / MANIFEST)


def _damaged(path: Path, cause: str) -> KnowtagError:
    return KnowtagError(f"{path} is damaged: {cause}. Copy or build it again.")


def manifest(path: Path) -> dict[str, Any]:
    """The checked manifest of a store: its `kind` and `meta`."""
    if not (path / MANIFEST).is_file():
        cause = f"{MANIFEST} is missing" if path.exists() else "there is no such directory"
        raise KnowtagError(f"{path} is not a knowtag model or index: {cause}")
    try:
        found = json.loads((path / MANIFEST).read_bytes())
        version = int(found["format"])
        intact = version > FORMAT or (
            found["kind"] and found["checksum"] == _meta_checksum(found["meta"], found["arrays"])
        )
    except (ValueError, KeyError, TypeError):
        intact = False
    if not intact:
        raise _damaged(path, f"{MANIFEST} has been changed")
    if version > FORMAT:
        raise KnowtagError(f"{path} has format {version}, newer than this knowtag's {FORMAT}; upgrade knowtag")
    return found


def read(path: Path, kind: str) -> Stored:
    """Verify a store and map its arrays into memory. The kernels do not check bounds, so every byte is verified."""
    found = manifest(path)
    if found["kind"] != kind:
        raise KnowtagError(f"{path} holds a {found['kind']}, not a {kind}")
    arrays = {}
    for name, (checksum, dtype) in found["arrays"].items():
        file = path / f"{name}.npy"
        if not file.is_file() or _checksum(file) != checksum:
            raise _damaged(path, f"{file.name} is {'not as it was written' if file.is_file() else 'missing'}")
        # Copy-on-write: numba would compile every kernel again for a read-only array.
        arrays[name] = np.asarray(np.load(file, mmap_mode="c", allow_pickle=False), dtype)
    return Stored(found["meta"], arrays)


def share(source: Path, destination: Path) -> None:
    """Copy a store, as hard links where the file system has them: dozens of models hold the same knowledge."""

    def link(old: str, new: str) -> None:
        try:
            os.link(old, new)
        except OSError:
            shutil.copyfile(old, new)

    shutil.copytree(source, destination, copy_function=link, ignore=shutil.ignore_patterns(".*"))
