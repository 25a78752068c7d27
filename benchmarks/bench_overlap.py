"""Weighted Overlap of all pairs of WordNet signatures against vectorised NumPy.

`small` is one matrix for each question, and `large` one matrix over all their sentences.
"""

from collections.abc import Iterator

import numpy as np
from benchmarks import sample_seeds as sample
from benchmarks.timing import Setting, Timing, seconds
from numpy.typing import NDArray

from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.overlap import weighted_overlaps
from ebmsum.similarity.pipeline import wordnet_signatures
from ebmsum.similarity.signatures import Signatures

_QUESTIONS = 20
_LARGE = 800  # sentences


def _numpy(signatures: Signatures) -> NDArray[np.float32]:
    """Each signature against all later ones at once, through a table of ranks by node."""
    count = len(signatures)
    rows = np.split(signatures.ranked.astype(np.intp), signatures.offsets[1:-1])
    ranks = np.arange(1, max(map(len, rows)) + 1, dtype=np.float32)
    best = np.append(1, np.cumsum(0.5 / ranks))
    table = np.full((len(signatures.nodes), count), np.inf, np.float32)
    for column, nodes in enumerate(rows):
        table[nodes, column] = ranks[: len(nodes)]
    matrix = np.zeros((count, count), np.float32)
    for row, nodes in enumerate(rows):
        terms = table[nodes, row:]
        terms += ranks[: len(nodes), None]
        np.reciprocal(terms, out=terms)
        shared = (terms > 0).sum(axis=0, dtype=np.int32)
        matrix[row, row:] = matrix[row:, row] = terms.sum(axis=0) / best[shared]
    return matrix


def _compare(size: str, items: list[Signatures]) -> Timing:
    theirs: list[NDArray] = []
    peer_s = seconds(lambda: theirs.extend(map(_numpy, items)), repeats=1)
    for signatures, matrix in zip(items, theirs, strict=True):
        np.testing.assert_allclose(weighted_overlaps(signatures), matrix, atol=1e-4)
    ours_s = seconds(lambda: list(map(weighted_overlaps, items)))
    return Timing("overlap", size, "NumPy, vectorised", ours_s, peer_s)


def run(setting: Setting) -> Iterator[Timing]:
    wordnet = WordNet(setting.files["wordnet"])
    items = sample.sense_seeds(sample.tagged_items(setting.ebm, setting.files, _QUESTIONS), wordnet)
    together = [[seeds for item in items for seeds in item][:_LARGE]]
    for size, seeds in (("small", items), ("large", together)):
        yield _compare(size, [wordnet_signatures(one, wordnet, sample.SETTINGS) for one in seeds])
