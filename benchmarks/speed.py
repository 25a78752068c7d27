"""Time each feature beside its peer, and write results/benchmarks.tsv."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks.suite import RESULTS, arguments, modules, resources
from benchmarks.timing import Setting, Timing

from ebmsum.records import write_table


@dataclass(frozen=True)
class Row(Timing):
    ratio: float


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--large-graph", type=Path, help="a full-size umls_graph for `signatures`")
    options = parser.parse_args()
    files = resources() | ({"umls_graph_large": options.large_graph} if options.large_graph else {})
    ebm = options.data / "ebm" if options.data else None
    RESULTS.mkdir(exist_ok=True)
    rows = []
    for module in modules("bench", options.names):
        with tempfile.TemporaryDirectory() as scratch:
            for one in module.run(Setting(files, ebm, Path(scratch))):
                figures = (one.ours_s, one.peer_s, one.peer_s / one.ours_s)
                rounded = (float(f"{figure:.4g}") for figure in figures)
                rows.append(Row(one.feature, one.size, one.peer, *rounded))
                print(*vars(rows[-1]).values(), sep="\t", flush=True)
        write_table(RESULTS / "benchmarks.tsv", Row, rows)


if __name__ == "__main__":
    main()
