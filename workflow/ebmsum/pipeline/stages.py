"""Reading a shard's two files of Weighted Overlaps side by side."""

from collections.abc import Iterator

from ebmsum.similarity.matrices import Overlaps
from ebmsum.similarity.storage import read_matrices


def read_overlaps(wordnet: str, umls: str) -> Iterator[Overlaps]:
    """Each item's two matrices."""
    for matrices in zip(read_matrices(wordnet), read_matrices(umls), strict=True):
        yield Overlaps(*matrices)
