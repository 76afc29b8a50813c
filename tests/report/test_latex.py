"""The LaTeX tables, compiled on a page with ACL's measures wherever TeX is installed."""

import re
import shutil
import subprocess

import pytest

from knowtag.report.latex import as_latex
from knowtag.report.tables import Table

# The page, columns and fonts of acl.sty and of the template that goes with it.
DOCUMENT = r"""\documentclass[11pt,twocolumn]{article}
\usepackage[a4paper,margin=2.5cm,heightrounded=true]{geometry}
\setlength\columnsep{0.6cm}
\usepackage[T1]{fontenc}\usepackage{times,graphicx,booktabs}
\begin{document}
%s
\end{document}
"""
NAMES = ["人名", "Особа", "شخص", "व्यक्ति", "Địa_điểm", "Straße", "😀", "a\u200bb", "[x]", "*", "\\input{x}%&#$^~"]
LONGEST_SET = "A+Name+KB+Context+Cluster+Entity"


def compiled(directory, files, engine="pdflatex"):
    """Compile the files in one document, check that everything fits, and return the log."""
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    body = "\n".join(rf"See Table~\ref{{tab:{path.stem}}}.\input{{{path}}}\clearpage" for path in files)
    (directory / "paper.tex").write_text(DOCUMENT % body)
    for _ in range(2):
        command = [engine, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "paper.tex"]
        result = subprocess.run(command, cwd=directory, capture_output=True, text=True, errors="replace", check=False)
        assert not result.returncode, result.stdout[-2000:]
    log = (directory / "paper.log").read_text(errors="replace")
    assert (
        re.findall(r".*(?:Overfull|Float too large|undefined references|multiply defined|Missing character).*", log)
        == []
    )
    return log


def awkward_tables():
    scores = ["precision", "recall", "f1", "low", "high", "change", "p", "train_seconds"]
    return {
        "scripts": Table(caption=f"Types of {NAMES[0]}.", columns=["type", "f1"], rows=[[name, 1.5] for name in NAMES]),
        "long": Table(
            caption="Many rows.",
            columns=["corpus", "features", "licence", *scores],
            rows=[
                [f"corpus-{n % 7}", LONGEST_SET[: 20 + n], "some words " * (n % 9), *[n / 3] * 8] for n in range(150)
            ],
            notes=["A long note. " * 120],
        ),
        "wide": Table(caption="Many columns.", columns=[f"corpus-{n}" for n in range(25)], rows=[[12.25] * 25]),
        "no_rows": Table(caption="Nothing.", columns=["corpus", "f1"], rows=[]),
    }


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_awkward_tables_compile_and_fit(tmp_path, engine):
    for name, table in awkward_tables().items():
        table.write(tmp_path / f"{name}.tsv")
    assert "Output written" in compiled(tmp_path, sorted(tmp_path.glob("*.tex")), engine)


def test_no_row_is_lost_between_the_parts_of_a_long_table():
    latex = as_latex(awkward_tables()["long"], "long")
    assert latex.count(r"\begin{table*}") > 2
    assert len(re.findall(r"^ corpus-\d", latex, re.MULTILINE)) == 150


def test_the_best_score_is_bold_and_a_clear_change_is_marked():
    table = Table(
        caption="Scores.",
        columns=["corpus", "engine", "f1", "change", "clear"],
        rows=[
            ["a", "x", 1.0, 0.5, "no"],
            ["a", "x", 2.0, -0.25, "yes"],
            ["b", "x", 4.0, 0.5, "no"],
            ["b", "x", 3.0, 0.5, "no"],
        ],
        best=["f1"],
        within=["corpus"],
    )
    latex = as_latex(table, "scores")
    assert re.findall(r"\\textbf{(.*?)}", latex) == ["Corpus", "F1", "Change", "2.00", "4.00"]
    assert re.findall(r"(\S+)\\rlap", latex) == ["$-$0.25"]
    assert r"\begin{table}" in latex
    assert r"\caption{Scores. Engine: x. The best score is in bold. $\dagger$~The change is clear.}" in latex


def test_a_script_that_the_font_lacks_is_transliterated():
    assert r"\knowtagscript{1054}{Особа}{Osoba}" in as_latex(awkward_tables()["scripts"], "scripts")
