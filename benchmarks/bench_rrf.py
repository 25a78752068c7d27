"""Reading the columns of MRREL that the graph needs. We check every line; pandas checks none."""

import csv
import shutil
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.knowledge.rrf import COLUMNS, Release
from ebmsum.knowledge.synthetic import write_release

WANTED = ["CUI1", "CUI2", "SUPPRESS"]
LARGE_SCALE = 0.1  # 11 million rows, 1 GB


def run(setting: Setting) -> Iterator[Timing]:
    yield from _compare("small", setting.files["rrf"])
    generated = setting.scratch / "generated-release"
    try:
        write_release(generated, setting.files["rrf"], LARGE_SCALE, seed=0)
        yield from _compare("large", generated)
    finally:
        shutil.rmtree(generated, ignore_errors=True)


def _compare(size: str, folder: Path) -> Iterator[Timing]:
    def ours() -> Iterator:
        return Release(folder).batches("MRREL", WANTED)

    def peer(columns: list[str] | None) -> Iterator:
        return pd.read_csv(
            folder / "MRREL.RRF",
            sep="|",
            names=[*COLUMNS["MRREL"], "end"],
            usecols=columns,
            dtype=str,
            na_filter=False,
            quoting=csv.QUOTE_NONE,
            chunksize=1_000_000,
        )

    first = next(ours())
    assert first.rows() == list(next(peer(WANTED))[: len(first)].itertuples(index=False, name=None))
    counts = set()
    ours_s = seconds(lambda: counts.add(sum(map(len, ours()))))
    for name, columns in (("pandas", None), ("pandas, wanted columns only", WANTED)):
        peer_s = seconds(lambda columns=columns: counts.add(sum(map(len, peer(columns)))), 2)
        assert len(counts) == 1
        yield Timing("rrf", size, name, ours_s, peer_s)
