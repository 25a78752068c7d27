"""What every benchmark shares. Each `bench_*.py` has `run(setting) -> Iterator[Timing]`."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Setting:
    """Built resources by name, the EBM corpus if any, and a scratch folder."""

    files: Mapping[str, Path]
    ebm: Path | None
    scratch: Path


@dataclass(frozen=True)
class Timing:
    """One row of `results/benchmarks.tsv`."""

    feature: str
    size: str
    peer: str
    ours_s: float
    peer_s: float


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The shortest wall time of several runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)
