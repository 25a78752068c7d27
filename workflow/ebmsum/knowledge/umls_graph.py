"""The graph of a UMLS release: concepts as nodes, MRREL's rows as directed edges."""

import json
from pathlib import Path

import numpy as np
import polars as pl
from numba import njit
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.rrf import Release

# A slot of the table of CUIs; both fields share a cache line.
_SLOT = np.dtype([("hash", np.uint64), ("node", np.int64)])
_EMPTY = -1


def build_umls_graph(release: Path, out: Path, settings: Settings) -> None:
    """Save the graph that Eq. 2 walks, and `release.json` with the version and the counts.

    A concept is a node if `settings` keep one of its names, whether or not it has a relation.
    """
    opened = Release(release)
    names = opened.kept("MRCONSO", ["CUI"], settings)
    cuis = pl.concat(batch["CUI"].unique() for batch in names).unique().sort()
    if cuis.is_empty():
        raise EbmsumError(
            f"{release}: MRCONSO has no unsuppressed name in the sources {settings['sources']} and "
            f"languages {settings['languages']}. Check terminology.sources and "
            "terminology.languages against its SAB and LAT columns."
        )
    if odd := cuis.filter(~cuis.str.contains(r"^[!-~]{1,32}$")).head(1).to_list():
        raise EbmsumError(f"{release}: MRCONSO has the CUI {odd[0]!r}. Use one like C0000005.")
    graph = Graph.from_edges(
        cuis.cast(pl.Binary).to_numpy().astype(np.bytes_), *_edges(opened, cuis, settings)
    )
    if settings["relations"] and not len(graph.targets):
        raise EbmsumError(
            f"{release}: MRREL has none of the relations {settings['relations']} between the "
            "concepts kept. Check terminology.relations against its REL column."
        )
    graph.save(out)
    counts = {"version": opened.version, "concepts": len(graph), "edges": len(graph.targets)}
    (out / "release.json").write_text(json.dumps(counts) + "\n", "utf-8")


def _edges(release: Release, cuis: pl.Series, settings: Settings) -> NDArray[np.int32]:
    """Sources and targets. CUIs go by 64-bit hashes: a clash in a full release has odds of 1e-6."""
    table = np.full(2 << len(cuis).bit_length(), np.array((0, _EMPTY), _SLOT))
    _insert(table, cuis.hash().to_numpy())
    found = [
        _look_up(table, batch["CUI1"].hash().to_numpy(), batch["CUI2"].hash().to_numpy()).copy()
        for batch in release.kept("MRREL", ["CUI1", "CUI2"], settings)
    ]
    return np.concatenate(found).T


@njit(cache=True, inline="always")
def _slot(table: NDArray, key: np.uint64) -> int:
    """Where `key` is, or would go, by linear probing."""
    mask = len(table) - 1
    slot = np.int64(key) & mask
    while table[slot]["node"] != _EMPTY and table[slot]["hash"] != key:
        slot = (slot + 1) & mask
    return int(slot)


@njit(cache=True)
def _insert(table: NDArray, keys: NDArray[np.uint64]) -> None:
    for node, key in enumerate(keys):
        slot = table[_slot(table, key)]
        slot["hash"] = key
        slot["node"] = node


@njit(cache=True, nogil=True)
def _look_up(
    table: NDArray, first: NDArray[np.uint64], second: NDArray[np.uint64]
) -> NDArray[np.int32]:
    """Pairs of known nodes. Loops and a row's repeats, most of MRREL, are passed over."""
    edges = np.empty((len(first), 2), np.int32)
    count = 0
    for row in range(len(first)):
        repeat = row and first[row] == first[row - 1] and second[row] == second[row - 1]
        if not repeat and first[row] != second[row]:
            source = edges[count, 0] = table[_slot(table, first[row])]["node"]
            target = edges[count, 1] = table[_slot(table, second[row])]["node"]
            count += min(source, target) != _EMPTY
    return edges[:count]
