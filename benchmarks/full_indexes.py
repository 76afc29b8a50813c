"""The memory that the English indexes of `full` take to build, on generated tables of the estimated size.

python -m benchmarks.full_indexes results/lite/knowledge/en SCRATCH [SHARE_OF_THE_SIZE]
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.names import build_index
from knowtag.io import parquet
from knowtag.knowledge.storage import ROW_GROUP, writing
from knowtag.knowledge.tables import SCHEMAS

ROWS = {"names": 20_000_000, "anchors": 30_000_000, "tokens": 25_000_000, "redirects": 11_000_000, "links": 100_000_000}
"""Wikipedia has about twice these links, but memory depends only on the first 16 that lead to each entity."""
ARTICLES, TARGETS = 7_000_000, 20_000_000
"""Most link targets are articles that nobody has written."""
_TYPES = pl.Series(["PER", "LOC", "MISC", "ORG", None])


class Generator:
    """Rows whose titles are two of the real names' words, and whose other words are respelled ones."""

    def __init__(self, lite: Path, share: float) -> None:
        tokens = parquet.read(lite / "name_tokens.parquet")["token"]
        self.words = tokens.filter(tokens.str.contains(r"^\p{Lu}\p{L}+$")).shuffle(0)
        self.share, self.random = share, np.random.default_rng(0)
        self.endings = pl.Series([chr(97 + i % 26) + chr(97 + i // 26) for i in range(676)])

    def titles(self, numbers: np.ndarray) -> pl.Series:
        first, turn = numbers % len(self.words), numbers // len(self.words)
        return self.words.gather(first) + " " + self.words.gather((31 * first + 7919 * turn) % len(self.words))

    def tokens(self, numbers: np.ndarray) -> pl.Series:
        return self.words.gather(numbers % len(self.words)) + self.endings.gather(numbers // len(self.words))

    def entities(self, among: int, count: int) -> np.ndarray:
        """Skewed, so that some are far more popular than the rest."""
        return (self.random.random(count) ** 2 * among * self.share).astype(np.int64)

    def aliases(self, entities: np.ndarray, rows: np.ndarray) -> pl.Series:
        """A third are the title, and the rest add a word to it or put another first."""
        titles, extra = self.titles(entities), self.tokens(self.entities(ROWS["tokens"] // 2, len(rows)))
        others = (titles + " " + extra).zip_with(pl.Series(rows % 3 == 1), extra + " " + self.words.gather(rows % 1000))
        return titles.zip_with(pl.Series(rows % 3 == 0), others)

    def frames(self, table: str) -> Iterator[pl.DataFrame]:
        total = int(ROWS[table] * self.share)
        for start in range(0, total, ROW_GROUP):
            rows = np.arange(start, min(start + ROW_GROUP, total))
            if table == "tokens":
                counts = {name: self.random.geometric(0.4, len(rows)) - 1 for name in SCHEMAS[table].names()[1:]}
                yield pl.DataFrame({"token": self.tokens(rows), **counts})
                continue
            entities = self.entities(TARGETS if table in ("anchors", "links") else ARTICLES, len(rows))
            if table == "links":
                pages = self.titles(np.arange(start // 15, rows[-1] // 15 + 1)).gather(rows // 15 - start // 15)
                yield pl.DataFrame({"page": pages, "target": self.titles(entities)})
                continue
            types = _TYPES.gather(np.where(entities < ARTICLES * self.share, entities % 5, 4))
            columns = dict.fromkeys(("name", "text", "title"), self.aliases(entities, rows))
            columns |= dict.fromkeys(("entity", "target"), self.titles(entities))
            yield pl.DataFrame(columns).with_columns(type=types, source=pl.lit("yago"), count=1 + rows % 5)


def measure(lite: Path, scratch: Path, share: float = 1) -> Iterator[dict]:
    generator = Generator(lite, share)
    for table in ROWS:
        with writing(scratch / f"{table}.parquet", SCHEMAS[table], "lz4") as writer:
            for frame in generator.frames(table):
                writer.write(frame)
    for name in ("KB", "Entity"):
        built = build_index(scratch, name, 0)
        yield built | {"disk_mb": sum(file.stat().st_size for file in (scratch / "index" / name).iterdir()) // 10**6}


if __name__ == "__main__":
    for row in measure(Path(sys.argv[1]), Path(sys.argv[2]), *map(float, sys.argv[3:])):
        sys.stdout.write(json.dumps(row) + "\n")
        sys.stdout.flush()
