"""Telling the user what was read from a corpus."""

from collections.abc import Iterable

import polars as pl

_TYPES_SHOWN = 30


def mentions_by_type(table: pl.DataFrame) -> dict[str, int]:
    """The number of mentions of each type in a token table, the most frequent type first."""
    types = table.filter(pl.col("tag").str.starts_with("B-")).select(type=pl.col("tag").str.slice(2))
    return dict(types.group_by("type").len().sort("len", "type", descending=[True, False]).iter_rows())


def counted(number: int, noun: str) -> str:
    """A number with its noun, such as "1 token" or "2,000 tokens"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def describe(table: pl.DataFrame, name: str = "the corpus", notes: Iterable[str] = ()) -> str:
    """Describe a token table in a few lines: its size, the reader's `notes`, and its mentions by type.

    >>> table = pl.DataFrame({"document": 0, "sentence": 0, "token": ["Ann", "left"], "tag": ["B-PER", "O"]})
    >>> print(describe(table, "a.conll"))
    Read a.conll: 1 document, 1 sentence, 2 tokens.
      1 mention: PER 1.
    """
    sizes = [counted(table[unit].n_unique(), unit) for unit in ("document", "sentence")]
    lines = [f"Read {name}: {', '.join(sizes)}, {counted(len(table), 'token')}.", *notes]
    if table["tag"].count():
        counts = mentions_by_type(table)
        shown = [f"{kind} {count:,}" for kind, count in counts.items()][:_TYPES_SHOWN]
        if len(counts) > _TYPES_SHOWN:
            shown.append(f"and {counted(len(counts) - _TYPES_SHOWN, 'more type')}")
        lines.append(f"{counted(sum(counts.values()), 'mention')}: {', '.join(shown)}." if counts else "No mentions.")
    return "\n  ".join(lines)
