"""`knowtag run`: the packaged workflow, in the current directory."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NoReturn

import typer

_FILE_OPTIONS = ("--configfile", "--configfiles", "--profile", "--workflow-profile")


def with_packaged_files(arguments: Iterable[str], root: Path) -> Iterator[str]:
    """Snakemake's arguments, in which a preset or profile that the current directory lacks is the one under `root`."""
    option = ""
    for argument in arguments:
        prefix, value = "", argument
        if argument.startswith("-"):
            option, equals, value = argument.partition("=")
            prefix = option + equals
        packaged = option in _FILE_OPTIONS and value and not Path(value).exists() and (root / value).exists()
        yield f"{prefix}{root / value}" if packaged else argument


def snakemake_command(arguments: list[str]) -> list[str]:
    """The command that runs the packaged workflow with these arguments."""
    from knowtag.config.base import WORKFLOW_ROOT

    command = [sys.executable, "-m", "snakemake", "--snakefile", str(WORKFLOW_ROOT / "Snakefile")]
    return [*command, *with_packaged_files(arguments, WORKFLOW_ROOT)]


def become_snakemake(arguments: list[str]) -> NoReturn:
    """Replace this process, so that signals and the exit status are Snakemake's own."""
    os.execv(sys.executable, snakemake_command(arguments))


def run(context: typer.Context) -> None:
    """Run the workflow here. All arguments go to Snakemake."""
    become_snakemake(context.args)
