"""Domains and variants of a language's knowledge, and inputs that are replaced."""

import json
import os
import shutil

import polars as pl
import pytest

from knowtag.errors import KnowtagError
from knowtag.knowledge.provenance import check_knowledge
from tests.conftest import built_once, run_snakemake
from tests.workflow.runs import jobs

KNOWLEDGE = "results/own/knowledge"
FILES = {"people.txt": "Ada King\n", "towns.txt": "Oslo\n", "ports.txt": "Bergen\n", "drugs.txt": "aspirin\n"}
SOURCES = {
    "people": {"format": "name-list", "file": "people.txt", "type": "PER"},
    "towns": {"format": "name-list", "file": "towns.txt", "type": "LOC", "language": "en", "group": "places"},
    "ports": {"format": "name-list", "file": "ports.txt", "type": "LOC", "language": "en", "group": "places"},
    "drugs": {"format": "name-list", "file": "drugs.txt", "type": "DRUG", "language": "en.medical"},
}
NAMES = [f"{folder}/names.parquet" for folder in ("en", "en.medical", "en.medical@without+places")]
INDEXES = ["en/index/Name", "en/index/KB", "en/sources.json"]


def run(directory, *targets, dry=False, **options):
    paths = (f"{KNOWLEDGE}/{target}" for target in targets)
    flags = ["--dry-run"] * dry
    return run_snakemake(directory, *flags, "--configfile", "own.json", "--", *paths, **options)


@pytest.fixture
def built(tmp_path_factory, tmp_path):
    def build(directory):
        for name, text in FILES.items():
            (directory / name).write_text(text)
        (directory / "own.json").write_text(json.dumps({"preset": "own", "knowledge": SOURCES}))
        assert jobs(run(directory, *NAMES, *INDEXES))["read_source"] == len(SOURCES)

    return shutil.copytree(built_once(tmp_path_factory, "knowledge-variants", build), tmp_path / "run")


def names(directory, table):
    return pl.read_parquet(directory / KNOWLEDGE / table)["name"].to_list()


def test_a_domain_adds_to_its_language_and_a_variant_takes_away(built):
    assert [names(built, table) for table in NAMES] == [
        ["Ada King", "Bergen", "Oslo"],
        ["Ada King", "Bergen", "Oslo", "aspirin"],
        ["Ada King", "aspirin"],
    ]
    planned = jobs(run(built, "en@share50.seed1/index/Name", dry=True))
    assert planned == {"merge_names": 1, "share_pos_tagger": 1, "name_statistics": 1}
    assert "no source or group called 'yago'" in run(built, "en@without+yago/names.parquet", check=False).stdout


def test_a_file_replaced_by_an_older_one_is_read_again_and_the_indexes_left_behind_are_refused(built):
    check_knowledge(built / KNOWLEDGE / "en", ["Name", "KB"])
    before = (built / "towns.txt").stat()
    (built / "towns.txt").write_text("Rome\n")
    os.utime(built / "towns.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert jobs(run(built, *INDEXES[1:]))["read_source"] == 1
    assert names(built, NAMES[0]) == ["Ada King", "Bergen", "Rome"]
    check_knowledge(built / KNOWLEDGE / "en", ["KB"])
    with pytest.raises(KnowtagError, match=r"index/Name come from different states.*the source `towns`"):
        check_knowledge(built / KNOWLEDGE / "en", ["Name", "KB"])
