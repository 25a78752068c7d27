from itertools import islice, pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.compression.paths import shortest_paths

NODES = st.integers(0, 6)
WEIGHTS = st.sampled_from([0.1, 0.25, 1.0, 2.0]) | st.floats(0.01, 5)


@given(st.lists(st.dictionaries(NODES, WEIGHTS, min_size=1), min_size=7, max_size=7))
def test_costs_equal_those_of_yens_method(edges):
    graph = nx.DiGraph()
    graph.add_weighted_edges_from((i, j, w) for i, out in enumerate(edges) for j, w in out.items())
    peer = nx.shortest_simple_paths(graph, 0, 1, "weight") if nx.has_path(graph, 0, 1) else ()
    paths = shortest_paths(edges, 0, 1, 20)
    assert [sum(edges[i][j] for i, j in pairwise(path)) for path in paths] == pytest.approx(
        [nx.path_weight(graph, path, "weight") for path in islice(peer, 20)]
    )
    assert len(set(paths)) == len(paths)
    assert all(len(set(path)) == len(path) for path in paths)


def test_the_search_ends_in_a_maze_of_dead_ends():
    # Every way out of the clique leads through node 2, which the path has already used.
    clique = dict.fromkeys(range(2, 40), 1.0)
    edges = [{2: 1.0}, {}, {**clique, 1: 1.0}, *[clique] * 37]
    assert shortest_paths(edges, 0, 1, 5) == [(0, 2, 1)]
