"""`knowtag segment`: cut text into words."""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from knowtag.cli.options import Encoding
from knowtag.errors import KnowtagError
from knowtag.io.files import STDIN
from knowtag.io.lines import Lines, open_lines

if TYPE_CHECKING:
    from knowtag.segmentation.segmenter import Word

app = typer.Typer()


class Output(StrEnum):
    words = "words"
    tags = "tags"
    jsonl = "jsonl"


def _line(text: str, words: "list[Word]", output: Output) -> str:
    if output == Output.jsonl:
        return json.dumps({"text": text, "words": [word._asdict() for word in words]}, ensure_ascii=False)
    if output == Output.tags:
        return " ".join("".join(word.tags for word in words))
    return " ".join(f"{word.text}/{word.pos}" if word.pos else word.text for word in words)


def _checked(lines: Lines) -> Iterator[str]:
    from knowtag.segmentation.segmenter import LONGEST_TEXT

    for number, text in lines:
        if len(text) > LONGEST_TEXT:
            cause = f"the line is longer than the limit of {LONGEST_TEXT:,} characters; split it"
            raise KnowtagError.at(lines.name, number, cause)
        yield text


# A callback, so that the application is itself the command under whatever name it is mounted.
@app.callback(invoke_without_command=True, subcommand_metavar="", context_settings={"allow_interspersed_args": True})
def segment(
    model: Annotated[Path, typer.Argument(help="A segmenter, such as results/lite/segmenters/gsdsimp/words/native.")],
    files: Annotated[list[Path] | None, typer.Argument(help="Text files. Default: standard input.")] = None,
    output: Annotated[
        Output,
        typer.Option("--to", help="Words with blanks between, s b c e for each character, or JSON with offsets."),
    ] = Output.words,
    encoding: Encoding = "utf-8",
) -> None:
    """Cut Chinese text into words, with POS tags if the model has them. Each line in gives one line out."""
    from knowtag.segmentation import load

    segmenter = load(model)
    for file in files or [STDIN]:
        with open_lines(file, encoding=encoding) as lines:
            texts, given = tee(_checked(lines))
            for text, words in zip(texts, segmenter.segment_many(given), strict=True):
                sys.stdout.buffer.write(f"{_line(text, words, output)}\n".encode())
