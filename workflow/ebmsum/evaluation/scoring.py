"""The scores of one answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from ebmsum.evaluation.rouge import rouge, rouge2_novel, rouge_l
from ebmsum.systems.summariser import Answer, Example, Item
from ebmsum.text.sections import category, sections

_FINDINGS = ("results", "conclusions")
# PubMed gives this label to the text before an abstract's first heading.
_NO_LABEL = ("", "UNLABELLED")


@dataclass(frozen=True)
class ItemScore:
    """An answer's ROUGE scores and length.

    `labelled` counts its sentences whose source has a section label, and `findings` those of them
    from results or conclusions.
    """

    id: str
    record: str
    metrics: dict[str, float]
    words: int
    labelled: int = 0
    findings: int = 0


def score(example: Example, answer: Answer) -> ItemScore:
    """The metrics of the example's task, and those of every task. No answer scores zero."""
    item, reference = example.item, example.reference
    sentences = answer.sentences if answer.answered else ()
    text = "\n".join(" ".join(sentence.text.split()) for sentence in sentences)
    metrics = (
        {"rougeL": rouge_l(reference, text)} if item.task == "abstract" else rouge(reference, text)
    )
    metrics["rouge2_novel"] = rouge2_novel(reference, text, item.question)
    findings = list(_from_findings(item, answer)) if sentences else []
    return ItemScore(
        item.id, example.record, metrics, len(text.split()), len(findings), sum(findings)
    )


def _from_findings(item: Item, answer: Answer) -> Iterator[bool]:
    """For each sentence with a labelled source, whether all such sources state findings."""
    abstracts = {document.id: document.abstract for document in item.documents}
    for sentence in answer.sentences:
        found = (_label(abstracts.get(source.id, ""), source.quote) for source in sentence.sources)
        if labels := [label for label in found if label not in _NO_LABEL]:
            yield all(category(label) in _FINDINGS for label in labels)


def _label(abstract: str, quote: str) -> str:
    if (start := abstract.find(quote)) < 0:
        return ""
    end = start + len(quote)
    return next((label for label, first, last in sections(abstract) if first < end <= last), "")
