"""`knowtag build`: the part of the workflow that one ready model needs."""

import fcntl
import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, Any

import typer

from knowtag.cli.run import snakemake_command
from knowtag.config import ready
from knowtag.errors import KnowtagError
from knowtag.io.extras import require_encoder

_PROGRESS = re.compile(r"(\d+) of (\d+) steps|^total +(\d+)$")
_RULE = re.compile(r"^(?:local)?(?:rule|checkpoint) (\w+):")


def build(
    language: Annotated[str, typer.Argument(help=f"One of {', '.join(ready.CORPORA)}.")],
    encoder: Annotated[
        bool, typer.Option("--encoder", help="Add a pretrained encoder: more accurate, far slower.")
    ] = False,
    mirror: Annotated[
        str | None, typer.Option(metavar="DIR", help="A folder or URL with copies of the sources.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The name to keep the model under. Default: the language.")] = None,
    cores: Annotated[int | None, typer.Option(min=1, help="How many jobs run at once. Default: up to 4.")] = None,
) -> None:
    """Build a ready model from public sources, and keep it under a name."""
    from knowtag.ner.packing import copy_model

    name = name or language
    _check_request(language, name, encoder, mirror)
    settings, work = ready.settings(language, mirror), ready.home() / "work"
    _show_licences(settings, language, encoder)
    with _locked(work) as lock:
        (work / "build.json").write_text(json.dumps(settings), encoding="utf-8")
        target = ready.target(language, encoder)
        _run_workflow(work, target, cores or min(os.cpu_count() or 1, 4), lock)
        copy_model(work / target, ready.built_path(name))
    typer.echo("Compiling the kernels that tagging uses.", err=True)
    _warm_up(ready.built_path(name))
    typer.echo(f"Built {name} in {ready.built_path(name)}. Try:\n  echo 'Your text' | knowtag tag {name}", err=True)


def _check_request(language: str, name: str, encoder: bool, mirror: str | None) -> None:
    """Refuse at once what would otherwise fail after minutes of work."""
    from knowtag.io import store
    from knowtag.io.download.request import is_url

    if language not in ready.CORPORA:
        raise KnowtagError(
            f"there is no ready model for {language!r}, only for {', '.join(ready.CORPORA)}; "
            "`knowtag train` makes one from a corpus of your own"
        )
    if not ready.NAME.fullmatch(name):
        raise KnowtagError(f"a model's name has only letters, digits, - and _, which {name!r} does not")
    if encoder:
        require_encoder()
    if mirror and not is_url(mirror) and not Path(mirror).expanduser().is_dir():
        raise KnowtagError(f"--mirror: there is no folder {mirror}")
    store.check_replaceable(ready.built_path(name), "tagger")


def _show_licences(settings: dict[str, Any], language: str, encoder: bool) -> None:
    from knowtag.config.load import load
    from knowtag.ner.info import ENCODER_LICENCE, licences_text

    config = load(settings)
    corpus, treebank = config.corpora[ready.CORPORA[language]], config.treebanks[language]
    knowledge = [source for source in config.knowledge.values() if source.language in (None, language)]
    refs = [corpus.train, corpus.dev, corpus.links, treebank.train, treebank.dev]
    names = [
        ref.source for ref in (*refs, *(ref for source in knowledge for ref in source.files)) if ref and ref.source
    ]
    sources = [{"name": name, "licence": config.sources[name].licence} for name in names]
    if encoder:
        sources.append({"name": config.encoders[language].model.partition("@")[0], "licence": ENCODER_LICENCE})
    typer.echo("The model is made from these sources, whose licences also apply to it:", err=True)
    typer.echo(f"{licences_text(sources)}\n", err=True)


@contextmanager
def _locked(work: Path) -> Iterator[IO[str]]:
    """Keep other builds out. Unlike Snakemake's lock, this one ends with its processes, however they end."""
    work.mkdir(parents=True, exist_ok=True)
    with (work / "build.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            typer.echo(f"Waiting for another build in {work} to end.", err=True)
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock


def _run_workflow(work: Path, target: str, cores: int, lock: IO[str]) -> None:
    """Run Snakemake behind a progress bar. What an earlier run finished is kept."""
    from tqdm import tqdm

    options = ["--configfile", "build.json", "--cores", str(cores), "--nolock", "--rerun-incomplete", "--nocolor"]
    command = snakemake_command([*options, "--scheduler", "greedy", "--", target])
    streams: dict[str, Any] = {
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
        "text": True,
        "errors": "replace",
    }
    layout = "{percentage:3.0f}%|{bar}| {n}/{total} jobs [{elapsed}{postfix}]"
    causes: dict[str, None] = {}
    with (
        (work / "build.log").open("w", buffering=1, encoding="utf-8") as log,
        subprocess.Popen(command, cwd=work, pass_fds=[lock.fileno()], **streams) as process,
        tqdm(total=1, bar_format=layout, miniters=1, mininterval=0.1 if sys.stderr.isatty() else 10) as bar,
    ):
        previous = signal.signal(signal.SIGTERM, lambda *_: process.send_signal(signal.SIGINT))
        for line in process.stdout or ():
            log.write(line)
            if line.startswith("knowtag: "):
                causes[line.removeprefix("knowtag: ").strip()] = None
            elif rule := _RULE.match(line):
                bar.set_postfix_str(rule[1].replace("_", " "), refresh=sys.stderr.isatty())
            elif counts := _PROGRESS.search(line):
                bar.total = int(counts[2] or counts[3])
                bar.update(int(counts[1] or bar.n) - bar.n)
        signal.signal(signal.SIGTERM, previous)
        if not process.wait():
            bar.update(bar.total - bar.n)
    if process.returncode:
        advice = f"The log is {work / 'build.log'}. Run the same command again to go on from here."
        raise KnowtagError("\n".join(["the build stopped.", *list(causes)[-3:], advice]))


def _warm_up(model: Path) -> None:
    """Tag once in each way, so that the user's first call does not wait for the compiler."""
    from knowtag.ner.tagger import Tagger

    tagger, text = Tagger(model), 'Ms. Ana Ruiz of the UN flew to New York on 3 May. Ruiz said: "It\'s fine."'
    list(tagger.tag_many([text, text.lower(), f"{text}\n\n" * 1000]))
    tagger.explain(text)
    tagger.tag_tokens([[text.split()]])
