"""A dataset's question, with its documents and whatever reference answers it has."""

from dataclasses import dataclass

from ebmsum.documents.document import Document


@dataclass(frozen=True)
class Explanation:
    """The EBM corpus's `long`: what the cited documents contribute to an answer."""

    id: str
    text: str
    documents: tuple[str, ...]


@dataclass(frozen=True)
class Snip:
    """One distinct answer to a question, with its strength of recommendation (A to D, or empty)."""

    id: str
    text: str
    grade: str
    explanations: tuple[Explanation, ...]


@dataclass(frozen=True)
class Question:
    """One record of a dataset. `missing` names the cited documents that have no file."""

    id: str
    text: str
    documents: tuple[Document, ...]
    reference: str = ""
    snips: tuple[Snip, ...] = ()
    missing: tuple[str, ...] = ()
