"""In how many training records each word and word pair occurred, and where."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebmsum.findings.keys import Keys, places
from ebmsum.findings.network import Floats

# An answer is the reference of task `question` or `snip`, an account that of task `abstract`.
COLUMNS = SOURCE, REPEATED, ANSWER, ACCOUNT, TAKEN, REPEATED_TAKEN, RETOLD, ASKED = range(8)


@dataclass(frozen=True)
class Lexicon:
    """Sorted keys, and a row of counts for each; a last row of zeros serves unknown keys.

    In training, `less` holds the counts of the record at hand. Without them it looks as a new
    record will.
    """

    keys: Keys
    counts: NDArray[np.uint16]
    records: int = 1
    less: "Lexicon | None" = None

    def __getitem__(self, keys: Keys) -> Floats:
        counts = self.counts.take(places(self.keys, keys), axis=0).astype(np.float32)
        return counts if self.less is None else counts - self.less[keys]

    def rarity(self, counts: Floats) -> Floats:
        """The inverse record frequency that goes with each row of counts."""
        return np.log((self.records + 1) / (counts[:, SOURCE] + 0.5), dtype=np.float32)


def record_lexicon(
    source: Keys, repeated: Keys, answer: Keys, account: Keys, asked: Keys
) -> Lexicon:
    """The counts of one record. `repeated` are the keys that its sources use more than twice."""
    keys = np.unique(np.concatenate([source, answer, account, asked]))
    counts = np.zeros((len(keys) + 1, len(COLUMNS)), np.uint16)
    columns = (SOURCE, REPEATED, ANSWER, ACCOUNT, ASKED)
    for column, found in zip(columns, (source, repeated, answer, account, asked), strict=True):
        counts[np.searchsorted(keys, found), column] = 1
    counts[:, TAKEN] = counts[:, SOURCE] & counts[:, ANSWER]
    counts[:, REPEATED_TAKEN] = counts[:, REPEATED] & counts[:, ANSWER]
    counts[:, RETOLD] = counts[:, SOURCE] & counts[:, ACCOUNT]
    return Lexicon(keys, counts)


def merged(lexicons: Sequence[Lexicon]) -> Lexicon:
    """The sum of several records' counts."""
    keys = np.unique(np.concatenate([lexicon.keys for lexicon in lexicons]))
    counts = np.zeros((len(keys) + 1, len(COLUMNS)), np.int64)
    for lexicon in lexicons:
        counts[np.searchsorted(keys, lexicon.keys)] += lexicon.counts[:-1]
    return Lexicon(keys, counts.clip(max=np.iinfo(np.uint16).max).astype(np.uint16), len(lexicons))


def priors(counts: Floats) -> Floats:
    """The logarithm of each count, and of how often a source's word was taken into a reference."""
    logs = np.log(counts + 0.5)
    seen = np.log(counts[:, [SOURCE, REPEATED, SOURCE]] + 4)
    return np.hstack([logs, logs[:, [TAKEN, REPEATED_TAKEN, RETOLD]] - seen])
