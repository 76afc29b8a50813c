import json
from pathlib import Path

import pytest

import knowtag
from knowtag.config.base import WORKFLOW_ROOT

CORPUS = WORKFLOW_ROOT / "resources/sample/corpus"


def manifest(model):
    return json.loads(Path(model, "knowtag.json").read_text())["meta"]


def test_train_gives_the_workflows_model(cli, model, results):
    arguments = "--dev", CORPUS / "dev.conll", "--features", "A+Name+KB+Entity", "--knowledge", results / "knowledge/en"
    assert cli("train", CORPUS / "train.conll", "--out", "own", *arguments).status == 0
    # Only the workflow has gold links to learn a linker from, so the weights are compared and not the output.
    assert manifest("own")["checksums"].items() <= manifest(model)["checksums"].items()


def test_a_gazetteer_is_added_to_the_knowledge(cli, results):
    Path("people.txt").write_text("Zork Quux\n")
    arguments = "--knowledge", results / "knowledge/en", "--gazetteer", "PER=people.txt"
    assert cli("train", CORPUS / "dev.conll", "--out", "own", *arguments).status == 0
    built = {index.name for index in (results / "knowledge/en/index").iterdir()} - {"pos"}
    assert {*manifest("own")["features"].split("+")} == {"A", "Context", *built}
    assert {"people.txt", "yago"} <= {source["name"] for source in manifest("own")["knowledge"]}
    (found,) = knowtag.load("own").explain("Zork Quux said so.")
    assert {
        "kind": "gazetteer",
        "text": "Zork Quux",
        "source": "people.txt",
        "type": "PER",
        "exact": True,
    } in found.evidence


@pytest.mark.parametrize("engine", ["native", "crfsuite"])
def test_chinese_characters_and_odd_types(cli, engine):
    def sentence(person, work):
        spans = (person, "人名"), ("在读", None), (work, "creative-work"), ("。", None)
        rows = [(c, f"{'BI'[i > 0]}-{kind}" if kind else "O") for text, kind in spans for i, c in enumerate(text)]
        return "".join(f"{character}\t{tag}\n" for character, tag in rows) + "\n"

    pairs = [(person, work) for person in ("张三", "李四", "王小五") for work in ("红楼梦", "史记", "1984")]
    Path("zh.txt").write_text("".join(sentence(*pair) for pair in pairs * 8))
    assert cli("train", "zh.txt", "--out", "zh", "--engine", engine).status == 0
    assert manifest("zh")["features"] == "A+Context"
    assert [(e.start, e.text, e.type) for e in knowtag.load("zh").tag("李四在读1984。张三在读史记。")] == [
        (0, "李四", "人名"),
        (4, "1984", "creative-work"),
        (9, "张三", "人名"),
        (13, "史记", "creative-work"),
    ]


def test_tokens_that_look_like_something_else_stay_tokens(cli):
    tokens = ["#", "#tag", "NA", "null", '"', ":", "\\", "=1+1", "<b>", "a b", "a\xa0b", "\u200b", "\x85", "\u2028"]
    corpus = "-DOCSTART-\tO\n\n" + "".join(f"{token}\tO\nAnn\tB-PER\n\n" for token in tokens)
    Path("a.conll").write_text(corpus)
    assert cli("train", "a.conll", "--out", "own").status == 0
    assert cli("tag", "own", "a.conll", "--to", "conll").out == corpus


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--features", "A+KB"], "the KB features need --knowledge"),
        (["--features", "KB+A"], "unknown feature set"),
        (["--knowledge", "."], "has no index"),
        (["--gazetteer", "names.tsv", "--features", "A"], "would have no effect"),
        (["--gazetteer", "names.tsv"], "names.tsv: No such file"),
        (["--dev", "dev.conll"], "dev.conll: No such file"),
        (["--encoding", "utf-9"], "unknown --encoding"),
        (["--out", "."], "would replace the current directory"),
        (["--out", CORPUS], "is not a knowtag model"),
    ],
)
def test_refusals(cli, arguments, message):
    result = cli("train", CORPUS / "dev.conll", "--out", "own", *arguments)
    assert result.status == 1 and message in result.err
    assert not any(Path().iterdir())
