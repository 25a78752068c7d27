"""Which of an item's documents may be quoted at all."""

import re
from dataclasses import replace

from ebmsum.documents.document import Document
from ebmsum.documents.merging import merge_duplicates
from ebmsum.evidence.cues import folded
from ebmsum.systems.summariser import Item, Skipped

RETRACTED = "retracted"
WITHDRAWN = "withdrawn"
NOTICE = "retraction notice"
NO_ABSTRACT = "no abstract"

# Punctuation or capitals set a mark off, unlike "Retracted nipples" or "Withdrawn children".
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
    marked = [(document, retraction(document)) for document in item.documents]
    # A notice may share its title or DOI with the paper, yet is no copy of it.
    notices = [document for document, mark in marked if mark == NOTICE]
    studies, copies = merge_duplicates(document for document, mark in marked if mark != NOTICE)
    reasons = {document.id: mark for document, mark in marked if mark and mark != NOTICE}
    reasons |= {study: reasons[copy.id] for copy, study in copies if copy.id in reasons}
    named = {key for notice in notices for key in _papers_named(notice)}
    kept, skipped = [], [*item.skipped, *(Skipped(n.id, n.title, NOTICE) for n in notices)]
    for study in studies:
        if named and not named.isdisjoint(_keys(study)):
            reasons.setdefault(study.id, RETRACTED)
        if study.id in reasons or not study.abstract.strip():
            skipped.append(Skipped(study.id, study.title, reasons.get(study.id, NO_ABSTRACT)))
        else:
            kept.append(study)
    skipped += [Skipped(copy.id, copy.title, f"duplicate of {study}") for copy, study in copies]
    return replace(item, documents=tuple(kept), skipped=tuple(skipped))


def retraction(document: Document) -> str:
    """`retracted`, `withdrawn` or `retraction notice` if the record says so itself, else empty."""
    types = {folded(kind).strip() for kind in document.publication_types}
    notices = {folded(notice).partition(":")[0].strip() for notice in document.notices}
    if "retracted publication" in types or notices & {
        "retraction in",
        "retracted and republished in",
    }:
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
    """What identifies a paper in its retraction notice."""
    title = _NOTICE_TITLE.sub("", folded(_TITLE_MARK.sub("", document.title)), count=1)
    title = "".join(filter(str.isalnum, title))
    keys = (document.pmid, folded(document.doi), title if len(title) >= _DISTINCTIVE_TITLE else "")
    return [key for key in keys if key]


def _papers_named(document: Document) -> list[str]:
    cited = (folded(notice) for notice in document.notices)
    retracts = " ".join(notice for notice in cited if notice.startswith("retraction of"))
    return [*_keys(document), *_IDENTIFIER.findall(retracts)]
