"""MeSH, Mondo, DOID and HPO, as the downloaded terminology holds them."""

import csv
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ebmsum.bundle import LISTS
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.terms import MESH, Code, Link, Term, mapped_heading, parent

# Mondo comes first: its cross-references are equivalences, and the others are joined through them.
_ONTOLOGIES = ("mondo", "doid", "hp")
_CLINICAL_RELATIONS = ("disease_", "predisposes_", "part_of_progression")


class _Reference(msgspec.Struct, gc=False):
    namespace: str
    id: str


class _Entry(msgspec.Struct, gc=False):
    id: str
    name: str
    synonyms: tuple[str, ...] = ()
    xrefs: list[_Reference] = []
    relations: dict[str, list[str]] = {}


def read_open_sources(folder: Path) -> Iterator[Term]:
    """Every descriptor, supplementary record and current ontology term in `folder`."""
    for code, name, synonyms, trees in _rows(folder / "mesh_id_label_mappings.tsv"):
        yield Term(Code(MESH, code), name, _split(synonyms, "|"), _split(trees, "|"))
    for code, name, synonyms, headings in _rows(folder / "mesh_supp_id_label_mappings.tsv"):
        links = tuple(map(mapped_heading, _split(headings, ",")))
        yield Term(Code(MESH, code), name, _split(synonyms, "|"), links=links)
    for ontology in _ONTOLOGIES:
        path = folder / f"{ontology}.json"
        try:
            entries = msgspec.json.decode(path.read_bytes(), type=list[_Entry])
        except (OSError, msgspec.DecodeError) as error:
            raise _unreadable(path, error) from error
        for entry in entries:
            if not entry.name.lower().startswith("obsolete"):
                yield _term(entry, ontology)


def read_cooccurrences() -> Iterator[tuple[Code, Link]]:
    """The shipped links from chemicals to disorders, which `cooccurrence.write_links` derives."""
    lines = (LISTS / "chemical-disorder-links.tsv").read_text("utf-8").splitlines()
    for line in lines:
        if not line.startswith("#"):
            chemical, *disorders = map(Code.parse, line.split())
            yield from ((chemical, Link("RO", "co-occurs_with", other)) for other in disorders)


def _term(entry: _Entry, ontology: str) -> Term:
    links = []
    for relation, targets in entry.relations.items():
        if relation == "is_a":
            links += [parent(_code(ontology, target)) for target in targets]
        elif relation.startswith(_CLINICAL_RELATIONS):
            links += [Link("RO", relation, _code(ontology, target)) for target in targets]
    codes = tuple(_code(reference.namespace, reference.id) for reference in entry.xrefs)
    return Term(
        _code(ontology, entry.id),
        entry.name,
        entry.synonyms,
        links=tuple(links),
        equivalents=codes if ontology == "mondo" else (),
        references=() if ontology == "mondo" else codes,
    )


def _code(namespace: str, local: str) -> Code:
    return Code.parse(local if ":" in local else f"{namespace.upper()}:{local}")


def _rows(path: Path) -> Iterator[tuple[str, str, str, str]]:
    try:
        with path.open(encoding="utf-8", newline="") as file:
            for code, name, synonyms, places, *_ in csv.reader(file, delimiter="\t"):
                yield code, name, synonyms, places
    except (OSError, ValueError, csv.Error) as error:
        raise _unreadable(path, error) from error


def _split(text: str, separator: str) -> tuple[str, ...]:
    return tuple(text.split(separator)) if text else ()


def _unreadable(path: Path, error: Exception) -> EbmsumError:
    return EbmsumError(
        f"{path}: cannot be read ({error}). Restore it, or leave resources.terminology empty to "
        "download the terminology."
    )
