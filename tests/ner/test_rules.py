"""Rules at tagging time."""

import pickle

import polars as pl
import pytest

import knowtag
from knowtag import KnowtagError

PEOPLE, PLACES = ["Ann Lee", "Bo Ek", "Cy Dahl", "Di Moe", "Eva Lund"], ["Oslo", "Lima", "Accra", "Riga", "Hanoi"]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    records = [
        {
            "tokens": f"{person} flew to {place} today .".split(),
            "ner_tags": ["B-PER", "I-PER", "O", "O", "B-LOC", "O", "O"],
        }
        for person in PEOPLE
        for place in PLACES
    ]
    path = tmp_path_factory.mktemp("rules") / "model"
    knowtag.train(records, path, records, features="A")
    return path


def found(model, rules, text):
    return [(entity.text, entity.type) for entity in knowtag.load(model, rules).tag(text)]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, [("Ann Lee", "PER"), ("Oslo", "LOC")]),
        ({"Oslo": "per"}, [("Ann Lee", "PER"), ("Oslo", "PER")]),
        ({"Oslo": "O"}, [("Ann Lee", "PER")]),
        ({"today": "DATE"}, [("Ann Lee", "PER"), ("Oslo", "LOC"), ("today", "DATE")]),
        ({"TODAY": "DATE"}, [("Ann Lee", "PER"), ("Oslo", "LOC")]),
        ({"oslo": "A", "Oslo": "B"}, [("Ann Lee", "PER"), ("Oslo", "B")]),
        ({"oslo": "CITY", "lee": "LOC"}, [("Ann Lee", "PER"), ("Oslo", "CITY")]),
        ({"Oslo": "O", "Oslo today.": "SHOW"}, [("Ann Lee", "PER"), ("Oslo today", "SHOW")]),
    ],
)
def test_a_rule_decides(model, rules, expected):
    assert found(model, rules, "Ann Lee flew to Oslo today.") == expected


def test_the_tags_around_a_rule_adjust(model):
    (tags,) = knowtag.load(model, {"Ann": "O"}).tag_tokens([[["Ann", "Lee", "flew", "to", "Oslo", "today", "."]]])[0]
    assert tags[0] == "O" and not tags[1].startswith("I-")


def test_a_rule_gives_its_entity_shows_in_explain_and_travels(model):
    tagger = pickle.loads(pickle.dumps(knowtag.load(model, [("Oslo", "CITY", "Oslo, Norway")])))
    person, city = tagger.explain("Ann Lee flew to Oslo today.")
    assert city.mention[2:] == ("Oslo", "CITY", 1.0, "Oslo, Norway")
    assert [item["kind"] for item in city.evidence] == ["rule"]
    assert person.contributions and tagger.types == ["LOC", "PER", "CITY"]


@pytest.mark.parametrize(
    "text",
    [
        "New Oslo\tCITY\n",
        "name,type\nNew Oslo,CITY\n",
        '\ufeffMy rules\r\n\r\nType;Name;Note\r\n CITY ;"New Oslo";checked\r\n;;\r\n',
        "name,type,entity\nNew Oslo,CITY,\nNew Oslo,CITY\n",
    ],
)
def test_files_as_people_save_them(model, text, tmp_path):
    (tmp_path / "rules.csv").write_bytes(text.encode())
    assert found(model, tmp_path / "rules.csv", "Bo Ek flew to New Oslo today.")[-1] == ("New Oslo", "CITY")


def test_a_data_frame_and_a_long_name(model):
    name = " ".join(["very"] * 20)
    assert (name, "LONG") in found(model, pl.DataFrame({"name": [name], "type": ["LONG"]}), f"It is {name} far.")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Oslo,LOC\nLima\n", "line 2: a rule is a name"),
        ("Oslo,LOC\nLima,LOC\nOslo,PER\n", "line 3: 'Oslo' has another type or entity at .*line 1"),
        ("name,type\nOslo, Norway,LOC\n", "line 2: more cells than headings"),
    ],
)
def test_a_bad_rule_is_refused_by_line(model, text, message, tmp_path):
    (tmp_path / "rules.csv").write_text(text)
    with pytest.raises(KnowtagError, match=message):
        knowtag.load(model, tmp_path / "rules.csv")
