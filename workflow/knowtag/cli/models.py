"""`knowtag pack` and `knowtag info`."""

import sys
from json import dumps
from pathlib import Path
from typing import Annotated

import typer

from knowtag.cli.options import Json, Model
from knowtag.config.ready import find_model
from knowtag.errors import KnowtagError


def pack(model: Model, file: Annotated[Path, typer.Argument(help="The .zip file to write.")]) -> None:
    """Write a model as one file, which every command takes."""
    from knowtag.ner.packing import copy_model

    if file.suffix.lower() != ".zip":
        raise KnowtagError(f"the name of a packed model must end in .zip, as in {file}.zip")
    copy_model(find_model(model), file)
    typer.echo(f"Stored {file} ({file.stat().st_size / 1e6:,.1f} MB).", err=True)


def info(model: Model, json: Json = False) -> None:
    """Show a model's types, features, scores, sources and licences."""
    from knowtag.ner.info import info_text, model_info

    found = model_info(find_model(model))
    sys.stdout.buffer.write(f"{dumps(found, ensure_ascii=False) if json else info_text(found)}\n".encode())
