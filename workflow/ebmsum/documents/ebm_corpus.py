"""The EBM summarisation corpus of Mollá et al.: `ClinicalInquiries.xml` and `Abstracts/`."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from ebmsum.documents.document import Document
from ebmsum.documents.question import Explanation, Question, Snip

_PARSER = etree.XMLParser(load_dtd=False, resolve_entities=False, no_network=True)


def read_corpus(folder: Path) -> Iterator[Question]:
    """Every record of the corpus, with the abstracts that it cites."""
    for record in etree.parse(folder / "ClinicalInquiries.xml", _PARSER).iter("record"):
        snips = tuple(map(_snip, record.iter("snip")))
        files = {ref.get("id"): folder / ref.get("abstract") for ref in record.iter("ref")}
        yield Question(
            id=record.get("id"),
            text=_text(record.find("question")),
            documents=tuple(_document(id, path) for id, path in files.items() if path.is_file()),
            reference=" ".join(snip.text for snip in snips),
            snips=snips,
            missing=tuple(id for id, path in files.items() if not path.is_file()),
        )


def _snip(snip: etree._Element) -> Snip:
    explanations = tuple(
        Explanation(
            long.get("id"),
            _text(long.find("longtext")),
            tuple(dict.fromkeys(ref.get("id") for ref in long.iter("ref"))),
        )
        for long in snip.iter("long")
    )
    grade = snip.find("sor").get("type").upper()
    return Snip(snip.get("id"), _text(snip.find("sniptext")), grade, explanations)


def _document(id: str, path: Path) -> Document:
    root = etree.parse(path, _PARSER).getroot()
    for element in root.iter(etree.Element):
        element.tag = element.tag.lower()
    sections = [
        f"{part.get('label').upper()}: {_text(part)}" if part.get("label") else _text(part)
        for part in root.iterfind(".//abstract/abstracttext")
        if _text(part)
    ]
    year = _text(root.find(".//pubdate"))[:4]
    return Document(
        id=id,
        pmid=id,
        abstract="\n".join(sections),
        title=_text(root.find(".//articletitle")),
        year=int(year) if year.isdigit() else None,
        journal=_text(root.find(".//journal/title")),
        publication_types=tuple(map(_text, root.iter("publicationtype"))),
        mesh_headings=tuple(map(_text, root.iter("descriptorname"))),
    )


def _text(element: etree._Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())
