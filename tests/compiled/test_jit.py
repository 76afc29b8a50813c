import os
import subprocess
import sys

PROGRAM = "import numpy; from knowtag.compiled.hashing import pair; print(len(pair(numpy.ones(3), numpy.ones(3))))"


def run(**folders):
    environment = os.environ | {name: str(folder) for name, folder in folders.items()}
    result = subprocess.run([sys.executable, "-c", PROGRAM], env=environment, capture_output=True, text=True)
    assert result.stdout == "3\n", result.stderr
    return result.stderr


def test_compiling_is_announced_and_happens_once(tmp_path):
    assert "compiling" in run(NUMBA_CACHE_DIR=tmp_path)
    assert run(NUMBA_CACHE_DIR=tmp_path) == ""


def test_no_folder_that_can_be_written(tmp_path):
    """Nobody, not even root, can make a folder inside a file."""
    (blocked := tmp_path / "file").touch()
    (temporary := tmp_path / "tmp").mkdir()
    run(NUMBA_CACHE_DIR=blocked / "cache", HOME=blocked, XDG_CACHE_HOME=blocked / "cache", TMPDIR=temporary)
    assert list(temporary.iterdir()) == []
