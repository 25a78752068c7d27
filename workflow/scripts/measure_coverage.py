from pathlib import Path

from ebmsum.evaluation.coverage import Coverage, coverage
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.job import logged
from ebmsum.records import read_shards, write_json
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    # A word is covered by any concept, not only by one that signatures keep.
    settings = snakemake.params.settings["concepts"] | {"min_score": 0, "generic_types": []}
    mapper = ConceptMapper(Path(snakemake.input.concepts), settings)
    wordnet, total = WordNet(Path(snakemake.input.wordnet)), Coverage()
    for item in read_shards(snakemake.input.tagged, TaggedItem):
        total += coverage(item, mapper.map_item(item), wordnet)
    write_json(snakemake.output[0], total.rows())
