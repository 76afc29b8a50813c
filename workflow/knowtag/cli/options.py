"""Arguments and options that several subcommands take."""

import re
from typing import Annotated, Any

import typer

from knowtag.corpora.formats import FORMATS


def _corpus_option(*names: str, **settings: Any) -> Any:
    return typer.Option(
        *names, rich_help_panel="How the corpus is written (by default, its content decides)", **settings
    )


# A path would lose the "./" that tells a folder from a built model of the same name.
Model = Annotated[str, typer.Argument(help="The name of a built model, a model's directory, or its zip file.")]
Encoding = Annotated[str, typer.Option(help="The input's text encoding.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Format = Annotated[str | None, _corpus_option("--from", metavar="FORMAT", help=f"One of {', '.join(FORMATS)}.")]
TokenColumn = Annotated[
    Any, _corpus_option(parser=str, metavar="COLUMN", help="The column of tokens: its number from 0, or its name.")
]
TagColumn = Annotated[
    Any, _corpus_option(parser=str, metavar="COLUMN", help="The column of tags or spans. -1 is the last column.")
]
FeatureColumns = Annotated[
    list[str] | None,
    _corpus_option("--feature-column", metavar="COLUMN", help="A further column to use as a feature. Repeatable."),
]
TextField = Annotated[str | None, _corpus_option(metavar="NAME", help="The field that character spans point into.")]
Labels = Annotated[
    str | None, _corpus_option(metavar="O,B-PER,...", help="The names of numbered tags, starting with that of 0.")
]
BareTags = Annotated[bool, _corpus_option("--bare-tags", help="Tags are types with no prefix, such as PER.")]
VerbatimTokens = Annotated[
    bool,
    _corpus_option("--verbatim-tokens", help="Keep a prefix such as en: or a position digit that all tokens have."),
]
SentencesPerDocument = Annotated[
    int | None, _corpus_option(min=1, max=2**31, help="For a corpus that marks no documents. Default: 20.")
]

_FLAGS = {"format": "--from", "feature_columns": "--feature-column"} | {
    key: "--" + key.replace("_", "-")
    for key in (
        "encoding",
        "token_column",
        "tag_column",
        "predicted_column",
        "text_field",
        "labels",
        "bare_tags",
        "verbatim_tokens",
    )
}
_SETTING = re.compile(rf"`({'|'.join(_FLAGS)})(?:: true|: ([^`]+))?`")


def with_flags(message: str) -> str:
    """Reword a message of the library, which names the keys of a layout, for the command line.

    >>> with_flags("set `tag_column: 2` or `bare_tags: true`")
    'set --tag-column 2 or --bare-tags'
    """
    return _SETTING.sub(lambda setting: " ".join(filter(None, [_FLAGS[setting[1]], setting[2]])), message)


def tell(message: str) -> None:
    """Print a description of what was read on standard error."""
    typer.echo(with_flags(message), err=True)


def label_names(labels: str | None) -> list[str]:
    """The names that `--labels` lists."""
    return [label.strip() for label in labels.split(",")] if labels else []
