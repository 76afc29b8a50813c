import polars as pl

from knowtag.io import parquet


def test_a_path_is_never_taken_for_a_pattern(tmp_path):
    paths = [tmp_path / folder / "a.parquet" for folder in ("run [1]", "run*", "run 1")]
    for number, path in enumerate(paths):
        parquet.write(pl.DataFrame({"number": [number], "other": "x"}), path)
    assert [table.rows() for table in parquet.read_each(paths)] == [[(0, "x")], [(1, "x")], [(2, "x")]]
    assert parquet.read(paths[0], ["number"]).rows() == [(0,)]
    assert parquet.scan(paths[:2]).collect()["number"].to_list() == [0, 1]
