from pathlib import Path

from ebmsum.compression.clusters import compress
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.job import logged
from ebmsum.records import read_records, write_records
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    wordnet, model = (
        WordNet(Path(snakemake.input.wordnet)),
        LanguageModel(Path(snakemake.input.pos_lm)),
    )
    tagged = read_records(snakemake.input.tagged, TaggedItem)
    clusters = read_records(snakemake.input.clusters, list[list[int]])
    compressions = (
        compress(item, groups, wordnet, model, snakemake.params.settings["compression"])
        for item, groups in zip(tagged, clusters, strict=True)
    )
    write_records(snakemake.output[0], compressions)
