"""What the chemical-disorder links add to the open graph, by the term ratings of UMNSRS."""

import csv
import tempfile
import zlib
from collections.abc import Mapping
from pathlib import Path

import polars as pl
from scipy.stats import spearmanr

from ebmsum.config import default_config
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.open_terminology import DERIVED_SOURCE
from ebmsum.knowledge.rrf import Release
from ebmsum.knowledge.umls_graph import build_umls_graph
from ebmsum.similarity.overlap import paired_overlaps
from ebmsum.similarity.pipeline import umls_signatures


def measure(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    """Spearman's ρ on the held-out half of the pairs, where both terms map to a concept."""
    config = default_config()
    mapper = ConceptMapper(files["concepts"], config["concepts"])
    sources = set(pl.concat(Release(files["rrf"]).batches("MRREL", ["SAB"]))["SAB"].unique())
    asserted = {**config["terminology"], "sources": sorted(sources - {DERIVED_SOURCE})}
    figures = {}
    with tempfile.TemporaryDirectory() as scratch:
        build_umls_graph(files["rrf"], Path(scratch), asserted)
        graphs = {"without": Graph.open(Path(scratch)), "with": Graph.open(files["umls_graph"])}
        for rating in ("relatedness", "similarity"):
            means, concepts = _held_out(data / "similarity" / f"UMNSRS_{rating}.csv", mapper)
            figures[f"umnsrs_{rating}_pairs"] = float(len(means))
            for name, graph in graphs.items():
                overlaps = paired_overlaps(umls_signatures(concepts, graph, config["signatures"]))
                figures[f"umnsrs_{rating}_{name}_links"] = float(spearmanr(overlaps, means)[0])
    return figures


def _held_out(path: Path, mapper: ConceptMapper) -> tuple[list[float], list[list[str]]]:
    means, concepts = [], []
    for row in csv.DictReader(path.read_text("utf-8").splitlines()):
        terms = sorted((row["Term1"], row["Term2"]))
        found = [[mention.concept for mention in mapper.map_texts([term])[0]] for term in terms]
        # The even half served to choose the links' thresholds.
        if zlib.crc32("|".join(terms).lower().encode()) % 2 and all(found):
            means.append(float(row["Mean"]))
            concepts += found
    return means, concepts
