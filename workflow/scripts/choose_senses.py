from pathlib import Path

from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.job import logged
from ebmsum.records import read_records, write_records
from ebmsum.similarity.pipeline import senses
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    settings, wordnet = (
        snakemake.params.settings["signatures"],
        WordNet(Path(snakemake.input.wordnet)),
    )
    # Aligned in pairs, a sentence has no senses of its own: compare_signatures aligns them.
    tagged = (
        read_records(snakemake.input.tagged, TaggedItem) if settings["alignment"] != "pair" else ()
    )
    write_records(snakemake.output[0], (senses(item, wordnet, settings) for item in tagged))
