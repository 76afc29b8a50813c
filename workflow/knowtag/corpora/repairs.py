"""Repairs that a corpus of any format may need: finding its sentences, and leaving out blank tokens."""

from collections.abc import Iterable, Iterator

import polars as pl

from knowtag.corpora.rows import renumber
from knowtag.corpora.source import Source

_TOKEN, _TAG = pl.col("token"), pl.col("tag")
_STOPS = r"^[.!?…。！？।॥؟۔።]+$"
_CLOSERS = list(")]”’»」』）")
_LONGEST_AVERAGE = 150
"""If a file's sentences have more tokens than this on average, its blank lines stand between documents."""
_RUN = 100


def _lacks_sentences(rows: pl.DataFrame) -> bool:
    rows = rows.select("token", "gap", "mark")
    sentences = rows.select((pl.col("gap") | pl.col("mark")).cum_sum().filter(_TOKEN.is_not_null()).n_unique()).item()
    return sentences == 1 or rows["token"].count() > _LONGEST_AVERAGE * sentences


def _sentence_starts(rows: pl.DataFrame) -> pl.Series:
    """After a full stop and any closing marks, and every so often in text that has none. No mention is cut."""
    stop, closer = _TOKEN.str.contains(_STOPS), _TOKEN.is_in(_CLOSERS)
    after_stop = (pl.when(~closer).then(stop).forward_fill().shift() & ~closer & ~stop).fill_null(False)
    continues = (_TAG.str.contains("^[IMLE]-") & (_TAG.str.slice(2) == _TAG.shift().str.slice(2))).fill_null(False)
    rows = rows.with_columns(found=after_stop & ~continues, continues=continues)
    sentence = (pl.col("found") | pl.col("gap") | pl.col("mark")).cum_sum()
    place, length = pl.int_range(pl.len()).over(sentence), pl.len().over(sentence)
    due = (length > 2 * _RUN) & (place > 0) & (place % _RUN == 0) & ~pl.col("continues")
    return rows.select(pl.col("found") | due).to_series()


def with_sentences(frames: Iterable[pl.DataFrame], source: Source) -> Iterator[pl.DataFrame]:
    """Find the sentences of a corpus whose first frame shows that it marks none."""
    lacking, latest = None, None
    for rows in frames:
        if lacking is None and rows["token"].count():
            lacking = "start" not in rows and _lacks_sentences(rows)
        if lacking:
            starts = _sentence_starts(rows if latest is None else pl.concat([latest, rows])).tail(len(rows))
            if starts.any():
                source.note("Sentences are not marked, so the text was cut after full stops.")
            latest, rows = rows.tail(1), rows.with_columns(pl.col("gap") | starts)
        yield rows


def without_blank_tokens(blocks: Iterable[pl.DataFrame], source: Source) -> Iterator[pl.DataFrame]:
    """Leave out the tokens that are empty or only spaces, which raw text never yields. Mentions stay whole."""
    document = sentence = 0
    for block in blocks:
        blank = block["token"].str.contains(r"^[ \t\r\n]*$")
        if blank.any():
            source.count("blank token", "left out", int(blank.sum()))
            begins = _TAG.str.starts_with("B-")
            mentions = block.select(begins.sum()).item()
            block = block.with_columns(mention=begins.cum_sum()).filter(~blank)
            opens = (_TAG != "O") & pl.col("mention").is_first_distinct()
            block = block.with_columns(tag=pl.when(opens).then("B" + _TAG.str.slice(1)).otherwise(_TAG)).drop("mention")
            source.count("mention", "of blank tokens alone: left out", mentions - block.select(begins.sum()).item())
        if len(block):
            if blank.any() or (block["document"][0], block["sentence"][0]) != (document, sentence):
                block = renumber(block, document, sentence)
            document, sentence = block["document"][-1] + 1, block["sentence"][-1] + 1
            yield block
