from pathlib import Path

from ebmsum.compression.tag_corpus import tag_corpus
from ebmsum.pipeline.job import logged, open_files
from ebmsum.text.tagging import open_tagger

with logged(snakemake.log):
    tag_corpus(
        map(Path, snakemake.params.settings["pos_lm"]["corpus"]),
        open_tagger(open_files(snakemake.input)["tagger"]),
        Path(snakemake.output[0]),
        part=int(snakemake.params.part),
        parts=snakemake.params.parts,
    )
