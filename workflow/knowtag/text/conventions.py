"""Learning from a tokenized corpus how to tokenize raw text the same way."""

from typing import Any

import polars as pl

from knowtag.text.tokenizer import Tokenizer


def learn(tokens: pl.DataFrame) -> dict[str, Any]:
    """The arguments of a `Tokenizer`, as plain data for a model's manifest."""
    words = tokens["token"]
    abbreviations = words.filter(words.str.contains(r"^\p{L}{2,6}\.$")).unique()
    clitics = (words == "'s").sum() >= words.str.contains(r"\w's$").sum()
    return {"clitics": bool(clitics), "abbreviations": sorted({*Tokenizer().abbreviations, *abbreviations})}
