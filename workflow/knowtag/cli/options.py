"""Arguments and options that several subcommands take."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from knowtag.config.corpora import Layout


class CorpusFormat(StrEnum):
    conll = "conll"
    conllu = "conllu"
    muc = "muc"
    parquet = "parquet"


Model = Annotated[Path, typer.Argument(help="A model's directory.")]
Encoding = Annotated[str, typer.Option(help="The input's text encoding.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Format = Annotated[CorpusFormat | None, typer.Option("--from", help="Default: by the file's suffix, or else conll.")]
TokenColumn = Annotated[int, typer.Option(min=0, help="A CoNLL file's column of tokens, from 0.")]
TagColumn = Annotated[int, typer.Option(help="The column of tags, from 0, or from the end if negative.")]
BareTags = Annotated[bool, typer.Option("--bare-tags", help="Tags are types with no prefix, such as PER.")]


def layout_of(
    source: CorpusFormat | None,
    encoding: str,
    token_column: int,
    tag_column: int,
    bare_tags: bool,
    sentences_per_document: int | None = None,
) -> "Layout":
    from knowtag.config.corpora import Layout

    return Layout(
        format=source.value if source else None,
        encoding=encoding,
        token_column=token_column,
        tag_column=tag_column,
        bare_tags=bare_tags,
        sentences_per_document=sentences_per_document or Layout().sentences_per_document,
    )
