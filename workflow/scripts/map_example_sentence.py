from pathlib import Path

import yaml

from ebmsum.bundle import LISTS
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.pipeline.job import logged
from ebmsum.records import write_json

with logged(snakemake.log):
    sentence = yaml.safe_load((LISTS / "published.yaml").read_bytes())["shafieibavani"]["table2"][
        "sentence"
    ]
    settings = snakemake.params.settings["concepts"] | {"generic_types": []}
    mapper = ConceptMapper(Path(snakemake.input.concepts), settings)
    write_json(snakemake.output[0], mapper.map_texts([sentence])[0])
