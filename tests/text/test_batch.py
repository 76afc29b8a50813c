import numpy as np
import polars as pl
from polars.testing import assert_frame_equal

from knowtag.text.batch import Batch
from knowtag.text.words import Words

TABLE = pl.DataFrame(
    {
        "document": [0, 0, 0, 1, 1],
        "sentence": [0, 0, 1, 2, 2],
        "token": ["Ann", "ran", "Go", "Ann", "人"],
        "feature:lemma": ["ann", "run", None, "ann", ""],
    }
)


def test_a_table_comes_back_with_its_feature_columns():
    batch = Batch.from_table(TABLE.with_columns(tag=pl.lit("O")))
    assert batch.columns["feature:lemma"][:3].tolist() == [*Words.of(["ann", "run"]).keys.tolist(), 0]
    assert_frame_equal(batch.to_table(), TABLE)
    assert_frame_equal(Batch.from_table(TABLE.clear()).to_table(), TABLE.clear())


def test_columns_and_the_mask_follow_their_tokens():
    batch = Batch.from_table(TABLE)
    batch.outside = np.array([False, True, False, False, True])
    kept = np.array([False, True, True, False, True])
    for part, rows in [(batch.only(kept), [1, 2, 4]), (list(batch.parts(2))[1], [3, 4])]:
        lowered = part.lowered()
        assert lowered.outside.tolist() == batch.outside[rows].tolist()
        expected = TABLE[rows].select(pl.col("token").str.to_lowercase(), "feature:lemma")
        assert_frame_equal(lowered.to_table().select("token", "feature:lemma"), expected)


def test_half_a_surrogate_pair_does_not_stop_a_table():
    assert Batch.from_documents([[["a\ud800", "b"]]]).to_table()["token"].to_list() == ["a?", "b"]
