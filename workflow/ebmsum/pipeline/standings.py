"""Each system's percentile among all three-sentence extracts, split by split."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ebmsum.evaluation.percentiles import distribution, histogram
from ebmsum.evaluation.splits import split_of
from ebmsum.evaluation.tables import REPORTED_SPLITS, ScoreRow
from ebmsum.systems.summariser import Example

# These do not answer with three whole sentences, so no percentile applies to them.
_NOT_EXTRACTS = ("outcomes", "findings", "wordgraph", "wordgraph-paper")


@dataclass(frozen=True)
class Standing:
    """The density of the mean ROUGE-L of random extracts, its middle 95%, and each percentile."""

    split: str
    scores: list[float]
    density: list[float]
    low: float
    high: float
    percentiles: dict[str, float]


def standings(examples: Iterable[Example], scores: Sequence[ScoreRow]) -> list[Standing]:
    """One for each split that has items of task `abstract`."""
    histograms = [histogram(example) for example in examples]
    found = []
    for split, parts in REPORTED_SPLITS.items():
        if own := [one for one in histograms if split_of(one.record) in parts]:
            spread = distribution(own)
            percentiles = {
                row.system: round(spread.percentile(row.mean), 2)
                for row in scores
                if (row.task, row.split, row.metric) == ("abstract", split, "rougeL")
                and row.system.partition("@")[0] not in _NOT_EXTRACTS
            }
            found.append(Standing(split, *spread.density(), *spread.interval(), percentiles))
    return found
