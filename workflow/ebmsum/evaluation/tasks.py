"""The three tasks that a dataset's questions give rise to."""

from collections.abc import Iterable, Iterator

from ebmsum.documents.question import Question
from ebmsum.systems.summariser import Example, Item

TASKS = ("question", "snip", "abstract")


def examples(question: Question, task: str) -> Iterator[Example]:
    """The task's items for one question, including those that have no abstract text."""
    by_id = {document.id: document for document in question.documents}

    def example(id: str, cited: Iterable[str], reference: str, grade: str = "") -> Example:
        documents = tuple(by_id[key] for key in dict.fromkeys(cited) if key in by_id)
        return Example(Item(id, question.text, documents, task), question.id, reference, grade)

    if task == "question":
        yield example(question.id, by_id, question.reference)
        return
    for snip in question.snips:
        prefix = f"{question.id}/{snip.id}"
        if task == "snip":
            cited = (key for long in snip.explanations for key in long.documents)
            yield example(prefix, cited, snip.text, snip.grade)
        else:
            for long in snip.explanations:
                for key in long.documents:
                    yield example(f"{prefix}/{long.id}/{key}", [key], long.text)


def answerable(example: Example) -> bool:
    """Whether any of the item's documents has an abstract."""
    return any(document.abstract for document in example.item.documents)


def scorable_examples(questions: Iterable[Question], task: str) -> Iterator[Example]:
    """The task's items that have both abstract text and a reference."""
    for question in questions:
        for example in examples(question, task):
            if example.reference and answerable(example):
                yield example
