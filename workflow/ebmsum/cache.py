"""The folder of downloads and built resources that the workflow and the command line share."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """`EBMSUM_CACHE`, or the user's cache folder."""
    return Path(os.environ.get("EBMSUM_CACHE") or platformdirs.user_cache_dir("ebmsum")).absolute()


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder `name`, which `fill` writes on first use.

    The folder appears whole or not at all, whatever kills the process or runs beside it.
    """
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{folder.name}.lock"), mode=0o666):
        if not folder.is_dir():
            partial = folder.with_name(f"{folder.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                fill(partial)
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return folder
