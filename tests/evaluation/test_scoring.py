import msgspec
import pytest

from ebmsum.documents.document import Document
from ebmsum.evaluation.scoring import ItemScore, score
from ebmsum.systems.summariser import AnswerSentence, Example, Item, Source, answer_with

DOCUMENTS = (
    Document("a", "METHODS: We gave zinc.\nRESULTS: Fever fell.\nCONCLUSIONS: Zinc helps."),
    Document("b", "Taste got worse."),
)


def scored(task, *sentences):
    item = Item("1/2", "Does zinc help?", DOCUMENTS, task)
    answer = answer_with(
        item, (AnswerSentence(cited[0][1], tuple(Source(*s) for s in cited)) for cited in sentences)
    )
    return score(Example(item, "1", "Zinc helps and fever fell."), answer)


def test_each_task_has_its_own_metrics():
    assert list(scored("snip").metrics) == ["rouge1", "rouge2", "rougeSU4", "rouge2_novel"]
    assert list(scored("abstract").metrics) == ["rougeL", "rouge2_novel"]


def test_an_unanswered_item_scores_zero():
    found = scored("question")
    assert {*found.metrics.values(), found.words, found.labelled} == {0}


def test_rouge_l_does_not_mind_the_order_of_sentences():
    found = scored("abstract", [("a", "Fever fell.")], [("a", "Zinc helps.")])
    assert found.metrics["rougeL"] == pytest.approx(8 / 9)
    assert found.words == 4


def test_findings_are_counted_among_labelled_sentences_only():
    found = scored(
        "question", [("a", "We gave zinc.")], [("a", "Fever fell.")], [("b", "Taste got worse.")]
    )
    assert (found.findings, found.labelled) == (1, 2)


def test_a_fusion_with_a_methods_sentence_is_no_finding():
    found = scored("question", [("a", "Fever fell."), ("a", "We gave zinc.")])
    assert (found.findings, found.labelled) == (0, 1)


def test_a_score_survives_storage():
    found = scored("question", [("a", "Fever fell.")])
    assert msgspec.json.decode(msgspec.json.encode(found), type=ItemScore) == found
