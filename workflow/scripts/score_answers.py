from ebmsum.pipeline.grading import grade
from ebmsum.pipeline.job import logged
from ebmsum.records import write_records

with logged(snakemake.log):
    graded = grade(snakemake.wildcards.task, snakemake.input.summaries, snakemake.input.questions)
    write_records(snakemake.output[0], graded)
