import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowtag.compiled.hashing import number
from knowtag.text.words import pack


@given(st.lists(st.text()))
def test_a_column_packs_to_its_code_points(strings):
    points, bounds = pack(pl.Series(strings, dtype=pl.String))
    assert points.tolist() == [ord(character) for character in "".join(strings)]
    assert np.diff(bounds).tolist() == list(map(len, strings))


@pytest.mark.parametrize(("size", "distinct"), [(0, 1), (1, 1), (100, 7), (1_500_000, 900_000)])
def test_keys_are_numbered_in_order_of_first_appearance(size, distinct):
    random = np.random.default_rng(0)
    keys = random.choice(random.integers(2**64, size=distinct, dtype=np.uint64), size)
    numbers, firsts = number(keys)
    assert np.array_equal(firsts, np.sort(np.unique(keys, return_index=True)[1]))
    assert np.array_equal(keys[firsts[numbers]], keys)
