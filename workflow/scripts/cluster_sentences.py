from ebmsum.pipeline.job import logged
from ebmsum.pipeline.stages import read_overlaps
from ebmsum.records import read_records, write_records
from ebmsum.similarity.clustering import cluster
from ebmsum.similarity.matrices import mix
from ebmsum.similarity.ranking import Ranked

with logged(snakemake.log):
    settings = snakemake.params.settings
    overlaps = read_overlaps(snakemake.input.wordnet, snakemake.input.umls)
    rankings = read_records(snakemake.input.ranking, list[Ranked])
    clusters = (
        cluster(mix(item, settings["similarity"]), ranking, settings["clustering"])
        for item, ranking in zip(overlaps, rankings, strict=True)
    )
    write_records(snakemake.output[0], clusters)
