"""The EBM summarisation corpus of Mollá et al.: `ClinicalInquiries.xml` and `Abstracts/`."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from lxml import etree

from ebmsum.documents.content import chunks, naming
from ebmsum.documents.document import Document
from ebmsum.documents.formats import pubmed_xml
from ebmsum.documents.question import Explanation, Question, Snip
from ebmsum.documents.safe_xml import Element, elements, text_of
from ebmsum.errors import EbmsumError

INDEX = "ClinicalInquiries.xml"


def read_corpus(
    folder: Path, wanted: Callable[[str], bool] = lambda id: True
) -> Iterator[Question]:
    """The corpus's wanted records, with the abstracts that they cite."""
    for id, record, files in _records(folder):
        if not wanted(id):
            continue
        with naming(folder / INDEX):
            snips = tuple(map(_snip, record.iter("snip")))
            text = text_of(record.find("question"))
            if not text:
                raise EbmsumError(f"line {record.sourceline}: record {id} has no question.")
        found = {key: _document(key, file) for key, file in files.items()}
        yield Question(
            id=id,
            text=text,
            documents=tuple(filter(None, found.values())),
            reference=" ".join(snip.text for snip in snips),
            snips=snips,
            missing=tuple(key for key, document in found.items() if not document),
        )


def sources(folder: Path) -> Iterator[tuple[str, bytes, list[Path]]]:
    """Each record's id, its XML and the files of the abstracts that it cites."""
    for id, record, files in _records(folder):
        present = [file for file in files.values() if file.is_file()]
        yield id, etree.tostring(record, with_tail=False), present


def _records(folder: Path) -> Iterator[tuple[str, Element, dict[str, Path]]]:
    with naming(folder):
        if not (folder / INDEX).is_file():
            raise EbmsumError(f"no {INDEX} here. Name the folder that holds it and Abstracts/.")
    seen = set()
    with naming(folder / INDEX), (folder / INDEX).open("rb") as file:
        for record in elements(chunks(file), ["record"]):
            id = _required(record, "id")
            if id in seen:
                raise EbmsumError(f"line {record.sourceline}: the id {id} is used twice.")
            seen.add(id)
            yield (
                id,
                record,
                {_required(ref, "id"): _file(ref, folder) for ref in record.iter("ref")},
            )
        if not seen:
            raise EbmsumError("the file holds no <record>. Download the corpus again.")


def _required(element: Element, attribute: str) -> str:
    value = element.get(attribute)
    if not value:
        raise EbmsumError(
            f"line {element.sourceline}: <{element.tag}> has no {attribute}. Add it, or download "
            "the corpus again."
        )
    return value


def _file(ref: Element, folder: Path) -> Path:
    name = os.path.normpath(_required(ref, "abstract"))
    if name.startswith(("..", os.sep)):
        raise EbmsumError(
            f"line {ref.sourceline}: {name} lies outside the corpus. Move it into Abstracts/."
        )
    return folder / name


def _snip(snip: Element) -> Snip:
    explanations = tuple(
        Explanation(
            _required(long, "id"),
            text_of(long.find("longtext")),
            tuple(dict.fromkeys(_required(ref, "id") for ref in long.iter("ref"))),
        )
        for long in snip.iter("long")
    )
    grade = next((sor.get("type", "") for sor in snip.iter("sor")), "").strip().upper()
    return Snip(_required(snip, "id"), text_of(snip.find("sniptext")), grade, explanations)


def _document(id: str, path: Path) -> Document | None:
    """The cited record, or None if it has no file or PubMed returned nothing for it."""
    if not path.is_file():
        return None
    with naming(path), path.open("rb") as file:
        records = list(pubmed_xml.parse(chunks(file)))
    return replace(records[0], id=id) if records else None
