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
    ranked, offsets, best = unpacked(signatures)
    width = np.uint16 if len(best) <= 1 << 16 else np.uint32
    return _all_pairs(ranked, offsets, best, np.zeros((len(signatures.nodes), _BLOCK), width))


def paired_overlaps(signatures: Signatures) -> NDArray[np.float32]:
    """Eq. 3 for signatures 0 and 1, for 2 and 3, and so on."""
    ranks = np.full(len(signatures.nodes), np.inf, np.float32)
    return _adjacent_pairs(*unpacked(signatures), ranks)


def unpacked(
    signatures: Signatures,
) -> tuple[NDArray[np.uint32], NDArray[np.int64], NDArray[np.float32]]:
    """`ranked` and `offsets` in the one form that kernels compile for, and Eq. 3's denominator.

    That is given for each size of H, and is 1 for an empty H, whose numerator is 0.
    """
    longest = np.diff(signatures.offsets).max(initial=0)
    best = np.ones(longest + 1, np.float32)
    np.cumsum(1 / np.arange(2, 2 * longest + 1, 2, dtype=np.float32), out=best[1:])
    return signatures.ranked.astype(np.uint32), signatures.offsets.copy(), best


@njit(cache=True, error_model="numpy")
def _all_pairs(
    ranked: NDArray[np.uint32],
    offsets: NDArray[np.int64],
    best: NDArray[np.float32],
    ranks: NDArray[np.unsignedinteger],
) -> NDArray[np.float32]:
    """`ranks` is all zero, with a row for each node and a column for each signature of a block."""
    count, block = len(offsets) - 1, ranks.shape[1]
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
    ranked: NDArray[np.uint32],
    offsets: NDArray[np.int64],
    best: NDArray[np.float32],
    ranks: NDArray[np.float32],
) -> NDArray[np.float32]:
    overlaps = np.zeros(len(offsets) // 2, np.float32)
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
        for node in second:
            ranks[node] = np.inf
    return overlaps
