from pathlib import Path

from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.illustration import illustration
from ebmsum.pipeline.job import logged
from ebmsum.records import read_shards, write_json
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    wordnet, model = (
        WordNet(Path(snakemake.input.wordnet)),
        LanguageModel(Path(snakemake.input.pos_lm)),
    )
    tagged = read_shards(snakemake.input.tagged, TaggedItem)
    clusters = read_shards(snakemake.input.clusters, list[list[int]])
    settings = snakemake.params.settings["compression"]
    write_json(
        snakemake.output[0],
        illustration(zip(tagged, clusters, strict=True), wordnet, model, settings),
    )
