"""`knowtag evaluate` and `knowtag score`."""

import sys
from json import dumps
from pathlib import Path
from typing import Annotated, Any

import typer

from knowtag import load
from knowtag.cli import options
from knowtag.cli.options import label_names, tell

Gold = Annotated[Path, typer.Argument(help="A corpus with the right tags, or - for standard input.")]


def evaluate(
    model: options.Model,
    file: Gold,
    json: options.Json = False,
    source: options.Format = None,
    token_column: options.TokenColumn = None,
    tag_column: options.TagColumn = None,
    text_field: options.TextField = None,
    labels: options.Labels = None,
    bare_tags: options.BareTags = False,
    verbatim_tokens: options.VerbatimTokens = False,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Score a model on a tagged corpus."""
    scores = load(model).evaluate(
        file,
        report=tell,
        format=source,
        encoding=encoding,
        token_column=token_column,
        tag_column=tag_column,
        text_field=text_field,
        labels=label_names(labels),
        bare_tags=bare_tags,
        verbatim_tokens=verbatim_tokens,
    )
    _print(scores, json)


def score(
    gold: Gold,
    predicted: Annotated[Path, typer.Argument(help="The same text with any tagger's tags.")],
    json: options.Json = False,
    source: options.Format = None,
    token_column: options.TokenColumn = None,
    tag_column: options.TagColumn = None,
    predicted_column: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The column of tags in PREDICTED. Default: as --tag-column.")
    ] = None,
    text_field: options.TextField = None,
    labels: options.Labels = None,
    bare_tags: options.BareTags = False,
    verbatim_tokens: options.VerbatimTokens = False,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Score one tagged file against another."""
    from knowtag.config.corpora import Layout
    from knowtag.corpora.read import read_corpus
    from knowtag.errors import KnowtagError
    from knowtag.evaluate import scores
    from knowtag.evaluate.align import side_by_side
    from knowtag.io.files import describe

    def read(file: Path, column: str | None, predicted: bool = False) -> Any:
        layout = Layout(
            format=source,
            encoding=encoding,
            token_column=token_column,
            tag_column=column,
            text_field=text_field,
            labels=label_names(labels),
            bare_tags=bare_tags,
            verbatim_tokens=verbatim_tokens,
        )
        return read_corpus(file, layout, line=True, report=tell, predicted=predicted)

    wanted = read(gold, tag_column)
    try:
        found = read(predicted, predicted_column or tag_column, predicted=True)
    except KnowtagError as error:
        raise KnowtagError(str(error).replace("`tag_column", "`predicted_column")) from None
    table = side_by_side(wanted, found, describe(gold), describe(predicted))
    _print(scores.score(table) | {"tokens": len(wanted)}, json)


def _print(scores: dict[str, Any], json: bool) -> None:
    sys.stdout.buffer.write(f"{dumps(scores, ensure_ascii=False) if json else _as_text(scores)}\n".encode())


def _as_text(scores: dict[str, Any]) -> str:
    from tabulate import tabulate

    columns = ("precision", "recall", "f1", "gold", "predicted", "correct")
    rows = [[name, *map(row.get, columns)] for name, row in (*scores["types"].items(), ("all", scores))]
    return tabulate(rows, ("type", *columns), floatfmt=".2f", disable_numparse=[0])
