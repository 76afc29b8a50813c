import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.errors import KnowtagError
from knowtag.io.delimited import find_delimiter, read_rows, read_table


def numbered(text):
    return enumerate(text.removesuffix("\n").split("\n"), 1)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    rows=st.lists(st.lists(st.text('a", ;\n', max_size=5), max_size=3), max_size=4),
    delimiter=st.sampled_from("\t,;"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_the_standard_library_writes_is_read_back(rows, delimiter, quoting):
    rows = [[*row, "end"] for row in rows]
    file, starts = io.StringIO(), []
    for row in rows:
        starts.append(file.getvalue().count("\n") + 1)
        csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerow(row)
    found = read_rows(numbered(file.getvalue()), "t", delimiter, padded=False)
    assert list(found) == list(zip(starts, rows, strict=True))


def test_a_stray_quote_in_tsv_is_text_and_joins_no_rows():
    text = '1\t"Stay, he said\n2\t"No," she said\n3\tit is 12"\n4\t"a\tb"\n'
    cells = [row[1] for _, row in read_rows(numbered(text), "t", "\t")]
    assert cells == ['"Stay, he said', '"No," she said', 'it is 12"', "a\tb"]


@pytest.mark.parametrize(
    ("text", "name", "delimiter"),
    [
        ("Smith, J.;PER\nOslo;LOC", "a.csv", ";"),
        ('"a;b",c\n"d;e",f', "a.txt", ","),
        ("sep=|\na,b|c", "a.csv", "|"),
        ("Oslo\nBonn", "a.CSV.gz", ","),
        ("Oslo\nBonn\nSmith, J.", "a.tsv", "\t"),
    ],
)
def test_the_delimiter(text, name, delimiter):
    assert find_delimiter(text.split("\n"), name) == delimiter


def test_a_table_with_a_note_blank_rows_and_a_repeated_header():
    header, rows = read_table(numbered("sep=;\nid; text\n1;a, b\n;\nid; text\n2\n"), "t.csv")
    assert (header, list(rows)) == ((2, ["id", "text"]), [(3, ["1", "a, b"]), (6, ["2", ""])])


@pytest.mark.parametrize(
    ("text", "message"), [("a,b\n1,2,3", "line 2: 3 columns"), ('a,b\n\n1,"x\n', "line 3: .*quotes")]
)
def test_bad_tables_are_refused_by_line(text, message):
    with pytest.raises(KnowtagError, match=f"t.csv, {message}"):
        list(read_table(numbered(text), "t.csv")[1])
