"""Time and memory through each interface, on a corpus of medical abstracts and on ten times as much."""

import json
import shutil
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks import prose
from benchmarks.models import BEST, model_path
from benchmarks.process import run
from benchmarks.texts import multiplied
from knowtag.corpora.schemes import mentions
from knowtag.io import parquet

CORPUS = "bc5cdr"
NAMES, VECTORS, DIMENSIONS = 50_000, 10_000, 100
"""The sizes of the list of names and of the file of word vectors, for one copy of the corpus."""

_TRAIN = "train {folder}/corpus.conll --out {folder}/other"
_COMMANDS = {
    "train on columns": "train {folder}/corpus.conll --out {folder}/model",
    "train on token lists": "train {folder}/lists.jsonl --out {folder}/other",
    "train on spans": "train {folder}/spans.jsonl --out {folder}/other",
    "train on a brat folder": "train {folder}/brat --out {folder}/other",
    "train with --gazetteer": f"{_TRAIN} --gazetteer {{folder}}/names.csv",
    "train with --unlabelled": f"{_TRAIN} --unlabelled {{folder}}/texts.jsonl",
    "train with --vectors": f"{_TRAIN} --vectors {{folder}}/vectors.txt",
    "train with --knowledge": f"{_TRAIN} --knowledge {{knowledge}}",
    "evaluate on spans": "evaluate {folder}/model {folder}/spans.jsonl",
    "score spans": "score {folder}/spans.jsonl {folder}/spans.jsonl",
    "tag JSON lines": "tag {best} {folder}/texts.jsonl --out {folder}/out.jsonl",
    "tag CSV into CSV": "tag {best} {folder}/texts.csv --out {folder}/out.csv",
    "tag a folder into Parquet": "tag {best} {folder}/brat --from text --out {folder}/out.parquet",
    "tag a zip archive into HTML": "tag {best} {folder}/brat.zip --from text --out {folder}/out.html",
    "tag with --rules": "tag {best} {folder}/texts.jsonl --rules {folder}/names.csv --out {folder}/out.jsonl",
    "run a corpus's ablation": "run --cores 1 --quiet --directory {folder} --configfile {folder}/corpus.yaml",
    "run tagged": "run --cores 1 --quiet --directory {folder} --configfile {folder}/collection.yaml -- tagged",
}
_OPENING = """
import json, sys, knowtag
best, folder = sys.argv[1:]
records = list(map(json.loads, open(f"{folder}/spans.jsonl")))
texts = [record["text"] for record in records]
"""
_PROGRAMS = {
    "knowtag.train on records": "knowtag.train(records)",
    "tag_many": "list(knowtag.load(best).tag_many(texts))",
    "tag in a loop": "list(map(knowtag.load(best).tag, texts))",
    "the spaCy component": "import spacy; nlp = spacy.blank('en'); nlp.add_pipe('knowtag', config={'model': best}); "
    "sum(len(doc.ents) for doc in nlp.pipe(texts))",
}


def _annotated(document: pl.DataFrame) -> dict:
    """A document as Prodigy exports it."""
    tokens, found = document["token"].to_list(), mentions(document)
    starts = np.cumsum([0, *(len(token) + 1 for token in tokens)]).tolist()
    spans = [
        {"start": starts[first], "end": starts[last] - 1, "label": found.types[kind]}
        for first, last, kind in zip(found.starts, found.ends, found.kinds, strict=True)
    ]
    return {"text": " ".join(tokens), "spans": spans}


def _write_corpora(table: pl.DataFrame, folder: Path) -> None:
    sentences = table.group_by("sentence", maintain_order=True).agg(tokens="token", ner_tags="tag").drop("sentence")
    sentences.write_ndjson(folder / "lists.jsonl")
    rows = ("".join(map("{}\t{}\n".format, tokens, tags)) for tokens, tags in sentences.rows())
    (folder / "corpus.conll").write_text("\n".join(rows), encoding="utf-8")
    records = list(map(_annotated, table.partition_by("document")))
    pl.DataFrame(records).write_ndjson(folder / "spans.jsonl")
    (folder / "brat").mkdir()
    for number, record in enumerate(records):
        text, spans = record["text"], (span.values() for span in record["spans"])
        lines = (f"T{n}\t{label} {start} {end}\t{text[start:end]}\n" for n, (start, end, label) in enumerate(spans, 1))
        (folder / "brat" / f"{number}.txt").write_text(text, encoding="utf-8")
        (folder / "brat" / f"{number}.ann").write_text("".join(lines), encoding="utf-8")
    shutil.make_archive(str(folder / "brat"), "zip", folder / "brat")
    texts = pl.DataFrame({"text": prose.prose(table)})
    texts.write_ndjson(folder / "texts.jsonl")
    texts.write_csv(folder / "texts.csv")


def _write_knowledge(table: pl.DataFrame, knowledge: Path, copies: int, folder: Path) -> None:
    """Names from the run's own lists, and random vectors for the corpus's words and for those of the names."""
    names = parquet.read(knowledge / "names.parquet", columns=["name", "type"]).drop_nulls()
    names = names.filter(pl.col("name").str.contains(r"^\p{L}+( \p{L}+){0,3}$")).unique("name", maintain_order=True)
    names.sample(NAMES * copies, seed=0).write_csv(folder / "names.csv")
    words = pl.concat([table["token"], names["name"].str.extract(r"(\S+)$")]).unique(maintain_order=True)
    vectors = pl.DataFrame(np.random.default_rng(0).normal(size=(VECTORS * copies, DIMENSIONS)))
    vectors.insert_column(0, words.head(len(vectors))).write_csv(
        folder / "vectors.txt", include_header=False, separator=" ", float_precision=5, quote_style="never"
    )


def _write_configurations(best: Path, folder: Path) -> None:
    corpus = {"corpora": {"own": {"language": "en", "train": "corpus.conll"}}, "experiments": {"features": ["A"]}}
    collection = {"collections": {"own": {"files": "texts.jsonl", "model": str(best)}}}
    for name, settings in (("corpus", corpus), ("collection", collection)):
        (folder / f"{name}.yaml").write_text(json.dumps({"preset": name} | settings), encoding="utf-8")


def _time_all(results: Path, copies: int, folder: Path) -> dict[str, dict]:
    best, knowledge = model_path(results, BEST).absolute(), results / "knowledge/en"
    table = multiplied(parquet.read(results / "corpora" / CORPUS / "train.parquet"), copies)
    folder.mkdir()
    _write_corpora(table, folder)
    _write_knowledge(table, knowledge, copies, folder)
    _write_configurations(best, folder)
    paths = {"best": best, "knowledge": knowledge, "folder": folder}
    commands = {work: [word.format(**paths) for word in command.split()] for work, command in _COMMANDS.items()}
    usage = {work: run("-m", "knowtag", *command) for work, command in commands.items()}
    return usage | {work: run("-c", _OPENING + program, best, folder) for work, program in _PROGRAMS.items()}


def measure(results: Path, scratch: Path) -> list[dict]:
    _time_all(results, 1, scratch / "to-compile")
    small, large = _time_all(results, 1, scratch / "small"), _time_all(results, 10, scratch / "large")
    return [
        {
            "work": work,
            "seconds": small[work]["seconds"],
            "peak_mb": small[work]["peak_mb"],
            "ten_times_seconds": large[work]["seconds"],
            "ten_times_peak_mb": large[work]["peak_mb"],
        }
        for work in small
    ]
