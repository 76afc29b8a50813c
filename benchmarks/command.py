"""The command line with the best English model: start-up, size, and memory as the input grows."""

import json
from pathlib import Path

import knowtag
from benchmarks import prose
from benchmarks.models import BEST, model_path, split
from benchmarks.process import run
from benchmarks.texts import multiplied


def measure(results: Path, scratch: Path) -> list[dict]:
    model, test = model_path(results, BEST), split(results, "test")
    short, out = scratch / "short.txt", scratch / "tagged.jsonl"
    short.write_text(prose.prose(test)[0], encoding="utf-8")
    tag = ("-m", "knowtag", "tag", model)
    rows = [
        {"work": f"tag a short file, nothing compiled yet, {cores}"}
        | run(*tag, short, core=core, NUMBA_CACHE_DIR=str(scratch / cores))
        for cores, core in (("one core", -1), ("all cores", None))
    ]
    for work, arguments in (("--help", ("-m", "knowtag", "--help")), ("tag a short file", (*tag, short))):
        rows.append({"work": work} | sorted((run(*arguments) for _ in range(5)), key=lambda row: row["seconds"])[2])
    lines = "".join(json.dumps({"text": text}) + "\n" for text in prose.prose(multiplied(test, 42)))
    for copies in (1, 10):
        documents = scratch / "documents.jsonl"
        documents.write_text(lines * copies, encoding="utf-8")
        rows.append({"work": f"tag {documents.stat().st_size / 1e6:.0f} MB"} | run(*tag, documents, "--out", out))
    size = sum(file.stat().st_size for file in model.rglob("*") if file.is_file())
    rows.append({"work": "the model on disk", "disk_mb": round(size / 1e6)})
    return rows + [
        {"work": f"F1 from {name}", "f1": round(f1, 2)} for name, f1 in prose.measure(knowtag.load(model), test).items()
    ]
