"""Personalized PageRank near one seed, by forward push (Andersen, Chung and Lang 2006)."""

from functools import lru_cache

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ebmsum.knowledge.graph import Graph

Walk = tuple[NDArray[np.uint32], NDArray[np.float32]]
"""Distinct nodes and the positive mass on each."""


class Pusher:
    """Walks on one graph, at a cost that depends on the tolerance and not on the graph's size."""

    def __init__(self, graph: Graph, restart: float, tolerance: float) -> None:
        self._graph, self._restart, self._tolerance = graph, restart, tolerance
        self._residual = np.zeros(len(graph), np.float32)
        self._mass = np.zeros(len(graph), np.float32)
        self._queue = np.empty(int(1 / (restart * tolerance)) + 2, np.uint32)
        self._seen = np.empty(len(graph) + 1, np.uint32)
        self.walk = lru_cache(8192)(self._walk)

    def _walk(self, seed: int) -> Walk:
        g = self._graph
        return _push(
            g.offsets,
            g.targets,
            seed,
            self._restart,
            self._tolerance,
            self._residual,
            self._mass,
            self._seen,
        )

    def mixed(self, seeds) -> Walk:
        walks = [self.walk(seed) for seed in seeds]
        return _summed(
            np.concatenate([w[0] for w in walks]), np.concatenate([w[1] for w in walks]), self._mass
        )


@njit(cache=True)
def _summed(nodes, masses, scratch):
    distinct = np.empty(len(nodes) + 1, np.uint32)
    count = 0
    for at in range(len(nodes)):
        node = nodes[at]
        distinct[count] = node
        count += scratch[node] == 0
        scratch[node] += masses[at]
    total = np.empty(count, np.float32)
    for at in range(count):
        total[at] = scratch[distinct[at]]
        scratch[distinct[at]] = 0
    return distinct[:count], total


@njit(cache=True, error_model="numpy")
def _push(offsets, targets, seed, restart, tolerance, residual, mass, seen):
    seen[0], count = seed, 1
    residual[seed] = 1
    pushed = True
    while pushed:
        pushed = False
        at = 0
        while at < count:
            node = seen[at]
            at += 1
            amount = residual[node]
            if amount < tolerance:
                continue
            first, last = offsets[node], offsets[node + 1]
            if amount < tolerance * (last - first):
                continue
            pushed = True
            mass[node] += amount
            residual[node] = 1e-30
            share = np.float32((1 - restart) * amount / (last - first))
            for target in targets[first:last]:
                seen[count] = target
                count += residual[target] == 0
                residual[target] += share
    nodes = seen[:count].copy()
    masses = np.empty(count, np.float32)
    for at, node in enumerate(nodes):
        masses[at] = restart * (mass[node] + residual[node])
        mass[node] = residual[node] = 0
    return nodes, masses
