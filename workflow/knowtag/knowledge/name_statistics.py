"""What a list of names says without its types: its frequent tokens and its frequent POS sequences."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from knowtag.compiled.hashing import number
from knowtag.compiled.phrases import PhraseTable, entries_of, listable, span_keys
from knowtag.io import store
from knowtag.knowledge import provenance
from knowtag.knowledge.storage import read_groups, summed, writing
from knowtag.knowledge.token_counts import positions, word_series
from knowtag.knowledge.word_table import WordTable, magnitude
from knowtag.text.batch import Batch
from knowtag.text.words import Words

TOP_SEQUENCES = 100
_NAMES_AT_ONCE = 30_000
_PLACES = ("first", "middle", "last", "alone")
_TOKENS = pl.Schema({"token": pl.String, "count": pl.Int64, "share": pl.Float64} | dict.fromkeys(_PLACES, pl.Int64))
_SEQUENCES = pl.Schema({"sequence": pl.String, "count": pl.Int64})


def _distinct_names(names: Path) -> Iterator[pl.Series]:
    """The table is sorted, so the rows of a name that several sources list are neighbours."""
    previous = None
    for frame in read_groups([names]):
        yield frame["name"].filter(frame["name"].ne_missing(frame["name"].shift(1, fill_value=previous)))
        previous = frame["name"][-1]


def _sequence_counts(batch: Batch, path: np.ndarray, tags: Sequence[str]) -> pl.DataFrame:
    kept = listable(batch.sentences)
    starts, ends = batch.sentences[kept], batch.sentences[kept + 1]
    numbers, firsts = number(span_keys(Words.of(tags).keys[path], starts, ends))
    tagged = pl.Series(tags).gather(path).implode()
    spans = pl.DataFrame({"start": starts[firsts], "end": ends[firsts], "count": np.bincount(numbers)})
    sequence = pl.lit(tagged).list.gather(pl.int_ranges("start", "end")).list.join(" ")
    return spans.select(sequence.alias("sequence"), "count")


def build(
    names: Path,
    tags: Sequence[str],
    tag: Callable[[Batch], np.ndarray],
    name_tokens: Path,
    pos_sequences: Path,
    index: Path,
    tagger_checksum: int | None = None,
) -> None:
    """Write both tables and the index of the Name features.

    `tag` gives each token's index into the POS `tags`, and the index records the checksum of that tagger.
    """
    sequences, total, width = _SEQUENCES.to_frame(), 0, len(_PLACES)

    def token_counts() -> Iterator[pl.DataFrame]:
        nonlocal sequences, total
        for group in _distinct_names(names):
            batch = Batch.from_phrases(group)
            total += len(batch)
            cells = width * batch.codes + positions(batch)
            counts = np.bincount(cells, minlength=width * len(batch.words)).reshape(-1, width)
            yield pl.DataFrame(counts, _PLACES, orient="row").with_columns(word_series(batch.words))
            if tags:
                counted = [_sequence_counts(part, tag(part), tags) for part in batch.parts(_NAMES_AT_ONCE)]
                sequences = pl.concat([sequences, *counted]).group_by("sequence").sum()

    keys, counts = [np.zeros(0, np.uint64)], [np.zeros((0, width), np.float32)]
    with writing(name_tokens, _TOKENS) as writer:
        for frame in summed(token_counts(), ["token"], name_tokens.parent):
            writer.write(frame.with_columns(count=pl.sum_horizontal(_PLACES), share=pl.sum_horizontal(_PLACES) / total))
            keys.append(Words.of(frame["token"]).folded)
            counts.append(frame.select(_PLACES).to_numpy().astype(np.float32))
    folded = np.concatenate(keys)
    words, firsts = number(folded)
    by_place = [magnitude(np.bincount(words, column)) for column in np.concatenate(counts).T]
    frequencies = WordTable.of(folded[firsts], np.column_stack(by_place))

    top = sequences.sort("count", "sequence", descending=[True, False]).head(TOP_SEQUENCES)
    with writing(pos_sequences, _SEQUENCES) as writer:
        writer.write(top)
    listed = Batch.from_documents([top["sequence"].str.split(" ").to_list()])
    spans = (listed.sentences[:-1], listed.sentences[1:])
    table = PhraseTable.of([entries_of(listed.keys, *spans, np.arange(len(top)))])
    meta = ({} if tagger_checksum is None else {"pos": tagger_checksum}) | provenance.behind(names)
    store.write(index, "Name index", meta, {**frequencies.arrays("tokens"), "sequences": table.keys})
