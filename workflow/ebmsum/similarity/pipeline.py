"""From an item's tokens and concepts to its Weighted Overlaps, one cacheable stage at a time.

Every `settings` here is the config's section `signatures`, and every sequence has the question
first. `matrices.mix`, `ranking.rank` and `clustering.cluster` carry on from `Overlaps`.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.alignment import (
    Senses,
    align_pairs,
    align_with_rest,
    content_words,
    unknown_words,
)
from ebmsum.similarity.matrices import Overlaps
from ebmsum.similarity.overlap import paired_overlaps, weighted_overlaps
from ebmsum.similarity.push import Approximation
from ebmsum.similarity.signatures import Signatures, sign
from ebmsum.text.analysis import TaggedItem

# Enough for a Spearman correlation above 0.99 with exact overlaps.
ON_WORDNET = Approximation(reach=1500, spread=0.3)


def on_terminology(graph: Graph) -> Approximation:
    """A longer push than on WordNet, and twice that on a graph of the UMLS's size.

    A sentence has about ten senses but few concepts, so each must fill more of its signature; and
    a terminology's large hubs mix a walk sooner than WordNet's tree does.
    """
    return Approximation(reach=20_000 if len(graph) > 1_000_000 else 10_000, spread=0.75)


def senses(tagged: TaggedItem, wordnet: WordNet, settings: Settings) -> list[Senses]:
    """Each text's WordNet senses under `alignment: question`."""
    texts = [content_words(tokens, wordnet) for tokens in tagged.tokens]
    chosen = align_with_rest(texts, wordnet.graph, settings["alpha"])
    return [
        aligned + unknown_words(tokens, wordnet)
        for aligned, tokens in zip(chosen, tagged.tokens, strict=True)
    ]


def wordnet_signatures(
    chosen: Sequence[Sequence[int]], wordnet: WordNet, settings: Settings
) -> Signatures:
    """Each text's signature on WordNet, from its senses (Eq. 1)."""
    return sign(wordnet.graph, chosen, settings["alpha"], ON_WORDNET, settings)


def umls_signatures(
    concepts: Sequence[Sequence[str]], umls_graph: Graph, settings: Settings
) -> Signatures:
    """Each text's signature on the terminology, from its CUIs (Eq. 2)."""
    seeds = map(umls_graph.nodes, concepts)
    return sign(umls_graph, seeds, settings["beta"], on_terminology(umls_graph), settings)


def pair_aligned_overlaps(
    tagged: TaggedItem, wordnet: WordNet, settings: Settings
) -> NDArray[np.float32]:
    """The WordNet matrix under `alignment: pair`, where each pair has its own two signatures."""
    texts = [content_words(tokens, wordnet) for tokens in tagged.tokens]
    chosen = align_pairs(texts, wordnet.graph, settings["alpha"])
    unknown = [unknown_words(tokens, wordnet) for tokens in tagged.tokens]
    matrix = np.zeros((len(texts), len(texts)), np.float32)
    for row in range(len(texts)):
        seed_sets = [
            (*chosen[text][other].tolist(), *unknown[text])
            for column in range(row, len(texts))
            for text, other in ((row, column), (column, row))
        ]
        signatures = wordnet_signatures(seed_sets, wordnet, settings)
        matrix[row, row:] = matrix[row:, row] = paired_overlaps(signatures)
    return matrix


def overlaps(
    tagged: TaggedItem,
    concepts: Sequence[Sequence[str]],
    wordnet: WordNet,
    umls_graph: Graph,
    settings: Settings,
) -> Overlaps:
    """All the stages above in one go (Eq. 1 to 3)."""
    if settings["alignment"] == "pair":
        on_wordnet = pair_aligned_overlaps(tagged, wordnet, settings)
    else:
        chosen = senses(tagged, wordnet, settings)
        on_wordnet = weighted_overlaps(wordnet_signatures(chosen, wordnet, settings))
    return Overlaps(on_wordnet, weighted_overlaps(umls_signatures(concepts, umls_graph, settings)))
