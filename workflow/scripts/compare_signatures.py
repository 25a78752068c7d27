from pathlib import Path

from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.job import logged
from ebmsum.records import read_records
from ebmsum.similarity.overlap import weighted_overlaps
from ebmsum.similarity.pipeline import pair_aligned_overlaps
from ebmsum.similarity.storage import read_signatures, write_matrices
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    settings = snakemake.params.settings["signatures"]
    if settings["alignment"] == "pair":
        wordnet = WordNet(Path(snakemake.input.wordnet))
        tagged = read_records(snakemake.input.tagged, TaggedItem)
        on_wordnet = (pair_aligned_overlaps(item, wordnet, settings) for item in tagged)
    else:
        on_wordnet = map(weighted_overlaps, read_signatures(snakemake.input.on_wordnet))
    write_matrices(snakemake.output.wordnet, on_wordnet)
    write_matrices(
        snakemake.output.umls, map(weighted_overlaps, read_signatures(snakemake.input.on_umls))
    )
