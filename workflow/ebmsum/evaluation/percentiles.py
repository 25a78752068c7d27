"""Where a mean score lies among all three-sentence extracts (Sarker et al. 2012)."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebmsum.evaluation.extracts import Extracts
from ebmsum.systems.summariser import Example
from ebmsum.text.sentences import split_documents

BINS = 1000
# Tails lighter than this are cut after each convolution, which keeps the work nearly linear.
_NEGLIGIBLE = 1e-12

Floats = NDArray[np.float64]
_Sum = tuple[int, Floats]
"""A distribution of sums of bin numbers: the lowest sum, and the mass of each from there on."""


@dataclass(frozen=True)
class Histogram:
    """How many of an item's extracts fall into each bin of ROUGE-L, from the bin `first` on."""

    id: str
    record: str
    first: int
    counts: tuple[int, ...]


@dataclass(frozen=True)
class Distribution:
    """The mean score of one extract drawn from each abstract: `mass` at evenly spaced `scores`."""

    scores: Floats
    mass: Floats
    step: float

    def percentile(self, mean: float) -> float:
        """The percentage of such draws that score below `mean`."""
        return float(100 * np.interp(mean, *self._cumulative()))

    def interval(self) -> tuple[float, float]:
        """The scores between which the middle 95% lie."""
        edges, below = self._cumulative()
        low, high = np.interp((0.025, 0.975), below, edges)
        return float(low), float(high)

    def density(self, points: int = 200) -> tuple[list[float], list[float]]:
        """Scores and the probability density at each, for plotting."""
        edges, below = self._cumulative()
        coarse = np.linspace(edges[0], edges[-1], min(points, len(self.mass)) + 1)
        heights = np.diff(np.interp(coarse, edges, below)) / np.diff(coarse)
        return ((coarse[:-1] + coarse[1:]) / 2).tolist(), heights.tolist()

    def _cumulative(self) -> tuple[Floats, Floats]:
        edges = np.append(self.scores, self.scores[-1] + self.step) - self.step / 2
        return edges, np.append(0, np.cumsum(self.mass))


def histogram(example: Example) -> Histogram:
    """The scores of all three-sentence extracts of an item of task `abstract`."""
    texts = [sentence.text for sentence in split_documents(example.item.documents)]
    extracts = Extracts(example.reference, texts or [""])
    counts = np.zeros(BINS, np.int64)
    for block in extracts.every():
        bins = np.minimum((extracts.scores(block) * BINS).astype(int), BINS - 1)
        counts += np.bincount(bins, minlength=BINS)
    first, last = np.flatnonzero(counts)[[0, -1]].tolist()
    return Histogram(
        example.item.id, example.record, first, tuple(counts[first : last + 1].tolist())
    )


def distribution(histograms: Iterable[Histogram]) -> Distribution:
    """The convolution of one or more normalised histograms, in whatever order they come."""
    ordered = sorted(histograms, key=lambda one: one.id)
    sums = [(one.first, np.array(one.counts) / sum(one.counts)) for one in ordered]
    while len(sums) > 1:
        odd = sums[-1:] * (len(sums) % 2)
        sums = [*map(_convolve, sums[::2], sums[1::2], strict=False), *odd]
    lowest, mass = sums[0]
    step = 1 / (BINS * len(ordered))
    return Distribution((lowest + np.arange(len(mass))) * step + 0.5 / BINS, mass, step)


def _convolve(first: _Sum, second: _Sum) -> _Sum:
    length = len(first[1]) + len(second[1]) - 1
    size = 1 << length.bit_length()
    mass = np.fft.irfft(np.fft.rfft(first[1], size) * np.fft.rfft(second[1], size), size)[:length]
    start, last = np.flatnonzero(mass > _NEGLIGIBLE)[[0, -1]].tolist()
    mass = np.maximum(mass[start : last + 1], 0)
    return first[0] + second[0] + start, mass / mass.sum()
