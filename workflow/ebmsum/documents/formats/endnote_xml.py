"""The XML that EndNote, Mendeley and Zotero export."""

from collections.abc import Iterable, Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import accession_pmids, build
from ebmsum.documents.safe_xml import elements, text_of

_PATHS = {
    "title": ["titles/title"],
    "abstract": ["abstract"],
    "doi": ["electronic-resource-num"],
    "year": ["dates/year"],
    "journal": ["periodical/full-title", "titles/secondary-title"],
    "authors": ["contributors/authors/author"],
    "publication_types": ["work-type"],
    "notes": ["notes", "urls//url"],
    "accession": ["accession-num"],
    "database": ["remote-database-name", "remote-database-provider"],
}


def parse(pieces: Iterable[bytes]) -> Iterator[Document]:
    """One document per record."""
    for record in elements(pieces, ["record"]):
        values = {
            field: [text_of(element) for path in paths for element in record.iterfind(path)]
            for field, paths in _PATHS.items()
        }
        values["pmid"] = accession_pmids(values["accession"], " ".join(values["database"]))
        yield build(values)
