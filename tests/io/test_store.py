import zipfile
from pathlib import Path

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


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_with_parts(path, version):
    with store.writing(path, "thing", {"version": version}) as folder:
        store.write(folder / "main", "part", {}, {"weights": np.arange(3)})
        (folder / "encoder").mkdir()
        (folder / "encoder/model.onnx").write_text("weights")


def test_a_store_with_parts_replaces_its_like_through_a_link(tmp_path):
    write_with_parts(tmp_path / "model", 1)
    (tmp_path / "model/.snakemake_timestamp").touch()
    (tmp_path / "model").chmod(0o700)
    (tmp_path / "link").symlink_to("model")
    write_with_parts(tmp_path / "link", 2)
    assert store.read(tmp_path / "model", "thing").meta == {"version": 2}
    assert (tmp_path / "model").stat().st_mode & 0o777 == 0o700
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link", "model"]


@pytest.mark.parametrize("added", ["train.conll", ".gitignore", "main/mine.npy", "encoder/notes.txt", "a/b/c"])
def test_a_file_added_at_any_depth_is_never_lost(tmp_path, added):
    write_with_parts(tmp_path, 1)
    (tmp_path / added).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / added).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(KnowtagError, match=f"{added.split('/')[0]}.* would be lost"):
        write_with_parts(tmp_path, 2)
    assert contents(tmp_path) == before


def test_another_kind_a_lookalike_and_a_path_under_a_file_are_refused(stored, tmp_path):
    with pytest.raises(KnowtagError, match="holds a thing"):
        store.check_replaceable(stored, "other")
    with pytest.raises(KnowtagError, match="cannot be written"):
        store.check_replaceable(stored / "numbers.npy/model", "thing")
    (stored / store.MANIFEST).write_text('{"my": "settings"}')
    with pytest.raises(KnowtagError, match="is not a knowtag model"):
        store.check_replaceable(stored, "thing")


def test_the_first_releases_stores_are_replaceable_until_something_is_added(tmp_path):
    zipfile.ZipFile(Path(__file__).parents[1] / "released/format-1.zip").extractall(tmp_path)
    stores = [path.parent for path in tmp_path.rglob(store.MANIFEST)]
    assert "tagger" in {store.manifest(path)["kind"] for path in stores}
    for path in stores:
        kind = store.manifest(path)["kind"]
        store.check_replaceable(path, kind)
        for folder in [path, *(entry for entry in path.rglob("*") if entry.is_dir())]:
            store.write(folder / "backup", kind, {}, {})
            with pytest.raises(KnowtagError, match="backup is not part"):
                store.check_replaceable(path, kind)
            (folder / "backup" / store.MANIFEST).unlink()
            (folder / "backup").rmdir()


def test_a_failure_to_move_the_new_store_in_keeps_the_old_one(stored, monkeypatch):
    before, replace = contents(stored.parent), Path.replace

    def interrupted(source, target):
        if target == stored:
            raise KeyboardInterrupt
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        store.write(stored, "thing", {}, {})
    assert contents(stored.parent) == before
