"""Sarker, Mollá and Paris 2012: statistics of the best extracts, and the scores that use them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

from ebmsum.evaluation.extracts import EXTRACT_SIZE as SLOTS
from ebmsum.evidence.piboso import LABELS
from ebmsum.text.term_counts import term_counts, unit_vectors

POSITION_BINS = 10
_SUMMED = ("position", "length", "pips", "pdps")

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]


@dataclass(frozen=True)
class Profile:
    """For each sentence of one abstract, its number of words and its likeliest PIBOSO type."""

    lengths: Integers
    types: Integers

    @property
    def bins(self) -> Integers:
        """Each sentence's tenth of the abstract, by the share of sentences before it."""
        count = len(self.lengths)
        return POSITION_BINS * np.arange(count) // count


@dataclass(frozen=True)
class Statistics:
    """Counts of the best extracts' sentences by slot, and of all sentences, with their words."""

    positions: Floats
    best_types: Floats
    all_types: Floats
    words: Floats


def gather(abstracts: Sequence[tuple[Profile, Sequence[int]]]) -> Statistics:
    """The statistics of abstracts, each given with the indices of its best extract.

    Every count starts at 1, so that a type that was never seen divides nothing by zero.
    """
    positions, best_types = np.ones((SLOTS, POSITION_BINS)), np.ones((SLOTS, len(LABELS)))
    all_types, words = np.ones(len(LABELS)), 0
    for profile, best in abstracts:
        # An abstract of three sentences or fewer offered no choice to learn from.
        if len(profile.lengths) > SLOTS:
            positions[range(SLOTS), profile.bins[list(best)]] += 1
            best_types[range(SLOTS), profile.types[list(best)]] += 1
            all_types += np.bincount(profile.types, minlength=len(LABELS))
            words += int(profile.lengths.sum())
    return Statistics(positions, best_types, all_types, np.array(words, np.float64))


def sentence_scores(profile: Profile, statistics: Statistics, by_slot: bool) -> Floats:
    """Position, length, PIPS and PDPS, each for every slot and sentence.

    Without `by_slot`, all slots share one position histogram and PDPS is zero.
    """
    best = _shares(statistics.best_types.sum(axis=0))
    positions = statistics.positions if by_slot else statistics.positions.sum(axis=0)
    mean_length = statistics.words / statistics.all_types.sum()
    scores = np.zeros((len(_SUMMED), SLOTS, len(profile.lengths)))
    scores[0] = _shares(positions)[..., profile.bins]
    scores[1] = (profile.lengths - mean_length) / profile.lengths.sum()
    scores[2] = _normalised(best / _shares(statistics.all_types))[profile.types]
    if by_slot:
        scores[3] = _normalised(_shares(statistics.best_types) / best)[:, profile.types]
    return scores


def tf_idf(bags: Sequence[Sequence[str]]) -> csr_array:
    """Unit vectors of bags of terms, each bag counting as one document."""
    counts, terms = term_counts(bags)
    spread = np.bincount(counts.indices, minlength=len(terms))
    return unit_vectors(counts, 1 + np.log(len(bags) / spread))


def fill_slots(
    profile: Profile, scores: Floats, vectors: csr_array, weights: Mapping[str, ArrayLike]
) -> Iterator[Integers]:
    """For one slot after another, the sentence with the highest Edmundsonian sum.

    `vectors` are the question's and then the sentences'. Each weight may be an array, to try many
    settings at once; each result has one index per setting. Slots after the third score as it does.
    """
    weight = {name: np.reshape(values, (-1, 1)) for name, values in weights.items()}
    sentences = vectors[1:].T.tocsr()
    cosine = (vectors[:1] @ sentences).toarray()
    # Of equal sums the first is taken, so the longest sentences go first.
    longest = np.argsort(-profile.lengths, kind="stable")
    redundancy = np.zeros((len(weight["mmr"]), len(longest)))
    taken = np.zeros(redundancy.shape, bool)
    for slot in range(len(longest)):
        mmr = weight["relevance"] * cosine - (1 - weight["relevance"]) * redundancy
        sums = weight["mmr"] * (mmr if slot else cosine)
        for name, score in zip(_SUMMED, scores[:, min(slot, SLOTS - 1)], strict=True):
            sums += weight[name] * score
        sums[taken] = -np.inf
        chosen = longest[sums[:, longest].argmax(axis=1)]
        yield chosen
        taken[np.arange(len(chosen)), chosen] = True
        distinct, places = np.unique(chosen, return_inverse=True)
        redundancy = np.maximum(redundancy, (vectors[distinct + 1] @ sentences).toarray()[places])


def _shares(counts: Floats) -> Floats:
    return counts / counts.sum(axis=-1, keepdims=True)


def _normalised(ratios: Floats) -> Floats:
    """Scaled to sum to 1. As bare ratios, which reach 3, they would drown position and length."""
    return ratios / ratios.sum()
