"""Sentences' seeds on each graph, and the SciPy signatures that ours are measured against."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.stats import spearmanr

from ebmsum.bundle import ROOT
from ebmsum.config import default_config
from ebmsum.documents.datasets import read_dataset
from ebmsum.evaluation.splits import split_of
from ebmsum.evaluation.tasks import answerable, examples
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.overlap import weighted_overlaps
from ebmsum.similarity.pipeline import senses
from ebmsum.similarity.signatures import Signatures, strongest
from ebmsum.text.analysis import TaggedItem, tag_item
from ebmsum.text.tagging import open_tagger

SETTINGS = default_config()["signatures"]
RESTART = SETTINGS["alpha"]

Seeds = list[tuple[int, ...]]
"""One item's distinct, non-empty sets of seeds. A repeated sentence would flatter any method."""


def tagged_items(ebm: Path | None, files: Mapping[str, Path], count: int) -> list[TaggedItem]:
    """The first `dev` questions of the corpus, or the bundled example without one."""
    path = ebm or ROOT / "resources" / "example" / "questions.jsonl"
    questions = read_dataset(path, lambda record: ebm is None or split_of(record) == "dev")
    found = filter(answerable, (one for each in questions for one in examples(each, "question")))
    return [tag_item(one.item, open_tagger(files["tagger"])) for one in islice(found, count)]


def sense_seeds(items: Sequence[TaggedItem], wordnet: WordNet) -> list[Seeds]:
    """Each item's senses, without the words that WordNet lacks."""
    size = len(wordnet.graph)
    return [
        _distinct(
            [[node for node in text if node < size] for text in senses(item, wordnet, SETTINGS)]
        )
        for item in items
    ]


def concept_seeds(items: Sequence[TaggedItem], index: Path, graph: Graph) -> list[Seeds]:
    """Each item's concepts as nodes of `graph`."""
    mapper = ConceptMapper(index, default_config()["concepts"])
    return [
        _distinct([graph.nodes([one.concept for one in text]) for text in mapper.map_item(item)])
        for item in items
    ]


def _distinct(sets: Sequence[Sequence[int] | NDArray]) -> Seeds:
    return list(dict.fromkeys(tuple(np.unique(seeds).tolist()) for seeds in sets if len(seeds)))


def adjacency(graph: Graph) -> sparse.csr_matrix:
    """A one in row `i` and column `j` for each edge from `i` to `j`."""
    ones = np.ones(len(graph.targets), np.float32)
    return sparse.csr_matrix(
        (ones, graph.targets, graph.offsets), (len(graph), len(graph)), copy=True
    )


def ranked(pagerank: NDArray) -> NDArray[np.uint32]:
    """A peer's vector as a signature, by the same fast selection as ours."""
    masses = np.ascontiguousarray(pagerank, np.float32)
    reached = np.flatnonzero(masses > 0)
    return strongest((reached.astype(np.uint32), masses[reached]), SETTINGS["dimensions"])


class BatchedSciPy:
    """Power iteration in single precision, on `width` signatures at a time.

    It drops dangling mass, which saves it a step and changes no rank.
    """

    def __init__(self, graph: Graph, width: int) -> None:
        shares = ((1 - RESTART) / np.maximum(np.diff(graph.offsets), 1)).astype(np.float32)
        self._step = (sparse.diags(shares) @ adjacency(graph)).T.tocsr()
        self._width = width

    def __call__(self, seeds: Seeds) -> Signatures:
        return Signatures.of([ranked(pagerank) for pagerank in self._pageranks(seeds)])

    def _pageranks(self, seeds: Seeds) -> Iterator[NDArray[np.float32]]:
        for first in range(0, len(seeds), self._width):
            batch = seeds[first : first + self._width]
            places = np.concatenate(batch), np.repeat(range(len(batch)), list(map(len, batch)))
            walks = np.zeros((self._step.shape[0], len(batch)), np.float32)
            walks[places] = 1
            for _ in range(SETTINGS["iterations"]):
                walks = self._step @ walks
                walks[places] += RESTART
            yield from walks.T


def pair_overlaps(items: Sequence[Signatures]) -> NDArray[np.float32]:
    """The Weighted Overlap of each pair of different sentences within an item."""
    return np.concatenate([weighted_overlaps(one)[np.triu_indices(len(one), 1)] for one in items])


def agreement(seeds: Sequence[Seeds], fast: NDArray, exact: NDArray) -> dict[str, float]:
    """How well two results of `pair_overlaps` agree. Pairs that share no seed are the hard ones."""
    disjoint = np.array(
        [
            set(first).isdisjoint(second)
            for item in seeds
            for number, first in enumerate(item)
            for second in item[number + 1 :]
        ]
    )
    return {
        "pairs": len(exact),
        "spearman": float(spearmanr(fast, exact).statistic),
        "spearman_disjoint": float(spearmanr(fast[disjoint], exact[disjoint]).statistic),
        "mean_error": float(np.abs(fast - exact).mean()),
    }
