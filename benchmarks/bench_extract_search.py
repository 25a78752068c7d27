"""ROUGE-L of every three-sentence extract, against calling rouge-score on each."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from benchmarks.sample_items import sample_examples
from benchmarks.timing import Setting, Timing, seconds
from rouge_score.rouge_scorer import RougeScorer

from ebmsum.evaluation.extracts import EXTRACT_SIZE, Extracts
from ebmsum.text.sentences import split_documents

Abstracts = list[tuple[str, list[str]]]


def run(setting: Setting) -> Iterator[Timing]:
    abstracts = [
        (one.reference, [sentence.text for sentence in split_documents(one.item.documents)])
        for one in sample_examples(setting, "abstract", 25)
    ]
    yield _compare("small", abstracts[:2])
    yield _compare("large", abstracts)


def _compare(size: str, abstracts: Abstracts) -> Timing:
    expected: list[float] = []
    peer = seconds(lambda: expected.extend(_peer(abstracts)), repeats=1)
    np.testing.assert_allclose(_ours(abstracts), expected, atol=1e-12)
    return Timing("extract-search", size, "rouge-score", seconds(lambda: _ours(abstracts)), peer)


def _ours(abstracts: Abstracts) -> np.ndarray:
    searches = (Extracts(*abstract) for abstract in abstracts)
    return np.concatenate([one.scores(block) for one in searches for block in one.every()])


def _peer(abstracts: Abstracts) -> Iterator[float]:
    scorer = RougeScorer(["rougeLsum"])
    for reference, sentences in abstracts:
        for extract in combinations(sentences, min(EXTRACT_SIZE, len(sentences))):
            yield scorer.score(reference, "\n".join(extract))["rougeLsum"].fmeasure
