"""Training and tagging on CoNLL-2003 English, beside plain python-crfsuite."""

import statistics
import time
from pathlib import Path

import polars as pl

import knowtag
from benchmarks import prose, yardstick
from benchmarks.process import call, timed
from benchmarks.texts import f1, multiplied, nested
from knowtag.config.experiments import CUMULATIVE
from knowtag.corpora.splits import join
from knowtag.features.extract import Extractor
from knowtag.features.sets import FeatureSet
from knowtag.io import parquet
from knowtag.models.word_cache import forget_words
from knowtag.ner.training import Trainer

CORPUS, BEST, PEER = "conll2003-en", "A+Name+KB+Context+Cluster+Entity", "python-crfsuite"
FEATURE_SETS = (*CUMULATIVE, "A+Context", "A+Name+KB+Context+Cluster", BEST)


def split(results: Path | str, name: str) -> pl.DataFrame:
    return parquet.read(Path(results, "corpora", CORPUS, f"{name}.parquet"))


def model_path(results: Path, features: str) -> Path:
    return results / "models" / CORPUS / features / "native"


def train_peer(results: str, trainer: str, model: str, copies: int) -> dict:
    seconds = timed(yardstick.training(multiplied(split(results, "train"), copies), trainer, Path(model)))
    test = split(results, "test")
    tags = yardstick.Tagger(Path(model)).tag_tokens(nested(test, "token"), nested(test, "pos"))
    return {"seconds": round(seconds, 2), "f1": f1(test, tags)}


def train_ours(results: str, features: str, model: str, copies: int) -> dict:
    """From token tables to a stored model, POS tagging included. `first_use` is a run on a few sentences."""
    train, dev, test = multiplied(split(results, "train"), copies), split(results, "dev"), split(results, "test")

    def fit(train: pl.DataFrame, dev: pl.DataFrame) -> None:
        trainer = Trainer(FeatureSet.parse(features), Extractor(Path(results, "knowledge/en/index")))
        trainer.fit(train, dev).save(Path(model), {})

    first_use = timed(lambda: fit(dev.head(500), dev.head(500)))
    seconds = timed(lambda: fit(train, dev))
    tags = knowtag.load(model).tag_tokens(nested(test, "token"))
    return {"seconds": round(seconds, 2), "f1": f1(test, tags), "first_use_seconds": round(first_use, 2)}


def tag(results: str, model: str, source: str, size: str) -> dict:
    """Time text that is new to the tagger, as in a long stream: before each pass it has met only the training text.

    A `first text` is timed with no word known, as just after loading.
    """
    table, other = split(results, "test"), split(results, "train")
    if size == "3M tokens":
        table = multiplied(join([split(results, "dev"), table]), 31)
    start = time.perf_counter()
    tagger = yardstick.Tagger(Path(model)) if Path(model).is_file() else knowtag.load(model)
    load_seconds = time.perf_counter() - start

    def inputs(rows: pl.DataFrame) -> tuple:
        return (prose.prose(rows),) if source == "raw text" else (nested(rows, "token"), nested(rows, "pos"))

    def work(given: tuple) -> list:
        return list(tagger.tag_many(*given)) if source == "raw text" else tagger.tag_tokens(*given)

    earlier = inputs(other)

    def prepare() -> None:
        forget_words()
        work(earlier if isinstance(tagger, knowtag.Tagger) else tuple(column[:200] for column in earlier))
        if size == "first text":
            forget_words()

    prepare()
    if size in ("a sentence", "a document"):
        unit = size.split()[1]
        parts = [part for part in table.partition_by(unit) if len(part) >= 10][:200]
        times = [timed(lambda given=given: work(given)) for given in list(map(inputs, parts))]
        tokens, seconds = sum(map(len, parts)) / len(parts), statistics.mean(times)
    else:
        given, times = inputs(table), []
        for _ in range(1 if size == "3M tokens" else 7):
            times.append(timed(lambda: work(given)))
            prepare()
        tokens, seconds = len(table), statistics.median(times)
    figures = {
        "tokens_per_s": round(tokens / seconds),
        "ms": round(1000 * seconds, 2),
        "load_s": round(load_seconds, 2),
    }
    if size == "test split":
        figures["f1"] = (
            round(prose.f1_from_prose(tagger, table, "lines"), 2) if source == "raw text" else f1(table, work(given))
        )
    return figures


def train_types(results: str, types: int) -> dict:
    """Train `A` on the same text with more types: each mention's type is divided by the first letters of its name."""
    starts_mention = pl.col("tag").str.starts_with("B-")
    initial = pl.when(starts_mention).then(pl.col("token").str.head(2).hash(0)).forward_fill()
    kind = pl.col("tag").str.slice(2).replace_strict(["PER", "LOC", "ORG", "MISC"], range(4), default=0)
    number = (kind.cast(pl.UInt64) + 4 * (initial % types)) % types
    tag = pl.when(pl.col("tag") == "O").then("tag").otherwise(pl.format("{}T{}", pl.col("tag").str.head(2), number))
    train, dev = (split(results, name).with_columns(tag=tag) for name in ("train", "dev"))
    trainer = Trainer(FeatureSet.parse("A"), Extractor(None))
    trainer.fit(dev.head(500), dev.head(500))
    return {"types": types, "seconds": round(timed(lambda: trainer.fit(train, dev)), 2)}


def measure_types(results: Path) -> list[dict]:
    rows = [call(train_types, results, types) for types in (15, 120)]
    return [row | {"x_fewest": round(row["seconds"] / rows[0]["seconds"], 1)} for row in rows]


def tag_with_rules(results: str) -> dict:
    """The best model on raw text with and without 100,000 rules, which are names of the knowledge, taking turns."""
    names = parquet.read(Path(results, "knowledge/en/names.parquet"), columns=["name", "type"]).drop_nulls()
    plain = names.filter(pl.col("name").str.contains(r"^[A-Z][a-z]+( [A-Z][a-z]+){0,3}$"))
    rules = plain.unique("name", maintain_order=True).sample(100_000, seed=0)
    model, texts = model_path(Path(results), BEST), prose.prose(split(results, "test"))
    taggers = [knowtag.load(model), knowtag.load(model, rules)]

    def seconds(tagger: knowtag.Tagger) -> float:
        forget_words()
        return timed(lambda: list(tagger.tag_many(texts)))

    passes = [list(map(seconds, taggers)) for _ in range(11)]
    without, with_rules = map(statistics.median, zip(*passes, strict=True))
    return {"rules": len(rules), "speed_kept": round(without / with_rules, 3)}


def measure_training(results: Path, scratch: Path) -> list[dict]:
    rows = []
    for copies in (1, 10):
        # Ten times the text would keep L-BFGS busy for many minutes.
        trainers = list(yardstick.TRAINERS) if copies == 1 else ["averaged perceptron"]
        peers = {name: call(train_peer, results, name, scratch / f"{name}{copies}.crf", copies) for name in trainers}
        rows += [{"system": f"{PEER}, {name}", "features": "A", "copies": copies} | row for name, row in peers.items()]
        for features in ("A", "A+Name+KB", BEST) if copies == 1 else ("A",):
            row = call(train_ours, results, features, scratch / "model", copies)
            against = {"x_fastest": min(peer["seconds"] for peer in peers.values())}
            against |= {"x_lbfgs": peers["L-BFGS"]["seconds"]} if copies == 1 else {}
            ratios = {name: round(seconds / row["seconds"], 1) for name, seconds in against.items() if features == "A"}
            rows.append({"system": "knowtag", "features": features, "copies": copies} | row | ratios)
    cold = call(train_ours, results, "A", scratch / "model", 1, NUMBA_CACHE_DIR=str(scratch / "no-kernels"))
    return [*rows, {"system": "knowtag, nothing compiled yet", "features": "A", "copies": 1} | cold]


def measure_tagging(results: Path, scratch: Path) -> list[dict]:
    peer_model, rows = scratch / "L-BFGS1.crf", []
    if not peer_model.exists():
        call(train_peer, results, "L-BFGS", peer_model, 1)
    for size in ("test split", "first text", "a sentence", "a document", "3M tokens"):
        peer = call(tag, results, peer_model, "tokens and POS", size)
        rows.append({"system": PEER, "features": "A", "from": "tokens and POS", "input": size} | peer)
        runs = [("A", "tokens and POS"), ("A+Name+KB", "tokens and POS")]
        runs += [(features, "raw text") for features in (FEATURE_SETS if size == "test split" else [BEST])]
        for features, source in runs:
            row = call(tag, results, model_path(results, features), source, size)
            ratio = {"x_peer": round(row["tokens_per_s"] / peer["tokens_per_s"], 1)}
            rows.append({"system": "knowtag", "features": features, "from": source, "input": size} | row | ratio)
    return rows
