"""Writing the files that the commands are given."""

import json
from pathlib import Path


def saved(name, content):
    Path(name).parent.mkdir(exist_ok=True, parents=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def as_jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)
