"""Scoring each system's file of answers against a dataset's references."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ebmsum.documents.question import Question
from ebmsum.errors import EbmsumError
from ebmsum.evaluation.scoring import ItemScore, score
from ebmsum.evaluation.tasks import scorable_examples
from ebmsum.records import read_records, read_shards
from ebmsum.systems.summariser import Answer, answer_with


@dataclass(frozen=True)
class Graded:
    """One line of `item_scores.jsonl`."""

    task: str
    system: str
    score: ItemScore


def grade(task: str, summaries: Iterable[str], shards: Sequence[str]) -> Iterator[Graded]:
    """Every system's score on every item. An item that is not in its file scores zero."""
    for path in summaries:
        try:
            answers = {answer.id: answer for answer in read_records(path, Answer)}
        except msgspec.DecodeError as error:
            raise EbmsumError(
                f"{path}: {error}. Write one answer a line, as docs/lab.md shows."
            ) from None
        for example in scorable_examples(read_shards(shards, Question), task):
            answer = answers.get(example.item.id) or answer_with(example.item, ())
            yield Graded(task, Path(path).parent.name, score(example, answer))


def by_system(graded: Iterable[Graded]) -> dict[tuple[str, str], list[ItemScore]]:
    """The scores by task and system, as `evaluation.tables` takes them."""
    scores: dict[tuple[str, str], list[ItemScore]] = {}
    for one in graded:
        scores.setdefault((one.task, one.system), []).append(one.score)
    return scores
