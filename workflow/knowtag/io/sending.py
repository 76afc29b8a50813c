"""Sending a stored model to another process by its path, which costs far less than sending its weights."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex

from knowtag.errors import KnowtagError
from knowtag.io import store


class Origin(NamedTuple):
    """Where a model is stored, and the checksums that its store and those `parts` of it had."""

    path: Path
    parts: tuple[str, ...]
    checksums: tuple[int, ...]

    @classmethod
    def of(cls, path: Path, parts: tuple[str, ...] = ()) -> "Origin":
        return cls(path.resolve(), parts, tuple(store.manifest(path / part)["checksum"] for part in ("", *parts)))

    def is_current(self) -> bool:
        try:
            return Origin.of(self.path, self.parts) == self
        except KnowtagError:
            return False


class SentByPath:
    """A model that travels as its `origin` while that still holds it, and otherwise as any object does."""

    origin: Origin | None = None
    load: Callable[..., Any]

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        if self.origin and self.origin.is_current():
            return by_path(type(self).load, self.origin)
        return super().__reduce_ex__(protocol)


def by_path(load: Callable[..., Any], origin: Origin, *arguments: Hashable) -> tuple[Any, ...]:
    """What `__reduce__` returns for a model that `load(path, *arguments)` opens again."""
    return _reopen, (load, origin, *arguments)


@lru_cache(maxsize=8)
def _reopen(load: Callable[..., Any], origin: Origin, *arguments: Hashable) -> Any:
    """The model that another process sent. It is kept, because a pool sends it again with every task."""
    model = load(origin.path, *arguments)
    if model.origin != origin:
        raise KnowtagError(f"{origin.path} has been replaced since this model was sent; load it again")
    return model
