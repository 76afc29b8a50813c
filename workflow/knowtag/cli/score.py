"""`knowtag evaluate` and `knowtag score`."""

import sys
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from knowtag import load
from knowtag.cli.options import BareTags, Encoding, Format, Json, Model, TagColumn, TokenColumn, layout_of
from knowtag.errors import KnowtagError

if TYPE_CHECKING:
    import polars as pl

Gold = Annotated[Path, typer.Argument(help="A corpus with the right tags, or - for standard input.")]


def evaluate(
    model: Model,
    file: Gold,
    json: Json = False,
    source: Format = None,
    token_column: TokenColumn = 0,
    tag_column: TagColumn = -1,
    bare_tags: BareTags = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Score a model on a tagged corpus."""
    from knowtag.corpora.read import read_corpus

    tagger = load(model)
    size = tagger.pipeline.about["sentences_per_document"]
    layout = layout_of(source, encoding, token_column, tag_column, bare_tags, size)
    _report(tagger.tag_table(read_corpus(file, layout)), json)


def score(
    gold: Gold,
    predicted: Annotated[Path, typer.Argument(help="The same tokens with any tagger's tags.")],
    json: Json = False,
    source: Format = None,
    token_column: TokenColumn = 0,
    tag_column: TagColumn = -1,
    bare_tags: BareTags = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Score one tagged file against another."""
    from knowtag.corpora.read import read_corpus

    layout = layout_of(source, encoding, token_column, tag_column, bare_tags)
    wanted, found = (read_corpus(file, layout, line=True) for file in (gold, predicted))
    _check_same_tokens(wanted, found, gold, predicted)
    tags = _workflow_predictions(predicted)
    # Both are IOB2 by now, so each keeps its own mentions even if the files disagree on sentences.
    _report(wanted.with_columns(sentence=0, predicted=found["tag"] if tags is None else tags), json)


def _workflow_predictions(path: Path) -> "pl.Series | None":
    """In the workflow's files of predictions, `tag` is the gold tag."""
    import polars as pl

    if path.suffix.lower() != ".parquet":
        return None
    table = pl.scan_parquet(path, glob=False)
    return table.select("predicted").collect().to_series() if "predicted" in table.collect_schema() else None


def _check_same_tokens(wanted: "pl.DataFrame", found: "pl.DataFrame", gold: Path, predicted: Path) -> None:
    from knowtag.io.files import describe

    shared = min(len(wanted), len(found))
    differences = (wanted["token"][:shared] != found["token"][:shared]).arg_true()
    row = differences[0] if len(differences) else shared
    if row < max(len(wanted), len(found)):
        first, second = (
            f"{describe(path)}, line {table['line'][row]} has {table['token'][row][:60]!r}"
            if row < len(table)
            else f"{describe(path)} ends at line {table['line'][-1]}"
            for table, path in ((found, predicted), (wanted, gold))
        )
        raise KnowtagError(f"the tokens differ: {first}, but {second}")


def _report(table: "pl.DataFrame", json: bool) -> None:
    from knowtag.evaluate.scores import score

    scores = score(table)
    sys.stdout.buffer.write(f"{dumps(scores, ensure_ascii=False) if json else _as_text(scores)}\n".encode())


def _as_text(scores: dict[str, Any]) -> str:
    from tabulate import tabulate

    columns = ("precision", "recall", "f1", "gold", "predicted", "correct")
    rows = [[name, *map(row.get, columns)] for name, row in (*scores["types"].items(), ("all", scores))]
    return tabulate(rows, ("type", *columns), floatfmt=".2f", disable_numparse=[0])
