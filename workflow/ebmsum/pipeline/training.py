"""A learned system's models for one dataset, and answers that are always out of fold."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ebmsum.config import Config
from ebmsum.documents.question import Question
from ebmsum.evaluation.splits import FOLDS, TRAINING_SPLITS, fold_of, split_of
from ebmsum.evaluation.tasks import scorable_examples
from ebmsum.pipeline.items import Asked
from ebmsum.records import read_shards
from ebmsum.systems.registry import System
from ebmsum.systems.summariser import Answer, Example, Files, Summariser

FULL = "full.npz"


def train_models(
    system: System, config: Config, files: Files, shards: Sequence[str], folder: Path
) -> None:
    """Fit one model to all of `train` and `dev`, and one to all but each fold.

    With too few questions the folder gets only the shipped model.
    """

    def examples() -> Iterator[Example]:
        for task in system.trained_on:
            for example in scorable_examples(read_shards(shards, Question), task):
                if split_of(example.record) in TRAINING_SPLITS:
                    yield example

    folder.mkdir(parents=True, exist_ok=True)
    records = len({example.record for example in examples()})
    if records < config["training"]["min_questions"]:
        print(f"{records} questions are too few to train on; using the shipped model.")
        shutil.copyfile(system.shipped_model, folder / FULL)
        return
    trainer = system.trainer(config, files)
    prepared = [(fold_of(example.record), trainer.prepare(example)) for example in examples()]
    trainer.fit([one for _, one in prepared], folder / FULL)
    for held_out in range(FOLDS):
        rest = [one for fold, one in prepared if fold != held_out]
        trainer.fit(rest, folder / _without(held_out))


def answers(
    system: System, config: Config, files: Files, items: Iterable[Asked]
) -> Iterator[Answer]:
    """The answer to each item, from a model in `files["models"]` that never saw its question."""

    @cache
    def summariser(model: Path | None) -> Summariser:
        return system.load(config, {**files, "model": model} if model else files)

    for asked in items:
        model = _model_for(asked.record, files["models"]) if system.model else None
        yield replace(summariser(model)(asked.item), candidates=())


def _model_for(record: str, folder: Path) -> Path:
    held_out = folder / _without(fold_of(record))
    return held_out if split_of(record) in TRAINING_SPLITS and held_out.exists() else folder / FULL


def _without(fold: int) -> str:
    return f"without-fold-{fold}.npz"
