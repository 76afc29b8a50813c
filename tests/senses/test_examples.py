import json

import pytest

from knowtag.errors import KnowtagError
from knowtag.senses.example_files import read_examples
from knowtag.senses.examples import Example

CLEAN = 'word\tsense\ttext\nbank\triver\t"Stay," he said on the bank.\nbank\t2\tBanks lend, NA\n'
EXPECTED = [
    Example("bank", '"Stay," he said on the bank.', 23, 27, "river"),
    Example("bank", "Banks lend, NA", 0, 5, "2"),
]
QUOTED = 'word|sense|text\nbank|river|"""Stay,"" he said on the bank."\nbank|2|"Banks lend, NA"\n'


def read(tmp_path, text):
    (tmp_path / "examples").write_bytes(text.encode())
    return read_examples(tmp_path / "examples")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "\n" + CLEAN.replace("\n", "\n \n\t\t\n"),
        CLEAN.rstrip(),
        "My examples\n" + CLEAN,
        json.dumps([{"word": e.word, "sense": e.sense, "text": e.text} for e in EXPECTED], indent=1),
        CLEAN.replace("\n", "\t\n"),
        CLEAN.replace("word\tsense\ttext", "Word \t SENSE\tText\tstart").replace("bank\t", " BANK \t"),
        CLEAN.replace("\nbank\t2", "\nword\tsense\ttext\nbank\t2"),
        *(QUOTED.replace("|", delimiter) for delimiter in "\t,;"),
        json.dumps({"word": "bank", "sense": "river", "text": EXPECTED[0].text, "start": 23.0, "id": 1})
        + '\n\n{"text": "Banks lend, NA", "word": "bank", "sense": 2, "start": null}',
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    assert read(tmp_path, text) == EXPECTED


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ({"word": "bank", "text": "embankment, banker, Bank, bank"}, (20, 24)),
        ({"word": "bank", "text": "embankment, banks"}, (12, 17)),
        ({"word": "bank", "text": "bank to banks", "start": 8}, (8, 13)),
        ({"word": "run", "text": "😀 she ran off", "start": "6"}, (6, 9)),
        ({"word": "bank", "text": "Sandbank", "start": 4, "end": 8}, (4, 8)),
        ({"word": "give up", "text": "I give  up."}, (2, 10)),
        ({"word": "c++", "text": "in C++ too"}, (3, 6)),
        ({"word": "café", "text": "a cafe\u0301."}, (2, 7)),
        ({"word": "ไป", "text": "เขาไปแล้ว"}, (3, 5)),
        ({"word": "कल", "text": "कला कल"}, (4, 6)),
        ({"word": "打", "text": "他打电话"}, (1, 2)),
        ({"word": "bug", "text": "有bug了"}, (1, 4)),
    ],
)
def test_where_the_target_is(fields, found):
    example = Example.of(fields, tagged=False)
    assert (example.start, example.end) == found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no examples"),
        ("word\tsense\ttext\n", "no examples"),
        ("bank\triver\ta bank\n", "line 1: expected a JSON object, or a tab-separated header"),
        ("word\ttext\nbank\ta bank\n", "line 1: .*word, sense, text"),
        ("word\tsense\ttext\ttext\n", "line 1: .*once each"),
        ("word\tsense\ttext\n\nbank\ta bank\n", "line 3: `text` is missing"),
        ("word,sense,text\nbank,a,the bank, then\n", "line 2: 4 columns"),
        ('word,sense,text\nbank,a,"the bank\nthen\n', "line 2: misplaced quotes"),
        ("word\tsense\ttext\nbank\t \ta bank\n", "line 2: `sense` is missing"),
        ("word\tsense\ttext\nrun\ta\tshe ran\n", "line 2: 'run' is not in the text"),
        ("word\tsense\ttext\tstart\nbank\ta\ta bank\t3\n", "line 2: no word begins"),
        ("word\tsense\ttext\tstart\n打\ta\t他打球\t2\n", "line 2: '打' begins next to"),
        ("word\tsense\ttext\tstart\nbank\ta\ta bank\t60\n", "line 2: no word begins"),
        ("word\tsense\ttext\tstart\nbank\ta\ta bank\t-4\n", "line 2: `start` must be a whole number"),
        ("word\tsense\ttext\tstart\tend\nbank\ta\ta bank\t2\t7\n", "line 2: `end` 7"),
        ('{"word": "a", "sense": "b", "text": "a"}\n[1]\n', "line 2: expected a JSON object"),
        ('{"word": "a",\n', "line 1: expected a JSON object"),
        ('{"word": ' + "[" * 100_000, "line 1: expected a JSON object"),
        ('{"word": "a", "sense": "b", "text": ["a"]}', "line 1: `text` must be a string"),
        ('{"word": "a", "sense": "b", "text": "a \\ud800"}', "line 1: .*surrogate"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_files_are_refused_by_line(tmp_path, text, message):
    with pytest.raises(KnowtagError, match=f"examples.*{message}"):
        read(tmp_path, text)
