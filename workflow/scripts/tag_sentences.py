from ebmsum.compression.shortlist import shortlisted
from ebmsum.pipeline.items import read_items
from ebmsum.pipeline.job import logged, open_files
from ebmsum.records import write_records
from ebmsum.text.analysis import tag_item
from ebmsum.text.tagging import open_tagger

with logged(snakemake.log):
    tagger = open_tagger(open_files(snakemake.input)["tagger"])
    items = read_items([snakemake.input.asked])
    write_records(snakemake.output[0], (tag_item(shortlisted(item), tagger) for item in items))
