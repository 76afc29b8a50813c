"""`knowtag train`."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from knowtag.cli import options
from knowtag.io.plugins import loaded_files


def train(
    corpus: Annotated[Path, typer.Argument(metavar="TRAIN", help="A tagged corpus.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The directory to store the model in.")],
    dev: Annotated[Path | None, typer.Option(help="Text that says when to stop. Default: a tenth of TRAIN.")] = None,
    features: Annotated[str | None, typer.Option(help="Such as A+Name+KB. Default: all that can be had.")] = None,
    knowledge: Annotated[Path | None, typer.Option(help="A folder such as results/lite/knowledge/en.")] = None,
    gazetteer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[TYPE=]FILE[:name=COL,type=COL]",
            help="A table of names and types, or a list of one TYPE. COL is a heading or a number from 1. Repeatable.",
        ),
    ] = None,
    unlabelled: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Your own text, without tags. Repeatable.")
    ] = None,
    vectors: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Word vectors in text form. Repeatable.")
    ] = None,
    encoder: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="A frozen Hugging Face encoder, such as FacebookAI/roberta-base, or its folder."
        ),
    ] = None,
    encoder_layer: Annotated[
        list[int] | None,
        typer.Option(min=1, metavar="N", help="The encoder's layer to read. Lower is faster. Repeatable."),
    ] = None,
    distil: Annotated[
        bool,
        typer.Option("--distil", help="Store a fast model that has learnt from the encoder's tags of --unlabelled."),
    ] = False,
    engine: Annotated[str, typer.Option(help="native, crfsuite, memm, maxent, hmm, or a plug-in's.")] = "native",
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="For the order of the examples.")] = 0,
    source: options.Format = None,
    token_column: options.TokenColumn = None,
    tag_column: options.TagColumn = None,
    feature_column: options.FeatureColumns = None,
    text_field: options.TextField = None,
    labels: options.Labels = None,
    bare_tags: options.BareTags = False,
    verbatim_tokens: options.VerbatimTokens = False,
    sentences_per_document: options.SentencesPerDocument = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Train a model on your own corpus."""
    from knowtag.ner.train import train as train_model

    if sys.stderr.isatty():
        logging.getLogger("knowtag").setLevel(logging.INFO)
    train_model(
        corpus,
        out,
        dev,
        features=features,
        knowledge=knowledge,
        gazetteer=gazetteer,
        unlabelled=unlabelled,
        vectors=vectors,
        encoder=encoder,
        encoder_layers=encoder_layer,
        distil=distil,
        plugins=loaded_files(),
        engine=engine,
        seed=seed,
        report=options.tell,
        format=source,
        encoding=encoding,
        token_column=token_column,
        tag_column=tag_column,
        feature_columns=feature_column,
        text_field=text_field,
        labels=options.label_names(labels),
        bare_tags=bare_tags,
        verbatim_tokens=verbatim_tokens,
        sentences_per_document=sentences_per_document,
    )
