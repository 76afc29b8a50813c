"""Reading packed or plain inputs, and writing outputs that appear whole or not at all."""

import bz2
import gzip
import json
import lzma
import os
import shutil
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import IO, Any

from knowtag.errors import KnowtagError

File = str | os.PathLike[str]
Files = Iterable[File] | File
"""One path or several."""
STDIN = Path("-")
_DECOMPRESSORS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_OPEN_STREAMS = ("/dev/std", "/dev/fd/", "/proc/self/fd/")
PACKED = (*_DECOMPRESSORS, ".zip")
"""The suffixes of the packed files that `open_bytes` reads."""


def unpacked_name(path: PurePath) -> str:
    """A file's name without the suffix of its packing: `Train.CSV.gz` gives `Train.CSV`."""
    return path.stem if path.suffix.lower() in PACKED else path.name


def plain_suffix(path: PurePath) -> str:
    """The suffix that says what a file holds, in lower case: `Train.CSV.gz` gives `.csv`."""
    return PurePath(unpacked_name(path)).suffix.lower()


def zip_members(archive: zipfile.ZipFile) -> list[str]:
    """The files in an archive, without the hidden ones that macOS and editors add."""
    names = [entry.filename for entry in archive.infolist() if not entry.is_dir()]
    return [name for name in names if not any(map(is_hidden, PurePath(name).parts))]


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that a system or an editor adds by itself."""
    return (name.startswith(".") and name != "..") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def as_paths(files: Files | None) -> list[Path]:
    """The paths in an argument that may have none, one or several."""
    return [Path(file) for file in ([files] if isinstance(files, str | os.PathLike) else files or ())]


def checked_path(path: object, what: str) -> Path:
    """A path that a program has given. `what` names it in the message if it is none."""
    if not isinstance(path, str | os.PathLike):
        raise KnowtagError(f"{what} is given by its path, not by a {type(path).__name__}")
    try:
        if b"\0" not in os.fsencode(path):
            return Path(path)
    except UnicodeError:
        pass
    raise KnowtagError(f"{what} cannot have the path {path!r}")


def describe(path: Path, member: str | None = None) -> str:
    """How messages name an input."""
    return "standard input" if path == STDIN else f"{path}:{member}" if member else str(path)


@contextmanager
def _reading(path: Path, member: str | None) -> Iterator[None]:
    """Turn a failure to read this file into a message that names it."""
    try:
        yield
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
        if isinstance(error, OSError) and error.errno and str(error.filename) != str(path):
            raise  # The caller's own failure, such as a full disk, and not this file's.
        cause = getattr(error, "strerror", None) or f"the archive is damaged or cut short ({error})"
        raise KnowtagError(f"{describe(path, member)}: {cause}") from None


@contextmanager
def open_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    with _reading(path, None), zipfile.ZipFile(path) as archive:
        yield archive


@contextmanager
def open_member(archive: zipfile.ZipFile, path: Path, member: str) -> Iterator[IO[bytes]]:
    """Stream one file of the open archive at `path`."""
    with _reading(path, member):
        try:
            stream = archive.open(member)
        except RuntimeError:
            cause = "it has a password or an unusual compression; unpack the archive first"
            raise KnowtagError(f"{describe(path, member)}: {cause}") from None
        with stream:
            yield stream


@contextmanager
def open_bytes(path: Path, member: str | None = None) -> Iterator[IO[bytes]]:
    """Stream a file, decompressed as its suffix says. A zip archive needs `member` unless it holds one file."""
    with _reading(path, member), ExitStack() as stack:
        if path == STDIN:
            yield sys.stdin.buffer
        elif path.suffix.lower() == ".zip":
            archive = stack.enter_context(open_zip(path))
            members = zip_members(archive)
            if member not in archive.namelist() and (member or len(members) != 1):
                raise KnowtagError(f"{path}: set `member` to one of: {', '.join(members[:20])}")
            yield stack.enter_context(open_member(archive, path, member or members[0]))
        else:
            yield stack.enter_context(_DECOMPRESSORS.get(path.suffix.lower(), open)(path, "rb"))


def files_in(folder: Path) -> list[Path]:
    """The files at any depth in a folder, in the order of their names and without hidden ones."""
    found = (file for file in folder.rglob("*") if not any(map(is_hidden, file.relative_to(folder).parts)))
    return sorted(file for file in found if file.is_file())


@contextmanager
def open_output(path: Path | None) -> Iterator[IO[bytes]]:
    """Write a file that a user has named, or else standard output.

    A file is replaced only if the block succeeds. It keeps its permissions, and a link to it stays a link.
    """
    if path is None:
        yield sys.stdout.buffer
    elif (path.exists() and not path.is_file()) or str(path).startswith(_OPEN_STREAMS):
        # A device or a pipe cannot be replaced.
        with path.open("ab") as stream:
            yield stream
    else:
        target = Path(os.path.realpath(path))
        if target.is_symlink():
            raise KnowtagError(f"{path} is a link that leads back to itself")
        if not os.access(next(place for place in (target, *target.parents) if place.exists()), os.W_OK):
            raise KnowtagError(f"{path}: you may not write there")
        with atomic(target) as scratch, scratch.open("wb") as stream:
            if target.exists():
                shutil.copymode(target, scratch)
            yield stream


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A scratch path beside `path`, for a file or a directory, that takes its place if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        yield scratch
        if scratch.is_dir() and path.is_dir():
            _replace_directory(path, scratch)
        else:
            scratch.replace(path)
    finally:
        if scratch.is_dir():
            shutil.rmtree(scratch)
        scratch.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Where a directory waits while a new one takes its place. Only a process that is killed just then leaves it."""
    return path.with_name(f".earlier.{path.name}")


def _replace_directory(path: Path, new: Path) -> None:
    """No system call replaces a full directory, so the old one is removed only once the new one is in place."""
    earlier = set_aside(path)
    shutil.rmtree(earlier, ignore_errors=True)
    try:
        path.rename(earlier)
        new.replace(path)
    except BaseException:
        if not path.exists():
            earlier.rename(path)
        raise
    shutil.rmtree(earlier, ignore_errors=True)


def write_json(value: Any, path: Path) -> None:
    with atomic(path) as scratch:
        scratch.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
