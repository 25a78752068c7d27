import numpy as np
import pytest
from benchmarks.sample_items import sample_examples
from benchmarks.timing import Setting

from ebmsum.evaluation import peer
from ebmsum.systems import lexrank


@pytest.fixture
def items(tmp_path):
    return [example.item for example in sample_examples(Setting({}, None, tmp_path), "snip", 8)]


def test_it_chooses_what_sumy_does_given_the_same_sentences(items, config):
    ours, theirs = lexrank.load(config, {}), peer.load(config, {})
    assert list(map(ours, items)) == list(map(theirs, items))


def test_a_large_set_is_ranked_by_degree_from_a_shortlist():
    def name(number):
        return "".join("bcdfghjklm"[int(digit)] for digit in f"{number:04}")

    # Each sentence is linked to those of its own topic: 3 in general, and 40 on cramps.
    texts = [f"{name(number // 3)}x {name(number)}z" for number in range(2400)]
    texts += [f"cramps {name(number)}q" for number in range(40)]
    scores = lexrank.centrality(texts)
    assert np.flatnonzero(scores == 40).tolist() == list(range(2400, 2440))
    assert scores.max() == 40
