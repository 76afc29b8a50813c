"""A model as one zip file, which is read in place.

Nothing is ever unpacked, so no name in an archive can lead to a file outside it. A path such as `model.zip/index/KB`
stands for what the archive holds under that name.
"""

import io
import math
import shutil
import struct
import zipfile
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path, PurePosixPath, PureWindowsPath

import numpy as np

from knowtag.errors import KnowtagError
from knowtag.io.files import atomic

MANIFEST = "knowtag.json"
ALIGNMENT = 64
"""`pack` starts each file at a multiple of this, so that its array can be mapped into memory as it is."""
MAX_UNPACKED = 2**32
"""The compressed files of an archive are unpacked into memory, and may come to this many bytes."""
_LOCAL_HEADER = struct.Struct("<26xHH")
"""The fixed part of a file's header, which ends with the lengths of its name and of its extra fields."""
_PADDING_FIELD, _ZIP64_FIELD_BYTES = struct.Struct("<HH"), 20
_PADDING_ID = 0xD935


def _leaves(name: str) -> bool:
    path = PureWindowsPath(name)  # It takes either kind of slash, and drive letters.
    return bool(path.anchor) or ".." in path.parts


@lru_cache(maxsize=8)
def _members(archive: Path, version: tuple[int, ...]) -> dict[str, zipfile.ZipInfo]:
    """An archive's files by their paths within the model, which may be in a folder. `version` only keys the cache."""
    try:
        with zipfile.ZipFile(archive) as opened:
            entries = opened.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise KnowtagError(f"{archive} is not a model: it is no directory, and no whole zip archive") from None
    for entry in entries:
        if _leaves(entry.filename):
            raise KnowtagError(f"{archive} is refused, because its path {entry.filename!r} leaves the archive")
    if sum(entry.file_size for entry in entries if entry.compress_type != zipfile.ZIP_STORED) > MAX_UNPACKED:
        raise KnowtagError(f"{archive} unpacks to more than {MAX_UNPACKED >> 30} GB; make it with `knowtag pack`")
    files = {PurePosixPath(entry.filename): entry for entry in entries if not entry.is_dir()}
    folders = sorted((name.parent for name in files if name.name == MANIFEST), key=lambda folder: len(folder.parts))
    if not folders or not all(folder.is_relative_to(folders[0]) for folder in folders):
        raise KnowtagError(
            f"{archive} holds {'several models' if folders else 'no model'}; make it with `knowtag pack`"
        )
    return {
        str(name.relative_to(folders[0])): entry for name, entry in files.items() if name.is_relative_to(folders[0])
    }


def holding(path: Path) -> Path | None:
    """The archive that a model's path is or runs through, if there is one."""
    nearest = next((place for place in (path, *path.parents) if place.exists()), None)
    return nearest if nearest and nearest.is_file() and nearest.suffix.lower() == ".zip" else None


def content(file: Path) -> np.ndarray | None:
    """The bytes of a file in an archive, or None if it has no such file. They are mapped, unless compressed."""
    archive = holding(file)
    if archive is None:
        return None
    status = archive.stat()
    entry = _members(archive, (status.st_ino, status.st_mtime_ns, status.st_size)).get(
        file.relative_to(archive).as_posix()
    )
    if entry is None:
        return None
    try:
        if entry.compress_type != zipfile.ZIP_STORED or not entry.file_size:
            with zipfile.ZipFile(archive) as opened:
                return np.frombuffer(bytearray(opened.read(entry)), np.uint8)
        with archive.open("rb") as opened_file:
            opened_file.seek(entry.header_offset)
            start = (
                entry.header_offset
                + _LOCAL_HEADER.size
                + sum(_LOCAL_HEADER.unpack(opened_file.read(_LOCAL_HEADER.size)))
            )
        mapped = np.asarray(np.memmap(archive, np.uint8, "c", start, entry.file_size))
    except (zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError) as error:
        raise KnowtagError(f"{file} cannot be read ({error}). Copy or pack the model again.") from None
    return mapped if start % ALIGNMENT == 0 else mapped.copy()


def array_in(data: np.ndarray) -> np.ndarray:
    """The array in the bytes of a `.npy` file, without a copy."""
    header = io.BytesIO(data[:4096].tobytes())
    np.lib.format.read_magic(header)
    shape, _, dtype = np.lib.format.read_array_header_1_0(header)
    return np.frombuffer(data, dtype, math.prod(shape), header.tell()).reshape(shape)


def pack(folder: Path, files: Iterable[Path], archive: Path) -> None:
    """Write these files of a directory, uncompressed and aligned. The same files always give the same bytes."""
    with atomic(archive) as scratch, scratch.open("wb") as output, zipfile.ZipFile(output, "w") as packed:
        for file in files:
            entry = zipfile.ZipInfo(file.as_posix())
            header = _LOCAL_HEADER.size + len(entry.filename.encode()) + _PADDING_FIELD.size + _ZIP64_FIELD_BYTES
            padding = -(output.tell() + header) % ALIGNMENT
            entry.extra, entry.external_attr = (
                _PADDING_FIELD.pack(_PADDING_ID, padding) + bytes(padding),
                0o100644 << 16,
            )
            with (folder / file).open("rb") as source, packed.open(entry, "w", force_zip64=True) as target:
                shutil.copyfileobj(source, target)
