"""Ranked signatures of sentences against SciPy, igraph and scikit-network.

Every timed run of ours opens the graph anew and so starts with no remembered walk. A peer's cost
is the same for every sentence; it is timed on the first few, without its set-up, and scaled.
"""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import igraph
import numpy as np
from benchmarks import sample_seeds as sample
from benchmarks.sample_seeds import RESTART, SETTINGS, Seeds
from benchmarks.timing import Setting, Timing, seconds
from sknetwork.ranking import PageRank

from ebmsum.config import default_config
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.synthetic import write_release
from ebmsum.knowledge.umls_graph import build_umls_graph
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.pipeline import ON_WORDNET, on_terminology
from ebmsum.similarity.push import Approximation
from ebmsum.similarity.signatures import Signatures, sign

_QUESTIONS = 30
_GENERATED_SCALE = 0.03
_MEAN_ERROR = 0.05  # of our overlaps against a peer's

Peer = Callable[[Seeds], Signatures]


def _igraph(graph: Graph) -> Peer:
    edges = np.column_stack(sample.adjacency(graph).nonzero())
    network = igraph.Graph(len(graph), edges, directed=True)
    return lambda seeds: Signatures.of(
        [
            sample.ranked(network.personalized_pagerank(damping=1 - RESTART, reset_vertices=one))
            for one in seeds
        ]
    )


def _scikit_network(graph: Graph) -> Peer:
    matrix = sample.adjacency(graph)
    pagerank = PageRank(1 - RESTART, n_iter=SETTINGS["iterations"])
    return lambda seeds: Signatures.of(
        [sample.ranked(pagerank.fit_predict(matrix, dict.fromkeys(one, 1))) for one in seeds]
    )


def _compare(
    size: str,
    folder: Path,
    items: list[Seeds],
    fast: Approximation,
    peers: dict[str, tuple[Peer, int]],
) -> Iterator[Timing]:
    def ours(seeds: list[Seeds]) -> list[Signatures]:
        graph = Graph.open(folder)
        return [sign(graph, item, RESTART, fast, SETTINGS) for item in seeds]

    ours_s = seconds(lambda: ours(items))
    sentences = [seeds for item in items for seeds in item]
    for name, (peer, count) in peers.items():
        few, theirs = sentences[:count], []
        peer_s = seconds(lambda: theirs.append(peer(few)), repeats=1)  # noqa: B023
        error = np.abs(sample.pair_overlaps(ours([few])) - sample.pair_overlaps(theirs)).mean()
        assert error < _MEAN_ERROR, f"{name}: overlaps differ by {error:.3f} on average"
        yield Timing("signatures", size, name, ours_s, peer_s * len(sentences) / len(few))


def _large_graph(setting: Setting) -> Path:
    if "umls_graph_large" in setting.files:
        return setting.files["umls_graph_large"]
    release, graph = setting.scratch / "signatures-rrf", setting.scratch / "signatures-graph"
    write_release(release, setting.files["rrf"], _GENERATED_SCALE, seed=0)
    build_umls_graph(release, graph, default_config()["terminology"])
    shutil.rmtree(release)
    return graph


def run(setting: Setting) -> Iterator[Timing]:
    items = sample.tagged_items(setting.ebm, setting.files, _QUESTIONS)
    wordnet = WordNet(setting.files["wordnet"])
    peers = {
        "SciPy, batched": (sample.BatchedSciPy(wordnet.graph, 32), 256),
        "igraph": (_igraph(wordnet.graph), 12),
        "scikit-network": (_scikit_network(wordnet.graph), 24),
    }
    seeds = sample.sense_seeds(items, wordnet)
    yield from _compare("small", setting.files["wordnet"], seeds, ON_WORDNET, peers)

    folder = _large_graph(setting)
    graph = Graph.open(folder)
    peers = {"SciPy, batched": (sample.BatchedSciPy(graph, 16), 16)}
    seeds = sample.concept_seeds(items, setting.files["concepts"], graph)
    yield from _compare("large", folder, seeds, on_terminology(graph), peers)
