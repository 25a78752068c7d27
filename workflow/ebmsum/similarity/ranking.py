"""Query-biased ranking and filtering of sentences (ShafieiBavani et al. 2016, Eq. 5)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Settings

_CONVERGED = 1e-13
_MOST_STEPS = 1000  # reached only with γ near 0
_DECIMALS = 9  # so that rounding noise cannot order two equal scores


@dataclass(frozen=True)
class Ranked:
    """A sentence by its position in `TaggedItem.sentences`; the best has a score of 1."""

    sentence: int
    score: float
    question_similarity: float


def relevance(matrix: NDArray, gamma: float) -> NDArray[np.float64]:
    """C(S|Q) of Eq. 5 for each sentence; the scores sum to 1.

    `matrix` has the question first and ones on its diagonal. A question that resembles no sentence
    favours all alike.
    """
    matrix = matrix.astype(np.float64)
    to_question = matrix[0, 1:] if matrix[0, 1:].any() else np.ones(len(matrix) - 1)
    bias = to_question / to_question.sum()
    transition = matrix[1:, 1:] / matrix[1:, 1:].sum(axis=0)
    scores = bias
    for _ in range(_MOST_STEPS):
        # Not `@`: the last bits of a BLAS product depend on its number of threads.
        spread = np.einsum("ik,k->i", transition, scores)
        previous, scores = scores, gamma * bias + (1 - gamma) * spread
        if np.abs(scores - previous).sum() < _CONVERGED:
            break
    return scores


def rank(matrix: NDArray, settings: Settings) -> tuple[Ranked, ...]:
    """The sentences that score at least δ times the best, best first, then in source order."""
    if len(matrix) < 2:
        return ()
    scores = relevance(matrix, settings["gamma"])
    scores = (scores / scores.max()).round(_DECIMALS)
    return tuple(
        Ranked(sentence, float(scores[sentence]), float(matrix[0, sentence + 1]))
        for sentence in np.argsort(-scores, kind="stable").tolist()
        if scores[sentence] >= settings["delta"]
    )
