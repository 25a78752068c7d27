"""What every format shows of an answer, worded and numbered once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sized
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ebmsum.documents.document import Document
from ebmsum.systems.summariser import Answer, AnswerSentence, Candidate, Skipped, Study

if TYPE_CHECKING:
    from ebmsum.documents.pubmed import Search

NOTICE = "This is an aid to reading, not medical advice. Check each sentence against its source."
DECLINED = "No answer from these documents."

_LABELS = {
    "conflict": "conflicting result",
    "harm": "harm",
    "option": "another option",
    "recommendation": "recommendation",
}
_PMID = re.compile(r"[1-9][0-9]{0,8}")
_DUPLICATE = "duplicate"
# A large search has thousands of these. The other kinds, such as a guideline with no abstract,
# call for action and are always listed in full.
_ROUTINE = ("off topic", "outranked", _DUPLICATE)
_MANY = 10


@dataclass(frozen=True)
class Statement:
    """A sentence of the answer, with its place in it and the numbers of the studies it cites."""

    number: int
    sentence: AnswerSentence
    citations: tuple[int, ...]

    @property
    def label(self) -> str:
        """Such as `Harm` or `Another option, recommendation`; empty for a plain finding."""
        marks = (self.sentence.role, self.sentence.kind)
        return ", ".join(_LABELS[mark] for mark in marks if mark in _LABELS).capitalize()

    @property
    def strength(self) -> str:
        return f"estimated strength {self.sentence.strength}" if self.sentence.strength else ""


@dataclass(frozen=True)
class Quote:
    """A source sentence, and the statement that was made from it."""

    text: str
    statement: Statement


@dataclass(frozen=True)
class Evidence:
    """A cited study under its citation number."""

    number: int
    study: Study
    document: Document
    quotes: tuple[Quote, ...]

    @property
    def title(self) -> str:
        return self.study.title.strip() or "Untitled"

    @property
    def link(self) -> str:
        """The record in PubMed. An id that merely looks like a PMID would lead to a stranger's."""
        pmid = self.document.pmid
        return f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/" if _PMID.fullmatch(pmid) else ""

    @property
    def name(self) -> str:
        """The id, as `--exclude` takes it."""
        is_pmid = self.link and self.document.pmid == self.study.id
        return f"{'PMID' if is_pmid else 'id'} {self.study.id}"

    @property
    def details(self) -> str:
        """Design, year, size, population and comparator, as far as the record gives them."""
        study = self.study
        parts = (
            study.design or "design not stated",
            study.year,
            study.size and f"n = {study.size:,}",
            study.population,
            study.comparator and f"compared with {study.comparator}",
        )
        return "; ".join(str(part) for part in parts if part)

    @property
    def originals(self) -> list[str]:
        """The source sentences that the answer does not give word for word."""
        changed = (one.text for one in self.quotes if one.text != one.statement.sentence.text)
        return list(dict.fromkeys(changed))


@dataclass(frozen=True)
class View:
    """An answer with its citations numbered, and the PubMed search behind it, if any."""

    answer: Answer
    statements: tuple[Statement, ...]
    evidence: tuple[Evidence, ...]
    search: Search | None

    @property
    def search_line(self) -> str:
        if not self.search:
            return ""
        query, date, total = self.search.query, self.search.date, self.search.total
        return f"PubMed was searched on {date} for: {query} (matches: {total:,})"

    @property
    def skipped(self) -> dict[str, list[tuple[str, str]]]:
        """Each reason for leaving records out, with their ids and titles; short lists first."""
        groups: dict[str, list[tuple[str, str]]] = {}
        for record in self.answer.skipped:
            reason, title = _grouped(record)
            groups.setdefault(reason, []).append((record.id, title))
        return dict(sorted(groups.items(), key=lambda group: len(group[1])))


def view_of(answer: Answer, documents: Iterable[Document], search: Search | None = None) -> View:
    """Number the studies in the order in which the answer first cites them."""
    numbers: dict[str, int] = {}
    quotes: dict[str, list[Quote]] = defaultdict(list)
    statements = []
    for place, sentence in enumerate(answer.sentences, 1):
        cited = {numbers.setdefault(source.id, len(numbers) + 1) for source in sentence.sources}
        statements.append(Statement(place, sentence, tuple(sorted(cited))))
        for source in dict.fromkeys(sentence.sources):
            quotes[source.id].append(Quote(source.quote, statements[-1]))
    studies = {study.id: study for study in answer.studies}
    records = {document.id: document for document in documents}
    evidence = (
        Evidence(number, studies[id], records[id], tuple(quotes[id]))
        for id, number in numbers.items()
    )
    return View(answer, tuple(statements), tuple(evidence), search)


def condensed(reason: str, records: Sized) -> bool:
    """Whether a list of skipped records is too long and too dull to show in full."""
    return reason.startswith(_ROUTINE) and len(records) > _MANY


def verdict(candidate: Candidate) -> str:
    """Why a sentence was kept or dropped, with its scores."""
    scores = ", ".join(f"{name} {score:g}" for name, score in candidate.scores.items())
    fate = f"{'kept' if candidate.kept else 'dropped'}: {candidate.reason}"
    return f"{fate} ({scores})" if scores else fate


def _grouped(record: Skipped) -> tuple[str, str]:
    if record.reason.startswith(_DUPLICATE):
        return _DUPLICATE, f"{record.title} ({record.reason})".lstrip()
    return record.reason, record.title
