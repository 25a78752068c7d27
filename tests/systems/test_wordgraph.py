import pytest

from ebmsum.bundle import ROOT
from ebmsum.compression.faithfulness import violations
from ebmsum.config import default_config, merged
from ebmsum.documents.datasets import read_dataset
from ebmsum.documents.document import Document
from ebmsum.systems.registry import SYSTEMS
from ebmsum.systems.summariser import Item

QUESTIONS = read_dataset(ROOT / "resources" / "example" / "questions.jsonl", lambda _: True)
ITEMS = [Item(question.id, question.text, question.documents) for question in QUESTIONS]


@pytest.fixture(scope="module")
def systems(files):
    names = ("wordgraph", "wordgraph-paper")
    return [SYSTEMS[name].load(default_config(), files) for name in names]


@pytest.mark.parametrize("item", ITEMS, ids=lambda item: item.id)
def test_every_sentence_quotes_its_documents_and_the_guarded_ones_are_faithful(systems, item):
    abstracts = {document.id: document.abstract for document in item.documents}
    guarded, paper = (summarise(item).sentences for summarise in systems)
    assert 0 < len(guarded) <= 3
    assert 0 < len(paper) <= 3
    for sentence in (*guarded, *paper):
        assert sentence.sources
        assert all(source.quote in abstracts[source.id] for source in sentence.sources)
    for sentence in guarded:
        assert not violations(sentence.text, [source.quote for source in sentence.sources])


@pytest.mark.parametrize("abstracts", [(), ("",), ("...",)])
def test_with_no_text_there_is_no_answer(systems, abstracts):
    item = Item("q", "Does it work?", tuple(Document("d", text) for text in abstracts))
    assert not any(summarise(item).answered for summarise in systems)


@pytest.mark.parametrize("abstract", ["Yes.", "它 有效。", ", : ( 1", "a " * 3000], ids=range(4))
def test_a_lone_odd_sentence_is_given_whole(systems, abstract):
    item = Item("q", "", (Document("d", abstract),))
    assert [summarise(item).text for summarise in systems] == [abstract.strip()] * 2


def test_a_budget_of_words_is_kept(files, config):
    summarise = SYSTEMS["wordgraph"].load(merged(config, {"budget": {"words": 40}}), files)
    assert 0 < len(summarise(ITEMS[0]).text.split()) <= 40
