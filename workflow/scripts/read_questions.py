from ebmsum.documents.question import Question
from ebmsum.evaluation.tasks import TASKS
from ebmsum.pipeline.job import logged
from ebmsum.pipeline.shards import shard_items, shard_questions
from ebmsum.records import read_records, write_records

with logged(snakemake.log):
    source, output = snakemake.params.source, snakemake.output
    kind = snakemake.params.settings["source"]
    write_records(output.questions, shard_questions(source, snakemake.wildcards.shard, kind))
    for task in TASKS:
        write_records(
            output[task], shard_items(source, read_records(output.questions, Question), task)
        )
