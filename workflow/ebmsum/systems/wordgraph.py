"""The summariser of ShafieiBavani et al. 2016, with every stage run in memory."""

from collections.abc import Callable
from typing import NamedTuple

from ebmsum.compression.assembly import assemble
from ebmsum.compression.clusters import compress
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.shortlist import shortlisted
from ebmsum.config import Config
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.clustering import Clusters, cluster
from ebmsum.similarity.matrices import mix
from ebmsum.similarity.pipeline import overlaps
from ebmsum.similarity.ranking import Ranked, rank
from ebmsum.systems.summariser import Answer, Files, Item, Summariser
from ebmsum.text.analysis import TaggedItem, tag_item
from ebmsum.text.tagging import open_tagger


class Clustered(NamedTuple):
    """An item as compression receives it."""

    tagged: TaggedItem
    ranking: tuple[Ranked, ...]
    clusters: Clusters


def load(config: Config, files: Files, guarded: bool) -> Summariser:
    """`wordgraph` if `guarded`, else `wordgraph-paper`."""
    clustered = clusterer(config, files)
    wordnet, model = WordNet(files["wordnet"]), LanguageModel(files["pos_lm"])

    def summarise(item: Item) -> Answer:
        tagged, ranking, clusters = clustered(item)
        compressions = compress(tagged, clusters, wordnet, model, config["compression"])
        return assemble(item, compressions, ranking, config["budget"], guarded)

    return summarise


def clusterer(config: Config, files: Files) -> Callable[[Item], Clustered]:
    """The stages before compression (Eq. 1 to 6)."""
    tagger = open_tagger(files["tagger"])
    mapper = ConceptMapper(files["concepts"], config["concepts"])
    wordnet, umls_graph = WordNet(files["wordnet"]), Graph.open(files["umls_graph"])

    def clustered(item: Item) -> Clustered:
        tagged = tag_item(shortlisted(item), tagger)
        concepts = [[mention.concept for mention in own] for own in mapper.map_item(tagged)]
        both = overlaps(tagged, concepts, wordnet, umls_graph, config["signatures"])
        matrix = mix(both, config["similarity"])
        ranking = rank(matrix, config["ranking"])
        return Clustered(tagged, ranking, cluster(matrix, ranking, config["clustering"]))

    return clustered
