"""Measure each component on its real data set, and write results/quality.tsv."""

from dataclasses import dataclass

from benchmarks.suite import RESULTS, arguments, modules, resources

from ebmsum.records import write_table


@dataclass(frozen=True)
class Row:
    component: str
    figure: str
    value: float


def main() -> None:
    parser = arguments(__doc__)
    options = parser.parse_args()
    if options.data is None:
        parser.error("name the folder of real data sets: make quality DATA=DIR")
    files, rows = resources(), []
    RESULTS.mkdir(exist_ok=True)
    for module in modules("quality", options.names):
        component = module.__name__.partition("_")[2]
        for figure, value in module.measure(options.data, files).items():
            rows.append(Row(component, figure, round(float(value), 4)))
            print(*vars(rows[-1]).values(), sep="\t", flush=True)
        write_table(RESULTS / "quality.tsv", Row, rows)


if __name__ == "__main__":
    main()
