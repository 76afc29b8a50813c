"""The job of linking.smk: learning a linker from a corpus's gold links."""

from pathlib import Path
from typing import Any

from knowtag.corpora.links import read_links, with_links
from knowtag.io import parquet
from knowtag.knowledge.linker import Linker
from knowtag.knowledge.linking.training import Knowledge, train_linker


def write_linker(
    tokens: list[Path],
    links: Path,
    member: str | None,
    source: dict[str, Any],
    tables: list[Path],
    index: Path,
    linker: Path,
) -> None:
    """`tokens` has the training and dev splits, which are the first documents of `links`."""
    train, dev = parquet.read_each(tokens)
    gold, _ = read_links(links, member)
    train, dev = with_links(train, gold, 0, links), with_links(dev, gold, train["document"].n_unique(), links)
    knowledge = Knowledge(**{path.stem: parquet.scan(path) for path in tables})
    train_linker(train, dev, Linker(index), knowledge).save(linker, source)
