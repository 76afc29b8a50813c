import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowtag.config.corpora import Layout
from knowtag.corpora.read import load_corpus, read_corpus
from knowtag.errors import KnowtagError
from knowtag.text.conventions import learn
from knowtag.text.splitter import Splitter
from tests.corpora.spelling import mentions_of

TEXT = "🙂🙂 Ann Lee\r\nflew to Oslo."
MARKED = [(3, 10, "PER"), (20, 24, "LOC")]
MENTIONS = [("Ann Lee", "PER"), ("Oslo", "LOC")]
IN_UTF16 = [(start + 2, end + 2, kind) for start, end, kind in MARKED]
WITH_LF = [(3, 10, "PER"), (19, 23, "LOC")]


def objects(keys, spans=MARKED):
    return [dict(zip(keys.split(), span, strict=True)) for span in spans]


def values(spans):
    return [{"start": s, "end": e, "text": m[0], "labels": [k]} for (s, e, k), m in zip(spans, MENTIONS, strict=True)]


def annotation(spans, **more):
    return {"result": [{"type": "labels", "from_name": "label", "to_name": "text", "value": v} for v in spans], **more}


EXPORTS = {
    "Prodigy": {
        "text": TEXT,
        "spans": objects("start end label"),
        "tokens": [{"start": 0, "end": 2}],
        "answer": "accept",
    },
    "doccano": {"id": 1, "text": TEXT, "label": IN_UTF16, "Comments": []},
    "doccano, older": {"id": 1, "data": TEXT, "label": IN_UTF16},
    "doccano, with relations": {"text": TEXT, "entities": objects("start_offset end_offset label", IN_UTF16)},
    "doccano, with spans imported from Python": {"text": TEXT, "label": MARKED},
    "Label Studio": {"data": {"text": TEXT, "url": "u"}, "annotations": [annotation(values(MARKED))]},
    "Label Studio, older": {"data": {"body": TEXT}, "completions": [annotation(values(IN_UTF16))]},
    "Label Studio, JSON-MIN": {"text": TEXT, "label": values(WITH_LF), "annotator": 1},
    "knowtag": {"id": "a", "text": TEXT, "entities": objects("start end type entity", [(*s, None) for s in MARKED])},
}


@pytest.mark.parametrize("tool", EXPORTS)
def test_each_tools_export(read, tool):
    table = read([EXPORTS[tool]])
    assert mentions_of(table) == MENTIONS
    assert read(json.dumps([EXPORTS[tool]], indent=2)).equals(table)
    assert read([EXPORTS[tool]], tagged=False)["token"].equals(table["token"])


def test_doccano_counts_in_utf16_where_both_countings_give_whole_words(read):
    assert mentions_of(read([{"text": "🙂🙂🙂 ab cd ef", "label": [[7, 9, "X"]]}])) == [("ab", "X")]


def test_only_prodigys_accepted_answers_count(read, said):
    span = {"start": 0, "end": 3, "label": "PER"}
    records = [
        {"text": f"Ann {answer}", "spans": [span], "answer": answer} for answer in ("reject", "accept", "ignore")
    ]
    records += [{"text": "Bob", "spans": [span | {"answer": "reject"}], "answer": "accept"}, {"text": "None"}]
    table = read(records)
    assert table["document", "token", "tag"].rows() == [
        (0, "Ann", "B-PER"),
        (0, "accept", "O"),
        (1, "Bob", "O"),
        (2, "None", "O"),
    ]
    assert all(loss in said[0] for loss in ('answer "reject"', 'answer "ignore"', "1 span that the annotator"))


def test_label_studio_gives_one_annotation_for_each_task(read, said):
    person, place = ([value] for value in values(MARKED))
    annotations = [
        [annotation(person, ground_truth=True), annotation(place)],
        [annotation(place, updated_at="2024-02"), annotation(person, updated_at="2024-01")],
        [annotation(person, was_cancelled=True)],
        [],
    ]
    table = read([{"data": {"text": TEXT}, "annotations": a, "predictions": [annotation(place)]} for a in annotations])
    assert mentions_of(table) == MENTIONS and table["document"].n_unique() == 2
    assert "2 tasks that nobody has annotated" in said[0] and "2 further annotations" in said[0]


def test_an_edge_cuts_its_token_and_the_longer_span_wins(read, said):
    spans = [[0, 4, "X"], [0, 6, "ORG"], [13, 22, "LOC"], [17, 24, "X"], [13, 22, "LOC"], [12, 13, "X"]]
    table = read([{"text": "Nestlé_owned New York Inc.", "entities": spans}])
    assert mentions_of(table) == [("Nestlé", "ORG"), ("New York", "LOC")]
    assert all(loss in said[0] for loss in ("1 span edge inside", "3 spans overlapping", "1 span of nothing but white"))


def test_a_null_text_is_counted_and_offsets_may_be_written_as_spreadsheets_do(read, said):
    records = [{"text": None, "note": "a"}, {"text": "Ann left", "entities": [["0", 3.0, "PER"]]}]
    assert mentions_of(read(records)) == [("Ann", "PER")] and "1 record without a text" in said[0]


def test_any_text_is_a_type_except_o(read):
    table = read([{"text": "a b c", "entities": [[0, 1, "x|y; z"], [2, 3, "O"], [4, 5, "\ud83d"]]}], bare_tags=True)
    assert mentions_of(table) == [("a", "x|y; z"), ("c", "?")]


def test_a_token_is_spelled_as_it_stands_whatever_looks_like_it_elsewhere():
    tokens = ["“", "José", "”", '"', "Jose\u0301", '"', "–", "-"]
    assert load_corpus([(" ".join(tokens), [(2, 6, "PER")])])["token"].to_list() == tokens


def test_no_sentence_ends_inside_a_mention(read):
    table = read([{"text": "We saw Wham! The Band play. It rained.", "entities": [[7, 21, "ORG"]]}])
    assert mentions_of(table) == [("Wham ! The Band", "ORG")] and table["sentence"].n_unique() == 2


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    text=st.text("ab É.-–'’\n中🙂", min_size=1, max_size=30), cuts=st.lists(st.integers(0, 30), unique=True, max_size=6)
)
def test_any_spans_keep_their_characters(text, cuts):
    text = f"x{text}"
    cuts = sorted(cut for cut in cuts if cut <= len(text))
    pieces = [(start, end, text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=False)]
    table = load_corpus([{"text": text, "entities": objects("start end text type", [(*p, "X") for p in pieces])}])
    assert "".join(table["token"]) == "".join(text.split())
    wanted = ["".join(piece.split()) for *_, piece in pieces if piece.strip()]
    assert [found.replace(" ", "") for found, _ in mentions_of(table)] == wanted


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"text": "Ann", "entities": [[0, 9, "PER"]]}, "line 2: the span from 0 to 9 does not fit"),
        ({"text": "Ann\n", "entities": [[-1, 2, "PER"]]}, "line 2: the span from -1 to 2 does not fit"),
        ({"text": "Ann", "entities": [[0, 10**30, "PER"]]}, "a span needs"),
        ({"text": "Ann left", "entities": [{"start": 4, "end": 8, "type": "X", "text": "Ann"}]}, "should be 'Ann'"),
        ({"text": "Ann", "entities": [{"start": 0, "end": 3, "label": 4}]}, "line 2: a span needs"),
        ({"text": "Ann", "entities": "PER"}, "line 2: entities is not a list"),
        ({"text": "Ann", "spans": objects("start end label")}, "`tag_column: entities` or `tag_column: spans`"),
        ({"answer": "accept", "entities": []}, "line 2: name the field that holds the text"),
        ({"title": "a", "body": "Ann", "entities": []}, "`text_field`.*title, body"),
    ],
)
def test_spans_that_cannot_be_read_are_refused_by_line(read, record, message):
    with pytest.raises(KnowtagError, match=message):
        read([{"text": "Bo", "entities": [[0, 2, "PER"]]}, record])


def brat(folder, text, annotations):
    folder.mkdir(exist_ok=True)
    (folder / "a.txt").write_bytes(text.encode())
    (folder / "a.ann").write_bytes(annotations.encode())
    return folder


@pytest.mark.parametrize(
    ("text", "spans"),
    [(TEXT, MARKED), (TEXT, WITH_LF), (TEXT.replace("\r", ""), MARKED), ("\ufeff" + TEXT, MARKED)],
)
def test_brat_whatever_has_happened_to_the_line_ends(tmp_path, text, spans):
    lines = [f"T{n}\t{kind} {start} {end}\t{MENTIONS[n][0]}\r\n" for n, (start, end, kind) in enumerate(spans)]
    folder = brat(tmp_path / "corpus", text, "".join(lines))
    with zipfile.ZipFile(tmp_path / "corpus.zip", "w") as archive:
        for file in folder.iterdir():
            archive.write(file, f"corpus/{file.name}")
    for path in (folder, folder / "a.ann", tmp_path / "corpus.zip"):
        assert mentions_of(read_corpus(path)) == MENTIONS


def test_a_member_of_brats_archive_is_read_alone(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "corpus.zip", "w") as archive:
        for name in ("Ann", "Bob"):
            archive.writestr(f"{name}.txt", name)
            archive.writestr(f"{name}.ann", f"T1\tPER 0 3\t{name}")
    assert mentions_of(read_corpus(path, member="Bob.ann")) == [("Bob", "PER")]
    with pytest.raises(KnowtagError, match="unknown `encoding`"):
        read_corpus(path, Layout(encoding="utf-9"))


def test_brats_fragments_and_other_annotations(tmp_path, said):
    annotations = (
        "T1\tPER 0 3;4 7\tAnn Lee\nT2\tLOC 8 13;24 31\tNorth America\nR1\tIn Arg1:T1 Arg2:T2\n#1\tNote T1\tx\n"
    )
    folder = brat(tmp_path, "Ann\nLee North and South America", annotations)
    (folder / "b.txt").write_text("Nobody has opened this one.")
    table = read_corpus(folder, report=said.append)
    assert mentions_of(table) == [("Ann Lee", "PER"), ("North", "LOC"), ("America", "LOC")]
    assert all(loss in said[0] for loss in ("1 discontinuous span", "2 annotations other", "1 text without an .ann"))


def test_brats_refusals(tmp_path):
    with pytest.raises(KnowtagError, match="folder without"):
        read_corpus(tmp_path)
    with pytest.raises(KnowtagError, match=r"a\.ann, line 1: expected an annotation"):
        read_corpus(brat(tmp_path, "Ann", "PER 0 3"))
    with pytest.raises(KnowtagError, match=r"a\.ann: the span from 0 to 3 should be 'Bob'"):
        read_corpus(brat(tmp_path, "Ann", "T1\tPER 0 3\tBob"))
    (tmp_path / "a.txt").unlink()
    for path in (tmp_path, tmp_path / "a.ann"):
        with pytest.raises(KnowtagError, match=r"a\.txt"):
            read_corpus(path)


def test_a_docbin(read, said):
    spacy = pytest.importorskip("spacy")
    doc = spacy.blank("xx")(TEXT)
    doc.ents = [doc.char_span(*span) for span in MARKED]
    doc.spans["sc"] = [doc.ents[1]]
    data = spacy.tokens.DocBin(docs=[doc]).to_bytes()
    assert mentions_of(read(data, "a.spacy")) == MENTIONS and "1 span in the group sc" in said[0]
    assert mentions_of(read(data, "a.spacy", tag_column="sc")) == MENTIONS[1:]
    for damaged in (data[:50], b"text"):
        with pytest.raises(KnowtagError, match="not a DocBin"):
            read(damaged, "a.spacy")


@pytest.mark.parametrize(
    ("before", "name", "after"),
    [
        ("She joined a ", "Velmora", "-based firm."),
        ("Selin dün ", "Velmora", "'da kaldı."),
        ("Elle parle de l'", "Italie", " ce soir."),
        ("민수는 ", "서울", "에서 왔다."),
        ("今天他去了", "云浦", "玩。"),
        ("วันนี้เดินทางไป", "ลำนาว", "แล้ว"),
    ],
)
def test_a_model_of_spans_cuts_raw_text_where_they_end(before, name, after):
    text, start, end = before + name + after, len(before), len(before + name)
    table = load_corpus([(text, [(start, end, "LOC")])] * 12)
    batch, starts, ends = Splitter(**learn(table)).split([text])
    assert start in starts and end in ends
    assert batch.to_table()["token"].to_list() * 12 == table["token"].to_list()


def test_label_studios_csv(read):
    spans = json.dumps([{"start": 1, "end": 4, "text": "Ann", "labels": ["PER"]}]).replace('"', '""')
    table = read(f'id,label,text\n1,"{spans}", Ann left\n2,,Nobody came\n', "a.csv")
    assert mentions_of(table) == [("Ann", "PER")] and table["document"].n_unique() == 2


def test_a_real_export_is_cut_as_its_model_will_cut_raw_text(real_data):
    (path,) = (real_data / "mirror").glob("*/explosion/projects/*/*/*/*/fashion_brands_training.jsonl")
    records, table = [json.loads(line) for line in path.read_text().splitlines()], read_corpus(path)
    assert len(mentions_of(table)) == sum(len(record["spans"]) for record in records)
    assert read_corpus(path, splitter=Splitter(**learn(table)))["token"].equals(table["token"])
