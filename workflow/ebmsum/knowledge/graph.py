"""A directed graph in compressed rows, stored as arrays that jobs map into memory and share."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_ARRAYS = ("labels", "offsets", "targets")


@dataclass(frozen=True, eq=False)
class Graph:
    """Node `i` is called `labels[i]` and has an edge to each of `targets[offsets[i]:offsets[i+1]]`.

    Labels are ASCII bytes in ascending order. There are no self-loops and no repeated edges.
    """

    labels: NDArray[np.bytes_]
    offsets: NDArray[np.int64]
    targets: NDArray[np.int32]

    @classmethod
    def from_edges(cls, labels: NDArray[np.bytes_], sources: NDArray, targets: NDArray) -> Graph:
        """The graph with these edges, given as positions in the sorted `labels`."""
        edges = (sources.astype(np.int64) << 32 | targets)[sources != targets]
        edges.sort()
        edges = edges[np.diff(edges, prepend=-1) != 0]
        offsets = np.searchsorted(edges, np.arange(len(labels) + 1, dtype=np.int64) << 32)
        return cls(labels, offsets, edges.astype(np.int32))

    @classmethod
    def open(cls, folder: Path) -> Graph:
        """Map a saved graph, read-only."""
        return cls(*(np.asarray(np.load(folder / f"{name}.npy", "r")) for name in _ARRAYS))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name in _ARRAYS:
            np.save(folder / f"{name}.npy", getattr(self, name))

    def nodes(self, labels: Sequence[str]) -> NDArray[np.int64]:
        """The nodes with these labels; a label that the graph lacks is left out."""
        wanted = np.array([label.encode() for label in labels], np.bytes_)
        found = np.searchsorted(self.labels, wanted.astype(self.labels.dtype))
        known = found < len(self.labels)
        return found[known][self.labels[found[known]] == wanted[known]]

    def __len__(self) -> int:
        return len(self.labels)
