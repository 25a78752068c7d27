import shutil
from pathlib import Path

from ebmsum.bundle import MODELS
from ebmsum.evidence.piboso import train
from ebmsum.pipeline.job import logged

with logged(snakemake.log):
    if folder := snakemake.params.settings["training"]["piboso"]:
        train(Path(folder), Path(snakemake.output[0]))
    else:
        shutil.copyfile(MODELS / "piboso.npz", snakemake.output[0])
