import csv
import io
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.report.blocks import Marked, Number, Table
from ebmsum.report.exports import as_latex, as_tsv


def table(*cells):
    return Table("name", "Title", ["Column"], [[cell] for cell in cells])


def test_tsv_gives_bounds_and_cautions_their_own_columns_and_keeps_negative_numbers():
    rows = [[Marked("oracle", "peeks"), Number(-0.12345, interval=(-0.2, 0.1))], ["head", None]]
    assert as_tsv(Table("name", "Title", ["System", "Gain"], rows)).splitlines() == [
        "System\tSystem caution\tGain\tGain low\tGain high",
        "oracle\tpeeks\t-0.12345\t-0.2\t0.1",
        "head\t\t\t\t",
    ]


@given(st.text(st.sampled_from("=+-@\t\r\n \"'a1,"), min_size=1))
def test_any_text_is_one_tsv_cell_and_no_formula(text):
    _, [cell] = csv.reader(io.StringIO(as_tsv(table(text))), delimiter="\t")
    assert not cell.lstrip().startswith(tuple("=+-@"))


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        (r"\input{x}", r"\textbackslash{}input\{x\}"),
        ("5% & $3 #1 a_b", r"5\% \& \$3 \#1 a\_b"),
        ("[1] p<0.05", r"{[}1{]} p\textless{}0.05"),
        ("^^5c ~", r"\textasciicircum{}\textasciicircum{}5c \textasciitilde{}"),
        ("≥ 5 μg\n\nnext", r"$\geq$ 5 $\mu$g next"),
    ],
)
def test_text_stays_text_in_latex(text, latex):
    assert f"\n{latex} \\\\\n" in as_latex(table(text))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not on PATH")
def test_every_table_of_a_run_compiles_and_fits_the_line(full, tmp_path):
    tables = "\\clearpage\n".join(one.read_text("utf-8") for one in full.tables.glob("*.tex"))
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    (tmp_path / "all.tex").write_text(f"{preamble}\n{tables}\\end{{document}}", "utf-8")
    command = ["pdflatex", "-draftmode", "-interaction=nonstopmode", "-halt-on-error", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stdout[-600:]
    assert "Overfull" not in done.stdout
