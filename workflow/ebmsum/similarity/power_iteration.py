"""Personalized PageRank by power iteration (ShafieiBavani et al. 2016, Eq. 1 and 2)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ebmsum.knowledge.graph import Graph

_BATCH_VALUES = 1 << 22  # 32 MB for each matrix of walks


@lru_cache(2)
def _transitions(graph: Graph) -> tuple[sparse.csc_array, sparse.csr_array]:
    """The matrix M of Eq. 1, and a row that sums the mass on nodes with no way out."""
    degrees = np.diff(graph.offsets)
    shares = np.repeat(1 / np.maximum(degrees, 1), degrees)
    step = sparse.csc_array((shares, graph.targets, graph.offsets), (len(graph), len(graph)))
    return step, sparse.csr_array((degrees == 0).astype(np.float64)[None])


def personalized_pageranks(
    graph: Graph, seed_sets: Sequence[Sequence[int]], restart: float, iterations: int
) -> Iterator[NDArray[np.float64]]:
    """The distribution over all nodes for each set of distinct seeds; all zero for an empty set.

    Mass that reaches a node with no outgoing edge returns to the seeds.
    """
    step, dangling = _transitions(graph)
    width = max(1, _BATCH_VALUES // max(1, len(graph)))
    for first in range(0, len(seed_sets), width):
        batch = seed_sets[first : first + width]
        sizes = np.array([len(seeds) for seeds in batch])
        rows = np.array([seed for seeds in batch for seed in seeds], np.intp)
        columns = np.repeat(np.arange(len(batch)), sizes)
        start = 1 / sizes[columns]
        walks = np.zeros((len(graph), len(batch)))
        walks[rows, columns] = start
        for _ in range(iterations):
            returning = restart + (1 - restart) * (dangling @ walks)[0]
            walks = step @ walks
            walks *= 1 - restart
            walks[rows, columns] += returning[columns] * start
        yield from walks.T
