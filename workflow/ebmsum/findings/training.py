"""Training `findings` on any dataset that has reference answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from statistics import median

from ebmsum.errors import EbmsumError
from ebmsum.evaluation.tasks import TASKS
from ebmsum.evidence.piboso import Piboso
from ebmsum.findings import strength
from ebmsum.findings.lessons import Lesson, fit_expecter, lesson_of, lexicons
from ebmsum.findings.model import Model, write_model
from ebmsum.findings.passage import passage_of, read_paper
from ebmsum.findings.relevance import Search, fit_relevance, search_of
from ebmsum.systems.summariser import Example


@dataclass(frozen=True)
class Prepared:
    """One example as each part of the model needs it; `None` where it teaches that part nothing."""

    lesson: Lesson | None
    search: Search | None
    graded: strength.Graded | None


class FindingsTrainer:
    """See `ebmsum.systems.summariser.Trainer`."""

    def __init__(self, piboso: Piboso) -> None:
        # Each abstract is in an example of every task.
        self._read = lru_cache(maxsize=4096)(partial(read_paper, piboso=piboso))

    def prepare(self, example: Example) -> Prepared:
        item = example.item
        papers = [paper for paper in map(self._read, item.documents) if paper.sentences]
        if not papers or not example.reference.strip():
            return Prepared(None, None, None)
        passage = passage_of(item.question, papers, item.task)
        documents = [paper.document for paper in papers]
        return Prepared(
            lesson_of(example.record, passage, example.reference),
            search_of(example.record, item.question, documents)
            if item.task == "question"
            else None,
            strength.prepare(example),
        )

    def fit(self, prepared: Sequence[Prepared], model: Path) -> None:
        lessons = [each.lesson for each in prepared if each.lesson]
        searches = [each.search for each in prepared if each.search]
        if not searches or not any(len(lesson.pairs.keys) for lesson in lessons):
            raise EbmsumError(
                f"{model}: nothing to train `findings` on. It needs a question with a reference "
                "answer and an abstract."
            )
        lexicon, others = lexicons(lessons)
        lengths = {
            task: median(
                [x.length for x in lessons if x.passage.task == task] or [x.length for x in lessons]
            )
            for task in TASKS
        }
        write_model(
            model,
            Model(
                fit_expecter(lessons, lexicon, others),
                fit_relevance(searches, others),
                lengths,
                strength.fit(each.graded for each in prepared),
            ),
        )
