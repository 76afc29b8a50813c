"""MUC-7 and IEER: running text with mentions marked in SGML."""

import html
import re
from collections.abc import Iterator

import numpy as np
import polars as pl

from knowtag.corpora.source import Source
from knowtag.corpora.spans import Span, cut_at_edges
from knowtag.errors import KnowtagError
from knowtag.text.characters import encode
from knowtag.text.tokenizer import Tokenizer
from knowtag.text.words import pieces

_TYPES = {"PERSON": "PER", "ORGANIZATION": "ORG", "LOCATION": "LOC"}
_NOT_TEXT = {"ANNOTATION", "DATE", "DATE_TIME", "DOCID", "DOCNO", "DOCTYPE", "NWORDS", "STORYID"}
# An element, or a new paragraph: newswire indents its first line.
_MARKUP = re.compile(r"<(/|[be]_)?([a-z]\w*)(\s[^<>]{0,1000})?>|<[!?][^<>]{0,1000}>|(\n(?=[\n\t]|  ))", re.IGNORECASE)
_TYPE = re.compile(r"""\btype\s*=\s*["']?([^\s"']+)""", re.IGNORECASE)
_ESCAPE = re.compile(r"&#?\w{1,10};|``|''")
# The newswires' own spellings: quotation marks, a dash, and typesetting codes.
_WIRE = {"``": '"', "''": '"', "&MD;": " -- "} | {f"&{code};": " " for code in ("LR", "UR", "QC", "QL", "QR", "HT")}


def _unescape(match: re.Match[str]) -> str:
    return _WIRE.get(match[0]) or html.unescape(match[0]).replace("\n", " ")


class _Text:
    """Whole documents without their markup. Positions are offsets into the pieces, joined."""

    def __init__(self, sgml: str, name: str, line: int) -> None:
        self.name, self.line = name, line
        self.pieces: list[str] = []
        self.piece_lines: list[int] = []
        self.length = 0
        self.documents: list[int] = []
        self.paragraphs = [0]
        self.mentions: list[Span] = []
        self._open: list[tuple[int, str, int]] = []
        self._in_document = self._skipping = False
        position = 0
        for match in _MARKUP.finditer(sgml):
            self._add(sgml[position : match.start()])
            if match[2]:
                self._element(match[2].upper(), (match[1] or "").lower() in ("/", "e_"), match[3] or "")
            elif match[4]:
                self._add_piece(" ")
                if not self._open:
                    self.paragraphs.append(self.length)
            self.line += match[0].count("\n")
            position = match.end()
        self._add(sgml[position:])
        self._check_closed()

    def _add(self, text: str) -> None:
        if not self._in_document and text.strip():
            line = self.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise KnowtagError.at(self.name, line, "text outside <DOC>: is this MUC SGML? `format` names another")
        if not self._skipping:
            self._add_piece(_ESCAPE.sub(_unescape, text))
        self.line += text.count("\n")

    def _add_piece(self, text: str) -> None:
        self.pieces.append(text)
        self.piece_lines.append(self.line)
        self.length += len(text)

    def _check_closed(self) -> None:
        if self._open:
            raise KnowtagError.at(self.name, self._open[0][2], "this ENAMEX is not closed")

    def _element(self, element: str, closes: bool, attributes: str) -> None:
        if element == "ENAMEX":
            self._enamex(closes, attributes)
        elif element not in ("TIMEX", "NUMEX"):
            self._check_closed()
            self.paragraphs.append(self.length)
            self._skipping = element in _NOT_TEXT and not closes
            if element == "DOC":
                self._in_document = not closes
                self.documents.append(self.length)

    def _enamex(self, closes: bool, attributes: str) -> None:
        """Of nested mentions, which IEER has, the outermost counts."""
        if closes:
            if not self._open:
                raise KnowtagError.at(self.name, self.line, "an ENAMEX is closed, but none is open")
            start, kind, _ = self._open.pop()
            if not self._open:
                self.mentions.append(Span(start, self.length, kind))
        elif found := _TYPE.search(attributes):
            self._open.append((self.length, _TYPES.get(found[1].upper(), found[1].upper()), self.line))
        else:
            raise KnowtagError.at(self.name, self.line, "this ENAMEX has no TYPE")

    def lines(self, points: np.ndarray, positions: np.ndarray) -> np.ndarray:
        """The file's line at each of these positions."""
        offsets = np.cumsum([0, *map(len, self.pieces)])
        piece = np.searchsorted(offsets, positions, "right") - 1
        newlines = np.flatnonzero(points == ord("\n"))
        within = np.searchsorted(newlines, positions) - np.searchsorted(newlines, offsets[piece])
        return np.array(self.piece_lines)[piece] + within


def _sentence_starts(joined: np.ndarray) -> pl.Expr:
    """After a full stop, and any closing marks that touch it, unless the text goes on in lower case.

    Not the raw-text splitter's rule: that one learns from a corpus, and tuning it must not move a test set.
    """
    token, touches = pl.col("token"), pl.lit(pl.Series(joined))
    closer = token.is_in(['"', "'", ")", "”", "’"]) & touches
    ended = pl.when(~closer).then(token.is_in([".", "!", "?"])).forward_fill().shift()
    return ended.fill_null(False) & ~touches & ~token.str.contains(r"^\p{Ll}")


def _rows(sgml: str, name: str, line: int) -> Iterator[pl.DataFrame]:
    text = _Text(sgml, name, line)
    plain = "".join(text.pieces)
    points = encode(plain)
    starts, ends, paragraphs = Tokenizer().split(points, np.array([*text.paragraphs, text.length], np.int64))
    if not len(starts):
        return
    breaks = starts[paragraphs[paragraphs < len(starts)]]
    starts, ends, mentions = cut_at_edges(starts, ends, text.mentions)
    rows = pl.DataFrame(
        {
            "line": pl.Series(text.lines(points, starts), dtype=pl.UInt32),
            "token": pieces(plain, starts, ends),
            "tag": mentions.iob2(len(starts)),
            "gap": np.isin(starts, breaks),
            "mark": np.isin(np.arange(len(starts)), np.searchsorted(starts, text.documents)),
        }
    )
    gap = (pl.col("gap") | _sentence_starts(starts == np.roll(ends, 1))) & ~pl.col("tag").str.starts_with("I-")
    yield rows.with_columns(gap=gap)


def muc_rows(source: Source) -> Iterator[pl.DataFrame]:
    """TIMEX and NUMEX are read as plain text. A mention with STATUS="OPT" or an ALT counts as it is marked."""
    if source.layout.feature_columns:
        raise KnowtagError(f"{source.name}: MUC's markup has no columns for `feature_columns` to name")
    waiting: list[str] = []
    line = 1
    for lines in source.lines().frames():
        texts = lines["text"].to_list()
        cut = lines["text"].str.contains(r"(?i)^\s*<DOC[\s>]").arg_true().last()
        if isinstance(cut, int):
            yield from _rows("\n".join(waiting + texts[:cut]), source.name, line)
            waiting, texts, line = [], texts[cut:], lines["line"][cut]
        waiting += texts
    yield from _rows("\n".join(waiting), source.name, line)
