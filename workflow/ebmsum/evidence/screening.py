"""Which of an item's documents may be quoted at all."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ebmsum.documents.document import Document
from ebmsum.evidence.cues import folded
from ebmsum.systems.summariser import Item, Skipped

RETRACTED = "retracted"
WITHDRAWN = "withdrawn"
NOTICE = "retraction notice"
NO_ABSTRACT = "no abstract"

# A mark is set off by punctuation or capitals: "Retracted nipples" and "Withdrawn children" are not.
_TITLE_MARK = re.compile(
    r"^\W{0,3}(?i:(?P<opening>retracted|withdrawn)(?: article| paper| publication| manuscript)?)"
    r" ?(?:[:\])]|[-–—.] |\.?$)"
    r"|^(?P<capitals>RETRACTED|WITHDRAWN)(?: ARTICLE)? (?=.*[a-z])"
    r"|[(\[](?i:(?P<closing>retracted|withdrawn)(?:[)\]]| (?:article|paper|publication|in)\b))"
)
_NOTICE_TITLE = re.compile(
    r"\W{0,3}(?:(?:(?:notice|statement) of retraction|retraction (?:notice|note|statement)"
    r"|withdrawal notice|notice of withdrawal)(?: (?:to|for|of|on|regarding))?\b"
    r"|(?:editorial |authors?'? )?retraction(?: ?[:\]]|[-.] |--|\.?$|(?: of| for)?:? [\"“'‘]))"
)
_ABSTRACT_MARK = re.compile(
    r"\bth(?:is|e above) (?:article|paper|manuscript|review|publication)(?:, [^\n]{0,300}?,)?"
    r" (?:has been|was|is) (retracted|withdrawn)\b"
)
_IDENTIFIER = re.compile(r"10\.\d{4,9}/\S*\w|(?<=pmid: )\d+|(?<=pmid )\d+")
# A shorter title may be shared by unrelated papers.
_DISTINCTIVE_TITLE = 30


def screen(item: Item) -> Item:
    """The item less its retracted, withdrawn, empty and repeated records, each with a reason."""
    marks = [retraction(document) for document in item.documents]
    named = {
        key: RETRACTED if mark == NOTICE else mark
        for document, mark in zip(item.documents, marks, strict=True)
        if mark
        for key in _papers_named(document, mark)
    }
    kept, skipped = [], list(item.skipped)
    for document, mark in zip(item.documents, marks, strict=True):
        keys = _keys(document) if named else ()
        reason = mark or next((named[key] for key in keys if key in named), "")
        if reason or not document.abstract.strip():
            skipped.append(Skipped(document.id, document.title, reason or NO_ABSTRACT))
        else:
            kept.append(document)
    return replace(item, documents=tuple(kept), skipped=tuple(skipped))


def retraction(document: Document) -> str:
    """`retracted`, `withdrawn` or `retraction notice` if the record says so itself, else empty."""
    types = {folded(kind).strip() for kind in document.publication_types}
    notices = {folded(notice).partition(":")[0].strip() for notice in document.notices}
    if "retracted publication" in types or notices & {"retraction in", "retracted and republished in"}:
        return RETRACTED
    if mark := _TITLE_MARK.search(document.title):
        return (mark["opening"] or mark["capitals"] or mark["closing"]).lower()
    if (
        types & {"retraction of publication", "retraction notice", "retraction"}
        or "retraction of" in notices
        or _NOTICE_TITLE.match(folded(document.title))
    ):
        return NOTICE
    if types & {"retracted", "retracted article"}:
        return RETRACTED
    if "withdrawn publication" in types:
        return WITHDRAWN
    abstract = document.abstract.lower()
    said = ("retracted" in abstract or "withdrawn" in abstract) and _ABSTRACT_MARK.search(abstract)
    return said[1] if said else ""


def _keys(document: Document) -> list[str]:
    """What identifies a paper in another copy of it, or in its retraction notice."""
    title = _NOTICE_TITLE.sub("", folded(_TITLE_MARK.sub("", document.title)), count=1)
    title = "".join(filter(str.isalnum, title))
    keys = (document.pmid, folded(document.doi), title if len(title) >= _DISTINCTIVE_TITLE else "")
    return [key for key in keys if key]


def _papers_named(document: Document, mark: str) -> Iterable[str]:
    if mark != NOTICE:
        return [key for key in (document.pmid, folded(document.doi)) if key]
    cited = (folded(notice) for notice in document.notices)
    retracts = " ".join(notice for notice in cited if notice.startswith("retraction of"))
    return [*_keys(document), *_IDENTIFIER.findall(retracts)]
