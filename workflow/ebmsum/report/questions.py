"""The data of the searchable view: each question with its references, answers and sources.

Systems mostly pick the same few sentences, so a question lists each once and answers point to them.
"""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack

import msgspec

from ebmsum.documents.document import Document
from ebmsum.documents.question import Question
from ebmsum.evaluation.splits import split_of
from ebmsum.evaluation.tasks import TASKS, answerable, examples
from ebmsum.presentation.view import Evidence, Statement, View, condensed
from ebmsum.report import cells
from ebmsum.report.answers import Answers
from ebmsum.report.blocks import Browser, Section
from ebmsum.report.run import Results, main_metric
from ebmsum.systems.summariser import Answer, AnswerSentence, Study


def questions_section(results: Results) -> Section:
    """The view of one dataset."""
    systems = list(dict.fromkeys(system for task in TASKS for system in results.summaries(task)))
    cautions = [(system, cells.caution(system)) for system in systems]
    return Section("questions", "Questions", [Browser(cautions, _encoded(results, systems))])


def _encoded(results: Results, systems: list[str]) -> Iterator[bytes]:
    with ExitStack() as stack:
        answers = {
            task: stack.enter_context(Answers(results, task))
            for task in TASKS
            if results.summaries(task)
        }
        for question in results.questions():
            yield msgspec.json.encode(_entry(question, answers, systems))


def _entry(question: Question, answers: Mapping[str, Answers], systems: list[str]) -> object:
    """One question, in the shape that `questions.js` reads."""
    sentences: dict[AnswerSentence, int] = {}
    studies: dict[str, Study] = {}
    items = []
    for task, own in answers.items():
        for example in filter(answerable, examples(question, task)):
            given = []
            for system, answer, score in own.to(example.item.id):
                said = [sentences.setdefault(one, len(sentences)) for one in answer.sentences]
                score = score and round(score, 3)
                given.append([systems.index(system), score, said, *_notes(answer)])
                studies |= {study.id: study for study in answer.studies}
            metric = cells.METRICS[main_metric(task)]
            items.append([task, example.item.id, example.reference, metric, given])
    documents = {document.id: document for document in question.documents}
    cited = dict.fromkeys(source.id for sentence in sentences for source in sentence.sources)
    places = {id: place for place, id in enumerate(cited)}
    return {
        "id": question.id,
        "text": question.text,
        "split": split_of(question.id),
        "reference": question.reference,
        "documents": [
            _document(documents.get(id) or Document(id), studies.get(id)) for id in cited
        ],
        "sentences": [_sentence(sentence, places) for sentence in sentences],
        "items": items,
    }


def _notes(answer: Answer) -> Iterator[str]:
    yield from answer.notes
    yield from (f"{study.id}: {flag}" for study in answer.studies for flag in study.flags)
    for reason, records in View(answer, (), (), None).skipped.items():
        ids = [id for id, _ in records]
        which = f"{len(ids):,} records" if condensed(reason, ids) else ", ".join(ids)
        yield f"Left out {which}: {reason}"


def _sentence(sentence: AnswerSentence, places: Mapping[str, int]) -> list[object]:
    """Its text, its sources and its labels. A quote that equals the text is not repeated."""
    sources = [
        [places[source.id], *([source.quote] if source.quote != sentence.text else [])]
        for source in sentence.sources
    ]
    statement = Statement(0, sentence, ())
    return [sentence.text, sources, *filter(None, (statement.label, statement.strength))]


def _document(document: Document, study: Study | None) -> list[str]:
    """Its id, title, design where a system gave it or else its year, and address in PubMed."""
    evidence = Evidence(0, study or Study(document.id), document, ())
    details = evidence.details if study else str(document.year or "")
    return [document.id, document.title, details, evidence.link]
