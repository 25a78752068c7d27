from ebmsum.evaluation import tables
from ebmsum.pipeline.grading import Graded, by_system
from ebmsum.pipeline.job import logged
from ebmsum.records import read_shards, write_table

with logged(snakemake.log):
    settings, output = snakemake.params.settings["evaluation"], snakemake.output
    scores = by_system(read_shards(snakemake.input.scores, Graded))
    comparisons = (
        row
        for baseline in snakemake.params.baselines
        for row in tables.comparison_rows(scores, baseline, settings)
    )
    write_table(output.scores, tables.ScoreRow, tables.score_rows(scores, settings))
    write_table(output.comparisons, tables.ComparisonRow, comparisons)
    write_table(output.deviations, tables.DeviationRow, tables.deviation_rows(scores))
