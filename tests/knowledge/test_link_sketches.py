import random

import numpy as np
import polars as pl

from knowtag.knowledge import storage
from knowtag.knowledge.link_sketches import SKETCH, link_sketches
from knowtag.text.words import Words


def test_each_entity_keeps_the_related_pages_with_the_lowest_keys(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "ROW_GROUP", 50)
    rng, titles = random.Random(0), [f"T{number:02}" for number in range(60)]
    links = sorted((rng.choice([*titles, "No entity"]), titles[int(rng.random() ** 3 * 50)]) for _ in range(600))
    pl.DataFrame({"title": titles}).write_parquet(tmp_path / "entities.parquet")
    pl.DataFrame(links, ["page", "target"], orient="row").write_parquet(tmp_path / "links.parquet")
    found = link_sketches(tmp_path / "entities.parquet", tmp_path / "links.parquet", tmp_path)

    related = [{page for page, target in links if title in (page, target)} for title in titles]
    lowest = [
        sorted(int(key) >> 32 for key in Words.of(list(pages)).keys)[:SKETCH] if pages else [] for pages in related
    ]
    assert max(map(len, related)) > SKETCH
    assert found["page_counts"].tolist() == [0, *map(len, lowest)]
    assert np.array_equal(found["pages"], [key % 2**16 for keys in lowest for key in keys])
