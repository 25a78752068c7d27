"""Alignment-based sense disambiguation (Pilehvar and Navigli 2015).

A word takes the sense whose signature best overlaps that of any sense of any word in the other
text. Of equals it takes the commonest.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.overlap import unpacked
from ebmsum.similarity.push import push
from ebmsum.similarity.signatures import Signatures, strongest
from ebmsum.text.stop_words import STOP_WORDS
from ebmsum.text.tagging import Tokens

# An item has thousands of candidate senses. Only the closest pairs decide an alignment, and short
# signatures find those.
_SENSE_DIMENSIONS = 50
_SENSE_REACH = 100
_REMEMBERED_SENSES = 1 << 16
# Numbers, symbols and the shortest units are no names.
_NAME = re.compile(r"[^\W\d_][\w-]{2,}")
_UNKNOWN_NODES = 1 << 19  # two different words share one about once in 500,000

Word = tuple[int, ...]
"""A word's candidate senses, commonest first."""

Senses = tuple[int, ...]
"""The senses chosen for a text's words, in ascending order."""


def content_words(tokens: Tokens, wordnet: WordNet) -> list[Word]:
    """The distinct nouns, verbs, adjectives and adverbs that WordNet has, without stop words."""
    words = (
        wordnet.senses(token.text, token.tag)
        for token in tokens
        if token.text.lower() not in STOP_WORDS
    )
    return [word for word in dict.fromkeys(words) if word]


def unknown_words(tokens: Tokens, wordnet: WordNet) -> Senses:
    """A node beyond the graph for each noun or adjective that WordNet lacks, such as "apixaban"."""
    words = (
        token.text.lower()
        for token in tokens
        if token.tag.startswith(("NN", "JJ"))
        and _NAME.fullmatch(token.text)
        and not wordnet.senses(token.text, token.tag)
    )
    numbers = {crc32(word.encode()) % _UNKNOWN_NODES for word in words if word not in STOP_WORDS}
    return tuple(len(wordnet.graph) + number for number in sorted(numbers))


def align_with_rest(texts: Sequence[Sequence[Word]], graph: Graph, restart: float) -> list[Senses]:
    """Each text's senses, aligned once with all the other texts taken together."""
    uses = Counter(sense for text in texts for sense in _candidates(text))
    # A sense that another text also has overlaps itself fully, and needs no search.
    chosen: dict[Word, int] = {}
    unsettled: dict[Word, int] = {}
    for number, text in enumerate(texts):
        for word in text:
            if settled := [sense for sense in word if uses[sense] > 1 or len(word) == 1]:
                chosen[word] = settled[0]
            else:
                unsettled[word] = number
    asked = _candidates(unsettled)
    closeness = dict(zip(asked, _closeness(asked, texts, graph, restart), strict=True))
    for word, number in unsettled.items():
        to_texts = np.array([closeness[sense] for sense in word])
        to_texts[:, number] = 0
        chosen[word] = word[to_texts.max(axis=1).argmax()]
    return [tuple(sorted({chosen[word] for word in text})) for text in texts]


def align_pairs(
    texts: Sequence[Sequence[Word]], graph: Graph, restart: float
) -> list[NDArray[np.int32]]:
    """For each text, an array whose row `j` holds its words' senses when aligned with text `j`."""
    words = list(dict.fromkeys(word for text in texts for word in text))
    asked = _candidates(words)
    closeness = dict(zip(asked, _closeness(asked, texts, graph, restart), strict=True))
    chosen = {
        word: np.take(word, np.argmax([closeness[sense] for sense in word], axis=0))
        for word in words
    }
    return [
        np.array([chosen[word] for word in text], np.int32).reshape(len(text), len(texts)).T
        for text in texts
    ]


def _candidates(words: Iterable[Word]) -> list[int]:
    return list(dict.fromkeys(sense for word in words for sense in word))


def _closeness(
    asked: Sequence[int], texts: Sequence[Sequence[Word]], graph: Graph, restart: float
) -> NDArray[np.float32]:
    """For each asked sense, its best Weighted Overlap with a candidate sense of each text."""
    senses = _candidates(word for text in texts for word in text)
    number = {sense: at for at, sense in enumerate(senses)}
    signatures = Signatures.of(list(map(_sense_signer(graph, restart), senses)))
    members = [[number[sense] for sense in _candidates(text)] for text in texts]
    ranked, offsets, best = unpacked(signatures)
    starts = np.append(0, np.bincount(ranked).cumsum())
    return _best_per_text(
        (ranked, offsets, best),
        (starts, *_holders(ranked, offsets, starts.copy())),
        np.array([number[sense] for sense in asked], np.uint32),
        np.array([sense for text in members for sense in text], np.uint32),
        np.cumsum([0, *map(len, members)], dtype=np.int64),
    )


@lru_cache(1)
def _sense_signer(graph: Graph, restart: float) -> Callable[[int], NDArray[np.uint32]]:
    @lru_cache(_REMEMBERED_SENSES)
    def signature(sense: int) -> NDArray[np.uint32]:
        return strongest(push(graph, sense, restart, _SENSE_REACH)[0], _SENSE_DIMENSIONS)

    return signature


@njit(cache=True)
def _holders(
    ranked: NDArray[np.uint32], offsets: NDArray[np.int64], places: NDArray[np.int64]
) -> tuple[NDArray[np.uint32], NDArray[np.float32]]:
    """The inverted index: from each node's place on, the signatures that hold it and its ranks."""
    holders, ranks = np.empty(len(ranked), np.uint32), np.empty(len(ranked), np.float32)
    for holder in range(len(offsets) - 1):
        for rank, node in enumerate(ranked[offsets[holder] : offsets[holder + 1]]):
            holders[places[node]], ranks[places[node]] = holder, rank + 1
            places[node] += 1
    return holders, ranks


@njit(cache=True, error_model="numpy")
def _best_per_text(
    signatures: tuple[NDArray[np.uint32], NDArray[np.int64], NDArray[np.float32]],
    index: tuple[NDArray[np.int64], NDArray[np.uint32], NDArray[np.float32]],
    asked: NDArray[np.uint32],
    members: NDArray[np.uint32],
    bounds: NDArray[np.int64],
) -> NDArray[np.float32]:
    """Eq. 3 through an inverted index, since most pairs of short signatures share nothing."""
    ranked, offsets, best = signatures
    starts, holders, ranks = index
    closeness = np.zeros((len(asked), len(bounds) - 1), np.float32)
    for row, sense in enumerate(asked):
        sums, shared = np.zeros(len(offsets), np.float32), np.zeros(len(offsets), np.uint32)
        for rank, node in enumerate(ranked[offsets[sense] : offsets[sense + 1]]):
            for at in range(starts[node], starts[node + 1]):
                sums[holders[at]] += np.float32(1) / (np.float32(rank + 1) + ranks[at])
                shared[holders[at]] += 1
        for text in range(len(bounds) - 1):
            closest = np.float32(0)
            for other in members[bounds[text] : bounds[text + 1]]:
                closest = max(closest, sums[other] / best[shared[other]])
            closeness[row, text] = closest
    return closeness
