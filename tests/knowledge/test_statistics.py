import numpy as np
import polars as pl
import pytest

from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.knowledge import storage
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from knowtag.text.words import Words
from tests.knowledge.built import TAGS, build, by_case, sure

ROWS = {
    "names": [
        ("Union for Ethical Biotrade", "ORG", "a", None),
        ("Organization of American States", "ORG", "a", None),
        ("United States", "LOC", "a", None),
        ("United States", "LOC", "b", None),
        ("Manchester United", "ORG", "b", None),
        ("US", "LOC", "a", None),
        ("José Martí", "PER", "a", None),
    ],
    "anchors": [
        ("United States", "United States", "LOC", 6),
        ("United", "United Airlines", "ORG", 2),
        ("box", "Box", None, 1),
    ],
    "tokens": [("United", 8, 2, 2), ("States", 6, 0, 0), ("box", 1, 99, 19)],
    "clusters": [("China", "0110", "c"), ("Japan", "0110", "c"), ("walks", "10", "c")],
    "text": [
        (f"He lives in {place} today. She {verb} home.",) for place in ("China", "Japan") for verb in ("walks", "runs")
    ]
    * 4,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build(tmp_path_factory.mktemp("knowledge"), **ROWS).parent


def table(folder, name, **filters):
    return pl.read_parquet(folder / f"{name}.parquet").filter(True, **filters)


def test_a_tokens_share_counts_each_name_once(folder):
    assert table(folder, "name_tokens", token="United").rows() == [("United", 2, 2 / 15, 1, 0, 1, 0)]
    assert table(folder, "name_tokens")["share"].sum() == pytest.approx(1)


def test_pos_sequences_are_counted_and_matched(folder):
    assert table(folder, "pos_sequences").rows() == [("NNP NNP", 3), ("NNP IN NNP NNP", 2), ("NNP", 1)]
    batch = Batch.from_phrases(["at Bank of New Zealand today"])
    batch.pos = Words.of(TAGS).keys[by_case(batch)]
    cells = Extractor(folder / "index").category("Name").context_blocks(batch)[0].values[:, 0]
    assert ["BILU"[cell & 3] if cell else "O" for cell in cells.tolist()] == list("OBIILO")


def test_link_probability(folder):
    assert dict(table(folder, "link_probability")["token", "probability"].rows()) == {
        "United": 0.8,
        "States": 1,
        "box": 0.05,
    }
    found = Extractor(folder / "index").category("KB").link_probability(Batch.from_phrases(["United States zzz"]))
    np.testing.assert_array_equal(found, [0.8, 1, np.nan])


def test_type_and_position_probabilities(folder):
    def of(name, origin, *columns):
        return table(folder, name, token="United", origin=origin)[*columns, "probability"].rows()

    assert of("type_probability", "anchors", "type") == [("LOC", 0.75), ("ORG", 0.25)]
    assert of("token_positions", "anchors", "type", "position") == [
        (None, "O", 0.2),
        ("LOC", "B", 0.6),
        ("ORG", "U", 0.2),
    ]
    assert of("token_positions", "names", "type", "position") == [("LOC", "B", 0.5), ("ORG", "L", 0.5)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the US", {("a", "LOC", True)}),
        ("tell us", set()),
        ("JOSE MARTI", {("a", "PER", False)}),
        ("Jose\u0301 Marti\u0301", {("a", "PER", True)}),
        (
            "united states",
            {("a", "LOC", False), ("b", "LOC", False), ("frequent anchors", "LOC", False), ("anchors", "ORG", False)},
        ),
    ],
)
def test_gazetteers_fold_case_except_in_short_names(folder, text, expected):
    gazetteer = Extractor(folder / "index").category("KB").gazetteer
    _, _, lists, exact = gazetteer.find(Batch.from_phrases([text]))
    assert {(*gazetteer.lists[number], same) for number, same in zip(lists, exact.tolist(), strict=True)} == expected


def test_each_token_has_its_place_in_the_longest_match_of_each_list(folder):
    """Tokens share rows where they can, which must not let one occurrence of a word tell on another."""
    words = ["United", "States", "Manchester", "united", "US", "us", "of", "box"]
    batch = Batch.from_documents([np.random.default_rng(0).choice(words, (200, 6)).tolist()])
    features = Extractor(folder / "index").category("KB")
    longest = {}
    for start, end, number, _ in zip(*features.gazetteer.find(batch), strict=True):
        for t in range(start, end):
            place = 3 if end - start == 1 else 0 if t == start else 2 if t == end - 1 else 1
            longest[t, number] = max(longest.get((t, number), (0, 0)), (end - start, place))
    cells = features.context_blocks(batch)[0].unshared().values
    found = {(t, number): cells[t, number] & 3 for t, number in np.argwhere(cells).tolist()}
    assert found == {cell: place for cell, (_, place) in longest.items()}
    assert set(found.values()) == {0, 2, 3}


def test_words_in_like_company_get_like_classes(folder):
    batch = Batch.from_phrases(["China Japan walks CHINA"])
    brown, vectors = (
        block.values[batch.codes]
        for block in Extractor(folder / "index").compute("Cluster", "word_blocks", batch.words)
    )
    assert brown[0].tolist() == brown[1].tolist() == brown[3].tolist() != brown[2].tolist()
    assert vectors[0].tolist() == vectors[3].tolist()
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2]


def test_spilling_to_disk_changes_nothing(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "ROWS_IN_MEMORY", 4)
    monkeypatch.setattr(storage, "ROW_GROUP", 7)
    build(tmp_path, **ROWS)
    for file in folder.glob("*.parquet"):
        assert pl.read_parquet(tmp_path / file.name).equals(pl.read_parquet(file)), file.name
    for file in folder.glob("index/[NKE]*/*.npy"):
        assert (tmp_path / file.relative_to(folder)).read_bytes() == file.read_bytes(), file


def test_a_token_with_two_spellings_is_listed_as_it_comes_first(tmp_path):
    names = ["Ada's Inn", *(f"Bo\u2019s Inn {number}" for number in range(3000))]
    build(tmp_path, names=[(name, "ORG", "a", None) for name in names])
    found = table(tmp_path, "type_probability").filter(pl.col("token").str.ends_with("s"))
    assert found["token", "count"].rows() == [("'s", len(names))]


def test_a_language_with_no_knowledge_still_has_every_category(tmp_path):
    extractor, features = Extractor(build(tmp_path)), FeatureSet.parse("A+Name+KB+Context+Cluster+Entity")
    batch = Batch.from_phrases(["Ana Silva sings"])
    found = Mentions.from_tags(pl.Series(["B-PER", "I-PER", "O"]), batch.first)
    blocks = extractor.round_one(batch, features) + extractor.entity(batch, found, sure(batch, found))
    assert {block.feature for block in blocks} == set(features.features) - {"brown"}
