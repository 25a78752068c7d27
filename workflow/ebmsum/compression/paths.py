"""The k shortest loop-free paths of a small directed graph."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush

Edges = Sequence[Mapping[int, float]]
Path = tuple[int, ...]

STEPS_PER_PATH = 1_000
"""Bounds the search, which a graph full of cycles can otherwise make exponential."""


def shortest_paths(edges: Edges, start: int, end: int, count: int) -> list[Path]:
    """Up to `count` paths, lightest first; `edges[i][j]` is the positive weight from i to j.

    This is A* with each node's true distance to `end` as its estimate, so it walks straight along
    each path, where Yen's method runs one search for each node of each path. If the bound on steps
    is met, the paths found so far are still the very shortest.
    """
    distance = _distances_to(edges, end)
    if start not in distance:
        return []
    # Each node's successors, by how much longer than the best a path through them is.
    detours = {
        node: sorted(
            (weight + distance[following] - least, following)
            for following, weight in edges[node].items()
            if following in distance
        )
        for node, least in distance.items()
    }
    found: list[Path] = []
    # An entry is a path so far and which of its last node's detours to try next.
    frontier: list[tuple[float, Path, int, float]] = [(0.0, (start,), 0, 0.0)]
    steps = count * STEPS_PER_PATH
    while frontier and len(found) < count and steps > 0:
        total, path, choice, before = heappop(frontier)
        while path[-1] != end:
            steps -= 1
            options = detours[path[-1]]
            if choice + 1 < len(options):
                heappush(frontier, (before + options[choice + 1][0], path, choice + 1, before))
            following = options[choice][1]
            if following in path:
                break
            path, choice, before = (*path, following), 0, total
        else:
            found.append(path)
    return found


def _distances_to(edges: Edges, end: int) -> dict[int, float]:
    incoming: list[list[tuple[int, float]]] = [[] for _ in edges]
    for node, out in enumerate(edges):
        for following, weight in out.items():
            incoming[following].append((node, weight))
    distance: dict[int, float] = {}
    frontier = [(0.0, end)]
    while frontier:
        length, node = heappop(frontier)
        if node not in distance:
            distance[node] = length
            for previous, weight in incoming[node]:
                if previous not in distance:
                    heappush(frontier, (weight + length, previous))
    return distance
