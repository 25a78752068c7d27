from pathlib import Path

from ebmsum.knowledge.open_terminology import write_open_terminology
from ebmsum.pipeline.job import logged, open_files

with logged(snakemake.log):
    source = open_files(snakemake.input)["source"]
    write_open_terminology(source, Path(snakemake.output[0]), snakemake.params.settings["imports"])
