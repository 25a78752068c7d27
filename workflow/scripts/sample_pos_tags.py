from pathlib import Path

from ebmsum.compression.tag_corpus import SHIPPED_PARTS, tag_corpus
from ebmsum.pipeline.job import logged, open_files
from ebmsum.pipeline.validation import required_path
from ebmsum.text.tagging import open_tagger

with logged(snakemake.log):
    texts = required_path(snakemake.params.settings, "training.lm_text")
    tagger = open_tagger(open_files(snakemake.input)["tagger"])
    tag_corpus([texts], tagger, Path(snakemake.output[0]), parts=SHIPPED_PARTS)
