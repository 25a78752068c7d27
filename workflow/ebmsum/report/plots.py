"""Plots as SVG. Each is one panel, small enough to read on a phone."""

import io
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, Concatenate

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ebmsum.evaluation.tables import ScoreRow
from ebmsum.pipeline.standings import Standing
from ebmsum.report import cells
from ebmsum.report.blocks import Picture
from ebmsum.report.run import Scores

_ACCENT, _GREY, _WARM = "#0b6a73", "#6b7680", "#b4500f"
_WIDTH, _HEIGHT = 4.4, 2.9
_MARGINS = {"left": 0.78, "right": 0.15, "bottom": 0.5, "top": 0.12}
"""In inches. They are fixed, since measuring the labels would double the time to draw."""
_CHARACTER, _LONGEST_LABEL = 0.072, 30
_STYLE: dict[str, Any] = {
    "svg.hashsalt": "ebmsum",
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#aab2b9",
    "xtick.color": "#3c4650",
    "ytick.color": "#3c4650",
}


def _plot[**Arguments](
    draw: Callable[Concatenate[Axes, Arguments], str],
) -> Callable[Arguments, Picture]:
    """Turn a function that draws on axes, and returns its description, into one that makes SVG."""

    @wraps(draw)
    def picture(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Picture:
        # From the defaults, so that nobody's matplotlibrc changes the report.
        with matplotlib.style.context(_STYLE, after_reset=True):
            figure, svg = Figure(), io.StringIO()
            axes = figure.add_axes((0, 0, 1, 1))
            _place(axes, _HEIGHT, _MARGINS["left"])
            description = draw(axes, *args, **kwargs)
            figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Date", "Creator")))
        return Picture(svg.getvalue(), description)

    return picture


def _place(axes: Axes, height: float, left: float) -> None:
    axes.figure.figure.set_size_inches(_WIDTH, height)
    wide = _WIDTH - left - _MARGINS["right"]
    tall = height - _MARGINS["bottom"] - _MARGINS["top"]
    axes.set_position((left / _WIDTH, _MARGINS["bottom"] / height, wide / _WIDTH, tall / height))


@_plot
def interval_plot(axes: Axes, scores: Scores, metric: str) -> str:
    """Each system's mean and interval, in the order of the table."""
    rows = [scores.means[system, metric] for system in cells.ranked(scores)]
    labels = [_shortened(row.system) for row in rows]
    _place(axes, 0.75 + 0.21 * len(rows), 0.15 + _CHARACTER * max(map(len, labels)))
    places = range(len(rows))
    colours = [_GREY if cells.caution(row.system) else _ACCENT for row in rows]
    axes.hlines(places, [row.low for row in rows], [row.high for row in rows], colours)
    axes.scatter([row.mean for row in rows], places, 22, colours, zorder=3)
    if scores.baseline:
        axes.axvline(scores.means[scores.baseline, metric].mean, color=_WARM, ls="--", lw=0.8)
    # Text costs far less to draw than ticks do.
    for place, label in enumerate(labels):
        axes.text(
            -0.02, place, label, ha="right", va="center", transform=axes.get_yaxis_transform()
        )
    axes.set(xlabel=cells.METRICS[metric], yticks=[], ylim=(len(rows) - 0.4, -0.6))
    axes.locator_params("x", nbins=4)
    return f"{cells.METRICS[metric]} of each system, as in the table above"


def _shortened(label: str) -> str:
    half = _LONGEST_LABEL // 2
    return label if len(label) <= _LONGEST_LABEL else f"{label[: half - 1]}…{label[-half:]}"


@_plot
def sweep_plot(axes: Axes, label: str, points: Mapping[float, ScoreRow], published: float) -> str:
    """ROUGE-1 at each value of one parameter, with the paper's best value marked."""
    values, rows = list(points), points.values()
    lows, highs = [row.low for row in rows], [row.high for row in rows]
    axes.fill_between(values, lows, highs, color=_ACCENT, alpha=0.13, lw=0)
    axes.plot(values, [row.mean for row in rows], "o-", color=_ACCENT, ms=4)
    axes.axvline(published, color=_WARM, ls="--", lw=0.8)
    axes.set(xlabel=label, ylabel="ROUGE-1")
    axes.locator_params("y", nbins=5)
    return f"ROUGE-1 against {label}"


@_plot
def density_plot(axes: Axes, standing: Standing, systems: Sequence[ScoreRow]) -> str:
    """The density of the mean ROUGE-L of random extracts, with a line for each system."""
    scores, density = standing.scores, standing.density
    middle = [standing.low <= score <= standing.high for score in scores]
    axes.fill_between(scores, density, where=middle, color=_ACCENT, alpha=0.15, lw=0)
    axes.plot(scores, density, color=_ACCENT)
    means = [row.mean for row in systems]
    reach = (standing.high - standing.low) / 2 or 0.01
    low, high = min([standing.low, *means]) - reach, max([standing.high, *means])
    high += max(reach, (high - low) / 4)  # room for the last label
    peak = max(density)
    # Each label has a height of its own, since systems often score nearly the same.
    for rank, row in enumerate(sorted(systems, key=lambda row: -row.mean)):
        height = peak * (1.1 + 0.13 * rank)
        axes.vlines(row.mean, 0, height, _WARM, lw=0.8)
        axes.text(row.mean, height, f"\N{NO-BREAK SPACE}{_shortened(row.system)}", va="center")
    top = peak * (1.2 + 0.13 * len(systems))
    axes.set(xlabel="Mean ROUGE-L", ylabel="Density", xlim=(low, high), ylim=(0, top))
    axes.locator_params(nbins=5)
    return "The density of the mean ROUGE-L of three-sentence extracts, with each system's mean"
