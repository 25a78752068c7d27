from pathlib import Path

from ebmsum.pipeline.job import logged
from ebmsum.report.page import write_report

with logged(snakemake.log):
    write_report(
        [Path(path) for path in snakemake.input],
        Path(snakemake.output.page),
        Path(snakemake.output.tables),
    )
