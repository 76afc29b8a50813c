from pathlib import Path

import polars as pl
import pytest

from knowtag.config.corpora import SPLITS, Corpus, Treebank
from knowtag.config.load import load
from knowtag.corpora.splits import hold_out, join
from knowtag.errors import KnowtagError
from knowtag.jobs.corpora import write_corpus, write_treebank


def corpus(documents, sentences):
    rows = [(i // sentences, i, f"w{i}") for i in range(documents * sentences)]
    return pl.DataFrame(rows, ["document", "sentence", "token"], orient="row")


def runs_from_zero(table):
    return all(table[key].unique().sort().to_list() == list(range(table[key].n_unique())) for key in table.columns[:2])


@pytest.mark.parametrize(
    ("documents", "sentences", "held"), [(20, 2, [18, 19, 38, 39]), (2, 10, [18, 19]), (1, 2, [1]), (3, 1, [2])]
)
def test_a_tenth_is_held_out(documents, sentences, held):
    kept, dev = hold_out(whole := corpus(documents, sentences))
    assert dev["token"].to_list() == [f"w{i}" for i in held]
    assert sorted([*kept["token"], *dev["token"]]) == sorted(whole["token"])
    assert runs_from_zero(kept) and runs_from_zero(dev)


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
        ({"train": "a", "format": "xml"}, r"corpora\.mine\.format"),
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
