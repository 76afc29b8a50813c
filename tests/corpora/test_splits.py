from pathlib import Path

import polars as pl
import pytest

from knowtag.config.corpora import SPLITS, Corpus, Treebank
from knowtag.config.load import load
from knowtag.corpora.splits import fold_numbers, hold_out, hold_out_end, join, warn_of_unseen_types
from knowtag.errors import KnowtagError
from knowtag.jobs.corpora import write_corpus, write_treebank


def corpus(documents, sentences):
    rows = [(i // sentences, i, f"w{i}") for i in range(documents * sentences)]
    return pl.DataFrame(rows, ["document", "sentence", "token"], orient="row")


def runs_from_zero(table):
    return all(table[key].unique().sort().to_list() == list(range(table[key].n_unique())) for key in table.columns[:2])


@pytest.mark.parametrize(
    ("documents", "sentences", "held"), [(20, 2, [18, 19, 38, 39]), (2, 10, [9, 19]), (1, 2, [1]), (3, 1, [2])]
)
def test_a_tenth_is_held_out(documents, sentences, held):
    kept, dev = hold_out(whole := corpus(documents, sentences))
    assert dev["token"].to_list() == [f"w{i}" for i in held]
    assert sorted([*kept["token"], *dev["token"]]) == sorted(whole["token"])
    assert runs_from_zero(kept) and runs_from_zero(dev)


def one_token_sentences(words, tags="B-X", sentences_per_document=20):
    table = pl.DataFrame({"token": words, "tag": tags}).with_row_index("sentence")
    return table.select(pl.col("sentence").floordiv(sentences_per_document).alias("document"), pl.all())


@pytest.mark.parametrize("size", [1, 7, 20, 5000])
@pytest.mark.parametrize("copies", [2, 3, 10])
def test_a_repeated_corpus_has_each_sentence_on_one_side(size, copies):
    whole = one_token_sentences([f"w{i}" for i in range(413)] * copies, sentences_per_document=size)
    kept, dev = hold_out(whole)
    assert not set(kept["token"]) & set(dev["token"])
    assert len(kept) + len(dev) == len(whole) and 0.04 < len(dev) / len(whole) < 0.15
    folds = whole.with_columns(fold=fold_numbers(whole, 5))
    assert folds["fold"].n_unique() == 5 and len(folds.unique(["token", "fold"])) == 413


def test_a_stock_phrase_stays_in_training():
    words = ["Results" if i >= 180 and i % 20 == 0 else f"w{i}" for i in range(400)]
    _, dev = hold_out(one_token_sentences(words))
    assert dev["token"].to_list() == [f"w{i}" for i in (*range(181, 200), *range(381, 400))]


@pytest.mark.parametrize(("count", "late"), [(3, 1), (50, 5), (200, 20), (400, 3)])
def test_a_type_that_comes_late_is_trained_on(count, late):
    kept, dev = hold_out(
        one_token_sentences([f"w{i}" for i in range(count)], ["B-X"] * (count - late) + ["B-Y"] * late)
    )
    assert 2 * (kept["tag"] == "B-Y").sum() >= late
    assert len(dev) and not set(kept["token"]) & set(dev["token"])


def test_types_that_training_lacks_are_named(caplog):
    train, dev = one_token_sentences(["a"]), one_token_sentences(["a", "b"], ["B-X", "B-Y"])
    assert warn_of_unseen_types(dev, train) == [] and not caplog.text
    assert warn_of_unseen_types(train, dev) == ["Y"] and "Y (1)" in caplog.text


def test_a_benchmark_can_hold_out_its_end():
    assert hold_out_end(corpus(2, 10))[1]["token"].to_list() == ["w18", "w19"]


def test_joined_tables_share_no_document_or_sentence():
    assert join([corpus(1, 1), corpus(1, 2)])["document", "sentence"].rows() == [(0, 0), (1, 1), (1, 2)]


def written(directory, settings, files=None, write=write_corpus, splits=SPLITS):
    outputs = [directory / f"{split}.parquet" for split in splits]
    write(files or [Path(file.path) for file in settings.files.values()], settings, outputs)
    return [pl.read_parquet(path) for path in outputs]


def test_missing_splits_come_from_train_and_dev_can_go_back(tmp_path):
    (path := tmp_path / "all.conll").write_text("".join(f"w{i} B-X\n\n" for i in range(100)))
    given = {"language": "xx", "train": str(path), "sentences_per_document": 1}
    train, dev, test = (set(table["token"]) for table in written(tmp_path, Corpus(**given)))
    assert (len(train), len(dev), len(test), len(train | dev | test)) == (81, 9, 10, 100)
    merged = written(tmp_path, Corpus(**given, train_on_dev=True))
    assert [set(table["token"]) for table in merged] == [train | dev, dev, test]


@pytest.mark.parametrize(
    ("text", "message"), [("a B-X\n\nb B-X\n", "too few sentences"), ("a O\n\n" * 9, "no mentions")]
)
def test_a_corpus_that_cannot_be_trained_on_leaves_no_output(tmp_path, text, message):
    (path := tmp_path / "a.conll").write_text(text)
    with pytest.raises(KnowtagError, match=message):
        written(tmp_path, Corpus(language="xx", train=str(path)))
    assert list(tmp_path.iterdir()) == [path]


def test_a_treebank_needs_pos_tags(tmp_path):
    (path := tmp_path / "a.conll").write_text("a DT\n\nb NN\n")
    options = {"write": write_treebank, "splits": SPLITS[:2]}
    with pytest.raises(KnowtagError, match="pos_column"):
        written(tmp_path, Treebank(train=str(path)), **options)
    tables = written(tmp_path, Treebank(train=str(path), pos_column=1), **options)
    assert [table["pos"].to_list() for table in tables] == [["DT"], ["NN"]]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"test": "a"}, "give a `train` file"),
        ({"train": "a", "models_from": "sample"}, "`test` file alone"),
        ({"train": "a", "links": "b"}, "all three need a file"),
    ],
)
def test_settings_that_cannot_work_name_their_key(entry, message):
    with pytest.raises(KnowtagError, match=message):
        load({"corpora": {"mine": {"language": "en", **entry}}})


# The shared tasks' own counts. IEER has 3,385 ENAMEX elements, of which one is nested in another.
MENTIONS = {
    "conll2003-en": [23499, 5942, 5648],
    "conll2003-de": [11851, 4833, 3673],
    "conll2002-es": [18798, 4352, 3559],
    "conll2002-nl": [13344, 2616, 3941],
    "wnut17": [1975, 836, 1079],
    "ieer": [3384],
}


@pytest.mark.parametrize("name", MENTIONS)
def test_real_corpora_have_their_known_mentions(real_data, tmp_path, name):
    german = str(real_data / "own-copies/conll2003-de/deu")
    files = {
        split: {"path": f"{german}.test{part}", "encoding": "latin-1"} for split, part in [("dev", "a"), ("test", "b")]
    }
    config = load({"preset": "lite", "corpora": {"conll2003-de": {"train": f"{german}.train", **files}}})
    paths = [
        Path(file.path or real_data / "mirror" / config.sources[file.source].url.partition("://")[2])
        for file in config.corpora[name].files.values()
    ]
    counts = [table["tag"].str.starts_with("B-").sum() for table in written(tmp_path, config.corpora[name], paths)]
    assert ([sum(counts)] if name == "ieer" else counts) == MENTIONS[name]
