import json
from pathlib import Path

import pytest

from knowtag.config.base import WORKFLOW_ROOT

CORPUS = WORKFLOW_ROOT / "resources/sample/corpus/test.conll"
GOLD = "Ann B-PER\nLee I-PER\nBo B-PER\nin O\nOslo B-LOC\n"


def test_evaluate_and_score_give_the_workflows_scores(cli, model, results):
    expected = json.loads((results / "scores/sample/A+Name+KB+Entity/native/test.json").read_text())
    predictions = results / "predictions/sample/A+Name+KB+Entity/native/test.parquet"
    assert cli("evaluate", model, CORPUS, "--json").records == [expected]
    assert cli("tag", model, CORPUS, "--out", "predicted.conll").status == 0
    assert cli("score", CORPUS, "predicted.conll", "--json").records == [expected]
    assert cli("score", CORPUS, predictions, "--json").records == [expected]
    assert f"{expected['f1']:.2f}" in cli("evaluate", model, CORPUS).out.splitlines()[-1]


def test_a_type_that_training_never_saw_is_missed(cli, model):
    Path("a.conll").write_text("the O\naspirin B-DRUG\n")
    (scores,) = cli("evaluate", model, "a.conll", "--json").records
    assert (scores["types"]["DRUG"]["gold"], scores["recall"]) == (1, 0)


@pytest.fixture
def score(cli):
    def run(predicted):
        Path("gold").write_text(GOLD)
        Path("predicted").write_bytes(predicted.encode())
        return cli("score", "gold", "predicted", "--json")

    return run


@pytest.mark.parametrize(
    ("predicted", "correct", "found"),
    [
        ("Ann I-PER\nLee I-PER\nBo B-PER\nin O\nOslo I-LOC", 3, 3),
        ("\ufeff-DOCSTART- O\r\nAnn B-PER\r\nLee E-PER\r\nBo S-PER\r\nin O \r\n \r\n\r\nOslo S-LOC\r\n", 3, 3),
        ("Ann\tb-PER\nLee\tl-PER\nBo\tu-PER\nin\tO\nOslo\tu-ORG\n", 2, 3),
        ("Ann PER\nLee PER\nBo PER\nin O\nOslo LOC\n", 1, 2),
        ("Ann O\nLee O\nBo O\nin O\nOslo O\n", 0, 0),
    ],
)
def test_schemes_and_savings(score, predicted, correct, found):
    (scores,) = score(predicted).records
    assert (scores["correct"], scores["predicted"], scores["gold"]) == (correct, found, 3)


@pytest.mark.parametrize(
    ("predicted", "message"),
    [
        ("\n" + GOLD.replace("Bo ", "Al "), "predicted, line 4 has 'Al', but gold, line 3 has 'Bo'"),
        ("Ann B-PER\n", "predicted ends at line 1, but gold, line 2 has 'Lee'"),
        (GOLD + ". O\n", "predicted, line 6 has '.', but gold ends at line 5"),
        (GOLD.replace("in O", "in"), "predicted, line 4"),
        (GOLD.replace("B-LOC", "LOC"), "predicted, line 5"),
        ("", "predicted: the file has no tokens"),
    ],
)
def test_files_that_cannot_be_compared(score, predicted, message):
    result = score(predicted)
    assert result.status == 1 and message in result.err


def test_spans_are_scored_by_their_characters(cli):
    for name, spans in {"gold": [[0, 6, "LOC"], [13, 16, "PER"]], "found": [[0, 12, "LOC"], [13, 16, "PER"]]}.items():
        Path(name).write_text(json.dumps({"text": "Boston-based Ann", "entities": spans}))
    (scores,) = cli("score", "gold", "found", "--json").records
    assert (scores["correct"], scores["predicted"], scores["gold"]) == (1, 2, 2)


def test_one_file_with_both_columns_and_messages_that_name_flags(cli):
    Path("both").write_text("Ann B-PER B-ORG\nin O O\nOslo B-LOC B-LOC\n")
    assert "--tag-column 1 or --tag-column 2" in cli("score", "both", "both").err
    result = cli("score", "both", "both", "--tag-column", 1, "--predicted-column", 2, "--json")
    assert result.records[0]["f1"] == 50 and "2 mentions: LOC 1, PER 1" in result.err
