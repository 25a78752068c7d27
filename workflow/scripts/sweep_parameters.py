from pathlib import Path

from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.documents.question import Question
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.job import logged
from ebmsum.pipeline.stages import read_overlaps
from ebmsum.pipeline.sweeps import sweep
from ebmsum.records import read_records, write_records
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    graded = sweep(
        read_records(snakemake.input.questions, Question),
        read_records(snakemake.input.tagged, TaggedItem),
        read_overlaps(snakemake.input.on_wordnet, snakemake.input.on_umls),
        WordNet(Path(snakemake.input.wordnet)),
        LanguageModel(Path(snakemake.input.pos_lm)),
        snakemake.params.settings,
    )
    write_records(snakemake.output[0], graded)
