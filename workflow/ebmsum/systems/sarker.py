"""The extractive summariser of Sarker, Mollá and Paris 2012, position dependent or not."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import accumulate, chain, islice
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from ebmsum.config import Config
from ebmsum.evaluation.extracts import Extracts
from ebmsum.evidence.piboso import Piboso
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.systems.extract import best_first, extract, without_repeats
from ebmsum.systems.model_file import read_arrays, write_arrays
from ebmsum.systems.sarker_scores import (
    SLOTS,
    Profile,
    Statistics,
    fill_slots,
    gather,
    sentence_scores,
    tf_idf,
)
from ebmsum.systems.summariser import Answer, Example, Files, Item, Summariser, Trainer
from ebmsum.text.sentences import Sentence, split_document
from ebmsum.text.stems import content_stems

_Prepared = list[tuple[Profile, list[int]]]


def load(config: Config, files: Files, by_slot: bool) -> Summariser:
    """PD if `by_slot`, else PI.

    The paper summarises one abstract. Of several, those most like the question come first, and
    each gives the closing sentence of its own extract before any gives a second.
    """
    piboso = Piboso(files["piboso"])
    mapper = ConceptMapper(files["concepts"], config["concepts"])
    statistics = Statistics(**read_arrays(files["model"]))

    def ranking(question: str, abstract: Sequence[Sentence], start: int) -> Iterator[int]:
        profile = profile_of(abstract, piboso)
        scores = sentence_scores(profile, statistics, by_slot)
        vectors = vectors_of(question, abstract, mapper)
        for (index,) in fill_slots(profile, scores, vectors, config["sarker"]):
            yield start + int(index)

    def summarise(item: Item) -> Answer:
        abstracts = [found for found in map(split_document, item.documents) if found]
        sentences = list(chain.from_iterable(abstracts))
        starts = accumulate(map(len, abstracts), initial=0)
        rankings = [
            ranking(item.question, abstract, start)
            for abstract, start in zip(abstracts, starts, strict=False)
        ]
        if len(rankings) > 1:
            rankings = [
                _closing_first(rankings[i]) for i in _by_relevance(item.question, abstracts)
            ]
        ranked = without_repeats(sentences, _in_turn(rankings))
        return extract(item, sentences, ranked, config["budget"])

    return summarise


def trainer(config: Config, files: Files) -> Trainer:
    """Gathers the statistics of the best three-sentence extracts, for PD and PI alike."""
    return _Gatherer(Piboso(files["piboso"]))


def profile_of(abstract: Sequence[Sentence], piboso: Piboso) -> Profile:
    """The lengths and types of an abstract's sentences."""
    lengths = np.array([len(sentence.text.split()) for sentence in abstract])
    return Profile(lengths, piboso.probabilities(abstract).argmax(axis=1))


def vectors_of(question: str, abstract: Sequence[Sentence], mapper: ConceptMapper) -> csr_array:
    """The tf-idf of stems and semantic types, for the question and then each sentence."""
    texts = [question, *(sentence.text for sentence in abstract)]
    return tf_idf(
        [
            [*content_stems(text), *(type for mention in mentions for type in mention.types)]
            for text, mentions in zip(texts, mapper.map_texts(texts), strict=True)
        ]
    )


def _by_relevance(question: str, abstracts: Sequence[Sequence[Sentence]]) -> list[int]:
    texts = [question, *(" ".join(one.text for one in abstract) for abstract in abstracts)]
    vectors = tf_idf([content_stems(text) for text in texts])
    return best_first((vectors[1:] @ vectors[:1].T).toarray().ravel())


def _closing_first(ranking: Iterator[int]) -> Iterator[int]:
    yield from sorted(islice(ranking, SLOTS), reverse=True)
    yield from ranking


def _in_turn(rankings: Sequence[Iterator[int]]) -> Iterator[int]:
    """One from each, round after round. An abstract that is never reached is never analysed."""
    while rankings:
        unfinished = []
        for ranking in rankings:
            for index in islice(ranking, 1):
                yield index
                unfinished.append(ranking)
        rankings = unfinished


class _Gatherer:
    def __init__(self, piboso: Piboso) -> None:
        self._piboso = piboso

    def prepare(self, example: Example) -> _Prepared:
        return [
            (
                profile_of(abstract, self._piboso),
                Extracts(example.reference, [sentence.text for sentence in abstract]).best(),
            )
            for abstract in map(split_document, example.item.documents)
            if abstract
        ]

    def fit(self, prepared: Sequence[_Prepared], model: Path) -> None:
        write_arrays(model, asdict(gather(list(chain.from_iterable(prepared)))))
