"""An estimate of a claim's strength of recommendation (SORT: A, B or C) from its documents.

The words of the question, the titles and the source sentence lowered cross-validated accuracy, so
the estimate rests on study designs alone.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebmsum.documents.document import Document
from ebmsum.evaluation.splits import FOLDS, fold_of
from ebmsum.evidence.study import DESIGNS, design, design_rank
from ebmsum.systems.summariser import Example

GRADES = ("A", "B", "C")
WEIGHTS, SCORES = "strength_weights", "strength_scores"
SCORE_NAMES = ("claims", "majority", "accuracy", "accuracy_one_document", "gain_low")
_PENALTY = 1 / 0.3
# With fewer records the normal interval on the gain means little.
_FEWEST_RECORDS = 30
_Z_95 = 1.96
# The features were chosen on the same folds, where similar sets differed by about two points.
CLEAR_GAIN = 0.02

Floats = NDArray[np.float64]


class Graded(NamedTuple):
    """A graded claim: the features of all its documents together, then of each alone."""

    record: str
    grade: int
    rows: Floats


def prepare(example: Example) -> Graded | None:
    """What `fit` needs of an example; `None` unless it has a grade and an abstract."""
    documents = [document for document in example.item.documents if document.abstract]
    if example.grade not in GRADES or not documents:
        return None
    rows = [_features(documents), *(_features([document]) for document in documents)]
    return Graded(example.record, GRADES.index(example.grade), np.array(rows))


def fit(prepared: Iterable[Graded | None]) -> dict[str, NDArray[Any]]:
    """The model's arrays: its weights, and its scores by cross-validation, as in `SCORE_NAMES`."""
    claims = [claim for claim in prepared if claim]
    folds = [
        (
            [claim for claim in claims if fold_of(claim.record) != fold],
            [claim for claim in claims if fold_of(claim.record) == fold],
        )
        for fold in range(FOLDS)
    ]
    if len({claim.record for claim in claims}) < _FEWEST_RECORDS or any(
        len({claim.grade for claim in training}) < len(GRADES) for training, _ in folds
    ):
        return {WEIGHTS: np.zeros((0, len(GRADES))), SCORES: np.zeros(len(SCORE_NAMES))}
    return {WEIGHTS: _weights(claims), SCORES: _cross_validated(folds)}


def scores(model: Mapping[str, NDArray[Any]]) -> dict[str, float]:
    """The model's own cross-validation.

    `gain_low` is the lower 95% bound of its gain over the majority class when it sees only one of
    a claim's documents, as it mostly does when answering.
    """
    return dict(zip(SCORE_NAMES, map(float, model[SCORES]), strict=True))


def estimate(model: Mapping[str, NDArray[Any]], documents: Sequence[Document]) -> str:
    """The grade of a claim that these documents back; empty unless the model has earned trust."""
    if not documents or scores(model)["gain_low"] < CLEAR_GAIN:
        return ""
    # Protocols and animal studies support no recommendation, and training has next to none.
    if max(design_rank(design(document)) for document in documents) <= design_rank("protocol"):
        return ""
    return GRADES[int(np.argmax(_features(documents) @ model[WEIGHTS]))]


def _features(documents: Sequence[Document]) -> Floats:
    designs = [design(document) for document in documents]
    ranks = np.array([design_rank(name) for name in designs])
    best = designs[int(ranks.argmax())]
    return np.array(
        [
            *(name == best for name in DESIGNS),
            *(designs.count(name) / len(designs) for name in DESIGNS),
            ranks.max(),
            ranks.mean(),
            np.log(len(ranks)),
            np.log1p(np.sum(ranks >= design_rank("randomised trial"))),
            1.0,
        ]
    )


def _weights(claims: Sequence[Graded]) -> Floats:
    from sklearn.linear_model import LogisticRegression

    rows = np.array([claim.rows[0, :-1] for claim in claims])
    fitted = LogisticRegression(alpha=_PENALTY, tol=1e-8, max_iter=1000)
    fitted.fit(rows, [claim.grade for claim in claims])
    # Rounding hides the last digits, which vary with the linear algebra library.
    return np.vstack([fitted.coef_.T, fitted.intercept_]).round(3) + 0.0


def _cross_validated(folds: Iterable[tuple[list[Graded], list[Graded]]]) -> Floats:
    records, hits = [], []
    for training, held_out in folds:
        weights = _weights(training)
        majority = np.bincount([claim.grade for claim in training]).argmax()
        for claim in held_out:
            right = (claim.rows @ weights).argmax(axis=1) == claim.grade
            records.append(claim.record)
            hits.append((majority == claim.grade, right[0], right[1:].mean()))
    table = np.array(hits, float)
    gains = table[:, 2] - table[:, 0]
    # A record's claims are not independent, so the standard error is clustered by record.
    by_record = np.bincount(np.unique(records, return_inverse=True)[1], gains - gains.mean())
    error = np.sqrt(np.sum(by_record**2)) / len(gains)
    return np.array([len(gains), *table.mean(axis=0), gains.mean() - _Z_95 * error]).round(4)
