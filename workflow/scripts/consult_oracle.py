from ebmsum.documents.question import Question
from ebmsum.evaluation.oracle import summarise
from ebmsum.evaluation.tasks import scorable_examples
from ebmsum.pipeline.job import logged
from ebmsum.records import read_shards, write_records

with logged(snakemake.log):
    budget = snakemake.params.settings["budget"]
    questions = read_shards(snakemake.input.questions, Question)
    examples = scorable_examples(questions, snakemake.wildcards.task)
    write_records(snakemake.output[0], (summarise(example, budget) for example in examples))
