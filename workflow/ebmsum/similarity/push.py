"""Personalized PageRank by forward push, whose cost does not grow with the graph.

A walk is pushed from one seed at a time. PageRank is linear in its seeds, so a text's vector is the
sum of its seeds' walks, and texts share those. Mass that reaches a node with no way out is dropped:
returning it to the seeds would scale the whole sum and change no rank.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ebmsum.knowledge.graph import Graph

_REMEMBERED_NODES = 1 << 25  # in all walks of one graph: 270 MB, or more as walks overshoot
# Marks a node as reached, and is far too small to be pushed or to change a sum.
_TRACE = np.float32(1e-30)
_COARSEST_TOLERANCE = 1e-2
_TIGHTENING = 0.75  # for each sweep: about the rate at which a sweep drains the residual
_FINEST_TOLERANCE = 1e-9  # ends the search where a seed has no more nodes to reach

Walk = tuple[NDArray[np.uint32], NDArray[np.float32]]
"""Distinct nodes and the positive mass on each."""


class Approximation(NamedTuple):
    """How far each seed is followed, and what becomes of the mass that this leaves unplaced."""

    reach: int
    """The fewest nodes that a seed's walk gives mass to."""
    spread: float
    """The part of the unplaced mass that is taken to mix over the whole graph."""


def push(graph: Graph, seed: int, restart: float, reach: int) -> tuple[Walk, float]:
    """A lower bound on one seed's PageRank vector, and the mass that it leaves unplaced.

    A node is pushed while it holds more than a tolerance for each of its edges. Any fixed tolerance
    stops dead beside a large enough hub, so it is tightened until `reach` nodes have mass.
    """
    if restart == 1:  # the kernel would take neighbours that get no mass for ones not yet reached
        return (np.array([seed], np.uint32), np.ones(1, np.float32)), 0.0
    return _push(graph.offsets, graph.targets, seed, restart, reach, *_scratch(len(graph)))


class Walker:
    """Sums of walks on one graph. Remembering a walk changes no result."""

    def __init__(self, graph: Graph, restart: float, approximation: Approximation) -> None:
        reach, self._spread = approximation
        self._size = len(graph)
        self._hubs, self._hub_shares = _hubs(graph, reach)
        remembered = lru_cache(_REMEMBERED_NODES // reach)
        self._push = remembered(lambda seed: push(graph, seed, restart, reach))

    def from_seeds(self, seeds: Sequence[int]) -> Walk:
        """The PageRank vector of one or more distinct seeds, up to a factor."""
        walks, unplaced = zip(*map(self._push, seeds), strict=True)
        # A long walk forgets its start and visits nodes by their degree. That lifts hubs into
        # every exact signature, however far they are from the seeds.
        if spread := self._spread * fsum(unplaced):
            walks += ((self._hubs, spread * self._hub_shares),)
        nodes, masses = map(np.concatenate, zip(*walks, strict=True))
        return _summed(nodes, masses, _scratch(self._size)[0])


def _hubs(graph: Graph, count: int) -> Walk:
    """The nodes that most edges lead to, each with its share of all edges."""
    degrees = _in_degrees(graph.targets, len(graph))
    cut = np.partition(degrees, -count)[-count] if count < len(graph) else 0
    hubs = np.flatnonzero(degrees > cut)
    return hubs.astype(np.uint32), (degrees[hubs] / len(graph.targets)).astype(np.float32)


@lru_cache(4)
def _scratch(size: int) -> tuple[NDArray[np.float32], NDArray[np.uint32], NDArray[np.float32]]:
    """Working space, which each kernel leaves as it found it; they hold the GIL, so may share."""
    return np.zeros(size, np.float32), np.empty(size + 1, np.uint32), np.zeros(size, np.float32)


@njit(cache=True, error_model="numpy")
def _push(
    offsets: NDArray[np.int64],
    targets: NDArray[np.int32],
    seed: int,
    restart: float,
    reach: int,
    residual: NDArray[np.float32],
    reached: NDArray[np.uint32],
    pushed: NDArray[np.float32],
) -> tuple[Walk, float]:
    """`residual` is indexed by node, and `pushed` by position in `reached`."""
    reached[0], count = seed, 1
    residual[seed] = 1
    tolerance = _COARSEST_TOLERANCE
    due = np.empty(0, np.uint32)
    while True:
        if len(due) < count:
            due = np.empty(2 * count, np.uint32)
        # Both lists are written every time and grow only on a hit: a branch would be unpredictable.
        pending = 0
        for at in range(count):
            node = reached[at]
            due[pending] = at
            pending += residual[node] > tolerance * (offsets[node + 1] - offsets[node]) + _TRACE
        for at in due[:pending]:
            node = reached[at]
            amount, first, last = residual[node], offsets[node], offsets[node + 1]
            pushed[at] += amount
            residual[node] = _TRACE
            share = np.float32((1 - restart) * amount / (last - first))
            for edge in range(first, last):
                target = np.uint32(targets[edge])
                reached[count] = target
                count += residual[target] == 0
                residual[target] += share
        if count < reach and tolerance > _FINEST_TOLERANCE:
            tolerance *= _TIGHTENING
        elif not pending:
            break
    masses, left = np.empty(count, np.float32), 0.0
    for at in range(count):
        # A node is sure to keep its restart share of what it has not pushed, too.
        masses[at] = restart * (pushed[at] + residual[reached[at]])
        left += residual[reached[at]]
        pushed[at] = residual[reached[at]] = 0
    # A seed that reaches few nodes is cut off from the rest of the graph.
    return (reached[:count].copy(), masses), (1 - restart) * left if count >= reach else 0.0


@njit(cache=True)
def _in_degrees(targets: NDArray[np.int32], size: int) -> NDArray[np.int32]:
    """`np.bincount`, without its 64-bit copy of all edges."""
    degrees = np.zeros(size, np.int32)
    for target in targets:
        degrees[target] += 1
    return degrees


@njit(cache=True)
def _summed(
    nodes: NDArray[np.uint32], masses: NDArray[np.float32], totals: NDArray[np.float32]
) -> Walk:
    distinct = np.empty(len(nodes) + 1, np.uint32)
    count = 0
    for at, node in enumerate(nodes):
        distinct[count] = node
        count += totals[node] == 0
        totals[node] += masses[at]
    sums = np.empty(count, np.float32)
    for at in range(count):
        sums[at] = totals[distinct[at]]
        totals[distinct[at]] = 0
    return distinct[:count], sums
