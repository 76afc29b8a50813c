"""The `knowtag` command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

import atexit
import gc
import inspect
import logging
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

import knowtag
from knowtag.cli import build, models, options, run, score, segment, senses, tag, train
from knowtag.errors import KnowtagError
from knowtag.io.plugins import load_files, load_installed

_Plugins = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="A Python file with features, an engine or a format of your own. Repeatable."),
]


def _with_plugins(command: Callable[..., None]) -> Callable[..., None]:
    """The command with the option `--plugin`. It first runs the installed plug-ins and the named ones."""

    @wraps(command)
    def run_command(plugin: list[Path] | None = None, **arguments: Any) -> None:
        load_installed()
        load_files(plugin or ())
        command(**arguments)

    signature = inspect.signature(command)
    option = inspect.Parameter("plugin", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_Plugins)
    run_command.__signature__ = signature.replace(parameters=[*signature.parameters.values(), option])  # type: ignore[attr-defined]
    return run_command


class _FlagFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"knowtag: {options.with_flags(record.getMessage())}"


app = typer.Typer(
    help="Knowledge-rich sequence labelling with fast linear models.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (tag.tag, tag.explain, train.train, score.evaluate, score.score):
    app.command()(_with_plugins(command))
app.command()(build.build)
app.command()(models.info)
app.command()(_with_plugins(models.pack))
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(run.run)
app.add_typer(senses.app, name="senses")
app.add_typer(segment.app, name="segment")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"knowtag {knowtag.__version__}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        # The parser would swallow the `--` that Snakemake needs before a target.
        run.become_snakemake(sys.argv[2:])
    # Start-up makes many lasting objects and little garbage, so frequent searches for cycles only slow it.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    handler = logging.StreamHandler()
    handler.setFormatter(_FlagFormatter())
    logging.basicConfig(handlers=[handler])
    try:
        app(prog_name="knowtag")
    except KnowtagError as error:
        sys.exit(f"knowtag: {options.with_flags(str(error))}")
    except OSError as error:
        sys.exit(f"knowtag: {error.filename or 'output'}: {error.strerror or error}")
