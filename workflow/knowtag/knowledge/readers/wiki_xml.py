"""The articles and redirects in a MediaWiki XML export, in batches."""

from collections.abc import Iterable, Iterator
from xml.parsers import expat

import polars as pl

from knowtag.errors import KnowtagError

BATCH_CHARACTERS = 8_000_000
MAX_PAGE_MB = 50  # Wikipedia allows 2.
_FIELDS = ("title", "ns", "text", "case", "namespace")
_SCHEMA = dict.fromkeys(("title", "redirect", "text"), pl.String)


class ExportParser:
    """Reads one export. `namespaces` and `capitalises` hold its header by the time the first batch comes."""

    def __init__(self, where: str) -> None:
        self.where = where
        self.namespaces: dict[str, int] = {}
        self.capitalises = True
        self._parser = expat.ParserCreate()
        self._parser.buffer_text, self._parser.buffer_size = True, 1 << 16
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start_root
        self._parser.EndElementHandler = self._end
        self._fields: dict[str, str] = {}
        self._content: list[str] = []
        self._pages: list[tuple[str, str | None, str]] = []
        self._characters = self._page_start = 0

    def batches(self, chunks: Iterable[bytes], truncated: bool = False) -> Iterator[pl.DataFrame]:
        """Frames of `title`, `text` and `redirect` (null if the page has no such element) for namespace 0."""
        fed = 0
        for chunk in chunks:
            try:
                self._parser.Parse(chunk)
            except expat.ExpatError as error:
                raise self._error(f"the XML is not well formed ({expat.ErrorString(error.code)})") from None
            fed += len(chunk)
            if fed - self._page_start > MAX_PAGE_MB * 10**6:
                raise self._error(f"a page takes over {MAX_PAGE_MB} MB; use an export of current revisions only")
            if self._characters >= BATCH_CHARACTERS:
                yield self._take()
        try:
            self._parser.Parse(b"", True)
        except expat.ExpatError:
            if not truncated:
                raise self._error("the export is cut short; if that is intended, set `truncated: true`") from None
        if self._pages:
            yield self._take()

    def _take(self) -> pl.DataFrame:
        pages, self._pages, self._characters = self._pages, [], 0
        return pl.DataFrame(dict(zip(_SCHEMA, zip(*pages, strict=True), strict=True)), _SCHEMA)

    def _error(self, cause: str) -> KnowtagError:
        return KnowtagError.at(self.where, self._parser.CurrentLineNumber, cause)

    def _refuse_doctype(self, *_: object) -> None:
        raise self._error("a MediaWiki export has no DOCTYPE, and the entities that one may declare are not expanded")

    def _start_root(self, name: str, _: dict[str, str]) -> None:
        if name != "mediawiki":
            raise self._error(f"expected a MediaWiki export, which opens with <mediawiki>, but found <{name}>")
        self._parser.StartElementHandler = self._start

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if name in _FIELDS:
            self._content = []
            self._parser.CharacterDataHandler = self._content.append
            if name == "namespace":
                self._fields["key"] = attributes.get("key", "")
        elif name == "redirect":
            self._fields[name] = attributes.get("title", "")
        elif name == "page":
            self._fields, self._page_start = {}, self._parser.CurrentByteIndex
        elif name == "content":
            # A revision's other slots have a <text> too, after the main one.
            self._fields.setdefault("main", self._fields.get("text", ""))

    def _end(self, name: str) -> None:
        if name in _FIELDS:
            self._parser.CharacterDataHandler = None
            value = self._fields[name] = "".join(self._content)
            if name == "namespace" and value:
                if not self._fields["key"].removeprefix("-").isdecimal():
                    raise self._error(f"the namespace {value!r} has no number as its `key`")
                self.namespaces[value.lower()] = int(self._fields["key"])
            elif name == "case":
                self.capitalises = value == "first-letter"
        elif name == "page":
            self._end_page(self._fields)

    def _end_page(self, page: dict[str, str]) -> None:
        if not page.get("title"):
            raise self._error("a page has no <title>")
        # Old exports have no <ns>.
        prefix, colon, _ = page["title"].partition(":")
        if page["ns"].strip() == "0" if "ns" in page else not (colon and prefix.lower() in self.namespaces):
            text = page.get("main", page.get("text", ""))
            self._pages.append((page["title"], page.get("redirect"), text))
            self._characters += len(text) + len(page["title"])
