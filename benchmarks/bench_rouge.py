"""ROUGE-1, -2 and -L against rouge-score. Ours adds SU4, and starts with no stem cached."""

from collections.abc import Iterator

import numpy as np
from benchmarks.sample_items import sample_examples
from benchmarks.timing import Setting, Timing, seconds
from rouge_score.rouge_scorer import RougeScorer

from ebmsum.evaluation.rouge import rouge, rouge_l
from ebmsum.text.sentences import split_documents
from ebmsum.text.stems import stem


def run(setting: Setting) -> Iterator[Timing]:
    pairs = [
        (one.reference, "\n".join(s.text for s in split_documents(one.item.documents)[-3:]))
        for one in sample_examples(setting, "abstract", 1000)
    ]
    for size, sample in (("small", pairs[:20]), ("large", pairs)):
        np.testing.assert_allclose(_ours(sample), _peer(sample), atol=1e-12)
        ours, peer = (seconds(lambda f=f, s=sample: f(s)) for f in (_ours, _peer))
        yield Timing("rouge", size, "rouge-score", ours, peer)


def _ours(pairs: list[tuple[str, str]]) -> list[tuple[float, ...]]:
    stem.cache_clear()
    scores = ((rouge(*pair), rouge_l(*pair)) for pair in pairs)
    return [(grams["rouge1"], grams["rouge2"], longest) for grams, longest in scores]


def _peer(pairs: list[tuple[str, str]]) -> list[tuple[float, ...]]:
    scorers = RougeScorer(["rouge1", "rouge2"], use_stemmer=True), RougeScorer(["rougeLsum"])
    return [
        tuple(score.fmeasure for scorer in scorers for score in scorer.score(*pair).values())
        for pair in pairs
    ]
