"""The 50 shortest paths of word graphs, beside NetworkX's `shortest_simple_paths`.

A `small` graph is one abstract's sentences, about a cluster's size; a `large` one is a question's.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

import networkx as nx
import numpy as np
from benchmarks.sample_items import sample_examples
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.compression.paths import Edges, Path, shortest_paths
from ebmsum.compression.word_graph import END, START, word_graph
from ebmsum.compression.words import words_of
from ebmsum.config import default_config
from ebmsum.text.analysis import tag_item
from ebmsum.text.tagging import open_tagger

COUNT = default_config()["compression"]["paths"]


def run(setting: Setting) -> Iterator[Timing]:
    tagger = open_tagger(setting.files["tagger"])
    for size, task, count in (("small", "abstract", 50), ("large", "question", 15)):
        items = (tag_item(one.item, tagger) for one in sample_examples(setting, task, count))
        tables = [word_graph(list(map(words_of, item.tokens[1:]))).edges for item in items]
        graphs = list(map(_digraph, tables))
        for graph, *both in zip(graphs, _ours(tables), _theirs(graphs), strict=True):
            costs = ([nx.path_weight(graph, path, "weight") for path in paths] for paths in both)
            np.testing.assert_allclose(*costs)
        times = seconds(partial(_ours, tables)), seconds(partial(_theirs, graphs), 2)
        yield Timing("paths", size, "NetworkX", *times)


def _digraph(edges: Edges) -> nx.DiGraph:
    graph = nx.DiGraph()
    graph.add_weighted_edges_from((i, *edge) for i, out in enumerate(edges) for edge in out.items())
    return graph


def _ours(tables: Sequence[Edges]) -> list[list[Path]]:
    return [shortest_paths(edges, START, END, COUNT) for edges in tables]


def _theirs(graphs: Sequence[nx.DiGraph]) -> list[list[list[int]]]:
    searches = (nx.shortest_simple_paths(graph, START, END, "weight") for graph in graphs)
    return [list(islice(search, COUNT)) for search in searches]
