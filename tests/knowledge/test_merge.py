import random
from collections import Counter

import polars as pl
import pytest

from knowtag.config.knowledge import MediaWiki, NameList
from knowtag.errors import KnowtagError
from knowtag.knowledge import merge, storage
from knowtag.knowledge.formats import FORMATS, MERGES, Format, InputFile, Source
from knowtag.knowledge.parts import NAME, PART_SCHEMAS, TITLE, YAGO, Parts, write_part
from knowtag.knowledge.tables import SCHEMAS


def part(folder, **tables):
    """A part with these rows, from a format that fills just their tables."""
    rows = [(table, pl.DataFrame(rows, PART_SCHEMAS[table], orient="row")) for table, rows in tables.items()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(FORMATS, "name-list", Format(NameList, lambda source: rows, tuple(tables)))
        write_part(Source(folder.name, NameList(format="name-list", file="-"), []), folder, [])
    return folder


def merged(folder, parts, **sampling):
    for step in (merge.merge_text, merge.merge_names, merge.merge_words):
        step(Parts(parts, "en", **sampling), folder)
    tables = {table: pl.read_parquet(folder / f"{table}.parquet") for table in SCHEMAS}
    assert {table: frame.schema for table, frame in tables.items()} == SCHEMAS
    return {table: frame.rows() for table, frame in tables.items()}


def test_every_table_that_a_reader_may_fill_is_merged():
    assert sorted(table for tables in MERGES.values() for table in tables) == sorted(PART_SCHEMAS)


def test_a_share_is_seeded_and_its_names_are_inside_a_larger_share(tmp_path):
    names = [(f"Name {number}", "PER", None, "s", None) for number in range(2000)]
    parts = [part(tmp_path / "a", names=names, anchors=[("x", None, "PER", 10_000)])]
    quarter, again, other, half = (
        merged(tmp_path, parts, share=share, seed=seed) for share, seed in ((0.25, 0), (0.25, 0), (0.25, 1), (0.5, 0))
    )
    assert quarter == again != other
    assert set(quarter["names"]) < set(half["names"])
    assert len(quarter["names"]) == pytest.approx(500, rel=0.15)
    assert quarter["anchors"][0][3] == pytest.approx(2500, rel=0.1)


def test_no_sources_give_empty_tables(tmp_path):
    assert merged(tmp_path, []) == {table: [] for table in SCHEMAS}


def test_redirects_are_followed_across_parts_but_not_round_loops(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "ROW_GROUP", 1)
    anchors = [("x", "A", None, 1), ("x", "C", None, 2), ("y", "Loop", None, 1), ("x", None, "PER", 4)]
    links = [("P", "A"), ("P", "B"), ("Q", "B")]
    first = part(tmp_path / "1", anchors=anchors, links=links, redirects=[("A", "B"), ("Loop", "Pool")])
    second = part(tmp_path / "2", redirects=[("B", "C"), ("Pool", "Loop"), ("Self", "Self")])
    tables = merged(tmp_path, [first, second])
    assert tables["redirects"] == [("A", "C"), ("B", "C")]
    assert tables["anchors"] == [("x", None, "PER", 4), ("x", "C", None, 3), ("y", "Loop", None, 1)]
    assert tables["links"] == [("P", "C"), ("Q", "C")]


@pytest.mark.parametrize(
    ("text", "votes", "expected"),
    [
        ("T", [("LOC", "en", YAGO), ("PER", None, TITLE), ("PER", None, TITLE)], "LOC"),
        ("T", [("LOC", None, TITLE), ("PER", None, NAME), ("PER", None, NAME)], "LOC"),
        ("T", [("LOC", None, TITLE), ("PER", None, TITLE)], None),
        ("T", [("LOC", None, TITLE), ("PER", None, TITLE), ("PER", None, TITLE)], "PER"),
        ("T", [("LOC", "de", YAGO), ("PER", None, NAME)], "PER"),
        ("t", [("PER", None, TITLE)], None),
        ("t", [("ORG", "en", YAGO)], "ORG"),
    ],
)
def test_an_anchors_type(tmp_path, text, votes, expected):
    wiki = part(
        tmp_path / "wiki", anchors=[(text, "T", None, 2), ("Z", "R", None, 1)], links=[], redirects=[("R", "T")]
    )
    lists = [part(tmp_path / str(number), titles=[("T", *vote)] * 2) for number, vote in enumerate(votes)]
    assert {row[2] for row in merged(tmp_path, [wiki, *lists])["anchors"]} == {expected}


def test_merging_on_disk_gives_the_same_sums(tmp_path, monkeypatch):
    rng = random.Random(0)
    words = [f"{rng.choice('aÉ人')}{int(rng.paretovariate(0.3))}" for _ in range(1500)]
    parts = [
        part(
            tmp_path / str(start),
            tokens=[(word, 1, 2, 0) for word in words[start::3]],
            names=[(word, None, rng.choice(["en", None]), "s", None) for word in words[start::3]]
            + [("German", None, "de", "s", None)],
        )
        for start in range(3)
    ]
    monkeypatch.setattr(storage, "ROW_GROUP", 100)
    monkeypatch.setattr(storage, "ROWS_IN_MEMORY", 200)
    tables = merged(tmp_path / "out", parts)
    assert tables["tokens"] == [(word, count, 2 * count, 0) for word, count in sorted(Counter(words).items())]
    assert tables["names"] == [(word, None, "en", "s", None) for word in sorted(set(words))]
    assert len(list((tmp_path / "out").iterdir())) == len(SCHEMAS)
    ranges = storage.key_ranges(pl.DataFrame({"key": range(2000)}).iter_slices(50), "key", tmp_path)
    assert max(map(len, ranges)) <= 400


def test_a_wiki_with_no_anchors_stops_the_run(tmp_path):
    (file := tmp_path / "wiki.xml").touch()
    wiki = Source("wiki", MediaWiki(format="mediawiki", language="en", file=str(file)), [InputFile(file)])
    write_part(wiki, tmp_path / "part", [{"path": "wiki.xml"}], [])
    with pytest.raises(KnowtagError, match="`wiki` yields no anchors"):
        Parts([tmp_path / "part"], "en").records()
