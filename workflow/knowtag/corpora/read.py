"""One reader for tagged and untagged corpora, whatever their format."""

import io
import logging
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from knowtag.config.corpora import Layout
from knowtag.corpora import summary
from knowtag.corpora.brat import holds_brat
from knowtag.corpora.formats import CorpusFormat, detect, format_named
from knowtag.corpora.repairs import with_sentences, without_blank_tokens
from knowtag.corpora.rows import completed, feature_name, whole_documents
from knowtag.corpora.schemes import TagReader, as_iob2
from knowtag.corpora.signs import HEAD_BYTES, Head, binary_kind
from knowtag.corpora.source import Source
from knowtag.errors import KnowtagError
from knowtag.io.files import describe, open_bytes
from knowtag.io.plugins import blamed_on

if TYPE_CHECKING:
    from knowtag.text.splitter import Splitter

log = logging.getLogger(__name__)

SCHEMA = pl.Schema({"document": pl.UInt32, "sentence": pl.UInt32} | dict.fromkeys(("token", "pos", "tag"), pl.String))
_DEFAULT = Layout()

Report = Callable[[str], object]


def _format_of(source: Source, file: Path, head: bytes) -> str:
    layout = source.layout
    found = layout.format or detect(file, head, layout.encoding) or "conll"
    if not format_named(found).binary and (kind := binary_kind(Head(head))):
        raise KnowtagError(f"{source.name}: not a corpus that knowtag reads: this is {kind}")
    # CoNLL-U's tokens have a fixed place, so a user who names one means a file of plain columns.
    return "conll" if found == "conllu" and not layout.format and layout.token_column else found


def _rows_of(found: CorpusFormat, source: Source) -> Iterator[pl.DataFrame]:
    with blamed_on(f"the corpus format {found.name}", found.plugin) if found.plugin else nullcontext():
        yield from found.read(source)


def _file_rows(source: Source, path: Path) -> Iterator[pl.DataFrame]:
    member = source.member
    named = source.layout.format and format_named(source.layout.format)
    if path.is_dir() or (member is None and holds_brat(path)):
        if not named and not holds_brat(path):
            raise KnowtagError(f"{path} is a folder without brat's .ann files: name the corpus file in it")
        yield from _rows_of(named or format_named("brat"), source)
        return
    with open_bytes(path, member) as stream:
        # A pipe cannot be read twice, so the start of the file is looked at in a buffer.
        source.stream = buffered = io.BufferedReader(stream, HEAD_BYTES)  # type: ignore[type-var]
        try:
            yield from _rows_of(format_named(_format_of(source, Path(member or path), buffered.peek())), source)
        finally:
            buffered.detach()


def _blocks(frames: Iterable[pl.DataFrame], source: Source, line: bool) -> Iterator[pl.DataFrame]:
    """A reader's rows as token tables of whole documents."""
    layout = source.layout
    features = list(dict.fromkeys(map(feature_name, layout.feature_columns)))
    rows = completed(frames, source.tagged)
    if source.tagged:
        rows = map(TagReader(source.name, layout), rows)
    blocks = whole_documents(with_sentences(rows, source), layout.sentences_per_document)
    for block in without_blank_tokens(map(as_iob2, blocks) if source.tagged else blocks, source):
        if missing := [column for column in layout.feature_columns if feature_name(column) not in block]:
            raise KnowtagError(f"{source.name}: `feature_columns` is {missing[0]}, but there is no such column")
        origin = [column for column in ("line", "id", "start") if line and column in block]
        yield block.select(*SCHEMA, *features, *origin)


def _warn_of_losses(source: Source) -> None:
    for loss in source.losses:
        log.warning("%s: %s", source.name, loss)


def _whole(blocks: Iterable[pl.DataFrame], source: Source, report: Report | None) -> pl.DataFrame:
    if not (tables := list(blocks)):
        cause = "the file has no tokens" if source.path else "it has no tokens"
        raise KnowtagError(". ".join([f"{source.name}: {cause}", " ".join(source.losses)]).rstrip(". "))
    table = pl.concat(tables, rechunk=True)
    if report:
        report(summary.describe(table, source.name, [*source.decisions, *source.losses]))
    else:
        _warn_of_losses(source)
    return table


def read_blocks(
    path: Path, settings: Layout = _DEFAULT, member: str | None = None, *, tagged: bool = True, line: bool = False
) -> Iterator[pl.DataFrame]:
    """Stream a file as token tables of whole documents, numbered over the whole file.

    The arguments are those of `read_corpus`. Whatever had to be left out is logged as a warning at the end.
    """
    path = Path(path)
    source = Source(describe(path, member), settings, tagged, path, member)
    yield from _blocks(_file_rows(source, path), source, line)
    _warn_of_losses(source)


def read_corpus(
    path: Path,
    settings: Layout = _DEFAULT,
    member: str | None = None,
    *,
    tagged: bool = True,
    line: bool = False,
    report: Report | None = None,
    splitter: "Splitter | None" = None,
    predicted: bool = False,
) -> pl.DataFrame:
    """Read a whole file as one token table, with its tags as IOB2. A file with no tokens is refused.

    Args:
        path: The file, a folder of brat's files, or `-` for standard input.
        settings: How the file is written, as far as its content should not decide.
        member: The file to read from a zip archive.
        tagged: If false, no tags are needed or read.
        line: Add each token's `line` in the file and, where the format has them, its document's `id` and its `start`
            in that document's text.
        report: Called with a description of what was read. Without it, whatever had to be left out is logged as a
            warning.
        splitter: How to cut texts with character spans, when they are read for a model that is already trained.
        predicted: The file is a tagger's output, so read `predicted` or `entities` if gold tags stand beside them.
    """
    path = Path(path)
    source = Source(describe(path, member), settings, tagged, path, member, splitter=splitter, predicted=predicted)
    return _whole(_blocks(_file_rows(source, path), source, line), source, report)


def load_corpus(
    corpus: Any,
    layout: Layout = _DEFAULT,
    *,
    tagged: bool = True,
    report: Report | None = None,
    splitter: "Splitter | None" = None,
) -> pl.DataFrame:
    """A corpus as a token table, from a file or from memory.

    `corpus` is a path, a polars or pandas frame, or an iterable of records. A row or a record is a token, a sentence
    with lists of tokens and tags, or a text with character spans. The other arguments are those of `read_corpus`.

    >>> load_corpus([{"text": "Ann left.", "spans": [{"start": 0, "end": 3, "label": "PER"}]}])["tag"].to_list()
    ['B-PER', 'O', 'O']
    """
    if isinstance(corpus, str | os.PathLike):
        return read_corpus(Path(corpus), layout, tagged=tagged, report=report, splitter=splitter)
    from knowtag.corpora.memory import memory_rows

    source = Source("the corpus", layout, tagged, splitter=splitter)
    return _whole(_blocks(memory_rows(corpus, source), source, line=False), source, report)
