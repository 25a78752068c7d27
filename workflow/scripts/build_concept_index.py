from pathlib import Path

from ebmsum.knowledge.concept_index import build_concept_index
from ebmsum.pipeline.job import logged

with logged(snakemake.log):
    settings = snakemake.params.settings
    release = Path(settings["umls"] or snakemake.input.release)
    build_concept_index(release, Path(snakemake.output[0]), settings["terminology"])
