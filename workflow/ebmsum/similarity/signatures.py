"""Semantic signatures: a graph's nodes in order of Personalized PageRank (Eq. 1 and 2)."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.knowledge.graph import Graph
from ebmsum.similarity.push import Approximation, Walk, Walker

_walker = lru_cache(2)(Walker)  # one for each graph, so that items share their seeds' walks


@dataclass(frozen=True, eq=False)
class Signatures:
    """Signature `i` is `nodes[ranked[offsets[i]:offsets[i+1]]]`, likeliest node first.

    Eq. 3 needs only ranks, so the probabilities are not kept. `nodes` holds each node that occurs
    once, which usually lets `ranked` take two bytes an entry.
    """

    nodes: NDArray[np.uint32]
    offsets: NDArray[np.int64]
    ranked: NDArray[np.unsignedinteger]

    @classmethod
    def of(cls, rankings: Sequence[NDArray[np.uint32]]) -> Signatures:
        """Pack lists of distinct nodes."""
        offsets = np.cumsum([0, *map(len, rankings)], dtype=np.int64)
        entries = np.concatenate([np.empty(0, np.uint32), *rankings])
        nodes, ranked = _renumbered(entries, int(entries.max(initial=0)) + 1)
        return cls(nodes, offsets, ranked.astype(np.min_scalar_type(len(nodes))))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> NDArray[np.uint32]:
        return self.nodes[self.ranked[self.offsets[index] : self.offsets[index + 1]]]


def sign(
    graph: Graph,
    seed_sets: Iterable[Iterable[int]],
    restart: float,
    approximation: Approximation,
    settings: Settings,
) -> Signatures:
    """The signature of each set of seeds, by the `method` in `settings`.

    `approximation` is that of the fast method. A seed beyond the graph's last node is a node
    without edges, and ranks first. No seeds give an empty signature.
    """
    sets = [sorted(set(map(int, seeds))) for seeds in seed_sets]
    inside = [tuple(seeds[: bisect_left(seeds, len(graph))]) for seeds in sets]
    distinct = [seeds for seeds in dict.fromkeys(inside) if seeds]
    if settings["method"] == "exact":
        walks = _exact_walks(graph, distinct, restart, settings["iterations"])
    else:
        walks = map(_walker(graph, restart, approximation).from_seeds, distinct)
    dimensions = settings["dimensions"]
    rankings = {(): np.empty(0, np.uint32)} | {
        seeds: strongest(walk, dimensions) for seeds, walk in zip(distinct, walks, strict=True)
    }
    return Signatures.of(
        [
            np.concatenate([np.array(seeds[len(known) :], np.uint32), rankings[known]])[:dimensions]
            for seeds, known in zip(sets, inside, strict=True)
        ]
    )


def strongest(walk: Walk, dimensions: int) -> NDArray[np.uint32]:
    """The nodes with the most mass, in falling order; of equals, the lower node comes first."""
    keys = _sort_keys(*walk)
    if len(keys) > dimensions:
        keys.partition(dimensions)
        keys = keys[:dimensions]
    keys.sort()
    return keys.astype(np.uint32)


def _exact_walks(
    graph: Graph, seed_sets: Sequence[Sequence[int]], restart: float, iterations: int
) -> Iterator[Walk]:
    from ebmsum.similarity.power_iteration import personalized_pageranks

    for pagerank in personalized_pageranks(graph, seed_sets, restart, iterations):
        # Single precision also evens out the rounding noise between nodes that are truly tied.
        masses = pagerank.astype(np.float32)
        reached = np.flatnonzero(masses)
        yield reached.astype(np.uint32), masses[reached]


@njit(cache=True)
def _sort_keys(nodes: NDArray[np.uint32], masses: NDArray[np.float32]) -> NDArray[np.int64]:
    """One integer per node, for NumPy's vectorised sort: positive floats order as their bits do."""
    bits = masses.view(np.int32)
    keys = np.empty(len(nodes), np.int64)
    for at in range(len(nodes)):
        keys[at] = -np.int64(bits[at]) << 32 | np.int64(nodes[at])
    return keys


@njit(cache=True)
def _renumbered(
    entries: NDArray[np.uint32], limit: int
) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """`np.unique` with its inverse, in order of first appearance and without a sort."""
    numbers = np.zeros(limit, np.uint32)
    nodes = np.empty(len(entries) + 1, np.uint32)
    inverse = np.empty(len(entries), np.uint32)
    count = 0
    for at, node in enumerate(entries):
        new = numbers[node] == 0
        nodes[count] = node
        count += new
        numbers[node] += new * count
        inverse[at] = numbers[node] - 1
    return nodes[:count].copy(), inverse
