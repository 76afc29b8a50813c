import pytest

from knowtag.config.studies import SegmentedFiles
from knowtag.corpora.splits import hold_out_end
from knowtag.errors import KnowtagError
from knowtag.jobs.sequence_models import write_words
from knowtag.segmentation.corpus import read_conllu, read_dictionary, read_words, sentences


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "input").write_bytes(text.encode())
        return tmp_path / "input"

    return write


@pytest.mark.parametrize(
    "text",
    ["齊侯/nr 卒/v\n1/2/m //w 。\n", "\ufeff齊侯/nr\t卒/v \r\n\r\n \r\n1/2/m\u3000//w  。/"],
)
def test_tagged_words(file, text):
    assert read_words(file(text)).select("sentence", "token", "pos").rows() == [
        *((0, "齊侯", "nr"), (0, "卒", "v")),
        *((1, "1/2", "m"), (1, "/", "w"), (1, "。", None)),
    ]


def test_in_untagged_text_a_slash_is_a_character(file):
    words = read_words(file("时速 60 km/h\n很 快\n"))
    assert sentences(words) == ["时速60km/h", "很快"]
    assert words["pos"].null_count() == 5


def test_a_conllu_word_loses_its_blanks(file):
    rows = [f"{number}\t{form}\t_\tNOUN" + "\t_" * 6 for number, form in ((1, "10 000"), (2, "人"))]
    assert read_conllu(file("\n".join(rows)))["token"].to_list() == ["10000", "人"]


def test_dictionary(file):
    found = read_dictionary(file("北京 300 ns\r\n\n天安门\t7\n我 r\n爱\n"))
    assert found.rows() == [("北京", 300, "ns"), ("天安门", 7, None), ("我", 1, "r"), ("爱", 1, None)]


@pytest.mark.parametrize("row", ["北京 -3", "北京 1.5 ns", "New York city", "北京 3 ns more", "北京,3,ns"])
def test_a_bad_dictionary_row_is_named(file, row):
    with pytest.raises(KnowtagError, match="line 3: expected a word"):
        read_dictionary(file(f"我 3 r\n\n{row}\n"))


@pytest.mark.parametrize("read", [read_words, read_dictionary])
@pytest.mark.parametrize("text", ["", " \n\n"])
def test_an_empty_file_is_refused(file, read, text):
    with pytest.raises(KnowtagError, match="has no words"):
        read(file(text))


def test_dev_is_the_last_tenth(file):
    train, dev = hold_out_end(read_words(file("\n".join(map(str, range(25))))))
    assert (len(train), dev["token"].to_list(), dev["sentence"].to_list()) == (23, ["23", "24"], [0, 1])


def test_one_sentence_cannot_be_split(file):
    path = file("齊侯 卒")
    with pytest.raises(KnowtagError, match="too few sentences"):
        write_words(path, [], [path], SegmentedFiles(train=str(path), tests={"a": str(path)}), [])
