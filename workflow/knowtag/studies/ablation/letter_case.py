"""F1 on test text whose letter case is gone."""

from typing import Any

import polars as pl

from knowtag.evaluate.scores import score
from knowtag.ner.tagger import Tagger
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Section
from knowtag.report.tables import Table

_TOKEN = pl.col("token")
_LOWER = _TOKEN.str.to_lowercase()
_IS_WORD = _TOKEN.str.contains(r"[\p{L}\p{N}]")
_OPENS_SENTENCE = _IS_WORD & (_IS_WORD.cum_sum().over("sentence") == 1)
CASES = {
    "as_written": _TOKEN,
    "lower_case": _LOWER,
    "capitals": _TOKEN.str.to_uppercase(),
    "sentence_case": pl.when(_OPENS_SENTENCE)
    .then(_LOWER.str.head(1).str.to_uppercase() + _LOWER.str.slice(1))
    .otherwise(_LOWER),
}


def scores_by_case(tagger: Tagger, text: pl.DataFrame) -> dict[str, float]:
    return {name: score(tagger.tag_table(text.with_columns(token=token)))["f1"] for name, token in CASES.items()}


def letter_case_section(rows: list[dict[str, Any]], outputs: Outputs) -> Section:
    """Each row has a model's `corpus`, `features` and `engine`, and its `scores_by_case`."""
    table = Table.of(
        pl.DataFrame(rows),
        "Test F1 on the text as written, and with its letter case changed.",
        notes=["Sentence case is lower case with a capital at the start of each sentence, as a phone would type it."],
    )
    finding = (
        "On {corpus}, {features} scores {as_written:.2f} test F1 on the text as written. It scores {lower_case:.2f} in "
        "lower case, {capitals:.2f} in capitals, and {sentence_case:.2f} when only sentences start with a capital."
    )
    tables = [outputs.table("letter_case", table)]
    return Section(title="Text without letter case", findings=[finding.format(**rows[0])], tables=tables)
