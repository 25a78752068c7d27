"""NLM's MeSH XML: descriptors (desc*.xml) and supplementary records (supp*.xml)."""

from collections.abc import Iterator
from pathlib import Path

from ebmsum.documents.content import chunks, naming
from ebmsum.documents.safe_xml import Element, elements, text_of
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.semantic_types import semantic_types
from ebmsum.knowledge.terms import MESH, Code, Link, Term, mapped_heading

# Each kind of record, and how the tags of its identifier and name begin.
_RECORDS = {"DescriptorRecord": "Descriptor", "SupplementalRecord": "SupplementalRecord"}
_RELATED = {"PharmacologicalAction": "pharmacological_action_of", "SeeRelatedDescriptor": "see"}


def read_mesh_xml(path: Path) -> Iterator[Term]:
    """The records of a file, which may be gzipped."""
    term = None
    with naming(path), path.open("rb") as file:
        for record in elements(chunks(file), list(_RECORDS)):
            yield (term := _term(record))
        if term is None:
            raise EbmsumError(
                "no <DescriptorRecord> or <SupplementalRecord> here. List NLM's desc or supp XML "
                "files under imports.mesh_xml."
            )


def _term(record: Element) -> Term:
    kind = _RECORDS[record.tag]
    code, name = text_of(record.find(f"{kind}UI")), text_of(record.find(f"{kind}Name/String"))
    if not code or not name:
        raise EbmsumError(
            f"line {record.sourceline}: the record lacks its <{kind}UI> or <{kind}Name>. Download "
            "the file again."
        )
    links = [mapped_heading(heading) for heading in _referred(record, "HeadingMappedTo")]
    for tag, relation in _RELATED.items():
        links += [Link("RO", relation, Code(MESH, other)) for other in _referred(record, tag)]
    # Older releases give semantic types, a few of which have since been retired.
    preferred = "ConceptList/Concept[@PreferredConceptYN='Y']"
    types = _texts(record, f"{preferred}/SemanticTypeList/SemanticType/SemanticTypeUI")
    return Term(
        Code(MESH, code),
        name,
        _texts(record, "ConceptList/Concept/TermList/Term/String"),
        _texts(record, "TreeNumberList/TreeNumber"),
        tuple(links),
        types=tuple(tui for tui in types if tui in semantic_types()),
    )


def _referred(record: Element, tag: str) -> list[str]:
    # A star marks the main heading.
    codes = _texts(record, f"*/{tag}/DescriptorReferredTo/DescriptorUI")
    return [code.lstrip("*") for code in codes]


def _texts(record: Element, path: str) -> tuple[str, ...]:
    return tuple(map(text_of, record.iterfind(path)))
