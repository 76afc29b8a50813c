"""`knowtag train`."""

import logging
import sys
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from knowtag.cli.options import BareTags, Encoding, Format, TagColumn, TokenColumn, layout_of
from knowtag.errors import KnowtagError
from knowtag.features.sets import FEATURES, INDEXED, FeatureSet

log = logging.getLogger(__name__)


class Engine(StrEnum):
    native = "native"
    crfsuite = "crfsuite"
    memm = "memm"
    maxent = "maxent"
    hmm = "hmm"


def train(
    corpus: Annotated[Path, typer.Argument(metavar="TRAIN", help="A tagged corpus.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The directory to store the model in.")],
    dev: Annotated[Path | None, typer.Option(help="Text that says when to stop. Default: a tenth of TRAIN.")] = None,
    features: Annotated[str | None, typer.Option(help="Such as A+Name+KB. Default: all that can be had.")] = None,
    knowledge: Annotated[Path | None, typer.Option(help="A folder such as results/lite/knowledge/en.")] = None,
    gazetteer: Annotated[
        list[str] | None,
        typer.Option(metavar="[TYPE=]FILE", help="A table of names and types, or a list of one TYPE. Repeatable."),
    ] = None,
    engine: Annotated[Engine, typer.Option(help="How the weights are found.")] = Engine.native,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="For the order of the examples.")] = 0,
    sentences_per_document: Annotated[
        int | None, typer.Option(min=1, max=2**31, help="For a corpus that marks no documents. Default: 20.")
    ] = None,
    source: Format = None,
    token_column: TokenColumn = 0,
    tag_column: TagColumn = -1,
    bare_tags: BareTags = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Train a model on your own corpus."""
    from knowtag import load
    from knowtag.config.training import Training
    from knowtag.corpora.read import read_corpus
    from knowtag.corpora.splits import hold_out, require_mentions
    from knowtag.evaluate.scores import score
    from knowtag.io import store
    from knowtag.ner import training

    chosen = _feature_set(features, knowledge, bool(gazetteer))
    store.check_replaceable(out)
    if out.resolve() in (Path.cwd(), *Path.cwd().parents):
        raise KnowtagError(f"--out {out} would replace the current directory; name a new one, such as {out / 'model'}")
    if sys.stderr.isatty():
        logging.getLogger("knowtag").setLevel(logging.INFO)
    layout = layout_of(source, encoding, token_column, tag_column, bare_tags, sentences_per_document)
    table = read_corpus(corpus, layout)
    table, held = (table, read_corpus(dev, layout)) if dev else hold_out(table)
    require_mentions(table, corpus)
    about = {"trained_on": {"corpus": {"path": corpus.name}}, "sentences_per_document": layout.sentences_per_document}
    with TemporaryDirectory() as scratch:
        if gazetteer:
            from knowtag.ner.own_lists import with_lists

            knowledge = with_lists(list(map(_typed_file, gazetteer)), encoding, knowledge, Path(scratch))
        training.train(table, held, out, chosen, knowledge, engine.value, Training(seed=seed), about)
    tagger = load(out)
    typer.echo(
        f"Stored {out}. Features: {chosen}. Types: {', '.join(tagger.types)}. "
        f"F1 on the {len(held):,} dev tokens: {score(tagger.tag_table(held))['f1']:.2f}.",
        err=True,
    )


def _feature_set(name: str | None, knowledge: Path | None, has_lists: bool) -> FeatureSet:
    if knowledge and not (knowledge / "index").is_dir():
        raise KnowtagError(f"{knowledge} has no index: --knowledge is a folder such as results/lite/knowledge/en")
    # A run builds only the indexes that its feature sets need.
    built = [category for category in INDEXED if knowledge and (knowledge / "index" / category).is_dir()]
    missing = [category for category in INDEXED if category not in built and not (has_lists and category == "KB")]
    chosen = FeatureSet.parse(name or "+".join(category for category in FEATURES if category not in missing))
    advice = "a folder such as results/lite/knowledge/en, as the workflow's target `knowledge` builds it"
    if lacking := [category for category in chosen.categories if category in missing]:
        raise KnowtagError(f"the {lacking[0]} features need --knowledge with index/{lacking[0]}: {advice}")
    if knowledge and missing and not name:
        log.warning(
            "%s has no index for %s; the workflow's target `knowledge` builds all", knowledge, "+".join(missing)
        )
    if has_lists and "KB" not in chosen.categories:
        raise KnowtagError(f"--gazetteer would have no effect: only KB reads it, and --features is {chosen}")
    return chosen


def _typed_file(argument: str) -> tuple[str | None, Path]:
    kind, equals, file = argument.partition("=")
    return (kind, Path(file)) if equals and kind.strip() and not Path(argument).exists() else (None, Path(argument))
