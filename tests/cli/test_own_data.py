import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import knowtag
from knowtag.config.base import WORKFLOW_ROOT


def test_the_commands_of_the_page(tmp_path):
    page = (WORKFLOW_ROOT / "docs/own-data.md").read_text(encoding="utf-8")
    script = "".join(re.findall(r"(?ms)^```sh\n(.*?)^```", page))
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-5000:]

    assert '"text": "Hospital Cruces", "type": "HOSPITAL"' in result.stdout
    assert "gazetteer: 'warfarina' is listed as FÁRMACO in farmacos.csv" in result.stdout
    results = tmp_path / "results/notas"
    with (results / "tables/ablation.tsv").open(encoding="utf-8") as file:
        rows = {(row["corpus"], row["features"]) for row in csv.DictReader(file, delimiter="\t")}
    assert rows == {("notas", "A"), ("notas", "A+KB")}
    assert "FÁRMACO" in (results / "report.html").read_text(encoding="utf-8")
    for model in (results / "models/notas/A+KB/native", tmp_path / "completo"):
        assert [entity.type for entity in knowtag.load(model).tag("Toma morfina desde ayer.")] == ["FÁRMACO"]
