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
_ESCAPE = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\."
_CONTROLS = {"t": "\t", "b": "\b", "n": "\n", "r": "\r", "f": "\f"}
_TOKEN = re.compile(
    r'''"""(?:[^\\]|\\.)*?"""|"(?:[^"\\\n]|\\.)*"|<[^<>\s]*>|#.*|[][;,()]|(?:\\.|\.(?=[\w-])|[^][\s;,()."<#\\])+|\S'''
)


def read_facts(path: Path, member: str | None) -> Iterator[pl.DataFrame]:
    """Frames of `line`, `subject`, `predicate` and `object`, as the file spells them."""
    text, term = pl.col("text"), pl.col("object")
    fields = text.str.splitn("\t", 4).struct.rename_fields(["subject", "predicate", "object", "end"])
    ends_in_tab = pl.col("end").str.starts_with(".").fill_null(False) & (pl.col("subject") != "")
    ends_in_space = pl.col("end").is_null() & term.str.contains(r" \. *$").fill_null(False)
    for lines in read_lines(path, member):
        rows = lines.with_columns(fields=fields).unnest("fields")
        facts = rows.filter(ends_in_tab)
        # Prefixes, comments and facts about facts.
        others = rows.filter(~ends_in_tab).filter(~text.str.contains(r"^\s*(?:$|#|@prefix|@base|<<)"))
        if len(bad := others.filter(~ends_in_space)):
            raise KnowtagError.at(describe(path, member), bad["line"][0], _fault(bad["text"][0]))
        facts = pl.concat([facts, others.with_columns(term.str.replace(r" +\. *$", ""))])
        yield facts.select("line", "subject", "predicate", "object")


def _fault(line: str) -> str:
    if re.match(r"(?:<[^>]*>)?\t<(?!http)|<(?!http)", line):
        return "this is the layout of YAGO 3, which is not read: use YAGO 4.5 or later"
    return (
        f"expected subject, predicate, object and a full stop, with tabs between them, but found {line[:80]!r}; "
        "the file may be cut short, or be the schema, which goes under `schema_file`"
    )


def _unescape(escape: str) -> str:
    if len(escape) == 2:
        return _CONTROLS.get(escape[1], escape[1])
    encoding = "utf-16-be" if escape[1] == "u" else "utf-32-be"
    return bytes.fromhex(escape[2:].replace("\\u", "")).decode(encoding, "replace")


def unescaped(strings: pl.Series) -> pl.Series:
    return decoded(strings, _ESCAPE, _unescape)


def read_subclasses(path: Path, member: str | None) -> list[tuple[str, str]]:
    """The pairs of class and superclass in a small Turtle file of any layout."""
    lines: list[str] = []
    for block in read_lines(path, member):
        lines += block["text"].to_list()
        if len(lines) > MAX_SCHEMA_LINES:
            raise KnowtagError(
                f"{describe(path, member)}: a schema may have {MAX_SCHEMA_LINES:,} lines; facts go under `files`"
            )
    pairs, terms, depth = [], list[str](), 0
    for token in _TOKEN.findall("\n".join(lines)):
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
    if depth or terms or not pairs:
        raise KnowtagError(f"{describe(path, member)}: the schema is cut short, or has no {SUBCLASS}")
    return pairs
