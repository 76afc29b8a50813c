"""Tagging a stream of documents into a file: what `knowtag tag` and the workflow's target `tagged` both do."""

from collections.abc import Iterable
from contextlib import closing
from typing import IO, TYPE_CHECKING

from knowtag.ner.documents.formats import Output
from knowtag.ner.documents.tagged import Chunk
from knowtag.ner.documents.workers import in_order
from knowtag.ner.documents.write import writer_for

if TYPE_CHECKING:
    from knowtag.ner.tagger import Tagger


def tag_stream(tagger: "Tagger", chunks: Iterable[Chunk], output: Output, stream: IO[bytes], jobs: int = 1) -> None:
    """Tag chunks in this many processes, and write them in their order."""
    render, write = writer_for(output)
    with closing(in_order(lambda chunk: render(chunk, tagger.tag_chunk(chunk)), chunks, jobs)) as rendered:
        write(rendered, stream)
