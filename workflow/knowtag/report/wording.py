"""The phrases in which every study states its findings."""

from collections.abc import Mapping, Sequence
from typing import Any

DEMONSTRATION = "This is a demonstration: the sample is tiny and model-labelled, and its scores mean nothing."


def listed(items: Sequence[str]) -> str:
    """Join items as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def some_of(number: int, total: int, noun: str) -> str:
    """Say how many of a group are meant, as in "the only step", "both steps" and "2 of the 4 steps"."""
    if total == 1:
        return f"the only {noun}" if number else f"no {noun}"
    if total == 2:
        return (f"neither {noun}", f"one of the two {noun}s", f"both {noun}s")[number]
    return f"all {total} {noun}s" if number == total else f"{number or 'none'} of the {total} {noun}s"


def difference(change: float, low: float, high: float, unit: str = "F1") -> str:
    """State a difference with its interval, as in "+1.60 F1 (95% interval +0.78 to +2.48)"."""
    return f"{change:+z.2f} {unit} (95% interval {low:+z.2f} to {high:+z.2f})"


def change_in_words(row: Mapping[str, Any]) -> str:
    """State the difference in a row that has `change`, `low` and `high`."""
    return difference(row["change"], row["low"], row["high"])


def verdict(low: float, high: float) -> str:
    """Return the verb for one system against another, given the interval of the first's score minus the second's."""
    return "beats" if low > 0 else "loses to" if high < 0 else "cannot be told from"


def kind_of_change(row: Mapping[str, Any]) -> str:
    """Name the change in a row that has `change`, `low`, `high` and `clear`.

    An interval can leave out zero although the change is not clear, because it allows only for the choice of text.
    """
    direction = "gain" if row["change"] > 0 else "loss"
    if row["clear"] == "yes":
        return f"a clear {direction}"
    return f"a {direction} that may be chance" if row["low"] > 0 or row["high"] < 0 else "no clear difference"
