"""PIBOSO sentence types (Kim et al. 2011): a multi-label classifier of an abstract's sentences.

A logistic regression reads each sentence's hashed words. A small network then reads those verdicts
for the sentence, its neighbours and the rest of the abstract. Headings shift the odds of both.
"""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ebmsum.errors import EbmsumError
from ebmsum.records import read_records
from ebmsum.systems.model_file import read_arrays, write_arrays
from ebmsum.text.sections import category
from ebmsum.text.sentences import Sentence

LABELS = ("population", "intervention", "background", "outcome", "study design", "other")
OUTCOME = LABELS.index("outcome")

Matrix = NDArray[np.float64]

_BUCKETS = 1 << 16
# The same tokens come from raw text and from the corpus's tokenised text.
_TOKEN = re.compile(r"[a-z]+|\d+(?:\.\d+)?|[%=<>(?:;,/]")
_FOLDS = 5
_PENALTY = 1 / 3
_NETWORKS = 5
_HIDDEN = 32
# F1 peaks a little below even odds, in cross-validation on the training abstracts.
_THRESHOLD = 0.45

# The corpus's training part has no headings, so their log odds follow from the labels' definitions.
_METHODS_ODDS = {
    r"outcome|end ?point": (-1, -1, -1, 1, -1, -0.5),
    r"^(study )?(patients?|participants?|subjects?|population|sample)(\(s\))?$": (
        *(1.5, -0.5, -1, -1.5, -0.5, -0.5),
    ),
    r"^intervention": (-0.5, 1.5, -1, -1.5, -1, -0.5),
    r"^(study |research )?design$": (0, 0, -1, -1.5, 1, 0),
    r"^setting|search|source|extraction|collection": (-0.5, -0.5, -1, -1, -0.5, 1),
}
# These close an abstract, where the corpus, which has none of them, has only outcomes.
_FORMALITY = re.compile(r"registration|registry|funding|sponsor|copyright", re.IGNORECASE)
_SECTION_ODDS = {
    "background": (0, 0, 1, -1.5, -0.5, -0.5),
    "objective": (0, 0, 0, -1.5, 0, 0),
    "methods": (0, 0, -1, -0.5, 0, 0.5),
    "results": (0, -0.5, -1.5, 1, -0.5, -0.5),
    "conclusions": (-0.5, -0.5, -1.5, 1.5, -0.5, -1),
    "": (0, 0, 0, 0, 0, 0),
}


@dataclass(frozen=True)
class LabelledSentence:
    """A sentence of the NICTA-PIBOSO corpus."""

    text: str
    labels: tuple[str, ...]


@dataclass(frozen=True)
class LabelledAbstract:
    """One line of the corpus's `sentences.jsonl`."""

    split: str
    sentences: tuple[LabelledSentence, ...]


class Piboso:
    """The classifier in one model file."""

    def __init__(self, model_path: Path) -> None:
        self._model = read_arrays(model_path)

    def probabilities(self, sentences: Sequence[Sentence]) -> Matrix:
        """For the sentences of one abstract, in order, the probability of each of `LABELS`."""
        if not sentences:
            return np.zeros((0, len(LABELS)))
        model = self._model
        buckets, values, starts = _features([sentence.text for sentence in sentences])
        headings = np.array([_heading_odds(sentence.label) for sentence in sentences])
        odds = np.add.reduceat(model["words"][buckets] * values[:, None], starts[:-1])
        odds = odds * model["scale"] + model["bias"] + headings
        context = _context(odds, np.diff(starts))
        hidden = np.maximum(context @ model["hidden"] + model["hidden_bias"], 0)
        return _sigmoid(hidden @ model["output"] + model["output_bias"] + headings)

    def labels(self, sentences: Sequence[Sentence]) -> NDArray[np.bool_]:
        """Which of `LABELS` each sentence has; it may have several, or none."""
        return self.probabilities(sentences) >= _THRESHOLD


def train(data_folder: Path, model_path: Path) -> None:
    """Fit the classifier to all but the test split of the folder's `sentences.jsonl`."""
    path = data_folder / "sentences.jsonl"
    try:
        abstracts = [
            abstract
            for abstract in read_records(path, LabelledAbstract)
            if abstract.split != "test" and abstract.sentences
        ]
        model = _fit(abstracts)
    except (OSError, ValueError) as error:
        raise EbmsumError(
            f"{path}: cannot train the PIBOSO classifier ({error}). It needs abstracts with "
            "`split` and `sentences` (`text`, `labels`), and several of each label."
        ) from error
    write_arrays(model_path, model)


def _fit(abstracts: Sequence[LabelledAbstract]) -> dict[str, np.ndarray]:
    from scipy.sparse import csr_array, vstack
    from sklearn.linear_model import LogisticRegression
    from sklearn.neural_network import MLPClassifier
    from threadpoolctl import threadpool_limits

    rows = [_features([one.text for one in abstract.sentences]) for abstract in abstracts]
    sizes = [len(abstract.sentences) for abstract in abstracts]
    words = vstack(
        [csr_array((v, b, starts), shape=(len(starts) - 1, _BUCKETS)) for b, v, starts in rows]
    )
    words.sum_duplicates()
    truth = np.array(
        [[label in one.labels for label in LABELS] for each in abstracts for one in each.sentences]
    )

    def regress(kept: NDArray[np.bool_]) -> tuple[Matrix, Matrix]:
        fitted = [
            LogisticRegression(alpha=_PENALTY, solver="newton-cg").fit(words[kept], column)
            for column in truth[kept].T
        ]
        return np.vstack([f.coef_ for f in fitted]).T, np.hstack([f.intercept_ for f in fitted])

    with threadpool_limits(1):
        # The network must learn from verdicts as fallible as those that it will meet.
        folds = np.repeat(np.arange(len(abstracts)) % _FOLDS, sizes)
        odds = np.zeros(truth.shape)
        for fold in range(_FOLDS):
            weights, bias = regress(folds != fold)
            odds[folds == fold] = words[folds == fold] @ weights + bias
        parts = np.split(odds, np.cumsum(sizes)[:-1])
        context = np.vstack(
            [_context(part, np.diff(row[2])) for part, row in zip(parts, rows, strict=True)]
        )
        networks = [
            MLPClassifier(
                (_HIDDEN,), alpha=0.1, learning_rate_init=0.003, tol=0.003, random_state=seed
            ).fit(context, truth)
            for seed in range(_NETWORKS)
        ]
        weights, bias = regress(folds >= 0)
    scale = np.abs(weights).max(axis=0) / 127
    # Side by side, the networks are one wider network that gives the mean of their log odds.
    return {
        "words": np.round(weights / scale).astype(np.int8),
        "scale": scale,
        "bias": bias,
        "hidden": np.hstack([net.coefs_[0] for net in networks]).astype(np.float32),
        "hidden_bias": np.hstack([net.intercepts_[0] for net in networks]),
        "output": np.vstack([net.coefs_[1] for net in networks]) / _NETWORKS,
        "output_bias": np.mean([net.intercepts_[1] for net in networks], axis=0),
    }


def _features(texts: Sequence[str]) -> tuple[NDArray[np.int32], Matrix, NDArray[np.int32]]:
    """Sparse rows of words, stems, word pairs, opening words and position, each of length 1."""
    rows = []
    for index, text in enumerate(texts):
        tokens = [_token(token) for token in _TOKEN.findall(text.lower())]
        hashes = [whole for whole, _ in tokens]
        cues = (
            f"tenth {10 * index // len(texts)}",
            f"first {min(index, 6)}",
            f"last {min(len(texts) - index, 6)}",
            f"length {len(tokens).bit_length()}",
        )
        rows.append(
            {
                *chain.from_iterable(tokens),
                *(31 * a + b for a, b in zip([1, *hashes], [*hashes, 2], strict=True)),
                *(7 * whole + 3 for whole in hashes[:3]),
                *(_token(cue)[0] for cue in cues),
            }
        )
    sizes = np.array([len(row) for row in rows])
    buckets = np.fromiter(chain.from_iterable(map(sorted, rows)), np.int64) % _BUCKETS
    starts = np.cumsum([0, *sizes], dtype=np.int32)
    return buckets.astype(np.int32), np.repeat(sizes**-0.5, sizes), starts


@lru_cache(maxsize=1 << 16)
def _token(token: str) -> tuple[int, int]:
    """The hashes of a token, with each digit made 0, and of its first five letters."""
    if token[0].isdigit():
        token = "0.0" if "." in token else "0" * min(len(token), 4)
    return zlib.crc32(token.encode()), zlib.crc32(token[:5].encode(), 1)


def _context(odds: Matrix, lengths: NDArray[np.int32]) -> Matrix:
    count = len(odds)
    likely, index = _sigmoid(odds), np.arange(count)[:, None]
    padded = np.zeros((count + 4, len(LABELS)))
    padded[2:-2] = likely
    before = np.cumsum(likely, axis=0) - likely
    after = likely.sum(axis=0) - before - likely
    return np.hstack(
        [
            odds / 3,
            *(padded[shift : shift + count] for shift in range(5)),
            before / np.maximum(index, 1),
            after / np.maximum(count - 1 - index, 1),
            np.maximum.accumulate(padded)[1:-3],
            np.maximum.accumulate(padded[::-1])[::-1][3:-1],
            (index + 0.5) / count,
            1 / (index + 1),
            1 / (count - index),
            np.log(lengths)[:, None] - 4,
        ]
    )


@lru_cache(maxsize=4096)
def _heading_odds(label: str) -> tuple[float, ...]:
    if _FORMALITY.search(label):
        return (-8, -8, -8, -8, -8, 8)
    section = category(label)
    for cue, odds in _METHODS_ODDS.items() if section == "methods" else ():
        if re.search(cue, label, re.IGNORECASE):
            return odds
    return _SECTION_ODDS[section]


def _sigmoid(odds: Matrix) -> Matrix:
    return 0.5 + 0.5 * np.tanh(odds / 2)
