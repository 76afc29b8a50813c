import csv

from knowtag.report.charts import drawing
from knowtag.report.tables import Table


def test_users_text_stays_text_in_every_format(tmp_path):
    names = ["=1+1", "-2+3", '"', "a\tb\nc", "<b>|*x*", "\\input{x}%_&", "NA"]
    rows = [[name, -1.5, None, 0.00012] for name in names]
    Table(caption="5% of $x$", columns=["@type", "f1", "n", "p"], rows=rows, digits={"p": 4}).write(tmp_path / "t.tsv")
    with (tmp_path / "t.tsv").open(newline="") as file:
        header, *read = csv.reader(file, delimiter="\t")
    assert header[0] == "'@type"
    assert [row[0] for row in read] == ["'=1+1", "'-2+3", '"', "a b c", *names[4:]]
    assert read[0][1:] == ["-1.50", "", "0.0001"]
    assert r"| \<b\>\|\*x\* | -1.50 | | 0.0001 |" in " ".join((tmp_path / "t.md").read_text().split())
    latex = " ".join((tmp_path / "t.tex").read_text().split())
    assert r"\textbackslash{}input\{x\}\%\_\& & $-$1.50" in latex
    assert r"\caption{5\% of \$x\$}" in latex


def test_figures_have_the_same_bytes_each_time(tmp_path):
    for name in "ab":
        with drawing(tmp_path / f"{name}.svg") as figure:
            figure.subplots().barh(["$\\bad$", "人名"], [1, 2])
    for kind in ("svg", "pdf"):
        assert (tmp_path / f"a.{kind}").read_bytes() == (tmp_path / f"b.{kind}").read_bytes()
    assert "人名" in (tmp_path / "a.svg").read_text()
