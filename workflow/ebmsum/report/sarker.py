"""The results table and density plot of Sarker et al. 2012, and the retuned weights."""

from collections.abc import Iterator

from ebmsum.pipeline.standings import Standing
from ebmsum.report import cells
from ebmsum.report.blocks import Block, Cell, Figure, Number, Paragraph, Section, Table
from ebmsum.report.plots import density_plot
from ebmsum.report.published import SARKER
from ebmsum.report.run import CORPUS, Results, Run, Scores
from ebmsum.report.scores import scope, unscored
from ebmsum.report.shafieibavani import NOT_THE_CORPUS
from ebmsum.systems.sarker_tuning import Tuning

_PERCENTILE = "{:.1f}"


def sarker_section(run: Run, results: Results) -> Section:
    """Empty for a dataset that has no items of task `abstract`."""
    blocks: list[Block] = []
    if "abstract" in results.tasks:
        found: list[Standing] = results.json("percentiles.json", list[Standing]) or []
        standings = {standing.split: standing for standing in found}
        blocks += [] if results.name == CORPUS else [Paragraph(NOT_THE_CORPUS)]
        for scores in results.by_split("abstract"):
            standing = standings.get(scores.split)
            blocks.append(_results(scores, standing) if scores.means else unscored(scores))
            blocks += [_density(scores, standing)] if standing else []
        blocks += _weights(run, results)
    return Section("sarker", "Sarker 2012", blocks)


def _results(scores: Scores, standing: Standing | None) -> Table:
    percentiles = standing.percentiles if standing else {}
    rows: list[list[Cell]] = []
    for system in dict.fromkeys([*SARKER["results"], *scores.systems]):
        theirs = SARKER["results"].get(system)
        rows.append(
            [
                cells.named(system),
                theirs and theirs["label"],
                theirs and Number(theirs["mean"], interval=(theirs["low"], theirs["high"])),
                cells.mean(scores.means.get((system, "rougeL"))),
                theirs and Number(theirs["percentile"], _PERCENTILE),
                Number(percentiles[system], _PERCENTILE) if system in percentiles else None,
            ]
        )
    sides = (f"{what}, {side}" for what in ("ROUGE-L", "Percentile") for side in cells.SIDES)
    return Table(
        "sarker-results",
        f"Results on task `abstract` ({scope(scores)})",
        ["System", "In the paper", *sides],
        rows,
        "The published figures are of the authors' own test set, which is none of our splits. We "
        "give a percentile only to systems that answer with three whole sentences.",
        split=scores.split,
    )


def _density(scores: Scores, standing: Standing) -> Figure:
    # The oracle lies so far to the right that the curve would shrink to a line.
    systems = [
        scores.means[system, "rougeL"]
        for system in standing.percentiles
        if cells.family(system) != cells.ORACLE
    ]
    return Figure(
        f"The systems among all three-sentence extracts ({scope(scores)})",
        [density_plot(standing, systems)],
        "The curve is the density of the mean ROUGE-L when one extract of each abstract is taken "
        f"at random. Its middle 95%, {standing.low:.4f} to {standing.high:.4f}, is shaded. A "
        "system's percentile is the area to the left of its line. `random` is one such draw, and "
        "can fall anywhere under the curve.",
        split=scores.split,
    )


def _weights(run: Run, results: Results) -> Iterator[Table]:
    if not (tuning := results.json("experiments/sarker_weights.json", Tuning)):
        return
    sources = (SARKER["weights"], run.provenance.config["sarker"], tuning.weights)
    rows: list[list[Cell]] = [
        [name, *(Number(weights[name], "{:g}") for weights in sources)] for name in tuning.weights
    ]
    scored = {
        "ROUGE-L": tuning.best,
        "ROUGE-L, weights chosen out of fold": tuning.cross_validated,
    }
    rows += [
        [label, None, Number(tuning.configured, "{:.4f}"), Number(score, "{:.4f}")]
        for label, score in scored.items()
    ]
    yield Table(
        "sarker-weights",
        f"The weights, retuned by grid search (`dev` and `train`, {tuning.n:,} items)",
        ["Weight", "Published", "Configured", "Retuned"],
        rows,
        "The retuned weights were picked for their score, which flatters them; the last row is "
        "the fair estimate. Every other table uses the configured weights.",
    )
