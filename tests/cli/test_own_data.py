import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import knowtag
from knowtag.config.base import WORKFLOW_ROOT

# The page downloads with `curl -fsSL -o FILE URL`. The test takes the same files from the mirror.
CURL = 'curl() { cp "$MIRROR/${4#https://}" "$3"; }\n'


def test_the_commands_of_the_page(tmp_path, real_data, monkeypatch, capsys):
    page = (WORKFLOW_ROOT / "docs/own-data.md").read_text(encoding="utf-8")
    script, program, shown = (
        "".join(re.findall(rf"(?ms)^```{kind}\n(.*?)^```", page)) for kind in ("sh", "python", "text")
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "MIRROR": str(real_data / "mirror")}
    result = subprocess.run(["sh", "-ec", CURL + script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-5000:]

    assert shown in result.stderr
    assert '"text": "renal failure", "type": "Disease"' in result.stdout
    whole, small, listed = (float(row.split()[3]) for row in result.stdout.splitlines() if row.startswith("all "))
    assert small + 10 < listed < whole
    assert "'warfarin' is listed as Chemical in names.tsv" in result.stdout
    ruled = next(line for line in result.stdout.splitlines() if "Zorvalex" in line)
    assert re.findall(r'"type": "(\w+)"', ruled) == ["Hospital", "Chemical"]

    results = tmp_path / "results/medical"
    with (results / "tables/ablation.tsv").open(encoding="utf-8") as file:
        rows = {(row["corpus"], row["features"]) for row in csv.DictReader(file, delimiter="\t")}
    assert rows == {("abstracts", "A"), ("abstracts", "A+KB")}
    assert "Chemical" in (results / "report.html").read_text(encoding="utf-8")
    for model in (results / "models/abstracts/A+KB/native", *(tmp_path / name for name in ("informed", "corrected"))):
        assert [entity.type for entity in knowtag.load(model).tag("It caused hypotension.")] == ["Disease"]

    monkeypatch.chdir(tmp_path)
    exec(program, {})
    assert "text='hypotension', type='Disease'" in capsys.readouterr().out
