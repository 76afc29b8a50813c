"""Laying a tagger's output beside the gold corpus, so that the two can be scored."""

import numpy as np
import polars as pl

from knowtag.compiled.phrases import distinct
from knowtag.errors import KnowtagError
from knowtag.text.words import pack


class _Characters:
    """A token table's code `points` without its white space, of which token `t` has `bounds[t]:bounds[t + 1]`."""

    def __init__(self, table: pl.DataFrame) -> None:
        self.points, self.bounds = pack(table["token"].str.replace_all(r"\s", ""))
        self._tags = table["tag"]

    def token_at(self, places: np.ndarray | int) -> np.ndarray:
        return np.searchsorted(self.bounds, places, "right") - 1

    def tags_of_pieces(self, starts: np.ndarray) -> pl.Series:
        """Tags that spell the same mentions, for the pieces of tokens that start at these places."""
        tokens = self.token_at(starts)
        tags = self._tags.gather(tokens)
        later = np.flatnonzero(starts > self.bounds[tokens])
        return tags.scatter(later, tags.gather(later).str.replace("^B", "I"))


def _first_difference(one: pl.Series, other: pl.Series) -> int | None:
    """Where two series first differ, which may be at the end of the shorter one, or None if they are equal."""
    shared = min(len(one), len(other))
    differences = (one[:shared] != other[:shared]).arg_true()
    place = differences[0] if len(differences) else shared
    return place if place < max(len(one), len(other)) else None


def _described(table: pl.DataFrame, row: int, name: str) -> str:
    if row < len(table):
        return f"{name}, line {table['line'][row]} has {table['token'][row][:60]!r}"
    return f"{name} ends at line {table['line'][-1]}"


def side_by_side(gold: pl.DataFrame, predicted: pl.DataFrame, gold_name: str, predicted_name: str) -> pl.DataFrame:
    """Make a table of `sentence`, `tag` and `predicted`, from two token tables that were read with their lines.

    The two must have the same tokens. Where either was cut from texts with character spans, its tokens depend on its
    spans, so they need only the same characters, and the result is cut wherever either of them is.
    """

    def difference(gold_row: int, predicted_row: int) -> KnowtagError:
        first, second = _described(predicted, predicted_row, predicted_name), _described(gold, gold_row, gold_name)
        return KnowtagError(f"the tokens differ: {first}, but {second}")

    if "start" in gold or "start" in predicted:
        wanted, found = _Characters(gold), _Characters(predicted)
        if (place := _first_difference(pl.Series(wanted.points), pl.Series(found.points))) is not None:
            raise difference(int(wanted.token_at(place)), int(found.token_at(place)))
        starts = distinct(np.concatenate([wanted.bounds, found.bounds]))[:-1]
        gold_tags, predicted_tags = wanted.tags_of_pieces(starts), found.tags_of_pieces(starts)
    else:
        if (row := _first_difference(gold["token"], predicted["token"])) is not None:
            raise difference(row, row)
        gold_tags, predicted_tags = gold["tag"], predicted["tag"]
    # Both are IOB2, so each keeps its own mentions even if the files disagree on sentences.
    return pl.DataFrame({"tag": gold_tags, "predicted": predicted_tags}).with_columns(sentence=0)
