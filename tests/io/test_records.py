import io
import json

import pytest

from knowtag.errors import KnowtagError
from knowtag.io import lines, records
from knowtag.io.records import read_records

RECORDS = [{"text": "a ] b", "n": [1, {"x": None}]}, {"text": "c\nd"}, {"text": ""}]


def read(text, **options):
    return list(read_records(enumerate(text.split("\n"), 1), "r.json", **options))


@pytest.mark.parametrize("ahead", [1, 1000])
@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(map(json.dumps, RECORDS)),
        json.dumps(RECORDS),
        "\n" + json.dumps(RECORDS, indent=2) + "\n\n",
        "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    ],
)
def test_every_layout_gives_the_same_records_with_their_lines(text, ahead, monkeypatch):
    monkeypatch.setattr(records, "_READ_AHEAD", ahead)
    found = read(text)
    assert [record for _, record in found] == RECORDS
    assert all("{" in text.split("\n")[line - 1] for line, _ in found)


@pytest.mark.parametrize("block", range(1, 12))
def test_an_array_on_one_line_may_be_longer_than_any_line(block, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    monkeypatch.setattr(lines, "MAX_LINE", 60)
    monkeypatch.setattr(records, "_READ_AHEAD", 1)
    for text, numbers in (
        ("\n" + json.dumps(RECORDS * 9), [2] * 27),
        ("\n".join(map(json.dumps, RECORDS * 9)), range(1, 28)),
    ):
        found = read_records(lines.Lines(io.BytesIO(text.encode()), "r.json"), "r.json")
        assert list(found) == list(zip(numbers, RECORDS * 9, strict=True))


def test_strings_stand_for_records_only_where_asked():
    assert read('["a",\nnull]', string_field="body") == [(1, {"body": "a"}), (2, {"body": None})]
    assert read("[ ]") == read("") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1}\n{"a": \n', "line 2: expected a JSON object on each line"),
        ('["a"]', "line 1: expected a JSON object"),
        ('[{"a": 1}\n{"a": 2}]', "line 2: expected a comma"),
        ('[{"a": 1},\n{"a":\n b}]', "line 3: this is not valid JSON"),
        ('[{"a": 1},', "line 1: this is not valid JSON"),
        ("[" * 100_000, "line 1: .*nested"),
        ('{"a": ' * 200 + "1" + "}" * 200, "line 1: .*nested more than"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused_by_line(text, message):
    with pytest.raises(KnowtagError, match=f"r.json, {message}"):
        read(text)
