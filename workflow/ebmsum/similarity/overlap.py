"""Weighted Overlap of signatures (ShafieiBavani et al. 2016, Eq. 3)."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ebmsum.similarity.signatures import Signatures

# Signatures compared at once. Their ranks of one node lie side by side, so that the inner loop is
# a few vector instructions and each sum is still taken in one fixed order.
_BLOCK = 32


def weighted_overlaps(signatures: Signatures) -> NDArray[np.float32]:
    """Eq. 3 for every pair, from 0 to 1. An empty signature overlaps nothing, not even itself."""
    longest = np.diff(signatures.offsets).max(initial=0)
    ranks = np.zeros((len(signatures.nodes), _BLOCK), np.uint16 if longest < 1 << 16 else np.uint32)
    return _all_pairs(signatures.ranked.astype(np.uint32), np.array(signatures.offsets), ranks)


def paired_overlaps(signatures: Signatures) -> NDArray[np.float32]:
    """Eq. 3 for signatures 0 and 1, for 2 and 3, and so on."""
    ranked = signatures.ranked.astype(np.uint32)
    return _adjacent_pairs(ranked, np.array(signatures.offsets), len(signatures.nodes))


@njit(cache=True)
def best_overlaps(offsets: NDArray[np.int64]) -> NDArray[np.float32]:
    """Eq. 3's denominator for each size of H; 1 for an empty H, whose numerator is 0."""
    longest = np.diff(offsets).max() if len(offsets) > 1 else 0
    best = np.ones(longest + 1, np.float32)
    total = np.float32(0)
    for size in range(1, longest + 1):
        total += np.float32(1) / np.float32(2 * size)
        best[size] = total
    return best


@njit(cache=True, error_model="numpy")
def _all_pairs(
    ranked: NDArray[np.uint32], offsets: NDArray[np.int64], ranks: NDArray[np.unsignedinteger]
) -> NDArray[np.float32]:
    """`ranks` is all zero, with a row for each node and a column for each signature of a block."""
    count, block = len(offsets) - 1, ranks.shape[1]
    best = best_overlaps(offsets)
    overlaps = np.zeros((count, count), np.float32)
    for first in range(0, count, block):
        last = min(first + block, count)
        for column in range(first, last):
            for rank, node in enumerate(ranked[offsets[column] : offsets[column + 1]]):
                ranks[node, column - first] = rank + 1
        for row in range(last):
            sums = np.zeros(block, np.float32)
            shared = np.zeros(block, np.int32)
            for rank, node in enumerate(ranked[offsets[row] : offsets[row + 1]]):
                own = np.float32(rank + 1)
                for lane in range(block):
                    other = np.float32(ranks[node, lane])
                    sums[lane] += np.float32(other > 0) / (own + other)
                    shared[lane] += other > 0
            for column in range(max(row, first), last):
                overlap = min(sums[column - first] / best[shared[column - first]], 1)
                overlaps[row, column] = overlaps[column, row] = overlap
        for column in range(first, last):
            for node in ranked[offsets[column] : offsets[column + 1]]:
                ranks[node, column - first] = 0
    return overlaps


@njit(cache=True, error_model="numpy")
def _adjacent_pairs(
    ranked: NDArray[np.uint32], offsets: NDArray[np.int64], nodes: int
) -> NDArray[np.float32]:
    best = best_overlaps(offsets)
    overlaps = np.zeros(len(offsets) // 2, np.float32)
    ranks = np.full(nodes, np.inf, np.float32)
    for pair in range(len(overlaps)):
        second = ranked[offsets[2 * pair + 1] : offsets[2 * pair + 2]]
        for rank, node in enumerate(second):
            ranks[node] = rank + 1
        total, shared = np.float32(0), 0
        for rank, node in enumerate(ranked[offsets[2 * pair] : offsets[2 * pair + 1]]):
            term = np.float32(1) / (np.float32(rank + 1) + ranks[node])
            total += term
            shared += term > 0
        overlaps[pair] = min(total / best[shared], 1)
        ranks[second] = np.inf
    return overlaps
