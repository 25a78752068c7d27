"""A caller's question and documents, checked and made into a screened item."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike

import msgspec

from ebmsum.documents.document import Document
from ebmsum.documents.reading import identified, with_unique_ids
from ebmsum.errors import EbmsumError
from ebmsum.evidence.screening import screen
from ebmsum.systems.summariser import Item, Skipped

EXCLUDED = "excluded on request"
DUPLICATE_OF = "duplicate of "

# A clinical question is a sentence or two; the systems match each of its words with every document.
_LONGEST_QUESTION = 2_000


def checked_question(question: str) -> str:
    """The question, if it is one."""
    if not isinstance(question, str):
        raise EbmsumError(f"question: expected text, not {type(question).__name__}.")
    if not any(map(str.isalnum, question)):
        raise EbmsumError('the question is empty. Ask one such as "Does aspirin prevent stroke?"')
    if len(question) > _LONGEST_QUESTION:
        raise EbmsumError(
            f"the question is longer than the limit of {_LONGEST_QUESTION:,} characters. "
            "Ask it in a sentence or two."
        )
    return question


def screened_item(
    question: str, documents: Iterable[Document], exclude: Iterable[str] = ()
) -> Item:
    """The item that a system sees: unique ids, and nothing retracted, repeated or excluded."""
    checked_question(question)
    if isinstance(documents, str | PathLike | Mapping) or not isinstance(documents, Iterable):
        raise EbmsumError(
            f"documents: expected a list of Document, not {type(documents).__name__}. "
            "ebmsum.read(path) gives one."
        )
    checked = (_checked(document, number) for number, document in enumerate(documents, 1))
    records = tuple(with_unique_ids(identified(checked, "document")))
    # Screening comes first, so that excluding a retraction notice does not bring its paper back.
    item = screen(Item("ask", question, records))
    names = [str(name) for name in ([exclude] if isinstance(exclude, str | int) else exclude)]
    return _without(item, _matching(records, names)) if names else item


def _checked(document: object, number: int) -> Document:
    """A table's row, with numbers for ids and None in its empty cells, is welcome too."""
    fields = vars(document) if isinstance(document, Document) else document
    if not isinstance(fields, Mapping):
        raise EbmsumError(f"document {number}: expected a Document, not {type(fields).__name__}.")
    filled = {name: value for name, value in fields.items() if value is not None}
    filled |= {name: str(filled.get(name, "")) for name in ("id", "pmid")}
    try:
        checked = msgspec.convert(filled, Document, strict=False)
        (checked.title + checked.abstract).encode()  # Half a surrogate pair would stop a tokeniser.
    except (msgspec.ValidationError, UnicodeError) as error:
        raise EbmsumError(f"document {number}: {error}.") from None
    return checked


def _matching(records: tuple[Document, ...], names: list[str]) -> set[str]:
    """The ids of the records with these ids or, failing that, these PMIDs or DOIs."""
    ids, matched = {record.id for record in records}, set()
    for name in names:
        if name in ids:
            matched.add(name)
            continue
        alias = name.casefold()
        found = {one.id for one in records if alias and alias in (one.pmid, one.doi.casefold())}
        if not found:
            raise EbmsumError(
                f"exclude: no record has the id, PMID or DOI {name!r}. `ebmsum read` lists the ids."
            )
        matched |= found
    return matched


def _without(item: Item, ids: set[str]) -> Item:
    """To exclude one copy of a study is to exclude the study."""
    ids = ids | {
        copy.reason.removeprefix(DUPLICATE_OF)
        for copy in item.skipped
        if copy.id in ids and copy.reason.startswith(DUPLICATE_OF)
    }
    excluded = (Skipped(one.id, one.title, EXCLUDED) for one in item.documents if one.id in ids)
    kept = tuple(document for document in item.documents if document.id not in ids)
    return replace(item, documents=kept, skipped=(*item.skipped, *excluded))
