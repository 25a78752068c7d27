from ebmsum.downloads import receipt
from ebmsum.pipeline.job import logged
from ebmsum.records import write_json

with logged(snakemake.log):
    name = snakemake.params.download["name"]
    write_json(snakemake.output[0], receipt(name, snakemake.params.settings["resources"][name]))
