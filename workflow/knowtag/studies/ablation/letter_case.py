"""F1 on test text whose letter case is gone."""

from pathlib import Path

import polars as pl

from knowtag.evaluate.scores import score
from knowtag.ner.tagger import Tagger
from knowtag.report.publish import Section, Table
from knowtag.studies.ablation.notes import Conditions
from knowtag.studies.ablation.output import save

_TOKEN = pl.col("token")
_CASES = {"as_written": _TOKEN, "lower_case": _TOKEN.str.to_lowercase(), "capitals": _TOKEN.str.to_uppercase()}


def _scores(model: Path, text: Path) -> dict[str, float]:
    tagger, table = Tagger(model), pl.read_parquet(text)
    return {name: score(tagger.tag_table(table.with_columns(token)))["f1"] for name, token in _CASES.items()}


def write_letter_case(
    models: list[Path],
    texts: list[Path],
    sources: list[Path],
    conditions: Conditions,
    tables: list[Path],
    section: Path,
) -> None:
    """A model for each text."""
    rows = [
        {"corpus": text.parent.name, "features": model.parent.name, "engine": model.name} | _scores(model, text)
        for model, text in zip(models, texts, strict=True)
    ]
    table = Table.of(pl.DataFrame(rows), "Test F1 on the text as written, in lower case and in capitals.")
    finding = (
        "On {corpus}, {features} scores {lower_case:.2f} test F1 on lower-cased text and {capitals:.2f} on text in "
        "capitals, against {as_written:.2f} as written."
    )
    saved = save(table, tables, "letter_case", conditions.notes(sources))
    Section(title="Text without letter case", findings=[finding.format(**rows[0])], tables=[saved]).write(section)
