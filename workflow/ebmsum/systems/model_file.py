"""A small trained model as one file of named arrays."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ebmsum.errors import EbmsumError


def write_arrays(path: Path, arrays: Mapping[str, np.ndarray]) -> None:
    """Write a compressed `.npz` under exactly this name."""
    with Path(path).open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    """Read what `write_arrays` wrote."""
    try:
        with Path(path).open("rb") as file, np.load(file) as archive:
            return dict(archive)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        cause = error.strerror if isinstance(error, OSError) else "not a model file"
        raise EbmsumError(
            f"{path}: {cause}. Train the model again, or reinstall ebmsum."
        ) from error
