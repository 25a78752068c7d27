"""Writing the page and its tables."""

from pathlib import Path

from jinja2 import Environment, PackageLoader

from ebmsum.report.blocks import Table
from ebmsum.report.exports import as_latex, as_tsv
from ebmsum.report.run import open_run
from ebmsum.report.scores import scores_section


def write_report(inputs: list[Path], page: Path, tables: Path) -> None:
    """Show the result files `inputs` as one `page`, and put each table in the folder `tables`."""
    tables.mkdir(parents=True, exist_ok=True)
    shown = []
    for results in open_run(inputs).datasets:
        for table in scores_section(results).blocks:
            if isinstance(table, Table):
                name = f"{results.name}-{table.name}-{table.split}"
                (tables / f"{name}.tsv").write_text(as_tsv(table), "utf-8")
                (tables / f"{name}.tex").write_text(as_latex(table), "utf-8")
                shown.append((name, as_tsv(table)))
    templates = Environment(loader=PackageLoader("ebmsum.report"), autoescape=True)
    templates.get_template("report.html").stream(tables=shown).dump(str(page), "utf-8")
