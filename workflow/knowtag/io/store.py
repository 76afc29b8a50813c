"""The stored form of models and knowledge indexes: a directory of NumPy arrays with a JSON manifest.

A store may hold other files and stores as its parts. The manifest lists them all, so that writing a store over an
earlier one never removes a file that a user has put there.
"""

import json
import os
import re
import shutil
import stat
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.io import archive
from knowtag.io.files import atomic, set_aside, write_json

FORMAT = 1
MANIFEST = archive.MANIFEST
_DISPOSABLE = {".snakemake_timestamp", ".DS_Store", "Thumbs.db"}
"""Snakemake and file browsers leave these in any directory."""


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


def _entries(folder: Path) -> list[str]:
    """The files, folders and links at any depth in a folder. Links are not followed."""
    return sorted(entry.relative_to(folder).as_posix() for entry in folder.rglob("*"))


def _own_entries(path: Path) -> set[str]:
    """The files and folders that knowtag wrote in a store."""
    found = manifest(path)
    own = {MANIFEST, *(f"{name}.npy" for name in found["arrays"])}
    if "parts" in found:
        return own | set(found["parts"])
    # The first release did not list a model's parts, which were always these stores.
    parts = found["meta"].get("labellers", ["main"] if found["kind"] == "segmenter" else [])
    if found["kind"] == "tagger":
        own.add("index")
        parts = [*parts, *(f"index/{name}" for name in ("pos", *re.findall(r"\w+", found["meta"].get("features", ""))))]
    for part in parts:
        with suppress(KnowtagError):
            own |= {part, *(f"{part}/{entry}" for entry in _own_entries(path / part))}
    return own


def owner(file: Path) -> Path | None:
    """The store that this file is a part of, if there is one."""
    file = file.resolve()
    for folder in file.parents:
        with suppress(KnowtagError, OSError):
            if file.relative_to(folder).as_posix() in _own_entries(folder):
                return folder
    return None


def check_replaceable(path: Path, kind: str) -> None:
    """Refuse a path unless it is new, an empty directory, or a store of this kind with nothing added to it.

    Call this before long work, so that the work is not done in vain.
    """
    place = Path(os.path.realpath(path))
    parent = next(folder for folder in (*place.parents, place) if folder.exists())
    if not (parent.is_dir() and os.access(parent, os.W_OK)):
        raise KnowtagError(f"{path} cannot be written, because {parent} is not a folder that you may write to")
    if os.path.ismount(place):
        raise KnowtagError(f"{path} is a mount point, which cannot be replaced; choose a folder inside it")
    if place.is_file():
        raise KnowtagError(f"{path} exists and is not a knowtag model's directory; choose another path")
    if not place.exists() or (place.is_dir() and all(entry.name in _DISPOSABLE for entry in place.iterdir())):
        return
    try:
        found = manifest(place)["kind"]
    except KnowtagError:
        raise KnowtagError(f"{path} exists and is not a knowtag model that can be read; choose another path") from None
    if found != kind:
        raise KnowtagError(f"{path} holds a {found}, which a {kind} does not replace; choose another path")
    own = _own_entries(place)
    for entry in _entries(place):
        if (entry not in own or (place / entry).is_symlink()) and Path(entry).name not in _DISPOSABLE:
            cause = f"{path / entry} is not part of the {found} in {path}, and would be lost if that were replaced"
            raise KnowtagError(f"{cause}; move it out, or choose another path")


@contextmanager
def writing(
    path: Path, kind: str, meta: Mapping[str, Any], arrays: Mapping[str, np.ndarray] | None = None
) -> Iterator[Path]:
    """Write a store with parts. The block puts them in the folder that it is given, as stores or as any files.

    The store appears at `path`, or where that link points, only if the block succeeds.
    """
    check_replaceable(path, kind)
    place = Path(os.path.realpath(path))
    with atomic(place) as scratch:
        scratch.mkdir()
        if place.exists():
            scratch.chmod(place.stat().st_mode | stat.S_IRWXU)
        listed = {}
        for name, array in (arrays or {}).items():
            np.save(scratch / f"{name}.npy", np.ascontiguousarray(_narrowed(array)), allow_pickle=False)
            listed[name] = [_checksum(scratch / f"{name}.npy"), array.dtype.str]
        yield scratch
        contents = {"format": FORMAT, "kind": kind, "meta": meta, "arrays": listed}
        if parts := [entry for entry in _entries(scratch) if entry.removesuffix(".npy") not in listed]:
            contents["parts"] = parts
        write_json(contents | {"checksum": _meta_checksum(meta, listed)}, scratch / MANIFEST)
        # Writing the parts can take long enough for someone to add a file.
        check_replaceable(path, kind)


def write(path: Path, kind: str, meta: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
    """Write a store that has no parts."""
    with writing(path, kind, meta, arrays):
        pass


def _damaged(path: Path, cause: str) -> KnowtagError:
    return KnowtagError(f"{path} is damaged: {cause}. Copy or build it again.")


def manifest(path: Path) -> dict[str, Any]:
    """The checked manifest of a store: its `kind` and `meta`."""
    packed = archive.content(path / MANIFEST)
    if packed is None and not (path / MANIFEST).is_file():
        cause = f"{MANIFEST} is missing" if path.exists() or archive.holding(path) else "there is no such directory"
        if not path.exists() and (earlier := set_aside(path)).is_dir():
            cause = f"a run was killed while replacing it, and left the earlier one as {earlier}"
        raise KnowtagError(f"{path} is not a knowtag model or index: {cause}")
    try:
        found = json.loads((path / MANIFEST).read_bytes() if packed is None else packed.tobytes())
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
        packed = archive.content(file)
        if packed is None and not file.is_file():
            raise _damaged(path, f"{file.name} is missing")
        if (_checksum(file) if packed is None else zlib.crc32(packed.data)) != checksum:
            raise _damaged(path, f"{file.name} is not as it was written")
        # Copy-on-write: numba would compile every kernel again for a read-only array.
        array = np.load(file, mmap_mode="c", allow_pickle=False) if packed is None else archive.array_in(packed)
        arrays[name] = np.asarray(array, dtype)
    return Stored(found["meta"], arrays)


def share(source: Path, destination: Path) -> None:
    """Copy a store, as hard links where the file system has them: dozens of models hold the same knowledge."""

    def link(old: str, new: str) -> None:
        try:
            os.link(old, new)
        except OSError:
            shutil.copyfile(old, new)

    shutil.copytree(source, destination, copy_function=link, ignore=shutil.ignore_patterns(".*"))
