"""EndNote's import format (`.enw`), whose tags are `%T`, `%X` and so on."""

import re
from collections.abc import Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import accession_pmids, build
from ebmsum.documents.formats.tagged import abstract_of, fields, pick, stretches

_START = re.compile(r"\n%0 ")
_TAG = re.compile(r"\n%(\S) ")
_TAGS = {
    "title": "T",
    "doi": "R",
    "year": "D 8",
    "journal": "J B",
    "authors": "A",
    "publication_types": "9",
    "notes": "Z U",
}


def parse(text: str) -> Iterator[Document]:
    """One document per record."""
    for part in stretches(text, _START):
        if record := fields(part, _TAG):
            pmids = accession_pmids(record["M"], " ".join(record["~"] + record["W"]))
            yield build(
                {**pick(record, _TAGS), "pmid": pmids, "abstract": [abstract_of(record["X"])]}
            )
