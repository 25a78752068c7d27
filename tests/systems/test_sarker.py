import numpy as np
import pytest

from ebmsum.documents.document import Document
from ebmsum.errors import EbmsumError
from ebmsum.evaluation.splits import split_of
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.systems import sarker
from ebmsum.systems.registry import SYSTEMS
from ebmsum.systems.sarker_scores import (
    Profile,
    Statistics,
    fill_slots,
    gather,
    sentence_scores,
    tf_idf,
)
from ebmsum.systems.sarker_tuning import GRID, tune
from ebmsum.systems.summariser import Example, Item
from ebmsum.text.sentences import split_document

WORDS = ("alpha", "bravo", "delta", "echo", "golf", "hotel", "india", "kilo", "lima", "oscar")
TEN = Document("d", " ".join(f"Then {word} came." for word in WORDS))


def example(record, reference, question="Why?"):
    return Example(Item(record, question, (TEN,), "abstract"), record, reference)


def order(lengths, bags, **weights):
    profile = Profile(np.array(lengths), np.zeros(len(lengths), int))
    scores = np.zeros((4, 3, len(lengths)))
    slots = fill_slots(profile, scores, tf_idf(bags), dict.fromkeys(GRID, 0.0) | weights)
    return [int(index) for (index,) in slots]


def test_statistics_count_each_slot_apart():
    profile = Profile(np.full(5, 4), np.array([2, 0, 3, 3, 3]))
    found = gather([(profile, [0, 2, 4])] * 2)
    assert np.argwhere(found.positions == 3).tolist() == [[0, 0], [1, 4], [2, 8]]
    assert np.argwhere(found.best_types == 3).tolist() == [[0, 2], [1, 3], [2, 3]]
    assert (found.all_types - 1).tolist() == [2, 0, 2, 6, 0, 0]


def test_scores_match_a_hand_calculation():
    positions, best_types = np.ones((3, 10)), np.ones((3, 6))
    positions[0, 0], best_types[2, 3] = 11, 7
    statistics = Statistics(positions, best_types, np.ones(6), np.array(120.0))
    profile = Profile(np.array([10, 40]), np.array([2, 3]))
    position, length, pips, pdps = sentence_scores(profile, statistics, by_slot=True)
    assert position[:2] == pytest.approx(np.array([[11 / 20, 1 / 20], [0.1, 0.1]]))
    assert length[0] == pytest.approx([-10 / 50, 20 / 50])
    assert pips[0] == pytest.approx([3 / 24, 9 / 24])
    assert pdps[2, 1] / pdps[2, 0] == pytest.approx((7 / 9) / (1 / 3))
    position, _, _, pdps = sentence_scores(profile, statistics, by_slot=False)
    assert position[:, 0] == pytest.approx([13 / 40] * 3)
    assert not pdps.any()


def test_a_tie_goes_to_the_longest_sentence():
    assert order([5, 9, 7], [["q"], ["a"], ["b"], ["c"]]) == [1, 2, 0]


def test_mmr_starts_with_the_question_and_then_avoids_repeats():
    bags = [["zinc"], ["iron"], ["zinc", "cold"], ["zinc"]]
    assert order([1, 1, 1], bags, mmr=1.0, relevance=0.1) == [2, 0, 1]
    assert order([1, 1, 1], bags, mmr=1.0, relevance=0.9) == [2, 1, 0]


def test_a_shared_semantic_type_makes_sentences_similar(config, files):
    abstract = split_document(Document("d", "Psoriasis. Tuesday."))
    mapper = ConceptMapper(files["concepts"], config["concepts"])
    vectors = sarker.vectors_of("Asthma?", abstract, mapper).toarray()
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] == 0


def test_it_learns_the_position_of_each_slot(config, files, tmp_path):
    trainer, model, taught = (
        sarker.trainer(config, files),
        tmp_path / "m",
        example("1", "bravo golf lima"),
    )
    trainer.fit([trainer.prepare(taught)] * 30, model)
    answer = sarker.load(config, {**files, "model": model}, by_slot=True)(taught.item)
    assert answer.text.split()[1::3] == ["bravo", "golf", "lima"]


def test_of_several_abstracts_the_relevant_ones_each_give_their_close(config, files):
    documents = tuple(
        Document(drug, f"We tried {drug} for {illness}. Ten took it. In all, {drug} helped.")
        for drug, illness in [("tar", "rash"), ("zinc", "gout"), ("ice", "burns"), ("tea", "gout")]
    )
    two = {**config, "budget": config["budget"] | {"sentences": 2}}
    summarise = sarker.load(two, {**files, "model": SYSTEMS["sarker"].shipped_model}, by_slot=True)
    answer = summarise(Item("1", "What eases gout?", documents))
    assert answer.text.splitlines() == ["In all, zinc helped.", "In all, tea helped."]


def test_the_grid_search_finds_that_only_the_question_matters(config, files):
    wanted = [" ".join(sorted(np.random.default_rng(n).choice(WORDS, 3, False))) for n in range(40)]
    examples = [example(str(n), text, text) for n, text in enumerate(wanted)]
    found = tune(config, files, examples)
    assert found.n == sum(split_of(one.record) != "test" for one in examples)
    # All three wanted words among the extract's nine.
    assert found.best == pytest.approx(0.5)
    assert found.configured < found.cross_validated <= found.best + 1e-9
    assert found.weights["mmr"] > 0


def test_tuning_on_too_little_says_so(config, files):
    with pytest.raises(EbmsumError, match="Too few"):
        tune(config, files, [example("1", "alpha")])
