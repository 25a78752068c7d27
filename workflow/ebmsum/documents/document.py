"""A bibliographic record."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    """One record of a literature search.

    A structured abstract has one section a line, each as `LABEL: text` with the label in capitals.
    """

    id: str
    abstract: str = ""
    title: str = ""
    pmid: str = ""
    doi: str = ""
    year: int | None = None
    journal: str = ""
    authors: tuple[str, ...] = ()
    publication_types: tuple[str, ...] = ()
    mesh_headings: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    """Links to other papers, each as `Retraction in: citation`, `Update in: ...` and the like."""
