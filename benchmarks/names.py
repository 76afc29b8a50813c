"""Twenty million names, from Parquet to every statistic, and tagging with a model over them."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.models import model_path, tag, train_ours
from benchmarks.process import call, run
from knowtag.io import parquet
from knowtag.knowledge.storage import writing
from knowtag.knowledge.tables import SCHEMAS

_JOB = """
import sys
from importlib import import_module
from pathlib import Path
module, function, *paths = sys.argv[1:]
getattr(import_module(module), function)(*map(Path, paths))
"""
_JOBS = {
    "KB": (
        "knowledge.kb_statistics",
        "build",
        "names anchors tokens gazetteers link_probability type_probability token_positions",
    ),
    "Name": ("jobs.statistics", "write_name_index", "names index/pos name_tokens pos_sequences"),
    "Entity": ("knowledge.entities", "build", "names anchors redirects links entities aliases"),
}


def write_names(real: Path, count: int, path: Path) -> None:
    """The real names, and new ones of their words with Zipf's skew. One word in eight is respelled, and so is new."""
    random, table = np.random.default_rng(0), parquet.read(real)
    words = table["name"].str.split(" ").explode().drop_nulls()
    count -= len(table)

    def drawn() -> pl.Series:
        endings = pl.Series([chr(97 + i % 26) + chr(97 + i // 26) for i in range(676)] + [""])
        new = np.where(random.random(count) < 1 / 8, random.integers(676, size=count), 676)
        return words.gather(random.integers(len(words), size=count)) + endings.gather(new)

    name = drawn()
    for share in (0.95, 0.45, 0.2):
        name = name.zip_with(pl.Series(random.random(count) > share), name + " " + drawn())
    kinds = pl.Series(["PER", "LOC", "MISC", "ORG"]).gather(random.choice(4, count, p=[0.4, 0.3, 0.2, 0.1]))
    made = pl.DataFrame({"name": name, "type": kinds}).with_columns(
        language=pl.lit("en"), source=pl.lit("yago"), entity="name"
    )
    with writing(path, SCHEMAS["names"]) as writer:
        writer.write(pl.concat([table, made]).sort("name"))


def build_index(folder: Path, name: str, core: int) -> dict:
    """Build one index from a knowledge folder's tables, in a process of its own."""
    module, function, files = _JOBS[name]
    paths = [folder / (file if "/" in file else f"{file}.parquet") for file in [*files.split(), f"index/{name}"]]
    return {"work": f"{name} statistics"} | run("-c", _JOB, f"knowtag.{module}", function, *paths, core=core)


def measure(results: Path, scratch: Path, count: int = 20_000_000) -> list[dict]:
    large, lite = scratch / "large", results / "knowledge/en"
    folder = large / "knowledge/en"
    shutil.copytree(lite, folder)
    (large / "corpora").symlink_to((results / "corpora").resolve())
    write_names(lite / "names.parquet", count, folder / "names.parquet")

    start = time.perf_counter()
    with ThreadPoolExecutor(2) as pool:
        rows = list(pool.map(partial(build_index, folder), ("KB", "Name"), (0, -1)))
    tokens = parquet.scan(folder / "name_tokens.parquet").select(pl.len(), pl.sum("count")).collect().row(0)
    work = f"both on two cores: {count:,} names, {tokens[1]:,} tokens, {tokens[0]:,} distinct"
    rows += [{"work": work, "seconds": round(time.perf_counter() - start, 2)}, build_index(folder, "Entity", -1)]
    features = "A+Name+KB+Entity"
    call(train_ours, large, features, large / "model", 1)
    for name, model in (("lite", model_path(results, features)), ("these names", large / "model")):
        size = round(sum(file.stat().st_size for file in model.rglob("*.npy")) / 1e6)
        rows.append({"work": f"tag with {name}", "disk_mb": size} | call(tag, results, model, "raw text", "test split"))
    return rows
