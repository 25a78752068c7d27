"""Single requests to the E-utilities, within NCBI's rate limit and with retries."""

import os
import time
from collections.abc import Callable

import msgspec

from ebmsum.cache import cache_folder
from ebmsum.documents.document import Document
from ebmsum.errors import EbmsumError

_BASE_URL = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils"
# NCBI allows 3 requests a second, or 10 with an API key.
_GAP_SECONDS, _GAP_SECONDS_WITH_KEY = 0.35, 0.11
_RETRY_SECONDS = (0.5, 1, 2, 4)
_LONGEST_WAIT_SECONDS = 60
_TIMEOUT_SECONDS = (10, 60)


class _Matches(msgspec.Struct):
    count: int | None = None
    idlist: list[str] = []
    error: str = msgspec.field(default="", name="ERROR")


class _SearchReply(msgspec.Struct):
    esearchresult: _Matches = msgspec.field(default_factory=_Matches)
    error: str = ""


def base_url() -> str:
    """`EBMSUM_EUTILS_URL`, or NCBI's address."""
    return (os.environ.get("EBMSUM_EUTILS_URL") or _BASE_URL).rstrip("/")


def efetch(pmids: list[str]) -> list[Document]:
    """The records that PubMed has among these."""
    return _request("efetch", {"id": ",".join(pmids), "retmode": "xml"}, _records)


def esearch(query: str, start: int, size: int) -> tuple[list[str], int]:
    """One page of matching PMIDs, best first, and the number of all matches."""
    page = {"retstart": str(start), "retmax": str(size)}
    fields = {"term": query, "sort": "relevance", "retmode": "json", **page}
    return _request("esearch", fields, _matches)


def _records(content: bytes) -> list[Document]:
    from ebmsum.documents.formats import pubmed_xml

    if b"<PubmedArticleSet" not in content and b"<ERROR" not in content:
        raise EbmsumError("the reply is not PubMed XML")
    return list(
        pubmed_xml.parse([content[at : at + 2**20] for at in range(0, len(content), 2**20)])
    )


def _matches(content: bytes) -> tuple[list[str], int]:
    try:
        # NCBI's error texts hold raw line breaks, which JSON forbids.
        reply = msgspec.json.decode(content.replace(b"\n", b" "), type=_SearchReply, strict=False)
    except msgspec.DecodeError, UnicodeDecodeError:
        raise EbmsumError("the reply is not a search result") from None
    matches = reply.esearchresult
    if reply.error or matches.error or matches.count is None:
        raise EbmsumError(reply.error or matches.error or "the reply is not a search result")
    return matches.idlist, matches.count


def _request[Reply](utility: str, fields: dict[str, str], parse: Callable[[bytes], Reply]) -> Reply:
    """Post one request. A bad body is retried too: NCBI reports passing faults with status 200."""
    import requests

    key = os.environ.get("NCBI_API_KEY", "").strip()
    form = {"db": "pubmed", "tool": "ebmsum", **fields, **({"api_key": key} if key else {})}
    remedy = "Try again later, or export the records from PubMed and give the file."
    for pause in (*_RETRY_SECONDS, 0):
        _wait_for_turn(_GAP_SECONDS_WITH_KEY if key else _GAP_SECONDS)
        try:
            reply = requests.post(f"{base_url()}/{utility}.fcgi", form, timeout=_TIMEOUT_SECONDS)
            if reply.ok:
                return parse(reply.content)
        except requests.RequestException as error:
            cause = f"no complete reply ({type(error).__name__})"
        except EbmsumError as error:
            cause = str(error)
        else:
            if (
                reply.status_code == 400
                and utility == "efetch"
                and b"ID list is empty" in reply.content
            ):
                return parse(b"<PubmedArticleSet/>")
            cause = f"HTTP {reply.status_code} {reply.text}"
            if reply.status_code < 500 and reply.status_code not in (408, 429):
                remedy = "Check the query or PMIDs, and NCBI_API_KEY if it is set."
                break
            asked = reply.headers.get("Retry-After", "")
            if pause and asked.isdecimal():
                pause = min(int(asked), _LONGEST_WAIT_SECONDS)
        time.sleep(pause)
    # NCBI repeats a key that it rejects.
    cause = " ".join((cause.replace(key, "***") if key else cause).split())
    cause = "".join(filter(str.isprintable, cause[:200])).rstrip(".")
    raise EbmsumError(f"PubMed's {utility} failed: {cause}. {remedy}")


def _wait_for_turn(gap: float) -> None:
    """Hold a lock for the gap, so that the jobs of a workflow share one rate limit."""
    from filelock import FileLock

    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / "pubmed.lock", mode=0o666):
            time.sleep(gap)
    except OSError as error:
        raise EbmsumError(
            f"{cache_folder()}: cannot be written ({error.strerror}). Set EBMSUM_CACHE to another "
            "folder."
        ) from None
