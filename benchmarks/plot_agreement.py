"""Plot the fast signatures' speed against their agreement with exact Weighted Overlaps.

python -m benchmarks.plot_agreement --ebm DIR --wordnet DIR --concepts DIR --keep DIR GRAPH...
"""

import argparse
import hashlib
import time
from collections.abc import Callable
from pathlib import Path

import matplotlib
import numpy as np
from benchmarks import sample_seeds as sample
from benchmarks.sample_seeds import Seeds
from matplotlib.figure import Figure
from numpy.typing import NDArray

from ebmsum.bundle import ROOT
from ebmsum.downloads import resource
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.pipeline import ON_WORDNET, on_terminology
from ebmsum.similarity.push import Approximation
from ebmsum.similarity.signatures import Signatures, sign

_REACHES = (200, 500, 1500, 5000, 10_000, 20_000)
_TIMED = 30  # questions
# An exact signature takes a second at full size. These questions had no part in choosing constants.
_COMPARED, _SENTENCES = slice(18, 22), 32


def _timed(
    work: Callable[[Seeds], Signatures], items: list[Seeds]
) -> tuple[list[Signatures], float]:
    """The signatures, and the processor time for each."""
    start = time.process_time()
    signatures = list(map(work, items))
    return signatures, (time.process_time() - start) / sum(map(len, items))


def _exact(graph: Graph, items: list[Seeds], keep: Path) -> tuple[NDArray, float]:
    digest = hashlib.sha256(graph.targets.tobytes() + repr((items, sample.SETTINGS)).encode())
    path = keep / f"{digest.hexdigest()[:16]}.npz"
    if not path.exists():
        signatures, seconds = _timed(sample.BatchedSciPy(graph, _SENTENCES), items)
        keep.mkdir(parents=True, exist_ok=True)
        np.savez(path, overlaps=sample.pair_overlaps(signatures), seconds=seconds)
    with np.load(path) as kept:
        return kept["overlaps"], float(kept["seconds"])


def curve(
    graph: Graph, items: list[Seeds], default: Approximation, keep: Path
) -> dict[int, dict[str, float]]:
    """Speed, as a multiple of batched SciPy's, and agreement at each reach."""
    compared = [item[:_SENTENCES] for item in items[_COMPARED]]
    exact, exact_seconds = _exact(graph, compared, keep)
    # Loads the compiled code before any timing.
    sign(graph, compared[0], sample.RESTART, default._replace(reach=1), sample.SETTINGS)
    points = {}
    for reach in _REACHES:

        def fast(seeds: Seeds, reach: int = reach) -> Signatures:
            return sign(
                graph, seeds, sample.RESTART, default._replace(reach=reach), sample.SETTINGS
            )

        speed = exact_seconds / _timed(fast, items)[1]
        overlaps = sample.pair_overlaps(list(map(fast, compared)))
        points[reach] = {"speed": speed, **sample.agreement(compared, overlaps, exact)}
    return points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("graphs", type=Path, nargs="+", help="built terminology graphs")
    parser.add_argument("--ebm", type=Path, required=True, help="the corpus")
    parser.add_argument("--wordnet", type=Path, required=True, help="the built WordNet")
    parser.add_argument("--concepts", type=Path, required=True, help="the built concept index")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for exact overlaps")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "agreement.svg")
    arguments = parser.parse_args()

    items = sample.tagged_items(arguments.ebm, {"tagger": resource("tagger")}, _TIMED)
    wordnet = WordNet(arguments.wordnet)
    cases = [("WordNet", wordnet.graph, sample.sense_seeds(items, wordnet), ON_WORDNET)]
    for graph in map(Graph.open, arguments.graphs):
        seeds = sample.concept_seeds(items, arguments.concepts, graph)
        cases.append((f"Terminology, {len(graph):,} concepts", graph, seeds, on_terminology(graph)))

    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, graph, seeds, default in cases:
        points = curve(graph, seeds, default, arguments.keep)
        for reach, point in points.items():
            print(name, f"reach={reach}", *(f"{k}={v:.4g}" for k, v in point.items()), sep="\t")
        places = {reach: (point["speed"], point["spearman"]) for reach, point in points.items()}
        axes.plot(*zip(*places.values(), strict=True), ".-", label=name)
        axes.plot(*places[default.reach], "ko", markersize=10, fillstyle="none")
    axes.set(xscale="log", xlabel="Times as fast as batched SciPy (circles mark the defaults)")
    axes.set(ylabel="Spearman against exact overlaps")
    axes.legend(frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "agreement"}):
        figure.savefig(arguments.out, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
