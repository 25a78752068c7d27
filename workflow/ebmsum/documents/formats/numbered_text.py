"""Numbered records with named fields, as Ovid, Embase and the Cochrane Library print them."""

import re
from collections.abc import Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import field_of, from_named
from ebmsum.documents.formats.tagged import abstract_of, cut_short, fields, stretches

START = re.compile(r"\n[ \t]*(?:<\d+\.? ?>|Record #\d+ of \d+|RECORD \d+)[ \t]*\n")
# "TI  - text", "TI: text", or a field's name above its indented text.
_TAG = re.compile(r"\n((?:[A-Z]{2,3}(?= {1,2}- |: ))|[A-Z][^\n:]{1,50}(?=\n  ))(?: {1,2}- |: )?")


def parse(text: str) -> Iterator[Document]:
    """One document per number."""
    parts = stretches(text, START)
    next(parts)
    for number, part in enumerate(parts, 1):
        record = fields(part, _TAG)
        document = from_named(
            (name, value)
            for name, values in record.items()
            for value in ([abstract_of(values)] if field_of(name) == "abstract" else values)
        )
        if not document.title and not document.abstract:
            raise cut_short(number, "title or abstract")
        yield document
