"""`knowtag senses`: train a word-sense model, and label text with it."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from knowtag.cli.options import Encoding

app = typer.Typer(help="Word-sense disambiguation with your own examples.", no_args_is_help=True)


@app.command()
def train(
    examples: Annotated[Path, typer.Argument(help="TSV with the columns word, sense and text, or JSON lines.")],
    out: Annotated[Path, typer.Option(help="The directory to store the model in.")],
    encoding: Encoding = "utf-8",
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME", help="A Hugging Face encoder, or its folder, for one more classifier.")
    ] = None,
) -> None:
    """Train an ensemble on sense-tagged examples."""
    from knowtag.senses import train as train_model

    model = train_model(examples, out, encoding=encoding, encoder=encoder)
    senses = sum(len(entry.senses) for entry in model.words.values())
    typer.echo(f"Stored {out}. Words: {len(model.words)}. Senses: {senses}. Combined by: {model.rule}.", err=True)


@app.command()
def label(
    model: Annotated[Path, typer.Argument(help="A directory that `knowtag senses train` wrote.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="A sentence a line; or TSV or JSON lines with word and text. Default: standard input."),
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Read plain text, whatever it looks like.")] = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Print a line of JSON for each sentence, with the senses of the words that the model knows."""
    from knowtag.io.files import STDIN
    from knowtag.senses import load
    from knowtag.senses.labelling import label_file

    loaded = load(model)
    for file in files or [STDIN]:
        for record in label_file(loaded, file, encoding, plain):
            sys.stdout.buffer.write(json.dumps(record, ensure_ascii=False).encode() + b"\n")
