"""Bags of terms as sparse matrices."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy.sparse import csr_array


def term_counts(bags: Sequence[Sequence[str]]) -> tuple[csr_array, list[str]]:
    """How often each bag (a row) holds each term (a column), and the terms by first appearance."""
    tokens = list(chain.from_iterable(bags))
    columns = {term: column for column, term in enumerate(dict.fromkeys(tokens))}
    indices = np.fromiter(map(columns.__getitem__, tokens), np.int32, len(tokens))
    starts = np.cumsum([0, *map(len, bags)], dtype=np.int32)
    counts = csr_array((np.ones(len(tokens)), indices, starts), shape=(len(bags), len(columns)))
    counts.sum_duplicates()
    return counts, list(columns)


def unit_vectors(counts: csr_array, weights: np.ndarray) -> csr_array:
    """Rows of count times the term's weight, scaled to length 1; their products are cosines."""
    values = counts.data * weights[counts.indices]
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    lengths = np.sqrt(np.bincount(rows, values**2))
    lengths[lengths == 0] = 1
    return csr_array((values / lengths[rows], counts.indices, counts.indptr), shape=counts.shape)
