"""Key phrases of a cluster by TextRank (Mihalcea and Tarau 2004; Boudin and Morin 2013)."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from ebmsum.compression.word_graph import WordGraph

Phrase = tuple[Hashable, ...]
"""The meanings of its words, so that synonyms make the same phrase."""

_DAMPING = 0.85
# The error falls by the damping each round, and is by then below 1e-4.
_ROUNDS = 60


def key_phrases(graph: WordGraph) -> dict[Phrase, float]:
    """Each run of adjectives and nouns that ends in a noun, with its score in Eq. 8.

    Of a phrase and a longer one that holds it, only the better is kept.
    """
    runs = [list(_runs(graph, sentence)) for sentence in range(len(graph.sentences))]
    salience = text_rank([[word for run, _ in own for word in run] for own in runs])
    scores = {
        run[:length]: sum(salience[word] for word in run[:length]) / (length + 1)
        for own in runs
        for run, length in own
        if length
    }
    redundant = {
        part if scores[part] <= scores[phrase] else phrase
        for phrase in scores
        for part in _stretches(phrase, len(phrase) - 1)
        if part in scores
    }
    return {phrase: score for phrase, score in scores.items() if phrase not in redundant}


def richness(meanings: Sequence[Hashable], phrases: Mapping[Phrase, float], longest: int) -> float:
    """The summed scores of the key phrases in a path; none of them is longer than `longest`."""
    held = dict.fromkeys(filter(phrases.__contains__, _stretches(tuple(meanings), longest)))
    return sum(phrases[phrase] for phrase in held)


def text_rank(sentences: Sequence[Sequence[Hashable]]) -> dict[Hashable, float]:
    """Each word's salience in the graph whose weights count the sentences that two words share."""
    words = dict.fromkeys(word for sentence in sentences for word in sentence)
    column = {word: number for number, word in enumerate(words)}
    pairs = [
        (row, column[word]) for row, own in enumerate(sentences) for word in dict.fromkeys(own)
    ]
    rows, columns = np.array(pairs, int).reshape(-1, 2).T
    frequency = np.bincount(columns)

    def from_neighbours(values: NDArray[np.float64]) -> NDArray[np.float64]:
        """Summed through the sentences, which takes linear time where all pairs would not."""
        return np.bincount(columns, np.bincount(rows, values[columns])[rows]) - frequency * values

    salience = np.ones(len(words))
    degree = np.maximum(from_neighbours(salience), 1)
    for _ in range(_ROUNDS):
        salience = 1 - _DAMPING + _DAMPING * from_neighbours(salience / degree)
    return dict(zip(words, salience.tolist(), strict=True))


def _runs(graph: WordGraph, sentence: int) -> Iterator[tuple[Phrase, int]]:
    """Runs of nouns and adjectives, each with its length up to its last noun."""
    nodes = (graph.nodes[node] for node in graph.walks[sentence][1:-1])
    tagged = [
        (node.meaning, "" if word.is_stop_word else word.tag[:2])
        for node, word in zip(nodes, graph.sentences[sentence], strict=True)
    ]
    for content, group in groupby(tagged, lambda pair: pair[1] in ("NN", "JJ")):
        if content:
            meanings, tags = zip(*group, strict=True)
            yield meanings, max((at for at, tag in enumerate(tags, 1) if tag == "NN"), default=0)


def _stretches(words: Phrase, longest: int) -> Iterator[Phrase]:
    for length in range(1, longest + 1):
        yield from zip(*(words[offset:] for offset in range(length)), strict=False)
