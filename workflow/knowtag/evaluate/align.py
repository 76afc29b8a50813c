"""Laying a tagger's output beside the gold corpus, so that the two can be scored."""

import polars as pl

from knowtag.errors import KnowtagError

_TAG = pl.col("tag")


def _by_character(table: pl.DataFrame) -> pl.DataFrame:
    """Return a row for each character of a token table, with the same mentions."""
    characters = table.select("line", "tag", "token", unit=pl.col("token").str.extract_all(r"\S")).with_row_index()
    characters = characters.explode("unit").drop_nulls("unit")
    continued = (_TAG != "O") & ~pl.col("index").is_first_distinct()
    return characters.with_columns(tag=pl.when(continued).then("I" + _TAG.str.slice(1)).otherwise(_TAG))


def side_by_side(gold: pl.DataFrame, predicted: pl.DataFrame, gold_name: str, predicted_name: str) -> pl.DataFrame:
    """Make a table of `sentence`, `tag` and `predicted`, from two token tables that were read with their lines.

    The two must have the same tokens. Where either was cut from texts with character spans, its tokens depend on its
    spans, so they need only the same characters, and the result has a row for each character.
    """
    if "start" in gold or "start" in predicted:
        gold, predicted = _by_character(gold), _by_character(predicted)
    else:
        gold, predicted = (table.with_columns(unit="token") for table in (gold, predicted))
    shared = min(len(gold), len(predicted))
    differences = (gold["unit"][:shared] != predicted["unit"][:shared]).arg_true()
    row = differences[0] if len(differences) else shared
    if row < max(len(gold), len(predicted)):
        first, second = (
            f"{name}, line {table['line'][row]} has {table['token'][row][:60]!r}"
            if row < len(table)
            else f"{name} ends at line {table['line'][-1]}"
            for table, name in ((predicted, predicted_name), (gold, gold_name))
        )
        raise KnowtagError(f"the tokens differ: {first}, but {second}")
    # Both are IOB2, so each keeps its own mentions even if the files disagree on sentences.
    return gold.select("tag", sentence=0, predicted=predicted["tag"])
