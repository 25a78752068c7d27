"""One shard of a dataset: its questions, and their items with every reference taken out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ebmsum.documents.datasets import read_dataset
from ebmsum.documents.document import Document
from ebmsum.documents.question import Question
from ebmsum.evaluation.splits import shard_of
from ebmsum.evaluation.tasks import answerable, examples
from ebmsum.evidence.screening import screen
from ebmsum.pipeline.ablations import LONGTEXT
from ebmsum.pipeline.items import Asked

Source = Mapping[str, Any]
"""A dataset's `path`, and the number of `parts` into which each split is cut."""


def shard_questions(source: Source, shard: str, kind: str) -> Iterator[Question]:
    """The shard's questions, with abstracts or with the corpus's explanations as their source."""
    questions = read_dataset(
        Path(source["path"]), lambda record: shard_of(record, source["parts"]) == shard
    )
    return map(_from_longtext, questions) if kind == LONGTEXT else questions


def shard_items(source: Source, questions: Iterable[Question], task: str) -> Iterator[Asked]:
    """The task's items that have any abstract text.

    A lab's own questions are screened as `ebmsum ask` screens them. The corpus is not, so that the
    papers' systems see what the papers' did; `findings` screens for itself.
    """
    corpus = Path(source["path"]).is_dir()
    for question in questions:
        for example in filter(answerable, examples(question, task)):
            yield Asked(question.id, example.item if corpus else screen(example.item))


def _from_longtext(question: Question) -> Question:
    texts = {long.text: long.id for snip in question.snips for long in snip.explanations}
    documents = tuple(Document(f"long-{id}", text) for text, id in texts.items())
    return replace(question, documents=documents, snips=())
