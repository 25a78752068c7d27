"""LexRank (Erkan and Radev 2004), with the words, threshold and stopping rule of sumy's."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files as package_files

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from Stemmer import Stemmer

from ebmsum.config import Config
from ebmsum.systems.extract import best_first, extract
from ebmsum.systems.summariser import Answer, Files, Item, Summariser
from ebmsum.text.sentences import split_documents
from ebmsum.text.term_counts import term_counts, unit_vectors

WORD = re.compile(r"[A-Za-z][A-Za-z'-]*")
_THRESHOLD = 0.1
_TOLERANCE = 0.1
# The graph has a cell for every pair, so it is built whole only up to this many sentences.
_WHOLE_GRAPH = 2000
_SAMPLE = 1000
_SHORTLIST = 500
_BLOCK = 2000


def load(config: Config, files: Files) -> Summariser:
    """The most central sentences, whatever the question."""

    def summarise(item: Item) -> Answer:
        sentences = split_documents(item.documents)
        ranking = best_first(centrality([sentence.text for sentence in sentences]))
        return extract(item, sentences, ranking, config["budget"])

    return summarise


def centrality(sentences: Sequence[str]) -> NDArray[np.float64]:
    """Each sentence's score in the graph that links those with a tf-idf cosine above 0.1."""
    if not sentences:
        return np.zeros(0)
    stemmer, stop_words = _language()
    counts, terms = term_counts(
        [
            stemmer.stemWords(
                [word for word in WORD.findall(text.lower()) if word not in stop_words]
            )
            for text in sentences
        ]
    )
    spread = np.bincount(counts.indices, minlength=len(terms))
    vectors = unit_vectors(counts, np.log(len(sentences) / (1 + spread)))
    if len(sentences) > _WHOLE_GRAPH:
        return _shortlisted_degrees(vectors)
    return _power_method((vectors @ vectors.T).toarray() > _THRESHOLD)


@cache
def _language() -> tuple[Stemmer, frozenset[str]]:
    stop_words = package_files("sumy") / "data" / "stopwords" / "english.txt"
    return Stemmer("english", 1 << 16), frozenset(stop_words.read_text("utf-8").split())


def _power_method(linked: NDArray[np.bool_]) -> NDArray[np.float64]:
    scores = np.full(len(linked), 1 / len(linked))
    if not linked.any():
        return scores
    transitions = linked / np.maximum(linked.sum(axis=1, keepdims=True), 1)
    while True:
        # Not BLAS, whose order of summation, and so of tied sentences, varies with its threads.
        following = np.einsum("ij,i->j", transitions, scores)
        following /= np.sqrt((following**2).sum())
        if np.sqrt(((following - scores) ** 2).sum()) <= _TOLERANCE:
            return following
        scores = following


def _shortlisted_degrees(vectors: csr_array) -> NDArray[np.float64]:
    """Degrees in linear time: a walk on an undirected graph settles in proportion to them.

    All are estimated from an even sample of the sentences; the highest are then counted exactly,
    and the others scaled to below 1.
    """
    sample = np.linspace(0, vectors.shape[0] - 1, _SAMPLE).astype(int)
    scores = _links(vectors, vectors[sample], axis=1) / (_SAMPLE + 1)
    shortlist = best_first(scores)[:_SHORTLIST]
    scores[shortlist] = _links(vectors, vectors[shortlist], axis=0)
    return scores


def _links(vectors: csr_array, others: csr_array, axis: int) -> NDArray[np.int64]:
    columns = others.T.tocsr()
    counts = [
        ((vectors[start : start + _BLOCK] @ columns).toarray() > _THRESHOLD).sum(axis=axis)
        for start in range(0, vectors.shape[0], _BLOCK)
    ]
    return np.concatenate(counts) if axis else np.sum(counts, axis=0)
