"""`knowtag tag` and `knowtag explain`."""

import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from knowtag import load
from knowtag.cli.options import Encoding, Json, Model, TokenColumn
from knowtag.errors import KnowtagError
from knowtag.io.files import PACKED, STDIN, files_in, open_output
from knowtag.ner.documents.formats import Output, Unit, input_names, output_for

if TYPE_CHECKING:
    from knowtag.ner.documents.tagged import Chunk
    from knowtag.ner.explain import Explanation

_Rules = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A table of name, type and perhaps entity. The type O forbids a mention."),
]
_LinkThreshold = Annotated[
    float | None,
    typer.Option(min=0, max=1, help="Give a link only if it is at least this probable. Default: the model's own."),
]

_SOURCES_SHOWN = 2
_EVIDENCE = {
    "rule": "rule: {text!r} is {type}, by {place}",
    "gazetteer": "gazetteer: {text!r} is listed as {type} in ",
    "link_probability": "link probability: {text!r} {probability:.2f}",
    "alias": "alias: {text!r} names {entity}, which the document mentions as {mention!r}",
}


def tag(
    model: Model,
    files: Annotated[
        list[Path] | None, typer.Argument(help="Files, folders or zip archives. Default: standard input.")
    ] = None,
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="FORMAT",
            help=f"One of {', '.join(input_names())}. Default: by each file's suffix or content.",
        ),
    ] = None,
    to: Annotated[Output | None, typer.Option(help="Default: by the suffix of --out, or else jsonl.")] = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Default: standard output.")] = None,
    documents: Annotated[
        Unit | None, typer.Option(help="What one document of raw text is. Default: the file, or a line that is typed.")
    ] = None,
    rules: _Rules = None,
    link_threshold: _LinkThreshold = None,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, max=256, help="Processes that tag.")] = 1,
    text_field: Annotated[
        str, typer.Option(help="The field or column that has the text in JSON, CSV and Parquet.")
    ] = "text",
    token_column: TokenColumn = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Find the entities in raw text, JSON, a table or a corpus."""
    from knowtag.ner.documents.read import Reader
    from knowtag.ner.documents.stream import tag_stream
    from knowtag.ner.documents.tagged import chunks
    from knowtag.ner.rehearsal import rehearsing

    files, out = files or [STDIN], None if out == STDIN else out
    output = to or output_for(out)
    _check_paths([file for file in files if file != STDIN], out, output)
    tagger = load(model, rules, link_threshold=link_threshold)
    for role, path in (("model", tagger.path), ("file of rules", rules)):
        if out and path and out.exists() and path.exists() and out.samefile(path):
            raise KnowtagError(f"{out} is the {role}; choose another --out")
    reader = Reader(
        source, documents, encoding, text_field, tagger.pipeline.corpus_layout | {"token_column": token_column}
    )
    stream = chunks(item for file in files for item in reader.read(file))
    with rehearsing(tagger), _stopping_cleanly(), open_output(out) as destination:
        # A bar would be drawn over results that go to the same terminal.
        shown = _with_progress(stream) if sys.stderr.isatty() and not destination.isatty() else stream
        tag_stream(tagger, shown, output, destination, jobs)


def _check_paths(files: list[Path], out: Path | None, output: Output) -> None:
    """Find a mistyped path now, and not after an hour's work."""
    from knowtag.io import store

    for file in files:
        if not file.exists():
            raise KnowtagError(f"{file}: there is no such file; to tag a string, send it to standard input")
        if out and out.is_file() and any(map(out.samefile, files_in(file) if file.is_dir() else [file])):
            raise KnowtagError(f"{out} is one of the inputs; choose another --out")
    if out is None:
        if output == Output.parquet and sys.stdout.isatty():
            raise KnowtagError("Parquet is not for a terminal; give --out FILE")
    elif out.is_dir():
        raise KnowtagError(f"{out} is a directory; --out names a file")
    elif out.suffix.lower() in PACKED:
        raise KnowtagError(f"{out}: output is not compressed; leave out --out, and pipe it to a compressor")
    elif out.is_file() and (model := store.owner(out)):
        raise KnowtagError(f"{out} is a part of the model {model}; choose another --out")


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """Make a request to stop unwind the program, so that it ends its workers and removes its unfinished file."""
    handled = [number for number in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


def _with_progress(chunks: "Iterable[Chunk]") -> "Iterator[Chunk]":
    from tqdm import tqdm

    with tqdm(unit=" documents", delay=0.5) as bar:
        for chunk in chunks:
            yield chunk
            bar.update(len(chunk.documents))


def explain(
    model: Model,
    text: Annotated[str, typer.Argument(help="The text itself, or - for standard input.")],
    rules: _Rules = None,
    link_threshold: _LinkThreshold = None,
    json: Json = False,
) -> None:
    """Show why each entity was found."""
    from knowtag.ner.documents.read import Reader
    from knowtag.ner.documents.tagged import chunks
    from knowtag.ner.documents.write import encoded, json_line

    tagger = load(model, rules, link_threshold=link_threshold)
    if text == "-":
        (text,) = next(chunks(Reader("text", Unit.file).read(STDIN))).texts
    found = tagger.explain(text)
    if json:
        entities = [item.mention.as_dict() | _reasons(item) for item in found]
        sys.stdout.buffer.write(json_line({"text": text, "entities": entities}))
    else:
        sys.stdout.buffer.write(encoded("\n".join(map(_described, found)) or "No entities found.\n"))


def _reasons(item: "Explanation") -> dict[str, Any]:
    return {name: value for name, value in item._asdict().items() if name != "mention"}


def _described(item: "Explanation") -> str:
    mention = item.mention
    link = f", linked to {mention.entity}" if mention.entity else ""
    link += "" if mention.link_probability is None else f" ({mention.link_probability:.2f})"
    lines = [
        f"{mention.text!r} [{mention.start}:{mention.end}] {mention.type}, confidence {mention.confidence:.2f}{link}",
        *(_odds_lines(item) if item.contributions else ()),
        *_evidence_lines(item.evidence),
    ]
    return "\n  ".join(lines) + "\n"


def _odds_lines(item: "Explanation") -> Iterator[str]:
    """A table of what each category of features adds to the log odds of a mention."""
    columns = {"O": item.contributions} | ({item.rival: item.against_rival} if item.rival else {})
    rows = {name: [column[name] for column in columns.values()] for name in item.contributions}
    rows["total"] = [sum(column.values()) for column in columns.values()]
    heading = "log odds against"
    first_width, width = max(map(len, [heading, *rows])), max(map(len, columns)) + 6
    yield heading.ljust(first_width) + "".join(name.rjust(width) for name in columns)
    for name, values in rows.items():
        yield name.ljust(first_width) + "".join(f"{value:+{width}.2f}" for value in values)


def _evidence_lines(evidence: list[dict[str, Any]]) -> Iterator[str]:
    """Lists that agree share a line."""
    sources: dict[str, dict[str, None]] = {}
    for item in evidence:
        sources.setdefault(_EVIDENCE[item["kind"]].format_map(item), {})[item.get("source", "")] = None
    for line, names in sources.items():
        more = f" and {len(names) - _SOURCES_SHOWN} more" if len(names) > _SOURCES_SHOWN else ""
        yield line + ", ".join(list(names)[:_SOURCES_SHOWN]) + more
