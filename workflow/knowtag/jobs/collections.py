"""The jobs that tag users' collections."""

import re
from itertools import islice
from pathlib import Path

from knowtag.config.collections import SHARD_PATTERN, Reading, Shard
from knowtag.io.files import open_output


def tag_shard(model: Path, shard: Shard, reading: Reading, tagged: Path) -> None:
    """The parts of a large file take its chunks in turn, because a packed file cannot be entered in the middle."""
    from knowtag.ner.documents.formats import Output, Unit
    from knowtag.ner.documents.read import Reader
    from knowtag.ner.documents.stream import tag_stream
    from knowtag.ner.documents.tagged import chunks
    from knowtag.ner.tagger import Tagger

    tagger, unit = Tagger(model.absolute()), Unit(reading.documents) if reading.documents else None
    reader = Reader(reading.format, unit, reading.encoding, reading.text_field, tagger.pipeline.corpus_layout)
    with open_output(tagged) as stream:
        own_chunks = islice(chunks(reader.read(Path(shard.path))), shard.part, None, shard.parts)
        tag_stream(tagger, own_chunks, Output.parquet, stream)


def summarise(shards: list[Path], summary: Path) -> None:
    """Count the entities, and remove the shards of files that have left the collection."""
    from knowtag.ner.documents.summary import write_summary

    with open_output(summary) as stream:
        write_summary(shards, stream)
    for old in set(shards[0].parent.glob("*.parquet")) - set(shards):
        if re.fullmatch(SHARD_PATTERN, old.stem):
            old.unlink()
