"""What every engine must do."""

from dataclasses import replace

import numpy as np
import polars as pl
import pytest

from knowtag.models.blocks import Examples
from knowtag.models.design import Problem
from knowtag.models.engines import ENGINES, fit, solve
from knowtag.models.labels import Labels
from knowtag.models.linear import LinearModel
from knowtag.text.batch import Batch
from knowtag.text.tags import Mentions
from tests.models.oracles import PLAIN, agnostic_blocks, well_formed

TYPES = ["creative-work", "never seen", "人名"]
LABELS = Labels.bilou(TYPES)
NAMES = {"creative-work": ["Dune", "The Long Road"], "人名": ["李白", "司馬 遷"]}
NOISY = PLAIN.model_copy(update={"native": PLAIN.native.model_copy(update={"dropout": 0.2, "margin": 1.0, "l2": 1e-4})})


def examples(seed, count):
    random, sentences, tags = np.random.default_rng(seed), [[]], []
    for _ in range(count):
        kind = random.choice(list(NAMES))
        name = random.choice(NAMES[kind]).split()
        before, after = (random.choice(["we", "like", "a:b", "now"], random.integers(3)).tolist() for _ in range(2))
        sentences.append([*before, *name, *after])
        tags += ["O"] * len(before) + [f"B-{kind}"] + [f"I-{kind}"] * (len(name) - 1) + ["O"] * len(after)
    batch = Batch.from_documents([sentences])
    gold = Mentions.from_tags(pl.Series(tags), batch.first).bilou(len(batch), TYPES)
    return Examples(batch, agnostic_blocks(batch), gold)


def stored(model, path):
    model.save(path)
    return {file.name: file.read_bytes() for file in path.iterdir()}


@pytest.fixture(scope="module", params=list(ENGINES))
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def model(engine):
    return fit(examples(0, 80), examples(1, 20), LABELS, engine, NOISY)


def test_it_learns(model):
    test = examples(2, 30)
    found = model.predict(test.batch, test.blocks)
    assert found.tolist() == test.gold.tolist()
    assert LABELS.scheme.types == TYPES
    marginals = model.marginals(test.batch, test.blocks)
    assert marginals.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert marginals[np.arange(len(found)), found].mean() > 0.8


@pytest.mark.parametrize(
    "sentence", ["", "Road", "遷 Long Long The", "☃ \\ : unheard-of", "The Long 司馬 " * 3000], ids=len
)
def test_any_text_gets_well_formed_tags(model, sentence):
    batch = Batch.from_documents([[sentence.split()]])
    found = [LABELS.names[label] for label in model.predict(batch, agnostic_blocks(batch))]
    assert len(found) == len(batch)
    assert well_formed(found)


def test_save_and_load(model, tmp_path):
    test = examples(2, 30)
    model.save(tmp_path / "model")
    loaded = LinearModel.load(tmp_path / "model")
    assert loaded.labels == LABELS
    assert np.array_equal(loaded.marginals(test.batch, test.blocks), model.marginals(test.batch, test.blocks))


def test_same_seed_same_bytes(engine, model, tmp_path):
    def again(seed):
        training = NOISY.model_copy(update={"seed": seed})
        return stored(fit(examples(0, 80), examples(1, 20), LABELS, engine, training), tmp_path / str(seed))

    first = stored(model, tmp_path / "first")
    assert again(NOISY.seed) == first
    assert (again(NOISY.seed + 1) != first) == ENGINES[engine].uses_seed


def test_it_reads_no_label_outside_its_fold(engine, tmp_path):
    train, fold = examples(0, 40), np.arange(1, 21)
    changed = replace(train, gold=np.where(np.arange(len(train.gold)) < train.batch.sentences[21], train.gold, 0))
    first, second = (
        stored(solve(replace(Problem.of(one, None, LABELS), sentences=fold), engine, NOISY), tmp_path / "model")
        for one in (train, changed)
    )
    assert first == second


def test_one_sentence_is_enough(engine):
    train = examples(0, 1)
    assert fit(train, None, LABELS, engine, PLAIN).predict(train.batch, train.blocks).tolist() == train.gold.tolist()
