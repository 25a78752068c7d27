from ebmsum.pipeline.job import logged
from ebmsum.pipeline.provenance import provenance
from ebmsum.records import write_json

with logged(snakemake.log):
    write_json(
        snakemake.output[0],
        provenance(snakemake.params.config, snakemake.params.digests, snakemake.input),
    )
