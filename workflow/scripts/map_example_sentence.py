from pathlib import Path

from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.pipeline.job import logged
from ebmsum.records import write_json
from ebmsum.report.published import SHAFIEIBAVANI

with logged(snakemake.log):
    settings = snakemake.params.settings["concepts"] | {"generic_types": [], "min_score": 0}
    mapper = ConceptMapper(Path(snakemake.input.concepts), settings)
    write_json(snakemake.output[0], mapper.map_texts([SHAFIEIBAVANI["table2"]["sentence"]])[0])
