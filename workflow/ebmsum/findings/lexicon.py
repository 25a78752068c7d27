"""In how many training records each word and word pair occurred, and where."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ebmsum.findings.keys import Keys, places
from ebmsum.findings.network import Floats

# An answer is the reference of task `question` or `snip`, an account that of task `abstract`.
# These columns count the records that have a gram in their sources, there more than twice, in an
# answer, in an account, in the question, and in both the sources and a reference.
SOURCE, REPEATED, ANSWER, ACCOUNT, ASKED, TAKEN, REPEATED_TAKEN, RETOLD = range(8)
# These sum its uses, and in tenths the mean merit of the source sentences that use it.
SOURCE_USES, ANSWER_USES, ACCOUNT_USES, MERIT = range(8, 12)
_COLUMNS = 12


@dataclass(frozen=True)
class Lexicon:
    """Sorted keys, and a row of counts for each; a last row of zeros serves unknown keys.

    In training, `less` holds the counts of the record at hand. Without them it looks as a new
    record will.
    """

    keys: Keys
    counts: NDArray[np.uint32]
    records: int = 1
    less: Lexicon | None = None

    def __getitem__(self, keys: Keys) -> Floats:
        counts = self.counts.take(places(self.keys, keys), axis=0).astype(np.float32)
        return counts if self.less is None else counts - self.less[keys]

    def rarity(self, counts: Floats) -> Floats:
        """The inverse record frequency that goes with each row of counts."""
        return np.log((self.records + 1) / (counts[:, SOURCE] + 0.5), dtype=np.float32)


def record_lexicon(tallies: Sequence[tuple[int, Keys, ArrayLike]]) -> Lexicon:
    """The counts of one record, from amounts to add to a column at some keys."""
    keys = np.unique(np.concatenate([found for _, found, _ in tallies]))
    counts = np.zeros((len(keys) + 1, _COLUMNS))
    for column, found, amount in tallies:
        np.add.at(counts[:, column], np.searchsorted(keys, found), amount)
    counts[:, :TAKEN] = counts[:, :TAKEN] > 0
    counts[:, [TAKEN, REPEATED_TAKEN, RETOLD]] = (
        counts[:, [SOURCE, REPEATED, SOURCE]] * counts[:, [ANSWER, ANSWER, ACCOUNT]]
    )
    return Lexicon(keys, counts.round().astype(np.uint32))


def merged(lexicons: Sequence[Lexicon]) -> Lexicon:
    """The sum of several records' counts."""
    keys = np.unique(np.concatenate([lexicon.keys for lexicon in lexicons]))
    counts = np.zeros((len(keys) + 1, _COLUMNS), np.uint32)
    for lexicon in lexicons:
        counts[np.searchsorted(keys, lexicon.keys)] += lexicon.counts[:-1]
    return Lexicon(keys, counts, len(lexicons))


def rates(counts: Floats) -> Floats:
    """How readily references take a gram from the sources, in four ways, as logarithms; and last,
    how far above average the sentences that use it are."""
    taken = counts[:, [TAKEN, REPEATED_TAKEN, RETOLD, ANSWER_USES]] + 0.5
    seen = counts[:, [SOURCE, REPEATED, SOURCE, SOURCE_USES]] + 4
    merit = (counts[:, [MERIT]] / 10 - counts[:, [SOURCE]]) / (counts[:, [SOURCE]] + 8)
    return np.hstack([np.log(taken / seen), merit])


def priors(counts: Floats) -> Floats:
    """The logarithms of the counts, and their `rates`."""
    return np.hstack([np.log(counts[:, :MERIT] + 0.5), rates(counts)])
