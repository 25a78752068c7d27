"""The size of a dataset, and what is missing from it (ShafieiBavani et al. 2016, Table 1)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ebmsum.documents.question import Question
from ebmsum.evaluation.splits import SPLITS, split_of
from ebmsum.evaluation.tasks import TASKS, answerable, examples


@dataclass(frozen=True)
class Counts:
    """Documents are counted once each, however many questions cite them."""

    questions: dict[str, int]
    """By split."""
    snips: int
    explanations: int
    documents: int
    without_abstract: int
    without_file: int
    shared_across_splits: int
    shared_with_test: int
    """Abstracts cited both in `test` and in `train` or `dev`."""
    items: dict[str, int]
    left_out: dict[str, int]
    """By task, the items that have no abstract text."""


def count(questions: Iterable[Question]) -> Counts:
    """Count a dataset in one pass."""
    by_split, items, left_out = Counter[str](), Counter[str](), Counter[str]()
    snips = explanations = 0
    cited_in, empty, missing = defaultdict(set), set(), set[str]()
    for question in questions:
        split = split_of(question.id)
        by_split[split] += 1
        snips += len(question.snips)
        explanations += sum(len(snip.explanations) for snip in question.snips)
        missing.update(question.missing)
        for document in question.documents:
            if document.abstract:
                cited_in[document.id].add(split)
            else:
                empty.add(document.id)
        for task in TASKS:
            for example in examples(question, task):
                (items if answerable(example) else left_out)[task] += 1
    shared = [splits for splits in cited_in.values() if len(splits) > 1]
    return Counts(
        questions={split: by_split[split] for split in SPLITS},
        snips=snips,
        explanations=explanations,
        documents=len(cited_in.keys() | empty),
        without_abstract=len(empty),
        without_file=len(missing),
        shared_across_splits=len(shared),
        shared_with_test=sum("test" in splits for splits in shared),
        items={task: items[task] for task in TASKS},
        left_out={task: left_out[task] for task in TASKS},
    )
