"""PubMed's XML, with articles and books, in NLM's spelling or with lower-case tags."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from ebmsum.documents.document import Document
from ebmsum.documents.fields import NOTICES, build
from ebmsum.documents.safe_xml import Element, elements, text_of
from ebmsum.errors import EbmsumError


def _both_cases(tags: str) -> list[str]:
    return [*tags.split(), *tags.lower().split()]


_RECORDS = _both_cases("PubmedArticle PubmedBookArticle MedlineCitation ERROR")
_PARTS = _both_cases(
    "PMID ArticleTitle BookTitle VernacularTitle Abstract OtherAbstract PubDate ArticleDate Title "
    "MedlineTA AuthorList PublicationType DescriptorName CommentsCorrections ELocationID"
)
_NAME_PARTS = _both_cases("LastName ForeName Initials CollectiveName")
_ID_LISTS = _both_cases("ArticleIdList")
_NOTICES = {kind.lower(): name for name, kind, _ in NOTICES}


def parse(pieces: Iterable[bytes], bare_citations: bool = False) -> Iterator[Document]:
    """One document per record. MEDLINE's older files hold citations with no article around them."""
    tags = [tag for tag in _RECORDS if bare_citations or tag.lower() != "medlinecitation"]
    for record in elements(pieces, tags):
        if record.tag.lower() == "error":
            raise EbmsumError(f"PubMed reported an error: {text_of(record)[:200]}")
        yield _document(record)


def _document(record: Element) -> Document:
    parts: dict[str, list[Element]] = defaultdict(list)
    # The EBM corpus has lower-case tags, and one file that mixes cases.
    for element in record.iter("*") if record.tag.islower() else record.iter(*_PARTS):
        parts[element.tag.lower()].append(element)

    def texts(*tags: str) -> list[str]:
        return [text_of(element) for tag in tags for element in parts[tag]]

    # Reference lists and comments hold the identifiers of other papers.
    own_ids = [id for part in record for ids in part.iterchildren(*_ID_LISTS) for id in ids]
    english = [
        other
        for other in parts["otherabstract"]
        if _attribute(other, "Language").lower() in ("", "eng")
    ]
    document = build(
        {
            "pmid": [text_of(pmid) for pmid in parts["pmid"][:1]],
            "title": texts("articletitle", "booktitle", "vernaculartitle"),
            "abstract": [_abstract(abstract) for abstract in parts["abstract"] + english],
            "doi": [
                text_of(id)
                for id in own_ids + parts["elocationid"]
                if "doi" in (_attribute(id, "IdType"), _attribute(id, "EIdType"))
            ],
            "year": [
                text_of(part) for date in parts["pubdate"] + parts["articledate"] for part in date
            ],
            "journal": texts("booktitle", "title", "medlineta"),
            "publication_types": texts("publicationtype"),
            "mesh_headings": texts("descriptorname"),
            "notices": [
                f"{_NOTICES[kind]}: {text_of(next(iter(link), None))}"
                for link in parts["commentscorrections"]
                if (kind := _attribute(link, "RefType").lower()) in _NOTICES
            ],
        }
    )
    authors = (
        _author(author)
        for names in parts["authorlist"]
        if _attribute(names, "Type") != "editors"
        for author in names.iterchildren("*")
    )
    return replace(document, id=document.pmid, authors=tuple(filter(None, authors)))


def _attribute(element: Element, name: str) -> str:
    return element.get(name) or element.get(name.lower()) or ""


def _abstract(abstract: Element) -> str:
    lines, label = [], ""
    for section in abstract.iterchildren("AbstractText", "abstracttext"):
        # An empty section is a heading over the next, which keeps its own label if it has one.
        label = " ".join(_attribute(section, "Label").upper().split()).rstrip(":") or label
        if text := text_of(section):
            lines.append(f"{label}: {text}" if label else text)
            label = ""
    return "\n".join(lines)


def _author(author: Element) -> str:
    """`Surname, Forename`, with initials if there is no forename, or a group's name."""
    return ", ".join(map(text_of, islice(author.iterchildren(*_NAME_PARTS), 2)))
