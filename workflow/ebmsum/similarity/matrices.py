"""An item's Weighted Overlaps on each graph, and their mix (ShafieiBavani et al. 2016, Eq. 4)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Settings


@dataclass(frozen=True, eq=False)
class Overlaps:
    """Two symmetric matrices over the question and the sentences, the question first."""

    wordnet: NDArray[np.float32]
    umls: NDArray[np.float32]


def mix(overlaps: Overlaps, settings: Settings) -> NDArray[np.float64]:
    """Eq. 4, with ones on the diagonal.

    A graph has no say on a pair of which one text has no signature there; the other graph then
    takes its weight. Finding no concept in a sentence does not show that it is unrelated.
    """
    total, weights = np.zeros((2, *overlaps.wordnet.shape))
    for share, overlap in ((settings["mu"], overlaps.umls), (1 - settings["mu"], overlaps.wordnet)):
        signed = overlap.diagonal() > 0
        weight = float(share) * np.outer(signed, signed)
        total += weight * overlap
        weights += weight
    matrix = np.divide(total, weights, out=total, where=weights > 0)
    np.fill_diagonal(matrix, 1)
    return matrix
