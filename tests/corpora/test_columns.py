from pathlib import Path

import pytest

from knowtag.corpora.read import read_corpus
from knowtag.corpora.summary import mentions_by_type
from knowtag.errors import KnowtagError
from tests.corpora.spelling import mentions_of

CASES = Path(__file__).parent / "cases"
SENTENCES = [
    [("Ann", "B-PER"), ("Lee", "I-PER"), ("saw", "O"), ("#", "O"), ("7", "O"), ("films", "O")],
    [("It", "O"), ("rained", "O"), ("in", "O"), ("Oslo", "B-LOC")],
    [("#fun", "O"), ("for", "O"), ("Bo", "B-PER"), ("too", "O")],
]
EXPECTED = [(number, *row) for number, sentence in enumerate(SENTENCES) for row in sentence]


def written(row, before="", after="\n", header=""):
    """The sentences in a layout. `first` is an id that only a sentence's first row has."""
    return header + "".join(
        before.format(s=s)
        + "".join(
            row.format(w=w, t=t, i=i, s=s, first="" if i > 1 else f"Sentence: {s}", nested=t if w == "Lee" else "O")
            + "\n"
            for i, (w, t) in enumerate(sentence, 1)
        )
        + after
        for s, sentence in enumerate(SENTENCES, 1)
    )


LAYOUTS = {
    "an index": written("{i}\t{w}\t{t}"),
    "an index and no blank lines": written("{i} {w} {t}", after=""),
    "sentence ids": written("s{s}\t{w}\t{t}", after=""),
    "sentence ids and an index": written("{s} {i} {w} NN {t}", after=""),
    "sentence ids on first rows": written("{first}\t{w}\t{t}", after=""),
    "the tag first": written("{t}\t{w}"),
    "the tag in the middle": written("{w}\t{t}\t_\t-"),
    "offsets": written("{w}\t{i}\t1{i}\t{t}"),
    "chunks before": written("{w} NN I-NP {t}"),
    "chunks after": written("{w} NN {t} B-NP"),
    "word segmentation": written("{w} B-n {t}"),
    "row numbers and sentence ids": written("{s}{i} s{s} {w} {t}", after=""),
    "nested tags": written("{w}\t{t}\t{nested}"),
    "the same tags twice": written("{w}\t{t}\t{t}"),
    "a header": written("{w}\t{t}", header="token\ttag\n"),
    "a header with spaces": written("{t} NN {w}", header="NER POS Word\n"),
    "a header with one known name": written("{w}\t{t}", header="Word\tKlasse\n"),
    "a repeated header": written("{w}\t{t}", before="word\tlabel\n"),
    "CoNLL-U Plus": written("{i}\t{w}\t{t}\tB-X", header="# global.columns = ID FORM NE OTHER\n"),
    "CSV": written("{w},{t}"),
    "CSV with a header": written("{first},{w},NN,{t}", after="", header="Sentence #,Word,POS,Tag\n"),
    "CSV with a title": written("{w},{t}", header="Our corpus\n\nword,tag\n"),
    "CSV with a blank row after each": written("{s},{w},{t}\n", header="sentence,word,tag\n"),
    "CSV with tabs and quotes": written('{i}\t"{w}"\t"{t}"'),
    "CSV from pandas": written("{s}{i},{s},{w},{t}", after="", header=",sentence_id,words,labels\n"),
    "CSV with semicolons and quotes": written('"{w}";"{t}"', after=";\n", header="token;tag\n"),
    **{
        f"the comment {comment}": written("{w}\t{t}", before=comment + "\n")
        for comment in ("# id {s}", "#{s}", "# id\tx{s}", "#\tsee\t[{s}]\t", "# a:b = {s}", "%% {s}", "// no", "<s>")
    },
    "a comment with as many columns": written("{w} {t}", before="# sentence{s}\n"),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_read_with_no_option(read, name):
    assert read(LAYOUTS[name])["sentence", "token", "tag"].rows() == EXPECTED
    assert read(LAYOUTS[name], tagged=False)["sentence", "token"].rows() == [row[:2] for row in EXPECTED]


@pytest.mark.parametrize("mark", ["# document_id = 1", "#begin document (a); part 0", "###MEDLINE:1", '<doc id="a">'])
def test_marks_of_documents(read, mark):
    assert read(written("{w}\t{t}", before=mark + "\n"))["document"].n_unique() == 3


def test_a_column_of_document_ids(read):
    text = written("{s}\t{i}\t{w}\t{t}").replace("\n2\t", "\n1\t")
    assert read(text)["document"].rle().struct.field("len").to_list() == [10, 4]


@pytest.mark.parametrize(
    ("name", "start", "sentences", "tokens", "types"),
    [
        ("empty-token.tsv", "Marla left", 5, 22, {"PER": 5, "LOC": 4}),
        ("label-with-space.conll", "Marla is", 2, 7, {"Person": 2, "Job Title": 1}),
        ("language-prefix.tsv", "Marla sailed", 24, 120, {"PER": 24, "LOC": 24}),
        ("multiconer.conll", "Marla sailed", 4, 20, {"PER": 4, "LOC": 4}),
        ("nested-last-column.tsv", "Marla joined", 3, 8, {"PER": 3, "ORG": 1}),
        ("no-blank-lines.bio", "Marla sailed", 4, 20, {"PER": 4, "LOC": 4}),
        ("position-suffix.tsv", "岚 溪", 12, 72, {"PER": 12, "LOC": 12}),
        ("tag-first.bio", "book velmora", 2, 7, {"Name": 1, "Dish": 1}),
    ],
)
def test_small_files_in_publishers_layouts(name, start, sentences, tokens, types):
    table = read_corpus(CASES / name)
    assert " ".join(table["token"][:2]) == start
    assert (table["sentence"].n_unique(), len(table), mentions_by_type(table)) == (sentences, tokens, types)


# The mentions are the B- tags of the right column. In the last three files, some mentions start with I-.
@pytest.mark.parametrize(
    ("name", "start", "sentences", "mentions"),
    [
        ("germeval-2014.tsv", "Gleich darauf", 125, 142),
        ("multiconer-2.conll", "eli lilly", 148, 248),
        ("ner_dataset.csv", "Thousands of", 112, 245),
        ("norne.conll", "Nokre refleksjonar", 99, 81),
        ("thainer.conll", "http ://", 41, 99),
        ("universal-ner.iob2", "where can", 178, 93),
        ("weibo-2.train", "科 技", 56, 72),
        ("hipe-2022.tsv", "From the", 79, 41),
        ("europeana-fr.bio", "Emmanuel DESOLES", 132, 131),
    ],
)
def test_published_files(real_data, name, start, sentences, mentions):
    table = read_corpus(path := real_data / "formats/corpora" / name)
    assert (" ".join(table["token"][:2]), table["sentence"].n_unique()) == (start, sentences)
    assert len(mentions_of(table)) == mentions
    assert read_corpus(path, tagged=False)["token"].equals(table["token"])


def test_two_columns_of_tags_are_refused_with_both_settings(read):
    text = "Ann B-PER B-ORG\nleft O O\nOslo B-LOC B-LOC\n"
    with pytest.raises(
        KnowtagError, match=r"column 1 \(B-PER, B-LOC\) or in column 2 .*`tag_column: 1` or `tag_column: 2`"
    ):
        read(text)
    assert mentions_of(read(text, tag_column=2))[0] == ("Ann", "ORG")
    assert mentions_of(read(text, feature_columns=[2]))[0] == ("Ann", "PER")


def test_a_closed_class_before_the_words_is_not_taken_for_them(read):
    text = "".join(f"{['DT', 'NN', 'VB'][i % 3]} word{'x' * i} O\n" for i in range(300))
    with pytest.raises(KnowtagError, match="`token_column: 0` or `token_column: 1`"):
        read(text)


@pytest.mark.parametrize("separator", [" ", "\t"])
@pytest.mark.parametrize("blank", ["", " "])
def test_blank_tokens_are_left_out_and_counted(read, said, separator, blank):
    rows = [("a", "I-X"), (blank, "O"), ("b", "I-X"), (blank, "B-X"), ("c", "I-X"), (blank, "I-X"), ("d", "I-X")]
    table = read("".join(f"{token}{separator}{tag}\n" for token, tag in rows))
    assert mentions_of(table) == [("a", "X"), ("b", "X"), ("c d", "X")]
    assert "3 blank tokens left out" in said[0]


def test_columns_that_only_mentions_have(read):
    table = read("0\tIn\tO\n1\tOslo\tB-LOC\tQ585\tA city\n2\tnow\tO\n")
    assert table["token", "tag"].rows() == [("In", "O"), ("Oslo", "B-LOC"), ("now", "O")]


def test_a_stray_word_after_a_tag_is_not_a_new_type(read):
    with pytest.raises(KnowtagError, match="line 3: 3 column"):
        read("Ann B-PER\nleft O\nBo B-PER oops\n")


def test_affixes_can_be_kept(read):
    assert read("en:a O\nen:b B-X\n", verbatim_tokens=True)["token"].to_list() == ["en:a", "en:b"]
    assert read("一0 O\n21 O\n00 B-X\n")["token"].to_list() == ["一", "2", "0"]


def test_text_without_sentences_is_cut_but_never_inside_a_mention(read):
    table = read("St B-LOC\n. I-LOC\nIves I-LOC\n. O\n) O\nYes O\n! O\n" + "la O\n" * 450)
    assert table["sentence"].rle().struct.field("len").to_list() == [5, 2, 100, 100, 100, 100, 50]


@pytest.mark.parametrize("tagged", [True, False])
@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Cats cat NNS B-X\nran run VBD O\n", 1),
        ("word,lemma,tag\nCats,cat,B-X\nran,run,O\n", "lemma"),
        ([{"tokens": ["Cats", "ran"], "lemmas": ["cat", "run"], "tags": ["B-X", "O"]}], "lemmas"),
        ("1\tCats\tcat\tX\t_\t_\t_\t_\t_\tNER=B-X\n2\tran\trun\tX\t_\t_\t_\t_\t_\t_\n", "LEMMA"),
    ],
)
def test_feature_columns(read, tmp_path, text, column, tagged):
    table = read(text, tagged=tagged, feature_columns=[column])
    assert table.columns[-1] == f"feature:{column}"
    assert table["token", f"feature:{column}"].rows() == [("Cats", "cat"), ("ran", "run")]
    table.write_parquet(stored := tmp_path / "stored.parquet")
    assert read(stored.read_bytes(), tagged=tagged, feature_columns=[column]).equals(table)
    for missing in (12, "chunk"):
        with pytest.raises(KnowtagError, match=f"{missing}"):
            read(text, tagged=tagged, feature_columns=[missing])


@pytest.mark.parametrize("layout", [{}, {"tag_column": -1}])
def test_the_tags_cannot_be_a_feature(read, layout):
    with pytest.raises(KnowtagError, match="`feature_columns`"):
        read("Cats B-X\nran O\n", feature_columns=[1], **layout)
