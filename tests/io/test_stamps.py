import os

from knowtag.io import stamps

stamp = stamps.stamp.__wrapped__


def test_a_small_file_counts_by_its_content_alone(tmp_path):
    (file := tmp_path / "a.txt").write_text("one")
    first, folder = stamp(file), stamp(tmp_path)
    os.utime(file, (1, 1))
    assert (stamp(file), stamp(tmp_path)) == (first, folder)
    file.write_text("two")
    os.utime(file, (1, 1))
    assert stamp(file) != first
    assert stamp(tmp_path) != folder


def test_a_large_file_counts_by_its_size_and_date(tmp_path, monkeypatch):
    monkeypatch.setattr(stamps, "MAX_HASHED_BYTES", 2)
    (file := tmp_path / "a.txt").write_text("one")
    first = stamp(file)
    os.utime(file, (1, 1))
    assert stamp(file) != first
