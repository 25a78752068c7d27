"""FastSum (Schilder and Kondadadi 2008): word frequencies, weighed by support vector regression."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Config
from ebmsum.systems.extract import best_first, extract, without_repeats
from ebmsum.systems.model_file import read_arrays, write_arrays
from ebmsum.systems.summariser import Answer, Example, Files, Item, Summariser, Trainer
from ebmsum.text.sentences import Sentence, split_document
from ebmsum.text.stems import content_stems

FEATURES = (
    *("question share", "question coverage", "cluster frequency", "document frequency"),
    *("title frequency", "full length", "first", "position"),
)
# Shorter sentences are mostly fragments, and longer ones spend the budget on figures.
_FULL_LENGTH = range(8, 51)

Floats = NDArray[np.float64]


def load(config: Config, files: Files) -> Summariser:
    """The sentences with the highest predicted overlap with a reference answer."""
    weights = read_arrays(files["model"])["weights"]

    def summarise(item: Item) -> Answer:
        sentences, values = features(item)
        ranking = without_repeats(sentences, best_first((values * weights).sum(axis=1)))
        return extract(item, sentences, ranking, config["budget"])

    return summarise


def trainer(config: Config, files: Files) -> Trainer:
    """Regression on each sentence's overlap with the reference's content words."""
    return _Regression()


def features(item: Item) -> tuple[list[Sentence], Floats]:
    """The item's sentences, and a row of `FEATURES` for each."""
    abstracts = [split_document(document) for document in item.documents]
    bags = [[content_stems(sentence.text) for sentence in abstract] for abstract in abstracts]
    question = set(content_stems(item.question))
    cluster = Counter(term for abstract in bags for bag in abstract for term in bag)
    spread = Counter(term for abstract in bags for term in set().union(*abstract))
    titles = Counter(term for one in item.documents for term in set(content_stems(one.title)))
    commonest, documents = max(cluster.values(), default=1), len(item.documents)
    rows = []
    for abstract, abstract_bags in zip(abstracts, bags, strict=True):
        for sentence, bag in zip(abstract, abstract_bags, strict=True):
            size = max(len(bag), 1)
            rows.append(
                (
                    sum(term in question for term in bag) / size,
                    len(question.intersection(bag)) / max(len(question), 1),
                    sum(cluster[term] for term in bag) / (size * commonest),
                    sum(spread[term] for term in bag) / (size * documents),
                    sum(titles[term] for term in bag) / (size * documents),
                    len(sentence.text.split()) in _FULL_LENGTH,
                    sentence.position == 0,
                    (sentence.position + 1) / len(abstract),
                )
            )
    sentences = [sentence for abstract in abstracts for sentence in abstract]
    return sentences, np.array(rows, np.float64).reshape(-1, len(FEATURES))


class _Regression:
    def prepare(self, example: Example) -> Floats:
        sentences, values = features(example.item)
        wanted = set(content_stems(example.reference))
        bags = [set(content_stems(sentence.text)) for sentence in sentences]
        overlaps = [2 * len(bag & wanted) / max(len(bag) + len(wanted), 1) for bag in bags]
        rows = np.column_stack([values, overlaps])
        # Sentences compete only within an item, so only differences within it are worth fitting.
        return rows - rows.mean(axis=0) if sentences else rows

    def fit(self, prepared: Sequence[Floats], model: Path) -> None:
        from sklearn.svm import LinearSVR
        from threadpoolctl import threadpool_limits

        rows = np.vstack(prepared)
        regression = LinearSVR(epsilon=0.01, loss="squared_epsilon_insensitive", dual=False)
        with threadpool_limits(1):
            regression.fit(rows[:, :-1], rows[:, -1])
        write_arrays(model, {"weights": regression.coef_.astype(np.float32)})
