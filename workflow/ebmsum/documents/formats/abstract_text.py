"""PubMed's "Abstract (text)": untagged, hard-wrapped paragraphs that end in a PMID."""

import re
from collections.abc import Iterator

from ebmsum.documents.abstracts import english_parts, unwrap
from ebmsum.documents.document import Document
from ebmsum.documents.fields import NOTICES, RETRACTED, build
from ebmsum.documents.formats.tagged import cut_short
from ebmsum.text.sections import category

_CITATION = re.compile(r"(?:\d+[.:] )?[^\n]{2,120}?\.\s+(?:1[89]|20)\d\d[ ;:.\n]")
_PMID_LINE = re.compile(r"^PMID: (\d+)(?: +\[[^\]]{1,60}\]|[ \t]*$)", re.MULTILINE)
_NUMBER = re.compile(r"\d+[.:]\s+")
_NEXT_RECORD = re.compile(r"\d+[.:] [^\n]{2,120}?\.\s+(?:1[89]|20)\d\d[\w -]{0,12}[;:]")
# Pages of results that were joined leave no break before a record's number.
_OPENING = re.compile(
    rf"(?:^|\n[ \t]*\n)\s?(?=\d+(?:[.:]\s|\.?\Z))|(?<=\w\.)\n?(?={_NEXT_RECORD.pattern})"
)
_LINK = re.compile(
    rf"(Comment [io]n|{'|'.join(name for name, _, _ in NOTICES)}"
    r"|[A-Z][A-Za-z ]{2,30} (?:in|on|of|for|from)(?=:? *\n {4}))(?::\s+| *\n\s*)(.*)",
    re.DOTALL | re.IGNORECASE,
)
_ASIDE = re.compile(
    r"Author information:|Collaborators?(?: \(\d+\))?:|\[Article in |\[No authors listed|Publisher:"
    r"|(?i:plain.language.summary):|Conflict of interest statement:"
)
_AUTHOR = re.compile(r"(?:[^\s,;]+ ){1,4}[^\Wa-z\d_]{1,4}(?: Jr| Sr| \d\w\w)?(?:[,;] |\.?$)")
_AUTHOR_MARK = re.compile(r"\((?:\d+|#)\)")
# Before 2014 an affiliation had no heading.
_AFFILIATION = re.compile(
    r"(?:[\w'’-]+,? ){0,5}(?:Department|Division|Universit|Institut|School|Hospital|Cent[er]{2})"
)
_BOOK = re.compile(r"In: |[^.:]{2,40}: [^;]{2,120}; (?:19|20)\d\d")
_NOTICES = {name.lower(): name for name, _, _ in NOTICES}


def recognises(head: str) -> bool:
    """Whether a text is in this format, even if it is cut before the first PMID."""
    opens = _NUMBER.match(head) or _CITATION.match(head) or head.startswith("RETRACTED ARTICLE")
    signs = (opens, "\nAuthor information:" in head, _PMID_LINE.search(head))
    return sum(map(bool, signs)) > 1 or bool(_NEXT_RECORD.match(head))


def parse(text: str) -> Iterator[Document]:
    """One document per PMID."""
    number, start = 1, 0
    for pmid in _PMID_LINE.finditer(text):
        record = _from_citation(text[start : pmid.end()], number)
        paragraphs = list(filter(None, map(str.strip, re.split(r"\n[ \t]*\n", record))))
        if any(map(_NEXT_RECORD.match, paragraphs[1:])):
            raise cut_short(number, "closing PMID line")
        yield _document(paragraphs, pmid[1])
        number, start = number + 1, pmid.end()
    rest = text[start:]
    if number == 1 or _OPENING.search(rest) or _CITATION.match(rest.lstrip()):
        raise cut_short(number, "closing PMID line")


def _from_citation(text: str, number: int) -> str:
    """A record, without the statement on conflicts of interest that trails the one before it."""
    if number > 1 and text.lstrip().startswith("Conflict of interest"):
        opening = _OPENING.search(text)
        return text[opening.end() :] if opening else text.lstrip().split("\n\n", 1)[-1]
    return text


def _document(paragraphs: list[str], pmid: str) -> Document:
    *paragraphs, identifiers = paragraphs
    if not identifiers.startswith(("DOI:", "PMCID:", "PMID:")):
        paragraphs.append(re.sub(r"(?ms)^(?:DOI|PMCID|PMID):.*", "", identifiers))
    notices, types = [], []
    kept: list[str] = []
    for paragraph in paragraphs:
        if not kept and (number := _NUMBER.match(paragraph)):
            paragraph = paragraph[number.end() :]
        if paragraph.startswith("RETRACTED ARTICLE") and paragraph[17:18] != ":":
            types.append(RETRACTED)
            paragraph = paragraph.removeprefix("RETRACTED ARTICLE").strip()
        if (link := _LINK.match(paragraph)) and len(kept) != 1:
            if name := _NOTICES.get(link[1].lower()):
                notices += [f"{name}: {cited}" for cited in re.split(r"\n {4}", link[2])]
        elif paragraph and not _ASIDE.match(paragraph):
            kept.append(paragraph)
    book = next((part for part in kept[1:3] if _BOOK.match(part)), None)
    if book and not _NEXT_RECORD.match(f"1. {kept[0]}"):
        kept.insert(0, kept.pop(kept.index(book)))
    citation, title, *rest = [*kept, *[""] * (2 - len(kept))]
    citation = " ".join(citation.split())
    names = _AUTHOR_MARK.sub("", " ".join(rest[0].split())) if rest else ""
    authors = re.split(r"[,;] ", names.rstrip(".")) if _are_authors(names) else []
    body = rest[bool(authors) :]
    if body and _is_affiliation(body[0]):
        body.pop(0)
    journal, *date = re.split(r"[.;] (?=(?:1[89]|20)\d\d)", citation, maxsplit=1)
    return build(
        {
            "pmid": [pmid],
            "title": [title],
            "abstract": [_abstract(body)],
            "doi": [identifiers.replace("\nP", " P").replace("\n", ""), citation],
            "year": date,
            "journal": [journal.removeprefix("In: ")],
            "authors": authors,
            "publication_types": types,
            "notices": notices,
        }
    )


def _are_authors(names: str) -> bool:
    """People as `Surname AB`, or the name of a group, which is shorter than any abstract."""
    words = names.split()
    capitalised = sum(word[0].isupper() for word in words)
    return bool(_AUTHOR.match(names) and capitalised > len(words) * 0.6) or (
        len(words) < 30 and capitalised > len(words) / 2 and ":" not in names
    )


def _is_affiliation(paragraph: str) -> bool:
    words = paragraph.split()
    capitalised = sum(word[0].isupper() for word in words)
    return bool(_AFFILIATION.match(paragraph)) and capitalised > len(words) / 2


def _abstract(paragraphs: list[str]) -> str:
    """The first paragraph and any further sections; the others are copyright or translations."""
    sections = [
        paragraph
        for paragraph in paragraphs[1:]
        if (label := paragraph[:60].partition(":")[0]).isupper() and category(label)
    ]
    return "\n".join(english_parts([unwrap(part) for part in paragraphs[:1] + sections]))
