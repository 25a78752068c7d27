"""One cluster's word graph as plain values, for drawing the paper's Figure 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from ebmsum.compression.fusion import candidates, cluster_graph
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.reranking import choose
from ebmsum.config import Settings
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.text.tagging import Tokens


@dataclass(frozen=True)
class Sketch:
    """Nodes are places in `labels`, of which 0 is the start and 1 the end."""

    labels: tuple[str, ...]
    edges: tuple[tuple[int, int, float], ...]
    """From, to and Eq. 7's weight: the lighter, the more salient."""
    walks: tuple[tuple[int, ...], ...]
    """The nodes of each source sentence."""
    path: tuple[int, ...]
    """The paper's choice; it and `text` are empty if no path passed the filters."""
    text: str


def sketch(
    cluster: Sequence[Tokens], wordnet: WordNet, model: LanguageModel, settings: Settings
) -> Sketch:
    """The graph of a cluster's sentences, and the path chosen through it."""
    graph = cluster_graph(cluster, wordnet, settings)
    chosen = choose(candidates(graph, model, settings), settings["eta"])
    return Sketch(
        tuple(map(graph.label, range(len(graph.nodes)))),
        tuple((node, *edge) for node, out in enumerate(graph.edges) for edge in out.items()),
        tuple(map(tuple, graph.walks)),
        chosen.path if chosen else (),
        chosen.text if chosen else "",
    )
