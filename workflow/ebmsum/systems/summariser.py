"""The interface of every summariser: what goes in and what comes out.

A system is a module with `load(config, files) -> Summariser`. A learned one also has
`trainer(config, files) -> Trainer`, and finds its fitted model at `files["model"]`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from ebmsum.documents.document import Document
from ebmsum.text.sentences import Sentence


@dataclass(frozen=True)
class Skipped:
    """A document that was left out, and why."""

    id: str
    title: str
    reason: str


@dataclass(frozen=True)
class Item:
    """All that a summariser may see. Task `abstract` asks for an account of one study."""

    id: str
    question: str
    documents: tuple[Document, ...]
    task: str = "question"
    skipped: tuple[Skipped, ...] = ()


@dataclass(frozen=True)
class Example:
    """An item with what is hidden from summarisers: its reference answer and grade, if any."""

    item: Item
    record: str
    reference: str
    grade: str = ""


@dataclass(frozen=True)
class Source:
    """A document's id and one of its sentences, verbatim."""

    id: str
    quote: str


@dataclass(frozen=True)
class AnswerSentence:
    """One sentence of an answer, with every sentence that it was made from."""

    text: str
    sources: tuple[Source, ...]
    kind: str = ""
    """`finding` or `recommendation`, where the system tells them apart."""
    role: str = ""
    """Why it stands beside the others: `conflict`, `harm` or `option`."""
    strength: str = ""
    """The estimated strength of recommendation: A, B or C."""


@dataclass(frozen=True)
class Study:
    """What a cited document rests on. A field is empty where the record does not give it."""

    id: str
    title: str = ""
    year: int | None = None
    design: str = ""
    size: int | None = None
    population: str = ""
    comparator: str = ""
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Candidate:
    """A sentence that was weighed, with its scores and why it was kept or dropped."""

    document: str
    text: str
    scores: dict[str, float]
    kept: bool
    reason: str


@dataclass(frozen=True)
class Answer:
    """One line of `summaries.jsonl`, and the output of `ebmsum ask --format json`."""

    id: str
    question: str
    answered: bool
    sentences: tuple[AnswerSentence, ...]
    studies: tuple[Study, ...] = ()
    notes: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    candidates: tuple[Candidate, ...] = field(default=(), repr=False)

    @property
    def text(self) -> str:
        """The sentences, one a line."""
        return "\n".join(sentence.text for sentence in self.sentences)


Files = Mapping[str, Path]
"""The resources that a system asked for in the registry, by name."""

Summariser = Callable[[Item], Answer]


class Trainer(Protocol):
    """Training in two steps, so that cross-validation prepares each example only once."""

    def prepare(self, example: Example) -> Any:
        """What `fit` needs of one example; nothing in it depends on another example."""

    def fit(self, prepared: Sequence[Any], model: Path) -> None:
        """Write the model for these examples to one file, the same bytes every time."""


def answer_with(item: Item, sentences: Iterable[AnswerSentence]) -> Answer:
    """The answer to `item` that consists of `sentences`."""
    chosen = tuple(sentences)
    return Answer(item.id, item.question, bool(chosen), chosen, skipped=item.skipped)


def quoted(sentence: Sentence) -> AnswerSentence:
    """A source sentence, used whole."""
    return AnswerSentence(sentence.text, (Source(sentence.document, sentence.text),))
