"""The sweeps and ablations of the system of ShafieiBavani et al. 2016, all on `dev`."""

from collections.abc import Iterator, Mapping

from ebmsum.evaluation.tables import ScoreRow
from ebmsum.pipeline.ablations import LONGTEXT, SYSTEM
from ebmsum.report import cells
from ebmsum.report.blocks import Block, Cell, Figure, Number, Paragraph, Section, Table
from ebmsum.report.cells import METRICS
from ebmsum.report.plots import sweep_plot
from ebmsum.report.published import SHAFIEIBAVANI
from ebmsum.report.run import Results, Scores
from ebmsum.report.scores import PAIRED, scope

_SPLIT = "dev"
_PARAMETERS = {
    "mu": ("μ", "the weight of the terminology"),
    "eta": ("η", "the weight of key phrases"),
}
RESOURCES = {"terminology-only": "terminology only", "wordnet-only": "WordNet only"}
_ABLATIONS = {
    "no-compression": "no compression",
    "no-pos-lm": "no POS language model",
    "no-synonyms": "no synonym merging",
    "no-clustering": "no clustering",
    "pair-alignment": "senses aligned pair by pair",
    "full-pos-lm": "POS language model from all the texts",
}
_NOT_RUN = (
    "The sweeps of μ and η (Figure 2), terminology only against WordNet only, the ablations and "
    "Sarker's retuned weights have not been run. `snakemake --cores 8 experiments`, with the same "
    "`--config` as this run, adds them to this page."
)


def experiments_section(results: Results) -> Section:
    """Whichever of the experiments have results, or how to run them."""
    sweeps, ablations = experiment(results, "sweeps"), experiment(results, "ablations")
    blocks = [*_sweeps(sweeps), *_ablations(ablations), *_longtext(ablations)]
    if not results.within("experiments").files:
        opening = _NOT_RUN
    elif blocks:
        opening = f"These vary `{SYSTEM}` on task `question`, always on `{_SPLIT}`."
    else:
        opening = f"The experiments run on `{_SPLIT}`, where this dataset has no scored question."
    return Section("experiments", "Experiments", [Paragraph(opening), *blocks])


def experiment(results: Results, name: str) -> Scores:
    """One experiment's scores; empty if it has not been run."""
    return results.within(f"experiments/{name}").scores("question", _SPLIT)


def _points(sweeps: Scores, parameter: str) -> dict[float, ScoreRow]:
    settings = (system.partition("=") for system in sweeps.systems)
    return {
        float(value): sweeps.means[f"{name}={value}", "rouge1"]
        for name, _, value in settings
        if name == parameter
    }


def _sweeps(sweeps: Scores) -> Iterator[Block]:
    if not sweeps.means:
        return
    points = {parameter: _points(sweeps, parameter) for parameter in _PARAMETERS}
    pictures, remarks = [], []
    for parameter, (letter, meaning) in _PARAMETERS.items():
        own, theirs = points[parameter], SHAFIEIBAVANI["figure2"][parameter]
        pictures.append(sweep_plot(f"{letter}, {meaning}", own, theirs))
        means = [row.mean for row in own.values()]
        best = ", ".join(f"{value:g}" for value, row in own.items() if row.mean == max(means))
        remarks.append(
            f"Over {letter}, ROUGE-1 runs from {min(means):.3f} to {max(means):.3f}, and is "
            f"highest at {best}; the paper's best is {theirs}."
        )
    yield Figure(
        f"Figure 2. ROUGE-1 as μ and η vary ({scope(sweeps)})",
        pictures,
        " ".join(["Bands are 95% intervals; dashed lines are the paper's best values.", *remarks]),
    )
    values = sorted({value for own in points.values() for value in own})
    yield Table(
        "figure2-sweeps",
        f"The values in Figure 2 ({scope(sweeps)})",
        ["Value", *(f"ROUGE-1, as {letter}" for letter, _ in _PARAMETERS.values())],
        [
            [Number(value, "{:.1f}"), *(cells.mean(own.get(value)) for own in points.values())]
            for value in values
        ],
        folded=True,
    )


def _ablations(scores: Scores) -> Iterator[Table]:
    variants = (system.partition("@")[2] for system in scores.systems)
    others = [name for name in variants if name not in ("", LONGTEXT, *RESOURCES)]
    groups = [
        ("resources", "The main claim: are both resources better than either?", "both", RESOURCES),
        (
            "ablations",
            "Ablations",
            "as configured",
            {one: _ABLATIONS.get(one, one) for one in others},
        ),
    ]
    for name, title, whole, labels in groups:
        systems = {SYSTEM: whole} | {f"{SYSTEM}@{key}": label for key, label in labels.items()}
        if any(system in scores.systems for system in systems if system != SYSTEM):
            note = f"Differences are from the first row. {PAIRED}"
            yield _comparison(name, title, scores, systems, note)


def _longtext(scores: Scores) -> Iterator[Table]:
    peer = f"sumy@{LONGTEXT}"
    if peer in scores.systems:
        varied = (system for system in scores.systems if system.endswith(f"@{LONGTEXT}"))
        yield _comparison(
            LONGTEXT,
            f"With the corpus's explanations (`{LONGTEXT}`) in place of the abstracts",
            scores,
            {system: cells.named(system) for system in (peer, *varied)},
            "The sentences of the paper's Table 3 come from these explanations, which the authors "
            "of the references wrote. That is another task, so it has baselines of its own. "
            f"Differences are from the first row. {PAIRED}",
        )


def _comparison(
    name: str, title: str, scores: Scores, systems: Mapping[str, Cell], note: str
) -> Table:
    """Each system's means, and its paired tests against the first."""
    baseline, tested = next(iter(systems)), ("rouge1", "rouge2")
    shown = [*scores.metrics, "words"]
    rows = []
    for system, label in systems.items():
        row = [label, *(cells.mean(scores.means.get((system, metric))) for metric in shown)]
        for metric in tested:
            paired = scores.paired.get((system, baseline, metric))
            row += [cells.difference(paired), cells.p_value(paired)]
        rows.append(row)
    tests = (f"{METRICS[metric]}, {what}" for metric in tested for what in ("difference", "p"))
    columns = ["System", *(METRICS[metric] for metric in shown), *tests]
    return Table(name, f"{title} ({scope(scores)})", columns, rows, note)
