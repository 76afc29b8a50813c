"""The `full` preset, against a loopback server with the live services' layout and limits and sample-sized files."""

import bz2
import datetime
import gzip
import hashlib
import io
import json
import os
import re
import shlex
import zipfile
from collections import Counter
from urllib.parse import urlsplit

import polars as pl
import pytest
import yaml

from knowtag.config.load import load
from tests.conftest import ROOT
from tests.workflow.runs import jobs
from tests.workflow.server import CONNECTIONS, serving

FULL = ROOT / "config/full.yaml"
CONFIG = load(yaml.safe_load(FULL.read_bytes()))
EXPORTS = {source.language: source.export for source in CONFIG.knowledge.values() if getattr(source, "export", None)}
THIS_MONTH = datetime.datetime.now(datetime.UTC).date().replace(day=1)
DATE = str((THIS_MONTH - datetime.timedelta(days=1)).replace(day=1))
"""The newest finished export is last month's."""
EXECUTOR = shlex.split(os.environ.get("KNOWTAG_TEST_EXECUTOR", ""))
"""The arguments with which on_slurm.sh sends the jobs to its cluster."""


def sample(name):
    return (ROOT / "resources/sample" / name).read_bytes()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def mirrored(url):
    return "/{0.netloc}{0.path}".format(urlsplit(url))


def listed_files():
    """Stand-ins for the listed sources, packed as the real ones are."""
    corpus = {split: sample(f"corpus/{split}.conll") for split in ("train", "dev", "test")}
    parts = ("schema", "taxonomy", "facts", "labels")
    return {
        **{f"yago-{part}": zipped({f"yago-{part}.ttl": sample(f"yago/{part}.ttl")}) for part in parts},
        **{f"yago-beyond-wikipedia{part}": zipped({"beyond.ttl": b"# None.\n"}) for part in ("", "-labels")},
        **{f"conll2003-en-{split}": data for split, data in corpus.items()},
        "spacy-clusters-en": b'{"the": 5, "Union": 6}',
        **dict.fromkeys(("ud-en-ewt-train", "ud-en-ewt-test"), sample("treebank.conllu")),
        "aida-links": sample("corpus/links.tsv"),
        "bllip-clusters": gzip.compress(sample("clusters.tsv")),
    }


def export_files(export, count):
    """The sample's pages, dealt out into `count` files, and their checksum list."""
    head, *pages = sample("wikipedia.xml").removesuffix(b"</mediawiki>\n").split(b"<page>")
    files = {
        f"{export.wiki}-{DATE}-p{part}.xml.bz2": bz2.compress(
            b"<page>".join([head, *pages[part::count]]) + b"</mediawiki>\n"
        )
        for part in range(count)
    }
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    return {
        mirrored(f"{export.folder(DATE)}/{name}"): data
        for name, data in (files | {"SHA256SUMS": sums.encode()}).items()
    }


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def run_full(server, snakemake, tmp_path):
    files = listed_files()
    server.files = {mirrored(CONFIG.sources[name].url): data for name, data in files.items()}
    for language, export in EXPORTS.items():
        server.files |= export_files(export, 3 if language == "en" else 1)
    pinned = {name: data for name, data in files.items() if CONFIG.sources[name].sha256}
    changes = {
        "mirror": server.url,
        "drop_downloads": True,
        "sources": {name: {"sha256": hashlib.sha256(data).hexdigest()} for name, data in pinned.items()},
        "experiments": {"corpora": ["conll2003-en"], "features": ["A+KB"], "other_engines": []},
    }
    (tmp_path / "changes.json").write_text(json.dumps(changes))
    return lambda *targets, **options: snakemake(
        tmp_path, *EXECUTOR, "--configfile", FULL, "changes.json", "--", *targets, **options
    )


def test_it_runs_from_downloads_to_scores_through_faults(run_full, server, sample_run, tmp_path):
    facts = mirrored(CONFIG.sources["yago-facts"].url)
    part = next(iter(export_files(EXPORTS["en"], 3)))
    server.faults.update({facts: ["cut"], part: [429]})
    server.delay = 0.5
    anchors = {language: f"results/full/knowledge/{language}/anchors.parquet" for language in EXPORTS}
    targets = ["ablation", *anchors.values()]
    run_full(*targets, cores=6)

    assert EXPORTS.keys() == {"en", "de", "es", "nl"}
    assert 1 < server.most_open <= CONNECTIONS
    repeated = {path for path, count in Counter(exchange.path for exchange in server.exchanges).items() if count > 1}
    assert repeated == {facts, part}
    assert [exchange.status for exchange in server.exchanges if exchange.path == facts] == [200, 206]
    assert {path.suffix for path in tmp_path.glob("resources/downloads/*/*")} == {".sha256"}

    # Three files give the links that the sample's one file gives.
    links = [tmp_path / "results/full", sample_run / "results/sample"]
    split, whole = (pl.read_parquet(path / "knowledge/en/links.parquet").sort(pl.all()) for path in links)
    assert split.equals(whole)
    for path in anchors.values():
        assert "European Union" in pl.read_parquet(tmp_path / path)["target"]
    assert pl.read_csv(tmp_path / "results/full/tables/ablation.tsv", separator="\t")["f1"].min() > 70
    assert "Nothing to be done" in run_full(*targets).stdout


def test_jobs_that_are_under_way_when_an_export_is_listed_run_once(run_full, server, tmp_path):
    """The clusters are read while the listing still waits for the server, and YAGO is found to be needed after it."""
    server.faults[mirrored(f"{EXPORTS['en'].folder(DATE)}/SHA256SUMS")] = [429]
    server.retry_after = "3"
    tables = [f"results/full/knowledge/en/{table}.parquet" for table in ("anchors", "clusters")]
    result = run_full(
        *tables, "results/full/knowledge-parts/bllip-clusters/all", "results/full/corpora/conll2003-en/dev.parquet"
    )
    assert jobs(result)["read_source"] == 3
    assert all(len(pl.read_parquet(tmp_path / table)) for table in tables)
    assert (tmp_path / "results/full/knowledge-parts/wikipedia-en/newest-enwiki/date.txt").read_text() == f"{DATE}\n"

    # A newer export changes nothing, and neither does writing down the date that was found.
    server.files[mirrored(f"{EXPORTS['en'].folder(str(THIS_MONTH))}/SHA256SUMS")] = b"later"
    assert "Nothing to be done" in run_full(*tables).stdout
    changes = json.loads((tmp_path / "changes.json").read_text())
    changes["knowledge"] = {"wikipedia-en": {"export": {"date": DATE}}}
    (tmp_path / "changes.json").write_text(json.dumps(changes))
    assert jobs(run_full(*tables)).keys().isdisjoint({"read_wiki", "read_source"})


def test_a_removed_export_names_the_setting(run_full, server):
    del server.files[next(iter(export_files(EXPORTS["nl"], 1)))]
    result = run_full("results/full/knowledge/nl/text.parquet", check=False)
    assert result.returncode
    assert re.search(r"404.*`knowledge\.wikipedia-nl\.export\.date`", result.stdout)
