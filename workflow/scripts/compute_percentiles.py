from ebmsum.documents.question import Question
from ebmsum.evaluation.tables import ScoreRow
from ebmsum.evaluation.tasks import scorable_examples
from ebmsum.pipeline.job import logged
from ebmsum.pipeline.standings import standings
from ebmsum.records import read_shards, read_table, write_json

with logged(snakemake.log):
    examples = scorable_examples(read_shards(snakemake.input.questions, Question), "abstract")
    write_json(
        snakemake.output[0], standings(examples, read_table(snakemake.input.scores, ScoreRow))
    )
