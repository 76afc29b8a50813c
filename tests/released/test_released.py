"""Models that a release stored must load, and tag as they did, in every later release.

Each archive holds models trained on the sample, and `expected.json`. Never rebuild one: add another for a new format.
"""

import json
import zipfile
from dataclasses import astuple
from pathlib import Path

import pytest

import knowtag
import knowtag.segmentation
import knowtag.senses


def answers(folder, kind, text):
    if kind == "tagger":
        return knowtag.load(folder / kind).tag(text)
    if kind == "segmenter":
        return knowtag.segmentation.load(folder / kind).segment(text)
    return list(map(astuple, knowtag.senses.load(folder / kind).label(text)))


@pytest.mark.parametrize("archive", sorted(Path(__file__).parent.glob("*.zip")), ids=lambda path: path.stem)
def test_stored_models_give_their_old_answers(archive, tmp_path):
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(tmp_path)
    cases = json.loads((tmp_path / "expected.json").read_bytes())
    assert {kind for kind, _, _ in cases} == {"tagger", "segmenter", "senses"}
    for kind, text, expected in cases:
        assert list(map(list, answers(tmp_path, kind, text))) == [pytest.approx(row, abs=2e-3) for row in expected]
