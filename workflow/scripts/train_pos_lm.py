from pathlib import Path

from ebmsum.compression.pos_training import SHIPPED_TAGS, train
from ebmsum.pipeline.job import logged

with logged(snakemake.log):
    tags = [Path(path) for path in snakemake.input.tags] or [SHIPPED_TAGS]
    train(tags, Path(snakemake.output[0]), snakemake.params.settings["pos_lm"])
