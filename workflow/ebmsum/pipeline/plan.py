"""What a run consists of: its datasets, their shards, and the systems that answer each task."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ebmsum.bundle import EXAMPLE
from ebmsum.config import Config, default_config
from ebmsum.digests import combined
from ebmsum.documents.datasets import fingerprints, has_references, has_snips
from ebmsum.errors import EbmsumError
from ebmsum.evaluation.splits import SPLITS, TRAINING_SPLITS, shard_of
from ebmsum.evaluation.tasks import TASKS
from ebmsum.pipeline.ablations import ablations
from ebmsum.pipeline.validation import PATH_KEYS, checked, choices
from ebmsum.pipeline.variants import Declared, Variants, Wildcards, digest_at, each
from ebmsum.systems.registry import SYSTEMS

CORPUS_FOLDER = Path("resources/ebm")
ORACLE = "oracle"
STAGED = ("wordgraph", "wordgraph-paper")
"""These run as a chain of cached rules; every other system answers in one job."""

# Folders and files of `results/` that belong to no dataset of the user's.
_RESERVED = ("example", "ebm", "resources", "shipped", "tables", "metamap", "report.html")


@dataclass(frozen=True)
class Dataset:
    """A dataset's file or folder, and a digest of the questions in each shard that has any."""

    path: Path
    parts: int
    shards: dict[str, str]
    scored: bool
    tasks: tuple[str, ...]

    @classmethod
    def at(cls, path: Path, parts: int, wanted: Sequence[str]) -> Dataset:
        members = defaultdict(list)
        for record, fingerprint in fingerprints(path).items():
            members[shard_of(record, parts)].append(f"{record} {fingerprint}")
        shards = {shard: combined(members[shard]) for shard in sorted(members)}
        scored = has_references(path)
        tasks = tuple(task for task in wanted if task == "question" or has_snips(path))
        return cls(path, parts, shards, scored, tasks)

    def shards_of(self, splits: Sequence[str]) -> list[str]:
        return [shard for shard in self.shards if shard.partition("-")[0] in splits]


class Plan:
    """The checked config, with all that the rules derive from it."""

    def __init__(self, changes: Config) -> None:
        self.config = config = checked(default_config(), changes)
        self.ablations = ablations(config)
        self.variants = Variants(config, self.ablations)
        self.datasets = _datasets(config)
        _check_systems(config)

    @property
    def main_dataset(self) -> str:
        """Where the papers' experiments are repeated."""
        return "ebm" if "ebm" in self.datasets else "example"

    @property
    def licensed(self) -> bool:
        """Whether something is built from a UMLS release that must stay out of a shared cache."""
        used = any(config["umls"] for config in self.variants.configs.values())
        return used and not self.config["share_licensed"]

    def shards(self, source: Declared, splits: Sequence[str] = SPLITS) -> Declared:
        """A rule's input: `source` for every shard, or for the one split that `{scope}` names."""

        def names(wildcards: Wildcards) -> list[str]:
            scope = wildcards.get("scope")
            wanted = [scope] if scope in SPLITS else splits
            return self.datasets[wildcards["dataset"]].shards_of(wanted)

        return each(source, "shard", names)

    def training_shards(self, source: Declared) -> Declared:
        """The shards of `train` and `dev`; no rule that fits or tunes is given another."""
        return self.shards(source, TRAINING_SPLITS)

    def tasks(self, source: Declared) -> Declared:
        """A rule's input: `source` for each of the dataset's tasks."""
        return each(source, "task", lambda wildcards: self.datasets[wildcards["dataset"]].tasks)

    def everywhere(self, source: Declared) -> list[str]:
        """`source` for every shard of every dataset, in each task that has a staged system."""
        staged = [task for task in TASKS if set(STAGED) & set(self.config["systems"][task])]
        return [
            source.resolve({"dataset": name, "task": task, "shard": shard})
            for name, dataset in self.datasets.items()
            for task in dataset.tasks
            if task in staged
            for shard in dataset.shards
        ]

    def digests(self) -> dict[str, str]:
        """A digest of each dataset, and of the other files that the config names."""
        keys = (key for key in PATH_KEYS if key not in ("ebm", "datasets"))
        return {
            **{
                f"dataset {name}": combined(one.shards.values())
                for name, one in self.datasets.items()
            },
            **{key: digest for key in keys if (digest := digest_at(self.config, key))},
        }

    def shard_source(self) -> Declared:
        """A rule's parameter: where a shard's questions are, and a digest of only those."""

        def source(wildcards: Wildcards) -> dict[str, object]:
            dataset = self.datasets[wildcards["dataset"]]
            digest = dataset.shards[wildcards["shard"]]
            return {"path": str(dataset.path), "parts": dataset.parts, "digest": digest}

        return Declared(frozenset(), source)


def _datasets(config: Config) -> dict[str, Dataset]:
    tasks = [task for task in TASKS if config["systems"][task] or config["own_systems"].get(task)]
    # Jobs on six questions are all start-up, so the example has one shard a split.
    datasets = {"example": Dataset.at(EXAMPLE, 1, tasks)}
    if config["ebm"] or (CORPUS_FOLDER.is_dir() and any(CORPUS_FOLDER.iterdir())):
        folder = Path(config["ebm"] or CORPUS_FOLDER)
        if not folder.is_dir():
            raise EbmsumError(f"config: ebm: {folder} is a file. Name the folder that holds it.")
        datasets["ebm"] = Dataset.at(folder, config["shards"], tasks)
    for name, path in config["datasets"].items():
        if name.lower() in _RESERVED:
            raise EbmsumError(f"config: datasets.{name}: that name is taken. Choose another.")
        datasets[name] = Dataset.at(Path(path), config["shards"], tasks)
    return datasets


def _check_systems(config: Config) -> None:
    known = [*SYSTEMS, ORACLE]
    for task in TASKS:
        for name in config["systems"][task]:
            if name not in known:
                remedy = f"{choices(name, known)} One of your own goes under own_systems."
                raise EbmsumError(f"config: systems.{task}: no system {name}. {remedy}")
        for name in config["own_systems"].get(task, ()):
            if name in known:
                raise EbmsumError(f"config: own_systems.{task}: {name} is ours. Rename yours.")
