from pathlib import Path

from ebmsum.knowledge.cooccurrence import write_links
from ebmsum.pipeline.job import logged
from ebmsum.pipeline.validation import required_path

with logged(snakemake.log):
    settings = snakemake.params.settings
    texts = required_path(settings, "training.lm_text")
    write_links(
        [texts], Path(snakemake.input.concepts), Path(snakemake.output[0]), settings["concepts"]
    )
