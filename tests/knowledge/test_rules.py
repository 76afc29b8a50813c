import bz2
import hashlib
import json
import os
import shutil
import subprocess
import sys

import polars as pl
import yaml

from knowtag.config.base import WORKFLOW_ROOT


def test_an_export_and_a_gazetteer_are_read_once_whatever_happens_to_the_code(tmp_path, snakemake):
    folder = tmp_path / "mirror/wiki.example/svwiki/2026-01-01/xml/bzip2"
    folder.mkdir(parents=True)
    pages = [f"<page><title>P{number}</title><text>[[Vitamin C]]</text></page>" for number in range(4)]
    packed = b"".join(bz2.compress(stream.encode()) for stream in ["<mediawiki>", *pages, "</mediawiki>"])
    (folder / "a.xml.bz2").write_bytes(packed)
    (folder / "SHA256SUMS").write_text(f"{hashlib.sha256(packed).hexdigest()}  a.xml.bz2\n")
    (tmp_path / "drugs.csv").write_text("Name;Type\nVitamin C;DRUG\n")
    export = {"wiki": "svwiki", "date": "2026-01-01", "server": "https://wiki.example"}
    knowledge = {
        "drugs": {"format": "name-list", "file": "drugs.csv"},
        "wiki": {"format": "mediawiki", "language": "sv", "export": export, "pieces": 2},
    }
    config = {"preset": "own", "mirror": "mirror", "drop_downloads": True, "knowledge": knowledge}
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(config))
    anchors, sources = (f"results/own/knowledge/sv/{name}" for name in ("anchors.parquet", "sources.json"))
    arguments = ["--configfile", "own.yaml", "--", anchors, sources]

    snakemake(tmp_path, *arguments)
    assert pl.read_parquet(tmp_path / anchors).rows() == [("Vitamin C", "Vitamin C", "DRUG", 4)]
    drugs, wiki = json.loads((tmp_path / sources).read_text())
    assert (drugs["path"], drugs["rows"]) == ("drugs.csv", 1)
    assert (wiki["name"], wiki["sha256"]) == ("wiki", hashlib.sha256(packed).hexdigest())
    assert not list(tmp_path.glob("resources/downloads/*/a.xml.bz2"))

    edited = tmp_path / "edited"
    for name in ("workflow", "config", "profiles"):
        shutil.copytree(WORKFLOW_ROOT / name, edited / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(WORKFLOW_ROOT / "resources", edited / "resources", ignore=shutil.ignore_patterns("downloads"))
    shutil.copy(WORKFLOW_ROOT / "Snakefile", edited)
    for name in ("knowtag/knowledge/storage.py", "knowtag/io/lines.py", "scripts/stage.py"):
        with (edited / "workflow" / name).open("a") as file:
            file.write("EDITED = True\n")
    command = [sys.executable, "-m", "snakemake", "-s", edited / "Snakefile", "--dry-run", *arguments]
    env = os.environ | {"PYTHONPATH": str(edited / "workflow")}
    plan = subprocess.run(command, cwd=tmp_path, env=env, text=True, capture_output=True, check=True).stdout
    assert "rule merge_text:" in plan
    assert "rule read_source:" in plan
    assert "rule download:" not in plan
    assert "rule read_wiki:" not in plan
