"""Cleaning names and titles: their escapes, their spaces and their qualifiers."""

import html
from collections.abc import Callable
from urllib.parse import unquote

import polars as pl


def where(strings: pl.Series, chosen: pl.Series, change: Callable[[pl.Series], pl.Series]) -> pl.Series:
    """Change the chosen strings. Most need no change, and testing costs less than copying."""
    rows = chosen.arg_true()
    return strings.clone().scatter(rows, change(strings.gather(rows))) if len(rows) else strings


def decoded(strings: pl.Series, escape: str, decode: Callable[[str], str]) -> pl.Series:
    """Replace each match of the pattern `escape`. Python sees each distinct match once."""

    def replace(escaped: pl.Series) -> pl.Series:
        longest_first = sorted(escaped.str.extract_all(escape).explode().unique(), key=len, reverse=True)
        return escaped.str.replace_many(longest_first, [decode(match) for match in longest_first], leftmost=True)

    return where(strings, strings.str.contains(escape), replace)


def html_decoded(strings: pl.Series) -> pl.Series:
    return decoded(strings, r"&#?[0-9A-Za-z]{1,31};", html.unescape)


def title_from_url(strings: pl.Series) -> pl.Series:
    """Titles as a Wikipedia address spells them, with percent escapes and underscores."""
    return decoded(strings, r"(?:%[0-9A-Fa-f]{2})+", unquote).str.replace_all("_", " ", literal=True)


def unqualified(titles: pl.Expr) -> pl.Expr:
    """Titles without a final qualifier: "Georgia (country)" becomes "Georgia"."""
    return titles.str.replace(r" \([^()]*\)$", "")


def single_spaced(strings: pl.Expr) -> pl.Expr:
    return strings.str.replace_all(r"\s{2,}|[\s--[ ]]", " ").str.strip_chars()
