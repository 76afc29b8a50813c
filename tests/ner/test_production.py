"""A tagger in other processes, in threads, in one file, in spaCy and in a notebook."""

import multiprocessing
import pickle
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest

import knowtag
from benchmarks.prose import prose
from knowtag import KnowtagError

MODEL = "results/sample/models/sample/A+Name+KB+Entity/native"


@pytest.fixture(scope="module")
def tagger(sample_run):
    return knowtag.load(sample_run / MODEL)


@pytest.fixture(scope="module")
def dev(sample_run):
    return pl.read_parquet(sample_run / "results/sample/corpora/sample/dev.parquet")


@pytest.fixture(scope="module")
def texts(dev):
    return prose(dev)


def whole(results):
    return [[(*entity, entity.link_probability) for entity in entities] for entities in results]


@pytest.fixture(scope="module")
def expected(tagger, texts):
    return whole(map(tagger.tag, texts))


def test_a_link_has_its_own_probability_and_the_threshold_decides(tagger, texts, expected):
    links = [(row[5], row[6]) for rows in expected for row in rows]
    assert any(title for title, _ in links)
    assert all(probability >= 0.65 if title else probability is None for title, probability in links)
    cut = sorted(probability for title, probability in links if title)[len(texts)] + 5e-5
    strict = knowtag.load(tagger.path, link_threshold=min(cut, 1))
    kept = [entity.entity for entities in strict.tag_many(texts) for entity in entities]
    assert kept == [title if title and probability > cut else None for title, probability in links]
    with pytest.raises(KnowtagError, match="from 0 to 1"):
        knowtag.load(tagger.path, link_threshold=65)


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_worker_processes_give_the_same_result(tagger, texts, expected, method):
    assert len(pickle.dumps(tagger)) < 2000
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert whole(pool.map(tagger.tag, texts)) == expected


def test_dask_gives_the_same_result(tagger, texts, expected):
    bag = pytest.importorskip("dask.bag")
    found = bag.from_sequence(texts, npartitions=3).map(tagger.tag).compute(scheduler="processes", num_workers=1)
    assert whole(found) == expected


def test_threads_give_the_same_result(tagger, texts, expected):
    with ThreadPoolExecutor(8) as pool:
        assert whole(pool.map(knowtag.load(tagger.path).tag, texts * 5)) == expected * 5


def test_a_worker_refuses_a_model_that_was_replaced(tagger, tmp_path):
    tagger.save(tmp_path / "model")
    sent = pickle.dumps(knowtag.load(tmp_path / "model"))
    knowtag.load(tagger.path.parents[1] / "A/native").save(tmp_path / "model")
    with pytest.raises(KnowtagError, match="has been replaced"):
        pickle.loads(sent)


def test_a_packed_model_is_a_plain_zip_with_only_the_model_in_it(tagger, texts, expected, tmp_path):
    tagger.save(tmp_path / "model")
    (tmp_path / "model/private.txt").write_text("notes")
    knowtag.load(tmp_path / "model").save(tmp_path / "one.zip")
    tagger.save(tmp_path / "two.zip")
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()
    packed = pickle.loads(pickle.dumps(knowtag.load(tmp_path / "one.zip")))
    assert whole(packed.tag_many(texts)) == expected
    shutil.unpack_archive(tmp_path / "one.zip", tmp_path / "unpacked")
    assert whole(knowtag.load(tmp_path / "unpacked").tag_many(texts)) == expected


def test_a_folder_that_another_tool_compressed_is_a_model(tagger, texts, expected, tmp_path):
    archive = shutil.make_archive(tmp_path / "model", "zip", tagger.path.parent, tagger.path.name)
    assert whole(knowtag.load(archive).tag_many(texts)) == expected


@pytest.mark.parametrize("name", ["../outside", "/outside", "main/../../outside", "..\\outside", "C:outside"])
def test_an_archive_with_a_path_that_leaves_it_is_refused(tagger, tmp_path, name):
    tagger.save(tmp_path / "model.zip")
    with zipfile.ZipFile(tmp_path / "model.zip", "a") as archive:
        archive.writestr(name, "x")
    with pytest.raises(KnowtagError, match="leaves the archive"):
        knowtag.load(tmp_path / "model.zip")
    assert [path.name for path in tmp_path.iterdir()] == ["model.zip"]


def test_a_damaged_archive_is_refused_and_another_file_is_never_replaced(tagger, tmp_path):
    tagger.save(path := tmp_path / "model.zip")
    content = bytearray(path.read_bytes())
    content[content.index(b"\x93NUMPY") + 20] ^= 1
    for damaged, message in ((content, "not as it was written"), (content[:-500], "no whole zip")):
        path.write_bytes(damaged)
        with pytest.raises(KnowtagError, match=message):
            knowtag.load(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("photo.jpg", "x")
    with pytest.raises(KnowtagError, match="not a packed model"):
        tagger.save(path)
    assert zipfile.ZipFile(path).namelist() == ["photo.jpg"]


def test_evaluate_agrees_with_seqeval_from_a_frame_and_from_a_file(tagger, dev, tmp_path):
    from seqeval.metrics import f1_score

    sentences = tagger.tag_table(dev).group_by("sentence", maintain_order=True).agg("tag", "predicted")
    dev.write_parquet(tmp_path / "dev.parquet")
    scores = tagger.evaluate(dev)
    assert scores == tagger.evaluate(tmp_path / "dev.parquet")
    assert scores["f1"] == pytest.approx(100 * f1_score(sentences["tag"].to_list(), sentences["predicted"].to_list()))
    with pytest.raises(KnowtagError, match=r"tag_colum.*no such option"):
        tagger.evaluate(dev, tag_colum=1)


def test_a_result_is_a_list_that_a_notebook_highlights(tagger, texts):
    found = tagger.tag(f"<script> {texts[0]}")
    assert isinstance(found, list)
    assert found == list(found)
    assert found._repr_html_().count("<mark") == len(found) > 0
    assert "<script>" not in found._repr_html_()


@pytest.mark.parametrize("whole_words", [False, True])
def test_spacy_gets_every_entity_whatever_its_tokens(tagger, texts, whole_words):
    spacy = pytest.importorskip("spacy")
    import knowtag.ner.spacy_component  # noqa: F401 (A checkout that is not installed has no entry point.)

    nlp = spacy.blank("en")
    if whole_words:
        nlp.tokenizer = spacy.tokenizer.Tokenizer(nlp.vocab)
    nlp.add_pipe("knowtag", config={"model": str(tagger.path)})
    texts = [*texts, "", "  \n"]
    docs = [nlp(texts[0]), *nlp.pipe(texts[1:], batch_size=4)]
    assert [doc.text for doc in docs] == texts
    found = [
        [
            (e.start_char, e.end_char, e.text, e.label_, e._.confidence, e.kb_id_ or None, e._.link_probability)
            for e in doc.ents
        ]
        for doc in docs
    ]
    assert found == whole(map(tagger.tag, texts))
