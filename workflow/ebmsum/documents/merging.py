"""One record for a study that a search found several times."""

import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ebmsum.documents.document import Document

_WORD = re.compile(r"[^\W_]+")
_MARK = re.compile(r"(?i)retracted|withdrawn")
_LABEL = re.compile(r"^[A-Z][^a-z:\n]{1,80}: ", re.MULTILINE)
# Shorter titles ("Letter to the editor") and abstracts are shared by unrelated papers.
_TITLE_WORDS, _ABSTRACT_WORDS = 5, 30
# A record is compared with this many earlier holders of a key, which keeps the time linear.
_RIVALS = 8


def merge_duplicates(
    documents: Iterable[Document],
) -> tuple[list[Document], list[tuple[Document, str]]]:
    """The distinct studies in order, and each absorbed record with the id that it went into.

    A study keeps the id of its first record, the fullest abstract and every copy's notices.
    """
    records = list(documents)
    studies = list(records)
    parents = list(range(len(records)))
    holders: dict[tuple[object, ...], deque[int]] = defaultdict(lambda: deque(maxlen=_RIVALS))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    for index, record in enumerate(records):
        for key in _keys(record):
            for holder in holders[key]:
                first, second = sorted((root(holder), root(index)))
                if first == second:
                    break
                if _same_study(key[0], studies[first], studies[second]):
                    parents[second] = first
                    studies[first] = _combine(studies[first], studies[second])
                    break
            else:
                holders[key].append(index)
    return (
        [study for index, study in enumerate(studies) if root(index) == index],
        [(copy, records[root(at)].id) for at, copy in enumerate(records) if root(at) != at],
    )


def _keys(record: Document) -> Iterator[tuple[object, ...]]:
    title, abstract = _words(record.title), _words(_LABEL.sub("", record.abstract))
    if record.pmid:
        yield "pmid", record.pmid
    if record.doi:
        yield "doi", record.doi.casefold()
    if len(abstract) >= _ABSTRACT_WORDS:
        yield "abstract", "".join(abstract)
    elif abstract:
        yield "text", "".join(title), " ".join(abstract)
    if len(title) >= _TITLE_WORDS and record.year:
        yield (
            "title",
            re.sub("^(?:retracted(?:article)?|withdrawn)", "", "".join(title)),
            record.year,
        )


def _same_study(shared: object, first: Document, second: Document) -> bool:
    if shared in ("pmid", "abstract"):
        return True
    if _differ(first.pmid, second.pmid) or _differ(first.doi.casefold(), second.doi.casefold()):
        return False
    abstracts = _overlap(_LABEL.sub("", first.abstract), _LABEL.sub("", second.abstract))
    if shared == "doi":
        # All the abstracts of a conference supplement may carry one DOI.
        titles = _overlap(first.title, second.title)
        return titles is None or titles >= 0.6 or (abstracts or 0) >= 0.8
    if _overlap(_surnames(first), _surnames(second)) == 0:
        return False
    if abstracts is None:
        return True
    short, long = sorted((_words(_LABEL.sub("", one.abstract)) for one in (first, second)), key=len)
    # In a short text, the few words that differ may be the finding.
    return short == long[: len(short)] or (abstracts >= 0.9 and len(short) > 2 * _ABSTRACT_WORDS)


def _differ(first: str, second: str) -> bool:
    return bool(first and second and first != second)


def _words(text: str) -> list[str]:
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return _WORD.findall(text.casefold())


def _surnames(record: Document) -> str:
    return " ".join(word for word in _words(" ".join(record.authors)) if len(word) > 2)


def _overlap(first: str, second: str) -> float | None:
    """The share of the smaller vocabulary that the other has too; None if a text is missing."""
    ours, theirs = set(_words(first)), set(_words(second))
    return len(ours & theirs) / min(len(ours), len(theirs)) if ours and theirs else None


def _combine(first: Document, second: Document) -> Document:
    marked = _MARK.search(second.title) and not _MARK.search(first.title)
    return replace(
        first,
        title=second.title if marked else first.title or second.title,
        abstract=max(first.abstract, second.abstract, key=len),
        pmid=first.pmid or second.pmid,
        doi=first.doi or second.doi,
        year=first.year or second.year,
        journal=first.journal or second.journal,
        authors=first.authors or second.authors,
        publication_types=tuple(dict.fromkeys(first.publication_types + second.publication_types)),
        mesh_headings=tuple(dict.fromkeys(first.mesh_headings + second.mesh_headings)),
        notices=tuple(dict.fromkeys(first.notices + second.notices)),
    )
