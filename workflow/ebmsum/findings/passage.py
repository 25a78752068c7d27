"""An item's sentences and their words, as flat arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebmsum.documents.document import Document
from ebmsum.evidence.piboso import LABELS, OUTCOME, Piboso
from ebmsum.findings.keys import Keys, text_keys
from ebmsum.findings.network import Floats
from ebmsum.findings.wording import defined
from ebmsum.text.abbreviations import definitions, with_plurals
from ebmsum.text.sentences import Sentence, split_document

Indices = NDArray[np.intp]

SECTIONS = ("", "background", "objective", "methods", "results", "conclusions")
UNLABELLED, BACKGROUND, OBJECTIVE, METHODS, RESULTS, CONCLUSIONS = range(len(SECTIONS))
_TYPES = [OUTCOME, LABELS.index("background")]


@dataclass(frozen=True)
class Paper:
    """A document as read.

    `words` has each sentence's keys, with its abbreviations defined. `types` has its PIBOSO
    probabilities of outcome and background, and is zero where headings already say as much.
    """

    document: Document
    sentences: Sequence[Sentence]
    abbreviations: Mapping[str, str]
    words: Sequence[Keys]
    sections: Indices
    types: Floats


def read_paper(document: Document, piboso: Piboso) -> Paper:
    """Split a document into sentences and words."""
    sentences = split_document(document)
    short = with_plurals(definitions(f"{document.title}\n{document.abstract}"))
    words = [text_keys(defined(sentence.text, short)) for sentence in sentences]
    sections = np.array([SECTIONS.index(sentence.section) for sentence in sentences], np.intp)
    types = np.zeros((len(sentences), len(_TYPES)), np.float32)
    if (bare := sections == UNLABELLED).any():
        types[bare] = piboso.probabilities(sentences)[bare][:, _TYPES]
    return Paper(document, sentences, short, words, sections, types)


@dataclass(frozen=True)
class Passage:
    """All that the model sees of an item. It holds no text.

    `words` are keys in reading order and `sentence` has each one's sentence; `paper`, `section`
    and the rows of `traits` belong to sentences. `titles` has each title's keys once.
    """

    question: Keys
    titles: Sequence[Keys]
    words: Keys
    sentence: Indices
    paper: Indices
    section: Indices
    traits: Floats
    task: str


def passage_of(question: str, papers: Sequence[Paper], task: str) -> Passage:
    """Join papers, of which at least one has a sentence."""
    words = [keys for paper in papers for keys in paper.words]
    sizes = np.array([len(paper.sentences) for paper in papers])
    owner = np.repeat(np.arange(len(papers)), sizes)
    position = np.arange(len(words)) - (sizes.cumsum() - sizes)[owner]
    remaining = sizes[owner] - position
    section = np.concatenate([paper.sections for paper in papers])
    years = np.array([paper.document.year or np.nan for paper in papers])
    age = np.nan_to_num(np.fmax.reduce(years) - years, nan=4)
    reviews = np.array([_review_traits(paper.document) for paper in papers])
    traits = np.column_stack(
        [
            section[:, None] == np.arange(len(SECTIONS)),
            np.vstack([paper.types for paper in papers]),
            (position + 0.5) / sizes[owner],
            position == 0,
            remaining == 1,
            remaining == 2,
            (section != np.roll(section, 1)) & (section != UNLABELLED),
            np.log(sizes[owner]),
            np.log1p(age)[owner],
            reviews[owner],
        ]
    )
    return Passage(
        text_keys(question),
        [text_keys(paper.document.title) for paper in papers],
        np.concatenate(words),
        np.repeat(np.arange(len(words)), [len(keys) for keys in words]),
        owner,
        section,
        traits.astype(np.float32),
        task,
    )


def _review_traits(document: Document) -> list[bool]:
    record = " ".join([document.title, document.journal, *document.publication_types]).lower()
    cues = (("meta-analy", "systematic", "cochrane"), ("guideline", "recommend"), ("random",))
    return [any(cue in record for cue in group) for group in (*cues, ("review",))]
