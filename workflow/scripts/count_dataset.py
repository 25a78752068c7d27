from ebmsum.documents.question import Question
from ebmsum.pipeline.counts import count
from ebmsum.pipeline.job import logged
from ebmsum.records import read_shards, write_json

with logged(snakemake.log):
    write_json(snakemake.output[0], count(read_shards(snakemake.input.questions, Question)))
