"""The ceiling of extraction: the sentences that score best against the reference."""

from collections.abc import Callable, Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.evaluation.extracts import Extracts
from ebmsum.evaluation.rouge import bigrams, skip_bigrams, unigrams
from ebmsum.systems.budget import word_limit
from ebmsum.systems.summariser import Answer, Example, answer_with, quoted
from ebmsum.text.sentences import split_documents
from ebmsum.text.stems import stems

# About a second of search; every abstract of the EBM corpus has far fewer three-sentence extracts.
_MOST_EXTRACTS = 2_000_000

Extended = Callable[[list[int]], NDArray[np.float64]]
"""From the sentences chosen so far, the score that adding each sentence would give."""


def summarise(example: Example, budget: Settings) -> Answer:
    """On task `abstract`, the best extract by ROUGE-L; else greedy by ROUGE-1, -2 and -SU4.

    A budget in words is always filled greedily. A greedy search stops when no sentence helps.
    """
    item = example.item
    sentences = split_documents(item.documents)
    texts = [sentence.text for sentence in sentences]
    limit, size = word_limit(item, budget), budget["sentences"]
    costs = np.array([len(text.split()) if limit else 1 for text in texts])
    if not texts:
        chosen = []
    elif item.task != "abstract":
        chosen = _greedy(_by_ngrams(example.reference, texts), costs, limit or size)
    elif limit or comb(len(texts), size) > _MOST_EXTRACTS:
        chosen = _greedy(_by_subsequences(example.reference, texts), costs, limit or size)
    else:
        chosen = Extracts(example.reference, texts).best(size)
    return answer_with(item, (quoted(sentences[index]) for index in sorted(chosen)))


def _greedy(extended: Extended, costs: NDArray[np.int64], room: int) -> list[int]:
    chosen: list[int] = []
    reached = -1.0
    while True:
        scores = np.where(costs <= room, extended(chosen), -1)
        scores[chosen] = -1
        best = int(scores.argmax())
        if scores[best] <= reached:
            return chosen or [int(extended([]).argmax())]
        chosen.append(best)
        reached, room = scores[best], room - costs[best]


def _by_subsequences(reference: str, texts: Sequence[str]) -> Extended:
    extracts = Extracts(reference, texts)
    return lambda chosen: extracts.scores(np.array([[*chosen, new] for new in range(len(texts))]))


def _by_ngrams(reference: str, texts: Sequence[str]) -> Extended:
    """The sum of the three F1s, leaving out the few units that span two sentences."""
    tokens, tables = [stems(text) for text in texts], []
    for units in (unigrams, bigrams, skip_bigrams):
        wanted = units(stems(reference))
        columns = {gram: column for column, gram in enumerate(wanted)}
        counts, sizes = np.zeros((len(texts), len(wanted)), np.int32), np.zeros(len(texts))
        for row, given in enumerate(map(units, tokens)):
            sizes[row] = given.total()
            for gram in given.keys() & columns.keys():
                counts[row, columns[gram]] = given[gram]
        tables.append((np.array(list(wanted.values())), counts, sizes))

    def extended(chosen: list[int]) -> NDArray[np.float64]:
        scores = np.zeros(len(texts))
        for wanted, counts, sizes in tables:
            hits = np.minimum(counts + counts[chosen].sum(axis=0), wanted).sum(axis=1)
            scores += 2 * hits / np.maximum(wanted.sum() + sizes[chosen].sum() + sizes, 1)
        return scores

    return extended
