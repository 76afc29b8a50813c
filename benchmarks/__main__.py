"""Run benchmarks on a finished `lite` run. Each part's table is printed, and kept under the run's `benchmarks`."""

import tempfile
from pathlib import Path
from typing import Annotated

import polars as pl
import typer
from tabulate import tabulate

from benchmarks import chart, command, growth, models, names, neural, wikipedia
from benchmarks.process import call


def main(
    parts: Annotated[list[str] | None, typer.Argument(help="Default: all.")] = None,
    results: Path = Path("results/lite"),
    mirror: Annotated[Path | None, typer.Option(help="The run's mirror, if it had one.")] = None,
) -> None:
    out = results / "benchmarks"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)

        def segmentation() -> list[dict]:
            from benchmarks.segmentation import measure

            return measure(results, mirror)

        known = {
            "training": lambda: models.measure_training(results, scratch),
            "tagging": lambda: models.measure_tagging(results, scratch),
            "types": lambda: models.measure_types(results),
            "rules": lambda: [call(models.tag_with_rules, results)],
            "neural": lambda: neural.measure(results),
            "command": lambda: command.measure(results, scratch),
            "growth": lambda: growth.measure(results, scratch),
            "segmentation": segmentation,
            "wikipedia": lambda: wikipedia.measure(mirror, scratch),
            "names": lambda: names.measure(results, scratch),
        }
        if unknown := set(parts or []) - set(known):
            raise typer.BadParameter(f"no part {unknown.pop()!r}; there are {', '.join(known)}")
        if not models.model_path(results, models.BEST).exists():
            raise typer.BadParameter(f"{results} has no models: build the `lite` preset's target `all` first")
        out.mkdir(exist_ok=True)
        for part in parts or known:
            if rows := known[part]():
                print(f"\n## {part}\n\n{tabulate(rows, 'keys', 'github', intfmt=',')}", flush=True)
                pl.DataFrame(rows).write_csv(out / f"{part}.tsv", separator="\t")
    tables = [out / "tagging.tsv", out / "neural.tsv"]
    if all(map(Path.exists, tables)):
        chart.draw(*(pl.read_csv(table, separator="\t") for table in tables), out / "f1-speed.svg")


typer.run(main)
