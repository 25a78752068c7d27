"""RIS, in the dialects of the databases and reference managers.

rispy is not used: it drops a record that lacks its ER line, and every AB line but the first.
"""

import re
from collections.abc import Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import accession_pmids, build
from ebmsum.documents.formats.tagged import Record, abstract_of, cut_short, fields, pick, stretches

_TYPE = re.compile(r"\n[ \t]*TY[ \t]+-")
_END = re.compile(r"\n[ \t]*ER[ \t]*-(?=[ \t]*(?:\n|\Z|TY  -))")
_TAG = re.compile(r"\n[ \t]*([A-Z][A-Z0-9])  -")
# Copying from a web page shrinks the gap. Elsewhere a line that opens "CI - " is text.
_LOOSE_TAG = re.compile(r"\n[ \t]*([A-Z][A-Z0-9])[ \t]+-")
_SUBSTANCE = {"TI", "T1", "AB", "N2"}
_TAGS = {
    "id": "ID",
    "title": "TI T1 CT BT ST",
    "doi": "DO DI L3 M3",
    "year": "PY Y1 DA YR",
    "journal": "JF T2 JO JA J2 J1 BT",
    "authors": "AU A1",
    "publication_types": "M3 PT",
    "mesh_headings": "MH",
    "notes": "N1 AN C1 C3 U1 U2 UR",
}


def parse(text: str) -> Iterator[Document]:
    """One document per record. Lines between records, such as Ovid's numbers, are passed over."""
    tag = _TAG if "TY  -" in text else _LOOSE_TAG
    number = start = 0
    for end in _END.finditer(text):
        head, *typed = stretches(text[start : end.start()].removeprefix("\n"), _TYPE)
        # Tags just above TY belong to its record; a second TY means that an ER was left out.
        if typed and not fields(head, tag).keys() & _SUBSTANCE:
            head = "\n" + head.rpartition("\n\n")[2] + typed.pop(0)
        for part in (head, *typed):
            if record := fields(part, tag):
                number += 1
                yield _document(record)
        start = end.end()
    rest = f"\n{text[start:]}"
    # Ovid writes a tag or two after ER.
    if fields(rest, tag).keys() & {"TY", *_SUBSTANCE} or rest.rstrip().endswith(("\nT", "\nTY")):
        raise cut_short(number + len(_TYPE.findall(rest) or [rest]), "closing ER line")


def _document(record: Record) -> Document:
    values = pick(record, _TAGS)
    values["abstract"] = [abstract_of(record["AB"]), abstract_of(record["N2"])]
    values["publication_types"] = [
        kind for kind in values["publication_types"] if "10." not in kind
    ]
    database = " ".join(record["DB"] + record["DP"])
    # Embase has the PMID in C5 and Scopus in C2; their AN and ID are numbers of their own.
    custom = record["C5"] + record["C2"] + record["PM"]
    values["pmid"] = [value for value in custom if re.fullmatch(r"\s*\d{5,8}\s*", value)]
    values["pmid"] += accession_pmids(record["AN"], database)
    if "ovid medline" in database.lower() or any("D=med" in link for link in record["L2"]):
        values["pmid"] += record["ID"]
    return build(values)
