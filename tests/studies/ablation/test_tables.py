"""The table jobs and the report, on made-up predictions whose right scores can be counted by hand."""

import re

import polars as pl
import pytest

from knowtag.config.base import WORKFLOW_ROOT
from knowtag.config.load import load
from knowtag.corpora.schemes import mentions
from knowtag.evaluate.scores import score
from knowtag.io.files import write_json
from knowtag.jobs.tables import write_comparison, write_left_out, write_report, write_seeds
from knowtag.report.sections import Figure, Section
from knowtag.studies.ablation.errors import BOUNDARY, NOTHING, confusion
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.plan import Plan

TYPE, TOKEN = "<i>人名", "<script>alert(1)</script>"
DOCUMENTS = 12
# Each document is one sentence with a mention that training shows, and one that it does not.
GOLD = f"B-LOC O B-{TYPE} I-{TYPE}"
PREDICTED = {"A": "B-LOC O O O", "A+Name": GOLD, "A+Name+KB": f"O O B-{TYPE} I-{TYPE}"}
PREDICTED["A+Name+KB+Entity"] = PREDICTED["A+Name+KB"]


def text(predicted, **more):
    numbers = pl.Series([i // 4 for i in range(4 * DOCUMENTS)], dtype=pl.UInt32)
    columns = {"token": ["Rome", "&", TOKEN, "=1+1"], "tag": GOLD.split(), "predicted": predicted.split(), **more}
    return pl.DataFrame({"document": numbers, "sentence": numbers} | {k: v * DOCUMENTS for k, v in columns.items()})


def plan(experiments=None, **corpus):
    entry = {"language": "xx", "train": "a", "dev": "b", "test": "c", **corpus}
    return Plan(load({"corpora": {"sample": None, "mine": entry}, "experiments": experiments or {}}))


def predict(directory, runs, table_of):
    paths = [directory / f"predictions/{run}.parquet" for run in runs]
    for path, run in zip(paths, runs, strict=True):
        table_of(run).write_parquet(path, mkdir=True)
    return paths


def scored(directory, runs, predictions):
    scores = [directory / f"scores/{run}.json" for run in runs]
    for source, target in zip(predictions, scores, strict=True):
        write_json(score(pl.read_parquet(source)), target)
    return scores


def files(directory, names, suffix):
    return [directory / f"{name}.{suffix}" for name in names.split()]


def tsv(directory, name, **where):
    return pl.read_csv(directory / f"{name}.tsv", separator="\t").filter(True, **where)


def build(out, planned, table_of):
    conditions = Conditions(**planned.conditions)
    predictions = predict(out, planned.grid, table_of)
    text(GOLD).head(2).write_parquet(train := out / "train.parquet")
    tables, figures = files(out, "summary intervals gains types unseen corpora", "tsv"), "ablation gains types"
    parts = files(out, "scores gains types unseen corpora", "json")
    write_comparison(predictions, [], [train], [], conditions, 500, tables, files(out, figures, "svg"), parts)
    study = Section(title="<study>", findings=[TOKEN], figures=[Figure(caption='"><b>', svg=f"<svg>{TOKEN}</svg>")])
    study.write(out / "senses.json")
    tested = [run for run in planned.grid if run.split == "test"]
    write_report(
        [*parts, out / "senses.json"],
        predict(out, planned.inspected, table_of),
        scored(out, tested, predict(out, tested, table_of)),
        [],
        WORKFLOW_ROOT / "workflow/report/page.html.j2",
        conditions,
        [["mine", "train", "unstated", TOKEN, None]],
        planned.config.model_dump(mode="json", include={"preset", "experiments"}),
        files(out, "confusion fixes", "tsv"),
        out / "report.html",
    )
    return out


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("tables"), plan(), lambda run: text(PREDICTED[run.features]))


def test_gains_and_their_findings_follow_the_numbers(built):
    rows = tsv(built, "gains", split="test")["added", "change", "clear"].rows()
    assert rows[:3] == [("Name", 33.33, "yes"), ("KB", -33.33, "yes"), ("Entity", 0, "no")]
    assert rows[3:] == [("Name+KB+Entity", 0, "no"), ("Name+KB", 0, "no")]
    findings = " ".join(Section.read(built / "gains.json").findings)
    for claim in (
        "1 of the 3 steps",
        "Name to A brings a clear gain",
        "a clear loss on mine (-33.33 F1, 95% interval",
        "no clear diff",
    ):
        assert claim in findings


def test_scores_by_type_and_by_whether_training_showed_the_mention(built):
    where = {"features": "A", "split": "test"}
    assert tsv(built, "types", **where)["type", "f1"].rows() == [(TYPE, 0), ("LOC", 100)]
    assert tsv(built, "unseen", **where)["mentions", "f1", "gold"].rows() == [("seen", 100, 12), ("unseen", 0, 12)]
    assert tsv(built, "fixes")["added", "fixed", "broke"].rows() == [("Name", 12, 0), ("KB", 0, 12), ("Entity", 0, 0)]


def test_the_report_is_escaped_and_self_contained(built):
    page = (built / "report.html").read_text()
    assert "<mark>&lt;script&gt;alert(1)&lt;/script&gt; =1+1</mark>" in page
    assert "&lt;study&gt;" in page
    assert not re.search(r'<script|<i>|<study|"><b>', page)
    assert all(target.startswith(("#", "data:")) for target in re.findall(r'(?:href|src)="([^"]*)"', page))
    assert "demonstration" not in page


def test_one_feature_set_on_one_sentence_without_mentions_still_gets_a_report(tmp_path):
    nothing = text("O O O O", tag=["O"] * 4).head(4)
    build(tmp_path, plan({"features": ["A"]}), lambda run: nothing)
    assert "A scores 0.00 test F1" in (tmp_path / "report.html").read_text()


def test_confusion_accounts_for_every_mention():
    tags = {"tag": "B-X B-X I-X O B-Y O B-X", "predicted": "B-Y B-X O O O B-Y B-X"}
    table = pl.DataFrame({key: value.split() for key, value in tags.items()}).with_columns(sentence=0)
    assert set(confusion(mentions(table), mentions(table, "predicted")).rows()) == {
        ("X", "Y", 1),
        ("X", BOUNDARY, 1),
        ("Y", NOTHING, 1),
        (NOTHING, "Y", 1),
        ("X", "X", 1),
    }


def test_a_feature_left_out(tmp_path):
    planned = plan({"leave_out_from": "A+Entity"})

    def weak(run):
        return text(GOLD if "Entity" in run.features and "votes" not in run.features else PREDICTED["A"])

    outputs = files(tmp_path, "left_out", "tsv"), files(tmp_path, "left_out", "svg"), tmp_path / "section.json"
    write_left_out(predict(tmp_path, planned.left_out, weak), [], [], Conditions(**planned.conditions), 500, *outputs)
    lost = tsv(tmp_path, "left_out", split="test", clear="yes")
    assert lost["left_out"].to_list() == ["Entity: votes", "Entity: all but aliases", "Entity: all"]
    assert "changes A by +0.00 F1" in Section.read(outputs[2]).findings[1]


def test_seeds(tmp_path):
    planned = plan({"seeds": 3})
    predictions = predict(tmp_path, planned.seeds, lambda run: text(GOLD if run.engine == "native" else "O O O O"))
    scores, tables = scored(tmp_path, planned.seeds, predictions), files(tmp_path, "seeds", "tsv")
    write_seeds(scores, [], Conditions(**planned.conditions), tables, tmp_path / "section.json")
    assert tsv(tmp_path, "seeds", split="test").row(0)[2:] == ("native", "test", 3, 33.33, 57.74, 0, 100)
