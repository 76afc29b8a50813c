"""Knowledge from a user's own name lists, text and word vectors, built by the workflow's steps but without it."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from pydantic import ValidationError

from knowtag.compiled.phrases import PhraseTable, listable, span_keys
from knowtag.config.knowledge import SETTINGS
from knowtag.errors import KnowtagError
from knowtag.features.pos import write_absent
from knowtag.io import parquet, store
from knowtag.io.files import write_json
from knowtag.knowledge import kb_statistics, word_classes
from knowtag.knowledge.formats import InputFile, Source
from knowtag.knowledge.gazetteer import Gazetteer, gazetteer_entries
from knowtag.knowledge.parts import Parts, files_of, write_part
from knowtag.knowledge.provenance import check_knowledge
from knowtag.knowledge.spellings import spellings
from knowtag.knowledge.storage import read_groups, writing
from knowtag.knowledge.tables import SCHEMAS
from knowtag.text.batch import Batch

_READS = {"KB": ("names", "anchors", "tokens"), "Cluster": ("clusters", "vectors", "text")}
_STATISTICS = ("gazetteers", "link_probability", "type_probability", "token_positions")
_OPTION = r"(?:name|type|header)=[^,]+"
_OPTIONS = re.compile(rf"(?P<file>.+?):(?P<options>{_OPTION}(?:,{_OPTION})*)")
_AS_FLAGS = {
    "set `name_column`": "name the column, by heading or by number from 1, as in --gazetteer FILE:name=2",
    "set `type_column`": "name the column, by heading or by number from 1, as in --gazetteer FILE:type=2",
    "or else `name_column`": "or name the columns, as in FILE:name=1,type=2",
    "set `type`": "give one type, as in --gazetteer TYPE=FILE",
    "`name_column`": "`name=`",
    "`type_column`": "`type=`",
    "`encoding`": "--encoding",
}


class Coverage(NamedTuple):
    """How many distinct `names` a list has, and how many of them were `met` in a corpus."""

    list: str
    names: int
    met: int

    def __str__(self) -> str:
        found = f"{self.list}: {self.met:,} of its {self.names:,} names occur in the training text"
        return f"{found}." if self.met else f"{found}, so the model cannot learn what the list is worth."


@dataclass(frozen=True)
class OwnKnowledge:
    """A knowledge folder that holds the user's sources, and the table of names of each of their lists."""

    folder: Path
    lists: list[tuple[str, Path]]

    def coverage(self, corpus: pl.DataFrame) -> list[Coverage]:
        """How many of each list's names a token table holds, matched as the KB features match them."""
        batch = Batch.from_table(corpus)
        return [_coverage(name, table, batch) for name, table in self.lists]


def _coverage(source: str, table: Path, corpus: Batch) -> Coverage:
    names = parquet.read(table, ["name"]).unique()
    spelled = list(spellings(names))
    entries = gazetteer_entries((batch, np.zeros(len(rows), np.int64)) for batch, rows in spelled)
    gazetteer = Gazetteer(PhraseTable(entries), [(source, "")])
    matches = gazetteer.find(corpus)
    found, met = span_keys(corpus.folded, matches.starts, matches.ends), set[str]()
    for batch, rows in spelled:
        kept = listable(batch.sentences)
        keys = span_keys(batch.folded, batch.sentences[kept], batch.sentences[kept + 1])
        met.update(rows["name"].gather(kept[np.isin(keys, found)]))
    return Coverage(source, len(names), len(met))


def parse_gazetteer(argument: str) -> dict[str, Any]:
    """The settings that `[TYPE=]FILE[:name=COLUMN,type=COLUMN,header=yes]` stands for.

    >>> parse_gazetteer("DRUG=drugs.csv:name=2")
    {'file': 'drugs.csv', 'type': 'DRUG', 'name_column': 2}
    """
    if Path(argument).exists():
        return {"file": argument}
    options: dict[str, Any] = {}
    if match := _OPTIONS.fullmatch(argument):
        argument = match["file"]
        for key, _, value in (option.partition("=") for option in match["options"].split(",")):
            options[key if key == "header" else f"{key}_column"] = int(value) if value.isdecimal() else value
    kind, equals, file = argument.partition("=")
    typed = equals and kind.strip() and not Path(argument).exists()
    return ({"file": file, "type": kind} if typed else {"file": argument}) | options


def _is_path(value: Any) -> bool:
    return isinstance(value, str | os.PathLike)


def _each(given: Any) -> list[Any]:
    """Arguments may be one source or several."""
    if given is None:
        return []
    return [given] if _is_path(given) or isinstance(given, Mapping) or hasattr(given, "columns") else list(given)


def _list_settings(given: Any, spare: Path) -> Iterator[dict[str, Any]]:
    """The settings of the lists in one argument. Names that are held in memory are written beside `spare`."""
    if _is_path(given):
        yield parse_gazetteer(given) if isinstance(given, str) else {"file": given}
    elif isinstance(given, Mapping) and "file" in given:
        yield dict(given)
    elif isinstance(given, Mapping):
        for number, (kind, names) in enumerate(given.items()):
            file = names if _is_path(names) else _saved({"name": names}, spare.with_name(f"{spare.name}-{number}.csv"))
            yield {"file": file, "type": kind} | ({} if _is_path(names) else {"header": True})
    elif hasattr(given, "columns"):
        yield {"file": _saved({str(name): given[name] for name in given.columns}, spare.with_suffix(".csv"))}
    else:
        raise KnowtagError(f"a gazetteer is a path, a data frame, or a mapping from types to names, not {given!r:.60}")


def _saved(columns: Mapping[str, Iterable[Any]], path: Path) -> Path:
    """NaN, which pandas has for an empty cell, is the one value that differs from itself."""
    texts = {
        name: pl.Series([None if cell is None or cell != cell else str(cell) for cell in cells], dtype=pl.String)
        for name, cells in columns.items()
    }
    pl.DataFrame(texts).write_csv(path)
    return path


@contextmanager
def _naming_flags() -> Iterator[None]:
    """The readers' messages name the keys of a configuration, which `train` does not have."""
    try:
        yield
    except KnowtagError as error:
        message = str(error)
        for key, flag in _AS_FLAGS.items():
            message = message.replace(key, flag)
        raise KnowtagError(message) from None


def _read(settings: dict[str, Any], part: Path, taken: set[str]) -> str:
    """Read one file into a part, and give the name of its source: the file's own, unless that is `taken`."""
    path = Path(settings["file"]).expanduser()
    try:
        # The file is given to the reader apart, since a configuration could not hold every path.
        checked = SETTINGS[settings["format"]].model_validate(settings | {"file": "-"})
    except ValidationError as error:
        problem = error.errors()[0]
        raise KnowtagError(f"{path}: `{problem['loc'][0]}`: {problem['msg']}") from None
    name = f"{path.name} ({len(taken) + 1})" if path.name in taken else path.name
    taken.add(name)
    origin = {"path": path.name, "licence": checked.licence or "unstated"}
    write_part(Source(name, checked, [InputFile(path)], scratch=part.parent), part, [origin])
    return name


def own_knowledge(
    base: Path | None,
    scratch: Path,
    gazetteers: Any = None,
    unlabelled: Any = None,
    vectors: Any = None,
    encoding: str = "utf-8",
) -> OwnKnowledge:
    """Build a knowledge folder in `scratch` that has the user's own sources, beside those of the folder `base`.

    Args:
        base: A language's folder of a run's knowledge, or None.
        scratch: An existing folder, which must last as long as the result is used.
        gazetteers: Lists for the KB features, one or several. Each is a path or `--gazetteer`'s argument, a data
            frame of names and types, a mapping from types to names or to files, or a mapping with the keys of a
            `name-list` source.
        unlabelled: Files of text for the Cluster features, one or several.
        vectors: Files of word vectors for the Cluster features, one or several.
        encoding: The encoding of the lists and the text.
    """
    lists = [
        {"format": "name-list", "encoding": "utf-8" if scratch in Path(settings["file"]).parents else encoding}
        | settings
        for number, given in enumerate(_each(gazetteers), 1)
        for settings in _list_settings(given, scratch / f"gazetteer-{number}")
    ]
    words = [{"format": "text", "file": file, "encoding": encoding} for file in _each(unlabelled)]
    # Published vectors are UTF-8, whatever the corpus is.
    words += [{"format": "vectors", "file": file, "encoding": None} for file in _each(vectors)]
    rebuilt = [category for category, sources in (("KB", lists), ("Cluster", words)) if sources]
    folder, parts = scratch / "knowledge", [scratch / f"part-{number}" for number in range(len(lists + words))]
    records = _share_base(base, rebuilt, folder)

    taken = {record["name"] for record in records}
    with _naming_flags():
        names = [_read(settings, part, taken) for settings, part in zip(lists + words, parts, strict=True)]
    write_json(records + Parts(parts, "").records(), folder / "sources.json")

    for category in rebuilt:
        tables = [folder / f"{table}.parquet" for table in _READS[category]]
        for table in tables:
            with writing(table, SCHEMAS[table.stem]) as writer:
                for frame in read_groups(files_of([base, *parts] if base else parts, table.stem)):
                    writer.write(frame)
        statistics = [folder / f"{table}.parquet" for table in _STATISTICS if category == "KB"]
        build: Callable[..., None] = kb_statistics.build if category == "KB" else word_classes.build
        build(*tables, *statistics, folder / "index" / category)
    return OwnKnowledge(
        folder, [(name, part / "names.parquet") for name, part in zip(names[: len(lists)], parts, strict=False)]
    )


def _share_base(base: Path | None, rebuilt: list[str], folder: Path) -> list[dict[str, Any]]:
    """Put the indexes of `base` that stay as they are into `folder`, and give the records of its sources."""
    if base is None:
        write_absent(folder / "index/pos")
        return []
    tables = [base / f"{table}.parquet" for category in rebuilt for table in _READS[category]]
    for file in (base / "sources.json", *tables):
        # Knowledge from knowtag 0.1 has no table of vectors.
        if not file.is_file() and file.stem != "vectors":
            raise KnowtagError(
                f"{file} is missing, and your own sources cannot be added without it: "
                "build the workflow's target `knowledge`"
            )
    check_knowledge(base, (), filter(Path.is_file, tables))
    for index in (base / "index").glob("[!.]*"):
        if index.name not in rebuilt:
            store.share(index, folder / "index" / index.name)
    return json.loads((base / "sources.json").read_bytes())
