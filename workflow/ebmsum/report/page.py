"""Writing the page and its tables."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ebmsum.report.blocks import Block, Browser, Figure, Section, Table
from ebmsum.report.cells import INVENTED
from ebmsum.report.dataset import data_section
from ebmsum.report.experiments import experiments_section
from ebmsum.report.exports import as_latex, as_tsv
from ebmsum.report.questions import questions_section
from ebmsum.report.rendering import TEMPLATES
from ebmsum.report.run import EXAMPLE, Results, Run, open_run
from ebmsum.report.sarker import sarker_section
from ebmsum.report.scores import scores_section
from ebmsum.report.settings import variants_section, versions_section
from ebmsum.report.shafieibavani import shafieibavani_section
from ebmsum.report.summary import summary_section

# Named here, and not in the template, so that the rule reruns when one of them changes.
_PARTS = {
    "macros": "blocks.html",
    "style": "report.css",
    "scripts": ["switches.js", "questions.js"],
}


def write_report(inputs: list[Path], page: Path, tables: Path) -> None:
    """Show the result files `inputs` as one `page`, and put each table in the folder `tables`."""
    run = open_run(inputs)
    datasets = [(results, list(_sections(run, results))) for results in run.datasets]
    versions = versions_section(run)
    tables.mkdir(parents=True, exist_ok=True)
    for section in (*(section for _, sections in datasets for section in sections), versions):
        for table in section.blocks:
            if isinstance(table, Table):
                (tables / f"{table.name}.tsv").write_bytes(as_tsv(table).encode())
                (tables / f"{table.name}.tex").write_bytes(as_latex(table).encode())
    stream = TEMPLATES.get_template("report.html").stream(
        datasets=datasets, versions=versions, cautions={EXAMPLE: INVENTED}, **_PARTS
    )
    stream.dump(str(page), "utf-8")


def _sections(run: Run, results: Results) -> Iterator[Section]:
    """ShafieiBavani's tables and the experiments are made for the main dataset only."""
    main = results.name == run.main_dataset
    sections = [
        summary_section(run, results),
        *([scores_section(run, results)] if results.splits else []),
        variants_section(run, results),
        *([shafieibavani_section(run, results)] if main else []),
        sarker_section(run, results),
        *([experiments_section(results)] if main else []),
        questions_section(results),
        data_section(results),
    ]
    for section in sections:
        if section.blocks:
            yield replace(section, blocks=[_placed(one, results.name) for one in section.blocks])


def _placed(block: Block, dataset: str) -> Block:
    """A table's name gains its dataset and split, and all that shows the example is marked."""
    if isinstance(block, Table):
        block = replace(block, name="-".join(filter(None, (dataset, block.name, block.split))))
    if dataset == EXAMPLE and isinstance(block, Table | Figure | Browser):
        block = replace(block, caution=INVENTED)
    return block
