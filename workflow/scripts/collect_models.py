import shutil
from pathlib import Path

from ebmsum.pipeline.job import logged
from ebmsum.pipeline.training import FULL

with logged(snakemake.log):
    shutil.copyfile(snakemake.input.piboso, snakemake.output.piboso)
    for folder, shipped in zip(snakemake.input.models, snakemake.output.models, strict=True):
        shutil.copyfile(Path(folder, FULL), shipped)
