"""The files that a whole run makes, and that the report shows."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ebmsum.pipeline.plan import Plan
from ebmsum.pipeline.roster import Roster
from ebmsum.pipeline.variants import DEFAULT


def reported(plan: Plan, roster: Roster, workflow: Any) -> Callable[[object], list[str]]:
    """The report's input. A function, since Snakemake learns its targets after it reads the rules.

    Once they have been run, the experiments stay in the report, and up to date.
    """

    def files(_wildcards: object) -> list[str]:
        asked = any(target.endswith("experiments") for target in workflow.dag_settings.targets)
        ran = Path("results", plan.main_dataset, "experiments").exists()
        return [*_results(plan, roster), *(_experiment_results(plan) if asked or ran else [])]

    return files


def _results(plan: Plan, roster: Roster) -> Iterator[str]:
    """Every dataset's answers and scores, and the papers' figures for the main one."""
    for name, dataset in plan.datasets.items():
        folder = f"results/{name}"
        yield f"{folder}/counts.json"
        yield from (f"{folder}/questions/{DEFAULT}/{shard}.jsonl" for shard in dataset.shards)
        for task in dataset.tasks:
            yield from roster.summaries({"dataset": name, "task": task})
        if dataset.scored:
            yield from (f"{folder}/{task}/item_scores.jsonl" for task in dataset.tasks)
            yield from (
                f"{folder}/{table}.tsv" for table in ("scores", "comparisons", "deviations")
            )
        if "abstract" in dataset.tasks:
            yield f"{folder}/percentiles.json"
    if "wordgraph-paper" in plan.config["systems"]["question"]:
        yield from (
            f"results/{plan.main_dataset}/{name}.json"
            for name in ("coverage", "mapping_example", "word_graph")
        )


def _experiment_results(plan: Plan) -> Iterator[str]:
    """The sweeps, the ablations and Sarker's retuned weights."""
    folder = f"results/{plan.main_dataset}/experiments"
    yield f"{folder}/sarker_weights.json"
    for experiment in ("sweeps", "ablations"):
        yield from (f"{folder}/{experiment}/{table}.tsv" for table in ("scores", "comparisons"))
