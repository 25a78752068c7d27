from pathlib import Path

from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.metamap import MetaMapOutput
from ebmsum.pipeline.job import logged
from ebmsum.records import read_records, write_records
from ebmsum.text.analysis import TaggedItem

with logged(snakemake.log):
    settings = snakemake.params.settings
    if settings["metamap"]:
        mapper = MetaMapOutput(Path(settings["metamap"]), settings["concepts"])
    else:
        mapper = ConceptMapper(Path(snakemake.input.concepts), settings["concepts"])
    tagged = read_records(snakemake.input.tagged, TaggedItem)
    write_records(snakemake.output[0], map(mapper.map_item, tagged))
