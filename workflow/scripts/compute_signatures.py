from pathlib import Path

from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.mention import Mention
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.job import logged
from ebmsum.records import read_records
from ebmsum.similarity.pipeline import umls_signatures, wordnet_signatures
from ebmsum.similarity.storage import write_signatures

with logged(snakemake.log):
    settings = snakemake.params.settings["signatures"]
    wordnet = WordNet(Path(snakemake.input.wordnet))
    senses = read_records(snakemake.input.senses, list[tuple[int, ...]])
    write_signatures(
        snakemake.output.wordnet, (wordnet_signatures(item, wordnet, settings) for item in senses)
    )
    graph = Graph.open(Path(snakemake.input.umls_graph))
    mentions = read_records(snakemake.input.mentions, list[list[Mention]])
    concepts = ([[mention.concept for mention in text] for text in item] for item in mentions)
    write_signatures(
        snakemake.output.umls, (umls_signatures(item, graph, settings) for item in concepts)
    )
