"""JATS articles, as PubMed Central and publishers give them. Only the front matter is read."""

from collections.abc import Iterable, Iterator

from lxml import etree

from ebmsum.documents.document import Document
from ebmsum.documents.fields import build
from ebmsum.documents.safe_xml import Element, elements, text_of
from ebmsum.errors import EbmsumError

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_LINK = "{http://www.w3.org/1999/xlink}href"
_MAIN_ABSTRACTS = ("", "structured", "main", "author", "normal")
_NOTICES = {
    "retraction-forward": "Retraction in",
    "retracted-article": "Retraction of",
    "correction-forward": "Erratum in",
    "corrected-article": "Erratum for",
    "expression-of-concern": "Expression of concern in",
    "object-of-concern": "Expression of concern for",
}


def parse(pieces: Iterable[bytes]) -> Iterator[Document]:
    """One document per article."""
    for number, article in enumerate(elements(pieces, ["{*}article"]), 1):
        front = article.find("{*}front")
        if front is None:
            raise EbmsumError(
                f"article {number} has no <front>, so it is not JATS. Export it again."
            )
        for element in front.iter(etree.Element):
            element.tag = element.tag.rpartition("}")[2]
        yield _document(front, article.get("article-type", ""))


def _document(front: Element, kind: str) -> Document:
    def texts(path: str) -> list[str]:
        return [text_of(element) for element in front.iterfind(path)]

    abstracts = sorted(
        front.iterfind("article-meta/abstract"),
        key=lambda abstract: abstract.get("abstract-type", "") not in _MAIN_ABSTRACTS,
    ) + front.findall("article-meta/trans-abstract")
    abstracts.sort(key=lambda abstract: not _is_english(abstract))
    return build(
        {
            "title": texts("article-meta/title-group/article-title"),
            "abstract": ["\n".join(_lines(abstract)) for abstract in abstracts],
            "pmid": texts("article-meta/article-id[@pub-id-type='pmid']"),
            "doi": texts("article-meta/article-id[@pub-id-type='doi']"),
            "year": texts("article-meta/pub-date/year"),
            "journal": texts("journal-meta//journal-title"),
            "authors": [
                ", ".join(
                    filter(None, (text_of(name.find(part)) for part in ("surname", "given-names")))
                )
                for name in front.iterfind("article-meta//contrib[@contrib-type='author']//name")
            ]
            + texts("article-meta//contrib/collab"),
            "publication_types": [kind.replace("-", " ").title()],
            "notices": [
                f"{_NOTICES[relation]}: {text_of(link) or link.get(_LINK, '')}"
                for link in front.iterfind("article-meta/related-article")
                if (relation := link.get("related-article-type", "")) in _NOTICES
            ],
        }
    )


def _is_english(abstract: Element) -> bool:
    default = "en" if abstract.tag == "abstract" else ""
    stated = (element.get(_LANGUAGE) for element in (abstract, *abstract.iterancestors()))
    return next(filter(None, stated), default).lower().startswith("en")


def _lines(section: Element) -> list[str]:
    """A section's paragraphs and subsections, with its title as the label of the first."""
    lines = []
    for part in section.iterchildren("p", "sec", "list"):
        if part.tag == "sec":
            lines += _lines(part)
        elif lines and section.tag == "sec":
            lines[-1] += f" {text_of(part)}"
        else:
            lines.append(text_of(part))
    label = text_of(section.find("title")).upper().rstrip(":. ")
    if section.tag == "abstract" and not len(section):
        return [text_of(section)]
    if label.startswith(("ELECTRONIC SUPPLEMENTARY", "SUPPLEMENTARY", "GRAPHICAL")):
        return []
    if lines and label and section.tag == "sec" and section.find("p") is not None:
        lines[0] = f"{label}: {lines[0]}"
    return lines
