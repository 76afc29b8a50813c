"""Taking a stream a group at a time."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")


def in_groups(items: Iterable[Item], limit: int, size: Callable[[Item], int] | None = None) -> Iterator[list[Item]]:
    """Lists of items in order. Each ends as soon as its count, or else its total `size`, reaches the limit.

    >>> list(in_groups(["ab", "c", "def", "g"], 3, len))
    [['ab', 'c'], ['def'], ['g']]
    """
    if size is None:  # Readers group millions of rows, which islice counts without a step of Python for each.
        rest = iter(items)
        while group := list(islice(rest, limit)):
            yield group
        return
    group, total = [], 0
    for item in items:
        group.append(item)
        total += size(item)
        if total >= limit:
            yield group
            group, total = [], 0
    if group:
        yield group
