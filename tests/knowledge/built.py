"""Building a language's statistics and indexes from a few rows."""

import numpy as np
import polars as pl

from knowtag.features.pos import write_absent
from knowtag.knowledge import entities, kb_statistics, name_statistics, word_classes
from knowtag.knowledge.tables import SCHEMAS
from knowtag.text.words import LOWER_CASE

TAGS = ("IN", "NNP")


def by_case(batch):
    """A POS tagger whose answers a test can foresee."""
    return (batch.cases != LOWER_CASE).astype(np.int32)


def build(folder, **rows):
    """`names` rows are (name, type, source, entity); other tables' rows have all their columns."""
    rows["names"] = sorted((name, kind, "en", source, entity) for name, kind, source, entity in rows.get("names", []))
    for table, schema in SCHEMAS.items():
        pl.DataFrame(rows.get(table, []), schema, orient="row").write_parquet(folder / f"{table}.parquet")

    def files(names):
        return [folder / f"{name}.parquet" for name in names.split()]

    index = folder / "index"
    write_absent(index / "pos")
    name_statistics.build(*files("names"), TAGS, by_case, *files("name_tokens pos_sequences"), index / "Name")
    kb_tables = "names anchors tokens gazetteers link_probability type_probability token_positions"
    kb_statistics.build(*files(kb_tables), index / "KB")
    word_classes.build(*files("clusters vectors text"), index / "Cluster")
    entities.build(*files("names anchors redirects links entities aliases"), index / "Entity")
    return index


def sure(batch, mentions):
    """The marginals of a round one that has no doubt of these mentions."""
    return np.eye(len(mentions.types) + 1, dtype=np.float32)[(mentions.bilou(len(batch)) + 3) // 4]
