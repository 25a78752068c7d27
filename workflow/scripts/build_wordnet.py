from pathlib import Path

from ebmsum.knowledge.wordnet import build_wordnet
from ebmsum.pipeline.job import logged, open_files

with logged(snakemake.log):
    build_wordnet(open_files(snakemake.input)["source"], Path(snakemake.output[0]))
