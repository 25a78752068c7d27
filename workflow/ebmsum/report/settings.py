"""The versions and settings of a run, and its variants beside the default configuration."""

import json
from collections.abc import Iterator, Mapping, Sequence

from ebmsum.config import Config
from ebmsum.report import cells
from ebmsum.report.blocks import Block, Cell, Number, Paragraph, Section, Table
from ebmsum.report.cells import DIFFERENCE, METRICS
from ebmsum.report.run import Results, Run, Scores


def versions_section(run: Run) -> Section:
    """All that `results/provenance.json` records."""
    made = run.provenance
    versions: list[Sequence[Cell]] = [
        ["ebmsum", made.ebmsum, made.commit or None],
        ["Python", made.python, None],
        *([one.name, one.version, one.checksum] for one in made.resources),
        *([name, None, digest] for name, digest in made.inputs.items()),
    ]
    libraries = list(made.libraries.items())
    settings = list(_flat(made.config))
    blocks = [
        Paragraph(f"Concepts come from {run.terminology}."),
        Table("versions", "Code, resources and inputs", ["Name", "Version", "Digest"], versions),
        Table("libraries", "Libraries", ["Name", "Version"], libraries, folded=True),
        Table("settings", "Settings", ["Key", "Value"], settings, folded=True),
    ]
    return Section("versions", "Versions and settings", blocks)


def variants_section(run: Run, results: Results) -> Section:
    """For each variant, what it changes and how each system's score moves."""
    config = run.provenance.config
    defaults = dict(_flat(config))
    blocks: list[Block] = []
    for variant, changes in config["variants"].items():
        rows = [
            [key, defaults.get(key), value]
            for key, value in _flat(changes)
            if value != defaults.get(key)
        ]
        title, columns = f"What `{variant}` changes", ["Key", "Default", variant]
        blocks.append(Table(f"variant-{variant}-settings", title, columns, rows))
        for split in results.splits:
            blocks += _side_by_side(results, split, variant)
    return Section("variants", "Variants", blocks)


def _side_by_side(results: Results, split: str, variant: str) -> Iterator[Table]:
    rows = [
        _moved(scores, system, f"{system}@{variant}")
        for scores in (results.scores(task, split) for task in results.tasks)
        for system in scores.systems
        if f"{system}@{variant}" in scores.systems
    ]
    if rows:
        score, words = (
            [f"{what}, default", f"{what}, {variant}"] for what in ("Score", METRICS["words"])
        )
        yield Table(
            f"variant-{variant}-scores",
            f"`{variant}` beside the default (`{split}`)",
            ["System", "Task", "Metric", *score, "Difference", *words],
            rows,
            "Systems that the variant cannot change are not run again.",
            split=split,
        )


def _moved(scores: Scores, system: str, varied: str) -> list[Cell]:
    metric = scores.main_metric
    before, after = scores.means[system, metric], scores.means[varied, metric]
    paired = cells.difference(scores.paired.get((varied, system, metric)))
    return [
        *(cells.named(system), scores.task, METRICS[metric], cells.mean(before), cells.mean(after)),
        paired or Number(after.mean - before.mean, DIFFERENCE),
        *(cells.mean(scores.means.get((one, "words"))) for one in (system, varied)),
    ]


def _flat(config: Config, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in config.items():
        if isinstance(value, Mapping) and value:
            yield from _flat(value, f"{prefix}{key}.")
        else:
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield f"{prefix}{key}", text
