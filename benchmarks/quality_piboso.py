"""F1 of the PIBOSO classifier on the 200 test abstracts of NICTA-PIBOSO."""

import csv
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from ebmsum.evidence.piboso import LABELS, OUTCOME, LabelledAbstract, Piboso
from ebmsum.records import read_records
from ebmsum.systems.summariser import Files
from ebmsum.text.sentences import Sentence

Rows = Sequence[tuple[str, Sequence[str]]]
"""An abstract's lines, each with its true labels."""


def measure(data: Path, files: Files) -> dict[str, float]:
    """Headings `absent` (tokenised text), `used` (raw text), or also `counted` as in ALTA 2012."""
    piboso = Piboso(files["piboso"])
    tokenised = [
        [(sentence.text, sentence.labels) for sentence in abstract.sentences]
        for abstract in read_records(data / "piboso" / "sentences.jsonl", LabelledAbstract)
        if abstract.split == "test"
    ]
    raw = list(_official(data / "piboso" / "alta2012-test.csv"))
    figures = {}
    for name, abstracts in (("absent", tokenised), ("used", raw), ("counted", raw)):
        found, true = np.concatenate([_judged(piboso, rows, name) for rows in abstracts], axis=1)
        hits, sizes = 2 * (found & true).sum(axis=0), found.sum(axis=0) + true.sum(axis=0)
        figures[f"micro_f1_headings_{name}"] = float(hits.sum() / sizes.sum())
        figures[f"outcome_f1_headings_{name}"] = float(hits[OUTCOME] / sizes[OUTCOME])
    return figures


def _official(path: Path) -> Iterator[Rows]:
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        for _, cells in groupby(csv.DictReader(file), lambda cell: cell["Document"]):
            lines = [list(line) for _, line in groupby(cells, lambda cell: cell["Sentence"])]
            yield [
                (line[0]["Text"], [cell["Label"] for cell in line if cell["Prediction"] == "1"])
                for line in lines
            ]


def _judged(piboso: Piboso, rows: Rows, headings: str) -> np.ndarray:
    """The labels found and the true ones. A line in capitals is a heading, of type `other`."""
    is_heading = np.array([headings != "absent" and text.isupper() for text, _ in rows])
    sentences: list[Sentence] = []
    label = ""
    for (text, _), heading in zip(rows, is_heading, strict=True):
        if heading:
            label = text
        else:
            sentences.append(Sentence("", len(sentences), 0, text, label))
    found = np.tile(np.array(LABELS) == "other", (len(rows), 1))
    found[~is_heading] = piboso.labels(sentences)
    both = np.stack([found, [[name in labels for name in LABELS] for _, labels in rows]])
    return both if headings == "counted" else both[:, ~is_heading]
