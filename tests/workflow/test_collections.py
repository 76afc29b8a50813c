"""The target `tagged`."""

import json
import os
import zipfile
from collections import Counter

import polars as pl

import knowtag
from knowtag.ner.documents.tagged import CHUNK
from tests.conftest import ROOT


def test_a_collection_is_tagged_in_shards_and_only_changes_are_tagged_again(snakemake, tmp_path):
    zipfile.ZipFile(ROOT / "tests/released/format-1.zip").extractall(tmp_path)
    text = next(text for kind, text, _ in json.loads((tmp_path / "expected.json").read_bytes()) if kind == "tagger")
    found, copies = knowtag.load(tmp_path / "tagger").tag(text), 2 * CHUNK // len(text)
    (news := tmp_path / "news").mkdir()
    (news / "large.jsonl").write_text("".join(json.dumps({"id": n, "text": text}) + "\n" for n in range(copies)))
    (news / "a {b} é.txt").write_text(text)
    (news / "old.txt").write_text(text)
    collection = {"files": "news/*", "model": "tagger", "shard_mb": 0.6 * (news / "large.jsonl").stat().st_size / 1e6}
    (tmp_path / "config.yaml").write_text(json.dumps({"collections": {"news": collection}}))
    results = tmp_path / "results/sample/tagged"

    def run():
        snakemake(tmp_path, "--configfile", "config.yaml", "--", "tagged", cores=1)
        return {file.name: file.stat().st_mtime_ns for file in results.glob("news/*.parquet")}

    first = run()
    assert len(first) == 4
    ids = pl.read_parquet(results / "news/*.parquet")["id"]
    assert sorted(ids) == sorted([*map(str, range(copies)), "news/a {b} é.txt", "news/old.txt"])

    (news / "a {b} é.txt").rename(news / "new.txt")
    (news / "old.txt").write_text("")
    os.utime(news / "old.txt", (1, 1))
    second = run()
    assert sorted(name[:3] for name in second if second[name] != first.get(name)) == ["new", "old"]
    assert len(second) == 4
    summary = pl.read_csv(results / "news.entities.tsv", separator="\t")
    expected = Counter((entity.type, entity.entity or entity.text) for entity in found)
    assert {(kind, name): n for kind, name, n in summary.select("type", "name", "mentions").rows()} == {
        key: count * (copies + 1) for key, count in expected.items()
    }
    assert set(summary["documents"]) == {copies + 1}
