from ebmsum.pipeline.items import Asked
from ebmsum.pipeline.job import logged, open_files
from ebmsum.pipeline.training import answers
from ebmsum.records import read_shards, write_records
from ebmsum.systems.registry import SYSTEMS

with logged(snakemake.log):
    system = SYSTEMS[snakemake.wildcards.system.partition("@")[0]]
    files, items = open_files(snakemake.input), read_shards(snakemake.input.asked, Asked)
    write_records(snakemake.output[0], answers(system, snakemake.params.settings, files, items))
