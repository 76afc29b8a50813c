import json
import pickle
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from knowtag import segmentation, senses


@pytest.fixture(
    params=[("segmenter", segmentation.load, "segment"), ("senses", senses.load, "label")], ids=["segmenter", "senses"]
)
def loaded(request, tmp_path):
    """A stored model's folder, its method for one text, and some texts."""
    kind, load, method = request.param
    zipfile.ZipFile(Path(__file__).parents[1] / "released/format-1.zip").extractall(tmp_path)
    texts = [text for name, text, _ in json.loads((tmp_path / "expected.json").read_bytes()) if name == kind]
    return tmp_path / kind, getattr(load(tmp_path / kind), method), texts * 4


def test_threads_and_processes_give_the_same_results(loaded):
    _, call, texts = loaded
    with ThreadPoolExecutor(4) as threads:
        from_threads = list(threads.map(call, texts))
    expected = list(map(call, texts))
    assert all(expected) and from_threads == expected
    assert len(pickle.dumps(call)) < 1000
    with get_context("spawn").Pool(1) as pool:
        assert pool.map(call, texts) == expected


def test_a_model_whose_folder_is_gone_travels_whole(loaded):
    folder, call, texts = loaded
    expected = call(texts[0])
    shutil.rmtree(folder)
    assert pickle.loads(pickle.dumps(call))(texts[0]) == expected
