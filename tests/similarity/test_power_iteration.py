import networkx as nx
import numpy as np
import pytest

from ebmsum.knowledge.graph import Graph
from ebmsum.similarity.power_iteration import personalized_pageranks


def as_graph(network):
    labels = np.array([b"%04d" % node for node in range(len(network))])
    return Graph.from_edges(labels, *np.array(network.edges).T)


@pytest.mark.parametrize(("iterations", "error"), [(200, 1e-11), (30, 2 * 0.85**30)])
@pytest.mark.parametrize("seeds", [[0], [3, 17, 99]])
def test_equals_networkx_on_a_directed_graph_with_dangling_nodes(seeds, iterations, error):
    network = nx.gnm_random_graph(120, 260, seed=1, directed=True)
    assert any(degree == 0 for _, degree in network.out_degree)
    expected = nx.pagerank(network, 0.85, dict.fromkeys(seeds, 1), max_iter=1000, tol=1e-15)
    (found,) = personalized_pageranks(as_graph(network), [seeds], 0.15, iterations)
    assert np.abs(found - [expected[node] for node in range(120)]).sum() < error
    assert found.sum() == pytest.approx(1)


def test_two_steps_by_hand_return_dangling_mass_to_the_seed():
    (found,) = personalized_pageranks(as_graph(nx.DiGraph([(0, 1)])), [[0]], 0.2, 2)
    assert found == pytest.approx([0.2 + 0.8 * 0.8, 0.8 * 0.2])


def test_a_vector_does_not_depend_on_its_batch():
    graph = as_graph(nx.gnm_random_graph(120, 400, seed=2, directed=True))
    (alone,) = personalized_pageranks(graph, [[5, 6]], 0.15, 30)
    _, empty, among = personalized_pageranks(graph, [[1], [], [5, 6]], 0.15, 30)
    assert alone.tobytes() == among.tobytes()
    assert not empty.any()
