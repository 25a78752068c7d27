from ebmsum.documents.question import Question
from ebmsum.evaluation.tasks import scorable_examples
from ebmsum.pipeline.job import logged, open_files
from ebmsum.records import read_shards, write_json
from ebmsum.systems.sarker_tuning import tune

with logged(snakemake.log):
    examples = scorable_examples(read_shards(snakemake.input.questions, Question), "abstract")
    tuning = tune(snakemake.params.settings, open_files(snakemake.input), examples)
    write_json(snakemake.output[0], tuning)
