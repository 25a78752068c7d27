from pathlib import Path

from ebmsum.pipeline.job import logged, open_files
from ebmsum.pipeline.training import train_models
from ebmsum.systems.registry import LEARNERS

with logged(snakemake.log):
    train_models(
        LEARNERS[snakemake.wildcards.model],
        snakemake.params.settings,
        open_files(snakemake.input),
        snakemake.input.questions,
        Path(snakemake.output[0]),
    )
