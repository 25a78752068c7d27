from pathlib import Path

from ebmsum.compression.tag_corpus import SHIPPED_PARTS, tag_corpus
from ebmsum.errors import EbmsumError
from ebmsum.pipeline.job import logged, open_files
from ebmsum.text.tagging import open_tagger

with logged(snakemake.log):
    texts = snakemake.params.settings["training"]["lm_text"]
    if not texts:
        raise EbmsumError("config: training.lm_text is not set. Name a folder of full texts.")
    tagger = open_tagger(open_files(snakemake.input)["tagger"])
    tag_corpus([Path(texts)], tagger, Path(snakemake.output[0]), parts=SHIPPED_PARTS)
