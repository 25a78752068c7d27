"""MEDLINE format, which PubMed saves as "PubMed" or as `.nbib`."""

import re
from collections.abc import Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import NOTICES, build
from ebmsum.documents.formats.tagged import Record, cut_short, fields, pick, stretches
from ebmsum.errors import EbmsumError

_START = re.compile(r"\nPMID ?-")
_TAG = re.compile(r"\n([A-Z][A-Z0-9]{1,3}) {0,2}-(?: |(?=\n)|(?<=PMID-))")
_WRAP = re.compile(r"\n\s*")
_TAGS = {
    "pmid": "PMID",
    "title": "TI BTI TT",
    "year": "DP DEP",
    "journal": "JT TA BTI",
    "publication_types": "PT",
    "mesh_headings": "MH",
}


def parse(text: str) -> Iterator[Document]:
    """One document per PMID line."""
    parts = stretches(text, _START)
    if fields(next(parts), _TAG).keys() & {"TI", "AB", "SO"}:
        raise EbmsumError("the first record has no PMID line. Export the file again.")
    # The format has no end mark, but PubMed closes each article with its source (SO).
    closed = 0
    record: Record = {}
    number = 0
    for number, part in enumerate(parts, 1):
        record = fields(part, _TAG)
        if len(record["TI"]) > 1:
            raise EbmsumError(f"record {number + 1} has no PMID line. Export the file again.")
        closed += "SO" in record or "BTI" in record
        yield _document(record)
    if "SO" not in record and "BTI" not in record:
        stops_in_line = "OWN" in record and not text.endswith(("\n", ".", "]"))
        if stops_in_line or 0 < closed == number - 1:
            raise cut_short(number, "closing SO line")
    if text[-50:].rstrip().endswith(("\n\nP", "\n\nPM", "\n\nPMI", "\n\nPMID")):
        raise cut_short(number + 1, "PMID")


def _document(record: Record) -> Document:
    languages = record["OABL"] or ["eng"] * len(record["OAB"])
    others = [text for text, code in zip(record["OAB"], languages, strict=False) if "eng" in code]
    values = pick(record, _TAGS)
    values["authors"] = [*(record["FAU"] or record["AU"]), *record["CN"]]
    values["abstract"] = [" ".join(record["AB"]), *others]
    values["doi"] = [
        "".join(id.partition("[")[0].split())
        for id in record["LID"] + record["AID"]
        if "[doi]" in id
    ]
    values["notices"] = [f"{name}: {cited}" for name, _, tag in NOTICES for cited in record[tag]]
    return build(
        {field: [_WRAP.sub(" ", text) for text in texts] for field, texts in values.items()}
    )
