"""Interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998), as `lmplz` estimates it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebmsum.compression.ngram_counts import BITS, START, Counts, Integers, run_starts

Floats = NDArray[np.float64]

MAX_NGRAMS = 1_000_000
"""Every compression job reads the model as text, at about a million n-grams a second."""
LOWEST_PRUNED_ORDER = 3

# So few tags exist that the low orders have no rare n-grams to estimate discounts from.
_FALLBACK_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)
_ROWS_AT_ONCE = 1 << 20
_DIGIT = (1 << BITS) - 1


class Ngrams(NamedTuple):
    """One order of a back-off model: packed n-grams, P(last tag | the others), back-off weights."""

    keys: Integers
    probabilities: Floats
    backoffs: Floats


@dataclass(frozen=True)
class Model:
    """`orders[n - 1]` holds the n-grams; those seen `threshold` times or fewer were pruned."""

    tags: list[str]
    orders: list[Ngrams]
    threshold: int


class _Table(NamedTuple):
    keys: Integers
    seen: NDArray[np.uint32]
    adjusted: NDArray[np.uint32]


def estimate(tags: list[str], counts: Counts, order: int, max_ngrams: int = MAX_NGRAMS) -> Model:
    """The model of `counts`, pruned at the lowest count that leaves at most `max_ngrams`."""
    tables = _tables(counts, order)
    threshold = _threshold(tables, max_ngrams)
    orders = [_unigrams(tables.pop(0), len(tags))]
    for n in range(2, order + 1):
        pruned_at = threshold if n >= LOWEST_PRUNED_ORDER else 0
        orders.append(_interpolated(tables.pop(0), n, orders[-1], pruned_at))
    return Model(tags, orders, threshold)


def digits(keys: Integers, n: int) -> Integers:
    """The tag numbers of packed n-grams, one n-gram a row, in reading order."""
    return (keys[:, None] >> BITS * np.arange(n)) & _DIGIT


def _tables(counts: Counts, order: int) -> list[_Table]:
    """Each order's n-grams. Below the top, the adjusted count is that of distinct tags before."""
    keys = counts.keys
    seen = adjusted = counts.counts.astype(np.uint32)
    tables = []
    for _ in range(order - 1):
        suffixes = keys >> BITS
        unpadded = suffixes & _DIGIT != START
        tables.append(_Table(keys[unpadded], seen[unpadded], adjusted[unpadded]))
        starts = run_starts(suffixes)
        keys, seen = suffixes[starts], np.add.reduceat(seen, starts, dtype=np.uint32)
        extensions = np.diff(starts, append=len(suffixes)).astype(np.uint32)
        adjusted = np.where(keys & _DIGIT == START, seen, extensions)
    return [_Table(keys, seen, adjusted), *reversed(tables)]


def _threshold(tables: list[_Table], max_ngrams: int) -> int:
    prunable = [table.seen for table in tables[LOWEST_PRUNED_ORDER - 1 :]]
    room = max(0, max_ngrams - sum(len(table.keys) for table in tables[: LOWEST_PRUNED_ORDER - 1]))
    if sum(map(len, prunable)) <= room:
        return 0
    repeated = np.concatenate([seen[seen > 1] for seen in prunable])
    return 1 if len(repeated) <= room else int(np.sort(repeated)[-room - 1])


def _discounts(adjusted: NDArray[np.uint32]) -> Floats:
    """What is taken from counts of 0, 1, 2 and more (Chen and Goodman 1998, Eq. 26)."""
    occurring = np.array([np.count_nonzero(adjusted == count) for count in range(1, 5)])
    if occurring[:3].all():
        ratio = occurring[0] / (occurring[0] + 2 * occurring[1])
        count = np.arange(1, 4)
        discounts = count - (count + 1) * ratio * occurring[1:] / occurring[:3]
        if (discounts > 0).all():
            return np.concatenate(([0.0], discounts))
    return np.array(_FALLBACK_DISCOUNTS)


def _unigrams(table: _Table, size: int) -> Ngrams:
    adjusted = np.zeros(size, np.uint32)
    adjusted[table.keys] = table.adjusted
    taken = _discounts(adjusted)[np.minimum(adjusted, 3)]
    probabilities = (adjusted - taken + taken.sum() / (size - 1)) / adjusted.sum()
    # <s> is never predicted; ARPA files list it with a logarithm of 0 or -99.
    probabilities[START] = 1.0
    return Ngrams(np.arange(size), probabilities, np.ones(size))


def _interpolated(table: _Table, n: int, lower: Ngrams, threshold: int) -> Ngrams:
    """The n-grams that survive. Sets the back-off weights of `lower`, which are their contexts."""
    mask = (1 << BITS * (n - 1)) - 1
    totals = np.zeros(len(lower.keys))
    for start in range(0, len(table.keys), _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        wanted = table.keys[part] & mask
        places = np.searchsorted(lower.keys, wanted)
        # A pruned context has no surviving n-gram, and needs no total.
        listed = lower.keys.take(places, mode="clip") == wanted
        totals += np.bincount(places[listed], table.adjusted[part][listed], len(totals))

    kept = np.flatnonzero(table.seen > threshold)
    keys, adjusted = table.keys[kept], table.adjusted[kept]
    contexts = np.searchsorted(lower.keys, keys & mask)
    own = (adjusted - _discounts(table.adjusted)[np.minimum(adjusted, 3)]) / totals[contexts]
    lower.backoffs[:] = 1 - np.bincount(contexts, own, len(lower.keys))
    shorter = lower.probabilities[np.searchsorted(lower.keys, keys >> BITS)]
    return Ngrams(keys, own + lower.backoffs[contexts] * shorter, np.ones(len(keys)))
