"""Mean scores, paired comparisons and their 95% bootstrap intervals.

The items of one record share abstracts and wording, so records are resampled, not items.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.evaluation.scoring import ItemScore
from ebmsum.evaluation.splits import SPLITS, TRAINING_SPLITS, split_of

REPORTED_SPLITS: Mapping[str, tuple[str, ...]] = {
    **{split: (split,) for split in SPLITS},
    "+".join(TRAINING_SPLITS): TRAINING_SPLITS,
    "all": SPLITS,
}
_DECIMALS = 6
_BLOCK_CELLS = 1 << 21
_split_of = cache(split_of)

Scores = Mapping[tuple[str, str], Sequence[ItemScore]]
"""Item scores by task and system."""

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Cell:
    """What a row of any of the tables is about."""

    task: str
    split: str
    system: str
    metric: str


@dataclass(frozen=True)
class ScoreRow(Cell):
    """A row of `scores.tsv`. `n` counts items, or labelled sentences for `findings_share`."""

    mean: float
    low: float
    high: float
    n: int


@dataclass(frozen=True)
class ComparisonRow(Cell):
    """A system against a baseline on the same items. There is no ratio to a baseline of zero."""

    baseline: str
    difference: float
    difference_low: float
    difference_high: float
    ratio: float | None
    ratio_low: float | None
    ratio_high: float | None
    p: float
    n: int


@dataclass(frozen=True)
class DeviationRow(Cell):
    """A metric's standard deviation over items (ShafieiBavani et al. 2016, Table 5)."""

    deviation: float
    n: int


def score_rows(scores: Scores, evaluation: Settings) -> Iterator[ScoreRow]:
    """Every mean with its interval. A split or metric with nothing to count has no row."""
    for task, split, system, items in _groups(scores):
        metrics, totals = _record_totals(items)
        means, resampled = _means(totals.sum(axis=0)), _bootstrap(totals, evaluation)
        for column, metric in enumerate(metrics):
            if n := int(totals[:, 1, column].sum()):
                estimate = _estimate(means[column], resampled[:, column])
                yield ScoreRow(task, split, system, metric, *estimate, n)


def comparison_rows(scores: Scores, baseline: str, evaluation: Settings) -> Iterator[ComparisonRow]:
    """Every other system against `baseline`, in the tasks that it ran on; `p` is two-sided."""
    for task, split, system, items in _groups(scores):
        others = {item.id: item for item in scores.get((task, baseline), ())}
        shared = [item for item in items if item.id in others]
        if system == baseline or not shared:
            continue
        metrics, totals = _record_totals(shared)
        both = np.stack([totals, _record_totals([others[item.id] for item in shared])[1]], axis=1)
        means, resampled = _means(both.sum(axis=0)), _bootstrap(both, evaluation)
        for column, metric in enumerate(metrics):
            (ours, theirs), draws = means[:, column], resampled[:, :, column]
            draws = draws[np.isfinite(draws).all(axis=1)]
            if not len(draws):
                continue
            differences, divisible = draws[:, 0] - draws[:, 1], draws[draws[:, 1] > 0]
            ratio, low, high = (
                _estimate(ours / theirs, divisible[:, 0] / divisible[:, 1])
                if theirs
                else (None, None, None)
            )
            # One record resamples only to itself, which is no evidence of a difference.
            p = _p_value(differences) if len(totals) > 1 else 1.0
            difference = _estimate(ours - theirs, differences)
            yield ComparisonRow(
                task, split, system, metric, baseline, *difference, ratio, low, high, p, len(shared)
            )


def deviation_rows(scores: Scores) -> Iterator[DeviationRow]:
    """The sample standard deviation of each ROUGE metric, where there are two items or more."""
    for task, split, system, items in _groups(scores):
        for metric in items[0].metrics if len(items) > 1 else ():
            deviation = np.std([item.metrics[metric] for item in items], ddof=1)
            yield DeviationRow(task, split, system, metric, _rounded(deviation), len(items))


def _groups(scores: Scores) -> Iterator[tuple[str, str, str, list[ItemScore]]]:
    for (task, system), items in scores.items():
        ordered = sorted(items, key=lambda item: (item.record, item.id))
        for split, parts in REPORTED_SPLITS.items():
            if kept := [item for item in ordered if _split_of(item.record) in parts]:
                yield task, split, system, kept


def _record_totals(items: Sequence[ItemScore]) -> tuple[list[str], Floats]:
    """The metrics, and for each record their sums (`[:, 0]`) and counts (`[:, 1]`)."""
    rouges = list(items[0].metrics)
    ones = [1] * len(rouges)
    values = [
        [
            [*(item.metrics[metric] for metric in rouges), item.findings, item.words],
            [*ones, item.labelled, 1],
        ]
        for item in items
    ]
    _, starts = np.unique([item.record for item in items], return_index=True)
    totals = np.add.reduceat(np.array(values, np.float64), np.sort(starts))
    return [*rouges, "findings_share", "words"], totals


def _means(totals: Floats) -> Floats:
    with np.errstate(invalid="ignore"):
        return totals[..., 0, :] / totals[..., 1, :]


def _bootstrap(totals: Floats, evaluation: Settings) -> Floats:
    """The means of each resample of the records, which are the first axis."""
    flat = totals.reshape(len(totals), -1)
    # Not BLAS, whose sums differ in the last bit with the number of threads.
    sums = [np.einsum("br,rc->bc", draws, flat) for draws in _draws(len(totals), evaluation)]
    return _means(np.concatenate(sums).reshape(-1, *totals.shape[1:]))


def _draws(records: int, evaluation: Settings) -> Iterable[Floats]:
    """Blocks of how often each resample holds each record."""
    generator = np.random.default_rng(evaluation["seed"])
    step = max(1, _BLOCK_CELLS // records)
    for done in range(0, evaluation["resamples"], step):
        count = min(step, evaluation["resamples"] - done)
        cells = generator.integers(records, size=(count, records))
        cells += records * np.arange(count)[:, None]
        yield np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(float)


def _estimate(mean: float, resampled: Floats) -> tuple[float, float, float]:
    defined = resampled[np.isfinite(resampled)]
    low, high = np.quantile(defined, (0.025, 0.975)) if len(defined) else (mean, mean)
    return _rounded(mean), _rounded(low), _rounded(high)


def _p_value(differences: Floats) -> float:
    rarer = min((differences <= 0).sum(), (differences >= 0).sum())
    return _rounded(min(1, 2 * (rarer + 1) / (len(differences) + 1)))


def _rounded(value: float | np.floating) -> float:
    return round(float(value), _DECIMALS)
