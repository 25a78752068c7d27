from ebmsum.compression.assembly import assemble
from ebmsum.compression.statements import Compression
from ebmsum.pipeline.items import read_items
from ebmsum.pipeline.job import logged
from ebmsum.records import read_shards, write_records
from ebmsum.similarity.ranking import Ranked

with logged(snakemake.log):
    budget = snakemake.params.settings["budget"]
    guarded = not snakemake.wildcards.system.startswith("wordgraph-paper")
    stages = zip(
        read_items(snakemake.input.asked),
        read_shards(snakemake.input.compressions, list[Compression]),
        read_shards(snakemake.input.ranking, list[Ranked]),
        strict=True,
    )
    write_records(snakemake.output[0], (assemble(*item, budget, guarded) for item in stages))
