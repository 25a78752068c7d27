import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.knowledge.graph import Graph
from ebmsum.similarity.power_iteration import personalized_pageranks
from ebmsum.similarity.push import Approximation, Walker, push
from ebmsum.similarity.signatures import Signatures, sign, strongest

METHODS = pytest.mark.parametrize("method", ["fast", "exact"])


def as_graph(size, edges):
    labels = np.array([b"%06d" % node for node in range(size)])
    return Graph.from_edges(labels, *np.array(edges, np.int32).reshape(-1, 2).T)


def both_ways(network):
    return as_graph(len(network), list(network.to_directed().edges))


def signed(graph, seed_sets, method, dimensions=5000, restart=0.15, reach=5000):
    settings = {"method": method, "dimensions": dimensions, "iterations": 30}
    signatures = sign(graph, seed_sets, restart, Approximation(reach, 0.5), settings)
    return [signatures[index].tolist() for index in range(len(signatures))]


def dense(walk, size):
    vector = np.zeros(size)
    vector[walk[0]] = walk[1]
    return vector


@given(
    st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=40),
    st.sets(st.integers(0, 11), min_size=1),
)
def test_summed_pushes_are_pagerank_up_to_a_factor_on_any_small_graph(edges, seeds):
    graph = as_graph(12, edges)
    found = dense(Walker(graph, 0.15, Approximation(100, 0.5)).from_seeds(sorted(seeds)), 12)
    (expected,) = personalized_pageranks(graph, [sorted(seeds)], 0.15, 150)
    assert found / found.sum() == pytest.approx(expected, abs=1e-5)
    assert ((found > 0) == (expected > 0)).all()


def test_a_push_that_stops_early_is_a_lower_bound_and_accounts_for_the_rest():
    graph = both_ways(nx.barabasi_albert_graph(3000, 3, seed=0))
    walk, unplaced = push(graph, 2999, 0.15, 200)
    (exact,) = personalized_pageranks(graph, [[2999]], 0.15, 150)
    assert 200 <= len(walk[0]) < 3000
    assert (dense(walk, 3000) <= exact + 1e-7).all()
    assert walk[1].sum() + unplaced == pytest.approx(1, abs=1e-5)


def test_a_seed_beside_a_huge_hub_still_fills_its_signature():
    leaves = np.arange(1, 200_000)
    spokes = np.column_stack([leaves * 0, leaves])
    star = as_graph(200_000, np.vstack([spokes, spokes[:, ::-1]]))
    assert signed(star, [[7]], "fast", dimensions=50) == signed(star, [[7]], "exact", dimensions=50)


def test_distant_hubs_enter_a_fast_signature_as_they_do_an_exact_one():
    graph = both_ways(nx.barabasi_albert_graph(20_000, 4, seed=0))
    hubs = set(np.argsort(np.diff(graph.offsets))[-10:].tolist())
    assert not hubs <= set(push(graph, 19_999, 0.15, 100)[0][0].tolist())
    for method in ("fast", "exact"):
        assert hubs <= set(signed(graph, [[19_999]], method, dimensions=500, reach=100)[0])


@METHODS
def test_edges_are_followed_only_forwards(method):
    assert signed(as_graph(4, [(0, 1), (1, 2), (2, 3)]), [[1]], method) == [[1, 2, 3]]


@METHODS
def test_ties_go_to_the_lower_node_even_at_the_cut(method):
    fan = as_graph(9, [(4, leaf) for leaf in range(9)])
    assert signed(fan, [[4]], method, dimensions=4) == [[4, 0, 1, 2]]


@METHODS
def test_no_seeds_give_an_empty_signature(method):
    assert signed(as_graph(2, [(0, 1)]), [[], [0], []], method) == [[], [0, 1], []]
    assert signed(as_graph(2, [(0, 1)]), [], method) == []


@METHODS
def test_seeds_beyond_the_graph_rank_first(method):
    assert signed(as_graph(2, [(0, 1)]), [[9, 0, 5], [7]], method, 3) == [[5, 9, 0], [7]]


@METHODS
def test_a_walk_that_always_restarts_stays_on_its_seeds(method):
    assert signed(both_ways(nx.complete_graph(5)), [[3, 1]], method, restart=1) == [[1, 3]]


def test_a_signature_does_not_depend_on_order_repeats_or_earlier_work():
    network = nx.barabasi_albert_graph(3000, 3, seed=1)
    (cold,) = signed(both_ways(network), [[5, 900, 2000]], "fast", reach=300)
    graph = both_ways(network)
    signed(graph, [[900, 17], [2000]], "fast", reach=300)
    assert signed(graph, [[1], [2000, 5, 900, 5]], "fast", reach=300)[1] == cold


@given(st.lists(st.floats(2**-100, 8, width=32), max_size=60), st.integers(1, 70))
def test_strongest_equals_a_stable_sort(masses, dimensions):
    nodes = np.arange(len(masses), dtype=np.uint32)
    expected = sorted(range(len(masses)), key=lambda node: -masses[node])[:dimensions]
    walk = nodes[::-1].copy(), np.array(masses[::-1], np.float32)
    assert strongest(walk, dimensions).tolist() == expected


@pytest.mark.parametrize(("nodes", "width"), [(60_000, 2), (70_000, 4)])
def test_entries_take_two_bytes_while_the_nodes_allow_it(nodes, width):
    ranking = np.arange(nodes, dtype=np.uint32)[::-1] * 3
    signatures = Signatures.of([ranking, ranking[5:9]])
    assert signatures.ranked.itemsize == width
    assert (signatures[0] == ranking).all()
    assert (signatures[1] == ranking[5:9]).all()
