"""The two ways in which YAGO writes Turtle: facts laid out as TSV, and the schema's free layout."""

import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from knowtag.errors import KnowtagError
from knowtag.io.files import describe
from knowtag.io.lines import read_lines
from knowtag.knowledge.readers.strings import decoded

SUBCLASS = "rdfs:subClassOf"
MAX_SCHEMA_LINES = 100_000
_FACTS = pl.Schema({"line": pl.UInt32} | dict.fromkeys(("subject", "predicate", "object"), pl.String))
_OLDER_RELEASES = {
    "YAGO 4 (N-Triples)": r"^<https?://[^>]*>\s+<https?://[^>]*>\s",
    "YAGO 3": r"^(?:<id_[^>]*>)?\t?<[^<>:]+>\t(?:rdfs?:|skos:|<[^<>:]+>)",
}
_ESCAPE = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\."
_CONTROLS = {"t": "\t", "b": "\b", "n": "\n", "r": "\r", "f": "\f"}
_TOKEN = re.compile(
    r'''"""(?:[^\\]|\\.)*?"""|"(?:[^"\\\n]|\\.)*"|<[^<>\s]*>|#.*|[][;,()]|(?:\\.|\.(?=[\w-])|[^][\s;,()."<#\\])+|\S'''
)


def read_facts(path: Path, member: str | None) -> Iterator[pl.DataFrame]:
    """Frames of `line`, `subject`, `predicate` and `object`, as the file spells them.

    Lines in free layout are a schema, which the `tiny` bundle has in one file with its facts. Only its
    statements of subclasses are kept, and they come last.
    """
    where, text, term = describe(path, member), pl.col("text"), pl.col("object")
    fields = text.str.splitn("\t", 4).struct.rename_fields(["subject", "predicate", "object", "end"])
    has_subject = pl.col("subject").str.contains(r"^\S+$") & pl.col("predicate").str.contains(r"^\S+$")
    ends_in_tab = pl.col("end").str.starts_with(".").fill_null(False) & (pl.col("subject") != "")
    ends_in_space = (pl.col("end").is_null() & has_subject & term.str.contains(r" \. *$")).fill_null(False)
    schema: list[tuple[int, str]] = []
    for number, lines in enumerate(read_lines(path, member)):
        if number == 0:
            _refuse_older_releases(lines, where)
        rows = lines.with_columns(fields=fields).unnest("fields")
        # Prefixes, comments and facts about facts are skipped.
        others = rows.filter(~ends_in_tab).filter(~text.str.contains(r"^\s*(?:$|#|@prefix|@base|<<)"))
        free = others.filter(~ends_in_space)
        schema += free.select("line", "text").rows()
        if len(bad := free.filter(text.str.contains(r"^[^\s]+\t[^\t]*\t\.$"))) or len(schema) > MAX_SCHEMA_LINES:
            raise _not_a_fact(where, *(bad.select("line", "text").row(0) if len(bad) else schema[-1]))
        spaced = others.filter(ends_in_space).with_columns(term.str.replace(r" +\. *$", ""))
        yield pl.concat([rows.filter(ends_in_tab), spaced]).select(_FACTS.names())
    subclasses = [(0, child, SUBCLASS, parent) for child, parent in _subclasses(schema, where)]
    yield pl.DataFrame(subclasses, _FACTS, orient="row")


def _refuse_older_releases(lines: pl.DataFrame, where: str) -> None:
    for release, layout in _OLDER_RELEASES.items():
        if len(found := lines.filter(pl.col("text").str.contains(layout))):
            cause = f"this is the layout of {release}, which is not read: use YAGO 4.5 or later"
            raise KnowtagError.at(where, found["line"][0], cause)


def _not_a_fact(where: str, line: int, text: str) -> KnowtagError:
    expected = "expected subject, predicate, object and a full stop, with tabs between them"
    return KnowtagError.at(where, line, f"{expected}, but found {text[:80]!r}; the file may be cut short")


def _unescape(escape: str) -> str:
    if len(escape) == 2:
        return _CONTROLS.get(escape[1], escape[1])
    encoding = "utf-16-be" if escape[1] == "u" else "utf-32-be"
    return bytes.fromhex(escape[2:].replace("\\u", "")).decode(encoding, "replace")


def unescaped(strings: pl.Series) -> pl.Series:
    return decoded(strings, _ESCAPE, _unescape)


def _subclasses(lines: list[tuple[int, str]], where: str) -> list[tuple[str, str]]:
    """The pairs of class and superclass in Turtle of any layout."""
    pairs, terms, depth = [], list[str](), 0
    for token in _TOKEN.findall("\n".join(text for _, text in lines)):
        depth += (token in "[(") - (token in "])")
        if depth or token in "])" or token.startswith("#"):
            continue
        if token in ".;,":
            if len(terms) == 3 and terms[1] == SUBCLASS:
                pairs.append((terms[0], terms[2]))
            # A comma keeps the subject and the predicate, a semicolon the subject, a full stop neither.
            del terms[".;,".index(token) :]
        else:
            terms.append(token)
    if depth or terms:
        raise _not_a_fact(where, *lines[-1])
    return pairs
