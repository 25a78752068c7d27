"""Chinese Whispers over the relevant sentences (ShafieiBavani et al. 2016, Eq. 6)."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.similarity.ranking import Ranked

Clusters = tuple[tuple[int, ...], ...]
"""Groups of positions in `TaggedItem.sentences`."""


def cluster(matrix: NDArray, ranking: Sequence[Ranked], settings: Settings) -> Clusters:
    """Partition the ranked sentences; clusters and their members keep the ranking's order.

    `matrix` is the one that was ranked, with the question first.
    """
    sentences = [ranked.sentence for ranked in ranking]
    if not settings["enabled"]:
        return tuple((sentence,) for sentence in sentences)
    rows = np.array(sentences, np.intp) + 1
    weights = sparsified(matrix[np.ix_(rows, rows)], settings["neighbours"])
    members: dict[int, list[int]] = {}
    for sentence, label in zip(sentences, chinese_whispers(weights, settings["seed"]), strict=True):
        members.setdefault(label, []).append(sentence)
    return tuple(map(tuple, members.values()))


def sparsified(similarities: NDArray, neighbours: int) -> NDArray[np.float64]:
    """Only the edges that are among the `neighbours` heaviest of either of their ends."""
    weights = similarities.astype(np.float64)
    np.fill_diagonal(weights, 0)
    nearest = np.argsort(-weights, axis=1, kind="stable")[:, :neighbours]
    kept = np.zeros(weights.shape, bool)
    np.put_along_axis(kept, nearest, True, axis=1)
    return weights * (kept | kept.T)


def chinese_whispers(weights: NDArray[np.float64], seed: int) -> list[int]:
    """Each node's class in an undirected graph, once a whole round changes none (Eq. 6).

    A node moves only to a strictly heavier class. That raises the weight inside classes, so the
    rounds end.
    """
    edges = [[(other, row.item(other)) for other in row.nonzero()[0].tolist()] for row in weights]
    classes = list(range(len(weights)))
    # `random()` is the one stream that Python promises to keep across versions.
    generator = random.Random(seed)
    changed = True
    while changed:
        changed = False
        for node in sorted(range(len(classes)), key=lambda _: generator.random()):
            votes = {classes[node]: 0.0}
            for other, weight in edges[node]:
                votes[classes[other]] = votes.get(classes[other], 0.0) + weight
            heaviest = max(votes, key=votes.__getitem__)
            changed |= heaviest != classes[node]
            classes[node] = heaviest
    return classes
