from pathlib import Path

from ebmsum.knowledge.umls_graph import build_umls_graph
from ebmsum.pipeline.job import logged

with logged(snakemake.log):
    settings = snakemake.params.settings
    release = Path(settings["umls"] or snakemake.input.release)
    build_umls_graph(release, Path(snakemake.output[0]), settings["terminology"])
