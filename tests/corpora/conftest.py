import json

import pytest

from knowtag.config.corpora import Layout
from knowtag.corpora.read import read_corpus


@pytest.fixture
def said():
    """The descriptions of what was read."""
    return []


@pytest.fixture
def read(tmp_path, said):
    """Read a file that holds this text, these bytes, or these records as JSON lines."""

    def read(content, name="corpus.txt", tagged=True, line=False, **layout):
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_corpus(tmp_path / name, Layout(**layout), tagged=tagged, line=line, report=said.append)

    return read
