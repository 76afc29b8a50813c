import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.errors import KnowtagError
from knowtag.io import lines
from knowtag.io.lines import read_lines


def rows(path, **options):
    return [row for frame in read_lines(path, **options) for row in frame.rows()]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    texts=st.lists(st.text("aé人😀 \t\x85\u2028\x0b\x0c", max_size=5), max_size=6),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    encodings=st.sampled_from([("utf-8", "utf-8"), ("utf-8-sig", "utf-8"), ("utf-16", "utf-16")]),
    block=st.integers(2, 9),
)
def test_lines_survive_any_ending_encoding_and_block_size(tmp_path_factory, texts, end, encodings, block):
    path = tmp_path_factory.getbasetemp() / "lines.txt"
    path.write_bytes("".join(text + end for text in texts).encode(encodings[0]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lines, "BLOCK_BYTES", block)
        found = rows(path, encoding=encodings[1])
    assert found == list(enumerate(texts, 1))


def test_a_packed_file_keeps_its_unended_last_line(tmp_path):
    (path := tmp_path / "a.txt.gz").write_bytes(gzip.compress(b"a\n\nb"))
    assert rows(path) == [(1, "a"), (2, ""), (3, "b")]


@pytest.mark.parametrize("block", [3, 1000])
@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_undecodable_bytes_name_the_line_and_the_setting(tmp_path, monkeypatch, block, end):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    (path := tmp_path / "a.txt").write_bytes(end.join([b"one", b"two", b"gro\xdfe", b""]))
    with pytest.raises(KnowtagError, match=r"a\.txt, line 3: .*`encoding`"):
        rows(path, encoding="utf-8")
    with pytest.raises(KnowtagError, match=r"a\.txt, line 3: .*save it as UTF-8$"):
        rows(path)
    assert rows(path, encoding="latin-1")[2] == (3, "große")


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        ("ab".encode("utf-16-le"), "utf-8", "NUL"),
        ("é".encode("utf-8-sig"), "latin-1", "byte-order mark"),
        (b"a", "klingon", "unknown `encoding`"),
        (b"a", "base64", "unknown `encoding`"),
        (b"ok\n" + b"x" * 200, "utf-8", "line 2: .*longer than"),
    ],
)
def test_refusals(tmp_path, monkeypatch, content, encoding, message):
    monkeypatch.setattr(lines, "MAX_LINE", 100)
    (path := tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(KnowtagError, match=message):
        rows(path, encoding=encoding)
