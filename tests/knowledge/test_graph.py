import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.knowledge.graph import Graph

LABELS = np.array([b"C1", b"C2", b"C3", b"C5"])


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3))))
def test_edges_keep_their_direction_without_loops_or_repeats(edges):
    graph = Graph.from_edges(LABELS, *np.array(edges, np.int32).reshape(-1, 2).T)
    sources = np.repeat(range(4), np.diff(graph.offsets))
    assert list(zip(sources, graph.targets, strict=True)) == sorted(
        {(source, target) for source, target in edges if source != target}
    )


def test_a_saved_graph_opens_read_only(tmp_path):
    Graph.from_edges(LABELS, np.array([0, 3]), np.array([1, 0])).save(tmp_path)
    graph = Graph.open(tmp_path)
    assert graph.targets.tolist() == [1, 0]
    assert not graph.targets.flags.writeable


def test_unknown_labels_are_left_out():
    graph = Graph.from_edges(LABELS, np.array([0]), np.array([1]))
    assert graph.nodes(["C5", "C4", "C9", "C11", "Cβ", "", "C1"]).tolist() == [3, 0]
    assert graph.nodes([]).tolist() == []
