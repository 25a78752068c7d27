"""Exhaustive search over an abstract's extracts, by ROUGE-L (Sarker et al. 2012)."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice

import numpy as np
from numpy.typing import NDArray

from ebmsum.evaluation.rouge import common_subsequences
from ebmsum.text.stems import words

EXTRACT_SIZE = 3
_BLOCK = 1 << 16

Indices = NDArray[np.intp]


class Extracts:
    """The extracts of one abstract, scored against one reference.

    Each sentence is aligned with the reference once. An extract's hits are then the bits in the
    union of its sentences' alignments.
    """

    def __init__(self, reference: str, sentences: Sequence[str]) -> None:
        wanted, lines = words(reference), [words(sentence) for sentence in sentences]
        width = len(wanted) // 64 + 1
        packed = (bits.to_bytes(8 * width, "little") for bits in common_subsequences(wanted, lines))
        self._matched = np.frombuffer(b"".join(packed), np.uint64).reshape(len(lines), width)
        self._lengths = np.array([len(line) for line in lines], np.int64)
        self._wanted = len(wanted)

    def scores(self, extracts: Indices) -> NDArray[np.float64]:
        """The ROUGE-L F1 of each row of sentence indices."""
        hits = np.bitwise_count(np.bitwise_or.reduce(self._matched[extracts], axis=1)).sum(axis=1)
        return 2 * hits / np.maximum(self._wanted + self._lengths[extracts].sum(axis=1), 1)

    def every(self, size: int = EXTRACT_SIZE) -> Iterator[Indices]:
        """Blocks of all extracts of `size` sentences. A shorter abstract is its only extract."""
        size = min(size, len(self._lengths))
        indices = chain.from_iterable(combinations(range(len(self._lengths)), size))
        while len(block := np.fromiter(islice(indices, _BLOCK * size), np.intp)):
            yield block.reshape(-1, size)

    def best(self, size: int = EXTRACT_SIZE) -> list[int]:
        """The first extract with the highest score."""
        winners = [block[self.scores(block).argmax()] for block in self.every(size)]
        return winners[self.scores(np.array(winners)).argmax()].tolist() if winners else []
