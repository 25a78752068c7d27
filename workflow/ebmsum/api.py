"""One question, answered from Python."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ebmsum.asking.intake import screened_item
from ebmsum.asking.limits import Limits
from ebmsum.asking.offer import DEFAULT_SYSTEM, check_system, summariser, uses_terminology
from ebmsum.documents.document import Document
from ebmsum.evidence.study import describe_among
from ebmsum.systems.summariser import Answer, Candidate, Item, answer_with
from ebmsum.text.sentences import split_documents


def answer(
    question: str,
    documents: Iterable[Document],
    system: str = DEFAULT_SYSTEM,
    *,
    sentences: int | None = None,
    words: int | None = None,
    umls: str | Path | None = None,
    exclude: Iterable[str] = (),
    explain: bool = False,
) -> Answer:
    """A short answer in which every sentence cites its source; `answered` is False if none exists.

    `sentences` and `words` are hard limits. `umls` is a licensed release to use in place of the
    open terminology. `exclude` names documents to leave out, by id, PMID or DOI. With `explain`,
    `candidates` says why each sentence was kept or dropped. Bad input raises `EbmsumError`.
    """
    item = screened_item(question, documents, exclude)
    return answer_item(item, system, Limits(sentences, words), umls, explain)


def answer_item(
    item: Item, system: str, limits: Limits, umls: str | Path | None, explain: bool
) -> Answer:
    """`answer`, for a caller that also wants the screened documents."""
    check_system(system)
    notes = _terminology_notes(system, umls)
    result = answer_with(item, ())
    for budget in limits.budgets() if item.documents else ():
        result = summariser(system, budget, umls)(item)
        if limits.fitting(result.sentences) == result.sentences:
            break
    result = limits.enforced(result)
    if not (result.answered or result.notes):
        notes.insert(0, _why_declined(item))
    by_id = {document.id: document for document in item.documents}
    cited = dict.fromkeys(source.id for one in result.sentences for source in one.sources)
    return replace(
        result,
        studies=result.studies or describe_among([by_id[id] for id in cited], item.documents),
        notes=(*result.notes, *notes),
        candidates=(result.candidates or _kept_or_not(item, result, system)) if explain else (),
    )


def _terminology_notes(system: str, umls: str | Path | None) -> list[str]:
    if not umls:
        return []
    from ebmsum.knowledge.rrf_files import find_files

    find_files(Path(umls))  # A wrong path is an error whether or not the system would open it.
    if uses_terminology(system):
        return []
    return [f"The system {system} uses no terminology, so the UMLS release was not read."]


def _why_declined(item: Item) -> str:
    if item.documents:
        return "None of these documents has a sentence that can be quoted."
    if item.skipped:
        return "None of these documents has an abstract that can be used."
    return "There are no documents to answer from."


def _kept_or_not(item: Item, result: Answer, system: str) -> tuple[Candidate, ...]:
    """Every sentence's fate, for a system that does not report its scores."""
    quotes = {(source.id, source.quote) for one in result.sentences for source in one.sources}
    fates = ((one, (one.document, one.text) in quotes) for one in split_documents(item.documents))
    return tuple(
        Candidate(one.document, one.text, {}, kept, f"{'' if kept else 'not '}chosen by {system}")
        for one, kept in sorted(fates, key=lambda fate: not fate[1])
    )
