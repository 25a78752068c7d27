"""A shard's signatures and matrices on disk: written as they come, read through a memory map.

A file is a run of arrays in NumPy's `.npy` format, a fixed number for each item, in the order of
the shard's items.
"""

import mmap
import os
from collections.abc import Iterable, Iterator
from math import isqrt
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ebmsum.errors import EbmsumError

if TYPE_CHECKING:
    from ebmsum.similarity.signatures import Signatures

_ALIGNMENT = 8  # of each array's first byte, so that its view is aligned too


def write_signatures(path: str | Path, items: Iterable[Signatures]) -> None:
    """Write each item's signatures on one graph."""
    _write(path, (array for item in items for array in (item.nodes, item.offsets, item.ranked)))


def read_signatures(path: str | Path) -> Iterator[Signatures]:
    """Read what `write_signatures` wrote, as read-only views of the file."""
    from ebmsum.similarity.signatures import Signatures  # readers of matrices need no numba

    arrays = _read(path)
    for nodes, offsets, ranked in zip(arrays, arrays, arrays, strict=True):
        yield Signatures(nodes, offsets, ranked)


def write_matrices(path: str | Path, matrices: Iterable[NDArray[np.float32]]) -> None:
    """Write the lower triangle of each item's symmetric matrix."""
    _write(path, (matrix[np.tri(len(matrix), dtype=bool)] for matrix in matrices))


def read_matrices(path: str | Path) -> Iterator[NDArray[np.float32]]:
    """Read what `write_matrices` wrote, one whole matrix at a time."""
    for triangle in _read(path):
        size = isqrt(2 * len(triangle))
        lower = np.tri(size, dtype=bool)
        matrix = np.empty((size, size), triangle.dtype)
        matrix[lower] = matrix.T[lower] = triangle
        yield matrix


def _write(path: str | Path, arrays: Iterable[NDArray]) -> None:
    with Path(path).open("wb") as file:
        for array in arrays:
            np.lib.format.write_array(file, array, (1, 0), allow_pickle=False)
            file.write(bytes(-array.nbytes % _ALIGNMENT))


def _read(path: str | Path) -> Iterator[NDArray]:
    if not Path(path).stat().st_size:
        return
    with Path(path).open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        while file.tell() < len(mapped):
            try:
                np.lib.format.read_magic(file)
                (length,), _, dtype = np.lib.format.read_array_header_1_0(file)
                array = np.frombuffer(mapped, dtype, length, file.tell())
            except ValueError as error:
                raise EbmsumError(
                    f"{path}: damaged or cut short ({error}). Delete it and run again."
                ) from error
            file.seek(array.nbytes + -array.nbytes % _ALIGNMENT, os.SEEK_CUR)
            # Pages of earlier items would count as this job's memory. They come back if touched.
            mapped.madvise(mmap.MADV_DONTNEED)
            yield array
