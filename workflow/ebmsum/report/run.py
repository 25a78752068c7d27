"""A run's result files, found by their place under `results/` and read when first needed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ebmsum.documents.question import Question
from ebmsum.evaluation.tables import REPORTED_SPLITS, ComparisonRow, DeviationRow, ScoreRow
from ebmsum.evaluation.tasks import TASKS
from ebmsum.pipeline.provenance import Provenance
from ebmsum.records import read_json, read_shards, read_table

CORPUS, EXAMPLE = "ebm", "example"
HELD_OUT = "test"


def main_metric(task: str) -> str:
    """The one by which a task's systems are ordered."""
    return "rougeL" if task == "abstract" else "rouge2"


@dataclass(frozen=True)
class Scores:
    """The means, paired tests and deviations of one task on one split."""

    task: str
    split: str
    means: dict[tuple[str, str], ScoreRow]
    """By system and metric."""
    paired: dict[tuple[str, str, str], ComparisonRow]
    """By system, baseline and metric."""
    deviations: dict[tuple[str, str], DeviationRow]

    @property
    def systems(self) -> list[str]:
        return list(dict.fromkeys(system for system, _ in self.means))

    @property
    def metrics(self) -> list[str]:
        """The task's ROUGE metrics, as the papers have them."""
        return ["rougeL"] if self.task == "abstract" else ["rouge1", "rouge2", "rougeSU4"]

    @property
    def main_metric(self) -> str:
        return main_metric(self.task)

    @property
    def lexrank(self) -> str:
        """The peer's LexRank if it ran, else ours; empty if neither did."""
        return next((system for system in ("sumy", "lexrank") if system in self.systems), "")

    @property
    def baseline(self) -> str:
        """What margins are measured from: LexRank, or chance on Sarker's task, if either ran."""
        choices = ("random", self.lexrank) if self.task == "abstract" else (self.lexrank, "random")
        return next((system for system in choices if system in self.systems), "")

    @property
    def items(self) -> int:
        return max(
            (row.n for row in self.means.values() if row.metric == self.main_metric), default=0
        )


@dataclass(frozen=True)
class Results:
    """One folder of results. `files` are by their path within it."""

    name: str
    files: Mapping[str, Path]

    def within(self, folder: str) -> Results:
        """The results in a subfolder, such as one experiment's."""
        start = f"{folder}/"
        files = {
            key.removeprefix(start): path
            for key, path in self.files.items()
            if key.startswith(start)
        }
        return Results(self.name, files)

    def json[Record](self, name: str, kind: type[Record] | Any) -> Record | None:
        """The content of a JSON file, if the run made it."""
        return read_json(self.files[name], kind) if name in self.files else None

    def questions(self) -> Iterator[Question]:
        return read_shards(self.within("questions").files.values(), Question)

    def summaries(self, task: str) -> dict[str, Path]:
        """Each system's file of answers."""
        paths = self.within(task).files.values()
        return {path.parent.name: path for path in paths if path.name == "summaries.jsonl"}

    @cached_property
    def splits(self) -> list[str]:
        """Those that have scores, the held-out one first."""
        scored = {row.split for row in self._tables[0]}
        return [split for split in dict.fromkeys((HELD_OUT, *REPORTED_SPLITS)) if split in scored]

    @property
    def tasks(self) -> list[str]:
        """Those that have scores."""
        scored = {row.task for row in self._tables[0]}
        return [task for task in TASKS if task in scored]

    def scores(self, task: str, split: str) -> Scores:
        """Empty where nothing was scored."""
        means, paired, deviations = (
            [row for row in rows if (row.task, row.split) == (task, split)] for rows in self._tables
        )
        return Scores(
            task,
            split,
            {(row.system, row.metric): row for row in means},
            {(row.system, row.baseline, row.metric): row for row in paired},
            {(row.system, row.metric): row for row in deviations},
        )

    def by_split(self, task: str) -> list[Scores]:
        """The task's scores on each of the dataset's splits."""
        return [self.scores(task, split) for split in self.splits]

    @cached_property
    def _tables(self) -> list[list[Any]]:
        kinds = {"scores": ScoreRow, "comparisons": ComparisonRow, "deviations": DeviationRow}
        return [
            read_table(path, kind) if (path := self.files.get(f"{name}.tsv")) else []
            for name, kind in kinds.items()
        ]


@dataclass(frozen=True)
class Run:
    """Each dataset's results, the corpus first and the example last."""

    datasets: list[Results]
    provenance: Provenance

    @property
    def terminology(self) -> str:
        """Which terminology the default configuration used, as a phrase."""
        if not self.provenance.config["umls"]:
            return "the open terminology (MeSH, Mondo, DOID and HPO), not a licensed UMLS"
        versions = (one.version for one in self.provenance.resources if one.name == "UMLS")
        return f"a licensed UMLS release ({next(versions, '') or 'version unknown'})"

    @property
    def main_dataset(self) -> str:
        """Where the papers' experiments are repeated."""
        return CORPUS if any(one.name == CORPUS for one in self.datasets) else EXAMPLE


def open_run(inputs: Iterable[Path]) -> Run:
    """The run of these files: `provenance.json`, and others in the dataset folders beside it."""
    paths = list(inputs)
    provenance = next(path for path in paths if path.name == "provenance.json")
    files: dict[str, dict[str, Path]] = defaultdict(dict)
    for path in paths:
        if path != provenance:
            dataset, _, rest = path.relative_to(provenance.parent).as_posix().partition("/")
            files[dataset][rest] = path
    names = sorted(files, key=lambda name: (name != CORPUS, name == EXAMPLE))
    return Run([Results(name, files[name]) for name in names], read_json(provenance, Provenance))
