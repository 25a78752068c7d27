"""Strength of recommendation: accuracy by cross-validation by record on `dev` and `train`."""

from collections.abc import Mapping
from pathlib import Path

from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.evaluation.splits import TRAINING_SPLITS, split_of
from ebmsum.evaluation.tasks import examples
from ebmsum.findings import strength


def measure(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    """The figures that the fitted model records about itself."""
    model = strength.fit(
        strength.prepare(example)
        for question in read_corpus(data / "ebm")
        if split_of(question.id) in TRAINING_SPLITS
        for example in examples(question, "snip")
    )
    return strength.scores(model)
