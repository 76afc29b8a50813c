import csv

from knowtag.report.charts import drawing
from knowtag.report.outputs import Advice, Outputs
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


def test_a_paper_gets_the_short_view_and_no_advice(tmp_path):
    whole, short = (Table(caption="F1.", columns=["split"], rows=rows) for rows in ([["dev"], ["test"]], [["test"]]))
    outputs = Outputs([tmp_path / "t.tsv"], conditions=["It is small.", Advice("Add a corpus.")])
    assert outputs.table("t", whole, short) == short
    markdown, latex = ((tmp_path / name).read_text() for name in ("t.md", "t.tex"))
    assert [text in markdown for text in ("dev", "It is small.", "Add a corpus.")] == [True, True, True]
    assert [text in latex for text in ("dev", "It is small.", "Add a corpus.")] == [False, True, False]


def test_figures_have_the_same_bytes_each_time(tmp_path):
    for name in "ab":
        with drawing(tmp_path / f"{name}.svg") as figure:
            figure.subplots().barh(["$\\bad$", "人名"], [1, 2])
    for kind in ("svg", "pdf"):
        assert (tmp_path / f"a.{kind}").read_bytes() == (tmp_path / f"b.{kind}").read_bytes()
    assert "人名" in (tmp_path / "a.svg").read_text()
