"""The graph of a UMLS release: concepts as nodes, MRREL's rows as directed edges."""

import json
from pathlib import Path

import numpy as np
import polars as pl

from ebmsum.config import Settings
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.rrf import Release


def build_umls_graph(release: Path, out: Path, settings: Settings) -> None:
    """Save the graph that Eq. 2 walks, and `release.json` with the version and the counts."""
    opened = Release(release)
    cuis = pl.concat([b for b in opened.batches("MRCONSO", ["CUI"])])["CUI"].unique().sort()
    kind = pl.Enum(cuis)
    edges = pl.concat(
        b.filter(SUPPRESS="N").select(pl.col("CUI1", "CUI2").cast(kind).to_physical())
        for b in opened.batches("MRREL", ["CUI1", "CUI2", "SUPPRESS"])
    )
    graph = Graph.from_edges(
        cuis.to_numpy().astype(np.bytes_), edges["CUI1"].to_numpy(), edges["CUI2"].to_numpy()
    )
    graph.save(out)
    counts = {"version": opened.version, "concepts": len(graph), "edges": len(graph.targets)}
    (out / "release.json").write_text(json.dumps(counts) + "\n")
