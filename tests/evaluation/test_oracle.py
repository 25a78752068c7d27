import pytest

from ebmsum.documents.document import Document
from ebmsum.evaluation.oracle import summarise
from ebmsum.systems.summariser import Example, Item

ABSTRACT = "Colds are common. Zinc cut fever. We paid nobody. Zinc cut fever days. Taste got worse."


def answer(task, config, abstract=ABSTRACT, **budget):
    item = Item("1", "Zinc?", (Document("d", abstract),), task)
    example = Example(item, "1", "Zinc cut fever days but taste got worse.")
    return summarise(example, config["budget"] | budget).text.splitlines()


def test_the_greedy_search_takes_no_repeat_and_stops_when_nothing_helps(config):
    assert answer("question", config) == ["Zinc cut fever days.", "Taste got worse."]


def test_the_exhaustive_search_takes_exactly_the_budget(config):
    assert answer("abstract", config, sentences=2) == ["Zinc cut fever days.", "Taste got worse."]
    assert len(answer("abstract", config)) == 3


@pytest.mark.parametrize("task", ["question", "abstract"])
def test_a_word_budget_is_kept_unless_no_sentence_fits(task, config):
    assert answer(task, config, words=5) == ["Zinc cut fever days."]
    assert answer(task, config, words=1) == ["Zinc cut fever days."]


@pytest.mark.parametrize("task", ["question", "abstract"])
def test_no_text_gives_no_answer(task, config):
    assert answer(task, config, abstract="") == []
