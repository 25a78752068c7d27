from ebmsum.pipeline.job import logged
from ebmsum.pipeline.stages import read_overlaps
from ebmsum.records import write_records
from ebmsum.similarity.matrices import mix
from ebmsum.similarity.ranking import rank

with logged(snakemake.log):
    settings = snakemake.params.settings
    overlaps = read_overlaps(snakemake.input.wordnet, snakemake.input.umls)
    matrices = (mix(item, settings["similarity"]) for item in overlaps)
    write_records(snakemake.output[0], (rank(matrix, settings["ranking"]) for matrix in matrices))
