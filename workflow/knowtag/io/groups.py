"""Taking a stream a group at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def in_groups(items: Iterable[Item], limit: int, size: Callable[[Item], int] | None = None) -> Iterator[list[Item]]:
    """Lists of items in order. Each ends as soon as its count, or else its total `size`, reaches the limit.

    >>> list(in_groups(["ab", "c", "def", "g"], 3, len))
    [['ab', 'c'], ['def'], ['g']]
    """
    group, total = [], 0
    for item in items:
        group.append(item)
        total += size(item) if size else 1
        if total >= limit:
            yield group
            group, total = [], 0
    if group:
        yield group
