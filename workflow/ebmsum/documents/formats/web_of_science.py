"""Web of Science's "plain text" and `.ciw` files."""

import re
from collections.abc import Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import build
from ebmsum.documents.formats.tagged import abstract_of, cut_short, fields, pick, stretches

_START = re.compile(r"\nPT [A-Z]")
_TAG = re.compile(r"\n([A-Z][A-Z0-9])(?: |(?=\n|\Z))")
_TAGS = {
    "title": "TI",
    "pmid": "PM",
    "doi": "DI",
    "year": "PY EA",
    "journal": "SO",
    "authors": "AU",
    "publication_types": "DT",
    "mesh_headings": "MH",
}


def parse(text: str) -> Iterator[Document]:
    """One document per record."""
    parts = stretches(text, _START)
    next(parts)
    for number, part in enumerate(parts, 1):
        record = fields(part, _TAG)
        if "ER" not in record:
            raise cut_short(number, "closing ER line")
        yield build({**pick(record, _TAGS), "abstract": [abstract_of(record["AB"])]})
