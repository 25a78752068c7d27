"""A table as TSV, for programs and spreadsheets, and as LaTeX, for papers."""

import csv
import io
import re

from ebmsum.presentation.escaping import one_line, sheet_cell
from ebmsum.report.blocks import Cell, Marked, Number, Table

# pdfLaTeX has no text glyph for these, which are common in abstracts and in our titles.
_MATH = {
    **{"α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "η": "eta"},
    **{"κ": "kappa", "λ": "lambda", "μ": "mu", "χ": "chi", "Δ": "Delta"},
    **{"≤": "leq", "≥": "geq", "≈": "approx"},
}
_LATEX = str.maketrans(
    {
        **{character: f"\\{character}" for character in "&%$#_{}"},
        # After a row's closing \\, LaTeX would read these as its options.
        **{character: f"{{{character}}}" for character in "[]*"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        **{character: f"$\\{name}$" for character, name in _MATH.items()},
        "−": "$-$",
    }
)
_WRAPPED_WIDTH = 0.55
"""The share of the line that the columns of long text have between them."""


def as_tsv(table: Table) -> str:
    """Figures unrounded, and each bound of an interval and each caution in a column of its own."""
    columns: dict[tuple[int, str], list[object]] = {}
    for at in range(len(table.columns)):
        cells = [_parts(row[at]) for row in table.rows]
        for suffix in dict.fromkeys(("", *(suffix for parts in cells for suffix in parts))):
            header = sheet_cell(table.columns[at] + suffix)
            columns[at, suffix] = [header, *(parts.get(suffix, "") for parts in cells)]
    caution = [["Caution", *[table.caution] * len(table.rows)]] if table.caution else []
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(zip(*columns.values(), *caution, strict=True))
    return text.getvalue()


def as_latex(table: Table) -> str:
    """A `table` environment that needs booktabs and graphicx, and shrinks to fit the line."""
    caption = f"{table.title}." + (f" {table.caution}." if table.caution else "")
    lines = [
        r"% Needs \usepackage{booktabs,graphicx}",
        r"\begin{table}",
        r"\centering\footnotesize\setlength{\tabcolsep}{4pt}",
        rf"\caption{{{_prose(caption)}}}",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{_alignment(table)}}}",
        r"\toprule",
        " & ".join(map(_heading, table.columns)) + r" \\",
        r"\midrule",
        *(" & ".join(map(_latex_cell, row)) + r" \\" for row in table.rows),
        r"\bottomrule",
        r"\end{tabular}}",
        *([rf"\par\smallskip {_prose(table.note)}"] if table.note else []),
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _parts(cell: Cell) -> dict[str, object]:
    if isinstance(cell, Number):
        figures = zip(("", " low", " high"), (cell.value, *(cell.interval or ())), strict=False)
        return {suffix: round(figure, 6) for suffix, figure in figures}
    if isinstance(cell, Marked):
        return {"": sheet_cell(cell.text), " caution": sheet_cell(cell.mark)}
    return {"": sheet_cell(cell or "")}


def _escaped(text: str) -> str:
    return one_line(text).translate(_LATEX)


def _prose(text: str) -> str:
    return re.sub(r"\\textasciigrave\{\}(.*?)\\textasciigrave\{\}", r"\\texttt{\1}", _escaped(text))


def _heading(text: str) -> str:
    return _stacked([_escaped(line) for line in re.split(r"(?<=,) ", text)], "c")


def _latex_cell(cell: Cell) -> str:
    if isinstance(cell, Number):
        text = rf"\textbf{{{_escaped(cell.text)}}}" if cell.strong else _escaped(cell.text)
        return _stacked([text, rf"{{\tiny {_escaped(cell.range)}}}"], "r") if cell.range else text
    if isinstance(cell, Marked):
        return _stacked([_escaped(cell.text), rf"{{\tiny {_escaped(cell.mark)}}}"], "l")
    return "--" if cell is None else _escaped(cell)


def _stacked(lines: list[str], side: str) -> str:
    body = r"\\".join(lines)
    return rf"\begin{{tabular}}[t]{{@{{}}{side}@{{}}}}{body}\end{{tabular}}" if lines[1:] else body


def _alignment(table: Table) -> str:
    wrapped = table.wrapped
    width = _WRAPPED_WIDTH / max(1, sum(wrapped))
    return "".join(
        rf"p{{{width:.2f}\linewidth}}" if wrap else "r" if numeric else "l"
        for wrap, numeric in zip(wrapped, table.numeric, strict=True)
    )
