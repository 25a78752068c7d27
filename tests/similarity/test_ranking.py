import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.similarity.ranking import Ranked, rank, relevance


def similarities(size, seed):
    upper = np.triu(np.random.default_rng(seed).random((size, size)), 1)
    return upper + upper.T + np.eye(size)


@given(st.integers(2, 12), st.integers(0, 99), st.floats(0.05, 1))
def test_relevance_is_pagerank_biased_to_the_question(size, seed, gamma):
    matrix = similarities(size, seed)
    network = nx.from_numpy_array(matrix[1:, 1:], create_using=nx.DiGraph)
    expected = nx.pagerank(network, 1 - gamma, dict(enumerate(matrix[0, 1:])), 2000, 1e-13)
    assert relevance(matrix, gamma) == pytest.approx(list(expected.values()), abs=1e-9)


def test_delta_applies_after_rescaling_to_the_best():
    matrix = np.eye(5)
    matrix[0, 1:] = matrix[1:, 0] = [0.2, 0.4, 0.1, 0.3]
    assert rank(matrix, {"gamma": 0.4, "delta": 0.5}) == (
        Ranked(1, 1.0, 0.4),
        Ranked(3, 0.75, 0.3),
        Ranked(0, 0.5, 0.2),
    )


@pytest.mark.parametrize("gamma", [0, 0.4, 1])
def test_a_question_like_no_sentence_keeps_all_in_source_order(gamma):
    ranking = rank(np.eye(4), {"gamma": gamma, "delta": 1})
    assert [(ranked.sentence, ranked.score) for ranked in ranking] == [(0, 1), (1, 1), (2, 1)]


def test_a_question_alone_has_no_ranking():
    assert rank(np.eye(1), {"gamma": 0.4, "delta": 0.5}) == ()
