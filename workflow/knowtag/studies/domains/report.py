"""The table, chart and section of the report for the corpora from other domains."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from knowtag.features.sets import FeatureSet
from knowtag.report import charts
from knowtag.report.outputs import Outputs
from knowtag.report.sections import Figure, Section
from knowtag.report.tables import Table
from knowtag.report.wording import change_in_words, listed, verdict
from knowtag.studies.ablation.notes import warnings_for
from knowtag.studies.ablation.outcomes import Outcomes, interval_method
from knowtag.studies.domains.peers import PEERS
from knowtag.studies.plans import PEER, Trial

OURS = "knowtag"
_METHOD = (
    "Every system is trained once, on the same files, so no interval counts the noise of training. The change is the "
    "paired difference from the peer that scores best on that split. Times are processor time on one core, from "
    "tokens, with features and without compilation. They leave out the building of the knowledge, which no peer has."
)
_COLUMNS = {
    **dict.fromkeys(("corpus", "system", "features", "knowledge", "split"), str),
    **dict.fromkeys(("f1", "low", "high", "change", "change_low", "change_high", "train_seconds"), float),
    **{"tokens_per_second": int, "note": str},
}


def _system(trial: Trial) -> dict[str, Any]:
    if trial.features == PEER:
        return {"corpus": trial.corpus, "system": PEERS[trial.engine].name}
    knowledge = trial.knowledge if FeatureSet.parse(trial.features).uses_knowledge else None
    return {"corpus": trial.corpus, "system": OURS, "features": trial.features, "knowledge": knowledge}


def _rows(each: Outcomes, systems: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    runs = list(each.predicted)
    peers = [run for run, system in zip(runs, systems, strict=True) if system["system"] != OURS]
    for run, system in zip(runs, systems, strict=True):
        row = system | {"split": each.split} | each.estimate(run)
        if peers and run not in peers:
            gap = each.change(max(peers, key=each.f1), run)
            row |= {"change": gap["change"], "change_low": gap["low"], "change_high": gap["high"]}
        yield row


def _finding(rows: pl.DataFrame, warnings: dict[str, list[str]]) -> str:
    """Describe a corpus's last feature set with each knowledge that it was given, beside the best peer."""
    ours, peers = rows.filter(system=OURS), rows.filter(pl.col("system") != OURS).sort("f1")
    sentences: list[str] = []
    for row in ours.filter(features=ours["features"][-1]).iter_rows(named=True):
        if sentences:
            opening = f"With the knowledge of its domain ({row['knowledge']}) as well"
        else:
            opening = f"On {row['corpus']}, with {row['features']}"
        sentence = f"{opening}, {OURS} scores {row['f1']:.2f} test F1"
        for peer in peers.tail(1).iter_rows(named=True):
            gap = {"change": row["change"], "low": row["change_low"], "high": row["change_high"]}
            sentence += f" and {verdict(gap['low'], gap['high'])} {peer['system']}: {change_in_words(gap)}"
        sentences += [f"{sentence}.", *warnings.get(row["knowledge"], [])]
    own_seconds = ours["train_seconds"][-1]
    times = [f"{name} {seconds:.1f} s" for name, seconds in peers["system", "train_seconds"].rows()]
    return " ".join([*sentences, f"To train, {listed([f'{OURS} took {own_seconds:.1f} s', *times])}."])


def _draw(tested: pl.DataFrame, outputs: Outputs) -> Figure:
    corpora, path = tested.partition_by("corpus"), outputs.figure("domains")
    titles = [rows["corpus"][0] for rows in corpora]
    with charts.panels(path, titles, max(map(len, corpora)) + 1, "Test F1", most_across=2) as grid:
        for axes, rows in zip(grid, corpora, strict=True):
            several = rows["knowledge"].drop_nulls().n_unique() > 1
            labels = [
                (features or system) + f" ({knowledge})" * bool(several and knowledge)
                for system, features, knowledge in rows["system", "features", "knowledge"].rows()
            ]
            charts.dots(axes, labels, rows["f1", "low", "high"], rows["system"] == OURS)
    return charts.drawn(
        path, f"Test F1 with its 95% interval. The feature sets of {OURS} are blue, and its peers grey."
    )


def domains_section(
    outcomes: list[Outcomes],
    costs: dict[Trial, dict[str, Any]],
    sources: dict[str, list[dict[str, Any]]],
    missing: list[str],
    outputs: Outputs,
) -> Section:
    """`costs` has the trials in the order of the runs, and `missing` names the peers that are not installed."""
    systems = [_system(trial) | record for trial, record in costs.items()]
    found = [row for each in outcomes for row in _rows(each, [s for s in systems if s["corpus"] == each.corpus])]
    rows = pl.DataFrame(found, _COLUMNS)
    warnings = {folder: warnings_for(records) for folder, records in sources.items()}
    notes = [interval_method(outcomes[0].resamples), _METHOD]
    notes += [peer.description for peer in PEERS.values() if peer.name in rows["system"]]
    notes += [f"{name} is not installed, so it is left out." for name in missing]
    tested, digits = rows.filter(split="test"), {"train_seconds": 1}
    capped = tested.filter(pl.col("note") != "")["corpus", "system", "note"].rows()
    shown = Table.of(
        tested.drop("split", "change_low", "change_high", "note"),
        "Test F1 and costs on corpora from other domains, beside other taggers.",
        notes=notes + [f"On {corpus}, {system} {note}." for corpus, system, note in capped],
        digits=digits,
        best=["f1"],
        within=["corpus"],
    )
    outputs.table(
        "domains", Table.of(rows, "F1 and costs on corpora from other domains.", notes=notes, digits=digits), shown
    )
    findings = [_finding(own, warnings) for own in tested.partition_by("corpus")]
    return Section(
        title="Other domains",
        findings=findings,
        notes=list(outputs.conditions),
        figures=[_draw(tested, outputs)],
        tables=[shown],
    )
