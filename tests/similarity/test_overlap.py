import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.similarity.overlap import paired_overlaps, weighted_overlaps
from ebmsum.similarity.signatures import Signatures

RANKINGS = st.lists(st.integers(0, 40), unique=True, max_size=25)


def packed(rankings):
    return Signatures.of([np.array(ranking, np.uint32) for ranking in rankings])


def equation_3(first, second):
    shared = set(first) & set(second)
    total = sum(1 / (first.index(node) + second.index(node) + 2) for node in shared)
    return total / sum(1 / (2 * i) for i in range(1, len(shared) + 1)) if shared else 0


def test_overlap_by_hand():
    matrix = weighted_overlaps(packed([[7, 8, 9], [9, 7, 5], [1]]))
    assert matrix[0, 1] == pytest.approx((1 / 3 + 1 / 4) / (1 / 2 + 1 / 4))
    assert matrix[0, 2] == 0


@given(st.lists(RANKINGS, max_size=6))
def test_every_pair_follows_equation_3(rankings):
    expected = [equation_3(first, second) for first in rankings for second in rankings]
    assert weighted_overlaps(packed(rankings)).ravel() == pytest.approx(expected, abs=1e-6)


@given(st.lists(st.tuples(RANKINGS, RANKINGS), max_size=4))
def test_paired_overlaps_follow_equation_3(pairs):
    found = paired_overlaps(packed([ranking for pair in pairs for ranking in pair]))
    assert found == pytest.approx([equation_3(*pair) for pair in pairs], abs=1e-6)


def test_a_pair_scores_the_same_bits_alone_and_among_many():
    random = np.random.default_rng(0)
    rankings = [random.permutation(900)[:500] for _ in range(70)]
    matrix = weighted_overlaps(packed(rankings))
    assert (matrix == matrix.T).all()
    assert (matrix.diagonal() == 1).all()
    for first, second in [(0, 1), (3, 69), (31, 32), (64, 65)]:
        alone = weighted_overlaps(packed([rankings[first], rankings[second]]))
        assert matrix[first, second] == alone[0, 1]


def test_ranks_beyond_two_bytes_do_not_wrap():
    matrix = weighted_overlaps(packed([[69_999], range(70_000)]))
    assert matrix[0, 1] == pytest.approx(2 / 70_001)
