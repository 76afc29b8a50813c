"""What every reader yields, and how that becomes token tables of whole documents.

A reader yields frames of rows in text order. Only `token` is always needed.

- `token`, `tag` and `pos` are strings. Tags may follow any scheme, and are needed if the source is `tagged`.
- `gap` is true where a sentence starts, and `mark` is true where a document starts.
- `line` is the row's line in the file, for messages.
- `feature:*` has one of the layout's `feature_columns`.
- `id` names the row's document, and `start` is the token's offset in its document's text.

A row whose token is null, such as a blank line, carries only `gap` and `mark`.
"""

from collections.abc import Iterable, Iterator

import polars as pl

from knowtag.errors import KnowtagError

BLOCK_TOKENS = 100_000
NULL = pl.lit(None, pl.String)


def feature_name(column: int | str) -> str:
    """The token table's name for one of a layout's `feature_columns`."""
    return f"feature:{column}"


def refuse(rows: pl.DataFrame, wrong: pl.Expr, name: str, cause: str | pl.Expr) -> None:
    """Stop at the first row that is `wrong`."""
    found = rows.filter(wrong).head(1)
    if len(found):
        raise KnowtagError.at(
            name, *found.select("line", cause=pl.lit(cause) if isinstance(cause, str) else cause).row(0)
        )


def completed(frames: Iterable[pl.DataFrame], tagged: bool) -> Iterator[pl.DataFrame]:
    """A reader's frames with all the usual columns, without the frames that are empty."""
    line = 1
    for frame in frames:
        usual = {"pos": NULL, "tag": NULL, "gap": pl.lit(False), "mark": pl.lit(False)}
        frame = frame.with_columns(**{name: value for name, value in usual.items() if name not in frame})
        frame = frame if "line" in frame else frame.with_row_index("line", line)
        line += len(frame)
        if len(frame):
            yield frame if tagged else frame.with_columns(tag=NULL)


def renumber(table: pl.DataFrame, document: int = 0, sentence: int = 0) -> pl.DataFrame:
    """Make `document` and `sentence` run on from these numbers without a gap."""
    return table.with_columns(
        document=pl.col("document").rle_id().cast(pl.UInt32) + document,
        sentence=pl.struct("document", "sentence").rle_id().cast(pl.UInt32) + sentence,
    )


def whole_documents(frames: Iterable[pl.DataFrame], sentences_per_document: int) -> Iterator[pl.DataFrame]:
    """Number the rows' sentences and documents, and yield them in blocks that split no document."""
    waiting: list[pl.DataFrame] = []
    gaps = marks = size = document = sentence = 0
    enough = BLOCK_TOKENS
    marked = False

    def numbered() -> pl.DataFrame:
        nonlocal marked
        rows = pl.concat(waiting)
        # A stream cannot be searched to its end for a mark, and some files put theirs after each document.
        marked = marked or (sentence == 0 and (rows["mark"].head(BLOCK_TOKENS) > 0).any())
        runs = pl.when(pl.col("mark") == 0).then(pl.col("gap").rle_id() // sentences_per_document)
        keys = rows.with_columns(document=pl.col("mark") if marked else pl.struct("mark", runs), sentence="gap")
        return renumber(keys, document, sentence)

    for frame in frames:
        frame = frame.with_columns(
            gap=(pl.col("gap") | pl.col("mark")).cast(pl.Int64).cum_sum() + gaps,
            mark=pl.col("mark").cast(pl.Int64).cum_sum() + marks,
        )
        gaps, marks = frame["gap"][-1], frame["mark"][-1]
        waiting.append(frame.drop_nulls("token"))
        size += len(waiting[-1])
        if size >= enough:
            table = numbered()
            document = table["document"][-1]
            done, rest = table.filter(pl.col("document") < document), table.filter(pl.col("document") == document)
            sentence = rest["sentence"][0]
            waiting, size = [rest.select(frame.columns)], len(rest)
            enough = max(BLOCK_TOKENS, 2 * size)  # Doubling keeps one huge document linear in time.
            if len(done):
                yield done.drop("gap", "mark")
    if size:
        yield numbered().drop("gap", "mark")
