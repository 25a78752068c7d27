import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.similarity.clustering import chinese_whispers, cluster, sparsified
from ebmsum.similarity.ranking import Ranked

SETTINGS = {"enabled": True, "neighbours": 2, "seed": 0}


def ranking(*sentences):
    return [Ranked(sentence, 1.0, 0.5) for sentence in sentences]


def two_topics():
    """A question and six sentences, of which the even ones are alike, and the odd ones."""
    parity = np.arange(7) % 2
    return np.where(parity[:, None] == parity, 0.5, 0.4)


@pytest.mark.parametrize("seed", range(5))
def test_two_topics_in_a_complete_graph_become_two_clusters_in_ranking_order(seed):
    clusters = cluster(two_topics(), ranking(3, 0, 4, 1, 2, 5), SETTINGS | {"seed": seed})
    assert clusters == ((3, 1, 5), (0, 4, 2))


def test_switched_off_each_sentence_stands_alone():
    assert cluster(two_topics(), ranking(4, 2), SETTINGS | {"enabled": False}) == ((4,), (2,))


def test_sentences_with_nothing_in_common_stay_apart():
    assert cluster(np.eye(4), ranking(2, 0), SETTINGS) == ((2,), (0,))
    assert cluster(np.eye(1), ranking(), SETTINGS) == ()


def test_an_edge_stays_if_either_end_wants_it():
    matrix = np.array([[1, 0.9, 0.2], [0.9, 1, 0.3], [0.2, 0.3, 1]])
    assert sparsified(matrix, 1).tolist() == [[0, 0.9, 0], [0.9, 0, 0.3], [0, 0.3, 0]]


@given(st.integers(1, 25), st.integers(0, 99), st.integers(1, 6))
def test_every_node_ends_in_its_heaviest_class_the_same_way_each_time(size, seed, neighbours):
    upper = np.triu(np.random.default_rng(seed).integers(0, 4, (size, size)), 1)
    weights = sparsified(upper + upper.T, neighbours)
    classes = chinese_whispers(weights, seed)
    assert classes == chinese_whispers(weights, seed)
    for node, own in enumerate(classes):
        votes = np.bincount(classes, weights[node])
        assert votes[own] == votes.max()
