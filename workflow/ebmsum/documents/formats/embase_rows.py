"""Embase's CSV with "fields by row": each line holds a field's name and then its values."""

import csv
import io
import re
from collections.abc import Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import from_named
from ebmsum.documents.formats.tagged import cut_short, stretches

START = re.compile(r'\n"TITLE",(?="[^\n]*\n"[A-Z][A-Z /]+",)')


def parse(text: str) -> Iterator[Document]:
    """One document per TITLE line."""
    parts = stretches(text, START)
    next(parts)
    for number, part in enumerate(parts, 1):
        try:
            rows = list(csv.reader(io.StringIO(part), strict=True))
        except csv.Error:
            raise cut_short(number, "closing quotation mark") from None
        yield from_named((row[0], "; ".join(filter(None, row[1:]))) for row in rows if row)
