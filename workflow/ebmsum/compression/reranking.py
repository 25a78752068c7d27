"""Choosing among a cluster's candidate compressions (ShafieiBavani et al. 2016, Eq. 10)."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Candidate:
    """A path through the word graph. Nothing in it depends on η."""

    text: str
    path: tuple[int, ...]
    sources: tuple[int, ...]
    """The sentences that it was fused from, by their place in the cluster, in order of use."""
    key_score: float | None
    """Eq. 8, where lower is better; None if the path holds no key phrase."""
    lm_score: float
    """Eq. 9, where higher is better."""


def final_scores(candidates: Sequence[Candidate], eta: float) -> list[float]:
    """Eq. 10, with both parts scaled so that the best candidate has 1 and the worst 0."""
    keys = _scaled([None if one.key_score is None else -one.key_score for one in candidates])
    fluencies = _scaled([one.lm_score for one in candidates])
    return [eta * key + (1 - eta) * lm for key, lm in zip(keys, fluencies, strict=True)]


def reranked(candidates: Sequence[Candidate], eta: float) -> list[Candidate]:
    """Best first; of equals, the one that came first."""
    scores = final_scores(candidates, eta)
    return [candidates[at] for at in sorted(range(len(scores)), key=lambda at: -scores[at])]


def choose(candidates: Sequence[Candidate], eta: float) -> Candidate | None:
    """The paper's compression of a cluster, if any path passed the filters."""
    return next(iter(reranked(candidates, eta)), None)


def _scaled(values: Sequence[float | None]) -> list[float]:
    known = [value for value in values if value is not None]
    low, high = min(known, default=0.0), max(known, default=0.0)
    return [
        0.0 if value is None else (value - low) / (high - low) if high > low else 1.0
        for value in values
    ]
