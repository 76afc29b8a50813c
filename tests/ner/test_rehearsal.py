import os
import subprocess
import sys

import knowtag
from knowtag.ner import rehearsal

MODEL = "results/sample/models/sample/A+Name+KB+Entity/native"
TEXT = "The European Union (EU) met Ana Silva in Japan. Silva left."


def test_the_first_run_prints_what_later_ones_do(sample_run, tmp_path):
    command = [sys.executable, "-m", "knowtag", "tag", sample_run / MODEL]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    first, later = (
        subprocess.run(command, input=TEXT, env=environment, capture_output=True, text=True, check=True)
        for _ in range(2)
    )
    assert first.stdout == later.stdout != ""
    assert first.stderr.splitlines() == [first.stderr.strip()] and "compiling" in first.stderr
    assert later.stderr == ""


def test_every_step_runs_on_any_model(sample_run, monkeypatch):
    monkeypatch.setattr(rehearsal, "start_worker", lambda: None)
    for model in (MODEL, MODEL.replace("+Name+KB+Entity", "")):
        tagger = knowtag.load(sample_run / model)
        before = tagger.tag(TEXT)
        rehearsal._rehearse(tagger, rehearsal._LAST_STEPS_FIRST)
        assert tagger.tag(TEXT) == before != []
