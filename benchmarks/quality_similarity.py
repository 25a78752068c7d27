"""Similarity against the ratings of BIOSSES, and fast overlaps against exact ones."""

import csv
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from benchmarks import sample_seeds as sample

from ebmsum.config import default_config
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.matrices import mix
from ebmsum.similarity.pipeline import ON_WORDNET, on_terminology, overlaps
from ebmsum.similarity.signatures import sign
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.tagging import open_tagger

# The first 14 dev questions served to choose the fast method's constants.
_QUESTIONS = slice(14, 22)


def biosses(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    """Pearson's r on all 100 pairs, as it is usually published, and on the 20 held out."""
    config = default_config()
    tagger, mapper = (
        open_tagger(files["tagger"]),
        ConceptMapper(files["concepts"], config["concepts"]),
    )
    wordnet, graph = WordNet(files["wordnet"]), Graph.open(files["umls_graph"])
    rows, held_out = [], []
    for split in ("train", "dev", "test"):
        lines = (data / "similarity" / f"biosses-{split}.tsv").read_text("utf-8").splitlines()
        for pair in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            tokens = tuple(tagger.tag([pair["sent1"], pair["sent2"]]))
            concepts = [[one.concept for one in text] for text in mapper.map_sentences(tokens)]
            both = overlaps(TaggedItem("", (), tokens), concepts, wordnet, graph, sample.SETTINGS)
            matrices = both.wordnet, both.umls, mix(both, config["similarity"])
            rows.append([float(pair["score"]), *(matrix[0, 1] for matrix in matrices)])
            held_out.append(split == "test")
    table = np.array(rows)
    return {
        f"biosses_{part}_pearson_{name}": float(pearson)
        for part, chosen in (("all", table), ("test", table[held_out]))
        for name, pearson in zip(
            ("wordnet", "terminology", "mix"), np.corrcoef(chosen.T)[0, 1:], strict=True
        )
    }


def fast_against_exact(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    """Agreement over the sentence pairs of some dev questions, on each graph."""
    items = sample.tagged_items(data / "ebm", files, _QUESTIONS.stop)[_QUESTIONS]
    wordnet, umls = WordNet(files["wordnet"]), Graph.open(files["umls_graph"])
    figures = {}
    for name, graph, seeds, approximation in (
        ("wordnet", wordnet.graph, sample.sense_seeds(items, wordnet), ON_WORDNET),
        (
            "terminology",
            umls,
            sample.concept_seeds(items, files["concepts"], umls),
            on_terminology(umls),
        ),
    ):
        fast, exact = (
            sample.pair_overlaps(
                [sign(graph, one, sample.RESTART, approximation, settings) for one in seeds]
            )
            for settings in (sample.SETTINGS | {"method": method} for method in ("fast", "exact"))
        )
        for figure, value in sample.agreement(seeds, fast, exact).items():
            figures[f"fast_{name}_{figure}"] = value
    return figures


def measure(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    return biosses(data, files) | fast_against_exact(data, files)
