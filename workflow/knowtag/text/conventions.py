"""Learning from a tokenized corpus how to cut raw text the same way."""

from typing import Any

import polars as pl

from knowtag.text.batch import Batch
from knowtag.text.breaks import Breaks
from knowtag.text.splitter import Splitter
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.unspaced import CLUSTER_SCRIPTS, LONGEST_WORD

_TOKEN, _STOPPED, _FIRST = pl.col("token"), pl.col("stopped"), pl.col("first")
_MOST_OPENERS = 200
_IDEOGRAPHIC_WORD = rf"^[\p{{Han}}\p{{Hiragana}}\p{{Katakana}}ー]{{2,{LONGEST_WORD}}}$"
_WHOLE_ADDRESS = r"^(?i:[a-z]+://\S|www\.\S|\S+@\S+\.[a-z]+$)"
_ENGLISH_CLITIC = r"(?i)['’](s|m|d|t|re|ve|ll|em)$"


def _count(table: pl.DataFrame, pattern: str, *conditions: pl.Expr) -> int:
    return table.filter(*conditions, _TOKEN.str.contains(pattern))["count"].sum()  # type: ignore[return-value]


def _abbreviations(table: pl.DataFrame) -> list[str]:
    """Words that keep their full stop more often than they stand before one, and are not plainly ordinary words."""
    kept = _TOKEN.str.ends_with(".")
    words = table.filter(_TOKEN.str.contains(r"^\p{L}{1,6}\.?$"))
    counts = words.group_by(word=_TOKEN.str.strip_suffix(".") + ".").agg(
        kept=pl.col("count").filter(kept).sum(),
        split=pl.col("count").filter(~kept, _STOPPED).sum(),
        bare=pl.col("count").filter(~kept, ~_STOPPED).sum(),
    )
    usual = (pl.col("kept") > pl.col("split")) & (4 * pl.col("kept") > pl.col("bare"))
    # The tokenizer knows an initial without being told.
    found = {*Tokenizer.abbreviations, *counts.filter(usual, ~pl.col("word").str.contains(r"^\p{Lu}\.$"))["word"]}
    return sorted(found | {word.upper() for word in found if word.istitle()})


def _openers(table: pl.DataFrame) -> list[str]:
    """Capitalised words, such as "The", that start a sentence nearly wherever they stand."""
    common = table.filter(_TOKEN.str.contains(r"^\p{Ll}+$"))["token"].implode()
    words = table.filter(_TOKEN.str.contains(r"^\p{Lu}\p{Ll}*$"), _TOKEN.str.to_lowercase().is_in(common))
    counts = words.group_by("token").agg(pl.col("count").sum(), first=pl.col("count").filter(_FIRST).sum())
    usual = counts.filter(_FIRST >= 5, 0.8 * pl.col("count") <= _FIRST)
    return sorted(usual.sort("first", "token", descending=True)["token"].head(_MOST_OPENERS))


def _unspaced_words(table: pl.DataFrame) -> list[str]:
    """The corpus's words in scripts without spaces, unless its tokens there are single characters or clusters."""
    words = set(table.filter(_TOKEN.str.contains(_IDEOGRAPHIC_WORD))["token"])
    clustered = table.filter(_TOKEN.str.contains(f"^[{CLUSTER_SCRIPTS}]"))["token"].unique().to_list()
    if clustered and len(Splitter().split(clustered).batch) > 1.1 * len(clustered):
        words.update(clustered)
    return sorted(words)


def _addresses(tokens: pl.DataFrame) -> str:
    """Addresses are kept out of mentions, unless the corpus tags a fair share of its own."""
    if "tag" not in tokens.columns:
        return "outside"
    tagged = pl.col("tag").fill_null("O") != "O"
    scheme = _TOKEN.is_in(["http", "https"]) & _TOKEN.shift(-1).str.starts_with(":")
    at_sign = (_TOKEN == "@") & pl.any_horizontal(_TOKEN.shift(-ahead) == "." for ahead in (2, 3))
    for style, address in {"whole": _TOKEN.str.contains(_WHOLE_ADDRESS), "cut": scheme | at_sign}.items():
        found = tokens.filter(address)
        if len(found.filter(tagged)) > max(0.2 * len(found), 1):
            return style
    return "outside"


def _apostrophes(tokens: pl.DataFrame, table: pl.DataFrame) -> dict[str, bool]:
    """On which sides of an apostrophe the corpus cuts a word."""
    letters = _TOKEN.str.contains(r"^\p{L}+$")
    alone = tokens.select((_TOKEN.is_in(["'", "’"]) & letters.shift() & letters.shift(-1)).sum()).item()
    apostrophes = alone > 5 * _count(table, r"['’]\p{L}|\p{L}['’]") + 2
    suffix = ~_TOKEN.str.contains(_ENGLISH_CLITIC)
    return {
        "clitics": not apostrophes and _count(table, r"^['’]s$") >= _count(table, r"\w['’]s$"),
        "elisions": _count(table, r"^\p{L}{1,2}['’]$") > _count(table, r"^\p{L}{1,2}['’]\p{L}{2}"),
        "suffixes": _count(table, r"^['’]\p{Ll}+$", suffix) > _count(table, r"\p{Lu}\w+['’]\p{Ll}+$|^['’](s|t)$"),
        "apostrophes": apostrophes,
    }


def learn(tokens: pl.DataFrame) -> dict[str, Any]:
    """The arguments of a `Splitter`, as plain data for a model's manifest."""
    table = tokens.group_by(
        "token",
        first=pl.col("sentence").ne_missing(pl.col("sentence").shift()),
        stopped=_TOKEN.shift(-1).eq_missing("."),
    ).len("count")
    words = _TOKEN.str.contains(r"^\p{L}+$")
    between_words = tokens.select(((_TOKEN == "-") & words.shift() & words.shift(-1)).sum()).item()
    hyphenated = _count(table, r"\p{L}-\p{L}")
    openers, abbreviations = _openers(table), _abbreviations(table)
    last = tokens.filter(pl.col("sentence").is_last_distinct())["token"]
    bare = (_TOKEN + ".").is_in(abbreviations)
    return {
        "characters": _count(table, r"^[\p{L}\d]$") > 1000 * _count(table, r"[\p{L}\d]{2}"),
        **_apostrophes(tokens, table),
        "hyphens": between_words > (5 * hyphenated + 10 if hyphenated else 0),
        "ordinals": _count(table, r"^\d\d?\.$", ~_FIRST) > _count(table, r"^\d\d?$", _STOPPED),
        "handles": _count(table, r"^[@#]\w") > _count(table, r"^[@#]$"),
        "dollars": _count(table, r"^\p{Lu}{1,2}\$$") > 0,
        "final_stops": _count(table, "", bare, _STOPPED) > last.is_in(abbreviations).sum(),
        "abbreviations": abbreviations,
        "openers": openers,
        "breaks": Breaks(openers).learn(Batch.from_table(tokens)),
        "clusters": True,
        "words": _unspaced_words(table),
        "addresses": _addresses(tokens),
    }
