import numpy as np
import polars as pl
import pytest
from scipy.stats import binomtest

from knowtag.config.senses import Classifiers, SenseCorpus, Senses, Template
from knowtag.errors import KnowtagError
from knowtag.jobs.senses import write_tables
from knowtag.report.sections import Section
from knowtag.senses.combine import RULES
from knowtag.senses.ensemble import LexicalSample
from knowtag.studies.senses.cases import read_cases
from knowtag.studies.senses.scores import MEMBERS, accuracies, disagreement, paired_interval, summary
from knowtag.studies.senses.study import run

SETTINGS = Classifiers(folds=3)
CORPUS = SenseCorpus(train="unused")


@pytest.fixture(scope="module")
def cases(sample_file):
    return read_cases(CORPUS, sample_file, None, None)


@pytest.fixture(scope="module")
def answers(cases):
    return run(cases, SETTINGS, {"T1": Template(words=1)}, None)


def test_every_system_answers_with_a_sense_of_the_word(answers):
    systems = answers.drop("word", "split", "sense", "rule").columns
    assert {*MEMBERS, *RULES, "ensemble", "most-frequent", "crf-T1", "pedersen-9", "pedersen-81"} < set(systems)
    senses = set(answers.select("word", "sense").rows())
    assert all(set(answers.select("word", system).rows()) <= senses for system in systems)
    assert all(row["ensemble"] == row[row["rule"]] for row in answers.iter_rows(named=True))


@pytest.mark.parametrize("part", [-1, 1])
def test_the_senses_of_the_cases_being_scored_reach_no_system(cases, answers, part, monkeypatch):
    fold = LexicalSample.of(cases).folds((cases["split"] == "train").to_numpy(), SETTINGS)
    monkeypatch.setattr(LexicalSample, "folds", lambda *_: fold)
    spoilt = cases.with_columns(
        sense=pl.when(pl.Series(fold == part)).then(pl.col("sense").max().over("word")).otherwise("sense")
    )
    again = run(spoilt, SETTINGS, {"T1": Template(words=1)}, None)
    assert not again["sense"].equals(answers["sense"])
    assert again.filter(fold == part).drop("sense").equals(answers.filter(fold == part).drop("sense"))


def test_a_word_seen_only_in_test_gets_no_answer(cases):
    bank = cases.filter(word="bank")
    found = run(pl.concat([bank, bank[-1].with_columns(word=pl.lit("new"))]), SETTINGS, {}, None)
    assert set(found.drop("word", "split", "sense", "rule").row(-1)) == {None}


def test_too_few_examples(tmp_path):
    (tmp_path / "few.tsv").write_text("word\tsense\ttext\na\tb\ta\n")
    with pytest.raises(KnowtagError, match=r"few\.tsv: .*at least 10"):
        read_cases(CORPUS, tmp_path / "few.tsv", None, None)


def test_averages_and_intervals():
    found = pl.DataFrame({"word": ["a"] * 8 + ["all"] * 2, "split": "cv", "sense": "x", "rule": "mean"})
    found = found.with_columns(one=pl.Series(["x"] * 6 + ["y", None, "x", "y"]))
    scores = {row[0]: row[3:] for row in accuracies(found).rows()}
    for word, right, size in [("all", 7, 10), ("a", 6, 8), ("all (word)", 1, 2)]:
        low, high = binomtest(right, size).proportion_ci(method="wilson")
        assert scores[word] == pytest.approx((100 * right / size, 100 * low, 100 * high, size))
    assert scores["macro"][0] == 62.5
    assert disagreement(found, ["sense", "one"]).tolist() == [[0, 30], [30, 0]]


def test_the_paired_interval_covers_the_true_gain():
    outcomes = np.random.default_rng(0).choice(3, (1000, 300), p=[0.05, 0.03, 0.92])
    intervals = np.array([paired_interval(row != 1, row != 0) for row in outcomes])
    assert 0.93 < ((intervals[:, 0] < 2) & (intervals[:, 1] > 2)).mean() < 0.98


def test_the_report(answers, tmp_path):
    strong = answers.with_columns(pl.col("most-frequent").alias(name) for name in MEMBERS).with_columns(
        ensemble="sense"
    )
    level = answers.with_columns(knn="sense", ensemble="sense")
    assert [row["gain"] for row in summary(level)] == [0, 0]
    strong.write_parquet(tmp_path / "strong")
    level.write_parquet(tmp_path / "level")
    files = [
        tmp_path / name
        for name in (
            "senses.tsv",
            "sense_windows.tsv",
            "sense_disagreement.tsv",
            "sense_windows.svg",
            "sense_disagreement.svg",
            "section.json",
        )
    ]
    write_tables(
        [tmp_path / "strong", tmp_path / "level"],
        Senses(corpora={"word": CORPUS, "b": CORPUS}),
        True,
        files[:3],
        files[3:5],
        files[5],
    )

    section = Section.read(files[-1])
    assert "and beats its best member" in section.findings[0]
    assert section.findings[1].count("cannot be told from") == 2
    assert "demonstration" in section.notes[0]
    assert [figure.svg.count("<svg") for figure in section.figures] == [1, 1]
    table = pl.read_csv(files[0], separator="\t")
    assert table.columns[:5] == ["corpus", "word", "system", "split", "accuracy"]
    assert table.filter(corpus="b", word="all", system="ensemble")["split", "accuracy"].rows() == [
        ("cv", 100),
        ("test", 100),
    ]
    cv = answers.filter(split="cv")
    cell = pl.read_csv(files[1], separator="\t").filter(corpus="b", split="cv", left=0, right=5)["accuracy"].item()
    assert cell == pytest.approx(100 * (cv["window-0-5"] == cv["sense"]).mean(), abs=0.01)
