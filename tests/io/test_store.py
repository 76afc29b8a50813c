import numpy as np
import pytest

from knowtag.errors import KnowtagError
from knowtag.io import store


@pytest.fixture
def stored(tmp_path):
    store.write(tmp_path / "model", "thing", {"name": "人名"}, {"numbers": np.arange(100)})
    return tmp_path / "model"


def test_round_trip(stored):
    meta, arrays = store.read(stored, "thing")
    assert (meta, arrays["numbers"].tolist()) == ({"name": "人名"}, list(range(100)))


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("numbers.npy", lambda data: data[:-8], "numbers.npy is not as it was written"),
        ("numbers.npy", lambda data: data[:-1] + b"\1", "numbers.npy is not as it was written"),
        (store.MANIFEST, lambda data: data[:30], "damaged"),
        (store.MANIFEST, lambda data: b"[]", "damaged"),
        (store.MANIFEST, lambda data: data.replace(b'"name"', b'"nom"'), "damaged"),
        (store.MANIFEST, lambda data: data.replace(b'"format": 1', b'"format": 99'), "format 99, newer"),
    ],
)
def test_a_damaged_or_newer_store_is_refused(stored, file, change, message):
    (stored / file).write_bytes(change((stored / file).read_bytes()))
    with pytest.raises(KnowtagError, match=f"{stored}.*{message}"):
        store.read(stored, "thing")


def test_a_users_own_directory_is_never_replaced(tmp_path):
    (tmp_path / "thesis.tex").write_text("years of work")
    with pytest.raises(KnowtagError, match="is not a knowtag model"):
        store.write(tmp_path, "thing", {}, {})
    assert (tmp_path / "thesis.tex").read_text() == "years of work"
