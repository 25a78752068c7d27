import random

import pytest

from ebmsum.documents.document import Document
from ebmsum.findings.strength import estimate, fit, prepare, scores
from ebmsum.systems.summariser import Example, Item

KINDS = {"A": "Meta-Analysis", "B": "Clinical Trial", "C": "Case Reports"}
DOCUMENTS = {g: Document(g, "Zinc helped.", publication_types=(k,)) for g, k in KINDS.items()}


def fitted(grade_of, records=90):
    return fit(
        prepare(Example(Item("1", "Zinc?", (DOCUMENTS[kind],)), str(record), "", grade_of(kind)))
        for record, kind in enumerate("ABC" * (records // 3))
    )


@pytest.fixture(scope="module")
def model():
    return fitted(str)


def test_grades_that_follow_the_design_are_learned(model):
    assert [estimate(model, [document]) for document in DOCUMENTS.values()] == ["A", "B", "C"]
    assert scores(model)["accuracy"] == 1


def test_nothing_is_estimated_from_animals_or_from_no_document(model):
    assert estimate(model, [Document("a", "It helped.", "Zinc in mice")]) == ""
    assert estimate(model, []) == ""


def test_a_model_no_better_than_the_majority_says_nothing():
    draw = random.Random(0)
    assert estimate(fitted(lambda _: draw.choice("ABBC")), [DOCUMENTS["A"]]) == ""


@pytest.mark.parametrize(
    ("grade_of", "records"), [(lambda _: "", 90), (lambda _: "B", 90), (str, 9)]
)
def test_too_few_grades_give_a_silent_model(grade_of, records):
    assert estimate(fitted(grade_of, records), [DOCUMENTS["A"]]) == ""
