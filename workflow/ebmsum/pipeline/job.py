"""The frame around a rule's script: its log, its errors and its input files."""

import errno
import resource as usage
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from traceback import print_exc

import msgspec
import psutil

from ebmsum.downloads import resource
from ebmsum.errors import EbmsumError

_RECEIPT = ".receipt.json"
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def logged(log: Iterable[str]) -> Iterator[None]:
    """Send the job's messages to its log, which ends with the time and memory that it took.

    A fault that the user can mend also goes to the terminal, as one line.
    """
    (path,) = log
    try:
        with Path(path).open("w", encoding="utf-8") as file, redirect_stdout(file):
            with redirect_stderr(file), _traced():
                yield
            seconds = time.time() - psutil.Process().create_time()
            print(f"Done in {seconds:.1f} s and {_peak_megabytes()} MB.")
    except EbmsumError as error:
        sys.exit(f"ebmsum: {error}")
    except OSError as error:
        if error.errno not in _DISK_FULL:
            raise
        sys.exit(f"ebmsum: {path}: the disk is full ({error.strerror}). Make room and run again.")


def open_files(inputs: Mapping[str, object]) -> dict[str, Path]:
    """The job's single inputs by name, with each download's receipt turned into its folder."""
    return {name: _opened(Path(path)) for name, path in inputs.items() if isinstance(path, str)}


def _opened(path: Path) -> Path:
    if not path.name.endswith(_RECEIPT):
        return path
    receipt = msgspec.json.decode(path.read_bytes())
    return resource(receipt["name"], receipt["own"])


@contextmanager
def _traced() -> Iterator[None]:
    try:
        yield
    except EbmsumError as error:
        print(error)
        raise
    except Exception:
        print_exc()
        raise


def _peak_megabytes() -> int:
    peak = usage.getrusage(usage.RUSAGE_SELF).ru_maxrss
    return peak // (2**20 if sys.platform == "darwin" else 2**10)
