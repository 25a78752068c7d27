"""A record of a source vocabulary, as every importer gives it."""

from dataclasses import dataclass, field
from typing import NamedTuple

MESH = "MSH"

# Ontologies spell MeSH's prefix in several ways; the others get their name in the UMLS.
_SOURCES = {"MESH": MESH, "HP": "HPO"}


class Code(NamedTuple):
    """A record's identity: MRCONSO's SAB and CODE, such as MSH and D003693."""

    source: str
    id: str

    @classmethod
    def parse(cls, curie: str) -> "Code":
        """The code of an identifier such as `MESH:D003693` or `HP:0001945`."""
        prefix, _, local = curie.partition(":")
        source = _SOURCES.get(prefix.upper(), prefix.upper())
        return cls(source, local if source == MESH else curie)


class Link(NamedTuple):
    """`target` has the relation `rel`, refined by `rela`, to the record that holds the link."""

    rel: str
    rela: str
    target: Code


@dataclass(slots=True)
class Term:
    """`equivalents` are asserted to mean the same; `references` may be broader or narrower."""

    code: Code
    name: str
    synonyms: list[str] = field(default_factory=list)
    tree_numbers: list[str] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    equivalents: list[Code] = field(default_factory=list)
    references: list[Code] = field(default_factory=list)


def parent(target: Code) -> Link:
    """The link from an ontology's term to a more general one."""
    return Link("PAR", "inverse_isa", target)


def mapped_heading(descriptor: str) -> Link:
    """The link from a supplementary record to a MeSH heading under which it is indexed."""
    return Link("RB", "mapped_from", Code(MESH, descriptor))
