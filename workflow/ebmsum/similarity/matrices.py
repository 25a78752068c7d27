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
    """Eq. 4, with ones on the diagonal. A text with no concept scores 0 on the terminology."""
    mu = settings["mu"]
    matrix = mu * overlaps.umls.astype(np.float64) + (1 - mu) * overlaps.wordnet.astype(np.float64)
    np.fill_diagonal(matrix, 1)
    return matrix
