from pathlib import Path

from ebmsum.knowledge.metamap import export_sentences
from ebmsum.pipeline.job import logged
from ebmsum.records import read_shards
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    export_sentences(read_shards(snakemake.input.tagged, TaggedItem), Path(snakemake.output[0]))
