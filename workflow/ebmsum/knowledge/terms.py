"""A record of a source vocabulary, as every importer gives it."""

from msgspec import Struct

MESH = "MSH"

# Ontologies spell MeSH's prefix in several ways; the others get their name in the UMLS.
_SOURCES = {"MESH": MESH, "HP": "HPO"}


# There are a million of these, in no cycles; tracking them would cost a quarter of the build.
class Code(Struct, frozen=True, gc=False):
    """A record's identity: MRCONSO's SAB and CODE, such as MSH and D003693."""

    source: str
    id: str

    @classmethod
    def parse(cls, curie: str) -> Code:
        """The code of an identifier such as `MESH:D003693` or `HP:0001945`."""
        prefix, _, local = curie.partition(":")
        source = _SOURCES.get(prefix.upper(), prefix.upper())
        return cls(source, local if source == MESH else curie)


class Link(Struct, frozen=True, gc=False):
    """`target` has the relation `rel`, refined by `rela`, to the record that holds the link."""

    rel: str
    rela: str
    target: Code


class Term(Struct, frozen=True, gc=False):
    """`equivalents` are asserted to mean the same; `references` may be broader or narrower."""

    code: Code
    name: str
    synonyms: tuple[str, ...] = ()
    tree_numbers: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    equivalents: tuple[Code, ...] = ()
    references: tuple[Code, ...] = ()
    types: tuple[str, ...] = ()
    """TUIs, where the source gives them."""

    def updated(self, other: Term) -> Term:
        """Both versions of a record in one: `other`'s name and places, and all else of both."""
        return Term(
            self.code,
            other.name,
            (*other.synonyms, self.name, *self.synonyms),
            other.tree_numbers or self.tree_numbers,
            other.links + self.links,
            other.equivalents + self.equivalents,
            other.references + self.references,
            other.types or self.types,
        )


def parent(target: Code) -> Link:
    """The link from an ontology's term to a more general one."""
    return Link("PAR", "inverse_isa", target)


def mapped_heading(descriptor: str) -> Link:
    """The link from a supplementary record to a MeSH heading under which it is indexed."""
    return Link("RB", "mapped_from", Code(MESH, descriptor))
