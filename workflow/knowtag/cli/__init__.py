"""The `knowtag` command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

import atexit
import gc
import logging
import sys

import typer

from knowtag.cli import run, score, segment, senses, tag, train
from knowtag.errors import KnowtagError

app = typer.Typer(
    help="Knowledge-rich sequence labelling with fast linear models.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (tag.tag, tag.explain, train.train, score.evaluate, score.score):
    app.command()(command)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(run.run)
app.add_typer(senses.app, name="senses")
app.add_typer(segment.app, name="segment")


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        # The parser would swallow the `--` that Snakemake needs before a target.
        run.become_snakemake(sys.argv[2:])
    # Start-up makes many lasting objects and little garbage, so frequent searches for cycles only slow it.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    logging.basicConfig(format="knowtag: %(message)s")
    try:
        app(prog_name="knowtag")
    except KnowtagError as error:
        sys.exit(f"knowtag: {error}")
    except OSError as error:
        sys.exit(f"knowtag: {error.filename or 'output'}: {error.strerror or error}")
