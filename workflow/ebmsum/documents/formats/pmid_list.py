"""PubMed's "PMID" and "Summary (text)" files, which name records but hold no abstracts."""

import re
from collections.abc import Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import build
from ebmsum.documents.formats.tagged import cut_short

BARE = re.compile(r"(?i:\W{0,2}pmids?\W{1,3})?(?:\d{5,9}(?:[\s,;]+|\Z))++\Z")
SUMMARY = re.compile(r"\s*\d+: (?:[^\n]+\n){0,12}?[^\n]*\. ?\s?(?:PubMed\s+)?PMID:\s+\d+[.;]")


def parse(text: str) -> Iterator[Document]:
    """One document per PMID, with the citation, if any, as its title."""
    if not SUMMARY.match(text):
        yield from (build({"pmid": [pmid]}) for pmid in re.findall(r"\d+", text))
        return
    for number, citation in enumerate(re.split(r"\n\s*\n", text.strip()), 1):
        title, found, pmid = " ".join(citation.split()).partition("PMID: ")
        if not found:
            raise cut_short(number, "PMID")
        title = re.sub(r"^\d+: ", "", title)
        yield build({"pmid": re.findall(r"^\d+", pmid), "title": [title], "doi": [title]})
