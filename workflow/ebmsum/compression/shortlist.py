"""Cutting a large input down before it is tagged and its sentences are compared in pairs."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ebmsum.documents.document import Document
from ebmsum.systems.extract import best_first
from ebmsum.systems.summariser import Item
from ebmsum.text.sentences import Sentence, split_document
from ebmsum.text.stems import content_stems

MOST_SENTENCES = 600
"""Half as many again as the largest question of the EBM corpus has."""

# A full text must leave room for other documents.
_MOST_OF_ONE_DOCUMENT = MOST_SENTENCES // 4
# The usual constants of BM25.
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75


def shortlisted(item: Item) -> Item:
    """`item` itself, or if it is too large, the documents that best match its question.

    Abstracts are kept whole, since a conclusion need not repeat the question's words and an
    abbreviation needs its definition.
    """
    sentences = [split_document(document) for document in item.documents]
    if sum(map(len, sentences)) <= MOST_SENTENCES:
        return item
    texts = [f"{document.title} {document.abstract}" for document in item.documents]
    kept, room = {}, MOST_SENTENCES
    for at in best_first(_bm25(item.question, texts)):
        size = min(len(sentences[at]), _MOST_OF_ONE_DOCUMENT)
        if size > room:
            break
        room -= size
        kept[at] = _abridged(item.documents[at], sentences[at], item.question)
    return replace(item, documents=tuple(kept[at] for at in sorted(kept)))


def _abridged(document: Document, sentences: Sequence[Sentence], question: str) -> Document:
    if len(sentences) <= _MOST_OF_ONE_DOCUMENT:
        return document
    scores = _bm25(question, [sentence.text for sentence in sentences])
    best = (sentences[at] for at in sorted(best_first(scores)[:_MOST_OF_ONE_DOCUMENT]))
    lines = (f"{one.label}: {one.text}" if one.label else one.text for one in best)
    return replace(document, abstract="\n\n".join(lines))


def _bm25(question: str, texts: Sequence[str]) -> NDArray[np.float64]:
    terms = list(dict.fromkeys(content_stems(question)))
    table = np.array(
        [[len(bag), *map(bag.count, terms)] for bag in map(content_stems, texts)], float
    )
    lengths, counts = table[:, :1], table[:, 1:]
    spread = np.count_nonzero(counts, axis=0)
    rarity = np.log(1 + (len(texts) - spread + 0.5) / (spread + 0.5))
    scale = 1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * lengths / max(lengths.mean(), 1)
    return (rarity * counts / (counts + _SATURATION * scale)).sum(axis=1)
