"""PubMed through NCBI's E-utilities (https://www.ncbi.nlm.nih.gov/books/NBK25499/)."""

import datetime
import re
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import msgspec

from ebmsum.cache import cache_folder
from ebmsum.documents import eutils
from ebmsum.documents.document import Document
from ebmsum.errors import EbmsumError

# ESearch gives no record of PubMed beyond the 9,999th.
MAX_RESULTS = 9999
_BATCH = 200
_PAGE = 1000
# Retractions and new papers arrive later, so nothing is trusted for long.
_RECORD_SECONDS = 7 * 24 * 3600
_SEARCH_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Search:
    """What was asked of PubMed, on which day (ISO 8601), and how many records matched in all."""

    query: str
    date: str
    total: int


def fetch(pmids: Iterable[str]) -> tuple[list[Document], list[str]]:
    """The records in the order asked for, and the PMIDs that PubMed does not know."""
    wanted = list(dict.fromkeys(map(_pmid, pmids)))
    found = {pmid: _recall(pmid, Document, _RECORD_SECONDS) for pmid in wanted}
    needed = [pmid for pmid in wanted if not found[pmid]]
    for start in range(0, len(needed), _BATCH):
        for document in eutils.efetch(needed[start : start + _BATCH]):
            if document.pmid in found:
                found[document.pmid] = document
                _keep(document.pmid, document)
    return list(filter(None, found.values())), [pmid for pmid in wanted if not found[pmid]]


def search(query: str, limit: int) -> tuple[list[Document], Search]:
    """The `limit` best matches of a query, which may be none, and a record of the search."""
    if not query.strip():
        raise EbmsumError("The PubMed search is empty. Give the words to search for.")
    if not 0 < limit <= MAX_RESULTS:
        raise EbmsumError(f"PubMed gives 1 to {MAX_RESULTS:,} results a search, not {limit}.")
    name = f"search-{sha256(ascii((query, limit)).encode()).hexdigest()}"
    result = _recall(name, tuple[list[str], Search], _SEARCH_SECONDS)
    if not result:
        result = _run_search(query, limit)
        _keep(name, result)
    documents, unknown = fetch(result[0])
    # A match whose record is not served yet stays in the list, as one without an abstract.
    return documents + [Document(pmid, pmid=pmid) for pmid in unknown], result[1]


def _run_search(query: str, limit: int) -> tuple[list[str], Search]:
    pmids, total = eutils.esearch(query, 0, min(_PAGE, limit))
    while len(pmids) < min(limit, total):
        page, total = eutils.esearch(query, len(pmids), min(_PAGE, limit - len(pmids)))
        if not page:
            break
        pmids += page
    return pmids[:limit], Search(query, datetime.date.today().isoformat(), total)


def _pmid(text: str) -> str:
    found = re.fullmatch(r"(?i)\s*(?:pmid:?\s*)?0*([1-9][0-9]{0,8})\s*", str(text))
    if not found:
        raise EbmsumError(f"{text!r} is not a PMID. Give numbers such as 15486746.")
    return found[1]


def _folder() -> Path:
    """One folder per server, so that a mirror's records never pass for PubMed's."""
    return cache_folder() / "pubmed" / sha256(eutils.base_url().encode()).hexdigest()[:12]


def _recall[Kept](name: str, kind: type[Kept], seconds: int) -> Kept | None:
    file = _folder() / f"{name}.json"
    try:
        if time.time() - file.stat().st_mtime < seconds:
            return msgspec.json.decode(file.read_bytes(), type=kind)
    except OSError, msgspec.DecodeError:
        pass
    return None


def _keep(name: str, value: object) -> None:
    folder = _folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            file.write(msgspec.json.encode(value))
        Path(file.name).replace(folder / f"{name}.json")
    except OSError as error:
        raise EbmsumError(
            f"{folder}: cannot be written ({error.strerror}). Set EBMSUM_CACHE to another folder."
        ) from None
