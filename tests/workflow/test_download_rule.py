"""When the workflow fetches a file again, and when it does not."""

import hashlib
import json

import polars as pl

from tests.workflow.runs import jobs
from tests.workflow.server import serving

NAMES = "results/mine/knowledge/en/names.parquet"


def names_from(snakemake, directory, source, **settings):
    """The names that a run takes from `source`, and the number of downloads that it needed."""
    knowledge = {"list": {"format": "name-list", "type": "PER", "file": {"source": "list"}}}
    config = {"preset": "mine", "sources": {"list": source}, "knowledge": knowledge, **settings}
    (directory / "config.json").write_text(json.dumps(config))
    result = snakemake(directory, "--configfile", "config.json", "--", NAMES)
    return pl.read_parquet(directory / NAMES)["name"].to_list(), jobs(result)["download"]


def test_only_a_new_address_or_checksum_fetches_again(tmp_path, snakemake):
    with serving() as server:
        server.files = {"/old/names.txt": b"Ada\n", "/new/names.txt": b"Bo\n"}
        old, new = ({"url": server.url + path} for path in server.files)
        assert names_from(snakemake, tmp_path, old) == (["Ada"], 1)
        assert names_from(snakemake, tmp_path, old, mirror="elsewhere") == (["Ada"], 0)
        assert names_from(snakemake, tmp_path, new) == (["Bo"], 1)
        server.files["/new/names.txt"] = b"Cy\n"
        assert names_from(snakemake, tmp_path, new | {"sha256": hashlib.sha256(b"Cy\n").hexdigest()}) == (["Cy"], 1)


def test_an_awkward_local_path_stays_text(tmp_path, snakemake):
    path = tmp_path / "it's $(touch ran) *.txt"
    path.write_bytes(b"Ada\n")
    source = {"url": path.name, "sha256": hashlib.sha256(b"Ada\n").hexdigest()}
    assert names_from(snakemake, tmp_path, source, drop_downloads=True) == (["Ada"], 1)
    assert not (tmp_path / "ran").exists()
    assert not list(tmp_path.glob("resources/downloads/*/*"))
    assert path.exists()
