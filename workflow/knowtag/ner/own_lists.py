"""Knowledge from a user's own name lists, built by the workflow's steps but without the workflow."""

import json
from pathlib import Path

from knowtag.config.knowledge import NameList
from knowtag.errors import KnowtagError
from knowtag.features.pos import write_absent
from knowtag.io import store
from knowtag.io.files import write_json
from knowtag.knowledge import kb_statistics
from knowtag.knowledge.merge import list_sources
from knowtag.knowledge.parts import files_of
from knowtag.knowledge.readers import name_list
from knowtag.knowledge.storage import read_groups, writing
from knowtag.knowledge.tables import SCHEMAS

_TABLES = ("names", "anchors", "tokens")
_STATISTICS = ("gazetteers", "link_probability", "type_probability", "token_positions")


def with_lists(lists: list[tuple[str | None, Path]], encoding: str, base: Path | None, scratch: Path) -> Path:
    """A knowledge folder in `scratch` whose KB index has these files too, each with its type or a column of types."""
    folder, parts = scratch / "knowledge", [scratch / f"list-{number}" for number in range(len(lists))]
    for (kind, path), part in zip(lists, parts, strict=True):
        settings = NameList.model_validate(
            {"format": "name-list", "file": str(path), "type": kind, "encoding": encoding}
        )
        record = {"name": path.name, "format": settings.format, "files": [{"path": path.name, "licence": "unstated"}]}
        name_list.read([path], part, settings, record)
    list_sources(parts, sources := folder / "sources.json")

    if base:
        for name in (sources.name, *(f"{table}.parquet" for table in _TABLES)):
            if not (base / name).is_file():
                raise KnowtagError(f"{base / name} is missing, and a gazetteer cannot be added without it")
        write_json(json.loads((base / sources.name).read_bytes()) + json.loads(sources.read_bytes()), sources)
        for index in (base / "index").glob("[!.]*"):
            if index.name != "KB":
                store.share(index, folder / "index" / index.name)
    else:
        write_absent(folder / "index/pos")

    for table in _TABLES:
        with writing(folder / f"{table}.parquet", SCHEMAS[table]) as writer:
            for frame in read_groups(files_of([base, *parts] if base else parts, table)):
                writer.write(frame)
    files = {name: folder / f"{name}.parquet" for name in (*_TABLES, *_STATISTICS)}
    kb_statistics.build(**files, index=folder / "index/KB")
    return folder
