import shutil
from itertools import count, islice, pairwise

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import knowtag
from benchmarks.prose import prose
from knowtag import KnowtagError
from knowtag.ner.documents.tagged import MAX_DOCUMENT
from knowtag.ner.training import first_round

MODEL = "sample/A+Name+KB+Entity/native"


@pytest.fixture(scope="module")
def results(sample_run):
    return sample_run / "results/sample"


@pytest.fixture(scope="module")
def tagger(results):
    return knowtag.load(results / "models" / MODEL)


@pytest.fixture(scope="module")
def texts(results):
    return prose(pl.read_parquet(results / "corpora/sample/dev.parquet"))


def test_a_copied_model_gives_the_tags_that_the_workflow_scored(results, tmp_path, monkeypatch):
    table = pl.read_parquet(results / "predictions" / MODEL / "test.parquet")
    assert not any(path.is_symlink() for path in (results / "models" / MODEL).rglob("*"))
    shutil.copytree(results / "models" / MODEL, tmp_path / "copy")
    monkeypatch.chdir(tmp_path)
    sentences = table.group_by("document", "sentence", maintain_order=True).agg("token", "predicted")
    documents = sentences.group_by("document", maintain_order=True).agg("token", "predicted")
    assert knowtag.load("copy").tag_tokens(documents["token"].to_list()) == documents["predicted"].to_list()


def test_entities_have_offsets_confidence_and_links(tagger, texts):
    entities = tagger.tag(texts[0])
    assert entities and all(isinstance(entity, knowtag.Entity) for entity in entities)
    assert all(
        texts[0][e.start : e.end] == e.text and e.type in tagger.types and 0 < e.confidence <= 1 for e in entities
    )
    assert any(entity.entity for entity in entities)


def test_a_document_is_tagged_alike_alone_and_among_others(tagger, texts):
    mixed = ["", *texts, " ", texts[0].lower(), ""]
    assert list(tagger.tag_many(iter(mixed))) == list(map(tagger.tag, mixed))


def test_passing_over_settled_tokens_gives_what_decoding_all_of_them_does(tagger, texts):
    pipeline, batch = tagger.pipeline, tagger.splitter.split(texts).batch
    first, main = pipeline.linear_models["round_one"], pipeline.linear_models["main"]
    blocks = pipeline.extractor.round_one(batch, pipeline.features)
    path, marginals = first_round(first.lattice, first.labels, first.scores(batch, blocks), batch.sentences)
    blocks += pipeline.extractor.entity(batch, first.labels.scheme.mentions(path, batch.first), marginals)
    path, (found, confidence) = main.predict(batch, blocks), pipeline.predict(batch)
    assert found.bilou(len(batch)).tolist() == path.tolist()
    expected = main.lattice.confidence(main.scores(batch, blocks), batch.sentences, path, found.starts, found.ends)
    assert confidence == pytest.approx(expected, abs=0.02)
    _, reading = next(pipeline.readings(batch))
    assert len(reading.round_two.stretches.tokens) < len(batch)


def test_tag_many_streams(tagger, texts):
    assert list(islice(tagger.tag_many(texts[0] for _ in count()), 2)) == [tagger.tag(texts[0])] * 2
    assert next(tagger.tag_many("" for _ in count())) == []


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data())
def test_offsets_hold_in_any_text(tagger, texts, data):
    odd = st.sampled_from([" ", "\r\n", "😀", "e\u0301", "\u200b", "\u2028", "\x85", "\ud800", "\0", "𠮷", "’s "])
    text = "".join(data.draw(st.lists(odd | st.text(max_size=3) | st.sampled_from(texts[0].splitlines()), max_size=9)))
    entities = tagger.tag(text)
    assert all(text[entity.start : entity.end] == entity.text == entity.text.strip() for entity in entities)
    assert all(first.end <= second.start for first, second in pairwise(entities))


def test_one_line_of_ten_megabytes(results, texts):
    part = texts[0].replace("\n", " ").replace(".", "") + " 😀 "
    text = part * (10_000_000 // len(part))
    entities = knowtag.load(results / "models/sample/A/native").tag(text)
    assert entities[-1].start > len(text) - len(part)
    assert all(text[entity.start : entity.end] == entity.text for entity in entities)


def test_tag_tokens_keeps_the_nesting(tagger):
    assert tagger.tag_tokens([]) == []
    nested = tagger.tag_tokens([[], [[]], [["the", "", "a b"], []]])
    assert [list(map(len, document)) for document in nested] == [[], [0], [3, 0]]
    assert tagger.tag_tokens(iter([(("the",),)]), pos=[[["DT"]]]) == [[["O"]]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda t: t.tag(b"Paris"), "not bytes; decode"),
        (lambda t: t.tag(["Paris"]), "not list; `tag_many`"),
        (lambda t: t.tag(" " * (MAX_DOCUMENT + 1)), "the limit is"),
        (lambda t: t.tag_many("Paris"), "not str"),
        (lambda t: list(t.tag_many(["Paris", None])), r"`texts\[1\]` must be a string"),
        (lambda t: t.tag_tokens("Paris"), "`documents` must be a list"),
        (lambda t: t.tag_tokens([["Paris", "fell"]]), r"`documents\[0\]\[0\]` must be a list, not str"),
        (lambda t: t.tag_tokens([[[b"Paris"]]]), "holds a bytes"),
        (lambda t: t.tag_tokens([[["a"], ["b", "c"]]], [[["X", "X"], ["X"]]]), r"`pos\[0\]\[0\]` has 2 tags for 1"),
        (lambda t: t.tag_tokens([[["a"]]], []), "`pos` has 0 documents"),
        (lambda t: knowtag.load(None), "path"),
    ],
)
def test_bad_arguments(tagger, call, message):
    with pytest.raises(KnowtagError, match=message):
        call(tagger)


def test_explanations_are_of_the_tagged_entities_and_cite_evidence(tagger, texts):
    explained = [item for text in texts for item in tagger.explain(text)]
    assert [item.mention for item in explained] == [entity for found in tagger.tag_many(texts) for entity in found]
    assert {*explained[0].contributions} == {"A", "Name", "KB", "Entity", "transitions"}
    assert {e["kind"] for item in explained for e in item.evidence} == {"gazetteer", "link_probability", "alias"}
    # The best path is no worse than one that differs from it in a single mention.
    assert all(min(sum(item.contributions.values()), sum(item.against_rival.values())) > -0.01 for item in explained)


def test_contributions_add_up_to_the_log_odds(tagger, texts):
    """In a sentence of one token, each label is a whole path, so the lattice's marginals are the oracle."""
    words = [entity.text for entity in tagger.tag(texts[0]) if " " not in entity.text]
    explained = [item for word in words for item in tagger.explain(word)]
    assert explained
    for item in explained:
        readings = tagger.pipeline.readings(tagger.splitter.split([item.mention.text]).batch)
        _, reading = next(readings)
        marginals = reading.linear_model.lattice.marginals(reading.scores, np.array([0, 1]))
        logs = dict(zip(reading.linear_model.labels.names, np.log(marginals[0] + 1e-30), strict=False))
        own = logs[f"U-{item.mention.type}"]
        assert sum(item.contributions.values()) == pytest.approx(own - logs["O"], abs=0.01)
        assert sum(item.against_rival.values()) == pytest.approx(own - logs[f"U-{item.rival}"], abs=0.01)
